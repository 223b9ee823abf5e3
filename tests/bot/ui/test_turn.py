"""Whole seasons from buttons: each card must lead on to the next thing to do."""

from engine.handlers import ORDERS

PROJECTS = ("Foster Growth", "Rouse Populace", "Counter-Spy", "Seek Talent")


async def ordered(person):
    return [order.name for order in (await person.realm()).orders]


def default_of(decision):
    return decision.text.partition("it becomes: ")[2].partition(".\n")[0]


def test_every_kind_of_order_describes_itself_in_a_line_of_a_menu():
    assert [key for key, kind in ORDERS.kinds.items() if not 0 < len(kind.about) <= 100] == []


async def test_each_order_takes_one_pick_and_offers_the_next(table):
    card = await (await table.ann("realm show")).press("Give an order")
    assert len(card.messages) == 1
    for project in PROJECTS:
        card = await card.pick(project)
        assert f"Ordered: {project}" in card and project not in card.choices
    card = await (await card.pick("Research", menu="Spend Authority (5 left)")).pick("Husbandry")
    assert "You are ready" in await card.press("I am ready")
    assert len(await ordered(table.ann)) == 5


async def test_what_a_menu_has_no_room_for_is_behind_its_last_choice(table):
    await table.edit(lambda play: setattr(play.game.realms["r1"], "coin", 10_000))
    for project in PROJECTS:
        card = await table.ann("project", name=project)
    assert len(card.choices) == 25 and len(card.messages) == 1
    rest = await card.pick(card.choices[-1])
    assert card.choices[-1] == f"{len(rest.choices)} more…" and not set(rest.choices) & set(card.choices)
    assert not (await rest.pick(rest.choices[0])).refused


async def test_my_turn_takes_the_decisions_one_at_a_time_and_then_the_orders(table):
    await table.ann("project", name="Foster Growth")
    await table.tick()
    waiting = sum(each.realm == "r1" for each in (await table.game()).decisions.values())
    assert waiting > 0

    card = await (await table.ann("report")).press("My turn")
    for _ in range(waiting):
        card = await card.press("Later")
    assert "Orders for Summer 1541" in card

    card = await (await table.ann("report")).press("My turn")
    for left in range(waiting, 0, -1):
        assert f"Decision 1 of {left}" in card
        card = await card.press(default_of(card))
        assert card.text.count("The answer: ") == 1 and len(card.messages) == 2
    assert "Foster Growth" in card.choices
    await card.press("Repeat last season")
    assert await ordered(table.ann) == ["foster-growth"]


async def test_a_project_is_made_to_repeat_by_a_button_and_keeps_its_place(table):
    first = await table.ann("project", name="Foster Growth")
    await table.ann("project", name="Rouse Populace")
    assert "Only once" in (await first.press("Repeat each season")).buttons
    assert await ordered(table.ann) == ["foster-growth", "rouse-populace"]
    await table.tick()
    assert await ordered(table.ann) == ["foster-growth"]


async def test_a_house_action_from_the_menu_asks_its_own_questions(server):
    await server.begin(houses=True)
    card = await (await server.ann("realm show")).press("Give an order")
    assert len(card.messages) == 1
    form = await (await card.pick("Manage Resources", menu="House Action (3 left)")).pick("Law")
    assert any(box.startswith("from_") for box in form.form)


async def test_four_players_share_a_realm_and_each_is_asked_only_for_what_they_can_do(table):
    room, others = table.guild.create_text_channel("council"), [table.join(name) for name in ("Cat", "Dan", "Eve")]
    await table.env.settle()
    await (await table.ann("realm channel", channel=room)).press("Use this channel")
    for person in others:
        await table.ann("realm invite", player=person)
        assert f"<#{room.id}>" in await table.posts()[-1].press("Join", by=person)

    realm, seats = await table.ann.realm(), (await table.campaign()).seats
    cat, dan, _ = others
    own, anothers = (realm.officers[seats[person.id].adventurer] for person in (cat, dan))
    steps = await cat("help")
    assert own.name in steps and anothers.name not in steps

    await cat("project", name="Rouse Populace", officer=own.name)
    card = await (await dan("help")).press("Give an order")
    assert "Ordered so far\nRouse Populace" in card and "Rouse Populace" not in card.choices
    assert "In your own realm: Ann" in await cat("ready")
    assert "Cat is ready" in table.posts(room)[-1]

    await table.tick()
    assert "Repeat last season" not in (await (await dan("realm show")).press("Give an order")).buttons
    assert "Repeated 1 order." in await (await cat("orders")).press("Repeat last season")
