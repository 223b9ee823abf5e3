"""Several deals under one name, as they are drafted and once they are signed."""

from typing import Annotated

from pydantic import NonNegativeInt

from engine.base.calendar import Date
from engine.base.phrases import capitalised
from engine.rules.row import Of
from engine.state.holder import Saved
from engine.state.war import Pact


class Term(Saved):
    kind: Annotated[str, Of("deals")]
    giver: str | None = None  # none where it binds both alike
    amount: int = 0
    province: str | None = None
    seasons: NonNegativeInt = 0  # of a tribute

    @property
    def key(self) -> str:
        """A treaty has one term of each, so coin cannot go both ways, nor a province be given twice."""
        return self.province or self.kind


class Draft(Saved):
    parties: tuple[str, str]  # whoever proposes it comes first
    name: str  # as it stands within a sentence
    wording: str = ""
    secret: bool = False
    terms: list[Term] = []

    @property
    def title(self) -> str:
        return capitalised(self.name)

    def other(self, party: str) -> str:
        return self.parties[self.parties[0] == party]


class Treaty(Draft):
    id: str
    summary: str  # its terms, in the names of its day
    signed: Date
    binds: bool = False  # whether any of its pacts still runs
    cause: str | None = None
    story: str | None = None
    spies: list[str] = []  # the realms that have found it out; no view shows them

    def covers(self, pact: Pact) -> bool:
        made_with_it = pact.signed == self.signed and set(pact.parties) == set(self.parties)
        return made_with_it and self.binds and any(term.kind == pact.kind for term in self.terms)

    def is_known_to(self, reader: str | None) -> bool:
        return not self.secret or reader in (*self.parties, *self.spies)
