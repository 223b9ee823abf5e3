"""A battle that is due, in a line, for reminders and reports."""

from bot.text import shared_routes
from bot.text.markup import bold
from engine.core.view import View
from engine.war import marshal, orders

DEPLOY_PAGE = "deploy"
DEPLOY = shared_routes.page(DEPLOY_PAGE).button("Deploy", style="primary")


def undeployed(view: View) -> list[str]:
    """Each of this season's battles that the realm leads and has given no order for."""
    realm, due = view.realm, []
    ordered = {order.target for order in realm.orders if order.kind == marshal.DEPLOY}
    for key, front in orders.battles(view).items():
        if front.leads(realm.id) and key not in ordered:
            enemy = view.names[front.enemy_of(realm.id)]
            what = f"{enemy} attacks" if front.defender == realm.id else f"You attack {enemy} in"
            due.append(f"{what} {front.land.name} on {view.date.next_turn()}.")
    return due


def to_deploy(view: View) -> list[str]:
    return [f"{battle} Press {bold('Deploy')}, or leave it to the marshal." for battle in undeployed(view)]
