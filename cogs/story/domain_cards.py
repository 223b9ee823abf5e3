"""Factions and domain matters in words."""

from bot.text.card import Card
from bot.text.markup import italic, lines, signed, small
from bot.text.outcomes import in_figures
from cogs.story import routes
from engine.core.view import View
from engine.rules.story import EVENT_DIE, Faction
from engine.story.factions import next_to_demand


def factions_card(view: View) -> Card:
    rules, realm = view.rules, view.realm
    card = Card(
        f"Factions of {realm.name}",
        f"Loyalty runs from −5 to +5, and fades by {rules.demanding.decay} each year."
        f" The {rules.factions[next_to_demand(view)].name} make the next demand, on {view.date.next_turn()}.",
        footer=str(view.date),
    )
    for key, faction in rules.factions.items():
        loyalty = realm.factions.get(key, 0)
        card.add(faction.name, f"Loyalty {signed(loyalty)} · {_temper(faction, loyalty)}", small(faction.about))
    return card


def matters_card(view: View) -> Card:
    """The matters that will be delegated at the next turn, each with a button to claim it."""
    matters = [matter for matter in view.realm.matters if matter.scene.province in view.realm.provinces]
    if not matters:
        return Card("Domain matters", "No matter is waiting.")
    needed = view.rules.delegating.goes_well
    card = Card(
        "Domain matters",
        f"You need do nothing: each is delegated, and goes well on {needed} or more on a d{EVENT_DIE}."
        " Claim one to play it as a scene with the GM instead.",
    )
    for matter in matters:
        row = view.rules.matters[matter.kind]
        well, badly = (in_figures(view, outcome, matter.scene) for outcome in (row.well, row.badly))
        card.add(row.name, matter.text, small(lines(f"Well: {well}.", f"Badly: {badly}.")), italic(f"Due {matter.due}"))
        label = f"Claim: {row.name}" if len(matters) > 1 else "Claim it as a scene"
        card.buttons.append(routes.matter_claim(matter.id).button(label))
    return card


def _temper(faction: Faction, loyalty: int) -> str:
    if loyalty >= faction.boon_at:
        return "loyal, and giving their boon"
    if loyalty <= faction.thread_at:
        return "in open opposition"
    if loyalty < 0:
        return f"they turn on you at {signed(faction.thread_at)}"
    return f"loyal from {signed(faction.boon_at)}"
