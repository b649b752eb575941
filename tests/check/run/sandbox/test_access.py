"""Which paths a confined run is given."""

import os

import pytest

from pokercli.check.run.sandbox import access
from pokercli.check.run.sandbox.access import access_to, installation
from tests.check.support import linux_only
from tests.support import write

pytestmark = linux_only


def readable(files, folder, granted):
    return [name for name in files if any(map((folder / name).is_relative_to, granted.readable))]


def test_nothing_that_holds_a_private_folder_is_granted(tmp_path):
    tools = ["home/bin/tool", "home/.local/bin/tool"]
    files = [*tools, "home/diary", "home/.local/share/keys", "opt/lib/a", "opt/class/ann.py"]
    write(tmp_path, dict.fromkeys(files, ""))
    wanted = [part for tool in tools for part in installation(tmp_path / tool)]
    wanted += [tmp_path / "home", tmp_path / "opt"]
    granted = access_to(wanted, [tmp_path / "home", tmp_path / "opt/class"])
    assert readable(files, tmp_path, granted) == tools


@pytest.fixture
def system(tmp_path, monkeypatch):
    """A folder that stands for /usr."""
    monkeypatch.setattr(access, "_SYSTEM", [str(tmp_path)])
    return tmp_path


def test_a_class_among_the_systems_files_stays_private(system):
    files = ["bin/cc", "src/linux/a.h", "src/class/ann.py"]
    write(system, dict.fromkeys(files, ""))
    (system / "src/latest").symlink_to("class")
    granted = access_to([], [system / "src/class"])
    assert readable([*files, "src/latest"], system, granted) == files[:2]
    assert not granted.listable


def test_a_folder_of_the_system_that_cannot_be_listed_is_left_out(system, monkeypatch):
    files = ["bin/cc", "src/linux/a.h", "src/class/ann.py"]
    write(system, dict.fromkeys(files, ""))
    monkeypatch.setattr(os, "access", lambda path, mode: path.name != "src")
    assert readable(files, system, access_to([], [system / "src/class"])) == files[:1]


@pytest.mark.parametrize(
    "packages", ["lib/python3/dist-packages", "local/lib/python3.12/site-packages"]
)
def test_another_copy_of_our_package_is_closed_and_its_neighbours_are_not(packages, system):
    files = [f"{packages}/treys/card.py", f"{packages}/pokercli/rank.py"]
    write(system, dict.fromkeys(files, ""))
    granted = access_to([], [])
    assert (readable(files, system, granted), granted.listable) == (files[:1], [str(system)])
