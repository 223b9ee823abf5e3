"""What a view shows of things that are not the reader's own. A new field is secret until it is added here."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from msgspec import Struct

from engine.state.decisions import CallToArmsTerms, Decision, OfferTerms, Option, TreatyTerms
from engine.state.geography import Position
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.renown import Feat
from engine.state.rival import Rival

Thing = TypeVar("Thing")
Known = TypeVar("Known")

NO_RULER = "the council"
_BLANK = Decision(kind="", realm=None, title="", text="", options=[], default="", due=None)


class Records(Mapping[str, Known], Generic[Thing, Known]):
    """What is known of each of many things, by id. Most readers want one or two, so each is made as it is read."""

    def __init__(self, things: dict[str, Thing], known: Callable[[Thing], Known]) -> None:
        self._things, self._known = things, known
        self._made: dict[str, Known] = {}

    def __getitem__(self, key: str) -> Known:
        if key not in self._made:
            self._made[key] = self._known(self._things[key])
        return self._made[key]

    def __contains__(self, key: object) -> bool:
        return key in self._things

    def __iter__(self) -> Iterator[str]:
        return iter(self._things)

    def __len__(self) -> int:
        return len(self._things)


class KnownProvince(Struct, frozen=True):
    """What any traveller could tell of a province."""

    id: str
    name: str
    position: Position
    neighbours: tuple[str, ...]
    seas: dict[str, str]
    coastal: bool
    terrain: str
    owner: str | None
    occupier: str | None
    besieger: str | None
    halves: int
    type: str
    resources: tuple[str, ...]
    culture: str
    religion: str
    holdings: tuple[str, ...]


class KnownRealm(Struct, frozen=True):
    """What every court knows of a realm or a rival."""

    id: str
    name: str
    is_rival: bool
    rank: str
    ruler: str
    culture: str
    religion: str
    capital: str
    provinces: tuple[str, ...]
    colour: str | None
    motto: str
    description: str
    emblem: str


@dataclass(frozen=True, slots=True)
class KnownArmy:
    """Anyone can see an army in the field, but only its own realm can count it."""

    realm: str
    province: str
    companies: int | None


@dataclass(frozen=True, slots=True)
class KnownRenown:
    """What every court knows of a realm's Renown."""

    renown: int
    reckoned: int
    feats: tuple[Feat, ...]


def known_province(province: Province) -> KnownProvince:
    # By place, here and for a realm: naming so many arguments doubles the time.
    return KnownProvince(
        province.id,
        province.name,
        province.position,
        tuple(province.neighbours),
        dict(province.seas),
        province.coastal,
        province.terrain,
        province.owner,
        province.occupier,
        province.besieger,
        province.halves,
        province.type,
        tuple(province.resources),
        province.culture,
        province.religion,
        tuple(province.holdings),
    )


def ruler_of(polity: Realm | Rival) -> str:
    if isinstance(polity, Rival):
        return polity.ruler
    return polity.officers[polity.ruler].name if polity.ruler else NO_RULER


def known_realm(polity: Realm | Rival) -> KnownRealm:
    return KnownRealm(
        polity.id,
        polity.name,
        isinstance(polity, Rival),
        polity.rank,
        ruler_of(polity),
        polity.culture,
        polity.religion,
        polity.capital,
        tuple(polity.provinces),
        polity.colour,
        polity.motto,
        polity.description,
        polity.emblem,
    )


def known_renown(realm: Realm) -> KnownRenown:
    return KnownRenown(realm.renown, realm.reckoned, tuple(feat for feat in realm.feats if not feat.secret))


def as_put(decision: Decision) -> Decision:
    """The question without what lies behind it."""
    options = [
        Option(key=o.key, label=o.label, hint=o.hint, price=o.price, stakes=o.stakes if decision.revealed else None)
        for o in decision.options
    ]
    # Altering a blank is not checked, so a kind that has secret terms can be shown without them.
    return _BLANK.altered(
        id=decision.id,
        kind=decision.kind,
        realm=decision.realm,
        title=decision.title,
        text=decision.text,
        options=options,
        default=decision.default,
        due=decision.due,
        scene=decision.scene,
        terms=_open_terms(decision),
        takes_words=decision.takes_words,
        revealed=decision.revealed,
    )


def _open_terms(decision: Decision) -> OfferTerms | TreatyTerms | CallToArmsTerms | None:
    """Only what its text spells out."""
    match decision.terms:
        case OfferTerms(deal=deal, amount=amount, province=province, war=war):
            return OfferTerms(deal=deal, amount=amount, province=province, war=war)
        case TreatyTerms(draft=draft):
            return TreatyTerms(draft=draft)
        case CallToArmsTerms(war=war):
            return CallToArmsTerms(war=war)
    return None
