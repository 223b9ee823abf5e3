"""What is wrong with a file that someone has sent, place by place."""

import re
from collections.abc import Sequence

from pydantic import ValidationError

from bot.text.markup import bullets, count, lines, plain
from engine.base.refusal import Refusal
from engine.gm.mistakes import NO_SUCH_FIELD, Mistake, dotted

MOST_LISTED = 50
_LONGEST = 200


class BadFile(Refusal):
    def __init__(self, mistakes: Sequence[Mistake]) -> None:
        listed = [f"{place[:_LONGEST]}: {what[:_LONGEST]}" if place else what for place, what in mistakes[:MOST_LISTED]]
        more = len(mistakes) - len(listed)
        super().__init__(
            lines(
                f"That file has {count(len(mistakes), 'mistake')}, so nothing was changed.",
                bullets(map(plain, listed)),
                f"Mend these to see the other {more:,}." if more else None,
            )
        )


def mistakes_in(error: ValidationError, *within: str | int) -> list[Mistake]:
    found = error.errors(include_url=False, include_context=False, include_input=False)
    return [(dotted((*within, *each["loc"])), _plainly(each["msg"])) for each in found]


def _plainly(message: str) -> str:
    return re.sub(NO_SUCH_FIELD, "There is no such field", message.removeprefix("Value error, "))
