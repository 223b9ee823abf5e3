"""`/game end`: the finale, the secret history, and playing on."""

from functools import partial

from bot.files.parts import LARGEST_UPLOAD
from bot.model.change import Change
from bot.model.finale import Finale
from bot.service import ending, finale
from bot.text import shared_routes
from bot.text.card import Card, File
from bot.text.markup import channel, code, lines
from bot.ui import Caller, Cog, long_change
from cogs.ending import routes

cog = Cog("Ending")


@cog.command("game end", gm=True)
@cog.action(shared_routes.ask_end)
async def ask_to_end(caller: Caller) -> Card:
    """End the campaign with a finale, or reopen one that has ended."""
    game = caller.campaign.game
    if game.ending.ended:
        return _afterward(caller)
    question = lines(
        ending.outlook(game),
        "I will post the final standings, an epilogue for each realm and the history of the map. Orders that are "
        "waiting are not carried out.",
        "The game can then only be read, until you reopen it. No secret is told unless you choose so next.",
    )
    card = routes.end().confirm(question, "End the campaign", title="End the campaign?")
    if game.ending.stops_the_clock(game.date):
        card.buttons[1:1] = [routes.play_on(True).button("One more year"), routes.play_on(False).button("Play on")]
    return card


@cog.action(routes.end)
async def end(caller: Caller) -> Card:
    def finish(change: Change, written: tuple[Finale, File]) -> None:
        finale.end(change, *written)
        change.log(caller.id, "ended the campaign")

    await long_change.apply(caller, partial(finale.write, caller.bot.games, LARGEST_UPLOAD), finish)
    return _afterward(caller)


def _afterward(caller: Caller) -> Card:
    campaign = caller.campaign
    text = f"The finale is in {channel(campaign.channel)}, and in {code('/chronicle book:True')}."
    text += f" {code('/game sequel')} starts a campaign in this world, a generation later."
    card = Card("The campaign has ended", text, buttons=[routes.reopen().button("Reopen")])
    if campaign.game.ending.secrets_told:
        return card.add(
            "The secret history", "It is published. If you reopen the game, the players will still know it."
        )
    card.buttons[:0] = [
        routes.publish_secrets().button("Publish the secret history", style="danger"),
        routes.keep_secrets().button("Keep the secrets"),
    ]
    return card.add(
        "Publish the secret history?",
        "It tells everyone who was behind each plot, and every hidden design and secret ambition. Letters and "
        "petitions stay private. It cannot be taken back, so keep it if you may reopen the game.",
    )


@cog.action(routes.publish_secrets)
async def publish_secrets(caller: Caller) -> Card:
    def finish(change: Change, told: Finale) -> None:
        finale.publish_secrets(change, told)
        change.log(caller.id, "published the secret history")

    await long_change.apply(caller, partial(finale.with_secrets, caller.bot.games), finish)
    return _afterward(caller)


@cog.action(routes.keep_secrets)
async def keep_secrets(caller: Caller) -> Card:
    return Card(text=f"Nothing was published. {code('/game end')} offers it again, whenever you like.")


@cog.action(routes.reopen)
async def reopen(caller: Caller) -> Card:
    def work(change: Change) -> None:
        finale.reopen(change)
        change.log(caller.id, "reopened the campaign")

    await caller.change(work)
    return _goes_on(caller)


@cog.action(routes.play_on)
async def play_on(caller: Caller, for_a_year: bool) -> Card:
    def work(change: Change) -> None:
        finale.play_on(change, for_a_year=for_a_year)
        change.log(caller.id, "chose to play on")

    await caller.change(work)
    return _goes_on(caller)


def _goes_on(caller: Caller) -> Card:
    text = ending.outlook(caller.campaign.game) or f"It has no set end. {code('/game settings')} can give it one."
    return Card("The campaign goes on", text, tone="good")
