"""A rival's Stability and Legitimacy follow what happens to it. Battles and conquests move them in `engine.war`."""

from engine import ledger
from engine.court import secrets
from engine.play import Play
from engine.rivals import means
from engine.state.covert import Secret
from engine.state.rival import POOR, Rival


def close_year(play: Play, rival: Rival) -> None:
    rule = play.rules.rival_fortunes
    ledger.put(play, rival, "outlay", 0, "A new year")
    if play.game.affairs.wars_of(rival.id):
        means.befall(play, rival, rule.war_year, "A winter at war")
    elif rival.treasury == POOR:
        means.befall(play, rival, rule.poor_year, "An empty treasury")
    else:
        step = (rival.stability < rule.settled_stability) - (rival.stability > rule.settled_stability)
        means.befall(play, rival, {"stability": step, **rule.quiet_year}, "A year of peace")
    if play.dice("inquest", rival.id).chance(play.rules.neighbourhood.plots_found):
        answer_for(play, secrets.uncover(play, rival))


def answer_for(play: Play, uncovered: list[Secret]) -> None:
    """A rival that is found out loses face, once however much has come to light. A rival that finds out is insulted."""
    rivals = play.game.rivals
    for author in sorted({secret.author for secret in uncovered} & rivals.keys()):
        means.befall(play, rivals[author], play.rules.rival_fortunes.exposed, "A plot uncovered")
    for secret in uncovered:
        if victim := rivals.get(secret.victim):
            victim.slight(secret.author, secret.deed, play.date)
