"""Reading any file that `/game import` takes and writing a scenario, without holding up other servers."""

from functools import partial

from bot.files import aside, exports, handwritten, importing, kinds, parts, scenario_text, scenarios
from bot.files.importing import Imported
from bot.files.kinds import Kind
from bot.pictures import maps
from bot.pictures.map_state import MapState
from bot.service.games import Games
from bot.store.uploads import Upload
from engine.base.refusal import Refusal
from engine.core.view import View
from engine.rules import load_rules
from engine.scenario.remarks import Remarks
from engine.state.game import Game
from engine.state.outlines import Outlines

# A world of no more is read or written in less time than a process takes to start.
_SMALL = 8 * 2**10  # bytes
_FEW_PROVINCES = 40
_BUILT = ""  # the name under which a new world is kept, which no attachment can have


async def read(games: Games, upload: Upload, provinces: Upload | None = None) -> tuple[Imported, Upload]:
    """The game, and what to keep so that reading it again gives that very game."""
    if upload.name == _BUILT:
        game, _, outlines = upload.data.partition(b"\n")
        return Imported(Game.model_validate_json(game), [], [outlines]), upload
    if held := parts.parts_in(upload.data):
        return await games.compute(lambda: exports.read(parts.joined(held))), upload
    kind, data, table = await games.compute(lambda: _opened(upload, provinces))
    if kind is Kind.EXPORT:
        exports.check_size(len(data))
        return await games.compute(lambda: exports.read(data)), upload
    if kind in (Kind.SCENARIO, Kind.SPREADSHEET):
        handwritten.check_size(len(data))
    job, rows = partial(new_world, data, kind, table), (data if kind is Kind.SPREADSHEET else table) or b""
    is_small = len(data) + len(rows) <= _SMALL and len(rows.splitlines()) <= _FEW_PROVINCES
    imported = await (games.compute(job) if is_small else aside.run(job))
    [outlines] = imported.assets
    return imported, Upload(_BUILT, imported.game.model_dump_json().encode() + b"\n" + outlines)


async def write(games: Games, game: Game, outlines: Outlines) -> tuple[bytes, Remarks]:
    job = partial(scenario_text.write, game, outlines)
    return await (games.compute(job) if len(game.provinces) <= _FEW_PROVINCES else aside.run(job))


def new_world(data: bytes, kind: Kind, provinces: bytes | None = None) -> Imported:
    """Built, tried for a season, and drawn."""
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
