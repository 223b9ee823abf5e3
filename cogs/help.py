"""`/help`: what this person can do next, and every command by topic."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from discord import app_commands

from bot.text.card import Button, Card, Choice, Menu
from bot.text.markup import bold, code, count, lines, listed, small
from bot.ui import Caller, Cog, Option, action
from bot.ui.turn import GIVE_AN_ORDER, MY_REALM, chances, ready_button
from engine import names
from engine.state.game import Settings

cog = Cog("Help")


@dataclass(frozen=True)
class Topic:
    about: str
    commands: str = ""
    on: Callable[[Settings], bool] = lambda _: True


# A command that no topic names is listed under the last, so the help never leaves one out.
TOPICS = {
    "How a season goes": Topic(
        "Give your officers orders, answer what is in your inbox, and say that you are ready. When the GM or the "
        "schedule moves the clock, every realm's orders are carried out together and the chronicle is posted. "
        "The clock never waits: a decision that you leave takes its default. "
        f"{code('/chronicle book:True')} hands you the whole story as one file.",
        "orders steward inbox ready status report chronicle",
    ),
    "Your realm": Topic("Its sheet, its people, and why its figures stand as they do.", "realm officer why forecast"),
    "Orders": Topic(
        "Most orders are a test: an officer rolls a d100, and passes at or under the target. A pass is one degree of "
        "success (DoS), and each full 10 under is one more. Name no officer, and the best free one goes.",
        "project build act threads downtime acquire advantage proposition roll petition",
    ),
    "Neighbours and war": Topic(
        "Rivals make their own moves each season. The map shows who holds what.", "map rivals diplomacy army"
    ),
    "The estate": Topic("Your ruler's own manor, with its own purse and stores.", "estate", lambda on: on.estates),
    "The House": Topic("Your ruler's noble House, which acts each month.", "house", lambda on: on.houses),
    "Running the game": Topic(
        "A GM is whoever set the game up, has the GM role, or has Manage Server.", "game tick undo gm log"
    ),
    "Looking things up": Topic("Every table of the rules can be read here."),
}

Step = tuple[str, Button | None]


def _topics(caller: Caller) -> list[str]:
    settings = caller.view.settings if caller.has_game else Settings()
    return [name for name, topic in TOPICS.items() if topic.on(settings)]


@cog.command("help", topic=Option("A part of the game to read about", from_caller=_topics))
@action("help")
async def help_(caller: Caller, topic: str | None = None) -> Card:
    """See what you can do next, or read about a part of the game."""
    topics = _topics(caller)
    card = _topic(caller, _named(caller, topic, topics)) if topic else _next_steps(caller)
    card.menus = [Menu("Read about…", "help", [Choice(name) for name in topics])]
    return card


def _named(caller: Caller, typed: str, topics: list[str]) -> str:
    """A topic is also found by the name of any of its commands."""
    spellings = {name: (name, *{path.split()[0] for path in _commands(caller, name)}) for name in topics}
    return names.match(typed.lstrip("/"), spellings, "topic")


def _commands(caller: Caller, topic: str) -> dict[str, str]:
    homes = {root: name for name, each in TOPICS.items() for root in each.commands.split()}
    return {
        command.qualified_name: command.description
        for command in caller.bot.tree.walk_commands()
        if isinstance(command, app_commands.Command)
        and homes.get(command.qualified_name.split()[0], list(TOPICS)[-1]) == topic
    }


def _topic(caller: Caller, name: str) -> Card:
    commands = lines(*(f"{code('/' + path)} {does}" for path, does in _commands(caller, name).items()))
    return Card(name, f"{TOPICS[name].about}\n\n{commands}", buttons=[Button("What next?", "help")])


def _next_steps(caller: Caller) -> Card:
    steps = list(islice(_steps(caller), 3))
    text = lines(*(f"{bold(number)} · {words}" for number, (words, _) in enumerate(steps, 1)))
    about = small("Seneschal runs a realm-management campaign: give orders over days, then read what came of them.")
    buttons = {button.label: button for _, button in steps if button}
    return Card("What you can do next", f"{text}\n\n{about}", buttons=list(buttons.values()))


def _steps(caller: Caller) -> Iterator[Step]:
    if not caller.has_game:
        who = "Make the world" if caller.manages_server else "Ask someone with Manage Server to make the world"
        yield f"{who} with {code('/game setup')}, in the channel where the chronicle is to be posted.", None
        yield f"Each player founds a realm with {code('/realm found')} and gives its orders.", None
        yield f"The GM moves the clock with {code('/tick')}, and the chronicle tells what happened.", None
        return
    campaign = caller.campaign
    if caller.is_seated:
        yield from _player_steps(caller)
    elif invited := campaign.game.realms.get(campaign.invitations.get(caller.id, "")):
        yield f"Join {bold(invited.name)}, which has invited you.", Button("Join", "realm.join", invited.id)
    if caller.is_gm:
        yield from _gm_steps(caller)
    if caller.is_seated:
        yield f"See who is ready, and when the clock moves, with {code('/status')}.", Button("Status", "status")
        if caller.view.date > caller.view.realm.founded:
            yield f"Read what came of your last orders in {code('/report')}.", Button("My report", "report")
        yield f"Look over your realm with {code('/realm show')}.", MY_REALM
    else:
        if unplayed := _unplayed(caller):
            yield f"Ask the GM to seat you in {listed(unplayed, 'or')}.", None
        found = Button("Found a realm", "realm.found", style="primary")
        yield f"Found a realm with {code('/realm found')}, or ask a player for a {code('/realm invite')}.", found
        yield f"See the date and who is playing with {code('/status')}.", Button("Status", "status")
    yield f"Read the story so far with {code('/chronicle')}.", None


def _unplayed(caller: Caller) -> list[str]:
    campaign = caller.campaign
    return [realm.name for realm in campaign.game.realms.values() if realm.standing and not campaign.players(realm.id)]


def _player_steps(caller: Caller) -> Iterator[Step]:
    view = caller.view
    if not view.realm.standing:
        yield f"Your realm has fallen. Use {code('/realm leave')}, then found or join another.", None
        return
    if view.decisions:
        inbox = Button("My turn", "turn", style="primary")
        yield f"Make {count(len(view.decisions), 'decision')} ({code('/inbox')}).", inbox
    if not caller.seat.ready:
        # No chance has to be taken, so being ready is always among the three.
        for chance in islice(chances(caller), 1 if view.decisions else 2):
            yield chance.words, GIVE_AN_ORDER
        yield f"When you are done, say so ({code('/ready')}).", ready_button(caller)


def _gm_steps(caller: Caller) -> Iterator[Step]:
    campaign = caller.campaign
    if waiting := sum(decision.realm is None for decision in campaign.game.decisions.values()):
        yield f"Rule on {count(waiting, 'question')} in {code('/gm inbox')}.", Button("GM's inbox", "gm.inbox")
    if unplayed := _unplayed(caller):
        yield f"Give {listed(unplayed)} a player with {code('/gm seat')}.", None
    elif not campaign.seats:
        yield f"Ask your players to found their realms with {code('/realm found')}.", None
    yield f"Once orders are in, move the clock with {code('/tick')}.", Button("Move the clock", "tick")
    if campaign.schedule is None:
        yield f"Or let it move by itself, with {code('/game schedule')}.", None


setup = cog.setup
