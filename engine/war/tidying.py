"""Clears the wars, pacts and treaties of whatever names a realm or a province that is gone."""

from engine.core import storylines
from engine.core.play import Play
from engine.state.decisions import CallToArmsTerms, OfferTerms
from engine.war import fronts, occupation


def tidy(play: Play) -> None:
    """Forget whoever has fallen or been removed from the world, and whatever was aimed at land that has gone."""
    game, affairs = play.game, play.game.affairs
    standing = {polity.id for polity in game.polities() if polity.standing}
    for war in list(affairs.wars.values()):
        for side in (war.attackers, war.defenders):
            side[:] = [party for party in side if party in standing]
        if not (war.attackers and war.defenders):
            del affairs.wars[war.id]
    affairs.pacts = [pact for pact in affairs.pacts if standing.issuperset(pact.parties)]
    _tidy_treaties(play, standing)
    affairs.truces = [truce for truce in affairs.truces if standing.issuperset(truce.parties)]
    affairs.claims = [claim for claim in affairs.claims if {claim.holder, claim.against} <= standing]
    for coalition in affairs.coalitions.values():
        coalition.members = [member for member in coalition.members if member in standing]
    affairs.coalitions = {key: one for key, one in affairs.coalitions.items() if key in standing and one.members}
    affairs.last_defeat = {key: date for key, date in affairs.last_defeat.items() if key in standing}
    affairs.last_victory = {key: date for key, date in affairs.last_victory.items() if key in standing}
    game.fealties = {key: fealty for key, fealty in game.fealties.items() if affairs.liege_of(key)}
    view = play.onlooker()
    affairs.ways = {key: arm for key, arm in affairs.ways.items() if key in standing}
    affairs.attacks = [
        attack
        for attack in affairs.attacks
        if attack.province in game.provinces and fronts.contested(view, attack.attacker, view.land(attack.province))
    ]
    for key in list(affairs.holds):
        if key not in game.provinces:
            del affairs.holds[key]
        elif not (holder := fronts.holder(view.land(key))) or not affairs.at_war(holder, game.provinces[key].owner):
            occupation.lift(play, game.provinces[key])
    for decision in list(game.decisions.values()):
        about = decision.terms.war if isinstance(decision.terms, OfferTerms | CallToArmsTerms) else None
        if about and not _still_open(play, about, decision.scene.other):
            del game.decisions[decision.id]


def _tidy_treaties(play: Play, standing: set[str]) -> None:
    game = play.game
    game.covert.pacts = [pact for pact in game.covert.pacts if standing.issuperset(pact.parties)]
    for treaty in [one for one in game.treaties.values() if not standing.issuperset(one.parties)]:
        storylines.close(play, game.treaties.pop(treaty.id).story, "It outlived one of those who had signed it.")
    for treaty in game.treaties.values():
        treaty.spies = [spy for spy in treaty.spies if spy in standing]
    game.drafts = {
        own: kept
        for own, drafts in game.drafts.items()
        if (kept := {other: draft for other, draft in drafts.items() if standing.issuperset(draft.parties)})
    }


def _still_open(play: Play, war_id: str, party: str | None) -> bool:
    war = play.game.affairs.wars.get(war_id)
    return war is not None and party in war.parties
