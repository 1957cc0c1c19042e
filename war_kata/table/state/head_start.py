"""How the next scene is sure to begin. The page plays that at a click, while Python answers."""

from dataclasses import replace

from war_kata.engine.choices import Kind
from war_kata.table.state.scene import Scene, Spot, Spread

_BACK = Spot(None, "up", 0)


def head_start(scene: Scene) -> Scene | None:
    """Between two rounds, return the scene with its cards swept up, and the next ones face down.

    It is made from what is on show and nothing else, so it gives no card away.
    """
    position, spread, kind = scene.position, scene.spread, scene.setting.kind
    if scene.choice or scene.result or scene.war or scene.theft:
        return None
    middle = spread.middle if position.middle else ()
    swept = None if spread.winner is None else replace(spread, middle=spread.middle[len(middle) :])
    laying = set(range(len(spread.rows))) - scene.out
    if kind.HAS_MIDDLE:
        laying, middle = set(), (*(replace(spot, is_new=False) for spot in middle), _BACK)
    elif Kind.STEAL in kind.CHOICES or any(position.prisoners):
        laying = set()  # what is laid depends on a choice
    rows = tuple((_BACK,) * (seat in laying) for seat in range(len(spread.rows)))
    begun = replace(position, rounds=position.rounds + 1)
    return replace(scene, position=begun, spread=Spread(rows, middle), swept=swept)
