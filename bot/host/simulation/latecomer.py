"""A realm that joins a game under way, with the worst of neighbours."""

from itertools import combinations

from engine import turn
from engine.base.calendar import Span
from engine.core.play import Play
from engine.realms.founding import found
from engine.state.geography import Homeland, Position
from engine.state.realm import Realm
from engine.styles import playing
from engine.world import homeland, land, overseas, seas

YEARS = 3
_MONTHS = 12 * YEARS


def lasts(play: Play, seats: playing.Seats, neighbour: str) -> bool | None:
    """Whether the steward keeps it standing. None if the neighbour has fallen already."""
    if not play.game.realms[neighbour].standing:
        return None
    realm = found_beside(play, play.game.realms[neighbour])
    for _ in range(_MONTHS):
        play = Play(play.game, play.rules)
        playing.act(play, seats)
        turn.advance(play, Span.MONTH)
        if not realm.standing:
            return False
    return True


def found_beside(play: Play, neighbour: Realm) -> Realm:
    """On free land that touches the neighbour's or, where there is too little, across a sea from it."""
    game, lands = play.game, play.game.lands(neighbour)
    if site := _site_beside(play, {province.position for province in lands}):
        game.homelands = [site]
    else:
        game.homelands = []
        overseas.raise_homeland(play, [province.position for province in lands])
    realm = found(play, "The Latecomer")
    if neighbour.id not in game.neighbours(realm):
        here, there = (max(game.lands(one), key=lambda each: each.coastal) for one in (realm, neighbour))
        seas.join(play, here, there)
    return realm


def _site_beside(play: Play, held: set[Position]) -> Homeland | None:
    """One that the world has kept for a latecomer comes first."""
    borders = land.borders(play.onlooker())
    free = borders.keys() - {province.position for province in play.game.provinces.values() if province.owner}
    anywhere = (
        Homeland(provinces=[middle, *others])
        for middle in sorted(free)
        for others in combinations(sorted(borders[middle] & free), homeland.PROVINCES - 1)
    )
    sites = (site for site in (*play.game.homelands, *anywhere) if free.issuperset(site.provinces))
    return next((site for site in sites if any(borders[place] & held for place in site.provinces)), None)
