"""Realms and their people, as they show themselves."""

from bot.text.card import Card, Choice, Menu
from bot.text.forms import Field
from bot.text.markup import italic, lines
from bot.text.routing import PICKED
from bot.ui.images import upload_field
from cogs.voice import routes
from engine.base import names
from engine.core.known import KnownRealm
from engine.core.known_people import KnownPerson
from engine.core.view import View
from engine.state.people import Famed
from engine.voice.likeness import DESCRIPTION_LIMIT, MOTTO_LIMIT


def bannered(card: Card, realm: KnownRealm) -> Card:
    """A realm's card, under its colour, emblem and motto."""
    card.colour, card.image = realm.colour, realm.emblem
    card.text = lines(realm.motto and italic(f"“{realm.motto}”"), card.text)
    return card


def in_the_voice_of(card: Card, view: View, realm_id: str) -> Card:
    """A ruler's words, beside their portrait or else their realm's emblem."""
    realm = view.polity(realm_id)
    portrait = next((one.portrait for one in view.people(realm_id) if one.rules), "")
    card.colour, card.image = realm.colour, portrait or realm.emblem
    card.footer = " · ".join(filter(None, (realm.motto, card.footer)))
    return card


def people_menu(view: View, realm_id: str) -> Menu:
    described = (one for one in view.people(realm_id) if one.about or one.portrait)
    choices = [Choice(one.styled, one.name, "The ruler" if one.rules else "") for one in described]
    return routes.person(realm_id, PICKED).menu("Meet…", choices)


def person_card(realm: KnownRealm, person: KnownPerson) -> Card:
    place = f"Ruler of {realm.name}" if person.rules else f"Of the court of {realm.name}"
    return Card(person.styled, lines(italic(place), person.about), colour=realm.colour, image=person.portrait)


def realm_fields(realm: KnownRealm) -> dict[str, Field]:
    return {
        "motto": Field("Motto", realm.motto, hint="We do not kneel", required=False, limit=MOTTO_LIMIT),
        "colour": Field(
            "Colour", realm.colour or "", hint="Crimson, dark green, #cc3333…", required=False, limit=names.NAME_LIMIT
        ),
        "description": _description(realm.description, "What would a traveller see?"),
        "emblem": upload_field("Emblem"),
    }


def person_fields(person: Famed) -> dict[str, Field]:
    return {"description": _description(person.about, "Looks, manner, past…"), "portrait": upload_field("Portrait")}


def _description(words: str, hint: str) -> Field:
    return Field(
        "Description, for everyone to read", words, hint=hint, required=False, long=True, limit=DESCRIPTION_LIMIT
    )
