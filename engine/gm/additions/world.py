"""Provinces, borders, realms and rivals, for `/gm add` and `/gm remove`."""

from engine.base import names
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.gm import lands, retirement, rivals, targets
from engine.gm.additions.kind import Kind, tell_granted
from engine.realms import founding
from engine.state.polity import Polity
from engine.state.province import Province
from engine.world import land


class Provinces(Kind):
    """Adding an existing province gives it to the target; removing one leaves it unclaimed."""

    label = "province"
    targets = (Polity, Province)

    def addable(self, play: Play, target: str | None) -> list[str]:
        return sorted(province.name for province in play.game.provinces.values() if not province.owner)

    def removable(self, play: Play, target: str | None) -> list[str]:
        owner = targets.find_polity(play.game, target).id if target else None
        return [p.name for p in play.game.provinces.values() if p.owner and owner in (None, p.owner)]

    def known(self, play: Play) -> list[str]:
        return [province.name for province in play.game.provinces.values()]

    def add(self, play: Play, name: str, target: str | None) -> None:
        game = play.game
        province = next((p for p in game.provinces.values() if names.fold(p.name) == names.fold(name)), None)
        if province is None:
            province = lands.new_province(play, name, targets.find_place(game, target) if target else None)
        elif not target or province.owner == targets.find_polity(game, target).id:
            raise Refusal(f"{province.name} is already on the map. To hand it over, name its new owner in target.")
        else:
            lands.give(play, province, targets.find_polity(game, target).id)
        tell_granted(play, game.polity(province.owner) if province.owner else province, province.name, added=True)

    def remove(self, play: Play, name: str, target: str | None) -> None:
        province = targets.find(play.game, name, Province, "province")
        if province.owner is None:
            raise Refusal(f"{province.name} is already unclaimed. To cut it off, remove its borders.")
        if target and (named := targets.find_polity(play.game, target)).id != province.owner:
            raise Refusal(f"{province.name} does not belong to {named.name}.")
        tell_granted(play, play.game.polity(province.owner), province.name, added=False)
        lands.give(play, province, None)


class Borders(Kind):
    label = "border"
    targets = (Province,)

    def addable(self, play: Play, target: str | None) -> list[str]:
        return sorted(province.name for province in play.game.provinces.values())

    def removable(self, play: Play, target: str | None) -> list[str]:
        if not target:
            return self.addable(play, None)
        return [
            play.game.provinces[key].name for key in targets.find(play.game, target, Province, "province").neighbours
        ]

    def add(self, play: Play, name: str, target: str | None) -> None:
        one, other = self._sides(play, name, target)
        if other.id in one.neighbours:
            raise Refusal(f"{one.name} already borders {other.name}.")
        self._join(play, one, other)
        self._tell(play, one, other, added=True)

    def remove(self, play: Play, name: str, target: str | None) -> None:
        one, other = self._sides(play, name, target)
        lands.cut(one, other)
        self._tell(play, one, other, added=False)

    def _join(self, play: Play, one: Province, other: Province) -> None:
        land.join(one, other)

    def _sides(self, play: Play, name: str, target: str | None) -> tuple[Province, Province]:
        one, other = (targets.find(play.game, typed, Province, "province") for typed in (name, target or name))
        if one is other:
            raise Refusal("A border lies between two provinces. Name one in name and the other in target.")
        return one, other

    def _tell(self, play: Play, one: Province, other: Province, *, added: bool) -> None:
        for here, there in ((one, other), (other, one)):
            tell_granted(play, here, f"a border with {there.name}", added=added)


class Realms(Kind):
    """A realm with no player yet, for `/gm seat`."""

    label = "realm"
    is_unique = True
    targets = ()

    def removable(self, play: Play, target: str | None) -> list[str]:
        return [realm.name for realm in play.game.realms.values()]

    def add(self, play: Play, name: str, target: str | None) -> None:
        founding.found(play, name, make_room=False)

    def remove(self, play: Play, name: str, target: str | None) -> None:
        retirement.strike_out(play, targets.find_realm(play.game, name))


class Rivals(Kind):
    label = "rival"
    is_unique = True
    targets = ()

    def removable(self, play: Play, target: str | None) -> list[str]:
        return [rival.name for rival in play.rivals()]

    def add(self, play: Play, name: str, target: str | None) -> None:
        if rival := rivals.existing(play, name):
            raise Refusal(f"{rival.name} is already on the map. Edit it with /gm rival.")
        rivals.shape_rival(play, name, near=target)

    def remove(self, play: Play, name: str, target: str | None) -> None:
        rival = play.game.rivals[names.match(name, {each.id: each.name for each in play.rivals()}, "rival")]
        for province in play.game.lands(rival):
            lands.give(play, province, None)


WORLD = (Provinces(), Borders(), Realms(), Rivals())
