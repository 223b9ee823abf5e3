"""`/game export`, `/game scenario` and `/game import`: a game as a file."""

from functools import partial

import discord

from bot.files import attachments, exporting, exports, handwritten, importing, parts, worlds
from bot.model.campaign import Campaign
from bot.model.change import Change
from bot.service import founding, geography, seats
from bot.text.card import Card, File
from bot.text.dialect import Dialect
from bot.text.markup import bold, code, count, lines, listed, mention
from bot.ui import Caller, Cog
from cogs.game import routes, starting, transfer_cards
from cogs.gm import routes as gm_routes

cog = Cog("Transfer")


@cog.command("game export", gm=True)
@cog.action(routes.export)
async def export(caller: Caller) -> None:
    """The whole game, with its history and every secret, as a file."""
    caller.bot.file_throttle.admit(caller.guild_id)
    await caller.change(lambda change: change.log(caller.id, "exported the game, with its secrets"))
    games = caller.bot.games
    stored = partial(games.history.stored, caller.campaign_id)
    date, files, damaged = await games.luxuries.apart_on(caller.guild_id, stored, exporting.write)
    first, *others = (File(name, data) for name, data in files.items())
    text = lines(
        f"The game at {bold(date)}. It holds every secret and the dice to come, so keep it from the players.",
        f"{code('/game import')} loads it, here or on another server.",
        f"It is in {len(others) + 1} parts. Keep them all, and import each, in any order." if others else None,
        f"It is without {count(damaged, 'damaged page')} of private reports." if damaged else None,
    )
    await caller.show(Card("Export", text, files=[first]), replace=False)
    for number, file in enumerate(others, 2):  # Discord limits the size of a whole message too.
        await caller.show(Card(f"Export, part {number} of {len(others) + 1}", files=[file]), replace=False)


@cog.command("game scenario", gm=True)
async def scenario(caller: Caller) -> Card:
    """The world as it stands, as a scenario to edit and import."""
    games = caller.bot.games
    caller.bot.file_throttle.admit(caller.guild_id)

    def read(change: Change) -> Campaign:
        change.log(caller.id, "downloaded the world as a scenario, with its secrets")
        return change.campaign

    campaign = await caller.change(read)
    job = partial(worlds.write, campaign.game, await geography.asset(games, campaign))
    data, remarks = await games.luxuries.apart(caller.guild_id, job)
    text = lines(
        f"The world at {bold(campaign.game.date)}. It holds secrets, so keep it from the players.",
        f"Edit it, and {code('/game import')} starts a new game from it. {code('/game export')} keeps all of this one.",
    )
    return transfer_cards.with_remarks(
        Card("Scenario", text, files=[File(f"world-{campaign.game.date}.toml", data)]), remarks
    )


@cog.command(
    "game import",
    gm=True,
    scope="restoring",
    file="A map from Azgaar's generator, a scenario in TOML, provinces in CSV, or an export",
    provinces="A CSV of provinces, to go with a scenario",
)
async def ask_to_import(caller: Caller, file: discord.Attachment, provinces: discord.Attachment | None = None) -> Card:
    """Replace the game with one from a file."""
    caller.bot.file_throttle.admit(caller.guild_id)
    exports.check_size(file.size)
    if caller.header is None:
        await starting.place(caller)
    upload = await attachments.fetch(file)
    handwritten.check_size(provinces.size if provinces else 0)
    table = await attachments.fetch(provinces) if provinces else None
    if sent := parts.parts_in(upload.data):
        uploads = caller.bot.games.uploads
        held = parts.gathered(parts.parts_in(await uploads.last(caller.upload_owner)), sent)
        upload.data = b"".join(map(bytes, held))
        if missing := parts.missing(held):
            await uploads.keep(caller.upload_owner, upload, caller.bot.clock())
            wanted = f"part{'s' * (len(missing) > 1)} {listed(map(str, missing))}"
            text = f"Send {wanted} with {code('/game import')} within a day. Nothing changes until I have them all."
            return Card(f"I have {len(held)} of the {held[0].of} parts", text)
    imported, upload = await worlds.read(caller.bot.games, caller.guild_id, upload, table)
    game = imported.game
    token = await caller.bot.games.uploads.keep(caller.upload_owner, upload, caller.bot.clock())
    unseated = listed(map(mention, seats.unseated_by(caller.header, game))) if caller.header else None
    question = lines(
        caller.dialect.guard(Dialect.of(game).say(transfer_cards.contents(imported))),  # in its own calendar
        f"It replaces {await starting.called(caller)} and its chronicle. {code('/undo')} brings them back."
        if caller.has_game
        else f"It becomes {await starting.called(caller)}.",
        unseated and f"{bold('Losing a seat')}, since it has no realm of the same name: {unseated}.",
    )
    card = routes.import_game(token).confirm(question, "Import", title="Import this game?")
    card.picture = imported.picture
    return transfer_cards.with_remarks(card, imported.remarks)


@cog.action(routes.import_game, scope="restoring")
async def import_game(caller: Caller, token: str) -> Card:
    games, owner = caller.bot.games, caller.upload_owner
    imported, _ = await worlds.read(games, caller.guild_id, await games.uploads.read(owner, token))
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
        where = await starting.place(caller)
        # Bringing a game back makes nobody more of a GM than they were.
        former = None if caller.manages_server else caller.former_gms
        founder, role = (former.founder, former.gm_role) if former else (caller.id, None)
        card = await starting.start(
            caller, founding.new_campaign(imported.game, caller.guild_id, founder, where, role), load
        )
    await games.uploads.discard(owner)
    return card
