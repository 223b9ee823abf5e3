"""Understanding what is typed in the group's own words."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import Any, TypeVar

from bot.ui.caller import Caller
from engine.base.names import Unknown, fold

T = TypeVar("T")


async def understood(
    caller: Caller, typed: Mapping[str, Any], own_words: Collection[str], run: Callable[..., Awaitable[T]]
) -> T:
    """`run(**typed)`. An option that names nothing is tried again in the game's words, since a refusal changes nothing.

    The options in `own_words` are free text, and will be shown as they were typed.
    """
    if not (dialect := caller.dialect):
        return await run(**typed)
    options = {key: dialect.guard(value) if value and key in own_words else value for key, value in typed.items()}
    untried = {key: heard for key, one in typed.items() if isinstance(one, str) and (heard := dialect.hear(one)) != one}
    refusal, tried = None, ""
    while True:
        try:
            return await run(**options)
        except Unknown as unknown:
            wanted = fold(unknown.typed)
            holding = (key for key in untried if wanted in fold(options[key]))
            if key := min(holding, key=lambda key: len(options[key]), default=None):
                refusal, tried = unknown, untried.pop(key)
                options[key] = tried
            elif refusal and wanted in fold(tried):  # Its words would quote what nobody typed.
                raise refusal from None
            else:
                raise
