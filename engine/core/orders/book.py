"""A realm's book of orders: giving, cancelling and repeating them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from engine.base import phrases
from engine.base.refusal import Refusal
from engine.core.gate import check_may_act, deed
from engine.core.orders import crew
from engine.core.orders.crew import Giver
from engine.core.orders.kind import Candidate, CrewedKind, OrderKind, Preview
from engine.core.orders.price import Price, Shortfall, label
from engine.core.orders.reckoning import Meanwhile, Reckoning, reckon
from engine.core.orders.steps import check
from engine.core.play import Play
from engine.core.view import View
from engine.state.officer import Officer
from engine.state.orders import Order
from engine.state.realm import Realm

MOST_ORDERS = 100


@dataclass(frozen=True, slots=True)
class Placed:
    order: Order
    description: str
    preview: Preview
    replaced: str | None
    before: Reckoning
    after: Reckoning


@dataclass(frozen=True, slots=True)
class Repeated:
    placed: list[Placed]
    quoted: list[str]  # each with its price
    refused: list[str]  # each with why


class OrderBook:
    def __init__(self, kinds: Mapping[str, OrderKind], meanwhile: Meanwhile = lambda view: view) -> None:
        self.kinds, self._meanwhile = kinds, meanwhile
        self.give, self.place, self.amend = deed(self._give), deed(self._place), deed(self._amend)
        self.cancel, self.repeat = deed(self._cancel), deed(self._repeat)

    def listed(self, view: View) -> list[Order]:
        """The realm's orders, without those of a module that is switched off."""
        return [order for order in view.realm.orders if (kind := self.kinds.get(order.kind)) and kind.offered(view)]

    def reckon(self, view: View, orders: Sequence[Order] | None = None) -> Reckoning:
        """What will come of the realm's orders, or of these instead."""
        return reckon(view, self.listed(view) if orders is None else orders, self.kinds, self._meanwhile)

    def describe(self, view: View, order: Order) -> str:
        return self.kinds[order.kind].describe(view, order)

    def busy(self, view: View, duty: str = CrewedKind.duty, but: Order | None = None) -> dict[str, str]:
        """What each officer who has an order within this duty is doing."""
        return {
            officer: kind.describe(view, order)
            for order in view.realm.orders
            if order is not but and isinstance(kind := self.kinds[order.kind], CrewedKind) and kind.duty == duty
            for officer in order.crew
        }

    def idle(self, view: View) -> list[Officer]:
        busy = self.busy(view)
        return [officer for officer in view.realm.officers.values() if officer.fit and officer.id not in busy]

    def draft(self, view: View, wanted: Order, giver: Giver) -> Order:
        """The order as it would be placed, with its target and officer filled in, or a Refusal. Changes nothing."""
        order = self._aimed(view, wanted, giver)
        return self._checked(view, order, giver, self._same_slot(view.realm, order))

    def _aimed(self, view: View, wanted: Order, giver: Giver) -> Order:
        kind, order = self.kinds[wanted.kind], wanted.copied()
        check_may_act(view.realm)
        kind.assign(view, order, giver.adventurer)
        _aim(view, kind, order)
        return order

    def _checked(self, view: View, order: Order, giver: Giver, replaced: Order | None) -> Order:
        kind = self.kinds[order.kind]
        if replaced:
            self._check_may_drop(view, replaced, giver)
        elif len(view.realm.orders) >= MOST_ORDERS:
            raise Refusal(f"A realm can have {MOST_ORDERS} orders waiting. Cancel one in /orders first.")
        kind.check(view, order)
        if isinstance(kind, CrewedKind):
            crew.staff(view, kind, order, giver, self.busy(view, kind.duty, but=replaced))
            crew.check_crew(view, kind, order)
        else:
            _check_commands(view, order, giver)
        given = self.listed(view)
        kind.check_limits(view, order, [other for other in given if other is not replaced])
        with_it = [order if other is replaced else other for other in given] if replaced else [*given, order]
        self._check_season(self.reckon(view, with_it), order)
        return order

    def _check_season(self, season: Reckoning, order: Order) -> None:
        """Refuse an order that the realm's others leave no means for, or that would leave none for them."""
        view, entry = season.view, season.of(order)
        if entry.kind.queues:
            check(view, entry.kind, order)
        else:
            _check_in_hand(season, order)
            if entry.lapse:
                first = "the season's bills" if isinstance(entry.lapse, Shortfall) else "your other orders"
                raise Refusal(f"{self.describe(view, order)} would lapse, since {first} come first. {entry.lapse}")
        if entry.after is not entry.before and entry is not season.entries[-1]:
            for upset in season.upsets(self.reckon(view)):
                if upset.now.lapse and not upset.now.kind.queues:
                    other = self.describe(view, upset.now.order)
                    raise Refusal(f"That would make {other} lapse. {upset.now.lapse} Cancel it in /orders first.")

    def addition(self, view: View, wanted: Order, giver: Giver) -> Order | None:
        """The draft of an order that could be given now, and would replace none."""
        try:
            order = self._aimed(view, wanted, giver)
            return None if self._same_slot(view.realm, order) else self._checked(view, order, giver, None)
        except Refusal:
            return None

    def _give(self, play: Play, realm: Realm, wanted: Order, giver: Giver) -> None:
        """As `place`, without the cost of working out a preview."""
        self._file(play, realm, self.draft(play.view(realm).still(), wanted, giver))

    def _place(self, play: Play, realm: Realm, wanted: Order, giver: Giver) -> Placed:
        earlier = play.view(realm).still()
        order, before = self.draft(earlier, wanted, giver), self.reckon(earlier)
        replaced = self._file(play, realm, order)
        view = play.view(realm).still()
        view.worked_out = earlier.worked_out  # To file an order changes nothing that the season's means depend on.
        after, instead_of = self.reckon(view), self.describe(view, replaced) if replaced else None
        return Placed(order, self.describe(view, order), after.preview(order), instead_of, before, after)

    def _file(self, play: Play, realm: Realm, order: Order) -> Order | None:
        """Returns the order whose place it takes."""
        order.id = play.game.new_id(realm.id, "o")
        replaced = self._same_slot(realm, order)
        if replaced:
            if (replaced.name, replaced.target) == (order.name, order.target):  # Its terms changed, not its deed.
                order.line = order.line or replaced.line
            realm.orders[realm.orders.index(replaced)] = order
        else:
            realm.orders.append(order)
        self.kinds[order.kind].given(play, realm, order)
        return replaced

    def _amend(self, play: Play, realm: Realm, order_id: str, wanted: Order, giver: Giver) -> Placed:
        """Give an order in place of another. It keeps that one's turn, since orders are carried out as listed."""
        earlier, before = [order.id for order in realm.orders], self.reckon(play.view(realm))
        self.cancel(play, realm, order_id, giver)
        placed = self.place(play, realm, wanted, giver)
        realm.orders.remove(placed.order)
        realm.orders.insert(earlier.index(order_id), placed.order)
        after = self.reckon(play.view(realm))
        return replace(placed, preview=after.preview(placed.order), before=before, after=after)

    def _cancel(self, play: Play, realm: Realm, order_id: str, giver: Giver) -> str:
        """Withdraw an order, and say what it was."""
        order = order_with_id(realm, order_id)
        self._check_may_drop(play.view(realm), order, giver)
        description = self.describe(play.view(realm), order)
        realm.orders.remove(order)
        return description

    def repeatable(self, view: View, giver: Giver) -> list[Order]:
        """Last season's orders that are not given again yet, but for those of other players' Adventurers."""
        officers = view.realm.officers
        return [
            order.altered(line="")
            for order in view.realm.last_orders
            if self.kinds[order.kind].offered(view)
            and not self._same_slot(view.realm, order)
            and all(giver.commands(officers[key]) for key in order.crew if key in officers)
        ]

    def _repeat(self, play: Play, realm: Realm, giver: Giver, agreed: Sequence[str] = ()) -> Repeated:
        """Give last season's orders again, around those already given.

        One that moves more than Authority is only quoted, unless its quote is among those `agreed` to.
        """
        done = Repeated([], [], [])
        for order in self.repeatable(play.view(realm), giver):
            view = play.view(realm)
            try:
                drafted = self.draft(view, order, giver)
            except Refusal as refusal:
                done.refused.append(f"{self.describe(view, order)}: {refusal}")
                continue
            price = self.reckon(view, [*self.listed(view), drafted]).of(drafted).price
            quote = f"{self.describe(view, drafted)}: {price.in_words(view)}"
            if price != Price(price.authority) and quote not in agreed:
                done.quoted.append(quote)
            else:
                done.placed.append(self.place(play, realm, order, giver))
        return done

    def _check_may_drop(self, view: View, order: Order, giver: Giver) -> None:
        _check_commands(view, order, giver)
        self.kinds[order.kind].check_drop(view, order)

    def _same_slot(self, realm: Realm, order: Order) -> Order | None:
        key, slot = order.kind, self.kinds[order.kind].slot
        for other in realm.orders:
            if other.kind == key and slot(other) == slot(order):
                return other
        return None


