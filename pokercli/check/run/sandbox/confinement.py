"""Linux's sandbox: Landlock decides which files a run may use, and seccomp stops the rest.

A process confines itself just before it becomes the program, and its children inherit that.
"""

import ctypes
import errno
import os
import struct
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

# Landlock's calls and rights, from linux/landlock.h. Each version of it knows more rights.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_FOLDER, _TRUNCATE = 1, 2, 4, 8, 1 << 14
_FILE_RIGHTS = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_READ = _EXECUTE | _READ_FILE | _READ_FOLDER
_RIGHTS_IN_VERSION = {1: (1 << 13) - 1, 2: (1 << 14) - 1, 3: (1 << 15) - 1}
_VERSION_WITH_TRUNCATE, _VERSION_WITH_SIGNALS = 3, 6
_SCOPE_SIGNALS = 2

# Each system call has its number on x86-64 and on ARM64, or None where there is no such call.
_Call = tuple[int | None, int | None]
_ARCHITECTURES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}
_NEWEST_CALL = 450  # Later ones, such as fchmodat2, seem not to exist, so older ones are used.
# fmt: off
_REFUSED: dict[str, _Call] = {
    # The network, and this machine's services. Through io_uring any call passes a filter.
    "socket": (41, 198), "bind": (49, 200), "io_uring_setup": (425, 425),
    # Leaving the process group, which is how everything that a run started is ended.
    "setsid": (112, 157), "setpgid": (109, 154),
    # Looking into other processes, or slowing them down.
    "ptrace": (101, 117), "process_vm_readv": (310, 270), "process_vm_writev": (311, 271),
    "setpriority": (141, 140), "ioprio_set": (251, 30), "perf_event_open": (298, 241),
    # Memory, queues and keys that are shared with other processes, and outlive the run.
    "shmget": (29, 194), "shmat": (30, 196), "shmctl": (31, 195),
    "semget": (64, 190), "semop": (65, 193), "semctl": (66, 191), "semtimedop": (220, 192),
    "msgget": (68, 186), "msgsnd": (69, 189), "msgrcv": (70, 188), "msgctl": (71, 187),
    "mq_open": (240, 180), "mq_unlink": (241, 181),
    "add_key": (248, 217), "request_key": (249, 218), "keyctl": (250, 219),
    # Watching the user's folders, and reading the kernel's log.
    "inotify_add_watch": (254, 27), "fanotify_init": (300, 262), "syslog": (103, 116),
    # Large parts of the kernel that no exercise needs. With a namespace, a program is root in it.
    "unshare": (272, 97), "setns": (308, 268), "userfaultfd": (323, 282), "bpf": (321, 280),
}
# Landlock does not guard a file's mode, owner or times. These calls succeed and do nothing, so
# that a program can still copy a file of its own.
_IGNORED: dict[str, _Call] = {
    "chmod": (90, None), "fchmod": (91, 52), "fchmodat": (268, 53),
    "chown": (92, None), "lchown": (94, None), "fchown": (93, 55), "fchownat": (260, 54),
    "utime": (132, None), "utimes": (235, None), "futimesat": (261, None), "utimensat": (280, 88),
    "setxattr": (188, 5), "lsetxattr": (189, 6), "fsetxattr": (190, 7),
    "removexattr": (197, 14), "lremovexattr": (198, 15), "fremovexattr": (199, 16),
}
# These seem not to exist, so a program falls back on older calls.
_HIDDEN: dict[str, _Call] = {
    # A filter cannot read their flags.
    "openat2": (437, 437), "clone3": (435, 435),
    # No limit counts their memory.
    "memfd_create": (319, 279), "memfd_secret": (447, 447),
}
# The first argument of these names a process. Only 0, the caller itself, is allowed.
_ONLY_ON_ITSELF: dict[str, _Call] = {
    "prlimit64": (302, 261), "sched_setaffinity": (203, 122), "sched_setparam": (142, 118),
    "sched_setscheduler": (144, 119), "sched_setattr": (314, 274),
}
_OTHER_SIGNALS: dict[str, _Call] = {
    "tkill": (200, 130), "rt_sigqueueinfo": (129, 138), "rt_tgsigqueueinfo": (297, 240),
    "pidfd_send_signal": (424, 424),
}
# fmt: on
_KILL, _TGKILL, _SOCKETPAIR, _IOCTL, _FCNTL = (62, 129), (234, 131), (53, 199), (16, 29), (72, 25)
_OPEN, _OPENAT, _TRUNCATE_PATH = (2, None), (257, 56), (76, 45)
_CLONE, _FALLOCATE, _NEW_USER_NAMESPACE = (56, 220), (285, 47), 0x10000000
_SOCK_STREAM, _TERMINAL_REQUESTS, _F_SETOWN, _F_SETOWN_EX = 1, 0x5400, 8, 15
_NO_NEW_PRIVILEGES, _SET_SECCOMP, _FILTER_MODE, _CAPABILITIES_VERSION = 38, 22, 2, 0x20080522

