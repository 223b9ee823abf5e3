"""Who has gained what by a war. Each account begins with a name, so that it can end any sentence."""

from collections.abc import Iterable, Sequence

from engine.base.phrases import listed, spelt
from engine.core.view import View
from engine.state.storyline import Beat, Storyline


def outcome(view: View, war: Storyline) -> str:
    names, (attacker, defender) = view.names, war.parties[:2]
    results = [f"{by} won {places} from {to}" for (by, to), places in _by_pair(view, _gains(war.beats)).items()]
    results += [f"{names[one.to]} became the vassal of {names[one.by]}" for one in war.beats if one.did == "subdued"]
    losers = dict.fromkeys((attacker, defender, *(one.to for one in war.beats if one.did == "took")))
    results += [f"{names[party]} was no more" for party in losers if party not in view.polities]
    held = _held(view, war)
    owners = dict.fromkeys(beat.to for beat in held)
    back = [f"{listed(beat.place for beat in held if beat.to == key)} back to {names[key]}" for key in owners]
    returned = [f"the peace gave {', and '.join(back)}"] if back else []
    if results or returned:
        return "; ".join([*(results or [f"{names[attacker]} came away with nothing"]), *returned]) + "."
    if war.stake and _owner(view, war.stake) != defender:  # It was lost in some other way.
        return f"{names[attacker]} came away with nothing."
    return f"{names[attacker]} came away with nothing, and {names[defender]} kept {war.stake or 'all its land'}."


def of_the_year(view: View, war: Storyline) -> str:
    """What each party has done in a war that is still going on."""
    beats = [beat for beat in war.beats if beat.year == view.date.game_year]
    done = []
    for party in war.parties:
        won = sum(beat.did == "beat" and beat.by == party for beat in beats)
        took = listed(beat.place for beat in _gains(beats) if beat.by == party)
        holds = listed(beat.place for beat in _held(view, war) if beat.by == party)
        battles = f"won {spelt(won)} battle{'s' * (won > 1)}" if won else ""
        if deeds := listed(filter(None, (battles, took and f"annexed {took}", holds and f"was left holding {holds}"))):
            done.append(f"{view.names[party]} {deeds}")
    return "; ".join(done)


def _gains(beats: Sequence[Beat]) -> list[Beat]:
    """Land that went back to whoever first lost it is nobody's gain."""
    taken = {beat.place: beat for beat in beats if beat.did == "took"}
    first_lost = {beat.place: beat.to for beat in reversed(beats) if beat.did == "took"}
    kept = (beat.altered(to=first_lost[place]) for place, beat in taken.items())
    return [beat for beat in kept if beat.by != beat.to]


def _held(view: View, war: Storyline) -> list[Beat]:
    """Land that was occupied, and has been neither freed in battle nor lost for good."""
    held = (beat for beat in war.beats if beat.did == "holds" and beat.by in view.polities)
    beats = {beat.place: beat for beat in held if _owner(view, beat.place) == beat.to}.values()
    if not any(one.story == war.id for one in view.affairs.wars.values()):
        return list(beats)
    occupied = {(land.occupier, land.name) for land in view.lands.values()}
    return [beat for beat in beats if (beat.by, beat.place) in occupied]


def _by_pair(view: View, beats: Iterable[Beat]) -> dict[tuple[str, str], str]:
    places: dict[tuple[str, str], list[str]] = {}
    for beat in beats:
        places.setdefault((view.names[beat.by], view.names[beat.to]), []).append(beat.place)
    return {pair: listed(each) for pair, each in places.items()}


def _owner(view: View, place: str) -> str | None:
    return land.owner if (land := view.land_named(place)) else None
