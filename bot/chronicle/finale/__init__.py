"""The last words of a campaign. All but the secret history are made from the chronicle and an onlooker's view."""

from collections.abc import Sequence

from bot.chronicle.finale.epilogues import Epilogues
from bot.chronicle.grammar import in_words
from bot.chronicle.map_changes import colours_worn
from bot.model.finale import Finale, Part
from bot.model.passage import Passage
from bot.pictures.map_state import MapState
from bot.text.markup import bold, figure, lines, listed
from engine.ambitions.standings import Standing, standings
from engine.core.view import View


def surveys(view: View, passages: Sequence[Passage]) -> list[MapState]:
    """The map as the chronicle opened, at each year's end, and today."""
    notes = (passage.map_note for passage in passages if passage.map_note)
    noted = [survey for note in notes for survey in (note.opening, note.survey) if survey and survey.date < view.date]
    return [*noted, MapState.of(view, colours_worn(passages))]


def write(view: View, passages: Sequence[Passage]) -> Finale:
    """The epilogues run from the last place to the first."""
    table, epilogues = standings(view), Epilogues(view, passages, surveys(view, passages))
    return Finale(
        verdict=_verdict(view, passages, table),
        standings=lines(*(_place(one) for one in table)),
        epilogues=[Part(heading=one.name, text=epilogues.of(one, turn)) for turn, one in enumerate(table)][::-1],
    )


def _verdict(view: View, passages: Sequence[Passage], table: list[Standing]) -> str:
    years = view.date.game_year - passages[0].date.game_year + 1 if passages else 0
    closes = f"After {in_words(years, 'year')} the chronicle closes" if years > 1 else "The chronicle closes"
    first = [bold(one.name) for one in table if one.place == 1 and one.renown > 0]
    if len(table) < 2 or not first:
        return f"{closes}, in {view.date.season_name}."
    verb = "share the first place" if len(first) > 1 else "stands first"
    return f"{closes}, in {view.date.season_name}, and {listed(first)} {verb} in Renown."


def _place(one: Standing) -> str:
    repute = f" · known for {one.known_for}" if one.known_for else ""
    return f"{one.place}. {bold(one.name)} · Renown {figure(one.renown)}{repute}"
