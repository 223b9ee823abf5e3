"""An order waiting for its step."""

from enum import StrEnum

from engine.state.holder import Saved


class Reroll(StrEnum):
    """The point to spend if the test fails."""

    PRESTIGE = "prestige"
    FATE = "fate"


class Order(Saved):
    """Every kind of order has this one shape. `name`, `target` and the officers are ids."""

    id: str = ""
    kind: str
    name: str
    target: str | None = None
    amount: int | None = None
    officer: str | None = None
    assistants: list[str] = []
    reroll: Reroll | None = None
    repeat: bool = False
    details: dict[str, int | str] = {}  # whatever else its kind asks for

    @property
    def crew(self) -> list[str]:
        return [self.officer, *self.assistants] if self.officer else self.assistants
