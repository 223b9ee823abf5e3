"""What a design can do beyond an outcome: whether it can, what it means in words, and the doing of it."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.base.optional import required
from engine.base.refusal import passes
from engine.core import ledger
from engine.economy import means, payments, provinces
from engine.economy.rank import on_the_ladder
from engine.rivals import amity, arming
from engine.rivals.designs.scheme import Scheme
from engine.rules.designs import Stroke, Upshot
from engine.state.economy import Payment
from engine.state.events import EVERYONE, Fact
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.state.war import VASSALAGE, Truce
from engine.story import service
from engine.war import allies, claims, enacting, judgement, occupation, pacts, peace, terms, wars


class Reconciled(Fact, weight=1):
    """The design's own words tell of it. This is what ends a feud."""

    rival: str
    realm: str
    foe: str


@dataclass(frozen=True)
class _Handlers:
    possible: Callable[[Scheme, Upshot], object]
    do: Callable[[Scheme, Upshot, str], object]
    words: Callable[[Scheme, Upshot], str] | str


def possible(scheme: Scheme, upshot: Upshot) -> bool:
    return not upshot.does or bool(_STROKES[upshot.does].possible(scheme, upshot))


def carry_out(scheme: Scheme, upshot: Upshot, cause: str) -> None:
    if upshot.does:
        _STROKES[upshot.does].do(scheme, upshot, cause)


def in_words(scheme: Scheme, upshot: Upshot) -> str:
    words = _STROKES[upshot.does].words if upshot.does else ""
    return scheme.say(words) if isinstance(words, str) else words(scheme, upshot)


def hindrance(s: Scheme) -> str:
    """Why its deed can no longer be done, to follow a comma. A secret pact is not named."""
    view, enemy = s.play.onlooker(), _enemy(s)
    if s.row.deed.does in (Stroke.WAR, Stroke.HOLY_WAR, Stroke.CLAIM, Stroke.COALITION):
        if view.affairs.truce(s.rival.id, enemy.id) or pacts.binding(view, s.rival.id, enemy.id):
            return f"for it had since sworn to keep the peace with {enemy.name}"
        if enemy.id in view.affairs.comrades(s.rival.id):
            return f"for it was now fighting on the same side as {enemy.name}"
        if s.warlike and (foes := view.affairs.enemies(s.rival.id)):
            return f"for it had its hands full with {view.names[min(foes)]}"
        if s.warlike and s.rival.fear and arming.looks_elsewhere(s.rival, enemy):
            return f"for it dared not turn its back on {view.names[s.rival.fear.of]}"
    return "for the chance had gone by"


def _enemy(s: Scheme) -> Realm | Rival:
    return s.foe or s.target


def _unbound(s: Scheme, _: Upshot) -> bool:
    pair, affairs = (s.rival.id, _enemy(s).id), s.play.game.affairs
    return not (
        pacts.binding(pacts.with_secrets(s.play), *pair) or affairs.truce(*pair) or pair[1] in affairs.comrades(pair[0])
    )


def _can_march(s: Scheme, upshot: Upshot) -> bool:
    ready = s.rival.field_power > 0 and not s.play.game.affairs.wars_of(s.rival.id)
    ready = ready and not arming.looks_elsewhere(s.rival, s.target)
    return ready and _unbound(s, upshot) and wars.can_declare(s.play, s.rival, s.target)


def _claim(s: Scheme, upshot: Upshot, cause: str) -> None:
    holy, just = upshot.does is Stroke.HOLY_WAR, s.row.motive is not None
    claims.grant(s.play, s.rival, _enemy(s), s.design.stake, cause, holy=holy, just=just)


def _march(s: Scheme, upshot: Upshot, cause: str) -> None:
    _claim(s, upshot, cause)
    wars.declare(s.play, s.rival, s.target, cause, province=s.design.province)


def _league(s: Scheme, _: Upshot, cause: str) -> None:
    """Whoever else dislikes its enemy follows it."""
    play, enemy = s.play, _enemy(s)
    hostile = play.rules.rival_picking.hostile
    willing = (one for one in play.rivals() if one.relations.get(enemy.id, 0) <= hostile and not one.scripted)
    for member in (s.rival, *willing):
        if not pacts.binding(pacts.with_secrets(play), member.id, enemy.id):
            allies.join_coalition(play, member, enemy, cause)


def _can_part_with(s: Scheme, _: Upshot) -> bool:
    province = s.province
    held = province and province.owner == s.target.id and not (province.occupier or province.besieger)
    return bool(held) and s.design.province != s.target.capital


def _truce(s: Scheme) -> None:
    until = s.play.date.next_turn(s.play.rules.designing.toll_seasons)
    s.play.game.affairs.truces.append(Truce(parties=(s.rival.id, s.target.id), until=until))


def _seize(s: Scheme, _: Upshot, cause: str) -> None:
    _truce(s)
    occupation.seize(s.play, required(s.province), s.rival, f"Given up to {s.rival.name}", cause)


def _buy(s: Scheme, _: Upshot, cause: str) -> None:
    occupation.cede(s.play, required(s.province), s.rival, f"Sold to {s.rival.name}", cause)


def _settle(s: Scheme, _: Upshot, cause: str) -> None:
    provinces.transfer(s.play, required(s.province), s.rival, "Settled", cause)


def _convert(s: Scheme, _: Upshot, cause: str) -> None:
    province = required(s.province)
    province.religion = s.rival.religion
    ledger.put(s.play, province, "converted", 0, f"The mission from {s.rival.name}", cause=cause)


