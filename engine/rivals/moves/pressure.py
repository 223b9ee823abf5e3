"""Open unfriendliness that stops short of war."""

from engine.base.names import fold
from engine.rivals.move import Anyone, OpenMove, RivalTurn, least
from engine.rules.effects import Figure
from engine.state.decisions import Scene
from engine.state.memory import Did
from engine.state.province import Province
from engine.state.rival import Rival
from engine.war import claims


class PricesUndercut(OpenMove, weight=3):
    capital: str


class FaithDenounced(OpenMove, weight=4):
    province: str
    faith: str


class RaidersCrossed(OpenMove, weight=6):
    province: str


def competitors(turn: RivalTurn) -> list[Anyone]:
    """Only a realm that trades can be undercut."""
    rules = turn.play.rules
    rows = (
        row
        for province in turn.play.game.lands(turn.other)
        for row in (rules.province_types[province.type], *(rules.holdings[key] for key in province.holdings))
    )
    return [turn.other] if any(Figure.TRADE in row.by_figure for row in rows) else []


def undercut(turn: RivalTurn, other: Anyone) -> None:
    event = turn.tell(PricesUndercut(**turn.cast, capital=turn.capital_of(other)))
    turn.remember(Did.UNDERCUTTING, f"the price war in {turn.capital_of(other)}", event)
    turn.inflict(f"Undercut by {turn.rival.name}", event, Scene(other=turn.rival.id))


def unbelieving_provinces(turn: RivalTurn) -> list[Province]:
    lands = turn.play.game.lands(turn.other)
    unbelieving = (province for province in lands if fold(province.religion) != fold(turn.rival.religion))
    return least(least(unbelieving, lambda at: not turn.has_in_mind(at)), lambda at: -at.pops)


def preach(turn: RivalTurn, province: Province) -> None:
    event = turn.tell(FaithDenounced(**turn.cast, province=province.name, faith=province.religion))
    turn.remember(Did.DENUNCIATION, f"the preaching at {province.name}", event, province)
    turn.inflict(f"Preachers from {turn.rival.name}", event, Scene(province=province.id, other=turn.rival.id))


def soft_borders(turn: RivalTurn) -> list[Province]:
    """The weakest has the least fortress, then no Walls, then the fewest companies."""
    play, other = turn.play, turn.other
    raiding = (thread for thread in play.game.threads.values() if thread.kind == turn.row.outcome.thread)
    war = turn.affairs.war_between(turn.rival.id, other.id)
    if turn.bound or (war and turn.rival.id in war.sued):
        return []
    if any((thread.realm, thread.scene.other) == (other.id, turn.rival.id) for thread in raiding):
        return []
    armies = [] if isinstance(other, Rival) else other.armies.values()
    weakest = [province for province in turn.frontier if not province.occupier and turn.rival.field_power]
    weakest = least(weakest, lambda province: play.rules.province_types[province.type].fortress)
    weakest = least(
        weakest, lambda at: any(Figure.FREE_MILITARY in play.rules.holdings[h].by_figure for h in at.holdings)
    )
    return least(weakest, lambda at: sum(army.companies for army in armies if army.province == at.id))


def raid(turn: RivalTurn, province: Province) -> None:
    event = turn.tell(RaidersCrossed(**turn.cast, province=province.name))
    turn.inflict(f"The raid on {province.name}", event, Scene(province=province.id, other=turn.rival.id))
    if turn.at_peace:
        claims.grant(turn.play, turn.other, turn.rival, f"the raid on {province.name}", event, just=True)
    turn.remember(Did.RAID, f"the raid on {province.name}", event, province)
