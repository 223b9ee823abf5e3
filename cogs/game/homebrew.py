"""`/game rules`: homebrew."""

from functools import partial
from typing import Any

import discord

from bot.files import attachments, handwritten, homebrew
from bot.model.campaign import Campaign
from bot.model.change import Change
from bot.service.games import Games
from bot.store.uploads import Upload
from bot.text.card import Card, File
from bot.text.markup import code, count
from bot.ui import Caller, Cog, long_change
from cogs.game import routes
from cogs.game.homebrew_cards import add_differences, differences
from engine.gm.homebrew import adopt
from engine.rules import load_rules

cog = Cog("Homebrew")


@cog.command("game rules", gm=True, file="A TOML file of changed numbers and new rows; without one, you get the rules")
async def game_rules(caller: Caller, file: discord.Attachment | None = None) -> Card:
    """Get this game's rules as a file, or change them with one."""
    campaign, games = caller.campaign, caller.bot.games
    caller.bot.file_throttle.admit(caller.guild_id)
    if file is None:
        data = await games.luxuries.briefly(caller.guild_id, partial(homebrew.write, campaign.game))
        text = f"Change any number or add rows, and send it back with {code('/game rules file:')}. It asks first."
        card = Card("This game's rules", text, files=[File("rules.toml", data)])
        return add_differences(card, differences(load_rules(), campaign.rules))
    handwritten.check_size(file.size)
    upload = await attachments.fetch(file)
    caller.go_behind_the_screen("tried a rules file on the game")  # A refusal says who has a row that is to go.
    changes = differences(campaign.rules, load_rules(await _tried(games, upload, campaign)))
    if not changes:
        hint = code('remove = ["table.row"]')
        return Card(text=f"That file changes nothing. A row that it leaves out stays: to take one away, write {hint}.")
    token = await games.uploads.keep(caller.upload_owner, upload, caller.bot.clock())
    question = f"This changes {count(len(changes), 'row')} at once, for every realm. The rest stay as they are."
    return add_differences(routes.apply_rules(token).confirm(question, "Apply", title="Change the rules?"), changes)


async def _tried(games: Games, upload: Upload, campaign: Campaign) -> dict[str, Any]:
    return await games.luxuries.apart(campaign.guild_id, partial(homebrew.tried, campaign.game, upload.data))


@cog.action(routes.apply_rules)
async def apply_rules(caller: Caller, token: str) -> Card:
    games = caller.bot.games
    upload = await games.uploads.read(caller.upload_owner, token)

    def finish(change: Change, overrides: dict[str, Any]) -> Card:
        before = change.play.rules
        adopt(change.play, overrides)
        changes = differences(before, change.play.rules)
        change.log(caller.id, "changed the rules")
        # Only how much: a new event or thread is the GM's to spring.
        change.post(Card(text=f"The GM has changed {count(len(changes), 'row')} of the rules. See {code('/rules')}."))
        return add_differences(Card("The rules are changed", tone="good"), changes)

    card = await long_change.apply(caller, partial(_tried, games, upload), finish)
    await games.uploads.discard(caller.upload_owner)
    return card
