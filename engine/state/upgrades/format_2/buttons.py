"""A button cannot be disabled. None ever was, but each said so."""

from engine.state.upgrades.paths import Json, each
from engine.state.upgrades.step import Step


def _post(post: Json, game: Json) -> None:
    for button in each(post, "card.buttons.*"):
        button.pop("disabled", None)


STEP = Step(covers=("post.card.buttons.*.disabled: bool",), post=_post)
