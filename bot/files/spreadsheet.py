"""A world's provinces from a CSV file, as Excel and Google Sheets save one."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from bot.files import handwritten
from engine.base import names
from engine.base.refusal import Refusal
from engine.gm.mistakes import Faulty, Mistake
from engine.scenario.remarks import Remarks
from engine.state.geography import MOST_PROVINCES

_DELIMITERS = ",;\t|"
_TITLE_ROWS = 20  # at most, above the headings
_MOST_COLUMNS = 200
_HEADINGS = {
    "name": ("province", "province name"),
    "owner": ("realm", "state", "country"),
    "neighbours": ("neighbors", "neighbour", "neighbor", "borders", "adjacent"),
    "crossings": ("sea crossings",),
    "coastal": ("coast",),
    "latitude": ("lat",),
    "longitude": ("lon", "long", "lng"),
    "religion": ("faith",),
    "resources": ("resource",),
}
_LISTS = ("neighbours", "crossings", "resources", "holdings")
_NUMBERS = ("x", "y", "latitude", "longitude")
_YES = dict.fromkeys(("yes", "y", "true", "1", "x", "✓", "wahr", "vrai", "verdadero"), True)
_TICKS = _YES | dict.fromkeys(("no", "n", "false", "0", "falsch", "faux", "falso"), False)
_NOTHING = ("", "n/a", "#n/a", "null")  # once folded, which makes a dash nothing too

Row = tuple[int, list[str]]  # with its number, as the spreadsheet shows it


def is_spreadsheet(name: str, data: bytes) -> bool:
    return name.lower().endswith((".csv", ".tsv")) or _headed(_decoded(data[:4000], "ignore")) is not None


def read(data: bytes, remarks: Remarks) -> tuple[list[dict[str, Any]], list[Mistake]]:
    """Each province as a scenario would have it, and the mistakes that were passed over."""
    from engine.scenario.reading import province_keys  # Only the worker need load it.

    handwritten.check_size(len(data))
    try:
        text = _decoded(data, "strict")
    except UnicodeDecodeError:  # Excel's plain "CSV" is in the system's own code page.
        text = data.decode("cp1252", "replace")
        remarks.guess("That the CSV is Western European text. If a name looks wrong, save it as CSV UTF-8")
    if (found := _headed(text)) is None:
        raise Refusal("That spreadsheet needs a row of headings, one of them Name, with a province in each row below.")
    headings, rows = found
    keys, known = [_key(heading) for heading in headings], {*province_keys(), *_NUMBERS}
    if "full name" in keys and "neighbours" not in keys:
        raise Refusal("That is a table from Azgaar's generator, which has no borders. Send the .map file instead.")
    remarks.leave_out(
        "Columns", [heading for heading, key in zip(headings, keys, strict=True) if key and key not in known]
    )
    twice = {key for key in keys if key in known and keys.count(key) > 1} - {*_LISTS}
    mistakes = [("The headings", f"Two columns are for {key}") for key in sorted(twice)]
    provinces: list[dict[str, Any]] = []
    try:
        for number, cells in rows:
            if any(map(str.strip, cells[len(keys) :])):
                mistakes.append((f"Row {number}", "It has more cells than there are headings. Put a list in quotes"))
            filled = [
                (k, cell)
                for k, cell in zip(keys, cells, strict=False)
                if k in known and names.fold(cell) not in _NOTHING
            ]
            if filled and list(map(_key, cells)) != keys:
                provinces += _province(number, filled, mistakes)
            if len(provinces) > MOST_PROVINCES:
                raise Refusal(f"That spreadsheet is too large: the limit is {MOST_PROVINCES:,} provinces.")
    except csv.Error as error:
        raise Faulty([("", f"The CSV cannot be read ({error}). Is a quote left open?")]) from None
    if provinces and names.fold(provinces[-1]["name"]).rstrip(":") in ("total", "totals", "sum", "grand total"):
        remarks.leave_out("The last row", [provinces.pop()["name"]])
    if not provinces and mistakes:
        raise Faulty(mistakes)
    if not provinces:
        raise Refusal("That spreadsheet has headings, but no provinces below them.")
    return provinces, mistakes


def _decoded(data: bytes, errors: str) -> str:
    return data.decode(json.detect_encoding(data), errors)


def _headed(text: str) -> tuple[list[str], Iterator[Row]] | None:
    """The headings and the rows below, cut at whichever delimiter gives a Name column and most others."""
    found = []
    for delimiter in _DELIMITERS:
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=True)
        rows = enumerate(reader, 1)
        try:
            for _, (_, cells) in zip(range(_TITLE_ROWS), rows, strict=False):
                if "name" in map(_key, cells[:_MOST_COLUMNS]):
                    found.append(([names.clean(cell) for cell in cells[:_MOST_COLUMNS]], rows))
                    break
        except csv.Error:
            continue
    return max(found, key=lambda each: len(each[0]), default=None)


def _key(heading: str) -> str:
    folded = names.fold(heading[: names.NAME_LIMIT])
    return next((key for key, others in _HEADINGS.items() if folded in others), folded)


def _province(number: int, filled: list[tuple[str, str]], mistakes: list[Mistake]) -> list[dict[str, Any]]:
    province: dict[str, Any] = {}
    for key, cell in filled:
        text = names.clean(cell[: names.TEXT_LIMIT])
        if key in _LISTS:
            items = re.split("[;|\n]" if re.search("[;|\n]", cell.strip()) else ",", cell)
            province.setdefault(key, []).extend(filter(None, map(names.clean, items)))
        elif key == "coastal":
            province[key] = _TICKS.get(names.fold(text), text)
        elif key not in _NUMBERS:
            province[key] = text
        elif (amount := _number(text if key in ("x", "y") else text.replace(",", "."))) is None:
            mistakes.append((f"Row {number}, {key}", f"“{text}” is not a plain number, such as -12.5"))
        else:
            province[key] = amount
    if "name" not in province:
        mistakes.append((f"Row {number}", "It has no name"))
        return []
    for pair in (("x", "y"), ("latitude", "longitude")):
        place: dict[str, Any] = {key: province.pop(key) for key in pair if key in province}
        if len(place) == len(pair):
            province |= {"position": list(place.values())} if "x" in place else place
        elif place and not dict(filled).keys() >= set(pair):
            mistakes.append((f"Row {number}", f"Give both {' and '.join(pair)}"))
    if names.fold(province.get("owner", "")) in ("none", "nobody", "unclaimed"):
        del province["owner"]
    return [province]


def _number(text: str) -> float | None:
    """`-12.5`, `−12,5` or `12.5° W`. A comma before three digits might mark thousands, so it is no number."""
    found = re.fullmatch(
        r"([-−+]?)(\d{0,12}(?:\.\d+|,(?!\d{3}(?!\d))\d+)?(?:e[-+]?\d\d?)?)°?([nsew]?)",
        unicodedata.normalize("NFKC", text).lower().replace(" ", ""),
    )
    if not found or not re.match(r"[.,]?\d", found[2]):
        return None
    return float(found[2].replace(",", ".")) * (-1 if found[1] in ("-", "−") or found[3] in ("s", "w") else 1)
