from collections import Counter
from math import inf

from typer.testing import CliRunner

from bot.host.cli import app
from bot.host.simulation.balance import bounds, findings, keep
from bot.host.simulation.trials import RealmRecord, Trial


def reign(**figures):
    return RealmRecord(**{"seasons": 40, "decisions": 80, "courted": 38, "survived_holiday": True} | figures)


def test_each_target_is_judged_by_its_own_figure():
    good = Trial(reign(standing=100, saw_war=True), reign(standing=101, saw_war=True), True)
    bad = Trial(reign(survived_holiday=False, most_decisions=6), reign(courted=18), True)
    measured = [(one.measured, one.holds) for one in findings([good, good, good, bad])]
    assert measured[:6] == [
        ("75.0%", False),
        ("100.0%", True),
        ("75.0%", False),
        ("2.0 idle, 2.0 with the steward; at most 6", False),
        ("95.0% idle, 82.5% with the steward", False),
        ("75.0% idle, 75.0% with the steward", True),
    ]
    assert measured[6][0].startswith("0 of 42; never ") and not measured[6][1]
    assert keep([6, 6, 6, inf])[1:] == ("Median 6 years; in that time in 75% of 4 games", True)


def test_a_stock_that_keeps_growing_fails():
    [steady] = bounds([(Counter(Coin=400, Grain=100), Counter(Coin=380, Grain=105))])
    [runaway] = bounds([(Counter(Coin=300, Grain=100), Counter(Coin=400, Grain=105))])
    assert steady.holds and not runaway.holds and runaway.measured.endswith("Coin, +33%")


def test_the_command_prints_the_targets_and_fails_when_one_does():
    result = CliRunner().invoke(app, ["simulate", "--games", "2", "--years", "1"], env={"COLUMNS": "200"})
    assert "At least 90% of seasons bring a realm a rival's move" in result.output and "Mostly unbuilt" in result.output
    assert result.exit_code == 1 and "--games 2 --years 1 --seed 0" in result.output
