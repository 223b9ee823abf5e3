"""How a design comes off, or comes to nothing."""

from enum import StrEnum
from typing import Annotated

from engine.core import ledger, memory, outcomes, storylines
from engine.economy import means
from engine.rivals import amity, asked
from engine.rivals.designs import strokes
from engine.rivals.designs.scheme import Scheme
from engine.rules.designs import Upshot
from engine.rules.row import Of
from engine.state.decisions import DesignTerms
from engine.state.design import Way
from engine.state.events import GM_ONLY, Fact
from engine.state.memory import Did
from engine.state.realm import Realm
from engine.story import voices

UNKNOWN_HAND = "Foreign meddling"


class Ending(StrEnum):
    GRANTED = "granted"
    DONE = "done"
    FAILED = "failed"
    FOILED = "foiled"
    BOUGHT = "bought off"
    DROPPED = "dropped"


class DesignEnded(Fact):
    """For the GM, and for the secret history."""

    design: str  # the id of its storyline
    row: Annotated[str, Of("designs")]
    name: str
    rival: str
    end: str
    succeeded: bool
    hidden: bool  # the table never learnt of it
    outcome: str
    helpers: list[str]


class DesignDropped(Fact, weight=4):
    rival: str
    ruler: str
    aim: str
    why: str


class HelpRepaid(Fact):
    rival: str
    design: str


def befall(scheme: Scheme, upshot: Upshot, cause: str, *, outcome_too: bool = True) -> None:
    """A realm that consents has had the outcome already, as the stakes of its answer."""
    play, rival, target = scheme.play, scheme.rival, scheme.target
    reason = UNKNOWN_HAND if scheme.secret else scheme.design.name
    if not isinstance(target, Realm):
        means.befall(play, target, upshot.on_rival, reason, cause)
        ledger.relate(play, rival, target, upshot.outcome.relationship, reason, cause)
    elif outcome_too:
        scene = scheme.scene.altered(other=None) if scheme.secret else scheme.scene
        outcomes.apply(play, target, upshot.outcome, scene, reason, cause)
    means.befall(play, rival, upshot.gains, reason, cause)
    strokes.carry_out(scheme, upshot, cause)


def end(scheme: Scheme, how: Ending, outcome: str) -> None:
    """The news is the caller's to tell."""
    play, rival, design = scheme.play, scheme.rival, scheme.design
    helpers = [realm for realm in play.realms() if Way.HELP in design.tried.get(realm.id, ())]
    story = play.game.storylines.get(design.story)
    ended = DesignEnded(
        design=design.story,
        row=design.kind,
        name=design.name,
        rival=rival.name,
        end=how.value,
        succeeded=how in (Ending.GRANTED, Ending.DONE),
        hidden=not (story and story.known.everyone),
        outcome=outcome,
        helpers=[helper.name for helper in helpers],
    )
    play.tell(ended, GM_ONLY, scheme.parties, story=design.story)
    if story:
        story.aim = design.aim
    storylines.close(play, design.story, outcome)
    withdraw_the_question(scheme)
    for helper in helpers if ended.succeeded else ():
        _repay(scheme, helper)
    if how in (Ending.GRANTED, Ending.BOUGHT):
        asked.note(play, scheme.target, f"spared:{rival.id}")
    if how is Ending.GRANTED:
        amity.make_up(play, rival, scheme.target)
    rival.design, rival.rests_until = None, play.date.next_turn()
    if not rival.standing:
        rival.signs = []


def drop(scheme: Scheme, why: str) -> None:
    """`why` follows a comma: "now that the two were at war"."""
    rival = scheme.rival
    if scheme.open:
        scheme.tell(DesignDropped(rival=rival.name, ruler=rival.ruler, aim=scheme.design.aim, why=why))
    end(scheme, Ending.DROPPED, f"{rival.name} gave up, {why}.")


def withdraw_the_question(scheme: Scheme) -> None:
    play, story = scheme.play, scheme.design.story
    for key, decision in list(play.game.decisions.items()):
        if isinstance(decision.terms, DesignTerms) and decision.terms.story == story:
            del play.game.decisions[key]


def _repay(scheme: Scheme, helper: Realm) -> None:
    play, rival, rule = scheme.play, scheme.rival, scheme.play.rules.meddling
    if play.game.affairs.at_war(rival.id, helper.id):
        return
    event = play.tell(HelpRepaid(rival=rival.name, design=scheme.design.name), play.privately(helper.id))
    reason, coin = f"The thanks of {rival.name}", outcomes.share_of_collect(play.rules, helper, rule.help_reward)
    ledger.change(play, helper, "coin", coin, reason, cause=event)
    means.spend(play, rival, coin, reason, event)
    memory.remember(play, rival, helper, Did.GIFT, f"the reward of {coin} coin", event, private=True)
    voices.reply(play, rival, helper, f"your help with {scheme.matter}", event, pleased=True)
