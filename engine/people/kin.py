"""Spouses and children, who hold no office. A spouse's want moves Legitimacy, and a child's trait is for life."""

from collections.abc import Sequence

from engine.base.optional import look_up
from engine.core import ledger
from engine.core.labour import Labour
from engine.core.play import Play
from engine.people import wants
from engine.state.events import Fact, only
from engine.state.people import Kin
from engine.state.realm import Realm
from engine.story import service


class SpouseHeeded(Fact):
    spouse: str
    want: str


class SpouseCrossed(Fact):
    spouse: str
    grudge: str


def review(play: Play, realm: Realm, labours: Sequence[Labour]) -> None:
    """Run before new Aides are given traits, so that a child who has come of age keeps their trait."""
    known, realm.kin = realm.kin, {}
    for marriage in realm.marriages:
        spouse = look_up(known, marriage.kin) or _new_kin(play, realm, marriage.spouse, grown=True)
        realm.kin[spouse.id], marriage.kin, marriage.spouse = spouse, spouse.id, spouse.name
        _weigh(play, realm, spouse, labours)
    for child in (child for child in realm.children if child.name):
        young = look_up(known, child.kin)
        if not child.officer:
            young = young or _new_kin(play, realm, child.name, grown=False)
            realm.kin[young.id], child.kin, child.name = young, young.id, young.name
        elif young and (grown := realm.officers.get(child.officer)) and not grown.adventurer:
            grown.trait = grown.trait or young.trait


def _new_kin(play: Play, realm: Realm, name: str, *, grown: bool) -> Kin:
    kin = Kin(id=play.game.new_id(realm.id, "kin"), name=name, realm=realm.id, wants_from=play.date if grown else None)
    kin.trait = wants.draw_trait(play, play.dice("trait", realm.id, kin.id), list(realm.kin.values()))
    return kin


def _weigh(play: Play, realm: Realm, spouse: Kin, labours: Sequence[Labour]) -> None:
    rule = play.rules.wanting
    if (want := look_up(play.rules.wants, spouse.want)) is None:
        if spouse.wants_from and spouse.wants_from <= play.date:
            wants.voice(play, realm, spouse)
        return
    if not spouse.wants_from:  # The GM gave it.
        spouse.wants_from = play.date
    if wants.is_met(play, realm, spouse, want, labours):
        heeded = SpouseHeeded(spouse=spouse.styled, want=want.name)
        event, spouse.grudge = play.tell(heeded, only(realm.id)), ""
        ledger.change(play, realm, "legitimacy", rule.spouse, f"{spouse.name} was heeded", cause=event)
    elif any(labour.is_any(want.opposes) for labour in labours):
        why = wants.slight_of(want)
        spouse.grudge = f"{why} in {play.today.game_year}"
        event = play.tell(SpouseCrossed(spouse=spouse.styled, grudge=why), only(realm.id))
        loss = rule.spouse * service.trait_of(play.rules, spouse).slight
        ledger.change(play, realm, "legitimacy", -loss, f"{spouse.name} was crossed", cause=event)
    elif play.date.seasons - spouse.wants_from.seasons < rule.patience:
        return
    wants.rest(play, spouse)
