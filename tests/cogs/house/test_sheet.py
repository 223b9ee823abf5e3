import pytest

from tests.support.reports import whole_report


@pytest.fixture
async def lords(server):
    await server.begin(houses=True)

    def even(play):
        for realm in play.realms():
            realm.house.resources = dict.fromkeys(realm.house.resources, 30)

    await server.edit(even)
    return server


async def test_with_the_module_off_its_commands_say_who_can_switch_it_on(table):
    for reply in [
        await table.ann("house show"),
        await table.ann("house queue"),
        await table.gm("house action", name="x"),
    ]:
        assert reply.refused and "A GM can switch them on" in reply
    sheet = await table.ann("realm show")
    assert "House" not in sheet and "House" not in sheet.buttons
    assert await table.ann.suggest("rules", "name", "Build Def") == await table.ann.suggest("why", "what", "Law") == []
    await table.gm("game settings", houses=True)
    assert "Status 4" in await table.ann("house show")


async def test_a_season_is_filled_in_one_sitting(lords):
    first = await lords.ann("house action", name="build defences", target="tower")
    assert (
        first.private
        and "1541-03-4" in first
        and "Spring +2, against Difficulty 6" in first
        and "Success 100%" in first
    )
    second = await lords.ann("house action", name="Manage Resources", target="Law", amount=2, source="influence")
    assert "1541-04-4" in second and "Difficulty 9" in second and "Influence 30 → 28, Law 30 → 32" in second
    third = await lords.ann("house action", name="Espionage", target="Brennor")
    assert "1541-05-4" in third and "Success 37.5%" in third
    assert "1541-03-4: Espionage: Brennor" in await (await lords.ann("house queue")).pick("Espionage: B", menu="first")
    assert "Espionage" not in await lords.bob("house queue")
    await lords.tick()
    report = await whole_report(lords.ann)
    assert all(words in report for words in ("Build Defenses: Tower", "2 Law from Influence", "House Fortunes"))
    assert "No action is ordered" in await lords.ann("house queue")
    assert "Tower at" in await lords.ann("why", what="Free Defense")


async def test_the_house_runs_from_buttons_and_forms(lords):
    seat, other = (await lords.game()).lands(await lords.ann.realm())[:2]
    page = await (await lords.ann("realm show")).press("House")
    form = await (await page.pick("Build Defenses")).pick("Hall")
    assert form.form == {"province": [seat.name]}
    placed = await (await form.fill(province=[other.name])).press("Repeat until done")
    assert f"Hall at {other.name}" in placed and "until it is done" in placed
    form = await (await placed.pick("Manage Resources")).pick("Law")
    assert "at least one source" in await form.fill()
    form = await (await lords.ann("house action", name="Manage Resources", target="Law")).press("Choose the points")
    placed = await form.fill(source=["Power"], from_power="2", from_wealth="1")
    assert "Power 30 → 28, Wealth 30 → 27, Law 30 → 33" in placed and "after the repeating action" in placed
    placed = await (await placed.press("Change details")).fill(from_power="")
    assert "1 Law from Wealth" in placed and len((await lords.ann.realm()).orders) == 2
    assert "Cancelled" in await placed.press("Cancel it")
    await lords.tick("month")
    await lords.tick("month")
    question = await (await lords.ann("house show")).pick("Hall at", menu="Give up")
    assert "invested" not in await question.press("Give it up")


async def test_every_action_can_be_reached_from_the_menu(lords):
    names = (await lords.ann("house queue")).choices
    assert len(names) == 12
    for name in names:
        assert name in await (await lords.ann("house queue")).pick(name, menu="Order a")


async def test_refusals_and_suggestions(lords):
    for options, why in [
        ({"name": "Manage Resources", "target": "Law", "source": "Defense"}, "Defense does not generate Law"),
        ({"name": "Manage Resources", "target": "Wealth"}, "No other Resource generates Wealth"),
        ({"name": "Generate Coin", "amount": 3}, "takes no amount"),
        ({"name": "Train Troops", "target": "Archers", "province": "x"}, "takes no province"),
        ({"name": "Build Defenses", "target": "Towr"}, "Did you mean Tower?"),
    ]:
        reply = await lords.ann("house action", **options)
        assert reply.refused and why in reply, reply
    assert not (await lords.ann.realm()).orders
    offered = await lords.ann.suggest("house action", "target", notes=True, name="Build Defenses")
    assert offered[0] == "Tower · 100% · 10 Defense"
    assert "Elite" in await lords.ann.suggest("house action", "training", name="Train Troops", target="Archers")


async def test_the_gm_types_in_a_house(lords):
    seat, other = (await lords.game()).lands(await lords.ann.realm())[:2]
    resources = {"Defense": 45, "Influence": 12, "Lands": 38, "Law": 17, "Population": 21, "Power": 33, "Wealth": 26}
    for field, value in (resources | {"Status": 5, "Steward bonus dice": 2, "Persuasion": 4, "Cunning": 2}).items():
        label = "House Wealth" if field == "Wealth" else field  # The realm has a Wealth too.
        assert not (await lords.gm("gm set", target="Aldmark", field=label, value=str(value))).refused
    for kind, name, target in [
        ("defense holding", "Castle", "Aldmark"),
        ("wealth holding", "Maester", other.name),
        ("community", "Small Town", other.name),
        ("domain", other.name, "Aldmark"),
        ("unit", "Veteran Archers", "Aldmark"),
        ("banner", "House Reed", "Aldmark"),
    ]:
        assert not (await lords.gm("gm add", kind=f"house {kind}", name=name, target=target)).refused
    sheet = await lords.ann("house show")
    assert all(f"{name} {score}" in sheet for name, score in resources.items())
    assert f"Castle at {seat.name}: free Military 40" in sheet and "Power 33 · invested 28, free 5" in sheet
    assert "Veteran Archers" in await lords.ann("army list")

    await lords.gm("gm set", target="Aldmark", field="House Defense", value="25")
    assert "Defense 25 · invested 40, so none is free" in await lords.ann("house show")
    assert "your House has 0" in await lords.ann("house action", name="Build Defenses", target="Tower")
    await lords.gm("gm remove", kind="house defense holding", name="Castle", target="Aldmark")
    assert not (await lords.ann.realm()).house.strongholds


async def test_a_unit_is_ordered_by_its_whole_name(lords):
    assert "So far 0 of 8" in await lords.ann("house action", name="Train Troops", target="veteran archers")
    assert "So far 0 of 9" in await lords.ann("house action", name="Train Troops", target="Personal Guards")


async def test_the_orders_say_which_month_each_action_takes(lords):
    await lords.ann("house action", name="Generate Coin")
    await lords.ann("house action", name="Generate Coin")
    orders = await lords.ann("orders")
    assert "Generate Coin · 1541-03-4" in orders and "Generate Coin · 1541-06-4" in orders


async def test_the_espionage_project_keeps_its_place_in_the_rules(lords):
    project = await lords.ann("rules", name="Espionage")
    assert "House Action" not in project
    assert "A House Action" in await project.press("Espionage")
