"""What a House lends its realm in war. None of it counts while the module is off."""

from engine.core import effects, ledger
from engine.core.play import Play
from engine.house import books
from engine.house.action import season_end
from engine.rules import Rules
from engine.rules.effects import Effect, Figure
from engine.state.events import EVERYONE, Fact
from engine.state.forces import Unit
from engine.state.house import MODULE, Banner, House
from engine.state.realm import Realm
from engine.war import armies

IN_THE_FIELD = "in the field"  # the clock that leading the armies starts


class BannerLost(Fact, weight=4):
    realm: str
    house: str
    banner: str


def strength(rules: Rules, points: int) -> int:
    """Of troops or knights who tie up so much Power."""
    return points * rules.noble_house.strength_per_point


def loyal(rules: Rules, house: House) -> list[Banner]:
    return [banner for banner in house.banners if banner.loyalty >= rules.uplift_banner_house.marches_from]


def sway_banners(play: Play, realm: Realm, house: House, by: int, reason: str, cause: str) -> None:
    for banner in list(house.banners):
        ledger.change(play, banner, "loyalty", by, reason, cause=cause)
        if banner.loyalty <= play.rules.uplift_banner_house.leaves_at:
            lost = play.tell(BannerLost(realm=realm.name, house=house.name, banner=banner.name), EVERYONE, [realm.id])
            books.forfeit(play, house, banner, f"Loss of {banner.name}", lost)


def lead(play: Play, realm: Realm) -> None:
    """The bonus in battle holds if the lord has taken the field this season, and the module is still on."""
    rule = play.rules.wage_wars
    realm.modifiers = [modifier for modifier in realm.modifiers if modifier.source != IN_THE_FIELD]
    since = realm.house.last.get(IN_THE_FIELD) if realm.house and play.game.settings.houses else None
    if since and since.seasons == play.today.seasons:
        bonus = Effect(figure=Figure.TEST, amount=rule.battle_bonus, on=("battle",))
        effects.lay(realm, rule.name, [bonus], season_end(since), IN_THE_FIELD)


def muster(play: Play, realm: Realm, house: House) -> None:
    """Bring the realm's armies into step with the House's troops, who stand down while the module is off."""
    ready = (*(troop for troop in house.troops if troop.finished), *loyal(play.rules, house))
    called = ready if play.game.settings.houses else ()
    unplaced = [Unit(name=asset.name, strength=strength(play.rules, asset.points), module=MODULE) for asset in called]
    for army in list(realm.armies.values()):
        for unit in [unit for unit in army.units if unit.module == MODULE]:
            (unplaced if unit in unplaced else army.units).remove(unit)
            armies.strike_off_if_empty(realm, army)
    if unplaced:
        standing = [army for army in realm.armies.values() if not (army.hired or army.mustering)]
        host = min(standing, key=lambda army: army.fielded, default=None) or armies.form(play, realm, realm.capital)
        host.units += unplaced
