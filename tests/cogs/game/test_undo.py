from msgspec.structs import asdict

from engine import handlers, replay
from engine.core import decisions
from engine.core.custom_answers import answer_in_words
from engine.state.decisions import Decision, Option
from engine.state.orders import Order
from tests.cogs.game.test_homebrew import LIGHTHOUSE, send
from tests.support.service import damage, date_of, give_coin, rows_of, seasons_posted


async def undo(table, **options):
    return await (await table.gm("undo", **options)).press("Undo")


async def lost_by(person):
    """What their inbox says that the undo has cost them."""
    return (await person("inbox")).text.partition(replay.TITLE)[2]


async def history(table):
    campaign, history = await table.campaign(), table.bot.games.history
    events = [await history.all_events(campaign, turn) for turn in range(campaign.first_turn, campaign.turn + 1)]
    return await history.passages(campaign), events


async def test_tick_undo_tick_gives_the_same_game(table):
    assert "no tick to undo" in await table.gm("undo")
    await table.gm("game schedule", days="daily")
    await table.edit(lambda play: play.realms()[0].works.update({"grand-palace": 1000}))
    assert not (await table.ann("build", name="Grand Palace")).refused
    assert not (await table.bob("project", name="Foster Growth")).refused
    before, history_before = await table.game(), await history(table)
    await table.tick()
    after, history_after = await table.game(), await history(table)
    assert "grand-palace" in (await table.ann.realm()).constructions
    await give_coin(table, table.bob, 5)
    second_press = await table.gm("undo")

    assert "locked" in await undo(table)
    assert "The GM has undone the last tick" in table.posts()[-1] and "paused" in table.posts()[-1]
    (withdrawn,) = (post for post in table.posts() if "1541-05-4" in post)
    assert "Withdrawn" in withdrawn and not withdrawn.buttons
    assert "locked" in await table.bob("project", name="Special Taxes")
    before.lock(before.date.next_turn())
    undone = await table.game()
    assert [given.date for given in undone.ahead] == [after.date]
    assert (undone.altered(ahead=[]), await history(table)) == (before, history_before)

    await table.tick()
    assert "expired" in await second_press.press("Undo")
    assert (await table.game(), await history(table)) == (after, history_after)
    assert seasons_posted(table) == ["1541-05-4"] and (await table.campaign()).paused


async def test_reopening_unlocks_orders_and_draws_fresh_dice(table):
    seeds = [(await table.game()).seed]
    for at_once in (True, False):
        await table.tick()
        undone = await undo(table, reopen=at_once)
        assert (await table.ann.realm()).orders_locked != at_once
        if not at_once:
            await undone.press("Reopen orders")
        seeds.append((await table.game()).seed)
        assert not (await table.ann.realm()).orders_locked
    assert len(set(seeds)) == 3
    assert "fresh dice" in await table.ann("log")


async def test_twelve_ticks_can_be_undone_and_no_more_are_kept(table):
    for _ in range(14):
        await table.tick("month")
    assert (await rows_of(table))["snapshots"] == 12
    for _ in range(12):
        await undo(table)
    assert (await date_of(table), seasons_posted(table)) == ("1541-04-4", ["1541-03-4", "1541-04-4"])
    assert "no tick to undo" in await table.gm("undo")


async def test_a_realm_founded_since_goes_and_its_seat_with_it(table):
    await table.tick()
    cy = table.join("Cy")
    await cy("realm found", name="Zembla")
    assert f"Without a realm now: {cy.actor.name}" in await undo(table)
    assert set((await table.campaign()).seats) == {table.ann.id, table.bob.id}


async def test_an_undo_mends_a_damaged_game(table):
    await table.tick()
    await damage(table)
    assert "/undo" in await table.ann("realm show")
    assert "Only a GM" in await table.ann("undo")
    assert "already has a game" in await table.gm("game setup")
    await undo(table)
    assert "Aldmark" in await table.ann("realm show")


async def test_orders_stay_locked_for_as_long_as_the_dice_are_known(table):
    await table.tick()
    await table.tick()
    await undo(table)
    await undo(table)
    for span in ("month", "season"):
        await table.tick(span)
        assert "locked" in await table.ann("project", name="Foster Growth")
    await table.tick()
    assert "Ordered" in await table.ann("project", name="Foster Growth")


def ask(play):
    options = [Option(key="no", label="Turn them away"), Option(key="feed", label="Feed them", price={"grain": 5})]
    for title in ("Pilgrims", "Beggars"):
        asked = Decision(kind="notice", realm="r1", title=title, text="Bread?", options=options, default="no", due=None)
        decisions.put(play, asked).takes_words = True


