"""The words of a report's first screen."""

import re

from msgspec.structs import replace

from bot.chronicle.report import Account, catching_up
from engine.core import outcomes
from engine.economy.rank import RankFell, RankRose
from engine.state.decisions import Scene
from engine.state.events import EVERYONE, only
from engine.state.steps import Step
from engine.steward import advice, regency
from engine.story import service, threads
from engine.story.mortality import AgingChecked
from engine.war import fronts, wars
from tests.bot.chronicle.test_report import opening
from tests.support.ambitions import take
from tests.support.worlds import world


def test_orders_come_to_sentences_that_do_not_repeat_their_names():
    game = world()
    game.realm.coin = 500
    game.order("companies", "companies", amount=2)
    game.order("festival", "festival")
    game.tick()
    screen = opening(game)
    assert "The Second Army gained 2 companies and will be ready in 3 months." in screen
    assert re.search(r"✓ Hold a festival · \w+ rose by", screen) and "→" not in screen


def test_a_failed_test_gives_its_roll():
    game = world()
    game.order("project", "foster-growth")
    game.load("foster-growth", 99, 99)
    game.tick()
    assert re.search(r"✗ Foster Growth · Rolled 99 against \d+\.", opening(game))


def test_work_that_went_forward_is_not_marked_as_failed():
    game = world()
    game.realm.civics = ["corvee"]
    game.order("construction", "ministry-of-works")
    game.load("construction", 99, 99)
    game.tick()
    assert "✓ Ministry of Works · It has 3 of 20 DoS." in opening(game)


def test_what_the_player_has_just_done_is_not_news():
    game = world()
    take(game, "prosper", sworn=True)
    counsel = advice.advise(game.view(game.realm), regency.everywhere(game.game)[0])
    advice.follow(game, game.realm, counsel, asked=True)
    assert not re.search("founded|has sworn|steward", opening(game))
    game = world()
    advice.follow(game, game.realm, counsel)
    assert "The steward acted for you" in opening(game)


def test_a_lost_battle_gives_both_strengths_and_the_occupation():
    game = world()
    rival, land = game.rival("expansionist"), game.lands()[1]
    rival.field_power, land.neighbours = 5000, [*land.neighbours, rival.capital]
    game.game.provinces[rival.capital].neighbours.append(land.id)
    wars.declare(game, rival, game.realm)
    fronts.announce(game, rival, game.onlooker().land(land.id))
    game.tick()
    game.events = []
    game.tick()
    assert re.search(r"You were the weaker, at Strength \d+ against \d+\.", opening(game))
    assert f"{rival.name} occupied {land.name}." in opening(game)


def test_a_deserter_gives_their_grudge():
    game = world()
    game.step, marshal = Step.THREADS, game.officer("marshal")
    marshal.grudge = "being passed over in 1541"
    service.walk_out(game, game.realm, marshal)
    assert "of Aldmark. They had not forgotten being passed over in 1541." in opening(game)


def test_the_ailing_share_one_line():
    game = world()
    game.step = Step.EVENTS
    for who in ("Ann", "Bo", "Cy"):
        game.tell(AgingChecked(who=who, age=60, rolls=[1], target=1, result="ailing for the year"), only("r1"))
    assert "• Ann, Bo and Cy are ailing for the year." in opening(game)


def test_a_defector_with_no_grudge_is_put_down_to_the_trouble_that_was_let_grow():
    game = world()
    game.step, kind = Step.THREADS, game.rules.threads["rival-intrigue"]
    only_defection = kind.altered(consequences=[one for one in kind.consequences if one.defects])
    game.rules = game.rules.altered(threads={"rival-intrigue": only_defection})
    outcomes.open_thread(game, game.realm, "rival-intrigue", Scene(), stage=5)
    threads.move(game, *game.game.threads.values(), 1, "Nobody worked on it")
    assert "has defected. Nobody had put a stop to “An intrigue at court”." in opening(game)
    assert "A thread" not in opening(game)


def test_whoever_catches_up_is_told_only_the_last_change_of_rank():
    game, names = world(), {"realm": "Aldmark", "ruler": "Orla"}
    for fact in (RankRose(**names, rank="Duke"), RankFell(**names, rank="Lord", was="Duke")):
        game.tell(fact, EVERYONE, [game.realm.id])
    events = [replace(event, step=Step.DOMAIN) for event in game.events]
    told = str(catching_up(Account.of(game.view(game.realm), events), []).sections)
    assert "falls from the rank of Duke to Lord" in told and "rises" not in told
