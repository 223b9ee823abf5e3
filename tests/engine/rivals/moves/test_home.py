import pytest
from pydantic import ValidationError

from engine.rivals import acting
from engine.rules import load_rules
from engine.rules.rivals import RivalMeans
from engine.state.rival import POOR
from tests.support.arena import Arena


def test_a_poor_rival_recruits_and_builds_at_half_effect():
    a = Arena("expansionist")
    a.has(treasury=POOR)
    a.play.load("recruits", 3, 3)
    for face, built in ((3, 0), (2, 0), (2, 1)):
        a.play.load("move", face)
        acting.roll_move(a.play, a.rival, a.realm)
        assert (a.rival.field_power, len(a.built)) == (115, built)


def test_a_company_must_be_worth_some_field_power():
    """Recruiting divides by it."""
    with pytest.raises(ValidationError, match="company_power"):
        RivalMeans.from_data(load_rules().rival_means.to_data() | {"company_power": 0})
