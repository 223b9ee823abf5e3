"""Who's who: the rulers, their families, and whoever has had a part in a story."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.chronicle.book.rulers import Line
from bot.chronicle.stories import Story
from engine.base.names import fold
from engine.core.view import View


@dataclass
class Person:
    id: str
    name: str
    roles: list[tuple[str, str]] = field(default_factory=list)  # a realm's id, and what they are to it
    stories: list[Story] = field(default_factory=list)


def whos_who(view: View, lines: Sequence[Line], stories: Iterable[Story]) -> dict[str, Person]:
    """By name, in the order of the alphabet. Namesakes share an entry."""
    people: dict[str, Person] = {}

    def called(name: str) -> Person:
        return people.setdefault(name, Person(f"person-{len(people)}", name))

    for line in lines:
        for reign in line.reigns:
            called(reign.ruler).roles.append((line.id, f"Ruler of {line.realm}, {reign.years}"))
        for couple in view.couples(line.id):
            name, _, spouse = couple.names.rpartition(" and ")
            if name:
                called(name).roles.append((line.id, f"Married {spouse}"))
                called(spouse).roles.append((line.id, f"Married {name} of {line.realm}"))
            for child, born in couple.children:
                called(child).roles.append((line.id, f"Born in {born.game_year} to {couple.names} of {line.realm}"))
    for story in stories:
        for name in story.latest.people:
            called(name).stories.append(story)
    return dict(sorted(people.items(), key=lambda entry: fold(entry[0])))
