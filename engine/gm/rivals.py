"""Rivals of the GM's own making."""

from engine.base import names
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.play import Play
from engine.gm import targets
from engine.rules import row
from engine.rulings import REASON
from engine.state.events import EVERYONE, Fact
from engine.state.province import Province
from engine.state.rival import Rival
from engine.world import land, naming, neighbours

MOST_RIVALS = 200


class RivalArose(Fact, weight=5):
    rival: str
    ruler: str
    capital: str


def existing(play: Play, name: str) -> Rival | None:
    return next((rival for rival in play.rivals() if names.fold(rival.name) == names.fold(name)), None)


def shape_rival(
    play: Play,
    name: str,
    temperament: str | None = None,
    rank: str | None = None,
    near: str | None = None,
    scripted: bool | None = None,
) -> Rival:
    """Edit the rival of this name or, if there is none, make it. What is not given is left, or rolled."""
    rules = play.rules
    temperament = temperament and row.find(temperament, rules.temperaments, "temperament")
    rank = rank and row.find(rank, rules.ranks, "rank")
    beside = _provinces_of(play, near) if near else []
    rival = existing(play, name) or _raise(play, name, temperament, rank, beside)
    rival.temperament, rival.rank = temperament or rival.temperament, rank or rival.rank
    rival.scripted = rival.scripted if scripted is None else scripted
    if beside and not any(place.owner == rival.id or set(place.neighbours) & set(rival.provinces) for place in beside):
        land.join_nearest(play.game.lands(rival), beside)
    return rival


def _provinces_of(play: Play, typed: str) -> list[Province]:
    place = targets.find_place(play.game, typed)
    return [place] if isinstance(place, Province) else play.game.lands(place)


def _raise(play: Play, name: str, temperament: str | None, rank: str | None, beside: list[Province]) -> Rival:
    if len(play.rivals()) >= MOST_RIVALS:
        raise Refusal(f"A game holds {MOST_RIVALS} rivals. Remove one with /gm remove first.")
    name = names.new_name(name, naming.names_in_use(play))
    near = [province.position for province in beside or (p for realm in play.realms() for p in play.game.lands(realm))]
    temperament = temperament or play.dice("temperament", "world").pick(list(play.rules.temperaments))
    rival = neighbours.raise_rival(play, neighbours.plot_near(play, near or [(0, 0)]), temperament)
    rival.name = name
    if rank:
        row = play.rules.ranks[rank]
        ledger.put(play, rival, "field_power", play.rules.world.rival_power * row.income, REASON)
        ledger.change(play, rival, "legitimacy", row.legitimacy - play.rules.ranks[rival.rank].legitimacy, REASON)
    arose = RivalArose(rival=rival.name, ruler=rival.ruler, capital=play.game.provinces[rival.capital].name)
    play.tell(arose, EVERYONE, [rival.id])
    return rival
