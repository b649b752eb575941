"""Runs of `poker` on a file, with their output parsed."""

import csv
import io
import json

from tests.support import poker

ROYAL = "As Ks Qs Js Ts"


def records(*arguments, **options):
    """The objects that a command prints with --json."""
    run = poker(*arguments, "--json", **options)
    return list(map(json.loads, run.stdout.splitlines()))


def rows(*arguments, separator=",", **options):
    """The cells of the table that a command prints."""
    text = poker(*arguments, **options).stdout.decode("utf-8", "surrogateescape")
    return list(csv.reader(io.StringIO(text), delimiter=separator))
