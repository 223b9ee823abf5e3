"""A card tells the truth: with nobody interfering, what it said would be paid is paid, and no order lapses unflagged.

The orders are random and of every kind in the book, so a new kind is covered with no change here.
"""

from collections import Counter
from random import Random

import pytest

from engine import turn
from engine.base.calendar import Span
from engine.core.orders import steps
from engine.core.orders.kind import Phase
from engine.handlers import ORDERS
from engine.state.game import Wars
from engine.state.steps import Step
from tests.support.random_player import give_order
from tests.support.wars import declare
from tests.support.worlds import world

# What others do to a realm, and what befalls it.
INTERFERENCE = (Step.RIVALS, Step.EVENTS, Step.DOMAIN)
UPHEAVALS = {"thread-ended", "peace-made", "left-the-war", "realm-fell", "decided"}
PAID_IN = ("authority", "coin", "prosperity", "enthusiasm", "legitimacy")


@pytest.fixture
def undisturbed(monkeypatch):
    for step in INTERFERENCE:
        monkeypatch.setitem(turn.SEASONAL, step, [])


class Watch:
    """Sees each order reach its step, and reads what it took from the ledger."""

    def __init__(self, monkeypatch):
        self.lapsed, self.moved, self.phases, self.began = set(), {}, [], {}
        checked, finish = steps._checked, steps.finish

        def checking(play, view, kind, order):
            self.began[order.id] = len(play.events)
            self.phases.append((play.date, kind.phase.value))
            price = checked(play, view, kind, order)
            if price is None and order.id not in self.moved:
                self.lapsed.add(order.id)
            return price

        def finished(play, realm, kind, order):
            changes = [event.fact for event in play.events[self.began[order.id] :] if event.kind == "changed"]
            own = (one for one in changes if one.holder in (realm.id, realm.house and realm.house.id))
            tied = [("tied up", one.before - one.after) for one in changes if one.figure == "points"]
            self.moved.setdefault(order.id, [*((one.figure, one.after - one.before) for one in own), *tied])
            finish(play, realm, kind, order)

        monkeypatch.setattr(steps, "_checked", checking)
        monkeypatch.setattr(steps, "finish", finished)


def unsettle(game, chance):
    """Means are sometimes ample and sometimes tight, and may shrink after the orders are given."""
    realm = game.realm
    realm.coin, realm.grain = chance.choice([20, 60, 130, 400]), chance.choice([0, 200])
    realm.prosperity, realm.enthusiasm = chance.choice([35, 60, 100]), chance.choice([35, 60, 100])
    realm.legitimacy, realm.authority = 60, chance.choice([0, 0, 12])


@pytest.mark.usefixtures("undisturbed")
@pytest.mark.parametrize("seed", range(12))
def test_what_a_card_said_is_what_the_tick_does(seed, monkeypatch):
    game, chance, watch = world(seed % 4 + 1, houses=True, estates=seed % 2), Random(seed), Watch(monkeypatch)
    game.game.settings.wars, realm = Wars.OPEN, game.realm
    if seed % 3 == 0:
        declare(game, realm, game.game.polity(game.game.neighbours(realm)[0]))
        game.step = None
    checked, critical = 0, game.rules.host_tournaments.critical_loss
    for _ in range(5):
        unsettle(game, chance)
        game.game.decisions.clear()
        for _ in range(60 if realm.standing else 0):
            give_order(game, realm, chance)
        if chance.random() < 0.4:
            realm.coin //= 3
        season = ORDERS.reckon(game.view(realm))
        flagged = {one.order.id for one in season.entries if one.lapse or season.doubt(one.order)}
        doubted = any(season.doubt(one.order) for one in season.entries if one.kind.phase is Phase.ACTS)
        said = {one.order.id: one for one in season.entries}
        after = {
            key: {f: getattr(one.after.realm, f) - getattr(one.before.realm, f) for f in PAID_IN}
            for key, one in said.items()
        }
        watch.lapsed.clear(), watch.moved.clear()

        game.events.clear()

        game.tick(Span.SEASON)

        if any(event.kind in UPHEAVALS for event in game.events):
            continue
        for key in watch.lapsed - flagged:
            pytest.fail(f"{said[key].order} lapsed unflagged: {game.facts('order-lapsed')}")
        for key in watch.moved.keys() - flagged:
            price, taken = said[key].price, Counter()
            for figure, by in watch.moved[key]:
                taken[figure] -= min(0, by)
            for figure in PAID_IN:
                assert doubted or taken[figure] == max(0, -after[key][figure]), (
                    said[key].order,
                    figure,
                    watch.moved[key],
                )
            assert all(by <= 0 or (figure, by) in watch.moved[key] for figure, by in price.follows.items())
            for resource, points in price.points.items():
                assert points <= taken[f"resources:{resource}"] + taken["tied up"] <= points + critical
            checked += bool(price.due)
    assert checked
    assert watch.phases == sorted(watch.phases), "a kind's phase is not where the turn runs it"
