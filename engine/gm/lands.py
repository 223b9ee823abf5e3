"""The GM's changes to the map. Unlike a conquest, they cost nobody anything."""

from engine.base import names
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.economy.provinces import transfer
from engine.economy.stability import resting_unrest
from engine.rulings import REASON
from engine.state.geography import apart
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.state.war import Hold
from engine.war import occupation, tidying
from engine.world import land, naming, overseas


def give(play: Play, province: Province, owner: str | None) -> None:
    if owner == province.owner:
        return
    if province.owner:
        former = play.game.polity(province.owner)
        kept = [key for key in former.provinces if key != province.id]
        if not kept and isinstance(former, Realm):
            raise Refusal(f"{province.name} is the last province of {former.name}. Give that realm another first.")
        if kept and former.capital == province.id:
            former.capital = kept[0]
        transfer(play, province, None, REASON)
    if owner:
        land.hand_over(play, province, play.game.polity(owner))
        land.chart_around(play, play.game.polity(owner))
    play.game.affairs.holds.pop(province.id, None)
    tidying.tidy(play)


def occupy(play: Play, province: Province, occupier: str | None) -> None:
    if occupier and not play.game.affairs.at_war(occupier, province.owner):
        raise Refusal(f"Only an enemy can occupy {province.name}. Start the war first, with /gm add.")
    occupation.lift(play, province)
    if occupier:
        province.occupier, play.game.affairs.holds[province.id] = occupier, Hold(since=play.date)
    tidying.tidy(play)


def new_province(play: Play, typed: str, beside: Realm | Rival | Province | None) -> Province:
    """On the nearest uncharted land, or else an islet. It goes to a realm or rival that it is put beside."""
    game = play.game
    name = names.new_name(typed, naming.names_in_use(play))
    near = [beside] if isinstance(beside, Province) else game.lands(beside) if beside else []
    wanted, kept = [province.position for province in near] or [(0, 0)], land.set_aside(game)
    sites = (site.position for site in game.uncharted if site.position not in kept)
    place = min(sites, key=lambda place: min(apart(place, at) for at in wanted), default=None)
    province = land.chart(play, place or overseas.raise_islet(play, wanted))
    province.name = name
    if near and not any(other.id in province.neighbours for other in near):
        land.join_nearest([province], near)
    if isinstance(beside, Realm | Rival):
        province.culture, province.religion = beside.culture, beside.religion
        land.hand_over(play, province, beside)
    if isinstance(beside, Realm):
        province.unrest = resting_unrest(play.view(beside), province).value
    return province


def cut(one: Province, other: Province) -> None:
    if other.id not in one.neighbours:
        raise Refusal(f"{one.name} and {other.name} have no border.")
    one.neighbours.remove(other.id)
    other.neighbours.remove(one.id)
    one.seas.pop(other.id, None)
    other.seas.pop(one.id, None)
