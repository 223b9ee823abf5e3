"""One design in play: its people, its words and its news."""

import re
from string import Template

from msgspec import Struct

from engine.base.optional import look_up
from engine.base.phrases import one_article
from engine.core.known_designs import is_open
from engine.core.play import Play
from engine.rules.designs import DesignRow, Manner, Stroke
from engine.rules.outcomes import Wordings
from engine.state.decisions import Scene
from engine.state.design import Design
from engine.state.events import EVERYONE, Fact
from engine.state.officer import Officer
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival


class Scheme(Struct):
    play: Play
    rival: Rival
    design: Design

    @property
    def row(self) -> DesignRow:
        return self.play.rules.designs[self.design.kind]

    @property
    def target(self) -> Realm | Rival:
        return self.play.game.polity(self.design.toward)

    @property
    def third(self) -> Realm | Rival | None:
        return self.play.game.polity(self.design.against) if self.design.against else None

    @property
    def foe(self) -> Realm | Rival | None:
        """Whom it means to harm."""
        if self.row.third == "feared":
            return self.third
        return None if self.friendly else self.target

    @property
    def province(self) -> Province | None:
        return look_up(self.play.game.provinces, self.design.province)

    @property
    def officer(self) -> Officer | None:
        return look_up(self.target.officers, self.design.officer) if isinstance(self.target, Realm) else None

    @property
    def friendly(self) -> bool:
        return self.row.manner is Manner.FRIENDLY

    @property
    def secret(self) -> bool:
        return self.row.manner is Manner.SECRET

    @property
    def warlike(self) -> bool:
        return self.row.deed.does in (Stroke.WAR, Stroke.HOLY_WAR)

    @property
    def open(self) -> bool:
        return is_open(self.play.rules, self.design)

    @property
    def matter(self) -> str:
        """Its name, within a sentence."""
        return re.sub(r"^(The|An?) ", lambda article: article[0].lower(), self.design.name)

    @property
    def parties(self) -> list[str]:
        return [key for key in (self.rival.id, self.design.toward, self.design.against) if key]

    @property
    def scene(self) -> Scene:
        """As the target would have it. Only a province of its own can bear an outcome."""
        own = self.design.province in self.target.provinces
        return Scene(other=self.rival.id, province=self.design.province if own else None, person=self.design.person)

    def say(self, wordings: Wordings, **names: str) -> str:
        provinces, line = self.play.game.provinces, wordings
        if not isinstance(line, str):
            line = self.play.dice("design words", self.rival.id).pick(line or ("",))
        filled = Template(line).safe_substitute(
            names,
            rival=self.rival.name,
            ruler=self.rival.ruler,
            seat=provinces[self.rival.capital].name,
            faith=self.rival.religion,
            realm=self.target.name,
            capital=provinces[self.target.capital].name,
            province=(self.province or provinces[self.target.capital]).name,
            third=self.third.name if self.third else "a neighbour",
            officer=self.officer.styled if self.officer else "an officer",
            person=self.design.person or "a stranger",
        )
        return one_article(filled)

    def tell(self, news: Fact, *others: str) -> str:
        """Public news, as part of its storyline."""
        design = self.design
        about = dict.fromkeys((*self.parties, *others))
        design.cause = self.play.tell(news, EVERYONE, about, design.cause, story=design.story)
        return design.cause


def scheme_of(play: Play, rival: Rival) -> Scheme | None:
    return Scheme(play, rival, rival.design) if rival.design else None
