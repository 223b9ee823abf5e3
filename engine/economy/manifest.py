"""What the economy adds to the game."""

from engine.core.feature import Feature
from engine.economy import (
    acts,
    collect,
    feed,
    governing,
    holdings,
    ledgers,
    payments,
    provinces,
    rank,
    research,
    settling,
    upkeep,
)

FEATURE = Feature(
    orders=(
        research.Research(),
        settling.Settle(),
        acts.Calm(),
        acts.Festival(),
        acts.SetTaxes(),
        acts.Borrow(),
        acts.Repay(),
        research.HaltResearch(),
        holdings.BuildHolding(),
    ),
    bills=(upkeep.upkeep,),
    facts=(acts, collect, feed, governing, holdings, ledgers, payments, provinces, rank, research, settling, upkeep),
)
