"""A design's reason, its hold on the rival's moves, and what can overtake it."""

import re
import tomllib
from pathlib import Path

import pytest

from engine.base.calendar import Span
from engine.core import memory, storylines
from engine.gm.mistakes import Faulty
from engine.rivals import acting, amity, picking
from engine.rivals.designs import forming, steps
from engine.scenario.building import build
from engine.scenario.outline import Outline
from engine.sifting import sift
from engine.state.design import Phase
from engine.state.memory import Did
from engine.state.storyline import StoryKind
from engine.steward import designs
from engine.steward.forecast_world import imagine
from engine.steward.plan import Charge, Plan
from engine.war import occupation, peace
from tests.support.arena import Arena
from tests.support.designs import Designed
from tests.support.worlds import world

HOMEBREW = Path(__file__).parents[4] / "docs/homebrew.md"


def drafted(a, kind):
    return forming.draft(a.play, a.rival, kind, a.realm, a.play.dice("test", "world"))


def test_every_rival_has_a_character_and_a_design_after_one_month():
    game = world(realms=2)
    game.tick(Span.MONTH)
    assert all(rival.character and rival.design for rival in game.rivals())
    assert not any(game.onlooker().design_of(rival.id) for rival in game.rivals())


def test_revenge_needs_a_wrong_and_gives_the_gravest_as_its_reason():
    a = Arena("honorable")
    assert drafted(a, "avenge") is None
    memory.remember(a.play, a.realm, a.rival, Did.RAID, "the raid on Greyford")
    memory.remember(a.play, a.realm, a.rival, Did.CLAIM, "the claim to Greyford")
    assert (
        drafted(a, "avenge").design.reason
        == "because Corvane had not forgiven Aldmark for the raid on Greyford in 1541"
    )


def test_a_private_gift_is_never_a_public_reason():
    a = Arena("honorable")
    a.feels(3)
    memory.remember(a.play, a.realm, a.rival, Did.GIFT, "the gift of 10 coin", private=True)
    assert drafted(a, "repay-a-debt") is None and "gift" not in drafted(a, "hold-a-tourney").design.reason


def test_a_rash_ruler_is_quicker_and_less_sure_than_a_patient_one():
    a, made = Arena("mercantile"), {}
    for character in ("rash", "patient"):
        a.has(character=character)
        made[character] = drafted(a, "corner-the-market").design
    assert [design.chance for design in made.values()] == [50, 75]
    assert made["rash"].seasons_left < made["patient"].seasons_left


def test_the_d6_picks_the_move_and_the_design_its_target_and_place():
    a = Designed("convert").until(Phase.SIGNS)
    a.has(temperament="pious")
    a.design.province = a.play.lands()[2].id
    assert a.rival in [rival for _, rival in picking.drawn_to(a.play, [a.realm])[a.realm.id]]
    assert a.roll(3, other=a.strong) == "Preach"
    [sermon] = [event for event in a.play.events if event.kind == "faith-denounced"]
    assert (sermon.fact.realm, sermon.fact.province, sermon.story) == (
        "Aldmark",
        a.play.lands()[2].name,
        a.design.story,
    )


def test_a_covert_move_joins_no_storyline():
    a = Designed("exact-tribute").until(Phase.SIGNS)
    a.has(temperament="treacherous")
    a.roll(4)
    assert [event.story for event in a.heard() if event.kind == "dissent-sown"] == [None]


def test_a_friend_that_wants_nothing_cannot_go_on_preaching():
    a = Arena("pious")
    a.has(religion="Stranger")
    a.feels(3)
    for _ in range(40):
        a.play.game.decisions.clear()
        a.play.load("move", 3)
        acting.roll_move(a.play, a.rival, a.realm)
        a.play.game.date = a.play.date.next_turn()
    assert len(a.play.facts("faith-denounced")) == 4  # twice, and twice more seven years on


@pytest.mark.parametrize(("roll", "carried_on"), [(70, True), (71, False)])
def test_an_heir_carries_a_design_on_as_its_character_inclines(roll, carried_on):
    a = Designed("convert").until(Phase.ASKED)
    a.has(ruler="Heir")
    a.play.load("inheritance", roll)
    steps.pass_on(a.play, a.rival, "Old Oswin")
    assert (a.rival.design is not None) == bool(a.play.game.decisions) == carried_on
    assert a.heard()[-1].kind == ("design-inherited" if carried_on else "design-dropped")


@pytest.mark.parametrize("taken", [True, False])
def test_a_war_for_a_province_succeeds_only_if_it_is_taken(taken):
    a = Designed("take-province").defied()
    a.deed(1)
    [war] = a.affairs.wars.values()
    assert war.name == f"the War for {a.border.name}"
    if taken:
        occupation.seize(a.play, a.border, a.rival, "Conquest", war.cause)
    peace.end_war(a.play, war)
    a.season()
    assert a.ended == [("done", True) if taken else ("failed", False)]


