"""Several campaigns on one server. Ann plays in both, Bob in the first and Cy in the second."""

from types import SimpleNamespace

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.service import servers
from tests.support.service import export_of


@pytest.fixture
async def two(table):
    role, north = table.guild.create_role("Northern GMs"), table.moved_to("north")
    cy, hal = north.join("Cy"), north.join("Hal", roles=[role])
    await north.gm("game setup", name="The North", gm_role=role, rivals=1, realms=2)
    await north.ann("realm found", name="Norland")
    await cy("realm found", name="Cyrene")
    return SimpleNamespace(first=table, north=north, lobby=table.moved_to("lobby"), cy=cy, hal=hal)


async def test_a_command_means_the_campaign_of_its_channel_room_or_thread(two):
    assert "Aldmark" in await two.first.ann("realm show") and "Norland" in await two.north.ann("realm show")
    assert "no realm yet" in await two.north.bob("orders")
    assert await two.north.ann.suggest("diplomacy talks", "realm") == ["Cyrene"]
    await (await two.north.ann("realm channel", channel=two.lobby.channel)).press("Use this channel")
    assert "Norland" in await two.lobby.ann("realm show")
    chatter = await two.north.bot.get_channel(two.first.channel.id).create_thread(
        name="chatter", type=discord.ChannelType.public_thread
    )
    await two.first.env.settle()
    (thread,) = (each for each in two.first.channel.threads if each.id == chatter.id)
    assert "Aldmark" in await two.first.moved_to(thread).ann("realm show")


async def test_elsewhere_it_means_the_persons_only_one_or_asks_and_carries_on(two):
    assert "Brennor" in await two.lobby.bob("realm show") and "Cyrene" in await two.cy.at(two.lobby)("realm show")
    assert "Name: The North" in await two.hal.at(two.lobby)("game settings")
    asked = await two.lobby.ann("petition", text="A bridge, please")
    assert asked.private and asked.buttons == ["#chronicle", "The North"]
    assert await two.lobby.ann.suggest("diplomacy talks", "realm") == []
    await asked.press("The North")
    assert "A bridge" in await two.north.gm("gm inbox") and "A bridge" not in await two.first.gm("gm inbox")

    asked = await two.lobby.ann("orders")
    await two.first.restart()
    assert f"Type it again in <#{two.north.channel.id}>" in await asked.press("The North")


async def test_gms_schedules_and_buttons_are_each_campaigns_own(two):
    assert "Only a GM" in await two.hal.at(two.first)("gm show")
    assert "Only a GM" in await (await two.lobby.ann("gm show")).press("The North")
    await two.hal("game schedule", days="daily", time="18:00")
    assert (await two.north.campaign()).schedule and not (await two.first.campaign()).schedule
    before = (await two.first.game()).date
    await (await (await two.lobby.gm("tick")).press("The North")).press("Advance")
    assert (await two.first.game()).date == before < (await two.north.game()).date


async def test_a_hidden_campaign_is_not_offered(two):
    hidden = Overwrite(target_id=two.first.guild.id, type=0, allow=0, deny=discord.Permissions(view_channel=True).value)
    two.first.env.backend.set_overwrite(two.north.channel.id, hidden)
    await two.first.env.settle()
    reply = await two.lobby.join("Dee")("status")
    assert "Aldmark" in reply and "North" not in reply


async def test_no_channel_or_name_serves_two_campaigns(two, monkeypatch):
    assert "already has a game" in await two.lobby.gm("game setup", channel=two.north.channel)
    assert "is called the NORTH" in await two.lobby.gm("game setup", name="the NORTH")
    assert "is called" in await two.first.gm("game settings", name="The North")
    assert "another campaign" in await two.first.gm("game settings", channel=two.north.channel)
    assert "another campaign" in await two.first.ann("realm channel", channel=two.north.channel)
    asked = await two.first.ann("realm channel", channel=two.lobby.channel)
    await (await two.north.ann("realm channel", channel=two.lobby.channel)).press("Use this channel")
    assert "another campaign" in await asked.press("Use this channel")
    monkeypatch.setattr(servers, "MOST_CAMPAIGNS", 2)
    assert "holds 2 campaigns" in await two.first.moved_to("third").gm("game setup")


@pytest.mark.parametrize("by_role", [True, False])
async def test_deleting_one_and_bringing_it_back_leaves_the_other_alone(two, by_role):
    gm, first = two.hal if by_role else two.north.gm, await two.first.campaign()
    export, orders = await export_of(two.north), await two.north.ann("orders")
    question = await gm("game delete")
    assert "Delete The North?" in question
    await question.press("Delete")
    assert "expired" in await orders.press("Give an order")
    assert "Only a GM" in await two.cy("game import", file=("north.json", export))
    question = await gm("game import", file=("north.json", export))
    assert "becomes a campaign in this channel" in question
    await question.press("Import")
    back = await two.north.campaign()
    assert back.id != first.id and {realm.name for realm in back.game.realms.values()} == {"Norland", "Cyrene"}
    assert back.founder == two.first.gm.id and bool(back.gm_role) == by_role
    assert await two.first.campaign() == first


async def test_each_holds_its_own_upload_and_both_go_with_the_bot(two):
    rules = [
        await table.gm("game rules", file=("r.toml", f"[new_realm]\ncoin = {coin}".encode()))
        for table, coin in ((two.first, 7), (two.north, 9))
    ]
    for question in rules:
        await question.press(question.buttons[0])
    assert [(await table.campaign()).rules.new_realm.coin for table in (two.first, two.north)] == [7, 9]
    await two.first.bot.on_guild_remove(two.first.guild)
    assert all([(await table.campaign()).removed_at for table in (two.first, two.north)])