async def two_seasons_with_orders(table):
    """Returns the game before the second tick, and after it."""
    await table.edit(ask)
    await table.tick()
    first, second = [key for key, one in (await table.game()).decisions.items() if one.text == "Bread?"]
    await table.edit(lambda play: handlers.answer(play, play.game.realms["r1"], first, "feed"))
    await table.edit(lambda play: answer_in_words(play, play.game.realms["r1"], second, "Put them to work."))
    assert "Ordered" in await table.ann("project", name="Foster Growth")
    before = await table.game()
    await table.tick()
    assert "Ordered" in await table.bob("project", name="Special Taxes")
    return before, await table.game()


async def test_each_replayed_season_has_the_orders_and_answers_given_for_it(table):
    before, after = await two_seasons_with_orders(table)
    history_after = await history(table)
    for _ in range(2):  # A replay can itself be undone.
        await undo(table)
        await undo(table)
        await table.tick()
        assert "Foster Growth" in await table.ann("orders")
        assert (await table.ann.realm()).grain == before.realms["r1"].grain
        await table.tick()
        assert await table.game() == after
    assert (await history(table))[0] == history_after[0]


async def test_a_replay_by_the_year_after_a_gms_edit_has_them_too(table):
    await two_seasons_with_orders(table)
    await undo(table)
    await undo(table)
    await give_coin(table, table.ann, 7)
    await table.tick("year")
    told = [asdict(event.fact) for events in (await history(table))[1] for event in events]
    for words in ("Foster Growth", "Special Taxes", "Feed them", "Put them to work."):
        assert any(words in fact.values() for fact in told), words
    assert (await table.game()).ahead == []


async def test_an_answer_that_can_no_longer_be_given_is_reported_and_reopening_drops_the_rest(table):
    await two_seasons_with_orders(table)
    await undo(table)
    await undo(table)
    await table.edit(lambda play: play.game.decisions.clear())
    await table.tick()
    assert "Feed them" in (lost := await lost_by(table.ann)) and "It was not asked again" in lost
    await undo(table, reopen=True)
    await table.tick()
    assert (await table.ann.realm()).orders == []


async def test_the_question_lists_what_will_go_and_a_co_player_keeps_their_adventurer(table):
    await table.gm("gm set", target="Aldmark", field="Grain", value="90")
    await table.tick()
    assert "GMs did" not in await table.gm("undo")
    rules = b'[constructions.grand-palace]\nname = "Winter Palace"'
    await (await table.gm("game rules", file=("rules.toml", rules))).press("Apply")
    await table.gm("game settings", wars="open")
    cy, di = table.join("Cy"), table.join("Di")
    await table.gm("gm seat", player=cy, realm="Aldmark")
    await di("realm found", name="Zembla")
    key = (await table.campaign()).seats[cy.id].adventurer
    await table.edit(lambda play: setattr(play.game.realms["r1"].officers[key], "name", "Cyra the Bold"))

    asked = await table.gm("undo")
    for words in ("Changed: Winter Palace", "settings for wars", "Zembla, unseating 1 player", "changed the rules"):
        assert words in asked
    await asked.press("Undo")
    seat = (await table.campaign()).seats[cy.id]
    assert (await cy.realm()).officers[seat.adventurer].name == "Cyra the Bold"


async def test_an_order_for_what_the_undo_took_back_lapses_and_says_so(table):
    await table.tick()
    await (await send(table, LIGHTHOUSE.replace(b"trade-architect", b"commerce"))).press("Apply")
    await table.join("Cy")("realm found", name="Zembla")
    assert "Ordered" in await table.ann("build", name="Lighthouse")
    await table.edit(lambda play: play.game.realms["r2"].orders.append(Order(kind="war", name="war", target="r3")))
    await undo(table)
    await table.tick()
    assert "Lighthouse" in await lost_by(table.ann)
    assert "There is no Zembla now" in await lost_by(table.bob)
    assert (await table.ann.realm()).orders == (await table.bob.realm()).orders == []


async def test_the_question_lists_what_a_gm_changed_with_no_news_and_not_what_they_only_read(table):
    await table.tick("month")
    await table.gm("setting word", word="chocobo", becomes="horse")
    await table.gm("gm move", rival=next(iter((await table.game()).rivals.values())).name, move="Raid")
    await table.gm("gm show")
    await table.gm("game schedule", days="daily")
    assert "What the GMs did: changed the setting; steered a rival." in await table.gm("undo")
