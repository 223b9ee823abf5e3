"""How a war ends, for everyone or for one party."""

from itertools import product

from engine.base.calendar import Date
from engine.core import ledger, storylines
from engine.core.play import Play
from engine.state.decisions import CallToArmsTerms, OfferTerms
from engine.state.events import EVERYONE, Fact
from engine.state.polity import Polity
from engine.state.war import Truce, War
from engine.war import fronts, occupation


class PeaceMade(Fact, weight=8):
    realm: str
    other: str
    war: str
    began: Date


class LeftTheWar(Fact, weight=5):
    realm: str
    other: str
    war: str


class WarFaded(Fact, weight=6):
    realm: str
    other: str
    war: str
    began: Date


def end_war(play: Play, war: War, cause: str | None = None, *, faded: bool = False) -> str:
    """A peace in which nothing changes hands. Returns the id of its news."""
    one, other = map(play.game.polity, war.leaders)
    news = (WarFaded if faded else PeaceMade)(realm=one.name, other=other.name, war=war.name, began=war.began)
    event = play.tell(news, EVERYONE, [one.id, other.id], cause or war.cause)
    del play.game.affairs.wars[war.id]
    _lay_down_arms(play, war.attackers, war.defenders, event)
    return event


def make_peace(play: Play, war: War, one: Polity, other: Polity, cause: str | None = None) -> str:
    """The two leaders end the war. Anyone else leaves it, and it goes on without them."""
    if one.id in war.leaders and other.id in war.leaders:
        return end_war(play, war, cause)
    leaver, foe = (other, one) if one.id in war.leaders else (one, other)
    event = play.tell(LeftTheWar(realm=leaver.name, other=foe.name, war=war.name), EVERYONE, [one.id, other.id], cause)
    foes = war.foes_of(leaver.id)
    war.side_of(leaver.id).remove(leaver.id)
    war.left.append(leaver.id)
    _lay_down_arms(play, [leaver.id], foes, event)
    return event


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


def _lay_down_arms(play: Play, side: list[str], foes: list[str], cause: str) -> None:
    rule = play.rules.peace
    for pair in product(side, foes):
        play.game.affairs.truces.append(Truce(parties=pair, until=play.date.next_turn(rule.truce_seasons)))
        one, other = map(play.game.polity, pair)
        ledger.relate(play, one, other, rule.relationship, "Peace", cause)
        for province in (*play.game.lands(one), *play.game.lands(other)):
            if (province.occupier or province.besieger) in pair:
                occupation.lift(play, province)
    tidy(play)
