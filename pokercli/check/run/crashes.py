"""Messages for a run that timed out, printed too much, went past a limit or crashed."""

import re
import signal
import textwrap

from pokercli.check.run.limits import MOST_MEMORY, Limit
from pokercli.check.run.process import Run
from pokercli.core.wording import visible

_STDERR_LINES = 3
_STDERR_WIDTH, _SHORT_WIDTH = 200, 100

_WINDOWS_CRASHES = {
    0xC0000005: "Access violation",
    0xC000001D: "Illegal instruction",
    0xC0000094: "Division by zero",
    0xC00000FD: "Stack overflow",
    0xC0000135: "A DLL was not found",
    0xC0000374: "Heap corruption",
    0xC0000409: "Aborted, or a buffer overrun",
}
# What the system, Python, Java, C++ and shells say when something is refused. Any program can
# print these words, so they only add advice to a failure that stands without them.
_NO_PERMISSION = "Permission denied|Operation not permitted|AccessDeniedException"
_NO_MEMORY = "MemoryError|bad_alloc|out of memory|memory exhausted|Cannot allocate memory"
_NO_PROCESS = "Resource temporarily unavailable|Cannot fork|new thread|native thread"
_NEARLY_ALL_MEMORY = 0.9 * MOST_MEMORY

# How Python, Java, C++ and Node name an uncaught error.
_UNCAUGHT_ERRORS = [
    r'^  File ".*\n(?: .*\n)*(\S.*)',
    r"^(?:.*Exception in thread |Caused by: ).*",
    r"^.*(?:terminate called|terminating due to) .*",
    r"^\w*Error\b.*",
]
_NOT_INDENTED = r"^\S.*"


def crash_or_timeout(run: Run, timeout: float) -> str:
    """Return a message if a run was stopped or crashed, or nothing if it ended normally."""
    if run.exceeded:
        return with_error_output(f"it went past the limit of {run.exceeded.value}", run)
    if run.flooded:
        return "it printed far too much, and was stopped: is there a loop that never ends?"
    if run.hung:
        return f"it timed out after {timeout:g} s: is there a loop that never ends?"
    if not run.status:
        return ""
    names_an_error = any(re.search(one, run.stderr, re.MULTILINE) for one in _UNCAUGHT_ERRORS)
    if _is_killed(run) or names_an_error:
        return with_error_output(f"it crashed ({_cause(run.status)})", run)
    # A C program whose main returns nothing ends with any status at all, and may print prompts.
    if run.stderr.strip():
        return with_error_output(f"it ended with exit status {run.status}", run)
    return ""


def crash_in_short(run: Run) -> str:
    """Return the line of a run's error output that names the error, or else how the run ended."""
    lines = [line for line in run.stderr.split("\n") if line.strip()]
    if not lines or _is_killed(run):
        return _cause(run.status)
    return visible(textwrap.shorten(_headline(lines), _SHORT_WIDTH, placeholder="..."))


def possible_causes(run: Run, *, is_confined: bool) -> list[str]:
    """Return lines of advice on which of our limits may have made a stranger's program fail.

    `is_confined` says that it ran in the sandbox.
    """
    memory, processes = Limit.MEMORY.value, Limit.PROCESSES.value
    causes = []
    if not run.exceeded:
        if re.search(_NO_MEMORY, run.stderr) or run.peak_memory > _NEARLY_ALL_MEMORY:
            causes.append(f"it may have asked for more than the limit of {memory}")
        if re.search(_NO_PROCESS, run.stderr):
            causes.append(f"that may mean the limit of {processes}, or the limit of {memory}")
    if is_confined and refused_permission(run):
        causes.append("the sandbox may be why: a program has its own folder, and no other files")
    return causes


def refused_permission(run: Run) -> str:
    """Return the last line of the error output that tells of a refused permission, or nothing."""
    lines = [line for line in run.stderr.split("\n") if re.search(_NO_PERMISSION, line)]
    return visible(lines[-1].strip()[:_STDERR_WIDTH]) if lines else ""


def _is_killed(run: Run) -> bool:
    return run.status < 0 or run.status in _WINDOWS_CRASHES


def _cause(status: int) -> str:
    if status < 0:
        return signal.strsignal(-status) or f"signal {-status}"
    return _WINDOWS_CRASHES.get(status, f"exit status {status}")


def with_error_output(problem: str, run: Run) -> str:
    """Return a message with the end of a run's error output quoted under it."""
    lines = [line.expandtabs(4) for line in run.stderr.split("\n") if line.strip()]
    if not lines:
        return problem
    shown = lines[-_STDERR_LINES:]
    if (headline := _headline(lines)) not in shown:
        shown.insert(0, headline)
    quotes = [visible(line[:_STDERR_WIDTH]) for line in shown]
    return "\n".join([f"{problem}; its error output ends:", *quotes])


def _headline(lines: list[str]) -> str:
    """Return the line of an error output that names the uncaught error, however far up it is."""
    text = "\n".join(lines)
    for pattern in [*_UNCAUGHT_ERRORS, _NOT_INDENTED]:
        if found := re.findall(pattern, text, re.MULTILINE):
            return str(found[-1])
    return lines[-1]
