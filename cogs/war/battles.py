"""`/army attack` and `/army deploy`: where a realm fights, and with what."""

from typing import Any

from bot.text.buttons import GIVE_AN_ORDER
from bot.text.card import MENU_HOLDS, Card
from bot.text.markup import bold, code
from bot.ui import Autocomplete, Caller, Cog, Field, Form
from bot.ui.amounts import Count, number
from bot.ui.ordering import place
from bot.ui.turn import lead_on, repeat_button
from cogs.war import army_cards as words
from cogs.war import battle_cards, routes
from cogs.war.deeds import act
from engine.base.optional import look_up
from engine.base.refusal import Refusal
from engine.core.orders.crew import find_officer
from engine.core.play import Play
from engine.core.view import View
from engine.state.orders import Order
from engine.state.realm import Realm
from engine.war import hordes, marshal, orders
from engine.war.fronts import find_land

cog = Cog("Army battles")

_HORDES = "2 Heavy Foot, 1 Levy Spears"
_RALLY = {"Spend Prestige Points to Rally": True, "Keep the Prestige Points": False}


@cog.command(
    "army attack",
    province=Autocomplete(
        "An enemy's province within reach", lambda view: words.offered(orders.ATTACK.targets(view, ""))
    ),
    repeat="Attack it every season until it is taken",
)
async def attack(caller: Caller, province: str, repeat: bool = False) -> Card:
    """Attack an enemy's province. It is announced at this seasonal turn and fought at the next."""

    def wanted(view: View) -> Order:
        if not view.affairs.wars_of(view.realm.id):
            raise Refusal(f"You are at war with nobody. Declare one with {code('/diplomacy war')}.")
        order = Order(kind=orders.ATTACK.key, name=orders.ATTACK.key, target=find_land(view, province), repeat=repeat)
        orders.ATTACK.check(view, order)
        return order

    return await place(caller, wanted)


async def deployments(caller: Caller) -> Card:
    return battle_cards.deployments(caller.view)


@cog.command(
    "army deploy",
    province=Autocomplete("Which battle", lambda view: words.offered(orders.DEPLOY.targets(view, ""))),
    military="How much Military to spend there; the marshal buys a sound mix for it",
    hordes=f"Hordes to buy, as in: {_HORDES}",
    commander=Autocomplete("Who leads; your best free officer if you leave this out", battle_cards.commander_choices),
    rally="Spend Prestige Points to Rally when about to break (yes unless you say no)",
    veterans="Send your Veteran Units here, or keep them away",
)
async def deploy(
    caller: Caller,
    province: str | None = None,
    military: Count | None = None,
    hordes: str | None = None,
    commander: str | None = None,
    rally: bool | None = None,
    veterans: bool | None = None,
) -> Card:
    """Secretly choose what to send to one of this season's battles."""
    if not orders.battles(caller.view):
        raise Refusal(f"No battle of yours is due this season. {code('/army list')} shows what has been announced.")
    given = {"military": military, "hordes": hordes, "commander": commander, "rally": rally, "veterans": veterans}
    if not (typed := {field: value for field, value in given.items() if value is not None}):
        return battle_cards.deployments(caller.view)
    return await _deploy(caller, find_land(caller.view, province) if province else None, typed)


async def _deploy(caller: Caller, target: str | None, typed: dict[str, Any]) -> Card:
    def wanted(view: View) -> Order:
        changes = dict(typed)
        if "hordes" in typed:
            changes["hordes"] = hordes.read(view.rules, typed["hordes"])
        if "commander" in typed:
            changes["commander"] = find_officer(view, typed["commander"]).id if typed["commander"] else None
        return orders.deployment(view, target, changes)

    return await place(caller, wanted)


@cog.action(routes.army_arms)
async def choose_arms(caller: Caller, province: str, chosen: str) -> Card:
    if (arms := battle_cards.HOSTS.get(chosen)) is None:
        raise Refusal("Choose one of the hosts in the menu.")
    await place(caller, lambda view: orders.deployment(view, province, {"arms": arms, "hordes": {}}))
    card = battle_cards.deployments(caller.view).noting(f"{bold(caller.view.land(province).name)}: {chosen}.")
    card.buttons += [*repeat_button(caller), GIVE_AN_ORDER]
    return lead_on(caller, card)


@cog.action(routes.army_deploy)
async def deploy_form(caller: Caller, province: str) -> Form:
    view = battle_cards.at_the_battles(caller.view)
    if (host := orders.expected(view, view.realm.orders).get(province)) is None:
        raise Refusal("No battle of yours is due there this season.")
    standing, rows = marshal.instructions(host.order), view.rules.hordes
    bought = ", ".join(f"{count} {rows[key].name}" for key, count in marshal.roster_of(host.order, rows).items())
    leaders, named = (
        [choice.label for choice in battle_cards.commander_choices(view)],
        look_up(view.realm.officers, standing.commander),
    )
    leader = named.styled if named and named.fit else ""
    leaders = sorted(leaders, key=lambda one: one != leader)[:MENU_HOLDS]
    rally = next(label for label, spends in _RALLY.items() if spends is (standing.rally is not False))
    return routes.army_deployed(
        province,
        military=Field("Military to spend", str(host.points), required=False, limit=7),
        bought=Field("Hordes, or blank for the marshal's choice", bought, hint=_HORDES, required=False),
        leader=Field("Commander", leader, choices=leaders, hint="Your best free officer", required=False),
        rally=Field("When about to break", rally, choices=list(_RALLY)),
    ).form(f"Deploy at {view.land(province).name}")


@cog.action(routes.army_deployed)
async def deployed(caller: Caller, province: str, military: str, bought: str, leader: str, rally: str) -> Card:
    points = number(military, "Military to spend") if military else None
    typed = {"military": points, "hordes": bought, "commander": leader, "rally": _RALLY.get(rally)}
    return await _deploy(caller, province, typed)


@cog.action(routes.army_call_off)
async def call_off(caller: Caller, province: str) -> Card:
    name = caller.view.lands[province].name if province in caller.view.lands else "that province"
    question = f"Call off the attack on {bold(name)}? Another could be fought next season at the soonest."
    return routes.army_called_off(province).confirm(question, "Call it off")


@cog.action(routes.army_called_off)
async def called_off(caller: Caller, province: str) -> Card:
    def do(play: Play, realm: Realm) -> str:
        orders.call_off(play, realm, province)
        return f"The attack on {bold(play.game.provinces[province].name)} is called off."

    return await act(caller, do)
