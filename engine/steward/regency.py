"""The steward in charge, for players who are away."""

from collections.abc import Mapping, Sequence

from engine import replay, turn
from engine.base.calendar import Span
from engine.core.play import Play
from engine.rules import Rules
from engine.state.events import Event
from engine.state.game import Game
from engine.state.realm import Realm
from engine.steward.advice import Agenda, advise, follow
from engine.steward.modules import run_the_estate
from engine.steward.plan import Charge, Counsel

_ESTATE_ROUNDS = 20


def tick(game: Game, rules: Rules, span: Span, charges: Sequence[Charge]) -> tuple[Game, list[Event]]:
    """`turn.tick`, with the steward acting as a player would before each month. With no charges it is the same."""
    play = Play(game.copied(), rules)
    advance(play, span, charges)
    return play.game, play.events


def advance(play: Play, span: Span, charges: Sequence[Charge]) -> None:
    end = play.date.end_of(span)
    while play.date < end:
        replay.give_again(play)  # What the players did themselves comes first.
        act(play, charges, {})
        turn.advance(play, Span.MONTH)


def everywhere(game: Game) -> list[Charge]:
    """For a game that nobody plays."""
    realms = game.realms.values()
    return [Charge(realm.id, tuple(one.id for one in realm.adventurers), bold=True) for realm in realms]


def act(play: Play, charges: Sequence[Charge], agendas: Mapping[str, Agenda]) -> None:
    """Most orders wait for the season's last month, which leaves players time to come back and give their own.

    A realm that is not in `agendas` has the steward's.
    """
    last_month = play.date.next_month().ends_season

    def advice_for(realm: Realm, charge: Charge) -> list[Counsel]:
        agenda = agendas.get(realm.id, Agenda())
        return advise(play.view(realm), charge, agenda.everything if last_month else agenda.pressing)

    # All advice is taken first, so that no realm gains from its place in the list.
    realms = [(play.game.realms[charge.realm], charge) for charge in sorted(charges, key=lambda one: one.realm)]
    for realm, _ in realms:
        realm.orders_locked = False  # An undo locks out those who have seen the dice, and the steward never has.
    for realm, advice in [(realm, advice_for(realm, charge)) for realm, charge in realms]:
        follow(play, realm, advice)
    if last_month:
        for realm, charge in realms:
            _finish_the_estate(play, realm, charge)


def _finish_the_estate(play: Play, realm: Realm, charge: Charge) -> None:
    """There one dealing makes way for the next, as land that is bought does for a building."""
    for _ in range(_ESTATE_ROUNDS):
        advice = advise(play.view(realm), charge, [run_the_estate])
        refused = follow(play, realm, advice)
        if refused or not advice:
            return
