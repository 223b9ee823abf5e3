"""A campaign's outlines, which only a map needs."""

from bot.model.assets import key_of
from bot.model.campaign import Campaign
from bot.model.outlines import pack
from bot.pictures.places import places
from bot.service.games import Games
from engine.core.view import View
from engine.rules import load_rules
from engine.state.game import Game
from engine.state.outlines import Outlines


async def asset(games: Games, campaign: Campaign) -> bytes | None:
    key = campaign.game.outlines
    return await games.assets.read(campaign.id, key) if key else None


def sketch(game: Game, *, rivers: bool = False) -> bytes:
    """Give a new game outlines from its positions, borders and coasts. Returns the asset to keep with it."""
    from bot.pictures import sketch  # It loads shapely.

    return attach(game, sketch.sketch(places(View(game, load_rules(game.overrides), None)), rivers))


def attach(game: Game, drawn: Outlines) -> bytes:
    """Give a new game these outlines. Returns the asset to keep with it."""
    game.outlines = key_of(packed := pack(drawn))
    return packed
