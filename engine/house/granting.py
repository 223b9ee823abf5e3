"""How a realm comes by a House."""

from engine.base import names
from engine.core.play import Play
from engine.house import ties
from engine.state.game import GameSettings
from engine.state.house import House
from engine.state.realm import Realm


def endow(play: Play, realm: Realm) -> None:
    """Give a realm its House, if the game has them."""
    if play.game.settings.houses and realm.house is None:
        rule, key = play.rules.noble_house, f"{realm.id}.house"
        dice = play.dice("house resources", key)
        realm.house = House(
            id=key,
            name=f"House {realm.name}"[: names.NAME_LIMIT].strip(),
            realm=realm.id,
            resources={resource: dice.roll(rule.resource_dice, 6) for resource in play.rules.house_resources},
            status=rule.status,
            steward=rule.steward_dice,
            persuasion=rule.persuasion,
            cunning=rule.cunning,
        )


def follow_setting(play: Play, before: GameSettings) -> None:
    """Freeze or thaw every House, after the GM has changed the settings."""
    if play.game.settings.houses == before.houses:
        return
    for realm in play.game.realms.values():
        endow(play, realm)
        if realm.standing and realm.house:
            ties.lead(play, realm)
            ties.muster(play, realm, realm.house)
