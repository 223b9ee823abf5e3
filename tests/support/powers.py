"""Setting the figures by which rivals measure a realm."""

from engine.war import armies


def level(arena):
    """Every province has Size 1."""
    for province in arena.play.game.provinces.values():
        province.halves = 2
    return arena


def arm(play, realm, power):
    """Give it this Field Power, a multiple of 5, in companies alone."""
    realm.enthusiasm = 0
    next(iter(realm.armies.values())).companies = power // 5
    assert armies.power_of(play, realm) == power
