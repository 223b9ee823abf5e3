"""Who's who: the rulers, their families, and whoever has had a part in a story."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.chronicle.book.rulers import Line
from bot.chronicle.stories import Story
from engine.base.names import fold
from engine.core.view import View
from engine.state.voice import Remembered


@dataclass
class Person:
    id: str
    name: str
    roles: list[tuple[str, str]] = field(default_factory=list)  # a realm's id, and what they are to it
    stories: list[Story] = field(default_factory=list)
    about: str = ""
    portrait: str = ""


@dataclass
class WhosWho:
    people: dict[tuple[str, str], Person] = field(default_factory=dict)  # by realm and name
    links: dict[str, dict[str, str]] = field(default_factory=dict)  # for each realm and story, its people's ids by name

    @property
    def entries(self) -> list[Person]:
        return sorted(self.people.values(), key=lambda person: fold(person.name))

    def of(self, realm: str, name: str) -> Person:
        person = self.people.setdefault((realm, name), Person(f"person-{len(self.people)}", name))
        self.links.setdefault(realm, {})[name] = person.id
        return person


def whos_who(view: View, lines: Sequence[Line], stories: Iterable[Story], portrayed: Iterable[Remembered]) -> WhosWho:
    """Namesakes are told apart by their realms."""
    who = WhosWho()
    for line in lines:
        for reign in line.reigns:
            who.of(line.id, reign.ruler).roles.append((line.id, f"Ruler of {line.realm}, {reign.years}"))
        for couple in view.couples(line.id):
            name, _, spouse = couple.names.rpartition(" and ")
            if name:
                who.of(line.id, name).roles.append((line.id, f"Married {spouse}"))
                who.of(line.id, spouse).roles.append((line.id, f"Married {name} of {line.realm}"))
            for child, born in couple.children:
                birth = f"Born in {born.game_year} to {couple.names} of {line.realm}"
                who.of(line.id, child).roles.append((line.id, birth))
    realms = {line.id: line.realm for line in lines}
    for one in (one for one in portrayed if one.realm in realms):
        person = who.of(one.realm, one.name)
        person.about, person.portrait = one.about, one.portrait
        person.roles = person.roles or [(one.realm, f"Of the court of {realms[one.realm]}")]
    for story in stories:
        parties, cast = story.latest.parties, who.links.setdefault(story.id, {})
        for name in story.latest.people:
            person = who.of(next((party for party in parties if (party, name) in who.people), parties[0]), name)
            person.stories.append(story)
            cast[name] = person.id
    return who
