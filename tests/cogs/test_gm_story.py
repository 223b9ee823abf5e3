from engine.story import matters

TO_THE_TABLE = ["The table, and the chronicle"]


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
    assert "You find it." in await table.ann("inbox") and "You find it." in await table.ann("report")
    assert len(table.posts()) == posts and "crown" not in await table.bob("log")
    assert "Nothing awaits" in await table.gm("gm inbox")


async def test_the_gms_own_event_is_answered_by_a_button_or_in_words(table):
    answers = "Pay them | Coin -30 | $realm paid the toll.\nBar the gates | Enthusiasm +2"
    for realm in ("Aldmark", "Brennor"):
        form = await (await table.gm("gm event", realm=realm)).press("Write it")
        assert "Coin −30" in await form.fill(title="Riders", text="Riders ask a toll.", answers=answers)
    inbox = await table.ann("inbox")
    assert "Riders ask a toll." in inbox and "30" not in inbox and "it becomes: Bar the gates" in inbox
    assert "Aldmark paid the toll." in await inbox.press("Pay them")
    assert (await table.ann.realm()).coin == 70

    await (await (await table.bob("inbox")).press("Write my own")).fill(words="We hire them.")
    form = await (await table.gm("gm inbox")).press("Accept it")
    await form.fill(words="The riders took service with Brennor.", hears=TO_THE_TABLE)
    assert "The riders took service" in table.posts()[-1]
    await table.tick()
    assert "The riders took service" in await table.ann("chronicle")


async def test_a_hidden_thread_leaves_no_trace_until_it_is_revealed(table):
    bell = {"realm": "Aldmark", "name": "The drowned bell"}
    assert "hidden from them" in await table.gm("gm thread", **bell, hidden=True, consequence="Legitimacy -7")
    await table.gm("gm thread", **bell, stage=3)
    assert "drowned" not in await table.ann("threads") and "drowned" not in await table.ann("report")
    assert "drowned bell, at 3 of 6 (hidden)" in await table.gm("gm show")
    await table.gm("gm thread", **bell, hidden=False)
    assert "The drowned bell" in await table.ann("threads")
    assert "has happened" in await table.gm("gm thread", **bell, stage=6)
    assert (await table.ann.realm()).legitimacy == 43


async def test_narration_is_posted_as_typed_and_kept(table):
    await table.gm("gm narrate", text="@everyone saw *a comet*.", realm="Aldmark")
    assert "@everyone saw *a comet*." in table.posts()[-1] and not table.posts()[-1].pinged
    await table.tick()
    assert "@everyone saw *a comet*." in await table.bob("chronicle", realm="Aldmark")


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
    assert "Not before the harvest." in await table.ann("inbox") and "harvest" not in await table.bob("report")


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


async def test_narration_after_a_turn_is_dated_in_the_season_that_the_chronicle_files_it_under(table):
    await table.tick()
    await table.gm("gm narrate", text="A comet.")
    assert "Summer 1541" in table.posts()[-1]
