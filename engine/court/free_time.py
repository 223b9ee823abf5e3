"""Free Time: one action for each of an Adventurer's points, with Aides and other Adventurers assisting."""

from engine.base.optional import look_up
from engine.base.refusal import Refusal
from engine.core import d100
from engine.core.orders import lines, steps
from engine.core.orders.kind import Candidate, OrderKind, Preview
from engine.core.play import Play
from engine.core.view import View
from engine.court import roster
from engine.court.pursuits import PURSUERS, Pursuer
from engine.rules.court import Pursuit
from engine.state.events import only
from engine.state.officer import Officer
from engine.state.orders import FreeTimeDetails, Order
from engine.state.realm import Realm


class FreeTime(OrderKind):
    key = "downtime"
    label = "Free Time"
    about = "What your Adventurer does besides their work."
    target_label = "subject"

    def choices(self, view: View) -> list[Candidate]:
        return [Candidate(key, row.name, row.about, row.aliases) for key, row in view.rules.free_time.items()]

    def targets(self, view: View, name: str) -> list[Candidate] | None:
        return PURSUERS[view.rules.free_time[name].does].targets(view)

    def assign(self, view: View, order: Order, adventurer: str | None) -> None:
        """It takes the first point that is free, or else the last."""
        order.officer = order.officer or adventurer
        if officer := look_up(view.realm.officers, order.officer):
            taken = {_point(other) for other in _ordered(view.realm, officer)}
            free = (point for point in range(1, officer.free_time) if point not in taken)
            details = order.details_as(FreeTimeDetails)
            details.point = details.point or next(free, officer.free_time)

    def slot(self, order: Order) -> object:
        return order.officer, _point(order)

    def check(self, view: View, order: Order) -> None:
        if order.officer is None:
            raise Refusal("Free Time belongs to an Adventurer, and you have none. Name one as the officer.")
        officer = roster.serving(view.realm, order.officer)
        if not officer.adventurer:
            raise Refusal(f"{officer.styled} is an Aide. Only Adventurers have Free Time, but an Aide can assist.")
        if not 1 <= _point(order) <= officer.free_time:
            raise Refusal(f"{officer.name} has Free Time {officer.free_time} this Chapter. Only the GM can give more.")
        pursuer = _pursuer(view, order)
        pursuer.check()
        _check_assistants(view, order, pursuer)

    def check_limits(self, view: View, order: Order, others: list[Order]) -> None:
        for other in (other for other in others if other.kind == self.key and other.officer != order.officer):
            if shared := set(order.assistants) & set(other.assistants):
                aide = view.realm.officers[shared.pop()]
                raise Refusal(f"{aide.styled} already assists with {self.describe(view, other)}. Name another Aide.")
            if _does(view, order) is _does(view, other) is Pursuit.COACH:
                raise Refusal(f"Only one Adventurer a Chapter may take {self.describe(view, other)}, and another has.")

    def preview(self, view: View, order: Order) -> Preview:
        pursuer = _pursuer(view, order)
        helping = _helpers(view, order, steps.waiting(view.realm, self))
        lines = (
            pursuer.row.about,
            f"So far: {progress}." if (progress := pursuer.progress()) else "",
            f"{pursuer.officer.name} keeps at it each Chapter until told otherwise, but rests when hurt.",
        )
        return Preview(tuple(filter(None, lines)), pursuer.odds(helping))

    def continues(self, view: View, order: Order) -> bool:
        return False

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        _pursue(play, realm, order, [order])


FREE_TIME = FreeTime()


def run(play: Play) -> None:
    for realm in play.realms():
        given = [order for order in steps.waiting(realm, FREE_TIME) if steps.stands(play, realm, FREE_TIME, order)]
        realm.orders = [order for order in realm.orders if order.kind != FREE_TIME.key]
        plans = _with_habits(play.view(realm), given)
        for pursuit in PURSUERS:
            for order in (order for order in plans if _does(play.view(realm), order) is pursuit):
                _pursue(play, realm, order, plans)
                lines.speak(play, realm, order)  # if it came to nothing of its own


def habits(view: View, officer: Officer) -> list[Order]:
    """What an Adventurer will do with the points for which they have no order."""
    taken = {_point(order) for order in _ordered(view.realm, officer)}
    return _habits(view, officer, taken, steps.waiting(view.realm, FREE_TIME))


def _with_habits(view: View, given: list[Order]) -> list[Order]:
    plans = list(given)
    for officer in view.realm.adventurers:
        own = [order for order in given if order.officer == officer.id]
        taken = {_point(order) for order in own}
        plans += _habits(view, officer, taken, plans)
        officer.pastimes = [*own, *(order for order in officer.pastimes if _point(order) not in taken)]
    return plans


