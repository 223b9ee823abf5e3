import pytest

from engine.base.refusal import Refusal
from engine.gm.stakes import StakesReader
from engine.rules.outcomes import Outcome
from tests.support.worlds import world


def test_effects_are_read_as_people_write_them():
    play = world()
    far, rival = play.lands()[2], play.rivals()[0]
    reader = StakesReader(play, play.realm)
    typed = (
        f"coin −1,200; +5 Coin\nGrain: -10%, unrest + 10 in {far.name}, Nobles -1, relationship 2 with {rival.name}."
    )
    assert reader.outcome(typed) == Outcome(
        realm={"coin": -1195}, percent={"grain": -10}, province={"unrest": 10}, factions={"nobles": -1}, relationship=2
    )
    assert (reader.scene.province, reader.scene.other) == (far.id, rival.id)


@pytest.mark.parametrize("place", ["the capital", "the Capital", "THE CAPITAL"])
def test_the_capital_can_be_named_as_such_in_any_case(place):
    play = world()
    reader = StakesReader(play, play.realm)
    assert reader.outcome(f"Unrest +10 in {place}") == Outcome(province={"unrest": 10})
    assert reader.scene.province == play.realm.capital


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("lots of gold", "is not an effect"),
        ("Prosperty +1", "Did you mean Prosperity"),
        ("XP +5", "Say whose"),
        ("Relationship +1", "Say with whom"),
        ("Unrest +5%", "takes a percentage"),
        ("Coin +20000", "at most 10,000"),
        ("Coin +5 for Brightwater", "that of Aldmark"),
    ],
)
def test_an_effect_that_is_unclear_is_refused(typed, why):
    play = world(realms=2)
    with pytest.raises(Refusal, match=why):
        StakesReader(play, play.realm).outcome(typed)
