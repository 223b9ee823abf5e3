"""Projects: ordering them, their odds, and carrying them out in printed order."""

from collections.abc import Iterator

from engine.base.refusal import Refusal
from engine.core import d100, ledger
from engine.core.effects import Part, applies, lay, total
from engine.core.orders import steps
from engine.core.orders.kind import Candidate, CrewedKind, Phase, Preview
from engine.core.play import Play
from engine.core.view import View, remembered
from engine.court import internal, secrets, subterfuge
from engine.rules.court import Project, ProjectEffect
from engine.rules.effects import Effect, Figure
from engine.rules.row import name_of
from engine.state.officer import Officer
from engine.state.orders import Order
from engine.state.realm import Realm

_ABROAD = (ProjectEffect.SPY, ProjectEffect.HARM, ProjectEffect.INCITE)


class Projects(CrewedKind):
    key = "project"
    label = "Project"
    about = "A season's work for one officer."
    repeats = "each season"
    phase = Phase.PROJECTS

    def choices(self, view: View) -> list[Candidate]:
        return [Candidate(key, row.name, row.about, row.aliases) for key, row in view.rules.projects.items()]

    def called(self, view: View, name: str) -> str | None:
        return name_of(view.rules.projects, name)

    def targets(self, view: View, name: str) -> list[Candidate] | None:
        project = view.rules.projects[name]
        if trait := project.trait:
            provinces = sorted(view.provinces, key=lambda one: getattr(one, trait) == getattr(view.realm, trait))
            return [Candidate(province.id, province.name, getattr(province, trait)) for province in provinces]
        if project.does is ProjectEffect.INCITE:
            return sorted(_others(view), key=lambda other: other.id not in view.kindred)
        return list(_others(view)) if project.does in _ABROAD else None

    def target_called(self, view: View, name: str, target: str) -> str | None:
        project = view.rules.projects[name]
        if project.trait:
            return view.province(target).name if target in view.realm.provinces else None
        return view.name_abroad(target) if project.does in _ABROAD else None

    def is_covert(self, view: View, order: Order) -> bool:
        return view.rules.projects[order.name].does in (*_ABROAD, ProjectEffect.WATCH)

    def skills(self, view: View, order: Order) -> tuple[str, ...]:
        return view.rules.projects[order.name].skills

    def check(self, view: View, order: Order) -> None:
        project, realm = view.rules.projects[order.name], view.realm
        if project.trait:
            province, own = view.province(order.target), getattr(realm, project.trait)
            if getattr(province, project.trait) == own:
                raise Refusal(f"{province.name} already has your {project.trait}, {own}.")
        elif project.does in _ABROAD and order.target not in view.standing:
            raise Refusal("The realm that it was aimed at has fallen.")
        elif project.does is ProjectEffect.INCITE and order.target not in view.kindred:
            raise Refusal(
                f"{view.polity(order.target_id).name} has no province that is {realm.culture} or {realm.religion} "
                "while its ruler is not, so there is nobody to incite."
            )

    def odds(self, view: View, order: Order, officer: Officer) -> d100.Odds:
        return _odds(view, order.name, order.target, officer.id, len(order.assistants))

    def preview(self, view: View, order: Order) -> Preview:
        project = view.rules.projects[order.name]
        lines = [project.about]
        if project.trait and order.target in view.realm.provinces:
            province = view.province(order.target)
            made, needed = internal.progress(project, province)
            lines.append(f"{province.name} has {made} of the {needed} DoS needed.")
        if bought := view.realm.invested.get(order.name):
            lines.append(f"You have bought {bought} DoS for it, which count whether it passes or not.")
        return Preview(tuple(lines), self.leaders_odds(view, order))

    def continues(self, view: View, order: Order) -> bool:
        trait = view.rules.projects[order.name].trait
        done = trait is not None and getattr(view.province(order.target), trait) == getattr(view.realm, trait)
        return order.repeat and not done

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        view, project = play.view(realm), play.rules.projects[order.name]
        officer = realm.officers[order.officer_id]
        odds = self.odds(view, order, officer)
        if project.does in _ABROAD:
            odds = odds.plus(*secrets.hindrance(play, play.game.polity(order.target_id)))
        result = d100.test(play, realm, odds, self.describe(view, order), order.name, reroll=order.reroll)
        dos = result.dos + total(view, Figure.EXTRA_DOS, odds.tags).value + realm.invested.get(order.name, 0)
        ledger.put(play, realm, "invested", 0, project.name, key=order.name, cause=result.event)
        if project.does in _ABROAD:
            _work_abroad(play, realm, project, order.target_id, dos, result.event)
        elif dos > 0:
            _work_at_home(play, realm, project, officer, order.target, dos, result.event)
        if project.aftermath:
            effects = _aftermath(project, order)
            realm.modifiers = [modifier for modifier in realm.modifiers if modifier.effects != effects]
            chapters = project.aftermath.chapters
            lay(realm, project.aftermath.name, effects, play.date.next_turn(chapters) if chapters else play.date)


