"""Dragons, which exist only where the GM has put one."""

from engine.base import names
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.d100 import Rolled
from engine.core.effects import Part
from engine.core.play import Play
from engine.core.view import View
from engine.state.domain import Dragon
from engine.state.events import EVERYONE, Fact, only
from engine.state.holder import figures_of
from engine.state.realm import Realm

MOST_DRAGONS = 25


class DragonCame(Fact, weight=6):
    realm: str
    dragon: str


class DragonLaid(Fact, weight=5):
    realm: str
    dragon: str
    eggs: int


def add_dragon(play: Play, realm: Realm, name: str, age: int | None = None) -> Dragon:
    """`name` is as typed. With no age, it is just full-grown."""
    if len(realm.dragons) >= MOST_DRAGONS:
        raise Refusal(f"A realm holds {MOST_DRAGONS} dragons, and {realm.name} is full.")
    dragon = Dragon(
        id=play.game.new_id(realm.id, "w"),
        name=names.new_name(name, (dragon.name for dragon in realm.dragons.values())),
        realm=realm.id,
        age=figures_of(Dragon)["age"].clamp(play.rules.dragons.grown_at if age is None else age),
    )
    realm.dragons[dragon.id] = dragon
    play.tell(DragonCame(realm=realm.name, dragon=dragon.name), EVERYONE, [realm.id])
    return dragon


def dragon_power(view: View) -> list[Part]:
    """What the realm's grown dragons add to its Field Power."""
    rule = view.rules.dragons
    return [Part(each.name, rule.field_power) for each in view.realm.dragons.values() if each.age >= rule.grown_at]


def age_dragons(play: Play) -> None:
    rule = play.rules.dragons
    for realm in play.realms():
        for dragon in realm.dragons.values():
            ledger.change(play, dragon, "age", 1, "A year has passed")
            if dragon.age < rule.grown_at or dragon.age % rule.clutch_every:
                continue
            dice = play.dice("clutch", realm.id, dragon.id)
            roll = dice.d(6)
            play.tell(Rolled(what=f"Whether {dragon.name} lays", dice="d6", roll=roll), only(realm.id))
            if roll >= rule.clutch_on:
                eggs = dice.d(rule.most_eggs)
                laid = play.tell(DragonLaid(realm=realm.name, dragon=dragon.name, eggs=eggs), EVERYONE, [realm.id])
                ledger.change(play, dragon, "eggs", eggs, "A clutch", cause=laid)
