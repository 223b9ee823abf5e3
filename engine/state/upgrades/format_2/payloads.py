"""An order's details and a decision's terms take a shape from its kind, and each House Action is a kind."""

import json

from engine.state.upgrades.paths import Json, each
from engine.state.upgrades.step import Step

_ORDERS = ("realms.*.orders.*", "realms.*.last_orders.*", "realms.*.house.taken.*", "realms.*.officers.*.pastimes.*")
_DECISIONS = ("decisions.*", "realms.*.estate.shelved.*")
_RENAMED = {"thread": "thread_name", "at once": "at_once"}
_FLAGS = ("rally", "veterans", "ruled", "at_once")


def _game(game: Json) -> None:
    for path in _ORDERS:
        for order in each(game, path):
            _order(order)
    for path in _DECISIONS:
        for decision in each(game, path):
            _decision(decision)


def _order(order: Json) -> None:
    details = order.get("details", {})
    if order["kind"] == "house":
        order["kind"], order["number"] = order["name"], details.pop("copy", None)
    if order["kind"] == "deploy":
        _gather(details, "hordes", but=("commander", "rally", "veterans"))
    if order["kind"] == "manage-resources":
        _gather(details, "other_sources", but=("source",))
    order["details"] = _payload(details)


def _decision(decision: Json) -> None:
    terms = decision.get("terms", {})
    if decision["kind"] == "written":
        terms["decision"] = json.loads(terms["decision"])
        _decision(terms["decision"])
    decision["terms"] = _payload(terms)


def _gather(details: Json, field: str, but: tuple[str, ...]) -> None:
    """Counts stood among the other details, each under the id of a row."""
    details[field] = {key: details.pop(key) for key in list(details) if key not in but}


def _payload(loose: Json) -> Json | None:
    """A flag was 0 or 1, and an empty string stood for none."""
    named = {_RENAMED.get(key, key): value for key, value in loose.items() if value != ""}
    return {key: bool(value) if key in _FLAGS else value for key, value in named.items()} or None


STEP = Step(covers=("game.*.details*", "game.*.terms*", "order.house: kind"), game=_game)
