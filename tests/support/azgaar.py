"""Small files in the shapes that Azgaar's generator saves, made from a plan in letters.

Each character is a six-sided cell: `.` is sea, `~` a lake, `,` land in no province, and any other a province.
"""

import json
import math

STEP = 10
HIGH = 8.66


def middle(column, row):
    return [STEP * column + 5 * (row % 2) + 20, round(HIGH * row + 20, 2)]


def around(column, row):
    shift = row % 2
    return [
        (column + 1, row),
        (column - 1, row),
        *((column + side + shift, row + up) for side in (-1, 0) for up in (-1, 1)),
    ]


class Map:
    def __init__(self, plan, states, **options):
        """`states` is each state's name with the letters of its provinces, the capital first."""
        self.rows = plan.split()
        self.places = [(column, row) for row, line in enumerate(self.rows) for column in range(len(line))]
        self.options = {"year": 551, "era": "Mourning Reign", "eraShort": "MR"} | options
        letters = [letter for lands in states.values() for letter in lands]
        owners = [number for number, lands in enumerate(states.values(), 1) for _ in lands]
        marks = "".join(self.rows)
        self.cells = [self._cell(mark, letters, owners) for mark in marks]
        self.provinces = [0] + [
            {"i": n, "state": owner, "name": f"Shire {n}", "fullName": f"County {n}"}
            for n, owner in enumerate(owners, 1)
        ]
        self.burgs = [0] + [{"cell": marks.index(lands[0]), "population": 9} for lands in states.values() if lands]
        self.states = [{"i": 0, "name": "Neutrals", "diplomacy": []}] + [
            {"i": n, "name": name, "color": f"#{40 + 11 * n:02x}c2a5", "capital": n, "culture": 1, "form": "Monarchy"}
            | {"formName": "Duchy", "expansionism": 2, "diplomacy": ["x"] + ["Neutral"] * len(states)}
            for n, name in enumerate(states, 1)
        ]
        self.cultures = [{"name": "Wildlands"}, {"name": "Aldish"}, {"name": "Varnish"}]
        self.religions = [{"name": "No religion"}, {"name": "Old Ways"}]
        self.features = [0, {"type": "ocean"}, {"type": "island"}, {"type": "lake"}]
        self.rivers = []
        self.notes = [{"legend": "A rune, cut in half: \ud802"}]

    @staticmethod
    def _cell(mark, letters, owners):
        province, is_land = letters.index(mark) + 1 if mark in letters else 0, mark not in ".~"
        return {"h": 30 if is_land else 10, "f": 2 if is_land else 1 if mark == "." else 3, "biome": 4 * is_land} | {
            "pop": int(is_land),
            "culture": int(is_land),
            "religion": int(is_land),
            "province": province,
            "state": owners[province - 1] if province else 0,
        }

    def relate(self, one, other, word, back=None):
        self.states[one]["diplomacy"][other], self.states[other]["diplomacy"][one] = word, back or word

    def tables(self):
        return {
            key: getattr(self, key)
            for key in ("features", "cultures", "burgs", "states", "provinces", "religions", "rivers")
        }

    def as_json(self, *, minimal=False):
        numbers, corners, cells = {place: n for n, place in enumerate(self.places)}, {}, []
        for place, cell in zip(self.places, self.cells, strict=True):
            x, y = middle(*place)
            turns = (math.radians(30 + 60 * turn) for turn in range(6))
            own = [(round(x + 5.7735 * math.cos(turn)), round(y + 5.7735 * math.sin(turn), 3)) for turn in turns]
            ids = [corners.setdefault((at[0], round(at[1] / 2.8867 - 6.928)), (len(corners), at))[0] for at in own]
            cells.append(cell | {"p": [x, y], "v": ids, "c": [numbers[n] for n in around(*place) if n in numbers]})
        shapes = {} if minimal else {"cells": cells, "vertices": [{"p": at} for _, at in corners.values()]}
        return json.dumps(
            {
                "info": {"version": "1.147.1", "description": "Azgaar's Fantasy Map Generator output"},
                "settings": {"mapName": "Testia", "options": self.options},
                "pack": shapes | self.tables(),
                "notes": self.notes,
            }
        ).encode()

    def as_map(self):
        """Its grid's spacing is wider than its cells, so that none is added along the coasts."""
        edge = sorted({near for place in self.places for near in around(*place)} - set(self.places))
        grid = {
            "spacing": 2 * STEP,
            "boundary": [middle(*at) for at in edge],
            "points": [middle(*at) for at in self.places],
        }
        parts = dict.fromkeys(range(40), "")
        parts[0] = "1.147.1|File can be loaded in azgaar.github.io/Fantasy-Map-Generator|2026-1-1|1|800|600|1"
        parts[1] = "|" * 19 + json.dumps(self.options) + "|Testia||default"
        parts[4], parts[5] = json.dumps(self.notes), '<svg id="map">\r\n<g/>\n</svg>'
        parts[6] = json.dumps(grid | {"features": self.features})
        parts[10] = ",".join("1" if cell["h"] >= 20 else "-1" for cell in self.cells)
        for number, key in {
            7: "h",
            9: "f",
            16: "biome",
            19: "culture",
            21: "pop",
            25: "state",
            26: "religion",
            27: "province",
        }.items():
            parts[number] = ",".join(str(cell[key]) for cell in self.cells)
        for number, key in {
            13: "cultures",
            14: "states",
            15: "burgs",
            29: "religions",
            30: "provinces",
            32: "rivers",
        }.items():
            parts[number] = json.dumps(getattr(self, key))
        return "\r\n".join(parts.values()).encode()


def three_states(**options):
    """Varn has the island `f`. The lake is `c`'s only water."""
    plan = """
    ...........
    .aabbbdd...
    .aabccdd.f.
    .aabc~ee.f.
    .,,bccee...
    .,,bbbee...
    ...........
    """
    return Map(plan, {"Aldmark": "ba", "Varn": "dcf", "Lys": "e"}, **options)


def blocks(across, down, side, holdings):
    """A continent of square provinces, `side` cells wide, dealt out in order to states of so many each."""
    letters = [chr(0x4E00 + number) for number in range(across * down)]
    rows = ["." + "".join(each * side for each in letters[row * across :][:across]) + "." for row in range(down)]
    shore, dealt = "." * len(rows[0]), iter(letters)
    states = {f"State {n}": "".join(next(dealt) for _ in range(size)) for n, size in enumerate(holdings, 1)}
    return Map(" ".join([shore, *(row for row in rows for _ in range(side)), shore]), states)
