"""Realms in the situations that events ask for, brought about by the game's own rules wherever it has one."""

from functools import cache

from engine.base.calendar import Date
from engine.core import outcomes
from engine.economy import loans, provinces
from engine.rules import load_rules
from engine.state.decisions import Scene
from engine.state.domain import Child
from engine.state.steps import Step
from engine.story import family
from engine.war import armies, pacts, wars
from tests.support.story import GM
from tests.support.worlds import World, world


def with_only(game, table, *keys):
    """Leaves only these rows in a table, so that one of them must come up."""
    game.rules = game.rules.altered(**{table: {key: getattr(game.rules, table)[key] for key in keys}})
    return game


def _neighbours(game):
    return [game.game.rivals[key] for key in game.game.neighbours(game.realm)]


def _young(game):
    game.game.date = Date(1541, 5)
    game.realm.founded = Date(1541, 3, 1)


def _at_war(game):
    realm, (enemy, *_) = game.realm, _neighbours(game)
    war = wars.declare(game, enemy, realm)
    game.game.affairs.last_defeat[realm.id] = game.date
    war.began = Date(1548, 5)
    armies.form(game, realm, realm.capital, hired=True).companies = 2
    game.lands()[1].besieger = game.lands()[2].occupier = enemy.id
    game.officer("marshal").loyalty = -2


def _empire(game):
    realm = game.realm
    provinces.transfer(game, game.lands(_neighbours(game)[0])[-1], realm, "Conquest")
    wild = [province for province in game.game.provinces.values() if not province.owner]
    for province, terrain in zip(wild, ("woods", "hills", "wetlands", "plains"), strict=False):
        provinces.transfer(game, province, realm, "Settlement")
        province.terrain, province.commoners, province.burghers = terrain, 12, 4
    province.coastal, province.holdings = True, ["walls"]
    realm.rank, realm.coin, realm.grain, realm.last_collect = "emperor", 2400, 400, 300
    realm.prosperity, realm.legitimacy = 60, 85
    realm.works, realm.constructions = {"grand-palace": 8}, ["warbred-stables"]
    realm.research, realm.studying = {"husbandry": 1, "commerce": 1}, ["statecraft"]
    pacts.sign(game, "vassalage", realm, vassal := _neighbours(game)[-1])
    realm.relations[vassal.id] = vassal.relations[realm.id] = 2


def _ruined(game):
    realm = game.realm
    loans.lend(game, realm)
    realm.coin, realm.grain, realm.tax, realm.legitimacy = 25, 30, "high", 25
    realm.factions = dict.fromkeys(realm.factions, -2)
    pacts.sign(game, "vassalage", _neighbours(game)[0], realm)
    _neighbours(game)[-1].religion = "Another"
    for province in game.lands():
        province.unrest = 55
    game.game.date = Date(1550, 2)


def _old_and_alone(game):
    game.realm.officers[game.realm.ruler].age = game.officer("steward").age = 62
    game.officer("steward").loyalty = 3


def _dynasty(game):
    ruler = game.realm.officers[game.realm.ruler]
    family.marry_at_home(game, game.realm, ruler, "clergy", GM, "Ysolde")
    game.realm.children.append(Child(parent=ruler.id, parents="Two", born=Date(1545, 5), name="Wat"))
    game.realm.heir = game.officer("marshal").id


SITUATIONS = (_young, _at_war, _empire, _ruined, _old_and_alone, _dynasty)


@cache
def _staged(arrange):
    game = world()
    game.game.date, game.step, game.realm.last_collect = Date(1549, 8), Step.EVENTS, 100
    for province in game.lands():
        province.unrest = 30
    arrange(game)
    outcomes.open_thread(game, game.realm, "revolt", Scene(province=game.lands()[1].id), stage=3)
    return game.game


def copy_of(state):
    game = World(state.copied(), load_rules())
    game.step = Step.EVENTS
    return game


def situations():
    """Each as it stands. Take `copy_of(each.game)` to change one."""
    return [World(_staged(arrange), load_rules()) for arrange in SITUATIONS]
