import java.util.Scanner;

/**
 * Feeds E1.calculate from stdin, for a solution whose main ignores its arguments:
 *
 * <pre>
 * javac -d . E1.java samples/E1Lines.java
 * poker check three-card --stdin -- java E1Lines
 * </pre>
 */
public class E1Lines {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            System.out.println(E1.calculate(in.nextInt(), in.nextInt(), in.nextInt()));
        }
    }
}
