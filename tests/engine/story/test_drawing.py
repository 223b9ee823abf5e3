from collections import Counter

import pytest

from engine.base.dice import Dice
from engine.rules import load_rules
from engine.story import casting, drawing, events, factions
from tests.support.situations import with_only
from tests.support.story import at_the_domain_step, next_turn
from tests.support.worlds import world

RULES = load_rules()


def rolling(game, roll):
    """The row that each realm draws when all roll the same."""
    next_turn(game)
    game.events.clear()
    game.game.decisions.clear()
    game.load("event", *[roll] * len(game.realms()))
    events.roll_realm_events(game)
    return [fact["row"] for fact in game.facts("realm-event")]


def table_of(realms, seed=1):
    game = world(seed, realms=realms)
    game.step = at_the_domain_step().step
    return game


def test_a_realm_meets_every_row_that_fits_it_before_any_comes_again_and_then_the_oldest():
    game = with_only(table_of(1), "events", "omen", "dancing-sickness", "state-lottery")
    met = [rolling(game, 11)[0] for _ in range(6)]
    assert len(set(met)) == 3 and met[3:] == met[:3]


@pytest.mark.parametrize("seed", range(3))
def test_a_row_for_the_realms_situation_comes_before_a_general_one(seed):
    game = with_only(table_of(1, seed), "events", "brigands", "corner-in-salt", "tax-collector-in-the-well")
    game.realm.tax = "high"
    assert rolling(game, 4) == ["tax-collector-in-the-well"]


def test_two_realms_get_neither_the_same_event_nor_the_same_demand():
    game = table_of(6)
    for roll in range(1, 21):
        drawn = rolling(game, roll)
        factions.make_demands(game)
        demands = [realm.met["demands"][-1] for realm in game.realms()]
        assert len(set(drawn)) == len(set(demands)) == 6


def test_the_first_choice_falls_by_lot():
    game, first = with_only(table_of(3), "events", "hoard", "flood", "feud"), Counter()
    for _ in range(90):
        first[rolling(game, 20).index("hoard")] += 1
    assert all(18 <= first[place] <= 42 for place in range(3))


def test_a_table_with_more_realms_than_rows_still_rolls_and_hears_demands():
    game = with_only(with_only(table_of(3), "events", "omen"), "demands", "offices")
    assert rolling(game, 11) == ["omen"] * 3
    factions.make_demands(game)
    assert [each.row for each in game.game.decisions.values()] == ["demands.offices"] * 3


def test_an_empire_is_not_asked_for_a_well_nor_a_barony_for_an_aqueduct():
    for provinces, asked in ((3, "well"), (9, "aqueduct")):
        game = with_only(table_of(1), "demands", "well", "aqueduct")
        game.realm.provinces = (game.realm.provinces * 3)[:provinces]
        for _ in range(2):
            game.realm.demands_heard = list(RULES.factions).index("commons")
            factions.make_demands(game)
        assert game.realm.met["demands"] == [asked]


def test_what_a_realm_remembers_is_bounded():
    realm = world().realm
    for number in range(300):
        drawing.remember(realm, drawing.Drawn("events", str(number), None, None))
    assert realm.met["events"] == [str(number) for number in range(200, 300)]


def test_homebrew_casts_by_place_officer_and_other_alone():
    row = {"name": "Frogs", "roll": 11, "told": "Frogs.", "place": "restless", "officer": True, "other": "hostile"}
    game = world(overrides={"events": {"frogs": row}})
    game.lands()[2].unrest = 90
    scene = casting.cast(game, game.realm, game.rules.events["frogs"], Dice(1))
    assert scene.province == game.lands()[2].id and game.realm.relations[scene.other] < 0
    assert game.realm.officers[scene.officer] in game.realm.aides
    game.realm.relations = dict.fromkeys(game.realm.relations, 0)
    assert casting.cast(game, game.realm, game.rules.events["frogs"], Dice(1)) is None
