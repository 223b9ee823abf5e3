"""After an undo, what people did at once is done again, or they are told that it could not be."""

import msgspec
import pytest
from pydantic import TypeAdapter

from engine import replay
from engine.base.model import fields_of
from engine.core import d100, decisions, record
from engine.core.orders.book import OrderBook
from engine.handlers import DEEDS
from engine.rules.outcomes import Stakes
from engine.state.decisions import Decision, Option
from engine.state.events import facts_of
from engine.state.holder import Saved
from tests.cogs.game.test_undo import ask, history, lost_by, undo
from tests.support.reports import about, whole_report


async def given(*replies):
    for pending in replies:
        assert not (reply := await pending).refused, reply


async def busy_season(table):
    ann, bob = table.ann, table.bob
    await given(
        ann("acquire", items="Longsword"),
        ann("roll", skill="Commerce"),
        ann("army split", companies=1, name="The Watch"),
        ann("army move", army="The Watch", province=(await table.game()).lands(await ann.realm())[-1].name),
        ann("diplomacy offer", realm="Brennor", deal="Gift of coin", amount=20),
        ann("petition", text="A fair"),
        bob("estate buy"),
        bob("estate tax", level="High"),
        bob("diplomacy message", realm="Aldmark", text="Our thanks."),
        bob("realm rename", name="New Brennor"),
    )
    await (await bob("inbox")).press("Accept")
    await (await (await ann("ambition")).press("1.")).press("Keep it secret")
    await (await (await table.gm("gm inbox")).press("Grant it")).fill(words="At midsummer.", effects="Coin +7")
    advice = await (await (await bob("orders")).press("Give an order")).press("Ask the steward")
    await advice.press(advice.buttons[0])


@pytest.mark.parametrize("ticks", [1, 2])
async def test_all_that_was_done_at_once_is_done_again(server, ticks):
    await server.begin(estates=True)
    await server.tick("month")
    await busy_season(server)
    assert len({one.deed for one in (await server.game()).done}) > 12
    if ticks == 2:
        await server.tick("month")
    after = await server.game()
    assert after.realms["r1"].ambitions
    for _ in range(2):  # A replay can itself be undone.
        for _ in range(ticks):
            asked = await server.gm("undo")
            assert "What will go" not in asked
            await asked.press("Undo")
        assert (await server.ann.realm()).armory == {}
        for _ in range(ticks):
            await server.tick("month")
        assert (await server.game()).realms == after.realms
    assert "At midsummer." in await server.ann("inbox") and not await lost_by(server.ann)


async def test_a_tick_that_passes_the_date_does_it_on_the_way_and_ahead_of_the_steward(table):
    await table.edit(ask)
    await table.tick("month")
    await (await table.ann("inbox")).press("Feed them")
    await undo(table)
    await table.change(lambda change: setattr(change.campaign.seats[table.ann.id], "away", True))
    await table.tick()
    report = await whole_report(table.ann)
    assert "Feed them" in report and replay.TITLE not in report


async def test_whoever_loses_something_is_told_what_and_why_and_the_rest_is_done(table):
    await table.tick("month")
    await given(
        table.ann("diplomacy offer", realm="Brennor", deal="Gift of coin", amount=90),
        table.ann("acquire", items="Dagger"),
    )
    await (await table.bob("inbox")).press("Accept")
    await undo(table)
    await table.gm("gm set", target="Aldmark", field="Coin", value="30")
    assert table.ann.id in (await table.tick("month")).pinged
    lost = await lost_by(table.ann)
    assert "a gift of 90 coin" in lost and "you have 30" in lost and "Dagger" not in lost
    assert "It was not asked again" in await lost_by(table.bob)
    assert ((await table.ann.realm()).armory, (await table.bob.realm()).coin) == ({"dagger": 1}, 100)


async def test_reopening_tells_each_realm_what_it_has_to_do_again_and_nothing_of_anothers(table):
    await table.tick("month")
    await given(table.ann("petition", text="A fair at midsummer"), table.bob("project", name="Foster Growth"))
    assert "Each realm is told" in await table.gm("undo", reopen=True)
    await undo(table, reopen=True)
    assert "A fair at midsummer" in (lost := await lost_by(table.ann)) and "Foster Growth" not in lost
    assert "Your order: Foster Growth" in (lost := await lost_by(table.bob)) and "fair" not in lost


