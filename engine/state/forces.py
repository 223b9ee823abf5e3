"""The part of a realm's sheet that holds its standing troops."""

from typing import Annotated

from engine.state.holder import Holder, Tracked


class Army(Holder):
    realm: str
    home: str
    province: str
    companies: Annotated[int, Tracked("Companies", high=10_000)]

    @property
    def keeper(self) -> str | None:
        return self.realm


class Forces(Holder):
    armies: dict[str, Army] = {}

    @property
    def companies(self) -> int:
        return sum(army.companies for army in self.armies.values())
