import discord


async def test_only_the_invited_player_can_join_and_only_once(table):
    cat, dan = table.join("Cat"), table.join("Dan")
    assert "already plays Brennor" in await table.ann("realm invite", player=table.bob)
    await table.ann("realm invite", player=cat)
    invitation = table.posts()[-1]
    assert invitation.pinged == [cat.id] and "Join" in (await cat("help")).buttons
    assert (await invitation.press("Join", by=dan)).refused

    await table.tick("month")
    assert "You now play Aldmark" in await invitation.press("Join", by=cat)
    seats = (await table.campaign()).seats
    assert seats[cat.id].realm == seats[table.ann.id].realm
    assert seats[cat.id].adventurer not in (None, seats[table.ann.id].adventurer)

    await (await cat("realm leave")).press("Leave")
    assert (await cat("realm show")).refused and (await invitation.press("Join", by=cat)).refused
    await table.ann("realm invite", player=dan)
    await table.posts()[-1].press("Join", by=dan)
    assert (await table.campaign()).seats[dan.id].adventurer == seats[cat.id].adventurer


async def test_an_invitation_ends_when_withdrawn_or_when_the_last_player_leaves(table):
    cat = table.join("Cat")
    await (await table.ann("realm invite", player=cat)).press("Withdraw it")
    assert (await table.posts()[-1].press("Join", by=cat)).refused
    await table.ann("realm invite", player=cat)
    invitation = table.posts()[-1]
    question = await table.ann("realm leave")
    assert "no player" in question and table.ann.id in (await table.campaign()).seats
    await question.press("Leave")
    assert (await invitation.press("Join", by=cat)).refused


async def test_choosing_a_council_room_says_who_can_read_there_and_asks(table):
    assert "You have none" in await table.ann("realm channel")
    assert "everyone on this server" in await table.ann("realm channel", channel=table.channel)
    assert (await table.campaign()).rooms == {}

    court = table.guild.create_role("Court")
    sees = discord.PermissionOverwrite(view_channel=True)
    hidden = {table.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    await table.env.settle()
    me = table.bot.get_guild(table.guild.id).me
    room = table.guild.create_text_channel(
        "council", overwrites=hidden | {court: sees, table.ann.actor: sees, me: sees}
    )
    await table.env.settle()
    question = await table.ann("realm channel", channel=room)
    assert "the role Court" in question and "Ann" in question and "everyone" not in question
    await question.press("Use this channel")
    assert "council room of Aldmark" in table.posts(room)[-1]
    await (await table.ann("realm channel")).press("Close it")
    assert (await table.campaign()).rooms == {}
