"""The environment variables and the limits for a *stranger's program*: any that we do not trust."""

import os
import re
import sys
from enum import Enum
from pathlib import Path

from pokercli.check.run.machine import most_threads

if sys.platform != "win32":
    import resource

MOST_MEMORY = 1 << 30
MOST_WRITTEN = 64 << 20
MOST_PROCESSES = 300


class Limit(Enum):
    MEMORY = "1 GB of memory"
    FILES = "64 MB of files"
    PROCESSES = f"{MOST_PROCESSES} processes"


_KEPT_VARIABLES = re.compile(
    "PATH|LD_LIBRARY_PATH|LANG|LC_[A-Z]+|JAVA_HOME|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT"
)
# Java sizes its heap by the machine's memory, and would not start under our limit.
_JAVA_HEAP = "-Xms16m -Xmx768m"
# Java repeats the options that we give it, and Java 8 complains that it cannot read /proc.
_JAVA_NOTICES = re.compile(
    "^(Picked up JAVA_TOOL_OPTIONS: |.* VM warning: Can't detect .* stack location).*\n",
    re.MULTILINE,
)
_USER = "student"


def clean_environment(home: Path) -> dict[str, str]:
    """Return the variables for a stranger's program: the few of ours that tools need, and its own.

    Its own are a user name, and `home` as its home and its temporary folder.
    """
    kept = {name: value for name, value in os.environ.items() if _KEPT_VARIABLES.fullmatch(name)}
    folders = dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP"], str(home))
    user = dict.fromkeys(["USER", "LOGNAME", "USERNAME"], _USER)
    # Java takes none of those from the usual variables.
    java = f'{_JAVA_HEAP} -Duser.name={_USER} "-Duser.home={home}" "-Djava.io.tmpdir={home}"'
    return kept | folders | user | {"JAVA_TOOL_OPTIONS": java}


def without_java_notices(errors: str) -> str:
    """Return some error output without the lines that Java prints whatever the program does."""
    return _JAVA_NOTICES.sub("", errors)


if sys.platform != "win32":

    def resource_limits() -> dict[int, int]:
        """Return the value for each of the kernel's limits on a stranger's program."""
        # Java cannot start under RLIMIT_AS, as it reserves far more than it uses.
        limits = {
            resource.RLIMIT_DATA: MOST_MEMORY,
            resource.RLIMIT_FSIZE: MOST_WRITTEN,
            resource.RLIMIT_CORE: 0,
        }
        if threads := most_threads():
            limits[resource.RLIMIT_NPROC] = threads
        return limits
