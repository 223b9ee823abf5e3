"""`/realm civics` and the civic browser: picking three, and the choices that they call for."""

from collections.abc import Iterator

from bot.text.buttons import MY_REALM
from bot.text.card import Card, Choice
from bot.text.markup import code, listed
from bot.text.routing import PICKED
from bot.ui import Autocomplete, Caller, Cog, deeds
from bot.ui.pages import leads_back
from cogs.court import routes as court_routes
from cogs.realm import routes
from cogs.realm.cards import identity_card
from cogs.realm.civics_cards import browsing_card, government_choices, government_named, own_card
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.core.view import View
from engine.court import sheets
from engine.court.government import import_resource, imports_allowed
from engine.realms import identity
from engine.rules.row import find
from engine.state.realm import Realm

cog = Cog("Civics")


def _own(caller: Caller) -> Card:
    view = caller.view
    realm, rules = view.realm, view.rules
    card = own_card(view)
    if imports_allowed(view):
        choices = [
            Choice(row.name, key, row.about) for key, row in rules.resources.items() if key not in realm.imported
        ]
        card.menus.append(
            routes.civics_import(PICKED).menu("Import a resource, in place of the oldest if need be", choices)
        )
    if identity.may_choose_civics(view):
        open_to = [key for key, row in rules.governments.items() if not row.fallen and not realm.reformed]
        for key in dict.fromkeys([realm.government, *open_to]):
            card.buttons.append(routes.civics_browse(key, "").button(rules.governments[key].name))
    choosers = [one for one in realm.adventurers if sheets.open_choices(view, one)]
    card.buttons += [court_routes.officer_sheet(one.id).button(f"Aptitude for {one.name}") for one in choosers[:5]]
    card.buttons.append(MY_REALM)
    return card


@cog.action(routes.civics)
@leads_back(MY_REALM)
async def civics(caller: Caller) -> Card:
    return _own(caller)


@cog.action(routes.civics_browse, stale=_own)
async def browse(caller: Caller, regime: str, picked: str, another: str = "") -> Card:
    """`picked` holds places in the list of civics, since their ids together would not fit in a control."""
    view = caller.view
    row, allowed = view.rules.governments[regime], identity.civics_for(view, regime)
    keys, places = list(allowed), [int(place) for place in f"{picked} {another}".split()]
    if any(place >= len(keys) for place in places):
        raise Refusal("The list of civics has changed. Open it again.")
    chosen = [keys[place] for place in places]
    if len(chosen) == len(row.civics):
        await _choose(caller, regime, chosen)
        return _own(caller).noting("Your civics are chosen.")
    card = browsing_card(view, regime, chosen)
    choices = [Choice(allowed[key].name, str(n), allowed[key].about) for n, key in enumerate(keys) if key not in chosen]
    card.menus = [
        routes.civics_browse(regime, " ".join(map(str, places)), PICKED).menu(f"Pick civic {len(chosen) + 1}", choices)
    ]
    card.buttons = [routes.civics().button("Back")]
    return card


async def _choose(caller: Caller, regime: str | None, chosen: list[str]) -> None:
    def choose(play: Play, realm: Realm) -> str:
        identity.choose_civics(play, realm, chosen, regime)
        return listed(play.rules.civics[key].name for key in chosen)

    await deeds.do(caller, "chose the civics", choose)


def _open_to_it(caller: Caller) -> list[Choice]:
    view = caller.view
    government = government_named(view, caller.typed("government")) or view.realm.government
    return [Choice(civic.name, note=civic.about) for civic in identity.civics_for(view, government).values()]


CIVIC = Autocomplete("One of your three civics", from_caller=_open_to_it)


@cog.command(
    "realm civics",
    first=CIVIC,
    second=CIVIC,
    third=CIVIC,
    government=Autocomplete("A new government", government_choices),
)
async def name_civics(caller: Caller, first: str, second: str, third: str, government: str | None = None) -> Card:
    """Choose your three civics. This stays open until your first seasonal turn."""
    chosen = [find(typed, caller.view.rules.civics, "civic") for typed in (first, second, third)]
    await _choose(caller, government_named(caller.view, government), chosen)
    card = identity_card(caller.view).noting("Your civics are chosen.")
    card.buttons = [routes.civics().button("Civics"), MY_REALM]
    return card


@cog.action(routes.civics_import, stale=_own)
async def choose_import(caller: Caller, resource: str) -> Card:
    def choose(play: Play, realm: Realm) -> str:
        import_resource(play, realm, resource)
        return play.rules.resources[resource].name

    await deeds.do(caller, "chose an import", choose)
    return _own(caller)


def unchosen(view: View) -> Iterator[str]:
    if len(view.realm.imported) < imports_allowed(view):
        yield "You have resources to choose, under Imports."
    for adventurer in view.realm.adventurers:
        if sheets.open_choices(view, adventurer).keys() - adventurer.chosen_aptitudes.keys():
            yield f"{adventurer.name} has an Aptitude to choose, in {code('/officer show')}."
