"""The ruling family in words."""

from bot.text import people
from bot.text.card import Card
from bot.text.markup import bold, code, count, signed
from engine.core.view import View
from engine.state.domain import Child, Dragon, Marriage
from engine.state.officer import Officer
from engine.story.family import marriages, years


def family_card(view: View) -> Card:
    realm, rule = view.realm, view.rules.mortality
    ruler, heir = (realm.officers.get(key) if key else None for key in (realm.ruler, realm.heir))
    card = Card(f"The ruling house of {realm.name}", footer=str(view.date))
    card.add("Ruler", _person(ruler) if ruler else "The council")
    no_heir = (
        f"None. A succession would cost Legitimacy {signed(rule.no_heir_legitimacy)} and open a thread;"
        f" with an heir, {signed(rule.heir_legitimacy)}. Name one with {code('/realm ruler')}."
    )
    card.add("Heir", _person(heir) if heir else no_heir)
    weddings = [_marriage(view, marriage) for marriage in marriages(realm)]
    card.add("Marriages", *weddings or [f"None. {code('/realm marry')} makes a match at home."])
    card.add("Children", *(_child(view, child) for child in realm.children))
    card.add("Their characters", *people.kin_lines(view))
    card.add("Posts to be filled at the year-tick", *(view.rules.posts[post].name for post in realm.vacancies))
    return card.add("Dragons", *(_dragon(view, dragon) for dragon in realm.dragons.values()))


def _person(officer: Officer) -> str:
    return f"{bold(officer.styled)}, Age {officer.age}{', ailing this year' if officer.ailing else ''}"


def _marriage(view: View, marriage: Marriage) -> str:
    officer, age = view.realm.officers[marriage.officer], years(marriage.spouse_born, view.date)
    return f"{officer.name} and {bold(marriage.spouse)} (Age {age}, of {marriage.house}), since {marriage.since}"


def _child(view: View, child: Child) -> str:
    if not child.name:
        return f"{child.parents} expect a child on {child.born}"
    if child.officer is None:
        return f"{bold(child.name)}, Age {years(child.born, view.date)}, child of {child.parents}"
    officer = view.realm.officers.get(child.officer)
    return f"{_person(officer)}, child of {child.parents}" if officer else ""


def _dragon(view: View, dragon: Dragon) -> str:
    rule = view.rules.dragons
    power = f"Field Power {signed(rule.field_power)}" + (
        "" if dragon.age >= rule.grown_at else f" from {rule.grown_at}"
    )
    return f"{bold(dragon.name)}, Age {dragon.age}, {power}" + (f", {count(dragon.eggs, 'egg')}" if dragon.eggs else "")
