import pytest

from engine.rivals import acting, picking
from engine.state.decisions import Scene
from engine.state.rival import POOR, RICH, STEADY, SetMove
from engine.state.steps import Step
from engine.state.thread import Thread
from engine.world import land
from tests.support.arena import Arena
from tests.support.worlds import world


def feeling(game, rival, value, realm=None):
    realm = realm or game.realm
    rival.relations[realm.id] = realm.relations[rival.id] = value


def quiet(**options):
    """A world in which every rival borders every realm and nobody cares about anybody."""
    game = world(**options)
    game.step = Step.RIVALS
    for polity in game.game.polities():
        polity.relations.clear()
    for rival in game.rivals():
        for realm in game.realms():
            land.join(game.lands(rival)[0], game.lands(realm)[0])
    return game


def drawn(game, realm=None):
    realm = realm or game.realm
    return [rival for _, rival in picking.drawn_to(game, [realm])[realm.id]]


@pytest.mark.parametrize(("value", "acts"), [(-5, True), (-2, True), (-1, False), (2, False), (3, True), (5, True)])
def test_a_neighbour_acts_at_minus_two_or_plus_three(value, acts):
    game = quiet()
    feeling(game, game.rivals()[0], value)
    assert drawn(game) == game.rivals()[:acts]


def test_feeling_alone_does_not_cross_a_gap_in_the_map():
    game = world(rivals=8)
    far = next(rival for rival in game.rivals() if rival.id not in game.game.neighbours(game.realm))
    feeling(game, far, -5)
    assert far not in drawn(game)


def test_four_act_at_most_the_strongest_feeling_first_then_the_longest_waiting():
    game = quiet(rivals=6)
    a, b, c, d, e, threaded = game.rivals()
    for rival, value in ((a, -2), (b, 3), (c, -5), (d, 3), (e, 4)):
        feeling(game, rival, value)
    b.turned_to["r1"] = game.date
    game.game.threads["t"] = Thread(
        id="t", name="T", kind="rival-raid", realm="r1", stage=1, opened=game.date, scene=Scene(other=threaded.id)
    )
    assert drawn(game) == [c, e, d, b]
    for rival in (b, d):
        feeling(game, rival, 0)
    assert drawn(game) == [c, e, a, threaded]


def test_a_rival_picked_by_two_realms_acts_once_and_takes_turns():
    game = quiet(realms=2)
    shared = game.rivals()[0]
    for realm in game.realms():
        feeling(game, shared, -3, realm)
    shared.turned_to["r1"] = game.date
    assert picking.picked(game) == {shared.id: game.second}
    shared.turned_to["r2"] = game.date.next_turn(2)
    assert picking.picked(game) == {shared.id: game.realm}


@pytest.mark.parametrize(
    ("temperament", "treasury", "enthusiasm", "modifier"),
    [
        ("expansionist", RICH, 29, 2),  # Stability 3
        ("expansionist", RICH, 30, 1),  # Stability 4
        ("treacherous", POOR, 29, 0),
        ("pious", STEADY, 0, 0),
        ("cautious", POOR, 40, -1),
    ],
)
def test_the_modifiers(temperament, treasury, enthusiasm, modifier):
    game = quiet(rivals=6)
    rival = game.rival(temperament)
    rival.treasury, game.realm.enthusiasm = treasury, enthusiasm
    assert acting.roll_modifier(game, rival, game.realm) == modifier


def moved(game, rival, face):
    game.load("move", face)
    acting.roll_move(game, rival, game.realm)
    return game.facts("rival-moved")[-1]["move"]


def test_a_poor_rival_that_rolls_one_stays_on_the_first_row():
    game = quiet(rivals=6)
    game.rival("cautious").treasury = POOR
    assert moved(game, game.rival("cautious"), 1) == "Hoard"


def test_a_row_that_makes_no_sense_gives_way_to_the_next():
    game = quiet(rivals=6)
    pious = game.rival("pious")
    pious.religion = "Another"
    assert moved(game, pious, 2) == "Preach"


def test_the_seventh_row_gives_way_to_the_first():
    game = quiet(rivals=6)
    game.rival("pious").treasury = RICH
    assert moved(game, game.rival("pious"), 6) == "Build a Temple"


def test_with_no_row_that_makes_sense_a_rival_rests():
    game = quiet()
    rival = game.rivals()[0]
    rival.forbidden = list(game.rules.temperaments[rival.temperament].moves)
    assert moved(game, rival, 3) == ""
    assert not [event for event in game.events if event.audience.everyone]


def test_a_realm_that_draws_nobody_has_a_border_stirred():
    game = quiet()
    near = game.rivals()[2]
    feeling(game, near, -1)
    acting.take_moves(game)
    assert game.facts("border-quarrel")[0]["rival"] == near.name
    assert (game.facts("rival-moved")[0]["rival"], game.facts("rival-moved")[0]["toward"]) == (near.name, "Aldmark")


def test_two_idle_rivals_a_season_act_on_each_other():
    game = quiet(realms=0)
    for rival in game.rivals():
        land.join(game.lands(rival)[0], game.lands(game.rivals()[rival is game.rivals()[0]])[0])
        rival.relations = {other.id: -3 for other in game.rivals() if other is not rival}
    for _ in range(2):
        game.game.date = game.date.next_turn()
        acting.take_moves(game)
    assert sorted(move["rival"] for move in game.facts("rival-moved")) == sorted(one.name for one in game.rivals())


def test_enemies_come_first_then_vassals_then_neighbours():
    a = Arena("pious")
    a.feels(5)
    a.sign("vassalage", a.realm, a.weak)
    a.war(a.strong, a.realm)
    assert [rival for _, rival in picking.drawn_to(a.play, [a.realm])[a.realm.id]] == [a.strong, a.weak, a.rival]


def test_a_lost_battle_and_low_stability_together_add_only_one():
    a = Arena("treacherous")
    a.affairs.last_defeat["r1"] = a.play.date
    assert acting.roll_modifier(a.play, a.rival, a.realm) == 1
    a.realm.enthusiasm = 0
    assert acting.roll_modifier(a.play, a.rival, a.realm) == 1


def test_a_battle_lost_last_season_adds_nothing():
    a = Arena("expansionist")
    a.affairs.last_defeat["r1"] = a.play.date
    a.play.game.date = a.play.date.next_turn()
    assert acting.roll_modifier(a.play, a.rival, a.realm) == 0


def test_a_set_move_happens_unpicked_and_a_senseless_one_lapses():
    a = Arena("cautious")
    a.each(a.play.rivals(), scripted=True)
    a.rival.plan, a.weak.plan = SetMove(move="raid"), SetMove(move="stab")
    acting.take_moves(a.play)
    assert a.threads == [("rival-raid", 2, False)]
    assert a.play.facts("plan-lapsed") == [{"rival": a.weak.name, "move": "Stab in the back"}]
    assert a.rival.plan is a.weak.plan is None
