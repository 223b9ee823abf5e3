"""`/gm move`: the GM sets or forbids a rival's next move."""

from bot.text.card import Card, Choice
from bot.ui import Autocomplete, Caller, Cog
from cogs.gm import routes
from cogs.gm.desk import behind_the_screen, naming, rule
from cogs.gm.move_cards import move_choices, next_move
from engine.base import names
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.gm import targets
from engine.gm.rivals import existing
from engine.rivals import steering
from engine.state.polity import Polity
from engine.state.rival import Rival

cog = Cog("Rivals' moves")

_LOGGED = "steered a rival"


def _moves(caller: Caller) -> list[Choice]:
    play = behind_the_screen(caller)
    return move_choices(play, existing(play, caller.typed("rival")))


@cog.command(
    "gm move",
    rival=Autocomplete(
        "Whose move", from_caller=lambda caller: [one.name for one in behind_the_screen(caller).rivals()]
    ),
    move=Autocomplete("Its next move; leave it out to see its table", from_caller=_moves),
    toward=naming("The realm or rival to aim it at", Polity),
    forbid="Rule this move out instead",
)
async def steer(
    caller: Caller, rival: str, move: str | None = None, toward: str | None = None, forbid: bool = False
) -> Card:
    """Set or forbid a rival's next move."""
    if not move and (toward or forbid):
        raise Refusal("Name the move as well.")
    if toward and forbid:
        raise Refusal("A forbidden move is forbidden toward everyone. Leave out toward.")
    if not move:
        return next_move(play := behind_the_screen(caller), _named(play, rival))

    def steered(play: Play) -> Card:
        mover = _named(play, rival)
        key = steering.move_named(play, mover, move)
        if forbid:
            steering.forbid(play, mover, key)
        else:
            steering.set_move(mover, key, targets.find_polity(play.game, toward) if toward else None)
        return next_move(play, mover)

    return await rule(caller, _LOGGED, steered)


@cog.action(routes.move_clear)
async def clear(caller: Caller, rival: str) -> Card:
    def cleared(play: Play) -> Card:
        if rival not in play.game.rivals:
            raise Refusal("That rival is no more.")
        steering.release(play.game.rivals[rival])
        return next_move(play, play.game.rivals[rival])

    return await rule(caller, _LOGGED, cleared)


def _named(play: Play, typed: str) -> Rival:
    return play.game.rivals[names.match(typed, {rival.id: rival.name for rival in play.rivals()}, "rival")]
