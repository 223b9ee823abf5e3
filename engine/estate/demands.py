"""The King's Demands, put to a lord as a decision."""

from engine.base.optional import required
from engine.base.phrases import signed
from engine.base.refusal import Refusal
from engine.core import decisions
from engine.core.play import Play
from engine.estate.manor import Dealing, Manor
from engine.state.decisions import Decision, Option
from engine.state.realm import Realm

KIND = "kings-demands"
PAY, SEND_MEN, REFUSE = "pay", "men", "refuse"


def make(manor: Manor, title: str, cause: str) -> None:
    rule = manor.rules.kings_demands
    revenue = max(rule.least_revenue, manor.estate.revenue * rule.revenue_percent // 100)
    manor.estate.kings_price = revenue
    pleased, angered = (f"King's Favour {signed(by)}" for by in (rule.favour_if_met, rule.favour_if_refused))
    demand = Decision(
        kind=KIND,
        realm=manor.realm.id,
        title=title,
        text=f"The King asks your estate for {revenue} Revenue or, failing that, {rule.men} Men-At-Arms.",
        options=[
            Option(key=PAY, label=f"Pay {revenue} Revenue", hint=pleased),
            Option(key=SEND_MEN, label=f"Send {rule.men} Men-At-Arms", hint=f"{pleased}. They do not come back"),
            Option(key=REFUSE, label="Refuse", hint=angered),
        ],
        default=REFUSE,
        due=manor.play.date.next_turn(),
        cause=cause,
    )
    decisions.put(manor.play, demand)


def answer(play: Play, decision: Decision, option: Option, cause: str) -> None:
    manor, rule = Manor(play, play.game.realms[required(decision.realm)]), play.rules.kings_demands
    if option.key == PAY:
        manor.pay(manor.estate.kings_price, "Paying the King")
    elif option.key == SEND_MEN:
        if manor.estate.men_at_arms < rule.men:
            raise Refusal(f"That needs Men-At-Arms {rule.men}; you have {manor.estate.men_at_arms}. Muster more first.")
        manor.change("men_at_arms", -rule.men, decision.title)
    manor.change("favour", rule.favour_if_refused if option.key == REFUSE else rule.favour_if_met, decision.title)


def withdraw(play: Play, realm: Realm) -> list[Decision]:
    waiting = [key for key, one in play.game.decisions.items() if (one.kind, one.realm) == (KIND, realm.id)]
    return [play.game.decisions.pop(key) for key in waiting]


def put_again(play: Play, shelved: list[Decision]) -> None:
    for decision in shelved:
        decision.due = play.date.next_turn()
        play.game.decisions[decision.id] = decision


@Dealing
def pay(manor: Manor, decision_id: str) -> None:
    decisions.settle(manor.play, decisions.waiting(manor.play, manor.realm.id, decision_id), PAY, answer)
