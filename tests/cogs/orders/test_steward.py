from tests.support.reports import whole_report


async def go_away(player):
    question = await (await player("steward")).press("I am going away")
    return await question.press("Leave it to the steward")


async def test_asking_the_steward_and_accepting(table):
    await table.tick()
    advice = await (await table.ann("orders")).press("Ask the steward")
    assert advice.private and "Foster Growth (Steward" in advice and "demand" in advice
    assert (await table.ann.realm()).orders == []
    assert "orders given" in await advice.press("Accept")
    assert "Foster Growth" in await table.ann("orders") and (await table.bob.realm()).orders == []
    assert not any(one.kind == "demand" and one.realm == "r1" for one in (await table.game()).decisions.values())


async def test_the_same_advice_for_each_month_is_said_once(server):
    await server.begin(houses=True, rivals=0)
    await server.edit(lambda play: play.game.realms["r1"].aims.clear())  # An ambition would take up the House's months.
    advice = await server.ann("steward")
    assert "Train Troops: Trained Infantry × 3" in advice and "× 1" not in advice


async def test_the_orders_can_be_taken_without_the_answers(table):
    await table.tick()
    waiting = (await table.game()).decisions
    await (await table.ann("steward")).press("Only the orders")
    assert (await table.ann.realm()).orders and (await table.game()).decisions == waiting


async def test_advice_that_events_have_overtaken_is_not_followed(table):
    advice = await table.ann("steward")
    await table.ann("project", name="Special Taxes")
    assert "nothing was done" in await advice.press("Accept")
    assert len((await table.ann.realm()).orders) == 1


async def test_a_player_who_is_away_counts_as_ready_and_reads_what_was_done(table):
    await go_away(table.ann)
    post = await table.tick()
    seats = (await table.campaign()).seats
    assert seats[table.ann.id].ready and not seats[table.bob.id].ready and table.ann.id not in post.pinged
    assert "On the steward's word: Foster Growth" in await whole_report(table.ann)
    assert "steward's word" not in await whole_report(table.bob) and "steward's word" not in post

    await (await table.ann("steward")).press("I am back")
    await table.tick()
    assert "steward's word" not in await whole_report(table.ann)
    assert not (await table.campaign()).seats[table.ann.id].ready


async def test_a_table_where_everyone_is_away_waits_for_its_deadline(table):
    await table.gm("game schedule", days="daily", time="18:00", early=True)
    await go_away(table.ann)
    await go_away(table.bob)
    await table.wait(minutes=5)
    assert str((await table.game()).date) == "1541-03-1"


async def test_the_steward_is_no_way_round_an_undo(table):
    await table.tick()
    await (await table.gm("undo")).press("Undo")
    assert "locked" in await table.ann("steward")
