"""A realm's rank in words."""

from collections.abc import Iterator

from bot.text.markup import bold, listed
from engine.base.calendar import Span
from engine.core.view import View
from engine.economy import governing, rank


def rising(view: View) -> Iterator[str]:
    if above := rank.beside(view, 1):
        lacks, name = rank.lacks(view, above), view.rules.ranks[above].name
        yield f"The rank of {name} needs {_lacking(lacks)}." if lacks else f"You are set to rise to {name}."
        if len(view.provinces) >= governing.reach(view).value:
            yield f"At that rank you could govern {governing.reach(view, above).value} provinces."


def falling(view: View) -> Iterator[str]:
    if rank.beside(view, -1) and (lacks := rank.lacks(view, view.realm.rank)):
        yield f"Your rank will fall at the year's end: it needs {_lacking(lacks)}." + _stretched(view)


def _stretched(view: View) -> str:
    most = governing.reach(view, rank.beside(view, -1)).value
    return f" You could then govern {most} of your provinces." if most < len(view.provinces) else ""


def judged(view: View) -> str:
    return f"Rank is judged at the year's end, on {view.date.end_of(Span.YEAR)}."


def explained(view: View) -> list[str]:
    row = view.rules.ranks[view.realm.rank]
    keeping = [f"Keeping it takes Holdings {row.holdings} and Legitimacy {row.legitimacy}."]
    return [
        bold(f"Rank: {row.name}"),
        f"It gives {row.authority} Authority a season, and you can govern {governing.reach(view).value} provinces.",
        *(list(falling(view)) or (keeping if rank.beside(view, -1) else [])),
        *rising(view),
        judged(view),
    ]


def _lacking(lacks: list[rank.Lack]) -> str:
    return listed(f"{lack.what} {lack.needs} (you have {lack.has})" for lack in lacks)
