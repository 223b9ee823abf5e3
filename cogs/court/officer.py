"""`/officer`: the roster, each officer's sheet, and editing it."""

from bot.model.change import Change
from bot.text.buttons import MY_REALM
from bot.text.card import Card, Choice
from bot.text.markup import bold, code, lines
from bot.text.routing import PICKED
from bot.ui import Autocomplete, Caller, Cog, Field, Form
from bot.ui.council import echo
from bot.ui.ordering import giver
from bot.ui.pages import leads_back
from cogs.court import officer_cards as words
from cogs.court import routes
from cogs.court.list_options import read_sheet
from cogs.court.officer_options import named_or_own
from cogs.voice import routes as voice_routes
from engine.base import names
from engine.base.refusal import Refusal
from engine.core.orders.crew import find_officer
from engine.core.view import View
from engine.court import roster, sheets
from engine.rules.effects import Figure
from engine.state.officer import SETTLED, UNLIMITED, Officer

cog = Cog("Officers")


def _listed(officers: list[Officer]) -> list[Choice]:
    return [Choice(officer.styled, officer.name, officer.rank) for officer in officers]


def _everyone(view: View) -> list[Choice]:
    return _listed([*view.realm.adventurers, *view.realm.aides])


WHO = Autocomplete("Which officer; your own Adventurer if you leave this out", _everyone)


def _mine(caller: Caller, officer: Officer) -> Officer:
    if not giver(caller).commands(officer):
        raise Refusal(f"{officer.name} is another player's Adventurer. Only that player or the GM can edit them.")
    return officer


def _to_change(caller: Caller, change: Change, officer_id: str) -> Officer:
    return _mine(caller, roster.serving(caller.realm_in(change), officer_id))


def _sheet(caller: Caller, officer_id: str) -> Card:
    view = caller.view
    officer = roster.serving(view.realm, officer_id)
    card = words.sheet_card(view, officer)
    if giver(caller).commands(officer):
        card.buttons = [
            routes.officer_name(officer.id).button("Rename"),
            voice_routes.describe_officer(officer.id).button("Describe"),
        ]
        if officer.sheet != SETTLED:
            card.buttons.append(routes.officer_form(officer.id).button("Edit sheet", style="primary"))
        for figure, (source, options) in sheets.open_choices(view, officer).items():
            choices = [Choice(view.rules.aptitudes[key].name, key) for key in options]
            card.menus.append(
                routes.officer_aptitude(officer.id, figure, PICKED).menu(f"{source}: choose an Aptitude", choices)
            )
    card.buttons.append(routes.officers().button("All officers"))
    return card


@cog.command("officer list")
@cog.action(routes.officers)
@leads_back(MY_REALM)
async def officers(caller: Caller) -> Card:
    """See your Adventurers and Aides, their skills and what they are doing."""
    card = words.roster_card(caller.view)
    everyone = [Choice(one.styled, one.id) for one in caller.view.realm.officers.values()]
    card.menus = [routes.officer_sheet(PICKED).menu("See a sheet", everyone)]
    return card


@cog.command("officer show", name=WHO)
async def show(caller: Caller, name: str | None = None) -> Card:
    """See an officer's sheet."""
    return _sheet(caller, named_or_own(caller, name).id)


@cog.action(routes.officer_sheet)
async def sheet(caller: Caller, officer: str) -> Card:
    return _sheet(caller, officer)


@cog.command("officer edit", name=WHO)
async def edit(caller: Caller, name: str | None = None) -> Card:
    """Rename an officer, or make your Adventurer's sheet match your own character."""
    officer = _mine(caller, named_or_own(caller, name))
    notes = {
        SETTLED: f"This sheet is settled, but for its name. The GM can open it with {code('/gm set')}, field Sheet.",
        UNLIMITED: "The GM has lifted the limits for one edit of this sheet.",
    }
    return _sheet(caller, officer.id).noting(notes.get(officer.sheet) or words.limits(caller.view.rules, officer))


