"""What `/gm add` and `/gm remove` reach: the lists on a sheet, and things with a name of their own."""

from engine.base import names
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.gm.additions.affairs import ties
from engine.gm.additions.ambitions import Ambitions
from engine.gm.additions.belongings import BELONGINGS
from engine.gm.additions.crises import CrisisAdditions
from engine.gm.additions.designs import DesignAdditions
from engine.gm.additions.estates import ESTATE_KINDS
from engine.gm.additions.geography import GEOGRAPHY
from engine.gm.additions.house import HOUSE_KINDS
from engine.gm.additions.kind import Kind
from engine.gm.additions.listed import listed_kinds
from engine.gm.additions.people import PEOPLE
from engine.gm.additions.threats import THREATS
from engine.gm.additions.world import WORLD

# What a GM may look for here, and where it is.
_ELSEWHERE = {
    ("officer", "officers"): "An officer is an aide or an adventurer. Give one of those as the kind.",
    ("company", "companies"): "Companies are a figure of an army. Change it with /gm adjust.",
    ("thread", "threads"): "Open a thread with /gm thread, and close it there with stage:0.",
    ("event", "events"): "Put an event with /gm event. One that waits for an answer is removed as a decision.",
    ("player", "players"): "Seat and remove players with /gm seat.",
}


def kinds(play: Play) -> dict[str, Kind]:
    settings = play.game.settings
    modules = (*(ESTATE_KINDS if settings.estates else ()), *(HOUSE_KINDS if settings.houses else ()))
    every = (
        *WORLD,
        *GEOGRAPHY,
        *ties(play.rules),
        *THREATS,
        *BELONGINGS,
        *PEOPLE,
        Ambitions(),
        DesignAdditions(),
        CrisisAdditions(),
        *modules,
        *listed_kinds(play),
    )
    return {kind.label: kind for kind in sorted(every, key=lambda kind: kind.label)}


def kind_named(play: Play, typed: str) -> Kind:
    known = kinds(play)
    if advice := next((advice for words, advice in _ELSEWHERE.items() if names.fold(typed) in words), None):
        raise Refusal(advice)
    return known[names.match(typed, {label: (label, f"{label}s") for label in known}, "kind of thing")]
