import pytest

from pokercli.check.building.java.rules import forbidden_uses, line_of_method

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


@pytest.mark.parametrize(
    ("statement", "uses"),
    [
        ("new java.util.TreeSet<Integer>();", ["an import by its full name, java.util.TreeSet"]),
        ("java . util . List.of(a);", ["an import by its full name, java.util.List"]),
        ("java.lang.reflect.Array x;", ["an import by its full name, java.lang.reflect.Array"]),
        ("java.lang.Math.max(a, b);", []),
        ("Comparable<Integer> low = x -> x % 13;", ["a lambda as a helper method"]),
        ("new Object() { int low() { return 1; } };", ["a helper method, low"]),
        ("switch (a) { case 1, 2 -> a++; default -> b++; }", []),
        ("switch (a) { case 1: run(() -> 1); }", ["a lambda as a helper method"]),
        ("if (a-->0) a = new Integer(b);", []),
    ],
)
def test_an_import_or_a_helper_method_counts_in_any_form(statement, uses):
    source = "class E1 { int calculate(int a, int b, int c) { STATEMENT } }"
    assert [use for _, use in forbidden_uses(source.replace("STATEMENT", statement))] == uses


@pytest.mark.parametrize(
    ("member", "uses"),
    [
        ("int calculate(int card) { return card % 13; }", ["a helper method, calculate"]),
        ("int main(int n) { while (n > 13) n -= 13; }", ["a helper method, main", "a loop"]),
        ("int rank; E1(int card) { rank = card % 13; }", ["a helper method, E1"]),
        ("class Card { int r; public Card(int n) { r = n; } }", ["a helper method, Card"]),
        ("public E1() { super(); }", []),
        ("private E1() { throw new AssertionError(); }", []),
        ("static { if (true) {} }", []),
        ("void main(String... words) { class Test { void run() {} } }", []),
        ('String text = """\n\\""" for\n""";', []),
    ],
)
def test_only_the_real_main_and_calculate_are_no_helpers(member, uses):
    source = "class E1 { int calculate(int a, int b, int c) {} MEMBER }"
    assert [use for _, use in forbidden_uses(source.replace("MEMBER", member))] == uses


@pytest.mark.parametrize(
    "annotation",
    [
        "@Deprecated",
        '@SuppressWarnings(value = "a")',
        '@A({"a", "b"})',
        "@a.B(c = @D(int[].class))",
    ],
)
@pytest.mark.parametrize("place", ["public class", "public static void", "private", "String[]"])
def test_an_annotation_changes_nothing(annotation, place):
    assert place in SOURCE
    annotated = SOURCE.replace(place, f"{annotation} {place}")
    assert forbidden_uses(annotated) == forbidden_uses(SOURCE)


def test_the_line_of_a_method_is_that_of_its_definition():
    assert (line_of_method(SOURCE, "low"), line_of_method(SOURCE, "high")) == (15, 1)
