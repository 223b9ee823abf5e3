"""Reading any file that `/game import` takes and writing a scenario, in the worker."""

from functools import partial

from bot.files import exports, handwritten, importing, kinds, parts
from bot.files.importing import Imported
from bot.files.kinds import Kind
from bot.model.outlines import unpack
from bot.pictures import maps
from bot.pictures.map_state import MapState
from bot.service.games import Games
from bot.service.luxuries import LONGEST_ON_A_HISTORY
from bot.store.uploads import Upload
from engine.base.refusal import Refusal
from engine.core.view import View
from engine.rules import load_rules
from engine.scenario.remarks import Remarks
from engine.state.game import Game

_BUILT = ""  # the name under which a new world is kept, which no attachment can have


async def read(games: Games, server: int, upload: Upload, provinces: Upload | None = None) -> tuple[Imported, Upload]:
    """The game, and what to keep so that reading it again gives that very game."""
    apart = partial(games.luxuries.apart, server)
    if upload.name == _BUILT:
        game, _, outlines = upload.data.partition(b"\n")
        return Imported(Game.from_json(game), [], [outlines]), upload
    if held := parts.parts_in(upload.data):
        return await apart(partial(_in_parts, held), LONGEST_ON_A_HISTORY), upload
    kind, data, table = await apart(partial(_opened, upload, provinces))
    if kind is Kind.EXPORT:
        exports.check_size(len(data))
        return await apart(partial(exports.read, data), LONGEST_ON_A_HISTORY), upload
    if kind in (Kind.SCENARIO, Kind.SPREADSHEET):
        handwritten.check_size(len(data))
    imported = await apart(partial(new_world, data, kind, table))
    [outlines] = imported.assets
    return imported, Upload(_BUILT, imported.game.to_json().encode() + b"\n" + outlines)


def _in_parts(held: list[parts.Part]) -> Imported:
    return exports.read(parts.joined(held))


def write(game: Game, outlines: bytes | None) -> tuple[bytes, Remarks]:
    from bot.files import scenario_text  # Only the worker need load it.

    return scenario_text.write(game, unpack(outlines))


def new_world(data: bytes, kind: Kind, provinces: bytes | None = None) -> Imported:
    """Built, tried for a season, and drawn."""
    from bot.files import scenarios  # Only the worker need load it.

    imported = scenarios.read(data, kind, provinces)
    importing.try_a_season(imported)
    view = View(imported.game, load_rules(imported.game.overrides), None)
    imported.picture = maps.of_the_world(view, imported.outlines, MapState.of(view)).picture()
    return imported


def _opened(upload: Upload, provinces: Upload | None) -> tuple[Kind, bytes, bytes | None]:
    kind = kinds.kind_of(upload := kinds.unpacked(upload))
    if provinces is None:
        return kind, upload.data, None
    if (kind, kinds.kind_of(provinces := kinds.unpacked(provinces))) != (Kind.SCENARIO, Kind.SPREADSHEET):
        raise Refusal("Send a scenario in TOML as file, and its CSV as provinces. Any other file goes alone.")
    return kind, upload.data, provinces.data
