"""An Adventurer or an Aide."""

from typing import Annotated

from engine.state.holder import Holder, Tracked

UNHURT, HEAVILY_INJURED, LETHALLY_INJURED = range(3)


class Officer(Holder):
    realm: str
    adventurer: bool = False
    post: str | None = None
    title: str = ""
    age: Annotated[int, Tracked("Age", high=1000)]
    characteristics: Annotated[dict[str, int], Tracked("{}", low=1, high=100, keys="characteristics")]
    skills: Annotated[dict[str, int], Tracked("{}", high=30, keys="skills")]  # a skill that is absent is untrained
    tier: Annotated[int, Tracked("Rank", low=1, high=3, words=("Novice", "Adept", "Master"))] = 1
    injury: Annotated[int, Tracked("Health", high=2, words=("Unhurt", "Heavily injured", "Lethally injured"))] = 0
    fate: Annotated[int, Tracked("Fate Points", high=10)]
    loyalty: Annotated[int, Tracked("Loyalty", low=-5, high=5)] = 0
    xp: Annotated[int, Tracked("XP")] = 0
    ailing: bool = False

    @property
    def keeper(self) -> str | None:
        return self.realm

    @property
    def styled(self) -> str:
        """`Steward Oswin`."""
        return f"{self.title} {self.name}".strip()

    @property
    def fit(self) -> bool:
        """An injured Adventurer works at a penalty; an injured Aide does not work."""
        return self.adventurer or self.injury == UNHURT
