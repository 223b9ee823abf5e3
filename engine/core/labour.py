"""A note of who did what, kept until the month's end for `engine.people`."""

from collections.abc import Collection

from msgspec import Struct


class Labour(Struct, frozen=True):
    """An order whose step has come, a test or a battle."""

    tags: Collection[str]
    officer: str | None = None  # who led it
    assistants: Collection[str] = ()
    passed: bool | None = None  # None for an order

    def is_any(self, tags: Collection[str]) -> bool:
        return bool(tags) and not set(tags).isdisjoint(self.tags)

    @property
    def crew(self) -> set[str | None]:
        return {self.officer, *self.assistants}
