"""The group's own calendar, words and names, through the commands."""

import re

from bot.pictures.canvas import Png
from engine.gm.sequel import generation_later
from tests.support.service import export_of
from tests.support.setting import MONTHS, SEASONS
from tests.support.table import commands_of

ESCAPED = re.compile(r"\d-\d\d-[1-4]\b|\b(Spring|Summer|Autumn|Winter)( of)? \d|chocobo", re.IGNORECASE)


async def dress(table):
    for reply in (
        await table.gm("setting calendar", era="DR", months=MONTHS, seasons=SEASONS),
        await table.gm("setting word", word="chocobos", becomes="ostriches"),
    ):
        assert not reply.refused, reply


async def test_no_date_or_word_escapes_on_any_card_post_picture_or_page(table, monkeypatch):
    """Every command that needs no option is tried, so a new one joins by itself."""
    seen, write = [], Png.write
    monkeypatch.setattr("bot.service.throttle.Throttle.admit", lambda *_: None)
    monkeypatch.setattr(Png, "write", lambda png, at, words, pen: (seen.append(words), write(png, at, words, pen)))
    await dress(table)
    replies = [await table.tick()]
    for command in commands_of(table.bot):
        name = command.qualified_name
        if not any(option.required for option in command.parameters) and not name.startswith(("setting", "game e")):
            replies.append(await (table.gm if name.startswith(("g", "tick", "undo")) else table.ann)(name))
    replies += [await table.ann("rules", name="Items"), await table.ann("why", what="Coin")]
    replies.append(await (await table.ann("realm show")).pick("Trends"))
    for reply in replies:
        seen += [re.sub("`.*?`", "", reply.markdown), *reply.buttons, *reply.choices]
        seen += [file.description or "" for file in reply.files]
    seen += await table.ann.suggest("report", "date", notes=True)
    seen.append((await (await table.ann("chronicle", book=True)).files[0].read()).decode())

    assert [
        found.string[max(0, found.start() - 60) : found.end()] for found in map(ESCAPED.search, seen) if found
    ] == []
    assert "Thaw 1541 DR" in replies[0] and "Thaw 1541 DR" in seen and "Thaw 1541 DR" in seen[-1]


async def test_dates_and_words_are_understood_and_players_keep_their_own(table):
    await dress(table)
    await table.tick()
    assert "4 Mirtul 1541 DR" in await table.ann("report", date="thaw 1541 dr")
    assert "4 Mirtul 1541 DR" in await table.ann("report", date="1541-05-4")
    assert "The months are “Hammer" in await table.ann("report", date="May 1541")
    assert "Riding Ostrich" in await table.ann("rules", name="riding ostrich")
    assert "Riding Ostrich" in (await table.ann.suggest("rules", "name", "riding ost", notes=True))[0]
    assert "“Ridng Ostrich”" in await table.ann("rules", name="Ridng Ostrich")
    assert "Chocobo Vale" in await table.join("Cy")("realm found", name="Chocobo Vale", culture="Ostrich Riders")
    assert "Ostrich Riders" in await table.ann("realm show", realm="chocobo vale")
    words = "A chocobo was born in spring, on 1541-04-2."
    await (await table.gm("gm narrate")).fill(text=words)
    assert words in table.posts()[-1]
    await table.tick()
    assert words in await table.ann("chronicle")


async def test_what_was_posted_stays_word_for_word(table):
    await table.gm("setting word", word="the", becomes="yon")
    await table.tick()
    posted = (await table.ann("chronicle")).embeds[0].description
    await table.gm("setting word", word="the")
    await table.gm("setting word", word="yon", becomes="that")
    await table.gm("setting word", word="of", becomes="from")
    assert " yon " in posted and (await table.ann("chronicle")).embeds[0].description == posted


async def test_setup_reads_an_era_and_the_title_goes_with_an_export(server):
    assert (await server.gm("game setup", start="1492 Autumn")).refused
    await server.gm("game setup", start="Spring 1492 DR", name="The Sword Coast")
    assert "Spring 1492 DR (1492-03-1 DR)" in server.posts()[0]
    await dress(server)
    setting, export = (await server.game()).setting, await export_of(server)
    await (await server.gm("game delete")).press("Delete")
    await (await server.gm("game import", file=("game.json", export))).press("Import")
    assert (await server.game()).setting == setting and (await server.campaign()).name == "The Sword Coast"
    campaign = await server.campaign()
    assert generation_later(campaign.game, campaign.rules, 1)[0].setting.months == setting.months


async def test_a_scenario_is_dated_in_its_own_calendar(server):
    text = f'date = "Mirtul 551 MR"\nrealms = [{{ name = "Aldmark" }}]\n[setting]\nmonths = {MONTHS.split(", ")}'
    question = await server.gm("game import", file=("world.toml", text.encode()))
    assert "1 Mirtul 551 MR" in question
    await question.press("Import")
    assert "1 Mirtul 551 MR" in await server.gm("status")


async def test_names_are_drawn_from_the_gms_lists(table):
    await table.gm("setting names", of="realms", names="Cormyr; Amn, Thay, Sembia", rename=True)
    await table.gm("setting names", of="provinces", names=", ".join(f"Dale {letter}" for letter in "ABCDEFGH"))
    await table.gm("setting names", of="faiths", names="Tyr, Sune", rename=True)
    await table.gm("setting names", of="people", names="Azoun, Filfaeril", rename=True)
    game = await table.game()
    assert {"Cormyr", "Amn", "Thay"} <= {rival.name for rival in game.rivals.values()}
    assert "Azoun" in {rival.ruler for rival in game.rivals.values()}
    assert {rival.religion for rival in game.rivals.values()} <= {"Tyr", "Sune"} | {
        realm.religion for realm in game.realms.values()
    }
    cy = table.join("Cy")
    await cy("realm found", name="Corrow")
    assert (await cy.realm()).religion in ("Tyr", "Sune")
    assert any(land.name.startswith("Dale") for land in (await table.game()).provinces.values())


async def test_the_file_goes_out_and_comes_back(table):
    await dress(table)
    await table.gm("setting figure", name="Regency", each_season=-1)
    text = (await (await table.gm("setting file")).files[0].read()).decode()
    edited = text.replace('title = ""', 'title = "Faerûn"').replace("ostriches", "horses").replace("= -1\n", "= -2\n")
    reply = await table.gm("setting file", file=("setting.toml", edited.encode("utf-8-sig")))
    assert "chocobos → horses" in reply and "−2 each season" in reply, reply
    assert (await table.campaign()).name == "Faerûn"


async def test_mistakes_are_named(table):
    assert "12 months, and this names 2" in await table.gm("setting calendar", months="One, Two")
    assert "“Wet” is given twice" in await table.gm("setting calendar", seasons="wet, Dry, Wet, Cold")
    assert "no swapped word" in await table.gm("setting word", word="chocobo")
    assert "at least 2" in await table.gm("setting names", of="cultures", names="Only")
    assert "no such field" in await table.gm("setting file", file=("s.toml", b"moths = []"))
    assert "Only a GM" in await table.ann("setting word", word="coin", becomes="gil")
