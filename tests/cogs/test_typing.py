"""What people really type and save is read as they meant it, or refused with the doubt named."""

import re
from datetime import UTC, datetime

import pytest

from bot.chronicle import telling
from engine.base.calendar import Date
from tests.support.reports import whole_report


@pytest.mark.parametrize(
    ("typed", "shown", "utc"),
    [
        ("UTC+2", "UTC+2", (16, 0)),
        ("GMT+5:30", "GMT+5:30", (12, 30)),
        ("India", "Asia/Kolkata", (12, 30)),
        ("Central European Time", "Europe/Paris", (17, 0)),
    ],
)
async def test_a_zone_is_the_one_that_was_meant(server, typed, shown, utc):
    await server.gm("game setup")
    assert (await server.gm.suggest("game schedule", "timezone", typed))[0] == shown
    assert f"18:00 ({shown})" in await server.gm("game schedule", days="daily", timezone=typed)
    assert (await server.campaign()).deadline == datetime(2026, 1, 5, *utc, tzinfo=UTC)


async def test_a_slip_in_a_rules_file_is_named(server):
    await server.gm("game setup")
    for line, cause in {
        "coin = 1.000": "new_realm.coin: 1.000 could be 1000 or 1",
        'coin = "1.000"': "could be 1000 or 1",
        "coin = 1,000": "digits alone",
        "coin = –5": "not a minus sign",
        "coin = True": "true or false, in small letters",
        "name = “Fair”": "straight quotes",
        "name = ‘Fair’": "straight quotes",
        "coin = 1\nCoin = 2": "given twice",
    }.items():
        assert cause in await server.gm("game rules", file=("rules.toml", f"[new_realm]\n{line}".encode()))


async def test_a_number_in_doubt_is_named_wherever_it_is_typed(table):
    assert "1.000 could be 1000 or 1" in await table.gm("gm set", target="Aldmark", field="Coin", value="1.000")
    await table.ann("petition", text="A fair")
    form = await (await table.gm("gm inbox")).press("Grant it")
    assert "+1.000 could be +1000 or 1" in await form.fill(effects="Coin +1.000")


async def test_keys_in_homebrew_may_have_capitals(server):
    await server.gm("game setup")
    await (await server.gm("game rules", file=("rules.toml", b"[New_Realm]\nCoin = 7"))).press("Apply")
    assert (await server.campaign()).rules.new_realm.coin == 7


def test_a_faith_with_an_article_of_its_own_has_only_one():
    values = {"rival": "Varn", "ruler": "Oda", "realm": "Aldmark", "province": "Greyford", "faith": "The Drowned Moon"}
    (words,) = (each for each in telling.tellings().values() if any("}} rites" in line for line in each.chronicle))
    told = [telling.fill(line, Date.parse("1541-03-1"), values) for line in (words.report, *words.chronicle)]
    assert "Missioners from Varn shouted down the Drowned Moon rites in Greyford." in told
    assert not any("the The" in line or "its The" in line for line in told)


async def test_a_faith_called_the_drowned_moon_keeps_one_article_in_all_that_is_posted(server):
    await server.gm("game setup")
    await server.ann("realm found", name="Aldmark", religion="The Drowned Moon")
    await server.gm("gm rival", name="Zembla", temperament="Pious", near="Aldmark", scripted=True)
    told = []
    for move in ("Preach", "Call a holy cause"):
        assert not (steered := await server.gm("gm move", rival="Zembla", move=move, toward="Aldmark")).refused, steered
        told += [await server.tick(), await whole_report(server.ann)]
    told += [await server.ann("chronicle"), await server.ann("diplomacy list")]
    text = "\n".join(reply.text for reply in told)
    assert "the Drowned Moon faith" in text and "the Drowned Moon heresy" in text
    assert not re.search(r"\b([Tt]he|its|an?) The\b", text)
