"""`/gm narrate` and `/gm event`: the GM's own part in the story."""

from collections.abc import Iterator
from dataclasses import replace

from bot.chronicle.report import outcome
from bot.text.card import Card, Choice
from bot.text.decisions import decision_card
from bot.text.markup import italic, lines
from bot.ui import Autocomplete, Caller, Cog, Field, Form
from cogs.gm import cards, routes
from cogs.gm.desk import THE_TABLE, WHO_HEARS, naming, rule
from engine.base import names
from engine.core.play import Play
from engine.core.view import View
from engine.gm import story, targets
from engine.state.realm import Realm

cog = Cog("GM's story")

_LOGGED = "put an event to a realm"


@cog.command(
    "gm narrate",
    text="Your words, as the table is to read them",
    realm=naming("Whose story it belongs to", Realm),
)
async def narrate(caller: Caller, text: str, realm: str | None = None) -> Card:
    """Post your own words, and keep them in the chronicle."""
    whose = targets.find_realm(caller.campaign.game, realm).id if realm else ""
    await rule(caller, "narrated", lambda play: story.narrate(play, text, play.game.realms.get(whose)))
    return Card(text="Posted, and kept in the chronicle.", tone="good")


def _events(view: View) -> Iterator[Choice]:
    return (Choice(row.name, note=row.about) for row in view.rules.events.values())


@cog.command(
    "gm event",
    realm=naming("A player realm", Realm),
    name=Autocomplete("A row of the event table; leave it out to write your own", _events),
)
async def event(caller: Caller, realm: str, name: str | None = None) -> Card:
    """Put an event to a realm: one from the table, or your own with its answers."""
    found = targets.find_realm(caller.campaign.game, realm)
    if name is None:
        write = routes.event(found.id).button("Write it", style="primary")
        return Card(f"An event for {found.name}", cards.HOW_TO_WRITE_AN_EVENT, buttons=[write])

    def spring(play: Play) -> Card:
        story.spring_event(play, play.game.realms[found.id], name)
        told = lines(*outcome(play.events, play.view(play.game.realms[found.id])))
        return Card("It has happened", told, footer=f"As {found.name} hears it", tone="good")

    return await rule(caller, _LOGGED, spring)


@cog.action(routes.event)
async def write_event(caller: Caller, realm_id: str) -> Form:
    return routes.put_event(
        realm_id,
        title=Field("Title", limit=names.NAME_LIMIT),
        text=Field("What happens", long=True),
        answers=Field("Answers, one to a line", long=True, hint="Pay them | Coin -30\nBar the gates | Unrest +10"),
        hears=WHO_HEARS,
    ).form("An event")


@cog.action(routes.put_event)
async def put_event(caller: Caller, realm_id: str, title: str, text: str, answers: str, hears: str) -> Card:
    def put(play: Play) -> Card:
        realm = play.game.realms[realm_id]
        decision = story.put_event(play, realm, title, text, answers, public=hears == THE_TABLE)
        card = replace(decision_card(play.view(realm), decision), buttons=[], tone="good")
        return card.noting(italic(f"This waits in the inbox of {realm.name}, without what follows each answer."))

    return await rule(caller, _LOGGED, put, title=names.clean(title))
