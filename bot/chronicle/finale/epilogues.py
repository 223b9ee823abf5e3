"""What became of each realm, from what everyone saw it do."""

import tomllib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import groupby

from bot.chronicle import stories
from bot.chronicle.book.rulers import lines_of_rulers
from bot.chronicle.grammar import in_words
from bot.chronicle.stories import Story
from bot.chronicle.telling import fill
from bot.model.passage import Passage
from bot.pictures.map_state import MapState
from bot.text.markup import listed
from engine.ambitions.oaths import OathAbandoned, OathFailed, OathKept
from engine.ambitions.standings import Standing
from engine.core import memory
from engine.core.view import View
from engine.state.memory import GRAVITY
from engine.state.storyline import StoryKind

Sentence = tuple[str, dict[str, object]]  # a key of `epilogues.toml`, and what it is filled with

_NAMED = 3  # deeds, or provinces in a list
_TRIALS = (StoryKind.WAR, StoryKind.FEUD, StoryKind.DESIGN, StoryKind.THREAD)


@cache
def phrasings() -> dict[str, list[str]]:
    return tomllib.loads((files("bot.chronicle.finale") / "epilogues.toml").read_text("utf-8"))


class Epilogues:
    def __init__(self, view: View, passages: Sequence[Passage], surveys: Sequence[MapState]) -> None:
        self._view, self._surveys = view, surveys
        self._reigns = {line.id: line.reigns for line in lines_of_rulers(view, passages, surveys[-1])}
        self._stories = list(stories.collect(passages).values())

    def of(self, one: Standing, turn: int) -> str:
        """Each `turn` takes the next phrasings, so that realms that are read out together do not sound alike."""
        key = one.realm
        paragraphs = (
            [*self._rulers(key), *self._lands(key)],
            [*self._deeds(one), *self._trial(key), *self._oaths(key)],
            [*self._neighbours(key), *self._last_words(one)],
        )

        def worded(name: str, values: dict[str, object]) -> str:
            ways = phrasings()[name]
            return fill(ways[turn % len(ways)], self._view.date, {"realm": one.name, **values})

        return "\n\n".join(" ".join(worded(*sentence) for sentence in part) for part in paragraphs if part)

    def _rulers(self, key: str) -> Iterator[Sentence]:
        if reigns := self._reigns.get(key):
            values = {"first": reigns[0].ruler, "last": reigns[-1].ruler, "year": reigns[0].began}
            yield "line" if len(reigns) > 1 else "one-ruler", values | {"rulers": len(reigns), "to": reigns[-1].began}

    def _lands(self, key: str) -> Iterator[Sentence]:
        view = self._view
        held = [(survey, power) for survey in self._surveys for power in survey.powers if power.id == key]
        if not held:
            return
        (_, began), (last_seen, last) = held[0], held[-1]
        if key not in view.polities:
            seat = view.lands.get(last.capital)
            heir = view.names[seat.owner] if seat and seat.owner else ""
            yield "fallen", {"year": last_seen.date.game_year, "seat": seat.name if seat else "", "heir": heir}
            return
        won = [one for one in last.provinces if one not in began.provinces]
        lost = [one for one in dict.fromkeys(p for _, was in held for p in was.provinces) if one not in last.provinces]
        values = {"was": len(began.provinces), "now": len(last.provinces), "seat": view.lands[last.capital].name}
        shape = "traded" if won and lost else "grew" if won else "shrank" if lost else "held"
        yield shape, values | {"won": self._places(won), "lost": self._places(lost)}

    def _places(self, keys: list[str]) -> str:
        names = [self._view.lands[key].name for key in keys if key in self._view.lands] or ["land now forgotten"]
        more = [in_words(len(names) - _NAMED, "more province")] if len(names) > _NAMED else []
        return listed([*names[:_NAMED], *more])

    def _deeds(self, one: Standing) -> Iterator[Sentence]:
        """Its two greatest, and then the best in each other sphere, so that three alike do not crowd out the rest."""
        by_sphere = sorted({feat.sphere: feat for feat in reversed(one.feats)}.values(), key=one.feats.index)
        best = [*one.feats[:2], *(feat for feat in by_sphere if feat not in one.feats[:2])]
        if best:
            years = groupby(sorted(best[1:_NAMED], key=lambda feat: feat.date), lambda feat: feat.date.game_year)
            told = [f"{listed([feat.what for feat in feats])} in {year}" for year, feats in years]
            yield "deeds", {"others": told, "greatest": best[0].what, "year": best[0].date.game_year}

    def _trial(self, key: str) -> Iterator[Sentence]:
        own = [story for story in self._of(key, _TRIALS) if key in story.latest.parties[:2]]
        if story := max(own, key=lambda story: (story.weight, len(story.parts)), default=None):
            values: dict[str, object] = {"story": story.name, "years": story.years, "outcome": story.latest.outcome}
            yield "trial" if story.latest.outcome else "unfinished", values

    def _oaths(self, key: str) -> Iterator[Sentence]:
        sworn = [story for story in self._of(key, (StoryKind.AMBITION,)) if story.latest.parties[0] == key]
        kept = [story for story in sworn if OathKept.kind in story.latest.facts]
        broken = [story for story in sworn if {OathFailed.kind, OathAbandoned.kind} & set(story.latest.facts)]
        if kept or broken:
            yield "oaths", {"kept": len(kept), "broken": len(broken), "sworn": len(kept) + len(broken)}
        for story in self._view.storylines.values():
            if story.kind is StoryKind.AMBITION and story.parties[0] == key and not story.ended:
                yield "still-sworn", {"aim": story.aim}
                return

    def _of(self, key: str, kinds: Sequence[StoryKind]) -> list[Story]:
        return [story for story in self._stories if story.latest.kind in kinds and key in story.latest.parties]

    def _neighbours(self, key: str) -> Iterator[Sentence]:
        suffered = [one for one in self._view.memories if one.to == key and one.by in self._view.names]
        balance: Counter[str] = Counter()
        for one in suffered:
            balance[one.by] += GRAVITY[one.did]
        latest = {one.by: GRAVITY[one.did] for one in suffered if GRAVITY[one.did]}
        for name, sign in (("foe", -1), ("friend", 1)):
            # A friend that has since turned is no friend, and a foe that has made amends is forgiven.
            still = sorted(other for other, gravity in latest.items() if sign * gravity > 0)
            other = max(still, key=lambda other: sign * balance[other], default="")
            deeds = (one for one in suffered if one.by == other and sign * GRAVITY[one.did] > 0)
            if sign * balance[other] > 0 and (gravest := memory.gravest(deeds)):
                yield name, {"other": self._view.names[other], "memory": gravest.dated}

    def _last_words(self, one: Standing) -> Iterator[Sentence]:
        leads = one.place == 1 and len(self._view.renowns) > 1
        name = "unsung" if not one.known_for else "first" if leads else "remembered"
        yield name, {"known_for": one.known_for}
