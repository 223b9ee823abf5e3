"""One card of each kind that the bot posts, drawn from a new world."""

from dataclasses import replace

from bot.files import homebrew
from bot.model.outlines import unpack
from bot.pictures import animation, images, maps
from bot.pictures.map_state import MapState
from bot.service import geography
from bot.text import shared_routes
from bot.text.buttons import MAP, STATUS
from bot.text.card import Card, Choice, File
from bot.text.markup import bar, bold, code
from bot.text.routing import PICKED
from engine.core.view import View
from engine.realms.founding import new_game
from engine.rules import load_rules

_LARGEST = 1_000_000  # Bytes.

CARD = Card("A trial", f"This is {bold('not')} part of any game.", footer="It will be deleted in a moment").add(
    "Sent by", code("seneschal doctor"), bar(3, 5)
)


def cards() -> dict[str, Card]:
    rules = load_rules()
    game = new_game(1, rules, realms=1)
    outlines = unpack(geography.sketch(game))
    view = View(game, rules, None)
    survey = MapState.of(view)
    picture = maps.of_the_world(view, outlines, survey).picture()
    menu = shared_routes.world_map(PICKED).menu("A menu", [Choice(power.name, power.id) for power in survey.powers])
    return {
        "A card": CARD,
        "Buttons and a menu": replace(CARD, buttons=[STATUS, MAP], menus=[menu]),
        "A map and an emblem": replace(
            CARD, picture=picture, thumbnail=File("image.webp", images.tidied(picture.data), "An emblem")
        ),
        "The map's history": replace(CARD, picture=animation.history(view, outlines, [survey], _LARGEST)),
        "A file": replace(CARD, files=[File("rules.toml", homebrew.write(game))]),
    }
