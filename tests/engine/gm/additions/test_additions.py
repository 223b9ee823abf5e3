import pytest

from engine.base.refusal import Refusal
from engine.gm import additions, editing
from engine.gm.references import loose_ids
from tests.support.worlds import world

KINDS = additions.kinds(world(estates=True, houses=True))


def target_for(play, kind):
    holders = (play.realm, play.lands()[1], play.officer("steward"), play.rivals()[0])
    return next((holder.name for holder in holders if isinstance(holder, kind.targets)), None)


@pytest.mark.parametrize(
    "label", [label for label, kind in KINDS.items() if kind.adds and label not in ("realm", "estate", "attack")]
)
def test_what_is_added_can_be_played_with_and_removed(label):
    play, kind = world(estates=True, houses=True), KINDS[label]
    target = target_for(play, kind)
    had = kind.removable(play, target)
    offered = [name for name in kind.addable(play, target) if name not in (*had, target)]
    pair = " and ".join(aide.name for aide in play.realm.aides[:2])
    kind.add(play, pair if label == "quarrel" else offered[-1] if offered else "Something New", target)
    [added] = [name for name in kind.removable(play, target) if name not in had]
    assert play.game.crises.current if label == "crisis" else play.events  # A crisis is first told in its omens.

    later = world(estates=True, houses=True)
    later.game = play.game.copied()
    later.tick()
    assert list(loose_ids(later.game, later.rules)) == []

    kind.remove(play, added, target)
    assert kind.removable(play, target) == had


def test_a_war_from_the_gm_costs_no_legitimacy_and_goes_with_the_rival():
    play = world()
    rival = play.game.rivals[play.game.neighbours(play.realm)[0]]
    KINDS["alliance"].add(play, "Aldmark", rival.name)
    KINDS["war"].add(play, "Aldmark", rival.name)
    editing.set_field(play, play.lands()[1].name, "Occupier", rival.name)
    assert play.realm.legitimacy == 50 and play.game.affairs.at_war("r1", rival.id) and not play.game.affairs.pacts
    KINDS["rival"].remove(play, rival.name, None)
    assert not (play.game.affairs.wars or play.game.affairs.attacks or play.lands()[1].occupier)


def test_a_province_from_the_gm_costs_nothing_and_the_last_cannot_be_taken():
    play, provinces = world(), KINDS["province"]
    provinces.add(play, "Newland", "Aldmark")
    assert (play.realm.prosperity, play.lands()[-1].integration) == (40, 0)
    assert set(play.lands()[-1].neighbours) & set(play.realm.provinces)
    for province in play.lands()[:-1]:
        provinces.remove(play, province.name, None)
    assert play.realm.legitimacy == 50
    with pytest.raises(Refusal, match="last province"):
        provinces.remove(play, "Newland", None)
