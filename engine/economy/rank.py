"""The yearly check of a realm's rank."""

from dataclasses import dataclass

from engine.core.effects import Part, Total, total
from engine.core.known import ruler_of
from engine.core.play import Play
from engine.core.view import View
from engine.rules import Rules
from engine.rules.effects import Figure
from engine.state.events import EVERYONE, Fact

RISES_KEPT = 6


class RankRose(Fact, weight=7):
    realm: str
    ruler: str
    rank: str


class RankFell(Fact, weight=6):
    realm: str
    ruler: str
    rank: str
    was: str


@dataclass(frozen=True, slots=True)
class Lack:
    what: str
    has: int
    needs: int


def holdings(view: View) -> Total:
    """What counts toward rank: finished holdings, and each integrated province beyond the heartland."""
    built = (Part(province.name, len(province.holdings)) for province in view.provinces)
    heartland = view.rules.territory.heartland
    land = max(0, sum(not province.integration for province in view.provinces) - heartland)
    wide = Part(f"Integrated provinces beyond the first {heartland}", land)
    return Total.of(*built, wide, *total(view, Figure.HOLDINGS).parts)


def beside(view: View, steps: int) -> str | None:
    """The rank so many above the realm's own, if there is one."""
    return on_the_ladder(view.rules, view.realm.rank, steps)


def on_the_ladder(rules: Rules, rank: str, steps: int) -> str | None:
    """The rank so many above this one, if there is one."""
    ladder = list(rules.ranks)
    place = ladder.index(rank) + steps
    return ladder[place] if 0 <= place < len(ladder) else None


def lacks(view: View, rank: str) -> list[Lack]:
    """What keeps the realm from rising to a rank or, for its own, from keeping it."""
    row, realm = view.rules.ranks[rank], view.realm
    asked = [Lack("Holdings", holdings(view).value, row.holdings), Lack("Legitimacy", realm.legitimacy, row.legitimacy)]
    if rank != realm.rank:
        asked.append(Lack("Income", realm.last_collect, row.income))
    return [lack for lack in asked if lack.has < lack.needs]


def recheck(play: Play) -> None:
    ranks = play.rules.ranks
    for realm in play.realms():
        view = play.view(realm)
        ruler, above, below = ruler_of(realm), beside(view, 1), beside(view, -1)
        if above and not lacks(view, above):
            play.tell(RankRose(realm=realm.name, ruler=ruler, rank=ranks[above].name), EVERYONE, [realm.id])
            realm.rank, realm.rises = above, [*realm.rises, play.date][-RISES_KEPT:]
        elif below and lacks(view, realm.rank):
            fell = RankFell(realm=realm.name, ruler=ruler, rank=ranks[below].name, was=ranks[realm.rank].name)
            play.tell(fell, EVERYONE, [realm.id])
            realm.rank = below
