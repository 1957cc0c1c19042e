"""Time the table from a click on Draw to the paint, against a bare button that sets a label.

python -m benchmarks.table_speed
"""

import tempfile
from pathlib import Path
from statistics import median

from tools.jupyterlab import make_workspace, running_lab

CLICKS = 120
PAUSE_MS = 700  # for the cards to stop moving, as they would between a player's clicks
CELLS = {
    "bare button": """
from ipywidgets import Button, Label, VBox
button, label = Button(description="Draw"), Label("0")
button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
VBox([button, label])
""",
    "table, from round 1": """
from war_kata import Table
Table("points", target=9000, seed=1)
""",
    "table, from round 5,000": """
late = Table("points", target=9000, seed=1)
while late.match.scene.position.rounds < 5000:
    late.match.step()
late.draw()
late
""",
}
# Times two paints: of the first change, and of Python's answer. For the bare button they are one.
# A task that is posted from an animation frame runs just after that frame is painted.
CLICK_TO_PAINT = """button => {
    const output = button.closest(".jp-OutputArea");
    const shown = output.querySelector(".wk-felt")?.parentNode ?? output;
    const words = () => output.querySelector(".wk-felt")?.dataset.say ?? output.textContent;
    const paintOnce = isThere => new Promise(resolve => new MutationObserver((_, observer) => {
        if (!isThere()) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(shown, {subtree: true, childList: true}));
    const before = words();
    const paints = [paintOnce(() => true), paintOnce(() => words() !== before)];
    const start = performance.now();
    button.click();
    return Promise.all(paints);
}"""


def main() -> None:
    """Click each in turn, in one page, and print the medians and their ratios."""
    times: dict[str, list[tuple[float, float]]] = {name: [] for name in CELLS}
    with tempfile.TemporaryDirectory() as folder:
        make_workspace(Path(folder))
        with running_lab(Path(folder), height=2400) as lab:
            lab.open_blank(Path(folder), *CELLS.values())
            buttons = {
                name: lab.run_cell(source).get_by_role("button", name="Draw")
                for name, source in CELLS.items()
            }
            for _ in range(CLICKS):
                for name, button in buttons.items():
                    lab.page.wait_for_timeout(PAUSE_MS)
                    times[name].append(button.evaluate(CLICK_TO_PAINT))
    bare = median(first for first, _ in times["bare button"])
    for name, taken in times.items():
        first, answer = map(median, zip(*taken, strict=True))
        print(
            f"{name}: {first:.0f} ms, ratio {first / bare:.2f}; "
            f"Python's answer {answer:.0f} ms, ratio {answer / bare:.2f}"
        )


if __name__ == "__main__":
    main()
