"""Which rivals act this season, and toward whom."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum

from engine.core.play import Play
from engine.rivals.move import Anyone
from engine.state.game import Game
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.state.war import VASSALAGE


class Tie(IntEnum):
    """What draws a rival to a realm, in the printed order."""

    WAR = 1
    FEALTY = 2
    FEELING = 3
    THREAD = 4


def drawn_to(play: Play, others: Sequence[Anyone]) -> dict[str, list[tuple[Tie, Rival]]]:
    """The rivals that each of these picks: by their tie to it, then by strength of feeling, then by time waited."""
    free = {rival.id: rival for rival in play.rivals() if not rival.scripted}
    ties, most, drawn = _ties(play, others), play.rules.rival_picking.most, {}
    for other in others:
        own = other.id
        ranked = sorted(
            (tie, -abs(free[key].relations.get(own, 0)), last_turned(free[key], other), key)
            for key, tie in ties[own].items()
            if key in free and key != own
        )
        drawn[own] = [(tie, free[key]) for tie, _, _, key in ranked[:most]]
    return drawn


def picked(play: Play) -> dict[str, Realm]:
    """Whom each acting rival turns to: the realm that picked it soonest. Equal realms alternate."""
    claims: dict[str, list[tuple[tuple[int, ...], Realm]]] = {}
    for key, drawn in drawn_to(play, play.realms()).items():
        realm = play.game.realms[key]
        for place, (tie, rival) in enumerate(drawn):
            lot = play.dice("whose turn", rival.id, realm.id).d(1000)
            claims.setdefault(rival.id, []).append(((tie, place, last_turned(rival, realm), lot), realm))
    return {key: min(claimed, key=lambda claim: claim[0])[1] for key, claimed in claims.items()}


def among_themselves(play: Play, busy: set[str]) -> dict[str, Anyone]:
    """The idle rivals that turn to each other, by the same ties: the most pressing, then the longest idle."""
    rivals, drawn = play.game.rivals, drawn_to(play, play.rivals())
    pairs = [(tie, rival, rivals[key]) for key in drawn for tie, rival in drawn[key] if rival.id not in busy]
    pairs.sort(key=lambda pair: (_last_acted(pair[1]), pair[0], last_turned(pair[1], pair[2])))
    turned: dict[str, Anyone] = {}
    for _, rival, other in pairs:
        if len(turned) < play.rules.neighbourhood.among_themselves:
            turned.setdefault(rival.id, other)
    return turned


def last_turned(rival: Rival, other: Anyone) -> int:
    return rival.turned_to[other.id].seasons if other.id in rival.turned_to else -1


def _last_acted(rival: Rival) -> int:
    return max((date.seasons for date in rival.turned_to.values()), default=-1)


def _entanglements(game: Game) -> Iterator[tuple[str, str]]:
    """Who has a part in a thread, a design or a plot, and whose it is or whom it is aimed at."""
    yield from ((thread.scene.other, thread.realm) for thread in game.threads.values() if thread.scene.other)
    for key, rival in game.rivals.items():
        if design := rival.design:
            yield key, design.toward
        for plot in rival.plots:
            if plot in game.threads:
                yield key, game.threads[plot].realm


def _ties(play: Play, others: Sequence[Anyone]) -> dict[str, dict[str, Tie]]:
    """For each of these, the most pressing tie of all who have one to it. The least pressing are noted first."""
    game, rule = play.game, play.rules.rival_picking
    ties: dict[str, dict[str, Tie]] = defaultdict(dict)
    for key, toward in _entanglements(game):
        ties[toward][key] = Tie.THREAD
    for other in others:
        for key in game.neighbours(other):
            if key in game.rivals and not rule.hostile < game.rivals[key].relations.get(other.id, 0) < rule.friendly:
                ties[other.id][key] = Tie.FEELING
    for liege, vassal in [pact.parties for pact in game.affairs.pacts if pact.kind == VASSALAGE]:
        ties[liege][vassal] = ties[vassal][liege] = Tie.FEALTY
    for war in game.affairs.wars.values():
        for party in war.parties:
            ties[party] |= dict.fromkeys(war.foes_of(party), Tie.WAR)
    return ties
