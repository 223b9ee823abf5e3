"""Moves that find a cause for war, or begin one."""

from engine.base.phrases import one_article
from engine.core.play import Play
from engine.rivals import arming
from engine.rivals.move import OpenMove, RivalTurn, least
from engine.state.memory import Did
from engine.state.rival import Rival, Ultimatum
from engine.war import armies, claims, pacts, wars


class ClaimFound(OpenMove, weight=5):
    province: str


class HolyCauseCalled(OpenMove, weight=5):
    faith: str


class WarningGiven(OpenMove, weight=7):
    grievance: str


class WarningWithdrawn(OpenMove, weight=6):
    pass


def unclaimed_neighbours(turn: RivalTurn) -> list[RivalTurn]:
    return turn.you_first(
        turn.around,
        lambda near: near.at_peace and not turn.affairs.claim(turn.rival.id, near.other.id) and not near.bound,
    )


def fabricate(_turn: RivalTurn, against: RivalTurn) -> None:
    province = min(against.frontier, key=lambda at: (not against.has_in_mind(at), at.id == against.other.capital))
    event = against.tell(ClaimFound(**against.cast, province=province.name))
    against.remember(Did.CLAIM, f"the claim to {province.name}", event, province)
    claims.grant(against.play, against.rival, against.other, f"an old title to {province.name}", event)


def heretics(turn: RivalTurn) -> list[RivalTurn]:
    """The unbeliever that it likes least, of those that it has not yet condemned."""

    def condemned(near: RivalTurn) -> bool:
        claim = turn.affairs.claim(turn.rival.id, near.other.id)
        return claim is not None and claim.holy

    found = (near for near in (turn, *turn.around) if _is_heretic(near) and near.at_peace and not near.bound)
    return least(
        least((near for near in found if not condemned(near)), lambda near: not near.by_design),
        lambda near: near.feeling,
    )


def call_holy_cause(_turn: RivalTurn, against: RivalTurn) -> None:
    faith = against.other.religion
    event = against.tell(HolyCauseCalled(**against.cast, faith=faith))
    against.remember(Did.DENUNCIATION, "the charge of heresy", event)
    claims.grant(against.play, against.rival, against.other, one_article(f"the {faith} heresy"), event, holy=True)


def pacts_worth_breaking(turn: RivalTurn) -> list[RivalTurn]:
    """A promise of peace to a realm that is weaker or busy with a war. A liege gains nothing by losing a vassal."""
    rival, affairs = turn.rival, pacts.with_secrets(turn.play).affairs
    partners = sorted(
        {pact.other(rival.id) for pact in affairs.pacts_of(rival.id) if turn.play.rules.deals[pact.kind].binds}
    )
    useful = (*affairs.vassals_of(rival.id), *affairs.comrades(rival.id))
    sworn = (turn.toward(key) for key in partners if key not in useful)
    return turn.you_first(sworn, lambda one: affairs.wars_of(one.other.id) or one.lead > 0)


def break_pact(_turn: RivalTurn, against: RivalTurn) -> None:
    play, rival = against.play, against.rival
    pacts.break_pacts(play, rival, pacts.binding(pacts.with_secrets(play), rival.id, against.other.id))


def weakest_neighbours(turn: RivalTurn) -> list[RivalTurn]:
    """While the weakest is under a truce it waits, and does not settle for the next."""
    if _has_its_war(turn):
        return []
    view = pacts.with_secrets(turn.play)
    weakest = least(
        (near for near in turn.around if not pacts.binding(view, turn.rival.id, near.other.id)), lambda near: -near.lead
    )
    return [near for near in weakest if (near.lead > 0 or near.feeling < 0) and free_to_attack(near)]


def outmatched(turn: RivalTurn) -> list[RivalTurn]:
    return [turn] if free_to_attack(turn) and turn.lead > 0 else []


def declare(_turn: RivalTurn, against: RivalTurn) -> None:
    wars.declare(against.play, against.rival, against.other)


