"""Work for the officers, and the great works that the realm can afford."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from engine.base.optional import look_up
from engine.base.phrases import listed
from engine.core import d100, outcomes
from engine.core.aspirations import sought
from engine.core.orders.kind import CrewedKind
from engine.court import advantages, costs, free_time, internal
from engine.court.constructions import CONSTRUCTIONS
from engine.court.projects import PROJECTS
from engine.court.propositions import PROPOSITIONS
from engine.court.upgrades import UPGRADES
from engine.economy import governing
from engine.handlers import ORDERS
from engine.rules.court import Project, ProjectEffect, Pursuit
from engine.state.holder import figures_of
from engine.state.officer import Officer
from engine.state.orders import Order, Reroll
from engine.state.realm import Realm
from engine.state.thread import THREAD_END
from engine.steward import abroad, ambitions, patience, worth
from engine.steward.plan import Plan
from engine.story import threads

_SWAYED = 120  # the worth of a province that takes the realm's culture or religion
_SIZE = 6  # the worth in a season of half a point of Size
_FLEETING = 3  # a point that will slip away is worth so many times less
_AMBITION = 40  # the worth of a step toward one
_WANT = 4  # the worth of meeting one
_DOS_IN_A_PASS = 3


@dataclass(frozen=True, slots=True, eq=False)
class Task:
    order: Order
    why: str
    for_trying: float = 0
    for_passing: float = 0
    for_each_dos: float = 0

    def worth(self, odds: d100.Odds) -> float:
        return self.for_trying + self.for_passing * odds.chance / 100 + self.for_each_dos * worth.expected_dos(odds)


def work_threads(plan: Plan) -> None:
    _staff(plan, list(_threads(plan)))


def find_work(plan: Plan, more: Iterable[Task] = ()) -> None:
    """Each job goes to whoever makes the most of it, the best pairing first, and those left over assist."""
    jobs = [*_projects(plan), *_propositions(plan), *(_constructions(plan) if plan.charge.whole else ()), *more]
    if plan.charge.whole:
        jobs += [Task(order, why, for_passing=_AMBITION, for_each_dos=5) for order, why in ambitions.jobs(plan)]
    led = _staff(plan, jobs)
    for officer in plan.free_officers():
        crewed = (order for order in plan.realm.orders if order.officer in led)
        for order in sorted(crewed, key=partial(_worth_of_a_want, plan, officer), reverse=True):
            if plan.amend(order, assistants=[*order.assistants, officer.id]):
                break


def upgrade(plan: Plan) -> None:
    view, types, best = plan.view, plan.rules.province_types, []
    for key, row in types.items():
        for province in (one for one in view.provinces if one.type == row.upgrades_from):
            if _can_bear(plan, cost := costs.upgrade_cost(view, key, province)):
                was = types[province.type]
                gain = worth.of_effects(plan, row.effects) - worth.of_effects(plan, was.effects)
                if (gain := gain + _SIZE * (row.halves - was.halves)) >= plan.charge.prudence.least_gain:
                    best.append((gain / max(1, cost.prosperity + cost.enthusiasm), key, province.id))
    for _, key, target in sorted(best, reverse=True):
        why = f"{types[key].about} We can bear the cost."
        if plan.has_ordered(UPGRADES.key) or plan.order(Order(kind=UPGRADES.key, name=key, target=target), why):
            return


def play_cards(plan: Plan) -> None:
    """Those that bring an Aide or promote one. The rest are kept for the players."""
    for key in (key for key, held in plan.realm.advantages.items() if held):
        row = plan.rules.advantages[key]
        uses = {use.id: use for use in advantages.uses(plan.view, key)} if row.does else {}
        if row.does == "employ" and _wants_an_aide(plan) and (posts := [k for k in plan.rules.posts if k in uses]):
            use, why = max(posts, key=partial(_use_of_a_post, plan)), "There is more work than there are officers."
        elif row.does == "promote" and (aides := [k for k in plan.realm.officers if k in uses]):
            use, why = aides[0], "A higher rank adds to every test, for good."
        else:
            continue
        plan.at_once(f"Play {row.name}: {uses[use].name}", why, partial(advantages.play_card, key=key, use_id=use))


def train(plan: Plan) -> None:
    """An Adventurer who has a habit keeps it."""
    rules = plan.rules
    lesson = next((key for key, row in rules.free_time.items() if row.does is Pursuit.SKILL), None)
    useful = [skill for row in rules.projects.values() if row.does is ProjectEffect.RAISE for skill in row.skills]
    for officer in (one for one in plan.realm.officers.values() if one.id in plan.charge.adventurers):
        ordered = any((one.kind, one.officer) == (free_time.FREE_TIME.key, officer.id) for one in plan.realm.orders)
        if not lesson or ordered or free_time.habits(plan.view, officer):
            continue
        for skill in (skill for skill in useful if skill in officer.skills):
            order = Order(kind=free_time.FREE_TIME.key, name=lesson, target=skill, officer=officer.id)
            if plan.order(order, "Free Time would go unused, and this skill serves the realm every season."):
                break


def _staff(plan: Plan, jobs: list[Task]) -> set[str]:
    """Returns the officers who were given a job to lead."""
    free, pairs = plan.free_officers(), []
    for job in jobs:
        kind = ORDERS.kinds[job.order.kind]
        assert isinstance(kind, CrewedKind)
        skills = kind.skills(plan.view, job.order)
        for officer in (one for one in free if not kind.needs_training or d100.trained(one, skills)):
            odds = kind.odds(plan.view, job.order, officer)
            pairs.append((job.worth(odds) + _worth_of_a_want(plan, officer, job.order), job, officer, odds.chance))
    led: dict[str, Task] = {}
    for gain, job, officer, chance in sorted(pairs, key=lambda pair: -pair[0]):
        if gain > 1 and officer.id not in led and job not in led.values():
            order = job.order.altered(officer=officer.id, reroll=_reroll(officer))
            if plan.order(order, f"{job.why} Odds {chance}%."):
                led[officer.id] = job
    return set(led)


def _worth_of_a_want(plan: Plan, officer: Officer, order: Order) -> int:
    """The worth of giving an Aide the task that they want, which is greater once they have been slighted."""
    want = look_up(plan.rules.wants, officer.want)
    return _WANT * (1 + bool(officer.grudge)) if want and {order.kind, order.name} & set(want.leads) else 0


def _reroll(officer: Officer) -> Reroll:
    """Both kinds of point come back each Chapter, so one that is kept is wasted."""
    return Reroll.FATE if officer.fate else Reroll.PRESTIGE


def _threads(plan: Plan) -> Iterator[Task]:
    view = plan.view
    for thread in (one for one in view.threads.values() if not threads.worker(view, one)):
        harm = -min((worth.of_consequence(plan, one) for one in threads.consequences(view, thread)), default=0)
        # One that the GM wrote may have a consequence in words alone.
        stake = max(harm, worth.CARD) + worth.of_outcome(plan, outcomes.kind_of(plan.rules, thread).reward)
        why = f"It stands at {thread.stage} of {THREAD_END}, and cannot grow while it is worked on."
        yield Task(Order(kind=threads.WORK.key, name=thread.id), why, for_trying=stake / 2, for_passing=stake / 2)


def _projects(plan: Plan) -> Iterator[Task]:
    view, realm, feared = plan.view, plan.realm, abroad.threats(plan)
    rivals = (other for other in view.affairs.enemies(realm.id) if view.is_rival(other))
    enemies = [other for other in rivals if not patience.knows_enough_of(view, other)]
    for key, row in plan.rules.projects.items():
        order = Order(kind=PROJECTS.key, name=key)
        if row.does is ProjectEffect.RAISE and row.rating:
            yield from _raising(plan, order, row, row.rating)
        elif row.does is ProjectEffect.SWAY:
            yield from _swaying(plan, order, row)
        elif row.does is ProjectEffect.GAIN and not row.aftermath and _wants_an_aide(plan):
            hires = [card for card in row.advantages if plan.rules.advantages[card].does == "employ"]
            if hires and not any(realm.advantages.get(card) for card in hires):
                yield Task(order, "There is more work than there are officers.", for_passing=worth.AIDE / 2)
        elif row.does is ProjectEffect.WATCH and feared:
            yield Task(order, f"{view.names[feared[0]]} bears us ill will, and may plot.", for_passing=8)
        elif row.does is ProjectEffect.SPY and enemies:
            aimed = order.altered(target=enemies[0])
            yield Task(aimed, "It would show the enemy's strength before battle.", for_passing=10)


def _raising(plan: Plan, order: Order, row: Project, rating: str) -> Iterator[Task]:
    has, tracked = getattr(plan.realm, rating), figures_of(Realm)[rating]
    if has < tracked.high:
        point = worth.FIGURES[rating] * (2 if has < plan.charge.prudence.ratings_kept else 1)
        lasts = has < governing.level(plan.view).value
        point = point if lasts else point / _FLEETING
        each = point * row.more / row.per_dos if row.per_dos else 0
        why = f"{tracked.label} is {has}, and {'the realm can sustain more' if lasts else 'only work keeps it there'}."
        yield Task(order, why, for_passing=point * row.amount, for_each_dos=each)


def _swaying(plan: Plan, order: Order, row: Project) -> Iterator[Task]:
    trait = str(row.trait)
    foreign = [one for one in plan.view.provinces if getattr(one, trait) != getattr(plan.realm, trait)]
    if province := max(foreign, key=lambda one: internal.progress(row, one)[0], default=None):
        made, needed = internal.progress(row, province)
        why = f"Another {trait} feeds unrest and hinders Projects. It has {made} of {needed} DoS."
        aimed = order.altered(target=province.id)
        yield Task(aimed, why, for_each_dos=_SWAYED / max(needed // 2, needed - made, 1))


def _propositions(plan: Plan) -> Iterator[Task]:
    for job in (job for job in plan.realm.propositions.values() if not job.gm_settles and job.advantages):
        hurt = job.risk / 100 * worth.FIGURES["injury"]
        each = worth.of_cards(job.advantages) / max(_DOS_IN_A_PASS, job.needed - job.dos)
        why = f"It earns {listed(plan.rules.advantages[card].name for card in job.advantages)}."
        yield Task(Order(kind=PROPOSITIONS.key, name=job.id), why, hurt, -hurt, each)


def _constructions(plan: Plan) -> Iterator[Task]:
    """One at a time, and first whatever is paid for."""
    view, realm, rows = plan.view, plan.realm, plan.rules.constructions
    for key, done in realm.works.items():
        why = f"It is paid for, and has {done} of {rows[key].dos} DoS."
        yield Task(Order(kind=CONSTRUCTIONS.key, name=key), why, for_each_dos=5)
    if realm.works or plan.has_ordered(CONSTRUCTIONS.key) or "work.percent" in sought(view):
        return
    free = plan.free_officers()
    gains = {
        key: gain
        for key, row in rows.items()
        if key not in realm.constructions
        and (gain := worth.of_effects(plan, row.effects)) >= plan.charge.prudence.least_gain
        and _can_bear(plan, costs.construction_cost(view, key))
        and any(plan.draft(Order(kind=CONSTRUCTIONS.key, name=key, officer=one.id)) for one in free)
    }
    if gains:
        best = max(gains, key=gains.__getitem__)
        yield Task(
            Order(kind=CONSTRUCTIONS.key, name=best), f"{rows[best].about} We can bear the cost.", for_each_dos=5
        )


def _can_bear(plan: Plan, cost: costs.Cost) -> bool:
    if ambitions.needs_its_ratings(plan):
        return False
    left = ORDERS.reckon(plan.view).after.realm
    return (
        min(left.prosperity - cost.prosperity, left.enthusiasm - cost.enthusiasm) >= plan.charge.prudence.ratings_kept
    )


def _wants_an_aide(plan: Plan) -> bool:
    aides = sum(not officer.adventurer for officer in plan.realm.officers.values())
    room = aides < plan.charge.prudence.most_aides and plan.surplus > plan.income // 5
    return room or "aides" in sought(plan.view)


def _use_of_a_post(plan: Plan, post: str) -> float:
    """It counts most for the lasting work that fewest officers can do."""
    skills, officers = plan.rules.posts[post].skills, plan.realm.officers.values()
    lasting = (row for row in plan.rules.projects.values() if row.does in (ProjectEffect.RAISE, ProjectEffect.SWAY))
    suited = (row for row in lasting if any(skill in skills for skill in row.skills))
    return sum(1 / (1 + sum(d100.trained(one, row.skills) for one in officers)) for row in suited)
