import java.util.*;

/** A right solution with a layout of its own, by counting ranks. */
public class Report {
    public static void main(String[] args) {
        System.out.print("Enter your 52 numbers: ");
        Scanner in = new Scanner(System.in);
        for (int hand = 1; hand <= 10; hand++) {
            int ranks = 0, suits = 0, matches = 0;
            int[] copies = new int[13];
            for (int at = 0; at < 5; at++) {
                int card = in.nextInt();
                ranks |= 1 << card % 13;
                suits |= 1 << card / 13;
                matches += copies[card % 13]++;
            }
            boolean flush = Integer.bitCount(suits) == 1, high = ranks == 0x1E01;
            boolean straight = high || ranks / Integer.lowestOneBit(ranks) == 31;
            String[] groups = {
                "high card", "one pair", "two pairs", "three of a kind", "full house", "",
                "four of a kind"
            };
            String name = flush && high ? "royal flush" : flush && straight ? "straight flush"
                : flush ? "flush" : straight ? "straight" : groups[matches];
            System.out.println("Player " + hand + ", you have: " + name.toUpperCase() + "!");
        }
    }
}
