"""What every court knows of a realm's people and its ruling family."""

from dataclasses import dataclass

from engine.base.calendar import Date
from engine.base.optional import look_up
from engine.state.officer import Officer
from engine.state.realm import Realm
from engine.state.rival import Rival


@dataclass(frozen=True, slots=True)
class KnownPerson:
    """A ruler, or someone whom their realm has described to the world."""

    name: str
    styled: str
    rules: bool
    about: str
    portrait: str

    @classmethod
    def of(cls, officer: Officer, realm: Realm) -> "KnownPerson":
        return cls(officer.name, officer.styled, officer.id == realm.ruler, officer.about, officer.portrait)

    @property
    def is_public(self) -> bool:
        return self.rules or bool(self.about or self.portrait)


@dataclass(frozen=True, slots=True)
class KnownCouple:
    """Weddings and births are public news."""

    names: str  # "Merek and Ragna", whoever is of the realm first
    children: tuple[tuple[str, Date], ...]


def known_people(polity: Realm | Rival) -> list[KnownPerson]:
    """The ruler first."""
    if isinstance(polity, Rival):
        styled = f"{polity.ruler} {polity.byname}".strip()
        return [KnownPerson(polity.ruler, styled, True, polity.about, polity.portrait)]
    known = (KnownPerson.of(officer, polity) for officer in polity.officers.values())
    return sorted((one for one in known if one.is_public), key=lambda one: not one.rules)


def known_couples(realm: Realm) -> list[KnownCouple]:
    """Those of a ruling house who are married or have had children."""
    couples: dict[str, list[tuple[str, Date]]] = {}
    for child in (child for child in realm.children if child.name):
        grown = look_up(realm.officers, child.officer)
        couples.setdefault(child.parents, []).append((grown.name if grown else child.name, child.born))
    for marriage in realm.marriages:
        if officer := realm.officers.get(marriage.officer):
            couples.setdefault(f"{officer.name} and {marriage.spouse}", [])
    return [KnownCouple(names, tuple(children)) for names, children in couples.items()]
