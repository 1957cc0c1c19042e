"""Reading and pressing ipywidgets without a browser."""

import html
import re

from ipywidgets import HTML, Button


def descendants(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from descendants(child)


def find(widget, kind, **traits):
    [found] = [
        inner
        for inner in descendants(widget)
        if isinstance(inner, kind) and all(getattr(inner, k) == v for k, v in traits.items())
    ]
    return found


def press(widget, label):
    button = find(widget, Button, description=label)
    assert not button.disabled
    button.click()


def markup(widget):
    return "".join(inner.value for inner in descendants(widget) if isinstance(inner, HTML))


def text(widget):
    without_tags = re.sub(r"<style>.*?</style>|<[^>]+>", " ", markup(widget), flags=re.DOTALL)
    return " ".join(html.unescape(without_tags).split())
