import pytest

from engine.calendar import Date
from engine.dominion import authority, holdings, loans, provinces, research
from engine.effects import total
from engine.refusal import Refusal
from engine.rules import load_rules
from tests.worlds import world

RULES = load_rules()


def act(game):
    """The Act step of the next seasonal turn, and nothing else. Returns the Authority that went unspent."""
    game.game.date = game.date.next_turn()
    authority.refill(game)
    seen = len(game.events)
    authority.spend(game)
    lost = (event.facts for event in game.events[seen:] if event.facts.get("reason", "").startswith("Unspent"))
    return next((facts["before"] for facts in lost if facts["holder"] == "r1"), 0)


def months(game, count):
    for _ in range(count):
        game.game.date = game.date.next_month()
        holdings.move_clocks(game)
        research.count_month(game)
        if game.date.ends_year:
            research.grant_steps(game)


def unclaimed(game, realm):
    near = (game.game.provinces[key] for province in game.lands(realm) for key in province.neighbours)
    return [province for province in near if province.owner is None]


@pytest.mark.parametrize(("rank", "points"), list(zip(RULES.ranks, range(3, 9), strict=True)))
def test_authority_refills_by_rank_and_does_not_carry_over(rank, points):
    game = world()
    game.realm.rank = "emperor"
    assert act(game) == 8
    game.realm.rank = rank
    assert act(game) == points


def test_authority_that_the_gm_grants_can_be_spent_for_one_season():
    game = world()
    game.realm.authority, game.realm.coin = 8, 500
    for province in game.lands()[1:]:
        game.order("holding", "market", target=province.id)
        game.order("holding", "temple", target=province.id)
    assert act(game) == 0
    assert (game.facts("order-lapsed"), authority.allowance(game.view(game.realm)).value) == ([], 5)


def test_acts_share_the_seasons_authority_and_coin():
    game = world()
    second, third = game.lands()[1:]
    game.order("holding", "academy", target=second.id)
    with pytest.raises(Refusal, match="Coin 60; you have 100, and your other acts take 60"):
        game.order("holding", "academy", target=third.id)
    game.order("festival", "festival")
    with pytest.raises(Refusal, match="Authority 2; you have 5, and your other acts take 4"):
        game.order("holding", "granary", target=third.id)
    unspent = act(game)
    assert (unspent, game.realm.coin, game.realm.orders) == (1, 10, [])


def test_an_act_that_can_no_longer_be_paid_lapses_and_costs_nothing():
    game = world()
    game.order("festival", "festival")
    game.realm.coin = 29
    unspent = act(game)
    assert (game.realm.coin, unspent, game.realm.legitimacy) == (29, 5, 50)
    assert game.facts("order-lapsed")[0]["why"] == "It needed Coin 30, and only 29 was left."


@pytest.mark.parametrize(
    ("holding", "coin", "time", "legitimacy"),
    [
        ("market", 40, 6, 0),
        ("port", 50, 9, 0),
        ("temple", 40, 6, 2),
        ("granary", 30, 3, 0),
        ("academy", 60, 12, 0),
        ("walls", 40, 6, 0),
        ("great-work", 150, 24, 5),
    ],
)
def test_each_holding_has_its_price_and_its_clock(holding, coin, time, legitimacy):
    game = world()
    site = game.lands()[1]
    game.realm.coin, site.coastal = 200, True
    game.order("holding", holding, target=site.id)
    unspent = act(game)
    months(game, time - 1)
    assert (site.holdings, game.realm.coin, unspent) == ([], 200 - coin, 3)
    months(game, 1)
    assert (site.holdings, site.building, game.realm.legitimacy) == ([holding], {}, 50 + legitimacy)


def test_a_holding_needs_room_a_coast_and_to_be_the_first_of_its_kind():
    game = world()
    capital, site = game.lands()[:2]
    site.coastal, site.holdings = False, ["granary"]
    for holding, where, why in [("walls", capital, "is full"), ("port", site, "coast"), ("granary", site, "one of")]:
        with pytest.raises(Refusal, match=why):
            game.order("holding", holding, target=where.id)
    assert ("Income", "48", "53") in game.order("holding", "market", target=site.id).preview.changes
    assert site.holdings == ["granary"]
    with pytest.raises(Refusal, match="last room"):
        game.order("holding", "temple", target=site.id)


@pytest.mark.parametrize(("start", "steps", "studied", "due"), [(5, 1, 0, "1542-02-4"), (8, 0, 3, "1543-02-4")])
def test_a_line_gains_a_step_at_the_years_end_with_six_months_of_study(start, steps, studied, due):
    game = world()
    game.game.date = Date(1541, start)
    assert due in game.order("research", "research", target="commerce").preview.lines[0]
    act(game)
    months(game, 11 - start)
    assert (game.realm.research.get("commerce", 0), game.realm.studied["commerce"]) == (steps, studied)


