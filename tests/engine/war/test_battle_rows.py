"""Each printed row that bears on a battle, in a real one. A new realm has Military 120."""

import pytest

from engine.base.refusal import Refusal
from engine.core.effects import Part, lay
from engine.realms import founding
from engine.rules.effects import Effect, Figure
from engine.state.domain import Dragon
from engine.state.forces import Army, Unit, Veteran
from engine.war import allies, armies, fronts, wars
from tests.support.houses import give
from tests.support.wars import border, declare, fight, plain, send

HOME = 20  # on the test of whoever owns the field


def defence(civics=(), government=None, constructions=(), buy=None, wins=True, prepare=None, **land):
    """The realm defends a border province against Field Power 100. Returns the game and the battle's report."""
    game = plain(civics=civics)
    rival, home, _ = border(game)
    rival.religion = game.realm.religion
    game.realm.government = government or game.realm.government
    game.realm.constructions = list(constructions)
    for field, value in land.items():
        setattr(home, field, value)
    if prepare:
        prepare(game, rival, home)
    declare(game, rival, game.realm, home)
    send(game, home, "horse", hordes=buy or {})
    return game, fight(game, *((game.realm, rival) if wins else (rival, game.realm)))


def test_military_buys_the_most_strength_that_it_can_of_an_arm():
    _, report = defence()
    assert report["ours"] == [("3 × Chocobo Knights", 138)]


