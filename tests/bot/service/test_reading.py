from contextlib import suppress
from random import Random

import pytest

from bot.model.document import Parts
from bot.service import reading
from bot.service.games import Games
from bot.service.reading import SharedGames
from engine.base.refusal import Refusal
from engine.core.orders.crew import Giver
from engine.core.record import Sitting
from engine.handlers import ORDERS
from engine.rules import load_rules
from tests.support.random_player import give_order
from tests.support.sharing import check_as_if_read
from tests.support.worlds import world


def kept_game(table):
    (kept,) = table.bot.games.shared.kept.values()
    return kept.game


def enrich(change):
    for realm in change.play.realms():
        realm.coin = 987


async def test_commands_that_only_read_share_one_game(table):
    await table.ann("realm show")
    first = kept_game(table)
    await table.bob.suggest("project", "name")
    assert kept_game(table) is first


async def test_a_game_is_opened_once_for_suggestions_and_the_orders_that_follow(table):
    await table.ann.suggest("project", "name")
    first = kept_game(table)
    await table.ann("project", name="Foster Growth")
    await table.bob("project", name="Rouse Populace")
    assert kept_game(table) is first
    assert first == await table.game() and [len(realm.orders) for realm in first.realms.values()] == [1, 1]


async def test_a_change_leaves_alone_the_game_that_somebody_is_reading(table):
    read = (await table.glance()).game
    await table.ann("project", name="Foster Growth")
    assert not read.realms["r1"].orders and kept_game(table).realms["r1"].orders


async def test_nobody_sees_a_change_that_is_under_way_or_that_failed(table):
    await table.ann("realm show")
    first, campaign_id = kept_game(table), await table.campaign_id()

    async def fail(change):
        assert change.play.game is first
        enrich(change)
        assert (await table.glance()).game.realms["r1"].coin != 987
        raise Refusal("No.")

    with pytest.raises(Refusal):
        await table.bot.games.apply(campaign_id, fail)
    assert "987" not in await table.ann("realm show")


async def test_an_order_builds_on_what_another_process_has_saved(table):
    await table.ann("project", name="Foster Growth")
    await Games(table.bot.database, table.clock, lambda *_: None).change(await table.campaign_id(), enrich)
    await table.ann("project", name="Rouse Populace")
    realm = (await table.game()).realms["r1"]
    assert (realm.coin, len(realm.orders)) == (987, 2)


def test_orders_of_any_kind_leave_a_game_just_as_if_it_were_read():
    game, chance = world(seed=1, realms=2, estates=True, houses=True).game.copied(), Random(1)
    kinds = set()
    for _ in range(200):
        play = Sitting(game, load_rules())
        order = give_order(play, play.realms()[0], chance)
        if play.events:  # Such a game is not kept.
            game = game.copied()
        elif order and order.kind not in kinds:
            kinds.add(order.kind)
            check_as_if_read(game, game.to_json())
        del game.realms["r1"].orders[:-2]
        del game.done[:-2]
    assert len(kinds) > 10


def test_a_run_of_orders_by_any_realms_is_written_in_parts_just_as_it_would_be_whole():
    game, chance = world(seed=2, realms=3, estates=True, houses=True).game.copied(), Random(2)
    parts, kinds = Parts(), set()
    for _ in range(150):
        play = Sitting(game, load_rules())
        realm = chance.choice(play.realms())
        order = give_order(play, realm, chance)
        if len(realm.orders) > 2:
            with suppress(Refusal):
                ORDERS.cancel(play, realm, realm.orders[0].id, Giver(is_gm=True))
        parts = (Parts() if play.events else parts).after_orders(game, realm.id)
        assert parts.document(game) == game.to_json()
        kinds.add(order and order.kind)
    assert len(kinds) > 10 and game.done


async def test_what_another_process_saves_is_read_at_once(table):
    assert "987" not in await table.ann("realm show")
    await Games(table.bot.database, table.clock, lambda *_: None).change(await table.campaign_id(), enrich)
    assert "987" in await table.ann("realm show")


async def test_a_campaign_is_read_again_for_a_change_unless_its_task_has_only_just_read_it(table):
    store, campaign_id = table.bot.games.store, await table.campaign_id()
    header, document = await store.load(campaign_id)
    again, same = await store.reload(campaign_id)
    assert same is document and again == header and again.seats is not header.seats

    await store.load(campaign_id)
    await Games(table.bot.database, table.clock, lambda *_: None).change(campaign_id, enrich)
    assert '"coin":987' in (await store.reload(campaign_id))[1]


async def test_an_erased_game_is_not_kept(table):
    await table.ann("realm show")
    await table.bot.games.erase(await table.campaign_id(), None)
    assert not table.bot.games.shared.kept


async def test_the_longest_unread_game_makes_room(table, monkeypatch):
    header, document = await table.bot.games.store.load(await table.campaign_id())
    monkeypatch.setattr(reading, "CHARACTERS_KEPT", 2 * len(document))
    shared = SharedGames()
    for campaign_id in (1, 2, 1, 3):
        shared.opened(header.model_copy(update={"id": campaign_id}), document)
    assert list(shared.kept) == [1, 3]
