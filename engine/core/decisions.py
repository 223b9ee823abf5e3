"""The one way to put a question to a realm or the GM: options, a default and a due date."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.base import names
from engine.base.optional import look_up, required
from engine.base.refusal import Refusal
from engine.core import d100, ledger, narration, outcomes
from engine.core.effects import Part
from engine.core.play import Play
from engine.core.view import View
from engine.rules.outcomes import Outcome, Stakes
from engine.state.decisions import Decision, Option
from engine.state.events import EVERYONE, Fact, events_of, only
from engine.state.holder import figures_of
from engine.state.realm import Realm

# Does what an option's stakes cannot say. It gets the id of the answer's event, and may refuse any but the default.
Handler = Callable[[Play, Decision, Option, str], None]


@dataclass(frozen=True)
class Checked:
    """A handler that leaves all refusing to its `check`, which comes before anything is changed.

    The steward must try an answer to any other on a copy of the game, which takes as long as a month's tick.
    """

    handler: Handler
    check: Callable[[Play, Decision, Option], None] | None = None

    def __call__(self, play: Play, decision: Decision, option: Option, answer: str) -> None:
        self.handler(play, decision, option, answer)


class DecisionPut(Fact):
    title: str
    default: str
    due: str
    row: str = ""  # what was asked, by id; nothing for a notice, which has one answer


class Decided(Fact):
    title: str
    answer: str
    by_default: bool


class DecisionTold(Fact, weight=3):
    """What came of an answer, in the words of the rules."""

    told: str


class Ruled(Fact, weight=4):
    title: str
    told: str
    link: str = ""  # to the scene that it closes
    titled: bool = False  # whether the chronicle gives its title, having told nothing of what it answers


def has_room(play: Play, realm: Realm, keeping: int | None = None) -> bool:
    """Whether the turn may ask this realm one more thing. By default, room is kept for its event and its demand."""
    limit = play.rules.deciding
    # A letter has one answer, and must not keep a real question away.
    waiting = sum(one.realm == realm.id and len(one.options) > 1 for one in play.game.decisions.values())
    return waiting + (limit.kept if keeping is None else keeping) < limit.most


def put(play: Play, decision: Decision) -> Decision:
    _file(play, decision)
    asked = DecisionPut(
        title=decision.title,
        default=_option(decision, decision.default).label,
        due=str(decision.due or ""),
        row=decision.row or decision.kind if len(decision.options) > 1 else "",
    )
    play.tell(asked, play.privately(decision.realm), cause=decision.cause)
    return decision


def put_if_room(play: Play, realm: Realm, decision: Decision, keeping: int | None = None) -> None:
    """For a question whose stakes say everything: a realm that has too much to decide takes the default at once."""
    if has_room(play, realm, keeping):
        put(play, decision)
    else:
        settle(play, _file(play, decision), None, None)


def take(play: Play, decision: Decision, key: str, handler: Handler) -> None:
    """Answer at once a question that a realm has raised for itself."""
    _check_price(play.game.realms[required(decision.realm)], _option(decision, key))
    settle(play, _file(play, decision), key, handler)


def refuses_late(handler: Handler | None) -> bool:
    """Whether a refusal of its own could leave the game half changed."""
    return handler is not None and not isinstance(handler, Checked)


def passed(play: Play, option: Option, answer: str) -> bool:
    """For a handler: whether the option's test was passed, if it has one."""
    tests = (event.fact for event in events_of(d100.Tested, play.events) if event.cause == answer)
    return not (option.stakes and option.stakes.skills) or any(test.dos for test in tests)


def waiting(play: Play, realm: str | None, decision_id: str) -> Decision:
    """A decision that is this realm's to make or, with no realm, the GM's."""
    decision = play.game.decisions.get(decision_id)
    if decision is None or decision.realm != realm:
        raise Refusal("That has already been settled. See /inbox for what is waiting.")
    return decision


def settle(play: Play, decision: Decision, key: str | None, handler: Handler | None) -> None:
    """Carry out an answer or, with no key, the default."""
    option = _option(decision, key or decision.default)
    realm = play.game.realms[decision.realm] if decision.realm else None
    if realm:
        _check_price(realm, option)
    if isinstance(handler, Checked) and handler.check:
        handler.check(play, decision, option)
    del play.game.decisions[decision.id]
    decided = Decided(title=decision.title, answer=option.label, by_default=key is None)
    event = play.tell(decided, play.privately(decision.realm), cause=decision.cause)
    if realm:
        for figure, amount in option.price.items():
            ledger.change(play, realm, figure, -amount, decision.title, cause=event)
    if option.stakes and (affected := realm or concerned(play, decision)):
        _play_out(play, affected, decision, option.stakes, event)
    if handler:
        handler(play, decision, option, event)


def rule(play: Play, asked: Decision, words: str, outcome: Outcome, *, public: bool = False, link: str = "") -> None:
    """The GM settles one of their own decisions with words and effects, in place of any of its options."""
    if asked.realm is not None:
        raise Refusal("That decision is a realm's to make.")
    realm, told = concerned(play, asked), names.free_text(words)
    del play.game.decisions[asked.id]
    if realm:
        ruled = Ruled(title=asked.title, told=told, link=link)
        event = play.tell(ruled, EVERYONE if public else only(realm.id), [realm.id], asked.cause)
        outcomes.apply(play, realm, outcome, asked.scene, asked.title, event)


def concerned(play: Play, asked: Decision) -> Realm | None:
    """The realm that one of the GM's decisions is about, if it still stands."""
    realm = look_up(play.game.realms, asked.concerns)
    return realm if realm and realm.standing else None


def settle_due(play: Play, handlers: Mapping[str, Handler | None]) -> None:
    for key, decision in sorted(play.game.decisions.items()):
        # Settling one decision can withdraw another.
        if key in play.game.decisions and decision.due is not None and decision.due <= play.date:
            settle(play, decision, None, handlers[decision.kind])


def best_odds(view: View, stakes: Stakes) -> d100.Odds | None:
    """The odds of the officer who would make an option's test."""
    return d100.best_odds(view, stakes.skills, ["event"], [Part("Difficulty", stakes.modifier)])


def _file(play: Play, decision: Decision) -> Decision:
    decision.id = play.game.new_id(decision.realm or "gm", "d")
    play.game.decisions[decision.id] = decision
    return decision


def _option(decision: Decision, key: str) -> Option:
    for option in decision.options:
        if option.key == key:
            return option
    raise Refusal("That is not one of the answers. See /inbox.")


def _play_out(play: Play, realm: Realm, decision: Decision, stakes: Stakes, cause: str) -> None:
    passed, news = not stakes.skills, None
    if stakes.skills and (odds := best_odds(play.view(realm), stakes)):
        passed = d100.test(play, realm, odds, decision.title, "decision", decision.id, cause=cause).passed
    if lines := stakes.told if passed else stakes.told_failure:
        told, audience = narration.tell_of(
            play, realm, decision.scene, lines, public=decision.public, stale_for=narration.SMALL_TALK_STALE_FOR
        )
        news = play.tell(DecisionTold(told=told), audience, [realm.id], decision.cause)
    outcome = stakes.outcome if passed else stakes.failure
    outcomes.apply(play, realm, outcome, decision.scene, decision.title, cause, news)


def _check_price(realm: Realm, option: Option) -> None:
    for figure, amount in option.price.items():
        if (has := getattr(realm, figure)) < amount:
            label = figures_of(Realm)[figure].label
            raise Refusal(f"“{option.label}” needs {label} {amount}; you have {has}. Choose another answer.")
