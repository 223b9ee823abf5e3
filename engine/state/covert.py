"""What realms hide from each other. No view shows any of it, but for a realm's own pacts."""

from engine.base.calendar import START, Date
from engine.state.holder import Saved
from engine.state.war import Pact


class Secret(Saved):
    """Who was behind a covert act."""

    author: str
    victim: str
    deed: str  # it completes "Varn was behind …"
    date: Date
    event: str  # the effect that was seen, with no author
    thread: str | None = None  # a hidden thread that comes to light with it
    uncovered: Date | None = None


class Subterfuge(Saved):
    """What the Subterfuge Projects of one seasonal turn came to, by the id of whoever ran them."""

    date: Date = START
    watches: dict[str, int] = {}  # the DoS of each Counter-Spy
    spied: dict[str, str] = {}  # on whom
    incited: dict[str, dict[str, int]] = {}  # the Military that would rise in each province


class Covert(Saved):
    secrets: list[Secret] = []  # oldest first
    pacts: list[Pact] = []  # tributes, and the promises of secret treaties
    subterfuge: Subterfuge = Subterfuge()
    cultists: dict[str, str] = {}  # an Aide's id, and the realm that they really serve
    twists: dict[str, int] = {}  # a Proposition's id, and the modifier that nobody has found out yet
