"""Everything in a game that the GM can point at by name. A new kind of `Holder` is found without being listed."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from engine.base import names
from engine.base.model import Model, members_of
from engine.base.optional import look_up
from engine.base.refusal import Refusal
from engine.state.ambitions import Ambition
from engine.state.game import Game
from engine.state.holder import Holder, holders_in
from engine.state.people import Person
from engine.state.polity import Polity
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.state.war import Fealty

H = TypeVar("H", bound=Holder)


@dataclass(frozen=True)
class Target:
    label: str  # no other target has it
    holder: Holder

    @property
    def kind(self) -> str:
        return kind_of(self.holder)

    @property
    def spellings(self) -> tuple[str, ...]:
        if isinstance(self.holder, Fealty):  # It has its vassal's name.
            return (self.label,)
        return (self.label, *(self.holder.spellings if isinstance(self.holder, Person) else [self.holder.name]))


def kind_of(model: Model) -> str:
    """`realm`, `officer`, `army`."""
    return re.sub(r"(?<!^)(?=[A-Z])", " ", type(model).__name__).lower()


def targets(game: Game) -> list[Target]:
    """Realms and rivals first, then their provinces, then what belongs to each realm."""
    polities = [polity for polity in game.polities() if polity.standing or isinstance(polity, Realm)]
    places = sorted(game.provinces.values(), key=lambda p: (p.owner not in game.realms, p.owner is None, p.name))
    found = [Target(holder.name, holder) for holder in (*polities, *places)]
    listed = {id(holder) for holder in (*game.polities(), *places)}
    for holder in holders_in(game, game.settings.has):
        listed |= {id(part) for _, part in parts_of(game, holder)}
        if id(holder) not in listed:
            realm = look_up(game.realms, getattr(holder, "realm", None) or holder.keeper)
            # A suggestion is not logged, and a GM may rule a realm too.
            name = "Secret ambition" if isinstance(holder, Ambition) and not holder.sworn else holder.name
            found.append(Target(f"{name[:64]} ({realm.name[:28]})" if realm else name[:94], holder))
    seen: Counter[str] = Counter()
    for place, target in enumerate(found):
        seen[folded := names.fold(target.label)] += 1
        if seen[folded] > 1:
            found[place] = replace(target, label=f"{target.label} #{seen[folded]}")
    return found


def find(game: Game, typed: str, kind: type[H], what: str) -> H:
    """The holder of this kind that was named."""
    fitting = [(target, target.holder) for target in targets(game) if isinstance(target.holder, kind)]
    return fitting[names.match(typed, dict(enumerate(target.spellings for target, _ in fitting)), what)][1]


def find_any(game: Game, typed: str) -> Holder:
    return find(game, typed, Holder, "realm, rival, province, officer, army or thread")


def find_polity(game: Game, typed: str) -> Realm | Rival:
    return game.polity(find(game, typed, Polity, "realm or rival").id)


def find_place(game: Game, typed: str) -> Realm | Rival | Province:
    found = find(game, typed, Holder, "realm, rival or province")
    if not isinstance(found, Realm | Rival | Province):
        raise Refusal(f"{found.name} has no place on the map. Name a realm, a rival or a province.")
    return found


def find_realm(game: Game, typed: str) -> Realm:
    for rival in game.rivals.values():
        if rival.standing and names.fold(rival.name) == names.fold(typed):
            raise Refusal(f"{rival.name} is a rival, and this is for player realms. /gm show has all that a rival has.")
    return find(game, typed, Realm, "player realm")


def part_named(game: Game, typed: str) -> Holder | None:
    """A part that has a name of its own, as a House does, and shares it with no target."""
    parts = (part for realm in game.realms.values() for _, part in parts_of(game, realm))
    found = [part for part in parts if names.fold(part.name) == names.fold(typed)]
    if len(found) != 1 or any(names.fold(target.holder.name) == names.fold(typed) for target in targets(game)):
        return None
    return found[0]


def parts_of(game: Game, holder: Holder) -> Iterator[tuple[str, Holder]]:
    """What a holder has just one of, such as a realm's estate, each with the word for it."""
    for field, value in members_of(holder).items():
        if isinstance(value, Holder) and game.settings.has(value.module):
            yield field.replace("_", " ").capitalize(), value
            yield from parts_of(game, value)