@cog.action(routes.officer_name)
async def name_form(caller: Caller, officer_id: str) -> Form:
    officer = _mine(caller, roster.serving(caller.view.realm, officer_id))
    name = Field("Name", officer.name, limit=names.NAME_LIMIT)
    title = Field("Title", officer.title, hint="Steward, Lady, Captain…", required=False, limit=names.NAME_LIMIT)
    return routes.officer_rename(officer.id, name=name, title=title).form("Rename")


@cog.action(routes.officer_rename)
async def rename(caller: Caller, officer: str, name: str, title: str) -> Card:
    await caller.change(
        lambda change: sheets.rename(
            change.play, caller.realm_in(change), _to_change(caller, change, officer), name, title
        )
    )
    return _sheet(caller, officer).noting("Renamed.")


@cog.action(routes.officer_form)
async def sheet_form(caller: Caller, officer_id: str) -> Form:
    rules, officer = caller.view.rules, _mine(caller, roster.serving(caller.view.realm, officer_id))
    sheets.check_open(officer)
    aptitudes = ", ".join(rules.aptitudes[key].name for key in officer.aptitudes)
    conditions = ", ".join(rules.conditions[key].name for key in officer.conditions)
    return routes.officer_rewrite(
        officer.id,
        name=Field("Name", officer.name, limit=names.NAME_LIMIT),
        characteristics=Field("Characteristics", lines(*words.characteristic_lines(rules, officer)), long=True),
        skills=Field("Skills", lines(*words.skill_lines(rules, officer)), long=True, required=False),
        aptitudes=Field(
            "Aptitude", aptitudes, hint=", ".join(r.name for r in rules.aptitudes.values()), required=False
        ),
        conditions=Field(
            "Conditions", conditions, hint=", ".join(r.name for r in rules.conditions.values()), required=False
        ),
    ).form("Edit sheet")


@cog.action(routes.officer_rewrite)
async def rewrite(
    caller: Caller, officer_id: str, name: str, characteristics: str, skills: str, aptitudes: str, conditions: str
) -> Card:
    def save(change: Change) -> None:
        realm, officer = caller.realm_in(change), _to_change(caller, change, officer_id)
        sheet = read_sheet(change.play.rules, characteristics, skills, aptitudes, conditions)
        sheets.rewrite(change.play, realm, officer, sheet)
        sheets.rename(change.play, realm, officer, name, officer.title)

    await caller.change(save)
    return _sheet(caller, officer_id).noting("The sheet is saved. You can change it again until they next work.")


@cog.action(routes.officer_aptitude)
async def aptitude(caller: Caller, officer: str, figure: Figure, key: str) -> Card:
    def choose(change: Change) -> None:
        sheets.choose_aptitude(change.play, caller.realm_in(change), _to_change(caller, change, officer), figure, key)

    await caller.change(choose)
    return _sheet(caller, officer).noting("The Aptitude is chosen.")


@cog.command("officer dismiss", name=Autocomplete("Which Aide", lambda view: _listed(view.realm.aides)))
async def dismiss(caller: Caller, name: str) -> Card:
    """Send an Aide away for good."""
    aide = find_officer(caller.view, name)
    roster.check_dismissable(caller.view.realm, aide)
    question = f"Dismiss {bold(aide.styled)} for good? Any order that they lead is cancelled."
    return routes.officer_dismiss(aide.id).confirm(question, "Dismiss")


@cog.action(routes.officer_dismiss)
async def dismissed(caller: Caller, officer: str) -> Card:
    def send_away(change: Change) -> str:
        aide = _to_change(caller, change, officer)
        roster.dismiss(change.play, caller.realm_in(change), aide)
        echo(caller, change, "dismissed an Aide", bold(aide.styled))
        return aide.styled

    return Card(
        text=f"{bold(await caller.change(send_away))} has left your service.",
        buttons=[routes.officers().button("All officers")],
    )