def order_with_id(realm: Realm, order_id: str) -> Order:
    for order in realm.orders:
        if order.id == order_id:
            return order
    raise Refusal("That order is no longer waiting. See /orders.")


def _check_in_hand(season: Reckoning, order: Order) -> None:
    """Nothing is ordered on the strength of a Collect to come, but for the Authority that it refills."""
    view, kind = season.view, season.of(order).kind
    for figure, needs in kind.price(view, order).due.items():
        has = getattr((season.at_act if figure == "authority" else view).realm, figure)
        others = (entry.price for entry in season.entries if entry.order is not order)
        taken = sum(getattr(price, figure) - price.follows.get(figure, 0) for price in others)
        if needs > has - taken:
            lacks = f"{kind.describe(view, order)} needs {label(figure)} {needs}; you have {has}"
            if taken > 0:
                rest = "acts" if figure in ("authority", "coin") else "orders"
                raise Refusal(f"{lacks}, and your other {rest} take {taken}. Cancel one in /orders, or wait a season.")
            raise Refusal(f"{lacks}." + (" Wait for Collect, or order a loan first with /act." * (figure == "coin")))


def _aim(view: View, kind: OrderKind, order: Order) -> None:
    """Take the only possible target where none is named."""
    if kind.called(view, order.name) is None:
        raise Refusal("That can no longer be ordered.")
    if order.target is not None and kind.target_called(view, order.name, order.target) is not None:
        return
    targets = kind.targets(view, order.name)
    if targets is None:
        order.target = None
    elif order.target is None and targets:
        order.target = _only_target(view, kind, order, targets)
    else:
        lacks = f"{kind.describe(view, order)} has no {kind.target_label} that it could be used on."
        raise Refusal(f"{lacks} {kind.to_find_one}".rstrip())


def _only_target(view: View, kind: OrderKind, order: Order, targets: list[Candidate]) -> str:
    possible, refusals = [], []
    for target in targets:
        try:
            kind.check(view, order.altered(target=target.id))
            possible.append(target)
        except Refusal as refusal:
            refusals.append(refusal)
    if not possible:
        raise refusals[0]
    if len(possible) > 1:
        some = phrases.either([target.name for target in possible[:5]])
        raise Refusal(f"{kind.describe(view, order)} needs a {kind.target_label}, such as {some}.")
    return possible[0].id


def _check_commands(view: View, order: Order, giver: Giver) -> None:
    for officer in order.crew:
        if officer in view.realm.officers:
            crew.check_commands(giver, view.realm.officers[officer])
