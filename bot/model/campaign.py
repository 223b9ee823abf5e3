"""A campaign is a game, and a header that says who plays it, where and when. An undo leaves the header alone."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

from pydantic import BaseModel, Field, GetPydanticSchema
from pydantic_core.core_schema import is_instance_schema

from bot.model.schedule import Schedule
from bot.model.seating import Invitation, Joining, KeptThread, Request, SceneThread, Seat
from engine.core.play import Play
from engine.rules import Rules, load_rules
from engine.state.game import Game

AT_ONCE = datetime(2000, 1, 1, tzinfo=UTC)
NOBODY = 0  # In place of a user or a channel that is not known.
FORGOTTEN = 1  # In place of a user who has been forgotten, where what they did must still count or show.
KEPT_AFTER_REMOVAL = timedelta(days=30)
BETWEEN_ROLL_CALLS = timedelta(hours=1)


class CampaignHeader(BaseModel):
    """Who sits where, where posts go and when the clock moves. Users, roles and channels are Discord ids."""

    id: int
    guild_id: int  # The server that it belongs to.
    name: str = ""
    founder: int  # A GM whatever their roles: whoever set it up, until it is handed over.
    channel: int
    gm_role: int | None = None
    seats: dict[int, Seat] = {}
    rooms: dict[str, int] = {}  # A realm's council room.
    closed_rooms: dict[str, int] = {}  # One that a player has left since it was chosen. Nothing is posted there.
    threads: dict[int, KeptThread] = {}
    scenes: dict[int, SceneThread] = {}  # By thread. A private one is among `threads` too.
    chosen_joining: Joining | None = None
    invitations: dict[int, Invitation] = {}  # By who is invited.
    requests: dict[int, Request] = {}  # By who asks.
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
    gm_called_at: int | None = None  # The serial at which the GM was last pinged about their inbox.
    roll_called_at: datetime | None = None  # When Discord was last asked whether awaited players are still there.

    handled: dict[int, datetime] = {}  # The last few interactions that changed anything, and when they did.
    failures: int = 0  # Scheduled ticks that have failed in a row.
    retry_at: datetime | None = None
    removed_at: datetime | None = None  # When the server removed the bot.

    @property
    def paused(self) -> bool:
        return self.time_left is not None

    @property
    def all_ready(self) -> bool:
        return bool(self.seats) and not self.awaited

    @property
    def awaited(self) -> list[int]:
        return [user for user, seat in self.seats.items() if not (seat.ready or seat.fallen)]

    @property
    def joining(self) -> Joining:
        """Until the GM chooses, an imported world is not for strangers to add to."""
        return self.chosen_joining or ("by leave" if self.first_turn else "open")

    def uses(self, channel: int | None) -> bool:
        """Whether this is its channel, or one of its rooms or scenes."""
        return channel in (self.channel, *self.rooms.values(), *self.threads, *self.scenes)

    def realm_of(self, user: int) -> str | None:
        return self.seats[user].realm if user in self.seats else None

    def invited_to(self, user: int) -> str | None:
        return self.invitations[user].realm if user in self.invitations else None

    def players(self, realm: str) -> list[int]:
        return [user for user, seat in self.seats.items() if seat.realm == realm]

    def present(self, realm: str) -> list[int]:
        """Its players who are not away."""
        return [user for user in self.players(realm) if not self.seats[user].away]

    def is_ready(self, realm: str) -> bool:
        """A realm is ready when all its players are, so one without players keeps nobody waiting."""
        return all(self.seats[user].ready for user in self.players(realm))

    def destination(self, realm: str | None) -> int | None:
        """A realm's council room if it has one, the thread that `#id` names or, for None, the table's channel."""
        if realm and realm.startswith("#"):
            return int(realm[1:])
        return self.rooms.get(realm) if realm else self.channel

    @property
    def _may_tick_early(self) -> bool:
        # Somebody must have said so, or an empty table would tick without end.
        said_ready = any(seat.ready and not (seat.away or seat.fallen) for seat in self.seats.values())
        return bool(self.schedule and self.schedule.early and self.deadline and said_ready)

    @property
    def roll_call_at(self) -> datetime | None:
        """When to ask whether those who hold up an early tick have left the server."""
        if not (self._may_tick_early and self.awaited):
            return None
        return self.roll_called_at + BETWEEN_ROLL_CALLS if self.roll_called_at else AT_ONCE

    @property
    def ticks_at(self) -> datetime | None:
        """When the schedule takes the next tick: at the deadline, or now if it ticks early and all are ready."""
        return AT_ONCE if self._may_tick_early and self.all_ready else self.deadline

    @property
    def wake_at(self) -> datetime | None:
        """When a sweep next has something to do here."""
        if self.removed_at:
            return self.removed_at + KEPT_AFTER_REMOVAL
        soonest = min(filter(None, (self.ticks_at, self.remind_at, self.roll_call_at)), default=None)
        return soonest and max(soonest, self.retry_at or soonest)

    def around(self, game: Game) -> "Campaign":
        return Campaign.model_construct(None, **vars(self) | {"game": game})


class Campaign(CampaignHeader):
    # It is stored apart, so the header can be read without it, and it is checked when it is read.
    game: Annotated[Game, GetPydanticSchema(lambda *_: is_instance_schema(Game))] = Field(exclude=True)

    @property
    def rules(self) -> Rules:
        return load_rules(self.game.overrides)

    def to_ask(self) -> Play:
        """A play of the game itself, for a question that neither changes it nor rolls."""
        return Play(self.game, self.rules)

    def trial(self) -> Play:
        """A play to throw away. It is of a copy, since readers share the game and even a roll is counted in it."""
        return Play(self.game.copied(), self.rules)
