"""`/house`, and the House's page of `/realm show`: an action, then its target, then a short form for the rest."""

from collections.abc import Iterator, Mapping

from discord import app_commands

from bot.change import Change
from bot.text import house as words
from bot.text.card import Button, Card, Choice, Menu
from bot.text.markup import bold, lines
from bot.ui import Caller, Cog, Field, Form, Option, action, confirm
from bot.ui.choosing import name_choices, target_choices
from bot.ui.ordering import Ordering, echo, giver, place
from bot.ui.pages import figures, page
from bot.ui.turn import ready_button
from engine import names
from engine.handlers import ORDERS
from engine.house import books, works
from engine.house.actions import ACTIONS, manage, troops
from engine.house.orders import COPY, HOUSE_ACTIONS, bring_forward, queued
from engine.refusal import Refusal
from engine.state.orders import Order
from engine.view import View

cog = Cog("House")

figures("House")(words.at_a_glance)
ordering = Ordering(HOUSE_ACTIONS)

_FROM = "from_"  # a form's box for the points from one source
_MOST_CHOICES, _MOST_SOURCES = 25, 4  # that a form can hold


def _view(caller: Caller) -> View:
    books.house_of(caller.view)
    return caller.view


def _order(name: str, target: str | None = None) -> Order:
    return Order(kind=HOUSE_ACTIONS.key, name=name, target=target or None)


def _actions_menu(caller: Caller) -> Menu:
    choices = name_choices(caller.view, giver(caller), [HOUSE_ACTIONS])
    for choice in choices:
        choice.value = choice.value.split()[-1]
    return Menu("Order a House Action", "house.action", choices)


def _targets(caller: Caller, name: str) -> list[Choice]:
    """With the odds of each that can be ordered, or else why it cannot."""
    view, choices = caller.view, target_choices(caller.view, giver(caller), HOUSE_ACTIONS, name)
    for choice in choices:
        try:
            odds = words.chance(view, ORDERS.draft(view, _order(name, choice.value), giver(caller)))
            choice.note = " · ".join(filter(None, (odds, choice.note)))
        except Refusal as refusal:
            choice.note = f"Not now: {refusal}"
    return choices


def sheet_card(caller: Caller) -> Card:
    view = _view(caller)
    card = words.sheet(view)
    unfinished = [Choice(work.name, work.id) for work in books.house_of(view).works if not work.finished]
    card.menus = [_actions_menu(caller), Menu("Give up something under way", "house.abandon", unfinished)]
    card.buttons = [Button("Queue", "house.queue"), Button("My realm", "realm")]
    return card


def queue_card(caller: Caller) -> Card:
    view = _view(caller)
    card = words.queue(view)
    waiting = [Choice(HOUSE_ACTIONS.describe(view, o), o.id, f"number {n}") for n, o in enumerate(queued(view), 1)]
    card.menus = [
        _actions_menu(caller),
        Menu("Take one first", "house.first", waiting[1:]),
        Menu("Cancel an action", "house.cancel", waiting),
    ]
    card.buttons = [Button("My House", "house"), Button("Orders", "orders")]
    return card


@cog.command("house show")
@page("House", when=books.has_house)
@action("house")
async def show(caller: Caller) -> Card:
    """See your House: its Resources, holdings, troops and coming actions."""
    return sheet_card(caller)


@cog.command("house queue")
@action("house.queue")
async def queue(caller: Caller) -> Card:
    """See which action takes which month; add, reorder or cancel them."""
    return queue_card(caller)


def _typed_target(caller: Caller) -> Iterator[Choice]:
    name = ordering.wanted(_view(caller), caller.typed("name")).name
    return (Choice(choice.label, note=choice.note) for choice in _targets(caller, name))


def _answers(detail: str, description: str) -> Option:
    def suggest(caller: Caller) -> Iterator[Choice]:
        order = ordering.wanted(_view(caller), caller.typed("name"), caller.typed("target"))
        asked = ACTIONS[order.name].questions(caller.view, order) if order.target else []
        return (
            Choice(c.name, note=c.note) for question in asked if question.detail == detail for c in question.choices
        )

    return Option(description, from_caller=suggest)


