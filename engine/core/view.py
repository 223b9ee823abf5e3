"""What one reader may see. A view is built from permitted fields, so a new one is secret until it is added."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple

from engine.base.cached import cached
from engine.base.calendar import Date
from engine.base.optional import look_up
from engine.base.refusal import NoRealm, Refusal
from engine.core import conditions
from engine.core.known import (
    KnownArmy,
    KnownProvince,
    KnownRealm,
    KnownRenown,
    Records,
    as_put,
    known_province,
    known_realm,
    known_renown,
)
from engine.core.known_designs import KnownDesign, known_design
from engine.core.known_people import KnownCouple, KnownPerson, known_couples, known_people
from engine.core.measures.measure import NOBODY, Subject
from engine.rules import Rules
from engine.rules.conditions import Bound, Role
from engine.rules.designs import Character
from engine.rules.outcomes import Stakes
from engine.state import own_figures
from engine.state.crisis import Crisis
from engine.state.decisions import Decision, OfferTerms, Scene, TreatyTerms
from engine.state.design import Sign
from engine.state.game import Game, GameSettings
from engine.state.geography import Site
from engine.state.memory import Memory
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Fear
from engine.state.setting import Setting
from engine.state.storyline import Storyline
from engine.state.thread import Thread
from engine.state.treaty import Draft, Treaty
from engine.state.war import Affairs, Fealty

T = TypeVar("T")
Asked = TypeVarTuple("Asked")

_UNASKED = object()
_EVENT_ROWS = ("events.", "troubles.", "sequels.")


class View:
    """The game as one realm sees it or, with no reader, as an onlooker does. Make a new one after any change."""

    # `cached` answers go in the `__dict__`.
    __slots__ = ("__dict__", "_game", "_lands", "_supposed", "answers", "reader", "rules", "worked_out")

    def __init__(self, game: Game, rules: Rules, reader: str | None) -> None:
        self._game = game
        self.rules = rules
        self.reader = reader
        self.worked_out: dict[object, Any] = {}  # for what is costly, and asked of one view many times
        self.answers: dict[object, Any] | None = None  # to the `remembered` questions, in a still view
        self._lands: dict[str, KnownProvince] | None = None  # those that have been read, in a still view
        self._supposed: dict[str, Province] = {}

    def still(self) -> "View":
        """The view for a run of questions with no change to the game between them, so that it can keep its answers."""
        return self._still_copy() if self.answers is None else self

    def _still_copy(self) -> "View":
        other = View(self._game, self.rules, self.reader)
        other.__dict__ = self.__dict__.copy()
        other.worked_out, other._supposed = self.worked_out, self._supposed
        other.answers, other._lands = {}, {}
        return other

    def supposing(
        self,
        realm: Mapping[str, object] | None = None,
        provinces: Iterable[Province] = (),
        affairs: Mapping[str, object] | None = None,
    ) -> "View":
        """A still view, as it would be if these fields of the reader's realm, its provinces or affairs were so."""
        other = self._still_copy()
        other.worked_out, other._supposed = {}, self._supposed | {province.id: province for province in provinces}
        other.realm = self.realm.altered(**realm or {})
        other.provinces = [other.province(key) for key in other.realm.provinces]
        if affairs:
            other.affairs = self.affairs.altered(**affairs)
        return other

    @property
    def date(self) -> Date:
        return self._game.date

    @property
    def settings(self) -> GameSettings:
        return self._game.settings

    @property
    def setting(self) -> Setting:
        return self._game.setting

    @property
    def uncharted(self) -> list[Site]:
        return self._game.uncharted

    @cached
    def realm(self) -> Realm:
        if self.reader is None:
            raise NoRealm
        return self._game.realms[self.reader]

    @cached
    def provinces(self) -> list[Province]:
        """The reader's own, in full."""
        return self._game.lands(self.realm)

    def province(self, province_id: str | None) -> Province:
        """One of the reader's own, in full."""
        if province_id not in self.realm.provinces:
            raise Refusal(f"That province is not part of {self.realm.name}.")
        return self._supposed.get(province_id) or self._game.provinces[province_id]

    def land(self, province_id: str) -> KnownProvince:
        if self._lands is None:
            return known_province(self._game.provinces[province_id])
        if province_id not in self._lands:
            self._lands[province_id] = known_province(self._game.provinces[province_id])
        return self._lands[province_id]

    @cached
    def kindred(self) -> dict[str, list[str]]:
        """By their owner, the provinces that have the reader's culture or religion and not their ruler's."""
        game, culture, religion, found = self._game, self.realm.culture, self.realm.religion, dict[str, list[str]]()
        for land in game.provinces.values():
            if (land.culture == culture or land.religion == religion) and land.owner:
                ruler = game.polity(land.owner)
                if culture == land.culture != ruler.culture or religion == land.religion != ruler.religion:
                    found.setdefault(land.owner, []).append(land.id)
        return found

    @cached
    def lands(self) -> Mapping[str, KnownProvince]:
        return Records(dict(self._game.provinces), known_province)

    def land_named(self, name: str) -> KnownProvince | None:
        return next((known_province(one) for one in self._game.provinces.values() if one.name == name), None)

    @property
    def unclaimed_coasts(self) -> list[KnownProvince]:
        return [known_province(one) for one in self._game.provinces.values() if one.owner is None and one.coastal]

    def measure(self, name: str, scene: Scene | None = None) -> int | None:
        """A measure of the reader's realm or of whoever is cast with it, or None if the reader may not know it."""
        of = Subject(self._game, self.rules, self.realm, scene or NOBODY)
        return conditions.value(of, name) if conditions.may_know(of, name) else None

    def holds(self, bounds: Mapping[str, Bound], scene: Scene, usual: Role = "realm") -> bool:
        """Whether these conditions hold, passing over any that the reader may not know."""
        of = Subject(self._game, self.rules, self.realm, scene)
        return conditions.holds(of, {k: v for k, v in bounds.items() if conditions.may_know(of, k, usual)}, usual)

    def own_figures(self, bearer: str) -> dict[str, int | str]:
        """Those of the GM's figures and notes on a realm, rival, province or officer that the reader may see."""
        rows = self.rules.figures
        if not rows or (holder := own_figures.bearer_with_id(self._game, bearer)) is None:
            return {}
        abroad = self.reader is None or holder.keeper != self.reader
        has = own_figures.of(self._game, self.rules, holder)
        return {key: value for key, value in has.items() if rows[key].is_seen(abroad=abroad)}

    def noted_officers(self, realm_id: str) -> dict[str, str]:
        """The names of those of a realm's officers on whom the reader may see one of the GM's figures."""
        officers = realm.officers if (realm := self._game.realms.get(realm_id)) else {}
        return {key: officer.name for key, officer in officers.items() if self.own_figures(key)}

    def strongholds(self, province_id: str) -> list[str]:
        """The kinds of defense holding that a House has finished there, which any traveller can see."""
        owner = look_up(self._game.realms, self._game.provinces[province_id].owner)
        sites = owner.house.strongholds if owner and owner.house and self.settings.houses else []
        return [site.kind for site in sites if site.finished and site.province == province_id]

    def is_rival(self, polity_id: str) -> bool:
        return polity_id in self._game.rivals

    def name_of(self, polity_id: str) -> str:
        return self._game.polity(polity_id).name

    def name_abroad(self, polity_id: str) -> str | None:
        """If it is a realm or rival that still stands, and not the reader."""
        polity = self._game.realms.get(polity_id) or self._game.rivals.get(polity_id)
        return polity.name if polity and polity.standing and polity_id != self.reader else None

    def stands(self, polity_id: str) -> bool:
        return self._game.polity(polity_id).standing

    def halves_of(self, polity_id: str) -> int:
        """Its Size as the map shows it."""
        return sum([land.halves for land in self._game.lands(self._game.polity(polity_id))])

    def polity(self, polity_id: str) -> KnownRealm:
        return known_realm(self._game.polity(polity_id))

    @cached
    def standing(self) -> list[str]:
        """The ids of the `polities`, without making their records."""
        return [polity.id for polity in self._game.polities() if polity.standing]

    @cached
    def polities(self) -> Mapping[str, KnownRealm]:
        """Every realm and rival that still stands."""
        return Records({polity.id: polity for polity in self._game.polities() if polity.standing}, known_realm)

    def people(self, polity_id: str) -> list[KnownPerson]:
        return known_people(self._game.polity(polity_id))

    def couples(self, realm_id: str) -> list[KnownCouple]:
        """A rival's family is not kept."""
        return known_couples(realm) if (realm := self._game.realms.get(realm_id)) else []

    @cached
    def names(self) -> dict[str, str]:
        """The name of every realm and rival, the fallen too."""
        return {polity.id: polity.name for polity in self._game.polities()}

    @cached
    def renowns(self) -> dict[str, KnownRenown]:
        """Of every player realm, the fallen too."""
        return {key: known_renown(realm) for key, realm in self._game.realms.items()}

    @cached
    def neighbours(self) -> list[str]:
        return self.neighbours_of(self.realm.id)

    def neighbours_of(self, polity_id: str) -> list[str]:
        return self._game.neighbours(self._game.polity(polity_id))

    @cached
    def affairs(self) -> Affairs:
        """Wars, announced attacks, sieges, pacts, truces, claims and coalitions, which are public.

        The reader's own secret pacts are among the rest.
        """
        return self._game.affairs.with_pacts([one for one in self._game.covert.pacts if self.reader in one.parties])

    @cached
    def treaties(self) -> dict[str, Treaty]:
        """The open ones, the reader's own, and those that its spies have found."""
        known = (one for one in self._game.treaties.values() if one.is_known_to(self.reader))
        return {one.id: one.altered(spies=[]) for one in known}

    @property
    def drafts(self) -> dict[str, Draft]:
        return self._game.drafts.get(self.realm.id, {})

    @cached
    def treaties_sent(self) -> list[Draft]:
        """The reader's own, while they wait for an answer."""
        waiting = (one.terms.draft for one in self._game.decisions.values() if isinstance(one.terms, TreatyTerms))
        return [draft for draft in waiting if draft.parties[0] == self.reader]

    @property
    def seasons_to_play(self) -> int | None:
        """The seasonal turns that are still to come, if the campaign has a set end."""
        return self._game.ending.seasons_left(self.date)

    @property
    def crisis(self) -> Crisis | None:
        """All of it is public, from its first omen."""
        return self._game.crises.current

    def character_of(self, rival: str) -> Character | None:
        return look_up(self.rules.characters, self._game.rivals[rival].character)

    def byname_of(self, rival: str) -> str:
        return self._game.rivals[rival].byname

    def fear_of(self, rival: str) -> Fear | None:
        fear = self._game.rivals[rival].fear if rival in self._game.rivals else None
        return fear if fear and fear.of in self._game.realms else None

    def signs_of(self, rival: str) -> list[Sign]:
        return self._game.rivals[rival].signs

    def design_of(self, rival: str) -> KnownDesign | None:
        """Nothing tells a design that the reader has not heard of from none at all."""
        design = self._game.rivals[rival].design if rival in self._game.rivals else None
        return known_design(self.rules, design, self.reader, self.date) if design else None

    @cached
    def memories(self) -> list[Memory]:
        """What realms and rivals are known to have done to each other, oldest first."""
        return self._known(self._game.memories)

    def dealings(self, *parties: str) -> list[Memory]:
        """Those of the `memories` that lie between these parties."""
        return self._known([one for one in self._game.memories if one.by in parties and one.to in parties])

    def _known(self, memories: list[Memory]) -> list[Memory]:
        return [one for one in memories if not one.private or self.reader in (one.by, one.to)]

    @cached
    def fealties(self) -> dict[str, Fealty]:
        """The loyalty of the reader's own vassals."""
        return {vassal: fealty for vassal, fealty in self._game.fealties.items() if fealty.liege == self.reader}

    @cached
    def armies(self) -> list[KnownArmy]:
        return [
            KnownArmy(realm.id, army.province, army.companies if realm.id == self.reader else None)
            for realm in self._game.realms.values()
            for army in realm.armies.values()
            if army.fielded or realm.id == self.reader
        ]

    @cached
    def threads(self) -> dict[str, Thread]:
        return {
            key: thread for key, thread in self._game.threads.items() if self.reader and thread.keeper == self.reader
        }

    @cached
    def storylines(self) -> dict[str, Storyline]:
        """Those that the reader knows of, the lately ended too."""
        known = {key: story for key, story in self._game.storylines.items() if story.known.includes(self.reader)}
        return {
            key: story.altered(topic="", events=[], follows=story.follows if story.follows in known else None)
            for key, story in known.items()
        }

    @cached
    def decisions(self) -> dict[str, Decision]:
        waiting = self._game.decisions.items()
        return {key: as_put(decision) for key, decision in waiting if self.reader and decision.realm == self.reader}

    def foreseen(self, decision_id: str, key: str) -> Stakes | None:
        """What an answer to one of the reader's events would move at once, without its odds or what comes later."""
        decision = self._game.decisions[decision_id] if decision_id in self.decisions else None
        if not (decision and decision.row.startswith(_EVENT_ROWS)):
            return None
        return next((one.stakes.in_plain_sight() for one in decision.options if one.key == key and one.stakes), None)

    @cached
    def offers_sent(self) -> list[Decision]:
        """The reader's own offers, while they wait for an answer."""
        offers = (one for one in self._game.decisions.values() if isinstance(one.terms, OfferTerms))
        own = (one for one in offers if self.reader and one.scene.other == self.reader)
        return [as_put(one.altered(revealed=False)) for one in own]


def remembered(question: Callable[[View, *Asked], T]) -> Callable[[View, *Asked], T]:
    """A still view is asked this only once; any other, each time. The answer is shared, and must not be changed."""

    @wraps(question)
    def ask(view: View, *asked: *Asked) -> T:
        if view.answers is None:
            return question(view, *asked)
        answer: T = view.answers.get(key := (question, asked), _UNASKED)
        if answer is _UNASKED:
            answer = view.answers[key] = question(view, *asked)
        return answer

    return ask
