"""Games to test the engine with, and dice that fall as a test says."""

from collections import defaultdict
from functools import cache

from msgspec.structs import asdict

from engine.base.calendar import Span
from engine.base.dice import Dice
from engine.core.orders.crew import Giver
from engine.core.play import Play
from engine.handlers import ORDERS
from engine.realms.founding import DEFAULT_REALMS, found, new_game
from engine.rules import load_rules
from engine.state.game import GameSettings
from engine.state.orders import Order
from engine.turn import advance

NAMES = ["Aldmark", "Brightwater", "Corrow", "Dunhollow", "Eastmarch", "Farreach"]


class LoadedDice(Dice):
    def __init__(self, rolls, honest):
        self.rolls, self.honest = rolls, honest

    def d(self, sides):
        if not self.rolls:
            return self.honest.d(sides)
        assert 1 <= self.rolls[0] <= sides, f"a d{sides} cannot show {self.rolls[0]}"
        return self.rolls.pop(0)


class World(Play):
    """A game in play, with short ways to reach into it."""

    def __init__(self, game, rules):
        super().__init__(game, rules)
        self.loaded = defaultdict(list)

    def load(self, purpose, *rolls, owner=None):
        """The next dice thrown for this purpose show these faces, for one realm or rival if `owner` is given."""
        self.loaded[purpose, owner and owner.id].extend(rolls)

    def dice(self, purpose, owner, *ids):
        rolls = self.loaded.get((purpose, owner)) or self.loaded.get((purpose, None)) or []
        return LoadedDice(rolls, super().dice(purpose, owner, *ids))

    @property
    def realm(self):
        return self.game.realms["r1"]

    @property
    def second(self):
        return self.game.realms["r2"]

    def rival(self, temperament):
        return next(rival for rival in self.rivals() if rival.temperament == temperament)

    def officer(self, post, realm=None):
        return next(officer for officer in (realm or self.realm).officers.values() if officer.post == post)

    def lands(self, polity=None):
        return self.game.lands(polity or self.realm)

    def order(self, kind, name, realm=None, **fields):
        realm = realm or self.realm
        giver = Giver(self.officer("adventurer", realm).id)
        return ORDERS.place(self, realm, Order(kind=kind, name=name, **fields), giver)

    def tick(self, span=Span.SEASON):
        advance(self, span)

    def facts(self, kind, reader=None):
        """The facts of one kind so far or, with a reader, those that this realm may know."""
        return [
            asdict(e.fact) for e in self.events if e.kind == kind and (not reader or e.audience.includes(reader.id))
        ]


@cache
def _founded(seed, realms, rivals, estates, houses):
    rules = load_rules()
    play = Play(
        new_game(
            seed,
            rules,
            rivals=rivals,
            settings=GameSettings(estates=estates, houses=houses),
            realms=max(realms, DEFAULT_REALMS),
        ),
        rules,
    )
    for number in range(realms):
        found(play, NAMES[number] if number < len(NAMES) else f"Realm {number + 1}")
    return play.game


def world(seed=1, realms=1, rivals=4, estates=False, houses=False, overrides=None, people=False):
    """A new game at 1541-03-1 with realms of the default kind: Aldmark, Brightwater and so on.

    Without `people`, its first Aides never gain a trait or a want, so that their odds and Loyalty are as printed.
    """
    game = _founded(seed, realms, rivals, estates, houses).copied()
    game.overrides = overrides or {}
    for aide in (aide for realm in game.realms.values() for aide in realm.aides if not people):
        aide.known_from = 0
    return World(game, load_rules(overrides))


def assign(model, fields):
    for name, value in fields.items():
        setattr(model, name, value)
