"""The kinds of War. `docs/rules.md` has their rules. A new class in this folder is found."""

from importlib import import_module
from pkgutil import iter_modules

from war_kata.engine.options import meant, read_choice
from war_kata.engine.play import Play

_KINDS = dict.fromkeys(
    kind
    for module in iter_modules(__path__)
    for kind in vars(import_module(f"{__name__}.{module.name}")).values()
    if isinstance(kind, type) and issubclass(kind, Play) and "NAME" in vars(kind)
)
VARIANTS: dict[str, type[Play]] = {
    kind.NAME: kind for kind in sorted(_KINDS, key=lambda kind: kind.PLACE)
}
# Any of these may be typed, with or without "War" after it.
_SPELLINGS = {
    spelling + ending: name
    for name, kind in VARIANTS.items()
    for spelling in (name, kind.TITLE, *vars(kind).get("ALIASES", ()))
    for ending in ("", " War")
}


def find_variant(typed: object) -> str | None:
    """Return the name of the variant that was meant by a name, a title or an alias, if any was."""
    return _SPELLINGS.get(meant(typed, _SPELLINGS) or "")


def read_variant(typed: object) -> str:
    """Return the name of the variant that was meant, or refuse it."""
    return read_choice("variant", find_variant(typed) or typed, VARIANTS)
