import pytest

from bot.pictures.trends import scale
from bot.store import ledgers
from bot.text.markup import plain
from cogs.realm.trends_cards import trends_card
from engine.base.calendar import Date
from engine.economy.ledgers import LedgersClosed
from tests.support.maps import opened
from tests.support.service import give_coin


async def trends(person):
    return await (await person("realm show")).pick("Trends")


async def test_a_realm_sees_its_own_figures_and_no_others(table):
    assert "no figures" in await trends(table.ann)
    await give_coin(table, table.bob, 70_000)
    await table.tick()
    figures = await table.bot.games.history.events(await table.campaign(), (await table.campaign()).turn - 1, "r2")
    coin = next(event.fact.coin for event in figures if event.kind == "ledgers-closed")
    ann, bob = await trends(table.ann), await trends(table.bob)
    assert f"Coin {coin}" in bob and f"Coin {coin}" not in ann and "Coin" in ann
    assert bob.private and f"Coin {coin}" in bob.files[0].description


async def test_the_years_are_read_a_stretch_at_a_time(table, monkeypatch):
    monkeypatch.setattr(ledgers, "SEASONS", 2)
    for span in ("season", "month", "season", "season", "month"):
        await table.tick(span)
    latest = await trends(table.ann)
    assert "Summer 1541 to Autumn 1541" in latest
    earliest = await latest.press("Earlier")
    assert "Spring 1541, as" in earliest and earliest.buttons == ["Latest ▶", "My realm"]


def test_the_figures_are_in_words_too():
    rows = [(40, 100, 9), (31, -20, 9), (55, 1500, 9), (47, 1200, 9)]
    steady = {"enthusiasm": 1, "wealth": 2, "military": 3, "legitimacy": 4, "grain": 5}
    figures = {
        Date(1541, 3, 1).next_turn(number): LedgersClosed(prosperity=prosperity, coin=coin, pops=pops, **steady)
        for number, (prosperity, coin, pops) in enumerate(rows, 1)
    }
    card = trends_card("Aldmark", figures)
    assert plain(card.text).splitlines() == [
        "Prosperity 47 · +7 from 40 · low 31 · high 55",
        "Enthusiasm 1 · unchanged",
        "Wealth 2 · unchanged",
        "Military 3 · unchanged",
        "Legitimacy 4 · unchanged",
        "Coin 1200 · +1100 from 100 · low -20 · high 1500",
        "Grain 5 · unchanged",
        "Pops 9 · unchanged",
    ]
    assert opened(card.picture.data).format == "PNG"


@pytest.mark.parametrize(
    ("values", "ends"), [([0], (0, 10)), ([41, 47], (0, 50)), ([100], (0, 100)), ([-15, 1234], (-16, 1600))]
)
def test_a_scale_has_round_ends_and_takes_in_nought(values, ends):
    assert scale(values) == ends
