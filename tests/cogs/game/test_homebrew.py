import pytest
import tomli_w

from engine import turn
from engine.gm import story
from engine.rules import load_rules
from engine.state.orders import Order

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


async def test_a_number_that_is_changed_to_its_default_is_still_shown(table):
    question = await send(table, b"ranks.gentry.governs = 3")
    assert "Was: Governs 5" in question and "Now: Governs 3" in question
    await question.press("Apply")
    assert "Governs 3" in await table.ann("rules", name="Gentry")
    assert "Was: Governs 3" in await send(table, b"ranks.gentry.governs = 4")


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
    assert reply.refused and "new_realm.prosperity: This must be at most 100" in reply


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


async def test_what_would_break_a_tick_is_refused_at_upload(table):
    unskilled = await send(table, LIGHTHOUSE.replace(b'["trade-architect"]', b"[]"))
    assert "constructions.lighthouse.skills: This takes at least 1" in unskilled
    charming = await send(table, b"[posts.courtier]\nskills = { charm = 40 }")
    assert "posts.courtier.skills.charm: This must be at most 30" in charming
    endless = b'[projects.foster-growth]\naftermath = { name = "Boom", effects = [], chapters = 1000000 }'
    assert "aftermath.chapters: This must be at most 400" in await send(table, endless)


async def test_a_sequel_that_brings_itself_twice_is_bounded(table):
    text = b"""
    [events.echo]
    name = "An echo"
    roll = 1
    told = "It begins."
    outcome = { later = { sequel = "echo" } }
    [sequels.echo]
    name = "The echo returns"
    told = "Again."
    outcome = { later = { sequel = "echo" } }
    default = "listen"
    answers.listen = { label = "Listen", outcome = { later = { sequel = "echo" } } }
    """
    await (await send(table, text)).press("Apply")
    await table.edit(lambda play: story.spring_event(play, play.realms()[0], "An echo"))
    for _ in range(2):
        await table.tick("year")
        assert 1 <= [omen.sequel for omen in (await table.ann.realm()).omens].count("echo") <= 3


RANK = b'[ranks.thane]\nname = "Thane"\nauthority = 5\nholdings = %d\nlegitimacy = 0\nincome = 1\n'


async def test_a_new_rank_stands_where_it_was_put_or_else_by_what_it_asks(table):
    async def ladder():
        return list((await table.campaign()).rules.ranks)

    usual, data = await ladder(), await (await table.gm("game rules")).files[0].read()
    duke = usual.index("duke")
    await (await send(table, data.replace(b"[ranks.duke]", RANK % 99 + b"[ranks.duke]"))).press("Apply")
    await (await send(table, b"[new_realm]\ncoin = 7")).press("Apply")
    assert await ladder() == [*usual[:duke], "thane", *usual[duke:]]
    assert "changes nothing" in await send(table, await (await table.gm("game rules")).files[0].read())

    await (await send(table, b'reset = ["all"]')).press("Apply")
    await (await send(table, RANK % ((await table.campaign()).rules.ranks["duke"].holdings - 1))).press("Apply")
    assert await ladder() == [*usual[:duke], "thane", *usual[duke:]]


async def test_a_game_that_is_stuck_still_takes_a_corrected_file(table):
    await table.edit(lambda play: play.realms()[0].orders.append(Order(kind="construction", name="nothing")))
    with pytest.raises(KeyError):
        turn.tick(await table.game(), load_rules())
    assert "Apply" in (await send(table, LIGHTHOUSE)).buttons


async def test_a_rank_that_asks_for_all_legitimacy_can_be_a_rivals(table):
    await (await send(table, b"[ranks.emperor]\nlegitimacy = 100\nincome = 1000000")).press("Apply")
    await table.gm("gm rival", name="Zembla", rank="Emperor")
    assert [rival.legitimacy for rival in (await table.game()).rivals.values() if rival.name == "Zembla"] == [100]


async def test_amounts_that_are_each_within_bounds_can_be_added_up_in_play(table):
    rows = load_rules().demands.items()
    lavish = {key: {"granted": {"factions": {row.faction: 10_000}}} for key, row in rows}
    await (await send(table, tomli_w.dumps({"format": 2, "demands": lavish}).encode())).press("Apply")
    await table.tick()
    asked = (await table.game()).decisions.values()
    moved = [by for one in asked for each in one.options if each.stakes for by in each.stakes.outcome.factions.values()]
    assert max(moved) == 10_000


async def test_rivals_are_still_founded_when_the_only_kind_of_rival_capital_is_unique(server):
    await server.gm("game setup")
    rules = b'world.rival_capitals = ["fortress-3", "fortress-3"]\nprovince_types.fortress-3.unique = true'
    await (await send(server, rules)).press("Apply")
    for name in ("Zembla", "Ruritan"):
        assert "is on the map" in await server.gm("gm rival", name=name)
    assert [province.type for province in (await server.game()).provinces.values()].count("fortress-3") == 1
