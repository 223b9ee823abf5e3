"""Playing for Renown: the ambitions that suit a style, and the great deeds that would count just now."""

from collections.abc import Iterator
from functools import partial

from engine.ambitions import oaths, offers
from engine.ambitions.progress import row_of
from engine.base.optional import required
from engine.core.known import KnownRealm
from engine.court import internal
from engine.court.constructions import CONSTRUCTIONS
from engine.court.projects import PROJECTS
from engine.court.upgrades import UPGRADES
from engine.rules.ambitions import Exploit
from engine.rules.court import Project, ProjectEffect
from engine.state.ambitions import Aim
from engine.state.orders import Order
from engine.steward import ambitions
from engine.steward.court import Task
from engine.steward.plan import Plan
from engine.styles import strength
from engine.styles.style import Bent, Style
from engine.war import acts, approval

_RENOWN = 12  # the worth of a point, in coin

_SPHERES = {
    Bent.LAND: ("land", "faith"),
    Bent.WAR: ("war", "land"),
    Bent.WORKS: ("wealth", "learning"),
    Bent.INTRIGUE: ("intrigue", "friendship", "dynasty"),
}
_OWN_SPHERE = 1.5  # times the appeal of another
_LIKELY, _DOUBTFUL = 75, 30
_SHORT_TERM, _TO_BUILD = 4, 7  # seasons
_HINDERED = 3  # the foreign provinces from which a Project that they hinder seldom passes
_TO_UPGRADE = 50  # the ratings from which an upgrade leaves enough
_DARED = 5  # what it wants beyond the ratings that it keeps, before it will upgrade for an ambition
_PLOTS = {"prosperity": Exploit.SABOTAGES, "enthusiasm": Exploit.RUMOURS}
_SWAYS = {"culture": Exploit.ASSIMILATIONS, "religion": Exploit.CONVERSIONS}


def choose_an_ambition(style: Style, plan: Plan) -> None:
    """The most Renown to be expected, for each season that it takes up a place."""
    view = plan.view
    odds = {aim.id: _likelihood(style, plan, aim) for aim in offers.on_offer(view) if offers.stands(view, aim)}

    def appeal(aim: Aim) -> float:
        return odds[aim.id] * aim.renown / aim.seasons * (_OWN_SPHERE if aim.sphere in _SPHERES[style.bent] else 1)

    if aim := max((aim for aim in plan.realm.aims if odds.get(aim.id)), key=appeal, default=None):
        wants_a_claim = style.lead is not None and oaths.foe(view, aim) is not None
        sworn = oaths.may_swear(view, aim) and (wants_a_claim or odds[aim.id] >= style.swears_at)
        plan.at_once(aim.name, f"It is worth Renown {aim.renown}.", partial(oaths.choose, aim_id=aim.id, sworn=sworn))


def for_exploit(plan: Plan, exploit: Exploit) -> int:
    """The Renown that it would win at the coming turn, which is none while its great deed rests."""
    turn, honoured = plan.view.date.next_turn().seasons, plan.realm.honoured
    return sum(
        row.renown
        for key, row in plan.rules.great_deeds.items()
        if row.exploit is exploit
        and (key not in honoured or turn - honoured[key].seasons >= plan.rules.honouring.rests)
    )


def for_plot(plan: Plan, project: Project) -> int:
    return for_exploit(plan, _PLOTS[required(project.rating)])


def jobs(style: Style, plan: Plan) -> Iterator[Task]:
    """The Projects that lead to a great deed. A plot counts only once against a player, so it falls on a rival."""
    view, realm = plan.view, plan.realm
    rivals = [other for other in view.polities.values() if other.is_rival]
    for key, row in plan.rules.projects.items() if style.seeks_deeds else ():
        if row.does is ProjectEffect.HARM and rivals:
            exploit = _PLOTS[required(row.rating)]
            fresh, _, mark = max(
                (_unstruck(plan, exploit, one), -realm.relations.get(one.id, 0), one.id) for one in rivals
            )
            if gain := _RENOWN * fresh * for_exploit(plan, exploit):
                yield Task(
                    Order(kind=PROJECTS.key, name=key, target=mark), "It would be a great deed.", for_passing=gain
                )
        elif row.trait and (won := for_exploit(plan, _SWAYS[row.trait])):
            foreign = (one for one in view.provinces if getattr(one, row.trait) != getattr(realm, row.trait))
            progress = {one.id: internal.progress(row, one) for one in foreign}
            if left := min(((needed - made, place) for place, (made, needed) in progress.items()), default=None):
                order = Order(kind=PROJECTS.key, name=key, target=left[1])
                yield Task(order, "It would be a great deed.", for_each_dos=_RENOWN * won / max(1, left[0]))


def _unstruck(plan: Plan, exploit: Exploit, rival: KnownRealm) -> float:
    """The share of its provinces where such a plot would still count."""
    deeds = [key for key, row in plan.rules.great_deeds.items() if row.exploit is exploit]
    names = [plan.view.land(key).name for key in rival.provinces]
    return sum(all(f"{key} {name}" not in plan.realm.honoured for key in deeds) for name in names) / len(names)


def _likelihood(style: Style, plan: Plan, aim: Aim) -> int:
    """A rough percent, by what it would have to do. It is 0 for a war or an upgrade that the style would not risk."""
    row, realm = row_of(plan.rules, aim), plan.realm
    if row is None:
        return 0
    kinds = [means.order for means in row.means]
    if approval.ORDER in kinds:
        return _LIKELY if aim.scene.other and strength.would_fight(style, plan, aim.scene.other) else 0
    if UPGRADES.key in kinds and min(realm.prosperity, realm.enthusiasm) < style.builds_above + _DARED:
        return 0
    measure = row.goal.measure if row.goal else ""
    doubtful = (
        aim.seasons <= _SHORT_TERM,
        measure in ambitions.SAVINGS and realm.coin + plan.surplus * aim.seasons // 2 < aim.goal,
        measure == "friends" and not style.courts,
        any(_is_hindered(plan, means.name) for means in row.means if means.order == PROJECTS.key),
        CONSTRUCTIONS.key in kinds and (bool(realm.works) or aim.seasons < _TO_BUILD),
        UPGRADES.key in kinds and min(realm.prosperity, realm.enthusiasm) < _TO_UPGRADE,
        acts.Propose.key in kinds and realm.relations.get(aim.scene.other or "", 0) < plan.rules.rival_picking.friendly,
    )
    return _DOUBTFUL if any(doubtful) else _LIKELY


def _is_hindered(plan: Plan, project: str) -> bool:
    row = plan.rules.projects.get(project)
    if not (row and (trait := row.trait)):
        return False
    return sum(getattr(one, trait) != getattr(plan.realm, trait) for one in plan.view.provinces) >= _HINDERED
