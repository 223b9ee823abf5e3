"""Every row of the story's tables, played in a game that it fits."""

import re
from collections import Counter

import pytest
from pydantic_core import to_json

from engine import handlers
from engine.base.dice import Dice
from engine.core import outcomes
from engine.rules import load_rules
from engine.rules.outcomes import Later, Outcome
from engine.state.decisions import Scene
from engine.state.storyline import StoryKind
from engine.story import casting, events, factions, matters, service
from tests.support.situations import copy_of, situations, with_only

RULES = load_rules()
TABLES = ("events", "troubles", "sequels", "demands", "matters")
ROWS = [(table, key) for table in TABLES if table != "sequels" for key in getattr(RULES, table)]


def state(game):
    """All that bears on play, without the bookkeeping that any event moves."""
    realm = game.realm.to_data(exclude={"met", "demands_heard", "matters"})
    stages = [(thread.kind, thread.stage) for thread in game.game.threads.values()]
    return realm, [land.to_data() for land in game.lands()], stages, list(game.game.affairs.claims)


def where_it_fits(table, key):
    row = getattr(RULES, table)[key]
    for game in situations():
        troubled = [Scene(province=land.id) for land in game.lands()[1:3]] if table == "troubles" else [None]
        if any(casting.cast(game, game.realm, row, Dice(1), given) for given in troubled):
            return with_only(copy_of(game.game), table, key)
    pytest.fail(f"{key} cannot happen in any situation")


def bring_up(game, table, key):
    """Has the turn's own step bring the row up."""
    if table == "demands":
        game.realm.demands_heard = list(RULES.factions).index(RULES.demands[key].faction)
    steps = {
        "events": events.roll_realm_events,
        "troubles": events.roll_settlement_events,
        "demands": factions.make_demands,
        "matters": matters.announce_matters,
    }
    steps[table](game)
    assert game.realm.met[table] == [key]


def endings(game):
    """The game after each answer to what is waiting, with each test both passed and failed."""
    if game.realm.matters:
        for roll in (1, 20):
            after = copy_of(game.game)
            after.game.date = after.realm.matters[0].due
            after.load("matter", roll)
            matters.delegate_matters(after)
            yield after
        return
    asked = next(iter(game.game.decisions.values()), None)
    if asked is None:
        yield game
    for option in asked.options if asked else ():
        for roll in (1, 100) if option.stakes.skills else (1,):
            after = copy_of(game.game)
            after.realm.coin += 1000
            after.load("decision", roll)
            handlers.answer(after, after.realm, asked.id, option.key)
            after.realm.coin -= 1000
            yield after


def check_endings(game, before):
    played = list(endings(game))
    results = [state(each) for each in played]
    assert any(result != before for result in results)
    assert all(results.count(result) == 1 for result in results)
    waiting = "".join(each.text for each in game.game.decisions.values())
    assert "$" not in waiting + "".join(repr(event.fact) for each in (game, *played) for event in each.events)
    return played


@pytest.mark.parametrize(("table", "key"), ROWS)
def test_every_row_can_occur_and_each_answer_leads_somewhere_else(table, key):
    game = where_it_fits(table, key)
    before = state(game)
    bring_up(game, table, key)
    for after in check_endings(game, before):
        after.realm.coin = max(0, after.realm.coin)
        for omen in list(after.realm.omens)[:1]:
            check_it_returns_by_name(after, omen)


def check_it_returns_by_name(game, omen):
    story = game.game.storylines[omen.story]
    assert story.kind is StoryKind.CHAIN and not story.ended and "$" not in story.name + story.cause
    game.game.date = omen.due
    game.game.decisions.clear()
    events.fulfil_omens(game)
    [sequel] = [event for event in game.events if event.kind == "sequel"]
    assert sequel.story == story.id and sequel.audience.everyone
    if "$person" in str(RULES.sequels[sequel.fact.row].told):
        assert omen.scene.person in sequel.fact.told
    assert bool(story.ended) != bool(game.game.decisions)


