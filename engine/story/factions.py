"""The factions: one demand a season, a thread when one is angry, and loyalty that fades."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from engine.base.model import members_of
from engine.base.phrases import signed
from engine.core import decisions, ledger, narration, outcomes
from engine.core.play import Play
from engine.core.view import View
from engine.economy.lots import realms_by_lot
from engine.rules import Rules
from engine.rules.outcomes import Outcome, Wordings
from engine.rules.story import Answer, Demand
from engine.state.decisions import Decision, Scene
from engine.state.realm import Realm
from engine.story import drawing, scenes
from engine.story.drawing import Drawn

DEMAND = "demand"


def next_to_demand(view: View) -> str:
    order = list(view.rules.factions)
    return order[view.realm.demands_heard % len(order)]


def make_demands(play: Play) -> None:
    taken: list[str] = []
    for realm in realms_by_lot(play, "first demand"):
        faction, dice = next_to_demand(play.view(realm)), play.dice("demand", realm.id)
        realm.demands_heard += 1
        if found := drawing.deal(play, realm, "demands", _demands_of(play.rules, faction), dice, taken):
            decisions.put_if_room(play, realm, _decision(play, realm, found), keeping=0)


def stir_factions(play: Play) -> None:
    """An angry faction opens its thread, and one that has been won back drops it."""
    for realm in play.realms():
        for key, faction in play.rules.factions.items():
            loyalty = realm.factions.get(key, 0)
            if faction.thread and loyalty <= faction.thread_at:
                outcomes.open_thread(play, realm, faction.thread, Scene())
            elif faction.thread and loyalty >= faction.appeased_at:
                for thread in outcomes.threads_of(play, realm, faction.thread):
                    outcomes.close_thread(play, thread)


def decay_loyalty(play: Play) -> None:
    step = play.rules.demanding.decay
    for realm in play.realms():
        for faction, loyalty in realm.factions.items():
            ledger.change(play, realm, "factions", max(-step, min(step, -loyalty)), "A year has passed", key=faction)


@lru_cache(maxsize=256)
def answers_to(rules: Rules, key: str) -> Mapping[str, Answer]:
    demand = rules.demands[key]
    rule, faction = rules.demanding, rules.factions[demand.faction].name

    def answer(label: str, loyalty: int, outcome: Outcome, cost: int = 0, told: Wordings = "") -> Answer:
        moved = {**outcome.factions, demand.faction: outcome.factions.get(demand.faction, 0) + loyalty}
        fields: dict[str, Any] = members_of(outcome) | {"factions": moved}
        hint = f"{faction} loyalty {signed(loyalty)}."
        return Answer(label=label, hint=hint, cost=cost, outcome=Outcome(**fields), told=told)

    lavish_cost = demand.cost * rule.lavish_times
    return {
        "grant": answer("Grant it", rule.granted, demand.granted, demand.cost, demand.told_granted),
        "lavish": answer("Grant it handsomely", rule.lavish, demand.granted, lavish_cost, demand.told_granted),
        "refuse": answer("Refuse", rule.refused, demand.refused, told=demand.told_refused),
    }


@lru_cache(maxsize=64)
def _demands_of(rules: Rules, faction: str) -> Mapping[str, Demand]:
    return {key: demand for key, demand in rules.demands.items() if demand.faction == faction}


def _decision(play: Play, realm: Realm, drawn: Drawn[Demand]) -> Decision:
    demand, scene = drawn.row, drawn.scene
    faction, answers = play.rules.factions[demand.faction].name, answers_to(play.rules, drawn.key)
    told = narration.fill(play, realm, scene, narration.aside(play, realm, demand.told))
    return Decision(
        kind=DEMAND,
        realm=realm.id,
        row=drawn.id,
        title=f"The {faction} demand: {demand.name}",
        text=f"{told} {narration.fill(play, realm, scene, demand.about)}".strip(),
        options=[scenes.option(play, realm, scene, key, each) for key, each in answers.items()],
        default="refuse",
        due=play.date.next_turn(),
        scene=scene,
        public=True,
        takes_words=True,
    )
