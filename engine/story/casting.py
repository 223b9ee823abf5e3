"""Finds the place and the cast that a row of the rules calls for."""

from collections.abc import Iterator, Mapping, Sequence

from engine.base.dice import Dice
from engine.core import conditions
from engine.core.measures.measure import Subject
from engine.core.play import Play
from engine.rules.conditions import ANY, USUAL, Bound, Cast, Conditional, Role, limits, role_of
from engine.rules.story import Setting
from engine.state.decisions import Scene
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.world.naming import people_in_play, person_name

_ROLES: tuple[Role, ...] = ("other", "province", "officer", "work")  # each may depend on those before it


def cast(play: Play, polity: Realm | Rival, row: Conditional, dice: Dice, given: Scene | None = None) -> Scene | None:
    """A scene for the row, or None if it cannot happen. Whoever is `given` is kept, and must fit."""
    scene = next(_casts(play, polity, row, dice, given), None)
    if scene and row.cast.person and not scene.person:
        scene.person = person_name(play, dice, [*people_in_play(play), *_in_the_news(play)], polity.culture)
    return scene


def seeks_malcontent(row: Conditional) -> bool:
    """Whether it is about an officer's discontent, and so about their grudge if they have one."""
    own = row.cast.officer or {}
    return limits(own.get("loyalty", ANY))[1] < 0 or own.get("aggrieved") is True


def _in_the_news(play: Play) -> list[str]:
    """Those who are on no roster, and whose names a newcomer must not share."""
    game = play.game
    scenes = [each.scene for each in game.decisions.values()]
    scenes += [each.scene for realm in game.realms.values() for each in realm.matters]
    named = [name for story in game.storylines.values() for name in story.people]
    named += [exile.name for realm in game.realms.values() for exile in realm.exiles.values()]
    return named + [scene.person for scene in scenes if scene.person]


def scenes_for(
    play: Play, polity: Realm | Rival, row: Conditional, dice: Dice, given: Scene | None = None
) -> Iterator[Scene]:
    """Every way to cast the row, the likeliest first. Nobody new is named in them."""
    return (scene.altered() for scene in _casts(play, polity, row, dice, given))


def _casts(play: Play, polity: Realm | Rival, row: Conditional, dice: Dice, given: Scene | None) -> Iterator[Scene]:
    """One scene, which is cast anew each time."""
    of, of_the_cast = play.subject(polity, given), {}
    for name, bound in row.when.items():
        if role_of(name)[0] != "realm":
            of_the_cast[name] = bound
        elif not conditions.check(name, bound)(of):
            return
    of.scene = given.altered() if given else Scene()
    wanted = row.wanted if isinstance(row, Setting) else row.cast
    for _ in _fill(of, row, wanted, [role for role in _ROLES if getattr(wanted, role) is not None], dice):
        if conditions.holds(of, of_the_cast):
            yield of.scene


def _fill(of: Subject, row: Conditional, wanted: Cast, roles: Sequence[Role], dice: Dice) -> Iterator[None]:
    """Puts each fitting cast into the subject's scene in turn."""
    if not roles:
        yield
        return
    role, given = roles[0], getattr(of.scene, roles[0])
    fitting = dice.shuffled(_fitting(of, role, getattr(wanted, role), given))
    if len(fitting) > 1:
        _likeliest_first(of, row, wanted, role, fitting)
    for key in fitting:
        yield from _fill(_with(of, role, key), row, wanted, roles[1:], dice)
    _with(of, role, given)


def _fitting(of: Subject, role: Role, own: dict[str, Bound], given: str | None) -> list[str]:
    bounds = own if given else USUAL[role] | own
    pool, met = ([given] * _remains(of, role), None) if given else _pool(of, role, bounds)
    for name, bound in bounds.items():
        if pool and name != met:
            passes = conditions.check(name, bound, role)
            pool = [key for key in pool if passes(_with(of, role, key))]
    return pool


def _likeliest_first(of: Subject, row: Conditional, wanted: Cast, role: Role, fitting: list[str]) -> None:
    if role == "province" and isinstance(row, Setting):
        fitting.sort(key=lambda key: _unsuited(of, row.place, of.game.provinces[key]))
    if role == "officer" and isinstance(of.polity, Realm) and seeks_malcontent(row):
        officers = of.polity.officers
        fitting.sort(key=lambda key: not officers[key].grudge)
    for name, sign in ((wanted.highest, -1), (wanted.lowest, 1)):
        if name and role_of(name)[0] == role:
            fitting.sort(key=lambda key: sign * conditions.value(_with(of, role, key), name))


def _remains(of: Subject, role: Role) -> bool:
    """Whether someone who was cast earlier is still there."""
    still = {"other": "other.standing", "officer": "officer.serving"}
    return role not in still or bool(conditions.value(of, still[role]))


def _with(of: Subject, role: Role, key: str | None) -> Subject:
    setattr(of.scene, role, key)
    return of


def _pool(of: Subject, role: Role, bounds: Mapping[str, Bound]) -> tuple[list[str], str | None]:
    """Those who might fit, and a condition that all of them are known to meet."""
    game, polity = of.game, of.polity
    if role == "other":
        if bounds["neighbour"] is True:
            return game.neighbours(polity), "neighbour"
        return sorted(one.id for one in game.polities() if one.standing and one.id != polity.id), None
    if role == "province":
        return _provinces(of, bounds)
    if not isinstance(polity, Realm):
        return [], None
    if role == "officer":
        return sorted(polity.officers), None
    if bounds["under-way"] is True:
        return sorted(polity.works), "under-way"
    return sorted(of.rules.constructions), None


def _provinces(of: Subject, bounds: Mapping[str, Bound]) -> tuple[list[str], str | None]:
    if bounds.get("theirs") is True and of.scene.other:
        return of.other.provinces, "theirs"
    if bounds["ours"] is True:
        return of.polity.provinces, "ours"
    if bounds.get("unclaimed") is True:
        return sorted(key for key, province in of.game.provinces.items() if not province.owner), "unclaimed"
    return sorted(of.game.provinces), None


def _unsuited(of: Subject, place: str, province: Province) -> tuple[bool, int]:
    """How ill a province suits the kind of place that the row would like. An occupied one comes last."""
    occupied = bool(province.occupier)
    match place:
        case "capital":
            return province.id != of.polity.capital, 0
        case "country":
            return occupied, province.id == of.polity.capital
        case "border":
            return occupied, all(of.game.provinces[near].owner != of.scene.other for near in province.neighbours)
        case "restless":
            return occupied, -province.unrest
    return occupied, 0
