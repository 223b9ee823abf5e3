"""Adding and removing rows of the rules that a sheet lists: civics, Constructions, items, conditions and the like."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, get_origin

from engine.base.model import fields_of
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.orders import steps
from engine.core.play import Play
from engine.court import costs
from engine.court.government import refit
from engine.gm import targets
from engine.gm.additions.kind import Kind, realm_meant, tell_granted
from engine.gm.references import tables_of
from engine.rules.row import Row, find
from engine.rulings import REASON
from engine.state.holder import Holder, holders_in
from engine.state.officer import Officer
from engine.state.province import Province
from engine.state.realm import Realm

# Lists whose kind is not just the field's name without its s, and the dicts of figures that count things.
_CALLED = {"imported": "imported resource", "studying": "line of study", "advantages": "advantage", "armory": "item"}
# What else refers to a row that is in a list, or is on its way there.
_ALSO_IN = {
    "constructions": ("works", "begun"),
    "holdings": ("building", "idle"),
    "conditions": ("afflictions", "suppressed"),
    "studying": ("unfunded",),
}


@dataclass
class Listed(Kind):
    label: str
    owner: type[Holder]
    field: str
    table: str

    def __post_init__(self) -> None:
        self.targets = (self.owner,) if self.owner in (Officer, Province) else (Realm,)

    def addable(self, play: Play, target: str | None) -> list[str]:
        return [row.name for row in self._rows(play).values()]

    def removable(self, play: Play, target: str | None) -> list[str]:
        holder, rows = self._holder(play, target), self._rows(play)
        return [rows[key].name for key in rows if self._has(holder, key)]

    def add(self, play: Play, name: str, target: str | None) -> None:
        holder, key = self._holder(play, target), find(name, self._rows(play), self.label)
        held, row = getattr(holder, self.field), self._rows(play)[key]
        if isinstance(held, dict):
            ledger.change(play, holder, self.field, 1, REASON, key=key)
            return
        if key in held:
            raise Refusal(f"{holder.name} already has {row.name}.")
        self._forget(play, holder, key)
        held.append(key)
        self._done(play, holder, row, added=True)

    def remove(self, play: Play, name: str, target: str | None) -> None:
        holder, key = self._holder(play, target), find(name, self._rows(play), self.label)
        held, row = getattr(holder, self.field), self._rows(play)[key]
        if not self._has(holder, key):
            raise Refusal(f"{holder.name} has no {row.name}.")
        if isinstance(held, dict):
            ledger.change(play, holder, self.field, -1, REASON, key=key)
            return
        self._forget(play, holder, key)
        if key in held:
            held.remove(key)
        self._done(play, holder, row, added=False)

    def _rows(self, play: Play) -> dict[str, Row]:
        rows: dict[str, Row] = getattr(play.rules, self.table)
        return rows

    def _holder(self, play: Play, target: str | None) -> Holder:
        if self.owner in (Officer, Province):
            what = self.owner.__name__.lower()
            if not target:
                raise Refusal(f"Name the {what}, in target.")
            return targets.find(play.game, target, self.owner, what)
        realm = realm_meant(play, target)
        found = next((one for one in holders_in(realm, play.game.settings.has) if isinstance(one, self.owner)), None)
        if found is None:
            raise Refusal(f"{realm.name} has no {self.owner.__name__.lower()}.")
        return found

    def _has(self, holder: Holder, key: str) -> bool:
        held = getattr(holder, self.field)
        return (
            held.get(key, 0) > 0 if isinstance(held, dict) else any(key in each for each in (held, *self._also(holder)))
        )

    def _also(self, holder: Holder) -> list[Any]:
        return [getattr(holder, field) for field in _ALSO_IN.get(self.field, ())]

    def _forget(self, play: Play, holder: Holder, key: str) -> None:
        for each in self._also(holder):
            if key in each:
                each.pop(key) if isinstance(each, dict) else each.remove(key)
        if isinstance(holder, Realm) and self.field == "constructions":
            steps.withdraw(holder, costs.CONSTRUCTION, key)

    def _done(self, play: Play, holder: Holder, row: Row, *, added: bool) -> None:
        tell_granted(play, holder, row.name, added=added)
        if isinstance(holder, Realm) and self.field == "civics":
            refit(play, holder)


def listed_kinds(play: Play) -> Iterator[Listed]:
    """Any list of row ids on a realm, its estate or House, a province or an officer."""
    parts = {
        type(part): word for realm in play.game.realms.values() for word, part in targets.parts_of(play.game, realm)
    }
    following = {field for fields in _ALSO_IN.values() for field in fields}
    owners: dict[type[Holder], str] = {Realm: "", Province: "", Officer: "", **parts}
    for owner, word in owners.items():
        for field, table in tables_of(owner).items():
            is_list = get_origin(fields_of(owner)[field].kind) is list
            if (is_list or field in _CALLED) and field not in following:
                label = _CALLED.get(field) or field.replace("_", " ").removesuffix("s")
                yield Listed(f"{word} {label}".strip().lower(), owner, field, table)
