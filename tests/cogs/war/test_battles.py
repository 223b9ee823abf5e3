import pytest

from engine.rules.war import Arm
from engine.state.steps import Step
from engine.war import occupation, wars
from tests.support.reports import whole_report
from tests.support.wars import border


@pytest.fixture
async def attacked(table):
    """A rival has announced an attack on Aldmark. Returns the names of the rival and of a province of each."""

    def begin(play):
        rival, home, prize = border(play)
        rival.field_power, play.step = 100, Step.RIVALS
        wars.declare(play, rival, play.game.realms["r1"], province=home.id)
        return rival.name, home.name, prize.name

    return await table.edit(begin)


async def test_a_warning_leads_to_a_deployment_a_told_battle_and_its_dice(table, attacked):
    rival, home, _ = attacked
    sheet = await table.ann("realm show")
    assert f"{rival} attacks {home} on 1541-05-4" in sheet
    plans = await sheet.press("Deploy")
    assert "The marshal's plan: Strength 154" in plans
    form = await plans.press(f"Deploy at {home}")
    assert "digits alone" in await form.fill(military="lots")
    form = await (await table.ann("army deploy")).press(f"Deploy at {home}")
    assert "6 × Heavy Foot: 132" in await form.fill(bought="6 heavy foot")
    chronicle = await table.tick()
    assert home in chronicle and "6 ×" not in chronicle and "Strength" not in chronicle
    report = await whole_report(table.ann)
    assert f"Battle of {home}" in report and "6 × Heavy Foot 132" in report and "Round 1: we rolled" in report
    assert "6 ×" not in await whole_report(table.bob)


async def test_a_deployment_is_checked_and_kept_secret(table, attacked):
    _, home, _ = attacked
    for options, cause in [
        ({"military": 121}, "needs Military 121; you have 120"),
        ({"hordes": "2 musketeers"}, "Gun Foundry"),
        ({"hordes": "2 hevy foot"}, "Did you mean Heavy Foot"),
        ({"hordes": "3 knights", "military": 50}, "cost 120"),
    ]:
        reply = await table.ann("army deploy", **options)
        assert reply.refused and cause in reply

    async def seen_by_bob():
        commands = [("army list", {}), ("diplomacy list", {}), ("realm show", {"realm": "Aldmark"}), ("report", {})]
        return [(await table.bob(command, **options)).text for command, options in commands], len(table.posts())

    before = await seen_by_bob()
    reply = await table.ann("army deploy", province=home, hordes="2 Town Militia", commander="steward", rally=False)
    assert "Military 90 goes unspent" in reply
    assert await seen_by_bob() == before


async def test_an_attack_is_ordered_announced_and_can_be_called_off(table, attacked):
    *_, prize = attacked
    assert prize in await table.ann.suggest("army attack", "province")
    assert "fought on 1541-08-4" in await table.ann("army attack", province=prize)
    await table.tick()
    assert f"Aldmark attacks {prize} on 1541-08-4" in await table.ann("army list")
    asked = await (await table.ann("army deploy")).press(f"Call off {prize}")
    assert f"Aldmark attacks {prize}" not in await asked.press("Call it off")


async def test_an_occupation_says_how_to_end_it_while_there_is_time(table):
    def occupy(play):
        realm, foe = play.realms()
        wars.declare(play, foe, realm)
        play.game.affairs.attacks, play.game.date = [], play.date.next_turn()
        occupation.take(play, foe, play.game.lands(realm)[1])

    await table.edit(occupy)
    assert "To keep it, order /army attack now for a battle on 1541-11-4" in await table.ann("realm show")
    await table.tick()
    assert "changes hands on 1541-11-4. To keep it, offer peace" in await table.ann("realm show")


async def test_attacking_your_own_province_points_to_defending_it(table, attacked):
    _, home, _ = attacked
    reply = await table.ann("army attack", province=home)
    assert reply.refused and f"You hold {home} already" in reply and "/army move" in reply


async def test_the_card_says_what_to_expect_and_one_pick_answers_it(table, attacked):
    rival, home, _ = attacked

    def known(play):
        play.game.affairs.ways = {play.game.affairs.attacks[0].attacker: Arm.HORSE}

    await table.edit(known)
    card = await table.ann("army deploy")
    assert "Foot beats horse" in card and f"{rival} favours horse, with a 25% chance of shot" in card
    card = await card.pick("All foot")
    assert "Your order: Strength 156" in card and "4 × Household Guard" in card
    await table.tick()
    assert f"at {home}, with foot against" in await whole_report(table.ann)
    assert "For us" not in await whole_report(table.bob)
