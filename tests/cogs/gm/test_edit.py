from engine.gm import targets
from engine.state.rival import Ultimatum
from engine.story import matters
from tests.support.reports import whole_report


async def test_a_figure_is_set_adjusted_and_logged_without_its_secret(table):
    assert (await table.gm.suggest("gm set", "target"))[:2] == ["Aldmark", "Brennor"]
    assert await table.gm.suggest("gm set", "field", "prosp", notes=True, target="aldmark") == ["Prosperity · 40"]
    assert await table.ann.suggest("gm set", "target") == []

    reply = await table.gm("gm set", target="aldmark", field="prosperity", value="72")
    assert "Prosperity 72 (was 40)" in reply and reply.private
    assert "Prosperity 67" in await table.gm("gm adjust", target="Aldmark", field="Prosperity", by=-5)
    assert "from 0 to 100" in await table.gm("gm adjust", target="Aldmark", field="Prosperity", by=50)
    assert (await table.ann("gm set", target="Aldmark", field="Prosperity", value="100")).refused
    assert (await table.ann.realm()).prosperity == 67

    log = await table.bob("log")
    assert "adjusted a figure" in log and "Aldmark" not in log and "Prosperity" not in log


async def test_a_rival_is_made_then_edited(table):
    reply = await table.gm("gm rival", name="King’s Reach", temperament="pious", rank="duke", near="Brennor")
    assert "is on the map" in reply and "Brennor" in reply and "Field Power 240" in reply
    reply = await table.gm("gm rival", name="king's reach", scripted=True)
    assert "Scripted" in reply and "Temperament Pious" in reply
    assert await table.gm.suggest("gm set", "value", target="King’s Reach", field="Treasury") == [
        "Poor",
        "Steady",
        "Rich",
    ]
    assert "already in use" in await table.gm("gm rival", name="Aldmark")


async def test_a_realms_name_reaches_its_estate_and_house_while_they_are_on(table):
    assert "Set Prosperity" in await table.gm("gm set", target="Aldmark", field="Wealth", value="9")
    assert "No rule has just that name" in await table.ann("rules", name="Manage Resources")
    await table.gm("game settings", estates=True, houses=True)
    assert (await table.ann("rules", name="Manage Resources")).text.startswith("Manage Resources")
    assert "Estate Revenue 321" in await table.gm("gm set", target="Aldmark", field="revenue", value="321")
    assert "House Wealth 44" in await table.gm("gm set", target="Aldmark", field="House Wealth", value="44")
    assert "Estate Revenue 321" in await (await table.gm("gm show", target="Aldmark")).press("Estate")
    await table.gm("game settings", estates=False)
    assert (await table.gm("gm set", target="Aldmark", field="Revenue", value="1")).refused


async def test_a_name_that_is_nearly_a_known_one_is_asked_about(table):
    await table.gm("gm rival", name="The Marches")
    before = await table.game()
    asked = await table.gm("gm rival", name="The Marshes", rank="Duke")
    assert "Did you mean The Marches?" in asked and await table.game() == before
    assert "Rank Duke" in await asked.press("I meant The Marches")
    assert len((await table.game()).rivals) == len(before.rivals)
    assert "is on the map" in await (await table.gm("gm rival", name="The Marshes")).press("Make The Marshes")
    assert (await table.gm("gm add", kind="rival", name="the marches")).refused

    await table.gm("gm add", kind="province", name="Newland", target="Aldmark")
    await (await table.gm("gm add", kind="province", name="Newlund", target="Brennor")).press("I meant Newland")
    assert [len((await player.realm()).provinces) for player in (table.ann, table.bob)] == [3, 4]
    assert "Did you mean Marshal?" in await table.gm("gm add", kind="aide", name="Marshall", target="Aldmark")

    await table.gm("gm thread", realm="Aldmark", name="The drowned bell")
    await (await table.gm("gm thread", realm="Aldmark", name="drownd bell", stage=3)).press("I meant")
    assert [(one.name, one.stage) for one in (await table.game()).threads.values()] == [("The drowned bell", 3)]


