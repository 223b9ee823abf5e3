import pytest

from engine.base.refusal import Refusal
from engine.economy import rank
from engine.economy.stability import resting_unrest
from engine.estate import dealings, people
from engine.estate.manor import manage_estate
from engine.gm.additions.estates import Estates
from engine.realms.founding import configure, found
from tests.support.worlds import world


def test_a_grasping_lord_is_overthrown_and_only_the_gm_can_grant_another_estate():
    play = world(estates=True, rivals=0)
    manor = manage_estate(play, play.realm)
    dealings.set_tax(manor, "very-high")
    people.dismiss_men(manor, 10)
    for _ in range(12):
        play.tick()
    assert play.realm.estate is None
    assert [e.kind for e in play.events if e.kind in ("peasants-rose", "lord-overthrown")] == [
        "peasants-rose",
        "lord-overthrown",
    ]
    configure(play, estates=False)
    configure(play, estates=True)
    with pytest.raises(Refusal, match="has lost its estate"):
        manage_estate(play, play.realm)
    Estates().add(play, "Aldmark", None)
    assert (play.realm.estate.loyalty, play.realm.estate.id != manor.estate.id) == (60, True)


def test_switching_on_endows_every_realm_and_switching_off_freezes_it_ties_and_all():
    play = world(rivals=0)
    assert play.realm.estate is None

    def ties():
        view = play.view(play.realm)
        return rank.holdings(view).value, resting_unrest(view, play.lands()[0]).value

    holdings, unrest = ties()
    configure(play, estates=True)
    assert found(play, "Corrow").estate
    play.realm.estate.keep, play.realm.estate.loyalty = True, 0
    play.order("estate-quell", "quell")
    assert ties() == (holdings + 1, unrest + 20)
    configure(play, estates=False)
    assert ties() == (holdings, unrest)
    frozen = play.realm.estate.to_data()
    play.tick()
    configure(play, estates=True)
    assert (play.realm.estate.to_data(), len(play.realm.orders)) == (frozen, 1)
