"""A run that other runs may have spoilt is repeated alone."""

import os
from unittest import mock

import pytest

from pokercli.check.run import machine
from pokercli.check.run.limits import Limit
from pokercli.check.run.process import Launch, ProcessGroup, Run
from pokercli.check.run.program import Program
from pokercli.check.run.runner import Runner
from tests.check.support import PYTHON, linux_only


@pytest.mark.slow
def test_a_timeout_is_tried_again_alone_however_many_came_before(runner, tmp_path):
    stalls_at_first = (
        "import os, sys, time\n"
        "if not os.path.exists(sys.argv[1]):\n"
        "    os.mkdir(sys.argv[1])\n"
        "    time.sleep(60)\n"
        "print(1)"
    )
    runner.turns.at_once, runner.timeout = 2, 3 if os.name == "nt" else 0.5
    program = Program([*PYTHON, stalls_at_first], runner)
    assert [program.run([str(tmp_path / name)]).lines for name in "ab"] == [["1"], ["1"]]
    assert runner.turns.at_once == 1


@linux_only
def test_a_run_beside_a_flood_of_processes_is_repeated_alone(tmp_path, monkeypatch):
    with Runner(30) as runner:
        monkeypatch.setattr("pokercli.check.run.runner.ProcessGroup", mock.Mock())
        monkeypatch.setattr(runner, "_watch", lambda group: Run([], exceeded=Limit.PROCESSES))
        runs = [Run(["8"]), Run([], "Cannot fork", 1)]

        def attempt():
            if len(runs) == 2:
                runner.run(Launch(["neighbour"], tmp_path, 30))
            return runs.pop()

        assert runner.patiently(attempt).lines == ["8"]


@linux_only
def test_so_is_one_that_ends_while_the_flood_is_still_rising(monkeypatch):
    monkeypatch.setattr(machine, "threads_running", mock.Mock(side_effect=[200, 1200]))
    with Runner(30) as runner:
        assert runner.patiently([Run(["8"]), Run([], "Cannot fork", 1)].pop).lines == ["8"]


def test_a_run_that_starts_just_as_the_runner_closes_is_ended(runner, tmp_path, monkeypatch):
    def start_while_closing(*arguments):
        runner._closed = True
        return ProcessGroup(*arguments)

    monkeypatch.setattr("pokercli.check.run.runner.ProcessGroup", start_while_closing)
    command = [*PYTHON, "import time; time.sleep(20); print('finished')"]
    assert runner.run(Launch(command, tmp_path, 30)).lines == []
