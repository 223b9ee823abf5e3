from engine.core import outcomes
from engine.state.decisions import Scene


def opening(kind, stage=None, hidden=False):
    def edit(play):
        realm = play.game.realms["r1"]
        outcomes.open_thread(play, realm, kind, Scene(province=realm.capital), stage=stage).hidden = hidden

    return edit


async def test_a_player_reads_a_thread_is_warned_of_it_and_sets_an_officer_on_it(table):
    assert "No threads are open" in await table.ann("threads")
    assert (await table.ann("threads", name="ledgers")).refused
    await table.edit(opening("coin-ledgers", 5))

    listing = await table.ann("threads")
    assert listing.private and "Stage 5 of 6" in listing and "Coin −25%" in listing and "1541-04-4" in listing
    assert "reaches 6" in await table.ann("realm show")
    assert "Coin Ledgers" not in await table.bob("threads")

    assert "Chance 50%" in await table.ann("threads", name="the coin LEDGERS", officer="steward")
    assert "reaches 6" not in await table.ann("realm show")
    assert "\nSteward " in (listing := await table.ann("threads")) and "is on it: 50% a month" in listing
    await table.tick("month")
    await table.tick("month")
    assert (await table.game()).threads["r1.t1"].stage <= 5
    assert "whole Chapter" in await (await table.ann("orders")).pick("The Coin Ledgers")


async def test_the_menu_sets_the_best_free_officer(table):
    await table.edit(opening("brigands"))
    assert "Marshal" in await (await table.ann("threads")).pick("Brigands")


async def test_a_hidden_thread_is_nowhere_to_be_seen(table):
    before = [(await table.ann(command)).text for command in ("threads", "realm show")]
    await table.edit(opening("brigands", 5, hidden=True))
    assert [(await table.ann(command)).text for command in ("threads", "realm show")] == before
    assert await table.ann.suggest("threads", "name") == []
