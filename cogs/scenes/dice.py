"""`/dice`: plain dice, in the open."""

from bot.service.founding import draw_seed
from bot.text.card import Card
from bot.text.markup import bold, lines, small
from bot.ui import Caller, Cog
from engine.base import names, notation
from engine.base.dice import Dice
from engine.base.notation import Throw
from engine.base.refusal import Refusal

cog = Cog("Dice")

LABEL_LIMIT = 200


@cog.command(
    "dice",
    scope="server",
    roll="Such as 2d6+3, or 4d6kh3 to keep the highest three",
    label="What the roll is for",
)
async def dice(caller: Caller, roll: str, label: str = "") -> None:
    """Roll plain dice, where everyone can see them."""
    if len(label := names.clean(label)) > LABEL_LIMIT:
        raise Refusal(f"A label is at most {LABEL_LIMIT} characters; that has {len(label):,}.")
    throws = notation.roll(roll, Dice(draw_seed()))  # Not the game's seed, of which a roll must tell nothing.
    written = " ".join(f"{'−' if throw.sign < 0 else '+'} {throw.written}" for throw in throws).removeprefix("+ ")
    text = lines(
        f"🎲 {caller.name} rolls {written}: {bold(notation.total(throws))}",
        *(small(_faces(throw)) for throw in throws if throw.kept),
    )
    await caller.show(Card(label, text), public=True)


def _faces(throw: Throw) -> str:
    kept, dropped = (", ".join(map(str, faces)) for faces in (throw.kept, throw.dropped))
    return f"{throw.written}: {kept}" + (f" (dropped {dropped})" if dropped else "")
