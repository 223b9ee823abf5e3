"""What realms and rivals have done to each other. Covert acts enter it only when they come to light."""

from engine.base.calendar import Date
from engine.rules.dealings import GRAVITY, WARRING, Did
from engine.state.holder import Saved

__all__ = ["GRAVITY", "WARRING", "Did", "Memory"]


class Memory(Saved):
    by: str
    to: str
    did: Did
    what: str  # "the raid on Greyford"
    date: Date
    province: str | None = None  # its id
    cause: str | None = None  # the event that told of it
    private: bool = False  # known only to the two
    why: str = ""  # of a wrong that starts a quarrel, as onlookers judged it: "because Varn had its hands full"
    handed_down: Date | None = None  # when a sequel's heirs took it up, from which it fades

    @property
    def wrong(self) -> bool:
        return GRAVITY[self.did] < 0

    @property
    def kindness(self) -> bool:
        return GRAVITY[self.did] > 0

    @property
    def dated(self) -> str:
        """`the raid on Greyford in 1541`."""
        return f"{self.what} in {self.date.game_year}"
