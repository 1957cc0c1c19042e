"""The coach in pytest: `--all`, a scratch workspace for it, and a summary in the coach's words."""

import os
import tempfile
from collections.abc import Generator
from pathlib import Path

import pytest

from war_kata.coach.check.checker import check_kata, explained
from war_kata.coach.check.progress import Progress
from war_kata.coach.check.tries import note_verdicts
from war_kata.coach.explain.verdict import Status, Verdict
from war_kata.course.kata import Kata
from war_kata.rules.catalogue import solutions
from war_kata.rules.source import KataFiles
from war_kata.workspace.location import VARIABLE, find_workspace
from war_kata.workspace.starters import write_starters

_YOURS, _REFERENCE = "your katas", "reference solutions"


def check_yours(request: pytest.FixtureRequest, kata: Kata) -> None:
    """Pass, skip or fail the running test, as the learner's kata deserves."""
    verdict = _check(request, _YOURS, kata, find_workspace().read_katas())
    note_verdicts(find_workspace(), [verdict])
    if verdict.status == "not_started":
        pytest.skip("not started")
    if verdict.status == "failed":
        pytest.fail(f"{verdict.message}\nFor a hint: war-kata hint {kata.name}", pytrace=False)


def check_reference(request: pytest.FixtureRequest, kata: Kata) -> None:
    """Fail the running test unless the kata's solution passes."""
    verdict = _check(request, _REFERENCE, kata, solutions())
    if verdict.status != "passed":
        pytest.fail(verdict.message, pytrace=False)


def _check(request: pytest.FixtureRequest, whose: str, kata: Kata, files: KataFiles) -> Verdict:
    verdict = explained(check_kata(kata, files), files)
    request.node.user_properties.append((whose, (kata.name, verdict.status)))
    if verdict.status == "not_checked":  # a green run would say that all is well
        pytest.fail(verdict.message, pytrace=False)
    return verdict


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--all", action="store_true", help="also test the project and its lessons")


def pytest_configure(config: pytest.Config) -> None:
    if config.args_source is not pytest.Config.ArgsSource.ARGS:
        tests = config.rootpath / ("tests" if config.option.all else "tests/katas")
        # Not the whole path: pytest would take the brackets in `course [2026]` for its own.
        config.args = [os.path.relpath(tests, config.invocation_params.dir)]
    runs_lessons = any(config.getoption(name, False) for name in ("nbval", "nbval_lax"))
    if runs_lessons and not config.option.nbval_sanitize_with:
        config.option.nbval_sanitize_with = str(Path(__file__).with_name("nbval.cfg"))
    if config.option.all or runs_lessons:
        _use_scratch_workspace(config)
    else:
        config.option.reportchars = "N"  # the summary below says it better


def _use_scratch_workspace(config: pytest.Config) -> None:
    folder = tempfile.TemporaryDirectory(prefix="war-kata-")
    write_starters(Path(folder.name, "katas"))
    patch = pytest.MonkeyPatch()
    patch.setenv(VARIABLE, folder.name)
    for name in [name for name in os.environ if name.startswith("BINDER_")]:
        patch.delenv(name)  # Binder's warning is not among a lesson's stored outputs
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(patch.undo)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_terminal_summary(
    terminalreporter: pytest.TerminalReporter, config: pytest.Config
) -> Generator[None, None, None]:
    yield
    found: dict[str, dict[str, Status]] = {_YOURS: {}, _REFERENCE: {}}
    for outcome in ("passed", "failed", "skipped"):
        for report in terminalreporter.stats.get(outcome, []):
            for whose, checked in getattr(report, "user_properties", []):
                if whose in found:
                    found[whose].update([checked])
    if not any(found.values()):
        return
    terminalreporter.section("War Kata")
    if found[_REFERENCE]:
        terminalreporter.line(f"Reference solutions: {Progress(found[_REFERENCE]).counts}.")
    if found[_YOURS] and not config.option.all:
        yours = Progress(found[_YOURS])
        terminalreporter.line(f"Your katas: {yours.counts}.")
        terminalreporter.line(yours.next_step, bold=True)
