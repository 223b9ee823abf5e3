"""One of the generator's maps as a scenario, in which every state is a rival."""

import re
from typing import Any

from bot.files.azgaar import regions as land
from bot.files.azgaar.atlas import Atlas, Entry, State, living
from bot.files.azgaar.diplomacy import Diplomacy
from bot.files.azgaar.regions import Region
from bot.model import outlines
from engine.base import names
from engine.base.calendar import START
from engine.base.colours import read_colour
from engine.base.dice import Dice
from engine.base.refusal import Refusal
from engine.economy import means
from engine.gm.rivals import MOST_RIVALS
from engine.rules import load_rules
from engine.scenario.remarks import Remarks
from engine.state.geography import MOST_PROVINCES
from engine.state.setting import LONGEST_ERA
from engine.world.naming import made_up, unused

# The printed rules are made for a Size of a few points. So a province counts for half a point, a state has two points
# more for its capital and its most peopled land, and none has less than a new realm.
_EXTRA_HALVES, _LEAST_HALVES, _CAPITAL_HALVES = 4, 7, 3
_TITLES = {
    "emperor": "empire|khaganate|tsardom|caliphate|shogunate",
    "king": "kingdom|khanate|sultanate|ulus|horde",
    "duke": "duchy|principality|emirate|despotate|beylik|satrapy|dominion",
    "lord": "marches|protectorate|free city|city-state",
}
_RANK_FROM = {"king": 12, "duke": 6, "lord": 1}  # provinces, for a state with no such title
_WARLIKE, _MEEK = 2.7, 1.4  # expansionism
_LAST_YEAR = 99_000


def scenario_of(atlas: Atlas, remarks: Remarks) -> dict[str, Any]:
    return _Translator(atlas, remarks).scenario()


def _usable(candidates: list[str]) -> list[str]:
    return [name for each in candidates if names.fold(name := names.clean(each)[: names.NAME_LIMIT - 5].strip())]


