"""A realm's civics in words, and those that it could have."""

from bot.text.card import Card, Choice
from bot.text.markup import bold, listed
from engine.core.view import View
from engine.court import government
from engine.realms import identity
from engine.rules.row import find


def own_card(view: View) -> Card:
    realm, rules = view.realm, view.rules
    card = Card(f"Civics of {realm.name}", rules.governments[realm.government].name)
    for civic in (rules.civics[key] for key in realm.civics):
        card.add(civic.name, civic.about or "A civic.")
    if allowed := government.imports_allowed(view):
        imported = [rules.resources[key].name for key in realm.imported]
        card.add(f"Imports, {len(imported)} of {allowed}", listed(imported) or "None chosen yet.")
    if identity.may_choose_civics(view):
        card.text += "\nUntil your next seasonal turn you can choose again. Browse the civics of a government:"
    return card


def browsing_card(view: View, regime: str, chosen: list[str]) -> Card:
    row, allowed = view.rules.governments[regime], identity.civics_for(view, regime)
    so_far = f" So far: {bold(listed(allowed[key].name for key in chosen))}." if chosen else ""
    text = f"Pick {len(row.civics)}, one at a time. Nothing changes until the last.{so_far}"
    card = Card(f"Civics: {row.name}", text)
    for group in dict.fromkeys(civic.group for civic in allowed.values()):
        card.add(group, *(f"{bold(one.name)}: {one.about}" for one in allowed.values() if one.group == group))
    return card


def government_choices(view: View) -> list[Choice]:
    return [Choice(row.name, note=row.about) for row in view.rules.governments.values() if not row.fallen]


def government_named(view: View, typed: str | None) -> str | None:
    return find(typed, view.rules.governments, "government") if typed else None
