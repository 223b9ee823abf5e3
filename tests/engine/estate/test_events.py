import pytest

from engine import handlers
from engine.estate import demands, events
from engine.realms.founding import configure
from engine.state.decisions import Decision, Option
from tests.support.estates import TURNS, build, gain, manor, refused, run

NAMES = {
    **dict.fromkeys((1, 20), "Plague"),
    **dict.fromkeys((3, 16), "Heavy Storms"),
    **dict.fromkeys((5, 12), "Fire"),
    **dict.fromkeys((6, 10), "Brigand Raid"),
    **dict.fromkeys((7, 8), "Special Visitor"),
    **dict.fromkeys((14, 15), "King's Demands"),
    2: "Orc Attack",
    4: "Lady's Blessing",
    9: "Orc Encampment",
    11: "Dark Elf Raid",
    13: "King's Gift",
    17: "Danger in the Forests",
    18: "Bad Water",
    19: "Unquiet Dead",
}


def happen(home, face, chance=2, turns=4):
    home.estate.turns = turns
    for purpose, roll in (("crime", 1), ("chance", chance), ("event", face)):
        home.play.load(f"estate-{purpose}", roll)
    run(home, events.roll)
    return [fact["event"] for fact in home.play.facts("estate-happening")]


@pytest.mark.parametrize("face", range(1, 21))
def test_every_face_of_the_d20_brings_its_event_and_changes_the_estate(face):
    home = manor({"D4": "market"}, favour=50, turns=4)
    build(home, "Inn")
    before = home.estate.to_data()
    assert happen(home, face) == [NAMES[face]]
    assert home.estate.to_data() != before


def test_no_event_comes_in_the_quiet_turns_on_a_3_or_without_its_condition():
    assert happen(manor(), 2, turns=3) == happen(manor(), 2, chance=3) == []
    assert happen(manor(faith=49), 4) == happen(manor(favour=49), 13) == happen(manor(), 7) == []


@pytest.mark.parametrize(
    ("loyalty", "rolls", "lost"),
    [(60, (1,), 0), (60, (4, 3), 3), (60, (5, 6, 4), 10), (76, (2,), 0), (49, (4, 2, 2), 4), (24, (3, 1, 1), 2)],
)
def test_crime_follows_loyalty(loyalty, rolls, lost):
    home = manor(loyalty=loyalty, turns=4)
    home.play.load("estate-chance", 6)
    home.play.load("estate-crime", *rolls)
    assert gain(home, "revenue", events.roll) == -lost


def test_plague_kills_1d3_in_ten_and_ends_ever_more_easily_but_never_on_a_1():
    home = manor(plague=1)
    home.play.load("estate-plague", 1, 2, 3, 1, 2, 3)
    home.play.load("estate-plague-ends", 5, 5, 1)
    assert (gain(home, "townsfolk", events.roll), home.estate.loyalty, home.estate.plague) == (-12, 58, 2)
    assert gain(home, "plague", events.roll) == -2
    home.estate.plague = 9
    assert gain(home, "plague", events.roll) == 1


@pytest.mark.parametrize(
    ("answer", "after"), [("pay", (150, 10, 50)), ("men", (200, 0, 50)), ("refuse", (200, 10, 25))]
)
def test_the_kings_demands_are_a_decision(answer, after):
    home = manor(revenue=200)
    happen(home, 14)
    (decision,) = home.play.game.decisions
    handlers.answer(home.play, home.realm, decision, answer)
    assert (home.estate.revenue, home.estate.men_at_arms, home.estate.favour) == after


def test_the_king_cannot_be_paid_from_an_empty_purse_and_asks_nothing_of_a_full_inbox():
    home = manor(revenue=5)
    happen(home, 14)
    (decision,) = home.play.game.decisions
    with refused(home, "Revenue 20; you have 5"):
        handlers.answer(home.play, home.realm, decision, demands.PAY)
    home, no, due = manor(), Option(key="no", label="No"), TURNS["summer"]
    for key in "abcde":
        asked = Decision(kind="event", realm="r1", title="", text="", options=[no, no], default="no", due=due)
        home.play.game.decisions[key] = asked
    assert happen(home, 14) == []


def test_a_demand_waits_unseen_while_estates_are_off():
    home = manor()
    happen(home, 14)
    configure(home.play, estates=False)
    assert home.play.game.decisions == {}
    configure(home.play, estates=True)
    assert [decision.kind for decision in home.play.game.decisions.values()] == [demands.KIND]
