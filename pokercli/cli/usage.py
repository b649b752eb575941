"""The messages for a command line that cannot be parsed. Each names the help to read."""

from collections.abc import Iterable
from difflib import get_close_matches

from typer import TyperException

from pokercli.core.errors import UsageError
from pokercli.core.wording import excerpt, listed, one_line

_CLOSE_ENOUGH = 0.75  # One slip in four letters.


def no_such(kind: str, typed: str, known: Iterable[str], command: str) -> UsageError:
    """Return the error for an unknown "option" or "command" that was given to `command`.

    It suggests the known names that start with what was typed, or else one that is close to it.
    """
    # The dashes that all options share would make any two short ones look alike.
    word, names = typed.lstrip("-").lower(), {name.lstrip("-"): name for name in known}
    longer = [name for name in names if len(word) > 1 and name.startswith(word)]
    guesses = longer or get_close_matches(word, names, n=1, cutoff=_CLOSE_ENOUGH)
    guess = f" (did you mean {listed(map(names.get, guesses), 'or')}?)" if guesses else ""
    return UsageError(f"No such {kind}: {excerpt(typed)}{guess}; see {command} --help")


def usage_message(error: TyperException, command: str) -> str:
    """Return the message for an error that Typer raised in parsing the arguments of `command`."""
    # Typer does not export its error for an unknown option, so that is known by its fields.
    fields = vars(error)
    if "possibilities" in fields:
        return no_such(
            "option", fields["option_name"], fields["possibilities"] or (), command
        ).reason
    return f"{one_line(error.format_message()).removesuffix('.')}; see {command} --help"
