"""A rival steps between two others."""

from engine.base.phrases import signed
from engine.core import ledger, memory
from engine.rivals import amity, asked
from engine.rivals.move import OpenMove, RivalTurn, least
from engine.state.decisions import Decision, MediationTerms, Option, Scene
from engine.state.events import EVERYONE
from engine.state.memory import Did
from engine.state.rival import Rival
from engine.war import judgement, peace


class MediationOffered(OpenMove, weight=3):
    foe: str


class MediationDeclined(OpenMove, weight=2):
    foe: str


class MediationFailed(OpenMove, weight=4):
    foe: str


class FeudSettled(OpenMove, weight=5):
    foe: str


def feuds(turn: RivalTurn) -> list[Rival]:
    """The other's worst quarrel with a third rival, a war before any feud."""
    play, other = turn.play, turn.other
    lately = asked.seasons_since(play, other, _topic(turn)) < turn.row.seasons
    if lately or turn.insult or turn.hostile or turn.aggrieved or not (turn.at_peace and turn.can_ask):
        return []
    enemies, hostile = turn.affairs.enemies(other.id), play.rules.rival_picking.hostile
    partial = (turn.rival.id, other.id, *turn.affairs.enemies(turn.rival.id))
    at_odds = (key for key in sorted(play.game.rivals) if key in enemies or other.relations.get(key, 0) <= hostile)
    third = (play.game.rivals[key] for key in at_odds if key not in partial)
    foes = (foe for foe in third if foe.standing and not foe.scripted)
    return least(least(foes, lambda foe: foe.id not in enemies), lambda foe: other.relations.get(foe.id, 0))


def mediate(turn: RivalTurn, foe: Rival) -> None:
    rival, at_war = turn.rival, turn.affairs.at_war(turn.other.id, foe.id)
    asked.note(turn.play, turn.other, _topic(turn))
    if isinstance(turn.other, Rival):
        _settle_feud(turn, foe, turn.feeling >= 0, None)
        return
    gain = f"Relationship with {foe.name} {signed(turn.row.amount)}."
    if at_war:
        gain = f"Peace, with all occupied land given back, unless {foe.name} is winning. {gain}"
    turn.ask(
        f"{rival.name} offers to mediate",
        turn.letter(
            f"Let me {'end your war' if at_war else 'put you on better terms'} with {foe.name}.", friendly=True
        ),
        [
            Option(key="accept", label="Go to the talks", hint=gain),
            Option(key="decline", label="Stay away", hint=f"{rival.name} will remember it."),
        ],
        turn.tell(MediationOffered(**turn.cast, foe=foe.name)),
        Scene(),
        MediationTerms(move=turn.move, foe=foe.id),
    )


def answered(turn: RivalTurn, decision: Decision, answer: str) -> None:
    foe = turn.play.game.rivals.get(decision.terms_as(MediationTerms).foe)
    if foe and foe.standing:
        _settle_feud(turn, foe, answer == "accept", decision.cause)


def _topic(turn: RivalTurn) -> str:
    return f"talks:{turn.rival.id}"


def _settle_feud(turn: RivalTurn, foe: Rival, accepted: bool, cause: str | None) -> None:
    play, other = turn.play, turn.other
    if not accepted:
        event = turn.tell(MediationDeclined(**turn.cast, foe=foe.name), cause)
        memory.remember(play, other, turn.rival, Did.REFUSAL, f"the refused talks with {foe.name}", event, insult=False)
        return
    war = turn.affairs.war_between(other.id, foe.id)
    failed = war is not None and judgement.holds_land(play.onlooker(), foe.id, other.id)
    news = (MediationFailed if failed else FeudSettled)(**turn.cast, foe=foe.name)
    event = play.tell(news, EVERYONE, [turn.rival.id, other.id, foe.id], cause)
    ledger.relate(play, other, foe, turn.row.amount, f"{turn.rival.name} mediated", event)
    turn.remember(Did.FAVOUR, f"the talks with {foe.name}", event)
    if not failed:
        amity.make_up(play, other, foe)
    if war and not failed:
        peace.make_peace(play, war, other, foe, event)
