"""`/army`: companies and their battles."""

from collections.abc import Callable

from discord import app_commands

from bot.change import Change
from bot.text import war as words
from bot.text.card import Card, Choice
from bot.text.markup import bold, code, count
from bot.ui import Caller, Cog, Field, Form, Option, action, confirm
from bot.ui.ordering import Ordering, echo, place
from bot.ui.pages import figures, page, warning
from engine.orders import kind
from engine.orders.crew import find_officer
from engine.play import Play
from engine.refusal import Refusal
from engine.state.orders import Order
from engine.state.realm import Realm
from engine.view import View
from engine.war import armies, hordes, marches, marshal, orders
from engine.war.fronts import find_land
from engine.war.recruiting import HireMercenaries

cog = Cog("Army")

figures("At war")(words.at_a_glance)
warning(words.warnings)

Count = app_commands.Range[int, 1, 10_000]
_RALLY = {"Spend Prestige Points to Rally": True, "Keep the Prestige Points": False}


def _offered(choices: list[kind.Choice]) -> list[Choice]:
    return [Choice(choice.name, note=choice.note) for choice in choices]


def _destinations(caller: Caller) -> list[Choice]:
    view = caller.view
    army = armies.find(view, caller.typed("army") or next((army.name for army in view.realm.armies.values()), None))
    return _offered(marches.MARCH.targets(view, army.id))


ARMY = Option("Which army; leave it out if you have only one", lambda view: _offered(marches.MARCH.choices(view)))


@cog.command("army list")
@page("War")
async def forces(caller: Caller) -> Card:
    """See your armies, your wars and the battles to come."""
    return words.forces(caller.view)


@cog.command(
    "army move", province=Option("Where it goes, or where it is to hold", from_caller=_destinations), army=ARMY
)
async def move(caller: Caller, province: str, army: str | None = None) -> Card:
    """March an army, one province a month."""

    def wanted(view: View) -> Order:
        order = Order(kind=marches.MARCH.key, name=armies.find(view, army).id, target=find_land(view, province))
        marches.MARCH.check(view, order)
        return order

    return await place(caller, wanted)


async def _at_once(caller: Caller, do: Callable[[Play, Realm, View], str]) -> Card:
    """Makes a change that needs no order, and shows the forces as they then stand."""

    def change(change: Change) -> str:
        realm = caller.realm_in(change)
        news = do(change.play, realm, change.play.view(realm))
        echo(caller, change, "saw to the army", news)
        return news

    news = await caller.change(change)
    return words.forces(caller.view).noting(news)


@cog.command("army split", companies="How many leave it", army=ARMY, name="What the new army is called")
async def split(caller: Caller, companies: Count, army: str | None = None, name: str | None = None) -> Card:
    """Make a new army out of some of an army's companies."""

    def do(play: Play, realm: Realm, view: View) -> str:
        new = armies.split(play, realm, armies.find(view, army), companies, name)
        return f"{bold(new.name)} is formed. March it with {code('/army move')}."

    return await _at_once(caller, do)


@cog.command(
    "army merge", army=Option("The army that joins", ARMY.from_view), into=Option("The one it joins", ARMY.from_view)
)
async def merge(caller: Caller, army: str, into: str) -> Card:
    """Join two armies that are in one province."""

    def do(play: Play, realm: Realm, view: View) -> str:
        joining, joined = armies.find(view, army), armies.find(view, into)
        armies.merge(play, realm, joining, joined)
        return f"{bold(joining.name)} has joined {bold(joined.name)}."

    return await _at_once(caller, do)


@cog.command("army disband", companies="How many go home; all of them if you leave this out", army=ARMY)
async def disband(caller: Caller, companies: Count | None = None, army: str | None = None) -> Card:
    """Send companies home for good, to save their upkeep."""
    chosen = armies.find(caller.view, army)
    going = companies or chosen.companies
    armies.check_disbanding(chosen, going)
    due = armies.severance(caller.view, chosen, going)
    price = f"They take a month's pay, Coin {due}." if due else "Nothing is refunded."
    question = f"Disband {count(going, 'company')} of {bold(chosen.name)}? {price}"
    return confirm(question, "Disband", "army.disband", chosen.id, going)


@action("army.disband")
async def disbanded(caller: Caller, army_id: str, companies: int) -> Card:
    def do(play: Play, realm: Realm, view: View) -> str:
        if (army := realm.armies.get(army_id)) is None:
            raise Refusal("That army is no more.")
        armies.disband(play, realm, army, companies)
        return f"{count(companies, 'company')} of {bold(army.name)} went home."

    return await _at_once(caller, do)


@action("army.release")
async def release(caller: Caller) -> Card:
    def do(play: Play, realm: Realm, view: View) -> str:
        marches.release(realm)
        return "The marshal will now march any army that has no order to where it is needed."

    return await _at_once(caller, do)


