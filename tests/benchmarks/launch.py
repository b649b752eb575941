"""Run a command, and report its CPU seconds and peak memory on stderr.

A child's peak starts from its parent's size, so this parent is a small process of its own.
"""

import os
import sys

_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
print(usage.ru_utime + usage.ru_stime, megabytes, file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
