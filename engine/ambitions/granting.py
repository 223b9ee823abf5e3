"""An ambition that the GM or a scenario gives a realm."""

from engine.ambitions import oaths, offers, written
from engine.base import names
from engine.base.dice import Dice
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.state.ambitions import Aim, Ambition
from engine.state.decisions import Scene
from engine.state.realm import Realm


def give(play: Play, realm: Realm, typed: str) -> Ambition:
    """`typed` is a row's name, perhaps with a colon and whom or where it is to name, or else words of the GM's own.

    It starts as a secret.
    """
    oaths.check_room(play.view(realm))
    kind, _, named = typed.partition(":")
    rows = play.rules.ambitions.items()
    key = next((key for key, row in rows if names.fold(kind) in map(names.fold, (row.name, *row.aliases))), None)
    if key:
        aim = _cast(play, realm, key, named.strip())
    else:
        values = list(play.rules.valuations.values())
        aim = written.worded(typed, next(iter(play.rules.spheres)), values[len(values) // 2])
    return oaths.take(play, realm, aim, sworn=False)


def _cast(play: Play, realm: Realm, key: str, named: str) -> Aim:
    dice, row = Dice(play.game.seed, "ambition given", realm.id, play.date), play.rules.ambitions[key]
    aims = list(offers.shapes(play, realm, key, dice))
    if not aims:
        raise Refusal(
            f"{realm.name} does not meet the conditions of “{row.name}”. See /rules, or write one of your own."
        )
    if not named:
        return aims[0]
    cast = {name: aim for aim in reversed(aims) for name in _names(play, realm, aim.scene)}
    return cast[names.match(named, {name: name for name in cast}, f"choice for “{row.name}”")]


def _names(play: Play, realm: Realm, scene: Scene) -> list[str]:
    tables = (
        (play.game.provinces, scene.province),
        (play.game.realms | play.game.rivals, scene.other),
        (play.rules.constructions, scene.work),
        (realm.officers, scene.officer),
    )
    return [table[key].name for table, key in tables if key]
