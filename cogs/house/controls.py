"""The House's cards with their controls, which each of its commands comes back to."""

from bot.text.buttons import MY_ORDERS, MY_REALM
from bot.text.card import Card, Choice, Menu
from bot.text.routing import PICKED
from bot.ui.caller import Caller
from bot.ui.choosing import name_choices
from bot.ui.ordering import giver
from cogs.house import cards as words
from cogs.house import routes
from engine.core.view import View
from engine.handlers import ORDERS
from engine.house import books
from engine.house.actions import QUEUE


def house_view(caller: Caller) -> View:
    """The caller's view, or a Refusal if they have no House."""
    books.house_of(caller.view)
    return caller.view


def actions_menu(caller: Caller) -> Menu:
    choices = name_choices(caller.view, giver(caller), QUEUE.actions.values())
    for choice in choices:
        choice.value = choice.value.split()[-1]
    return routes.action(PICKED).menu("Order a House Action", choices)


def sheet_card(caller: Caller) -> Card:
    view = house_view(caller)
    card = words.sheet(view)
    unfinished = [Choice(work.name, work.id) for work in books.house_of(view).works if not work.finished]
    card.menus = [actions_menu(caller), routes.abandon(PICKED).menu("Give up something under way", unfinished)]
    card.buttons = [routes.queue().button("Queue"), MY_REALM]
    return card


def queue_card(caller: Caller) -> Card:
    view = house_view(caller)
    card = words.queue(view)
    waiting = [Choice(ORDERS.describe(view, o), o.id, f"number {n}") for n, o in enumerate(QUEUE.queued(view), 1)]
    card.menus = [
        actions_menu(caller),
        routes.first(PICKED).menu("Take one first", waiting[1:]),
        routes.cancel(PICKED).menu("Cancel an action", waiting),
    ]
    card.buttons = [routes.show().button("My House"), MY_ORDERS]
    return card
