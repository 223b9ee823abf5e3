"""All 42 printed rows: each is forced and has its printed effect, and each is made senseless and passed over."""

from typing import Any, NamedTuple

import pytest

from engine.core import outcomes
from engine.core.effects import total
from engine.rivals import acting
from engine.rivals.move import RivalTurn
from engine.rules import load_rules
from engine.rules.effects import Figure
from engine.state.decisions import Scene
from engine.state.rival import RICH
from tests.support.arena import Arena


class Case(NamedTuple):
    given: Any  # what makes the row sensible
    look: Any  # where its effect shows
    expected: Any
    spoil: Any  # what then makes it senseless


def nothing(a):
    pass


def stronger(a):
    a.has(field_power=150)


def heretic(a):
    a.has(religion="Another")


def restless(a):
    a.each(a.play.lands(), unrest=20)
    a.border.unrest = 30


def dissenters(a):
    a.border.religion, a.border.unrest = "Another", 20


def open_thread(a, kind, **scene):
    outcomes.open_thread(a.play, a.realm, kind, Scene(**scene))


def loyalties(a):
    return sorted(officer.loyalty for officer in a.realm.officers.values())


def keys(a):
    return [option.key for option in a.decision.options]


TABLES = {
    "expansionist": [
        Case(nothing, lambda a: len(a.built), 1, Arena.fill_its_land),
        Case(
            lambda a: a.play.load("recruits", 3, 4),
            lambda a: a.rival.field_power,
            135,
            lambda a: a.has(field_power=180),
        ),
        Case(
            stronger,
            lambda a: (a.decision.scene.province == a.border.id, keys(a)),
            (True, ["toll", "cede", "refuse"]),
            lambda a: a.has(field_power=60),
        ),
        Case(
            nothing,
            lambda a: a.threads,
            [("rival-raid", 2, False)],
            lambda a: a.each(a.play.lands(a.rival), neighbours=[]) or a.each(a.play.lands(), neighbours=[]),
        ),
        Case(nothing, lambda a: a.claim_on(a.realm) is not None, True, Arena.at_peace_with_all),
        Case(stronger, lambda a: a.enemies == [a.weak.id], True, lambda a: a.has(field_power=30)),
        Case(lambda a: a.has(field_power=141), lambda a: a.enemies, ["r1"], lambda a: a.has(field_power=140)),
    ],
    "mercantile": [
        Case(nothing, lambda a: a.built in (["market"], ["port"]), True, Arena.fill_its_land),
        Case(nothing, lambda a: a.offered, "route", lambda a: a.sign("route")),
        Case(
            nothing,
            lambda a: total(a.play.view(a.realm), Figure.TRADE_PERCENT).value,
            -10,
            lambda a: a.each(a.play.lands(), holdings=[]),
        ),
        Case(nothing, lambda a: a.offered in ("loan", "grain-pact"), True, Arena.insult),
        Case(
            nothing,
            lambda a: sum(a.realm.factions.values()),
            -1,
            lambda a: a.realm.factions.update(dict.fromkeys(a.play.rules.factions, -5)),
        ),
        Case(
            lambda a: a.sign("vassalage", a.realm, a.weak),
            lambda a: a.play.game.fealties[a.weak.id].loyalty - a.play.rules.vassals.loyalty,
            -1,
            lambda a: a.affairs.pacts.clear(),
        ),
        Case(nothing, lambda a: a.offered in ("marriage", "alliance"), True, lambda a: a.war(a.rival, a.realm)),
    ],
    "pious": [
        Case(nothing, lambda a: a.built, ["temple"], Arena.fill_its_land),
        Case(nothing, lambda a: a.feeling, 1, heretic),
        Case(dissenters, lambda a: a.border.unrest, 25, lambda a: a.each([a.border], religion=a.rival.religion)),
        Case(nothing, lambda a: a.answer("refuse") or a.feeling, -1, lambda a: a.war(a.rival, a.realm)),
        Case(
            lambda a: a.each([a.weak], religion="Another"),
            lambda a: a.claim_on(a.weak).holy,
            True,
            lambda a: a.each([a.weak], religion=a.rival.religion),
        ),
        Case(nothing, lambda a: (a.built, a.rival.legitimacy), (["great-work"], 55), Arena.fill_its_land),
        Case(
            lambda a: heretic(a) or a.grant(),
            lambda a: (a.enemies, a.play.facts("war-declared")[0]["holy"]),
            (["r1"], True),
            lambda a: a.affairs.claims.clear(),
        ),
    ],
    "cautious": [
        Case(nothing, lambda a: a.rival.treasury, RICH, None),
        Case(
            nothing,
            lambda a: a.play.lands(a.rival)[1].holdings,
            ["walls"],
            lambda a: a.play.lands(a.rival)[1].holdings.append("walls"),
        ),
        Case(
            nothing,
            lambda a: a.offered,
            "defensive",
            lambda a: [a.sign("defensive", second=one) for one in (a.realm, a.weak, a.strong)],
        ),
        Case(nothing, lambda a: a.built in (["academy"], ["granary"]), True, Arena.fill_its_land),
        Case(
            lambda a: a.play.load("recruits", 3), lambda a: a.rival.field_power, 115, lambda a: a.has(field_power=176)
        ),
        Case(nothing, lambda a: a.offered, "non-aggression", lambda a: a.sign("alliance")),
        Case(
            nothing,
            lambda a: a.affairs.coalition_against(a.strong.id) == [a.rival.id],
            True,
            lambda a: a.has(field_power=180),
        ),
    ],
    "treacherous": [
        Case(nothing, lambda a: a.feeling, 1, lambda a: a.feels(5)),
        Case(
            nothing,
            lambda a: a.threads,
            [("rival-intrigue", 1, True)],
            lambda a: open_thread(a, "rival-intrigue", other=a.rival.id),
        ),
        Case(
            lambda a: a.each(a.realm.officers.values(), loyalty=0),
            loyalties,
            [-1, 0, 0, 0],
            lambda a: a.each(a.realm.officers.values(), adventurer=True),
        ),
        Case(
            restless,
            lambda a: [province.unrest for province in a.play.lands()],
            [20, 40, 20],
            lambda a: a.each(a.play.lands(), unrest=100),
        ),
        Case(
            lambda a: stronger(a) or a.sign("non-aggression"),
            lambda a: (a.affairs.pacts, a.rival.legitimacy, a.feeling),
            ([], 40, -3),
            lambda a: a.has(field_power=100),
        ),
        Case(
            restless,
            lambda a: (a.threads, a.realm.legitimacy),
            ([("backed-pretender", 1, False)], 45),
            lambda a: open_thread(a, "backed-pretender"),
        ),
        Case(
            lambda a: a.war(a.realm, a.weak),
            lambda a: (a.enemies, len(a.affairs.last_defeat)),
            (["r1"], 1),
            lambda a: a.affairs.wars.clear(),
        ),
    ],
    "honorable": [
        Case(
            lambda a: a.sign("non-aggression"),
            lambda a: (a.feeling, len(a.affairs.pacts)),
            (1, 1),
            lambda a: a.feels(5),
        ),
        Case(nothing, lambda a: a.rival.veterancy, 1, lambda a: a.has(veterancy=3)),
        Case(
            lambda a: a.feels(-3, a.weak),
            lambda a: a.answer("accept") or a.realm.relations[a.weak.id],
            -1,
            lambda a: a.feels(-1, a.weak),
        ),
        Case(
            lambda a: a.war(a.strong, a.weak) or a.sign("defensive", second=a.weak),
            lambda a: a.enemies == [a.strong.id],
            True,
            lambda a: a.affairs.pacts.clear(),
        ),
        Case(Arena.insult, keys, ["duel", "apologise", "pay", "spurn"], lambda a: a.rival.slights.clear()),
        Case(
            lambda a: a.grant(just=True),
            lambda a: (a.enemies, a.rival.ultimatum.against),
            ([], "r1"),
            lambda a: a.grant(just=False),
        ),
        Case(
            lambda a: a.war(a.strong, a.weak),
            lambda a: a.affairs.comrades(a.rival.id) == [a.weak.id],
            True,
            lambda a: a.affairs.wars.clear(),
        ),
    ],
}

