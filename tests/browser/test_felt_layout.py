"""Nothing on the felt covers anything else. Chromium measures it, with no notebook to wait for."""

import pytest
from playwright.sync_api import sync_playwright

from tools.jupyterlab import QUIET, find_chromium
from war_kata.engine.variants import VARIANTS
from war_kata.table.drawing.felt import STYLE, felt
from war_kata.table.state.match import Match, in_person

# The cards of one row may overlap, and a badge may lie on a pile. Words may touch nothing.
CLASHES = """() => [...document.querySelectorAll(".wk-felt")].flatMap(felt => {
    const parts = [...felt.querySelectorAll(`.wk-plate > *, .wk-aside > span, .wk-card, .wk-empty,
        .wk-remark, .wk-where, .wk-banner, .wk-race b, .wk-race span, .wk-figures div, .wk-chart`)]
        .filter(part => part.checkVisibility({visibilityProperty: true, opacityProperty: true}))
        .map(part => ({part, box: part.getBoundingClientRect()}));
    const name = ({part}) => part.ariaLabel ?? part.textContent;
    const mayTouch = (a, b) => (a.matches(".wk-row > *") && a.parentNode === b.parentNode)
        || (a.matches(".wk-own > *") && b.matches(".wk-gain"));
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const edge = felt.getBoundingClientRect();
    return parts.flatMap((one, at) => [
        ...(one.box.left < edge.left || one.box.right > edge.right ? ["the edge"] : []),
        ...parts.slice(at + 1)
            .filter(other => meet(one.box, other.box) && !mayTouch(one.part, other.part)).map(name),
    ].map(other => `${felt.querySelector(".wk-where").textContent}: ${name(one)} / ${other}`));
})"""


def hard_scenes(variant, **options):
    """The deal, the end, the largest gain, the longest row, the longest story and a choice."""
    match = Match(variant, **in_person(variant, {"seed": 3} | options))
    match.finish()
    measures = (
        lambda scene: scene.gain,
        lambda scene: max(map(len, (*scene.spread.rows, scene.spread.middle))),
        lambda scene: len(scene.story + scene.question.words),
        lambda scene: len(scene.question.answers),
    )
    return [match.scenes[0], match.scene, *(max(match.scenes, key=key) for key in measures)]


@pytest.fixture(scope="module")
def page(chromium):
    games = [(name, kind.PLAYERS[-1]) for name, kind in VARIANTS.items()]
    games += [("steal", 2), ("steal", 3)]
    scenes = [scene for name, players in games for scene in hard_scenes(name, players=players)]
    scenes += hard_scenes("classic", face_down=12) + hard_scenes("casino", chips=10**6, bet=10**5)
    felts = "".join(dict.fromkeys(felt(scene, is_live=True) for scene in scenes))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        page = browser.new_page(reduced_motion="reduce")
        page.set_content(f'<body style="margin:0">{STYLE}<div class="wk-table">{felts}</div>')
        yield page


# JupyterLab leaves the table 244 pixels of a phone's 360.
@pytest.mark.parametrize("width", [244, 500, 700, 830, 980])
def test_nothing_covers_anything(page, width):
    page.set_viewport_size({"width": width, "height": 657})
    clashes = page.evaluate(CLASHES)
    assert not clashes, "\n".join(clashes)


# The rest of JupyterLab's height is for the buttons: all of them, or on a phone those that play.
@pytest.mark.parametrize(("width", "height", "room"), [(244, 800, 595), (980, 657, 456)])
def test_every_felt_leaves_room_for_the_buttons(page, width, height, room):
    page.set_viewport_size({"width": width, "height": height})
    heights = page.locator(".wk-felt").evaluate_all("all => all.map(felt => felt.offsetHeight)")
    assert max(heights) <= room


def test_a_badge_that_covers_a_count_would_be_found(page):
    style = page.add_style_tag(content=".wk-felt .wk-gain { inset: auto 0 0 auto !important }")
    assert any("cards / +" in clash for clash in page.evaluate(CLASHES))
    style.evaluate("style => style.remove()")
