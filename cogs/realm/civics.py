"""`/realm civics` and the civic browser: picking three, and the choices that they call for."""

from collections.abc import Iterator

from bot.text.buttons import MY_REALM
from bot.text.card import Button, Card, Choice, Menu
from bot.text.markup import code, listed
from bot.ui import Autocomplete, Caller, Cog, action, deeds
from bot.ui.pages import page, warning
from cogs.realm.civics_cards import browsing_card, government_choices, government_named, own_card
from cogs.realm.sheet_cards import identity_card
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
        card.menus.append(Menu("Import a resource, in place of the oldest if need be", "civics.import", choices))
    if identity.may_choose_civics(view):
        open_to = [key for key, row in rules.governments.items() if not row.fallen and not realm.reformed]
        for key in dict.fromkeys([realm.government, *open_to]):
            card.buttons.append(Button(rules.governments[key].name, "civics.browse", key, ""))
    choosers = [one for one in realm.adventurers if sheets.open_choices(view, one)]
    card.buttons += [Button(f"Aptitude for {one.name}", "officer.sheet", one.id) for one in choosers[:5]]
    card.buttons.append(MY_REALM)
    return card


@action("civics")
@page("Imports", when=imports_allowed)
async def civics(caller: Caller) -> Card:
    return _own(caller)


@action("civics.browse", stale=_own)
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
    card.menus = [Menu(f"Pick civic {len(chosen) + 1}", "civics.browse", choices, regime, " ".join(map(str, places)))]
    card.buttons = [Button("Back", "civics")]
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
    card.buttons = [Button("Civics", "civics"), MY_REALM]
    return card


@action("civics.import", stale=_own)
async def choose_import(caller: Caller, resource: str) -> Card:
    def choose(play: Play, realm: Realm) -> str:
        import_resource(play, realm, resource)
        return play.rules.resources[resource].name

    await deeds.do(caller, "chose an import", choose)
    return _own(caller)


@warning
def _unchosen(view: View) -> Iterator[str]:
    if len(view.realm.imported) < imports_allowed(view):
        yield "You have resources to choose, under Imports."
    for adventurer in view.realm.adventurers:
        if sheets.open_choices(view, adventurer).keys() - adventurer.chosen_aptitudes.keys():
            yield f"{adventurer.name} has an Aptitude to choose, in {code('/officer show')}."


setup = cog.setup
