import pytest

from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.core import outcomes
from engine.core.orders.crew import Giver
from engine.handlers import ORDERS
from engine.rules.outcomes import ThreadKind
from engine.state.decisions import Scene
from engine.state.steps import Step
from engine.story import threads
from engine.story.threads import advance_threads
from tests.support.worlds import world

END_OF_SPRING = Date(1541, 5)
PLOT = {
    "name": "A plot by $other",
    "skills": ["inquiry"],
    "hidden": True,
    "consequences": [
        {"defects": True, "relationship": -1, "told": "$officer went over to $other."},
        {"realm": {"coin": -30}, "told": "The treasury was robbed."},
    ],
}


def months(game, count=1):
    for _ in range(count):
        game.game.date, game.step = game.date.next_month(), Step.THREADS
        advance_threads(game)
    game.step = None


def opened(kind="coin-ledgers", stage=None, province=None, date=END_OF_SPRING):
    game = world(overrides={"threads": {"plot": PLOT}})
    game.game.date = date
    scene = Scene(province=None if province is None else game.lands()[province].id, other=game.rivals()[0].id)
    return game, outcomes.open_thread(game, game.realm, kind, scene, stage=stage)


def test_the_printed_example_stands_at_3_and_is_at_4_a_month_later():
    game, thread = opened(stage=3, date=Date(1541, 8))
    months(game)
    assert (thread.name, thread.stage) == ("The Coin Ledgers", 4)


def test_a_thread_rests_in_the_month_that_it_opens():
    game, thread = opened(date=Date(1541, 3, 1))
    months(game)
    assert thread.stage == 1
    months(game)
    assert thread.stage == 2


def test_at_6_the_consequence_happens_and_the_news_says_when_it_began():
    game, _ = opened()
    months(game, 4)
    assert game.realm.coin == 100
    months(game)
    assert (game.realm.coin, game.realm.legitimacy, game.game.threads) == (75, 48, {})
    assert "in spring" in game.facts("thread-ended")[0]["told"]


# The steward tests Commerce at 50: a 50 is 1 DoS, a 31 is 2, a 30 is 3 and a 1 is 5.
@pytest.mark.parametrize(("roll", "stage"), [(51, 4), (50, 3), (31, 3), (30, 2), (1, 2)])
def test_any_attempt_holds_it_and_success_moves_it_back_1_and_1_more_for_3_dos(roll, stage):
    game, thread = opened(stage=4)
    game.order("thread", thread.id, officer=game.officer("steward").id)
    game.load("thread", roll)
    months(game)
    assert thread.stage == stage


def test_it_closes_at_0_and_has_taken_its_officer_for_the_whole_chapter():
    game, thread = opened()
    steward = game.officer("steward")
    order = game.order("thread", thread.id, officer=steward.id).order
    game.load("thread", 50)
    months(game)
    assert not game.game.threads and game.facts("thread-closed")
    with pytest.raises(Refusal, match="whole Chapter"):
        ORDERS.cancel(game, game.realm, order.id, Giver(is_gm=True))
    assert steward not in ORDERS.idle(game.view(game.realm))
    months(game, 2)
    assert steward in ORDERS.idle(game.view(game.realm))


def test_an_officer_stays_on_into_the_next_chapter_but_can_then_be_taken_off():
    game, thread = opened()
    order = game.order("thread", thread.id).order
    game.load("thread", 99, 99, 99)
    months(game, 3)
    assert thread.stage == 1
    assert ORDERS.cancel(game, game.realm, order.id, Giver(is_gm=True)) == "The Coin Ledgers"


def test_a_thread_grows_when_its_officer_can_no_longer_work():
    game, thread = opened()
    game.order("thread", thread.id, officer=game.officer("steward").id)
    game.officer("steward").injury = 1
    months(game)
    assert thread.stage == 2 and game.facts("order-lapsed")


def test_a_revolt_ends_in_secession_or_in_the_capital_costs_15_legitimacy():
    game, _ = opened("revolt", stage=5, province=1)
    lost = game.lands()[1]
    months(game)
    assert lost.owner in game.game.rivals
    game, _ = opened("revolt", stage=5, province=0)
    months(game)
    assert (len(game.lands()), game.realm.legitimacy) == (3, 35)


def test_a_hidden_thread_shows_nothing_until_it_ends_and_never_its_author():
    game, _ = opened("plot")
    game.officer("marshal").loyalty = -2
    marshal, author, relations = game.officer("marshal"), game.rivals()[0], dict(game.realm.relations)
    months(game, 4)
    assert not game.view(game.realm).threads and not game.game.heard
    assert not [event for event in game.events if event.audience.includes("r1")]
    game.load("consequence", 1)
    months(game)
    assert marshal.id not in game.realm.officers and game.realm.relations == relations
    seen = "".join(repr(event) for event in game.events if event.audience.includes("r1"))
    assert marshal.styled in seen and author.name not in seen and f'"{author.id}"' not in seen and "gm." not in seen


def test_with_no_aide_to_defect_the_other_consequence_happens():
    game, _ = opened("plot", stage=5)
    game.realm.officers = {key: officer for key, officer in game.realm.officers.items() if officer.adventurer}
    months(game)
    assert (game.realm.coin, len(game.realm.officers)) == (70, 1)


def test_a_revealed_thread_can_be_worked():
    game, thread = opened("plot")
    with pytest.raises(Refusal):
        game.order("thread", thread.id)
    outcomes.reveal_thread(game, thread)
    assert game.order("thread", "r1.t1").order.officer


@pytest.mark.parametrize(("province", "raided"), [(0, Date(1541, 6)), (1, None)])
def test_a_raid_is_remembered_only_if_it_reaches_the_capital(province, raided):
    raid = ThreadKind(name="Raiders", skills=["command"], consequences=[{"plunders": True}])
    game, _ = opened(raid, stage=5, province=province)
    months(game)
    assert game.realm.capital_raided == raided


def test_the_same_trouble_does_not_open_twice():
    game, thread = opened("brigands", province=1)
    assert outcomes.open_thread(game, game.realm, "brigands", Scene(province=thread.scene.province)) is thread
    assert outcomes.open_thread(game, game.realm, "brigands", Scene(province=game.lands()[2].id)) is not thread


@pytest.mark.parametrize(("row", "hidden"), [("brigands", False), ("brigands", True), ("rival-intrigue", True)])
def test_the_end_of_a_hidden_thread_names_neither_its_row_nor_its_id(row, hidden):
    game = world()
    thread = outcomes.open_thread(game, game.realm, row, Scene(province=game.realm.capital))
    thread.hidden = hidden
    threads.move(game, thread, 6, "Time")
    (ended,) = game.facts("thread-ended")
    assert (ended["row"], ended["thread_id"]) == ((None, None) if hidden else (row, thread.id))
