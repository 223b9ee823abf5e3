"""Things to measure in play. Each probe takes a game, may change it, and returns a number."""

from contextlib import suppress

from engine.base.refusal import Refusal
from engine.core import characteristics, d100, effects
from engine.court import acquisitions, constructions, costs, cultists, government, roster, sheets
from engine.court.chapter import count_poorer_realms
from engine.court.projects import PROJECTS
from engine.court.pursuits import CoreTraining, TrainAides
from engine.economy import collect, provinces, unrest
from engine.rules.effects import Figure
from engine.state.orders import Order
from tests.support.chapters import attempt, chapter, play_card, rolls
from tests.support.worlds import assign


def view(game):
    return game.view(game.realm)


def here(game):
    """The province that is given the type or the resource on trial."""
    return game.lands()[1]


def given(*arrangements, then):
    def probe(game):
        for arrange in arrangements:
            arrange(game)
        return then(game)

    return probe


def realm_has(**fields):
    return lambda game: assign(game.realm, fields)


def province_has(index=1, **fields):
    return lambda game: assign(game.lands()[index], fields)


def bordering(game):
    game.lands()[0].neighbours.append(game.second.capital)
    game.lands(game.second)[0].neighbours.append(game.realm.capital)


def size(game):
    count_poorer_realms(game, game.realm)
    return effects.size(view(game)).value / 2


def wealth(game):
    return characteristics.wealth(view(game)).value


def military(game):
    return characteristics.military(view(game)).value


def income(game):
    return collect.income(view(game)).value


def harvest(game):
    return collect.harvest(view(game)).value


def unrest_comes_to(game):
    for _ in range(10):
        unrest.drift(game)
    return here(game).unrest


def project(name, target=None, assistants=0):
    def probe(game):
        order = Order(kind="project", name=name, target=target, assistants=["someone"] * assistants)
        return PROJECTS.odds(view(game), order, game.officer("steward")).target

    return probe


def building(game):
    return game.order("construction", "recruiting-centers").preview.odds.target


def skill(key, *tags, post="marshal"):
    return lambda game: d100.odds(view(game), game.officer(post), [key], tags).target


def training(characteristic, post="adventurer"):
    return lambda game: CoreTraining(view(game), "core-training", game.officer(post), characteristic).odds(0).target


def coaching(game):
    return TrainAides(view(game), "train-aides", game.officer("adventurer")).odds(0).target


def choosing(aptitude, figure=Figure.APTITUDE_CHOICE, post="adventurer"):
    def arrange(game):
        with suppress(Refusal):
            sheets.choose_aptitude(game, game.realm, game.officer(post), figure, aptitude)

    return arrange


def item_value(key):
    return lambda game: acquisitions.value(view(game), key).value


def palace_value(game):
    return constructions.value(view(game), "grand-palace").value


def palace_cost(game):
    return sum(costs.construction_cost(view(game), "grand-palace")[:2])


def upgrade_cost(key, index=1):
    return lambda game: costs.upgrade_cost(view(game), key, game.lands()[index]).prosperity


def may_order(kind, name):
    def probe(game):
        game.realm.prosperity = 60
        game.officer("steward").skills["tech-use"] = 0
        try:
            game.order(kind, name, target=here(game).id)
        except Refusal:
            return 0
        return 1

    return probe


def after(chapters, field, key=None):
    def probe(game):
        chapter(game, chapters)
        value = getattr(game.realm, field)
        return value.get(key, 0) if key else value

    return probe


prestige = after(1, "prestige")


def dos_from_failed_work(game):
    attempt(game, "construction", "ministry-of-works", 0)
    return after(1, "works", "ministry-of-works")(game)


def spending(card, use):
    def arrange(game):
        with suppress(Refusal):
            play_card(game, card, use)

    return arrange


def dos_of_a_failed(name):
    """For Convert Province or Counter-Spy, where DoS can be read off."""

    def probe(game):
        here(game).religion = "Other"
        attempt(game, "project", name, 0)
        chapter(game)
        return here(game).converted + game.game.covert.subterfuge.watches.get(game.realm.id, 0)

    return probe


def prestige_in_hand(game):
    return game.realm.prestige


def importing(*resources):
    def arrange(game):
        with suppress(Refusal):
            for resource in resources:
                government.import_resource(game, game.realm, resource)

    return arrange


def resources(game):
    return len(effects.resources(view(game)))


def recruit_tier(path):
    return lambda game: roster.employ(game, game.realm, path).tier


def rerolls_of(key):
    def probe(game):
        for _ in range(3):
            game.load("trial", 100, 100)
            d100.test(game, game.realm, d100.odds(view(game), game.officer("spymaster"), [key]), "Trial", "trial")
        return sum(bool(test["rerolled_with"]) for test in rolls(game, "Trial"))

    return probe


def on_gaining_a_province(field):
    def probe(game):
        prize = next(one for one in game.game.provinces.values() if one.owner is None and one.halves == 2)
        provinces.transfer(game, prize, game.realm, "Conquest")
        return getattr(game.realm, field)

    return probe


def second_realms_roll(name, target=None):
    """The target that Brightwater really rolls against, once Aldmark's effects have reached it."""

    def probe(game):
        chapter(game)
        game.order("project", name, game.second, target=target)
        chapter(game)
        return game.facts("tested", game.second)[-1]["target"]

    return probe


def military_of_a_second(government):
    def probe(game):
        game.second.government = government
        chapter(game)
        return characteristics.military(game.view(game.second)).value

    return probe


def intel_from_a_recruit(roll):
    def probe(game):
        game.load("cultist", roll)
        roster.employ(game, game.second, "mage")
        cultists.hear_from_cultists(game)
        return game.realm.advantages.get("secret-intel", 0)

    return probe


def in_war(figure, *tags, index=1):
    """A figure that only war reads. The tests of battles show what it does there."""
    return lambda game: effects.total(view(game), Figure(figure), tags, game.lands()[index]).value
