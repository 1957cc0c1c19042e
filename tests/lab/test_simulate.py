import csv
import json
import re
import signal
import statistics
import subprocess
import sys
import tracemalloc
from contextlib import nullcontext
from types import SimpleNamespace

import psutil
import pytest

from war_kata import Game, OptionError, Table, simulate
from war_kata.engine.variants import VARIANTS
from war_kata.lab import batches
from war_kata.lab.rates import Rate
from war_kata.lab.tally import game_seed
from war_kata.rules.rulebook import Rulebook


@pytest.fixture
def numba():
    return pytest.importorskip("numba")


@pytest.fixture
def eager(monkeypatch):
    """Start processes even for a few games."""
    monkeypatch.setattr(batches, "BATCHES_PER_PROCESS", 1)
    monkeypatch.setattr(batches, "PYTHON_BATCH", 30)
    monkeypatch.setattr(batches, "ENGINE_BATCH", 3)


def python(code):
    return subprocess.run(
        [sys.executable, "-P", "-c", code], capture_output=True, text=True, timeout=90
    )


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_statistics_are_those_of_the_games_played_one_by_one(variant, eager):
    run = simulate(variant, 10, seed=5, workers=2)
    results = [Game(variant, seed=game_seed(5, number)).run() for number in range(10)]
    finished = [result for result in results if result.end != "endless"]
    assert run.wins == [sum(seat in r.winners for r in results) for seat in range(len(run.wins))]
    assert sum(run.ends.values()) == run.games == 10
    assert run.mean_rounds == statistics.mean(r.rounds for r in finished)
    assert run.median_rounds == statistics.median(r.rounds for r in finished)
    assert run.mean_wars == statistics.mean(r.wars for r in finished)
    assert run.mean_points[1] == statistics.mean(r.points[1] for r in results)
    assert Game(**run.deal("longest")).run().rounds == max(r.rounds for r in finished)
    assert Game(**run.deal("shortest")).run().rounds == min(r.rounds for r in finished)
    assert json.loads(json.dumps(run.as_json())) == run.as_json()
    assert run.title in str(run)


def test_the_number_of_workers_changes_nothing(eager, numba):
    runs = (30, {"variant": "casino"}), (70, {}), (6000, {"pickup": "seat"}), (60_001, {})
    for games, options in runs:
        one, three = (simulate(games=games, seed=2, workers=n, **options) for n in (1, 3))
        assert one.as_json() == three.as_json()
        assert one.games == games


def test_given_piles_are_played_by_the_engine():
    run = simulate(games=600, piles=["A A", "2 3"], workers=1)
    assert (run.path, run.wins, run.rounds) == ("engine", [600, 0], {2: 600})
    assert run.win_rate_by_aces() == {2: Rate(600, 600)}
    assert run.win_rate_by_aces(1) == {0: Rate(0, 600)}


def test_a_run_of_endless_games_has_no_mean_and_no_longest():
    run = simulate(games=3, piles=["5 3", "2 6 4"], pickup="winner", seed=1)
    assert run.ends == {"endless": 3}
    assert (run.mean_rounds, run.median_rounds, run.mean_wars) == (None, None, None)
    assert [axes.get_title() for axes in run.plot().axes][-1] == "Marty's wins, by his aces"
    with pytest.raises(OptionError, match="none of these games came to an end"):
        run.deal("longest")


def test_an_endless_deal_can_be_replayed_at_the_table(numba):
    table = Table(**simulate(games=500, seed=1, pickup="seat").deal("endless"))
    table.skip_to_end()
    assert table.result.end == "endless"


def test_a_run_with_no_seed_says_which_it_chose():
    run = simulate(games=3)
    assert simulate(games=3, seed=run.seed).as_json() == run.as_json()


def test_a_learners_rules_are_played_in_this_process(eager):
    rules = Rulebook(own=["battle"], wrap=lambda _name, _rule: lambda _yours, _martys: 1)
    run = simulate(games=6, rules=rules, workers=2)
    assert run.wins == [0, 6]
    assert " at 0x" not in str(run)


def test_a_learners_strategy_need_not_be_picklable(eager):
    class Coward:
        def __init__(self):
            self.go_to_war = lambda _card: False

    own = simulate("casino", 12, seed=1, strategy=Coward(), workers=2).as_json()
    assert own["options"] == {"strategy": "Coward"}
    named = simulate("casino", 12, seed=1, strategy="never", workers=2).as_json()
    assert own | {"options": {}} == named | {"options": {}}
    assert own["wins_by_aces"] == []


def test_every_seat_is_counted_and_several_can_win():
    run = simulate("pyanitsa", 10, seed=1, players=4)
    assert len(run.wins) == 4
    assert sum(run.wins) > 10
    assert [
        sum(rate.count for rate in run.win_rate_by_aces(n).values()) for n in range(4)
    ] == run.wins
    assert (
        run.path == simulate("traditional", 500, piles=["A", "K", "Q"], workers=1).path == "engine"
    )


