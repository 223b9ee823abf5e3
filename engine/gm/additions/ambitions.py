"""A realm's ambitions, for `/gm add` and `/gm remove`."""

from engine.ambitions import granting, oaths
from engine.base import names
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.gm import targets
from engine.gm.additions.kind import Kind, realm_meant, tell_granted
from engine.gm.typos import lookalike
from engine.state.realm import Realm


class Ambitions(Kind):
    label = "ambition"
    is_unique = True

    def addable(self, play: Play, target: str | None) -> list[str]:
        return [row.name for row in play.rules.ambitions.values() if play.game.settings.has(row.module)]

    def removable(self, play: Play, target: str | None) -> list[str]:
        return [each.label for each in _held(play, realm_meant(play, target)).values()]

    def add(self, play: Play, name: str, target: str | None) -> None:
        if alike := lookalike(name.partition(":")[0], self.addable(play, target)):
            raise Refusal(f"Did you mean “{alike}”? If this is one of your own, word it differently.")
        granting.give(play, realm_meant(play, target), name)

    def remove(self, play: Play, name: str, target: str | None) -> None:
        """With no Renown won or lost."""
        realm = realm_meant(play, target)
        spellings = {key: each.spellings for key, each in _held(play, realm).items()}
        ambition = realm.ambitions[names.match(name, spellings, "ambition")]
        oaths.drop(play, realm, ambition)
        tell_granted(play, realm, f"the ambition to {ambition.aim}", added=False)


def _held(play: Play, realm: Realm) -> dict[str, targets.Target]:
    return {each.holder.id: each for each in targets.targets(play.game) if each.holder.id in realm.ambitions}
