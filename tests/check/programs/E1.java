import java.util.Arrays;

/** A right three-card solution. */
public class E1 {
    public static int calculate(int card1, int card2, int card3) {
        int[] cards = {card1, card2, card3}, ranks = new int[3], suits = new int[3];
        for (int at = 0; at < 3; at++) {
            if (cards[at] < 1 || cards[at] > 52) return 0;
            ranks[at] = (cards[at] - 1) % 13;
            suits[at] = (cards[at] - 1) / 13;
        }
        Arrays.sort(ranks);
        boolean flush = suits[0] == suits[1] && suits[1] == suits[2];
        if (ranks[1] == ranks[0] + 1 && ranks[2] == ranks[1] + 1) return flush ? 10 : 7;
        if (ranks[0] == ranks[2]) return 8;
        if (flush) return 5;
        return ranks[0] == ranks[1] || ranks[1] == ranks[2] ? 3 : 1;
    }

    public static void main(String[] args) {
        int[] cards = Arrays.stream(args).mapToInt(Integer::parseInt).toArray();
        System.out.println(calculate(cards[0], cards[1], cards[2]));
    }
}
