"""A GM's own world, from a TOML file."""

import json

from bot.files import handwritten, importing
from bot.service import founding, geography
from engine.gm.mistakes import Faulty
from engine.scenario.building import build
from engine.scenario.reading import salvage
from engine.state.upgrades.chain import Chain


def is_scenario(name: str, data: bytes) -> bool:
    """By what it holds, since Notepad adds `.txt` to a name. An export opens with a brace, and TOML never does."""
    opening = data[:400].decode(json.detect_encoding(data), "ignore").lstrip()
    return not (opening.startswith("{") or name.lower().endswith(".json"))


def read(data: bytes) -> importing.Imported:
    """A new game, or a Refusal that lists what is wrong."""
    with handwritten.listing_mistakes():
        outline, mistakes = salvage(handwritten.upgraded(handwritten.read(data), Chain.scenario))
        try:
            game = build(outline, founding.draw_seed()).copied()
        except Faulty as faulty:
            mistakes += faulty.mistakes
        if mistakes:
            raise Faulty(mistakes)
    imported = importing.Imported(game, [], [geography.sketch(game)])
    importing.try_a_season(imported)
    return imported
