LIGHTHOUSE = b"""
[constructions.lighthouse]
name = "Lighthouse"
prosperity = 5
enthusiasm = 5
value = 60
dos = 15
skills = ["trade-architect"]
effects = [{ figure = "wealth", amount = 33 }]
"""


async def send(table, data):
    return await table.gm("game rules", file=("rules.toml", data))


async def test_the_rules_go_out_and_come_back_with_only_the_change_stored(table):
    data = await (await table.gm("game rules")).files[0].read()
    assert "changes nothing" in await send(table, data)

    question = await send(table, data.replace(b'name = "Grand Palace"', b'name = "Winter Palace"'))
    assert "Was: Grand Palace" in question and "Now: Winter Palace" in question
    assert (await table.game()).overrides == {}
    await question.press("Apply")
    assert (await table.game()).overrides == {"constructions": {"grand-palace": {"name": "Winter Palace"}}}
    assert "Changed by the GM" in await table.ann("rules", name="winter palace")


async def test_a_new_row_works_in_play_and_cannot_be_removed_while_it_is_used(table):
    await (await send(table, LIGHTHOUSE)).press("Apply")
    await table.gm("gm add", kind="construction", name="Lighthouse", target="Aldmark")
    assert "Wealth 153" in await table.ann("realm show")

    removal = b'remove = ["constructions.lighthouse"]'
    assert "Lighthouse is in use by Aldmark" in await send(table, removal)
    await table.gm("gm remove", kind="construction", name="Lighthouse", target="Aldmark")
    question = await send(table, removal)
    assert "Removed: Lighthouse" in question
    await table.gm("gm add", kind="construction", name="Lighthouse", target="Brennor")
    assert "in use by Brennor" in await question.press("Apply")


async def test_rules_that_cannot_make_a_game_are_refused(table):
    reply = await send(table, b"[new_realm]\nprosperity = 500")
    assert reply.refused and "cannot found a new realm" in reply and "prosperity" in reply


async def test_slips_of_every_sort_are_listed_together_and_in_plain_words(table):
    text = """
    constructions."Grand Palace".value = 80
    holdings.brewery = { name = "Brewery", coin = "lots", months = 4, effects = [{ figure = "goodz", amount = 2 }] }
    """
    reply = await table.gm("game rules", file=("rules.toml", text.encode()))
    assert "3 mistakes" in reply and "Did you mean “grand-palace”?" in reply and "Did you mean “goods”?" in reply
    assert "holdings.brewery.coin: This takes a whole number" in reply
    reply = await table.gm("game rules", file=("rules.toml", b'remove = ["holdings.market"]'))
    assert "new_realm.holdings: This uses holdings.market" in reply
