"""The kinds of field that hold what players have written or uploaded."""

from typing import Annotated

from pydantic import AfterValidator, Field

from engine.base import names, own_words
from engine.state.holder import Saved


def _kept(words: str) -> str:
    """Marked, even if it comes from a file. What has been struck leaves a blank."""
    return "" if words == own_words.STRUCK else own_words.marked(words)


Words = Annotated[str, Field(max_length=names.TEXT_LIMIT + len(own_words.MARKS)), AfterValidator(_kept)]
Image = Annotated[str, Field(pattern=r"^([0-9a-f]{32})?$")]  # the key under which it is kept beside the game


class Remembered(Saved):
    """How someone was shown who has since died or left. The chronicle keeps it, for the book."""

    realm: str
    name: str
    about: Words = ""
    portrait: Image = ""
