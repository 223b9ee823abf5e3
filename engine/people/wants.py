"""An Aide's trait and want come to be known, and the want is met or slighted."""

from collections.abc import Sequence
from string import Template

from engine.base.dice import Dice
from engine.base.optional import look_up
from engine.core import conditions, ledger
from engine.core.labour import Labour
from engine.core.play import Play
from engine.people import quarrels
from engine.rules.people import Want
from engine.state.decisions import Scene
from engine.state.events import Fact, only
from engine.state.officer import Officer
from engine.state.people import Person
from engine.state.realm import Realm
from engine.story import service


class WantVoiced(Fact):
    officer: str
    trait: str  # if that is news too
    want: str
    how: str


class WantMet(Fact):
    officer: str
    want: str
    forgave: str


def review(play: Play, realm: Realm, labours: Sequence[Labour]) -> None:
    for aide in realm.aides:
        if aide.known_from is None:
            _come_to_know(play, realm, aide)
        elif aide.id == realm.ruler:
            aide.grudge = ""  # A ruler has nobody to blame.
        elif want := look_up(play.rules.wants, aide.want):
            _weigh(play, realm, aide, want, labours)
        elif aide.wants_from and aide.wants_from <= play.date:
            voice(play, realm, aide)
        if (
            aide.aggrieved
            and play.date.seasons - aide.aggrieved.seasons >= service.trait_of(play.rules, aide).remembers
        ):
            aide.grudge, aide.aggrieved = "", None


def is_met(play: Play, realm: Realm, person: Person, want: Want, labours: Sequence[Labour]) -> bool:
    if want.holds and conditions.holds(play.subject(realm, Scene(officer=person.id)), want.holds):
        return True
    return any(one.is_any(want.asks) or (one.officer == person.id and one.is_any(want.leads)) for one in labours)


def draw_want(play: Play, realm: Realm, person: Person, dice: Dice, held: Sequence[Person] = ()) -> str | None:
    """One that suits them, that they do not have already and, if it can be, that nobody in `held` has."""
    of = play.subject(realm, Scene(officer=person.id))
    suiting = [
        key
        for key, row in play.rules.wants.items()
        if ((not row.posts or person.post in row.posts) if isinstance(person, Officer) else row.anyone)
        and conditions.holds(of, row.when)
        and not is_met(play, realm, person, row, ())
    ]
    fresh = [key for key in suiting if all(other.want != key for other in held)] or suiting
    # What goes with a post is wanted twice as often.
    return dice.pick(fresh + [key for key in fresh if play.rules.wants[key].posts]) if fresh else None


def draw_trait(play: Play, dice: Dice, held: Sequence[Person]) -> str | None:
    traits = [key for key in play.rules.traits if all(other.trait != key for other in held)] or [*play.rules.traits]
    return dice.pick(traits) if traits else None


def voice(play: Play, realm: Realm, person: Person, trait: str = "") -> None:
    person.want = person.want or draw_want(play, realm, person, play.dice("want", realm.id, person.id), realm.aides)
    if want := look_up(play.rules.wants, person.want):
        person.wants_from = play.date
        play.tell(WantVoiced(officer=person.styled, trait=trait, want=want.name, how=want.about), only(realm.id))
    else:
        person.wants_from = play.date.next_turn(play.rules.wanting.rest)


def rest(play: Play, person: Person) -> None:
    person.want, person.wants_from = None, play.date.next_turn(play.rules.wanting.rest)


def slight_of(want: Want, favourite: str = "another") -> str:
    return Template(want.told_slight).safe_substitute(favourite=favourite)


def _come_to_know(play: Play, realm: Realm, aide: Officer) -> None:
    # The odds of an order that has been given must not change under it.
    aide.known_from = realm.chapters + (not (aide.trait or play.date.ends_season))
    aide.trait = aide.trait or draw_trait(play, play.dice("trait", realm.id, aide.id), realm.aides)
    voice(play, realm, aide, play.rules.traits[aide.trait].name if aide.trait else "")


def _weigh(play: Play, realm: Realm, aide: Officer, want: Want, labours: Sequence[Labour]) -> None:
    rule = play.rules.wanting
    if not aide.wants_from:  # The GM gave it.
        aide.wants_from = play.date
    if is_met(play, realm, aide, want, labours):
        _please(play, realm, aide, want)
        return
    rested = not aide.aggrieved or play.date.seasons - aide.aggrieved.seasons >= rule.rest
    coveted = [one for one in labours if one.is_any(want.leads)]
    favourite = next(filter(None, (look_up(realm.officers, one.officer) for one in coveted)), None)
    if rested and favourite and aide.fit and not any(aide.id in one.crew for one in coveted):
        why = slight_of(want, favourite.styled)
        bitter = bool(aide.grudge)
        service.slight(play, realm, aide, why)
        if (bitter or quarrels.clash(play.rules, aide, favourite)) and not quarrels.have_quarrelled(
            play, aide, favourite
        ):
            quarrels.begin(play, realm, aide, favourite, f"when {aide.name} was passed over for {favourite.name}")
    elif any(one.is_any(want.opposes) for one in labours):
        aide.wants_from = play.date
        if rested:
            service.slight(play, realm, aide, slight_of(want))
    elif play.date.seasons - aide.wants_from.seasons >= rule.patience:
        _lose_patience(play, realm, aide, want, rested)


def _lose_patience(play: Play, realm: Realm, aide: Officer, want: Want, rested: bool) -> None:
    """Whoever asked only that something be left undone has had their way. The rest give up."""
    if not (want.leads or want.asks or want.holds):
        _please(play, realm, aide, want)
        return
    if rested:
        service.slight(play, realm, aide, want.told_neglect, floor=play.rules.wanting.least)
    rest(play, aide)


def _please(play: Play, realm: Realm, aide: Officer, want: Want) -> None:
    rule = play.rules.wanting
    met = play.tell(WantMet(officer=aide.styled, want=want.name, forgave=aide.grudge), only(realm.id))
    gain = max(0, min(rule.pleased, rule.most - aide.loyalty))
    ledger.change(play, aide, "loyalty", gain, "A want was met", cause=met)
    aide.grudge, aide.aggrieved = "", None
    rest(play, aide)
