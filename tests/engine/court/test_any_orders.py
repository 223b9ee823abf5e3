"""Whatever a court is told to do, under whatever civics, the game goes on and can be told and saved."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from engine.base.refusal import Refusal
from engine.core.orders.crew import Giver
from engine.court import acquisitions, advantages, government, roster
from engine.court.manifest import FEATURE
from engine.handlers import ORDERS
from engine.realms.founding import add_adventurer
from engine.realms.identity import civics_for
from engine.state.orders import Order, Reroll
from tests.support.worlds import world


def meddle(game, realm, rng):
    view, officer = game.view(realm), rng.choice(list(realm.officers.values()))
    kind, card = rng.choice(FEATURE.orders), rng.choice(list(game.rules.advantages))
    match rng.randrange(20):
        case 0:
            realm.advantages[card] = 1
            advantages.play_card(game, realm, card, rng.choice(advantages.playable(view, card)).id)
        case 1:
            acquisitions.acquire(game, realm, officer, Counter([rng.choice(list(game.rules.items))]))
        case 2:
            officer.injury, officer.conditions = rng.randrange(3), [rng.choice(list(game.rules.conditions))]
            officer.free_time, officer.skills["medical"] = rng.randrange(4), 10
        case 3 if rng.random() < 0.2:
            roster.dismiss(game, realm, officer)
        case _ if choices := kind.choices(view):
            name = rng.choice(choices).id
            targets = kind.targets(view, name)
            order = Order(
                kind=kind.key,
                name=name,
                target=rng.choice(targets).id if targets else None,
                assistants=[officer.id] if rng.random() < 0.3 else [],
                reroll=rng.choice([None, *Reroll]),
                repeat=rng.random() < 0.2,
            )
            ORDERS.place(game, realm, order, Giver(rng.choice(realm.adventurers).id))


@pytest.mark.parametrize("seed", range(3))
def test_random_courts(seed):
    rng, game = random.Random(seed), world(realms=2)
    for realm in game.realms():
        add_adventurer(game, realm)
        government.change_government(game, realm, rng.choice(list(game.rules.governments)))
        realm.civics = rng.sample(list(civics_for(game.view(realm), realm.government)), 3)
    for _ in range(8):
        for realm in game.realms():
            for _ in range(25):
                with suppress(Refusal):
                    meddle(game, realm, rng)
            for order in realm.orders:
                assert ORDERS.describe(game.view(realm), order)
        game.tick()
        assert game.game.copied() == game.game
        for realm in game.realms():
            assert len(set(realm.constructions) | set(realm.works)) == len(realm.constructions) + len(realm.works)
    private = {"tested", "secret-kept", "spied", "cultist-planted", "chapter-reviewed", "attempt-blocked"}
    assert not [event for event in game.events if event.kind in private and event.audience.everyone]
