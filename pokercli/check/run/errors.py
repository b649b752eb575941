"""Why a program could not be run, where that is not the program's own doing."""

import errno

from pokercli.core.errors import Hint, PokerError, UsageError

NO_SANDBOX = Hint("if you trust what is run, add {}", {"no-sandbox": True})

_MACHINE_FAULTS = {
    *(errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EIO),
    *(errno.ENOMEM, errno.EAGAIN, errno.EMFILE, errno.ENFILE),
}


class StartError(UsageError):
    """The command cannot be run at all."""


class ToolError(UsageError):
    """A compiler or an interpreter is missing or broken, which is no fault of the source."""


class MachineError(PokerError):
    """The machine has failed, as with a full disk. No verdict can be trusted after that."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"this machine cannot go on, so nothing more is marked: {cause}")


def raise_if_machine_fault(error: BaseException) -> None:
    """Raise `MachineError` if an error is the machine's fault, and not that of one file."""
    if isinstance(error, OSError) and error.errno in _MACHINE_FAULTS:
        raise MachineError(str(error.strerror)) from None
