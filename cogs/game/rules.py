"""`/rules`: any rule or table row, as this campaign has it."""

from collections.abc import Iterator

from bot.text.card import MENU_HOLDS, Card, Choice
from bot.text.glossary import GLOSSARY, entry
from bot.text.markup import listed
from bot.text.routing import PICKED
from bot.text.rules import RulesTopic
from bot.ui import Autocomplete, Caller, Cog
from cogs.game import routes
from cogs.game.rules_cards import topic_card, topics
from engine.base import names
from engine.base.refusal import Refusal
from engine.rules import Rules, load_rules
from engine.state.game import GameSettings

cog = Cog("Rules")


def _rules(caller: Caller) -> Rules:
    return caller.campaign.rules if caller.has_game else load_rules()


def _topics(caller: Caller) -> list[RulesTopic]:
    return topics(_rules(caller), caller.campaign.game.settings if caller.has_game else GameSettings())


def _suggestions(caller: Caller) -> Iterator[Choice]:
    for topic in _topics(caller):
        yield Choice(topic.name, note="rule" if topic.table.single else topic.table.title if topic.key else "table")


@cog.command("rules", name=Autocomplete("A rule, a table or one of its rows", from_caller=_suggestions))
async def look_up(caller: Caller, name: str) -> Card:
    """Look up any rule or table row."""
    everything = _topics(caller)
    found = [topic for topic in everything if names.fold(name) in map(names.fold, topic.spellings)]
    if not found and (card := _mentions(name, everything)):
        return card
    if not found:
        names.match(name, {topic.name: topic.name for topic in everything}, "rule")  # refuses, with a suggestion
    # Neither a module that is switched on nor a new house rule changes what a name opens.
    first, *namesakes = sorted(
        found,
        key=lambda topic: (bool(topic.table.module), not topic.printed, names.fold(topic.name) != names.fold(name)),
    )
    card = _card(caller, first)
    for other in namesakes:
        label = f"{other.name} ({other.home})" if other.key else f"All {other.name}"
        card.buttons.append(routes.rules(other.table.key, other.key).button(label))
    return card


def _mentions(name: str, everything: list[RulesTopic]) -> Card | None:
    """For a word that is no rule's name: what it means, and the rules that use it."""
    word = next((word for word in GLOSSARY if names.fold(name) in (names.fold(word), names.fold(f"{word}s"))), None)
    telling = [topic for topic in everything if topic.speaks_of(name)][:MENU_HOLDS]
    if not (word or telling):
        return None
    choices = [Choice(topic.name, f"{topic.table.key}.{topic.key}", topic.about) for topic in telling]
    text = entry(word) if word else "No rule has just that name."
    text += f" These speak of it: {listed(choice.label for choice in choices)}." if choices else ""
    return Card(text=text, menus=[routes.rules_found(PICKED).menu("Read one", choices)])


@cog.action(routes.rules_found)
async def read_found(caller: Caller, path: str) -> Card:
    table, _, key = path.partition(".")
    return await turn_to(caller, table, key)


@cog.action(routes.rules)
async def turn_to(caller: Caller, table: str, key: str | None) -> Card:
    for topic in _topics(caller):
        if (topic.table.key, topic.key) == (table, key):
            return _card(caller, topic)
    raise Refusal("That is no longer part of this game's rules.")


def _card(caller: Caller, topic: RulesTopic) -> Card:
    return topic_card(topic, _rules(caller), caller.campaign.game.overrides if caller.has_game else {})
