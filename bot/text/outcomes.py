"""What an outcome does: on a card, in figures, and in the rules, for any realm."""

from collections.abc import Iterator, Mapping
from typing import Any

from bot.text.effects import effect_words, label, without_names
from bot.text.markup import count, listed, signed
from engine.core.outcomes import share_of_collect
from engine.core.view import View
from engine.rules import Rules
from engine.rules.outcomes import Consequence, Later, Outcome
from engine.state.decisions import Scene
from engine.state.holder import Holder, figures_of
from engine.state.officer import Officer
from engine.state.province import Province
from engine.state.realm import Realm


def in_figures(view: View, outcome: Outcome, scene: Scene, nothing: str = "nothing changes") -> str:
    """`Prosperity −2, Greyford: Unrest +10`, as it would fall on the reader's realm."""
    return ", ".join([*_at_home(view, outcome), *_in_the_scene(view, outcome, scene)]) or nothing


def _at_home(view: View, outcome: Outcome) -> Iterator[str]:
    rules, labels = view.rules, figures_of(Realm)
    yield from (f"{labels[figure].label} {signed(by)}" for figure, by in outcome.realm.items())
    yield from (f"{labels[figure].label} {signed(by)}%" for figure, by in outcome.percent.items())
    if outcome.collects:
        yield f"Coin {signed(share_of_collect(rules, view.realm, outcome.collects))}"
    yield from (f"{rules.factions[key].name} loyalty {signed(by)}" for key, by in outcome.factions.items())
    yield from (f"{rules.advantages[key].name} {signed(by)}" for key, by in outcome.advantages.items())
    if outcome.lasting:
        effects = "; ".join(effect_words(effect, rules) for effect in outcome.lasting.effects)
        yield f"{outcome.lasting.name} ({effects}) for {count(outcome.lasting.seasons, 'season')}"
    if outcome.later:
        yield f"more to come in {_delay_words(outcome.later)}"


def _in_the_scene(view: View, outcome: Outcome, scene: Scene) -> Iterator[str]:
    place = view.land(scene.province or view.realm.capital).name
    officer = view.realm.officers.get(scene.officer) if scene.officer else None
    for where, changes in ((place, outcome.province), ("every province", outcome.every_province)):
        if moved := listed(f"{figures_of(Province)[key].label} {signed(by)}" for key, by in changes.items()):
            yield f"{moved} in {where}"
    for key, by in outcome.officer.items() if officer else ():
        what = "an injury" if key == "injury" and by > 0 else f"{figures_of(Officer)[key].label} {signed(by)}"
        yield f"{what} for {officer.styled if officer else ''}"
    if outcome.relationship and scene.other:
        yield f"Relationship with {view.names[scene.other]} {signed(outcome.relationship)}"
    yield from _further_words(outcome, view.rules, place, view.names.get(scene.other or "", "nobody"))
    if outcome.stage:
        yield f"threads in {place} {signed(outcome.stage)}"
    if outcome.thread:
        yield "a thread opens"
    if isinstance(outcome, Consequence):
        rising = f"a rising in {place}, Legitimacy {signed(-view.rules.revolt.capital_legitimacy)}"
        breaking = rising if scene.province == view.realm.capital else f"{place} secedes"
        yield from [breaking] if outcome.secedes else []
        yield from ["an Aide defects"] if outcome.defects else []


def outcome_words(outcome: Outcome, rules: Rules) -> str:
    """Empty for an outcome that does nothing."""
    parts = [
        *_changes(Realm, outcome.realm),
        *(f"{change}%" for change in _changes(Realm, outcome.percent)),
        *([f"Coin {signed(outcome.collects)}% of the last Collect"] if outcome.collects else []),
        *(f"{change} in the province" for change in _changes(Province, outcome.province)),
        *(f"{change} in every province" for change in _changes(Province, outcome.every_province)),
        *(f"{change} for the officer" for change in _changes(Officer, outcome.officer)),
        *(f"{rules.factions[key].name} loyalty {signed(by)}" for key, by in outcome.factions.items()),
        *(f"{rules.advantages[key].name} {signed(by)}" for key, by in outcome.advantages.items()),
        *([f"Relationship {signed(outcome.relationship)}"] if outcome.relationship else []),
    ]
    parts += _further_words(outcome, rules)
    if lasting := outcome.lasting:
        effects = listed(effect_words(effect, rules) for effect in lasting.effects)
        parts.append(f"{lasting.name} for {count(lasting.seasons, 'season')} ({effects})")
    if outcome.stage:
        parts.append(f"threads in the province {signed(outcome.stage)}")
    if later := outcome.later:
        parts.append(f"“{without_names(rules.sequels[later.sequel].name)}” follows in {_delay_words(later)}")
    if outcome.thread:
        parts.append(f"opens the thread “{without_names(rules.threads[outcome.thread].name)}”")
    return ", ".join(parts)


def _further_words(
    outcome: Outcome, rules: Rules, place: str = "the province", other: str = "the other realm"
) -> Iterator[str]:
    """The parts that read alike in the rules and on a card."""
    if outcome.companies:
        yield f"Companies {signed(outcome.companies)}"
    seen = {key: row for key, row in rules.figures.items() if row.is_seen()}
    yield from (f"{seen[key].name} {signed(by)}" for key, by in outcome.figures.items() if key in seen)
    if outcome.work:
        yield f"{signed(outcome.work)} DoS on the Construction"
    if outcome.discovery:
        yield f"the next step of {rules.research[outcome.discovery].name}"
    if outcome.debt:
        yield f"Debt {signed(outcome.debt)}%"
    for verb, holding in (("gains the", outcome.builds), ("loses its", outcome.ruins)):
        yield from [f"{place} {verb} {rules.holdings[holding].name}"] if holding else []
    if outcome.adopts:
        yield f"{place} takes the realm's {outcome.adopts}"
    for what, remembered in (("a wrong", outcome.wrong), ("a favour", outcome.favour)):
        yield from [f"{other} remembers {what}"] if remembered else []
    if outcome.claim:
        yield f"a claim against {other}"


def _delay_words(later: Later) -> str:
    return f"{later.seasons} to " * bool(later.spread) + count(later.seasons + later.spread, "season")


def _changes(holder: type[Holder], changes: Mapping[Any, int]) -> Iterator[str]:
    for field, by in changes.items():
        tracked = figures_of(holder).get(field)
        yield f"{tracked.label if tracked and not tracked.words else label(field)} {signed(by)}"
