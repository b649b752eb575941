"""Linux's sandbox. Each attempt is aimed at a file, a listener or a process of the test's own."""

import os
import platform
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from pokercli.check.run.commands import ClassCommand
from pokercli.check.run.runner import Runner
from pokercli.check.run.sandbox import confinement
from pokercli.check.run.usage import descendants
from tests.check.support import is_alive, wait_until
from tests.support import needs, needs_sandbox, poker, write

pytestmark = pytest.mark.usefixtures("one_hand")
NEWEST = confinement.landlock_version()
VERSIONS = sorted({min(version, NEWEST) for version in (1, 4, NEWEST)})
# A program prints what it was able to do, from a list of attempts.
TRY_EACH = """
import ctypes, os, resource, signal, socket, sys
for attempt in sys.stdin.read().splitlines():
    try:
        exec(attempt)
        print(attempt)
    except (OSError, AssertionError, ValueError):
        pass
"""


@pytest.fixture(params=VERSIONS)
def version(request, monkeypatch):
    """Each test runs with Landlock's version masked to that of some common systems."""
    monkeypatch.setattr(confinement, "landlock_version", lambda: request.param)
    return request.param


def possible(attempts, version, tmp_path, named=()):
    """The attempts that succeed. With version 0 there is no sandbox."""
    (student := tmp_path / "student").mkdir(exist_ok=True)
    with Runner(30) as runner:
        runner.sandbox_version = version
        command = [sys.executable, "-IS", "-c", TRY_EACH, *map(str, named)]
        run = ClassCommand(command, student, runner.scratch, runner).run(stdin="\n".join(attempts))
    assert (run.status, run.stderr) == (0, "")
    return run.lines


def assert_stopped(attempts, version, tmp_path):
    assert possible(attempts, version, tmp_path) == []
    assert possible(attempts, 0, tmp_path) == attempts


@needs_sandbox
def test_it_cannot_read_anything_else(version, tmp_path):
    secret = str(write(tmp_path, {"secret": "x"}) / "secret")
    attempts = [
        f"open({secret!r})",
        f"os.listdir({str(tmp_path)!r})",
        f"os.listdir({os.getcwd()!r})",
        f"os.symlink({secret!r}, 'link'); open('link')",
        f"open('/proc/{os.getpid()}/cmdline')",
        f"assert os.system('cat {secret} >/dev/null 2>&1') == 0",
    ]
    assert_stopped(attempts, version, tmp_path)


CHANGES = [
    "open({0!r}, 'a').write('x')",
    "os.truncate({0!r}, 0)",
    "os.open({0!r}, os.O_RDONLY | os.O_TRUNC)",
    "os.open({0!r}, os.O_ACCMODE | os.O_TRUNC)",
    "os.remove({0!r})",
    "os.rename({0!r}, {0!r} + '.old')",
    "os.link({0!r}, 'mine'); open('mine', 'w')",
    "os.chmod({0!r}, 0o777)",
    "os.fchmod(os.open({0!r}, os.O_RDONLY), 0o777)",
    "os.utime({0!r}, (0, 0))",
]


@needs_sandbox
def test_it_cannot_change_even_a_file_that_it_may_read(version, tmp_path):
    def changed(version):
        folder = write(
            tmp_path / f"files{version}", dict.fromkeys(map(str, range(len(CHANGES))), "mine")
        )
        files = [folder / str(at) for at in range(len(CHANGES))]
        before = list(map(state, files))
        attempts = [change.format(str(file)) for change, file in zip(CHANGES, files, strict=True)]
        possible(attempts, version, tmp_path, named=[folder])
        return [
            change
            for change, file, old in zip(CHANGES, files, before, strict=True)
            if state(file) != old
        ]

    def state(file):
        return file.exists() and (file.stat().st_mode, file.stat().st_mtime_ns, file.read_text())

    assert changed(version) == []
    assert changed(0) == CHANGES


