"""What spending adds to the game."""

from engine.core.feature import Feature
from engine.spending import monuments, public_works, retinues, subsidies

FEATURE = Feature(
    orders=(
        monuments.RaiseMonument(),
        retinues.KeepRetinue(),
        public_works.FundPublicWorks(),
        subsidies.Subsidise(),
    ),
    facts=(monuments, public_works, retinues, subsidies),
)
