"""Research, with both its clocks: the months count study, and the year's end grants a step."""

from engine.base.calendar import Date, Span
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.effects import Part, Total, total
from engine.core.orders.kind import Candidate, Preview
from engine.core.play import Play
from engine.core.view import View
from engine.economy.authority import Act
from engine.rules.effects import EffectRow, Figure
from engine.state.events import EVERYONE, Fact, only
from engine.state.orders import Order
from engine.state.realm import Realm


class StudyBegun(Fact):
    line: str


class StudyHalted(Fact):
    line: str


class Discovered(Fact, weight=4):
    realm: str
    line: str
    step: str
    about: str


class Research(Act):
    key = "research"
    target_label = "line of research"

    def targets(self, view: View, name: str) -> list[Candidate]:
        steps = ((key, row, next_step(view, key)) for key, row in view.rules.research.items())
        return [Candidate(key, row.name, step.about if step else "finished", row.aliases) for key, row, step in steps]

    def check(self, view: View, order: Order) -> None:
        name = view.rules.research[order.target_id].name
        if order.target in view.realm.studying:
            raise Refusal(f"{name} is already being studied, and goes on without a new order.")
        if next_step(view, order.target_id) is None:
            raise Refusal(f"{name} has no step left to learn. Choose another line.")

    def check_limits(self, view: View, order: Order, others: list[Order]) -> None:
        if sum(other.kind == self.key for other in others) >= (most := capacity(view).value):
            raise Refusal(
                f"Your scholars can take up {most} at a time, and you have ordered as many lines. "
                "Cancel one in /orders, or build an Academy."
            )

    def suppose(self, view: View, order: Order) -> View:
        return view.supposing({"studying": [*view.realm.studying[len(_crowded_out(view)) :], order.target]})

    def expect(self, view: View, order: Order) -> Preview:
        line = order.target_id
        step, due = next_step(view, line), step_due(view, line, view.date.next_turn())
        said = [f"{step.name} is learnt on {due}. {step.about}"] if step else []
        said.append(f"The line costs {view.rules.upkeep.research} coin a season until it is finished or halted.")
        said += [f"It takes the place of {view.rules.research[old].name}." for old in _crowded_out(view)]
        return Preview(tuple(said))

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        for old in _crowded_out(play.view(realm)):
            _halt(play, realm, old)
        line = order.target_id
        realm.studying.append(line)
        play.tell(StudyBegun(line=play.rules.research[line].name), only(realm.id))


class HaltResearch(Act):
    key = "halt-research"
    target_label = "line of research"

    def targets(self, view: View, name: str) -> list[Candidate]:
        return [Candidate(key, row.name, aliases=row.aliases) for key, row in view.rules.research.items()]

    def check(self, view: View, order: Order) -> None:
        if not view.realm.studying:
            raise Refusal("Nothing is being studied.")
        if order.target not in view.realm.studying:
            raise Refusal(f"{view.rules.research[order.target_id].name} is not being studied.")

    def suppose(self, view: View, order: Order) -> View:
        return view.supposing({"studying": [line for line in view.realm.studying if line != order.target]})

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        _halt(play, realm, order.target_id)


def capacity(view: View) -> Total:
    """How many lines can be studied at once."""
    return Total.of(Part("Every realm", view.rules.study.lines), *total(view, Figure.RESEARCH_LINES).parts)


def advancing(view: View) -> list[str]:
    """The lines that gain a month each month: those that are paid for and have scholars to work on them."""
    funded = [line for line in view.realm.studying if line not in view.realm.unfunded]
    return funded[: max(0, capacity(view).value)] if funded else []


def next_step(view: View, line: str) -> EffectRow | None:
    return next(iter(view.rules.research[line].steps[view.realm.research.get(line, 0) :]), None)


def step_due(view: View, line: str, start: Date) -> Date:
    """The year's end at which a line gains its next step, if it is studied every month after `start`."""
    short = view.rules.study.months - view.realm.studied.get(line, 0)
    ready = start.next_month(max(1, short))
    return ready if ready.ends_year else ready.end_of(Span.YEAR)


def count_month(play: Play) -> None:
    for realm in play.realms():
        for line in advancing(play.view(realm)):
            ledger.change(play, realm, "studied", 1, "A month passes", key=line)


def grant_steps(play: Play) -> None:
    for realm in play.realms():
        for line, row in play.rules.research.items():
            step = next_step(play.view(realm), line)
            if step and realm.studied.get(line, 0) >= play.rules.study.months:
                learnt = Discovered(realm=realm.name, line=row.name, step=step.name, about=step.about)
                cause = play.tell(learnt, EVERYONE, [realm.id])
                ledger.change(play, realm, "research", 1, step.name, key=line, cause=cause)
                ledger.put(play, realm, "studied", 0, step.name, key=line, cause=cause)
            if line in realm.studying and next_step(play.view(realm), line) is None:
                _halt(play, realm, line)


def _crowded_out(view: View) -> list[str]:
    """The oldest lines, which must give way to one more."""
    return view.realm.studying[: max(0, len(view.realm.studying) + 1 - capacity(view).value)]


def _halt(play: Play, realm: Realm, line: str) -> None:
    realm.studying.remove(line)
    realm.unfunded = [other for other in realm.unfunded if other != line]
    play.tell(StudyHalted(line=play.rules.research[line].name), only(realm.id))
