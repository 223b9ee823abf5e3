"""Monuments: coin for Renown."""

from dataclasses import replace

from engine.base.phrases import signed
from engine.base.refusal import Refusal
from engine.core import ledger, renown
from engine.core.orders.kind import Preview
from engine.core.orders.price import Price
from engine.core.play import Play
from engine.core.view import View
from engine.spending.purchase import Purchase
from engine.state.events import EVERYONE, Fact
from engine.state.orders import Order
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.renown import Feat


class MonumentRaised(Fact, weight=4):
    realm: str
    ruler: str
    province: str
    monument: str  # "a triumphal arch"
    feat: str  # it completes "Aldmark …"; empty if there is none to recall
    renown: int


class RaiseMonument(Purchase):
    key = "monument"

    def percent(self, view: View, order: Order) -> int:
        rule = view.rules.monuments
        return rule.percent + rule.dearer_percent * view.realm.monuments

    def gain(self, view: View) -> str:
        return f"Renown {signed(view.rules.monuments.renown)}, once a year"

    def check(self, view: View, order: Order) -> None:
        self.check_rested(view, view.realm.last_monument, "monument")
        if view.realm.loans:
            raise Refusal("Nobody admires a debtor's monument. Repay your loans first.")

    def price(self, view: View, order: Order) -> Price:
        return replace(super().price(view, order), follows={"renown": view.rules.monuments.renown})

    def expect(self, view: View, order: Order) -> Preview:
        feat, dearer = _recalled(view), view.rules.monuments.dearer_percent
        what = f"It will be {view.rules.spheres[_sphere(view, feat)].monument} at {_site(view).name}"
        return Preview(
            (
                what + (f", to recall how {view.realm.name} {feat.what}." if feat else "."),
                f"The next costs {dearer}% of your Assessment more.",
            )
        )

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        view, won = play.view(realm), play.rules.monuments.renown
        feat, site = _recalled(view), _site(view).name
        sphere = _sphere(view, feat)
        raised = MonumentRaised(
            realm=realm.name,
            ruler=view.polity(realm.id).ruler,
            province=site,
            monument=play.rules.spheres[sphere].monument,
            feat=feat.what if feat else "",
            renown=won,
        )
        cause = play.tell(raised, EVERYONE, [realm.id])
        realm.last_monument = play.date
        ledger.change(play, realm, "monuments", 1, f"At {site}", cause=cause, routine=True)
        renown.grant(play, realm, won, f"raised {raised.monument} at {site}", sphere, cause)


def _recalled(view: View) -> Feat | None:
    """The greatest that is newer than the last monument, and so is never a monument itself."""
    last = view.realm.last_monument
    fresh = (feat for feat in view.realm.feats if not feat.secret and (last is None or feat.date > last))
    return max(fresh, key=lambda feat: (feat.renown, feat.date), default=None)


def _sphere(view: View, feat: Feat | None) -> str:
    return feat.sphere if feat else view.rules.monuments.sphere


def _site(view: View) -> Province:
    """The capital, and then each province in turn."""
    free = [one for one in view.provinces if not (one.occupier or one.integration)] or view.provinces
    return sorted(free, key=lambda one: one.id != view.realm.capital)[view.realm.monuments % len(free)]
