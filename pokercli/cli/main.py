"""The entry point, and the one place that turns an outcome into an exit status."""

import sys
from contextlib import suppress

from pokercli.cli.status import DONE, FAILED, INTERRUPTED, PIPE_CLOSED


def main() -> int:
    try:
        return _run(sys.argv[1:])
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(arguments: list[str]) -> int:
    # Imported here, so that Ctrl-C during start-up is as quiet as it is later.
    from typer import TyperException

    from pokercli.cli import output
    from pokercli.cli.app import build_app
    from pokercli.core.errors import PokerError
    from pokercli.core.wording import one_line

    try:
        with output.guarded():
            app = build_app(arguments)
            status: int | None = app(prog_name="poker", standalone_mode=False)
        return status or DONE
    except output.PipeClosedError:
        return PIPE_CLOSED
    except TyperException as error:
        cause = one_line(error.format_message())
    except PokerError as error:
        cause = error.message(output.as_flag)
    except output.StreamError as error:
        cause = str(error)
    except MemoryError:
        cause = "out of memory"
    with suppress(output.StreamError):
        output.say([output.complaint(cause)])
    return FAILED
