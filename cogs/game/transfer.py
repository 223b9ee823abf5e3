"""`/game export` and `/game import`: a game as a file."""

from collections.abc import Callable

import discord

from bot.files import attachments, exports, importing, scenarios
from bot.model.change import Change, TurnRecord
from bot.service import channels, founding
from bot.store.uploads import Upload
from bot.text.card import Card, File
from bot.text.markup import bold, bullets, code, count, lines
from bot.ui import Caller, Cog
from cogs.game import routes
from cogs.gm import routes as gm_routes
from engine.state.game import Game

cog = Cog("Transfer")


@cog.command("game export", gm=True)
@cog.action(routes.export)
async def export(caller: Caller) -> None:
    """The whole game, with its history and every secret, as one file."""
    games = caller.bot.games
    caller.bot.file_throttle.admit(caller.guild_id)

    async def read(change: Change) -> tuple[Game, Callable[[], list[TurnRecord]]]:
        change.log(caller.id, "exported the game, with its secrets")
        return change.play.game, await games.history.whole(change.campaign)

    game, history = await caller.apply(read)
    data, trimmed = await games.compute(lambda: exports.write(game, history()))
    date = game.date
    text = lines(
        f"The game at {bold(date)}. It holds every secret and the dice to come, so keep it from the players.",
        f"{code('/game import')} loads it, here or on another server.",
        f"To fit Discord's limit, it leaves out the private reports of the first {count(trimmed, 'tick')}."
        if trimmed
        else None,
    )
    await caller.show(Card("Export", text, files=[File(f"seneschal-{date}.json", data)]), replace=False)


@cog.command("game import", gm=True, file="A file made by /game export, or a scenario written in TOML")
async def ask_to_import(caller: Caller, file: discord.Attachment) -> Card:
    """Replace the game with one from a file."""
    caller.bot.file_throttle.admit(caller.guild_id)
    exports.check_size(file.size)
    if caller.header is None:
        await channels.chosen(caller.interaction)
    upload = await attachments.fetch(file)
    game = (await _read(caller, upload)).game
    token = await caller.bot.games.uploads.keep(caller.upload_owner, upload, caller.bot.clock())
    question = lines(
        f"It stands at {bold(game.date)}, with {count(len(game.realms), 'realm')}"
        f" and {count(sum(rival.standing for rival in game.rivals.values()), 'rival')}.",
        bullets(f"{one.name}: {count(len(one.provinces), 'province')}" for one in game.polities() if one.standing),
        f"It replaces this server's game and chronicle. {code('/undo')} brings them back."
        if caller.has_game
        else "It becomes this server's game.",
    )
    return routes.import_game(token).confirm(question, "Import", title="Import this game?")


async def _read(caller: Caller, upload: Upload) -> importing.Imported:
    read = scenarios.read if scenarios.is_scenario(upload.name, upload.data) else exports.read
    return await caller.bot.games.compute(lambda: read(upload.data))


@cog.action(routes.import_game)
async def import_game(caller: Caller, token: str) -> Card:
    games = caller.bot.games
    imported = await _read(caller, await games.uploads.read(caller.upload_owner, token))
    undoable = caller.has_game

    def load(change: Change) -> Card:
        text = importing.load(change, imported, undoable=undoable)
        change.log(caller.id, "imported a game")
        return Card("Imported", text, buttons=[gm_routes.show().button("Look it over")], tone="good")

    async def work(change: Change) -> Card:
        return load(change)

    if caller.header:
        card = await caller.apply(work, if_damaged=imported.game)
    else:
        where = await channels.chosen(caller.interaction)
        card = await games.create(founding.new_campaign(imported.game, caller.guild_id, caller.id, where), load)
    await games.uploads.discard(caller.upload_owner)
    await caller.load()  # The answer's button is to name a campaign that may be new.
    return card
