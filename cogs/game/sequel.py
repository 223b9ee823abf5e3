"""`/game sequel`: a new campaign in an ended one's world."""

from functools import partial

from discord import app_commands

from bot.chronicle import prologue
from bot.model.archive import Archive
from bot.model.assets import key_of
from bot.model.change import Change, TurnRecord
from bot.model.passage import Passage
from bot.service import ending, founding, seats
from bot.text.buttons import MAP, MOVE_THE_CLOCK, MY_REALM
from bot.text.card import Card
from bot.text.dialect import Dialect
from bot.text.markup import channel as channel_link
from bot.text.markup import code
from bot.ui import Caller, Cog
from bot.ui.channel_option import ChosenChannel
from cogs.game import starting
from cogs.game.settings_cards import settings_card
from engine.base import names
from engine.base.refusal import Refusal
from engine.gm.sequel import generation_later
from engine.rules import load_rules
from engine.state.ending import MOST_YEARS
from engine.state.game import Game

cog = Cog("Sequel")


@cog.command(
    "game sequel",
    gm=True,
    name="What the sequel is called",
    channel="A channel with no campaign, for its chronicle (default: here)",
    years="How many game years it lasts; 0 for no set end",
)
async def sequel(
    caller: Caller,
    name: str | None = None,
    channel: ChosenChannel | None = None,
    years: app_commands.Range[int, 0, MOST_YEARS] = 0,
) -> Card:
    """Start a campaign in an ended one's world, a generation later. Needs Manage Server."""
    games, old = caller.bot.games, caller.campaign
    if not caller.manages_server:
        raise Refusal("Starting a campaign needs the Manage Server permission. Ask someone who has it.")
    if not old.game.ending.ended:
        raise Refusal(
            f"The campaign in {channel_link(old.channel)} is still going on. End it with {code('/game end')} first."
        )
    if old.uses(channel.id if channel else caller.interaction.channel_id):
        raise Refusal("The ended campaign keeps its channel, to be read there. Name another channel for the sequel.")
    called = names.new_name(name) if name else ""
    where, seed = await starting.place(caller, called, channel), founding.draw_seed()
    game, opening = await games.luxuries.on_archive(old, partial(_a_generation_later, seed, years))
    document = game.to_json()
    assets = [asset for asset in await games.assets.every(old.id) if key_of(asset) in document]
    authors = await games.store.people.authors(old.id)

    def begin(change: Change) -> None:
        change.authors = authors
        for asset in assets:
            change.keep(asset)
        for user, seat in old.seats.items():
            if seat.realm in game.realms and not seat.departed:
                seats.move(change, user, seat.realm, announce=False)
        seats.settle(change)
        change.record(TurnRecord(game.date, None, [], [opening.reworded(Dialect.of(game).say)]))
        change.log(caller.id, "began a sequel")
        card = Card(called or opening.title, opening.text, buttons=[MY_REALM, MAP], footer=game.date.season_name)
        change.post(card, ping=change.campaign.seats, news=False)

    campaign = founding.new_campaign(game, caller.guild_id, old.founder or caller.id, where, old.gm_role, called)
    campaign.chosen_joining = old.joining
    await starting.start(caller, campaign, begin)
    card = settings_card("The sequel has begun", caller.campaign).add(
        "What next",
        f"Each player has their old realm, and {code('/realm leave')} gives it up.",
        f"The first campaign can still be read in {channel_link(old.channel)}.",
    )
    card.buttons = [MOVE_THE_CLOCK]
    return card


def _a_generation_later(seed: int, years: int, old: Archive) -> tuple[Game, Passage]:
    game, successions = generation_later(old.game, load_rules(old.game.overrides), seed)
    ending.set_length(game, years)
    return game, prologue.write(game, old.game, successions, old.chronicle())
