"""What the economy adds to the game."""

from engine.core.feature import Feature
from engine.economy import acts, collect, feed, holdings, ledgers, payments, provinces, rank, research, upkeep

FEATURE = Feature(
    orders=(
        research.Research(),
        acts.Settle(),
        acts.Calm(),
        acts.Festival(),
        acts.SetTaxes(),
        acts.Borrow(),
        acts.Repay(),
        research.HaltResearch(),
        holdings.BuildHolding(),
    ),
    bills=(upkeep.upkeep,),
    facts=(acts, collect, feed, holdings, ledgers, payments, provinces, rank, research, upkeep),
)
