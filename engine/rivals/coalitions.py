"""The rivals band together against whoever climbs too fast or grows too strong."""

from engine.base.calendar import Date
from engine.core.d100 import Rolled
from engine.core.play import Play
from engine.rivals.move import Anyone, OpenMove, RivalTurn, least
from engine.state.events import EVERYONE, GM_ONLY, Fact
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.war import allies, armies


class PowersAlarmed(Fact, weight=5):
    realm: str
    climb: str


class CoalitionJoined(OpenMove, weight=6):
    members: list[str]  # those who were in it before


def watch_climbers(play: Play) -> None:
    """One rise or run of conquests is one roll for each rival, however long it stays within living memory."""
    rule = play.rules.climbers
    for realm in play.realms():
        conquests = [gain.date for gain in realm.gains if gain.taken_from]
        watchers = play.rivals() if len(conquests) >= rule.provinces or len(realm.rises) >= rule.ranks else []
        alarmed = [(rival, climb) for rival in watchers if (climb := _climb(play, realm, conquests, rival))]
        if not alarmed:
            continue
        alarm = play.tell(PowersAlarmed(realm=realm.name, climb=alarmed[0][1]), EVERYONE, [realm.id])
        for rival, _ in alarmed:
            rival.alarmed[realm.id] = play.date
            if rival.relations.get(realm.id, 0) <= rule.relationship:
                _roll_to_join(play, rival, realm, alarm)


def strongest(turn: RivalTurn) -> list[RivalTurn]:
    """The strongest of all, unless that is itself, a friend or a realm that it is bound to."""
    play, rival = turn.play, turn.rival
    mighty = least((*play.realms(), *play.rivals()), lambda one: -armies.power_of(play, one))
    feared = (turn.toward(one.id) for one in mighty if rival.id not in turn.affairs.coalition_against(one.id))
    return [against for against in feared if against.lead < 0 and not against.bound and not against.friendly]


def join(_turn: RivalTurn, against: RivalTurn) -> None:
    """It writes to the other enemies of whom it fears, and they roll as they would against a climber."""
    play, feared = against.play, against.other
    joined = enlist(play, against.rival, feared, None)
    for rival in play.rivals():
        if rival.relations.get(feared.id, 0) <= play.rules.rival_picking.hostile:
            _roll_to_join(play, rival, feared, joined)


def _roll_to_join(play: Play, rival: Rival, against: Anyone, cause: str) -> None:
    if rival.scripted or rival.id in play.game.affairs.coalition_against(against.id):
        return
    roll = play.dice("coalition", rival.id, against.id).d(6)
    play.tell(Rolled(what=f"{rival.name} on a coalition against {against.name}", dice="d6", roll=roll), GM_ONLY)
    if roll >= play.rules.climbers.joins_from:
        enlist(play, rival, against, cause)


def enlist(play: Play, rival: Rival, against: Anyone, cause: str | None) -> str:
    members = [play.game.polity(key).name for key in play.game.affairs.coalition_against(against.id)]
    joined = CoalitionJoined(rival=rival.name, ruler=rival.ruler, realm=against.name, members=members)
    event = play.tell(joined, EVERYONE, [rival.id, against.id], cause)
    allies.join_coalition(play, rival, against, event)
    return event


def _climb(play: Play, realm: Realm, conquests: list[Date], watcher: Rival) -> str | None:
    rule, last = play.rules.climbers, watcher.alarmed.get(realm.id)

    def runs(dates: list[Date], count: int, seasons: int) -> bool:
        new = [date for date in dates if date >= watcher.founded and (last is None or date > last)]
        return any(end.seasons - start.seasons < seasons for start, end in zip(new, new[count - 1 :], strict=False))

    if runs(conquests, rule.provinces, rule.province_seasons):
        return "conquests"
    return "new titles" if runs(realm.rises, rule.ranks, rule.rank_seasons) else None
