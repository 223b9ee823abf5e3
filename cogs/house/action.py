"""`/house action`: an action, then its target, then a short form for the rest."""

from collections.abc import Iterator, Mapping

from discord import app_commands

from bot.text import shared_routes
from bot.text.card import MENU_HOLDS, Card, Choice
from bot.text.markup import bold, lines
from bot.text.routing import PICKED
from bot.ui import Autocomplete, Caller, Cog, Field, Form
from bot.ui.amounts import number
from bot.ui.choosing import target_choices
from bot.ui.ordering import Ordering, giver, place, takes_no
from bot.ui.turn import ready_button
from cogs.house import cards as words
from cogs.house import routes
from cogs.house.controls import actions_menu, house_view, queue_card
from engine.base import names
from engine.base.optional import look_up
from engine.base.refusal import Refusal
from engine.core.view import View
from engine.handlers import ORDERS
from engine.house import books
from engine.house.action import HouseOrder
from engine.house.actions import QUEUE, manage, troops
from engine.state.orders import Order

cog = Cog("House action")
ordering = Ordering(HouseOrder)

_MOST_SOURCES = 4  # that a form can hold
_FROM = "from_"  # a form's box for the points from one source


def _order(name: str, target: str | None = None) -> Order:
    return Order(kind=name, name=name, target=target)


def _targets(caller: Caller, name: str) -> list[Choice]:
    """With the odds of each that can be ordered, or else why it cannot."""
    view, choices = caller.view, target_choices(caller.view, giver(caller), QUEUE.actions[name], name)
    for choice in choices:
        try:
            odds = words.chance(view, ORDERS.draft(view, _order(name, choice.value), giver(caller)))
            choice.note = " · ".join(filter(None, (odds, choice.note)))
        except Refusal as refusal:
            choice.note = f"Not now: {refusal}"
    return choices


def _typed_target(caller: Caller) -> Iterator[Choice]:
    name = ordering.wanted(house_view(caller), caller.typed("name")).name
    return (Choice(choice.label, note=choice.note) for choice in _targets(caller, name))


def _answers(subject: str, description: str) -> Autocomplete:
    def suggest(caller: Caller) -> Iterator[Choice]:
        order = ordering.wanted(house_view(caller), caller.typed("name"), caller.typed("target"))
        question = QUEUE.actions[order.kind].question(caller.view, order) if order.target else None
        if question and question.subject == subject:
            yield from (Choice(choice.name, note=choice.note) for choice in question.choices)

    return Autocomplete(description, from_caller=suggest)


@cog.command(
    "house action",
    name=ordering.names("Which House Action"),
    target=Autocomplete(
        "The Resource, holding, province, officer, unit, tournament or realm", from_caller=_typed_target
    ),
    amount="For Manage Resources, the points to gain",
    repeat="Take it every month until it is done",
    source=_answers("source", "For Manage Resources, the Resource that pays"),
    province=_answers("province", "For a holding, where it is to stand"),
    training=_answers("training", "For Train Troops: Green, Trained, Veteran or Elite"),
)
async def order_action(
    caller: Caller,
    name: str,
    target: str | None = None,
    amount: app_commands.Range[int, 1, 999] | None = None,
    repeat: bool = False,
    source: str | None = None,
    province: str | None = None,
    training: str | None = None,
) -> Card:
    """Order your House's action for its next free month."""
    view = house_view(caller)
    if target and not training and ordering.wanted(view, name).name == troops.TrainTroops.key:
        training, target = troops.read_unit(view.rules, target)
    order = ordering.wanted(view, name, target)
    order.amount, order.repeat = amount, repeat
    kind = QUEUE.actions[order.kind]
    if order.target is None and kind.targets(view, order.name):
        return _ask_target(caller, order)
    if amount and not kind.amount_label(view, order.name):
        raise takes_no("amount", view, order)
    _answer(view, order, {"source": source, "province": province, "training": training})
    if kind.amount_label(view, order.name) and not (amount or source):
        return _ask_points(caller, order)
    return await _place(caller, order)


def _answer(view: View, order: Order, typed: Mapping[str, str | None]) -> None:
    kind = QUEUE.actions[order.kind]
    question = kind.question(view, order)
    for subject, text in typed.items():
        if not text:
            continue
        if not question or question.subject != subject:
            raise takes_no(subject, view, order)
        # Any Resource is understood as a source, so that the rules can say why it will not do.
        known = kind.targets(view, order.name) if isinstance(kind, manage.ManageResources) else question.choices
        kind.answer(order, names.match(text, {one.id: (one.name, *one.aliases) for one in known}, subject))


