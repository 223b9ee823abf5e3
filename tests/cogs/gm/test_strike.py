import zlib

from bot.model.change import Shelf
from tests.support.images import book_of, image, shows, stored
from tests.support.treaties import send


async def strike(table, what, **options):
    asked = await (await table.gm("gm strike", **options)).pick(what)
    assert "Struck out" in await asked.press("Strike it")
    await table.bot.outbox.sent()


async def all_that_is_kept(table):
    games, campaign = table.bot.games, await table.campaign()
    rows = [row for shelf in Shelf for row in await games.store.texts(campaign.id, shelf)]
    texts = [(zlib.decompress(row.data) if row.shelf is Shelf.JOURNAL else row.data).decode() for row in rows]
    return "\n".join([campaign.game.to_json(), *texts, *(post.text for post in table.posts() if post.embeds)])


async def test_struck_words_go_from_everywhere_and_no_undo_brings_them_back(table):
    await table.ann("realm describe", motto="Vile motto", description="Vile land")
    await table.ann("officer describe", description="Vile face")
    await table.ann("proclaim", text="Vile speech. " * 60)
    await table.bob("proclaim", text="A fair speech.")
    await (await (await table.ann("act", name="Festival")).press("Add a line")).fill(line="Vile line")
    await (await table.gm.quote(await table.ann.actor.send(table.channel, "Vile talk"))).fill()
    was = (await table.ann.suggest("realm province", "province"))[0]
    await table.ann("realm province", province=was, name="Vileton")
    await table.tick()
    await (await table.ann("proclaim")).fill(text='Vile\n"after" the tick')
    await (await (await table.ann("project", name="Foster Growth")).press("Add a line")).fill(line='Vile "wait"')
    assert (await table.gm("gm strike", realm="Brennor")).choices == ["Proclamation of Brennor, Spring 1541"]

    listed = (await table.gm("gm strike", words="vile")).choices
    assert len(listed) == 9
    for what in listed:
        await strike(table, what, words="vile")
    assert "Vile" not in await all_that_is_kept(table) + await book_of(table.bob)
    told = await table.bob("chronicle")
    assert "[struck out]" in told and "A fair speech." in told and "struck" in await table.bob("log")
    page = await table.bob("realm show", realm="Aldmark")
    assert was in page and "struck" not in page

    await (await table.gm("undo")).press("Undo")
    await table.tick()
    assert "Vile" not in await all_that_is_kept(table) and "A fair speech." in await table.bob("chronicle")
    assert "Foster Growth" in await table.ann("orders")


async def test_a_struck_image_leaves_the_store_and_the_posts_even_of_an_ended_campaign(table):
    await table.ann("realm describe", emblem=image("red"), colour="pink")
    await table.ann("proclaim", text="Behold.")
    await table.tick("month")
    await (await table.gm("game end")).press("End the campaign")
    assert await shows(await (await table.gm("gm strike")).pick("Emblem"), "red")
    await strike(table, "Emblem of Aldmark")
    await strike(table, "Colour of Aldmark")
    (post,) = (post for post in table.posts() if "proclaims" in post)
    assert "Behold." in post and not post.files and not post.embeds[0].thumbnail.url
    assert await stored(table) == 0 and (await table.ann.realm()).colour is None
    assert "The end" in await book_of(table.bob)


async def test_a_gm_who_plays_is_shown_secrets_only_on_asking(table):
    await table.gm("realm found", name="Corrow")
    await (await (await table.ann("project", name="Sabotage", target="Corrow")).press("Add a line")).fill(line="Burn")
    assert "Burn" not in await table.gm("gm strike") and "Burn" in await table.gm("gm strike", secret=True)


async def test_a_treatys_name_and_wording_are_struck_and_its_terms_stand(table):
    card = await (await table.ann("diplomacy treaty", realm="Brennor")).pick("Alliance")
    await send(await (await card.press("Name and wording")).fill(name="The Vile Peace", wording="Vile, the The end."))
    await (await table.bob("inbox")).press("Accept")
    await table.tick()
    for what in (await table.gm("gm strike", realm="Brennor", words="treaty")).choices:
        await strike(table, what)
    assert "Vile" not in await all_that_is_kept(table) + await book_of(table.bob)
    assert "Alliance" in await table.ann("diplomacy list")


async def test_words_that_an_undo_holds_are_struck_however_they_were_typed(table):
    card = await (await table.ann("diplomacy treaty", realm="Brennor")).pick("Alliance")
    await (await card.press("Name and wording")).fill(name="The Vile Peace", wording="")
    await table.tick("month")
    await table.ann("proclaim", text="Vile speech")
    await table.ann("proclaim", text="VILE SPEECH")
    await strike(table, "Proclamation")
    await send(await table.ann("diplomacy treaty", realm="Brennor"))
    await (await table.gm("undo")).press("Undo")
    assert "vile speech" not in (await all_that_is_kept(table)).lower()
    await strike(table, "treaty", words="vile")
    assert "vile" not in (await all_that_is_kept(table)).lower()
