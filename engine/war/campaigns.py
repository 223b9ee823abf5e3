"""A season of war, in the order in which it happens."""

from engine.base.refusal import passes
from engine.core import decisions
from engine.core.orders.steps import carry_out
from engine.core.play import Play
from engine.rules.war import Gives
from engine.state.rival import Rival
from engine.state.war import VASSALAGE, War
from engine.war import (
    allies,
    approval,
    armies,
    battles,
    deals,
    fronts,
    judgement,
    occupation,
    orders,
    pacts,
    peace,
    terms,
    tidying,
    toll,
)
from engine.war.terms import Offer


def wage(play: Play) -> None:
    """The Battles phase of the Chapter."""
    for part in (
        tidying.tidy,
        battles.run,
        toll.rest,
        occupation.press,
        tidying.tidy,
        pacts.run_out,
        _sue_for_peace,
        _fade,
        _call_allies,
        _announce,
        approval.expire,
    ):
        part(play)


def _sue_for_peace(play: Play) -> None:
    for rival in play.rivals():
        for war in [] if rival.scripted else play.game.affairs.wars_of(rival.id):
            last = war.sued.get(rival.id)
            lately = last is not None and play.date.seasons - last.seasons < play.rules.peace.asks_again
            foe = play.game.realms.get(war.foes_of(rival.id)[0])
            heard = foe is None or decisions.has_room(play, foe, keeping=0)
            if war.id in play.game.affairs.wars and judgement.weary(play, war, rival.id) and heard and not lately:
                war.sued[rival.id] = play.date
                deals.make(play, _terms(play, war, rival, first_time=last is None), war.cause)


def _terms(play: Play, war: War, rival: Rival, *, first_time: bool) -> Offer:
    """A small rival that a stronger realm has beaten offers its fealty. Otherwise it asks only for peace."""
    rules, foe = play.rules, play.game.polity(war.foes_of(rival.id)[0])
    kinds = {row.reverses or row.gives: key for key, row in rules.deals.items()}
    beaten = war.defeats.get(rival.id, 0) >= rules.peace.defeats > war.defeats.get(foe.id, 0)
    small = len(rival.provinces) <= rules.vassals.submits_with and rival.field_power < armies.power_of(play, foe)
    if first_time and beaten and small and not judgement.holds_land(play.onlooker(), rival.id, foe.id):
        fealty = Offer(kinds[VASSALAGE], rival.id, foe.id)
        if passes(terms.check, play.onlooker(), fealty):
            return fealty
    return Offer(kinds[Gives.PEACE], rival.id, foe.id)


def _fade(play: Play) -> None:
    """No war lasts for ever, whoever is fighting it."""
    rule = play.rules.peace
    for war in list(play.game.affairs.wars.values()):
        quiet = play.date.seasons - war.stirred.seasons >= rule.quiet_seasons and not _is_active(play, war)
        if quiet or play.date.seasons - war.began.seasons >= rule.longest:
            peace.end_war(play, war, faded=True)


def _is_active(play: Play, war: War) -> bool:
    """Whether land is held in it, or an attack is announced or ordered."""
    view = play.onlooker()
    realms = (realm for realm in play.realms() if realm.id in war.parties)
    aims = [(realm.id, order.target) for realm in realms for order in realm.orders if order.kind == orders.ATTACK.key]
    aims += [(attack.attacker, attack.province) for attack in view.affairs.attacks]
    aims += [(owner, key) for key in view.affairs.holds if (owner := play.game.provinces[key].owner)]
    return any(key in play.game.provinces and fronts.contested(view, by, view.land(key)) is war for by, key in aims)


def _call_allies(play: Play) -> None:
    for war in list(play.game.affairs.wars.values()):
        for party in war.parties:
            allies.call_rivals(play, war, play.game.polity(party))


def _announce(play: Play) -> None:
    """Players' attacks, and one threat from each rival at war."""
    carry_out(play, orders.ATTACK)
    view = play.onlooker()
    for rival in sorted(play.rivals(), key=lambda one: -one.field_power):
        if not rival.field_power or any(attack.attacker == rival.id for attack in view.affairs.attacks):
            continue
        for land in fronts.objectives(view, rival.id):
            war = fronts.contested(view, rival.id, land)
            if war and (land.owner == rival.id or _presses_on(play, war, rival, land.owner)):
                fronts.announce(play, rival, land, war.cause)
                break


def _presses_on(play: Play, war: War, rival: Rival, foe: str | None) -> bool:
    """A coalition makes one attack a season on the realm that it was formed against, and the rest send help."""
    affairs = play.game.affairs
    league = affairs.coalition_against(foe) if foe and rival.id in affairs.coalition_against(foe) else []
    marching = any(one.attacker in league and play.game.provinces[one.province].owner == foe for one in affairs.attacks)
    return not (marching or judgement.weary(play, war, rival.id))
