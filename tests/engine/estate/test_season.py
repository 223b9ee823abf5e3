import pytest

from engine.base.calendar import Season
from engine.estate import accounts, dealings, people, season
from engine.estate.manor import manage_estate
from engine.state.estate import Job
from tests.support.estates import TURNS, build, gain, manor, pass_season, refused, run


def test_1_revenue_buys_2_food_and_3_food_sell_for_1_next_season():
    home = manor(tax_rate="none")
    dealings.buy_food(home, 1)
    dealings.sell_food(home, 3)
    assert (home.estate.revenue, home.estate.food) == (99, 197)
    run(home, season.collect, "winter")
    assert (home.estate.revenue, home.estate.food) == (100, 199)
    assert gain(home, "food", season.collect, "winter") == 0


def test_a_convoy_takes_only_whole_threes_and_only_what_there_is():
    home = manor()
    dealings.sell_food(home, 11)
    assert (home.estate.food, home.estate.revenue_due) == (191, 3)
    for send, amount, why in (
        (dealings.sell_food, 2, "at least 3"),
        (dealings.sell_food, 192, "you have 191"),
        (dealings.buy_food, 101, "you have 100"),
        (dealings.buy_food, -5, "above 0"),
    ):
        with refused(home, why):
            send(home, amount)


@pytest.mark.parametrize(
    ("rate", "revenue", "loyalty"),
    [("none", 0, 3), ("very-low", 3, 2), ("low", 7, 1), ("normal", 15, 0), ("high", 20, -3), ("very-high", 30, -6)],
)
def test_taxes_on_sixty_people(rate, revenue, loyalty):
    home = manor()
    dealings.set_tax(home, rate)
    assert (gain(home, "revenue", season.collect), gain(home, "loyalty", season.shift_standings)) == (revenue, loyalty)


@pytest.mark.parametrize(("roll", "food"), [(1, 90), (2, 130), (5, 130), (6, 170)])
def test_a_field_sown_in_spring_is_reaped_in_summer_and_a_later_one_is_not(roll, food):
    home = manor()
    run(home, season.collect, "spring")
    build(home, "Field")
    home.play.load("estate-harvest", roll)
    assert gain(home, "food", season.collect, "summer") == 10 + food


def test_a_field_needs_five_farmers_and_a_farmstead_serves_three():
    home = manor(dict.fromkeys(("D4", "F4", "D6"), "field"))
    people.fill_jobs(home)
    assert (home.estate.farmers, len(list(home.worked_fields()))) == (15, 3)
    people.assign(home, Job.FARMERS, 9)
    assert (home.estate.townsfolk, len(list(home.worked_fields()))) == (41, 1)
    with refused(home, "work for 15 Farmers"):
        people.assign(home, Job.FARMERS, 16)


def test_famine_kills_one_for_two_food_missing_and_keeps_newcomers_away():
    home = manor(food=19)
    run(home, season.feed)
    assert (home.estate.food, home.estate.townsfolk, home.estate.loyalty) == (0, 40, 50)
    assert gain(home, "townsfolk", season.grow) == 0


@pytest.mark.parametrize(
    ("figures", "come"), [({}, 9), ({"loyalty": 39}, 0), ({"townsfolk": 83}, 2), ({"townsfolk": 105}, -5)]
)
def test_newcomers_need_loyalty_and_room(figures, come):
    home = manor(**figures)
    home.play.load("estate-newcomers", 4, 5)
    assert gain(home, "townsfolk", season.grow) == come


def test_three_turns_of_disrepair_ruin_a_square():
    home = manor(revenue=0)
    for ruins in (0, 0, 1):
        assert gain(home, "loyalty", season.pay_upkeep) == -5
        assert len(home.places("ruined")) == ruins


def test_a_knight_costs_10_takes_a_turn_costs_3_and_leaves_unpaid():
    home = manor(keep=True, revenue=50 + 8 + 15 + 8 + 14)
    people.train_knights(home, 5)
    assert (home.estate.knights, home.estate.people) == (0, 60)
    assert gain(home, "knights", season.grow) == 5
    assert gain(home, "revenue", season.pay_upkeep) == -23
    home.play.load("estate-unpaid", 3)
    assert gain(home, "knights", season.pay_upkeep) == -3
    assert home.estate.loyalty == 60


