"""A right solution that goes through a line character by character. It is there to be mutated."""

import sys


def read_rank(text):
    if len(text) == 1:
        letter = text[0]
        if letter == "A" or letter == "1":
            return 14
        if letter == "K":
            return 13
        if letter == "Q":
            return 12
        if letter == "J":
            return 11
        if letter == "T":
            return 10
        if ord(letter) >= 50 and ord(letter) <= 57:
            return ord(letter) - 48
    if len(text) == 2 and text[0] == "1" and ord(text[1]) >= 48 and ord(text[1]) <= 51:
        return ord(text[1]) - 38
    return 0


def read_card(word):
    if len(word) == 2:
        rank, suit = read_rank(word[0]), word[1]
    elif len(word) == 3:
        rank, suit = read_rank(word[0] + word[1]), word[2]
    else:
        return -1
    for at in range(4):
        if rank > 0 and suit == "CDHS"[at]:
            return rank * 4 + at
    return -1


def answer(line):
    cards, gaps, word = [], [], ""
    for letter in line.upper():
        if letter == " " or letter == "-" or letter == "/":
            cards.append(read_card(word))
            gaps.append(letter)
            word = ""
        else:
            word = word + letter
    cards.append(read_card(word))
    if len(cards) != 5:
        return "Invalid: " + line
    if gaps[0] != gaps[1] or gaps[1] != gaps[2] or gaps[2] != gaps[3]:
        return "Invalid: " + line
    for i in range(5):
        if cards[i] < 0:
            return "Invalid: " + line
        for j in range(i + 1, 5):
            if cards[i] == cards[j]:
                return "Invalid: " + line
    for _ in range(4):
        for j in range(4):
            if cards[j] > cards[j + 1]:
                cards[j], cards[j + 1] = cards[j + 1], cards[j]
    words = []
    for card in cards:
        rank = card // 4
        words.append((str(rank) if rank <= 10 else "JQKA"[rank - 11]) + "CDHS"[card % 4])
    return " ".join(words)


def main(arguments, stdin, print):
    for line in stdin:
        print(answer(line.rstrip("\n")))


if __name__ == "__main__":
    main(sys.argv[1:], sys.stdin, print)
