"""Moves that a rival makes in its own lands."""

from typing import Annotated

from engine.core import ledger
from engine.economy import holdings, means
from engine.rivals import arming
from engine.rivals.move import OpenMove, RivalTurn
from engine.rules.row import Of
from engine.state.events import EVERYONE
from engine.state.holder import figures_of
from engine.state.province import Province
from engine.state.rival import POOR, RICH, Rival

Site = tuple[Province, str]


class RivalBuilt(OpenMove, weight=2):
    holding: str
    province: str
    row: Annotated[str | None, Of("holdings")] = None


class RivalRaisedWork(OpenMove, weight=5):
    province: str


class RivalBeganBuilding(OpenMove, weight=1):
    holding: str
    province: str


class RivalFortified(OpenMove, weight=3):
    province: str


class RivalRecruited(OpenMove, weight=3):
    """How many is the rival's secret."""

    capital: str


class RivalMustered(OpenMove, weight=3):
    """It has recruited against the realm that it fears."""

    capital: str


class RivalDrilled(OpenMove, weight=2):
    capital: str


class RivalHoarded(OpenMove, weight=1):
    capital: str


_Building = RivalBuilt | RivalRaisedWork | RivalBeganBuilding | RivalFortified


def sites(turn: RivalTurn) -> list[Site]:
    """Where one of the row's holdings could stand. What it has half built comes first, and its design's is left be."""
    scheme = turn.scheme
    designed = scheme and (scheme.design.province, scheme.row.deed.holding)
    rules, kinds = turn.play.rules, turn.row.holdings
    free = [
        (province, holding)
        for province in turn.play.game.lands(turn.rival)
        if not province.occupier and holdings.room(rules, turn.rival, province)
        for holding in kinds
        if holding not in province.holdings and (province.coastal or not rules.holdings[holding].coastal)
        if (province.id, holding) != designed
    ]
    return _begun(turn, free) or free


def build(turn: RivalTurn, site: Site) -> None:
    province, holding = site
    name = turn.play.rules.holdings[holding].name
    _raise(turn, site, RivalBuilt(**turn.cast, holding=name, province=province.name, row=holding))


def found_work(turn: RivalTurn, site: Site) -> None:
    _raise(turn, site, RivalRaisedWork(**turn.cast, province=site[0].name))


def border_sites(turn: RivalTurn) -> list[Site]:
    """Those that face the other come first."""
    game, free = turn.play.game, sites(turn)
    facing = {site[0].id: {game.provinces[near].owner for near in site[0].neighbours} for site in free}
    border = [site for site in free if facing[site[0].id] - {None, turn.rival.id}]
    return [site for site in border if turn.other.id in facing[site[0].id]] or border


def fortify(turn: RivalTurn, site: Site) -> None:
    _raise(turn, site, RivalFortified(**turn.cast, province=site[0].name))


def room_to_recruit(turn: RivalTurn) -> list[int]:
    """How many more companies it could keep."""
    view, rival = turn.play.onlooker(), turn.rival
    most = arming.utmost(view, rival.id, turn.other.id) if turn.fearful else means.full_muster(view, rival.id)
    room = (most - rival.field_power) // turn.play.rules.rival_means.company_power
    return [room] if room > 0 else []


def recruit(turn: RivalTurn, room: int) -> None:
    play, rival, rule = turn.play, turn.rival, turn.play.rules.rival_means
    companies = min(room, play.dice("recruits", rival.id).roll(*turn.row.dice))
    share = rule.poor_divisor if rival.treasury == POOR else 1
    if turn.fearful:
        event = turn.tell(RivalMustered(**turn.cast, capital=turn.capital_of(rival)))
    else:
        event = _tell(turn, RivalRecruited(**turn.cast, capital=turn.capital_of(rival)))
    ledger.change(play, rival, "field_power", companies * rule.company_power // share, "Recruited", cause=event)
    means.spend(play, rival, companies * rule.company_coin // share, "Recruited", event)


def room_to_train(turn: RivalTurn) -> list[Rival]:
    rival = turn.rival
    return [rival] if rival.field_power and rival.veterancy < figures_of(Rival)["veterancy"].high else []


def train(turn: RivalTurn, rival: Rival) -> None:
    event = _tell(turn, RivalDrilled(**turn.cast, capital=turn.capital_of(rival)))
    ledger.change(turn.play, rival, "veterancy", turn.row.amount, "Drilled", cause=event)
    means.spend(turn.play, rival, turn.row.coin, "Drilled", event)


def room_to_hoard(turn: RivalTurn) -> list[Rival]:
    return [turn.rival] if turn.rival.treasury < RICH else []


def hoard(turn: RivalTurn, rival: Rival) -> None:
    event = _tell(turn, RivalHoarded(**turn.cast, capital=turn.capital_of(rival)))
    ledger.change(turn.play, rival, "treasury", turn.row.amount, "Saved", cause=event)


def _begun(turn: RivalTurn, among: list[Site]) -> list[Site]:
    return [(province, holding) for province, holding in among if turn.rival.half_built.get(holding) == province.id]


def _raise(turn: RivalTurn, site: Site, finished: OpenMove) -> None:
    """A Poor rival builds at half effect, so a holding takes it two moves."""
    (province, holding), rival = site, turn.rival
    row = turn.play.rules.holdings[holding]
    if rival.treasury == POOR and not _begun(turn, [site]):
        rival.half_built[holding] = province.id
        _tell(turn, RivalBeganBuilding(**turn.cast, holding=row.name, province=province.name))
        return
    rival.half_built.pop(holding, None)
    province.holdings.append(holding)
    means.befall(turn.play, rival, {"legitimacy": row.legitimacy, "outlay": row.coin}, row.name, _tell(turn, finished))


def _tell(turn: RivalTurn, deed: OpenMove) -> str:
    """Arming is part of a design that leads to war, and building of one that has its eye on that place."""
    scheme = turn.scheme
    if not (scheme and scheme.open):
        return turn.play.tell(deed, EVERYONE, [turn.rival.id])
    for_war = isinstance(deed, RivalRecruited | RivalDrilled) and scheme.warlike
    there = isinstance(deed, _Building) and scheme.province is not None and deed.province == scheme.province.name
    return turn.play.tell(deed, EVERYONE, [turn.rival.id], story=scheme.design.story if for_war or there else None)
