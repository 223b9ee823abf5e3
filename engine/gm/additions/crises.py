"""Crises, for `/gm add` and `/gm remove`."""

from engine.base import names
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.crises import seasons
from engine.gm.additions.kind import Kind
from engine.gm.crises import start


class CrisisAdditions(Kind):
    label = "crisis"
    targets = ()

    def addable(self, play: Play, target: str | None) -> list[str]:
        return [kind.name for kind in play.rules.crises.values()]

    def removable(self, play: Play, target: str | None) -> list[str]:
        return [crisis.name] if (crisis := play.game.crises.current) else []

    def add(self, play: Play, name: str, target: str | None) -> None:
        start(play, name)

    def remove(self, play: Play, name: str, target: str | None) -> None:
        if not (crisis := play.game.crises.current):
            raise Refusal("There is no crisis, and no omen of one. /game settings switches them off.")
        names.match(
            name,
            {crisis.id: (crisis.name, crisis.name.removeprefix("The "), *crisis.row(play.rules).aliases)},
            "crisis",
        )
        seasons.lift(play)
