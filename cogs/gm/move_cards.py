"""A rival's table and next move, for the GM."""

from bot.text.card import Card, Choice
from bot.text.markup import bold, lines, listed, small
from cogs.gm import routes
from engine.core.play import Play
from engine.rivals.acting import planned_turn
from engine.state.rival import Rival, SetMove


def move_choices(play: Play, rival: Rival | None) -> list[Choice]:
    """Its own table first, then every other move."""
    rules = play.rules
    own = rules.temperaments[rival.temperament].moves if rival else ()
    rows = {move: f"{table.name} {n}" for table in rules.temperaments.values() for n, move in enumerate(table.moves, 1)}
    return [Choice(rules.moves[move].name, note=rows.get(move, "")) for move in dict.fromkeys([*own, *rules.moves])]


def next_move(play: Play, rival: Rival) -> Card:
    temperament = play.rules.temperaments[rival.temperament]
    card = Card(f"The next move of {rival.name}", _intent(play, rival))
    card.add(temperament.name, *(_row(play, rival, number, move) for number, move in enumerate(temperament.moves, 1)))
    if rival.plan or rival.forbidden:
        card.buttons.append(routes.move_clear(rival.id).button("Clear"))
    card.footer = "No player is told of this."
    return card


def _intent(play: Play, rival: Rival) -> str:
    moves, plan = play.rules.moves, rival.plan
    barred = listed((moves[move].name for move in rival.forbidden if move in moves), "or")
    unsteered = "It is scripted, so it does nothing." if rival.scripted else "It rolls, if it is picked."
    if plan is None or plan.move not in moves:
        return lines(unsteered, barred and f"Its next move will not be {barred}.")
    turn = planned_turn(play, rival, plan)
    toward = f", toward {play.game.polity(plan.toward).name}" if plan.toward else ""
    return lines(
        f"At the seasonal turn of {play.date.next_turn()}: {bold(moves[plan.move].name)}{toward}.",
        small(moves[plan.move].about),
        None if turn else f"As things stand that makes no sense. If it still makes none then, it lapses. {unsteered}",
    )


def _row(play: Play, rival: Rival, number: int, move: str) -> str:
    sensible = planned_turn(play, rival, SetMove(move=move)) is not None
    note = " (forbidden)" if move in rival.forbidden else "" if sensible else " (makes no sense now)"
    return f"{number} · {play.rules.moves[move].name}{note}"
