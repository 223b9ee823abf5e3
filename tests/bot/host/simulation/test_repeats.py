from bot.host.simulation.balance import variety
from bot.host.simulation.repeats import Repeats, count
from engine.core import decisions
from engine.state.decisions import Decision, Option
from tests.support.worlds import world


def asked(realm, row, title="?", answers="ab"):
    game, options = world(realms=2), [Option(key=key, label=key) for key in answers]
    decisions.put(
        game, Decision(kind="event", row=row, realm=realm, title=title, text="", options=options, default="a", due=None)
    )
    return game.events


def test_a_repeat_is_the_same_row_put_to_the_same_realm_in_years_6_to_10():
    seasons = [[] for _ in range(44)]
    seasons[0] = asked("r1", "events.flood", "At Ashmere") + asked("r1", "offer") + asked("r1", "", answers="a")
    seasons[19] = asked("r1", "events.flood")  # year 5
    seasons[20] = asked("r1", "events.flood", "At Greyford") + asked("r2", "events.flood") + asked(None, "events.flood")
    seasons[39] = asked("r1", "events.feud") + asked("r1", "offer") + asked("r1", "", answers="a")
    seasons[40] = asked("r1", "events.feud")  # year 11
    assert count(seasons) == (1, 3)


def test_the_target_is_a_fifth_and_is_not_judged_in_games_too_short_for_it():
    [held], [missed] = (variety([Repeats(10, 60), Repeats(more, 40)]) for more in (10, 11))
    assert held[1:] == ("20.0% of 100, in 2 games of 3 realms", True) and not missed.holds
    assert list(variety([Repeats(0, 0)])) == []
