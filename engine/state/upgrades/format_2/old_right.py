"""In format 1 a realm governed all that it held. It keeps that right, whatever becomes of its rank.

Settling that it had ordered goes ahead on the terms that it was shown.
"""

from engine.state.upgrades.paths import Json, each
from engine.state.upgrades.step import Step

_GOVERNED_AT_ANY_RANK = 3


def _game(game: Json) -> None:
    for realm in each(game, "realms.*"):
        realm["old_right"] = max(0, len(realm.get("provinces", ())) - _GOVERNED_AT_ANY_RANK)
    for order in each(game, "realms.*.orders.*"):
        if order["kind"] == "settle":
            order["details"] = {"promised": True}


STEP = Step(game=_game)