async def test_a_deed_follows_what_it_named_when_the_ids_fall_otherwise(table):
    def ask_a_toll(play):
        options = [Option(key="no", label="No"), Option(key="accept", label="Yes", price={"grain": 5})]
        asked = Decision(kind="notice", realm="r2", title="Toll", text="?", options=options, default="no", due=None)
        decisions.put(play, asked)

    await table.tick("month")
    await table.ann("diplomacy offer", realm="Brennor", deal="Gift of coin", amount=20)
    await (await table.bob("inbox")).press("Accept")
    await undo(table)
    await table.edit(ask_a_toll)  # It takes the id that the offer had.
    await given(table.bob("realm rename", name="New Brennor"))
    await table.tick("month")
    assert (await table.bob.realm()).coin == 120 and "Toll" in await table.bob("inbox")


async def test_a_realm_that_takes_the_id_of_an_undone_one_gets_nothing_of_its(table):
    await table.tick("month")
    cy, di = table.join("Cy"), table.join("Di")
    await cy("realm found", name="Zembla")
    await table.tick("month")
    await given(cy("acquire", items="Dagger"), table.ann("diplomacy message", realm="Zembla", text="The key is here."))
    await undo(table)
    await undo(table)
    await di("realm found", name="Ruritan")
    await table.tick("month")
    await table.tick("month")
    assert (await di.realm()).armory == {} and "The key" not in await di("inbox")
    assert "There is no Zembla now" in await lost_by(table.ann)


async def test_a_dealing_in_a_module_that_the_undo_switched_off_is_lost_and_told(table):
    await table.tick("month")
    await table.gm("game settings", estates=True, houses=True)
    await given(table.ann("estate buy"), table.ann("house action", name="build defences", target="tower"))
    await undo(table)
    await table.tick("month")
    lost = await lost_by(table.ann)
    assert "Buying" in lost and "Your order: Build Defen" in lost and (await table.ann.realm()).orders == []


async def test_a_realm_can_do_only_so_much_between_two_ticks(table, monkeypatch):
    monkeypatch.setattr(record, "MOST_DEEDS", 2)
    assert [(await table.ann("roll", skill="Commerce")).refused for _ in range(3)] == [False, False, True]
    await table.tick("month")
    await given(table.ann("roll", skill="Commerce"))


def test_every_deed_takes_only_what_can_be_recorded():
    assert len({record.key_of(deed.do) for deed in DEEDS}) == len(DEEDS)
    for deed in DEEDS:
        for name, kind in record.parameters(deed.do).items():
            if isinstance(kind, msgspec.StructMeta):
                msgspec.json.schema(kind)
            elif kind is not OrderBook:
                TypeAdapter(kind).json_schema()
            if isinstance(kind, type) and issubclass(kind, Saved):
                assert "id" in fields_of(kind), f"{record.key_of(deed.do)} would get a copy of its {name}: pass an id"


async def test_a_ruling_is_not_given_to_another_petition_of_the_same_title(table):
    await table.ann("petition", text="A bridge")
    await table.tick("month")
    await table.ann("petition", text="A fair")
    await (await (await about(table.gm, "A fair", "gm inbox")).press("Grant it")).fill(effects="Coin +50")
    await undo(table)
    for number in range(4):  # Five may wait, so there is now no room for the fair.
        await table.ann("petition", text=f"Favour {number}")
    await table.tick("month")
    assert (await table.ann.realm()).coin == 100 and "A bridge" in await table.gm("gm inbox")
    assert "A fair" in await lost_by(table.ann)


async def test_rolling_in_the_open_while_locked_out_buys_no_other_dice(table):
    def dare(play):
        options = [Option(key="dare", label="Dare it", stakes=Stakes(skills=("charm",))), Option(key="no", label="No")]
        asked = Decision(kind="event", realm="r1", title="A dare", text="?", options=options, default="no", due=None)
        decisions.put(play, asked)

    async def rolled():
        return [(fact.what, fact.roll) for fact in facts_of(d100.Tested, (await history(table))[1][-1])]

    await table.edit(dare)
    await table.tick("month")
    await (await table.ann("inbox")).press("Dare it")
    first = await rolled()
    await undo(table)
    await given(table.ann("roll", skill="Charm"))
    await table.tick("month")
    assert await rolled() == first != []
