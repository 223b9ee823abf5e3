"""A retinue: coin for better odds on one kind of work."""

from engine.base.calendar import Date
from engine.base.optional import look_up
from engine.base.refusal import Refusal
from engine.core.orders.kind import Candidate, Preview
from engine.core.play import Play
from engine.core.view import View
from engine.rules.row import name_of
from engine.spending.purchase import Purchase, assessed
from engine.state.events import Fact, only
from engine.state.orders import Order
from engine.state.realm import Modifier, Realm


class RetinueEngaged(Fact):
    retinue: str
    until: Date


class KeepRetinue(Purchase):
    key = "retinue"
    target_label = "retinue"

    def percent(self, view: View, order: Order) -> int:
        rows = view.rules.retinues
        row = look_up(rows, order.target)
        return row.percent if row else min((one.percent for one in rows.values()), default=0)

    def gain(self, view: View) -> str:
        return "better odds at building, preaching or spying"

    def targets(self, view: View, name: str) -> list[Candidate]:
        return [
            Candidate(key, row.name, f"{assessed(view, row.percent)} coin · {row.about}", row.aliases)
            for key, row in view.rules.retinues.items()
        ]

    def target_called(self, view: View, name: str, target: str) -> str | None:
        return name_of(view.rules.retinues, target)

    def check(self, view: View, order: Order) -> None:
        if order.target not in view.rules.retinues:
            raise Refusal("There is no such retinue to be had.")
        if serving := kept(view):
            raise Refusal(f"A realm keeps one retinue at a time. {serving.name} serve you until {serving.until}.")

    def suppose(self, view: View, order: Order) -> View:
        engaged = _engaged(view, order, view.date.next_turn())
        return view.supposing({"modifiers": [*view.realm.modifiers, engaged]})

    def expect(self, view: View, order: Order) -> Preview:
        first = view.date.next_turn()
        until = _engaged(view, order, first).until
        return Preview((view.rules.retinues[order.target_id].about, f"They serve from {first} until {until}."))

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        engaged = _engaged(play.view(realm), order, play.date)
        realm.modifiers.append(engaged)
        play.tell(RetinueEngaged(retinue=engaged.name, until=engaged.until), only(realm.id))


def kept(view: View) -> Modifier | None:
    return next((one for one in view.realm.modifiers if one.source == KeepRetinue.key), None)


def _engaged(view: View, order: Order, turn: Date) -> Modifier:
    """The Chapter of the turn at which they are paid is their first."""
    row = view.rules.retinues[order.target_id]
    until = turn.next_turn(row.seasons - 1) if row.seasons > 1 else turn
    return Modifier(name=row.name, effects=row.effects, until=until, source=KeepRetinue.key)
