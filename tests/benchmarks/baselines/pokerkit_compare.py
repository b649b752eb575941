"""A plain script over pokerkit: who takes a part of the pot, given each half's kind of hand."""

import sys

import pokerkit

kinds = [getattr(pokerkit, name) for name in sys.argv[1:]]
for line in sys.stdin:
    hands, _, board = line.replace(" ", "").strip().partition("|board")
    takers = set()
    for kind in kinds:
        made = [kind.from_game_or_none(hand, board) for hand in hands.split("|")]
        best = max(filter(None, made), default=None)
        takers.update(seat for seat, one in enumerate(made, 1) if one and one == best)
    print(f"Hand {min(takers)} wins" if len(takers) == 1 else "Hands 1 and 2")
