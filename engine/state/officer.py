"""An Adventurer or an Aide."""

from typing import Annotated

from engine.base.calendar import Date
from engine.rules.row import Of
from engine.state.holder import Tracked
from engine.state.orders import Order
from engine.state.people import Person

UNHURT, HEAVILY_INJURED, LETHALLY_INJURED = range(3)
SETTLED, EDITED, OPEN, UNLIMITED = range(4)
RANKS = ("Novice", "Adept", "Master")  # from tier 1
HEALTH = ("Unhurt", "Heavily injured", "Lethally injured")


class Officer(Person):
    adventurer: bool = False
    post: Annotated[str | None, Of("posts")] = None
    age: Annotated[int, Tracked("Age", high=1000)]
    characteristics: Annotated[dict[str, int], Tracked("{}", low=1, high=100, keys="characteristics")]
    skills: Annotated[dict[str, int], Tracked("{}", high=30, keys="skills")]  # a skill that is absent is untrained
    tier: Annotated[int, Tracked("Rank", low=1, high=len(RANKS), words=RANKS)] = 1
    injury: Annotated[int, Tracked("Health", high=LETHALLY_INJURED, words=HEALTH)] = 0
    fate: Annotated[int, Tracked("Fate Points", high=10)]
    loyalty: Annotated[int, Tracked("Loyalty", low=-5, high=5)] = 0
    xp: Annotated[int, Tracked("XP")] = 0
    ailing: bool = False
    sheet: Annotated[int, Tracked("Sheet", high=UNLIMITED, words=("Settled", "Edited", "Open", "Unlimited"))] = SETTLED
    aptitudes: Annotated[list[str], Of("aptitudes")] = []  # their own
    chosen_aptitudes: dict[str, str] = {}  # by the figure that gives the choice
    conditions: Annotated[list[str], Of("conditions")] = []
    afflictions: list[str] = []  # the conditions whose last test they failed
    suppressed: dict[str, Date] = {}  # each Disorder is ignored until the Chapter of that seasonal turn ends
    shaken: bool = False  # a trauma test is due as the Chapter ends

    known_from: int | None = None  # the Chapter from which their trait counts; None until one has been drawn
    aggrieved: Date | None = None  # their last slight
    character: Annotated[str | None, Of("characters")] = None  # as a rival's ruler, which bears on nothing here

    # Renewed each Chapter.
    free_time: Annotated[int, Tracked("Free Time", high=10)] = 0
    acquired: Annotated[int, Tracked("Acquisitions made")] = 0
    rerolled: list[str] = []  # the skills whose free reroll is spent
    rested: bool = False

    # What Free Time has gone toward.
    pastimes: list[Order] = []  # what they last did, and keep at
    growth: Annotated[dict[str, int], Tracked("{} growth points", keys="characteristics")] = {}
    gains: Annotated[dict[str, int], Tracked("{} gains", high=100, keys="characteristics")] = {}
    practice: Annotated[dict[str, int], Tracked("{} growth points", keys="skills")] = {}
    crafting: Annotated[dict[str, int], Tracked("{} crafting DoS", keys="items")] = {}

    @property
    def steadiness(self) -> int:
        """Ranks Aides by Loyalty and, among equals, puts one with a grudge lower."""
        return 2 * self.loyalty - bool(self.grudge)

    @property
    def rank(self) -> str:
        return "Adventurer" if self.adventurer else RANKS[self.tier - 1]

    @property
    def health(self) -> str:
        return HEALTH[self.injury]

    @property
    def fit(self) -> bool:
        """An injured Adventurer works at a penalty; an injured Aide does not work."""
        return self.adventurer or self.injury == UNHURT
