"""Renown for what a realm does, whether or not it had set out to."""

from collections.abc import Iterable
from string import Template

from engine.ambitions.exploits import Done
from engine.core import conditions, renown
from engine.core.play import Play
from engine.rules.ambitions import Exploit, GreatDeed
from engine.state.events import Fact, only
from engine.state.realm import Realm
from engine.state.renown import Prize


class GreatDeedDone(Fact):
    what: str
    renown: int
    secret: bool
    first: bool = False  # of the players' realms


def honour_exploits(play: Play, month: Iterable[Done]) -> None:
    for done in month:
        for key, row in play.rules.great_deeds.items():
            if row.exploit is done.exploit and _is_fresh(play, key, done) and _holds(play, done.realm, row):
                done.realm.honoured[key] = done.realm.honoured[_occasion(play, key, done)] = play.date
                other = play.game.polity(done.other).name if done.other else ""
                what = Template(row.done).safe_substitute(what=done.what, other=other)
                secret = not done.event.audience.everyone
                _honour(play, done.realm, key, what, done.event.id, secret=secret, prize=_prize(play, done))


def honour_milestones(play: Play, realm: Realm) -> None:
    for key, row in _new_milestones(play, realm).items():
        realm.honoured[key] = play.date
        _honour(play, realm, key, row.done)


def inherit_milestones(play: Play, realm: Realm) -> None:
    """What a realm has when its players come to it, such as a vassal, is no deed of theirs."""
    realm.honoured |= dict.fromkeys(_new_milestones(play, realm), play.date)


def _new_milestones(play: Play, realm: Realm) -> dict[str, GreatDeed]:
    of, honoured = play.subject(realm), realm.honoured
    rows = ((key, row) for key, row in play.rules.great_deeds.items() if row.exploit is None and key not in honoured)
    return {key: row for key, row in rows if conditions.holds(of, row.when)}


def forfeit_prizes(play: Play, realm: Realm) -> None:
    """Or two friends could win the same province from each other by turns."""
    for feat in list(realm.feats):
        if feat.prize and (province := play.game.provinces[feat.prize.province]).owner == feat.prize.other:
            realm.feats.remove(feat)
            renown.grant(play, realm, -feat.renown, f"lost {province.name} again", feat.sphere, secret=feat.secret)


def prize_of(play: Play, province: str | None, other: str | None) -> Prize | None:
    return Prize(province=province, other=other) if province and other and other in play.game.realms else None


def _holds(play: Play, realm: Realm, row: GreatDeed) -> bool:
    return conditions.holds(play.subject(realm), row.when)


def _occasion(play: Play, key: str, done: Done) -> str:
    """Against another player's realm, which might be playing along, each kind counts only once."""
    return f"{key} {done.other if done.other in play.game.realms else done.what}"


def _is_fresh(play: Play, key: str, done: Done) -> bool:
    last = done.realm.honoured.get(key)
    rested = last is None or play.date.seasons - last.seasons >= play.rules.honouring.rests
    return rested and _occasion(play, key, done) not in done.realm.honoured


def _prize(play: Play, done: Done) -> Prize | None:
    taken = (land.id for land in play.game.lands(done.realm) if land.name == done.what)
    return prize_of(play, next(taken, None), done.other) if done.exploit is Exploit.CONQUESTS else None


def _honour(
    play: Play,
    realm: Realm,
    key: str,
    what: str,
    cause: str | None = None,
    *,
    secret: bool = False,
    prize: Prize | None = None,
) -> None:
    row = play.rules.great_deeds[key]
    if row.renown:
        first = not secret and _come_first(play, realm, key)
        won = row.renown + (play.rules.honouring.first_renown if first else 0)
        event = play.tell(GreatDeedDone(what=what, renown=won, secret=secret, first=first), only(realm.id), cause=cause)
        renown.grant(play, realm, won, what, row.sphere, event, secret=secret, prize=prize)


def _come_first(play: Play, realm: Realm, key: str) -> bool:
    """Takes the honour, if it is still to be had. Realms that do the deed in the same month share it."""
    realms, mark = play.game.realms.values(), f"first {key}"
    if len(realms) < 2 or any(other.honoured.get(mark, play.date) < play.date for other in realms):
        return False
    realm.honoured[mark] = play.date
    return True