@cog.command(
    "house action",
    name=ordering.names("Which House Action"),
    target=Option("The Resource, holding, province, officer, unit, tournament or realm", from_caller=_typed_target),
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
    view = _view(caller)
    if target and not training and ordering.wanted(view, name).name == troops.TrainTroops.key:
        training, target = troops.read_unit(view.rules, target)
    order = ordering.wanted(view, name, target)
    order.amount, order.repeat = amount, repeat
    if order.target is None and HOUSE_ACTIONS.targets(view, order.name):
        return _ask_target(caller, order)
    if amount and not ACTIONS[order.name].amount_label:
        raise _takes_no("amount", view, order)
    _answer(view, order, {"source": source, "province": province, "training": training})
    if ACTIONS[order.name].amount_label and not (amount or source):
        return _ask_points(caller, order)
    return await _place(caller, order)


def _takes_no(what: str, view: View, order: Order) -> Refusal:
    return Refusal(f"{bold(HOUSE_ACTIONS.describe(view, order))} takes no {what}. Give the order again without one.")


def _answer(view: View, order: Order, typed: Mapping[str, str | None]) -> None:
    asked = {question.detail: question.choices for question in ACTIONS[order.name].questions(view, order)}
    for detail, text in typed.items():
        if text and detail not in asked:
            raise _takes_no(detail, view, order)
        if text:
            # Any Resource is understood as a source, so that the rules can say why it will not do.
            known = (HOUSE_ACTIONS.targets(view, order.name) or []) if detail == manage.SOURCE else asked[detail]
            order.details[detail] = names.match(text, {one.id: (one.name, *one.aliases) for one in known}, detail)


def _ask_target(caller: Caller, order: Order) -> Card:
    doing, row = ACTIONS[order.name], ACTIONS[order.name].row(caller.view.rules)
    menu = Menu(doing.asks, "house.target", _targets(caller, order.name), order.name, int(order.repeat))
    text = lines(row.about, bold(doing.asks) if menu.choices else "There is nothing that it could be used on now.")
    return Card(row.name, text, menus=[menu], buttons=[Button("Back", "house.queue")])


def _ask_points(caller: Caller, order: Order) -> Card:
    """Which Resource pays is not for a default to decide."""
    view, row = caller.view, ACTIONS[order.name].row(caller.view.rules)
    odds = words.chance(view, ORDERS.draft(view, order, giver(caller)))
    fill = Button(
        "Choose the points", "house.target", order.name, int(order.repeat), order.target or "", style="primary"
    )
    return Card(row.name, lines(row.about, f"One point succeeds {odds} of the time."), buttons=[fill])


@action("house.action", stale=queue_card)
async def choose_action(caller: Caller, name: str) -> Card:
    order = _order(name)
    return (
        await _place(caller, order)
        if HOUSE_ACTIONS.targets(_view(caller), name) is None
        else _ask_target(caller, order)
    )


@action("house.target", stale=queue_card)
async def choose_target(caller: Caller, name: str, repeat: bool, target: str) -> Card | Form:
    view, order = _view(caller), _order(name, target)
    order.repeat = repeat
    ORDERS.draft(view, order, giver(caller))
    return _form(view, order) or await _place(caller, order)


def _form(view: View, order: Order) -> Form | None:
    """None if there is nothing to choose."""
    doing, fields = ACTIONS[order.name], {}
    for question in doing.questions(view, order):
        if len(question.choices) > 1:
            shown = {choice.id: choice.name for choice in question.choices[:_MOST_CHOICES]}
            chosen = shown.get(doing.answer(view, order, question.detail), "")
            fields[question.detail] = Field(question.label, chosen, choices=list(shown.values()))
    if isinstance(doing, manage.ManageResources):
        drawn = doing.generated(view, order) if order.id else {}
        for key in manage.sources(view, order.target)[:_MOST_SOURCES]:
            label = f"Points to gain from {view.rules.house_resources[key].name}"
            hint = f"{books.house_of(view).free(key)} free"
            fields[_FROM + key] = Field(label, str(drawn.get(key, "")), hint=hint, limit=3, required=False)
    args = (order.name, order.target or "", int(order.repeat), order.details.get(COPY, 0))
    return Form(doing.row(view.rules).name, "house.form", *args, **fields) if fields else None


@action("house.form", stale=queue_card)
async def filled(caller: Caller, name: str, target: str, repeat: bool, copy: int, **typed: str) -> Card:
    view, order = _view(caller), _order(name, target)
    order.repeat, order.details = repeat, {COPY: copy} if copy else {}
    if all(choice.id != target for choice in HOUSE_ACTIONS.targets(view, name) or []):
        raise Refusal("That can no longer be ordered.")
    boxes = {key.removeprefix(_FROM): text for key, text in typed.items() if key.startswith(_FROM)}
    _answer(view, order, {key: text for key, text in typed.items() if not key.startswith(_FROM)})
    if boxes:
        if not all(text.isdecimal() for text in boxes.values() if text):
            raise Refusal("Points are whole numbers, in digits alone, such as 2.")
        manage.draw(order, {key: int(text or 0) for key, text in boxes.items()})
    return await _place(caller, order)


async def _place(caller: Caller, order: Order) -> Card:
    before = {waiting.id for waiting in queued(caller.view)}
    card = await place(caller, lambda _: order)
    card.menus = [_actions_menu(caller)]
    card.buttons = [Button("Queue", "house.queue"), Button("Another order", "order.kinds"), ready_button(caller)]
    for placed in [one for one in queued(caller.view) if one.id not in before][-1:]:
        card.buttons[:0] = [
            Button("Only once" if placed.repeat else "Repeat until done", "house.repeat", placed.id, style="primary"),
            *([Button("Change details", "house.details", placed.id)] if _form(caller.view, placed) else []),
            Button("Cancel it", "house.cancel", placed.id),
        ]
    return card


def _waiting(caller: Caller, order_id: str) -> Order:
    for order in queued(_view(caller)):
        if order.id == order_id:
            return order
    raise Refusal("That order is no longer waiting. See /house queue.")


@action("house.repeat", stale=queue_card)
async def toggle_repeat(caller: Caller, order_id: str) -> Card:
    order = _waiting(caller, order_id)
    return await _place(caller, order.model_copy(update={"repeat": not order.repeat}))


@action("house.details", stale=queue_card)
async def change_details(caller: Caller, order_id: str) -> Card | Form:
    return _form(caller.view, _waiting(caller, order_id)) or queue_card(caller)


@action("house.cancel", stale=queue_card)
async def cancel(caller: Caller, order_id: str) -> Card:
    def withdraw(change: Change) -> str:
        what = ORDERS.cancel(change.play, caller.realm_in(change), order_id, giver(caller, change.campaign))
        echo(caller, change, "cancelled a House Action", bold(what))
        return f"Cancelled {bold(what)}."

    _waiting(caller, order_id)
    news = await caller.change(withdraw)
    return queue_card(caller).noting(news)


@action("house.first", stale=queue_card)
async def take_first(caller: Caller, order_id: str) -> Card:
    _waiting(caller, order_id)
    await caller.play(lambda _, realm: bring_forward(realm, order_id))
    return queue_card(caller)


@action("house.abandon", stale=sheet_card)
async def ask_to_give_up(caller: Caller, work_id: str) -> Card:
    work = works.unfinished(_view(caller), work_id)
    question = f"Give up {bold(work.name)}? Its points become free again, but the months spent on it are lost."
    return confirm(question, "Give it up", "house.abandoned", work_id)


@action("house.abandoned", stale=sheet_card)
async def give_up(caller: Caller, work_id: str) -> Card:
    def abandon(change: Change) -> str:
        what = works.give_up(change.play, caller.realm_in(change), work_id)
        echo(caller, change, "gave up a work of the House", bold(what))
        return f"{bold(what)} is given up."

    news = await caller.change(abandon)
    return sheet_card(caller).noting(news)


setup = cog.setup
