"""Provinces of another culture or religion, in a realm that has lost heart."""

from engine.core import outcomes
from engine.core.d100 import Rolled
from engine.core.play import Play
from engine.state.decisions import Scene
from engine.state.events import only


def stir(play: Play) -> None:
    rule = play.rules.agitation
    for realm in (realm for realm in play.realms() if realm.enthusiasm < rule.below):
        agitating = {thread.scene.province for thread in outcomes.threads_of(play, realm, rule.thread)}
        for province in (province for province in play.game.lands(realm) if province.id not in agitating):
            for trait in ("culture", "religion"):
                if getattr(province, trait) == getattr(realm, trait):
                    continue
                roll = play.dice("agitation", realm.id, province.id, trait).d(100)
                result = "it agitates" if roll <= rule.chance else "quiet"
                rolled = Rolled(
                    what=f"Agitation in {province.name}, for its {trait}", dice="d100", roll=roll, result=result
                )
                event = play.tell(rolled, only(realm.id))
                if roll <= rule.chance:
                    outcomes.open_thread(play, realm, rule.thread, Scene(province=province.id), event)
                    break
