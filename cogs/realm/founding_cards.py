"""The first card that a player sees of their realm. It leaves all that can wait to `/realm show`."""

from collections.abc import Iterator

from bot.text import shared_routes
from bot.text.buttons import GIVE_AN_ORDER, MAP, MY_REALM
from bot.text.card import Card
from bot.text.crises import counting_down
from bot.text.markup import bold, bullets, code, listed
from cogs.ambitions import cards as ambition_cards
from cogs.realm import cards, routes
from engine.ambitions.standings import standings
from engine.core.view import View
from engine.realms import identity

CHOOSE_CIVICS = routes.civics().button("Choose civics")
_MOST_WARS = 3


def first_steps_card(view: View, news: str, *, late: bool) -> Card:
    """One who comes `late`, to a game that is under way, is also told how the world stands."""
    neighbours = listed(bold(view.names[key]) for key in view.neighbours)
    card = cards.sheet(view).noting(news + (neighbours and f" It borders {neighbours}."))
    civics = [CHOOSE_CIVICS] if identity.may_choose_civics(view) else []
    card.buttons = [GIVE_AN_ORDER, *ambition_cards.invitation(view), *civics, MAP, MY_REALM]
    if late:
        card.add("The world as you find it", bullets(_world(view)))
        card.buttons.append(shared_routes.chronicle().button("The story so far"))
    return card.add(
        "How to play",
        f"Press {bold('Give an order')} to set your officers to work, then {bold('I am ready')}. "
        "When the clock moves, every realm's orders are carried out together.",
        f"You play for {bold('Renown')}, which ambitions and great deeds win.",
        ("Your civics, the realm's three traits, can be changed until its first season ends. " if civics else "")
        + f"{code('/realm show')} has the whole sheet.",
    )


def _world(view: View) -> Iterator[str]:
    if (first := standings(view)[0]).renown > 0:
        yield f"{first.name} leads, with Renown {first.renown}."
    wars = sorted(view.affairs.wars.values(), key=lambda war: set(war.parties).isdisjoint(view.neighbours))
    for war in wars[:_MOST_WARS]:
        attackers, defenders = (listed(view.names[key] for key in side) for side in (war.attackers, war.defenders))
        yield f"At war: {attackers} against {defenders}."
    yield from counting_down(view)
    yield from cards.sheltered(view)
