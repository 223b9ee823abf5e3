"""What an outcome does, in figures."""

from collections.abc import Iterator

from bot.text.effects import delay_words, effect_words, further_words
from bot.text.markup import count, listed, signed
from engine.core.outcomes import share_of_collect
from engine.core.view import View
from engine.rules.outcomes import Consequence, Outcome
from engine.state.decisions import Scene
from engine.state.holder import figures_of
from engine.state.officer import Officer
from engine.state.province import Province
from engine.state.realm import Realm


def in_figures(view: View, outcome: Outcome, scene: Scene) -> str:
    """`Prosperity −2, Greyford: Unrest +10`, as it would fall on the reader's realm."""
    return ", ".join([*_at_home(view, outcome), *_in_the_scene(view, outcome, scene)]) or "nothing changes"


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
        yield f"more to come in {delay_words(outcome.later)}"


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
    yield from further_words(outcome, view.rules, place, view.names.get(scene.other or "", "nobody"))
    if outcome.stage:
        yield f"threads in {place} {signed(outcome.stage)}"
    if outcome.thread:
        yield "a thread opens"
    if isinstance(outcome, Consequence):
        rising = f"a rising in {place}, Legitimacy {signed(-view.rules.revolt.capital_legitimacy)}"
        breaking = rising if scene.province == view.realm.capital else f"{place} secedes"
        yield from [breaking] if outcome.secedes else []
        yield from ["an Aide defects"] if outcome.defects else []
