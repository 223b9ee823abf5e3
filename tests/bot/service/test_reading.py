from bot.service import reading
from bot.service.games import Games
from bot.service.reading import SharedGames


def enrich(change):
    for realm in change.play.realms():
        realm.coin = 987


async def test_commands_that_only_read_share_one_game(table):
    await table.ann("realm show")
    ((_, first),) = table.bot.games.shared.kept.values()
    await table.bob.suggest("project", "name")
    ((_, second),) = table.bot.games.shared.kept.values()
    assert second is first


async def test_what_another_process_saves_is_read_at_once(table):
    assert "987" not in await table.ann("realm show")
    await Games(table.bot.database, table.clock, lambda *_: None).change(await table.campaign_id(), enrich)
    assert "987" in await table.ann("realm show")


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
