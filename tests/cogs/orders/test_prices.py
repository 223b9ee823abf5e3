"""The figures that are printed on the cards are those that the ledger shows after the tick.

`tests/engine/core/orders/test_reckoning.py` holds the reckoning to the tick over many more orders. This reads
the words. `SEEDS=50` is the long trial.
"""

import os
import re
from collections import Counter
from random import Random

import pytest

from engine.core.ledger import Changed
from engine.core.orders.steps import OrderDone, OrderLapsed
from engine.state.events import events_of, facts_of
from engine.state.game import Wars
from engine.state.steps import Step

FIGURES = "authority|coin|prosperity|enthusiasm|legitimacy"
MOVE = re.compile(rf"^({FIGURES}) (\d+) → (\d+)$", re.I | re.M)
COMMANDS = {"act": "target", "build": "province"}


def costs(text):
    """What the words "costs 2 Authority and 30 coin" or "costs Prosperity 10" name."""
    amount = rf"(?:(\d+) ({FIGURES})|({FIGURES}) (\d+))"
    found = re.search(rf"(?:^|it )costs {amount}(?:(?:,| and) {amount})*", text.lower(), re.M)
    return {
        after or before: int(first or last)
        for first, after, before, last in re.findall(amount, found[0] if found else "")
    }


def taken(events, realm):
    """By order, what was paid for it and then taken as it was carried out."""
    paid = {}
    for done in facts_of(OrderDone, events):
        paid[done.order] = losses = Counter()
        for event in events:
            one = event.fact
            its = isinstance(one, Changed) and (one.reason == done.order or event.id in done.events)
            if its and one.holder == realm and one.after < one.before and one.figure in FIGURES.split("|"):
                losses[one.figure] += one.before - one.after
    return paid


async def give_orders(player, chance):
    """Returns the card of each order that stands."""
    cards = {}
    for command, option in COMMANDS.items():
        names = await player.suggest(command, "name")
        for name in chance.sample(names, 6 if command == "act" else 3):
            targets = await player.suggest(command, option, name=name)
            card = await player(command, name=name, **({option: chance.choice(targets)} if targets else {}))
            if not card.refused:
                cards[card.embeds[0].title.removeprefix("Ordered: ")] = card.text
    return cards


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 3))))
async def test_the_figures_on_the_cards_are_the_figures_paid(table, seed):
    chance = Random(seed)

    def vary(play):
        realm, play.game.settings.wars = play.game.realms["r1"], Wars.OPEN
        realm.coin, realm.grain = chance.choice([60, 130, 400]), chance.choice([0, 200])
        realm.prosperity, realm.enthusiasm = chance.choice([40, 70, 100]), chance.choice([40, 100])

    await table.edit(vary)
    cards = await give_orders(table.ann, chance)
    listing, treasury = await table.ann("orders"), await (await table.ann("realm show")).press("Treasury")
    await table.tick()
    campaign = await table.campaign()
    events = await table.bot.games.history.events(campaign, campaign.turn - 1, "r1")
    paid, lapsed = taken(events, "r1"), {fact.order for fact in facts_of(OrderLapsed, events)}

    standing = [order for order in listing.choices if order not in lapsed]
    for order in listing.choices:
        entry = re.search(rf"^{re.escape(order)}( · .*| will lapse.*)?\n.*(\nIt lapses if.*)?", listing.text, re.M)[0]
        if order in lapsed:
            assert "lapse" in entry
        else:
            assert costs(entry) == paid[order], entry
            shown = {name.lower(): int(was) - int(now) for name, was, now in re.findall(MOVE, cards[order])}
            assert {name: by for name, by in shown.items() if by > 0} | costs(cards[order]) == paid[order], cards[order]
    assert any(paid[order] for order in standing)

    coin = [
        (event.step, event.fact)
        for event in events_of(Changed, events)
        if (event.fact.holder, event.fact.figure) == ("r1", "coin")
    ]
    at_act = [one.after for step, one in coin if step in (Step.COLLECT, Step.FEED, Step.UPKEEP)][-1]
    assert f"As things stand, {at_act} after the Upkeep" in treasury
    if left := re.search(r"and (\d+) after your acts", treasury.text):
        assert int(left[1]) == [one.after for step, one in coin if step is Step.ACT][-1]
    else:
        assert not any(paid[order]["coin"] for order in standing)
