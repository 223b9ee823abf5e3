"""`/realm`: a realm's sheet, its identity and its ruler. Who plays it, and where, is in `cogs.seats`."""

from collections.abc import Iterator

from bot.text import shared_routes
from bot.text.buttons import GIVE_AN_ORDER, MAP, MY_REALM, PLAY_ON, WHAT_I_MISSED
from bot.text.card import Card, Choice
from bot.text.choices import by_name, standing_names
from bot.text.markup import bold, bullets, count, listed, packed
from bot.text.orders import LOCKED
from bot.ui import Autocomplete, Caller, Cog, Wiring, deeds
from bot.ui.pages import open_page, page_buttons, page_menu
from bot.ui.turn import noting_away, ready_button
from cogs.realm import cards as words
from cogs.realm import routes
from cogs.realm.founding_cards import CHOOSE_CIVICS
from cogs.rivals import routes as rivals_routes
from cogs.story import routes as story_routes
from engine.base import names
from engine.base.refusal import Refusal
from engine.core.orders.crew import find_officer
from engine.core.play import Play
from engine.core.view import View
from engine.handlers import ORDERS
from engine.realms import identity
from engine.state.realm import Realm

cog = Cog("Realm")


def realm_card(caller: Caller) -> Card:
    view, wiring = caller.view, Wiring.of(caller.bot)
    card = words.sheet(view)
    for heading, figures in wiring.figures:
        card.add(heading, packed(*figures(view)))
    if not view.realm.standing:
        card.buttons = [PLAY_ON]
        return card.noting("It has fallen, but you can take another realm.")
    card.add("Needs attention", bullets([*wiring.attention(view), *_undone(view)]))
    card.buttons = [
        *([] if view.realm.orders_locked else [GIVE_AN_ORDER]),
        shared_routes.orders().button(f"Orders ({len(ORDERS.listed(view))})"),
        story_routes.inbox().button(
            f"Inbox ({len(view.decisions)})", style="primary" if view.decisions else "secondary"
        ),
        ready_button(caller),
        *page_buttons(caller, "button"),
    ]
    card.buttons += [WHAT_I_MISSED] if caller.seat.was_absent else []
    card.menus = [page_menu(caller)]
    return noting_away(caller, card)


def _undone(view: View) -> Iterator[str]:
    if view.realm.orders_locked:
        yield LOCKED
        return
    if view.decisions:
        yield f"{count(len(view.decisions), 'decision')} to make, in the inbox."
    if idle := ORDERS.idle(view):
        yield f"No order yet for {listed(officer.styled for officer in idle)}."


@cog.command(
    "realm show",
    realm=Autocomplete("Another realm or a rival", lambda view: standing_names(view).values()),
)
@cog.action(shared_routes.realm)
async def show(caller: Caller, realm: str | None = None) -> Card:
    """See your realm and give its orders, or see what is known of another."""
    view = caller.view
    wanted = names.match(realm, standing_names(view), "realm") if realm else None
    return await known(caller, wanted)


@cog.action(routes.known)
async def known(caller: Caller, wanted: str | None) -> Card:
    view = caller.view
    if wanted is None or wanted == view.reader:
        return realm_card(caller)
    if wanted not in view.polities:
        raise Refusal("That realm is no more.")
    card = words.known(view, view.polities[wanted])
    card.buttons.append(MAP)
    if view.polities[wanted].is_rival:
        card.buttons.append(rivals_routes.one_rival(wanted).button("Its deeds and its mood"))
    return card


@cog.action(shared_routes.page)
async def page(caller: Caller, page_id: str) -> Card:
    return await open_page(caller, page_id)


async def identity_page(caller: Caller) -> Card:
    card = words.identity_card(caller.view)
    if identity.may_choose_civics(caller.view):
        card.text = "Until your next seasonal turn you can choose other civics."
        card.buttons = [CHOOSE_CIVICS]
    return card


@cog.command("realm rename", name="Its new name")
async def rename(caller: Caller, name: str) -> None:
    """Give your realm a new name."""
    was = caller.view.realm.name
    await caller.play(lambda play, realm: identity.rename(play, realm, name))
    await caller.show(Card(text=f"{bold(was)} is now called {bold(caller.view.realm.name)}."), public=True)


def _officers(view: View) -> list[Choice]:
    return by_name(view.realm.officers.values())


@cog.command(
    "realm ruler", officer=Autocomplete("Who rules", _officers), heir=Autocomplete("Who succeeds them", _officers)
)
async def ruler(caller: Caller, officer: str, heir: str | None = None) -> Card:
    """Name your realm's ruler, and an heir."""

    def crown(play: Play, realm: Realm) -> str:
        view = play.view(realm)
        ruler, successor = find_officer(view, officer), find_officer(view, heir) if heir else None
        identity.name_ruler(play, realm, ruler, successor)
        with_heir = f", with {bold(successor.name)} as heir" if successor else ""
        return f"{bold(ruler.name)} rules {realm.name}{with_heir}."

    return Card(text=await deeds.do(caller, "named the ruler", crown), buttons=[MY_REALM], tone="good")