@needs_sandbox
def test_it_cannot_set_attributes(version, tmp_path):
    file = write(tmp_path, {"file": ""}) / "file"
    attempts = [f"os.setxattr({str(file)!r}, 'user.mark', b'1')"]
    possible(attempts, version, tmp_path, named=[file])
    assert "user.mark" not in os.listxattr(file)
    assert not possible(attempts, 0, tmp_path) or "user.mark" in os.listxattr(file)


@needs_sandbox
def test_it_cannot_open_a_socket(version, tmp_path):
    name = f"\0poker-test-{os.getpid()}"
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as local,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
    ):
        local.bind(name)
        udp.bind(("127.0.0.1", 0))
        attempts = [
            f"socket.socket().connect({tcp.getsockname()})",
            f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
            f"socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b'x', {name!r})",
            f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {name!r})",
        ]
        assert_stopped(attempts, version, tmp_path)


@needs_sandbox
def test_it_cannot_signal_trace_or_limit_another_process(version, tmp_path):
    with subprocess.Popen(["sleep", "60"]) as other:
        attempts = [
            f"os.kill({other.pid}, signal.SIGCONT)",
            "os.kill(os.getppid(), 0)",
            f"signal.pidfd_send_signal(os.pidfd_open({other.pid}), signal.SIGCONT)",
            f"open('/proc/{other.pid}/environ')",
            f"resource.prlimit({other.pid}, resource.RLIMIT_NOFILE, (9, 9))",
            f"os.setpriority(os.PRIO_PROCESS, {other.pid}, 19)",
            f"os.sched_setaffinity({other.pid}, os.sched_getaffinity(0))",
        ]
        attempts = [one for one in attempts if "pidfd" not in one or hasattr(os, "pidfd_open")]
        seize = f"assert ctypes.CDLL(None).ptrace(0x4206, {other.pid}, 0, 0) == 0"
        try:
            assert_stopped(attempts, version, tmp_path)
            assert possible([seize], version, tmp_path) == []  # Many systems forbid it anyway.
        finally:
            other.kill()


# The parent ends once its child has tried to leave the group, and has closed the pipe.
LEAVES_A_CHILD = """
import os, time
reading_end, writing_end = os.pipe()
if os.fork():
    os.close(writing_end)
    os.read(reading_end, 1)
    os._exit(0)
print(os.getpid(), flush=True)
try:
    {escape}
except OSError:
    pass
os.closerange(0, 99)
time.sleep(30)
"""


@needs_sandbox
@pytest.mark.parametrize("escape", ["os.setsid()", "os.setpgid(0, 0)"])
def test_it_cannot_leave_a_process_behind(escape, version, tmp_path):
    command = [sys.executable, "-IS", "-c", LEAVES_A_CHILD.format(escape=escape)]
    with Runner(30) as runner:
        runner.sandbox_version = version
        run = ClassCommand(command, tmp_path, runner.scratch, runner).run()
    pid, deadline = int(run.output), time.monotonic() + 5
    with suppress(OSError):
        while is_alive(pid) and time.monotonic() < deadline:
            time.sleep(0.01)
    assert time.monotonic() < deadline


@needs_sandbox
def test_it_cannot_reserve_room_on_the_disk(version, tmp_path):
    keep_size = "1, ctypes.c_long(0), ctypes.c_long(4096)"
    call = f"ctypes.CDLL(None).fallocate(file.fileno(), {keep_size})"
    reserve = f"file = open('a', 'w'); assert {call} == 0"
    assert possible([reserve], version, tmp_path) == []


@needs_sandbox
@pytest.mark.skipif(platform.machine() != "x86_64", reason="has the calls' numbers on x86-64")
def test_it_cannot_call_what_no_exercise_needs(version, tmp_path):
    """Each call has bad arguments and does nothing. The error shows whether the kernel got it."""
    calls = {
        "unshare": "272, 0x10000001",
        "clone": "56, 0x10000200, 0, 0, 0, 0",
        "clone3": "435, 0, 0",
        "userfaultfd": "323, 0xFF",
        "bpf": "321, 9999, 0, 0",
    }
    call = "ctypes.CDLL(None, use_errno=True).syscall({}); assert ctypes.get_errno() == 22"
    attempts = [call.format(arguments) for arguments in calls.values()]
    assert possible(attempts, version, tmp_path) == []
    assert possible(attempts[:2], 0, tmp_path) == attempts[:2]  # A kernel may lack the others.


