"""After an undo the players are locked out, so each date that is played again gets what they gave for it before."""

from engine import handlers
from engine.base.refusal import Refusal
from engine.core.custom_answers import AnswerWritten, answer_in_words
from engine.core.decisions import Decided
from engine.core.orders.crew import Giver
from engine.core.orders.steps import OrderLapsed
from engine.core.play import Play
from engine.handlers import ORDERS
from engine.state.events import Event, only
from engine.state.game import Game
from engine.state.given import Given, GivenAnswer
from engine.state.orders import Order
from engine.state.realm import Realm


def keep_ahead(game: Game, abandoned: Game, since_its_tick: list[Event]) -> None:
    """Hand to the game that an undo goes back to all that was given in the one that it leaves."""
    if abandoned.date > game.date:
        orders = {key: realm.orders for key, realm in abandoned.realms.items() if key in game.realms}
        answers = [answer for event in since_its_tick if (answer := _answer_in(event))]
        between = [given for given in game.ahead if given.date < abandoned.date]
        game.ahead = [*between, Given(date=abandoned.date, orders=orders, answers=answers), *abandoned.ahead]


def _answer_in(event: Event) -> GivenAnswer | None:
    by = next(iter(event.audience.realms), None)
    match event.fact:
        case Decided(by_default=False) as fact:
            return GivenAnswer(by=by, title=fact.title, answer=fact.answer)
        case AnswerWritten() as fact:
            return GivenAnswer(by=by, title=fact.title, answer=fact.words, in_words=True)
    return None


def give_again(play: Play) -> None:
    """Each passes the checks that it passed before, since the GM may have changed the game meanwhile."""
    game = play.game
    if not game.ahead or game.ahead[0].date > play.date:
        return
    given, play.step = game.ahead.pop(0), None
    for realm in game.realms.values():
        realm.orders_locked = False
    # An answer may pay for an order, and an order may put a question, as a war does to the GM.
    unanswered = [answer for answer in given.answers if not _answered(play, answer)]
    for realm in play.realms():
        if realm.id in given.orders:
            _order(play, realm, given.orders[realm.id])
    for answer in unanswered:
        if not _answered(play, answer) and answer.by in game.realms:
            why = "After the undo it was not asked again, or could not be answered so."
            play.tell(OrderLapsed(order=f"Your answer to “{answer.title}”", why=why), play.privately(answer.by))
    game.renew_lock()


def _answered(play: Play, given: GivenAnswer) -> bool:
    try:
        _answer(Play(play.game.copied(), play.rules), given)  # A refusal can leave a game half changed.
    except Refusal:
        return False
    _answer(play, given)
    return True


def _answer(play: Play, given: GivenAnswer) -> None:
    for asked in play.game.decisions.values():
        key = next((option.key for option in asked.options if option.label == given.answer), "")
        if (asked.realm, asked.title) == (given.by, given.title) and (key or given.in_words):
            if given.by is None:
                handlers.answer_as_gm(play, asked.id, key)
            elif given.in_words:
                answer_in_words(play, play.game.realms[given.by], asked.id, given.answer)
            else:
                handlers.answer(play, play.game.realms[given.by], asked.id, key)
            return
    raise Refusal("It has not been asked.")


def _order(play: Play, realm: Realm, orders: list[Order]) -> None:
    standing, realm.orders = realm.orders, []
    for order in orders:
        if order in standing:
            realm.orders.append(order)
            continue
        kind, view = ORDERS.kinds[order.kind], play.view(realm)
        named = {choice.id: choice.name for choice in kind.choices(view)} if kind.offered(view) else {}
        try:
            if order.name not in named:  # The undo may have taken back its homebrew, or switched its module off.
                raise Refusal("Since the undo, that can no longer be ordered.")
            ORDERS.place(play, realm, order, Giver(is_gm=True))
        except Refusal as refusal:
            play.tell(OrderLapsed(order=named.get(order.name, kind.label), why=str(refusal)), only(realm.id))
