"""A player who gives legal orders of every kind, and answers decisions, at random but the same way for one seed."""

from contextlib import suppress
from random import Random

from engine import handlers
from engine.ambitions import oaths, offers
from engine.base.refusal import Refusal
from engine.core.orders.crew import Giver
from engine.core.play import Play
from engine.handlers import ORDERS
from engine.rivals.designs import meddling
from engine.state.design import Way
from engine.state.orders import Order, Reroll


def take_turn(play, seed, tries=12):
    """Every realm answers about half of its decisions, tries so many orders, and now and then cancels one."""
    for realm in play.realms():
        chance = Random(f"{seed} {realm.id} {play.date}")
        for decision in play.view(realm).decisions.values():
            if chance.random() < 0.5:
                answer(play, realm, decision.id, chance.choice(decision.options).key)
        for rival in play.rivals() if realm.standing else ():
            if (ways := meddling.options(play.view(realm), rival.id)) and chance.random() < 0.1:
                with suppress(Refusal):
                    meddling.meddle(play, realm, rival.id, Way(chance.choice(ways).key))
        if chance.random() < 0.3:
            aspire(play, realm, chance)
        for _ in range(tries if realm.standing else 0):
            give_order(play, realm, chance)
        if realm.orders and chance.random() < 0.2:
            with suppress(Refusal):
                ORDERS.cancel(play, realm, chance.choice(realm.orders).id, giver(realm))


def aspire(play, realm, chance):
    """Takes an ambition that is on offer or, now and then, gives one up."""
    with suppress(Refusal):
        if on_offer := offers.on_offer(play.view(realm)):
            oaths.choose(play, realm, chance.choice(on_offer).id, sworn=chance.random() < 0.5)
        elif realm.ambitions and chance.random() < 0.3:
            oaths.give_up(play, realm, chance.choice(sorted(realm.ambitions)))


def give_order(play, realm, chance):
    """Places one order if the first that comes to mind is legal, and returns it."""
    view = play.view(realm)
    kind = chance.choice([kind for kind in ORDERS.kinds.values() if kind.offered(view) and kind.choices(view)])
    name = chance.choice(kind.choices(view)).id
    targets = kind.targets(view, name)
    wanted = Order(
        kind=kind.key,
        name=name,
        target=chance.choice(targets).id if targets else None,
        amount=chance.choice([None, 1, 2, 3, 10, 40]) if kind.amount_label(view, name) else None,
        reroll=chance.choice([None, *Reroll]),
        repeat=chance.random() < 0.15,
    )
    try:
        ORDERS.draft(view, wanted, giver(realm))
    except Refusal:
        return None
    return ORDERS.place(play, realm, wanted, giver(realm)).order


def answer(play, realm, decision, option):
    """A refused answer can leave a game half changed, which the bot never saves, so it is tried on a copy first."""
    trial = Play(play.game.copied(), play.rules)
    try:
        handlers.answer(trial, trial.game.realms[realm.id], decision, option)
    except Refusal:
        return
    handlers.answer(play, realm, decision, option)


def giver(realm):
    return Giver(next((officer.id for officer in realm.officers.values() if officer.adventurer), None))
