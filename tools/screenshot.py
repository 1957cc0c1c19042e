"""Make the pictures of the table, in real JupyterLab: python -m tools.screenshot"""

import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, expect

from tools import ROOT
from tools.jupyterlab import make_workspace, running_lab

SEED, FIRST_ROUND = 7, 5  # the round after this one is a war
FRAME_MS, HOLD_MS, COLOURS = 80, 1500, 160

# Each frame is posed, so the film is the same on a slow machine as on a quick one.
_LENGTH = """table => Math.max(0, ...table.getAnimations({subtree: true})
    .map(animation => animation.effect.getComputedTiming().endTime))"""
_POSE = """(table, time) => table.getAnimations({subtree: true})
    .forEach(animation => { animation.pause(); animation.currentTime = time; })"""
_FREEZE = (
    ".wk-felt *, .wk-felt ::before, .wk-felt ::after { animation-play-state: paused !important }"
)


def film_a_draw(table: Locator) -> list[tuple[Image.Image, int]]:
    """Press Draw, and return each frame of what follows, with its length."""
    draw(table)
    frames = []
    for time in range(0, round(table.evaluate(_LENGTH)) + FRAME_MS, FRAME_MS):
        table.evaluate(_POSE, time)
        frames.append((Image.open(BytesIO(table.screenshot())).convert("RGB"), FRAME_MS))
    return [*frames, (frames[-1][0], HOLD_MS)]


def draw(table: Locator) -> None:
    """Press Draw, and wait for the new scene."""
    felt = table.locator(".wk-felt")
    before = felt.get_attribute("data-say") or ""
    table.evaluate(_POSE, table.evaluate(_LENGTH) + FRAME_MS)  # let the last scene come to rest
    table.get_by_role("button", name="Draw").click()
    expect(felt).not_to_have_attribute("data-say", before, timeout=60_000)


def photograph_a_win(table: Locator) -> None:
    """Win the game, open the gallery, and save them as docs/table-win.png."""
    table.page.emulate_media(reduced_motion="reduce")
    for label, awaited in (("Skip to end", ".wk-cup"), ("All games", ".wk-tile.wk-current img")):
        table.get_by_role("button", name=label).click()
        table.locator(awaited).first.wait_for()
    table.page.mouse.move(0, 0)
    picture = Image.open(BytesIO(table.screenshot())).convert("RGB")
    picture.quantize(kmeans=4).save(ROOT / "docs" / "table-win.png", optimize=True)


def main() -> None:
    """Film a battle, a tie and the war that follows, and save them as docs/table.gif."""
    with tempfile.TemporaryDirectory() as folder:
        make_workspace(Path(folder))
        with running_lab(Path(folder)) as lab:
            lab.open()
            table = lab.run_cell("Table()", f"Table(seed={SEED})").locator(".wk-table")
            lab.page.add_style_tag(content=_FREEZE)
            for _ in range(FIRST_ROUND - 1):
                draw(table)
            frames = [frame for _ in range(3) for frame in film_a_draw(table)]
            photograph_a_win(table)
    # The film opens on its last frame, for a reader whose browser shows only the first.
    images, lengths = zip(frames[-1], *frames, strict=True)
    stills = [image for image, length in frames if length == HOLD_MS]
    sampler = Image.new("RGB", (images[0].width, images[0].height * len(stills)))
    for place, still in enumerate(stills):
        sampler.paste(still, (0, place * still.height))
    palette = sampler.quantize(COLOURS, kmeans=4)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    path = ROOT / "docs" / "table.gif"
    first.save(path, save_all=True, append_images=rest, duration=lengths, loop=0, optimize=True)


if __name__ == "__main__":
    main()
