"""`/orders`, and giving orders from buttons: a name (by way of its kind, unless it is a likely one), then a target."""

from collections.abc import Iterator

from bot.change import Change
from bot.text.card import Button, Card, Choice, Menu
from bot.text.markup import bold, bullets, code, count, lines, listed
from bot.text.orders import order_line, terms
from bot.ui import Caller, Cog, Field, Form, action
from bot.ui.actions import Answer, perform
from bot.ui.choosing import name_choices, officer_choices, target_choices
from bot.ui.ordering import echo, giver, offered, place
from bot.ui.pages import page_buttons, warning
from bot.ui.turn import GIVE_AN_ORDER, MY_REALM, chances, next_menu, ready_button, repeat_button
from engine.handlers import ORDERS
from engine.house.orders import HOUSE_ACTIONS
from engine.orders.kind import OrderKind
from engine.orders.steps import check
from engine.refusal import Refusal
from engine.state.orders import Order, Reroll
from engine.view import View

cog = Cog("Orders")


def orders_card(caller: Caller) -> Card:
    view = caller.view
    given = ORDERS.listed(view)
    card = Card(f"Orders of {view.realm.name}", "" if given else "Nothing is ordered yet.", footer=str(view.date))
    for label, kinds in _families(view).items():
        card.add(label, *(_line(view, kind, order) for kind in kinds for order in given if order.kind == kind.key))
    card.add("Idle", listed(officer.styled for officer in ORDERS.idle(view)))
    choices = [Choice(ORDERS.describe(view, order), order.id, terms(view, order)) for order in given]
    card.menus = [Menu("Cancel an order", "order.cancel", choices)]
    card.buttons = [
        GIVE_AN_ORDER,
        *repeat_button(caller),
        *page_buttons(view, "orders"),
        ready_button(caller),
        MY_REALM,
    ]
    return card


def _families(view: View) -> dict[str, list[OrderKind]]:
    """Kinds that share a label are one kind to the player."""
    families: dict[str, list[OrderKind]] = {}
    for kind in ORDERS.kinds.values():
        if kind.offered(view):
            families.setdefault(kind.label, []).append(kind)
    return families


def _hindrance(view: View, order: Order) -> str | None:
    try:
        check(view, ORDERS.kinds[order.kind], order)
    except Refusal as refusal:
        return str(refusal)
    return None


def _line(view: View, kind: OrderKind, order: Order) -> str:
    if why := _hindrance(view, order):
        return f"{bold(kind.describe(view, order))} will lapse as things stand. {why}"
    return order_line(view, order, kind.describe(view, order), kind.preview(view, order))


@warning
def _lapsing(view: View) -> Iterator[str]:
    for order in ORDERS.listed(view):
        if _hindrance(view, order):
            yield f"{bold(ORDERS.describe(view, order))} will lapse as things stand. See {code('/orders')}."


@cog.command("orders")
@action("orders")
async def orders(caller: Caller) -> Card:
    """See what is ordered and who is idle; give, cancel or repeat orders."""
    return orders_card(caller)


@action("order.cancel", stale=orders_card)
async def cancel(caller: Caller, order: str) -> Card:
    def withdraw(change: Change) -> str:
        what = ORDERS.cancel(change.play, caller.realm_in(change), order, giver(caller, change.campaign))
        echo(caller, change, "cancelled an order", bold(what))
        return what

    what = await caller.change(withdraw)
    return orders_card(caller).noting(f"Cancelled {bold(what)}.")


@action("order.repeat", stale=orders_card)
async def repeat(caller: Caller) -> Card:
    def again(change: Change) -> str:
        placed, refused = ORDERS.repeat(change.play, caller.realm_in(change), giver(caller, change.campaign))
        if placed:
            echo(caller, change, "repeated last season's orders", bullets(each.description for each in placed))
        done = f"Repeated {count(len(placed), 'order')}." if placed or refused else "They are all given already."
        return lines(done, "These could not be given:" if refused else None, bullets(refused))

    news = await caller.change(again)
    card = orders_card(caller).noting(news)
    card.menus += next_menu(caller)
    return card


@action("order.kinds")
async def give_an_order(caller: Caller) -> Card:
    view = caller.view
    if view.realm.orders_locked:
        return orders_card(caller).noting("The last tick was undone, so orders are locked until it is taken again.")
    open_now = list(chances(caller))
    kinds = [
        Choice(label, note=family[0].about)
        for label, family in _families(view).items()
        if any(kind.choices(view) for kind in family)
    ]
    card = Card(
        f"Orders for {view.date.next_turn().season_name}",
        bullets(chance.words for chance in open_now) or "Nothing more needs an order this season.",
        menus=[*(chance.menu for chance in open_now), Menu("Every kind of order", "order.names", kinds)],
        buttons=[
            *repeat_button(caller),
            Button("Ask the steward", "steward"),
            Button("Orders", "orders"),
            ready_button(caller),
            MY_REALM,
        ],
    )
    return card.add("Ordered so far", listed(ORDERS.describe(view, order) for order in ORDERS.listed(view)))


