"""Tests made in the open for a scene. They change nothing: the table decides what they mean."""

from engine.base import names
from engine.base.refusal import Refusal
from engine.core import d100
from engine.core.characteristics import military, wealth
from engine.core.effects import Part, halves
from engine.core.gate import deed_while_locked
from engine.core.play import Play
from engine.core.view import View
from engine.state.events import EVERYONE
from engine.state.officer import Officer
from engine.state.realm import Realm


def realm_characteristics(view: View) -> dict[str, int]:
    return {
        "Size": halves(view) // 2,
        "Prosperity": view.realm.prosperity,
        "Enthusiasm": view.realm.enthusiasm,
        "Wealth": wealth(view).value,
        "Military": military(view).value,
    }


def find_test(view: View, typed: str) -> str:
    """The id of a skill or of an officer's characteristic, or the name of one of the realm's."""
    rows = {**view.rules.skills, **view.rules.characteristics}
    named = {key: (row.name, *row.aliases) for key, row in rows.items()}
    return names.match(typed, named | {name: (name,) for name in realm_characteristics(view)}, "skill")


def odds(view: View, test: str, officer: Officer | None, modifier: int = 0, *, same_faith: bool = False) -> d100.Odds:
    extra = Part("Modifier", modifier)
    if officer is None:
        base = (Part(test, realm_characteristics(view)[test]),)
        return d100.Odds(view.realm.name, test, base, cap=view.rules.tests.modifier_cap).plus(extra)
    if not officer.fit:
        raise Refusal(f"{officer.styled} is injured, and an injured Aide cannot be used.")
    return d100.odds(view, officer, [test], [d100.SCENE, *(["same-faith"] if same_faith else [])], extra=[extra])


@deed_while_locked
def roll(play: Play, realm: Realm, chances: d100.Odds) -> d100.Result:
    return d100.test(play, realm, chances, chances.skill, d100.SCENE, audience=EVERYONE)
