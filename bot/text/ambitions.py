"""How far along an ambition is and what it still wants, for every card that shows one."""

from collections.abc import Iterator
from math import inf

from bot.text.conditions import measure_words
from bot.text.markup import bar, count, figure
from bot.text.prospects import Prospect, prospect
from engine.ambitions.progress import Progress, progress, row_of, seasons_left
from engine.base.phrases import article, capitalised
from engine.core.conditions import measure_named
from engine.core.measures.measure import NEVER
from engine.core.view import View
from engine.rules.ambitions import Goal
from engine.rules.conditions import Bound, limits
from engine.state.ambitions import Aim, Ambition
from engine.state.decisions import Scene

_TO_THE_READER = {"us": "you", "our": "your", "ours": "yours"}
_WHILE_WANTING = 0.75  # of the bar, while a second condition is unmet or the goal has yet to be held


def gauge(view: View, ambition: Ambition, cells: int) -> str:
    """Never full, since an ambition that is met is held no longer. Nothing for one that the GM judges."""
    far, row = progress(view, ambition), row_of(view.rules, ambition)
    if far is None or row is None:
        return ""
    share = far.percent / 100
    if goal := row.goal:
        leap = _prospect(view, goal, ambition, far).percent / 100
        share = 1 if far.there else share + leap / max(1, abs(far.goal - far.start))
        if not far.besides or ambition.held + 1 < goal.hold:
            share *= _WHILE_WANTING
    return bar(min(cells - 1, round(share * cells)), cells, cells)


def wanting(view: View, aim: Aim) -> Iterator[str]:
    """A line for each thing that it asks, with where the realm stands."""
    far, row = progress(view, aim), row_of(view.rules, aim)
    if far is None or row is None:
        return
    if goal := row.goal:
        yield from filter(None, (_measured(view, goal, aim, far), _prospect(view, goal, aim, far).words))
        yield from (_condition(view, name, bound, aim.scene) for name, bound in goal.also.items())
        yield from filter(None, [_holding(goal, aim, far)])
    elif isinstance(aim, Ambition):
        yield f"Keep it up for {count(seasons_left(view, aim), 'more season')}."
    yield from (_proviso(view, name, bound, aim.scene) for name, bound in row.keeps.items())


def next_want(view: View, ambition: Ambition) -> str:
    """The first thing that is still wanting, in a line."""
    far, row = progress(view, ambition), row_of(view.rules, ambition)
    if not (far and row and (goal := row.goal)):
        return ""
    if far.reached:
        return _holding(goal, ambition, far)
    if not far.there:
        ahead = _prospect(view, goal, ambition, far).words.partition("\n")[0].removesuffix(" These would add:")
        return ahead or _measured(view, goal, ambition, far)
    unmet = (each for each in goal.also.items() if not view.holds(dict([each]), ambition.scene))
    return _condition(view, *next(unmet), ambition.scene)


def _prospect(view: View, goal: Goal, aim: Aim, far: Progress) -> Prospect:
    return Prospect() if far.there else prospect(view, goal.measure, aim.scene)


def _measured(view: View, goal: Goal, aim: Aim, far: Progress) -> str:
    _, measure, _ = measure_named(goal.measure)
    explained = bool(_prospect(view, goal, aim, far).words)
    if measure.yes_or_no:
        return "" if explained else _condition(view, goal.measure, True, aim.scene)
    if explained and abs(far.goal - far.start) == 1:
        return ""
    words = capitalised(goal.label) if goal.label else _words(view, goal.measure)
    if measure.tally:  # What was done before it was taken up is neither here nor there.
        said = f"{words}: {far.now - far.start} of {far.goal - far.start}."
    elif words.startswith("Percent "):
        said = f"{far.now}% {words.removeprefix('Percent ')}" + (
            f", of the {far.goal}% needed." if far.goal < 100 else "."
        )
    else:
        said = f"{words}: {figure(far.now)}, and you need {figure(far.goal)}{' or less' if far.falls else ''}."
    return f"✓ {said}" if far.there else said


def _holding(goal: Goal, aim: Aim, far: Progress) -> str:
    if not (far.reached and isinstance(aim, Ambition)):
        return f"It must then hold at {goal.hold} seasonal turns running." if goal.hold > 1 else ""
    left = goal.hold - aim.held
    return f"Hold it for {left} more seasons." if left > 1 else "It is met if this holds at the seasonal turn."


def _condition(view: View, name: str, bound: Bound, scene: Scene) -> str:
    if (now := view.measure(name, scene)) is None:
        return "It also turns on something that you cannot see."
    met = view.holds({name: bound}, scene)
    if measure_named(name)[1].yes_or_no:
        being = "is" if now else "is not" if met else "is not yet"
        said = (
            f"{_who(view, name, scene)} {being} {_state(view, name)}{', and must not be' if now and not met else ''}."
        )
    else:
        said = f"{_words(view, name)}: {figure(now)}, and you need {_range(bound)}."
    return f"✓ {said}" if met else said


def _proviso(view: View, name: str, bound: Bound, scene: Scene) -> str:
    if name == "since-defeat":
        return "It fails if you lose a battle."
    if measure_named(name)[1].yes_or_no:
        being = "is no longer" if limits(bound)[0] >= 1 else "is"
        return f"It fails if {_who(view, name, scene)} {being} {_state(view, name)}."
    now = view.measure(name, scene)
    return f"{_words(view, name)}{'' if now in (None, NEVER) else f', now {now},'} must stay at {_range(bound)}."


def _range(bound: Bound) -> str:
    least, most = limits(bound)
    if most == inf:
        return "anything" if least == -inf else f"{figure(int(least))} or more"
    if least == -inf:
        return f"{figure(int(most))} or less"
    return figure(int(most)) if least == most else f"{figure(int(least))} to {figure(int(most))}"


def _words(view: View, name: str) -> str:
    return capitalised(measure_words(name, view.rules).rpartition(": ")[2])


def _state(view: View, name: str) -> str:
    """What follows "is"."""
    if name.startswith("province.type:"):
        kind = view.rules.province_types[name.partition(":")[2]].name
        return f"{article(kind)} {kind}"
    words = measure_words(name, view.rules).rpartition(": ")[2].removeprefix("still ")
    return " ".join(_TO_THE_READER.get(word, word) for word in words.split())


def _who(view: View, name: str, scene: Scene) -> str:
    match measure_named(name)[0]:
        case "province" if scene.province:
            return view.land(scene.province).name
        case "other" if scene.other:
            return view.names[scene.other]
        case "officer" if scene.officer in view.realm.officers and scene.officer:
            return view.realm.officers[scene.officer].name
        case "work" if scene.work:
            return view.rules.constructions[scene.work].name
    return view.realm.name
