"""How long a campaign is to run, and whether it is over."""

from engine.base.calendar import Date
from engine.base.phrases import count
from engine.base.refusal import Refusal
from engine.state.holder import Saved

MOST_YEARS = 200


class Ending(Saved):
    first_year: int | None = None  # from which its length is counted, once it has been given one
    last_year: int | None = None
    ended: Date | None = None
    finale: str | None = None  # the key under which its words are kept beside the game
    secrets_told: bool = False

    def seasons_left(self, today: Date) -> int | None:
        """How many seasonal turns are still to come, if it has a set end."""
        return None if self.last_year is None else max(0, 4 * (self.last_year + 1) - today.next_turn().seasons)

    def stops_the_clock(self, today: Date) -> bool:
        return bool(self.ended) or self.seasons_left(today) == 0

    def set_length(self, years: int, began: Date, today: Date) -> None:
        """0 is no set end."""
        first = began.game_year if self.first_year is None else self.first_year
        least = today.next_turn().game_year - first + 1
        if 0 < years < least:
            raise Refusal(
                f"The campaign began in {first}, so {count(years, 'year')} would be over already. Give {least} or "
                "more, or 0 for no set end. /game end ends it now."
            )
        self.first_year, self.last_year = first, first + years - 1 if years else None
