import pytest

from engine.world import land
from tests.support.arena import Arena


def test_rivals_raid_and_undermine_each_other():
    a = Arena("expansionist")
    a.roll(4, a.weak)
    assert a.weak.stability == 4 and a.affairs.claim(a.weak.id, a.rival.id).just
    a.has(temperament="treacherous")
    a.roll(6, a.strong)
    assert (a.strong.stability, a.strong.legitimacy) == (4, 45)


@pytest.mark.parametrize("guarded", [1, 2])
def test_a_raid_falls_on_the_border_province_with_the_fewest_companies(guarded):
    a = Arena("expansionist")
    land.join(a.play.lands(a.rival)[1], a.play.lands()[2])
    a.each(a.play.lands(), type=a.border.type, holdings=[])
    a.each(a.realm.armies.values(), province=a.play.lands()[guarded].id)
    a.roll(4)
    assert a.play.facts("raiders-crossed")[0]["province"] == a.play.lands()[3 - guarded].name
