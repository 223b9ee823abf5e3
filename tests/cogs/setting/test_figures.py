"""The GM's own figures and notes."""

from engine.core import effects, outcomes
from engine.core.conditions import holds
from engine.gm.stakes import StakesReader
from engine.rules.effects import Figure
from engine.state.decisions import Scene

BREW = b"""
[figures.regency]
name = "Regency"
each_season = -1
per_point = true
effects = [{ figure = "tax-percent", amount = -5 }]

[figures.blight]
name = "Blight"
of = "province"
seen_by = "gm"
start = 0
most = 4

[events.black-ears]
name = "Black ears"
roll = 2
told = "The ears turned black."
when = { "figure:regency" = true }
cast = { province = { "figure:blight" = "< 4" } }
outcome = { figures = { regency = 2, blight = 9 } }
"""


async def test_a_figure_runs_down_and_is_explained(table):
    await table.gm("setting figure", name="Regency", each_season=-2, about="Until the queen is of age.")
    assert "Regency 3 (was None)" in await table.gm("gm set", target="Aldmark", field="regency", value="3")
    assert "Regency 3 (−2 a season)" in await table.ann("realm show")
    assert "Regency" not in await table.bob("realm show")
    assert "Regency" not in await table.bob("realm show", realm="Aldmark")
    await table.tick()
    assert "Regency" in await table.ann("report")
    await table.tick()
    why = await table.ann("why", what="Regency")
    assert all(part in why for part in ("Regency 0", "season: 3 → 1", "season: 1 → 0", "queen is of age")), why
    await table.gm("setting figure", name="regency", seen_by="everyone")
    assert "Regency 0" in await table.bob("realm show", realm="Aldmark")
    await table.gm("setting figure", name="Regency", remove=True)
    assert "Regency" not in await table.ann("realm show")
    assert not any((await table.game()).figures.values())


async def test_a_note_is_shown_as_it_was_written(table):
    realm = await table.ann.realm()
    ruler = realm.officers[realm.ruler].name
    await table.gm("setting word", word="dragon", becomes="wyrm")
    await table.gm("setting figure", name="Oath", of="officer", note=True, seen_by="everyone")
    await table.gm("gm set", target=f"{ruler} (Aldmark)", field="Oath", value="To slay a dragon")
    assert "Oath: “To slay a dragon”" in await table.ann("officer show", name=ruler)
    assert f"{ruler}: Oath: “To slay a dragon”" in await table.bob("realm show", realm="Aldmark")
    assert "To slay a dragon" in await table.ann("why", what="Oath")


async def test_homebrew_reads_and_moves_them_and_a_secret_one_never_shows(table):
    await (await table.gm("game rules", file=("rules.toml", BREW))).press("Apply")
    realm = await table.ann.realm()

    def befall(play):
        own, row, scene = play.game.realms[realm.id], play.rules.events["black-ears"], Scene(province=realm.capital)
        subject = play.subject(own, scene)
        before = holds(subject, row.when), holds(subject, row.cast.province, "province")
        outcomes.apply(play, own, row.outcome, scene, row.name)
        after = holds(subject, row.when), holds(subject, row.cast.province, "province")
        view = play.view(own)
        assert view.measure("province.figure:blight", scene) is None and view.measure("figure:regency") == 2
        return before, after, {part.label: part.amount for part in effects.total(view, Figure.TAX_PERCENT).parts}

    before, after, tax = await table.edit(befall)
    assert (before, after, tax["Regency"]) == ((False, True), (True, False), -10)
    assert "Blight 4" in await table.gm("gm show", target=(await table.game()).provinces[realm.capital].name)
    replies = [await table.ann("report"), await table.ann("rules", name="Black ears"), await table.tick()]
    replies += [await (await table.ann("realm show")).press("Provinces"), await table.ann("forecast", seasons=1)]
    assert not [reply for reply in replies if "Blight" in reply]
    assert "Blight" not in await table.ann.suggest("why", "what", "bli") + await table.ann.suggest(
        "rules", "name", "bli"
    )
    assert "events.black-ears" in await table.gm("setting figure", name="Blight", remove=True)


async def test_what_makes_no_sense_is_refused(table):
    assert "has Coin already" in await table.gm("setting figure", name="Coin")
    assert "holds words" in await table.gm("setting figure", name="Watchword", note=True, each_season=1)
    secret = b'[figures.doom]\nname = "Doom"\nseen_by = "gm"\neffects = [{ figure = "test" }]'
    assert "secret figure has no effects" in await table.gm("setting file", file=("s.toml", secret))
    await table.gm("setting figure", name="Piety", most=5, start=1)
    assert "runs from 0 to 5" in await table.gm("gm adjust", target="Brennor", field="Piety", by=5)


async def test_they_go_out_in_a_scenario_and_come_back(table):
    await table.gm("setting calendar", era="MR")
    await table.gm("setting figure", name="Royal Favour", least=-5)
    await table.gm("setting figure", name="Watchword", note=True)
    await table.gm("gm set", target="Aldmark", field="Royal Favour", value="-2")
    await table.gm("gm set", target="Aldmark", field="Watchword", value="Hold fast")
    world = await (await table.gm("game scenario")).files[0].read()
    await table.gm("gm set", target="Aldmark", field="Watchword", value="none")
    await (await table.gm("game import", file=("world.toml", world))).press("Import")
    sheet = await table.gm("gm show", target="Aldmark")
    assert "Royal Favour −2" in sheet and "“Hold fast”" in sheet
    assert (await table.game()).setting.era == "MR"


async def test_a_matter_of_the_gms_can_move_one(table):
    await table.gm("setting figure", name="Regency")
    outcome = await table.edit(lambda play: StakesReader(play, play.realms()[0]).outcome("regency -1, coin +5"))
    assert (outcome.figures, outcome.realm) == ({"regency": -1}, {"coin": 5})
