"""Plots against the leader, and vassals and friends won without a war."""

from collections.abc import Iterator
from functools import partial

from engine.court.projects import PROJECTS
from engine.rules.court import ProjectEffect
from engine.rules.war import Gives
from engine.state.orders import Order
from engine.state.war import VASSALAGE
from engine.steward import abroad
from engine.steward.court import Task
from engine.steward.plan import Plan
from engine.styles import renown, strength
from engine.styles.style import Style
from engine.war import acts, armies, enacting, fronts
from engine.war.terms import Offer, kind_giving

_SPYING = 25  # the worth of knowing an enemy's plans before a battle
_GIFTS_SPARED = 4  # it makes a gift when it could make so many


def jobs(style: Style, plan: Plan) -> Iterator[Task]:
    """A plot that would be no great deed falls on an enemy, or else on the leader. Spies go where a battle is due."""
    view, realm = plan.view, plan.realm
    battles = [front for front in fronts.facing(realm.id, fronts.coming(view)) if front.leads(realm.id)]
    foe = battles[0].enemy_of(realm.id) if battles else None
    players = [key for key in view.renowns if key != realm.id and key in view.polities]
    mark = foe if foe in players else max(players, key=lambda key: view.renowns[key].renown, default=None)
    for key, row in plan.rules.projects.items():
        if row.does is ProjectEffect.HARM and mark and style.plots and not renown.for_plot(plan, row):
            order = Order(kind=PROJECTS.key, name=key, target=mark)
            yield Task(order, f"{view.names[mark]} stands in our way.", for_passing=style.plots)
        elif row.does in (ProjectEffect.SPY, ProjectEffect.INCITE) and foe:
            yield Task(Order(kind=PROJECTS.key, name=key, target=foe), "A battle is due.", for_passing=_SPYING)


def seek_vassals(style: Style, plan: Plan) -> None:
    """One a season, in turn, of the neighbours that look overawed."""
    view = plan.view
    if not style.courts:
        return
    most = armies.field_power(view).value // plan.rules.pacts.overawed_at
    free = (key for key in _rivals(plan) if not (view.affairs.liege_of(key) or view.affairs.vassals_of(key)))
    cowed = [key for key in free if key in view.neighbours and strength.of(view, key) <= most]
    for key in abroad.in_turn(plan, cowed):
        if plan.act(acts.Propose.key, "It is in no position to refuse.", key, VASSALAGE):
            return


def court_friends(style: Style, plan: Plan) -> None:
    """A gift and an envoy to the rival that is nearest to friendship, and a match or an alliance with a friend."""
    view, realm, friendly = plan.view, plan.realm, plan.rules.rival_picking.friendly
    if not style.courts:
        return
    rivals = sorted(_rivals(plan), key=lambda key: -realm.relations.get(key, 0))
    friends = [key for key in rivals if realm.relations.get(key, 0) >= friendly]
    bonds = [key for key, row in plan.rules.deals.items() if row.gives is Gives.MARRIAGE or row.attacks]
    hopes = ((deal, key) for key in abroad.in_turn(plan, friends) for deal in bonds if not view.affairs.wars_of(key))
    any(plan.act(acts.Propose.key, "A friend should be bound to us.", key, deal) for deal, key in hopes)
    if other := next((key for key in rivals if key not in friends), None):
        plan.act(acts.Envoy.key, "It is nearly a friend.", other)
        gift = kind_giving(plan.rules, Gives.COIN)
        if gift and plan.spare >= _GIFTS_SPARED * (coin := enacting.notable_gift(view, other)):
            realm.coin -= coin
            give = partial(abroad.send, Offer(gift, realm.id, other, coin))
            plan.at_once(f"Send {view.names[other]} {coin} coin", "It is nearly a friend.", give)


def _rivals(plan: Plan) -> list[str]:
    view = plan.view
    return [key for key, one in view.polities.items() if one.is_rival and not view.affairs.at_war(plan.realm.id, key)]
