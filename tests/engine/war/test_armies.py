from random import Random

import pytest

from engine.dominion import authority
from engine.refusal import Refusal
from engine.war import armies, hordes, marches, pay, recruiting
from tests.wars import border, declare, plain
from tests.worlds import world


def month(game, count=1):
    """Only the armies' own part of each month, and of each Upkeep."""
    for _ in range(count):
        game.game.date, game.step = game.date.next_month(), "Armies"
        for step in (recruiting.muster, pay.pay_fielded, marches.move, pay.tick_contracts):
            step(game)
        if game.date.ends_season:
            pay.pay_upkeep(game)


def act(game, *args, **fields):
    month(game, 3)
    game.realm.coin = 100
    game.order(*args, **fields)
    authority.refill(game)
    authority.spend(game)


@pytest.fixture
def game():
    return world()


def first(game):
    return next(iter(game.realm.armies.values()))


def test_field_power_is_military_and_five_for_each_company(game):
    assert armies.field_power(game.view(game.realm)).value == 120 + 4 * 5


def test_a_fielded_army_draws_a_third_each_month_and_one_at_home_waits_for_upkeep(game):
    away = armies.split(game, game.realm, first(game), 3)
    away.province, away.posted = game.lands()[1].id, True
    purse = []
    for _ in range(3):
        month(game)
        purse.append(game.realm.coin)
    assert purse == [97, 94, 88]


@pytest.mark.parametrize("seed", range(30))
def test_a_season_costs_exactly_one_upkeep_however_armies_march_split_and_merge(seed):
    chance = Random(seed)
    upkeep = chance.randint(1, 7)
    game = world(overrides={"companies": {"upkeep": upkeep}})
    realm = game.realm
    companies = first(game).companies = chance.randint(2, 30)
    for _ in range(3):
        realm.coin = 1000
        for _ in range(3):
            for _ in range(4):
                one, other = (chance.choice(list(realm.armies.values())) for _ in range(2))
                one.province, one.posted = chance.choice(realm.provinces), True
                if one is not other and one.province == other.province:
                    armies.merge(game, realm, one, other)
                elif one.companies > 1 and len(realm.armies) < 12:
                    armies.split(game, realm, one, chance.randint(1, one.companies - 1))
            assert pay.upkeep(game.view(realm)).value == companies * upkeep - (1000 - realm.coin)
            month(game)
        assert (1000 - realm.coin, realm.companies) == (companies * upkeep, companies)


def test_each_company_that_upkeep_cannot_pay_deserts(game):
    game.realm.coin = 7
    month(game, 3)
    assert (game.realm.companies, game.realm.coin, len(game.facts("companies-deserted"))) == (2, 1, 1)


def test_new_companies_cost_ten_each_muster_for_a_season_and_join_the_army_at_home(game):
    act(game, "companies", "companies", amount=3)
    assert (game.realm.coin, armies.power_of(game, game.realm)) == (70, 140)
    month(game, 3)
    assert [army.companies for army in game.realm.armies.values()] == [7]


def test_mercenaries_are_ready_at_once_cost_double_and_leave_when_their_contract_ends(game):
    act(game, "mercenaries", "mercenaries", amount=2, details={"months": 4})
    assert (game.realm.coin, armies.power_of(game, game.realm)) == (90, 150)
    month(game, 3)
    assert (game.realm.coin, game.realm.companies) == (90 - 12 - 12, 6)
    assert pay.upkeep(game.view(game.realm)).value == 12 + 4
    month(game)
    assert (game.realm.coin, game.realm.companies) == (66 - 4, 4)


def test_unpaid_mercenaries_leave_at_once(game):
    act(game, "mercenaries", "mercenaries", amount=2)
    game.realm.coin = 3
    month(game)
    assert (game.realm.companies, game.realm.coin) == (4, 3)


def line_of_three(game):
    """The realm's provinces in a row, with the capital at one end and no way round."""
    a, b, c = game.lands()
    a.neighbours, b.neighbours, c.neighbours = [b.id], [a.id, c.id], [b.id]
    return a, b, c


def test_an_army_marches_one_province_a_month_and_stays(game):
    _, middle, end = line_of_three(game)
    game.order("march", first(game).id, target=end.id)
    places = []
    for _ in range(3):
        month(game)
        places.append(first(game).province)
    assert (places, game.realm.orders) == ([middle.id, end.id, end.id], [])
    marches.release(game.realm)
    month(game, 2)
    assert not first(game).fielded


def test_an_army_sails_between_two_ports(game):
    start, _, end = line_of_three(game)
    start.holdings, end.type = ["port"], "port-city"
    assert marches.routes(game.view(game.realm), first(game))[end.id] == [end.id]


def test_an_army_enters_a_rivals_land_only_in_war(game):
    rival, _, prize = border(game)
    with pytest.raises(Refusal):
        game.order("march", first(game).id, target=prize.id)
    war = declare(game, game.realm, rival, prize)
    game.order("march", first(game).id, target=prize.id)
    month(game, 3)
    assert first(game).province == prize.id
    del game.game.affairs.wars[war.id]
    month(game)
    assert not first(game).fielded


def test_the_marshal_marches_to_a_threatened_province(game):
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    month(game, 3)
    assert first(game).province == home.id


@pytest.mark.parametrize(
    "typed",
    [
        "2 Heavy Foot, 1 Levy Spears",
        "2x heavy foot and levy",
        " FOOT x2 ; Levies,",
        "2 × Heavy Foot + spears",
        "foot,foot,levy 1",
    ],
)
def test_hordes_are_read_as_people_type_them(typed):
    assert hordes.read(plain().rules, typed) == {"heavy-foot": 2, "levy-spears": 1}


@pytest.mark.parametrize("typed", ["0 Heavy Foot", "-2 Heavy Foot", "2 dragons", "7", "2 foot 3"])
def test_hordes_that_make_no_sense_are_refused(typed):
    with pytest.raises(Refusal):
        hordes.read(plain().rules, typed)