def claimed_heretics(turn: RivalTurn) -> list[RivalTurn]:
    return turn.you_first(_claimed(turn), lambda one: _is_heretic(one) and free_to_attack(one))


def crusade(turn: RivalTurn, against: RivalTurn) -> None:
    if claim := turn.affairs.claim(turn.rival.id, against.other.id):
        claim.holy = True
    declare(turn, against)


def distracted(turn: RivalTurn) -> list[RivalTurn]:
    busy = turn.affairs.wars_of(turn.other.id)
    able = turn.rival.field_power and not arming.looks_elsewhere(turn.rival, turn.other)
    return [turn] if busy and able and wars.can_declare(turn.play, turn.rival, turn.other) else []


def stab(turn: RivalTurn, _against: RivalTurn) -> None:
    wars.declare(turn.play, turn.rival, turn.other, at_once=True)


def wrongdoers(turn: RivalTurn) -> list[RivalTurn]:
    """Those against whom it has a just cause, and whom it no longer counts as friends."""
    just = {claim.against for claim in turn.affairs.claims if claim.holder == turn.rival.id and claim.just}
    return turn.you_first(_claimed(turn), lambda one: one.other.id in just and not one.friendly and free_to_attack(one))


def give_warning(turn: RivalTurn, against: RivalTurn) -> None:
    play, rival, other = turn.play, turn.rival, against.other
    if claim := turn.affairs.claim(rival.id, other.id):
        event = against.tell(WarningGiven(**against.cast, grievance=claim.reason), claim.cause)
        claims.grant(play, rival, other, claim.reason, event, just=True)  # so that it cannot lapse meanwhile
        rival.ultimatum = Ultimatum(
            against=other.id, move=turn.move, relents_at=against.feeling + turn.row.amount, cause=event
        )


def act_on_warning(play: Play, rival: Rival) -> RivalTurn | None:
    """Begin the war that was announced last season, which takes the place of a move, or else call it off."""
    warned, rival.ultimatum = rival.ultimatum, None
    other = warned and next((one for one in play.game.polities() if one.id == warned.against and one.standing), None)
    if not (warned and other):
        return None
    turn = RivalTurn(play, rival, other, warned.move)
    if not turn.bound and turn.feeling < warned.relents_at and wars.can_declare(play, rival, other):
        wars.declare(play, rival, other, warned.cause)
        return turn
    if turn.at_peace:
        claims.spend(play, rival, other)
        turn.tell(WarningWithdrawn(**turn.cast), warned.cause)
    return None


def _is_heretic(turn: RivalTurn) -> bool:
    """A friend's faith is overlooked."""
    return not (turn.same_faith or turn.friendly)


def _claimed(turn: RivalTurn) -> list[RivalTurn]:
    return [turn.toward(claim.against) for claim in turn.affairs.claims if claim.holder == turn.rival.id]


def free_to_attack(turn: RivalTurn) -> bool:
    """It keeps its word, has one war at a time, and does not overtake its own design or march on twice its strength."""
    rival, play = turn.rival, turn.play
    busy = _has_its_war(turn) or (rival.design and rival.design.toward == turn.other.id)
    if busy or turn.bound or arming.looks_elsewhere(rival, turn.other) or not wars.can_declare(play, rival, turn.other):
        return False
    return armies.power_of(play, turn.other) + _backing(turn) < play.rules.pacts.overawed_at * rival.field_power


def _has_its_war(turn: RivalTurn) -> bool:
    return bool(turn.rival.ultimatum or turn.affairs.wars_of(turn.rival.id))


def _backing(turn: RivalTurn) -> int:
    """The Field Power of the friends next door to a players' realm, who give pause to any but a coalition."""
    play, other = turn.play, turn.other
    if isinstance(other, Rival) or turn.rival.id in turn.affairs.coalition_against(other.id):
        return 0
    near = filter(None, (play.game.rivals.get(key) for key in play.game.neighbours(other) if key != turn.rival.id))
    return sum(one.field_power for one in near if one.relations.get(other.id, 0) >= play.rules.rival_picking.friendly)
