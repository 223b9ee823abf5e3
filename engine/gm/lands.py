"""The GM's changes to who holds what. Unlike a conquest, they cost nobody anything."""

from engine.play import Play
from engine.refusal import Refusal
from engine.state.province import Province
from engine.world import land


def give(play: Play, province: Province, owner: str | None) -> None:
    former = play.game.realms.get(province.owner or "")
    if owner == province.owner:
        return
    if former and former.provinces == [province.id]:
        raise Refusal(f"{province.name} is the last province of {former.name}. Give that realm another first.")
    land.hand_over(play, province, play.game.polity(owner) if owner else None)
    if former:
        for army in former.armies.values():
            army.home = former.capital if army.home == province.id else army.home
            army.province = former.capital if army.province == province.id else army.province
