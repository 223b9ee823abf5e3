"""A rival's design, as far as one reader has made it out."""

from dataclasses import dataclass

from engine.base.calendar import Date
from engine.rules import Rules
from engine.rules.designs import Manner
from engine.state.design import Design, Phase, Way


@dataclass(frozen=True, slots=True)
class KnownAim:
    """What spies find out, or the ruler declares."""

    kind: str
    words: str
    due: Date
    chance: int


@dataclass(frozen=True, slots=True)
class KnownDesign:
    """What its signs give away."""

    name: str
    toward: str
    against: str | None
    province: str | None
    reason: str
    stake: str
    friendly: bool
    foil: str
    skills: tuple[str, ...]  # that could foil it
    open: bool  # whether everyone knows of it
    spied: bool
    at_war: bool
    tried: tuple[Way, ...]  # by the reader
    aim: KnownAim | None


def is_open(rules: Rules, design: Design) -> bool:
    return design.phase is not Phase.BROODING and rules.designs[design.kind].manner is not Manner.SECRET


def known_design(rules: Rules, design: Design, reader: str | None, today: Date) -> KnownDesign | None:
    row, spied, open_to_all = rules.designs[design.kind], reader in design.spies, is_open(rules, design)
    if not (spied or open_to_all):
        return None
    aim = KnownAim(design.kind, design.aim, today.next_turn(max(1, design.seasons_left)), design.chance)
    return KnownDesign(
        name=design.name,
        toward=design.toward,
        against=design.against,
        province=design.province,
        reason=design.reason,
        stake=design.stake,
        friendly=row.manner is Manner.FRIENDLY,
        foil=design.foil,
        skills=row.foil.skills,
        open=open_to_all,
        spied=spied,
        at_war=design.phase is Phase.WAR,
        tried=tuple(design.tried.get(reader, ())) if reader else (),
        aim=aim if spied or design.phase is not Phase.SIGNS else None,
    )
