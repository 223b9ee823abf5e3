"""A crisis that the GM starts, or writes in their own words."""

from dataclasses import dataclass

from engine.base import names
from engine.base.model import members_of
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.crises import omens
from engine.gm.stakes import StakesReader
from engine.rules.crises import Course, CrisisKind, Lot
from engine.state.crisis import Crisis
from engine.state.decisions import Scene

_PATTERNS = {
    Course.MARCH: "common-foe",
    Course.SPREAD: "creeping-ill",
    Course.ACCORD: "great-quarrel",
    Course.CONTEST: "two-claimants",
    Course.STORE: "common-peril",
}


@dataclass(frozen=True)
class Written:
    """As typed. What is left empty is as the pattern has it."""

    name: str
    omen: str = ""
    onset: str = ""
    if_met: str = ""
    if_lost: str = ""
    course: Course = Course.STORE
    sides: str = ""  # two, with a comma between


def start(play: Play, name: str, omen_seasons: int | None = None) -> Crisis:
    known = {key: (row.name, row.name.removeprefix("The "), *row.aliases) for key, row in play.rules.crises.items()}
    return omens.decree(play, names.match(name, known, "crisis"), omen_seasons)


def write(play: Play, written: Written, omen_seasons: int | None = None) -> Crisis:
    key = _PATTERNS[written.course]
    if not (pattern := play.rules.crises.get(key)):
        raise Refusal(f"This game's rules have no “{key}” row to write a crisis on. Add one as homebrew.")
    own = {
        "name": names.new_name(written.name),
        "about": "",
        "sides": _sides(written) if written.sides else pattern.sides,
        "omens": (names.free_text(written.omen),) if written.omen else pattern.omens,
        "onset": pattern.onset.altered(told=names.free_text(written.onset)) if written.onset else pattern.onset,
        "met": _with_effects(play, pattern.met, written.if_met),
        "lost": _with_effects(play, pattern.lost, written.if_lost),
    }
    return omens.decree(play, CrisisKind.from_data(members_of(pattern) | own), omen_seasons)


def _sides(written: Written) -> tuple[str, ...]:
    if written.course not in (Course.ACCORD, Course.CONTEST):
        raise Refusal("Only an accord or a contest has sides. Choose one as its course, or leave the sides out.")
    if len(sides := written.sides.split(",")) != 2:
        raise Refusal("Name two sides with a comma between them, such as: the Red Duke, the White Queen.")
    return tuple(map(names.new_name, sides))


def _with_effects(play: Play, lot: Lot, typed: str) -> Lot:
    if not typed or not play.realms():
        return lot
    reader = StakesReader(play, play.realms()[0])
    outcome = reader.outcome(typed)
    if reader.scene != Scene():
        raise Refusal("A crisis falls on every realm, so its effects name no province, officer or neighbour.")
    return lot.altered(outcome=outcome)
