"""What the entry point does with no command, and with failures that no command expects."""

from unittest import mock

from tests.support import answer, poker, refusal


def test_no_arguments_print_the_help():
    assert answer() == answer("--help")


def test_ctrl_c_during_start_up_ends_quietly():
    with mock.patch("pokercli.cli.app.build_app", side_effect=KeyboardInterrupt):
        run = poker("rank")
    assert (run.returncode, run.stdout, run.stderr) == (130, b"", b"")


def test_running_out_of_memory_is_one_line():
    with mock.patch("pokercli.cli.app.build_app", side_effect=MemoryError):
        assert refusal("rank") == "poker: out of memory"


def test_half_of_a_surrogate_pair_in_an_argument_is_refused_like_any_other_text():
    assert '"?" is not a card' in refusal("rank", "\ud83c")
