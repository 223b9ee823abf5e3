import pytest

from engine.base.refusal import Refusal
from engine.gm import editing, targets
from engine.state.game import Game
from tests.support.worlds import world


def test_every_line_of_every_sheet_takes_each_of_its_choices_and_still_saves():
    play = world(realms=2)
    holders = {target.kind: target.holder for target in reversed(targets.targets(play.game))}
    assert {"realm", "rival", "province", "officer", "army"} <= holders.keys()
    for holder in holders.values():
        for entry in editing.sheet(play, holder):
            for choice in [*entry.choices[:3], *entry.choices[-1:]]:
                if entry.label not in ("Owner", "Occupier"):
                    entry.put(choice)
                    assert entry.shown == choice, entry.label
    assert Game.from_json(play.game.to_json()) == play.game


@pytest.mark.parametrize(("typed", "coin"), [("1,250", 1250), (" +7 ", 7), ("0", 0), ("12.0", 12), ("1 000", 1000)])
def test_numbers_are_read_as_people_write_them(typed, coin):
    play = world()
    editing.set_field(play, "ALDMARK", "coin", typed)
    assert play.realm.coin == coin
    assert play.facts("changed", play.realm)[-1]["reason"] == "The GM's ruling"


@pytest.mark.parametrize(
    ("field", "value", "why"),
    [
        ("Prosperity", "101", "from 0 to 100"),
        ("Coin", "−1", "cannot be −1"),
        ("Coin", "50x", "is not one"),
        ("Coin", "+", "is not one"),
        ("Coin", "1.5", "whole numbers"),
        ("Wealth", "80", "Set Prosperity"),
        ("Prosperty", "1", "Did you mean Prosperity"),
        ("Relationship", "1", "toward"),
        ("Rank", "Pope", "no rank called"),
        ("Name", "brightwater", "already in use"),
    ],
)
def test_a_refusal_names_the_cause_and_changes_nothing(field, value, why):
    play = world(realms=2)
    before = play.game.copied()
    with pytest.raises(Refusal, match=why):
        editing.set_field(play, "Aldmark", field, value)
    assert play.game == before


def test_a_relationship_is_set_on_both_sides():
    play = world()
    rival = play.rivals()[0]
    editing.set_field(play, rival.name, "relationship", "-4", toward="Aldmark")
    editing.adjust(play, "Aldmark", f"Relationship with {rival.name}", 1)
    assert rival.relations["r1"] == play.realm.relations[rival.id] == -3


def test_size_goes_in_halves():
    play = world()
    capital = play.lands()[0]
    editing.set_field(play, capital.name, "Size", "1,5")
    assert editing.adjust(play, capital.name, "Size", 0.5).after == "2"
    assert capital.halves == 4


def test_a_skill_can_be_known_at_no_bonus_or_untrained():
    play = world()
    steward = play.officer("steward")
    editing.set_field(play, steward.styled, "Animal Handling", "known")
    assert steward.skills["animal-handling"] == 0
    with pytest.raises(Refusal, match="A skill is"):
        editing.adjust(play, steward.name, "Animal Handling", 5)
    editing.set_field(play, steward.name, "Animal Handling", "20")
    assert steward.skills["animal-handling"] == 20
    editing.set_field(play, steward.name, "Animal Handling", "-20")
    assert "animal-handling" not in steward.skills


def test_namesakes_are_told_apart_by_their_realm():
    play = world(realms=2)
    with pytest.raises(Refusal, match=r"First Army \(Aldmark\) or First Army \(Brightwater\)"):
        editing.set_field(play, "first army", "Companies", "9")
    editing.set_field(play, "first army (brightwater)", "Companies", "9")
    assert (play.realm.companies, play.second.companies) == (4, 9)


def test_a_province_changes_hands_with_both_realms_told_and_no_army_left_homeless():
    play = world(realms=2)
    capital = play.lands()[0]
    editing.set_field(play, capital.name, "Owner", "Brightwater")
    assert capital.id in play.second.provinces and play.realm.capital != capital.id
    assert all(army.home == play.realm.capital for army in play.realm.armies.values())
    assert play.facts("edited", play.realm) == play.facts("edited", play.second) != []
