from engine.story import matters
from tests.support.reports import whole_report


async def test_a_petition_waits_through_a_tick_and_is_settled_in_private_with_effects(table):
    assert (await table.ann("petition", text="May we dig for the **lost** crown?")).private
    await table.tick("month")
    before, posts = await table.ann.realm(), len(table.posts())
    inbox = await table.gm("gm inbox")
    assert "A petition from Aldmark" in inbox and "**lost**" in inbox

    mistaken = await (await inbox.press("Grant it")).fill(words="You find it.", effects="Legitimcy +5")
    assert "Did you mean Legitimacy?" in mistaken and "You find it." in mistaken
    form = await inbox.press("Grant it")
    assert "Settled" in await form.fill(words="You find it.", picked=["Coin −25"], effects="Legitimacy +5")

    after = await table.ann.realm()
    assert (after.coin - before.coin, after.legitimacy - before.legitimacy) == (-25, 5)
    assert "You find it." in await table.ann("inbox") and "You find it." in await whole_report(table.ann)
    assert len(table.posts()) == posts and "crown" not in await table.bob("log")
    assert "Nothing awaits" in await table.gm("gm inbox")


async def test_a_claimed_scene_is_settled_in_the_gms_own_words(table):
    await table.tick()
    before = await table.ann.realm()
    await table.edit(lambda play: matters.claim(play, play.game.realms[before.id], before.matters[0].id))
    form = await (await table.gm("gm inbox")).press("In my own words")
    await form.fill(words="It ended in a wedding.", picked=["Legitimacy +5"])
    assert (await table.ann.realm()).legitimacy == before.legitimacy + 5
    assert "It ended in a wedding." in await table.ann("inbox")


async def test_a_war_waits_for_the_gms_approval(table):
    await table.ann("diplomacy war", realm="Brennor")
    inbox = await table.gm("gm inbox")
    assert "Aldmark would declare war on Brennor" in inbox
    await (await inbox.press("Forbid it")).fill(words="Not before the harvest.")
    assert "Not before the harvest." in await table.ann("inbox") and "harvest" not in await whole_report(table.bob)


async def test_the_death_of_a_players_character_waits_for_the_gm(table):
    realm = await table.ann.realm()
    ruler = realm.officers[realm.ruler]
    await table.edit(lambda play: setattr(play.game.realms[realm.id].officers[ruler.id], "age", 400))
    moved = await (await table.gm("tick", span="year")).press("Advance")
    question = await moved.press("GM's inbox")
    assert f"does {ruler.name} die?" in question and (await table.ann.realm()).ruler == ruler.id
    assert "Settled" in await (await question.press(question.buttons[0])).fill(words="The bells rang all night.")
    campaign = await table.campaign()
    officers = campaign.game.realms[realm.id].officers
    assert ruler.id not in officers and officers[campaign.seats[table.ann.id].adventurer].adventurer
    assert ruler.name in await table.tick()
