"""Fresh names for places, realms and people."""

from collections.abc import Iterable, Sequence
from itertools import count

from engine.base.dice import Dice
from engine.base.names import fold, new_name
from engine.core.play import Play
from engine.rules.world import Names
from engine.world import sounds


def names_in_use(play: Play) -> list[str]:
    """Realms, rivals and provinces share one set of names, so that a typed name can mean only one of them."""
    provinces = play.game.provinces.values()
    kept = [province.first_name for province in provinces if province.first_name]  # It may take that back.
    return [*(named.name for named in (*play.game.polities(), *provinces)), *kept]


def place_name(play: Play, dice: Dice) -> str:
    names = play.rules.names
    taken = set(map(fold, names_in_use(play))) if names.places else set()
    if free := [name for name in names.places if fold(name) not in taken]:
        return dice.pick(free)
    return unused(made_up(names, dice), names_in_use(play))


def made_up(names: Names, dice: Dice) -> list[str]:
    """Names for a place, all with one opening."""
    start = dice.pick(names.place_starts)
    ends = [end for end in names.place_ends if end[0] != start[-1] and end != start.lower()]
    return [start + end for end in dice.shuffled(ends or names.place_ends)]


def realm_name(play: Play, dice: Dice) -> str:
    taken = set(map(fold, names_in_use(play)))
    free = [name for name in play.rules.names.realms if fold(name) not in taken]
    return dice.pick(free) if free else place_name(play, dice)


def culture_name(play: Play, dice: Dice) -> str:
    """One that no realm or rival has, while the list lasts."""
    cultures, spoken = play.rules.names.cultures, {polity.culture for polity in play.game.polities()}
    return dice.pick([culture for culture in cultures if culture not in spoken] or cultures)


def spelt(play: Play, typed: str) -> str:
    """A culture or religion as the world already spells it, so that `faran` and `Faran` are one faith."""
    places = (*play.game.provinces.values(), *play.game.polities())
    known = [
        *(word for place in places for word in (place.culture, place.religion)),
        *play.rules.names.cultures,
        *play.rules.names.religions,
    ]
    return next((word for word in known if fold(word) == fold(typed)), None) or new_name(typed)


def person_name(play: Play, dice: Dice, taken: Iterable[str] = (), culture: str = "") -> str:
    lists, taken = sounds.people(play, culture), list(taken)
    lot = dice.d(len(lists[0])) - 1
    return sounds.unlike_any(lists, lot, taken) or unused([sounds.least_alike(lists, lot, taken)], taken)


def people_in_play(play: Play) -> list[str]:
    officers = (officer.name for realm in play.game.realms.values() for officer in realm.officers.values())
    spouses = (marriage.spouse for realm in play.game.realms.values() for marriage in realm.marriages)
    children = (child.name for realm in play.game.realms.values() for child in realm.children)
    exiles = (exile.name for realm in play.game.realms.values() for exile in realm.exiles.values())
    return [*officers, *spouses, *children, *exiles, *(rival.ruler for rival in play.game.rivals.values())]


def unused(candidates: Sequence[str], taken: Iterable[str]) -> str:
    used = set(map(fold, taken))
    numbered = (f"{candidates[0]} {number}" for number in count(2))
    return next(name for names in (candidates, numbered) for name in names if fold(name) not in used)
