"""Treaties to test with, in the engine and through the commands."""

from engine import handlers
from engine.base.model import members_of
from engine.state.treaty import Term
from engine.treaties import drafting, signing
from tests.support.wars import waiting

TRIBUTE = "treaty-tribute"


def gives(giver, kind, amount=0, seasons=0):
    return Term(kind=kind, giver=giver.id, amount=amount, seasons=seasons)


def cedes(province):
    return Term(kind="land", giver=province.owner, province=province.id)


def add(game, realm, other, term):
    drafting.add(game, realm, other.id, **members_of(term))


def drafted(game, realm, other, *terms, secret=False, name="The Salt Peace"):
    """A term that binds both is given as its kind."""
    drafting.discard(game, realm, other.id)
    for term in terms:
        add(game, realm, other, Term(kind=term) if isinstance(term, str) else term)
    drafting.word(game, realm, other.id, name, "Salt for ever.")
    drafting.set_secret(game, realm, other.id, secret)
    return game.game.drafts[realm.id][other.id]


def propose(game, realm, other, *terms, **how):
    drafted(game, realm, other, *terms, **how)
    signing.send(game, realm, other.id)


def answer(game, realm, key="accept"):
    (asked,) = waiting(game, signing.TREATY, realm.id)
    handlers.answer(game, realm, asked.id, key)


def sign(game, one, other, *terms, **how):
    """Between two player realms."""
    propose(game, one, other, *terms, **how)
    answer(game, other)
    return list(game.game.treaties.values())[-1]


async def add_amount(card, whose, what, **typed):
    """`whose` is "you", or the other realm's name."""
    return await (await card.pick(what, menu=f"what {whose} give")).fill(**typed)


async def draft_a_sale(seller, buyer, province, price):
    card = await seller("diplomacy treaty", realm=buyer)
    card = await (await card.pick("A province", menu="you give")).pick(province)
    return await add_amount(card, buyer, "Coin", amount=str(price))


async def send(card):
    return await (await card.press("Propose it")).press("Send it")
