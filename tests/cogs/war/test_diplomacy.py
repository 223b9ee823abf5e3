from engine.war import deals, pacts
from tests.support.reports import whole_report


async def a_friend(table):
    def befriend(play):
        rival = play.rivals()[0]
        rival.relations["r1"] = play.game.realms["r1"].relations[rival.id] = 4
        return rival.name

    return await table.edit(befriend)


async def coin(table):
    return [realm.coin for realm in (await table.game()).realms.values()]


async def test_a_gift_moves_only_when_it_is_accepted(table):
    sent = await table.ann("diplomacy offer", realm="brennor", deal="gift of coin", amount=30)
    assert sent.private and "You offered Brennor a gift of 30 coin" in sent
    assert await coin(table) == [100, 100]
    assert "Aldmark gave Brennor 30 coin" in await (await table.bob("inbox")).press("Accept")
    assert await coin(table) == [70, 130]
    assert "no longer waiting" in await sent.press("Withdraw it")


async def test_a_gift_that_is_no_gift_is_refused_and_nothing_moves(table):
    before = await table.game()
    for amount in (-50, 0, None, 101):
        options = {} if amount is None else {"amount": amount}
        assert (await table.ann("diplomacy offer", realm="Brennor", deal="coin", **options)).refused
    assert (await table.ann("diplomacy offer", realm="Aldmark", deal="coin", amount=5)).refused
    assert await table.game() == before
    [option] = [
        o for o in table.bot.tree.get_command("diplomacy").get_command("offer").parameters if o.name == "amount"
    ]
    assert option.type.name == "integer", "so Discord itself refuses 50x"


async def test_two_players_of_one_realm_cannot_both_spend_its_last_coin(table):
    cat, rival = table.join("Cat"), await a_friend(table)
    await table.ann("realm invite", player=cat)
    await table.posts()[-1].press("Join", by=cat)
    other = (await table.game()).rivals.popitem()[1].name
    await table.edit(lambda play: setattr(play.game.realms["r1"], "coin", 80))
    asked = [
        await who("diplomacy offer", realm=to, deal="coin", amount=80) for who, to in ((table.ann, rival), (cat, other))
    ]
    replies = [await question.press("Offer it") for question in asked]
    assert sorted("needs Coin 80; you have 0" in reply for reply in replies) == [False, True]
    assert await coin(table) == [0, 100]


async def test_coin_that_is_promised_cannot_be_promised_again_until_it_is_withdrawn(table):
    sent = await table.ann("diplomacy offer", realm="Brennor", deal="coin", amount=80)
    assert "other offers promise 80" in await table.ann("diplomacy offer", realm="Brennor", deal="loan")
    await sent.press("Withdraw it")
    assert "No decisions" in await table.bob("inbox")


async def test_a_pact_is_proposed_answered_with_a_reason_listed_and_broken(table):
    rival = await a_friend(table)
    offered = await table.ann.suggest("diplomacy offer", "deal", notes=True, realm=rival)
    assert offered[0].startswith("Non-aggression pact · 1 Authority") and "Peace · Not now" in offered[-1]
    assert "Costs 1 Authority" in await table.ann("diplomacy offer", realm=rival, deal="nonaggression")
    await table.tick()
    assert f"{rival} accepts: “We count you a friend.”" in await whole_report(table.ann)
    listed = await table.ann("diplomacy list")
    assert "Non-aggression pact with you, until 1544-05-4" in listed
    assert "broke its non-aggression pact" in await (await listed.pick("Non-aggression")).press("Break it")


async def test_a_rivals_offer_waits_in_the_inbox(table):
    await table.edit(lambda play: deals.offer(play, play.rivals()[0], play.game.realms["r1"], "grain-pact"))
    inbox = await table.ann("inbox")
    assert "sends 20 grain, and Aldmark pays 8 coin" in inbox and "it becomes: Decline" in inbox
    assert "agreed on a grain pact" in await inbox.press("Accept")


async def test_a_letter_is_private_and_stays_text(table):
    posts = len(table.posts())
    await table.ann("diplomacy message", realm="Brennor", text="**Meet** @everyone at [the ford](http://x)")
    letter = await table.bob("inbox")
    assert "A letter from Aldmark" in letter and "**Meet** @everyone at [the ford](http://x)" in letter
    assert (letter.pinged, len(table.posts())) == ([], posts)
    for _ in range(2):
        await table.ann("diplomacy message", realm="Brennor", text="Again")
    assert "still waiting" in await table.ann("diplomacy message", realm="Brennor", text="And again")
    assert "with the GM" in await table.ann("diplomacy message", realm=await a_friend(table), text="Greetings")


async def test_a_war_between_players_from_approval_to_peace(table):
    await table.edit(lambda play: pacts.sign(play, "non-aggression", *play.realms()))
    ordered = await table.ann("diplomacy war", realm="Brennor")
    assert "Legitimacy 50 → 30" in ordered and "The GM has been asked" in ordered
    assert "At war" not in await table.bob("diplomacy list")
    await (await (await table.gm("gm inbox")).press("Allow it")).fill()
    await table.tick()
    assert "At war with you" in await table.bob("diplomacy list")
    assert "Aldmark attacks" in await table.bob("realm show")
    assert "Offer peace first" in await table.bob("diplomacy offer", realm="Aldmark", deal="alliance")
    await table.bob("diplomacy offer", realm="Aldmark", deal="peace", amount=10)
    [offer] = [one for one in (await table.game()).decisions.values() if one.scene.other == "r2" and one.realm == "r1"]
    assert "peace, with 10 coin" in offer.text and "given back unless it is ceded" in offer.text
    inbox = await table.ann("inbox")
    [message] = [m for m in inbox.messages if m.embeds[0].title == offer.title]
    assert "made peace" in await type(inbox)(table, table.ann, [message]).press("Accept")
    assert "truce with Brennor holds until" in await table.ann("diplomacy war", realm="Brennor")