class _Translator:
    def __init__(self, atlas: Atlas, remarks: Remarks) -> None:
        self.atlas, self.remarks, self.rules = atlas, remarks, load_rules()
        self.regions = land.regions_of(atlas, remarks)
        every = living(atlas.tables.states)
        held = {region.state for region in self.regions.values()}
        self.states = {key: state for key, state in every.items() if key in held}
        remarks.leave_out("States with no land", [state.name for key, state in every.items() if key not in held])
        self._check_counts()
        self._taken: set[str] = set()
        self.state_names = {
            key: self._name(state.name, state.full_name, f"State {key}") for key, state in self.states.items()
        }
        self.names = {
            key: self._name(each.name, each.full_name, f"Province {key}") if key > 0 else self._new_name(key, each)
            for key, each in self.regions.items()
        }
        made = {self.names[key]: each.state in self.states for key, each in self.regions.items() if key < 0}
        remarks.guess("Provinces, made of a state's land that was in none", [name for name in made if made[name]])
        remarks.guess("Unclaimed provinces, made of the neutral land", [name for name in made if not made[name]])
        self.lands = {key: self._lands(key) for key in self.states}
        self.halves = {key: halves for keys in self.lands.values() for key, halves in self._sizes(keys).items()}

    def scenario(self) -> dict[str, Any]:
        drawn, remarks = land.draw(self.atlas, self.regions), self.remarks
        diplomacy = Diplomacy(self.atlas, self.state_names, remarks)
        remarks.guess("Resources, and Sizes at which any state can pay its way")
        remarks.guess("Temperaments, from each state's form and expansionism")
        remarks.leave_out("Towns, roads, regiments, arms, markers, notes and the lesser rivers")
        return {
            "date": self._date(),
            "setting": self._setting(),
            "provinces": [self._province(key) for key in self.regions],
            "rivals": self._rivals(),
            "relationships": diplomacy.relationships(),
            "pacts": diplomacy.pacts(),
            "wars": list(diplomacy.wars()),
            "shapes": outlines.as_lines(drawn),
        }

    def _check_counts(self) -> None:
        if not self.states:
            raise Refusal("That map has no states. Make some in the generator (Tools, States), and send it again.")
        counts = (("provinces", len(self.regions), MOST_PROVINCES), ("states", len(self.states), MOST_RIVALS))
        if over := [f"It has {has:,} {what}, and the limit is {most:,}." for what, has, most in counts if has > most]:
            raise Refusal(" ".join(["That map is too large.", *over]))

    def _name(self, own: str, *others: str) -> str:
        """No two provinces or states may share one."""
        name = self._take(_usable([own, *others])[:2])
        if name != own:
            self.remarks.rename(names.clean(own)[: names.NAME_LIMIT] or "(no name)", name)
        return name

    def _new_name(self, key: int, region: Region) -> str:
        return self._take(_usable([*region.landmarks, *made_up(self.rules.names, Dice(0, "name", key))]))

    def _take(self, candidates: list[str]) -> str:
        name = unused(candidates, self._taken)
        self._taken.add(names.fold(name))
        return name

    def _lands(self, state: int) -> list[int]:
        """The capital, and then the most peopled."""
        burg = living(self.atlas.tables.burgs).get(self.states[state].capital)
        keys = sorted(
            (key for key, each in self.regions.items() if each.state == state),
            key=lambda key: -round(self.regions[key].people),
        )
        capital = next((key for key in keys if burg and burg.cell in self.regions[key].cells), None)
        if capital is None:
            self.remarks.guess(f"The capital of {self.state_names[state]}: {self.names[keys[0]]}")
        return sorted(keys, key=lambda key: key != capital)

    def _sizes(self, lands: list[int]) -> dict[int, int]:
        halves = dict.fromkeys(lands, 1) | {lands[0]: _CAPITAL_HALVES}
        for _ in range(max(_LEAST_HALVES, len(lands) + _EXTRA_HALVES) - sum(halves.values())):
            halves[max(lands, key=lambda key: round(self.regions[key].people + 1) / halves[key])] += 1
        return halves

    def _province(self, key: int) -> dict[str, Any]:
        region, rules, dice = self.regions[key], self.rules, Dice(0, "resource", self.names[key])
        possible = [each for each, row in rules.resources.items() if region.coastal or not row.coastal]
        is_capital = region.state in self.lands and self.lands[region.state][0] == key
        return {
            "name": self.names[key],
            "position": region.position,
            "neighbours": [self.names[other] for other in sorted(region.borders)],
            "coastal": region.coastal,
            "terrain": region.terrain,
            "type": rules.new_realm.capital if is_capital else "undeveloped",
            "size": self.halves.get(key, 1) / 2,
            "resources": [dice.pick(possible)] if dice.chance(rules.world.resource_chance) else [],
        } | self._people([region], 0)

    def _people(self, regions: list[Region], culture: int) -> dict[str, str]:
        """Where nobody lives there is neither culture nor religion, and the owner's are used."""
        tables = self.atlas.tables
        found: dict[str, Entry | None] = {
            "culture": living(tables.cultures).get(culture or land.commonest(regions, "culture")),
            "religion": living(tables.religions).get(land.commonest(regions, "religion")),
        }
        named = {trait: names.clean(entry.name)[: names.NAME_LIMIT] for trait, entry in found.items() if entry}
        return {trait: name for trait, name in named.items() if names.fold(name)}

    def _rivals(self) -> list[dict[str, Any]]:
        rivals, untitled, lowered = [], [], []
        for key, state in self.states.items():
            lands, name = self.lands[key], self.state_names[key]
            halves = sum(self.halves[each] for each in lands)
            titled = next((rank for rank, words in _TITLES.items() if re.search(words, state.form_name.lower())), None)
            claimed = titled or next(rank for rank, least in _RANK_FROM.items() if len(lands) >= least)
            rank = self._borne(claimed, halves)
            untitled += [] if titled else [name]
            lowered += [name] if rank != claimed else []
            power = means.muster_of(self.rules, rank, halves) * self.rules.arming.standing_percent // 100
            rivals.append(
                {"name": name, "provinces": [self.names[each] for each in lands], "rank": rank}
                | {"temperament": self._temperament(key, state), "field_power": power}
                | self._people([self.regions[each] for each in lands], state.culture)
                | self._colour(name, state)
            )
        self.remarks.guess("A rank by size, for want of a noble title", untitled)
        self.remarks.guess("A lower rank, for want of land", lowered)
        return rivals

    def _borne(self, claimed: str, halves: int) -> str:
        """The highest rank, up to the one claimed, for whose holdings the land has room."""
        ranks, room = self.rules.ranks, self.rules.territory.holdings_per_size * halves // 2
        return [key for key, row in ranks.items() if row.holdings <= min(room, ranks[claimed].holdings)][-1]

    def _temperament(self, key: int, state: State) -> str:
        if state.form == "Theocracy":
            return "pious"
        if state.form in ("Republic", "Union") or state.type == "Naval":
            return "mercantile"
        if not _MEEK < state.expansionism < _WARLIKE:
            return "cautious" if state.expansionism <= _MEEK else "expansionist"
        return Dice(0, "temperament", self.state_names[key]).pick(["honorable", "treacherous"])

    def _colour(self, name: str, state: State) -> dict[str, str]:
        try:
            channels = re.fullmatch(r"rgb\((\d+), ?(\d+), ?(\d+)\)", state.color)
            return {
                "colour": str(
                    read_colour("".join(f"{int(n):02x}" for n in channels.groups()) if channels else state.color)
                )
            }
        except Refusal:  # A state may be hatched instead.
            self.remarks.guess(f"A colour for {name}")
            return {}

    def _setting(self) -> dict[str, str]:
        options = self.atlas.options
        era = next((era for era in (options.era_short, options.era) if any(map(str.isalpha, era))), "")
        return {"title": self.atlas.title[: names.NAME_LIMIT], "era": era[:LONGEST_ERA]}

    def _date(self) -> str:
        year = str(self.atlas.options.year).strip().removesuffix(".0")
        if not (re.fullmatch("[0-9]{1,5}", year) and int(year) <= _LAST_YEAR):
            self.remarks.guess(f"The year, since the map has none from 0 to {_LAST_YEAR:,}")
            return str(START)
        return year