def _ask_target(caller: Caller, order: Order) -> Card:
    kind = QUEUE.actions[order.kind]
    row, question = kind.row(caller.view.rules), kind.target_question
    menu = routes.target(order.name, order.repeat, PICKED).menu(question, _targets(caller, order.name))
    text = lines(row.about, bold(question) if menu.choices else "There is nothing that it could be used on now.")
    return Card(row.name, text, menus=[menu], buttons=[routes.queue().button("Back")])


def _ask_points(caller: Caller, order: Order) -> Card:
    """Which Resource pays is not for a default to decide."""
    view, row = caller.view, QUEUE.actions[order.kind].row(caller.view.rules)
    odds = words.chance(view, ORDERS.draft(view, order, giver(caller)))
    fill = routes.target(order.name, order.repeat, order.target).button("Choose the points", style="primary")
    return Card(row.name, lines(row.about, f"One point succeeds {odds} of the time."), buttons=[fill])


@cog.action(routes.action, stale=queue_card)
async def choose_action(caller: Caller, name: str) -> Card:
    order = _order(name)
    if QUEUE.actions[name].targets(house_view(caller), name) is None:
        return await _place(caller, order)
    return _ask_target(caller, order)


@cog.action(routes.target, stale=queue_card)
async def choose_target(caller: Caller, name: str, repeat: bool, target: str | None) -> Card | Form:
    view, order = house_view(caller), _order(name, target)
    order.repeat = repeat
    ORDERS.draft(view, order, giver(caller))
    return _form(view, order) or await _place(caller, order)


def _form(view: View, order: Order) -> Form | None:
    """None if there is nothing to choose."""
    kind, fields = QUEUE.actions[order.kind], {}
    if (question := kind.question(view, order)) and len(question.choices) > 1:
        shown = {choice.id: choice.name for choice in question.choices[:MENU_HOLDS]}
        chosen = look_up(shown, question.chosen) or ""
        fields[question.subject] = Field(question.label, chosen, choices=list(shown.values()))
    if isinstance(kind, manage.ManageResources):
        drawn = kind.generated(view, order) if order.id else {}
        for key in manage.sources(view, order.target)[:_MOST_SOURCES]:
            label = f"Points to gain from {view.rules.house_resources[key].name}"
            hint = f"{books.house_of(view).free(key)} free"
            fields[_FROM + key] = Field(label, str(drawn.get(key, "")), hint=hint, limit=3, required=False)
    if not fields:
        return None
    return routes.form(order.name, order.target, order.repeat, order.number, **fields).form(kind.row(view.rules).name)


@cog.action(routes.form, stale=queue_card)
async def filled(
    caller: Caller, /, name: str, target: str | None, repeat: bool, order_number: int | None, **typed: str
) -> Card:
    view, order = house_view(caller), _order(name, target)
    order.repeat, order.number = repeat, order_number
    if all(choice.id != target for choice in QUEUE.actions[name].targets(view, name) or []):
        raise Refusal("That can no longer be ordered.")
    boxes = {key.removeprefix(_FROM): text for key, text in typed.items() if key.startswith(_FROM)}
    _answer(view, order, {key: text for key, text in typed.items() if not key.startswith(_FROM)})
    if boxes:
        manage.draw(order, {key: number(text or "0", "Each source's share") for key, text in boxes.items()})
    return await _place(caller, order)


async def _place(caller: Caller, order: Order) -> Card:
    before = {earlier.id for earlier in QUEUE.queued(caller.view)}
    card = await place(caller, lambda _: order)
    card.menus = [actions_menu(caller)]
    card.buttons = [
        routes.queue().button("Queue"),
        shared_routes.order_kinds().button("Another order"),
        ready_button(caller),
    ]
    for placed in [one for one in QUEUE.queued(caller.view) if one.id not in before][-1:]:
        card.buttons[:0] = [
            routes.repeat(placed.id).button("Only once" if placed.repeat else "Repeat until done", style="primary"),
            *([routes.details(placed.id).button("Change details")] if _form(caller.view, placed) else []),
            routes.cancel(placed.id).button("Cancel it"),
        ]
    return card


@cog.action(routes.repeat, stale=queue_card)
async def toggle_repeat(caller: Caller, order_id: str) -> Card:
    order = QUEUE.waiting(house_view(caller).realm, order_id)
    return await _place(caller, order.altered(repeat=not order.repeat))


@cog.action(routes.details, stale=queue_card)
async def change_details(caller: Caller, order_id: str) -> Card | Form:
    return _form(caller.view, QUEUE.waiting(house_view(caller).realm, order_id)) or queue_card(caller)
