"""A trouble that grows while nobody attends to it."""

from typing import Annotated

from engine.base.calendar import Date
from engine.rules.outcomes import ThreadKind
from engine.rules.row import Of
from engine.state.decisions import Scene
from engine.state.holder import Holder, Tracked

THREAD_END = 6


class Thread(Holder):
    kind: Annotated[str, Of("threads")]  # a row of the rules, unless it has its own
    own: ThreadKind | None = None  # written by the GM
    realm: str
    stage: Annotated[int, Tracked("Stage", high=THREAD_END)]
    opened: Date
    scene: Scene = Scene()
    hidden: bool = False
    cause: str | None = None
    story: str | None = None  # the id of its storyline

    @property
    def keeper(self) -> str | None:
        return None if self.hidden else self.realm
