"""The parts of the game that a season's orders never lead to.

A player who says that they are ready is told of one: the first that matters to their realm and is new to them.
"""

from collections.abc import Iterator
from typing import NamedTuple

from bot.model.seating import Seat
from bot.text import shared_routes
from bot.text.card import Button, Card
from bot.text.glossary import age
from bot.text.markup import bold, code, count
from cogs.ambitions import cards as ambition_cards
from cogs.orders import routes
from cogs.rivals import routes as rivals_routes
from cogs.treaties import routes as treaty_routes
from cogs.voice import routes as voice_routes
from engine.core.view import View
from engine.court.free_time import FreeTime
from engine.economy import governing

_SETTLED = 4  # seasons, after which a realm is told of what is never pressing


class Introduction(NamedTuple):
    key: str  # as it is saved in `Seat.introduced`
    words: str
    button: Button | None = None


def introduce(card: Card, view: View, seat: Seat, heading: str) -> None:
    """Adds it to the card, and notes it in the seat."""
    if new := next((one for one in (*_pressing(view), *_at_leisure(view)) if one.key not in seat.introduced), None):
        seat.introduced.append(new.key)
        card.add(heading, new.words)
        card.buttons += [new.button] if new.button else []


def _pressing(view: View) -> Iterator[Introduction]:
    realm = view.realm
    if not realm.ambitions and (invitation := ambition_cards.invitation(view)):
        words = f"What will {realm.name} be remembered for? An ambition that is met wins Renown, which is the score."
        yield Introduction("ambitions", words, invitation[0])
    for key, other in view.polities.items():
        if other.is_rival and (design := view.design_of(key)) and realm.id in (design.toward, design.against):
            words = f"{other.name} has a design that concerns you. Spies can learn more, and you can take a hand in it."
            yield Introduction("designs", words, rivals_routes.one_rival(key).button(other.name))
    if any(realm.advantages.values()):
        words = "You hold an Advantage. It is a card, and does nothing until you play it."
        yield Introduction("advantages", words, shared_routes.page("advantages").button("Advantages"))
    if len(view.provinces) >= (reach := governing.reach(view).value):
        words = (
            f"Your rank can govern {count(reach, 'province')}. Any more are restless, until you rise in rank. "
            f"A realm as wide as yours can sustain Prosperity and Enthusiasm of {governing.level(view).value}."
        )
        yield Introduction("governing", words, shared_routes.page("provinces").button("Provinces"))
    if view.affairs.wars_of(realm.id) or view.affairs.pacts_of(realm.id):
        words = "A treaty binds pacts, coin, land, tribute or peace into one bargain, in your own words."
        yield Introduction("treaties", words, treaty_routes.listing().button("Treaties"))


def _at_leisure(view: View) -> Iterator[Introduction]:
    realm = view.realm
    if not realm.motto:
        words = f"Give {realm.name} a motto, a colour and an emblem. {code('/proclaim')} speaks in its ruler's name."
        yield Introduction("voice", words, voice_routes.describe_realm().button("Describe the realm"))
    if all(order.kind != FreeTime.key for order in realm.orders):
        words = "Besides a season's work, your Adventurer has Free Time in which to train, craft or rest."
        yield Introduction("free-time", words, routes.names(FreeTime.label).button(FreeTime.label))
    if any(one.renown for one in view.renowns.values()):
        words = "Renown has been won. See who leads, and what each realm is known for."
        yield Introduction("standings", words, ambition_cards.STANDINGS)
    if age(view) < _SETTLED:
        return
    if not (realm.constructions or realm.works):
        words = "A Construction takes seasons and costs Prosperity and Enthusiasm, but its benefit lasts."
        yield Introduction("constructions", words, shared_routes.page("constructions").button("Constructions"))
    yield Introduction(
        "scenes",
        f"{code('/scene')} opens a thread for roleplay, and {code('/petition')} asks the GM for anything that the "
        "rules do not cover.",
    )
    words = f"If you must miss some seasons, {bold('I am going away')} in {code('/steward')} has them played for you."
    yield Introduction("going-away", words)
