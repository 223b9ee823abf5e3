"""The one path for orders, through a kind of its own, so that no real kind's numbers matter here."""

import pytest

from bot.text.card import Card
from bot.ui import Caller, Cog
from bot.ui.ordering import Ordering
from engine.base.refusal import Refusal
from engine.core import d100
from engine.core.effects import Part
from engine.core.orders.kind import Candidate, CrewedKind, Preview
from engine.handlers import ORDERS


class Errands(CrewedKind):
    key, label, target_label, needs_training = "errand", "Errand", "place", False

    def choices(self, view):
        return [Candidate(name.lower(), name) for name in ("Fly", "Hunt", "Visit", "Give")]

    def targets(self, view, name):
        return [Candidate("n", "The North"), Candidate("s", "The South")] if name == "visit" else None

    def amount_label(self, view, name):
        return "Coin to give" if name == "give" else None

    def check(self, view, order):
        if order.name == "fly" or (order.name == "hunt" and view.realm.grain == 0):
            raise Refusal("It cannot be done.")

    def skills(self, view, order):
        return ("charm",)

    def odds(self, view, order, officer):
        return d100.Odds.flat(officer.styled, "Charm", 40).plus(Part("Help", 10 * len(order.assistants)))

    def preview(self, view, order):
        return Preview(odds=self.odds(view, order, view.realm.officers[order.officer]), changes=(("Coin", "9", "4"),))

    def resolve(self, play, realm, order):
        raise AssertionError("no step carries errands out")


@pytest.fixture
async def table(table, monkeypatch):
    monkeypatch.setitem(ORDERS.kinds, "errand", Errands())
    cog, errands = Cog("Errands"), Ordering(Errands)

    @cog.command("errand", name=errands.names("What"), target=errands.targets("Where"), officer=errands.officers("Who"))
    async def errand(caller: Caller, name: str, target: str | None = None, officer: str | None = None) -> Card:
        """Send an officer."""
        return await errands.give(caller, name, target, officer=officer)

    await cog.setup(table.bot)
    await table.bot.tree.sync()
    return table


async def given(table):
    return [(order.name, order.target, order.amount) for order in (await table.ann.realm()).orders]


async def test_a_typed_order_is_placed_previewed_replaced_and_cancelled(table):
    placed = await table.ann("errand", name="VISIT ", target="the north")
    assert placed.private and "Visit: The North" in placed and "Chance 40%" in placed and "Coin 9 → 4" in placed
    assert "replaces the earlier order, Visit: The North" in await table.ann("errand", name="visit", target="the south")
    assert await given(table) == [("visit", "s", None)]
    assert "Visit" not in await table.bob("orders")

    listed = await table.ann("orders")
    assert "Visit: The South · 40%" in listed and "Idle" in listed
    assert "Cancelled Visit: The South" in await listed.pick("Visit")
    assert await given(table) == []
    assert "no longer waiting" in await placed.press("Cancel it")


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"name": "Hunnt"}, "Did you mean Hunt?"),
        ({"name": "Fly"}, "cannot be done"),
        ({"name": "Visit"}, "needs a place"),
        ({"name": "Hunt", "target": "The North"}, "takes no place"),
        ({"name": "Hunt", "officer": "Zzyzx"}, "no officer called"),
    ],
)
async def test_a_refusal_names_its_cause_and_changes_nothing(table, options, why):
    reply = await table.ann("errand", **options)
    assert reply.refused and why in reply
    assert await given(table) == []


async def test_autocomplete_puts_what_can_be_done_first(table):
    await table.ann("errand", name="Hunt")
    assert await table.ann.suggest("errand", "name", notes=True) == [
        "Visit · 40%",
        "Give · 40%",
        "Hunt · already ordered · 40%",
        "Fly · Not now: It cannot be done.",
    ]
    assert await table.ann.suggest("errand", "target", name="visit") == ["The North", "The South"]
    assert await table.ann.suggest("errand", "target") == []
    officers = await table.ann.suggest("errand", "officer", name="Visit", notes=True)
    assert [line.split(" · ")[1] for line in officers] == ["40%", "40%", "40%", "on Hunt"]
    assert await table.gm.suggest("errand", "name") == []


async def test_a_season_of_orders_from_buttons_alone(table):
    async def errands(card, label):
        return await (await card.press(label)).pick("Errand")

    card = await (await errands(await table.ann("realm show"), "Give an order")).pick("Visit")
    card = await card.pick("The South")
    crew = await card.press("Change crew")
    card = await crew.pick(crew.choices[-1], menu="assistant")
    assert "Help +10" in card and "Chance 50%" in card
    card = await (await card.press("Change crew")).press("Reroll with Prestige")
    assert "Prestige Point" in card and "Chance 50%" in card

    menu = await errands(card, "Another order")
    await menu.pick("Give")  # Its form is closed, and the same is picked again.
    for wrong in ("-50", "0", "50x"):
        assert "whole number above 0" in await (await menu.pick("Give")).fill(amount=wrong)
    card = await (await menu.pick("Give")).fill(amount="50")
    assert await given(table) == [("visit", "s", None), ("give", None, 50)]
    await (await card.press("Orders")).press("I am ready")
    assert (await table.campaign()).seats[table.ann.id].ready


async def test_repeating_last_season_says_what_could_not_be_given(table):
    await table.ann("errand", name="Hunt")
    await table.ann("errand", name="Visit", target="The North")
    await table.edit(lambda play: setattr(play.realms()[0], "grain", 0))
    assert "Hunt will lapse" in await table.ann("orders") and "Hunt will lapse" in await table.ann("realm show")

    def next_season(play):
        realm = play.realms()[0]
        realm.last_orders, realm.orders = realm.orders, []

    await table.edit(next_season)
    reply = await (await table.ann("orders")).press("Repeat last season")
    assert "Repeated 1 order." in reply and "Hunt: It cannot be done." in reply
    assert await given(table) == [("visit", "n", None)]


async def test_an_expired_cancel_shows_the_orders_as_they_stand(table):
    placed = await table.ann("errand", name="Hunt")
    await table.tick("month")
    reply = await placed.press("Cancel it")
    assert "expired" in reply and "Hunt · 40%" in reply
    assert await given(table) == [("hunt", None, None)]


async def test_orders_are_echoed_to_the_council_room_and_nowhere_else(table):
    room = table.guild.create_text_channel("council")
    await table.env.settle()
    await (await table.ann("realm channel", channel=room)).press("Use this channel")
    await (await table.ann("errand", name="Hunt")).press("Cancel it")
    await table.bob("errand", name="Visit", target="The North")
    _, gave, cancelled = table.posts(room)
    assert "Ann gave an order\nHunt" in gave and "Ann cancelled an order\nHunt" in cancelled
    assert not any("Hunt" in post or "Visit" in post for post in table.posts())
