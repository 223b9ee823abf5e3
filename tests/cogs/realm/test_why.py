import re

import pytest

from bot.text.effects import without_names
from cogs.realm import why_cards
from engine.core import ledger
from engine.gm.references import tables_of
from engine.rules import load_rules
from tests.support.table import as_read
from tests.support.worlds import world


async def test_a_worked_out_figure_shows_its_parts(table):
    reply = await table.ann("why", what="wealth")
    assert "Wealth 120" in reply
    assert "Prosperity 40 × Size 3" in reply


async def test_a_kept_figure_shows_what_last_moved_it(table):
    await table.edit(lambda play: ledger.change(play, play.game.realms["r1"], "prosperity", -7, "A flood"))
    reply = await table.ann("why", what="Prosperity")
    assert "Prosperity 33" in reply
    assert "A flood: 40 → 33" in reply
    assert "flood" not in await table.bob("why", what="Prosperity")


async def test_a_provinces_figure_is_found_with_or_without_its_name(table):
    game = await table.game()
    first, *others = (province.name for province in game.lands(game.realms["r1"]))
    every = await table.ann("why", what="unrest")
    assert all(name in every for name in (first, *others))
    one = await table.ann("why", what=f"unrest in {first}")
    assert first in one
    assert not any(name in one for name in others)


async def test_a_near_miss_is_asked_about(table):
    assert "Did you mean Prosperity?" in await table.ann("why", what="prosperty")


async def test_a_figure_answers_to_its_other_names_as_it_does_for_the_gm(server):
    await server.begin(estates=True)
    for typed, shown in (("Subject\u2019s Loyalty", "Loyalty 60"), ("king's favor", "King's Favour 40")):
        reply = await server.ann("why", what=typed)
        assert shown in reply
        assert reply.text.count("Nothing has moved it") == 1
        assert not (await server.gm("gm adjust", target="Aldmark", field=f"Estate {typed}", by=1)).refused


def figures_in(text):
    return dict(re.findall(r"(?:^|· )([A-Z][A-Za-z ]*[a-z]) (−?[\d.]+)(?= ·|$| \()", text, re.MULTILINE))


async def test_every_figure_is_the_same_on_the_sheet_in_why_and_for_the_gm(table, monkeypatch):
    monkeypatch.setattr("bot.service.throttle.Throttle.admit", lambda *_: None)
    await table.tick()
    sheet = figures_in((await table.ann("realm show")).text)
    assert {"Authority", "Coin", "Companies", "Wealth", "Upkeep"} <= set(sheet)
    for label, shown in sheet.items():
        assert (await table.ann("why", what=label)).text.splitlines()[0] == f"{label} {shown}"
        adjusted = await table.gm("gm adjust", target="Aldmark", field=label, by=2)
        if not adjusted.refused:
            now = f"{label} {int(shown) + 2}"
            assert f"{now} (was {shown})" in adjusted
            assert now in await table.ann("realm show") and now in await table.ann("why", what=label)
            await table.gm("gm adjust", target="Aldmark", field=label, by=-2)


@pytest.mark.parametrize("by", [2, -2])
async def test_the_gms_authority_lasts_for_one_season(table, by):
    await table.gm("gm adjust", target="Aldmark", field="Authority", by=by)
    await table.tick()
    assert f"Refilled at Collect: 0 → {5 + by}" in (why := await table.ann("why", what="Authority"))
    assert why.text.startswith("Authority 5")


async def test_a_construction_says_what_it_does(table):
    await table.edit(lambda play: play.game.realms["r1"].constructions.append("ministry-of-works"))
    about = load_rules().constructions["ministry-of-works"].about
    assert about in await table.ann("why", what="Ministry of Works")
    assert (await table.bob("why", what="Ministry of Works")).refused


def test_every_row_that_a_realm_can_have_is_explained():
    """A realm is given every row of each table that a list or a count on its sheet can name."""
    game = world(houses=True, estates=True)
    rules, realm, rows = game.rules, game.realm, []
    for holder in (realm, game.lands()[0], game.officer("adventurer")):
        for field, table in tables_of(type(holder)).items():
            held, every = getattr(holder, field), getattr(rules, table)
            if isinstance(held, list | dict):
                setattr(holder, field, list(every) if isinstance(held, list) else dict.fromkeys(every, 1) | held)
            rows += every.values() if isinstance(held, list | dict) else [every[held]] if held else []
    realm.research = {key: len(row.steps) for key, row in rules.research.items()}
    rows += [step for row in rules.research.values() for step in row.steps]
    every = why_cards.subjects(game.view(realm), [])
    assert len(rows) > 200
    for row in rows:
        said = "\n".join(why_cards.explain(subject, []) for subject in why_cards.asked_about(every, row.name))
        assert row.name in as_read(said) and as_read(without_names(row.about)) in as_read(said), row.name


async def test_rank_is_the_realms_own_with_what_the_next_one_needs(table):
    reply = await table.ann("why", what="rank")
    assert "Rank: Lord" in reply and "The rank of Duke needs Holdings 6 (you have 3)" in reply
    assert "judged at the year's end, on 1542-02-4" in reply and "Steward" not in reply
