"""Aides who secretly serve another realm. `world.people` plants them as they are hired."""

from engine.core import ledger
from engine.core.play import Play
from engine.state.events import Fact, only


class CultistReported(Fact):
    officer: str
    realm: str


def hear_from_cultists(play: Play) -> None:
    """Once a year, each cultist in another realm's service sends their master what they have learnt."""
    hosts = {officer: realm for realm in play.realms() for officer in realm.officers}
    masters = {realm.id: realm for realm in play.realms()}
    covert = play.game.covert
    covert.cultists = {aide: master for aide, master in covert.cultists.items() if aide in hosts and master in masters}
    for aide, master in sorted(covert.cultists.items()):
        host = hosts[aide]
        event = play.tell(CultistReported(officer=host.officers[aide].styled, realm=host.name), only(master))
        for key in (key for key, row in play.rules.advantages.items() if row.does == "reveal"):
            ledger.change(play, masters[master], "advantages", 1, "A cultist's letter", key=key, cause=event)