def test_hovels_cap_loyalty_when_they_are_a_quarter_of_the_shelters():
    for houses, loyalty in ((1, 60), (2, 73)):
        home = manor(
            {"E6": "hovel"} | dict.fromkeys(("D4", "F4")[:houses], "serf-housing"), loyalty=70, tax_rate="none"
        )
        run(home, season.shift_standings)
        assert home.estate.loyalty == loyalty


def test_low_faith_and_favour_bring_trouble_and_gifts_mend_them():
    home = manor(faith=21, favour=20)
    run(home, season.shift_standings)
    assert (home.estate.loyalty, home.estate.revenue) == (58, 90)
    dealings.give(home, "faith", 29)
    dealings.give(home, "favour")
    assert (home.estate.faith, home.estate.favour, home.estate.revenue) == (29, 24, 60)
    home.estate.faith = 97
    dealings.give(home, "faith", 60)
    assert (home.estate.faith, home.estate.revenue) == (100, 50)


def test_the_king_takes_half_of_a_rich_year_and_waits_for_what_cannot_be_paid():
    home = manor(earned=450, revenue=108)
    assert gain(home, "favour", season.pay_upkeep, "winter") == -5
    assert (home.estate.revenue, home.estate.arrears, home.estate.earned) == (0, 50, 0)
    home.estate.revenue = 100
    assert gain(home, "revenue", season.pay_upkeep) == -58


def test_hoards_shrink_in_winter():
    home = manor(revenue=1200, food=400 + 4 * 30 + 100, loyalty=30)
    assert gain(home, "revenue", season.grow, "autumn") == 0
    run(home, season.grow, "winter")
    assert (home.estate.revenue, home.estate.food) == (1100, 595)


def test_the_reeve_buys_missing_food_and_keeps_the_guard_unless_told_otherwise():
    home = manor(food=9, men_at_arms=4)
    run(home, season.send_reeve, "autumn")
    assert (home.estate.food_due, home.estate.men_at_arms, home.estate.revenue) == (18, 10, 100 - 9 - 6)
    home = manor(food=9)
    people.dismiss_men(home, 6)
    people.instruct_reeve(home, buys_food=False)
    assert gain(home, "revenue", season.send_reeve, "autumn") == 0


def test_the_treasury_takes_any_amount_and_gives_5_a_season():
    home = manor()
    dealings.send_to_treasury(home, 100)
    dealings.draw_from_treasury(home, 3)
    with refused(home, "2 of that is left"):
        dealings.draw_from_treasury(home, 3)
    assert (home.estate.revenue, home.realm.coin) == (3, 197)
    run(home, season.collect)
    assert dealings.allowance(home) == 5


@pytest.mark.parametrize("when", ["spring", "summer", "autumn", "winter"])
def test_the_outlook_is_what_comes_when_the_dice_are_average(when):
    home = manor({"D4": "market", "G5": "mine"}, revenue=500, townsfolk=80, knights=2, earned=200)
    build(home, "Brewery", "Inn", "Silo", "Barn", "Palisade")
    dealings.ferment(home, 40)
    dealings.sell_food(home, 30)
    home.season, estate = Season(when), home.estate
    revenue, food = accounts.revenue_outlook(home).value, accounts.food_outlook(home, home.season).value
    expected = estate.revenue + revenue, estate.food + food
    home.play.load("estate-takings", 3, 4)
    home.play.load("estate-harvest", 3)
    for step in (season.collect, season.feed, season.pay_upkeep):
        run(home, step, when)
    assert (estate.revenue, estate.food) == expected


def test_nothing_is_done_at_once_while_orders_are_locked():
    home = manor()
    home.realm.orders_locked = True
    with refused(home, "locked"):
        manage_estate(home.play, home.realm)


def test_autumns_beer_and_convoys_are_in_hand_when_winters_orders_are_given():
    home = manor(revenue=500, food=400, townsfolk=60)
    play, estate = home.play, home.estate
    build(home, "Brewery")
    play.game.date = TURNS["summer"]
    autumn = manage_estate(play, play.realm)
    dealings.ferment(autumn, 40)
    dealings.sell_food(autumn, 30)
    dealings.buy_food(autumn, 5)
    play.events = []
    pass_season(play)
    moved = {(fact["figure"], fact["reason"]): fact["after"] - fact["before"] for fact in play.facts("changed")}
    assert (autumn.season, manage_estate(play, play.realm).season) == (Season.AUTUMN, Season.WINTER)
    assert moved["revenue", "Beer sold"] == 80
    assert (moved["revenue", "The convoy is back"], moved["food", "The convoy is back"]) == (10, 10)
    assert estate.beer == estate.revenue_due == estate.food_due == 0