def _toll(s: Scheme, _: Upshot, cause: str) -> None:
    rule, name = s.play.rules.designing, f"Tribute to {s.rival.name}"
    until = s.play.date.next_turn(rule.toll_seasons)
    _truce(s)
    payments.agree(
        s.play, Payment(kind="tribute", name=name, payer=s.target.id, payee=s.rival.id, percent=rule.toll, until=until)
    )


def _toll_words(s: Scheme, _: Upshot) -> str:
    rule = s.play.rules.designing
    return f"You pay {rule.toll}% of each Collect, under a truce, for {rule.toll_seasons} seasons."


def _offer(s: Scheme, upshot: Upshot) -> terms.Offer:
    return terms.Offer(required(upshot.deal), s.rival.id, s.target.id)


def _can_sign(s: Scheme, upshot: Upshot) -> bool:
    view = s.play.view(s.target) if isinstance(s.target, Realm) else s.play.onlooker()
    return passes(terms.check, view, _offer(s, upshot))


def _pact_words(s: Scheme, upshot: Upshot) -> str:
    offer = _offer(s, upshot)
    return f"{s.play.rules.deals[offer.kind].name}: {terms.what_it_means(s.play.onlooker(), offer)}"


def _break_away(s: Scheme, _: Upshot, cause: str) -> None:
    for oath in s.play.game.affairs.between(s.rival.id, s.target.id):
        if oath.kind == VASSALAGE:
            pacts.throw_off(s.play, oath, cause)


def _can_build(s: Scheme, upshot: Upshot) -> bool:
    site = s.province
    return bool(site and site.owner == s.rival.id and upshot.holding not in site.holdings)


def _rank_above(s: Scheme) -> str | None:
    return on_the_ladder(s.play.rules, s.rival.rank, 1)


def _rise(s: Scheme, _: Upshot, cause: str) -> None:
    s.rival.rank = required(_rank_above(s))
    short = s.play.rules.ranks[s.rival.rank].legitimacy - s.rival.legitimacy
    means.befall(s.play, s.rival, {"legitimacy": max(0, short)}, "A new title", cause)


def _estrange(s: Scheme, _: Upshot, cause: str) -> None:
    ledger.relate(s.play, s.target, required(s.third), -s.play.rules.designing.feeling, "Insulting letters", cause)


def _can_reconcile(s: Scheme, _: Upshot) -> bool:
    pair = s.target.id, required(s.third).id
    return not (
        judgement.holds_land(s.play.onlooker(), *pair) or judgement.holds_land(s.play.onlooker(), *reversed(pair))
    )


def _reconcile(s: Scheme, _: Upshot, cause: str) -> None:
    third = required(s.third)
    ledger.relate(s.play, s.target, third, s.play.rules.designing.feeling, f"{s.rival.name} made peace", cause)
    amity.make_up(s.play, s.target, third)
    news = Reconciled(rival=s.rival.name, realm=s.target.name, foe=third.name)
    s.play.tell(news, EVERYONE, [s.rival.id, s.target.id, third.id], cause)
    if war := s.play.game.affairs.war_between(s.target.id, third.id):
        peace.make_peace(s.play, war, s.target, third, cause)


def _poach(s: Scheme, _: Upshot, cause: str) -> None:
    service.desert(s.play, s.play.game.realms[s.target.id], required(s.officer), cause)


_STROKES: dict[Stroke, _Handlers] = {
    Stroke.WAR: _Handlers(_can_march, _march, "$rival declares war."),
    Stroke.HOLY_WAR: _Handlers(_can_march, _march, "$rival declares holy war."),
    Stroke.CLAIM: _Handlers(_unbound, _claim, "$rival gains a cause for war."),
    Stroke.COALITION: _Handlers(_unbound, _league, "$rival leads a coalition."),
    Stroke.SEIZE: _Handlers(_can_part_with, _seize, "$province passes to $rival for good, with a truce."),
    Stroke.BUY: _Handlers(_can_part_with, _buy, "$province passes to $rival for good."),
    Stroke.SETTLE: _Handlers(lambda s, _: s.province and not s.province.owner, _settle, "$rival settles $province."),
    Stroke.CONVERT: _Handlers(
        lambda s, _: s.province and s.province.religion != s.rival.religion, _convert, "$province turns $faith."
    ),
    Stroke.TOLL: _Handlers(lambda s, _: s.target.standing, _toll, _toll_words),
    Stroke.PACT: _Handlers(
        _can_sign, lambda s, upshot, cause: enacting.enact(s.play, _offer(s, upshot), cause), _pact_words
    ),
    Stroke.BREAK_AWAY: _Handlers(
        lambda s, _: s.play.game.affairs.liege_of(s.rival.id) == s.target.id,
        _break_away,
        "$rival is no longer a vassal.",
    ),
    Stroke.BUILD: _Handlers(
        _can_build, lambda s, upshot, _: required(s.province).holdings.append(required(upshot.holding)), ""
    ),
    Stroke.RISE: _Handlers(lambda s, _: _rank_above(s), _rise, "$rival rises a rank."),
    Stroke.ESTRANGE: _Handlers(lambda s, _: s.third, _estrange, "$realm and $third fall out."),
    Stroke.RECONCILE: _Handlers(
        _can_reconcile, _reconcile, "$realm and $third are reconciled, and any war between them ends."
    ),
    Stroke.POACH: _Handlers(
        lambda s, _: isinstance(s.target, Realm) and s.officer in service.free_to_leave(s.target),
        _poach,
        "$officer deserts.",
    ),
}