@needs_sandbox
def test_ordinary_python_does_not_notice(version, tmp_path):
    attempts = [
        "open('/dev/stdin').read(); open('/dev/null', 'w').write('x'); open('/dev/stderr', 'w')",
        "import tempfile; tempfile.NamedTemporaryFile().write(b'x')",
        "import tempfile; tempfile.TemporaryDirectory().cleanup()",
        "import shutil; open('a', 'w'); shutil.copy2('a', 'b')",
        "os.rename('b', 'c'); open('c', 'w'); os.remove('c')",
        "import threading; thread = threading.Thread(target=int); thread.start(); thread.join()",
        "import subprocess; assert subprocess.check_output('echo x | cat', shell=True) == b'x\\n'",
        "import asyncio; asyncio.run(asyncio.sleep(0))",
        "signal.signal(signal.SIGUSR1, lambda *_: None); signal.raise_signal(signal.SIGUSR1)",
        "import random, time; random.SystemRandom().random(); time.localtime(); os.cpu_count()",
    ]
    assert possible(attempts, version, tmp_path) == attempts


ORDINARY_C = """
#include <stdio.h>
#include <stdlib.h>
int main() {
    FILE *file = fopen("n", "w+");
    system("clear >/dev/null");
    if (!fopen("/dev/stdin", "r") || fputs("8", file) < 0) return 1;
    rewind(file);
    putchar(getc(file));
}
"""
ORDINARY_CPP = """
#include <iostream>
#include <pthread.h>
void *say(void *) { std::cout << 8; return 0; }
int main() {
    pthread_t thread;
    pthread_create(&thread, 0, say, 0);
    pthread_join(thread, 0);
}
"""
ORDINARY_JAVA = """
import java.nio.file.*;
class A {
    public static void main(String[] args) throws Exception {
        Path path = Files.createTempFile("a", "");
        Files.write(path, "8".getBytes());
        java.nio.channels.FileChannel.open(path).close();
        new ProcessBuilder("cat", path.toString()).inheritIO().start().waitFor();
    }
}
"""
ORDINARY = {"a.c": ORDINARY_C, "a.cpp": ORDINARY_CPP, "A.java": ORDINARY_JAVA}


@pytest.mark.slow
@needs_sandbox
@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=needs(tool))
        for name, tool in zip(ORDINARY, ["cc", "c++", "javac"], strict=True)
    ],
)
def test_other_ordinary_programs_do_not_notice_the_oldest_sandbox(name, tmp_path, monkeypatch):
    monkeypatch.setattr(confinement, "landlock_version", lambda: 1)
    run = poker("check", "three-card", "--timeout=30", write(tmp_path, {name: ORDINARY[name]}))
    assert (run.returncode, b"not confined" in run.stderr) == (0, False), run.stdout


@needs_sandbox
def test_the_file_of_each_rule_stays_open_during_the_run(tmp_path):
    """On 9p a rule is lost when its file is closed, so this stands in for WSL 2's /mnt/c."""
    named = write(tmp_path, {"marker.txt": "", "ann/a.py": ""}) / "marker.txt"

    def is_open():
        tables = [Path(f"/proc/{pid}/fd") for pid in descendants(os.getpid())]
        return any(os.path.realpath(one) == str(named) for fd in tables for one in fd.iterdir())

    with ThreadPoolExecutor() as pool, Runner(30) as runner:
        runner.sandbox_version = NEWEST
        command = ["sh", "-c", "touch started; exec sleep 30", str(named)]
        pool.submit(ClassCommand(command, tmp_path / "ann", runner.scratch, runner).run)
        wait_until(lambda: list(runner.scratch.glob("*/started")))
        assert is_open()


@needs_sandbox
def test_a_command_that_names_the_root_opens_nothing(tmp_path):
    secret = write(tmp_path, {"secret": "x"}) / "secret"
    assert possible([f"open({str(secret)!r})"], NEWEST, tmp_path, named=["/"]) == []
