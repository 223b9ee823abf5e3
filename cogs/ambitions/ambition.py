"""`/ambition`: what the realm is playing for, and choosing, writing or giving up one."""

from collections.abc import Iterator
from itertools import groupby, islice

from bot.text import shared_routes
from bot.text.buttons import MY_REALM, MY_TURN
from bot.text.card import MENU_HOLDS, Button, Card
from bot.text.markup import bold, signed
from bot.ui import Caller, Cog, Field, Form, deeds
from bot.ui.pages import leads_back
from cogs.ambitions import cards, routes
from cogs.estate import routes as estate_routes
from cogs.orders import routes as order_routes
from engine.ambitions import means, oaths, offers, written
from engine.ambitions.progress import row_of, stakes
from engine.core.play import Play
from engine.core.view import View
from engine.house.action import HouseOrder
from engine.rules.row import find
from engine.state.ambitions import Ambition
from engine.state.estate import MODULE as ESTATES
from engine.state.orders import Order
from engine.state.realm import Realm

cog = Cog("Ambitions")

_SECRET, _SWORN = "Keep it secret", "Swear it in public"
_WAYS_SHOWN = 3


def _overview(caller: Caller) -> Card:
    return cards.overview(caller.view)


@cog.command("ambition")
@cog.action(routes.ambitions)
@leads_back(MY_REALM)
async def ambitions(caller: Caller) -> Card:
    """See your ambitions and how far along each is; choose, write or give up one."""
    return _overview(caller)


@cog.action(routes.offer, stale=_overview)
async def offer(caller: Caller, aim_id: str) -> Card:
    return cards.offer_card(caller.view, oaths.offered(caller.view, aim_id))


@cog.action(routes.choose, stale=_overview)
async def choose(caller: Caller, aim_id: str, sworn: bool) -> Card:
    taken: list[Ambition] = []

    def take(play: Play, realm: Realm) -> None:
        taken[:] = [oaths.choose(play, realm, aim_id, sworn=sworn)]  # A change may be run again.

    news = await deeds.do(caller, "chose an ambition", take)
    card = _held(caller.view, taken[0]).noting(news)
    card.tone = "good"
    card.buttons += [routes.ambitions().button("Choose another")] if offers.on_offer(caller.view) else []
    card.buttons += [MY_TURN, MY_REALM]
    return card


@cog.action(routes.show, stale=_overview)
async def show(caller: Caller, ambition_id: str) -> Card:
    ambition = oaths.held(caller.view.realm, ambition_id)
    card = _held(caller.view, ambition)
    leave = "Take it back" if ambition.awaiting else "Give it up"
    card.buttons += [routes.ask_give_up(ambition.id).button(leave), cards.back()]
    return card


def _held(view: View, ambition: Ambition) -> Card:
    card = cards.held_card(view, ambition)
    card.buttons = list(islice(_toward(view, ambition), _WAYS_SHOWN))
    return card


def _toward(view: View, ambition: Ambition) -> Iterator[Button]:
    if (row := row_of(view.rules, ambition)) is None:
        if not ambition.awaiting:
            yield routes.claim(ambition.id).button("We have done it", style="primary")
    elif row.module == ESTATES and not row.means:
        yield estate_routes.show().button("The estate", style="primary")
    for _, ways in groupby(means.ways(view, ambition), lambda way: way.means):
        yield _order_button(view, [way.order for way in ways])


def _order_button(view: View, choices: list[Order]) -> Button:
    """As far into the usual menus as all of the choices agree."""
    order, kind = choices[0], means.KINDS[choices[0].kind]
    if len({each.name for each in choices}) > 1:
        return order_routes.names(kind.label).button(kind.label, style="primary")
    if len(choices) > 1 or isinstance(kind, HouseOrder):
        label = kind.describe(view, Order(kind=order.kind, name=order.name))
        return shared_routes.order_name(f"{order.kind} {order.name}").button(label, style="primary")
    return order_routes.target(order.kind, order.name, order.target).button(kind.describe(view, order), style="primary")


@cog.action(routes.ask_give_up, stale=_overview)
async def ask_give_up(caller: Caller, ambition_id: str) -> Card:
    view = caller.view
    ambition = oaths.held(view.realm, ambition_id)
    if ambition.awaiting:
        return await give_up(caller, ambition_id)
    _, loss = stakes(view.rules, ambition, sworn=ambition.sworn)
    price = f"Everyone will hear of it, for Renown {signed(-loss)}." if ambition.sworn else "It costs no Renown."
    question = f"{price} No ambition will be on offer until {oaths.rested(view)}."
    return routes.give_up(ambition_id).confirm(question, "Give it up", title=f"Give up: {ambition.name}?")


@cog.action(routes.give_up, stale=_overview)
async def give_up(caller: Caller, ambition_id: str) -> Card:
    news = await deeds.do(caller, "gave up an ambition", lambda play, realm: oaths.give_up(play, realm, ambition_id))
    return (await ambitions(caller)).noting(news or "It is taken back.")


@cog.action(routes.ask_words, stale=_overview)
async def ask_words(caller: Caller) -> Form:
    oaths.check_room(caller.view)
    spheres = [row.name for row in caller.view.rules.spheres.values()][:MENU_HOLDS]
    return routes.write(
        words=Field("We mean to…", hint="find the lost crown of Lys", limit=written.WORDS_LIMIT),
        sphere=Field("It is a matter of", spheres[0], choices=spheres),
        manner=Field("Who is to know", _SECRET, choices=[_SECRET, _SWORN]),
    ).form("An ambition of your own")


@cog.action(routes.write, stale=_overview)
async def write(caller: Caller, words: str, sphere: str, manner: str) -> Card:
    def send(play: Play, realm: Realm) -> str:
        key = find(sphere, play.rules.spheres, "sphere")
        ambition = written.write(play, realm, words, key, sworn=manner == _SWORN)
        return f"The ambition to {bold(ambition.aim)} has gone to the GM, who will give it a worth and a term."

    news = await deeds.do(caller, "wrote an ambition", send)
    return (await ambitions(caller)).noting(news)


@cog.action(routes.claim, stale=_overview)
async def claim(caller: Caller, ambition_id: str) -> Card:
    def send(play: Play, realm: Realm) -> str:
        written.claim(play, realm, ambition_id)
        return f"The GM is asked to judge the ambition to {bold(realm.ambitions[ambition_id].aim)}."

    news = await deeds.do(caller, "said that an ambition is met", send)
    return (await ambitions(caller)).noting(news)


@cog.action(routes.record)
async def record(caller: Caller) -> Card:
    return cards.record_card(caller.view)
