from collections import Counter

import pytest

from engine import handlers
from engine.base.calendar import Date
from engine.core import decisions, narration, outcomes
from engine.rules import load_rules
from engine.rules.outcomes import Outcome
from engine.state.decisions import Decision, Option, Scene
from engine.state.steps import Step
from engine.story import events, factions, matters
from tests.support.worlds import world

RULES = load_rules()
TABLES = ("events", "troubles", "sequels", "demands", "matters")
ENTRIES = [(table, key) for table in ("events", "troubles", "sequels") for key in getattr(RULES, table)]


def at_the_turn(**options):
    game = world(**options)
    game.game.date, game.step = Date(1541, 5), Step.EVENTS
    game.realm.last_collect = 100
    for province in game.lands():
        province.unrest = 30
    return game


def state(game):
    """All that bears on play, without the bookkeeping that any event moves."""
    return game.game.model_dump(exclude={"counters", "heard", "decisions"})


def befall(table, key):
    """Makes an entry come up as it would in play. Returns the game, and its state just before."""
    game, row = at_the_turn(), getattr(RULES, table)[key]
    scene = Scene(province=game.lands()[1].id, other=game.game.neighbours(game.realm)[0])
    if table == "troubles":
        outcomes.open_thread(game, game.realm, "revolt", scene, stage=3)
    if table == "sequels":
        outcomes.apply(game, game.realm, Outcome(later={"sequel": key}), scene, "An answer")
        game.game.date = Date(1541, 8)
    before = state(game)
    before["realms"]["r1"]["omens"] = []
    if table == "sequels":
        events.fulfil_omens(game)
    else:
        game.load("event" if table == "events" else "trouble", row.roll)
        (events.roll_realm_events if table == "events" else events.roll_settlement_events)(game)
    return game, before


def ask(game):
    options = [Option(key="wait", label="Wait"), Option(key="agree", label="Agree")]
    decisions.put(
        game, Decision(kind="letter", realm="r1", title="?", text="", options=options, default="wait", due=None)
    )


@pytest.mark.parametrize("table", ["events", "troubles"])
def test_a_table_has_an_entry_for_each_face_and_half_are_decisions(table):
    rows = getattr(RULES, table).values()
    assert sorted(row.roll for row in rows) == list(range(1, 21))
    assert sum(len(row.answers) >= 2 for row in rows) >= 10
    assert all(len(row.told) >= 3 for row in rows)


@pytest.mark.parametrize(("table", "key"), ENTRIES)
def test_every_entry_can_occur_and_each_answer_leads_somewhere_else(table, key):
    row = getattr(RULES, table)[key]
    game, before = befall(table, key)
    assert next(event.fact.title for event in game.events if "title" in vars(event.fact)) == row.name
    results = [] if row.answers else [state(game)]
    for answer, stakes in row.answers.items():
        for roll in (1, 100) if stakes.skills else (1,):
            game, _ = befall(table, key)
            game.load("decision", roll)
            handlers.answer(game, game.realm, "r1.d1", answer)
            results.append(state(game))
            assert "$" not in "".join(repr(event) for event in game.events)
    assert any(result != before for result in results)
    assert all(results.count(result) == 1 for result in results)


def test_every_sequel_and_every_wording_can_be_reached():
    rules = RULES.model_dump_json(include={*TABLES, "threads"})
    assert all(f'"sequel":"{key}"' in rules for key in RULES.sequels)
    game = at_the_turn()
    assert "$" not in narration.fill(game, game.realm, Scene(), rules)


@pytest.mark.parametrize("table", TABLES)
def test_an_entry_names_only_the_cast_that_it_calls_for(table):
    for row in () if table == "sequels" else getattr(RULES, table).values():
        text = row.model_dump_json(exclude_defaults=True)
        assert row.other or ("$other" not in text and "relationship" not in text), row.name
        assert row.officer or ("$officer" not in text and '"officer":{' not in text), row.name


def test_the_roll_is_public_and_a_fire_burns_a_quarter_of_the_grain():
    game, _ = befall("events", "granary-fire")
    told = next(event for event in game.events if event.kind == "realm-event")
    assert told.audience.everyone and (told.fact.realm, told.fact.roll) == ("Aldmark", 2)
    assert game.realm.grain == 90 - 22


def test_an_unanswered_event_takes_its_default_at_the_next_turn():
    game, _ = befall("events", "feud")
    game.game.date = Date(1541, 7)
    handlers.settle_due(game)
    assert game.game.decisions
    game.game.date = Date(1541, 8)
    handlers.settle_due(game)
    assert not game.game.decisions and [thread.kind for thread in game.game.threads.values()] == ["feud"]


def test_a_later_event_comes_when_it_is_due_and_recalls_its_start():
    game, _ = befall("events", "flood")
    handlers.answer(game, game.realm, "r1.d1", "build")
    assert game.realm.coin == 100 - 70
    for date, prosperity in ((Date(1542, 2), 40), (Date(1542, 5), 42), (Date(1542, 8), 42)):
        game.game.date = date
        events.fulfil_omens(game)
        assert game.realm.prosperity == prosperity
    assert "in the spring of 1541" in game.facts("sequel")[0]["told"]


def test_an_entry_that_cannot_happen_gives_way_to_the_next():
    game = at_the_turn(rivals=0)
    game.game.rivals.clear()
    game.load("event", 17)
    events.roll_realm_events(game)
    assert [(fact["roll"], fact["title"]) for fact in game.facts("realm-event")] == [(17, "A season of plenty")]


def test_a_homebrew_row_shares_its_roll():
    game = at_the_turn(overrides={"events": {"frogs": {"name": "Frogs", "roll": 11, "told": "Frogs fell on $realm."}}})
    for _ in range(20):
        game.load("event", 11)
        events.roll_realm_events(game)
    assert {fact["title"] for fact in game.facts("realm-event")} == {"Frogs", "A sign in the sky"}


def test_wordings_take_turns_across_realms():
    game = at_the_turn(realms=4)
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
    game = at_the_turn()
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