# Instructions of the filter, its answers, and where it finds a call's parts: linux/seccomp.h.
_LOAD, _AND, _IF_EQUAL, _IF_GREATER, _RETURN = 0x20, 0x54, 0x15, 0x25, 0x06
_ALLOW, _SUCCEED = 0x7FFF0000, 0x50000
_REFUSE, _NO_SUCH_CALL = _SUCCEED | errno.EPERM, _SUCCEED | errno.ENOSYS
_NOT_SUPPORTED = _SUCCEED | errno.EOPNOTSUPP
_NUMBER_AT, _ARCHITECTURE_AT, _ARGUMENTS_AT = 0, 4, 16
_OWN_PID = 0x7FABCDEF  # It stands in the filter until the process exists.


class Access(NamedTuple):
    """What a confined program may use outside its own folder. A folder includes all below it."""

    readable: Sequence[str] = ()  # It may read these, and run them.
    listable: Sequence[str] = ()  # It may only see the names in these.


class _Filter(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


def landlock_version() -> int:
    """Return this kernel's version of Landlock, or 0 if it has none that we can use."""
    if sys.platform != "linux" or os.uname().machine not in _ARCHITECTURES or sys.maxsize < 2**32:
        return 0
    return max(int(ctypes.CDLL(None).syscall(_CREATE_RULESET, None, ctypes.c_size_t(0), 1)), 0)


class Sandbox:
    """Confines processes with one version of Landlock, and with a seccomp filter for the rest."""

    def __init__(self, version: int) -> None:
        self._version = version
        self._rights = _RIGHTS_IN_VERSION[min(version, _VERSION_WITH_TRUNCATE)]
        self._filter = b"".join(_filter_for(version))
        libc = ctypes.CDLL(None, use_errno=True)
        self._syscall, self._prctl, self._capset = libc.syscall, libc.prctl, libc.capset

    @contextmanager
    def confinement(self, folder: str, access: Access) -> Iterator[Callable[[], None]]:
        """Give a function that confines the process which calls it to a folder, and to `access`.

        Stay in this context until that process has ended. The context keeps each allowed path open,
        because on the file system 9p, which is /mnt/c in WSL 2, Landlock forgets a path once it is
        closed.
        """
        scopes = _SCOPE_SIGNALS if self._version >= _VERSION_WITH_SIGNALS else 0
        handled = struct.pack("QQQ", self._rights, 0, scopes)
        with ExitStack() as opened:
            ruleset = _call(self._syscall, _CREATE_RULESET, handled, len(handled), 0)
            opened.callback(os.close, ruleset)

            def allow(path: str, rights: int) -> None:
                descriptor = os.open(path, os.O_PATH)
                opened.callback(os.close, descriptor)
                rights &= self._rights if os.path.isdir(path) else _FILE_RIGHTS
                rule = struct.pack("=Qi", rights, descriptor)
                _call(self._syscall, _ADD_RULE, ruleset, 1, rule, 0)

            allow(folder, self._rights)
            allow(os.devnull, self._rights)
            for paths, rights in ((access.readable, _READ), (access.listable, _READ_FOLDER)):
                for path in paths:
                    with suppress(FileNotFoundError, PermissionError):
                        allow(path, rights)
            yield lambda: self._confine(ruleset)

    def _confine(self, ruleset: int) -> None:
        # Root gives up its special rights, and no program can bring them back.
        _call(self._prctl, _NO_NEW_PRIVILEGES, 1, 0, 0, 0)
        _call(self._capset, struct.pack("Ii", _CAPABILITIES_VERSION, 0), bytes(24))
        _call(self._syscall, _RESTRICT_SELF, ruleset, 0)
        code = self._filter.replace(struct.pack("I", _OWN_PID), struct.pack("I", os.getpid()))
        _call(self._prctl, _SET_SECCOMP, _FILTER_MODE, bytes(_Filter(len(code) // 8, code)), 0, 0)


def _call(function: Callable[..., int], *arguments: int | bytes) -> int:
    result = function(*(ctypes.c_long(one) if isinstance(one, int) else one for one in arguments))
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def _filter_for(version: int) -> Iterator[bytes]:
    """Yield the instructions of the seccomp filter that goes with a version of Landlock."""
    # The calls of another architecture have other numbers.
    yield _instruction(_LOAD, _ARCHITECTURE_AT)
    yield _instruction(_IF_EQUAL, _ARCHITECTURES[os.uname().machine], skip_if_true=1)
    yield _instruction(_RETURN, _NO_SUCH_CALL)
    yield _instruction(_LOAD, _NUMBER_AT)
    yield _instruction(_IF_GREATER, _NEWEST_CALL, skip_if_false=1)
    yield _instruction(_RETURN, _NO_SUCH_CALL)
    for calls, answer in ((_REFUSED, _REFUSE), (_IGNORED, _SUCCEED), (_HIDDEN, _NO_SUCH_CALL)):
        yield from (_always(call, answer) for call in calls.values())
    yield from (_allow_only(call, 0, [0]) for call in _ONLY_ON_ITSELF.values())
    yield _refuse_only(_CLONE, 0, [_NEW_USER_NAMESPACE], mask=_NEW_USER_NAMESPACE)
    # It takes room on the disk that no file's size shows. On this answer, linkers just write.
    yield _always(_FALLOCATE, _NOT_SUPPORTED)
    # Java and Node use a connected pair of streams as a pipe. It can reach nothing else.
    yield _allow_only(_SOCKETPAIR, 1, [_SOCK_STREAM], mask=0xF)
    # Other requests can change a file that was opened for reading.
    yield _allow_only(_IOCTL, 1, [_TERMINAL_REQUESTS], mask=0xFF00)
    if version < _VERSION_WITH_TRUNCATE:
        yield _always(_TRUNCATE_PATH, _REFUSE)
        # Opening a file can empty it, even with no leave to write.
        emptying = [os.O_TRUNC | os.O_RDONLY, os.O_TRUNC | os.O_ACCMODE]
        yield _refuse_only(_OPEN, 1, emptying, mask=os.O_TRUNC | os.O_ACCMODE)
        yield _refuse_only(_OPENAT, 2, emptying, mask=os.O_TRUNC | os.O_ACCMODE)
    if version < _VERSION_WITH_SIGNALS:
        # A run may signal its first process, as `abort` does, or its whole group.
        yield _allow_only(_KILL, 0, [_OWN_PID, 0])
        yield _allow_only(_TGKILL, 0, [_OWN_PID])
        yield from (_always(call, _REFUSE) for call in _OTHER_SIGNALS.values())
        # These have the kernel send a signal when a pipe is ready.
        yield _refuse_only(_FCNTL, 1, [_F_SETOWN, _F_SETOWN_EX])
    yield _instruction(_RETURN, _ALLOW)


def _always(call: _Call, answer: int) -> bytes:
    return _for_call(call, [_instruction(_RETURN, answer)])


def _allow_only(call: _Call, argument: int, values: list[int], mask: int = 0xFFFFFFFF) -> bytes:
    return _for_call(call, _by_argument(argument, mask, values, _ALLOW, _REFUSE))


def _refuse_only(call: _Call, argument: int, values: list[int], mask: int = 0xFFFFFFFF) -> bytes:
    return _for_call(call, _by_argument(argument, mask, values, _REFUSE, _ALLOW))


def _by_argument(at: int, mask: int, values: list[int], answer: int, otherwise: int) -> list[bytes]:
    """Return filter instructions that test a system call's argument number `at`.

    They give `answer` if that, under a `mask`, is one of the `values`, and `otherwise` if not.
    """
    instructions = [_instruction(_LOAD, _ARGUMENTS_AT + 8 * at), _instruction(_AND, mask)]
    for value in values:
        instructions.append(_instruction(_IF_EQUAL, value, skip_if_false=1))
        instructions.append(_instruction(_RETURN, answer))
    return [*instructions, _instruction(_RETURN, otherwise)]


def _for_call(call: _Call, instructions: list[bytes]) -> bytes:
    """Return some filter instructions behind a test, so that they apply to one system call only."""
    number = call[list(_ARCHITECTURES).index(os.uname().machine)]
    if number is None:
        return b""
    test = _instruction(_IF_EQUAL, number, skip_if_false=len(instructions))
    return b"".join([test, *instructions])


def _instruction(code: int, value: int, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_true, skip_if_false, value)
