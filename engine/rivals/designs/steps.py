"""A design's own steps, taken at the Rivals step: signs, an approach, and the deed."""

from engine.core import d100, decisions, ledger, memory, storylines
from engine.core.labour import Labour
from engine.core.play import Play
from engine.court import secrets
from engine.rivals import amity
from engine.rivals.designs import approach, ending, strokes
from engine.rivals.designs.ending import Ending
from engine.rivals.designs.scheme import Scheme, scheme_of
from engine.rules.designs import Stroke
from engine.state.design import Phase, Sign
from engine.state.events import EVERYONE, Fact
from engine.state.memory import Did
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.story import voices

SIGNS_KEPT = 2


class SignSeen(Fact, weight=4):
    told: str


class DesignCarried(Fact, weight=7):
    rival: str
    aim: str
    told: str


class DesignFailed(Fact, weight=6):
    rival: str
    aim: str
    told: str


class PlotStruck(Fact, weight=6):
    """The deed of a secret design. It has no field for its author."""

    told: str


class DesignWon(Fact, weight=6):
    rival: str
    ruler: str
    aim: str


class DesignInherited(Fact, weight=5):
    rival: str
    ruler: str
    late: str
    stake: str


def pursue_designs(play: Play) -> None:
    for _, rival in sorted(play.game.rivals.items()):
        if scheme := scheme_of(play, rival):
            _step(scheme)


def pass_on(play: Play, rival: Rival, late: str) -> None:
    """The heir carries the design on, or drops it. One that has come to war must be seen through."""
    if not (scheme := scheme_of(play, rival)):
        return
    willing = play.dice("inheritance", rival.id).chance(voices.character(play, rival).inherits)
    if not willing and scheme.design.phase is not Phase.WAR:
        ending.drop(scheme, f"for it had been the wish of {late} alone")
        return
    if story := play.game.storylines.get(scheme.design.story):
        story.people.insert(0, rival.ruler)
        story.watch = story.watch.replace(late, rival.ruler)
    if scheme.open:
        scheme.tell(DesignInherited(rival=rival.name, ruler=rival.ruler, late=late, stake=scheme.design.stake))


def _step(scheme: Scheme) -> None:
    play, design, rule = scheme.play, scheme.design, scheme.play.rules.designing
    if _overtaken(scheme):
        return
    ledger.change(play, design, "seasons_left", -1, "A season passes", routine=True)
    unseen, notice = len(scheme.row.told.signs) - design.signs, design.seasons_left - rule.notice
    if design.phase is Phase.ASKED:
        if not design.seasons_left and not _put_off(scheme, ready=strokes.possible(scheme, scheme.row.deed)):
            _attempt(scheme)
    elif notice <= 0 and design.signs:
        target = scheme.target
        if not _put_off(scheme, ready=not isinstance(target, Realm) or decisions.has_room(play, target)):
            ledger.put(play, design, "seasons_left", max(2, design.seasons_left), "Time to answer", routine=True)
            approach.make(scheme)
    elif unseen > 0 and notice <= _sign_due(scheme, unseen):
        _show_sign(scheme)


def _sign_due(scheme: Scheme, unseen: int) -> int:
    """Signs come every other season, the last shortly before the approach."""
    return 2 * unseen + (not scheme.design.signs)


def _overtaken(scheme: Scheme) -> bool:
    """Ends a design that events have settled, and says whether it has no step to take."""
    play, rival, design, province = scheme.play, scheme.rival, scheme.design, scheme.province
    at_war = play.game.affairs.at_war(rival.id, design.toward)
    if not rival.standing:
        ending.end(scheme, Ending.DROPPED, f"The plan died with {rival.name}.")
    elif (
        province and province.owner == rival.id and (design.holder != rival.id or _stands_built(scheme, province))
    ) or (scheme.row.deed.does is Stroke.BREAK_AWAY and not play.game.affairs.liege_of(rival.id)):
        _win(scheme)
    elif fallen := next((one for one in (scheme.target, scheme.third) if one and not one.standing), None):
        _drop_without(scheme, fallen.name, "had fallen")
    elif design.province and (not province or province.owner != design.holder):
        owner = play.game.polity(province.owner).name if province and province.owner else "nobody"
        _drop_without(scheme, province.name if province else "land", f"now belonged to {owner}")
    elif at_war and scheme.warlike:
        _go_to_war(scheme)
    elif at_war:
        _drop_without(scheme, scheme.target.name, "was now at war with it")
    elif design.marched:
        _judge_the_war(scheme)
    elif scheme.foe and not scheme.secret and amity.holds(play, rival.id, scheme.foe.id):
        ending.drop(scheme, f"now that it had made it up with {scheme.foe.name}")
    elif design.officer and not scheme.officer:
        ending.drop(scheme, "for the Aide was gone")
    else:
        return False
    return True


