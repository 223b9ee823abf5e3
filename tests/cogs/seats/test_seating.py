"""All that hung on a seat goes with it."""

import re

from bot.text import shared_routes
from bot.text.card import Card
from tests.support.service import damage, export_of, open_room
from tests.support.table import Table


async def share(table, host, name):
    guest = table.join(name)
    await host("realm invite", player=guest)
    await table.posts()[-1].press("Join", by=guest)
    return guest


async def replace(table, old, new, realm):
    await table.gm("gm seat", player=old)
    await table.gm("gm seat", player=new, realm=realm)


async def adventurer_of(person):
    return (await person.realm()).officers[(await person.table.campaign()).seats[person.id].adventurer]


async def test_an_invitation_dies_with_its_senders_seat(table):
    cat, dan = table.join("Cat"), table.join("Dan")
    await table.gm("gm seat", player=dan, realm="Aldmark")
    await table.ann("realm invite", player=cat)
    invitation = table.posts()[-1]
    await table.gm("gm seat", player=table.ann)
    assert (await invitation.press("Join", by=cat)).refused and "Join" not in (await cat("help")).buttons
    assert cat.id not in (await table.campaign()).seats


async def test_a_room_closes_when_the_gm_replaces_its_player_until_a_present_one_confirms_it(table):
    room, _ = await open_room(table, table.ann)
    dan = table.join("Dan")
    await replace(table, table.ann, dan, "Aldmark")
    await dan("project", name="Sabotage", target="Brennor")
    await table.tick("month")
    assert table.posts(room) == []

    question = await dan("realm channel")
    assert "is closed" in question and "Who can read there" in question
    await question.press("Use this channel")
    await dan("project", name="Foster Growth")
    assert "Foster Growth" in table.posts(room)[-1]


async def test_a_room_closes_when_a_co_player_leaves_to_found_another_realm(table):
    cat = await share(table, table.ann, "Cat")
    room, _ = await open_room(table, table.ann)
    await (await cat("realm leave")).press("Leave")
    notice = table.posts()[-1]
    await cat("realm found", name="Corrow")
    await table.ann("project", name="Sabotage", target="Corrow")
    assert table.posts(room) == []
    assert "Use this channel" in (await notice.press("Council room", by=table.ann)).buttons


async def test_a_control_acts_only_for_the_realm_that_it_was_made_for(table):
    room = table.guild.create_text_channel("council")
    await table.env.settle()
    about_a_room = await table.ann("realm channel", channel=room)
    going_away = await (await table.ann("steward")).press("I am going away")
    sheet = await table.ann("realm show")
    await table.gm("gm seat", player=table.ann, realm="Brennor")
    before = await table.campaign()
    for old, label in ((about_a_room, "Use this channel"), (going_away, "Leave it"), (sheet, "I am ready")):
        assert "a realm that you do not play now" in await old.press(label)
    assert await table.campaign() == before and table.posts(room) == []

    await table.gm("gm seat", player=table.ann, realm="Aldmark")
    assert "You are ready" in await sheet.press("I am ready")


async def test_a_control_in_a_council_room_acts_for_no_other_realm(table):
    room, realm = await open_room(table, table.ann)
    await table.change(lambda change: change.post(Card(buttons=[shared_routes.ready(True).button("Ready")]), realm))
    await table.wait(seconds=1)
    assert "a realm that you do not play now" in await table.posts(room)[-1].press("Ready", by=table.bob)
    assert "You are ready" in await table.posts(room)[-1].press("Ready", by=table.ann)


async def test_another_world_imported_over_a_damaged_game_seats_nobody(table):
    other = Table(table.env, table.clock, table.errors)
    await table.env.settle()
    await other.gm("game setup")
    await other.ann("realm found", name="Strangeland")
    data = await export_of(other)
    await open_room(table, table.ann)
    await damage(table)
    await (await table.gm("game import", file=("game.json", data))).press("Import")
    campaign = await table.campaign()
    assert (campaign.seats, campaign.rooms, campaign.closed_rooms) == ({}, {}, {})


async def test_the_import_question_says_who_loses_a_seat(table):
    data = await export_of(table)
    await table.ann("realm rename", name="Newmark")
    question = await table.gm("game import", file=("game.json", data))
    (line,) = (line for line in question.text.splitlines() if "Losing a seat" in line)
    assert re.search(rf"Ann|{table.ann.id}", line) and not re.search(rf"Bob|{table.bob.id}", line)
    await question.press("Import")
    assert list((await table.campaign()).seats) == [table.bob.id]


async def test_the_gm_sees_and_chooses_who_plays_whom_after_an_import(table):
    cat = await share(table, table.ann, "Cat")
    anns, cats = await adventurer_of(table.ann), await adventurer_of(cat)
    data = await export_of(table)
    await (await table.gm("game delete")).press("Delete")
    await (await table.gm("game import", file=("game.json", data))).press("Import")

    card = await table.gm("gm seat", player=cat, realm="Aldmark")
    assert f"{anns.name}, the ruler" in card and f"{cats.name}: nobody" in card
    await card.pick(cats.name)
    await table.gm("gm seat", player=table.ann, realm="Aldmark")
    assert (await adventurer_of(table.ann), await adventurer_of(cat)) == (anns, cats)
    await table.gm("gm seat", player=cat, adventurer=anns.name)
    assert (await adventurer_of(table.ann), await adventurer_of(cat)) == (cats, anns)


async def test_a_player_who_joined_since_keeps_their_character_through_an_undo(table):
    await table.tick("month")
    cat = await share(table, table.ann, "Cat")
    before = await adventurer_of(cat)
    await (await table.gm("undo")).press("Undo")
    after = await adventurer_of(cat)
    assert after.adventurer and (after.name, after.skills) == (before.name, before.skills)
    assert after != await adventurer_of(table.ann)


async def test_a_realms_players_command_the_adventurer_of_one_who_left(table):
    cat = await share(table, table.ann, "Cat")
    theirs = (await adventurer_of(cat)).name
    assert not (await cat("project", name="Rouse Populace", officer=theirs)).refused
    assert "another player's Adventurer" in await (await table.ann("orders")).pick("Rouse Populace", menu="Cancel")
    await (await cat("realm leave")).press("Leave")
    await (await table.ann("orders")).pick("Rouse Populace", menu="Cancel")
    assert (await table.ann.realm()).orders == []
    assert not (await table.ann("project", name="Rouse Populace", officer=theirs)).refused


async def test_the_gm_is_shown_the_orders_of_an_unseated_player_and_chooses(table):
    await table.gm("game settings", wars="open")
    await table.ann("diplomacy war", realm="Brennor")
    await table.ann("project", name="Foster Growth")
    card = await table.gm("gm seat", player=table.ann)
    assert "Declare war" in card and "Foster Growth" in card and "orders that a player left" in await table.bob("log")
    assert "Only a GM" in await table.posts()[-1].press("Its orders", by=table.bob)
    card = await card.pick("Declare war")
    assert [order.kind for order in (await table.game()).realms["r1"].orders] == ["project"]
    await card.press("Cancel them all")
    await table.tick()
    assert not (await table.game()).affairs.at_war("r1", "r2")
