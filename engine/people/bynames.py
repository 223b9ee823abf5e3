"""Bynames, and the XP that comes with them."""

from collections.abc import Sequence
from functools import lru_cache

from engine.base.optional import look_up
from engine.core import ledger
from engine.core.labour import Labour
from engine.core.play import Play
from engine.rules import Rules
from engine.rules.people import Byname
from engine.state.events import EVERYONE, Fact
from engine.state.officer import Officer
from engine.state.realm import Realm
from engine.state.rival import Rival

_UNSUNG = ("subterfuge", "free-time")  # Nobody outside the realm hears of these.


class BynameEarned(Fact, weight=5):
    realm: str
    person: str
    byname: str
    why: str
    was: str  # their byname until now, if any


def credit(play: Play, polity: Realm | Rival, labours: Sequence[Labour]) -> None:
    for labour in labours:
        if (labour.passed is None and labour.officer) or labour.is_any(_UNSUNG):
            continue  # Of an order that somebody leads, its test is what counts.
        by = {None: "decree", True: "success", False: "failure"}[labour.passed]
        doer = polity if isinstance(polity, Rival) else look_up(polity.officers, _doer(polity, labour))
        # A player's own character is given no name to live down.
        if doer is None or (by == "failure" and isinstance(doer, Officer) and doer.adventurer):
            continue
        for key, row in _earned_by(play.rules, by, tuple(labour.tags)):
            if doer.record.get(key, 0) < row.times:
                doer.record[key] = doer.record.get(key, 0) + 1
                if doer.record[key] == row.times:
                    _earn(play, polity, doer, row)


@lru_cache(maxsize=512)
def _earned_by(rules: Rules, by: str, tags: tuple[str, ...]) -> list[tuple[str, Byname]]:
    return [(key, row) for key, row in rules.bynames.items() if row.by == by and not set(row.on).isdisjoint(tags)]


def _doer(realm: Realm, labour: Labour) -> str | None:
    return realm.ruler if labour.passed is None else labour.officer


def _earn(play: Play, polity: Realm | Rival, doer: Officer | Rival, row: Byname) -> None:
    game, event = play.game, None
    officers = (officer for realm in game.realms.values() for officer in realm.officers.values())
    taken = {officer.byname for officer in officers} | {rival.byname for rival in play.rivals()}
    byname = next((name for name in (row.name, *row.others) if name not in taken), None)
    if byname and _replaces(play, row, doer.byname):
        why = row.told if isinstance(row.told, str) else play.dice("byname", polity.id).pick(row.told or ("",))
        person = doer.ruler if isinstance(doer, Rival) else f"{doer.title} {doer.name}".strip()
        earned = BynameEarned(realm=polity.name, person=person, byname=byname, why=why, was=doer.byname)
        event, doer.byname = play.tell(earned, EVERYONE, [polity.id]), byname
    if isinstance(doer, Officer):
        ledger.change(play, doer, "xp", row.xp, f"Deeds worthy of the name {row.name}", cause=event)


def _replaces(play: Play, row: Byname, held: str) -> bool:
    """A byname gives way to one of more XP. One that the GM gave never does."""
    rows = play.rules.bynames.values()
    return not held or any(held in (old.name, *old.others) and old.xp < row.xp for old in rows)
