"""One pass over a realm's orders, in the order of the tick, each checked and priced on what those before it leave.

Every card, warning and piece of advice about orders reads this, and it asks only what the tick will ask.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.base.refusal import Refusal
from engine.core.orders import steps
from engine.core.orders.kind import OrderKind, Phase, Preview
from engine.core.orders.price import FREE, Price, Shortfall, after_paying, label
from engine.core.view import View
from engine.state.orders import Order

# The view once the turn has run up to the Act step.
Meanwhile = Callable[[View], View]


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """One order, as its step will find it."""

    kind: OrderKind
    order: Order
    before: View
    after: View
    price: Price = FREE
    lapse: Refusal | None = None  # why it cannot be done


@dataclass(frozen=True, slots=True)
class Upset:
    """An order that something else has made dearer, or made lapse."""

    was: Entry
    now: Entry


class Reckoning(NamedTuple):
    view: View
    entries: tuple[Entry, ...]
    at_act: View  # when the Act step opens
    after: View  # when every order is done

    def of(self, order: Order) -> Entry:
        return next(entry for entry in self.entries if entry.order is order)

    def total(self, but: Order | None = None) -> Price:
        return Price.of_all(entry.price for entry in self.entries if entry.order is not but)

    @property
    def unspent(self) -> int:
        """The Authority that the orders leave free."""
        return self.after.realm.authority

    def doubt(self, order: Order) -> str | None:
        """How the dice, or another's answer, may yet undo an order that stands."""
        entry = self.of(order)
        if entry.lapse:
            return None
        ahead = self.entries[: self.entries.index(entry)]
        for one in ahead if entry.price.due else ():
            if isinstance(one.lapse, Shortfall) and one.kind.phase is entry.kind.phase:
                return f"It may lapse if {one.kind.describe(self.view, one.order)} can be done after all."
        return entry.kind.doubt(entry.before, order, [(one.kind, one.order) for one in ahead if not one.lapse])

    def preview(self, order: Order) -> Preview:
        """All that its card says."""
        entry = self.of(order)
        if entry.lapse:
            return Preview(warning=f"It will lapse as things stand. {entry.lapse}")
        own = entry.kind.preview(entry.before, order)
        whole = entry.kind.with_the_rest(self.view, self.after, self.total(but=order)) if entry.price.due else Preview()
        moved = (
            (label(figure), str(getattr(entry.before.realm, figure)), str(getattr(entry.after.realm, figure)))
            for figure in entry.price.follows
        )
        return replace(
            own,
            lines=(*own.lines, *whole.lines),
            changes=(*moved, *own.changes, *whole.changes),
            price=entry.price,
            warning=self.doubt(order),
        )

    def upsets(self, earlier: "Reckoning") -> Iterator[Upset]:
        """What has gone worse for the orders since an earlier reckoning."""
        # An order that is only drafted has no id yet.
        stood = {entry.order.id or id(entry.order): entry for entry in earlier.entries if not entry.lapse}
        for now in self.entries:
            was = stood.get(now.order.id or id(now.order))
            if was and (now.lapse or now.price.beyond(was.price)):
                yield Upset(was, now)


def reckon(view: View, orders: Sequence[Order], kinds: Mapping[str, OrderKind], meanwhile: Meanwhile) -> Reckoning:
    by_phase: dict[Phase, list[Order]] = {Phase.ACTS: []}
    for order in orders:
        by_phase.setdefault(kinds[order.kind].phase, []).append(order)
    entries, now, at_act = [], view, view
    for phase, alike in sorted(by_phase.items()):
        if phase is Phase.ACTS:
            now = at_act = _at_act(now, meanwhile)
        for order in kinds[alike[0].kind].in_turn(view, alike) if alike else ():
            entries.append(_enter(now, kinds[order.kind], order))
            now = entries[-1].after
    return Reckoning(view, tuple(entries), at_act, now)


# A menu tries dozens of orders against the same season, so each view remembers what was worked out from it.


def _at_act(view: View, meanwhile: Meanwhile) -> View:
    if meanwhile not in view.worked_out:
        view.worked_out[meanwhile] = meanwhile(view)
    found: View = view.worked_out[meanwhile]
    return found


def _enter(view: View, kind: OrderKind, order: Order) -> Entry:
    if id(order) not in view.worked_out:  # The entry keeps the order alive, so its id is not used again.
        try:
            price = steps.check(view, kind, order)
        except Refusal as refusal:
            entry = Entry(kind, order, view, view, lapse=refusal.with_traceback(None))
        else:
            entry = Entry(kind, order, view, kind.suppose(after_paying(view, price), order), price)
        view.worked_out[id(order)] = entry
    found: Entry = view.worked_out[id(order)]
    return found
