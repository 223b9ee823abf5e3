"""The Events step: a d20 for each realm and for each troubled settlement, and the sequels that are due."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Annotated

from engine.core import chains, narration, outcomes, storylines
from engine.core.play import Play
from engine.economy.lots import realms_by_lot
from engine.rules import Rules
from engine.rules.row import Of
from engine.rules.story import EVENT_DIE, EventRow, SequelRow
from engine.state.decisions import Scene
from engine.state.domain import Omen
from engine.state.events import EVERYONE, Fact
from engine.state.province import Province
from engine.state.realm import Realm
from engine.story import casting, drawing, scenes
from engine.story.drawing import Drawn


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
    rolls = {realm.id: play.dice("event", realm.id).d(EVENT_DIE) for realm in play.realms()}
    drawn: dict[str, Drawn[EventRow]] = {}
    for realm in realms_by_lot(play, "first event"):
        roll, taken = rolls[realm.id], [each.key for each in drawn.values()]
        # Only a table with more realms than events sees one twice.
        if found := _look_up(play, realm, "events", roll, taken) or _look_up(play, realm, "events", roll):
            drawn[realm.id] = found
    for realm in play.realms():
        if found := drawn.get(realm.id):
            told = narration.fill(play, realm, found.scene, narration.news(play, found.row.told))
            news = RealmEvent(realm=realm.name, roll=rolls[realm.id], title=found.row.name, told=told, row=found.key)
            scenes.happen(play, realm, found, told, play.tell(news, EVERYONE, [realm.id]))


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
            if omen.scene.province in (None, *realm.provinces) and (found := _sequel_of(play, realm, omen)):
                _fulfil(play, realm, omen, found)
    chains.close_finished(play)


def _sequel_of(play: Play, realm: Realm, omen: Omen) -> Drawn[SequelRow] | None:
    """The first that can still happen, of the one that was scheduled and those that stand in for it."""
    given = omen.scene.altered(province=omen.scene.province or realm.capital)
    key: str | None = omen.sequel
    tried = set()
    while key and key not in tried:
        row = play.rules.sequels[key]
        if scene := casting.cast(play, realm, row, play.dice("sequel", realm.id, key), given):
            return Drawn("sequels", key, row, scene)
        tried.add(key)
        key = row.otherwise
    return None


def _fulfil(play: Play, realm: Realm, omen: Omen, found: Drawn[SequelRow]) -> None:
    told, audience = narration.tell_of(play, realm, found.scene, found.row.told, omen.began)
    storylines.reveal(play, omen.story, audience)
    sequel = Sequel(title=found.row.name, told=told, row=found.key)
    event = play.tell(sequel, audience, [realm.id], omen.cause, story=omen.story)
    scenes.happen(play, realm, found, told, event, keeping=1, public=audience.everyone)


def _look_up(
    play: Play, realm: Realm, table: str, roll: int, taken: Collection[str] = (), province: Province | None = None
) -> Drawn[EventRow] | None:
    """An entry for the roll that can happen to this realm; failing that, the next one up, and 20 wraps to 1."""
    dice = play.dice("cast", realm.id, province and province.id)
    given = Scene(province=province.id) if province else None
    for further in range(EVENT_DIE):
        number = (roll + further - 1) % EVENT_DIE + 1
        if found := drawing.draw(play, realm, table, _rows_for(play.rules, table, number), dice, taken, given):
            return found
    return None


@lru_cache(maxsize=256)
def _rows_for(rules: Rules, table: str, roll: int) -> Mapping[str, EventRow]:
    return {key: row for key, row in getattr(rules, table).items() if row.roll == roll}


def _trouble(play: Play, realm: Realm, province: Province, *, public: bool) -> None:
    roll = play.dice("trouble", realm.id, province.id).d(EVENT_DIE)
    if found := _look_up(play, realm, "troubles", roll, province=province):
        told, audience = narration.tell_of(play, realm, found.scene, found.row.told, public=public)
        fact = SettlementEvent(province=province.name, roll=roll, title=found.row.name, told=told, row=found.key)
        event = play.tell(fact, audience, [realm.id])
        scenes.happen(play, realm, found, told, event, keeping=1, public=audience.everyone)
