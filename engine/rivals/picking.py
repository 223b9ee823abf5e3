"""Which rivals act this season, and toward whom."""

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
    rivals = play.game.rivals
    tied = [(tie, rivals[key]) for key, tie in sorted(_ties_of(play, other).items()) if key in rivals]
    tied = [(tie, rival) for tie, rival in tied if rival.standing and not rival.scripted and rival is not other]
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


def _ties_of(play: Play, other: Anyone) -> dict[str, Tie]:
    """By id, the most pressing tie of all who have one to it."""
    game, rule, own = play.game, play.rules.rival_picking, other.id
    threads = [thread for thread in game.threads.values() if thread.realm == own]
    plots = {thread.id for thread in threads}
    ties = {thread.scene.other: Tie.THREAD for thread in threads if thread.scene.other}
    for key, rival in game.rivals.items():
        if ((design := rival.design) and design.toward == own) or (plots and not plots.isdisjoint(rival.plots)):
            ties[key] = Tie.THREAD
    for key in game.neighbours(other):
        if key in game.rivals and not rule.hostile < game.rivals[key].relations.get(own, 0) < rule.friendly:
            ties[key] = Tie.FEELING
    sworn = filter(None, (game.affairs.liege_of(own), *game.affairs.vassals_of(own)))
    return ties | dict.fromkeys(sworn, Tie.FEALTY) | dict.fromkeys(game.affairs.enemies(own), Tie.WAR)