ROWS = [(temperament, row) for temperament in TABLES for row in range(1, 8)]


def printed(temperament, row):
    rules = load_rules()
    return rules.moves[rules.temperaments[temperament].moves[row - 1]].name


@pytest.mark.parametrize(("temperament", "row"), ROWS)
def test_each_row_has_its_printed_effect(temperament, row):
    arena, case = Arena(temperament), TABLES[temperament][row - 1]
    case.given(arena)
    assert arena.roll(row) == printed(temperament, row)
    assert case.look(arena) == case.expected


@pytest.mark.parametrize(("temperament", "row"), [(key, row) for key, row in ROWS if TABLES[key][row - 1].spoil])
def test_each_row_can_make_no_sense(temperament, row):
    arena, case = Arena(temperament), TABLES[temperament][row - 1]
    case.given(arena)
    case.spoil(arena)
    assert arena.roll(row) != printed(temperament, row)


def test_hoarding_makes_no_sense_when_rich():
    """A Rich rival reaches the first row only by passing over the seventh."""
    arena = Arena("cautious")
    arena.has(field_power=180)
    assert arena.roll(7) == "Fortify the border"


@pytest.mark.parametrize(("temperament", "row"), ROWS)
def test_nothing_that_a_player_is_told_names_the_temperament(temperament, row):
    arena = Arena(temperament)
    TABLES[temperament][row - 1].given(arena)
    arena.roll(row)
    heard = [event for event in arena.play.events if event.audience.includes("r1")]
    assert temperament not in repr(heard).lower() and "rival-moved" not in [event.kind for event in heard]


