"""Effects as a GM types them: `Coin -20, Unrest +10 in Greyford, Relationship +1 with Varn`."""

import re
from typing import Any, get_args

from engine.base import names, phrases
from engine.base.refusal import Refusal
from engine.core.orders.crew import find_officer
from engine.core.play import Play
from engine.gm import targets
from engine.gm.typos import lookalike
from engine.rules import Rules
from engine.rules.outcomes import OfficerFigure, Outcome, ProvinceFigure, RealmFigure
from engine.state.decisions import Scene
from engine.state.realm import Realm

LARGEST = 10_000
EXAMPLE = "Coin -20, Nobles loyalty +1, Unrest +10 in Greyford"

_BETWEEN = re.compile(r"[;\n]|,(?!\d{3}\b)")
_NUMBER = r"(?P<by>[-+]? ?\d{1,3}(?:,?\d{3}){0,3}) ?(?P<percent>%)?"
_WHOM = r"(?: (?:in|for|with|toward|to) (?P<whom>.+)| (?P<all>everywhere))?"
_SPELLINGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (rf"(?P<what>.+?):? ?{_NUMBER}{_WHOM}", rf"{_NUMBER} (?P<what>.+?){_WHOM}")
]
_EVERYWHERE = ("every province", "all provinces", "each province")


_USUAL_EFFECTS = {"Coin": 25, "Grain": 25, "Prosperity": 2, "Enthusiasm": 2, "Legitimacy": 5, "Unrest": 10}


def usual(rules: Rules) -> list[str]:
    """Effects to offer ready written."""
    steps = _USUAL_EFFECTS | {f"{row.name} loyalty": 1 for row in rules.factions.values()}
    either_way = (f"{name} {phrases.signed(sign * by)}" for name, by in steps.items() for sign in (1, -1))
    return [*either_way, *(f"{row.name} +1" for row in rules.advantages.values())]


class StakesReader:
    """Reads the effects of one matter, which share its scene: one province, one officer and one other realm."""

    def __init__(self, play: Play, realm: Realm, scene: Scene | None = None) -> None:
        self.play, self.realm = play, realm
        self.scene = scene.altered() if scene else Scene()
        self._named: set[str] = set()

    def outcome(self, typed: str) -> Outcome:
        fields: dict[str, Any] = {}
        for part in filter(None, map(names.clean, _BETWEEN.split(typed))):
            field, key, by = self._effect(part.replace("−", "-").replace("–", "-").removesuffix("."))
            within, slot = (fields.setdefault(field, {}), key) if key else (fields, field)
            within[slot] = within.get(slot, 0) + by
            if abs(within[slot]) > LARGEST:
                raise Refusal(f"An effect is at most {LARGEST:,} either way. For more, use /gm adjust.")
        return Outcome(**fields)

    def place_in(self, typed: str) -> None:
        lands = {province.id: [province.name] for province in self.play.game.lands(self.realm)}
        lands.get(self.realm.capital, []).append("the capital")
        self._cast("province", names.match(typed, lands, f"province of {self.realm.name}"))

    def _effect(self, part: str) -> tuple[str, str, int]:
        if doubt := next(filter(None, map(phrases.doubt_in, part.split())), None):
            raise Refusal(doubt)
        found = next(filter(None, (spelling.fullmatch(part) for spelling in _SPELLINGS)), None)
        if found is None:
            raise Refusal(f"“{part[: names.NAME_LIMIT]}” is not an effect. Write a figure and a number: {EXAMPLE}.")
        field, key = self._figure(found["what"])
        whom = found["whom"]
        if found["percent"]:
            if field != "realm":
                raise Refusal(f"Only {phrases.either([f.title() for f in get_args(RealmFigure)])} takes a percentage.")
            field = "percent"
        bearer = self.play.rules.figures[key].of if field == "figures" else field
        if field == "province" and (found["all"] or names.fold(whom or "") in _EVERYWHERE):
            field = "every_province"
        elif whom:
            self._aim(bearer, whom, found["what"])
        elif found["all"] and field == "figures":
            raise Refusal(f"{found['what']} moves in one place at a time. For more, use /gm adjust.")
        if bearer == "officer" and self.scene.officer not in self.realm.officers:
            raise Refusal(f"Say whose: “{part} for {next(iter(self.realm.officers.values())).name}”.")
        if field == "relationship" and self.scene.other in (None, self.realm.id):
            raise Refusal(f"Say with whom: “{part} with” and the name of a realm or rival.")
        return field, key, int(re.sub("[ ,]", "", found["by"]))

    def _figure(self, typed: str) -> tuple[str, str]:
        figures = self._figures()
        if names.fold(typed) not in {names.fold(word) for words in figures.values() for word in words}:
            own = ", ".join(
                words[0] for (field, _), words in figures.items() if field not in ("factions", "advantages")
            )
            alike = lookalike(typed, (words[0] for words in figures.values()))
            advice = f"Did you mean {alike}?" if alike else f"Write {own}, a faction's loyalty or an Advantage."
            raise names.Unknown(typed, f"There is no effect called “{typed[: names.NAME_LIMIT]}”. {advice}")
        return names.match(typed, figures, "effect")

    def _aim(self, field: str, whom: str, what: str) -> None:
        if field == "province":
            self.place_in(whom)
        elif field == "officer":
            self._cast("officer", find_officer(self.play.view(self.realm), whom).id)
        elif field == "relationship":
            self._cast("other", targets.find_polity(self.play.game, whom).id)
        elif names.fold(whom) != names.fold(self.realm.name):
            raise Refusal(f"{what} here is that of {self.realm.name}. For anyone else's, use /gm adjust.")

    def _cast(self, part: str, key: str) -> None:
        if part in self._named and getattr(self.scene, part) != key:
            raise Refusal(
                "One matter can name one province, one officer and one other realm. For more, use /gm adjust."
            )
        self._named.add(part)
        setattr(self.scene, part, key)

    def _figures(self) -> dict[tuple[str, str], tuple[str, ...]]:
        rules = self.play.rules
        own = (("realm", RealmFigure), ("province", ProvinceFigure), ("officer", OfficerFigure))
        figures: dict[tuple[str, str], tuple[str, ...]] = {
            (field, key): ("XP" if key == "xp" else key.title(),) for field, keys in own for key in get_args(keys)
        }
        figures |= {("factions", key): (f"{row.name} loyalty", row.name) for key, row in rules.factions.items()}
        figures |= {("advantages", key): (row.name, *row.aliases) for key, row in rules.advantages.items()}
        figures |= {("figures", key): (row.name, *row.aliases) for key, row in rules.figures.items() if not row.note}
        return figures | {("relationship", ""): ("Relationship",)}
