"""Ids and numbers, where format 1 kept English words: steps, rows in the news, the ledgers and what spies learnt."""

from fnmatch import fnmatchcase

from engine.state.upgrades.paths import Json, each
from engine.state.upgrades.step import Step

_TEMPERAMENTS = ("Expansionist", "Mercantile", "Pious", "Cautious", "Treacherous", "Honorable")
_TREASURY = ("Poor", "Steady", "Rich")
_THREADS = {
    "Sickness in *": "sickness",
    "Brigands in *": "brigands",
    "The Coin Ledgers": "coin-ledgers",
    "The feud in *": "feud",
    "Revolt in *": "revolt",
    "Raiders from * in *": "rival-raid",
    "Armed rebels in *": "armed-revolt",
    "A pretender with foreign gold": "backed-pretender",
}


def _key(label: str) -> str:
    return label.lower().replace(" ", "_")


def _event(event: Json, game: Json) -> None:
    event["step"] = _key(event["step"]) or None
    kind, facts = event["kind"], event["facts"]
    if kind == "ledgers-closed":
        facts.update({_key(label): value for label, value in facts.pop("figures").items()})
    elif kind == "rival-built" and facts["holding"] == "Walls":
        facts["row"] = "walls"
    elif kind in ("thread-opened", "thread-closed", "thread-ended"):
        # What the GM did since the last tick has yet to be chronicled, beside news of the same row.
        facts["row"] = next((row for name, row in _THREADS.items() if fnmatchcase(facts["thread"], name)), None)


def _game(game: Json) -> None:
    overrides = game.get("overrides", {})
    temperaments = {name: name.lower() for name in _TEMPERAMENTS}
    temperaments |= {
        name: key for key, row in (overrides.get("temperaments") or {}).items() for name in each(row, "name")
    }
    wage_wars = ("Wage Wars", *each(overrides, "wage_wars.name"))
    for realm in each(game, "realms.*"):
        realm["learnt"] = {other: _learnt(old, temperaments) for other, old in realm.get("learnt", {}).items()}
        for modifier in each(realm, "modifiers.*"):
            if modifier["name"] in wage_wars:
                modifier["source"] = "in the field"


def _learnt(old: Json, temperaments: dict[str, str]) -> Json:
    learnt: Json = {}
    if seen := old.pop("Temperament", None):
        learnt["temperament"] = {"date": seen["date"], "row": temperaments.get(seen["value"]), "name": seen["value"]}
    for label, found in old.items():  # These were all learnt at once.
        figures = learnt.setdefault("realm" if "Officers" in old else "rival", {"date": found["date"]})
        figures[_key(label)] = _value(label, found["value"])
    return learnt


def _value(label: str, shown: str) -> int | str:
    if label == "Officers":
        return shown
    if label == "Treasury":
        return _TREASURY.index(shown)
    number = shown.replace("−", "-")
    return round(2 * float(number)) if label == "Size" else int(number)


STEP = Step(
    covers=(
        *("event.step: *", "event.facts*", "fact.ledgers-closed.*", "game.realms.*.learnt.*"),
        # These have narrower types, and the same JSON.
        *(f"fact.*.{date}: str" for date in ("opened", "begun", "began", "signed", "done", "married")),
        "fact.battle-reported.rounds.*",
    ),
    game=_game,
    event=_event,
)
