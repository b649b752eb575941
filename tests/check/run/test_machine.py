"""What the machine lacks is held against no program."""

import os
import shutil
from unittest import mock

import pytest

from pokercli.check.run import machine
from pokercli.check.run.errors import MachineError
from tests.check.support import linux_only
from tests.support import EACH, needs, poker, write

pytestmark = linux_only


@pytest.fixture
def room(monkeypatch):
    """A machine of eight cores, with room for a hundred runs. Its limits may then be lowered."""
    room = mock.Mock(free=100 << 30, f_files=10**7, f_favail=10**7, threads=100_000)
    monkeypatch.setattr(os, "cpu_count", lambda: 8)
    monkeypatch.setattr(os, "statvfs", lambda path: room)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: room)
    monkeypatch.setattr("resource.getrlimit", lambda name: (room.threads, room.threads))
    monkeypatch.setattr(machine, "_containers_limit_on_threads", list)
    return room


@pytest.mark.parametrize(
    ("limits", "runs"),
    [
        ({}, 8),
        ({"free": 200_000_000}, 1),
        ({"free": 3 << 30}, 3),
        ({"f_favail": 20_000}, 1),
        ({"f_files": 0, "f_favail": 0}, 8),  # Btrfs has no limit on files.
        ({"threads": 350}, 1),
    ],
)
def test_runs_go_side_by_side_only_where_there_is_room(limits, runs, room, tmp_path):
    room.configure_mock(**limits)
    assert machine.runs_at_once(tmp_path) == runs


def test_a_run_leaves_us_some_of_the_users_threads(room):
    room.threads = 350
    assert 300 < machine.most_threads() < 330


def test_a_disk_with_no_room_for_another_file_is_full(room, tmp_path):
    room.f_favail = 0
    with pytest.raises(MachineError, match="is full"):
        machine.require_room(tmp_path)


@needs("cc")
@pytest.mark.slow
@pytest.mark.usefixtures("one_hand")
@pytest.mark.parametrize("arguments", [["ann"], [*EACH, "."], [*EACH, ".", "--", "./run"]])
def test_a_temporary_folder_that_is_noexec_fails_nobody(arguments, tmp_path, monkeypatch):
    """Only root can mount one, so its two signs are mocks: the flag, and no file to run."""
    write(tmp_path, {"ann/a.c": 'int main() { puts("8"); }', "ann/run": "#!/bin/sh\necho 8"})
    (tmp_path / "ann/run").chmod(0o755)
    access, disk = os.access, mock.Mock(f_flag=os.ST_NOEXEC, f_files=0, f_frsize=1)
    disk.f_blocks = disk.f_bavail = disk.f_bfree = 1 << 40

    def may(path, mode):
        is_scratch = "/poker-" in os.path.realpath(path)
        return access(path, mode) and not (mode == os.X_OK and is_scratch)

    monkeypatch.setattr(os, "access", may)
    monkeypatch.setattr(os, "statvfs", lambda path: disk)
    monkeypatch.chdir(tmp_path)
    run = poker("check", "three-card", *arguments)
    assert (run.returncode, b"set TMPDIR" in run.stderr) == (2, True)


def test_a_system_that_does_not_count_its_threads_gets_no_limit_on_them():
    with mock.patch("pathlib.Path.read_text", side_effect=FileNotFoundError):
        assert (machine.threads_running(), machine.most_threads()) == (0, None)
