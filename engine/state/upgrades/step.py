"""What an upgrade is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.state.upgrades.paths import Json
from engine.state.upgrades.renaming import Renamed


def _leave(*documents: Json) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Step:
    """One topic's changes. Each function alters plain JSON in place, and imports none of today's models.

    A second argument is the game as the older format saved it, which must not be altered. It is empty if the game
    could not be read.
    """

    covers: tuple[str, ...] = ()  # the entries in the older format's list that this accounts for; `*` matches any text
    game: Callable[[Json], None] = _leave  # live, in a snapshot or in an export
    rules: Callable[[Json], None] = _leave  # overrides or a rules file: any part may be absent or null
    scenario: Callable[[Json], None] = _leave
    event: Callable[[Json, Json], None] = _leave
    passage: Callable[[Json, Json], None] = _leave
    post: Callable[[Json, Json], None] = _leave  # its `card` is given as JSON too
    campaign: Callable[[Json, Json], None] = _leave  # fields at their defaults are absent


@dataclass(frozen=True)
class Upgrade:
    """From one format to the next. Rows are renamed first, then the steps run, then fields and facts are renamed."""

    steps: Sequence[Step]
    renamed: Renamed
