"""What `/gm add` and `/gm remove` reach of the estate module: an estate, its upgrades, and Infested squares."""

from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.estate import granting, grid, infestation
from engine.estate.building import UpgradeBlueprint
from engine.estate.manor import Manor
from engine.estate.people import fill_jobs
from engine.gm.additions.kind import Kind, realm_meant, tell_granted
from engine.rules.row import find


class Estates(Kind):
    """Named by its realm."""

    label = "estate"
    is_unique = True

    def addable(self, play: Play, target: str | None) -> list[str]:
        return [realm.name for realm in play.realms() if realm.estate is None]

    def removable(self, play: Play, target: str | None) -> list[str]:
        return [realm.name for realm in play.realms() if realm.estate]

    def add(self, play: Play, name: str, target: str | None) -> None:
        realm = realm_meant(play, target or name)
        if realm.estate:
            raise Refusal(f"{realm.name} already has an estate.")
        granting.grant(play, realm)
        tell_granted(play, realm, "an estate", added=True)

    def remove(self, play: Play, name: str, target: str | None) -> None:
        realm = _manor(play, target or name).realm
        granting.forfeit(play, realm)
        tell_granted(play, realm, "its estate", added=False)


class EstateUpgrades(Kind):
    """Free of charge, but only where a lord could have built one."""

    label = "estate upgrade"

    def addable(self, play: Play, target: str | None) -> list[str]:
        return [row.name for row in play.rules.estate_upgrades.values()]

    def removable(self, play: Play, target: str | None) -> list[str]:
        return list(dict.fromkeys(row.name for row in _manor(play, target).upgrades()))

    def add(self, play: Play, name: str, target: str | None) -> None:
        manor, key = _manor(play, target), find(name, play.rules.estate_upgrades, self.label)
        plan = UpgradeBlueprint(key, play.rules.estate_upgrades[key])
        plan.check_site(manor)
        tell_granted(play, manor.estate, plan.row.name, added=True)
        plan.erect(manor)
        fill_jobs(manor)

    def remove(self, play: Play, name: str, target: str | None) -> None:
        manor, key = _manor(play, target), find(name, play.rules.estate_upgrades, self.label)
        estate, row = manor.estate, play.rules.estate_upgrades[key]
        if key not in manor.upgrade_ids():
            raise Refusal(f"The estate of {manor.realm.name} has no {row.name}.")
        if key in estate.around:
            estate.around = tuple(other for other in estate.around if other != key)
        else:
            next(square for square in estate.squares.values() if key in square.upgrades).upgrades.remove(key)
        tell_granted(play, estate, row.name, added=False)
        fill_jobs(manor)


class InfestedSquares(Kind):
    label = "infested square"

    def addable(self, play: Play, target: str | None) -> list[str]:
        infested = _manor(play, target).estate.infested
        return sorted((place for place in grid.PLACES if place not in infested), key=grid.distance)

    def removable(self, play: Play, target: str | None) -> list[str]:
        return sorted(_manor(play, target).estate.infested)

    def add(self, play: Play, name: str, target: str | None) -> None:
        manor, place = _manor(play, target), grid.read(name)
        if place in manor.estate.infested:
            raise Refusal(f"{place} is already Infested.")
        tell_granted(play, manor.estate, f"an enemy camp on {place}", added=True)
        infestation.infest(manor, place)

    def remove(self, play: Play, name: str, target: str | None) -> None:
        manor, place = _manor(play, target), grid.read(name)
        if place not in manor.estate.infested:
            raise Refusal(f"{place} is not Infested.")
        tell_granted(play, manor.estate, f"the enemy camp on {place}", added=False)
        infestation.free(manor, place)


def _manor(play: Play, target: str | None) -> Manor:
    return Manor(play, realm_meant(play, target))


ESTATE_KINDS = (Estates(), EstateUpgrades(), InfestedSquares())
