"""Storylines as the chronicle has told them, put together from its passages. They outlast the game's own record."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.model.passage import Instalment, Passage
from engine.base.calendar import Date


@dataclass
class Story:
    id: str
    parts: list[tuple[Date, Instalment]] = field(default_factory=list)

    @property
    def latest(self) -> Instalment:
        return self.parts[-1][1]

    @property
    def name(self) -> str:
        return self.latest.name

    @property
    def years(self) -> str:
        first, last = self.parts[0][0].game_year, self.parts[-1][0].game_year
        return str(first) if first == last else f"{first}–{last}"

    @property
    def seasons(self) -> dict[str, str]:
        """Its text, by the name of the season."""
        told: dict[str, list[str]] = {}
        for date, part in self.parts:
            if part.text:
                told.setdefault(date.season_name, []).append(part.text)
        return {season: " ".join(texts) for season, texts in told.items()}

    @property
    def premise(self) -> str:
        """Empty if it is only its first news."""
        return "" if self.latest.premise == self.parts[0][1].gist else self.latest.premise

    @property
    def ending(self) -> str:
        """Empty if its own text has said so."""
        outcome = self.latest.outcome or ""
        return "" if outcome in self.latest.text else outcome

    @property
    def weight(self) -> int:
        """Its weightiest season, and a little for each further one."""
        return max(part.weight for _, part in self.parts) + min(3, len(self.seasons))


def collect(passages: Iterable[Passage]) -> dict[str, Story]:
    """By id, in the order of their beginnings."""
    stories: dict[str, Story] = {}
    for passage in passages:
        for part in passage.instalments:
            stories.setdefault(part.story, Story(part.story)).parts.append((passage.date, part))
    return stories
