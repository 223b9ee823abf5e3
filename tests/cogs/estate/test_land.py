import pytest

from tests.support.reports import whole_report
from tests.support.worlds import assign

COMMANDS = {
    **{name: {} for name in ("show", "advice", "buy", "clear", "reeve", "quell", "invade")},
    **{name: {"amount": 1} for name in ("muster", "dismiss", "ferment")},
    "build": {"name": "Barn"},
    "granary": {"trade": "buy", "amount": 1},
    "tax": {"level": "Low"},
    "assign": {"job": "farmers"},
    "gift": {"to": "faith"},
    "transfer": {"to": "treasury", "amount": 1},
}


@pytest.fixture
async def table(server):
    await server.begin(estates=True, rivals=0)
    return server


async def arrange(table, **figures):
    await table.edit(lambda play: assign(play.game.realms["r1"].estate, figures))


async def test_a_season_by_command(table):
    shown = await table.ann("estate show")
    assert shown.private and "Expected Revenue +7" in shown and "Expected Food −20" in shown
    assert "Serf Housing" in shown.files[0].description and (await shown.files[0].read()).startswith(b"\x89PNG")
    assert "Did you mean Grain Silo" in await table.ann("estate build", name="grain sillo")
    assert "Built: Brewery" in await table.ann("estate build", name="BREWERY")
    assert "Food Stocks 160" in await table.ann("estate ferment", amount=40)
    assert "Revenue 10" in await table.ann("estate granary", trade="buy", amount=10)
    assert "letter from A to I" in await table.ann("estate buy", square="J4")
    assert "Beer: +80" in await table.ann("why", what="Expected Revenue")
    assert "Beer" not in await table.tick()
    assert "Beer sold" in await whole_report(table.ann) and "Beer" not in await whole_report(table.bob)
    shown = await table.ann("estate show")
    assert f"Revenue {10 + 15 + 80 - 12}" in shown and f"Food Stocks {160 + 20 + 10 - 30}" in shown


async def test_what_is_offered_and_not_taken_is_explained(table):
    await arrange(table, revenue=100, favour=93)
    assert "lots of 3, so you keep the other 2" in await table.ann("estate granary", trade="sell", amount=5)
    assert "is 10 Revenue, so you keep the other 5" in await table.ann("estate gift", to="faith", amount=15)
    assert "stops at 100, so you keep the other 25" in await table.ann("estate gift", to="favour", amount=45)
    assert "you keep" not in await table.ann("estate granary", trade="sell", amount=6)
    assert "you keep" not in await table.ann("estate granary", trade="buy", amount=5)
    assert "you keep" not in await table.ann("estate gift", to="faith", amount=20)
    assert (await table.game()).realms["r1"].estate.revenue == 100 - 10 - 20 - 5 - 20


async def test_the_estate_is_run_from_buttons(table):
    await arrange(table, revenue=400)

    async def page(label):
        return await (await (await table.ann("realm show")).press("Estate")).press(label)

    land = await page("Land")
    assert "is yours" in await land.pick(land.choices[0])
    assert "Built: Market" in await (await (await page("Build")).pick("Market Square")).press("Build it")
    assert "Men-At-Arms 10 → 15" in await (await (await page("People")).press("Muster men")).fill(amount="5")
    assert "Workers 20 → 8" in await (await (await page("People")).press("Assign Workers")).fill(amount="8")
    assert "guard at 12" in await (await (await page("People")).press("Reeve's orders")).fill(men="12")
    assert "now High" in await (await page("Purse")).pick("High")
    assert "Faith 50 → 55" in await (await page("Purse")).press("Gift to the Lady")
    assert "digits alone" in await (await (await page("Purse")).press("Sell Food")).fill(amount="lots")
    assert "Coin 100 → 95" in await (await (await page("Purse")).press("Draw from treasury")).fill(amount="5")
    counsel = await page("Advice")
    assert "Set taxes to Normal" in counsel and "now Normal" in await counsel.press("Do all this")


async def test_dangers_are_flagged_and_met_with_orders(table):
    estate = (await table.ann.realm()).estate
    estate.squares["E3"] = estate.squares["E5"]
    await arrange(table, loyalty=0, food=0, squares=estate.squares, infested=["E2"])
    realm = await table.ann("realm show")
    assert "Estate: Revolt" in realm and "Food may run 20 short" in realm and "reach you from E2" in realm
    assert await table.ann.suggest("estate invade", "square") == ["E2"]
    assert "the chance is 9%" in await (await table.ann("estate show")).press("Invade")
    assert "Ordered: Invade: E2" in await table.ann("estate invade", square="e2")
    assert "search takes one season" in await table.ann("estate quell")
    assert "Quell the revolt" in await table.ann("orders")


async def test_the_gm_sets_its_figures_and_the_keep_makes_the_chronicle(table):
    assert not (await table.gm("gm set", target="Aldmark", field="Revenue", value="770")).refused
    for _ in range(5):
        await table.ann("estate buy")
    assert "Keep of Aldmark is finished" in await table.ann("estate build", name="Keep")
    assert "Knights in training 0 → 2" in await table.ann("estate muster", amount=2, who="knights")
    assert "Keep" in await table.tick()
    assert "Knights 2" in await table.ann("estate show")


async def test_switched_off_it_is_nowhere_and_says_who_can_switch_it_on(table):
    await arrange(table, loyalty=0)
    await table.gm("game settings", estates=False)
    for name, options in COMMANDS.items():
        assert "A GM can switch them on" in await table.ann(f"estate {name}", **options), name
    await table.tick()
    for reply in (await table.ann("realm show"), await whole_report(table.ann), await table.ann("help")):
        assert "Estate" not in repr(reply)
    assert await table.ann.suggest("why", "what", "Revenue") == await table.ann.suggest("rules", "name", "Silo") == []
