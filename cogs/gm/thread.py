"""`/gm thread`: the GM opens, moves, hides and closes threads."""

from dataclasses import asdict

from discord import app_commands

from bot.text.card import Card
from bot.ui import Autocomplete, Caller, Cog
from cogs.gm import cards, routes
from cogs.gm.asking import as_meant, ask_if_typo
from cogs.gm.desk import behind_the_screen, naming, rule
from engine.core.play import Play
from engine.gm import targets, threads
from engine.state.realm import Realm
from engine.state.thread import THREAD_END

cog = Cog("GM's threads")


def _provinces(caller: Caller) -> list[str]:
    game = caller.campaign.game
    return [province.name for province in game.lands(targets.find_realm(game, caller.typed("realm")))]


@cog.command(
    "gm thread",
    realm=naming("A player realm", Realm),
    name=Autocomplete(
        "An open thread, one from the rules, or a name of your own",
        from_caller=lambda caller: cards.thread_choices(behind_the_screen(caller), caller.typed("realm")),
    ),
    stage=f"Where it stands: 0 closes it, and at {THREAD_END} its consequence happens",
    hidden="Whether the realm is kept from knowing of it",
    province=Autocomplete("For a new thread: where", from_caller=_provinces),
    skills="For a new thread: the skills that bear on it, with commas between",
    consequence=f"For a new thread: what happens at {THREAD_END}, such as Coin -20, Unrest +10",
)
async def thread(
    caller: Caller,
    realm: str,
    name: str,
    stage: app_commands.Range[int, 0, THREAD_END] | None = None,
    hidden: bool | None = None,
    province: str | None = None,
    skills: str | None = None,
    consequence: str | None = None,
) -> Card:
    """Open, move, hide or close a thread."""
    wanted = threads.Wanted(name, stage, hidden, province, skills, consequence)
    known = [choice.label for choice in cards.thread_choices(behind_the_screen(caller), realm)]
    asked = await ask_if_typo(caller, routes.thread, known, realm=realm, **asdict(wanted))
    return asked or await _steer(caller, realm, wanted)


@cog.action(routes.thread)
async def thread_as_meant(caller: Caller, token: str, chosen: int) -> Card:
    options = await as_meant(caller, token, chosen)
    return await _steer(caller, options.pop("realm"), threads.Wanted(**options))


async def _steer(caller: Caller, realm: str, wanted: threads.Wanted) -> Card:
    def steer(play: Play) -> Card:
        return cards.thread_card(play, threads.steer(play, targets.find_realm(play.game, realm), wanted))

    return await rule(caller, "opened or changed a thread", steer)