@cog.command(
    "army hire",
    companies="How many companies of mercenaries",
    months="How long their contract runs",
    province=Option(
        "Where they gather; where you are attacked, or the capital, if you leave this out",
        lambda view: [p.name for p in view.provinces],
    ),
)
async def hire(caller: Caller, companies: Count, months: Count | None = None, province: str | None = None) -> Card:
    """Hire mercenaries, in time for this season's battles. It takes Authority."""
    details = {"months": months} if months else {}
    return await Ordering(HireMercenaries).give(caller, "Mercenaries", province, amount=companies, details=details)


@cog.command(
    "army attack",
    province=Option("An enemy's province within reach", lambda view: _offered(orders.ATTACK.targets(view, ""))),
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


@page("Deploy", when=orders.battles)
async def deployments(caller: Caller) -> Card:
    return words.deployments(caller.view)


def _commanders(view: View) -> list[Choice]:
    fit = [officer for officer in view.realm.officers.values() if officer.fit]
    odds = {o.id: marshal.command(view, Order(kind="", name="", details={"commander": o.id})) for o in fit}
    best_first = sorted(fit, key=lambda officer: -odds[officer.id].target)
    return [Choice(o.styled, o.name, f"{odds[o.id].skill} {odds[o.id].target}") for o in best_first]


@cog.command(
    "army deploy",
    province=Option("Which battle", lambda view: _offered(orders.DEPLOY.targets(view, ""))),
    military="How much Military to spend there; the marshal buys the best Hordes for it",
    hordes="Hordes to buy, as in: 2 Heavy Foot, 1 Levy Spears",
    commander=Option("Who leads; your best officer if you leave this out", _commanders),
    rally="Spend Prestige Points to Rally when about to break (yes unless you say no)",
    veterans="Send your Veteran Units here, or keep them away",
)
async def deploy(
    caller: Caller,
    province: str | None = None,
    military: app_commands.Range[int, 0, 1_000_000] | None = None,
    hordes: str | None = None,
    commander: str | None = None,
    rally: bool | None = None,
    veterans: bool | None = None,
) -> Card:
    """Secretly choose what to send to one of this season's battles."""
    if not orders.battles(caller.view):
        raise Refusal(f"No battle of yours is due this season. {code('/army list')} shows what has been announced.")
    if all(option is None for option in (military, hordes, commander, rally, veterans)):
        return words.deployments(caller.view)
    target = find_land(caller.view, province) if province else None
    return await _deploy(caller, target, military, hordes, commander, rally=rally, veterans=veterans)


async def _deploy(
    caller: Caller,
    target: str | None,
    military: int | None,
    bought: str | None,
    leader: str | None,
    **flags: bool | None,
) -> Card:
    def wanted(view: View) -> Order:
        order = Order(kind=orders.DEPLOY.key, name=orders.DEPLOY.key, target=target, amount=military)
        order.details |= hordes.read(view.rules, bought or "")
        order.details |= {flag: int(value) for flag, value in flags.items() if value is not None}
        order.details |= {"commander": find_officer(view, leader).id} if leader else {}
        if target:
            orders.DEPLOY.check(view, order)
        return order

    return await place(caller, wanted)


@action("army.deploy")
async def deploy_form(caller: Caller, province: str) -> Form:
    view = caller.view
    if (host := orders.expected(view, view.realm.orders).get(province)) is None:
        raise Refusal("No battle of yours is due there this season.")
    leaders = [choice.label for choice in _commanders(view)][:25]
    return Form(
        f"Deploy at {view.land(province).name}",
        "army.deployed",
        province,
        military=Field("Military to spend", str(host.points), required=False, limit=7),
        bought=Field("Hordes, or blank for the marshal's choice", hint="2 Heavy Foot, 1 Levy Spears", required=False),
        leader=Field("Commander", choices=leaders, hint="Your best officer", required=False),
        rally=Field("When about to break", next(iter(_RALLY)), choices=list(_RALLY)),
    )


@action("army.deployed")
async def deployed(caller: Caller, province: str, military: str, bought: str, leader: str, rally: str) -> Card:
    if military and not military.isdecimal():
        raise Refusal("Military to spend is a whole number, in digits alone, such as 60.")
    return await _deploy(caller, province, int(military) if military else None, bought, leader, rally=_RALLY.get(rally))


@action("army.call_off")
async def call_off(caller: Caller, province: str) -> Card:
    name = caller.view.lands[province].name if province in caller.view.lands else "that province"
    question = f"Call off the attack on {bold(name)}? Another could be fought next season at the soonest."
    return confirm(question, "Call it off", "army.called_off", province)


@action("army.called_off")
async def called_off(caller: Caller, province: str) -> Card:
    def do(play: Play, realm: Realm, view: View) -> str:
        orders.call_off(play, realm, province)
        return f"The attack on {bold(view.land(province).name)} is called off."

    return await _at_once(caller, do)


setup = cog.setup
