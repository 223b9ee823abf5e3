"""An arena in which any design makes sense, and short ways to take it through its steps."""

from engine.core import memory
from engine.rivals.designs import forming, steps
from engine.rules.designs import Stroke
from engine.state.design import Phase
from engine.state.memory import Did
from engine.world import land
from tests.support.arena import Arena


class Designed(Arena):
    """The rival has Field Power 200 and a Patient ruler. `weak` is the foe of both, and `strong` Aldmark's friend."""

    def __init__(self, kind, toward="realm", take_up=True):
        super().__init__("cautious")
        play, rival, row = self.play, self.rival, self.play.rules.designs[kind]
        self.target, self.realm.coin, self.realm.last_collect = getattr(self, toward), 500, 50
        self.has(field_power=200, character="patient", religion="Stranger")
        wild = next(province for province in play.game.provinces.values() if not province.owner)
        for polity in (rival, self.target):
            land.join(wild, play.lands(polity)[1])
        for province in play.lands(rival):
            province.halves, province.holdings = 4, []
        self.feels(-3, rival, self.weak)
        self.feels(3, self.realm, self.strong)

        if self.target is not self.weak:
            self.feels(-3, self.target, self.weak)
        if row.deed.does is Stroke.BREAK_AWAY:
            self.sign("vassalage", self.target, rival)
        if row.motive == "lost-land":
            lost = play.lands(self.target)[1]
            memory.remember(play, self.target, rival, Did.CONQUEST, f"the taking of {lost.name}", province=lost.id)
        self.scheme = forming.draft(play, rival, kind, self.target, play.dice("test", "world"), decreed=True)
        if take_up:
            forming.take_up(self.scheme)
            self.design = rival.design

    def season(self):
        self.play.game.date = self.play.date.next_turn()
        steps.pursue_designs(self.play)

    def until(self, phase):
        for _ in range(12):
            if self.design.phase is not phase:
                self.season()
        return self

    def defied(self):
        self.until(Phase.ASKED).answer("refuse")
        return self

    def deed(self, roll):
        self.play.load("design deed", roll)
        for _ in range(self.design.seasons_left):
            self.season()

    @property
    def ended(self):
        return [(fact["end"], fact["succeeded"]) for fact in self.play.facts("design-ended")]

    def heard(self, reader=None):
        return [event for event in self.play.events if event.audience.includes(reader)]
