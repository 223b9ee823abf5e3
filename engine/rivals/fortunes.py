"""A rival's Stability and Legitimacy follow what happens to it. Battles and conquests move them in `engine.war`."""

from engine.core import ledger
from engine.core.play import Play
from engine.court import secrets
from engine.economy import means
from engine.rivals import arming
from engine.state.covert import Secret
from engine.state.rival import POOR, Rival


def close_year(play: Play, rival: Rival) -> None:
    rule = play.rules.rival_fortunes
    ledger.put(play, rival, "outlay", 0, "A new year")
    if rival.scripted:
        return
    _grow(play, rival)
    _let_feelings_fade(play, rival)
    arming.resent(play, rival)
    if play.game.affairs.wars_of(rival.id):
        means.befall(play, rival, rule.war_year, "A winter at war")
    elif rival.treasury == POOR:
        means.befall(play, rival, rule.poor_year, "An empty treasury")
    else:
        step = (rival.stability < rule.settled_stability) - (rival.stability > rule.settled_stability)
        means.befall(play, rival, {"stability": step, **rule.quiet_year}, "A year of peace")
        spare = max(0, rival.field_power - arming.aim(play, rival))
        ledger.change(
            play, rival, "field_power", -min(spare, rival.field_power * rule.wastage // 100), "A year of peace"
        )


def hold_inquest(play: Play, rival: Rival) -> None:
    """A rival orders no Espionage, but may still stumble on who last plotted against it."""
    if play.dice("inquest", rival.id).chance(play.rules.neighbourhood.plots_found):
        secrets.uncover(play, rival)


def answer_for(play: Play, uncovered: list[Secret]) -> None:
    """A rival that is found out loses face, once however much has come to light."""
    rivals = play.game.rivals
    for author in sorted({secret.author for secret in uncovered} & rivals.keys()):
        means.befall(play, rivals[author], play.rules.rival_fortunes.exposed, "A plot uncovered")


def _grow(play: Play, rival: Rival) -> None:
    rule = play.rules.poorer_realms
    left = max(0, rule.most_growth - rival.growth)
    ledger.change(play, rival, "growth", min(left, rule.yearly_growth), "Time passes", routine=True)


def _let_feelings_fade(play: Play, rival: Rival) -> None:
    """Never so far that it would stop acting on them. Between two rivals, the first of them does it for both."""
    picks, fading = play.rules.rival_picking, play.rules.rival_fortunes.fading
    for other in (*play.realms(), *(one for one in play.rivals() if one.id > rival.id and not one.scripted)):
        feeling = rival.relations.get(other.id, 0)
        excess = feeling - max(picks.hostile, min(picks.friendly, feeling))
        if not play.game.affairs.at_war(rival.id, other.id):
            ledger.relate(play, rival, other, -max(-fading, min(fading, excess)), "Time passes", routine=True)