async def test_a_realms_wealth_is_not_its_houses(server):
    await server.begin(houses=True)
    reply = await server.gm("gm set", target="Aldmark", field="Wealth", value="50")
    assert "House Wealth 50" in reply and "The realm's own Wealth is Prosperity × Size" in reply
    await server.gm("gm set", target="House Aldmark", field="Wealth", value="51")
    assert "House Wealth 51" in await (await server.gm("gm show", target="Aldmark")).press("House")
    assert "House Wealth 51" in await server.gm("gm show", target="house aldmark")
    assert "Prosperity × Size" in await server.ann("rules", name="Wealth")
    rule = await server.ann("rules", name="Espionage")
    assert "Projects" in rule and "A House Action" in await rule.press("Espionage (Houses)")


async def test_coalitions_attacks_ultimatums_and_matters_are_within_reach(table):
    await table.gm("gm rival", name="The Marches", near="Aldmark")
    sides = {"name": "The Marches", "target": "Aldmark"}
    capital = (await table.game()).provinces[(await table.ann.realm()).capital].name
    assert "Start the war first" in await table.gm("gm add", kind="attack", name=capital, target="The Marches")
    assert "coalition against Aldmark" in await table.gm("gm add", kind="coalition", **sides)
    await table.gm("gm add", kind="war", **sides)
    await table.gm("gm add", kind="attack", name=capital, target="The Marches")

    def threaten(play):
        realm = targets.find_realm(play.game, "Aldmark")
        rival = targets.find_polity(play.game, "The Marches")
        rival.ultimatum = Ultimatum(against=realm.id, move=next(iter(play.rules.moves)), relents_at=0, cause="")
        matters.announce_matters(play)

    await table.edit(threaten)
    world = await table.gm("gm show")
    assert all(f"{kind}: The Marches" in world for kind in ("Coalition", "Attack", "Ultimatum"))
    for province in await table.gm.suggest("gm remove", "name", kind="attack"):
        await table.gm("gm remove", kind="attack", name=province)
    for kind in ("coalition", "ultimatum"):
        assert "no longer" in await table.gm("gm remove", kind=kind, **sides)
    [matter] = await table.gm.suggest("gm remove", "name", kind="matter", target="Aldmark")
    await (await table.gm("gm remove", kind="matter", name=matter, target="Aldmark")).press("Remove")
    game = await table.game()
    assert not (game.affairs.attacks or game.affairs.coalitions or (await table.ann.realm()).matters)
    assert "Ultimatum" not in await table.gm("gm show")


async def test_a_wrong_turn_names_the_right_one(table):
    rival = next(iter((await table.game()).rivals.values())).name
    assert "/gm thread" in await table.gm("gm remove", kind="Thread", name="The feud")
    assert f"{rival} is a rival" in await table.gm("gm as", realm=rival)
    assert "Write Coin" in await table.gm("gm thread", realm="Aldmark", name="A debt", consequence="Gold -20")


async def test_an_estates_figure_is_taken_as_the_book_names_it_and_answered_under_its_realm(table):
    await table.gm("game settings", estates=True)
    for field, label in (("Subject’s Loyalty", "Loyalty"), ("King's Favor", "King's Favour"), ("Revenue", "Revenue")):
        reply = await table.gm("gm set", target="Aldmark", field=field, value="61")
        assert f"Aldmark: Estate {label} 61" in reply and "Estate: " not in reply
    estate = (await table.ann.realm()).estate
    assert (estate.loyalty, estate.favour, estate.revenue) == (61, 61, 61)


async def test_a_figure_under_zero_has_a_true_minus_wherever_it_is_shown(table):
    loyalty = {"target": "Aldmark", "field": "Nobles loyalty"}
    assert "Nobles loyalty −2" in await table.gm("gm set", **loyalty, value="-2")
    assert "from −5 to 5, so it cannot be −9. It is now −2." in await table.gm("gm set", **loyalty, value="-9")
    assert "Nobles loyalty −2" in await table.gm("gm show", target="Aldmark")
    assert "0 → −2" in await table.ann("why", what="Nobles loyalty")
    assert "0 → −2" in await whole_report(table.ann)
