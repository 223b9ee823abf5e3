"""Who plays, who has been asked or is asking to, and the threads that the bot keeps."""

from typing import Literal

from pydantic import BaseModel

from engine.state.decisions import Decision

Joining = Literal["open", "by leave", "closed"]
SEASONS_OF_SILENCE = 2


class Seat(BaseModel):
    realm: str
    realm_name: str = ""  # By which an import knows the realm again, even when the game is damaged.
    adventurer: str | None = None
    ready: bool = False
    away: bool = False  # The steward stands in, and the player counts as ready.
    fallen: bool = False  # Its realm has no land left, and keeps nobody waiting.
    heard: bool = True  # Whether the player has done anything this season.
    missed: int = 0  # Seasons in a row in which they did not.
    departed: bool = False  # They were found to have left the server.
    introduced: list[str] = []  # The parts of the game that they have been told of.

    @property
    def was_absent(self) -> bool:
        return self.missed >= SEASONS_OF_SILENCE


class Invitation(BaseModel):
    realm: str
    sender: int


class Founding(BaseModel):
    """What `/realm found` was given. `government` is an id, and the rest is as typed."""

    name: str
    government: str | None = None
    culture: str | None = None
    religion: str | None = None


class Request(BaseModel):
    """Someone asks the GM for a realm or rival that is there, by its id, or for leave to found one."""

    number: int  # In the GM's buttons, so that they grant only what the GM read.
    wants: str | Founding


class KeptThread(BaseModel):
    """A private thread that the bot made: a council room, a room for talks, or a private scene."""

    realms: tuple[str, ...]
    # Who is in it once the outbox has caught up. Discord lists a thread's members only with a privileged intent.
    members: tuple[int, ...] = ()
    guests: tuple[int, ...] = ()  # GMs who have asked into a scene.


class SceneThread(BaseModel):
    """A scene that is open."""

    title: str
    stakes: str = ""
    realms: tuple[str, ...]
    private: bool = False
    opener: int | None = None  # The player who made it up.
    decision: str | None = None  # What the GM is asked, if it was claimed.

    def is_about(self, asked: Decision) -> bool:
        """After an undo, another decision may have the same id."""
        return (self.decision, self.title) == (asked.id, asked.title)
