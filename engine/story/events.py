"""The Events step: a d20 for each realm and for each troubled settlement, and what earlier events have set in train."""

from collections.abc import Mapping
from typing import Annotated

from engine.core import narration, outcomes
from engine.core.play import Play
from engine.rules.row import Of
from engine.rules.story import EVENT_DIE, EventRow
from engine.state.decisions import Scene
from engine.state.events import EVERYONE, Fact
from engine.state.province import Province
from engine.state.realm import Realm
from engine.story import casting, scenes


class RealmEvent(Fact, weight=5):
    realm: str
    roll: int
    title: str
    told: str
    row: Annotated[str | None, Of("events")] = None


class SettlementEvent(Fact, weight=3):
    province: str
    roll: int
    title: str
    told: str
    row: Annotated[str | None, Of("troubles")] = None


class Sequel(Fact, weight=4):
    title: str
    told: str
    row: Annotated[str | None, Of("sequels")] = None


def roll_realm_events(play: Play) -> None:
    for realm in play.realms():
        roll = play.dice("event", realm.id).d(EVENT_DIE)
        if found := _look_up(play, realm, play.rules.events, roll):
            key, entry, scene = found
            told = narration.fill(play, realm, scene, narration.news(play, entry.told))
            news = RealmEvent(realm=realm.name, roll=roll, title=entry.name, told=told, row=key)
            event = play.tell(news, EVERYONE, [realm.id])
            scenes.happen(play, realm, entry, scene, told, event)


def roll_settlement_events(play: Play) -> None:
    for realm in play.realms():
        # A hidden thread brings no roll, which would give it away.
        threads = list(play.view(realm).threads.values())
        for province in play.game.lands(realm):
            here = [thread for thread in threads if thread.scene.province == province.id]
            at_war = bool(province.besieger or province.occupier)
            if here or at_war:
                notorious = any(not (thread.own or outcomes.kind_of(play.rules, thread).hidden) for thread in here)
                _trouble(play, realm, province, public=at_war or notorious)


def fulfil_omens(play: Play) -> None:
    for realm in play.realms():
        due = [omen for omen in realm.omens if omen.due <= play.date]
        realm.omens = [omen for omen in realm.omens if omen.due > play.date]
        for omen in due:
            if omen.scene.province not in (None, *realm.provinces):
                continue
            row = play.rules.sequels[omen.sequel]
            told, audience = narration.tell_of(play, realm, omen.scene, row.told, omen.began)
            event = play.tell(Sequel(title=row.name, told=told, row=omen.sequel), audience, [realm.id], omen.cause)
            scenes.happen(play, realm, row, omen.scene, told, event, keeping=1, public=audience.everyone)


def _look_up(
    play: Play, realm: Realm, table: Mapping[str, EventRow], roll: int, province: Province | None = None
) -> tuple[str, EventRow, Scene] | None:
    """An entry for the roll that can happen to this realm; failing that, the next one up, and 20 wraps to 1."""
    dice = play.dice("cast", realm.id, province and province.id)
    for further in range(EVENT_DIE):
        number = (roll + further - 1) % EVENT_DIE + 1
        for key, entry in dice.shuffled((key, entry) for key, entry in table.items() if entry.roll == number):
            if scene := casting.cast(play, realm, entry, dice, Scene(province=province.id) if province else None):
                return key, entry, scene
    return None


def _trouble(play: Play, realm: Realm, province: Province, *, public: bool) -> None:
    roll = play.dice("trouble", realm.id, province.id).d(EVENT_DIE)
    if found := _look_up(play, realm, play.rules.troubles, roll, province):
        key, entry, scene = found
        told, audience = narration.tell_of(play, realm, scene, entry.told, public=public)
        fact = SettlementEvent(province=province.name, roll=roll, title=entry.name, told=told, row=key)
        event = play.tell(fact, audience, [realm.id])
        scenes.happen(play, realm, entry, scene, told, event, keeping=1, public=audience.everyone)
