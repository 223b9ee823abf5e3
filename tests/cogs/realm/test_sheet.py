import pytest


async def test_a_new_realm_has_the_starting_figures_and_says_what_to_do(server):
    assert "/game setup" in await server.ann("realm found", name="Aldmark")
    await server.gm("game setup")
    assert "/realm found" in await server.ann("realm show")
    sheet = await server.ann("realm found", name="  King’s   Reach ", government="oligarchy", culture="Hillfolk")
    assert sheet.private and "Give an order" in sheet.buttons
    for figure in ("Prosperity 40", "Enthusiasm 40", "Size 3", "Wealth 120", "Oligarchy"):
        assert figure in sheet
    assert "No order yet for" in await sheet.press("My realm")
    assert "Ann has founded King’s Reach" in server.posts()[-1]
    assert "Hillfolk" in await sheet.pick("Identity")

    assert "already play" in await server.ann("realm found", name="Second")
    assert "already in use" in await server.bob("realm found", name="king's reach")
    assert "at most 60" in await server.bob("realm found", name="x" * 61)
    assert "Only the GM" in await server.bob("realm found", name="Pit", government="Fallen")
    assert "King’s Reach" in await server.bob("realm show", realm="king's reach")
    assert "Did you mean King’s Reach?" in await server.bob("realm show", realm="kings raech")


async def test_another_realm_shows_no_figures_even_to_a_gm(table):
    for reader in (table.bob, table.gm):
        known = await reader("realm show", realm="Aldmark")
        assert "3 provinces" in known
        assert not any(secret in known for secret in ("Prosperity", "Coin", "Military"))


async def test_every_page_of_the_sheet_opens_and_leads_back(server):
    await server.begin(estates=True, houses=True)
    sheet = await server.ann("realm show")
    assert sheet.buttons[4:] == ["Ambitions", "Treasury", "Provinces", "Officers", "Map", "Estate", "House"]
    for label in (*sheet.buttons[4:], *sheet.choices):
        sheet = await server.ann("realm show")
        page = await (sheet.press if label in sheet.buttons else sheet.pick)(label)
        assert page.private and "My realm" in page.buttons, label
    assert "Prosperity 40" in await page.press("My realm")


async def test_a_name_is_shown_as_typed_and_pings_nobody(table):
    for name, sent in (("@everyone", r"\@everyone"), ("**x", r"\*\*x"), ("[a](http://b)", r"\[a]\(http\://b)")):
        reply = await table.ann("realm rename", name=name)
        assert f"is now called {name}." in reply and sent in reply.markdown
        assert not reply.private and not reply.pinged and not reply.messages[0].mention_everyone
    assert (await table.ann("realm rename", name="Brennor")).refused


@pytest.mark.parametrize(
    ("first", "why"), [("Corvée", "three different"), ("Stratocracy", "needs the government Oligarchy")]
)
async def test_civics_must_differ_and_suit_the_government(table, first, why):
    before = (await table.ann.realm()).civics
    assert why in await table.ann("realm civics", first=first, second="corvee", third="Civil Service")
    assert (await table.ann.realm()).civics == before


async def test_civics_are_open_until_the_first_seasonal_turn(table):
    assert await table.ann.suggest("realm civics", "first", "strato") == []
    assert await table.ann.suggest("realm civics", "first", "strato", government="Oligarchy") == ["Stratocracy"]
    choice = {"first": "Stratocracy", "second": "guild cartels", "third": "civil service", "government": "Oligarchy"}
    await table.tick("month")
    assert "Stratocracy" in await table.ann("realm civics", **choice)
    assert (await table.ann.realm()).government == "oligarchy"
    await table.tick()
    assert "Only the GM" in await table.ann("realm civics", **choice)


async def test_naming_a_ruler_and_an_heir(table):
    first, second, *_ = (await table.ann.realm()).officers.values()
    assert "own heir" in await table.ann("realm ruler", officer=first.name, heir=first.name)
    await table.ann("realm ruler", officer=first.name, heir=second.name)
    realm = await table.ann.realm()
    assert (realm.ruler, realm.heir) == (first.id, second.id)
    await table.ann("realm ruler", officer=second.styled)
    realm = await table.ann.realm()
    assert (realm.ruler, realm.heir) == (second.id, None)
