import pytest

from tests.support.arena import Arena


@pytest.mark.parametrize("weak_is_near", [True, False])
def test_the_weak_are_defended_in_the_nearest_war(weak_is_near):
    a = Arena("honorable")
    near, far = (a.weak, a.realm) if weak_is_near else (a.realm, a.weak)
    a.war(a.strong, near)
    a.war(a.strong, far)
    a.play.lands(a.rival)[1].neighbours.remove(a.play.lands(far)[1].id)
    a.each(a.play.lands(far), position=(50_000, 50_000))
    a.roll(7)
    assert a.affairs.comrades(a.rival.id) == [near.id]
