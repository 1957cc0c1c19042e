"""A simulation in words, for a terminal and for a notebook."""

from html import escape

from war_kata.cards import MARTY
from war_kata.lab.simulation import Rate, Simulation

Sections = dict[str, list[tuple[str, str]]]

_PATHS = {"kernel": "the Numba kernel", "engine": "the engine"}
_CELL = "text-align:left;vertical-align:top;padding:1px 16px 1px 0;border:0"


def as_text(run: Simulation) -> str:
    """Lay the summary out in columns."""
    lines = [_heading(run)]
    for name, facts in _sections(run).items():
        lines += [name, *(f"  {label:<14}{words}" for label, words in facts)]
    return "\n".join(lines)


def as_html(run: Simulation) -> str:
    """Lay the summary out as a table. Its styles are inline, so an untrusted notebook shows it."""
    row = '<tr style="background-color:transparent">'
    rows = []
    for name, facts in _sections(run).items():
        rows.append(
            f'{row}<th colspan="2" style="{_CELL};padding-top:6px">{escape(name)}</th></tr>'
        )
        for fact in facts:
            cells = "".join(f'<td style="{_CELL}">{escape(text)}</td>' for text in fact)
            rows.append(f"{row}{cells}</tr>")
    return (
        '<div style="border-left:5px solid #0072b2;padding:6px 14px;max-width:860px">'
        f"<b>{escape(_heading(run))}</b>"
        f'<table style="margin:4px 0;font-size:100%;table-layout:auto">{"".join(rows)}</table>'
        "</div>"
    )


def _heading(run: Simulation) -> str:
    return f"{run.title}, played by {_PATHS[run.path]}"


def _sections(run: Simulation) -> Sections:
    seats = list(enumerate(run.seat_names))
    sections: Sections = {
        "Wins": [(name, _share(run.win_rate(seat))) for seat, name in seats],
        "Endings": [(end, _share(Rate(count, run.games))) for end, count in run.ends.items()],
    }
    if run.rounds:
        span = f"from {min(run.rounds):,} to {max(run.rounds):,}"
        sections["Finished games" if "endless" in run.ends else "Length"] = [
            ("rounds", f"mean {run.mean_rounds:,.1f}, median {run.median_rounds:,}, {span}"),
            ("wars", f"mean {run.mean_wars:,.1f}, from {min(run.wars):,} to {max(run.wars):,}"),
        ]
    if any(run.mean_points):
        sections["Points"] = [(name, f"mean {run.mean_points[seat]:,.2f}") for seat, name in seats]
    if by_aces := run.win_rate_by_aces(MARTY):
        sections["Marty's wins, if dealt"] = [
            (f"{aces} ace{'s' * (aces != 1)}", _share(rate)) for aces, rate in by_aces.items()
        ]
    return sections


def _share(rate: Rate) -> str:
    return f"{rate}, {rate.count:,} of {rate.games:,}"
