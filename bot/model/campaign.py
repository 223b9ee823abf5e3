"""A campaign is a game, and a header that says who plays it, where and when. An undo leaves the header alone."""

from datetime import UTC, datetime, timedelta

from pydantic import BaseModel, Field

from bot.model.schedule import Schedule
from engine.rules import Rules, load_rules
from engine.state.game import Game

AT_ONCE = datetime(2000, 1, 1, tzinfo=UTC)
NOBODY = 0  # In place of a user or a channel that is not known.
KEPT_AFTER_REMOVAL = timedelta(days=30)


class Seat(BaseModel):
    realm: str
    adventurer: str | None = None
    ready: bool = False
    away: bool = False  # The steward stands in, and the player counts as ready.


class CampaignHeader(BaseModel):
    """Who sits where, where posts go and when the clock moves. Users, roles and channels are Discord ids."""

    id: int
    guild_id: int  # The server that it belongs to.
    founder: int
    channel: int
    gm_role: int | None = None
    seats: dict[int, Seat] = {}
    rooms: dict[str, int] = {}  # A realm's council room.
    invitations: dict[int, str] = {}  # The realm that a user has been asked to join.
    foundings: dict[int, int] = {}  # How many realms each user has founded.

    serial: int = 1  # Raised by each tick, undo and import, and never lowered.
    revision: int = 0  # Raised by each save.
    turn: int = 0  # The turn that the next tick closes.
    first_turn: int = 0  # Earlier turns belong to a game that an import replaced.

    schedule: Schedule | None = None
    deadline: datetime | None = None
    time_left: timedelta | None = None  # Stands in for the deadline during a pause.
    remind_at: datetime | None = None
    quiet_ticks: int = 0  # Ticks since anybody last did anything.

    handled: dict[int, datetime] = {}  # The last few interactions that changed anything, and when they did.
    failures: int = 0  # Scheduled ticks that have failed in a row.
    retry_at: datetime | None = None
    removed_at: datetime | None = None  # When the server removed the bot.

    @property
    def paused(self) -> bool:
        return self.time_left is not None

    @property
    def all_ready(self) -> bool:
        return bool(self.seats) and all(seat.ready for seat in self.seats.values())

    def players(self, realm: str) -> list[int]:
        return [user for user, seat in self.seats.items() if seat.realm == realm]

    def is_ready(self, realm: str) -> bool:
        """A realm is ready when all its players are, so one without players keeps nobody waiting."""
        return all(self.seats[user].ready for user in self.players(realm))

    def destination(self, realm: str | None) -> int | None:
        """A realm's council room if it has one or, for None, the table's channel."""
        return self.rooms.get(realm) if realm else self.channel

    @property
    def ticks_at(self) -> datetime | None:
        """When the schedule takes the next tick: at the deadline, or now if it ticks early and all are ready."""
        present = any(not seat.away for seat in self.seats.values())  # or an empty table would tick without end
        if self.schedule and self.schedule.early and self.deadline and self.all_ready and present:
            return AT_ONCE
        return self.deadline

    @property
    def wake_at(self) -> datetime | None:
        """When a sweep next has something to do here."""
        if self.removed_at:
            return self.removed_at + KEPT_AFTER_REMOVAL
        soonest = min(filter(None, (self.ticks_at, self.remind_at)), default=None)
        return soonest and max(soonest, self.retry_at or soonest)

    def around(self, game: Game) -> "Campaign":
        return Campaign.model_construct(None, **vars(self) | {"game": game})


class Campaign(CampaignHeader):
    game: Game = Field(exclude=True)  # It is stored apart, so the header can be read without it.

    @property
    def rules(self) -> Rules:
        return load_rules(self.game.overrides)
