"""The tournament's arithmetic, against cases worked by hand."""

from collections import Counter

from bot.host.simulation import targets
from bot.host.simulation.matches import Match, Position

NAMES = ("settler", "conqueror", "builder", "schemer")


def game(years=10, names=NAMES, *, at=None, **figures):
    """`at` gives one figure of the four seats in some years, as {(year, figure): values}."""
    match = Match([[Position(0)] * 4 for _ in range(years)], names=names, **figures)
    for (year, figure), values in (at or {}).items():
        seats = zip(match.years[year - 1], values, strict=True)
        match.years[year - 1] = [seat._replace(**{figure: value}) for seat, value in seats]
    return match


def result(finding):
    return finding.measured, finding.holds


def test_first_places_go_to_the_style_and_not_the_seat_and_ties_are_shared():
    first_seat = {(10, "renown"): (9, 1, 1, 1)}
    turned = [game(names=NAMES[n:] + NAMES[:n], at=first_seat) for n in range(4)]
    assert targets.first_places(turned).holds
    level = game(at={(10, "renown"): (9, 9, 1, -3)})
    assert result(targets.first_places([turned[1], level])) == (
        "builder 0.0%, conqueror 75.0%, schemer 0.0%, settler 25.0%",
        False,
    )


def test_the_early_leader():
    kept = game(at={(3, "renown"): (5, 1, 1, 1), (10, "renown"): (9, 8, 1, 1)})
    lost = game(at={(3, "renown"): (5, 1, 1, 1), (4, "renown"): (1, 5, 1, 1), (10, "renown"): (8, 9, 1, 1)})
    level = game(at={(3, "renown"): (5, 5, 1, 1), (10, "renown"): (9, 8, 1, 1)})
    assert result(targets.early_leader([kept, lost, level])) == ("50.0%", True)
    assert result(targets.early_leader([kept, level])) == ("75.0%", False)


def test_the_strongest_is_set_against_the_median_of_all_four_at_year_five():
    close, far = (game(at={(5, "standing"): (0, 100, 300, best)}) for best in (500, 600))
    assert result(targets.strongest([close] * 9 + [far])) == (
        "90.0% within 2.5; median 2.50, 90th percentile 2.50",
        True,
    )
    assert result(targets.strongest([close, far])) == ("50.0% within 2.5; median 2.75, 90th percentile 3.00", False)


def test_a_line_is_set_against_the_steward_world_by_world():
    steward = [[1, 1, 1, 1, 100, 200]] * 3
    line = [[9, 9, 9, 9, 100, 200], [9, 9, 9, 9, 200, 200], [9, 9, 9, 9, 300, 800]]
    assert list(map(result, targets.against_the_steward("it", line, steward))) == [
        ("100.0% within 3; median 2.00, 90th percentile 3.00", True),
        ("66.7% within 3; median 1.00, 90th percentile 4.00", False),
    ]
    assert not next(targets.against_the_steward("it", line[2:], steward[2:])).holds


def test_a_seat_that_falls_is_infinitely_worse():
    even = game(names=["builder"] * 4, at={(10, "standing"): (100, 150, 150, 200)})
    fallen = game(names=["conqueror"] * 4, at={(10, "standing"): (0, 150, 150, 200)})
    assert targets.seats([even]).holds
    assert result(targets.seats([even, even, fallen])) == (
        "66.7% within 2; median 2.00, 90th percentile inf; builder 100%, conqueror 0%",
        False,
    )


def test_a_rival_needs_three_quarters_of_the_strongest_players_power():
    enough, short = (game(rival_power=power, at={(10, "power"): (50, 400, 0, 90)}) for power in (300, 299))
    assert result(targets.rivals([enough] * 4 + [short])) == ("80.0%; at the median the strongest has 75% of it", True)
    assert not targets.rivals([enough] * 3 + [short]).holds


def test_battles_are_pooled_over_the_games_and_none_at_all_is_a_miss():
    games = [game(attacks=[True]), game(attacks=[True, False, False, False])]
    assert result(targets.undeployed_attacks(games)) == ("40.0% of 5 attacks", True)
    assert result(targets.undeployed_attacks([game()])) == ("No attacks", False)
    assert [targets.deployments([True] * won + [False] * (20 - won)).holds for won in (11, 12, 15, 16)] == [0, 1, 1, 0]


def test_a_hordes_share_is_of_the_military_spent():
    games = [game(spent=Counter(Foot=30, Knights=20)), game(spent=Counter(Knights=20, Levy=30))]
    assert result(targets.favourite_horde(games)) == ("Knights 40.0%, Foot 30.0%, Levy 30.0%", True)
    assert not targets.favourite_horde(games[:1]).holds


def test_coin_that_the_court_used_up_was_not_spent():
    purses = {(10, "provinces"): (3, 3, 3, 0), (10, "coin"): (100, 200, 900, 0), (10, "collect"): (100, 100, 100, 0)}
    assert targets.treasuries([game(at=purses)]).holds
    assert result(targets.treasuries([game(at=purses | {(10, "wasted"): (0, 100, 0, 0)})])) == (
        "3.0 Collects, or 2.0 without what the court used up",
        False,
    )


def test_a_game_with_no_conqueror_left_says_nothing_of_latecomers():
    games = [game(latecomer=lasted) for lasted in (*[True] * 9, False, None)]
    assert result(targets.latecomers(games)) == ("90.0% of 10 games", True)
