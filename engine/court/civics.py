"""A realm's own choice of civics, while that is still open to it."""

from collections.abc import Sequence

from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.characteristics import prestige, wealth
from engine.core.play import Play
from engine.core.view import View
from engine.court.acquisitions import value
from engine.court.government import imports_allowed, refit
from engine.economy.collect import income
from engine.economy.prospects import imagined
from engine.economy.stability import resting_unrest
from engine.state.realm import Realm


def adopt(play: Play, realm: Realm, government: str, civics: Sequence[str]) -> None:
    """Choosing again undoes nothing: spent Prestige Points stay spent, and unrest keeps its distance from rest."""
    before = imagined(play.view(realm))
    _check_acquisitions(before, government, civics)
    realm.government, realm.civics = government, list(civics)
    refit(play, realm)
    ledger.change(play, realm, "prestige", min(0, before.realm.prestige - prestige(before).value), "Already spent")
    if realm.reformed:
        return
    after = play.view(realm)
    for was, province in zip(before.provinces, after.provinces, strict=True):
        eased = resting_unrest(after, province).value - resting_unrest(before, was).value
        ledger.change(play, province, "unrest", eased, "Civics")
    realm.last_collect = income(after).value


def _check_acquisitions(view: View, government: str, civics: Sequence[str]) -> None:
    if not any(officer.acquired for officer in view.realm.officers.values()):
        return
    after = imagined(view)
    after.realm.government, after.realm.civics = government, list(civics)
    del after.realm.imported[imports_allowed(after) :]
    dearer = any(value(after, key).value > value(view, key).value for key in view.realm.armory)
    if dearer or wealth(after).value < wealth(view).value:
        raise Refusal(
            "This Chapter's acquisitions rest on the Wealth or the discounts of your present civics. "
            "Keep those that give them, or ask the GM to change your civics."
        )
