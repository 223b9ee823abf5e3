"""A realm helps a design, buys it off or foils it. Each may be tried once, and takes effect at once."""

from typing import TypedDict

from engine.base.optional import required
from engine.base.phrases import signed
from engine.base.refusal import Refusal
from engine.core import decisions, ledger, memory, outcomes, storylines
from engine.core.gate import deed
from engine.core.known_designs import KnownDesign
from engine.core.play import Play
from engine.core.view import View
from engine.economy import means
from engine.rivals.designs import ending
from engine.rivals.designs.ending import Ending
from engine.rivals.designs.scheme import Scheme, scheme_of
from engine.rules.outcomes import Outcome, Stakes
from engine.state.decisions import Decision, DesignTerms, Option, Scene
from engine.state.design import Way
from engine.state.events import Fact
from engine.state.memory import Did
from engine.state.realm import Realm
from engine.story import voices

MEDDLING = "meddling"


class Meddled(Fact):
    realm: str
    rival: str
    ruler: str
    design: str


class _Cast(TypedDict):
    realm: str
    rival: str
    ruler: str
    design: str


class DesignHelped(Meddled, weight=5):
    aim: str


class DesignBoughtOff(Meddled, weight=6):
    aim: str


class DesignFoiled(Meddled, weight=7):
    aim: str
    told: str


class FoilMissed(Meddled, weight=4):
    pass


class MeddledInSecret(Meddled):
    way: str
    worked: bool


class PriceSpurned(Meddled):
    pass


def options(view: View, rival: str) -> list[Option]:
    """What the reader can still do about a rival's design, each with its price and stakes."""
    design = view.design_of(rival)
    if not design or design.at_war or view.affairs.at_war(view.realm.id, rival):
        return []
    # Nobody is paid for helping a design that they have tried to stop, nor the other way about.
    if Way.HELP in design.tried:
        return []
    ways = (_help(view, design), _buy_off(view, rival), _foil(view, rival, design))
    return [way for way in ways if way and way.key not in design.tried]


def question(view: View, rival: str) -> Decision:
    """The choice as a decision, which is never put but is answered at once."""
    design, ways = view.design_of(rival), options(view, rival)
    if not (design and ways):
        raise Refusal(f"There is nothing more that you can do about any design of {view.names[rival]}. See /rivals.")
    return Decision(
        kind=MEDDLING,
        realm=view.realm.id,
        title=design.name,
        text="",
        options=ways,
        default=ways[-1].key,
        due=None,
        scene=Scene(other=rival),
        revealed=True,
    )


@deed
def meddle(play: Play, realm: Realm, rival: str, way: Way) -> None:
    choice = question(play.view(realm), rival)
    if all(option.key != way for option in choice.options):
        raise Refusal(f"That is no longer open to you. See /rivals for what {play.game.rivals[rival].name} is about.")
    decisions.take(play, choice, way, answered)


def answered(play: Play, decision: Decision, option: Option, cause: str) -> None:
    scheme = required(scheme_of(play, play.game.rivals[required(decision.scene.other)]))
    follow_through(scheme, play.game.realms[required(decision.realm)], Way(option.key), option, cause)


def follow_through(scheme: Scheme, realm: Realm, way: Way, option: Option, answer: str) -> None:
    """The price has been paid, and the test made."""
    play, design = scheme.play, scheme.design
    design.tried.setdefault(realm.id, []).append(way)
    for waiting in play.game.decisions.values():
        if waiting.realm == realm.id and waiting.terms == DesignTerms(story=design.story):
            waiting.options = [each for each in waiting.options if each.key != way]
    worked = decisions.passed(play, option, answer)
    if way is Way.HELP:
        _helped(scheme, realm)
    elif way is Way.BUY_OFF:
        _bought(scheme, realm, option.price.get("coin", 0), answer, worked=worked)
    else:
        _foiled(scheme, realm, worked=worked)


def _share(view: View, percent: int) -> int:
    return outcomes.share_of_collect(view.rules, view.realm, percent)


def _help(view: View, design: KnownDesign) -> Option | None:
    rule = view.rules.meddling
    if not design.aim or design.tried or view.realm.id in (design.toward, design.against):
        return None
    chance = design.aim.chance
    hint = (
        f"Its chance goes from {chance}% to {min(99, chance + rule.help_chance)}%. "
        f"If it succeeds, you are paid about {_share(view, rule.help_reward)} coin."
    )
    if design.open and not design.friendly:
        hint += f" {view.names[design.toward]} will hear of it: relationship −1."
    stakes = Stakes(outcome=Outcome(relationship=rule.help_relationship))
    return Option(key=Way.HELP, label="Help it", hint=hint, price={"coin": _share(view, rule.help_cost)}, stakes=stakes)


