"""`/army`: a realm's companies, and where they march."""

from discord import app_commands

from bot.text.buttons import MY_REALM
from bot.text.card import Card, Choice
from bot.text.markup import bold, code, count
from bot.ui import Autocomplete, Caller, Cog
from bot.ui.ordering import Ordering, place
from bot.ui.pages import leads_back
from cogs.war import army_cards as words
from cogs.war import routes
from cogs.war.deeds import act
from engine.core.play import Play
from engine.core.view import View
from engine.state.orders import HireDetails, Order
from engine.state.realm import Realm
from engine.war import armies, marches
from engine.war.fronts import find_land
from engine.war.recruiting import HireMercenaries

cog = Cog("Army")


Several = app_commands.Range[int, 1, 10_000]


def _destinations(caller: Caller) -> list[Choice]:
    view = caller.view
    army = armies.find(view, caller.typed("army") or next((army.name for army in view.realm.armies.values()), None))
    return words.offered(marches.MARCH.targets(view, army.id))


ARMY = Autocomplete(
    "Which army; leave it out if you have only one", lambda view: words.offered(marches.MARCH.choices(view))
)


@cog.command("army list")
@leads_back(MY_REALM)
async def forces(caller: Caller) -> Card:
    """See your armies, your wars and the battles to come."""
    return words.forces(caller.view)


@cog.command(
    "army move", province=Autocomplete("Where it goes, or where it is to hold", from_caller=_destinations), army=ARMY
)
async def move(caller: Caller, province: str, army: str | None = None) -> Card:
    """March an army, one province a month."""

    def wanted(view: View) -> Order:
        order = Order(kind=marches.MARCH.key, name=armies.find(view, army).id, target=find_land(view, province))
        marches.MARCH.check(view, order)
        return order

    return await place(caller, wanted)


@cog.command("army split", companies="How many leave it", army=ARMY, name="What the new army is called")
async def split(caller: Caller, companies: Several, army: str | None = None, name: str | None = None) -> Card:
    """Make a new army out of some of an army's companies."""

    def do(play: Play, realm: Realm) -> str:
        new = armies.split(play, realm, armies.find(play.view(realm), army), companies, name)
        return f"{bold(new.name)} is formed. March it with {code('/army move')}."

    return await act(caller, do)


@cog.command(
    "army merge",
    army=Autocomplete("The army that joins", ARMY.from_view),
    into=Autocomplete("The one it joins", ARMY.from_view),
)
async def merge(caller: Caller, army: str, into: str) -> Card:
    """Join two armies that are in one province."""

    def do(play: Play, realm: Realm) -> str:
        joining, joined = (armies.find(play.view(realm), name) for name in (army, into))
        armies.merge(play, realm, joining, joined)
        return f"{bold(joining.name)} has joined {bold(joined.name)}."

    return await act(caller, do)


@cog.command("army disband", companies="How many go home; all of them if you leave this out", army=ARMY)
async def disband(caller: Caller, companies: Several | None = None, army: str | None = None) -> Card:
    """Send companies home for good, to save their upkeep."""
    chosen = armies.find(caller.view, army)
    going = companies or chosen.companies
    armies.check_disbanding(chosen, going)
    due = armies.severance(caller.view, chosen, going)
    price = f"They take a month's pay, Coin {due}." if due else "Nothing is refunded."
    question = f"Disband {count(going, 'company')} of {bold(chosen.name)}? {price}"
    return routes.army_disband(chosen.id, going).confirm(question, "Disband")


@cog.action(routes.army_disband)
async def disbanded(caller: Caller, army_id: str, companies: int) -> Card:
    def do(play: Play, realm: Realm) -> str:
        army = armies.get(realm, army_id)
        armies.disband(play, realm, army, companies)
        return f"{count(companies, 'company')} of {bold(army.name)} went home."

    return await act(caller, do)


@cog.action(routes.army_release)
async def release(caller: Caller) -> Card:
    def do(play: Play, realm: Realm) -> str:
        marches.release(play, realm)
        return "The marshal will now march any army that has no order to where it is needed."

    return await act(caller, do)


@cog.command(
    "army hire",
    companies="How many companies of mercenaries",
    months="How long their contract runs",
    province=Autocomplete(
        "Where they gather; where you are attacked, or the capital, if you leave this out",
        lambda view: [p.name for p in view.provinces],
    ),
)
async def hire(caller: Caller, companies: Several, months: Several | None = None, province: str | None = None) -> Card:
    """Hire mercenaries, in time to defend a province of yours this season. It takes Authority."""
    details = HireDetails(months=months)
    return await Ordering(HireMercenaries).give(caller, "Mercenaries", province, amount=companies, details=details)
