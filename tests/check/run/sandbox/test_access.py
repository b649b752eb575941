"""What a confined run is given to read."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from pokercli.check.run.sandbox import access, confinement
from pokercli.check.run.sandbox.access import access_to, installation
from tests.check.support import linux_only, marked
from tests.support import (
    POKER,
    SYSTEM_CC,
    needs,
    needs_sandbox,
    needs_system_cc,
    poker,
    put_on_path,
    write,
)


def readable(files, folder, granted):
    return [name for name in files if any(map((folder / name).is_relative_to, granted.readable))]


@linux_only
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


@linux_only
def test_a_class_among_the_systems_files_stays_private(system):
    files = ["bin/cc", "src/linux/a.h", "src/class/ann.py"]
    write(system, dict.fromkeys(files, ""))
    (system / "src/latest").symlink_to("class")
    granted = access_to([], [system / "src/class"])
    assert readable([*files, "src/latest"], system, granted) == files[:2]
    assert not granted.listable


@linux_only
def test_a_folder_of_the_system_that_cannot_be_listed_is_left_out(system, monkeypatch):
    files = ["bin/cc", "src/linux/a.h", "src/class/ann.py"]
    write(system, dict.fromkeys(files, ""))
    monkeypatch.setattr(os, "access", lambda path, mode: path.name != "src")
    assert readable(files, system, access_to([], [system / "src/class"])) == files[:1]


@pytest.mark.parametrize(
    "packages", ["lib/python3/dist-packages", "local/lib/python3.12/site-packages"]
)
@linux_only
def test_another_copy_of_our_package_is_closed_and_its_neighbours_are_not(packages, system):
    files = [f"{packages}/treys/card.py", f"{packages}/pokercli/rank.py"]
    write(system, dict.fromkeys(files, ""))
    granted = access_to([], [])
    assert (readable(files, system, granted), granted.listable) == (files[:1], [str(system)])


PACKAGE = Path(confinement.__file__).parents[3]


@needs_sandbox
@needs_system_cc
@pytest.mark.parametrize(("score", "status"), [(8, 0), (9, 1)])
@pytest.mark.usefixtures("one_hand")
def test_a_program_can_load_its_compilers_libraries(score, status, tmp_path, monkeypatch):
    """The compiler links every program to a library of its own, as conda's g++ does."""
    tools = tmp_path / "tools"
    options = f"-L{tools}/lib -Wl,-rpath,{tools}/lib,--no-as-needed -lruntime"
    write(tools, {"lib/a.c": "int n;"})
    subprocess.run([SYSTEM_CC, "-shared", "-olibruntime.so", "a.c"], cwd=tools / "lib", check=True)
    put_on_path(tools / "bin/cc", f'exec {SYSTEM_CC} "$@" {options}', monkeypatch)
    student = write(tmp_path / "ann", {"a.c": f'int main() {{ printf("{score}"); }}'})
    run = poker("check", "three-card", "--timeout=30", student)
    assert run.returncode == status, run.stderr


@needs_sandbox
@needs_system_cc
@pytest.mark.usefixtures("one_hand")
def test_a_compiler_can_call_the_linker_on_the_path(tmp_path, monkeypatch):
    """gcc takes the first that it finds, which may be conda's or Homebrew's."""
    monkeypatch.setenv("PATH", "/usr/bin")
    put_on_path(tmp_path / "bin/ld", 'exec /usr/bin/ld "$@"', monkeypatch)
    student = write(tmp_path / "ann", {"a.c": 'int main() { puts("8"); }'})
    run = poker("check", "three-card", "--timeout=30", student)
    assert run.returncode == 0, run.stderr


@needs_sandbox
@pytest.mark.usefixtures("one_hand")
def test_a_submission_cannot_spoil_a_classmates(tmp_path):
    victim = tmp_path / "zoe/main.py"
    write(tmp_path, {"ann.py": f"open({str(victim)!r}, 'w'); print(8)", "zoe/main.py": "print(8)"})
    assert (marked(tmp_path)[1], victim.read_text()) == ([False, True], "print(8)")


@needs_sandbox
@pytest.mark.parametrize(
    ("name", "code"),
    [("a.py", "print(open('{}').read())"), pytest.param("a.c", '#include "{}"', marks=needs("cc"))],
)
@pytest.mark.usefixtures("one_hand")
def test_no_private_file_gets_into_the_findings(name, code, tmp_path):
    write(
        tmp_path,
        {"notes.txt": "#error swordfish", f"class/{name}": code.format(tmp_path / "notes.txt")},
    )
    assert "swordfish" not in marked(tmp_path / "class")[0]
    assert "swordfish" in marked(tmp_path / "class", "--no-sandbox")[0]


@needs_sandbox
@pytest.mark.skipif(sys.prefix == sys.base_prefix, reason="needs a virtual environment")
@pytest.mark.usefixtures("one_hand")
def test_a_submission_cannot_read_our_virtual_environment(tmp_path):
    write(tmp_path, {"ann.py": f"open({pytest.__file__!r}); print(8)"})
    assert (marked(tmp_path)[1], marked(tmp_path, "--no-sandbox")[1]) == ([False], [True])


@needs_sandbox
@pytest.mark.usefixtures("one_hand")
def test_a_command_with_our_python_has_its_packages_but_not_ours(tmp_path):
    files = {
        "ann/main.py": "import pytest; print(8)",
        "bo/main.py": "from pokercli import calculate; print(calculate(2, 15, 28))",
        "cy/main.py": f"import os; os.execv({POKER!r}, ['poker', 'three-card', '2', '15', '28'])",
    }
    # Naming the folder that holds the package does not open it either.
    marking = [write(tmp_path, files), "--", sys.executable, "main.py", PACKAGE.parent, PACKAGE]
    assert marked(*marking)[1] == [True, False, False]
    assert marked(marking[0], "--no-sandbox", *marking[1:])[1] == [True, True, True]


@needs_sandbox
@pytest.mark.usefixtures("one_hand")
def test_a_class_among_the_systems_files_cannot_be_read_by_its_students(tmp_path, monkeypatch):
    monkeypatch.setattr(access, "_SYSTEM", [*access._SYSTEM, str(tmp_path)])
    reads = "open({!r}); print(8)".format
    files = {
        "share/table.txt": "",
        "class/ann.py": reads(str(tmp_path / "share/table.txt")),
        "class/bo.py": reads(str(tmp_path / "class/ann.py")),
    }
    assert marked(write(tmp_path, files) / "class")[1] == [True, False]
