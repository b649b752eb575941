"""Why a program could not be checked, where that is not the program's own doing."""

import errno
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager

from pokercli.core.errors import Hint, PokerError, UsageError
from pokercli.core.wording import one_line

NO_SANDBOX = Hint("if you trust what is run, add {}", {"no-sandbox": True})

_MACHINE_FAULTS = {
    *(errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EIO),
    *(errno.ENOMEM, errno.EAGAIN, errno.EMFILE, errno.ENFILE),
}
_NO_THREAD = "can't start new thread"  # Python has no error of its own for this.


class StartError(UsageError):
    """The command cannot be run at all."""


class BlamelessError(UsageError):
    """A submission could not be checked, through no fault of its own."""


class ToolError(BlamelessError):
    """A compiler or an interpreter is missing, or does not work here."""


class InternalError(BlamelessError):
    """A bug in `poker`: an exception that nothing expected."""

    def __init__(self, error: Exception) -> None:
        cause = one_line(f"{type(error).__name__}: {error}")
        super().__init__(f"the fault is poker's, and not the submission's: {cause}")


class MachineError(BlamelessError):
    """The machine has failed, or has run out of something such as disk space or processes."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"this machine cannot go on, so nothing more is marked: {cause}")
        self.cause = cause


def raise_if_machine_fault(error: BaseException) -> None:
    """Raise `MachineError` if an error is the machine's fault, and not that of one file."""
    if isinstance(error, OSError) and error.errno in _MACHINE_FAULTS:
        raise MachineError(str(error.strerror)) from None
    if isinstance(error, RuntimeError) and str(error) == _NO_THREAD:
        raise MachineError("no more processes can be started") from None
    if isinstance(error, MemoryError):
        raise MachineError("out of memory") from None


@contextmanager
def only_poker_errors() -> Iterator[None]:
    """Turn any unexpected exception in the block into a `MachineError` or an `InternalError`."""
    try:
        yield
    except (PokerError, CancelledError):
        raise
    except Exception as error:
        raise_if_machine_fault(error)
        raise InternalError(error) from None
