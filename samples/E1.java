/** A three-card solution with one mistake in it, for `poker check` to find. */
public class E1 {
    public static int calculate(int card1, int card2, int card3) {
        if (Math.min(card1, Math.min(card2, card3)) < 1) return 0;
        if (Math.max(card1, Math.max(card2, card3)) > 52) return 0;

        int rank1 = (card1 - 1) % 13, rank2 = (card2 - 1) % 13, rank3 = (card3 - 1) % 13;
        int low = Math.min(rank1, Math.min(rank2, rank3));
        int high = Math.max(rank1, Math.max(rank2, rank3));
        int middle = rank1 + rank2 + rank3 - low - high;
        boolean flush = card1 / 13 == card2 / 13 && card2 / 13 == card3 / 13;

        if (middle == low + 1 && high == middle + 1) return flush ? 10 : 7;
        if (low == high) return 8;
        if (flush) return 5;
        return middle == low || middle == high ? 3 : 1;
    }

    public static void main(String[] args) {
        System.out.println(calculate(1, 2, 3));
    }
}
