"""`/help`: what this person can do next, and every command by topic."""

from discord import app_commands

from bot.text import shared_routes
from bot.text.card import Card, Choice
from bot.text.markup import code, lines
from bot.text.routing import PICKED
from bot.ui import Autocomplete, Caller, Cog
from bot.ui.errors import add_contact
from cogs.game.help_cards import next_steps
from cogs.game.help_topics import TOPICS
from engine.base import names
from engine.state.game import GameSettings

cog = Cog("Help")


def _topics(caller: Caller) -> list[str]:
    settings = caller.view.settings if caller.has_game else GameSettings()
    return [name for name, topic in TOPICS.items() if topic.on(settings)]


@cog.command("help", topic=Autocomplete("A part of the game to read about", from_caller=_topics))
@cog.action(shared_routes.help_page)
async def help_(caller: Caller, topic: str | None = None) -> Card:
    """See what you can do next, or read about a part of the game."""
    topics = _topics(caller)
    card = _topic(caller, _named(caller, topic, topics)) if topic else add_contact(next_steps(caller), caller)
    card.menus = [shared_routes.help_page(PICKED).menu("Read about…", [Choice(name) for name in topics])]
    return card


def _named(caller: Caller, typed: str, topics: list[str]) -> str:
    """A topic is also found by the name of any of its commands."""
    spellings = {name: (name, *{path.split()[0] for path in _commands(caller, name)}) for name in topics}
    return names.match(typed.lstrip("/"), spellings, "topic")


def _commands(caller: Caller, topic: str) -> dict[str, str]:
    homes = {root: name for name, each in TOPICS.items() for root in each.commands.split()}
    tree = [each for each in caller.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    for root in sorted({command.qualified_name.split()[0] for command in tree}):
        homes.setdefault(root, list(TOPICS)[-1])
    return {
        command.qualified_name: command.description
        for root, home in homes.items()
        for command in tree
        if home == topic and command.qualified_name.split()[0] == root
    }


def _topic(caller: Caller, name: str) -> Card:
    commands = lines(*(f"{code('/' + path)} {does}" for path, does in _commands(caller, name).items()))
    return Card(
        name, f"{TOPICS[name].about}\n\n{commands}".strip(), buttons=[shared_routes.help_page().button("What next?")]
    )
