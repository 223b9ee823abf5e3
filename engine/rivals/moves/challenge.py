"""Satisfaction for an insult: a duel, an apology or reparations."""

from engine.base.optional import required
from engine.base.phrases import signed
from engine.base.refusal import Refusal
from engine.core import d100, ledger
from engine.rivals import amity
from engine.rivals.move import OpenMove, RivalTurn
from engine.state.decisions import ChallengeTerms, Decision, Option, Scene
from engine.state.events import only
from engine.state.officer import HEAVILY_INJURED, UNHURT, Officer
from engine.state.realm import Realm
from engine.state.rival import POOR, Rival, Slight
from engine.war import claims


class ChallengeSent(OpenMove, weight=5):
    insult: str


class DuelWon(OpenMove, weight=6):
    champion: str


class DuelLost(OpenMove, weight=6):
    champion: str


class ApologyMade(OpenMove, weight=4):
    pass


class ReparationsPaid(OpenMove, weight=4):
    pass


class ChallengeSpurned(OpenMove, weight=5):
    pass


def insults(turn: RivalTurn) -> list[tuple[RivalTurn, Slight]]:
    """Anyone's but a friend's, the other's first."""
    among = [turn.other] if turn.aimed else turn.play.game.polities()
    givers = (turn.toward(one.id) for one in among if one.id in turn.rival.slights and one.standing)
    answerable = turn.you_first(
        givers, lambda one: one.insult and one.at_peace and one.can_ask and not (one.friendly or one.sworn)
    )
    return [(one, one.insult) for one in answerable if one.insult]


def challenge(_turn: RivalTurn, affront: tuple[RivalTurn, Slight]) -> None:
    turn, insult = affront
    rival, other, row = turn.rival, turn.other, turn.row
    del rival.slights[other.id]
    event = turn.tell(ChallengeSent(**turn.cast, insult=insult.what), insult.cause)
    if isinstance(other, Rival):
        answer = "spurn" if turn.feeling < 0 else "apologise" if other.treasury == POOR else "pay"
        _settle(turn, answer, insult.what, event)
        return
    refusal = f"Relationship {signed(row.otherwise.relationship)}, and {rival.name} gains a just cause for war."
    options = [
        Option(key="apologise", label="Apologise", hint=f"Legitimacy {signed(-row.amount)}."),
        Option(key="pay", label="Pay reparations", price={"coin": row.coin}),
        Option(key="spurn", label="Give no answer", hint=refusal),
    ]
    if champion := _champion(turn, other):
        stakes = f"Your best blade, now {champion.styled}, wins Legitimacy {signed(row.amount)} or is Heavily injured."
        options.insert(0, Option(key="duel", label="Fight the duel", hint=stakes))
    text = turn.letter(f"I take {insult.what} as an insult, and demand satisfaction.", friendly=False)
    terms = ChallengeTerms(move=turn.move, insult=insult.what)
    turn.ask(f"A challenge from {rival.name}", text, options, event, Scene(), terms)


def check_answer(turn: RivalTurn, answer: str) -> None:
    if answer == "duel" and isinstance(turn.other, Realm) and not _champion(turn, turn.other):
        raise Refusal("Nobody at your court is fit to fight. Choose another answer.")


def answered(turn: RivalTurn, decision: Decision, answer: str) -> None:
    if answer == "duel" and isinstance(turn.other, Realm):
        _duel(turn, turn.other, decision)
    else:
        _settle(turn, answer, decision.terms_as(ChallengeTerms).insult, decision.cause)


def _settle(turn: RivalTurn, answer: str, insult: str, cause: str | None) -> None:
    play, rival, row = turn.play, turn.rival, turn.row
    if answer == "apologise":
        event = turn.tell(ApologyMade(**turn.cast), cause)
        ledger.change(play, turn.other, "legitimacy", -row.amount, f"An apology to {rival.name}", cause=event)
    elif answer == "pay":
        turn.take(row.coin, "Reparations", turn.tell(ReparationsPaid(**turn.cast), cause))
    else:
        event = turn.tell(ChallengeSpurned(**turn.cast), cause)
        turn.suffer(row.otherwise, "A challenge left unanswered", event)
        claims.grant(play, rival, turn.other, insult, event, just=True)
        return
    amity.make_up(play, rival, turn.other)


def _odds(turn: RivalTurn, realm: Realm, officer: Officer) -> d100.Odds:
    return d100.odds(turn.play.view(realm), officer, turn.row.tests, ["event"])


def _champion(turn: RivalTurn, realm: Realm) -> Officer | None:
    unhurt = (officer for officer in realm.officers.values() if officer.injury == UNHURT)
    return max(unhurt, key=lambda officer: _odds(turn, realm, officer).target, default=None)


def _duel(turn: RivalTurn, realm: Realm, decision: Decision) -> None:
    """An opposed test, in which the realm is the defender and so takes a tie."""
    play, rival, champion = turn.play, turn.rival, required(_champion(turn, realm))
    what = f"The duel with {rival.name}"
    own = d100.test(play, realm, _odds(turn, realm, champion), what, "duel", decision.id, cause=decision.cause)
    odds = d100.Odds.flat(f"The champion of {rival.name}", "Duel", play.rules.rival_means.skill)
    theirs = d100.test(play, rival, odds, what, "duel", decision.id, audience=only(realm.id), cause=decision.cause)
    won = own.dos >= theirs.dos
    event = turn.tell((DuelWon if won else DuelLost)(**turn.cast, champion=champion.styled), decision.cause)
    ledger.change(play, realm if won else rival, "legitimacy", turn.row.amount, what, cause=event)
    amity.make_up(play, rival, realm)
    if not won:
        ledger.put(play, champion, "injury", HEAVILY_INJURED, what, cause=event)