def _drop_without(scheme: Scheme, needed: str, fate: str) -> None:
    """An aim that does not name what it has lost is told how the two are connected."""
    named = needed in scheme.design.aim
    ending.drop(scheme, f"for {needed} {fate}" if named else f"for it had counted on {needed}, which {fate}")


def _stands_built(scheme: Scheme, province: Province) -> bool:
    """A rolled move may build what the design was for."""
    return scheme.row.deed.holding in province.holdings


def _put_off(scheme: Scheme, *, ready: bool) -> bool:
    design = scheme.design
    if ready or design.put_off >= scheme.play.rules.designing.patience:
        return False
    design.put_off += 1
    ledger.change(scheme.play, design, "seasons_left", 1, "Put off", routine=True)
    return True


def _show_sign(scheme: Scheme) -> None:
    play, rival, design = scheme.play, scheme.rival, scheme.design
    told = scheme.say(scheme.row.told.signs[design.signs])
    design.phase, design.signs = Phase.SIGNS, design.signs + 1
    rival.signs = [*rival.signs, Sign(date=play.date, told=told)][-SIGNS_KEPT:]
    if scheme.secret:
        play.tell(SignSeen(told=told), EVERYONE, [rival.id])
    else:
        storylines.reveal(play, design.story)
        scheme.tell(SignSeen(told=told))


def _attempt(scheme: Scheme) -> None:
    play, rival, design, row = scheme.play, scheme.rival, scheme.design, scheme.row
    if not strokes.possible(scheme, row.deed):
        ending.drop(scheme, strokes.hindrance(scheme))
        return
    result = d100.test(play, rival, d100.Odds.flat(rival.ruler, "Design", design.chance), design.name, "design deed")
    told = scheme.say(row.deed.told if result.passed else row.told.failure)
    if scheme.secret:
        _strike_unseen(scheme, result, told)
        return
    play.note(rival.id, Labour(("design", design.kind), passed=result.passed))
    if not result.passed:
        scheme.tell(DesignFailed(rival=rival.name, aim=design.aim, told=told))
        ending.end(scheme, Ending.FAILED, f"{rival.name} failed to {design.aim}.")
    else:
        event = scheme.tell(DesignCarried(rival=rival.name, aim=design.aim, told=told))
        if scheme.warlike:
            _go_to_war(scheme)
        else:
            ending.end(scheme, Ending.DONE, f"{rival.name} managed to {design.aim}.")
        if row.deed.told_wrong:
            memory.remember(play, rival, scheme.target, Did.HARM, scheme.say(row.deed.told_wrong), event)
        ending.befall(scheme, row.deed, event)


def _strike_unseen(scheme: Scheme, result: d100.Result, told: str) -> None:
    """A Counter-Spy can stop it, as it can any covert move."""
    play, rival, target = scheme.play, scheme.rival, scheme.target
    plot = scheme.say(scheme.row.told.plot)
    if result.passed and secrets.foiled(play, rival, target, result.dos, plot):
        ending.end(scheme, Ending.FOILED, f"The Counter-Spy of {target.name} stopped it.")
        return
    event = play.tell(PlotStruck(told=told), EVERYONE, [target.id])
    secrets.keep_secret(play, rival, target, plot, event)
    ending.end(scheme, Ending.DONE if result.passed else Ending.FAILED, told)
    if result.passed:
        ending.befall(scheme, scheme.row.deed, event)


def _go_to_war(scheme: Scheme) -> None:
    design = scheme.design
    design.phase, design.marched = Phase.WAR, design.marched or scheme.play.date
    ending.withdraw_the_question(scheme)
    storylines.reveal(scheme.play, design.story)
    if story := scheme.play.game.storylines.get(design.story):
        story.aim, story.watch = design.aim, ""


def _judge_the_war(scheme: Scheme) -> None:
    """A war for a province is won by holding it, and any other by giving the last beating."""
    rival, design, defeats = scheme.rival, scheme.design, scheme.play.game.affairs.last_defeat
    theirs, own = defeats.get(design.toward), defeats.get(rival.id)
    if not design.province and theirs and design.marched and theirs >= max(design.marched, own or design.marched):
        _win(scheme)
        return
    told = f"The war was over, and {rival.ruler} of {rival.name} had failed to {design.aim}."
    scheme.tell(DesignFailed(rival=rival.name, aim=design.aim, told=told))
    ending.end(scheme, Ending.FAILED, f"{rival.name} went to war, and failed to {design.aim}.")


def _win(scheme: Scheme) -> None:
    rival, aim = scheme.rival, scheme.design.aim
    if scheme.open:
        scheme.tell(DesignWon(rival=rival.name, ruler=rival.ruler, aim=aim))
    ending.end(scheme, Ending.DONE, f"{rival.name} managed to {aim}.")
