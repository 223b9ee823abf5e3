"""Wars to test with. Each helper runs only war's own steps, so that the rest of the turn cannot move a figure."""

from engine.base.calendar import Span
from engine.state.steps import Step
from engine.war import campaigns, wars
from engine.world.land import hand_over
from tests.support.worlds import world


def plain(realms=1, civics=(), **options):
    """A world whose first realm has Military 120, a commander who tests at 50, and no civics or armies."""
    game = world(realms=realms, **options)
    for realm in game.realms():
        realm.civics, realm.armies, realm.prestige = list(civics if realm is game.realm else ()), {}, 0
    for rival in game.rivals():
        rival.field_power, rival.veterancy = 100, 0
    return game


def border(game):
    """A rival, a province of the first realm's and one of the rival's: both bare, inland and next to each other.

    Their ground favours no arm, and nor does the rival.
    """
    realm = game.game.realms["r1"]
    rival, home = (
        game.game.rivals[next(filter(game.game.rivals.get, game.game.neighbours(realm)))],
        game.game.lands(realm)[1],
    )
    prize = next(province for province in game.game.provinces.values() if not province.owner)
    hand_over(game, prize, rival)
    for land, other in ((home, prize), (prize, home)):
        land.type, land.holdings, land.coastal = "undeveloped", [], False
        land.neighbours = sorted({*land.neighbours, other.id})
    for land in (home, prize, game.game.provinces[rival.capital]):
        land.terrain = "heath"
    return rival, home, prize


def send(game, land, *arms, **details):
    """Deploys the first realm's Military there as these arms."""
    return game.order("deploy", "deploy", target=land.id, details={"arms": arms, **details})


def declare(game, attacker, defender, province=None):
    game.step = Step.RIVALS
    return wars.declare(game, attacker, defender, province=province and province.id)


def season(game, count=1):
    """Go to the next seasonal turn and run its Battles phase."""
    for _ in range(count):
        game.game.date, game.step = game.date.end_of(Span.SEASON), Step.ACT
        campaigns.wage(game)


def rig(game, winner, loser, winning=41, rounds=6):
    """In each round of the next battle the winner passes its test, and the loser fails."""
    game.load("battle", *[winning] * rounds, owner=winner)
    game.load("battle", *[100] * rounds, owner=loser)


def fight(game, winner, loser, **how):
    """A season whose battles between two parties all go one way. Returns the first realm's last report."""
    rig(game, winner, loser, **{"rounds": 30} | how)
    season(game)
    game.loaded.clear()
    return (game.facts("battle-reported", game.realm) or [None])[-1]


def waiting(game, kind, realm="r1"):
    return [one for one in game.game.decisions.values() if (one.kind, one.realm) == (kind, realm)]


def other_than(game, polity):
    return next(rival for rival in game.rivals() if rival is not polity)
