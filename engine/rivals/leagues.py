"""The league against a realm that has outgrown all others, and the war that it makes."""

from statistics import median_low

from engine.core.play import Play
from engine.core.view import View
from engine.rivals import coalitions
from engine.rivals.move import RivalTurn
from engine.rivals.moves import warpath
from engine.rules.rivals import Does
from engine.state.events import EVERYONE
from engine.state.realm import Realm
from engine.state.war import Coalition
from engine.war import armies, claims, pacts


def sway(view: View, realm: str) -> int:
    """Its Size with that of its vassals, in halves."""
    return sum(view.halves_of(key) for key in (realm, *view.affairs.vassals_of(realm)))


def too_great(view: View, realm: str) -> int:
    """The sway at which it is overmighty."""
    rule = view.rules.leagues
    others = [key for key in view.standing if key != realm]
    usual = median_low([view.halves_of(key) for key in others] or [0])
    next_largest = max((sway(view, key) for key in others if not view.is_rival(key)), default=0)
    return max(2 * rule.least_size, usual * rule.size_percent // 100, next_largest + 1)


def seasons_to_march(view: View, league: Coalition) -> int:
    return league.until.seasons - view.date.seasons - view.rules.leagues.marches_with


def form(play: Play) -> None:
    """At the year-tick."""
    view = play.onlooker()
    for realm in (one for one in play.realms() if sway(view, one.id) >= too_great(view, one.id)):
        picks, near = play.rules.rival_picking, play.game.neighbours(realm)
        willing = [
            rival
            for rival in play.rivals()
            if rival.relations.get(realm.id, 0) <= (picks.friendly - 1 if rival.id in near else picks.hostile)
            if not (rival.scripted or rival.id in view.affairs.coalition_against(realm.id))
            if not pacts.binding(pacts.with_secrets(play), rival.id, realm.id)
        ]
        if willing:
            alarm = play.tell(coalitions.PowersAlarmed(realm=realm.name, climb="broad lands"), EVERYONE, [realm.id])
            for rival in willing:
                coalitions.enlist(play, rival, realm, alarm)


def march(play: Play) -> None:
    """Once it has had time to arm, and thinks itself the stronger, its strongest member gives a season's warning."""
    view, affairs = play.onlooker(), play.game.affairs
    move = next((key for key, row in play.rules.moves.items() if row.does is Does.JUST_WAR), None)
    for realm in play.realms():
        league = affairs.coalitions.get(realm.id)
        if not (move and league) or seasons_to_march(view, league):
            continue
        members = [play.game.rivals[key] for key in league.members if key in play.game.rivals]
        engaged = any(one.ultimatum or affairs.at_war(one.id, realm.id) for one in members)
        if not engaged and sway(view, realm.id) >= too_great(view, realm.id):
            _warn(realm, [RivalTurn(play, one, realm, move) for one in members])


def _warn(realm: Realm, members: list[RivalTurn]) -> None:
    ready = (one for one in members if warpath.free_to_attack(one) and not (one.friendly or one.rival.scripted))
    if not (captain := max(ready, key=lambda one: one.rival.field_power, default=None)):
        return
    play, rival = captain.play, captain.rival
    lent = sum(one.rival.field_power for one in members if one is not captain) * play.rules.deployment.help_percent
    if rival.field_power + lent // 100 >= armies.power_of(play, realm):
        claims.grant(play, rival, realm, "the safety of its league", None, just=True)
        warpath.give_warning(captain, captain)