PROJECTS = Projects()


def run(play: Play) -> None:
    """Each Project runs for every realm before the next, so every Counter-Spy is rolled before any attack."""
    subterfuge.post_watches(play)
    for name in play.rules.projects:
        steps.carry_out(play, PROJECTS, name)


def foreseen(view: View, tags: list[str], before: str | None = None) -> Iterator[Part]:
    """The penalties that the realm's other Projects, yet to be run, will have brought by the time of this test."""
    counted = {modifier.effects for modifier in view.realm.modifiers}
    ordered = {order.name for order in view.realm.orders}
    for name, project in view.rules.projects.items():
        if name == before:
            return
        if name not in ordered or not project.aftermath:
            continue
        for order in steps.waiting(view.realm, PROJECTS, name):
            if (effects := _aftermath(project, order)) not in counted:
                counted.add(effects)
                amount = sum(one.amount for one in effects if one.figure is Figure.TEST and applies(one, tags))
                yield Part(project.aftermath.name, amount)


def _work_at_home(
    play: Play, realm: Realm, project: Project, officer: Officer, province: str | None, dos: int, cause: str
) -> None:
    match project.does:
        case ProjectEffect.GAIN:
            internal.gain(play, realm, project, dos, cause)
        case ProjectEffect.RAISE:
            internal.improve(play, realm, project, officer, dos, cause)
        case ProjectEffect.SWAY:
            internal.sway(play, realm, project, officer, play.game.provinces[str(province)], dos, cause)
        case ProjectEffect.WATCH:
            subterfuge.keep_watch(play, realm, officer, dos, cause)


def _work_abroad(play: Play, realm: Realm, project: Project, target_id: str, dos: int, cause: str) -> None:
    target = play.game.polity(target_id)
    if project.does is ProjectEffect.INCITE:
        if dos > 0:
            subterfuge.incite(play, realm, project, target, dos, cause)
    elif subterfuge.gets_through(play, realm, project, target, dos, cause):
        if project.does is ProjectEffect.SPY:
            subterfuge.spy(play, realm, target, cause)
        else:
            subterfuge.harm(play, realm, project, target, dos)


def _aftermath(project: Project, order: Order) -> tuple[Effect, ...]:
    effects = project.aftermath.effects if project.aftermath else ()
    if project.does not in _ABROAD:
        return effects
    return tuple(effect.altered(against=order.target) for effect in effects)


@remembered
def _others(view: View) -> list[Candidate]:
    """Neighbours first."""
    near, names = view.neighbours, view.names
    others = sorted(view.standing, key=near.__contains__, reverse=True)
    return [Candidate(other, names[other]) for other in others if other != view.reader]


@remembered
def _odds(view: View, name: str, target: str | None, officer: str, assistants: int) -> d100.Odds:
    tags, extra = _circumstances(view, name, target)
    return d100.odds(view, view.realm.officers[officer], view.rules.projects[name].skills, tags, assistants, extra)


@remembered
def _circumstances(view: View, name: str, target: str | None) -> tuple[list[str], list[Part]]:
    """The tags and modifiers of a Project's test, whoever leads it."""
    tags = _tags(view, name, target)
    return tags, [*_penalty(view, view.rules.projects[name]), *foreseen(view, tags, before=name)]


def _tags(view: View, name: str, target: str | None) -> list[str]:
    tags = ["project", view.rules.projects[name].group, name]
    if target in view.realm.provinces:
        religion = view.province(target).religion
    elif target in view.standing:
        religion = view.polity(target).religion
        tags += [target, *(["neighbour"] if target in view.neighbours else [])]
    else:
        return tags
    return [*tags, "same-faith"] if religion == view.realm.religion else tags


def _penalty(view: View, project: Project) -> Iterator[Part]:
    if not (penalty := project.penalty):
        return
    if penalty.per == "aide":
        label, count = "Aides", len(view.realm.aides)
    elif penalty.per == "province":
        label, count = "Provinces", len(view.provinces)
    elif total(view, Figure.TOLERANCE, [penalty.per]).value:
        return
    else:
        label = f"Provinces of another {penalty.per}"
        count = sum(getattr(province, penalty.per) != getattr(view.realm, penalty.per) for province in view.provinces)
    amount = penalty.each * count
    yield Part(f"{label} ({count})", amount if penalty.worst is None else max(amount, penalty.worst))
