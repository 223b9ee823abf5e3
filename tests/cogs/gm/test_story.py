TO_THE_TABLE = ["The table, and the chronicle"]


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


async def test_narration_is_posted_as_typed_and_kept(table):
    await table.gm("gm narrate", text="@everyone saw *a comet*.", realm="Aldmark")
    assert "@everyone saw *a comet*." in table.posts()[-1] and not table.posts()[-1].pinged
    await table.tick()
    assert "@everyone saw *a comet*." in await table.bob("chronicle", realm="Aldmark")


async def test_narration_after_a_turn_is_dated_in_the_season_that_the_chronicle_files_it_under(table):
    await table.tick()
    await table.gm("gm narrate", text="A comet.")
    assert "Summer 1541" in table.posts()[-1]


async def test_an_event_that_does_not_fit_is_refused_and_a_later_one_can_be_called_off(table):
    assert "as things stand" in await table.gm("gm event", realm="Aldmark", name="Camp fever")
    await table.gm("gm event", realm="Aldmark", name="The green outlaw")
    await (await table.ann("inbox")).press("Let the law take its course")
    [later] = await table.gm.suggest("gm remove", "name", kind="later event", target="Aldmark")
    await (await table.gm("gm remove", kind="later event", name=later, target="Aldmark")).press("Remove")
    assert later.startswith("The ballad of the outlaw") and not (await table.ann.realm()).omens