@pytest.mark.parametrize(
    ("options", "words"),
    [
        *(({"games": bad}, "games must be a whole number") for bad in (0, -1, 1e6, "9", True)),
        ({"workers": 0}, "workers must be a whole number from 1"),
        ({"variant": "steal", "strategy": "person"}, "needs somebody to answer"),
        ({"seed": -1}, "seed must be"),
        ({"variant": "snap"}, "variant must be one of classic"),
        ({"face_down": 13}, "face_down must be"),
        ({"target": 9}, "classic has no option 'target'"),
    ],
)
def test_a_bad_call_is_refused_by_name(options, words):
    with pytest.raises(OptionError, match=words):
        simulate(**options)


def test_a_small_run_imports_nothing_heavy():
    code = "import sys, war_kata.cli; war_kata.simulate(games=20); print(*sys.modules)"
    loaded = set(python(code).stdout.split())
    assert "war_kata.lab.batches" in loaded
    assert not loaded & {"numba", "numpy", "matplotlib", "pytest"}


def test_a_second_process_loads_the_kernel_and_does_not_compile_it(numba):
    simulate(games=500)
    code = "from war_kata.lab import batches, compiled, kernel; batches.simulate(games=500)"
    hits = "compiled._compile(kernel.play_duel).stats.cache_hits"
    assert python(f"{code}; print(len({hits}))").stdout == "1\n"


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "script.py"
    script.write_text("import war_kata\nprint(war_kata.simulate('casino', 200, workers=2).games)")
    assert subprocess.check_output([sys.executable, script], text=True, timeout=90) == "200\n"


def test_memory_does_not_grow_with_the_games(numba):
    def peak(games):
        tracemalloc.start()
        simulate(games=games, face_down=12, workers=2)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(500)
    assert peak(3_000_000) < peak(300_000) + 2_000_000  # under a byte for each extra game


@pytest.mark.parametrize("variant", ["classic", "casino"])
def test_an_interrupted_run_keeps_its_games_and_leaves_no_process(monkeypatch, variant, numba):
    def stop(_played):
        signal.raise_signal(signal.SIGINT)

    before = psutil.Process().children()
    monkeypatch.setattr(batches, "progress_bar", lambda *_: nullcontext(stop))
    with pytest.raises(KeyboardInterrupt) as stopped:
        simulate(variant, 10**9, seed=1, workers=2)
    monkeypatch.undo()
    so_far = stopped.value.so_far
    assert so_far.as_json() == simulate(variant, so_far.games, seed=1).as_json()
    assert psutil.Process().children() == before


def test_a_notebook_gets_a_bar_that_is_cleared_away(monkeypatch):
    shown = []
    output = SimpleNamespace(update=lambda bundle, raw: shown.append(bundle))
    monkeypatch.setattr("IPython.get_ipython", lambda: SimpleNamespace(kernel="one"))
    monkeypatch.setattr("IPython.display.display", lambda display_id: output)
    monkeypatch.setattr("war_kata.system.progress_bar.QUIET_SECONDS", 0)
    monkeypatch.setitem(sys.modules, "numba", None)
    simulate(games=500, face_down=12, workers=1)
    assert " 250 of 500 games" in shown[1]["text/plain"]
    assert "With Numba" in shown[1]["text/plain"]
    assert shown[-1] == {}


def test_a_rare_event_is_not_rounded_to_nothing():
    assert str(Rate(1, 1_000_000)) == "0.00010% (95% interval 0.00002% to 0.00057%)"
    assert str(Rate(50, 100)) == "50.00% (95% interval 40.38% to 59.62%)"


def test_the_plots_are_labelled_and_show_the_counts():
    run = simulate(games=40, seed=1)
    wins, _, rounds, *_ = panels = run.plot().axes
    assert len(panels) == 5
    assert all(axes.get_title() and axes.get_xlabel() and axes.get_ylabel() for axes in panels)
    assert [bar.get_height() for bar in wins.patches] == [count / 40 for count in run.wins]
    assert sum(bar.get_height() for bar in rounds.patches) == 40
    assert run.plot("aces")._repr_png_().startswith(b"\x89PNG")
    with pytest.raises(OptionError, match="wins, ends, rounds, wars, aces"):
        run.plot("kings")


def test_the_table_holds_every_count(tmp_path):
    run = simulate(games=40, seed=1)
    run.to_csv(tmp_path / "run.csv")
    rows = list(csv.DictReader((tmp_path / "run.csv").read_text().splitlines()))
    rounds = {int(row["value"]): int(row["count"]) for row in rows if row["measure"] == "rounds"}
    assert rounds == run.rounds
    assert [int(row["count"]) for row in rows if row["measure"] == "wins"] == run.wins
    assert all(float(row["low"]) <= float(row["share"]) <= float(row["high"]) for row in rows)


def test_a_notebook_summary_has_the_same_facts():
    run = simulate(games=40, seed=1)
    words = re.sub("<.*?>", " ", run._repr_html_())
    assert f"{run.win_rate(1)}, {run.wins[1]} of 40" in words
    assert "played by the engine" in words
