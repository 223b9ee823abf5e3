from tests.support.service import damage, date_of, give_coin, rows_of, seasons_posted


async def undo(table, **options):
    return await (await table.gm("undo", **options)).press("Undo")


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
    assert (await table.game(), await history(table)) == (before, history_before)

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
    assert f"Without a realm now: <@{cy.id}>" in await undo(table)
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
