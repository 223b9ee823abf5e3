from bot.text.decisions import decision_card
from engine.core import decisions
from engine.rules.outcomes import Outcome, Stakes
from engine.state.decisions import Decision, Option


async def ask(table, title="A beggar", coin=30):
    def put(play):
        realm = play.realms()[0]
        realm.coin, realm.legitimacy = coin, 50
        stakes = Stakes(outcome=Outcome(realm={"legitimacy": 2}), told="The poor bless $realm.")
        options = [
            Option(key="give", label="Give alms", price={"coin": 10}, stakes=stakes),
            Option(key="no", label="Refuse"),
        ]
        due = play.date.next_turn()
        decision = Decision(
            kind="event",
            realm=realm.id,
            title=title,
            text="He waits.",
            options=options,
            default="no",
            due=due,
            takes_words=True,
        )
        decisions.put(play, decision)

    await table.edit(put)


async def test_a_decision_shows_its_price_default_and_due_date_and_is_answered_once(table):
    assert "No decisions" in await table.ann("inbox")
    await ask(table)
    assert "No decisions" in await table.bob("inbox")
    card, again = await table.ann("inbox"), await table.ann("inbox")
    assert card.private and card.buttons == ["Give alms", "Refuse", "Write my own answer", "Claim it as a scene"]
    assert "Costs Coin 10" in card and "1541-05-4" in card and "becomes: Refuse" in card and "bless" not in card

    result = await card.press("Give alms")
    assert "The poor bless Aldmark." in result and "Coin 30 → 20" in result and "Legitimacy 50 → 52" in result
    assert "A beggar" in result and "A beggar: Coin" not in result
    assert "already been settled" in await again.press("Give alms")
    assert (await table.ann.realm()).coin == 20


async def test_what_lies_behind_an_option_shows_only_once_revealed(table):
    await ask(table)
    assert "Legitimacy" not in await table.ann("inbox")
    await table.edit(lambda play: [setattr(decision, "revealed", True) for decision in play.game.decisions.values()])
    assert "Legitimacy +2" in await table.ann("inbox")


async def test_an_answer_that_cannot_be_paid_leaves_the_decision_open(table):
    await ask(table, coin=9)
    card = await table.ann("inbox")
    assert "needs Coin 10; you have 9" in await card.press("Give alms")
    assert "The answer: Refuse" in await card.press("Refuse")


async def test_many_decisions_come_five_at_a_time(table):
    for number in range(7):
        await ask(table, f"Beggar {number}")
    first = await table.ann("inbox")
    rest = await first.press("2 more")
    assert [embed.title for embed in (*first.embeds, *rest.embeds)] == [f"Beggar {number}" for number in range(7)]


async def test_a_written_answer_waits_for_the_gm_who_may_send_it_back(table):
    await ask(table)
    form = await (await table.ann("inbox")).press("Write my own answer")
    assert "gone to the GM" in await form.fill(words="I make him my **chancellor**.")
    await table.tick()

    def post(change):
        (asked,) = (decision for decision in change.play.game.decisions.values() if decision.kind == "written")
        change.post(decision_card(change.play.view(change.play.realms()[0]), asked))

    await table.change(post)
    await table.bot.outbox.sent()
    card = table.posts()[-1]
    assert "I make him my **chancellor**." in card
    assert (await card.press("Accept it", by=table.ann)).refused
    await card.press("Send it back")
    inbox = await table.ann("inbox")
    assert "sent your own answer back" in inbox and "Give alms" in inbox.buttons


async def test_another_realm_cannot_answer(table):
    await ask(table)

    def post(change):
        view = change.play.view(change.play.realms()[0])
        change.post(decision_card(view, *view.decisions.values()))

    await table.change(post)
    await table.bot.outbox.sent()
    assert (await table.posts()[-1].press("Give alms", by=table.bob)).refused
    assert (await table.ann.realm()).coin == 30
