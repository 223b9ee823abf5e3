"""What a card says of an order, an answer or a repeat is what the tick then does."""

import pytest

from engine.core import decisions
from engine.economy import provinces
from engine.state.decisions import Decision, Option
from engine.state.game import Wars
from engine.war import deals, pacts
from tests.support.reports import whole_report


def aldmark(play):
    return play.game.realms["r1"]


def neighbour(play):
    return next(play.game.rivals[key] for key in play.game.neighbours(aldmark(play)) if key in play.game.rivals)


async def set_up(table, **figures):
    def edit(play):
        play.game.settings.wars = Wars.OPEN
        for figure, value in figures.items():
            setattr(aldmark(play), figure, value)
        return neighbour(play).name, [province.name for province in play.game.lands(aldmark(play))]

    return await table.edit(edit)


async def test_a_pact_that_would_make_a_war_dearer_says_so_before_and_after(table):
    rival, _ = await set_up(table)
    assert "Legitimacy 50 → 40" in await table.ann("diplomacy war", realm=rival)
    await table.edit(lambda play: deals.offer(play, neighbour(play), aldmark(play), "non-aggression"))

    offer = await table.ann("inbox")
    assert f"Your order Declare war: {rival} would then cost 10 Legitimacy more." in offer
    assert "will now cost 10 Legitimacy more" in await offer.press("Accept")
    assert "costs 2 Authority and 20 Legitimacy" in await table.ann("orders")
    await table.tick()
    assert "Legitimacy 40 → 30" in await whole_report(table.ann)


async def test_the_war_card_gives_the_whole_price(table):
    rival, _ = await set_up(table, legitimacy=40)
    await table.edit(lambda play: pacts.sign(play, "route", aldmark(play), neighbour(play)))
    card = await table.ann("diplomacy war", realm=rival)
    assert "It ends: Trade route between" in card and "Relationship −" in card
    assert "The rank of Lord needs Legitimacy 35. Unless you win that back, you fall to" in card


async def test_an_answer_that_leaves_an_act_short_names_it_and_the_shortfall(table):
    _, (_, second, third) = await set_up(table, coin=148, prosperity=0, grain=500)
    for place in (second, third):
        await table.ann("act", name="Academy", target=place)
    spare = int((await (await table.ann("realm show")).press("Treasury")).text.split(" after your acts")[0].split()[-1])
    options = [Option(key="pay", label="Pay", price={"coin": spare + 7}), Option(key="no", label="Refuse")]
    asked = Decision(kind="event", realm="r1", title="A toll", text="Pay?", options=options, default="no", due=None)
    await table.edit(lambda play: decisions.put(play, asked))

    short = "It needs Coin 60, and the 53 left is 7 short."
    question = await table.ann("inbox")
    assert f"Academy: {third} would then lapse. {short}" in question
    assert f"Academy: {third} will now lapse. {short}" in await question.press("Pay")
    for card in (await table.ann("orders"), await (await table.ann("realm show")).press("Treasury")):
        assert f"Academy: {third} will lapse as things stand. {short}" in card
    await table.tick()
    assert short in await whole_report(table.ann)


async def test_tournaments_that_the_house_cannot_pay_for_are_flagged(server):
    await server.begin(houses=True)
    await server.edit(lambda play: aldmark(play).house.resources.update(wealth=19))
    cards = [await server.ann("house action", name="Host Tournaments", target="Grand") for _ in range(4)]
    assert ["It will lapse as things stand" in card for card in cards] == [False, True, True, True]
    assert "needs 10 free Wealth; your House has 9" in cards[1] and "Success" not in cards[1]
    for command in ("house queue", "orders"):
        assert (await server.ann(command)).text.count("will lapse as things stand") == 3


async def test_a_repeat_spends_nothing_that_it_has_not_shown(table):
    await set_up(table, prosperity=100, enthusiasm=100)
    await table.ann("build", name="Ministry of Works")
    await table.ann("act", name="Take a loan")
    await table.ann("project", name="Counter-Spy")
    await table.tick()
    works = await (await table.ann("realm show")).pick("Constructions")
    await (await works.pick("Ministry of Works")).press("Abandon")

    repeated = await (await table.ann("orders")).press("Repeat last season")
    assert "Take a loan: costs 1 Authority, and brings 100 coin" in repeated
    assert [order.kind for order in (await table.ann.realm()).orders] == ["project"]
    await repeated.press("Repeat those too")
    assert [order.kind for order in (await table.ann.realm()).orders] == ["project", "loan"]


async def test_any_deed_says_which_order_it_spoils(table):
    rival, _ = await set_up(table, prosperity=0, grain=500)
    await table.ann("act", name="Festival")
    question = await table.ann("diplomacy offer", realm=rival, deal="Gift of coin", amount=90)
    assert "Hold a festival would then lapse" in question
    assert "Hold a festival will now lapse. It needs Coin 30" in await question.press("Offer it")


async def test_the_steward_says_what_its_orders_cost(table):
    assert "In all, that costs 5 Authority" in await table.ann("steward")


@pytest.mark.parametrize("hand", ["not ready", "order"])
async def test_being_away_shows_and_taking_a_hand_ends_it(table, hand):
    await (await (await table.ann("steward")).press("I am going away")).press("Leave it")
    sheet = await table.ann("realm show")
    assert "You are away" in sheet and "You are away" in await table.ann("orders")

    reply = await (sheet.press("I am not ready") if hand == "not ready" else table.ann("project", name="Foster Growth"))
    assert "You are no longer away" in reply
    seat = (await table.campaign()).seats[table.ann.id]
    assert (seat.away, seat.ready) == (False, False)
    await table.tick()
    assert "steward" not in (await whole_report(table.ann)).text


async def test_orders_that_an_undo_has_locked_offer_no_order_until_the_tick_is_taken_again(table):
    await table.ann("project", name="Foster Growth")
    await table.tick("month")
    await (await table.gm("undo")).press("Undo")
    locked = await table.ann("orders")
    assert "The last tick was undone, so orders are locked" in locked and "Foster Growth" in locked
    assert locked.buttons == ["I am ready", "My realm"] and not locked.choices
    assert "Give an order" not in (await table.ann("realm show")).buttons
    await table.tick("month")
    assert "Give an order" in (await table.ann("orders")).buttons


async def test_a_fallen_realm_is_offered_no_order(table):
    def ruin(play):
        for province in play.game.lands(play.game.realms["r2"]):
            provinces.transfer(play, province, None, "Lost")

    await table.edit(ruin)
    fallen = await table.bob("orders")
    assert "Brennor has fallen" in fallen and fallen.buttons == ["Play on"]


async def test_a_ruling_tells_what_happened(table):
    await set_up(table, coin=140)
    await table.ann("petition", text="May we rob the temple?")
    form = await (await table.gm("gm inbox")).press("Grant it")
    await form.fill(words="It goes badly.", effects="Coin -500")
    notice = await table.ann("inbox")
    assert "Effects: Coin −140" in notice and "500" not in notice
