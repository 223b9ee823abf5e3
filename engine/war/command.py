"""Who leads each of a season's battles. Nobody can be in two places."""

from engine.core import d100
from engine.core.view import View
from engine.state.officer import Officer
from engine.state.orders import Order
from engine.war import marshal
from engine.war.fronts import Front, facing


def odds_of(view: View, commander: Officer) -> d100.Odds:
    return d100.odds(view, commander, view.rules.fight.skills, ["battle"])


def ranked(view: View) -> list[d100.Odds]:
    """The fit officers, the best first. On equal odds an Aide goes, since leading the troops is the marshal's post."""
    view = view.still()
    fit = sorted((one for one in view.realm.officers.values() if one.fit), key=lambda one: bool(one.adventurer))
    return sorted((odds_of(view, officer) for officer in fit), key=lambda odds: -odds.target)


def commanders(view: View, fronts: list[Front], orders: list[Order]) -> dict[str, d100.Odds]:
    """By province. Those who were named go first, and then the best who is left to the most pressing battle."""
    led = [front.land.id for front in facing(view.realm.id, fronts) if front.leads(view.realm.id)]
    named = {order.target: marshal.instructions(order).commander for order in orders if order.kind == marshal.DEPLOY}
    free = {odds.officer: odds for odds in ranked(view)} if led else {}
    posted = {key: free.pop(named[key]) for key in led if named.get(key) in free}
    rest = iter(free.values())
    nobody = d100.Odds.flat(f"the captains of {view.realm.name}", "No commander", view.rules.fight.leaderless)
    return {key: posted.get(key) or next(rest, nobody) for key in led}
