"""The estate and the House, each of which has an adviser of its own."""

from functools import partial

from engine.core.play import Play
from engine.estate import advice as estate_advice
from engine.estate.manor import manage_estate
from engine.house import advice as house_advice
from engine.state.realm import Realm
from engine.steward.plan import Plan


def run_the_house(plan: Plan) -> None:
    for counsel in house_advice.advise(plan.view):
        plan.order(counsel.order, counsel.why)


def run_the_estate(plan: Plan) -> None:
    for advice in estate_advice.advise(plan.view):
        plan.at_once(f"Estate: {advice.what}", advice.why, partial(_on_the_estate, advice))


def _on_the_estate(advice: estate_advice.EstateAdvice, play: Play, realm: Realm) -> None:
    advice.do(manage_estate(play, realm))
