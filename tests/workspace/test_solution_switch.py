"""`war-kata start --no-solutions`. `tests/site/` has the same for a site."""

from tests import widgets
from tests.command import war_kata
from tests.notebook import notebook  # noqa: F401


def test_the_switch_hides_a_solution_until_the_kata_passes(notebook, learner):  # noqa: F811
    assert "only removes a temptation" in war_kata("start", learner.root, "--no-solutions")
    war_kata("start", learner.root)  # as an upgrade does
    notebook.kata("rank_of", "return card")
    labels = [getattr(one, "description", "") for one in widgets.descendants(notebook.panel)]
    assert "Hint" in labels
    assert "Show the solution" not in labels
    assert "only once your own rank_of passes" in war_kata("solution", "rank_of", status=2)

    notebook.kata("rank_of", "return card[: len(card) - 1]")
    assert "card[:-1]" in war_kata("solution", "rank_of")
    war_kata("start", learner.root, "--solutions")
    assert "def rank_value" in war_kata("solution", "rank_value")
