"""Who has ruled each realm, read from the chronicle's map notes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from bot.model.passage import Passage
from bot.pictures.map_state import MapState
from engine.core.view import View


@dataclass
class Reign:
    ruler: str
    began: int
    ended: int | None = None

    @property
    def years(self) -> str:
        if self.ended is None:
            return f"from {self.began}"
        return str(self.began) if self.ended == self.began else f"{self.began}–{self.ended}"


@dataclass
class Line:
    id: str
    realm: str
    is_rival: bool
    colour: str | None  # none once it has fallen
    reigns: list[Reign] = field(default_factory=list)


def lines_of_rulers(view: View, passages: Sequence[Passage], today: MapState) -> list[Line]:
    """The players' realms first."""
    worn = {power.id: power.own_colour or power.paint for power in today.powers}
    lines = {key: Line(key, name, view.polity(key).is_rival, worn.get(key)) for key, name in view.names.items()}
    for year, rulers, is_complete in _sightings(passages, today):
        for key, line in lines.items():
            reign = line.reigns[-1] if line.reigns and line.reigns[-1].ended is None else None
            if reign and rulers.get(key, None if is_complete else reign.ruler) != reign.ruler:
                reign.ended, reign = year, None
            if key in rulers and not reign:
                line.reigns.append(Reign(rulers[key], year))
    return [line for line in lines.values() if line.reigns]


def _sightings(passages: Sequence[Passage], today: MapState) -> Iterator[tuple[int, dict[str, str], bool]]:
    """Each is a year, who ruled then, and whether a realm that is not among them has fallen."""
    for passage in passages:
        if note := passage.map_note:
            yield passage.date.game_year, note.rulers, False
            if note.survey:
                yield passage.date.game_year, note.survey.rulers, True
    yield today.date.game_year, today.rulers, True
