"""Officers' sheets in words."""

from collections.abc import Iterable, Mapping

from bot.text import people
from bot.text.card import Card
from bot.text.markup import bold, count, lines, signed, small
from bot.text.own_figures import HEADING, figure_lines
from engine.core.view import View
from engine.court import free_time, sheets
from engine.handlers import ORDERS
from engine.rules import Rules
from engine.rules.row import Row
from engine.state.officer import Officer


def roster_card(view: View) -> Card:
    card, busy = Card(f"Officers of {view.realm.name}"), ORDERS.busy(view)
    for officer in (*view.realm.adventurers, *view.realm.aides):
        doing = busy.get(officer.id, "No order yet" if officer.fit else "Recovering")
        card.add(
            officer.styled,
            _standing(view, officer),
            people.in_brief(view, officer),
            doing,
            small(", ".join(skill_lines(view.rules, officer))),
        )
    return card.add("Gone, but not forgotten", *people.exile_lines(view))


def sheet_card(view: View, officer: Officer) -> Card:
    rules = view.rules
    card = Card(
        officer.styled, lines(_standing(view, officer), _details(officer), officer.about), image=officer.portrait
    )
    card.add("Character", *people.character_lines(view, officer))
    card.add("Characteristics", *characteristic_lines(rules, officer), inline=True)
    card.add("Skills", *skill_lines(rules, officer), inline=True)
    aptitudes = sheets.aptitudes(view, officer).items()
    card.add(
        "Aptitudes", *(rules.aptitudes[key].name + (f" ({source})" if source else "") for key, source in aptitudes)
    )
    card.add(HEADING, *figure_lines(view, officer.id))
    card.add("Conditions", *(_condition(rules, officer, key) for key in officer.conditions))
    card.add(
        "Working toward",
        *_progress(rules.characteristics, officer.growth, "growth point"),
        *_progress(rules.skills, officer.practice, "growth point"),
        *_progress(rules.items, officer.crafting, "DoS", "DoS"),
    )
    return card.add("This season", ORDERS.busy(view).get(officer.id), *free_time_lines(view, officer))


def free_time_lines(view: View, officer: Officer) -> list[str]:
    given = [one for one in view.realm.orders if one.kind == free_time.FREE_TIME.key and one.officer == officer.id]
    return [
        *(f"Free Time: {ORDERS.describe(view, order)}" for order in given),
        *(
            f"Free Time, unless you say otherwise: {ORDERS.describe(view, one)}"
            for one in free_time.habits(view, officer)
        ),
    ]


def characteristic_lines(rules: Rules, officer: Officer) -> list[str]:
    return [f"{rules.characteristics[key].name} {value}" for key, value in officer.characteristics.items()]


def skill_lines(rules: Rules, officer: Officer) -> list[str]:
    best_first = sorted(officer.skills.items(), key=lambda skill: -skill[1])
    return [f"{rules.skills[key].name} {signed(bonus) if bonus else 'Known'}" for key, bonus in best_first]


def limits(rules: Rules, officer: Officer) -> str:
    bounds, (points, levels) = rules.sheets, sheets.allowance(rules, officer)
    return (
        f"You can rearrange this sheet: characteristics of {bounds.lowest} to "
        f"{bounds.highest} that add up to {points}, and {levels} levels of skill (Known is 1, +10 is 2). "
        f"Once edited, it settles when {officer.name} next works."
    )


def _standing(view: View, officer: Officer) -> str:
    post = view.rules.posts.get(officer.post) if officer.post else None
    role = officer.rank if officer.adventurer else f"{officer.rank} {post.name if post else 'Aide'}"
    parts = [
        role,
        "rules the realm" if officer.id == view.realm.ruler else "heir" if officer.id == view.realm.heir else "",
        bold(officer.health) if officer.injury else "",
        "ailing" if officer.ailing else "",
    ]
    return " · ".join(filter(None, parts))


def _details(officer: Officer) -> str:
    own = f"Free Time {officer.free_time}" if officer.adventurer else f"Loyalty {signed(officer.loyalty)}"
    return f"Age {officer.age} · Fate Points {officer.fate} · XP {officer.xp} · {own}"


def _condition(rules: Rules, officer: Officer, key: str) -> str:
    row = rules.conditions[key]
    state = (
        "suppressed" if key in officer.suppressed else signed(row.penalty) if key in officer.afflictions else "quiet"
    )
    return f"{row.name} ({'Disorder' if row.kind == 'disorder' else 'Permanent Effect'}): {state}"


def _progress(table: Mapping[str, Row], points: Mapping[str, int], *noun: str) -> Iterable[str]:
    return (f"{table[key].name}: {count(number, *noun)}" for key, number in points.items() if number)
