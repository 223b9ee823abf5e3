from engine.gm import story
from tests.support.reports import whole_report
from tests.support.service import export_of, import_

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


async def test_narration_is_long_and_can_be_for_one_place_or_realm_or_in_a_rulers_mouth(table):
    rival = next(iter((await table.game()).rivals.values()))
    assert "at most 4,000" in await table.gm("gm narrate", text="x" * 4001)
    await (await table.gm("gm narrate", speaker=rival.name)).fill(text="Kneel.\n\n" + "word " * 798)
    assert f"{rival.ruler} of {rival.name}: Kneel." in await table.bob("chronicle", realm=rival.name)
    await table.gm("gm narrate", text="Join me. " * 400, to="Aldmark", speaker=rival.name)
    inbox = await table.ann("inbox")
    assert f"A word from {rival.ruler}" in inbox and "Join me." in inbox
    tavern = table.moved_to("tavern")
    await tavern.gm("gm narrate", text="The door opens.", here=True)
    assert "The door opens." in tavern.posts()[-1]
    posted = await table.tick()
    assert "Kneel." in posted and "Join me" not in posted and "door opens" not in posted
    assert "Join me" not in await whole_report(table.bob)
    await import_(table, await export_of(table))


async def test_an_event_befalls_several_realms_and_spares_those_that_it_does_not_fit(table):
    assert await table.gm.suggest("gm event", "realm", "Aldmark, ") == ["Aldmark, Brennor"]
    form = await (await table.gm("gm event", realm="brennor, Aldmark")).press("Write it")
    posted = len(table.posts())
    await form.fill(title="Comet", text="A comet burns.", answers="Pray | Coin -5", hears=TO_THE_TABLE)
    assert len(table.posts()) == posted + 1
    await (await table.ann("inbox")).press("Pray")
    assert "A comet burns." in await table.bob("inbox")

    def crowd_out(play):
        for number in range(play.rules.deciding.most):
            story.put_event(play, [play.realms()[1]], f"Omen {number}", "An omen.", "Yes\nNo")

    await table.edit(crowd_out)
    reply = await table.gm("gm event", realm="all", name="The green outlaw")
    assert "Spared\nBrennor has too many" in reply and "green outlaw" in await table.ann("inbox")
    assert "Did you mean" in await table.gm("gm event", realm="Aldmark, Brenor")