@pytest.mark.parametrize("key", RULES.sequels)
def test_every_sequel_can_occur_and_each_answer_leads_somewhere_else(key):
    head = next((first for first, row in RULES.sequels.items() if row.otherwise == key), key)
    for situation in situations():
        for marshal_stays in (True, False):
            game = copy_of(situation.game)
            other, marshal = game.game.neighbours(game.realm)[0], game.officer("marshal")
            place = game.lands()[1]
            place.culture = place.religion = "Another"
            scene = Scene(province=place.id, other=other, officer=marshal.id, work="warbred-stables", person="Hob")
            outcomes.apply(game, game.realm, Outcome(later=Later(sequel=head)), scene, "An answer")
            if not marshal_stays:
                service.lose(game, game.realm, marshal)
            game.game.date, before = game.realm.omens[0].due, state(game)
            before[0]["omens"] = []
            events.fulfil_omens(game)
            if [fact["row"] for fact in game.facts("sequel")] == [key]:
                check_endings(game, before)
                return
    pytest.fail(f"{key} cannot happen in any situation")


def laters(row):
    dumped = to_json(row.to_data(exclude_defaults=True)).decode()
    return [Later.from_json(each) for each in re.findall(r'"later":(\{[^}]*\})', dumped)]


def following(row):
    """The sequels that a row can lead to, however far on."""
    keys = [*(later.sequel for later in laters(row)), *filter(None, [getattr(row, "otherwise", None)])]
    return {*keys, *(further for key in keys for further in following(RULES.sequels[key]))}


def test_every_sequel_is_led_to():
    assert {key for table, first in ROWS for key in following(getattr(RULES, table)[first])} == set(RULES.sequels)


def test_a_row_names_only_the_cast_that_it_calls_for():
    for table, key in ROWS:
        row = getattr(RULES, table)[key]
        parts = (row, *(RULES.sequels[each] for each in following(row)))
        text, cast = (
            "".join(to_json(part.to_data(exclude_defaults=True, exclude={"cast"})).decode() for part in parts),
            row.wanted,
        )
        assert cast.other is not None or not re.search(r'\$other|"(relationship|wrong|favour|claim)":[^{]', text), key
        assert cast.officer is not None or not re.search(r'\$officer|"officer":\{|"leaves"', text), key
        assert cast.work is not None or not re.search(r'\$work|"work":', text), key
        assert cast.person or not re.search(r'\$person|"joins"', text), key


def test_the_tables_are_as_large_as_the_manual_says():
    assert len(RULES.events) >= 150 and len(RULES.demands) >= 60 and len(RULES.matters) >= 40
    by_name = [
        key
        for key, row in RULES.events.items()
        if row.cast.person
        and any(later.seasons >= 8 and "$person" in str(RULES.sequels[later.sequel].told) for later in laters(row))
    ]
    assert len(by_name) >= 30


@pytest.mark.parametrize("table", ["events", "troubles"])
def test_each_face_has_rows_for_any_realm_and_half_are_decisions(table):
    rows = getattr(RULES, table).values()
    general = Counter(row.roll for row in rows if not row.special)
    assert min(general[roll] for roll in range(1, 21)) >= (3 if table == "events" else 1)
    assert 2 * sum(len(row.answers) >= 2 for row in rows) >= len(rows)


def test_no_two_rows_share_a_name_or_a_line():
    rows = [row for table in TABLES for row in getattr(RULES, table).values()]
    lines = [line for row in rows for line in (row.name, *([row.told] if isinstance(row.told, str) else row.told))]
    assert [line for line, times in Counter(lines).items() if times > 1] == []


def can_happen(game, table, key):
    return casting.cast(game, game.realm, getattr(RULES, table)[key], Dice(1)) is not None


def test_talk_of_battles_waits_for_one_and_a_victory_ends_talk_of_a_rout():
    game = copy_of(situations()[1].game)
    affairs, rows = game.game.affairs, (("events", "after-the-rout"), ("demands", "their-losses-in-the-war"))
    assert [can_happen(game, *row) for row in rows] == [True, True]
    affairs.last_victory[game.realm.id] = game.date
    assert [can_happen(game, *row) for row in rows] == [False, True]
    affairs.last_victory, affairs.last_defeat = {}, {}
    assert [can_happen(game, *row) for row in rows] == [False, False]


def test_an_enemy_in_war_is_cast_only_by_a_row_that_asks_for_one():
    game = copy_of(situations()[1].game)
    enemies = game.game.affairs.enemies(game.realm.id)
    for table, key in ROWS:
        row = getattr(RULES, table)[key]
        if row.other and "enemy" not in (row.cast.other or {}):
            assert not any(scene.other in enemies for scene in casting.scenes_for(game, game.realm, row, Dice(1))), key
