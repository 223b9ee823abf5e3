"""A realm's Constructions, Advantages, armory and Propositions in words."""

from bot.text.card import Card, Choice
from bot.text.markup import bar, bold, code, count, lines, listed, signed, small
from engine.core.characteristics import wealth
from engine.core.effects import active_constructions
from engine.core.orders.steps import waiting
from engine.core.view import View
from engine.court import acquisitions, constructions, offers
from engine.rules.row import counted
from engine.state.court import Proposition


def constructions_card(view: View) -> Card:
    realm, rows, working = view.realm, view.rules.constructions, active_constructions(view)
    taken = len(realm.constructions) + len(realm.works)
    card = Card("Constructions", f"Slots {taken} of {constructions.slots(view)}. {code('/build')} starts one.")
    for key in realm.constructions:
        card.add(
            rows[key].name, rows[key].about, None if key in working else "Dormant until the realm's Size recovers."
        )
    for key, dos in realm.works.items():
        crewed = waiting(realm, constructions.CONSTRUCTIONS, key)
        card.add(
            rows[key].name,
            f"{bar(dos, rows[key].dos)} {dos} of {rows[key].dos} DoS",
            None if crewed else f"Nobody is working on it. {code('/build')} sends a crew, at no further cost.",
        )
    return card


def advantages_card(view: View) -> Card:
    held = {key: number for key, number in view.realm.advantages.items() if number}
    card = Card("Advantages", "" if held else "You hold none. They come from Projects, Propositions and events.")
    for key, number in held.items():
        card.add(f"{view.rules.advantages[key].name} {number}", view.rules.advantages[key].about or "A card.")
    return card.add("Played this Chapter", listed(counted(view.rules.advantages, view.realm.log.played)))


def armory_card(view: View) -> Card:
    realm, items = view.realm, view.rules.items
    card = Card("Armory", f"Wealth {wealth(view).value} · Wealth Bonus {acquisitions.wealth_bonus(view)}")
    card.add("Acquisitions left", *(f"{one.name} {acquisitions.left(view, one)}" for one in realm.adventurers))
    owned = [
        f"{bold(items[key].name)} ×{number} · {items[key].about}" for key, number in realm.armory.items() if number
    ]
    card.footer = "Every officer draws on the armory. Of the items that help a test, only the best counts."
    return card.add("In store", *owned or ["Nothing yet."])


def _item_note(view: View, key: str) -> str:
    value = acquisitions.value(view, key)
    cuts = "".join(f", {part.label} {signed(part.amount)}" for part in value.parts[1:])
    unlimited = ", unlimited" if acquisitions.unlimited(view, key) else ""
    return f"Value {value.value}{unlimited}{cuts} · {view.rules.items[key].about}"


def propositions_card(view: View) -> Card:
    jobs = view.realm.propositions.values()
    card = Card("Propositions", "Ignoring one costs nothing." if jobs else "None is on offer until the next season.")
    for job in jobs:
        card.add(job.name, proposition_lines(view, job))
    return card


def proposition_lines(view: View, job: Proposition) -> str:
    settled_by = "The GM settles it" if job.gm_settles else f"{bar(job.dos, job.needed)} {job.dos} of {job.needed} DoS"
    seasons = job.until.seasons - view.date.next_turn().seasons + 1
    return lines(
        job.text,
        f"Tests {listed(offers.skill_names(view.rules, job), 'or')}",
        f"{settled_by} · Risk {job.risk}%" + (f" · Difficulty {signed(job.twist)}" if job.twist else ""),
        f"Reward: {offers.reward(view.rules, job)}",
        small("Your officers are away on it." if job.party else f"Open for {count(seasons, 'more season')}."),
    )


def item_choices(view: View) -> list[Choice]:
    """By id: those within the realm's means first, and of those, the ones that it lacks."""
    means, rows = wealth(view).value, view.rules.items
    ranked = sorted(rows, key=lambda key: (acquisitions.value(view, key).value > means, key in view.realm.armory))
    return [Choice(rows[key].name, key, _item_note(view, key)) for key in ranked]
