from collections import Counter

from engine import handlers
from engine.base.calendar import Date
from engine.core import decisions, narration, outcomes
from engine.rules import load_rules
from engine.state.decisions import Decision, Option, Scene
from engine.state.steps import Step
from engine.story import events, factions, matters
from tests.support.situations import with_only
from tests.support.worlds import world

RULES = load_rules()


def at_the_turn(**options):
    game = world(**options)
    game.game.date, game.step = Date(1541, 5), Step.EVENTS
    game.realm.last_collect = 100
    for province in game.lands():
        province.unrest = 30
    return game


def befall(key):
    """Makes an entry come up as it would in play."""
    game = with_only(at_the_turn(), "events", key)
    game.load("event", RULES.events[key].roll)
    events.roll_realm_events(game)
    return game


def ask(game):
    options = [Option(key="wait", label="Wait"), Option(key="agree", label="Agree")]
    decisions.put(
        game, Decision(kind="letter", realm="r1", title="?", text="", options=options, default="wait", due=None)
    )


def test_the_roll_is_public_and_a_fire_burns_a_quarter_of_the_grain():
    game = befall("granary-fire")
    told = next(event for event in game.events if event.kind == "realm-event")
    assert told.audience.everyone and (told.fact.realm, told.fact.roll) == ("Aldmark", 2)
    assert game.realm.grain == 90 - 22


def test_an_unanswered_event_takes_its_default_at_the_next_turn():
    game = befall("feud")
    game.game.date = Date(1541, 7)
    handlers.settle_due(game)
    assert game.game.decisions
    game.game.date = Date(1541, 8)
    handlers.settle_due(game)
    assert not game.game.decisions and [thread.kind for thread in game.game.threads.values()] == ["feud"]


def test_a_later_event_comes_when_it_is_due_and_recalls_its_start():
    game = befall("flood")
    handlers.answer(game, game.realm, "r1.d1", "build")
    assert game.realm.coin == 100 - 70
    for date, prosperity in ((Date(1542, 2), 40), (Date(1542, 5), 42), (Date(1542, 8), 42)):
        game.game.date = date
        events.fulfil_omens(game)
        assert game.realm.prosperity == prosperity
    assert "in the spring of 1541" in game.facts("sequel")[0]["told"]


def test_an_entry_that_cannot_happen_gives_way_to_the_next():
    game = with_only(at_the_turn(rivals=0), "events", "embassy", "plenty")
    game.game.rivals.clear()
    game.load("event", 17)
    events.roll_realm_events(game)
    assert [(fact["roll"], fact["title"]) for fact in game.facts("realm-event")] == [(17, "A season of plenty")]


def test_a_homebrew_row_shares_its_roll():
    game = at_the_turn(overrides={"events": {"frogs": {"name": "Frogs", "roll": 11, "told": "Frogs fell on $realm."}}})
    for _ in range(10):
        game.load("event", 11)
        events.roll_realm_events(game)
    titles = [fact["title"] for fact in game.facts("realm-event")]
    assert "Frogs" in titles[:2] and "A sign in the sky" in titles


def test_wordings_take_turns_across_realms():
    game = with_only(at_the_turn(realms=4), "events", "omen")
    for realm in game.realms():
        game.load("event", 11, owner=realm)
    events.roll_realm_events(game)
    assert len(game.game.heard) == 4


def test_lesser_news_stays_private_rather_than_repeat_itself():
    game = at_the_turn()
    heard = []
    for seasons in range(6):
        game.game.date = Date(1541, 5).next_month(3 * seasons) if seasons else Date(1541, 5)
        heard.append(narration.tell_of(game, game.realm, Scene(), "One line.")[1].everyone)
    assert heard == [True, False, False, False, True, False]


def test_each_troubled_settlement_rolls_once_and_a_hidden_thread_brings_no_roll():
    game = at_the_turn()
    capital, second, third = game.lands()
    outcomes.open_thread(game, game.realm, "brigands", Scene(province=capital.id)).hidden = True
    events.roll_settlement_events(game)
    assert not game.facts("settlement-event")
    for kind in ("brigands", "feud"):
        outcomes.open_thread(game, game.realm, kind, Scene(province=second.id))
    capital.besieger = third.occupier = game.rivals()[0].id
    events.roll_settlement_events(game)
    assert [fact["province"] for fact in game.facts("settlement-event")] == [capital.name, second.name, third.name]


def test_the_turn_never_puts_more_than_five_decisions_and_keeps_room_for_the_event_and_the_demand():
    game = with_only(with_only(at_the_turn(), "events", "feud"), "troubles", "remission")
    for _ in range(3):
        assert decisions.has_room(game, game.realm)
        ask(game)
    assert not decisions.has_room(game, game.realm)
    for province in game.lands():
        province.besieger = game.rivals()[0].id
    game.load("event", 7)
    game.load("trouble", 10, 10, 10)
    events.roll_realm_events(game)
    events.roll_settlement_events(game)
    factions.make_demands(game)
    matters.announce_matters(game)
    assert Counter(each.kind for each in game.game.decisions.values()) == {"letter": 3, "event": 1, "demand": 1}
    assert [province.unrest for province in game.lands()] == [35, 35, 35]  # the pleas were refused by default
