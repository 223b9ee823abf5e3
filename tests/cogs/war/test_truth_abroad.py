"""Advice, offers and deployments say what will really happen."""

import re

import pytest

from engine.state.steps import Step
from engine.war import deals, fronts, occupation, wars
from engine.war.terms import Offer
from engine.world import land
from tests.support.reports import about, whole_report
from tests.support.wars import border


def realms(play):
    return play.game.realms["r1"], play.game.realms["r2"]


async def at_war(table, arrange=lambda *_: None):
    """Aldmark is at war with a rival, and no attack is announced. Returns its name, and a province of each."""

    def begin(play):
        (rival, home, prize), realm = border(play), realms(play)[0]
        play.step, rival.scripted, rival.field_power = Step.RIVALS, True, 0
        wars.declare(play, rival, realm, province=home.id)
        play.game.affairs.attacks.clear()
        arrange(play, realm, rival, home, prize)
        return rival.name, home.name, prize.name

    return await table.edit(begin)


async def test_a_conqueror_is_told_to_hold_on_and_asked_before_giving_land_back(table):
    rival, _, prize = await at_war(table, lambda play, realm, rival, home, prize: occupation.take(play, realm, prize))
    forces = await table.ann("army list")
    assert "Hold it until then" in forces and "offer peace" not in forces

    question = await table.ann("diplomacy offer", realm=rival, deal="Peace")
    assert f"You would give back {prize}" in question and "Offer it" in question.buttons
    assert (await table.game()).affairs.wars
    assert "give back" not in await table.ann("diplomacy offer", realm=rival, deal="Peace", province=prize)

    await table.edit(
        lambda play: deals.offer(play, play.game.polity(play.game.affairs.enemies("r1")[0]), realms(play)[0], "peace")
    )
    assert f"You would give back {prize}" in await table.ann("inbox")


async def test_advice_knows_the_counter_attack(table):
    _, home, _ = await at_war(table, lambda play, realm, rival, home, prize: occupation.take(play, rival, home))
    assert "To keep it, order /army attack" in await table.ann("realm show")
    await table.ann("army attack", province=home)
    assert "You have ordered an attack, which frees it if you win on 1541-08-4" in await table.ann("realm show")
    await table.tick()
    sheet = await table.ann("realm show")
    assert "Your attack on 1541-08-4 frees it" in sheet and "offer peace" not in sheet


def both_attack(play, realm, rival, home, prize):
    fronts.announce(play, realm, play.onlooker().land(prize.id))
    fronts.announce(play, rival, play.onlooker().land(home.id))


async def test_mercenaries_say_which_battles_they_reach(table):
    _, home, prize = await at_war(table, both_attack)
    card = await table.ann("army hire", companies=2)
    assert f"They fight at {home} this season" in card and f"will not fight at {prize}" in card
    assert "Newly hired: 10" in await table.ann("army deploy")
    await table.tick()
    assert (await whole_report(table.ann)).text.count("First Free Company 10") == 1


async def test_changing_one_field_of_a_deployment_leaves_the_rest(table):
    _, home, _ = await at_war(table, both_attack)
    await table.ann("army deploy", province=home, hordes="2 Heavy Foot, 1 Levy Spears", rally=False, veterans=False)
    await table.ann("army deploy", province=home, commander="Steward")
    before = (await table.ann.realm()).orders[0].details
    assert (sorted(before.hordes.values()), before.rally, bool(before.commander)) == ([1, 2], False, True)

    form = await (await table.ann("army deploy")).press(f"Deploy at {home}")
    assert form.form["bought"] == "2 Heavy Foot, 1 Levy Spears"
    await form.fill(military="100")
    [order] = (await table.ann.realm()).orders
    assert (order.amount, order.details) == (100, before)


async def test_a_loan_from_a_rival_shows_its_terms_and_asks(table):
    rival = next(iter((await table.game()).rivals.values())).name
    question = await table.ann("diplomacy offer", realm=rival, deal="Borrow")
    assert "lends 100 coin, at 5% a season" in question and "Offer it" in question.buttons
    assert (await table.ann.realm()).coin == 100


async def test_a_second_gift_says_that_it_replaces_the_first_and_sent_offers_are_listed(table):
    await table.ann("diplomacy offer", realm="Brennor", deal="Gift of coin", amount=10)
    second = await table.ann("diplomacy offer", realm="Brennor", deal="Gift of coin", amount=20)
    assert "takes the place of your earlier offer of a gift of 10 coin" in second
    listing = await table.ann("diplomacy list")
    assert "To Brennor: a gift of 20 coin, until 1541-05-4" in listing
    assert "Your offers" not in await table.bob("diplomacy list")
    await listing.pick("To Brennor")
    assert not (await table.game()).decisions


async def test_crossed_offers_make_one_route_and_no_refusal(table):
    for player, other in ((table.ann, "Brennor"), (table.bob, "Aldmark")):
        assert "Ordered" in await player("diplomacy offer", realm=other, deal="Trade route")
    await table.tick()
    assert await about(table.ann, "An offer from Brennor")
    await (await about(table.bob, "An offer from Aldmark")).press("Accept")
    assert not await about(table.ann, "An offer from Brennor")
    await table.tick()
    for player in (table.ann, table.bob):
        assert (await player("diplomacy list")).text.count("Trade route") == 1
        assert not re.search("declined (Aldmark|Brennor)", (await whole_report(player)).text)


@pytest.mark.parametrize("first", ["the oath", "the war"])
async def test_a_realm_that_becomes_your_vassal_in_the_tick_in_which_it_is_attacked_calls_you(table, first):
    liege, attacker = (
        (table.ann, table.bob) if first == "the oath" else (table.bob, table.ann)
    )  # Ann's acts come first.
    lord, foe = await liege.realm(), await attacker.realm()
    for command, options in (
        ("game settings", {"wars": "open"}),
        ("gm rival", {"name": "Zembla", "temperament": "Cautious", "near": foe.name, "scripted": True}),
        ("gm set", {"target": "Zembla", "field": "Field Power", "value": "1"}),
        ("gm set", {"target": "Zembla", "field": "Relationship", "value": "5", "toward": lord.name}),
    ):
        assert not (reply := await table.gm(command, **options)).refused, reply

    def border_the_liege(play):
        zembla = next(rival for rival in play.rivals() if rival.name == "Zembla")
        land.join(play.game.provinces[zembla.capital], play.game.provinces[lord.capital])

    await table.edit(border_the_liege)
    assert "Ordered" in await liege("diplomacy offer", realm="Zembla", deal="Vassalage")
    assert "Ordered" in await attacker("diplomacy war", realm="Zembla")
    await table.tick()
    call = await about(liege, "Zembla calls you to arms")
    assert call and f"is attacked by {foe.name}" in call
    await call.press("Join the war")
    assert (await table.game()).affairs.at_war(lord.id, foe.id)


@pytest.mark.parametrize("pact", ["fealty", "defensive"])
async def test_whoever_signs_with_a_realm_under_attack_is_warned_and_called(table, pact):
    rival, _, _ = await at_war(table)
    await table.edit(lambda play: deals.make(play, Offer(pact, "r1", "r2")))
    offer = await table.bob("inbox")
    assert f"You would be called to defend Aldmark against {rival}" in offer
    await offer.press("Accept")
    assert "Aldmark calls you to arms" in await table.bob("inbox")
