"""How realms and rivals stand toward each other."""

from typing import Annotated

from pydantic import Field, NonNegativeInt

from engine.base.calendar import Date
from engine.rules.row import Of
from engine.rules.war import Arm
from engine.state.holder import Holder, Saved, Tracked

VASSALAGE = "vassalage"

Side = Annotated[list[str], Field(min_length=1)]  # its leader first


class War(Saved):
    id: str
    name: str
    attackers: Side
    defenders: Side
    began: Date
    stirred: Date  # its last battle, or its beginning
    cause: str | None = None
    story: str | None = None  # the id of its storyline
    defeats: dict[str, NonNegativeInt] = {}  # the battles that each party has lost
    conquerors: list[str] = []  # those who have taken a province in it
    sued: dict[str, Date] = {}  # when each rival last asked for peace
    left: list[str] = []  # those who have made their own peace, and cannot come back

    @property
    def parties(self) -> list[str]:
        return [*self.attackers, *self.defenders]

    @property
    def leaders(self) -> tuple[str, str]:
        return self.attackers[0], self.defenders[0]

    def side_of(self, party: str) -> list[str]:
        return self.attackers if party in self.attackers else self.defenders

    def foes_of(self, party: str) -> list[str]:
        return self.defenders if party in self.attackers else self.attackers


class Attack(Saved):
    """An attack that has been announced."""

    attacker: str
    province: str
    due: Date
    cause: str | None = None


class Hold(Saved):
    """When a province's siege or occupation began. The province itself says by whom."""

    since: Date
    cause: str | None = None


class Pact(Saved):
    kind: Annotated[str, Of("deals")]
    parties: tuple[str, str]  # the liege, or whoever supplies, comes first
    signed: Date
    until: Date | None
    cause: str | None = None
    coin: NonNegativeInt = 0  # a tribute, which the first party pays each season

    def other(self, party: str) -> str:
        return self.parties[self.parties[0] == party]


class Truce(Saved):
    parties: tuple[str, str]
    until: Date


class Claim(Saved):
    holder: str
    against: str
    reason: str  # "the refused toll at Greyford"
    until: Date
    holy: bool = False
    just: bool = False
    cause: str | None = None


class Coalition(Saved):
    members: list[str]
    until: Date


class Affairs(Saved):
    """What every court knows. Any reader sees all of it, so nothing here may be a secret."""

    wars: dict[str, War] = {}
    attacks: list[Attack] = []
    ways: dict[str, Arm] = {}  # what each realm last led with, and what each beaten rival has taken to
    holds: dict[str, Hold] = {}  # by province
    pacts: list[Pact] = []
    truces: list[Truce] = []
    claims: list[Claim] = []
    coalitions: dict[str, Coalition] = {}  # by whom they are against
    last_defeat: dict[str, Date] = {}
    last_victory: dict[str, Date] = {}

    def wars_of(self, party: str) -> list[War]:
        return [war for war in self.wars.values() if party in war.attackers or party in war.defenders]

    def enemies(self, party: str) -> list[str]:
        return [foe for war in self.wars_of(party) for foe in war.foes_of(party)]

    def comrades(self, party: str) -> list[str]:
        return [other for war in self.wars_of(party) for other in war.side_of(party) if other != party]

    def war_between(self, one: str, other: str | None) -> War | None:
        for war in self.wars.values():
            if other in war.defenders if one in war.attackers else one in war.defenders and other in war.attackers:
                return war
        return None

    def at_war(self, one: str, other: str | None) -> bool:
        return self.war_between(one, other) is not None

    def truce(self, one: str, other: str) -> Truce | None:
        return next((truce for truce in self.truces if truce.parties in ((one, other), (other, one))), None)

    def with_pacts(self, more: list[Pact]) -> "Affairs":
        """To read, and not to change."""
        return self.altered(pacts=[*self.pacts, *more]) if more else self

    def pacts_of(self, party: str) -> list[Pact]:
        return [pact for pact in self.pacts if party in pact.parties]

    def between(self, one: str, other: str) -> list[Pact]:
        return [pact for pact in self.pacts if one in pact.parties and pact.other(one) == other]

    def liege_of(self, vassal: str) -> str | None:
        return next((p.parties[0] for p in self.pacts if p.kind == VASSALAGE and p.parties[1] == vassal), None)

    def vassals_of(self, liege: str) -> list[str]:
        return [p.parties[1] for p in self.pacts if p.kind == VASSALAGE and p.parties[0] == liege]

    def claim(self, holder: str, against: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.holder == holder and claim.against == against), None)

    def lodge(self, claim: Claim) -> None:
        """It takes the place of any that its holder had against the same realm."""
        replaced = self.claim(claim.holder, claim.against)
        self.claims = [*(old for old in self.claims if old is not replaced), claim]

    def coalition_against(self, party: str) -> list[str]:
        return self.coalitions[party].members if party in self.coalitions else []


class Fealty(Holder):
    """How a rival feels about being a vassal. Only its liege knows."""

    liege: str
    loyalty: Annotated[int, Tracked("Loyalty", low=-5, high=5)] = 0

    @property
    def keeper(self) -> str | None:
        return self.liege
