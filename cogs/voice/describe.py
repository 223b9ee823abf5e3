"""`/realm describe` and `/officer describe`: what others see of a realm and its people."""

import discord

from bot.model.change import Change
from bot.text.buttons import MAP, MY_REALM
from bot.text.card import Card, Choice
from bot.text.choices import by_name
from bot.text.markup import small
from bot.text.routing import PICKED
from bot.ui import Autocomplete, Caller, Cog, Form, images
from bot.ui.ordering import giver
from bot.ui.pages import leads_back
from cogs.realm import routes as realm_routes
from cogs.voice import cards, routes
from engine.base.refusal import Refusal
from engine.core.known_people import KnownPerson
from engine.core.orders.crew import find_officer
from engine.court import roster
from engine.state.officer import Officer
from engine.state.realm import Realm
from engine.voice import likeness

cog = Cog("Descriptions")

_SAVED = "Saved. This is what others see."


@leads_back(MY_REALM)
async def banner(caller: Caller) -> Card:
    view, by = caller.view, giver(caller)
    realm = view.polity(view.realm.id)
    card = cards.bannered(Card(realm.name, realm.description), realm)
    card.text = card.text or small(
        "Give your realm a motto, a colour, an emblem and a few words. Others will see them."
    )
    card.buttons = [
        routes.describe_realm().button("Describe the realm", style="primary"),
        *([routes.remove_emblem().button("Remove the emblem")] if realm.emblem else []),
        routes.proclaim().button("Proclaim"),
        MAP,
    ]
    own = [Choice(one.styled, one.id) for one in view.realm.officers.values() if by.commands(one)]
    card.menus = [
        routes.describe_officer(PICKED).menu("Describe a character", own),
        routes.name_province(PICKED).menu("Rename a province", [Choice(one.name, one.id) for one in view.provinces]),
    ]
    return card


@cog.command(
    "realm describe",
    emblem="An image, for its page, its proclamations, the map and the book",
    motto="A few words; or none",
    colour="A name or a code, such as crimson or #cc3333; or none",
    description="What a traveller would see; or none",
)
async def describe_realm(
    caller: Caller,
    emblem: discord.Attachment | None = None,
    motto: str | None = None,
    colour: str | None = None,
    description: str | None = None,
) -> Card | Form:
    """Give your realm a motto, a colour, an emblem and a description. With no options it opens a form."""
    form = await realm_form(caller)
    if (emblem, motto, colour, description) == (None,) * 4:
        return form
    return await _dress(caller, motto, colour, description, await images.received(caller, emblem))


@cog.action(routes.describe_realm)
async def realm_form(caller: Caller) -> Form:
    realm = caller.view.polity(caller.view.realm.id)
    return routes.realm_described(**cards.realm_fields(realm)).form(f"Describe {realm.name}")


@cog.action(routes.realm_described)
async def realm_described(caller: Caller, motto: str, colour: str, description: str, emblem: str) -> Card:
    return await _dress(caller, motto, colour, description, await images.received(caller))


@cog.action(routes.remove_emblem)
async def remove_emblem(caller: Caller) -> Card:
    return await _dress(caller, None, None, None, b"")


async def _dress(
    caller: Caller, motto: str | None, colour: str | None, about: str | None, emblem: bytes | None
) -> Card:
    def save(change: Change) -> None:
        likeness.describe_realm(change.play, caller.realm_in(change), motto, colour, about, images.kept(change, emblem))

    await caller.change(save)
    return (await banner(caller)).noting(_SAVED)


@cog.command(
    "officer describe",
    name=Autocomplete(
        "Which officer; your own Adventurer if you leave this out", lambda v: by_name(v.realm.officers.values())
    ),
    portrait="An image, for their page, their proclamations and the book",
    description="Their looks, manner or past; or none",
)
async def describe_officer(
    caller: Caller, name: str | None = None, portrait: discord.Attachment | None = None, description: str | None = None
) -> Card | Form:
    """Give a character a description and a portrait, for everyone to see. With neither it opens a form."""
    view = caller.view
    key = find_officer(view, name).id if name else caller.seat.adventurer or view.realm.ruler or ""
    form = await officer_form(caller, key)
    if portrait is None and description is None:
        return form
    return await _portray(caller, key, description, await images.received(caller, portrait))


@cog.action(routes.describe_officer)
async def officer_form(caller: Caller, officer_id: str) -> Form:
    officer = _own(caller, caller.view.realm, officer_id)
    return routes.officer_described(officer.id, **cards.person_fields(officer)).form(f"Describe {officer.name}")


@cog.action(routes.officer_described)
async def officer_described(caller: Caller, officer_id: str, description: str, portrait: str) -> Card:
    return await _portray(caller, officer_id, description, await images.received(caller))


@cog.action(routes.remove_portrait)
async def remove_portrait(caller: Caller, officer_id: str) -> Card:
    return await _portray(caller, officer_id, None, b"")


def _own(caller: Caller, realm: Realm, officer_id: str) -> Officer:
    officer = roster.serving(realm, officer_id)
    if not giver(caller).commands(officer):
        raise Refusal(f"{officer.name} is another player's Adventurer. Only that player can describe them.")
    return officer


async def _portray(caller: Caller, officer_id: str, about: str | None, portrait: bytes | None) -> Card:
    def save(change: Change) -> Officer:
        realm = caller.realm_in(change)
        officer = _own(caller, realm, officer_id)
        likeness.describe_officer(change.play, realm, officer, about, images.kept(change, portrait))
        return officer

    officer, realm = await caller.change(save), caller.view.realm
    known = KnownPerson.of(officer, realm)
    card = cards.person_card(caller.view.polity(realm.id), known)
    card.buttons = [
        routes.describe_officer(officer.id).button("Change it"),
        *([routes.remove_portrait(officer.id).button("Remove the portrait")] if officer.portrait else []),
        MY_REALM,
    ]
    return card.noting(_SAVED if known.is_public else "Saved. Others now see nothing of them.")


@cog.action(routes.person)
async def person(caller: Caller, realm_id: str, name: str) -> Card:
    view = caller.view
    found = (
        next((one for one in view.people(realm_id) if one.name == name), None) if realm_id in view.polities else None
    )
    if found is None:
        raise Refusal("Nobody of that name is known at that court now.")
    card = cards.person_card(view.polities[realm_id], found)
    card.menus, card.buttons = (
        [cards.people_menu(view, realm_id)],
        [realm_routes.known(realm_id).button(view.names[realm_id])],
    )
    return card
