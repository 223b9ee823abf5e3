"""Covert moves. Each shows its effect, and files its author away as a secret."""

from engine.core import d100, ledger, outcomes
from engine.court import secrets
from engine.economy import means
from engine.rivals.designs.ending import UNKNOWN_HAND
from engine.rivals.move import Anyone, RivalTurn, least
from engine.rivals.moves.goodwill import send_envoys
from engine.state.decisions import Scene
from engine.state.events import EVERYONE, GM_ONLY, Fact
from engine.state.holder import figures_of
from engine.state.officer import Officer
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.story import service
from engine.war import pacts


class Rumour(Fact):
    """What is seen of a covert move. It has no field for its author."""

    realm: str


class OfficerBribed(Rumour, weight=3):
    officer: str


class DissentSown(Rumour, weight=4):
    province: str


class RebelsArmed(Rumour, weight=6):
    province: str


class PretenderBacked(Rumour, weight=6):
    ruler: str


class FactionFunded(Rumour, weight=3):
    faction: str


class VassalBought(Rumour, weight=4):
    vassal: str


class IntrigueBegun(Fact):
    rival: str
    realm: str


def feign(turn: RivalTurn, other: Anyone) -> None:
    deed = "an embassy sent only to deceive"
    if _slips_through(turn, deed):
        secrets.keep_secret(turn.play, turn.rival, other, deed, send_envoys(turn, other))


def unwatched_courts(turn: RivalTurn) -> list[Anyone]:
    """It runs one intrigue at a time against a realm, and none while the court is hunting for one."""
    if not isinstance(turn.other, Realm):
        return [turn.other]
    running = outcomes.threads_of(turn.play, turn.other, turn.row.outcome.thread)
    return [] if any(thread.scene.other in (None, turn.rival.id) for thread in running) else [turn.other]


def intrigue(turn: RivalTurn, realm: Anyone) -> None:
    play, deed = turn.play, "the plot at court"
    if _slips_through(turn, deed):
        event = play.tell(IntrigueBegun(rival=turn.rival.name, realm=realm.name), GM_ONLY)
        opened = turn.inflict(UNKNOWN_HAND, event, Scene(other=turn.rival.id))
        # Whoever uncovers this must not be handed the id of an event that only the GM has seen.
        secrets.keep_secret(play, turn.rival, realm, deed, "", next(iter(opened), None))


def venal_aides(turn: RivalTurn) -> list[Officer]:
    if not isinstance(turn.other, Realm):
        return []
    lowest = figures_of(Officer)["loyalty"].low
    aides = (one for one in turn.other.officers.values() if not one.adventurer and one.id != turn.other.ruler)
    return least((aide for aide in aides if aide.loyalty > lowest), lambda aide: aide.steadiness)


def bribe(turn: RivalTurn, aide: Officer) -> None:
    rumour = OfficerBribed(realm=turn.other.name, officer=aide.styled)
    if event := _covertly(turn, f"the bribing of {aide.styled}", rumour):
        turn.inflict(UNKNOWN_HAND, event, Scene(officer=aide.id))
        service.say_why(turn.play, turn.play.game.realms[aide.realm], aide, event)


def restless_provinces(turn: RivalTurn) -> list[Province]:
    highest = figures_of(Province)["unrest"].high
    return least((at for at in turn.play.game.lands(turn.other) if at.unrest < highest), lambda at: -at.unrest)


def sow_dissent(turn: RivalTurn, province: Province) -> None:
    rumour = DissentSown(realm=turn.other.name, province=province.name)
    if event := _covertly(turn, f"the agitators in {province.name}", rumour):
        turn.inflict(UNKNOWN_HAND, event, Scene(province=province.id))


def rebels_or_pretender(turn: RivalTurn) -> list[Province | None]:
    """A province that is ready to rise or, as none, a pretender if the realm is without one."""
    play, other, row = turn.play, turn.other, turn.row
    if not isinstance(other, Realm):
        return [None]
    rising = {thread.scene.province for thread in outcomes.threads_of(play, other, row.outcome.thread)}
    ready = (
        at for at in play.game.lands(other) if at.unrest >= row.amount and not at.in_revolt and at.id not in rising
    )
    no_pretender = not outcomes.threads_of(play, other, row.otherwise.thread)
    return [*least(ready, lambda at: -at.unrest)] or [None] * no_pretender


def back_revolt(turn: RivalTurn, province: Province | None) -> None:
    other = turn.other
    if province:
        rebels = RebelsArmed(realm=other.name, province=province.name)
        if event := _covertly(turn, f"the rebels of {province.name}", rebels):
            turn.inflict(UNKNOWN_HAND, event, Scene(province=province.id))
        return
    pretender = PretenderBacked(realm=other.name, ruler=turn.play.onlooker().polity(other.id).ruler)
    if event := _covertly(turn, "the rise of a pretender", pretender):
        turn.inflict("A pretender", event, Scene(), turn.row.otherwise)


def wavering_factions(turn: RivalTurn) -> list[str]:
    if not isinstance(turn.other, Realm):
        return []
    loyalty, lowest = turn.other.factions, figures_of(Realm)["factions"].low
    return least(
        (key for key in turn.play.rules.factions if loyalty.get(key, 0) > lowest), lambda key: loyalty.get(key, 0)
    )


def fund_faction(turn: RivalTurn, faction: str) -> None:
    name = turn.play.rules.factions[faction].name
    if event := _covertly(turn, f"the bribing of the {name}", FactionFunded(realm=turn.other.name, faction=name)):
        ledger.change(turn.play, turn.other, "factions", -turn.row.amount, UNKNOWN_HAND, key=faction, cause=event)


def vassals_for_sale(turn: RivalTurn) -> list[Rival]:
    game = turn.play.game
    sworn = (key for key in turn.affairs.vassals_of(turn.other.id) if key in game.fealties and key != turn.rival.id)
    return [game.rivals[key] for key in least(sworn, lambda key: game.fealties[key].loyalty)]


def buy_vassal(turn: RivalTurn, vassal: Rival) -> None:
    if event := _covertly(
        turn, f"the gold sent to {vassal.name}", VassalBought(realm=turn.other.name, vassal=vassal.name)
    ):
        pacts.shift_loyalty(turn.play, vassal, -turn.row.amount, UNKNOWN_HAND, event)


def _covertly(turn: RivalTurn, deed: str, rumour: Rumour) -> str | None:
    """Spread the rumour and return its event, unless the attempt is foiled."""
    if not _slips_through(turn, deed):
        return None
    event = turn.play.tell(rumour, EVERYONE, [turn.other.id])
    secrets.keep_secret(turn.play, turn.rival, turn.other, deed, event)
    return event


def _slips_through(turn: RivalTurn, deed: str) -> bool:
    """With no Counter-Spy to oppose it, a covert move needs no test. It is paid for either way."""
    play, rival, victim = turn.play, turn.rival, turn.other
    means.spend(play, rival, turn.row.coin, turn.row.name)
    if not secrets.watch(play, victim):
        return True
    odds = d100.Odds.flat(rival.name, "Agents", play.rules.rival_means.skill).plus(*secrets.hindrance(play, victim))
    result = d100.test(play, rival, odds, turn.row.name, "covert move")
    return not secrets.foiled(play, rival, victim, result.dos, deed)
