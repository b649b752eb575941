/* A right solution of `three-card --stdin`, with Hand.java. */
public class Main {
    public static void main(String[] args) {
        java.util.Scanner input = new java.util.Scanner(System.in);
        while (input.hasNextInt()) {
            System.out.println(Hand.score(input.nextInt(), input.nextInt(), input.nextInt()));
        }
    }
}
