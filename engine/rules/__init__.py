"""Every table and number of the game, read from `tables/*.toml` with a game's own overrides laid on top."""

import json
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache, reduce
from importlib.resources import files
from typing import Any

from pydantic import TypeAdapter, ValidationInfo, model_validator

from engine.base.model import members_of
from engine.rules.ambitions import AmbitionRules
from engine.rules.court import CourtRules
from engine.rules.crises import CrisisRules
from engine.rules.designs import DesignRules
from engine.rules.economy import EconomyRules
from engine.rules.estate import EstateRules
from engine.rules.house import HouseRules
from engine.rules.officers import OfficerRules
from engine.rules.outcomes import OutcomeRules
from engine.rules.overrides import laid, make_way, overlay
from engine.rules.people import PeopleRules
from engine.rules.realm import RealmRules
from engine.rules.rivals import RivalRules
from engine.rules.spending import SpendingRules
from engine.rules.story import StoryRules
from engine.rules.war import WarRules
from engine.rules.world import WorldRules

_AS_SHIPPED = "as shipped"


class Rules(
    WorldRules,
    RealmRules,
    OfficerRules,
    PeopleRules,
    CourtRules,
    EconomyRules,
    SpendingRules,
    StoryRules,
    OutcomeRules,
    RivalRules,
    DesignRules,
    WarRules,
    AmbitionRules,
    CrisisRules,
    EstateRules,
    HouseRules,
):
    """Each field is a table of rows by id, or one rule with its numbers."""

    __hash__ = object.__hash__  # so that what is worked out from the rules alone can be cached by them

    @model_validator(mode="before")
    @classmethod
    def _share_rows(cls, text: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
        """A row that stands as we ship it was checked when the shipped rules were, and all games share it."""
        if info.context == _AS_SHIPPED:
            return text
        ours, shared = members_of(load_rules()), dict(text)
        for table, as_shipped in shipped().items():
            rows = text.get(table)
            if isinstance(rows, dict) and isinstance(ours[table], dict):
                same = (key for key, row in as_shipped.items() if rows.get(key) == row)
                shared[table] = rows | {key: ours[table][key] for key in same}
        return shared


def load_rules(overrides: Mapping[str, Any] | None = None) -> Rules:
    return _load(json.dumps(overrides or {}))


@lru_cache(maxsize=32)
def _load(overrides: str) -> Rules:
    if not (changes := json.loads(overrides)):
        # The text and this validator are let go, since they take 4 MB and only homebrew needs them again.
        return TypeAdapter(Rules).validate_python(_read_tables(), context=_AS_SHIPPED)
    text = laid(Rules, shipped(), changes)
    make_way(Rules, shipped(), changes, text)
    return Rules.from_data(text)


@cache
def shipped() -> dict[str, Any]:
    """The rules as they are written."""
    return _read_tables()


def _read_tables() -> dict[str, Any]:
    tables = sorted((files(__name__) / "tables").iterdir(), key=lambda table: table.name)
    return reduce(overlay, (tomllib.loads(table.read_text("utf-8")) for table in tables))
