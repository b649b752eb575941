"""Turns Ctrl-C and other signals to stop into one `KeyboardInterrupt`, however many come."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

# The programs that `check` starts have sessions of their own, so only we hear these.
REQUESTS_TO_STOP = ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


@contextmanager
def interrupted_by(*names: str) -> Iterator[None]:
    """Raise `KeyboardInterrupt` when one of these signals first comes, unless it is ignored."""
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = {number: signal.getsignal(number) for number in numbers}
    for number, handler in before.items():
        if handler != signal.SIG_IGN:
            signal.signal(number, _interrupt)
    try:
        yield
    finally:
        for number, handler in before.items():
            if signal.getsignal(number) is _interrupt:
                signal.signal(number, handler)


def _interrupt(*_: object) -> None:
    # A second one would cut the cleaning up short, and show a traceback.
    for number in signal.Signals:
        if signal.getsignal(number) is _interrupt:
            signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt
