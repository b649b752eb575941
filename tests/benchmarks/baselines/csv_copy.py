"""Read a table and write it back with one column more."""

import csv
import sys

writer = csv.writer(sys.stdout, lineterminator="\n")
for row in csv.reader(sys.stdin):
    writer.writerow([*row, ""])
