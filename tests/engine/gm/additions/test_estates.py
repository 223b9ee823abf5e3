from engine.gm.additions.estates import EstateUpgrades, InfestedSquares
from tests.support.estates import fresh


def test_the_gm_places_and_removes_upgrades_and_camps():
    play = fresh(1)
    before = play.realm.estate.to_data()
    for kind, name in ((EstateUpgrades(), "Palisade Walls"), (EstateUpgrades(), "Barracks"), (InfestedSquares(), "A1")):
        kind.add(play, name, None)
        assert name in kind.removable(play, None)
        kind.remove(play, name, None)
    assert play.realm.estate.to_data() == before
