"""How strong others seem, from the map and from what spies have said."""

from engine.core.view import View
from engine.rivals.estimates import supposed_power
from engine.steward.plan import Plan
from engine.styles.style import Style
from engine.war import armies, pacts

_FRESH = 4  # the seasons for which a report on a player's realm is trusted
_ENTHUSIASM = 60  # that a player's realm is taken to have without one
_MENACING = 2  # times the realm's own Field Power


def of(view: View, other: str) -> int:
    """Its Field Power."""
    known, rules = view.polity(other), view.rules
    if known.is_rival:
        return supposed_power(view, other)
    seen = learnt.realm if (learnt := view.realm.learnt.get(other)) else None
    if seen and view.date.seasons - seen.date.seasons <= _FRESH:
        military = seen.military
    else:
        military = _ENTHUSIASM * sum(view.land(key).halves for key in known.provinces) // 2
    return military + rules.new_realm.companies * rules.companies.strength


def with_friends(view: View, other: str) -> int:
    """With the help that its allies, its coalition and its comrades in arms would send."""
    league = view.affairs.coalition_against(view.realm.id)
    friends = {*pacts.on_its_side(view, other), *(league if other in league else ())}
    friends -= {view.realm.id, other}
    return of(view, other) + sum(of(view, key) for key in friends) * view.rules.deployment.help_percent // 100


def lead_over(plan: Plan, other: str) -> int:
    """The realm's Field Power, as a percent of that of the other and of the enemies that it has already."""
    view = plan.view
    rest = sum(of(view, key) for key in view.affairs.enemies(plan.realm.id) if not _one_side(view, key, other))
    return 100 * armies.field_power(view).value // max(1, with_friends(view, other) + rest)


def menace(plan: Plan) -> str | None:
    """The strongest player's realm, if it is much stronger than this one."""
    view = plan.view
    others = {key: of(view, key) for key in view.renowns if key != plan.realm.id and key in view.polities}
    strongest = max(others, key=others.__getitem__, default=None)
    return strongest if strongest and others[strongest] >= _MENACING * armies.field_power(view).value else None


def would_fight(style: Style, plan: Plan, other: str) -> bool:
    return style.lead is not None and lead_over(plan, other) >= style.lead


def _one_side(view: View, one: str, other: str) -> bool:
    return one == other or one in view.affairs.comrades(other)