def _buy_off(view: View, rival: str) -> Option:
    rule, character = view.rules.meddling, view.character_of(rival)
    price = _share(view, rule.buy_cost * (character.price if character else 100) // 100)
    stakes = Stakes(
        skills=rule.buy_skills,
        modifier=character.venal if character else 0,
        outcome=Outcome(relationship=1),
        failure=Outcome(realm={"coin": price // 2}),
    )
    hint = "It ends the design, or half comes back."
    return Option(key=Way.BUY_OFF, label="Buy it off", hint=hint, price={"coin": price}, stakes=stakes)


def _foil(view: View, rival: str, design: KnownDesign) -> Option:
    rule, character = view.rules.meddling, view.character_of(rival)
    knowing = rule.foil_spied if design.spied else rule.foil_declared if design.aim else rule.foil_blind
    modifier = knowing - (character.guarded if character else 0)
    stakes = Stakes(skills=design.skills, modifier=modifier, outcome=rule.foil_won, failure=rule.foil_lost)
    hint = f"It foils the design, or adds {rule.forewarned} to its chance."
    if not design.spied:
        hint += f" Spy first for {signed(rule.foil_spied - knowing)}."
    price = _share(view, rule.foil_cost)
    return Option(key=Way.FOIL, label=design.foil, hint=hint, price={"coin": price}, stakes=stakes)


def _cast(scheme: Scheme, realm: Realm) -> _Cast:
    return _Cast(realm=realm.name, rival=scheme.rival.name, ruler=scheme.rival.ruler, design=scheme.design.name)


def _tell(scheme: Scheme, realm: Realm, news: Fact, way: Way, *, worked: bool) -> str:
    """What is done about a design that the table has not heard of stays between the two."""
    if scheme.open:
        return scheme.tell(news, realm.id)
    quietly = MeddledInSecret(**_cast(scheme, realm), way=way.value, worked=worked)
    return scheme.play.tell(quietly, scheme.play.privately(realm.id), story=scheme.design.story)


def _helped(scheme: Scheme, realm: Realm) -> None:
    play, rival, design = scheme.play, scheme.rival, scheme.design
    event = _tell(scheme, realm, DesignHelped(**_cast(scheme, realm), aim=design.aim), Way.HELP, worked=True)
    ledger.change(play, design, "chance", play.rules.meddling.help_chance, f"Help from {realm.name}", cause=event)
    memory.remember(play, realm, rival, Did.FAVOUR, f"the help with {scheme.matter}", event, private=not scheme.open)
    if scheme.open and not scheme.friendly:
        memory.remember(play, realm, scheme.target, Did.THWARTING, f"the silver sent to {rival.name}", event)
        ledger.relate(play, realm, scheme.target, -1, f"{realm.name} helped {rival.name}", event)


def _bought(scheme: Scheme, realm: Realm, price: int, answer: str, *, worked: bool) -> None:
    play, rival, design = scheme.play, scheme.rival, scheme.design
    if not worked:
        event = play.tell(PriceSpurned(**_cast(scheme, realm)), play.privately(realm.id), cause=answer)
        voices.reply(play, rival, realm, "your purse", event, pleased=False)
        return
    event = _tell(scheme, realm, DesignBoughtOff(**_cast(scheme, realm), aim=design.aim), Way.BUY_OFF, worked=True)
    means.spend(play, rival, -price, f"Bought off by {realm.name}", event)
    voices.reply(play, rival, realm, "your present", event, pleased=True)
    if scheme.open:
        _earn_thanks(scheme, realm, event)
    ending.end(scheme, Ending.BOUGHT, f"{realm.name} paid {rival.name} to give it up.")


def _foiled(scheme: Scheme, realm: Realm, *, worked: bool) -> None:
    """To foil a design is to lay it open."""
    play, rival, design = scheme.play, scheme.rival, scheme.design
    if not worked:
        event = _tell(scheme, realm, FoilMissed(**_cast(scheme, realm)), Way.FOIL, worked=False)
        ledger.change(play, design, "chance", play.rules.meddling.forewarned, "Forewarned", cause=event)
        return
    storylines.reveal(play, design.story)
    told = scheme.say(scheme.row.foil.told, meddler=realm.name)
    event = scheme.tell(DesignFoiled(**_cast(scheme, realm), aim=design.aim, told=told), realm.id)
    memory.remember(play, realm, rival, Did.THWARTING, f"the foiling of the plan to {design.aim}", event)
    if scheme.secret:
        memory.remember(play, rival, scheme.target, Did.PLOT, scheme.say(scheme.row.told.plot), event)
    voices.reply(play, rival, realm, "your meddling", event, pleased=False)
    _earn_thanks(scheme, realm, event)
    ending.end(scheme, Ending.FOILED, f"{realm.name} foiled it.")


def _earn_thanks(scheme: Scheme, realm: Realm, event: str) -> None:
    if (spared := scheme.foe) and spared is not realm:
        memory.remember(scheme.play, realm, spared, Did.FAVOUR, f"the stand against {scheme.rival.name}", event)
        ledger.relate(scheme.play, realm, spared, 1, f"{realm.name} stopped {scheme.rival.name}", event)
