import io
from types import SimpleNamespace

from PIL import Image

from engine.gm import retirement, takeover
from tests.support.images import book_of, image, near, shows, stored
from tests.support.service import export_of, import_

HOSTILE = "<script>x</script> **@everyone** [a](http://b.invalid)"


async def test_a_proclamation_is_posted_under_the_realms_banner_and_kept_whole(table):
    await table.ann("realm describe", emblem=image("blue"), colour="Crimson", motto="We do not kneel")
    speech = f"# Hear me\n\n{HOSTILE}\n\n{'The river is ours. ' * 100}So ends my word."
    assert "4 proclamations left" in await (await table.ann("proclaim")).fill(text=speech)
    post, ruler = table.posts()[-1], next(iter((await table.ann.realm()).adventurers)).name
    assert f"{ruler} of Aldmark proclaims" in post and speech in post and "We do not kneel" in post
    assert post.embeds[0].colour.value == 0xDC143C and await shows(post, "blue") and not post.pinged
    assert "So ends my word." in await table.bob("chronicle")
    season = await table.tick()
    assert "Hear me" in season and "So ends" not in season and speech in await table.bob("chronicle")
    book = await book_of(table.bob)
    assert "So ends my word." in book and "&lt;script&gt;" in book and "<script" not in book

    await table.ann("officer describe", portrait=image("green"))
    for number in range(5):
        await table.ann("proclaim", text=f"Number {number}")
    assert await shows(table.posts()[-1], "green")
    assert "at most 5" in await table.ann("proclaim", text="More") and (await table.ann("proclaim")).refused


async def test_others_see_a_realm_and_its_people_on_its_page_the_map_and_the_book(table):
    form = await table.ann("realm describe")
    refused = await form.fill(motto="“Ever upward”", colour="blurple", description=HOSTILE, emblem=image("#00ffff"))
    assert "do not know the colour" in refused and await stored(table) == 0
    await (await refused.press("Correct it")).fill(colour="000", emblem=image("#00ffff"))
    aide = (await table.ann.realm()).aides[0]
    await (await table.ann("officer describe", name=aide.name)).fill(description="One eye.", portrait=image("green"))
    page = await table.bob("realm show", realm="Aldmark")
    assert "“Ever upward”" in page and HOSTILE in page and await shows(page, "#00ffff")
    assert page.choices == [aide.styled]
    met = await page.pick(aide.name)
    assert "One eye." in met and await shows(met, "green")
    drawn = Image.open(io.BytesIO(await (await table.bob("map", realm="Aldmark")).files[0].read()))
    assert sum(count for count, pixel in drawn.getcolors(2**24) if near(pixel, "#00ffff")) > 400
    await table.tick("month")
    book = await book_of(table.bob)
    assert all(part in book for part in ("Ever upward", "One eye.", "The emblem of Aldmark", "A portrait of", "<image"))
    assert (await (await table.ann("realm describe")).fill(motto="")) and "upward" not in await table.ann("realm show")
    assert await shows(await table.ann("realm show"), "#00ffff")


async def test_only_its_own_player_speaks_for_an_adventurer(table):
    cat = table.join("Cat")
    await table.gm("gm seat", player=cat, realm="Aldmark")
    anns = (await table.ann.realm()).adventurers[0].name
    assert "another player's" in await cat("officer describe", name=anns, description="A fool.")
    await table.edit(
        lambda play: play.game.realms["r1"].adventurers[0].skills.update(dict.fromkeys(play.rules.skills, 0))
    )
    await table.ann("project", name="Foster Growth", officer=anns)
    assert "another player's" in await (await cat("orders")).pick("Foster Growth", menu="line")


