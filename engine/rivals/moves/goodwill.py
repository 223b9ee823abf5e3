"""Moves that court a neighbour."""

from engine import outcomes
from engine.names import fold
from engine.play import Play
from engine.rivals import means
from engine.rivals.move import Anyone, Deed, Turn
from engine.state.decisions import Decision, Option, Scene
from engine.state.holder import figures_of
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import POOR, Rival


class EnvoysCame(Deed, weight=3):
    """Honest friendship and feigned friendship are the same fact, so that nothing tells them apart."""

    capital: str  # where they came to


class ShrineAsked(Deed, weight=3):
    province: str


class ShrineFunded(Deed, weight=3):
    province: str


class ShrineRefused(Deed, weight=3):
    province: str


def room_for_friendship(turn: Turn) -> list[Anyone]:
    return [turn.other] if turn.at_peace and turn.feeling < figures_of(Rival)["relations"].high else []


def fellow_believers(turn: Turn) -> list[Anyone]:
    return room_for_friendship(turn) if fold(turn.other.religion) == fold(turn.rival.religion) else []


def befriend(turn: Turn, other: Anyone) -> None:
    send_envoys(turn, other)


def send_envoys(turn: Turn, other: Anyone) -> str:
    event = turn.tell(EnvoysCame(**turn.cast, capital=turn.play.game.provinces[other.capital].name))
    turn.relate(turn.row.amount, f"Envoys from {turn.rival.name}", event)
    return event


def shrine_sites(turn: Turn) -> list[Province]:
    return turn.play.game.lands(turn.rival) if turn.at_peace and turn.can_ask else []


def ask_alms(turn: Turn, site: Province) -> None:
    rival, row = turn.rival, turn.row
    if isinstance(turn.other, Rival):
        _settle_alms(turn, site.name, turn.feeling > 0 and turn.other.treasury > POOR, None)
        return
    gains = f"Relationship {row.outcome.relationship:+}, Legitimacy {row.outcome.realm.get('legitimacy', 0):+}."
    turn.ask(
        f"A shrine for {rival.name}",
        f"{rival.ruler} of {rival.name} is raising a shrine at {site.name}, and asks what you will give toward it.",
        [
            Option(key="give", label="Give", hint=gains, price={"coin": row.coin}),
            Option(key="refuse", label="Refuse", hint=f"Relationship {row.otherwise.relationship:+}."),
        ],
        turn.tell(ShrineAsked(**turn.cast, province=site.name)),
        Scene(),
        site=site.name,
    )


def alms_answered(play: Play, decision: Decision, option: Option, _answer: str) -> None:
    _settle_alms(Turn.resumed(play, decision), str(decision.terms["site"]), option.key == "give", decision.cause)


def _settle_alms(turn: Turn, site: str, given: bool, cause: str | None) -> None:
    play, row = turn.play, turn.row
    event = turn.tell((ShrineFunded if given else ShrineRefused)(**turn.cast, province=site), cause)
    outcome = row.outcome if given else row.otherwise
    reason = f"The shrine at {site} {'endowed' if given else 'refused'}"
    if isinstance(turn.other, Realm):
        outcomes.apply(play, turn.other, outcome, Scene(other=turn.rival.id), reason, event)
    else:
        turn.relate(outcome.relationship, reason, event)
        means.spend(play, turn.other, row.coin * given, reason, event)
    if given:
        means.spend(play, turn.rival, -row.coin, reason, event)
    else:
        turn.rival.slight(turn.other.id, f"the refusal to endow the shrine at {site}", play.date, event)
