from msgspec.structs import asdict

from engine.core import decisions, ledger
from engine.court import sheets
from engine.state.decisions import Decision, Option
from tests.support.reports import every_page, whole_report


async def test_before_the_first_tick_the_report_says_when_one_comes(table):
    assert "first report comes with the next tick" in await table.ann("report")


async def test_what_has_happened_before_the_first_tick_fits_a_screen_with_the_latest_kept(table):
    def spend(change):
        for number in range(100):
            ledger.change(change.play, change.play.game.realms["r1"], "coin", 1, f"Windfall {number}")

    await table.change(spend)
    reply = await table.ann("report")
    assert len(reply.text) <= 1200 and "Windfall 99" in reply and "more in that report" in reply


async def test_a_date_that_no_tick_has_covered_is_refused(table):
    await table.tick()
    reply = await table.ann("report", date="1550-05-4")
    assert reply.refused
    assert "1541-03-1 to 1541-05-4" in reply


async def test_a_report_is_found_by_any_date_in_its_tick(table):
    await table.tick()
    await table.tick()
    assert await table.ann.suggest("report", "date") == ["1541-08-4", "1541-05-4"]
    for typed in ("1541-05-4", "1541/4/2", "Spring 1541"):
        assert (await table.ann("report", date=typed)).embeds[0].title == "Aldmark: Spring 1541 · 1541-05-4"


async def test_what_has_changed_since_the_tick_is_shown_to_that_realm_alone(table):
    await table.tick()
    await table.edit(lambda play: ledger.put(play, play.game.realms["r1"], "coin", 777, "A legacy"))
    assert "A legacy" in await (await table.ann("report")).press("Since the last tick")
    assert "A legacy" not in await whole_report(table.bob)


async def test_someone_with_no_realm_is_told_how_to_get_one(table):
    assert "/realm found" in await table.gm("report")


async def test_the_report_opens_with_what_matters_and_holds_each_change(server):
    await server.begin(estates=True, houses=True)
    await server.ann("project", name="Foster Growth")
    await server.tick()
    opening = await server.ann("report")
    headings = [field.name for field in opening.embeds[0].fields]
    assert headings == ["Your orders", "What befell", "Figures", "At stake", "To decide"]
    assert len(opening.messages) == 1 and len(opening.markdown) <= 1200
    assert "Foster Growth · " in opening and "Coin 127 (+27)" in opening
    report = await every_page(opening)
    assert "Coin 100 → 127: Collect +48, Upkeep of holdings −6, Upkeep of First Army −12, Aides' pay −3" in report
    assert report.text.count("Growth points") == report.text.count("Military 120") == 1
    in_short = report.text.partition("In short")[2]
    assert "Grain 54 (−36)" in in_short and "Food Stocks 180 (−20)" in in_short

    campaign = await server.campaign()
    events = await server.bot.games.history.events(campaign, campaign.turn - 1, "r1")
    changes = [asdict(event.fact) for event in events if event.kind == "changed"]
    assert len(changes) > 15
    for change in changes:
        assert any(change["label"] in line and change["reason"] in line for line in report.text.splitlines()), change


async def test_a_years_report_is_told_season_by_season(table):
    await table.tick("year")
    report = await whole_report(table.ann)
    assert report.text.index("The books · Spring 1541") < report.text.index("The books · Winter 1541")
    assert report.text.count("In short") == 1


async def test_an_old_report_has_its_own_pages_and_none_of_todays_decisions(table):
    await table.ann("project", name="Foster Growth")
    await table.tick()
    kept = await table.ann("report")
    await table.tick()
    await table.edit(lambda play: ask(play, "A comet"))
    assert "To decide" in await table.ann("report") and "A comet" in await table.ann("report")
    for opening in (kept, await table.ann("report", date="Spring 1541")):
        dice = await opening.press("The dice")
        assert "Spring 1541" in dice and "Foster Growth" in dice
        old = await every_page(await dice.press("Summary"))
        assert "You were asked" in old
        assert not any(words in old for words in ("To decide", "A comet", "At stake", "awaits"))


def ask(play, title):
    options = [Option(key="a", label="Look up")]
    decisions.put(
        play, Decision(kind="event", realm="r1", title=title, text="", options=options, default="a", due=None)
    )


async def test_the_pages_open_from_a_council_room_for_the_presser_alone(table):
    room = table.guild.create_text_channel("council")
    await table.env.settle()
    await (await table.ann("realm channel", channel=room)).press("Use this channel")
    await table.tick()
    (posted,) = (post for post in table.posts(room) if "The books" in post.buttons)
    assert len(posted.markdown) <= 1200
    books = await posted.press("The books", by=table.ann)
    assert books.private and "Aldmark: Spring 1541" in books and "In short" in books
    assert "Aldmark: Spring 1541" not in await posted.press("The books", by=table.bob)
    assert posted.text in [post.text for post in table.posts(room)]


async def test_the_gm_reads_every_page_as_a_realm_and_in_a_preview(table):
    await table.ann("project", name="Foster Growth")
    foreseen = await every_page(await (await table.gm("gm preview")).pick("Aldmark"))
    assert "What came of the orders" in foreseen and "Resource review, Chapter 1" in foreseen
    await table.tick()
    seen = await every_page(await (await table.gm("gm as", realm="Aldmark")).press("Report"))
    assert all(line in seen for line in (await whole_report(table.ann)).text.splitlines())


async def test_a_founder_renamed_before_the_first_tick_is_told_by_the_new_name(table):
    def rename(play):
        realm = play.game.realms["r1"]
        sheets.rename(play, realm, realm.officers[realm.ruler], "Zenobia", "")

    await table.edit(rename)
    assert "Zenobia founded Aldmark" in await table.ann("report")
    await table.tick()
    assert "Zenobia founded Aldmark" in await whole_report(table.ann)
