"""Short ways to set up a treasury, look at provinces, and play the Act step and the months that follow it."""

from msgspec.structs import asdict

from engine import handlers
from engine.core import outcomes
from engine.economy import authority, holdings, research
from tests.support.worlds import world


def act(game):
    """The Act step of the next seasonal turn, and nothing else. Returns the Authority that went unspent."""
    game.game.date = game.date.next_turn()
    authority.refill(game)
    seen = len(game.events)
    handlers.do_acts(game)
    lost = (
        asdict(event.fact) for event in game.events[seen:] if asdict(event.fact).get("reason", "").startswith("Unspent")
    )
    return next((facts["before"] for facts in lost if facts["holder"] == "r1"), 0)


def months(game, count):
    for _ in range(count):
        game.game.date = game.date.next_month()
        holdings.move_clocks(game)
        research.count_month(game)
        if game.date.ends_year:
            research.grant_steps(game)


def lone(commoners=70, burghers=10, unrest=30):
    """A realm whose only payers are in its capital: 100 coin, with no trade."""
    game = world()
    for province in game.lands():
        province.commoners = province.burghers = 0
        province.holdings = []
    capital = game.lands()[0]
    capital.commoners, capital.burghers, capital.unrest = commoners, burghers, unrest
    return game, capital


def minority(game):
    return next(province for province in game.lands() if province.religion != game.realm.religion)


def revolts(game):
    return outcomes.threads_of(game, game.realm, "revolt")


def unclaimed(game, realm):
    near = (game.game.provinces[key] for province in game.lands(realm) for key in province.neighbours)
    return [province for province in near if province.owner is None]
