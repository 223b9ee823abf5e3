"""After an undo the players are locked out, so each date that is played again gets all that was done on it before."""

from collections.abc import Callable, Collection
from typing import Any

from msgspec import StructMeta, convert
from pydantic import TypeAdapter
from pydantic_core import from_json

from engine import handlers, rulings, sifting
from engine.base.optional import look_up
from engine.base.refusal import Refusal
from engine.core import record
from engine.core.gate import Deed, Verdict
from engine.core.orders.book import OrderBook
from engine.core.orders.crew import Giver
from engine.core.play import Play
from engine.handlers import ORDERS
from engine.state.game import Game
from engine.state.given import Done, Given
from engine.state.holder import Saved
from engine.state.orders import Order
from engine.state.realm import Realm
from engine.state.rewording import reworded
from engine.story.petitions import notify

TITLE = "Lost to the undo"
_GONE = "What it named is no longer in the game."
_MOST_LISTED = 20


def _keep_order(play: Play, realm: Realm, order: Order) -> None:
    """See that an order which was waiting when the date ended is waiting again."""
    if all(one.altered(id="") != order for one in realm.orders):
        ORDERS.place(play, realm, order, Giver(is_gm=True))


_RULINGS: tuple[Verdict[..., object], ...] = (handlers.answer_as_gm, rulings.give)
_VERDICTS = {record.key_of(each.do): each for each in _RULINGS}
_DEEDS = {record.key_of(each.do): each for each in (*handlers.DEEDS, Deed(_keep_order))}
_KEEP_ORDER = record.key_of(_keep_order)
# These go untold if they fail, since an order is missed only if it was still waiting at the end.
_ORDERING = {record.key_of(each.do) for each in (ORDERS.give, ORDERS.place, ORDERS.amend, ORDERS.cancel, ORDERS.repeat)}


def keep_ahead(game: Game, abandoned: Play, in_words: Callable[[Done], str]) -> None:
    """Hand to the game that an undo goes back to all that was done in the one that it leaves."""
    if abandoned.date <= game.date:
        return
    left = abandoned.game
    done = [one if one.deed in _ORDERING else one.altered(words=in_words(one) or _name_of(one)) for one in left.done]
    for realm in abandoned.realms():
        for order in ORDERS.listed(view := abandoned.view(realm)):
            done.append(record.entry(left, realm, _keep_order, {"order": order.altered(id="")}))
            done[-1].words = f"Your order: {ORDERS.describe(view, order)}."
    latest = Given(date=left.date, done=done, lasting=sorted({key for one in done for key in one.named}))
    game.ahead = [*(given for given in game.ahead if given.date < left.date), latest, *left.ahead]
    older = {key for realm in (None, *game.realms.values()) for key in record.things(game, realm)}
    for given in game.ahead:
        given.done = [one for one in given.done if one.realm is None or one.realm in game.realms]
        given.lasting = [key for key in given.lasting if key in older]


def _name_of(done: Done) -> str:
    """For a deed that told nothing: `Rename: Oswin Vale.` A ruling that told a realm nothing is not its business."""
    if done.deed in _VERDICTS:
        return ""
    names = ", ".join(called.partition(":")[2] for called, _ in done.named.values())
    return f"{done.deed.rpartition('.')[2].replace('_', ' ').strip().capitalize()}{': ' * bool(names)}{names}."


def give_again(play: Play) -> None:
    """Each passes the checks that it passed before, since the GM may have changed the game meanwhile."""
    game = play.game
    if not game.ahead or game.ahead[0].date > play.date:
        return
    given, play.step = game.ahead.pop(0), None
    for realm in game.realms.values():
        realm.orders_locked = False
    lost, trial = [], None
    for done in given.done:
        trial = trial or Play(game.copied(), play.rules)  # A failure can leave a game half changed.
        try:
            _do(trial, done, given.lasting)
        except Exception as error:  # It was written for another game, perhaps under other rules, and must stop no tick.
            lost.append((done, f" ({error if isinstance(error, Refusal) else _GONE})"))
            trial = None
        else:
            _do(play, done, given.lasting)
    _tell(play, "The GM undid a tick. All else that you did has been done again, but this could not be:", lost)
    game.renew_lock()


def give_up(play: Play) -> None:
    """Other dice will fall, so nothing is done again."""
    ahead, play.game.ahead = play.game.ahead, []
    lost = [(done, "") for given in ahead for done in given.done if not _still_ordered(play, done)]
    _tell(play, "The GM undid a tick and reopened orders. This was taken back, and is yours to do again:", lost)


def _still_ordered(play: Play, done: Done) -> bool:
    realm = look_up(play.game.realms, done.realm)
    if realm is None or done.deed != _KEEP_ORDER:
        return False
    order = Order.from_data(from_json(done.arguments)["order"])
    return any((one.kind, one.name, one.target) == (order.kind, order.name, order.target) for one in realm.orders)


def _tell(play: Play, opening: str, lost: list[tuple[Done, str]]) -> None:
    for realm in play.realms():
        own = list(dict.fromkeys(f"• {done.words}{why}" for done, why in lost if done.words and done.realm == realm.id))
        more = [f"And {len(own) - _MOST_LISTED} more."] if own[_MOST_LISTED:] else []
        if own:
            notify(play, realm, "\n".join([opening, *own[:_MOST_LISTED], *more]), TITLE)


def _do(play: Play, done: Done, lasting: Collection[str]) -> None:
    play.game.counters |= done.rolls  # An open roll made while locked out must not change its dice.
    if verdict := _VERDICTS.get(done.deed):
        verdict(play, **_arguments(done, verdict.do, record.things(play.game, None), lasting))
    else:
        realm, deed = play.game.realms[done.realm or ""], _DEEDS[done.deed]
        call = _keep_order if done.deed == _KEEP_ORDER else deed  # Unrecorded: the next undo reads the orders afresh.
        call(play, realm, **_arguments(done, deed.do, record.things(play.game, realm), lasting))
    if play.unsifted:
        sifting.sift(play)


def _arguments(done: Done, do: Callable[..., object], things: dict[str, Saved], lasting: Collection[str]) -> Any:
    ids = {key: _find(things, key, mark, key in lasting) for key, mark in done.named.items()}
    data = reworded(from_json(done.arguments), lambda text: ids.get(text, text))
    return {name: _read(value, record.parameters(do)[name], things) for name, value in data.items()}


def _find(things: dict[str, Saved], key: str, mark: tuple[str, int], lasting: bool) -> str:
    """The id that a thing has now. If the ticks fell otherwise the second time, its old one may be another's."""
    if lasting and key in things:
        return key
    if not lasting and (alike := [found for found, thing in things.items() if record.mark(thing) == mark]):
        return key if key in alike else alike[0]
    kind, _, called = mark[0].partition(":")
    raise Refusal("It was not asked again." if kind == "Decision" else f"There is no {called} now.")


def _read(value: Any, kind: Any, things: dict[str, Saved]) -> object:
    if isinstance(value, dict) and record.ITSELF in value:
        return things[value[record.ITSELF]]
    if isinstance(kind, StructMeta):
        return convert(value, kind)
    return ORDERS if kind is OrderBook else TypeAdapter(kind).validate_python(value)
