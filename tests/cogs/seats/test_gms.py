"""A GM's powers end with their appointment, and one who plays sees no secret unlogged."""

import pytest

from engine.core import outcomes
from engine.state.decisions import Scene
from engine.state.rival import SetMove
from tests.support.service import export_of, rows_of
from tests.support.table import commands_of


async def lose_role(table, person, role):
    table.env.backend.remove_member_role(table.guild.id, person.id, role.id)
    await table.env.settle()


async def test_a_manager_takes_the_campaign_from_whoever_set_it_up(table):
    await table.gm("game settings", head_gm=table.ann)
    assert not (await table.ann("game export")).refused
    await table.ann("game settings", head_gm=table.bob)
    assert table.posts()[-1].pinged == [table.bob.id] and "Only a GM" in await table.ann("game export")

    question = await table.bob("game delete")
    await table.gm("game settings", head_gm=table.gm)
    assert "Only a GM" in await table.bob("game export") and "Only a GM" in await question.press("Delete")
    assert "handed the campaign over" in await table.bob("log")


async def gm_by_role(table):
    role = table.guild.create_role("Narrators")
    await table.gm("game settings", gm_role=role)
    return table.join("Cat", roles=[role]), role


async def test_a_gm_by_role_cannot_outlast_the_role(table):
    cat, role = await gm_by_role(table)
    assert "Only the head GM" in await cat("game settings", head_gm=cat)
    await lose_role(table, cat, role)
    assert "Only a GM" in await cat("game export")


async def test_a_gm_by_role_brings_back_the_game_that_they_deleted_and_gains_nothing(table):
    (cat, role), file = await gm_by_role(table), ("game.json", await export_of(table))
    await (await cat("game delete")).press("Delete")
    assert "Only a GM" in await table.ann("game import", file=file)
    await table.restart()
    assert "Imported" in await (await cat("game import", file=file)).press("Import")
    campaign = await table.campaign()
    assert (campaign.founder, campaign.gm_role) == (table.gm.id, role.id)

    await (await cat("game delete")).press("Delete")
    await table.wait(days=31)
    assert await rows_of(table) == {} and "Only a GM" in await cat("game import", file=file)


def plant(play):
    aldmark, rival = play.game.realms["r1"], play.rivals()[0]
    aldmark.coin, aldmark.works, aldmark.advantages = 4321, {"grand-palace": 3}, {"funding": 2}
    next(iter(aldmark.aides)).name = "Secret Sam"
    play.game.provinces[aldmark.capital].unrest = 61
    rival.temperament, rival.field_power, rival.plan = "treacherous", 987, SetMove(move="intrigue", toward="r1")
    for realm in play.realms():
        outcomes.open_thread(play, realm, "rival-intrigue", Scene(other=rival.id))


async def suggestions(table):
    game, seen, answers = await table.game(), {}, {}
    targets = ["Aldmark", "Brennor", game.provinces[game.realms["r1"].capital].name, game.rivals["v1"].name]
    kinds = await table.gm.suggest("gm remove", "kind") + ["order", "rival", "proposition", "ultimatum"]
    for command in (each for each in commands_of(table.bot) if each.qualified_name.startswith("gm ")):
        names = {option.name for option in command.parameters}
        for option in (each.name for each in command.parameters if each.autocomplete):
            for target in targets:
                for kind in kinds if "kind" in names and option == "name" and target == "Aldmark" else ["aide"]:
                    filled = {"target": target, "realm": target, "rival": target, "kind": kind}
                    filled = {key: value for key, value in filled.items() if key in names - {option}}
                    for typed in ("", "sam") if option == "target" else ("",):
                        asked = (command.qualified_name, option, typed)
                        if (same := (*asked, *filled.values())) not in answers:
                            answers[same] = await table.gm.suggest(*asked, notes=True, **filled)
                        seen[command.name, option, target, kind, typed] = answers[same]
    return seen


async def test_no_secret_changes_any_suggestion_made_to_a_gm_who_plays(table):
    await table.gm("gm seat", player=table.gm, realm="Brennor")
    before = await suggestions(table)
    await table.edit(plant)
    await table.ann("project", name="Sabotage", target="Brennor")
    assert await suggestions(table) == before
    assert "Coin" in before["set", "field", "Aldmark", "aide", ""]
    assert "Coin · 100" in before["set", "field", "Brennor", "aide", ""]

    await table.gm("gm seat", player=table.gm)
    assert "Sabotage" in (await table.gm.suggest("gm remove", "name", kind="order", target="Aldmark"))[0]


@pytest.mark.parametrize(
    ("command", "options", "secret"),
    [
        ("gm move", {"rival": None}, "Treacherous"),
        ("gm remove", {"kind": "aide", "name": "Secret Sam", "target": "Aldmark"}, "Secret Sam"),
        ("gm set", {"target": "Secret Sa m", "field": "Age", "value": "3"}, "Secret Sam"),
    ],
)
async def test_a_card_or_refusal_that_shows_a_gm_who_plays_a_secret_is_logged(table, command, options, secret):
    await table.gm("gm seat", player=table.gm, realm="Brennor")
    await table.edit(plant)
    rival = (await table.game()).rivals["v1"].name
    assert secret in await table.gm(command, **{key: value or rival for key, value in options.items()})
    assert f"used /{command}" in await table.ann("log")


async def test_a_gm_who_plays_is_shown_a_leavers_orders_only_on_asking(table):
    await table.gm("gm seat", player=table.gm, realm="Brennor")
    await table.ann("project", name="Sabotage", target="Brennor")
    card = await table.gm("gm seat", player=table.ann)
    assert "Sabotage" not in card and "orders" not in await table.bob("log")
    assert "Sabotage" in await card.press("Its orders") and "orders that a player left" in await table.bob("log")