def _habits(view: View, officer: Officer, taken: set[int], others: list[Order]) -> list[Order]:
    rest = next((key for key, row in view.rules.free_time.items() if row.does is Pursuit.REST), None)
    found: list[Order] = []
    for point in (point for point in range(1, officer.free_time + 1) if point not in taken):
        if rest and officer.injury > len(found):
            found.append(Order(kind=FREE_TIME.key, name=rest, officer=officer.id, details=FreeTimeDetails(point=point)))
            continue
        for last in (order for order in officer.pastimes if _point(order) == point):
            busy = {aide for other in others if other.officer != officer.id for aide in other.assistants}
            at_hand = {aide.id for aide in view.realm.aides if aide.fit} - busy
            again = last.altered(assistants=[aide for aide in last.assistants if aide in at_hand])
            if _possible(view, again, others):
                found.append(again)
    return found


def _possible(view: View, order: Order, others: list[Order]) -> bool:
    try:
        FREE_TIME.check(view, order)
        FREE_TIME.check_limits(view, order, others)
    except Refusal:
        return False
    return True


def _pursue(play: Play, realm: Realm, order: Order, plans: list[Order]) -> None:
    view = play.view(realm)
    pursuer, what = _pursuer(view, order), FREE_TIME.describe(view, order)
    if pursuer.row.does is Pursuit.CARE and _carers(view, order, plans)[0] is not order:
        return
    try:
        # An earlier point may have finished what this one was for.
        pursuer.check()
        _check_resting(view, order)
    except Refusal as refusal:
        play.tell(steps.OrderLapsed(order=what, why=str(refusal)), only(realm.id))
        return
    with steps.doing(play, realm, FREE_TIME, order):
        if odds := pursuer.odds(_helpers(view, order, plans)):
            ids = order.officer, _point(order)
            result = d100.test(play, realm, odds, what, order.name, *ids, reroll=order.reroll)
            pursuer.achieve(play, realm, result.dos, result.event)
        else:
            pursuer.achieve(play, realm, 0, None)


def _helpers(view: View, order: Order, plans: list[Order]) -> int:
    """How many assist this test. Assist goes to an Adventurer's first point, and fellow carers to the best of them."""
    helpers = set(order.assistants)
    first = min((_point(one) for one in plans if one.officer == order.officer), default=1)
    if _point(order) <= first:
        friends = (one for one in plans if _does(view, one) is Pursuit.ASSIST and one.target == order.officer)
        helpers |= {one.officer_id for one in friends}
    if _does(view, order) is Pursuit.CARE:
        helpers |= {helper for carer in _carers(view, order, plans) for helper in carer.crew}
    skills, officers = view.rules.free_time[order.name].assistant_skills, view.realm.officers
    able = [
        key
        for key in helpers - {order.officer}
        if key in officers and (not skills or d100.trained(officers[key], skills))
    ]
    return min(len(able), view.rules.tests.most_assistants)


def _carers(view: View, order: Order, plans: list[Order]) -> list[Order]:
    """Every order to care for this patient, the one with the best chance first."""
    serving = (one for one in plans if one.officer in view.realm.officers)
    same = [one for one in serving if (one.name, one.target) == (order.name, order.target)]
    return sorted(same, key=lambda one: -odds.target if (odds := _pursuer(view, one).odds(0)) else 0)


def _check_resting(view: View, order: Order) -> None:
    if _does(view, order) is Pursuit.CARE:
        patient = view.realm.officers[order.target_id]
        if patient.adventurer and not patient.rested:
            raise Refusal(f"{patient.name} did not rest.")


def _check_assistants(view: View, order: Order, pursuer: Pursuer) -> None:
    if order.assistants and pursuer.odds(0) is None:
        raise Refusal(f"{pursuer.row.name} has no test to assist. Give the order without assistants.")
    if len(set(order.assistants)) < len(order.assistants) or len(order.assistants) > view.rules.tests.most_assistants:
        raise Refusal(f"A test takes at most {view.rules.tests.most_assistants} assistants, each named once.")
    for aide in (roster.serving(view.realm, key) for key in order.assistants):
        if aide.adventurer:
            raise Refusal(f"{aide.name} is an Adventurer, who assists by spending their own Free Time on Assist.")
        if not aide.fit:
            raise Refusal(f"{aide.styled} is injured, and an injured Aide cannot assist.")
        if (skills := pursuer.row.assistant_skills) and not d100.trained(aide, skills):
            raise Refusal(f"{aide.styled} needs {d100.either_skill(view, skills)} to assist with that.")


def _pursuer(view: View, order: Order) -> Pursuer:
    return PURSUERS[_does(view, order)](view, order.name, view.realm.officers[order.officer_id], order.target)


def _point(order: Order) -> int:
    return order.details_as(FreeTimeDetails).point or 1


def _does(view: View, order: Order) -> Pursuit:
    return view.rules.free_time[order.name].does


def _ordered(realm: Realm, officer: Officer) -> list[Order]:
    return [order for order in steps.waiting(realm, FREE_TIME) if order.officer == officer.id]
