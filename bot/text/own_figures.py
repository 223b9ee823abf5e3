"""The GM's own figures and notes, as a sheet shows them."""

from bot.text.effects import effect_words
from bot.text.markup import figure, signed
from engine.core.known import KnownRealm
from engine.core.view import View
from engine.rules import Rules
from engine.rules.figures import OwnFigure

HEADING = "Also"


def figure_lines(view: View, bearer: str) -> list[str]:
    def line(row: OwnFigure, value: int | str) -> str:
        if isinstance(value, str):
            return f"{row.name}: “{value}”"
        moves = row.each_season and value != (row.most if row.each_season > 0 else row.least)
        return f"{row.name} {figure(value)}" + (f" ({signed(row.each_season)} a season)" if moves else "")

    return [line(view.rules.figures[key], value) for key, value in view.own_figures(bearer).items()]


def abroad_lines(view: View, other: KnownRealm) -> list[str]:
    """The public ones of another realm and of its provinces and officers."""
    lands = (f"{view.land(key).name}: {line}" for key in other.provinces for line in figure_lines(view, key))
    court = (
        f"{name}: {line}" for key, name in view.noted_officers(other.id).items() for line in figure_lines(view, key)
    )
    return [*figure_lines(view, other.id), *lands, *court]


def workings(row: OwnFigure, rules: Rules) -> list[str]:
    """What it is, how it moves and what it does."""
    effects = "; ".join(effect_words(effect, rules) for effect in row.effects)
    said = (
        row.about,
        row.each_season and f"It moves by {signed(row.each_season)} each season.",
        effects and f"{'For each point' if row.per_point else 'While it is above 0'}: {effects}.",
    )
    return [line for line in said if line]
