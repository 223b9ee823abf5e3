"""The fight itself, round by round. It knows nothing of realms."""

from dataclasses import dataclass, field

from engine.base.dice import Dice
from engine.core import d100
from engine.core.effects import Part
from engine.rules.war import Fight


@dataclass(frozen=True, slots=True)
class Showing:
    """How one side did in one round, and what it had left."""

    target: int
    roll: int
    dos: int
    strength: int
    morale: int
    rallied: bool


@dataclass
class Side:
    strength: int
    morale: int
    odds: d100.Odds
    dice: Dice
    damage: int = 0
    free_rallies: int = 0
    prestige: int = 0  # the points that it may spend to Rally
    rounds: list[Showing] = field(default_factory=list)

    @property
    def broken(self) -> bool:
        return self.morale <= 0 or self.strength <= 0


def fight(rule: Fight, attacker: Side, defender: Side) -> Side:
    """Returns the winner. Both sides are left as the battle left them."""
    while len(attacker.rounds) < rule.rounds and not (attacker.broken or defender.broken):
        _round(rule, attacker, defender)
    return attacker if defender.broken and not attacker.broken else defender


def edge(rule: Fight, strength: int, against: int) -> int:
    steps = max(0, strength - against) * 100 // (against * rule.edge_percent)
    return min(rule.most_edge, steps * rule.edge_bonus)


def _round(rule: Fight, attacker: Side, defender: Side) -> None:
    pairs = ((attacker, defender), (defender, attacker))
    targets = [side.odds.plus(Part("Edge", edge(rule, side.strength, foe.strength))).target for side, foe in pairs]
    rolls = [side.dice.d(100) for side, _ in pairs]
    dos = list(map(d100.degrees, targets, rolls))
    losses = [max(0, foe.strength * rule.loss_percent // 100 + foe.damage) for _, foe in pairs]
    if any(dos):
        loser = defender if dos[0] > dos[1] else attacker
        loser.morale = max(0, loser.morale - 1 - (abs(dos[0] - dos[1]) >= rule.crushing_margin))
    for (side, _), target, roll, degrees, lost in zip(pairs, targets, rolls, dos, losses, strict=True):
        side.strength = max(0, side.strength - lost)
        rallied = _rally(side)
        side.rounds.append(Showing(target, roll, degrees, side.strength, side.morale, rallied))


def _rally(side: Side) -> bool:
    if side.morale or not side.strength or not (side.free_rallies or side.prestige):
        return False
    if side.free_rallies:
        side.free_rallies -= 1
    else:
        side.prestige -= 1
    side.morale = 1
    return True
