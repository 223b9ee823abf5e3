"""A realm's ambitions, for `/gm add` and `/gm remove`."""

from engine.ambitions import granting, oaths
from engine.base import names
from engine.core.play import Play
from engine.gm.additions.kind import Kind, realm_meant, tell_granted


class Ambitions(Kind):
    label = "ambition"
    is_unique = True

    def addable(self, play: Play, target: str | None) -> list[str]:
        return [row.name for row in play.rules.ambitions.values() if play.game.settings.has(row.module)]

    def known(self, play: Play) -> list[str]:
        return self.addable(play, None)

    def removable(self, play: Play, target: str | None) -> list[str]:
        return [ambition.name for ambition in realm_meant(play, target).ambitions.values()]

    def add(self, play: Play, name: str, target: str | None) -> None:
        granting.give(play, realm_meant(play, target), name)

    def remove(self, play: Play, name: str, target: str | None) -> None:
        """With no Renown won or lost."""
        realm = realm_meant(play, target)
        spellings = {key: (one.name, one.name[:100]) for key, one in realm.ambitions.items()}  # as a suggestion is cut
        ambition = realm.ambitions[names.match(name, spellings, "ambition")]
        oaths.drop(play, realm, ambition)
        tell_granted(play, realm, f"the ambition to {ambition.aim}", added=False)
