"""Format 1 took domain matters in turn, and so counted them."""

from engine.state.upgrades.paths import Json, each
from engine.state.upgrades.step import Step


def _game(game: Json) -> None:
    for realm in each(game, "realms.*"):
        realm.pop("matters_heard", None)


STEP = Step(covers=("game.realms.*.matters_heard*",), game=_game)
