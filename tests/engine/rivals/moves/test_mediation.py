import pytest

from tests.support.arena import Arena


@pytest.mark.parametrize(("occupied", "at_war"), [(False, False), (True, True)])
def test_mediation_ends_a_war_unless_the_foe_holds_land(occupied, at_war):
    a = Arena("honorable")
    a.war(a.strong, a.realm)
    a.border.occupier = a.strong.id if occupied else None
    a.roll(3)
    a.answer("accept")
    assert a.affairs.at_war("r1", a.strong.id) == at_war
