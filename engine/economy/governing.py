"""How much of its land a realm can govern, and what its size costs it."""

from collections.abc import Iterator, Mapping

from msgspec.structs import asdict

from engine.base.phrases import count, listed
from engine.core import ledger
from engine.core.effects import Part, Total
from engine.core.known import KnownProvince
from engine.core.play import Play
from engine.core.view import View, remembered
from engine.state.events import EVERYONE, Fact
from engine.state.geography import apart
from engine.state.province import Province

RATINGS = ("prosperity", "enthusiasm")
WAITING, TOO_FAR = "waiting to integrate", "beyond your rank's reach"
_MOST_NAMED = 3
_HIGHEST = 100
_NEAR = 10  # points under the level, from which a rating is warned of it


class Overstretched(Fact, weight=4):
    realm: str
    province: str  # the furthest that is ungoverned
    ungoverned: int


def reach(view: View, rank: str | None = None) -> Total:
    """The provinces that the realm can govern, at its own rank or another. No rank governs fewer than one below it."""
    rank, ladder = rank or view.realm.rank, list(view.rules.ranks)
    most = max(view.rules.ranks[key].governs for key in ladder[: ladder.index(rank) + 1])
    return Total.of(Part(f"The rank of {view.rules.ranks[rank].name}", most), Part("Old right", view.realm.old_right))


@remembered
def ungoverned(view: View) -> Mapping[str, str]:
    """Why each such province is so, by id, the furthest from the capital last."""
    capital, months, room = view.realm.capital, view.rules.territory.integration_months, reach(view).value
    if len(view.provinces) <= room and all(province.integration <= months for province in view.provinces):
        return {}
    seat, found = view.land(capital).position, {}
    for province in sorted(view.provinces, key=lambda one: (one.id != capital, apart(one.position, seat))):
        if province.id == capital or (room > 0 and province.integration <= months):
            room -= 1
        else:
            found[province.id] = WAITING if province.integration > months else TOO_FAR
    return found


@remembered
def level(view: View) -> Total:
    """The Prosperity and Enthusiasm that the realm can sustain, above which they slip."""
    rule, loose = view.rules.governing, len(ungoverned(view))
    counted = max(1, len(view.provinces) - view.realm.old_right)
    share = min(_HIGHEST - rule.sustains, rule.shared // counted)
    return Total.of(
        Part("Every realm", rule.sustains),
        Part(f"{rule.shared} shared among {count(counted, 'province')}, up to {_HIGHEST - rule.sustains}", share),
        Part(f"{loose} ungoverned", -min(share, rule.less_if_ungoverned * loose)),
    )


def slippage(view: View) -> dict[str, int]:
    """What each rating loses in a season as things stand, if anything."""
    kept, percent = level(view).value, view.rules.governing.slip_percent
    excess = {rating: getattr(view.realm, rating) - kept for rating in RATINGS}
    return {rating: lost for rating, over in excess.items() if (lost := over * percent // 100) > 0}


def restlessness(view: View, province: Province) -> int:
    """What being ungoverned adds to its resting unrest, which is the more the further out it lies."""
    loose, rule = list(ungoverned(view)), view.rules.governing
    return rule.unrest + rule.unrest_further * loose.index(province.id) if province.id in loose else 0


def troubles(view: View, verb: str = "") -> str:
    """For a realm with ungoverned land or, with `would be` for its verb, one that is supposed to have it."""
    rule, loose = view.rules.governing, [view.province(key) for key in ungoverned(view)]
    named = listed(one.name for one in loose) if len(loose) <= _MOST_NAMED else count(len(loose), "province")
    verb = verb or ("are" if len(loose) > 1 else "is")
    worst = ("up to " if len(loose) > 1 else "") + str(restlessness(view, loose[-1]))
    return f"{named} {verb} ungoverned, paying only {rule.pays_percent}% of the usual coin, with {worst} more unrest."


def burden(view: View, verb: str = "can") -> Iterator[str]:
    """What the realm can sustain, once either rating is near it."""
    kept = level(view).value
    if kept < _HIGHEST and max(view.realm.prosperity, view.realm.enthusiasm) >= kept - _NEAR:
        yield (
            f"With {count(len(view.provinces), 'province')} the realm {verb} sustain Prosperity and Enthusiasm of "
            f"{kept}. Each season they lose {view.rules.governing.slip_percent}% of what they have above that."
        )


def having_gained(view: View, land: KnownProvince) -> View:
    """Nobody knows how many live there, but its Size counts at once."""
    known = asdict(land) | {"owner": view.reader, "occupier": None, "besieger": None}
    gained = Province.from_data(known | {"integration": months_to_integrate(view)})
    return view.supposing({"provinces": [*view.realm.provinces, land.id]}, [gained])


def if_gained(view: View, land: KnownProvince) -> Iterator[str]:
    """A warning, where one more province would be too many, use up the realm's reach or weigh on its ratings."""
    if land.owner == view.reader:
        return
    if ungoverned(after := having_gained(view, land)):
        yield f"With one more province, {troubles(after, 'would be')}"
    elif len(after.provinces) == reach(after).value:
        yield f"{land.name} would make {len(after.provinces)} provinces, which is all that your rank can govern."
    yield from burden(after, "could")


def slip(play: Play) -> None:
    for realm in play.realms():
        view = play.view(realm).still()
        loose, reason = ungoverned(view), f"More than the {level(view).value} that the realm can sustain"
        for rating, lost in slippage(view).items():
            ledger.change(play, realm, rating, -lost, reason)
        if loose and play.date.ends_year:
            furthest = view.province(list(loose)[-1]).name
            play.tell(Overstretched(realm=realm.name, province=furthest, ungoverned=len(loose)), EVERYONE, [realm.id])


def months_to_integrate(view: View) -> int:
    """For the next province that the realm gains, which waits for all the others."""
    return view.rules.territory.integration_months + max((one.integration for one in view.provinces), default=0)
