from pokercli.check.building.java.rules import forbidden_uses

SOURCE = """\
import java.util.*;
/* for (int[] a : b) import
   while */
public class E1 {
    E1() {}
    public static int calculate(int a, int b, int c) {
        String before = "for [ \\" while"; char open = '['; // do
        int[] cards = {a, b, c};
        do {
            if (a > b) { a--; } else if (a < b) { b--; }
        } while (a != b);
        for (int card : cards) {}
        return low(a, b);
    }
    private static int low(int a, int b)
            throws Error {
        while (a > b) a--;
        return a;
    }
    public static void main(String[] args) {
        for (String word : args) System.out.println(args[0]);
    }
}
"""


def test_each_use_gets_a_note_with_its_line():
    assert forbidden_uses(SOURCE) == [
        (1, "an import"),
        (8, "an array"),
        (9, "a loop"),
        (12, "a loop"),
        (15, "a helper method, low"),
        (17, "a loop"),
    ]


def test_a_file_with_no_class_gets_the_same_notes():
    source = "int low(int a) { return a; }\nvoid main(String[] words) { for (;;) {} }"
    assert forbidden_uses(source) == [(1, "a helper method, low")]
