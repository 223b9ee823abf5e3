"""A campaign's rows as they were at one moment. They are left unread, so handing them to the worker costs little.

This imports none of the game, and nor does writing an export: that would take longer than the export does.
"""

from dataclasses import dataclass
from functools import cached_property

from bot.model.assets import key_of


@dataclass
class StoredTurn:
    dates: tuple[str, str] | None  # None for the turn under way, and where the record of its tick is damaged
    pages: list[bytes]
    passages: list[str]


@dataclass
class StoredCampaign:
    document: str
    turns: list[StoredTurn]  # The last is the one under way.
    stored_assets: list[bytes]

    @cached_property
    def assets(self) -> dict[str, bytes]:
        """By key, so one that is damaged is not found."""
        return {key_of(asset): asset for asset in self.stored_assets}

    def pages(self) -> list[bytes]:
        return [page for turn in self.turns for page in turn.pages]

    def passages(self) -> list[str]:
        return [passage for turn in self.turns for passage in turn.passages]
