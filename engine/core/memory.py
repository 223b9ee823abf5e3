"""The one record of what realms and rivals have done to each other. It keeps only the latest and the gravest."""

from collections.abc import Iterable, Mapping

from engine.core.play import Play
from engine.state.memory import GRAVITY, Did, Memory
from engine.state.polity import Polity
from engine.state.rival import Rival

MOST_EACH = 6  # of what one has done to one other
SEASONS_KEPT = 40
AMONG_RIVALS = 2  # Both are divided by this where no player has a part, since rivals are many.

_INSULTS = (Did.BROKEN_PACT, Did.RAID, Did.PLOT, Did.REFUSAL)  # for which a rival may ask satisfaction


def remember(
    play: Play,
    by: Polity,
    to: Polity,
    did: Did,
    what: str,
    cause: str | None = None,
    *,
    province: str | None = None,
    private: bool = False,
    insult: bool = True,
) -> None:
    """`what` is a noun phrase that either side could say, such as "the raid on Greyford".

    Without `insult`, a rival neither asks satisfaction for it nor holds back its offers.
    """
    memories = play.game.memories
    earlier = between(memories, by.id, to.id)
    if len(earlier) >= (most := MOST_EACH // _divisor(play, by.id, to.id)):
        memories.remove(min(earlier[: (most + 1) // 2], key=lambda old: abs(GRAVITY[old.did])))
    memories.append(
        Memory(by=by.id, to=to.id, did=did, what=what, date=play.today, province=province, cause=cause, private=private)
    )
    if isinstance(to, Rival) and insult and did in _INSULTS:
        to.slight(by.id, what, play.date, cause)


def between(memories: Iterable[Memory], by: str, to: str) -> list[Memory]:
    """What one has done to the other, oldest first."""
    return [memory for memory in memories if memory.by == by and memory.to == to]


def gravest(memories: Iterable[Memory]) -> Memory | None:
    """The weightiest for good or ill, and the latest of those."""
    return max(memories, key=lambda memory: (abs(GRAVITY[memory.did]), memory.date), default=None)


def grudge(names: Mapping[str, str], wrong: Memory) -> str:
    """As a cause. It says who did it to whom, for a reader who missed it."""
    return f"because {names[wrong.to]} had not forgiven {names[wrong.by]} for {wrong.dated}"


def fade(play: Play) -> None:
    play.game.memories = [
        memory
        for memory in play.game.memories
        if play.date.seasons - (memory.handed_down or memory.date).seasons
        < SEASONS_KEPT // _divisor(play, memory.by, memory.to)
    ]


def _divisor(play: Play, by: str, to: str) -> int:
    return 1 if by in play.game.realms or to in play.game.realms else AMONG_RIVALS
