"""The measures of an estate and of a House. Without one, or while its module is off, each is 0."""

from collections.abc import Callable, Iterable

from engine.core.measures.measure import Measure, Subject, keyed, number, whether
from engine.core.measures.realms import of_realm
from engine.state.estate import Estate
from engine.state.house import House, Work


def _of_estate(read: Callable[[Estate], int]) -> Callable[[Subject], int]:
    return lambda s: of_realm(lambda r: read(r.estate) if r.estate and s.game.settings.estates else 0)(s)


def _of_house(read: Callable[[House], int]) -> Callable[[Subject], int]:
    return lambda s: of_realm(lambda r: read(r.house) if r.house and s.game.settings.houses else 0)(s)


def _finished(works: Iterable[Work]) -> int:
    return sum(work.finished for work in works)


def _upgrades(estate: Estate) -> int:
    return len(estate.around) + sum(len(square.upgrades) for square in estate.squares.values())


# fmt: off
REALM: dict[str, Measure] = {
    "estate-revenue":     number("the estate's Revenue", _of_estate(lambda e: e.revenue)),
    "estate-loyalty":     number("the estate's Loyalty", _of_estate(lambda e: e.loyalty)),
    "estate-favour":      number("the King's Favour", _of_estate(lambda e: e.favour)),
    "estate-people":      number("the estate's people", _of_estate(lambda e: e.taxpayers)),
    "estate-squares":     number("the estate's squares", _of_estate(lambda e: len(e.squares))),
    "estate-upgrades":    number("the estate's upgrades", _of_estate(_upgrades)),
    "estate-camps":       number("Infested squares", _of_estate(lambda e: len(e.infested))),
    "estate-keep":        whether("master of a Keep", _of_estate(lambda e: e.keep)),

    "house-resource":     keyed("the House's {}", "house_resources",
                                lambda s, key: _of_house(lambda h: h.score(key))(s)),
    "house-free":         keyed("the House's free {}", "house_resources",
                                lambda s, key: _of_house(lambda h: h.free(key))(s)),
    "house-unfinished":   keyed("the House's unfinished works of {}", "house_resources", lambda s, key: _of_house(
                                lambda h: sum(not work.finished and work.resource == key for work in h.works))(s)),
    "house-strongholds":  number("the House's defense holdings", _of_house(lambda h: _finished(h.strongholds))),
    "house-investments":  number("the House's wealth holdings", _of_house(lambda h: _finished(h.investments))),
    "house-troops":       number("the House's units", _of_house(lambda h: _finished(h.troops))),
    "house-banners":      number("banner houses", _of_house(lambda h: sum(each.uplifted for each in h.banners))),
}
# fmt: on
