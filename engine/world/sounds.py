"""Names in a culture's own sound, and unlike those around them."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile

from engine.base.dice import Dice
from engine.base.names import fold
from engine.core.play import Play
from engine.rules.world import Names, Sound
from engine.state.province import Province

_ALIKE, _SIMILAR = 4, 3  # opening letters
_VOWELS = set("aeiouy")


def people(play: Play, culture: str) -> list[Sequence[str]]:
    """The lists that a person of this culture is named from, the most fitting first."""
    foreign = [] if _replaced(play, "people") else play.rules.sounds.values()
    return [sound.people for sound in (*_sounds(play, culture, "people"), *foreign)]


def unlike_any(lists: Sequence[Sequence[str]], lot: int, taken: Iterable[str]) -> str | None:
    """The first name that opens unlike any that is taken, reading each list from the place that `lot` gives."""
    openings = {name[:_SIMILAR] for name in map(fold, set(taken))}
    return next((name for names in lists for name in _from(names, lot) if fold(name)[:_SIMILAR] not in openings), None)


def least_alike(lists: Sequence[Sequence[str]], lot: int, taken: Iterable[str]) -> str:
    return min((name for names in lists for name in _from(names, lot)), key=_likeness(taken), default="")


def localise(play: Play, province: Province, culture: str) -> None:
    """Trade a made-up name for one in this culture's sound. It has dice of its own, and so shifts no other roll."""
    game = play.game
    if not _is_made_up(play, province.name):
        return
    others = [named.name for named in (*game.polities(), *game.provinces.values()) if named is not province]
    near = [fold(game.provinces[key].name) for key in province.neighbours]
    likeness, dice = _likeness(others), Dice(game.seed, "sound", province.position)
    sounds = _sounds(play, culture, "place_starts", "place_ends")

    def candidates() -> Iterator[str]:
        for sound in sounds:
            # Neighbours that rhyme, or that share an initial, are the next most easily confused.
            ends = sorted(dice.shuffled(sound.place_ends), key=lambda end: any(one.endswith(end) for one in near))
            starts = _from(sound.place_starts, dice.d(len(sound.place_starts)))
            for start in sorted(starts, key=lambda start: any(one[:1] == fold(start)[:1] for one in near)):
                names = (start + end for end in ends if _joins(start, end))
                if name := next((name for name in names if not likeness(name)[0]), None):
                    yield name

    province.name = _best(candidates(), likeness) or province.name


def _sounds(play: Play, culture: str, *lists: str) -> list[Sound | Names]:
    """Its own, and then the common one. A GM who has replaced the common lists means them for everyone."""
    rules = play.rules
    if _replaced(play, *lists):
        return [rules.names]
    return [*(sound for sound in rules.sounds.values() if fold(sound.name) == fold(culture)), rules.names]


def _replaced(play: Play, *lists: str) -> bool:
    return any(key in play.game.overrides.get("names", {}) for key in lists)


def _joins(start: str, end: str) -> bool:
    """No letter is doubled at the joint, no two vowels meet, and the end does not echo the start."""
    return end[0] != start[-1] and not {start[-1], end[0]} <= _VOWELS and end[:2] != start[:2].lower()


def _is_made_up(play: Play, name: str) -> bool:
    """A name that a GM gave is left alone."""
    sounds: list[Sound | Names] = [play.rules.names, *play.rules.sounds.values()]
    return name not in play.rules.names.places and any(
        name.startswith(start) and name.removeprefix(start).rstrip(" 0123456789") in sound.place_ends
        for sound in sounds
        for start in sound.place_starts
    )


def _likeness(taken: Iterable[str]) -> Callable[[str], tuple[int, ...]]:
    """How many that are taken are the same as a name, open alike, and open similarly."""
    folded = sorted(map(fold, taken))

    def likeness(name: str) -> tuple[int, ...]:
        name = fold(name)
        opening = name[:_SIMILAR]
        similar = list(takewhile(lambda one: one[:_SIMILAR] == opening, folded[bisect_left(folded, opening) :]))
        return similar.count(name), sum(one[:_ALIKE] == name[:_ALIKE] for one in similar), len(similar)

    return likeness


def _best(candidates: Iterable[str], likeness: Callable[[str], tuple[int, ...]]) -> str:
    seen = []
    for name in candidates:
        if not any(likeness(name)):
            return name
        seen.append(name)
    return min(seen, key=likeness, default="")


def _from(names: Sequence[str], lot: int) -> list[str]:
    first = lot % len(names)
    return [*names[first:], *names[:first]]