def test_a_line_ends_after_three_steps_and_an_unpaid_one_stands_still():
    game = world()
    game.realm.studying = game.realm.unfunded = ["statecraft"]
    months(game, 12)
    assert game.realm.studied == {}
    game.realm.unfunded = []
    months(game, 36)
    assert (game.realm.research, game.realm.studying) == ({"statecraft": 3}, [])
    assert authority.allowance(game.view(game.realm)).value == 6


@pytest.mark.parametrize(("line", "step"), [(line, step) for line in RULES.research for step in range(3)])
def test_each_step_of_research_changes_its_figure(line, step):
    game = world()
    for effect in RULES.research[line].steps[step].effects:
        values = []
        for game.realm.research[line] in (step, step + 1):
            values.append(total(game.view(game.realm), effect.figure, effect.on).value)
        assert values[1] - values[0] == effect.amount != 0


@pytest.mark.parametrize(("built", "studying"), [([], ["theology"]), (["academy"], ["commerce", "theology"])])
def test_a_new_line_takes_the_place_of_the_oldest_unless_an_academy_makes_room(built, studying):
    game = world()
    game.realm.studying, game.lands()[1].holdings = ["commerce"], built
    game.order("research", "research", target="theology")
    act(game)
    assert game.realm.studying == studying
    game.order("halt-research", "halt-research", target="theology")
    unspent = act(game)
    assert (game.realm.studying, unspent) == (studying[:-1], 5)


def test_a_second_tax_order_replaces_the_first():
    game = world()
    game.order("tax", "tax", target="low")
    game.order("tax", "tax", target="high")
    unspent = act(game)
    assert (game.realm.tax, unspent) == ("high", 4)


@pytest.mark.parametrize(("roll", "unrest"), [(1, 5), (100, 20)])
def test_calming_is_a_test_for_15_unrest(roll, unrest):
    game = world()
    game.load("calm", roll)
    game.order("calm", "calm", target=game.realm.capital)
    unspent = act(game)
    assert (game.lands()[0].unrest, unspent) == (unrest, 4)


def test_a_festival_comes_once_in_twelve_months():
    game = world()
    game.order("festival", "festival")
    act(game)
    assert (game.realm.legitimacy, sorted(one.unrest for one in game.lands())) == (52, [15, 15, 35])
    for _ in range(3):
        with pytest.raises(Refusal, match="1542-05-4"):
            game.order("festival", "festival")
        act(game)
    game.order("festival", "festival")
    act(game)
    assert game.realm.legitimacy == 54


def test_a_loan_pays_for_the_act_after_it_and_is_repaid_in_full():
    game = world()
    game.order("loan", "loan")
    game.order("holding", "great-work", target=game.lands()[1].id)
    act(game)
    assert game.realm.coin == 50
    with pytest.raises(Refusal, match="Coin 100; you have 50"):
        game.order("repay", "repay")
    game.realm.coin = 130
    game.order("repay", "repay")
    act(game)
    assert (game.realm.coin, game.realm.loans, loans.may_borrow(game.view(game.realm))) == (30, {}, True)


def test_settling_takes_an_unclaimed_neighbour_which_integrates_in_a_year():
    game = world()
    land = unclaimed(game, game.realm)[0]
    game.order("settle", "settle", target=land.id)
    unspent = act(game)
    realm = game.realm
    assert (land.owner, realm.coin, unspent, realm.prosperity, realm.enthusiasm) == ("r1", 50, 3, 35, 35)
    months(game, 11)
    assert game.facts("integrated") == []
    months(game, 1)
    assert (land.integration, len(game.facts("integrated"))) == (0, 1)


@pytest.mark.parametrize(("first", "second", "winner"), [(12, 11, "r1"), (11, 12, "r2")])
def test_contested_land_goes_to_the_better_roll(first, second, winner):
    game = world(realms=2)
    prize = unclaimed(game, game.realm)[0]
    game.lands(game.second)[0].neighbours.append(prize.id)
    for realm, roll in ((game.realm, first), (game.second, second)):
        game.order("settle", "settle", realm, target=prize.id)
        game.load("precedence", roll, owner=realm)
    act(game)
    assert prize.owner == winner
    assert {realm.id: realm.coin for realm in game.realms()} == {"r1": 100, "r2": 100} | {winner: 50}


def test_the_better_roll_keeps_nobody_from_land_that_it_cannot_pay_for():
    game = world(realms=2)
    prize = unclaimed(game, game.realm)[0]
    game.lands(game.second)[0].neighbours.append(prize.id)
    for realm, roll in ((game.realm, 20), (game.second, 1)):
        game.order("settle", "settle", realm, target=prize.id)
        game.load("precedence", roll, owner=realm)
    game.realm.coin = 49
    act(game)
    assert (prize.owner, game.realm.coin, game.second.coin) == ("r2", 49, 50)


def test_an_act_in_a_lost_province_lapses():
    game = world()
    site = game.lands()[1]
    game.order("holding", "market", target=site.id)
    provinces.transfer(game, site, game.rivals()[0], "Ceded")
    act(game)
    assert (game.realm.coin, len(game.facts("order-lapsed"))) == (100, 1)
