"""The entry point, and the one place that turns an outcome into an exit status."""

import atexit
import gc
import sys
from contextlib import suppress

from pokercli.cli.interrupts import interrupted_by
from pokercli.cli.status import DONE, FAILED, INTERRUPTED, PIPE_CLOSED

_OBJECTS_PER_COLLECTION = 50_000


def main() -> int:
    # Most of what we make lives to the end, so searching it for cycles, as we go and again at
    # exit, would only add a quarter to a short run.
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)
    try:
        with interrupted_by("SIGINT"):
            return _run(sys.argv[1:])
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(arguments: list[str]) -> int:
    # Imported here, so that Ctrl-C during start-up is as quiet as it is later.
    from typer import TyperException

    from pokercli.cli import output
    from pokercli.cli.app import COMMANDS, build_app
    from pokercli.cli.usage import usage_message
    from pokercli.core.errors import PokerError, as_flag

    try:
        with output.guarded():
            app = build_app(arguments)
            # On Windows, Typer expands * and ~ as a shell would. A checked command stays as given.
            expands = arguments[:1] != ["check"]
            status: int | None = app(
                prog_name="poker", standalone_mode=False, windows_expand_args=expands
            )
        return status or DONE
    except output.PipeClosedError:
        return PIPE_CLOSED
    except TyperException as error:
        named = [word for word in arguments[:1] if word in COMMANDS]
        cause = usage_message(error, " ".join(["poker", *named]))
    except PokerError as error:
        cause = error.message(as_flag)
    except output.StreamError as error:
        cause = str(error)
    except MemoryError:
        cause = "out of memory"
    with suppress(output.StreamError):
        output.say([output.complaint(cause)])
    return FAILED
