"""Draws the ambitions that a realm may choose among, from its own situation."""

from collections.abc import Iterable, Iterator
from string import Template

from engine.ambitions import means
from engine.ambitions.progress import progress, row_of, term
from engine.ambitions.standings import chief_sphere
from engine.base.dice import Dice
from engine.base.phrases import capitalised, spelt
from engine.core import memory, narration
from engine.core.play import Play
from engine.core.view import View
from engine.economy import governing
from engine.rules.ambitions import LONGEST_TERM, AmbitionRow, Goal
from engine.rules.conditions import USUAL
from engine.state.ambitions import Aim, Fate
from engine.state.decisions import Scene
from engine.state.events import Fact, only
from engine.state.memory import Memory
from engine.state.realm import Realm
from engine.story import casting

_LOTS = 1_000_000_000


class AmbitionsOffered(Fact):
    names: list[str]


def has_room(view: View) -> bool:
    return len(view.realm.ambitions) < view.rules.aspiring.most


def on_offer(view: View) -> list[Aim]:
    """What the realm could take up now."""
    rows = ((aim, row_of(view.rules, aim)) for aim in view.realm.aims if has_room(view))
    return [aim for aim, row in rows if row and view.settings.has(row.module) and term(view, aim)]


def tier(view: View) -> int:
    """How much harder than a new realm's its ambitions are."""
    rule = view.rules.aspiring
    return min(rule.tiers, view.realm.ambitions_met // rule.met_per_tier)


def renew(play: Play, realm: Realm) -> None:
    """Draw new offers if they are due. At a seasonal turn, replace those that events have overtaken."""
    if not has_room(play.view(realm)):
        return
    before = list(realm.aims)
    if realm.next_draw is None or realm.next_draw <= play.date:
        draw(play, realm)
    elif play.date.ends_season and before:
        view = play.view(realm).still()
        realm.aims = [aim for aim in before if stands(view, aim)]
        if len(realm.aims) < len(before):
            _top_up(play, realm, before)
    if {aim.id for aim in realm.aims} - {aim.id for aim in before}:
        play.tell(AmbitionsOffered(names=[aim.name for aim in realm.aims]), only(realm.id))


def draw(play: Play, realm: Realm) -> None:
    """New offers, of other kinds than the last where there are enough."""
    last, realm.aims = realm.aims, []
    _top_up(play, realm, last)
    realm.next_draw = play.date.next_turn(play.rules.aspiring.offers_last if realm.aims else 1)


def stands(view: View, aim: Aim) -> bool:
    """Whether all that held when it was drawn still does, so that nobody swears to what is as good as done."""
    row = row_of(view.rules, aim)
    if row is None or not view.settings.has(row.module) or (aim.scene.other and aim.scene.other not in view.polities):
        return False
    cast = [(role, usual | own) for role, usual in USUAL.items() if (own := getattr(row.cast, role)) is not None]
    return (
        all(view.holds(bounds, aim.scene, role) for role, bounds in cast)
        and view.holds(row.when, aim.scene)
        and _is_a_challenge(view, row, aim)
    )


def shapes(play: Play, realm: Realm, key: str, dice: Dice, given: Scene | None = None) -> Iterator[Aim]:
    """The row as it might be offered to the realm, once for each way to cast it."""
    row, view = play.rules.ambitions[key], play.view(realm)
    if play.game.settings.has(row.module):
        for scene in casting.scenes_for(play, realm, row, dice, given):
            if _is_a_challenge(view, row, aim := _shape(play, realm, key, scene)) and _has_a_way(view, row, aim):
                yield aim


def grievance(view: View, realm: str, other: str | None) -> Memory | None:
    """The gravest wrong that the reader knows the other to have done the realm."""
    done = memory.between(view.dealings(realm, other), other, realm) if other else ()
    return memory.gravest(one for one in done if one.wrong)


def _top_up(play: Play, realm: Realm, last: Iterable[Aim]) -> None:
    """No two are of one sphere, nor of that of one that is held, so that no one deed meets two ambitions."""
    # Not the play's dice: between ticks those move on with every roll, which a player could use to fish.
    dice = Dice(play.game.seed, "ambitions", realm.id, play.game.count(realm.id, "draw"))
    rows, stale = play.rules.ambitions, {aim.row for aim in last}
    lots = {key: dice.d(_LOTS) // row.weight for key, row in rows.items()}
    # The realm's chief sphere comes first, so that it can go on as it has begun.
    chief = chief_sphere(realm.feats)
    taken = {aim.sphere for aim in (*realm.aims, *realm.ambitions.values())}
    free = [key for key, row in rows.items() if row.sphere not in taken]
    for key in sorted(free, key=lambda key: (key in stale, rows[key].sphere != chief, lots[key])):
        if len(realm.aims) >= play.rules.aspiring.offers:
            return
        if rows[key].sphere in taken or not _has_rested(play, realm, key):
            continue
        if aim := next((aim for aim in shapes(play, realm, key, dice) if _is_new(play, realm, aim)), None):
            aim.id = play.game.new_id(realm.id, "aim")
            realm.aims.append(aim)
            taken.add(aim.sphere)


def _has_rested(play: Play, realm: Realm, key: str) -> bool:
    """One that was given up or missed rests half as long."""
    rests = play.rules.aspiring.row_rests
    return all(
        play.date.seasons - past.ended.seasons >= (rests if past.fate is Fate.MET else rests // 2)
        for past in realm.past_ambitions
        if past.row == key
    )


def _is_new(play: Play, realm: Realm, aim: Aim) -> bool:
    """Never the same again of the same place or realm, and seldom against one player, who might be playing along."""
    scene, rests = aim.scene, play.rules.aspiring.player_rests
    for past in (past for past in realm.past_ambitions if past.fate is Fate.MET):
        lately = play.date.seasons - past.ended.seasons < rests
        if lately and scene.other in play.game.realms and past.scene.other == scene.other:
            return False
        if (past.row, past.scene) == (aim.row, scene) and scene != Scene():
            return False
    named = (scene.province, scene.other, scene.work)
    taken = {key for one in realm.ambitions.values() for key in (one.scene.province, one.scene.other, one.scene.work)}
    return not taken.intersection(filter(None, named))


def _has_a_way(view: View, row: AmbitionRow, aim: Aim) -> bool:
    return not (row.goal and row.means) or any(means.ways(view, aim))


def _is_a_challenge(view: View, row: AmbitionRow, aim: Aim) -> bool:
    far = progress(view, aim)
    if far is None or far.there or not term(view, aim) or not view.holds(row.keeps, aim.scene):
        return False
    if row.goal and row.goal.measure in governing.RATINGS and far.goal > governing.level(view).value:
        return False  # It would slip away as fast as it was gained.
    return not (row.goal and row.goal.most is not None and far.goal > row.goal.most)


def _shape(play: Play, realm: Realm, key: str, scene: Scene) -> Aim:
    row, rule, view = play.rules.ambitions[key], play.rules.aspiring, play.view(realm)
    harder = tier(view) if row.hardest is None else min(tier(view), row.hardest)
    start, goal, seasons = 0, 0, row.seasons
    if row.goal:
        start = view.measure(row.goal.measure, scene) or 0
        goal = start + _distance(view, row.goal, scene, harder) if row.goal.reach is None else row.goal.reach
    if row.goal is None:
        seasons = min(LONGEST_TERM, seasons * (100 + harder * rule.harder_percent) // 100)
    elif abs(goal - start) <= 1 or not row.goal.by:  # It cannot be made larger, so there is less time for it.
        seasons = max(row.goal.hold, seasons - seasons * harder * rule.shorter_percent // 100)
    underdog = min(rule.underdog_renown, max(0, view.measure("other.larger-by", scene) or 0)) if row.hostile else 0
    wrong = gravest.dated if (gravest := grievance(view, realm.id, scene.other)) else "old wrongs"
    number = spelt(abs(goal - start))
    name, done, why = (
        narration.fill(play, realm, scene, Template(line).safe_substitute(number=number, wrong=wrong))
        for line in (row.aim, row.done, row.why)
    )
    return Aim(
        id="",
        name=capitalised(name),
        row=key,
        sphere=row.sphere,
        done=done,
        why=why,
        scene=scene,
        start=start,
        goal=goal,
        seasons=seasons,
        renown=row.renown + underdog,
    )


def _distance(view: View, goal: Goal, scene: Scene, harder: int) -> int:
    size = abs(view.measure(goal.of or goal.measure, scene) or 0)
    distance = (
        max(abs(goal.by), size * goal.percent // 100) * (100 + harder * view.rules.aspiring.harder_percent) // 100
    )
    return distance if goal.by > 0 else -distance
