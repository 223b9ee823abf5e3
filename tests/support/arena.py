"""One rival, the realm that it faces and two bystanders, all bordering each other and with no history."""

from itertools import combinations

from engine import handlers
from engine.rivals import acting
from engine.state.rival import RICH, STEADY
from engine.state.steps import Step
from engine.war import claims, pacts, wars
from engine.world import land
from tests.support.worlds import world


class Arena:
    """Aldmark has Field Power 140. The rival has 100, `weak` 60 and `strong` 170."""

    def __init__(self, temperament, realms=1):
        self.play = play = world(rivals=3, realms=realms)
        play.game.date, play.step = play.date.next_turn(), Step.RIVALS
        self.realm, self.affairs = play.realm, play.game.affairs
        self.rival, self.weak, self.strong = play.rivals()[:3]
        for rival, power in zip(play.rivals(), (100, 60, 170), strict=False):
            rival.rank, rival.field_power, rival.legitimacy, rival.stability = "lord", power, 50, 5
            rival.temperament, rival.religion = temperament, self.realm.religion
        for province in play.game.provinces.values():
            province.neighbours, province.religion = [], self.realm.religion
        for one, other in combinations(play.game.polities(), 2):
            land.join(play.lands(one)[1], play.lands(other)[1])
            one.relations[other.id] = other.relations[one.id] = 0
        self.border = play.lands()[1]

    def roll(self, row, other=None):
        """Make the rival's roll come to this row, and return the name of the move that it made."""
        self.rival.treasury = RICH if row == 7 else STEADY
        self.play.load("move", min(row, 6))
        acting.roll_move(self.play, self.rival, other or self.realm)
        return self.play.facts("rival-moved")[-1]["move"]

    def answer(self, key):
        handlers.answer(self.play, self.play.realm, self.decision.id, key)

    @property
    def decision(self):
        [decision] = self.play.game.decisions.values()
        return decision

    @property
    def offered(self):
        return self.decision.terms.deal

    @property
    def built(self):
        return [holding for province in self.play.lands(self.rival) for holding in province.holdings]

    @property
    def threads(self):
        return [(one.kind, one.stage, one.hidden) for one in self.play.game.threads.values()]

    @property
    def enemies(self):
        return self.affairs.enemies(self.rival.id)

    @property
    def feeling(self):
        return self.realm.relations[self.rival.id]

    def claim_on(self, other):
        return self.affairs.claim(self.rival.id, other.id)

    def has(self, **figures):
        for figure, value in figures.items():
            setattr(self.rival, figure, value)

    def feels(self, value, one=None, other=None):
        one, other = one or self.rival, other or self.realm
        one.relations[other.id] = other.relations[one.id] = value

    def sign(self, kind, first=None, second=None):
        pacts.sign(self.play, kind, first or self.rival, second or self.realm)

    def at_peace_with_all(self):
        for other in (self.realm, self.weak, self.strong):
            self.sign("non-aggression", second=other)

    def war(self, attacker, defender):
        wars.declare(self.play, attacker, defender)

    def grant(self, **kind):
        claims.grant(self.play, self.rival, self.realm, "an old wrong", **kind)

    def insult(self):
        self.rival.slight("r1", "a rude letter", self.play.date)

    def fill_its_land(self):
        for province in self.play.lands(self.rival):
            province.halves, province.holdings = 2, ["market", "walls"]
        self.play.game.provinces[self.rival.capital].building = {"granary": 1, "port": 1}

    def each(self, things, **figures):
        for thing in things:
            for figure, value in figures.items():
                setattr(thing, figure, value)