@action("order.names")
async def choose_name(caller: Caller, label: str) -> Card:
    family = _families(caller.view).get(label, [])
    choices = name_choices(caller.view, giver(caller), family)
    text = lines(family[0].about, "What you can do now comes first.") if choices else "There is none to order now."
    return Card(label, text, menus=[Menu("Choose one", "order.name", choices)], buttons=[Button("Back", "order.kinds")])


@action("order.name", stale=orders_card)
async def choose_target(caller: Caller, chosen: str) -> Answer:
    view = caller.view
    key, name = chosen.split(" ", 1)
    kind = _still_offered(view, key, name)
    if kind is HOUSE_ACTIONS:  # Its actions ask questions of their own.
        return await perform("house.action", caller, name)
    targets = target_choices(view, giver(caller), kind, name)
    if targets and (only := ORDERS.addition(view, Order(kind=key, name=name), giver(caller))):
        return await choose_amount(caller, key, name, only.target or "")
    if len(targets) < 2:
        return await choose_amount(caller, key, name, "")
    return Card(
        kind.describe(view, Order(kind=key, name=name)),
        f"Which {kind.target_label}?",
        menus=[Menu("Choose one", "order.target", targets, key, name)],
        buttons=[Button("Back", "order.kinds")],
    )


def _still_offered(view: View, key: str, name: str) -> OrderKind:
    kind = offered(view, key)
    if all(choice.id != name for choice in kind.choices(view)):
        raise Refusal("That can no longer be ordered.")
    return kind


@action("order.target", stale=orders_card)
async def choose_amount(caller: Caller, kind: str, name: str, target: str) -> Card | Form:
    if label := _still_offered(caller.view, kind, name).amount_label(caller.view, name):
        title = ORDERS.describe(caller.view, Order(kind=kind, name=name, target=target or None))
        return Form(title, "order.give", kind, name, target, amount=Field(label, limit=12, required=False))
    return await give(caller, kind, name, target)


@action("order.give", stale=orders_card)
async def give(caller: Caller, kind: str, name: str, target: str, amount: str = "") -> Card:
    if amount and not (amount.isdecimal() and int(amount)):
        raise Refusal("An amount is a whole number above 0, in digits alone, such as 50.")
    order = Order(kind=kind, name=name, target=target or None, amount=int(amount) if amount else None)
    offered(caller.view, kind)
    return await place(caller, lambda _: order)


@action("order.crew", stale=orders_card)
async def crew(caller: Caller, order_id: str) -> Card:
    view = caller.view
    order = _waiting(view, order_id)
    kind = ORDERS.kinds[order.kind]
    able = officer_choices(view, giver(caller), order)
    room = len(order.assistants) < view.rules.tests.most_assistants
    helpers = [Choice(c.label, c.value, "" if c.note.endswith("%") else c.note) for c in able if room]
    card = Card("Who works on it?", _line(view, kind, order))
    card.menus = [
        Menu("Choose who leads", "order.lead", [c for c in able if c.value != order.officer], order_id),
        Menu("Add an assistant", "order.assist", [c for c in helpers if c.value not in order.crew], order_id),
    ]
    if not any(menu.choices for menu in card.menus):
        card.text += "\nNobody else can be put on it."
    card.buttons = [
        *([Button("No assistants", "order.assist", order_id, "")] if order.assistants else []),
        *(Button(f"Reroll with {r.title()}", "order.reroll", order_id, r) for r in Reroll if r is not order.reroll),
        *([Button("No reroll", "order.reroll", order_id, "")] if order.reroll else []),
        Button("Orders", "orders"),
    ]
    return card


@action("order.lead", stale=orders_card)
async def lead(caller: Caller, order_id: str, officer: str) -> Card:
    others = [each for each in _waiting(caller.view, order_id).assistants if each != officer]
    return await _amend(caller, order_id, officer=officer, assistants=others)


@action("order.assist", stale=orders_card)
async def assist(caller: Caller, order_id: str, officer: str) -> Card:
    helpers = [*_waiting(caller.view, order_id).assistants, officer] if officer else []
    return await _amend(caller, order_id, assistants=helpers)


@action("order.reroll", stale=orders_card)
async def reroll(caller: Caller, order_id: str, point: str) -> Card:
    return await _amend(caller, order_id, reroll=Reroll(point) if point else None)


@action("order.standing", stale=orders_card)
async def standing(caller: Caller, order_id: str, repeats: bool) -> Card:
    return await _amend(caller, order_id, repeat=repeats)


async def _amend(caller: Caller, order_id: str, **changes: object) -> Card:
    return await place(caller, lambda view: _waiting(view, order_id).model_copy(update=changes), instead_of=order_id)


def _waiting(view: View, order_id: str) -> Order:
    for order in view.realm.orders:
        if order.id == order_id:
            return order
    raise Refusal("That order is no longer waiting. See /orders.")


setup = cog.setup
