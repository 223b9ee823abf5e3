"""The part of a realm's sheet that the seasonal turn keeps."""

from typing import Annotated

from engine.base.calendar import Date
from engine.rules.row import Of
from engine.state.holder import Holder, Kept, Saved, Tracked

STARVED, SHORT, FULFILLED, ABUNDANT = range(4)
BANDS = ("Starved", "Short", "Fulfilled", "Abundant")


class Loan(Kept):
    lender: str | None = None  # none for the moneylenders
    owed: Annotated[int, Tracked("Debt")]


class Payment(Saved):
    """What passes between two realms at each Collect. Each of them that players run keeps a copy."""

    kind: str  # such as toll, vassal or grain-pact; a payer has one of each kind with a payee
    name: str
    payer: str
    payee: str
    coin: int = 0
    percent: int = 0  # of the payer's Collect, on top of `coin`
    grain: int = 0  # what the payee sends back
    route: bool = False  # a trade route, which brings both of them trade and goods
    until: Date | None = None  # the last seasonal turn at which it is paid


class Gain(Saved):
    province: str
    taken_from: str | None  # none if it was unclaimed
    date: Date


class Economy(Holder, mixin=True):
    coin: Annotated[int, Tracked("Coin")]
    grain: Annotated[int, Tracked("Grain")]
    authority: Annotated[int, Tracked("Authority", high=100)] = 0
    last_collect: int = 0
    tax: Annotated[str, Of("tax_levels")] = "normal"
    tax_set: Date | None = None  # when the realm last changed it
    fed: int = 100  # the percentage of its food that the realm had at the last Feed
    needs: Annotated[dict[str, int], Tracked("{} need", high=ABUNDANT, keys="needs", words=BANDS)] = {}
    loans: dict[str, Loan] = {}
    payments: list[Payment] = []
    research: Annotated[dict[str, int], Tracked("{} steps", high=100, keys="research")] = {}
    studied: Annotated[dict[str, int], Tracked("Months of {}", keys="research")] = {}  # toward the next step
    studying: Annotated[list[str], Of("research")] = []  # the oldest first
    unfunded: list[str] = []  # lines that the last Upkeep left unpaid
    last_festival: Date | None = None
    # Provinces that it governs on top of its rank's, since it came to its players with so many more than a new realm.
    old_right: Annotated[int, Tracked("Old right", high=10_000)] = 0
    last_subsidy: Date | None = None
    rises: list[Date] = []  # the latest few in rank, the oldest first
    gains: list[Gain] = []  # the latest few provinces, the oldest first
