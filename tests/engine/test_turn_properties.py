"""What must hold in every game, tried on seeded games with random legal orders."""

import json
from functools import cache
from random import Random

import pytest

from bot.model.journal import Page, read_events
from engine.base.calendar import Span
from engine.core.play import Play
from engine.rules import load_rules
from engine.sifting import sift
from engine.state.game import Wars
from engine.state.holder import figures_of, holders_in
from engine.turn import advance, tick
from tests.support.random_player import take_turn
from tests.support.worlds import world

SEEDS = [1, 2, 3]
SEASONS = 8
RULES = load_rules()


@cache
def seasons(seed):
    """Each season of one game: how it stood with its orders given, how it ended, and what happened."""
    game, played = world(seed, realms=3, estates=seed % 2 == 1, houses=seed % 2 == 1).game, []
    game.settings.wars = Wars.OPEN
    for _ in range(SEASONS):
        play = Play(game.copied(), RULES)
        take_turn(play, seed)
        game, events = tick(play.game, RULES)
        played.append((play.game, game, events))
    return played


def figures(game):
    """Every tracked figure in a game, as (holder, figure): (value, its range)."""
    found = {}
    for holder in holders_in(game, lambda module: True):
        for field, tracked in figures_of(type(holder)).items():
            value = getattr(holder, field)
            for key, each in value.items() if isinstance(value, dict) else [(None, value)]:
                found[holder.id, f"{field}:{key}" if key else field] = each, tracked
    return found


@pytest.mark.parametrize("seed", SEEDS)
def test_a_season_taken_whole_equals_its_three_months(seed):
    for game, after, events in seasons(seed):
        told = []
        for _ in range(3):
            game, more = tick(game, RULES, Span.MONTH)
            told += more
        assert game == after
        assert told == events


@pytest.mark.parametrize("seed", SEEDS)
def test_saving_and_loading_between_any_two_ticks_changes_nothing(seed):
    kept = world(seed, realms=2, estates=True, houses=True).game
    saved = kept.copied()
    for _ in range(15):
        live, loaded = Play(kept, RULES), Play(saved, RULES)
        for play in (live, loaded):
            take_turn(play, seed, tries=4)
            sift(play)  # as before any save
        advance(live, Span.MONTH)
        saved, _ = tick(saved, RULES, Span.MONTH)
        saved = type(saved).from_json(saved.to_json())
        assert saved == kept


@pytest.mark.parametrize("seed", SEEDS)
def test_what_is_written_is_what_the_types_declare(seed):
    for before, after, events in seasons(seed):
        for game in (before, after):
            assert json.loads(game.to_json()) == game.to_data(mode="json", warnings="error")
        assert read_events(Page.of(events).json) == events


@pytest.mark.parametrize("seed", SEEDS)
def test_the_order_in_which_realms_are_stored_changes_nothing(seed):
    for before, after, events in seasons(seed):
        game = before.copied()
        game.realms, game.rivals = dict(reversed(game.realms.items())), dict(reversed(game.rivals.items()))
        assert tick(game, RULES) == (after, events)


class Backwards(Play):
    def realms(self):
        return super().realms()[::-1]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_realm_gains_from_going_first(seed):
    # Rivals born in one season are numbered in turn, and a rival's number keys its dice: other luck, but no better.
    for before, after, _ in (one for one in seasons(seed) if len(one[1].rivals) - len(one[0].rivals) < 2):
        play = Backwards(before.copied(), RULES)
        advance(play)
        for realm in after.realms.values():
            other = play.game.realms[realm.id]
            assert figures([other, *play.game.lands(other)]) == figures([realm, *after.lands(realm)])


@pytest.mark.parametrize("seed", SEEDS)
def test_no_stock_is_negative_and_no_rating_out_of_range(seed):
    for _, after, _ in seasons(seed):
        assert [key for key, (value, tracked) in figures(after).items() if tracked.clamp(value) != value] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_the_recorded_changes_add_up_to_the_difference(seed):
    for before, after, events in seasons(seed):
        was, now = figures(before), figures(after)
        moved = dict.fromkeys(was | now, 0)
        for event in (event for event in events if event.kind == "changed"):
            key = event.fact.holder, event.fact.figure
            moved[key] = moved.get(key, 0) + event.fact.after - event.fact.before
            assert key[0] not in after.realms or event.audience.includes(key[0])
        lasting = {holder for holder, _ in was} & {holder for holder, _ in now}
        differences = {key: now.get(key, [0])[0] - was.get(key, [0])[0] for key in moved if key[0] in lasting}
        # A new rival starts with feelings toward the other rivals, as it starts with its other figures.
        for born in after.rivals.keys() - before.rivals.keys():
            for rival in before.rivals:
                differences.pop((rival, f"relations:{born}"), None)
        assert {key: (moved[key], by) for key, by in differences.items() if moved[key] != by} == {}


@pytest.mark.parametrize("seed", SEEDS)
def test_an_army_costs_exactly_one_upkeep_a_season_however_long_it_is_fielded(seed):
    game, chance = world(seed, rivals=0), Random(seed)
    (army,) = game.realm.armies.values()
    paid_monthly = 0
    for _ in range(4):
        companies = army.companies = chance.randint(1, 9)
        game.realm.coin, game.events = 500, []
        for _ in range(3):
            army.province, army.posted = chance.choice(game.realm.provinces), True
            game.tick(Span.MONTH)
        paid = [one for one in game.facts("changed") if one["figure"] == "coin" and army.name in one["reason"]]
        assert sum(one["before"] - one["after"] for one in paid) == 3 * companies
        paid_monthly += sum(one["reason"].startswith("Monthly") for one in paid)
    assert paid_monthly


@pytest.mark.parametrize("seed", SEEDS)
def test_a_realm_left_idle_for_three_years_neither_starves_nor_goes_unpaid(seed):
    game = world(seed)
    for _ in range(3):
        game.tick(Span.YEAR)
    assert game.realm.standing
    assert game.facts("famine") == game.facts("stands-idle") == []


def test_an_idle_realm_runs_a_hundred_years_and_nothing_runs_away():
    game, sizes = world(seed=4).game, []
    for _ in range(100):
        game, _ = tick(game, RULES, Span.YEAR)
        assert max(game.realms["r1"].coin, game.realms["r1"].grain) < 5000
        # Rivals multiply as provinces break away, and each has its land, memories and storylines.
        sizes.append(len(game.to_json()) / sum(polity.standing for polity in game.polities()))
    assert str(game.date) == "1641-02-4"
    assert sum(sizes[55:]) < 1.2 * sum(sizes[10:55])
    assert len(game.to_json()) < 200_000
