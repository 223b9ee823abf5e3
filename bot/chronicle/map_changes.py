"""What a tick did to the map: whether its post needs one, and what to note beside the chronicle for later."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.model.passage import MapNote, Passage
from bot.pictures import maps
from bot.pictures.map_state import MapState
from engine.core.view import View
from engine.state.outlines import Outlines

if TYPE_CHECKING:
    from bot.pictures.painter import MapSpec

PASSAGES_A_YEAR = 13  # one for each month, and the annal


def annotate(passages: Sequence[Passage], before: MapState, after: MapState, earlier: Sequence[Passage]) -> None:
    """Give a tick's passages their map notes. `earlier` is oldest first."""
    if not passages:
        return
    noted: dict[str, str] = {}
    for note in _notes(earlier):
        noted |= note.rulers | (note.survey.rulers if note.survey else {})
    first, last = passages[0], passages[-1]
    first.map_note = MapNote(rulers={key: ruler for key, ruler in before.rulers.items() if noted.get(key) != ruler})
    first.map_note.opening = None if earlier else before
    last.map_note = last.map_note or MapNote()
    last.map_note.borders = after.borders
    if after.date.ends_year or after.colours != colours_worn(earlier):
        last.map_note.colours = after.colours
    last.map_note.survey = after if after.date.ends_year else None


def news_map(
    view: View, outlines: Outlines, before: MapState, after: MapState, earlier: Sequence[Passage], *, told: bool
) -> "MapSpec | None":
    """A map, if borders, wars or armies have changed since the last chronicle.

    What changed between ticks waits for a tick that has something `told`, whose map note can mark it as shown.
    """
    last = next((note.borders for note in reversed(_notes(earlier)) if note.borders is not None), None)
    if told and before.borders != last:
        return maps.of_provinces(view, outlines, after, after.of_note)
    changed = {province for province, _ in before.owners.items() ^ after.owners.items()}
    changed |= {presence.province for _, presence in before.troops ^ after.troops}
    stirred = {key for war in set(before.wars) ^ set(after.wars) for side in war for key in side}
    changed |= {key for key, owner in after.owners.items() if owner in stirred}
    return maps.of_the_news(view, outlines, after, changed) if changed else None


def colours_worn(passages: Sequence[Passage]) -> dict[str, int]:
    """As last noted. `passages` is oldest first, and must reach back a year."""
    return next((note.colours for note in reversed(_notes(passages)) if note.colours), {})


def _notes(passages: Sequence[Passage]) -> list[MapNote]:
    return [passage.map_note for passage in passages if passage.map_note]
