"""A change that takes long to work out. The campaign's ticks and orders go on meanwhile."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from bot.model.campaign import Campaign
from bot.model.change import Change
from bot.ui.caller import Caller

T = TypeVar("T")
Prepared = TypeVar("Prepared")

_TRIES = 2


class _Overtaken(Exception):
    pass


async def apply(
    caller: Caller, prepare: Callable[[Campaign], Awaitable[Prepared]], finish: Callable[[Change, Prepared], T]
) -> T:
    """`finish` gets what was prepared from the very campaign that it changes. `prepare` must not alter that.

    It is prepared again if another change came between. Only when that has happened twice do the others wait.
    """

    async def unless_overtaken(change: Change) -> T:
        if change.campaign.revision != revision:
            raise _Overtaken
        return finish(change, prepared)

    async def holding_the_lock(change: Change) -> T:
        return finish(change, await prepare(change.campaign))

    for _ in range(_TRIES):
        revision, prepared = caller.campaign.revision, await prepare(caller.campaign)
        with suppress(_Overtaken):  # The caller then has the campaign as it now stands.
            return await caller.apply(unless_overtaken)
    return await caller.apply(holding_the_lock)
