"""Each crisis has its own play. The rivals' answers are set by hand, so nothing here leans on the dice."""

import re
import tomllib
from pathlib import Path

import pytest
from msgspec.structs import asdict

from engine import handlers
from engine.base.calendar import Season
from engine.base.refusal import Refusal
from engine.crises import courses, omens, seasons
from engine.crises.situation import situation
from engine.gm import homebrew
from engine.realms.founding import configure, found
from engine.rules import load_rules, shipped
from engine.state.memory import Did
from engine.state.steps import Step
from tests.support.worlds import world


def turn(w):
    """Only the crisis's part of a seasonal turn."""
    w.game.date, w.step = w.date.next_turn(), Step.EVENTS
    handlers.settle_due(w)
    seasons.run(w)
    w.step = None


def struck(kind, realms=2, **options):
    """With two realms, five take part."""
    w = world(realms=realms, **options)
    for realm in w.realms():
        realm.coin = realm.grain = 1000
        realm.last_collect = 100
    crisis = omens.decree(w, kind, 0)
    crisis.severity = 100
    turn(w)
    return w, crisis


def season(w, players, rivals):
    crisis = w.game.crises.current
    for key, response in zip((key for key in sorted(crisis.parts) if key in w.game.rivals), rivals, strict=True):
        crisis.parts[key].response = response
    for realm, response in zip(w.realms(), players, strict=True):
        (asked,) = (one for one in w.game.decisions.values() if one.realm == realm.id and one.kind == "crisis")
        handlers.answer(w, realm, asked.id, response)
    turn(w)


def met(w):
    (ended,) = w.facts("crisis-ended")
    return ended["met"]


def test_one_comes_about_every_five_years_after_a_year_of_omens_and_no_kind_twice_running():
    w = world()
    for _ in range(4 * 30):
        turn(w)
    onsets = [event for event in w.events if event.kind == "crisis-struck"]
    assert 5 <= len(onsets) <= 7
    assert len({onset.fact.crisis for onset in onsets[:5]}) == 5
    for onset in onsets:
        signs = [e.date.seasons for e in w.events if e.kind == "crisis-foretold" and e.story == onset.story]
        assert signs == list(range(onset.date.seasons - 4, onset.date.seasons))
        assert onset.fact.crisis != "The Long Winter" or onset.date.season is Season.AUTUMN


def test_the_horde_takes_two_victories_and_nothing_is_kept_between_them():
    w, crisis = struck("horde")
    season(w, ["host", "host"], ["host"] * 3)
    season(w, ["walls", "walls"], ["walls"] * 3)
    assert (crisis.wins, crisis.round) == (1, 3)
    season(w, ["pay", "pay"], ["host"] * 3)
    assert met(w)


def test_selling_guides_to_the_horde_sends_it_to_someone_else():
    w, crisis = struck("horde")
    target = crisis.origin
    assert situation(w.onlooker()).stricken == [target]
    season(w, ["guide" if realm.id == target else "walls" for realm in w.realms()], ["walls"] * 3)
    assert w.game.realms[target].coin == 1050
    assert not crisis.parts[target].suffered and sum(part.suffered for part in crisis.parts.values()) == 1


def test_a_cordon_holds_the_plague_but_only_physicians_clear_it():
    w, _ = struck("plague")
    first = situation(w.onlooker()).stricken
    season(w, ["cordon"] * 2, ["cordon"] * 3)
    assert situation(w.onlooker()).stricken == first and len(first) == 2
    season(w, ["physicians"] * 2, ["physicians"] * 3)
    assert met(w)


def test_an_open_market_catches_the_plague_through_every_cordon():
    w, crisis = struck("plague")
    season(w, ["markets"] * 2, ["cordon"] * 3)
    assert crisis.parts["r1"].stricken and crisis.parts["r2"].stricken


def test_the_schism_rewards_whoever_held_out_on_the_winning_side():
    w, crisis = struck("schism")
    side = crisis.parts["r1"].side
    assert crisis.parts["r2"].side != side
    rivals = [
        "hold" if crisis.parts[key].side == side else "cross" for key in sorted(crisis.parts) if key in w.game.rivals
    ]
    name, before = crisis.sides[side - 1], [realm.legitimacy for realm in w.realms()]
    season(w, ["hold", "cross"], rivals)
    assert met(w) and f"agreed on {name}" in w.facts("crisis-ended")[0]["told"]
    assert [realm.legitimacy - was for realm, was in zip(w.realms(), before, strict=True)] == [5, -2]
    assert w.realm.renown == 0 < w.second.renown


def test_an_even_contest_ruins_all_however_much_is_given():
    w, _ = struck("succession")
    for _ in range(3):
        season(w, ["first-all", "second-all"], ["first-all", "second-all", "wait"])
    assert not met(w)


