"""Asking the GM a question before a command is carried out, and keeping its options meanwhile."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from bot.store.uploads import Upload
from bot.text.card import Card
from bot.text.markup import bold
from bot.text.routing import CANCEL, Link
from bot.ui.caller import Caller
from engine.base import names
from engine.gm.typos import lookalike


async def keep_options(caller: Caller, **options: object) -> str:
    """A command's options are too long to ride in a button, so they wait beside the game as a file would."""
    upload = Upload("options", json.dumps(options).encode())
    return await caller.bot.games.uploads.keep(caller.upload_owner, upload, caller.bot.clock())


async def kept_options(caller: Caller, token: str) -> dict[str, Any]:
    options: dict[str, Any] = json.loads((await caller.bot.games.uploads.read(caller.upload_owner, token)).data)
    await caller.bot.games.uploads.discard(caller.upload_owner)
    return options


async def ask_if_typo(
    caller: Caller, answer: Callable[[str, int], Link], known: Iterable[str], name: str, **options: object
) -> Card | None:
    """Asks before creating a name that is nearly an existing one. `answer` goes on with `as_meant`."""
    if (alike := lookalike(name, known)) is None:
        return None
    token, name = await keep_options(caller, names=[name, alike], **options), names.clean(name)[: names.NAME_LIMIT]
    buttons = [
        answer(token, 1).button(f"I meant {alike}", style="primary"),
        answer(token, 0).button(f"Make {name}"),
        CANCEL,
    ]
    return Card(text=f"{bold(name)} would be a new one. Did you mean {bold(alike)}?", buttons=buttons, tone="warning")


async def as_meant(caller: Caller, token: str, chosen: int) -> dict[str, Any]:
    options = await kept_options(caller, token)
    return {"name": options.pop("names")[chosen], **options}
