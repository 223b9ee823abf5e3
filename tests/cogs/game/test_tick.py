import asyncio
import threading

from bot.model.seating import Seat
from engine import turn
from engine.base.calendar import Date, Span
from engine.core import decisions
from engine.realms import founding
from engine.state.decisions import Decision, Option
from tests.support.reports import every_page, whole_report
from tests.support.service import give_coin, open_room, seasons_posted


def ask(play, realm):
    options = [Option(key="no", label="No")]
    question = Decision(
        kind="event", realm=realm, title="A secret matter", text="?", options=options, default="no", due=Date(1600, 1)
    )
    decisions.put(play, question)


async def test_the_gm_sees_who_is_ready_and_advances_once(table):
    await table.ann("ready")
    await table.edit(lambda play: ask(play, None))
    first, second = await table.gm("tick"), await table.gm("tick")
    assert "Ready\nAldmark\nNot ready\nBrennor: Bob" in first
    assert "1 question in /gm inbox" in first and "A secret matter" not in first
    before = await table.campaign()

    assert "It is now 1541-05-4" in await first.press("Advance")
    assert "expired" in await second.press("Advance")
    after = await table.campaign()
    assert after.game == turn.tick(before.game, before.rules, Span.SEASON)[0]
    assert seasons_posted(table) == ["1541-05-4"]
    assert not after.seats[table.ann.id].ready
    assert (await table.ann("status")).text.startswith("It is 1541-05-4")


async def test_each_span_and_a_button_across_a_restart(table):
    asked = await table.gm("tick", span="month")
    await table.restart()
    await asked.press("Advance")
    await table.tick("season")
    await table.tick("year")
    assert seasons_posted(table) == ["1541-03-4", "1541-05-4", "1542-02-4"]


async def test_the_post_pings_only_those_whose_decisions_wait(table, monkeypatch):
    monkeypatch.setattr(turn, "SEASONAL", {})
    aldmark = (await table.ann.realm()).id
    assert (await table.tick()).pinged == []
    await table.edit(lambda play: ask(play, aldmark))
    posted = await table.tick()
    assert posted.pinged == [table.ann.id] and "A secret matter" not in posted
    assert "My report" in posted.buttons


async def test_a_council_room_gets_its_own_report_alone(table):
    room, _ = await open_room(table, table.ann)
    await give_coin(table, table.ann, 7, "Ann's windfall")
    await give_coin(table, table.bob, 7, "Bob's windfall")
    posted = await table.tick()
    (report,) = (post for post in table.posts(room) if "The news" in post.buttons)
    report.person = table.ann
    reported = "".join(each.text for each in (*table.posts(room), await every_page(report)))
    assert "Ann's windfall" in reported and "Bob's windfall" not in reported
    assert "windfall" not in posted


async def test_six_realms_fit_two_messages_and_thirty_long_names_are_not_cut(table):
    names = [f"{number:02} @everyone **{'x' * 45}" for number in range(28)]

    users = iter([table.join(f"Player {number}").id for number in range(112)])

    def found(change, some):
        for name in some:
            realm = founding.found(change.play, name)
            ask(change.play, realm.id)
            for _ in range(4):
                change.campaign.seats[next(users)] = Seat(realm=realm.id)

    await table.change(lambda change: found(change, names[:4]))
    assert len((await table.tick()).messages) <= 2
    await table.change(lambda change: found(change, names[4:]))
    posted = await table.tick()
    assert all(name in posted for name in names[4:])
    assert len(set(posted.pinged) - {table.ann.id, table.bob.id}) == 112
    assert not any(message.mention_everyone for message in posted.messages)
    status = await table.ann("status")
    assert all(name in status for name in names)


async def test_an_order_cancelled_while_a_tick_runs_lands_wholly_after_it(table, monkeypatch):
    began, go_on, real, games = threading.Event(), threading.Event(), turn.tick, table.bot.games
    change = games.change

    def slow(*arguments):
        began.set()
        go_on.wait(30)
        return real(*arguments)

    def arriving(*arguments, **options):
        go_on.set()
        return change(*arguments, **options)

    placed = await table.ann("project", name="Foster Growth")
    await table.gm("game schedule", days="daily")
    before = await table.campaign()
    monkeypatch.setattr(turn, "tick", slow)
    monkeypatch.setattr(games, "change", arriving)
    sweep = asyncio.create_task(table.bot.scheduler.sweep(before.deadline))
    await asyncio.to_thread(began.wait, 30)
    assert "Foster Growth" in await table.ann("orders")  # Reading does not wait.

    assert "expired" in await placed.press("Cancel it")
    await sweep
    assert await table.game() == real(before.game, before.rules, Span.SEASON)[0]
    assert seasons_posted(table) == ["1541-05-4"]


async def test_a_tick_that_raises_changes_nothing(table, monkeypatch):
    before = await table.campaign()
    monkeypatch.setattr(turn, "tick", lambda *_: 1 / 0)
    with table.expecting_errors() as errors:
        assert "The clock cannot move" in await (await table.gm("tick")).press("Advance")
    assert (await table.campaign(), len(errors), seasons_posted(table)) == (before, 1, [])


async def test_a_ruler_who_leaves_the_server_can_be_replaced(table):
    aldmark, cy = await table.ann.realm(), table.join("Cy")
    await table.ann("project", name="Foster Growth")
    table.guild.remove_member(table.ann.actor)
    await table.gm("game schedule", days="daily")
    await table.tick()
    table.clock.now = (await table.campaign()).remind_at

    assert "keeps running" in await table.gm("gm seat", player=table.ann.actor.user)
    offer = await table.gm("gm seat", player=cy, realm="Aldmark")
    assert offer.buttons == ["Extend by 24 hours", "Extend by 48 hours"]
    assert (await table.campaign()).seats[cy.id] == Seat(
        realm=aldmark.id, realm_name="Aldmark", adventurer=aldmark.ruler
    )
    assert "Foster Growth" in await whole_report(cy)


async def test_a_player_whose_adventurer_is_gone_takes_up_a_free_one(table):
    aldmark = await table.ann.realm()

    def succeed(play):
        realm = play.game.realms[aldmark.id]
        del realm.officers[realm.ruler]
        realm.ruler = None
        return founding.add_adventurer(play, realm).id

    heir = await table.edit(succeed)
    assert (await table.campaign()).seats[table.ann.id].adventurer == heir
