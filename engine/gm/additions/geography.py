"""Sea crossings and the land that is set aside, for `/gm add` and `/gm remove`."""

from engine.base import names
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.gm import targets
from engine.gm.additions.kind import Kind, tell_granted
from engine.gm.additions.world import Borders
from engine.state.province import Province
from engine.world import land, overseas, seas


class Crossings(Borders):
    label = "sea crossing"

    def _join(self, play: Play, one: Province, other: Province) -> None:
        seas.join(play, one, other)


class Homelands(Kind):
    """Adding one raises an island near the named realm, rival or province. Removing one opens its land to all."""

    label = "homeland"
    targets = ()

    def addable(self, play: Play, target: str | None) -> list[str]:
        return [polity.name for polity in play.game.polities() if polity.standing]

    def removable(self, play: Play, target: str | None) -> list[str]:
        return [f"Homeland {number}" for number, _ in enumerate(play.game.homelands, 1)]

    def add(self, play: Play, name: str, target: str | None) -> None:
        place = targets.find_place(play.game, name)
        near = [place] if isinstance(place, Province) else play.game.lands(place)
        overseas.raise_homeland(play, [province.position for province in near])
        tell_granted(play, place, "a homeland overseas, for a realm to come", added=True)

    def remove(self, play: Play, name: str, target: str | None) -> None:
        if not play.game.homelands:
            raise Refusal("No homeland is set aside.")
        listed = self.removable(play, target)
        del play.game.homelands[listed.index(names.match(name, {each: each for each in listed}, "homeland"))]
        land.chart_every_border(play)


GEOGRAPHY = (Crossings(), Homelands())
