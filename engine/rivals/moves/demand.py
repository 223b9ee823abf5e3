"""A border demand: the province, a toll for it, or a cause for war."""

from engine.base.optional import required
from engine.base.phrases import signed
from engine.economy import means, payments
from engine.rivals.move import OpenMove, RivalTurn, least
from engine.state.decisions import Decision, MoveTerms, Option, Scene
from engine.state.economy import Payment
from engine.state.memory import Did
from engine.state.province import Province
from engine.state.rival import POOR, Rival
from engine.state.war import Truce
from engine.war import claims, occupation

Coveted = tuple[RivalTurn, Province]


class DemandMade(OpenMove, weight=6):
    province: str


class TollAgreed(OpenMove, weight=5):
    province: str


class ProvinceYielded(OpenMove, weight=8):
    province: str


class DemandRefused(OpenMove, weight=5):
    province: str


def coveted(turn: RivalTurn) -> list[Coveted]:
    """A border province of a weaker neighbour. One that has just refused it is not asked again."""
    return [
        (near, province) for near in turn.you_first(turn.around, _can_be_pressed) for province in _free_frontier(near)
    ]


def demand(_turn: RivalTurn, aim: Coveted) -> None:
    turn, province = aim
    rival, other, row = turn.rival, turn.other, turn.row
    event = turn.tell(DemandMade(**turn.cast, province=province.name))
    turn.remember(Did.DEMAND, f"the demand for {province.name}", event, province)
    if isinstance(other, Rival):
        _settle(turn, province, _answer_of(turn, other, province), event)
        return
    truce = f"a truce of {row.seasons} seasons"
    refusal = f"Relationship {signed(row.otherwise.relationship)}, and {rival.name} gains a casus belli."
    options = [
        Option(key="toll", label="Pay the toll", hint=f"{row.amount}% of each Collect during {truce}."),
        Option(key="cede", label=f"Give up {province.name}", hint=f"It passes to {rival.name} for good, with {truce}."),
        Option(key="refuse", label="Refuse the demand", hint=refusal),
    ]
    turn.ask(
        f"{rival.name} demands {province.name}",
        turn.letter(f"I will have {province.name}, or a toll for leaving it in your hands.", friendly=False),
        [option for option in options if option.key != "cede" or province.id != other.capital],
        event,
        Scene(province=province.id),
        MoveTerms(move=turn.move),
    )


def answered(turn: RivalTurn, decision: Decision, answer: str) -> None:
    _settle(turn, turn.play.game.provinces[required(decision.scene.province)], answer, decision.cause)


def _can_be_pressed(turn: RivalTurn) -> bool:
    approachable = turn.at_peace and not turn.insult and turn.can_ask and not turn.bound
    return approachable and turn.lead > 0 and bool(_free_frontier(turn))


def _free_frontier(turn: RivalTurn) -> list[Province]:
    """A capital is asked for only where there is nothing else."""
    free = (province for province in turn.frontier if not (province.occupier or province.besieger))
    return least(free, lambda province: province.id == turn.other.capital)


def _answer_of(turn: RivalTurn, other: Rival, province: Province) -> str:
    """A rival gives way only to one that overawes it, and gives land only when it has nothing else."""
    if turn.rival.field_power < turn.play.rules.pacts.overawed_at * other.field_power:
        return "refuse"
    return "cede" if other.treasury == POOR and province.id != other.capital else "toll"


def _settle(turn: RivalTurn, province: Province, answer: str, cause: str | None) -> None:
    play, rival, other, row = turn.play, turn.rival, turn.other, turn.row
    if answer == "refuse":
        event = turn.tell(DemandRefused(**turn.cast, province=province.name), cause)
        turn.suffer(row.otherwise, f"The toll at {province.name} refused", event)
        grievance = f"the refused toll at {province.name}"
        claims.grant(play, rival, other, grievance, event)
        turn.remember_answer(Did.REFUSAL, grievance, event)
        return
    until = play.date.next_turn(row.seasons)
    turn.affairs.truces.append(Truce(parties=(rival.id, other.id), until=until))
    if answer == "cede":
        event = turn.tell(ProvinceYielded(**turn.cast, province=province.name), cause)
        occupation.seize(play, province, rival, f"Given up to {rival.name}", event)
        return
    event, name = turn.tell(TollAgreed(**turn.cast, province=province.name), cause), f"Toll to {rival.name}"
    if isinstance(other, Rival):
        means.befall(play, other, row.on_rival, name, event)
        means.befall(play, rival, {figure: -by for figure, by in row.on_rival.items()}, name, event)
    else:
        payments.agree(
            play, Payment(kind="toll", name=name, payer=other.id, payee=rival.id, percent=row.amount, until=until)
        )
