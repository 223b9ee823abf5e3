"""What must hold of a House in any game."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from engine.base.calendar import Span
from engine.base.refusal import Refusal
from engine.gm.references import loose_ids
from engine.house.action import HouseOrder
from engine.house.actions import QUEUE
from engine.state.game import Wars
from tests.support.worlds import world


def order_anything(game, chance):
    for realm in game.realms():
        view = game.view(realm)
        name = chance.choice(list(QUEUE.actions))
        targets = QUEUE.actions[name].targets(view, name)
        target = chance.choice(targets).id if targets else None
        with suppress(Refusal):
            game.order(name, name, realm, target=target, amount=chance.randint(1, 3), repeat=chance.random() < 0.2)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_no_point_is_invested_twice_and_no_house_acts_twice_in_a_month(seed, monkeypatch):
    game, chance, acted = world(seed, realms=2, houses=True), Random(seed), Counter()
    game.game.settings.wars, resolve = Wars.OPEN, HouseOrder.resolve

    def counted(kind, play, realm, order):
        acted[realm.id, play.date] += 1
        resolve(kind, play, realm, order)

    monkeypatch.setattr(HouseOrder, "resolve", counted)
    for _ in range(60):
        for _ in range(3):
            order_anything(game, chance)
        game.tick(Span.MONTH)
        for house in (realm.house for realm in game.realms()):
            assert all(house.invested(key) <= score for key, score in house.resources.items())
            assert all(work.points <= work.cost for work in house.works)
    assert set(acted.values()) == {1} and len(acted) > 60


def test_a_hundred_years_with_both_modules():
    # With rivals, a realm that is left idle for so long is conquered, and its House with it.
    game, chance = world(seed=4, rivals=0, estates=True, houses=True), Random(4)
    for _ in range(100):
        for _ in range(6):
            order_anything(game, chance)
        game.events = []
        game.tick(Span.YEAR)
    house = game.realm.house
    assert str(game.date) == "1641-02-4" and max(house.last.values()).year > 1600
    assert sum(house.resources.values()) <= 700 and len(house.to_json()) < 20_000
    assert list(loose_ids(game.game.copied(), game.rules)) == []
