"""What a realm has any number of, for `/gm add` and `/gm remove`: officers, armies, loans and the like."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

from engine.base import names
from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.court import offers
from engine.economy import payments
from engine.gm.additions.kind import MOST_OF_A_KIND, Kind, realm_meant, tell_granted
from engine.handlers import ORDERS
from engine.realms import founding
from engine.rules.row import find
from engine.state.decisions import Scene
from engine.state.domain import Child, Marriage
from engine.state.forces import Veteran
from engine.state.holder import Holder
from engine.state.officer import Officer
from engine.state.realm import Realm
from engine.story import family
from engine.story.dragons import add_dragon
from engine.war import armies
from engine.world.people import ADVENTURER, discharge, new_officer


@dataclass
class Belonging(Kind):
    """Something that a realm has any number of. `held` gives each with its name."""

    label: str
    held: Callable[[Play, Realm], Iterator[tuple[str, Any]]]
    drop: Callable[[Play, Realm, Any], object]
    make: Callable[[Play, Realm, str], str] | None = None  # returns the new one's name
    patterns: Callable[[Play], list[str]] = lambda _: []
    is_unique = True

    @property
    def adds(self) -> bool:
        return self.make is not None

    def addable(self, play: Play, target: str | None) -> list[str]:
        return self.patterns(play)

    def known(self, play: Play) -> list[str]:
        return self.patterns(play)

    def removable(self, play: Play, target: str | None) -> list[str]:
        realms = [realm_meant(play, target)] if target else play.realms()
        return list(dict.fromkeys(name for realm in realms for name, _ in self.held(play, realm)))

    def add(self, play: Play, name: str, target: str | None) -> None:
        if self.make is None:
            raise Refusal(f"A new {self.label} comes about in play, so the GM can only remove one.")
        realm = realm_meant(play, target)
        taken = [name for name, _ in self.held(play, realm)]
        if len(taken) >= MOST_OF_A_KIND or not realm.standing:
            raise Refusal(f"{realm.name} has no room for another {self.label}.")
        tell_granted(play, realm, self.make(play, realm, names.new_name(name, taken)), added=True)

    def remove(self, play: Play, name: str, target: str | None) -> None:
        having = [r for r in play.realms() if names.fold(name) in (names.fold(n) for n, _ in self.held(play, r))]
        realm = having[0] if len(having) == 1 and not target else realm_meant(play, target)
        held = dict(self.held(play, realm))
        found = names.match(name, {each: each for each in held}, f"{self.label} of {realm.name}")
        self.drop(play, realm, held[found])
        tell_granted(play, realm, found, added=False)


def _named(holders: dict[str, Any]) -> Iterator[tuple[str, Holder]]:
    return ((holder.name, holder) for holder in holders.values())


def _placed(play: Play, name: str, scene: Scene) -> str:
    return f"{name} ({play.game.provinces[scene.province].name})" if scene.province else name


def _officers(realm: Realm, *, adventurers: bool) -> Iterator[tuple[str, Officer]]:
    return ((officer.name, officer) for officer in realm.officers.values() if officer.adventurer == adventurers)


def _posts(play: Play) -> list[str]:
    return [row.name for key, row in play.rules.posts.items() if key != ADVENTURER]


def _new_aide(play: Play, realm: Realm, name: str) -> str:
    """The name of a post makes an Aide of that post; any other is the name of a new steward."""
    if names.fold(name) in map(names.fold, _posts(play)):
        return new_officer(play, realm, find(name, play.rules.posts, "post")).styled
    name = names.new_name(name, (officer.name for officer in realm.officers.values()))
    return new_officer(play, realm, find(_posts(play)[0], play.rules.posts, "post"), name).styled


def _new_adventurer(play: Play, realm: Realm, name: str) -> str:
    name = names.new_name(name, (officer.name for officer in realm.officers.values()))
    founding.add_adventurer(play, realm).name = name
    return name


def _new_army(play: Play, realm: Realm, name: str) -> str:
    armies.check_room(play.view(realm))
    armies.form(play, realm, realm.capital, name).companies = 1
    return f"an army, {name}"


def _new_veteran(play: Play, realm: Realm, name: str) -> str:
    horde = find(name, play.rules.hordes, "kind of Horde")
    taken = {veteran.name for veteran in realm.veterans}
    numbered = (f"Veteran {play.rules.hordes[horde].name} {number}" for number in count(1))
    realm.veterans.append(Veteran(name=next(name for name in numbered if name not in taken), horde=horde))
    return realm.veterans[-1].name


def _new_spouse(play: Play, realm: Realm, name: str) -> str:
    if not (free := family.unwed(realm)):
        raise Refusal(f"Nobody of the ruling house of {realm.name} is free to marry.")
    born = Date(max(0, play.date.year - free[0].age), play.date.month, play.date.week)
    realm.marriages.append(
        Marriage(officer=free[0].id, spouse=name, spouse_born=born, house="the realm", since=play.date)
    )
    return f"{name}, married to {free[0].name}"


def _new_child(play: Play, realm: Realm, name: str) -> str:
    if realm.ruler is None:
        raise Refusal(f"{realm.name} has no ruler to be the parent. Set its Ruler first.")
    realm.children.append(
        Child(parent=realm.ruler, parents=realm.officers[realm.ruler].name, born=play.date, name=name)
    )
    return f"a child, {name}"


BELONGINGS: list[Kind] = [
    Belonging("aide", lambda _, realm: _officers(realm, adventurers=False), discharge, _new_aide, _posts),
    Belonging("adventurer", lambda _, realm: _officers(realm, adventurers=True), discharge, _new_adventurer),
    Belonging("army", lambda _, r: _named(r.armies), lambda _, r, army: r.armies.pop(army.id), _new_army),
    Belonging(
        "veteran",
        lambda _, r: ((veteran.name, veteran) for veteran in r.veterans),
        lambda _, r, veteran: r.veterans.remove(veteran),
        _new_veteran,
        lambda play: [horde.name for horde in play.rules.hordes.values()],
    ),
    Belonging(
        "dragon",
        lambda _, r: _named(r.dragons),
        lambda _, r, dragon: r.dragons.pop(dragon.id),
        lambda play, r, name: f"a dragon, {add_dragon(play, r, name).name}",
    ),
    Belonging(
        "spouse",
        lambda _, r: ((marriage.spouse, marriage) for marriage in r.marriages),
        lambda _, r, marriage: r.marriages.remove(marriage),
        _new_spouse,
    ),
    Belonging(
        "child",
        lambda _, r: ((child.name or "Unborn child", child) for child in r.children if not child.officer),
        lambda _, r, child: r.children.remove(child),
        _new_child,
    ),
    Belonging("loan", lambda _, r: _named(r.loans), lambda _, r, loan: r.loans.pop(loan.id)),
    Belonging("proposition", lambda _, r: _named(r.propositions), offers.withdraw),
    Belonging(
        "payment",
        lambda _, r: ((payment.name, payment) for payment in r.payments),
        lambda play, _, p: payments.end(play, play.game.polity(p.payer), play.game.polity(p.payee), p.kind),
    ),
    Belonging(
        "lasting effect",
        lambda _, r: ((modifier.name, modifier) for modifier in r.modifiers),
        lambda _, r, modifier: r.modifiers.remove(modifier),
    ),
    Belonging(
        "matter",
        lambda play, r: ((_placed(play, play.rules.matters[one.kind].name, one.scene), one) for one in r.matters),
        lambda _, r, matter: r.matters.remove(matter),
    ),
    Belonging(
        "later event",
        lambda play, r: ((_placed(play, play.rules.sequels[one.sequel].name, one.scene), one) for one in r.omens),
        lambda _, r, omen: r.omens.remove(omen),
    ),
    Belonging(
        "order",
        lambda play, r: ((ORDERS.describe(play.view(r), order), order) for order in ORDERS.listed(play.view(r))),
        lambda _, r, order: r.orders.remove(order),
    ),
    Belonging(
        "decision",
        lambda play, r: ((decision.title, decision) for decision in play.view(r).decisions.values()),
        lambda play, _, decision: play.game.decisions.pop(decision.id),
    ),
]