@pytest.mark.parametrize(
    ("kind", "free", "terrain", "prosperity"),
    [
        ("undeveloped", 0, 0, 37),
        ("fortress-1", 20, 10, 37),
        ("fortress-2", 30, 10, 38),
        ("fortress-3", 40, 20, 39),
        ("bethla-fortress", 50, 20, 40),
    ],
)
def test_a_fortress_gives_free_military_and_terrain_and_cuts_collateral_damage(kind, free, terrain, prosperity):
    game, report = defence(type=kind, buy={"levy-spears": 12 + free // 10})
    assert report["strength"] == 120 + free
    assert dict(report["skill"]).get("Terrain", 0) == terrain
    assert game.realm.prosperity == prosperity
    with pytest.raises(Refusal, match="needs Military 130; you have 120"):
        defence(type=kind, buy={"levy-spears": 13 + free // 10})


def test_a_rivals_fortress_and_walls_serve_it_and_not_the_attacker():
    game = plain(civics=["fortress-builders"])
    rival, _, prize = border(game)
    prize.type, prize.holdings = "fortress-3", ["walls"]
    declare(game, game.realm, rival, prize)
    send(game, prize, "horse")
    report = fight(game, game.realm, rival)
    assert (report["strength"], report["enemy_strength"]) == (138, 100 + 40 + 10)
    assert report["rounds"][0][1].target == 50 + HOME + 20


@pytest.mark.parametrize(
    ("options", "budget"),
    [
        ({"holdings": ["walls"]}, 130),
        ({"civics": ["fortress-builders"], "type": "fortress-1"}, 160),
        ({"civics": ["fortress-builders"]}, 120),
        ({"government": "fallen", "type": "demonic-portal"}, 220),
    ],
)
def test_free_military(options, budget):
    assert defence(buy={"levy-spears": budget // 10}, **options)[1]["strength"] == budget
    with pytest.raises(Refusal, match="needs Military"):
        defence(buy={"levy-spears": budget // 10 + 1}, **options)


@pytest.mark.parametrize(
    ("options", "horde", "most", "strength"),
    [
        ({"civics": ["naval-tradition"], "coastal": True}, "war-galleys", 6, 184),  # 20 each; 168 + 10%
        ({"civics": ["warrior-aristocracy"]}, "household-guard", 6, 224),  # 20 each; 204 + 10%
        ({"civics": ["warrior-aristocracy"]}, "heavy-foot", 6, 132),
        ({"civics": ["citizen-soldiers"]}, "town-militia", 8, 140),  # 128 + 10%
        ({"constructions": ["warbred-stables"]}, "chocobo-knights", 3, 151),  # 138 + 10%
        ({"constructions": ["arms-factory"]}, "heavy-foot", 6, 145),  # 132 + 10%
        ({"constructions": ["arms-factory"], "civics": ["warrior-aristocracy"]}, "household-guard", 6, 224),
        ({"constructions": ["gun-foundry"]}, "musketeers", 4, 160),
        ({"constructions": ["recruiting-centers"]}, "levy-spears", 24, 240),
        ({"government": "fallen"}, "fiends", 4, 120),
    ],
)
def test_what_a_horde_costs_and_is_worth(options, horde, most, strength):
    assert defence(buy={horde: most}, **options)[1]["strength"] == strength
    with pytest.raises(Refusal, match="needs Military"):
        defence(buy={horde: most + 1}, **options)


def test_a_horde_costs_at_least_five():
    def cheapen(game, rival, home):
        lay(game.realm, "Zeal", [Effect(figure=Figure.HORDE_COST, amount=-50)], game.date.next_turn())

    assert defence(prepare=cheapen)[1]["ours"] == [("24 × Chocobo Knights", 24 * 46)]


@pytest.mark.parametrize(("horde", "why"), [("war-galleys", "coast"), ("fiends", "Fallen"), ("musketeers", "Foundry")])
def test_some_hordes_are_not_for_everyone(horde, why):
    with pytest.raises(Refusal, match=why):
        defence(buy={horde: 1})


def test_free_hordes():
    assert ("3 × Levy Spears (Common Levies)", 30) in defence(["common-levies"])[1]["ours"]
    assert ("2 × Fiends (Legions of Hell)", 60) in defence(["legions-of-hell"], "fallen")[1]["ours"]


@pytest.mark.parametrize(("civics", "strength"), [([], 22), (["campaign-heroes"], 24)])
def test_veterans_cost_nothing_and_campaign_heroes_makes_them_stronger(civics, strength):
    def enrol(game, rival, home):
        game.realm.veterans = [Veteran(name="Old Guard", horde="heavy-foot")]

    assert defence(civics, prepare=enrol)[1]["ours"] == [("3 × Chocobo Knights", 138), ("Old Guard", strength)]


@pytest.mark.parametrize(("religion", "left"), [(None, 100 - 6), ("Elsewise", 100 - 6 - 2)])
def test_royal_crusade_deals_more_damage_to_another_faith(religion, left):
    def convert(game, rival, home):
        rival.religion = religion or rival.religion

    assert defence(["royal-crusade"], prepare=convert)[1]["rounds"][0][1].strength == left


def test_professional_officers():
    ours, _ = defence(["professional-officers"])[1]["rounds"][0]
    assert (ours.target, ours.morale) == (50 + HOME + 20 + 10, 7)  # 138 against 100 is an edge of +10


def test_terror_and_dismay():
    _, report = defence(["terror-and-dismay"], "fallen", wins=False)
    assert report["rounds"][0][1].morale == 3


def test_volunteer_forces_rally_twice_for_free():
    def hearten(game, rival, home):
        lay(game.realm, "Dread", [Effect(figure=Figure.MORALE, amount=-3)], game.date.next_turn())

    _, report = defence(["volunteer-forces"], wins=False, prepare=hearten)
    assert [(us.morale, us.rallied) for us, _ in report["rounds"]] == [(1, 0), (1, 1), (1, 1), (0, 0)]


def test_what_a_victory_brings():
    assert defence()[0].realm.enthusiasm == 42
    assert defence(wins=False)[0].realm.enthusiasm == 37
    assert defence(["chivalry"])[0].realm.enthusiasm == 47
    assert defence(["thralldom"], "fallen")[0].realm.advantages == {"windfall": 1}
    assert not defence(["thralldom"], "fallen", wins=False)[0].realm.advantages


def test_research_in_warfare():
    def study(game, rival, home):
        game.realm.research = {line: 3 for line, row in game.rules.research.items() if "Muster" in row.steps[0].name}

    _, report = defence(prepare=study)
    assert (report["strength"], report["rounds"][0][0].morale) == (46 + 6 * 16, 6)  # for Military 130
    assert ("Field Manuals", 5) in report["skill"]


def test_a_port_city_reaches_any_coast():
    game = plain(rivals=8)
    far = next(rival for rival in game.rivals() if rival.id not in game.game.neighbours(game.realm))
    for land in game.lands(far):
        land.coastal = False
    beach = game.lands(far)[0]
    beach.coastal, beach.type, beach.holdings, far.field_power = True, "undeveloped", [], 10
    assert not wars.can_declare(game, game.realm, far)
    game.lands()[1].type = "port-city"
    declare(game, game.realm, far)
    fight(game, game.realm, far)
    assert beach.occupier == game.realm.id


@pytest.mark.parametrize(("houses", "strength"), [(True, 120 + 10 + 10 + 14), (False, 120 + 10)])
def test_a_modules_units_and_garrisons_fight_only_while_it_is_on(houses, strength):
    def garrison(game, rival, home):
        units = [Unit(name="Archers", strength=14, module="houses")]
        army = Army(id="a", name="Host", realm="r1", home=home.id, province=home.id, companies=2, units=units)
        founding.configure(game, houses=True)
        give(game, "defense holding", "Tower", home.name)
        game.realm.armies, game.game.settings.houses = {"a": army}, houses

    assert defence(prepare=garrison, buy={"levy-spears": 12 + houses})[1]["strength"] == strength


def test_a_grown_dragon_adds_to_field_power_and_fights():
    def hatch(game, rival, home):
        game.realm.dragons = {"d": Dragon(id="d", name="Ember", realm="r1", age=25)}

    game, report = defence(prepare=hatch)
    power = game.rules.dragons.field_power
    assert ("Ember", power) in report["ours"]
    assert Part("Ember", power) in armies.field_power(game.view(game.realm)).parts


@pytest.mark.parametrize(("held_as", "strength", "terrain"), [("besieger", 156, 10), ("occupier", 138, None)])
def test_a_fortress_serves_its_owner_under_siege_but_not_once_it_is_occupied(held_as, strength, terrain):
    game = plain()
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    game.game.affairs.attacks, home.type = [], "fortress-1"
    setattr(home, held_as, rival.id)
    fronts.announce(game, game.realm, game.view(game.realm).land(home.id))
    send(game, home, "horse")
    report = fight(game, game.realm, rival)
    assert (report["strength"], dict(report["skill"]).get("Terrain")) == (strength, terrain)


def test_an_allys_help_is_a_quarter_of_its_military_and_raises_no_free_levies():
    game = plain(realms=2)
    rival, home, _ = border(game)
    game.second.civics = ["common-levies"]
    allies.join(game, declare(game, rival, game.realm, home), game.second, "r1")
    # For Military 30: Levy Spears and Town Militia, with nothing to be had for the last 5.
    assert dict(fight(game, game.realm, rival)["ours"])["Brightwater"] == 26


@pytest.mark.parametrize(("coastal", "galleys"), [(True, 28), (False, None)])
def test_veteran_galleys_fight_only_on_a_coast(coastal, galleys):
    def prepare(game, rival, home):
        game.realm.veterans = [Veteran(name="Old Oars", horde="war-galleys")]

    _, report = defence(prepare=prepare, coastal=coastal)
    assert dict(report["ours"]).get("Old Oars") == galleys


@pytest.mark.parametrize(("before", "after"), [(80, 74), (20, 19), (13, 13)])
def test_collateral_damage_burns_a_share_of_prosperity(before, after):
    game, _ = defence(prepare=lambda game, *_: setattr(game.realm, "prosperity", before))
    assert game.realm.prosperity == after