@pytest.mark.parametrize(
    ("temperament", "row"),
    [("mercantile", 3), ("mercantile", 5), ("pious", 2), ("pious", 6), ("treacherous", 4), ("honorable", 1)],
)
def test_the_same_roll_brings_the_same_move_the_next_season(temperament, row):
    a = Arena(temperament)
    first = a.roll(row)
    a.play.game.date = a.play.date.next_turn()
    assert a.roll(row) == first == a.play.rules.moves[a.play.rules.temperaments[temperament].moves[row - 1]].name


@pytest.mark.parametrize(
    ("temperament", "row", "move"),
    [
        ("expansionist", 3, "Border demand"),
        ("treacherous", 1, "Feign friendship"),
        ("honorable", 1, "Keep faith"),
        ("honorable", 5, "Challenge an insult"),
    ],
)
def test_holding_a_claim_rules_out_no_demand_envoy_or_challenge(temperament, row, move):
    a = Arena(temperament)
    a.has(field_power=150)
    a.grant()
    if row == 5:
        a.insult()
    assert a.roll(row) == move
    assert a.weak.name not in repr(a.play.facts("demand-made"))


@pytest.mark.parametrize(("temperament", "answer"), [("expansionist", "refuse"), ("honorable", "decline")])
def test_a_demand_or_mediation_is_not_put_again_within_four_seasons_of_its_refusal(temperament, answer):
    a = Arena(temperament)
    a.has(field_power=150)
    a.feels(-3, a.weak)
    a.sign("non-aggression", second=a.weak)
    move, refused = a.roll(3), a.play.date
    a.answer(answer)
    for seasons, again in ((3, False), (4, True)):
        a.play.game.date = refused.next_turn(seasons)
        assert (
            acting.makes_sense(RivalTurn(a.play, a.rival, a.realm, a.play.rules.temperaments[temperament].moves[2]))
            == again
        )
    assert a.roll(3) == move
