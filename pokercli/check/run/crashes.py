"""Words for a run that hung, flooded, went past a limit or crashed."""

import re
import signal

from pokercli.check.run.process import Run
from pokercli.core.wording import visible

_STDERR_LINES = 3
_STDERR_WIDTH = 200

_WINDOWS_CRASHES = {
    0xC0000005: "Access violation",
    0xC000001D: "Illegal instruction",
    0xC0000094: "Division by zero",
    0xC00000FD: "Stack overflow",
    0xC0000135: "A DLL was not found",
    0xC0000374: "Heap corruption",
    0xC0000409: "Aborted, or a buffer overrun",
}
# What Java, Python and the Microsoft Store's stand-in for Python say if they find nothing to run.
_NOT_FOUND = {
    "Could not find or load main class": "its class was not found",
    "Main method (is )?not": "its main method was not found",
    "can't open file": "its file was not found",
    "Python was not found": "Python was not found; try py in its place",
}
# How Python, Java, C++ and Node name an error; for any other, the last line that is not indented.
_HEADLINES = [
    r'^  File ".*\n(?: .*\n)*(\S.*)',
    r"^(?:.*Exception in thread |Caused by: ).*",
    r"^.*(?:terminate called|terminating due to) .*",
    r"^\w*Error\b.*",
    r"^\S.*",
]


def crash_or_timeout(run: Run, timeout: float) -> str:
    """What went wrong with the run itself, if anything did."""
    if run.exceeded:
        return with_error_output(f"it went past the limit of {run.exceeded.value}", run)
    if run.flooded:
        return "it printed far too much, and was stopped: is there a loop that never ends?"
    if run.hung:
        return f"it timed out after {timeout:g} s: is there a loop that never ends?"
    is_crash = run.status < 0 or run.status in _WINDOWS_CRASHES
    # A C program whose main returns nothing ends with any status at all.
    if not (is_crash or (run.status and run.stderr.strip())):
        return ""
    for sign, cause in _NOT_FOUND.items():
        if re.search(sign, run.stderr):
            return with_error_output(f"it did not start: {cause}", run)
    return with_error_output(f"it crashed ({_cause(run.status)})", run)


def _cause(status: int) -> str:
    if status < 0:
        return signal.strsignal(-status) or f"signal {-status}"
    return _WINDOWS_CRASHES.get(status, f"exit status {status}")


def with_error_output(problem: str, run: Run) -> str:
    """A problem, and under it the end of what the run printed on stderr."""
    lines = [line.expandtabs(4) for line in run.stderr.split("\n") if line.strip()]
    if not lines:
        return problem
    shown = lines[-_STDERR_LINES:]
    if (headline := _headline(lines)) not in shown:
        shown.insert(0, headline)
    quotes = [visible(line[:_STDERR_WIDTH]) for line in shown]
    return "\n".join([f"{problem}; its error output ends:", *quotes])


def _headline(lines: list[str]) -> str:
    """The line that names an uncaught error, which its message or its stack may push far up."""
    text = "\n".join(lines)
    for pattern in _HEADLINES:
        if found := re.findall(pattern, text, re.MULTILINE):
            return str(found[-1])
    return lines[-1]
