"""A plain script over csv and pkrbot: write each row back with the category of its hand."""

import csv
import sys

from pkrbot import Card, evaluate, handtype

rows, writer = csv.reader(sys.stdin), csv.writer(sys.stdout, lineterminator="\n")
header = next(rows)
column = header.index("hand")
writer.writerow([*header, "category"])
for row in rows:
    writer.writerow([*row, handtype(evaluate([Card(word) for word in row[column].split()]))])
