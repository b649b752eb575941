import java.util.*;
import java.util.regex.*;

/** A right solution, by a regular expression. */
public class Normalize {
    static final String CARD = "(1[0-3]|[1-9ATJQK])([CDHS])";
    static final Pattern HAND = Pattern.compile(CARD + "([-/ ])" + CARD + "(\\3" + CARD + "){3}");
    static final List<String> NAMES = List.of("2 3 4 5 6 7 8 9 10 J Q K A".split(" "));
    static final Map<String, String> ALIASES =
        Map.of("1", "A", "T", "10", "11", "J", "12", "Q", "13", "K");

    static String answer(String line) {
        String upper = line.toUpperCase();
        TreeMap<Integer, String> cards = new TreeMap<>();
        for (Matcher card = Pattern.compile(CARD).matcher(upper); card.find(); ) {
            String rank = ALIASES.getOrDefault(card.group(1), card.group(1));
            cards.put(NAMES.indexOf(rank) * 4 + "CDHS".indexOf(card.group(2)), rank + card.group(2));
        }
        boolean valid = HAND.matcher(upper).matches() && cards.size() == 5;
        return valid ? String.join(" ", cards.values()) : "Invalid: " + line;
    }

    public static void main(String[] args) {
        for (Scanner in = new Scanner(System.in); in.hasNextLine(); ) {
            System.out.println(answer(in.nextLine()));
        }
    }
}
