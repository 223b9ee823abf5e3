"""Every clock that a player is shown has its bar."""

import pytest

from bot.text.markup import countdown
from cogs.economy import cards
from cogs.war import army_cards
from engine.state.war import Hold
from tests.support.maps import go_to_war
from tests.support.worlds import world


@pytest.mark.parametrize(
    ("left", "of", "shown"),
    [(3, 3, "▱▱▱"), (1, 3, "▰▰▱"), (0, 3, "▰▰▰"), (9, 3, "▱▱▱"), (1, 24, "▰" * 11 + "▱"), (2, 0, "▱")],
)
def test_a_clock_is_full_only_when_it_has_run_out(left, of, shown):
    assert countdown(left, of) == shown


def test_building_integrating_and_a_siege_show_how_far_they_have_run():
    play = world(overrides={"holdings": {"market": {"months": 4}}, "territory": {"integration_months": 6}})
    go_to_war(play)
    capital, province, _ = play.lands()
    province.building, province.integration = {"market": 1}, 4
    said = "\n".join(section.text for section in cards.provinces(play.view(play.realm)).sections)
    assert "▰▰▰▱ Market in 1 month" in said and "▰▰▱▱▱▱ Pays" in said

    capital.besieger = province.occupier
    play.game.date = play.date.next_turn()
    play.game.affairs.holds[capital.id] = Hold(since=play.date)
    play.game.date = play.date.next_month()
    assert any(line.startswith("▰▱▱ ") and "besieges" in line for line in army_cards.warnings(play.view(play.realm)))
