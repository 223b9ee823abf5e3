"""Foot, horse and shot: what beats what, what the ground favours, and what each enemy is known to bring."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from engine.core.effects import Part
from engine.core.known import KnownProvince
from engine.core.play import Play
from engine.core.view import View
from engine.rules import Rules
from engine.rules.war import Arm

Weights = Mapping[Arm, int]

_WHOLE = 200  # so that the two lesser arms can halve any percent


@dataclass(frozen=True, slots=True)
class Mix:
    """A Strength, and how much of it is of each arm. Companies and dragons are of none."""

    strength: int = 0
    by_arm: Weights = field(default_factory=dict)

    @classmethod
    def of_all(cls, mixes: Iterable["Mix"]) -> "Mix":
        strength = 0
        by_arm: dict[Arm, int] = {}
        for mix in mixes:
            strength += mix.strength
            for arm, part in mix.by_arm.items():
                by_arm[arm] = by_arm.get(arm, 0) + part
        return cls(strength, by_arm)

    @classmethod
    def shared(cls, strength: int, weights: Weights) -> "Mix":
        return cls(strength, {arm: strength * weight // sum(weights.values()) for arm, weight in weights.items()})

    def of(self, arm: Arm | None) -> int:
        return self.by_arm.get(arm, 0) if arm else 0

    def meets(self, other: "Mix") -> int:
        """Each arm's Strength times that of the other's arm that it beats."""
        return sum(part * other.of(arm.beats) for arm, part in self.by_arm.items())

    @property
    def lead(self) -> Arm | None:
        """The arm that outweighs the other two together."""
        whole = sum(self.by_arm.values())
        return next((arm for arm, part in self.by_arm.items() if 2 * part > whole), None)


def favoured(rules: Rules, land: KnownProvince) -> Arm | None:
    return rules.arms.grounds.get(land.terrain)


def leading(rules: Rules, lead: Arm | None) -> Weights:
    """How a marshal or a rival makes up a host around one arm or, with none, evenly."""
    if lead is None:
        return dict.fromkeys(Arm, 1)
    most = _WHOLE * rules.arms.lead_percent // 100
    return {arm: most if arm is lead else (_WHOLE - most) // 2 for arm in Arm}


def usual_mix(rules: Rules, lead: Arm | None) -> Mix:
    weights = leading(rules, lead)
    return Mix(sum(weights.values()), weights)


def upper_hand(rules: Rules, ours: Mix, theirs: Mix) -> int:
    """The bonus of the side whose arms are the better matched. It is negative if that is theirs."""
    met = ours.meets(theirs) - theirs.meets(ours)
    return round(rules.arms.bonus * met / (ours.strength * theirs.strength)) if met else 0


def footing(rules: Rules, land: KnownProvince, mix: Mix) -> int:
    at_ease = mix.of(favoured(rules, land))
    return round(rules.arms.ground_bonus * at_ease / mix.strength) if at_ease else 0


def bonuses(rules: Rules, land: KnownProvince, ours: Mix, theirs: Mix) -> tuple[Part, Part]:
    """What a commander's test gains."""
    return Part("Arms", max(0, upper_hand(rules, ours, theirs))), Part("Ground", footing(rules, land, ours))


def margin(rules: Rules, land: KnownProvince, ours: Mix, theirs: Mix) -> int:
    """What arms and ground give us, less what they give them."""
    return upper_hand(rules, ours, theirs) + footing(rules, land, ours) - footing(rules, land, theirs)


def answer(rules: Rules, land: KnownProvince, theirs: Mix) -> Arm:
    """The arm that does best against a host that has been seen."""
    return max(Arm, key=lambda arm: margin(rules, land, Mix(1, {arm: 1}), theirs))


def way(view: View, party: str) -> Arm | None:
    """The arm that a rival favours, or that a realm last led with."""
    if party in view.affairs.ways or not view.is_rival(party):
        return view.affairs.ways.get(party)
    return favoured(view.rules, view.land(view.polity(party).capital))


def likely(view: View, party: str, land: KnownProvince) -> list[tuple[Arm | None, int]]:
    """What an enemy may lead with, and the chance in 100. A realm is taken to leave it to its marshal."""
    if not view.is_rival(party):
        return [(favoured(view.rules, land), 100)]
    if (usual := way(view, party)) is None:
        return [(None, 100)]
    ruse = view.rules.arms.ruse_chance
    # Whoever expects its usual arm brings the one that beats it, and the ruse is the arm that beats that.
    return [(arm, chance) for arm, chance in ((usual, 100 - ruse), (usual.beats, ruse)) if chance]


def rivals_mix(play: Play, rival: str, land: KnownProvince, strength: int) -> Mix:
    (usual, chance), *ruses = likely(play.onlooker(), rival, land)
    lead = usual if play.dice("ruse", rival, land.id).chance(chance) else ruses[0][0]
    return Mix.shared(strength, leading(play.rules, lead))


def remember(play: Play, party: str, own: Mix, beaten_by: Mix | None) -> Arm | None:
    """A realm is known by its last host. A beaten rival takes to the answer, which is returned if it is new."""
    ways = play.game.affairs.ways
    if party in play.game.realms:
        ways.pop(party, None)
        ways |= {party: own.lead} if own.lead else {}
    elif beaten_by and beaten_by.lead and beaten_by.lead.beaten_by is not way(play.onlooker(), party):
        ways[party] = beaten_by.lead.beaten_by
        return ways[party]
    return None
