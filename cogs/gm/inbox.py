"""`/gm inbox`: what awaits the GM's word, and their rulings on it."""

from dataclasses import replace

from bot.chronicle.report import outcome
from bot.service import joining, scenes, undo
from bot.text import shared_routes
from bot.text.buttons import MOVE_THE_CLOCK
from bot.text.card import Card
from bot.text.decisions import decision_card
from bot.text.markup import channel, lines, link
from bot.ui import Caller, Cog, Field, Form
from cogs.gm import cards, routes
from cogs.gm.desk import THE_TABLE, behind_the_screen, effect_fields, look, rule, who_hears
from engine import rulings
from engine.core import decisions
from engine.core.decisions import DecisionPut
from engine.core.play import Play
from engine.gm import story
from engine.state.decisions import Decision, QuotationTerms

cog = Cog("GM's inbox")

AT_A_TIME = 5
_NOTHING = (
    "Nothing awaits your word. Petitions, letters to rivals, and newcomers, deaths and wars to approve arrive here."
)


@cog.command("gm inbox")
async def inbox(caller: Caller) -> None:
    """Petitions, written answers and all else that awaits your word."""
    await read_on(caller)


@cog.action(shared_routes.gm_inbox)
async def read_on(caller: Caller, start: int = 0) -> None:
    play = behind_the_screen(caller)
    waiting: list[int | Decision] = [*caller.campaign.requests, *story.awaiting(play)]
    if not waiting:
        await caller.show(Card("The GM's inbox", _NOTHING, buttons=[MOVE_THE_CLOCK]))
        return
    await look(caller, "read the GM's inbox")
    start = start if start < len(waiting) else 0
    for number, one in enumerate(waiting[start : start + AT_A_TIME], start + 1):
        card = (
            waiting_card(caller, play, one) if isinstance(one, Decision) else joining.request_card(caller.campaign, one)
        )
        if number == start + AT_A_TIME and number < len(waiting):
            card.buttons.append(shared_routes.gm_inbox(number).button(f"{len(waiting) - number} more"))
        await caller.show(replace(card, footer=f"{number} of {len(waiting)} · today is {play.date}"))


def waiting_card(caller: Caller, play: Play, decision: Decision) -> Card:
    card = decision_card(play.onlooker(), decision)
    if rulings.subject(play, decision):
        card.buttons = [routes.settle(decision.id, o.key).button(o.label, style="primary") for o in decision.options]
        if rulings.takes_own_words(decision):
            card.buttons.append(routes.settle(decision.id, rulings.OWN_WORDS).button("In my own words"))
    if thread := scenes.thread_for(caller.campaign, decision):
        card.add("The scene", channel(thread))
    if isinstance(decision.terms, QuotationTerms):
        card.add("Where it was said", link(decision.terms.link))
    return card


@cog.action(routes.settle)
async def open_ruling(caller: Caller, decision_id: str, key: str) -> Form:
    play = behind_the_screen(caller)
    decision = decisions.waiting(play, None, decision_id)
    picked, effects = effect_fields(play.rules)
    thread = scenes.thread_for(caller.campaign, decision)
    for_the_table = bool(
        thread and key != decision.default and (decision.public or not caller.campaign.scenes[thread].private)
    )
    return routes.ruling(
        decision_id,
        key,
        words=Field(
            "Your words", long=True, required=key == rulings.OWN_WORDS or for_the_table, hint="What comes of it"
        ),
        picked=picked,
        effects=effects,
        hears=who_hears(public=for_the_table),
    ).form(next((option.label for option in decision.options if option.key == key), decision.title))


@cog.action(routes.ruling)
async def give_ruling(
    caller: Caller, decision_id: str, key: str, words: str, picked: str, effects: str, hears: str
) -> Card:
    campaign = caller.campaign
    thread = scenes.thread_for(campaign, decisions.waiting(behind_the_screen(caller), None, decision_id))
    ruling = story.Ruling(key, words, lines(picked, effects), hears == THE_TABLE, scenes.link_for(campaign, thread))

    def settle(play: Play) -> Card:
        realm = story.settle(play, decision_id, ruling)
        news = [event for event in play.events if event.kind != DecisionPut.kind]
        card = Card("Settled", lines(*outcome(news, play.view(realm))), tone="good")
        if left := cards.in_the_inbox(play, campaign):
            card.buttons = [cards.inbox_button(left)]
        return card

    return await rule(caller, undo.A_RULING, settle)
