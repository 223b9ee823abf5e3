"""Public works: coin for Prosperity."""

from dataclasses import replace

from engine.base.phrases import signed
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.orders.kind import Candidate, Preview
from engine.core.orders.price import Price
from engine.core.play import Play
from engine.core.view import View
from engine.economy import governing
from engine.spending.purchase import Purchase
from engine.state.events import EVERYONE, Fact
from engine.state.holder import figures_of
from engine.state.orders import Order
from engine.state.realm import Realm


class WorksFunded(Fact, weight=1):
    realm: str
    province: str


class FundPublicWorks(Purchase):
    key = "public-works"
    target_label = "province"

    def percent(self, view: View, order: Order) -> int:
        return view.rules.public_works.percent

    def gain(self, view: View) -> str:
        rule = view.rules.public_works
        return f"Prosperity {signed(rule.prosperity)}, and unrest {signed(rule.unrest)} in one province"

    def targets(self, view: View, name: str) -> list[Candidate]:
        angriest = sorted(view.provinces, key=lambda province: -province.unrest)
        return [Candidate(province.id, province.name, f"Unrest {province.unrest}") for province in angriest]

    def check(self, view: View, order: Order) -> None:
        province = view.province(order.target)
        if province.occupier or province.besieger:
            raise Refusal(f"No work can be done in {province.name} while an enemy's army is there.")
        if not province.unrest and not _growth(view):
            raise Refusal(f"Prosperity could not be higher, and {province.name} has no unrest to calm.")

    def price(self, view: View, order: Order) -> Price:
        return replace(super().price(view, order), follows={"prosperity": _growth(view)})

    def suppose(self, view: View, order: Order) -> View:
        province = view.province(order.target)
        calmer = max(0, province.unrest + view.rules.public_works.unrest)
        return view.supposing(provinces=[province.altered(unrest=calmer)])

    def expect(self, view: View, order: Order) -> Preview:
        now, then = (one.province(order.target) for one in (view, self.suppose(view, order)))
        level = governing.level(view).value
        slips = [f"A realm of this size can sustain Prosperity {level}, and what it has above that will fade."]
        said = slips if view.realm.prosperity + _growth(view) > level else []
        return Preview(tuple(said), changes=((f"Unrest in {now.name}", str(now.unrest), str(then.unrest)),))

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        rule, province = play.rules.public_works, play.game.provinces[order.target_id]
        cause = play.tell(WorksFunded(realm=realm.name, province=province.name), EVERYONE, [realm.id])
        ledger.change(play, realm, "prosperity", rule.prosperity, rule.name, cause=cause)
        ledger.change(play, province, "unrest", rule.unrest, rule.name, cause=cause)


def _growth(view: View) -> int:
    return min(view.rules.public_works.prosperity, figures_of(Realm)["prosperity"].high - view.realm.prosperity)
