import pytest

from bot.text.rule_rows import row_lines
from engine.base.dice import Dice
from engine.core import conditions
from engine.core.measures import MEASURES
from engine.gm import homebrew
from engine.gm.mistakes import Faulty
from engine.rules.conditions import Conditional
from engine.state.decisions import Scene
from engine.story import casting
from tests.support.worlds import world


def cast(game, polity=None, given=None, **row):
    return casting.cast(game, polity or game.realm, Conditional(name="A row", **row), Dice(1), given)


@pytest.mark.parametrize(
    ("bound", "allowed"),
    [
        (True, [1, 2, 3]),
        (False, [0]),
        (1, [1]),
        (">= 2", [2, 3]),
        ("≥2", [2, 3]),
        ("> 2", [3]),
        ("<2", [0, 1]),
        ("<= 2", [0, 1, 2]),
        ("1 to 2", [1, 2]),
        ("Any", [0, 1, 2, 3]),
    ],
)
def test_a_condition_bounds_a_measure(bound, allowed):
    game = world()
    assert [game.realm.coin for game.realm.coin in range(4) if cast(game, when={"coin": bound})] == allowed


def test_every_measure_can_be_taken_of_a_realm_and_of_a_rival():
    game = world(realms=2)
    officer = game.officer("marshal").id
    scene = Scene(province=game.realm.capital, other=game.second.id, officer=officer, work="grand-palace")
    for polity in (game.realm, game.rivals()[0]):
        for role, measures in MEASURES.items():
            for name, measure in measures.items():
                key = f":{next(iter(getattr(game.rules, measure.keys)), 'regency')}" if measure.keys else ""
                found = conditions.value(game.subject(polity, scene), f"{role}.{name}{key}")
                assert found in (0, 1) or (type(found) is int and not measure.yes_or_no)


def test_the_cast_is_whoever_fits():
    game = world()
    game.officer("marshal").loyalty = -3
    game.lands()[2].unrest = 90
    game.realm.works["grand-palace"] = 2
    wanted = {"officer": {"loyalty": "<= -2"}, "province": {}, "highest": "province.unrest", "work": {}, "person": True}
    scene = cast(game, cast=wanted)
    assert (scene.officer, scene.province) == (game.officer("marshal").id, game.lands()[2].id)
    assert scene.work == "grand-palace" and scene.person and not scene.other
    assert cast(game, cast={"officer": {"loyalty": "<= -2", "post:steward": True}}) is None


def test_a_rival_can_cast_a_players_border_province():
    game = world()
    rival = game.game.rivals[game.game.neighbours(game.realm)[0]]
    wanted = {"other": {"player": True}, "province": {"ours": False, "theirs": True, "borders-us": True}}
    scene = cast(game, rival, cast=wanted)
    assert scene.other == "r1" and scene.province in game.realm.provinces
    assert set(game.game.provinces[scene.province].neighbours) & set(rival.provinces)


def test_whoever_is_given_is_kept_and_must_fit():
    game = world()
    given = Scene(province=game.lands()[1].id)
    assert cast(game, given=given, cast={"province": {}}) == given
    assert cast(game, given=given, when={"province": {"capital": True}}) is None


def test_a_view_gives_no_measure_that_its_reader_may_not_know():
    game = world(realms=2)
    view, scene = game.view(game.realm), Scene(other="r2", province=game.second.capital)
    names = ("coin", "other.provinces", "other.coin", "province.capital", "province.unrest")
    assert [view.measure(name, scene) for name in names] == [100, 3, None, 1, None]


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"when": {"at-wra": True}}, "Did you mean “at-war”"),
        ({"when": {"coin": "lots"}}, 'a whole number, ">= 3"'),
        ({"when": {"coin": "5 to 3"}}, 'a whole number, ">= 3"'),
        ({"when": {"loyalty": 1}}, '"loyalty:nobles"'),
        ({"when": {"loyalty:nobels": 1}}, "Did you mean “nobles”"),
        ({"cast": {"province": {"coin": 1}}}, "The province has no measure"),
        ({"cast": {"highest": "provence.unrest"}}, "Did you mean “province”"),
    ],
)
def test_homebrew_is_told_what_is_wrong_with_a_condition(fields, said):
    with pytest.raises(Faulty) as faulty:
        homebrew.revise({}, {"events": {"frogs": {"name": "Frogs", "roll": 11, "told": "Frogs.", **fields}}})
    [(place, what)] = faulty.value.mistakes
    assert place.startswith("events.frogs.") and said in what


def test_conditions_are_put_in_words():
    when = {"at-war": False, "loyalty:nobles": "<= -2", "other.enemy": False}
    wanted = {"other": {}, "province": {"unrest": "30 to 60"}, "person": True, "highest": "province.size"}
    row = Conditional(name="A row", when=when, cast=wanted)
    assert list(row_lines(row, world().rules)) == [
        "When: not at war, Nobles loyalty at most −2, the other realm: not an enemy in war",
        "Names another realm, a province (unrest 30 to 60), somebody new, by the highest Size",
    ]
