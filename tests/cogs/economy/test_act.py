from engine.economy import loans, payments
from engine.state.economy import Payment


async def test_an_act_is_ordered_by_name_and_done_at_the_seasonal_turn(table):
    reply = await table.ann("act", name="RESEARCH", target="commerce")
    assert reply.private
    assert "Standard Weights is learnt on 1542-02-4" in reply
    assert "Authority left this season: 4 of 5" in reply
    assert "Income 48 → 59" in await table.ann("act", name="taxes", target="high")
    await table.tick()
    realm = await table.ann.realm()
    assert (realm.studying, realm.tax) == (["commerce"], "high")
    assert "Being studied" in await (await table.ann("realm show")).pick("Research")
    assert "Being studied" not in await (await table.bob("realm show")).pick("Research")


async def test_autocomplete_lists_what_can_be_done_first_with_its_price(table):
    offered = await table.ann.suggest("act", "name", notes=True)
    assert any(one.startswith("Hold a festival · 2 Authority and 30 coin · Raises Legitimacy") for one in offered)
    blocked = ["Not now" in line for line in await table.ann.suggest("act", "name", "re", notes=True)]
    assert blocked == sorted(blocked) and any(blocked)
    assert await table.ann.suggest("act", "target", name="Set taxes") == ["Low taxes", "High taxes", "Normal taxes"]


async def test_a_refusal_names_its_cause_and_changes_nothing(table):
    for options, cause in [
        ({"name": "festivl"}, "Did you mean"),
        ({"name": "festival", "amount": 3}, "takes no amount"),
        ({"name": "research"}, "needs a line of research"),
        ({"name": "repay"}, "loan"),
        ({"name": "halt research"}, "Nothing is being studied"),
    ]:
        reply = await table.ann("act", **options)
        assert reply.refused and cause in reply
    assert (await table.ann.realm()).orders == []


async def test_the_treasury_and_provinces_pages(table):
    def burden(play):
        loans.lend(play, play.game.realms["r1"])
        until = play.date.next_turn(4)
        payments.agree(play, Payment(kind="toll", name="River toll", payer="r1", payee="v1", percent=10, until=until))

    await table.edit(burden)
    treasury = await (await table.ann("realm show")).press("Treasury")
    for words in (
        "Coin 200",
        "Income 48",
        "Upkeep 26",
        "Interest 5",
        "River toll: −4 coin a season, until 1542-02-4",
        "Harvest 168",
    ):
        assert words in treasury
    provinces = await (await table.ann("realm show")).press("Provinces")
    assert "Unrest 40, resting at 40" in provinces
    assert "Market, Temple and Granary" in provinces


async def test_the_first_page_warns_of_famine_upkeep_and_revolt(table):
    def ruin(play):
        realm = play.game.realms["r1"]
        realm.grain = realm.coin = realm.prosperity = 0
        play.game.lands(realm)[1].unrest = 100

    troubles = ("Famine on 1541-05-4", "Upkeep cannot be met", "will revolt this season")
    calm = await table.ann("realm show")
    await table.edit(ruin)
    ruined = await table.ann("realm show")
    assert [(words in calm, words in ruined) for words in troubles] == [(False, True)] * 3


async def test_why_explains_the_worked_out_figures(table):
    for figure, part in [
        ("Collect", "local Stability +5%"),
        ("Upkeep", "Holdings: +6"),
        ("Resting unrest", "Another culture: +10"),
        ("Stability", "Enthusiasm 40 ÷ 10: +4"),
        ("Authority", "Lord, at each Collect: +5"),
        ("Goods", "Wealth 120 ÷ 20: +6"),
    ]:
        assert part in await table.ann("why", what=figure)


async def test_each_page_has_a_button_for_the_order_that_it_calls_for(table):
    for page, button, offered in (
        ("Treasury", "Spend Authority", "festival"),
        ("Provinces", "Build a holding", "Granary"),
        ("Provinces", "Upgrade a province", "Trade City"),
        ("Research", "Start research", "Husbandry"),
        ("Diplomacy", "Send an envoy", "Brennor"),
    ):
        sheet = await table.ann("realm show")
        shown = await (await (sheet.press if page in sheet.buttons else sheet.pick)(page)).press(button)
        assert any(offered in choice for choice in shown.choices)
