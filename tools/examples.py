"""The fenced examples in the README and the docs. Standard library only.

python -m tools.examples docs/lab.md sh 1    prints that page's first shell example
"""

import re
import sys
import textwrap

from tools import ROOT

PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in ROOT.glob("docs/*.md"))]

_FENCE = re.compile(r"^( *`{3,})(\w*)\n(.*?)^\1$", re.MULTILINE | re.DOTALL)


def text_of(page: str) -> str:
    """Return a page, which is named from the repository's root."""
    return (ROOT / page).read_text(encoding="utf-8")


def prose_of(page: str) -> str:
    """Return a page without its examples."""
    return _FENCE.sub("", text_of(page))


def examples(page: str) -> dict[tuple[str, int], str]:
    """Return a page's examples by language and number. Each language counts from 1."""
    found: dict[tuple[str, int], str] = {}
    for _fence, language, code in _FENCE.findall(text_of(page)):
        number = 1 + sum(earlier == language for earlier, _ in found)
        found[language, number] = textwrap.dedent(code)
    return found


if __name__ == "__main__":
    page, language, number = sys.argv[1:]
    print(examples(page)[language, int(number)], end="")
