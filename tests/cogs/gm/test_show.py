import discord

from tests.cogs.gm.test_gm_only import any_value
from tests.support.reports import every_page
from tests.support.service import another, rows_of


async def test_a_preview_is_the_tick_to_come_and_saves_nothing(table):
    before, posts = await table.game(), len(table.posts())
    preview = await table.gm("gm preview")
    assert "Collect" in await every_page(await preview.pick("Aldmark"))
    assert preview.private and await table.game() == before and len(table.posts()) == posts
    foretold = preview.embeds[0].description.split("\n\n", 1)[1]
    assert (await table.tick()).embeds[0].description == foretold
    assert "previewed the coming tick" in await table.ann("log")


async def test_the_gm_sees_a_realm_as_its_players_do_and_cannot_act_for_it(table):
    await table.ann("project", name="Commerce")
    await table.tick()
    before = await table.game()
    theirs, looking = await table.ann("realm show"), await table.gm("gm as", realm="aldmark")
    assert looking.embeds[0].fields == theirs.embeds[0].fields and "Give an order" not in looking.buttons
    for label in looking.buttons:
        page = await (await table.gm("gm as", realm="Aldmark")).press(label)
        assert "As the players of Aldmark see it" in page and not page.choices, label
    assert await table.game() == before


async def test_every_sheet_can_be_reached_from_the_world(table):
    await table.tick()
    sheet = await (await table.gm("gm show")).pick("Aldmark")
    assert "Prosperity" in sheet and "Civics: Civil Service" in sheet
    for label in sheet.choices:
        assert label in await (await table.gm("gm show", target="Aldmark")).pick(label)
    rival = next(iter((await table.game()).rivals.values()))
    assert "Temperament" in await table.gm("gm show", target=rival.name)


async def test_a_seat_moves_with_its_secrets(table):
    cat = table.join("Cat")
    ruler = (await table.campaign()).seats[table.ann.id].adventurer
    assert "keeps running" in await table.gm("gm seat", player=table.ann)
    await table.gm("gm seat", player=cat, realm="Aldmark")
    assert "no realm yet" in await table.ann("report") and "Aldmark" in await cat("realm show")
    assert (await table.campaign()).seats[cat.id].adventurer == ruler


async def test_removing_what_cannot_be_put_back_asks_first(table):
    aide = next(officer for officer in (await table.ann.realm()).officers.values() if not officer.adventurer)
    assert aide.name in await table.gm.suggest("gm remove", "name", kind="Aide", target="Aldmark")
    question = await table.gm("gm remove", kind="Aide", name=aide.name)
    assert aide.id in (await table.ann.realm()).officers
    assert f"took {aide.name} from Aldmark" in await question.press("Remove")
    assert aide.id not in (await table.ann.realm()).officers


async def test_no_command_or_button_reaches_another_servers_game(table):
    await table.ann("petition", text="A secret of Brennor")
    other = await another(table)
    await other.gm("game setup")
    await other.gm("realm found", name="Elsewhere")
    before = await table.campaign(), await rows_of(table)
    for command in table.bot.tree.walk_commands():
        if not isinstance(command, discord.app_commands.Command):
            continue
        name = command.qualified_name
        options = {option.name: any_value(other, option) for option in command.parameters if option.required}
        options = {key: "Elsewhere" if value == "Aldmark" else value for key, value in options.items()}
        replies = [await other.gm(name, **options)]
        for label in dict.fromkeys(replies[0].buttons) if name not in ("game delete", "realm leave") else ():
            if label in (again := await other.gm(name, **options)).buttons:
                replies.append(await again.press(label))
        seen = [reply.text for reply in replies]
        for option in command.parameters:
            seen += await other.gm.suggest(name, option.name) if option.autocomplete else []
        assert not any("Aldmark" in text or "Brennor" in text for text in seen), name
    assert (await table.campaign(), await rows_of(table)) == before