def test_the_new_monarch_rewards_the_greatest_backer_and_punishes_the_losers():
    w, crisis = struck("succession")
    heir = crisis.sides[1]
    for _ in range(3):
        season(w, ["second-all", "first"], ["second"] * 3)  # a lead of 4, 8, 12, against the 10 that it takes
    assert met(w) and f"{heir} was crowned" in w.facts("crisis-ended")[0]["told"]
    assert w.realm.coin == 1000 - 3 * 60 + 200
    assert [one.name for one in w.second.modifiers] == ["The High Throne's displeasure"]


def test_the_question_says_when_giving_can_change_nothing():
    def asked(w):
        return next(one.text for one in w.game.decisions.values() if one.kind == "crisis")

    w, _ = struck("succession")
    assert "Neither can reach" not in asked(w)
    for _ in range(2):
        season(w, ["first-all", "second-all"], ["wait"] * 3)
    for part in w.game.crises.current.parts.values():
        part.response = "wait" if part.response else None
    assert "Neither can reach that now" in courses.standing(situation(w.onlooker()))  # 4 shares at most, of 10
    w, _ = struck("winter")  # It takes 3, 4 and 6.
    season(w, ["open", "open"], ["open"] * 3)
    season(w, ["open", "open"], ["keep"] * 3)
    assert "That is enough to last" in asked(w)


def test_the_granary_keeps_what_is_given_and_starves_a_realm_for_each_share_short():
    w, crisis = struck("winter")  # It takes 3, 4 and 6.
    season(w, ["open", "open"], ["open", "keep", "keep"])
    assert crisis.store == 3
    season(w, ["sell", "keep"], ["keep"] * 3)
    assert sum(part.suffered for part in crisis.parts.values()) == 2 and not crisis.parts["r1"].suffered
    season(w, ["open", "open"], ["open", "keep", "keep"])
    assert met(w)


def test_renown_and_the_rivals_follow_what_each_did():
    w, crisis = struck("winter", realms=3)
    giver, shirker, profiteer = w.realms()
    rivals = [w.game.rivals[key] for key in crisis.parts if key in w.game.rivals]
    before = [rivals[0].relations.get(realm.id, 0) for realm in w.realms()]
    for last in (False, False, True):
        for rival in rivals if last else ():
            crisis.parts[rival.id].given, crisis.parts[rival.id].profited = 3, 0
        season(w, ["open", "keep", "sell"], ["open"] * 3)
    assert met(w)
    assert [giver.renown, shirker.renown, profiteer.renown] == [6 + 3, 0, -3]
    assert [rivals[0].relations[realm.id] - was for realm, was in zip(w.realms(), before, strict=True)] == [1, -1, -2]
    remembered = [(one.by, one.did) for one in w.game.memories if one.to == rivals[0].id and "Winter" in one.what]
    assert remembered == [("r1", Did.FAVOUR), ("r2", Did.REFUSAL), ("r3", Did.UNDERCUTTING)]


@pytest.mark.parametrize("kind", load_rules().crises)
@pytest.mark.parametrize("realms", [1, 8])
def test_no_realm_meets_it_alone_and_every_word_is_filled_in(kind, realms):
    w, crisis = struck(kind, realms)
    row = w.rules.crises[kind]
    most = max(row.responses, key=lambda key: row.responses[key].shares)
    found(w, "Latecomer")
    while w.game.crises.current:
        w.game.decisions = {}
        for key, part in crisis.parts.items():
            part.response = most if key == "r1" else row.default
        turn(w)
        assert "$" not in "".join(one.to_json() for one in w.game.decisions.values())
        w.game.copied()
    assert not met(w) or row.course == "spread"  # which may fail to spread
    assert "$" not in str([asdict(event.fact) for event in w.events])


def test_switching_them_off_lifts_the_one_that_has_come():
    w, crisis = struck("horde")
    configure(w, crises=False)
    assert not w.game.decisions and w.game.storylines[crisis.story].ended
    for _ in range(40):
        turn(w)
    assert not w.game.crises.current
    with pytest.raises(Refusal, match="switched off"):
        omens.decree(w, "horde")


def test_the_manuals_own_crisis_can_be_played():
    page = (Path(__file__).parents[3] / "docs/rules/crises.md").read_text("utf-8")
    brew = homebrew.revise({}, tomllib.loads(re.search(r"```toml\n(.*?)```", page, re.S)[1]))
    w, _ = struck("flood", overrides=brew)
    for _ in range(2):
        season(w, ["dig", "dig"], ["dig", "stay", "stay"])
    assert met(w) and w.realm.feats[-1].what == "held back the sea"


@pytest.mark.parametrize("kind", [key for key, row in load_rules().crises.items() if row.drawn])
def test_a_crisis_that_homebrew_cuts_short_ends_with_the_season_that_it_is_in(kind):
    w, crisis = struck(kind)
    crisis.round, only_round = 2, shipped()["crises"][kind]["rounds"][0]
    w.rules = load_rules(homebrew.revise({}, {"crises": {kind: {"rounds": [only_round]}}}))
    now = situation(w.onlooker())
    assert courses.standing(now) and set(courses.of_use(now, w.realm.id)) <= set(now.row.responses)
    turn(w)
    assert len(w.facts("crisis-ended")) == 1
