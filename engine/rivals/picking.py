"""Which rivals act this season, and toward whom."""

from collections.abc import Callable
from enum import IntEnum

from engine.core.play import Play
from engine.rivals.move import Anyone
from engine.state.realm import Realm
from engine.state.rival import Rival


class Tie(IntEnum):
    """What draws a rival to a realm, in the printed order."""

    WAR = 1
    FEALTY = 2
    FEELING = 3
    THREAD = 4


def drawn_to(play: Play, other: Anyone) -> list[tuple[Tie, Rival]]:
    """The rivals that a realm picks: by their tie to it, then by strength of feeling, then by time waited."""
    ties = _ties_of(play, other)
    free = (rival for rival in play.rivals() if not rival.scripted and rival is not other)
    tied = [(tie, rival) for rival in free if (tie := ties(rival))]
    tied.sort(key=lambda pair: (pair[0], -abs(pair[1].relations.get(other.id, 0)), last_turned(pair[1], other)))
    return tied[: play.rules.rival_picking.most]


def picked(play: Play) -> dict[str, Realm]:
    """Whom each acting rival turns to: the realm that picked it soonest. Equal realms alternate."""
    claims: dict[str, list[tuple[tuple[int, ...], Realm]]] = {}
    for realm in play.realms():
        for place, (tie, rival) in enumerate(drawn_to(play, realm)):
            lot = play.dice("whose turn", rival.id, realm.id).d(1000)
            claims.setdefault(rival.id, []).append(((tie, place, last_turned(rival, realm), lot), realm))
    return {key: min(claimed, key=lambda claim: claim[0])[1] for key, claimed in claims.items()}


def among_themselves(play: Play, busy: set[str]) -> dict[str, Anyone]:
    """The idle rivals that turn to each other, by the same ties: the most pressing, then the longest idle."""
    pairs = [(tie, rival, other) for other in play.rivals() for tie, rival in drawn_to(play, other)]
    pairs.sort(key=lambda pair: (_last_acted(pair[1]), pair[0], last_turned(pair[1], pair[2])))
    turned: dict[str, Anyone] = {}
    for _, rival, other in pairs:
        if rival.id not in busy and len(turned) < play.rules.neighbourhood.among_themselves:
            turned.setdefault(rival.id, other)
    return turned


def last_turned(rival: Rival, other: Anyone) -> int:
    return rival.turned_to[other.id].seasons if other.id in rival.turned_to else -1


def _last_acted(rival: Rival) -> int:
    return max((date.seasons for date in rival.turned_to.values()), default=-1)


def _ties_of(play: Play, other: Anyone) -> Callable[[Rival], Tie | None]:
    """How each rival is tied to it."""
    rule, affairs = play.rules.rival_picking, play.game.affairs
    enemies, neighbours = affairs.enemies(other.id), play.game.neighbours(other)
    sworn = [affairs.liege_of(other.id), *affairs.vassals_of(other.id)]
    threads = [thread for thread in play.game.threads.values() if thread.realm == other.id]
    named, plots = {one.scene.other for one in threads}, {one.id for one in threads}

    def tie(rival: Rival) -> Tie | None:
        key = rival.id
        if key in enemies:
            return Tie.WAR
        if key in sworn:
            return Tie.FEALTY
        if key in neighbours and not rule.hostile < rival.relations.get(other.id, 0) < rule.friendly:
            return Tie.FEELING
        if rival.design and rival.design.toward == other.id:
            return Tie.THREAD
        return Tie.THREAD if key in named or not plots.isdisjoint(rival.plots) else None

    return tie