def test_a_pact_ties_the_hands_of_a_design_for_war():
    a = Designed("take-province").defied()
    a.sign("non-aggression")
    for _ in range(5):
        a.season()
    assert a.ended == [("dropped", False)] and not a.enemies


def test_granted_tribute_is_a_tenth_of_collect_under_a_truce():
    a = Designed("exact-tribute").until(Phase.ASKED)
    a.answer("grant")
    assert [(one.percent, one.payee) for one in a.realm.payments] == [(10, a.rival.id)]
    assert a.affairs.truce("r1", a.rival.id).until == a.play.date.next_turn(8)


def test_a_letter_is_in_the_rulers_voice_and_names_what_passed():
    a = Designed("corner-the-market")
    a.has(character="vengeful")
    memory.remember(a.play, a.realm, a.rival, Did.RAID, "the raid on Greyford")
    a.play.load("voice", 2, 1)
    assert "I have had the raid on Greyford in 1541 carved above my bed." in a.until(Phase.ASKED).decision.text


def test_a_scenario_gives_a_rival_a_homebrew_design_with_a_reason_of_its_own():
    homebrew = re.search(r"\[designs\.dam-the-river\].*?(?=```)", HOMEBREW.read_text("utf-8"), re.DOTALL)[0]
    written = {
        "rules": tomllib.loads(homebrew),
        "provinces": [
            {"name": "Upford", "owner": "Varn", "neighbours": "Downford"},
            {"name": "Downford", "owner": "Lys"},
        ],
        "realms": [{"name": "Lys"}],
        "rivals": [{"name": "Varn", "character": "Rash"}],
        "designs": [{"rival": "varn", "kind": "Dam the river", "against": "Lys", "reason": "out of spite"}],
    }
    game = build(Outline.model_validate(written), seed=1)
    [varn] = (rival for rival in game.rivals.values() if rival.name == "Varn")
    assert (varn.design.name, varn.design.reason, varn.design.chance) == ("The Dam above Downford", "out of spite", 50)
    written["designs"][0]["against"] = "Varn"
    with pytest.raises(Faulty, match="aimed at another realm"):
        build(Outline.model_validate(written), seed=1)


def test_the_forecast_expects_a_declared_deed_and_nothing_of_a_secret_one():
    declared, secret = Designed("corner-the-market").defied(), Designed("false-coin").defied()
    imagined = imagine(declared.play.view(declared.realm), 1).rivals[declared.rival.id].design
    assert (imagined.kind, imagined.seasons_left, imagined.chance) == ("corner-the-market", 3, 75)
    assert imagine(secret.play.view(secret.realm), 1).rivals[secret.rival.id].design is None


@pytest.mark.parametrize(("kind", "answer"), [("take-province", {"foil", "buy-off"}), ("hold-a-tourney", {"grant"})])
def test_the_steward_resists_the_loss_of_land_and_takes_up_a_good_offer(kind, answer):
    a = Designed(kind).until(Phase.ASKED)
    view = a.play.view(a.realm)
    assert designs.to_an_approach(Plan(view, Charge("r1")), view.decisions[a.decision.id])[0] in answer


def test_no_rolled_move_builds_what_was_designed_but_the_holding_fulfils_it_however_it_comes():
    a = Designed("wall-the-border").until(Phase.SIGNS)
    a.roll(2)
    assert "walls" not in a.scheme.province.holdings
    a.scheme.province.holdings.append("walls")
    a.season()
    assert a.ended == [("done", True)]


def test_a_reconciliation_ends_the_feud_and_holds():
    a = Designed("make-peace").until(Phase.ASKED)
    foe = a.scheme.third
    feud = storylines.open(a.play, StoryKind.FEUD, "The Feud", [foe.id, a.realm.id])
    a.answer("grant")
    sift(a.play)
    assert feud.outcome == f"{a.rival.name} reconciled Aldmark and {foe.name}."
    assert amity.holds(a.play, foe.id, a.realm.id)


def test_a_hostile_design_is_given_up_once_the_two_have_made_it_up():
    a = Designed("exact-tribute").until(Phase.SIGNS)
    amity.make_up(a.play, a.rival, a.realm)
    a.season()
    assert [fact["why"] for fact in a.play.facts("design-dropped")] == ["now that it had made it up with Aldmark"]


def test_a_plan_that_is_given_up_says_what_it_had_counted_on():
    a = Designed("open-a-road").until(Phase.SIGNS)
    province = a.scheme.province
    occupation.cede(a.play, province, a.strong, "Sold", "")
    a.season()
    why = f"for it had counted on {province.name}, which now belonged to {a.strong.name}"
    assert [fact["why"] for fact in a.play.facts("design-dropped")] == [why]
