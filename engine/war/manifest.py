"""What war and diplomacy add to the game."""

from engine.core.feature import Feature
from engine.war import acts, allies, approval, armies, deals, letters, marches, orders, pacts, recruiting

FEATURE = Feature(
    orders=(
        recruiting.RaiseCompanies(),
        recruiting.HireMercenaries(),
        acts.Envoy(),
        acts.Propose(),
        acts.DECLARE,
        marches.MARCH,
        orders.ATTACK,
        orders.DEPLOY,
    ),
    decisions={
        allies.CALL_TO_ARMS: allies.answer_call,
        approval.KIND: approval.answer,
        deals.OFFER: deals.answer,
        letters.LETTER: None,
    },
    deeds=(
        armies.disband,
        armies.merge,
        armies.split,
        deals.send,
        deals.take_back,
        letters.send,
        marches.release,
        orders.call_off,
        pacts.renounce,
    ),
)
