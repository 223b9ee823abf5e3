"""The drift of unrest, and the revolts that it opens."""

from engine.core import ledger, outcomes
from engine.core.play import Play
from engine.core.view import View
from engine.economy.stability import resting_unrest
from engine.state.decisions import Scene
from engine.state.province import Province
from engine.state.realm import Realm

REVOLT = "revolt"


def drift(play: Play) -> None:
    for realm in play.realms():
        view = play.view(realm).still()  # No province's unrest or revolt bears on where another's comes to rest.
        for province in view.provinces:
            level = resting_unrest(view, province).value
            ledger.put(play, province, "unrest", _toward(view, province, level), f"Drifts toward {level}", routine=True)
            _stir(play, realm, province)


def drifted(view: View, province: Province) -> int:
    """Its unrest after one more season."""
    return _toward(view, province, resting_unrest(view, province).value)


def _toward(view: View, province: Province, level: int) -> int:
    rule, excess = view.rules.unrest, province.unrest - level
    return province.unrest - max(-rule.drift, min(excess, max(rule.drift, excess * rule.cooling // 100)))


def _stir(play: Play, realm: Realm, province: Province) -> None:
    """Cooling ends only a revolt that unrest has fed: one that a rival stirred up in a calm province must be worked."""
    rule = play.rules.revolt
    revolts = [thread for thread in outcomes.threads_of(play, realm, REVOLT) if thread.scene.province == province.id]
    if province.unrest >= rule.opens_at:
        province.in_revolt = True
        if all(thread.hidden for thread in revolts):
            outcomes.open_thread(play, realm, REVOLT, Scene(province=province.id))
    elif province.in_revolt and province.unrest < rule.closes_under:
        province.in_revolt = False
        for thread in revolts:
            outcomes.close_thread(play, thread)
