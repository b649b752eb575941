"""Testing that the sandbox really confines a program on this machine, before it is relied on."""

import sys
from contextlib import suppress
from pathlib import Path

from pokercli.check.run.errors import NO_SANDBOX, StartError, ToolError
from pokercli.check.run.folders import PrivateFolder, scratch_folder
from pokercli.check.run.process import Launch
from pokercli.check.run.runner import Runner
from pokercli.check.run.sandbox import confinement
from pokercli.check.run.sandbox.access import installation

WHERE_TO_FIND_A_SANDBOX = (
    "on a kernel that has Landlock turned on, as Ubuntu 22.04 and RHEL 9.6 do"
    if sys.platform == "linux"
    else "on Linux or in WSL 2"
)

_SECONDS = 60
# Prints each thing that it was able to do, and then "done".
_ESCAPE = """
import _socket, os, sys
outside, *private = sys.argv[1:]
def attempt(what, function, *arguments):
    try:
        function(*arguments)
        print(what)
    except OSError:
        pass
for path in [outside, *private]:
    attempt("read files", os.open, path, os.O_RDONLY)
attempt("write files", open, os.path.join(outside, "written"), "w")
attempt("open sockets", _socket.socket, _socket.AF_UNIX)
print("done")
"""


def turn_on_sandbox(runner: Runner, private: list[Path]) -> str:
    """Test the sandbox, and turn it on for a runner. If this machine has none, return the reason.

    From inside it, we try to read the `private` paths, to write outside, and to open a socket.
    Raise `ToolError` if there is a sandbox that fails this test, as the user may be counting on it.
    """
    if sys.platform != "linux":
        return "only Linux has a sandbox"
    if not (newest := confinement.landlock_version()):
        return "this Linux has no sandbox, which needs Landlock on x86-64 or ARM64"
    failure = "this Linux refuses to start a sandbox"
    # A kernel may claim a version that it then refuses.
    for version in range(newest, 0, -1):
        runner.sandbox_version = version
        with suppress(StartError):
            failure = _failure(runner, private)
            break
    if failure:
        raise ToolError(f"{failure}, so nothing was run", hint=NO_SANDBOX)
    return ""


def _failure(runner: Runner, private: list[Path]) -> str:
    """Try to escape the runner's sandbox. Return what went wrong, or nothing if it held."""
    with scratch_folder(runner.scratch) as inside, scratch_folder(runner.scratch) as outside:
        targets = [str(path.absolute()) for path in [outside, *private]]
        access = runner.access_to(installation(Path(sys.executable)))
        command = [sys.executable, "-IS", "-c", _ESCAPE, *targets]
        run = runner.run(Launch(command, inside, _SECONDS, "", PrivateFolder(inside), access))
    if run.lines[-1:] != ["done"]:
        return "Python does not run in this machine's sandbox"
    return f"this machine's sandbox lets a program {run.lines[0]}" if run.lines[:-1] else ""
