"""For showing that a realm's play depends on nothing that it cannot see."""

from engine.core.view import View
from engine.rules import load_rules
from engine.rules.outcomes import Outcome, Stakes


def with_other_secrets(game):
    """A copy in which everything that the first realm cannot see is different."""
    other = game.game.copied()
    other.seed, other.counters, other.heard = 99, {"r1.h": 7}, {}
    other.covert = type(other.covert)(cultists={game.officer("adventurer").id: "r2"})
    for rival in other.rivals.values():
        rival.temperament, rival.field_power, rival.treasury, rival.stability, rival.legitimacy = "pious", 1, 0, 1, 1
        rival.slights, rival.relations = {}, {"r1": rival.relations.get("r1", 0)}
    second = other.realms["r2"]
    second.coin, second.prosperity, second.enthusiasm, second.orders = 9999, 99, 99, []
    for province in (one for one in other.provinces.values() if one.owner != "r1"):
        province.unrest, province.commoners = 99, 1
    for decision in (one for one in other.decisions.values() if not one.revealed):
        for option in decision.options:
            last = option is decision.options[-1]
            if seen := View(other, load_rules(), decision.realm).foreseen(decision.id, option.key):
                # An event's card shows what an answer moves at once, and hides its odds and what comes later.
                outcome = seen.outcome.altered(thread=None if last else "revolt")
                option.stakes = seen.altered(outcome=outcome, modifier=60 if last else -60)
            else:
                option.stakes = Stakes(outcome=Outcome(realm={"coin": 1000 * last}))
    other.threads = {key: thread for key, thread in other.threads.items() if thread.keeper == "r1"}
    return other