async def test_images_do_not_pile_up_and_go_with_an_undo_an_export_and_a_delete(table):
    for colour in ("red", "green", "blue"):
        await table.ann("realm describe", emblem=image(colour))
    assert await stored(table) == 1
    await table.tick("month")
    await table.ann("realm describe", emblem=image("yellow"), motto="Later")
    await (await table.gm("undo")).press("Undo")
    assert await shows(page := await table.ann("realm show"), "yellow") and "Later" in page
    await table.ann("realm describe", emblem=image("purple"))
    await table.tick("month")
    assert await stored(table) == 1
    export, campaign = await export_of(table), await table.campaign_id()
    await (await table.gm("game delete")).press("Delete")
    assert await table.bot.games.assets.every(campaign) == []
    await import_(table, export)
    assert await shows(await table.gm("realm show", realm="Aldmark"), "purple")


async def test_the_gm_gives_a_rival_the_same_and_it_outlasts_a_change_of_hands(table):
    rival = next(iter((await table.game()).rivals.values()))
    page = await table.gm("gm describe", rival=rival.name)
    page = await (await page.press(f"Describe {rival.name}")).fill(motto="Mine", colour="or", emblem=image("blue"))
    await (await page.press(f"Describe {rival.ruler}")).fill(description="Sly.", portrait=image("green"))
    assert await shows(dossier := await table.ann("rivals", name=rival.name), "blue") and "“Mine”" in dossier
    await table.gm("gm narrate", text="Yield.", speaker=rival.name)
    assert await shows(table.posts()[-1], "green")
    await table.edit(lambda play: retirement.retire(play, takeover.take_over(play, play.game.rivals[rival.id])))
    assert "Sly." in await (await table.ann("realm show", realm=rival.name)).pick(rival.ruler)


async def test_the_book_keeps_the_portrait_of_someone_who_has_died(table, monkeypatch):
    rival = next(iter((await table.game()).rivals.values()))
    form = await (await table.gm("gm describe", rival=rival.name)).press(f"Describe {rival.ruler}")
    await form.fill(description="Sly.", portrait=image("green"))
    monkeypatch.setattr(
        "engine.rivals.rulers.check_age", lambda play, key, *_, **__: SimpleNamespace(fatal=key == rival.id)
    )
    await table.tick("year")
    assert (await table.bob("realm show", realm=rival.name)).choices == []
    book = await book_of(table.bob)
    assert "Sly." in book and f"A portrait of {rival.ruler}" in book


async def test_a_renamed_province_is_found_by_its_new_name(table):
    was = (await table.ann.suggest("realm province", "province"))[0]
    await table.ann("realm province", province=was.lower(), name="Ann's Rest")
    assert "is now called Ann's Rest" in table.posts()[-1]
    assert await table.ann.suggest("realm province", "province", "anns") == ["Ann's Rest"]
    await import_(table, await export_of(table))
    assert "Ann's Rest" in await table.bob("realm show", realm="Aldmark")
    assert f"Name given to {was}" in await table.gm("gm strike")


async def test_an_orders_line_goes_where_word_of_the_deed_goes(table):
    await (await (await table.ann("act", name="Festival")).press("Add a line")).fill(line="Let them dance!")
    await table.ann("project", name="Sabotage", target="Brennor")
    saved = await (await (await table.ann("orders")).pick("Sabotage", menu="line")).fill(line="Burn the mills.")
    assert "only your realm" in saved and "“Let them dance!”" in saved
    post = await table.tick()
    (told,) = (paragraph for paragraph in post.text.splitlines() if "Let them dance!" in paragraph)
    assert "Aldmark" in told.partition("said:")[0], "it follows the news of the festival"
    assert "Burn the mills." in await (await table.ann("report")).press("The dice")
    assert "mills" not in post.text + (await table.bob("report")).text + await book_of(table.bob)
    assert "dance" not in await (await table.ann("orders")).press("Repeat")


async def test_a_line_on_a_war_is_told_within_its_story(table):
    await table.gm("game settings", wars="open")
    await (await (await table.ann("diplomacy war", realm="Brennor")).press("Add a line")).fill(line="Enough!")
    assert (await table.tick()).text.count("Enough!") == 1
    (war,) = (await table.game()).affairs.wars.values()
    assert "Enough!" in await table.bob("chronicle", story=war.story)
