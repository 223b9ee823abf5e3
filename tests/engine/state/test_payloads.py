import json

import pytest
from pydantic import ValidationError

from engine.state.decisions import ApprovalTerms, ChallengeTerms, CustomAnswerTerms, Decision, OfferTerms
from engine.state.orders import DeployDetails, Order, ResourceDetails, ThreadDetails, WarDetails
from engine.state.upgrades.format_2.payloads import STEP
from tests.support.worlds import world

ASKED = {"realm": "r1", "title": "T", "text": "", "options": [], "default": "no", "due": None}


@pytest.mark.parametrize(
    ("kind", "details", "place"),
    [
        ("mercenaries", {"months": "many"}, "details.months"),
        ("mercenaries", {"province": "p1"}, "details.province"),
        ("festival", {"months": 3}, "details"),
        ("build-defenses", WarDetails(province="p1"), "details"),
    ],
)
def test_details_that_do_not_fit_their_kind_are_refused(kind, details, place):
    with pytest.raises(ValidationError) as raised:
        Order(kind=kind, name=kind, details=details)
    assert [".".join(error["loc"]) for error in raised.value.errors()] == [place]


def test_a_decision_cannot_lack_the_terms_of_its_kind():
    with pytest.raises(ValidationError, match=r"terms\.war"):
        Decision(kind="call-to-arms", **ASKED)


def test_terms_are_saved_whole_and_a_view_shows_only_the_open_ones():
    game = world()
    challenge = Decision(kind="rival-challenge", terms=ChallengeTerms(move="duel", insult="a slight"), **ASKED)
    offer = Decision(kind="offer", terms=OfferTerms(deal="coin", amount=5), **ASKED)
    written = Decision(kind="written", terms=CustomAnswerTerms(decision=challenge), **ASKED)
    game.game.decisions = {"a": challenge, "b": offer, "c": written}
    assert game.game.copied().decisions == game.game.decisions
    assert [seen.terms for seen in game.view(game.realm).decisions.values()] == [None, offer.terms, None]


@pytest.mark.parametrize(
    ("kind", "name", "details", "now"),
    [
        ("festival", "festival", {}, {}),
        ("war", "war", {}, {"details": WarDetails()}),
        ("thread", "t", {"season": 4, "thread": "T"}, {"details": ThreadDetails(season=4, thread_name="T")}),
        ("deploy", "deploy", {"pikes": 2, "rally": 0}, {"details": DeployDetails(hordes={"pikes": 2}, rally=False)}),
        ("house", "espionage", {"copy": 2}, {"kind": "espionage", "number": 2}),
        (
            "house",
            "manage-resources",
            {"copy": 1, "source": "power", "wealth": 2},
            {
                "kind": "manage-resources",
                "number": 1,
                "details": ResourceDetails(source="power", other_sources={"wealth": 2}),
            },
        ),
    ],
)
def test_format_1_orders_are_upgraded_wherever_they_are_kept(kind, name, details, now):
    old = [{"kind": kind, "name": name, "details": details}]
    realm = {"orders": old, "last_orders": old, "house": {"taken": old}, "officers": {"o": {"pastimes": old}}}
    realm = json.loads(json.dumps(realm))
    STEP.game({"realms": {"r1": realm}})
    kept = realm["orders"] + realm["last_orders"] + realm["house"]["taken"] + realm["officers"]["o"]["pastimes"]
    assert [Order(**order) for order in kept] == [Order(**{"kind": kind, "name": name} | now)] * 4


def test_format_1_decisions_are_upgraded():
    event = ASKED | {"kind": "event", "terms": {}}
    written = ASKED | {"kind": "written", "terms": {"decision": json.dumps(event)}}
    approval = ASKED | {"kind": "war-approval", "terms": {"against": "v1", "at once": 1, "province": ""}}
    STEP.game({"decisions": {"a": written, "b": approval}, "realms": {"r1": {"estate": {"shelved": [event]}}}})
    assert Decision(**written).terms.decision == Decision(**event) == Decision(kind="event", **ASKED)
    assert Decision(**approval).terms == ApprovalTerms(against="v1", at_once=True)
