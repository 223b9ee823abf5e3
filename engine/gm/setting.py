"""The GM's changes to the setting: its calendar, its words and its lists of names."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import cycle
from typing import Any

from pydantic import ValidationError

from engine.base import names
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.gm import editing, homebrew
from engine.gm.mistakes import Faulty, Mistake, worded
from engine.state.holder import Holder
from engine.state.setting import Setting
from engine.world import naming

NOTHING = "none"
# Each list that a command may set, by its field of the `names` rule.
LISTS = {"realms": "realms", "provinces": "places", "people": "people", "cultures": "cultures", "faiths": "religions"}


def items(typed: str) -> list[str]:
    """A list as it is typed or pasted."""
    parts = map(names.clean, re.split(r"[,;\n\t\uff0c\u3001]", names.unguarded(typed)))
    return [] if names.fold(typed) == NOTHING else [part for part in parts if part]


def revised(setting: Setting, **changes: object) -> Setting:
    with _refusing():
        return Setting.from_data(setting.to_data() | changes)


def set_calendar(play: Play, era: str | None, months: str | None, seasons: str | None) -> None:
    changes: dict[str, object] = {
        key: items(typed) for key, typed in (("months", months), ("seasons", seasons)) if typed
    }
    if era:
        changes["era"] = "" if names.fold(era) == NOTHING else era
    play.game.setting = revised(play.game.setting, **changes)


def swap(play: Play, word: str, becomes: str | None) -> None:
    """With nothing to become, the game's own word is back."""
    words = play.game.setting.words
    others = {theirs: ours for theirs, ours in words.items() if names.fold(theirs) != names.fold(word)}
    if not becomes and others == words:
        names.match(word, {theirs: theirs for theirs in words}, "swapped word")
    play.game.setting = revised(play.game.setting, words=others | ({word: becomes} if becomes else {}))


def change_rules(play: Play, written: Mapping[str, Any]) -> None:
    """As a rules file would."""
    with _refusing():
        homebrew.adopt(play, homebrew.revise(play.game.overrides, written))


def set_names(play: Play, kind: str, typed: str, *, rename: bool = False) -> None:
    """With `rename`, what was named from the old list is named again, unless a player may have chosen it."""
    field, before = LISTS[kind], play.rules.names
    listed = list(dict.fromkeys(items(typed)))
    change_rules(play, {"names": {field: listed}} if listed else {"reset": [f"names.{field}"]})
    if rename:
        fresh = getattr(play.rules.names, field)
        for holder, line, name in list(_renamed(play, field, getattr(before, field), fresh)):
            next(each for each in editing.sheet(play, holder) if each.field == line).put(name)


def _renamed(play: Play, field: str, old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[Holder, str, str]]:
    game = play.game
    rivals = [rival for rival in game.rivals.values() if rival.standing]
    if field in ("cultures", "religions"):
        trait, places = field.removesuffix("s"), (*rivals, *game.provinces.values())
        chosen = {getattr(realm, trait) for realm in game.realms.values()}
        stale = sorted({getattr(place, trait) for place in places} & set(old) - set(new) - chosen)
        becomes = dict(zip(stale, cycle(new)))
        yield from ((one, trait, becomes[getattr(one, trait)]) for one in places if getattr(one, trait) in becomes)
        return
    taken = set(map(names.fold, (*naming.names_in_use(play), *naming.people_in_play(play))))
    free = [name for name in new if names.fold(name) not in taken]
    named: Sequence[Holder] = (
        [land for land in game.provinces.values() if land.owner not in game.realms and land.name not in new]
        if field == "places"
        else [one for one in rivals if (one.ruler if field == "people" else one.name) in set(old) - set(new)]
    )
    yield from ((one, "ruler" if field == "people" else "name", name) for one, name in zip(named, free, strict=False))


@contextmanager
def _refusing() -> Iterator[None]:
    def refusal(mistakes: list[Mistake]) -> Refusal:
        return Refusal(" ".join(f"{place}: {what}." if place else f"{what}." for place, what in mistakes[:3]))

    try:
        yield
    except ValidationError as error:
        raise refusal(worded(error, lambda path: str(path[0]).capitalize() if path else "")) from None
    except Faulty as faulty:
        raise refusal(faulty.mistakes) from None
