"""A new game from a GM's own world: a scenario in TOML, provinces in CSV, or a map from Azgaar's generator."""

import json
from collections import Counter
from itertools import islice
from typing import Any

from bot.files import handwritten, importing, integrity, spreadsheet
from bot.files.kinds import MOST_MAP_VALUES, Kind
from bot.model import outlines
from bot.service import founding, geography
from engine.base import names
from engine.base.refusal import Refusal
from engine.gm.mistakes import MOST_MISTAKES, Faulty, Mistake
from engine.rules import load_rules
from engine.scenario.building import AS_WRITTEN_SEED, build
from engine.scenario.reading import salvage
from engine.scenario.remarks import Remarks
from engine.state.upgrades.chain import Chain


def read(data: bytes, kind: Kind = Kind.SCENARIO, provinces: bytes | None = None) -> importing.Imported:
    """A new game, or a Refusal that lists what is wrong. `provinces` is a CSV file that goes with a scenario."""
    remarks, seed = Remarks(), founding.draw_seed()
    with handwritten.listing_mistakes():
        written: dict[str, Any] = {}
        mistakes: list[Mistake] = []
        if kind is Kind.SPREADSHEET:
            provinces = data
        elif kind is Kind.SCENARIO:
            written = handwritten.upgraded(handwritten.read(data), Chain.scenario)
        else:
            written = _translated(data, kind, remarks)
        if provinces is not None:
            rows, mistakes = spreadsheet.read(provinces, remarks)
            written = _with_provinces(written, rows, remarks)
        try:
            outline, unread = salvage(written)
            mistakes += unread
            game = build(outline, AS_WRITTEN_SEED if outline.as_written else seed, remarks).copied()
            mistakes += islice(integrity.loose_ends(game, load_rules(game.overrides)), MOST_MISTAKES)
        except Faulty as faulty:
            mistakes += faulty.mistakes
        if mistakes:
            raise Faulty(mistakes)
    game.seed = seed  # Nobody who has the file can know the dice.
    drawn = outlines.from_lines(outline.shapes)
    if outline.shapes and drawn == outlines.NONE:
        remarks.leave_out("The map's shapes, which are damaged. New ones are drawn from the positions")
    asset = geography.sketch(game) if drawn == outlines.NONE else geography.attach(game, drawn)
    return importing.Imported(game, [], [asset], remarks=remarks)


def _translated(data: bytes, kind: Kind, remarks: Remarks) -> dict[str, Any]:
    from bot.files.azgaar import full_json, save, translation  # They load shapely.

    text = data.decode(json.detect_encoding(data), "replace")
    if text.count(",") > MOST_MAP_VALUES:
        raise Refusal(
            f"That map holds too much: the limit is {MOST_MAP_VALUES:,} values. A .map file holds fewer than JSON."
        )
    return translation.scenario_of(save.read(text) if kind is Kind.MAP else full_json.read(text), remarks)


def _with_provinces(written: dict[str, Any], rows: list[dict[str, Any]], remarks: Remarks) -> dict[str, Any]:
    """Where a scenario lists no rivals, each owner that is not one of its realms is one."""
    written = {key.lower(): value for key, value in written.items()}
    own, realms = written.get("provinces", []), written.get("realms", [])
    if not (isinstance(own, list) and isinstance(realms, list)):
        return written  # The scenario's own mistake is reported.
    if "rivals" not in written:
        played = {names.fold(str(realm.get("name"))) for realm in realms if isinstance(realm, dict)}
        spellings = Counter(row["owner"] for row in rows if "owner" in row).most_common()
        owners = {names.fold(owner): owner for owner, _ in reversed(spellings)}  # The commonest spelling wins.
        rivals = sorted(owner for folded, owner in owners.items() if folded not in played)
        written["rivals"] = [{"name": name} for name in rivals]
        remarks.guess("Rivals, each with its first row as its capital", rivals)
    return written | {"provinces": [*own, *rows]}
