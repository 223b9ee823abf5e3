"""Province upgrades, which need no officer and no test."""

from engine.base.refusal import Refusal
from engine.core.orders import steps
from engine.core.orders.kind import Candidate, OrderKind, Phase, Preview
from engine.core.orders.price import Price
from engine.core.play import Play
from engine.core.view import View
from engine.court import costs
from engine.state.events import EVERYONE, Fact
from engine.state.orders import Order
from engine.state.realm import Realm
from engine.world.land import set_type


class ProvinceUpgraded(Fact, weight=4):
    realm: str
    province: str
    kind_of_place: str
    fortress: int


class Upgrades(OrderKind):
    key = costs.UPGRADE
    label = "Province upgrade"
    about = "Give a province a new type. Costs much Prosperity and Enthusiasm."
    target_label = "province"
    phase = Phase.UPGRADES

    def choices(self, view: View) -> list[Candidate]:
        types = view.rules.province_types
        return [
            Candidate(key, row.name, f"costs {costs.upgrade_cost(view, key, None)} · {row.about}", row.aliases)
            for key, row in types.items()
            if row.upgrades_from
        ]

    def called(self, view: View, name: str) -> str | None:
        row = view.rules.province_types.get(name)
        return row.name if row and row.upgrades_from else None

    def targets(self, view: View, name: str) -> list[Candidate]:
        types = view.rules.province_types
        provinces = sorted(view.provinces, key=lambda province: province.type != types[name].upgrades_from)
        return [Candidate(one.id, one.name, f"costs {costs.upgrade_cost(view, name, one)}") for one in provinces]

    def target_called(self, view: View, name: str, target: str) -> str | None:
        return view.province(target).name if target in view.realm.provinces else None

    def slot(self, order: Order) -> object:
        return order.target

    def check(self, view: View, order: Order) -> None:
        types, province = view.rules.province_types, view.province(order.target)
        row = types[order.name]
        if province.type != row.upgrades_from:
            needed, has = types[str(row.upgrades_from)].name, types[province.type].name
            raise Refusal(f"{row.name} is an upgrade of {needed}, and {province.name} is {has}.")
        if province.occupier or province.besieger:
            raise Refusal(f"{province.name} is {'occupied' if province.occupier else 'under siege'}. Free it first.")
        if row.needs and row.needs not in province.resources:
            resource = view.rules.resources[row.needs]
            if row.needs not in view.realm.imported or (resource.coastal and not province.coastal):
                where = " on a coast" if resource.coastal else ""
                raise Refusal(f"{row.name} needs the resource {resource.name}{where}, which {province.name} lacks.")

    def price(self, view: View, order: Order) -> Price:
        return costs.upgrade_cost(view, order.name, view.province(order.target)).price

    def suppose(self, view: View, order: Order) -> View:
        return view.supposing(provinces=[costs.as_type(view, view.province(order.target), order.name)])

    def preview(self, view: View, order: Order) -> Preview:
        cost = costs.upgrade_cost(view, order.name, view.province(order.target))
        about = view.rules.province_types[order.name].about
        return Preview((about, f"It costs {cost.explained}, paid at the seasonal turn."))

    def with_the_rest(self, now: View, after: View, others: Price) -> Preview:
        return costs.with_the_rest(now, after, others)

    def continues(self, view: View, order: Order) -> bool:
        return False

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        view, row = play.view(realm), play.rules.province_types[order.name]
        province = view.province(order.target)
        news = ProvinceUpgraded(realm=realm.name, province=province.name, kind_of_place=row.name, fortress=row.fortress)
        event, reason = play.tell(news, EVERYONE, [realm.id]), f"{row.name} in {province.name}"
        set_type(play, province, order.name, reason, event)


UPGRADES = Upgrades()


def run(play: Play) -> None:
    steps.carry_out(play, UPGRADES)
