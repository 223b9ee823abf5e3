"""A survey of who holds the land on one day."""

import zlib
from collections import Counter
from collections.abc import Mapping
from typing import Annotated, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field

from bot.pictures.colours import PALETTE, colours, readable
from engine.base.calendar import Date
from engine.core.view import View
from engine.state.polity import COLOUR

Colour = Annotated[int, Field(ge=0, lt=len(PALETTE))]


class Power(NamedTuple):
    """A realm or a rival."""

    id: str
    name: str
    ruler: str
    is_rival: bool
    colour: Colour
    capital: str
    provinces: tuple[str, ...]
    own_colour: Annotated[str, Field(pattern=COLOUR)] | None = None

    @property
    def paint(self) -> str:
        return readable(self.own_colour) if self.own_colour else PALETTE[self.colour]


class Presence(NamedTuple):
    """Whose troops are in a province, or are bound for it."""

    province: str
    power: str
    companies: int | None = None


class MapState(BaseModel):
    """It is made from a view, so it holds only what that view's reader may know."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    date: Date
    powers: tuple[Power, ...]
    fortresses: tuple[str, ...]
    towns: tuple[str, ...]
    armies: tuple[Presence, ...]
    attacks: tuple[Presence, ...]
    sieges: tuple[Presence, ...]
    occupations: tuple[Presence, ...]
    wars: tuple[tuple[tuple[str, ...], tuple[str, ...]], ...]  # attackers and defenders

    @classmethod
    def of(cls, view: View, worn: Mapping[str, int] | None = None) -> Self:
        """`worn` is the colours of the survey before."""
        colour = colours(view, worn or {})
        lands, types, affairs = view.lands.values(), view.rules.province_types, view.affairs
        return cls(
            date=view.date,
            powers=tuple(
                Power(p.id, p.name, p.ruler, p.is_rival, colour[p.id], p.capital, p.provinces, p.colour)
                for p in view.polities.values()
            ),
            fortresses=tuple(land.id for land in lands if types[land.type].fortress),
            towns=tuple(land.id for land in lands if land.type != "undeveloped" and not types[land.type].fortress),
            armies=tuple(Presence(a.province, a.realm, a.companies) for a in view.armies if a.companies != 0),
            attacks=tuple(Presence(attack.province, attack.attacker) for attack in affairs.attacks),
            sieges=tuple(Presence(land.id, land.besieger) for land in lands if land.besieger),
            occupations=tuple(Presence(land.id, land.occupier) for land in lands if land.occupier),
            wars=tuple((tuple(war.attackers), tuple(war.defenders)) for war in affairs.wars.values()),
        )

    @property
    def owners(self) -> dict[str, str]:
        return {province: power.id for power in self.powers for province in power.provinces}

    @property
    def colours(self) -> dict[str, int]:
        return {power.id: power.colour for power in self.powers}

    @property
    def rulers(self) -> dict[str, str]:
        return {power.id: power.ruler for power in self.powers}

    @property
    def hosts(self) -> tuple[Presence, ...]:
        """All of a realm's armies in one province, as one."""
        companies: Counter[tuple[str, str]] = Counter()
        for army in self.armies:
            companies[army.province, army.power] += army.companies or 0
        return tuple(Presence(*where, total or None) for where, total in companies.items())

    @property
    def troops(self) -> set[tuple[int, Presence]]:
        kinds = (self.armies, self.attacks, self.sieges, self.occupations)
        return {(kind, presence) for kind, present in enumerate(kinds) for presence in present}

    @property
    def of_note(self) -> set[str]:
        """The provinces that a map of all the realms must show."""
        return self.owners.keys() | {presence.province for _, presence in self.troops}

    @property
    def borders(self) -> int:
        """A checksum of who holds what and who fights whom."""
        return zlib.crc32(repr((sorted(self.owners.items()), self.wars)).encode())
