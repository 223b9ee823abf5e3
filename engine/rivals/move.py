"""One rival's turn: what every move can ask about the two parties, and the few things that it can do to them."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import TypedDict, TypeVar

from msgspec import Struct

from engine.base.names import fold
from engine.core import decisions, ledger, memory, outcomes
from engine.core.play import Play
from engine.economy import means
from engine.rivals import amity
from engine.rivals.designs.scheme import Scheme, scheme_of
from engine.rules.outcomes import Outcome
from engine.rules.rivals import Does, MoveRow
from engine.state.decisions import Decision, MoveTerms, Option, Scene
from engine.state.design import Design
from engine.state.events import EVERYONE, Fact
from engine.state.holder import Holder
from engine.state.memory import Did
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival, Slight
from engine.state.war import Affairs
from engine.story import voices
from engine.war import armies, pacts

T = TypeVar("T")
Found = TypeVar("Found")
Anyone = Realm | Rival


class OpenMove(Fact):
    """What a rival does in the open. It never says which row or temperament it came from."""

    rival: str
    ruler: str
    realm: str  # whom it is done to


class Cast(TypedDict):
    rival: str
    ruler: str
    realm: str


class RivalTurn(Struct):
    """One rival's turn toward one realm or fellow rival: the "you" of the printed tables."""

    play: Play
    rival: Rival
    other: Anyone
    move: str
    aimed: bool = False  # The move may not turn to anyone else, as when the GM has named the other.

    @property
    def row(self) -> MoveRow:
        return self.play.rules.moves[self.move]

    @property
    def cast(self) -> Cast:
        return Cast(rival=self.rival.name, ruler=self.rival.ruler, realm=self.other.name)

    @property
    def scheme(self) -> Scheme | None:
        return scheme_of(self.play, self.rival)

    @property
    def by_design(self) -> bool:
        """Whether the other is whom its design is aimed at or against."""
        design = self.rival.design
        return design is not None and self.other.id in (design.toward, design.against)

    @property
    def against_its_foe(self) -> bool:
        """Whether its design means the other harm."""
        scheme = self.scheme if self.by_design else None
        return scheme is not None and scheme.foe is self.other

    @property
    def courting(self) -> bool:
        """Whether its design needs the other's goodwill."""
        scheme = self.scheme if self.by_design else None
        return scheme is not None and scheme.friendly and scheme.target is self.other

    @property
    def story(self) -> Design | None:
        """Its design, if all can see that this move is part of it."""
        scheme = self.scheme if self.by_design else None
        return scheme.design if scheme and scheme.open else None

    @property
    def feeling(self) -> int:
        return self.rival.relations.get(self.other.id, 0)

    @property
    def friendly(self) -> bool:
        return self.feeling >= self.play.rules.rival_picking.friendly

    @property
    def same_faith(self) -> bool:
        return fold(self.other.religion) == fold(self.rival.religion)

    @property
    def affairs(self) -> Affairs:
        return self.play.game.affairs

    @property
    def at_peace(self) -> bool:
        return self.play.game.affairs.war_between(self.rival.id, self.other.id) is None

    @property
    def bound(self) -> bool:
        """Whether a pact, a truce, a shared war, amity or its hopes of the other keep it from open hostility."""
        pair = self.rival.id, self.other.id
        sworn = pacts.binding(pacts.with_secrets(self.play), *pair) or self.affairs.truce(*pair)
        return bool(sworn) or self.courting or self.appeased or self.other.id in self.affairs.comrades(self.rival.id)

    @property
    def appeased(self) -> bool:
        return amity.holds(self.play, self.rival.id, self.other.id) and self.at_peace

    @property
    def sworn(self) -> bool:
        """Whether the two are allies, or fight on one side."""
        return self.other.id in pacts.on_its_side(pacts.with_secrets(self.play), self.rival.id)

    @property
    def faithless(self) -> bool:
        return self.play.rules.temperaments[self.rival.temperament].faithless

    @property
    def hostile(self) -> bool:
        """Whether it dislikes the other, or has a design against it."""
        return self.feeling <= self.play.rules.rival_picking.hostile or self.against_its_foe

    @property
    def aggrieved(self) -> bool:
        """Whether it has a claim on the other, or has joined a coalition against it."""
        leagued = self.rival.id in self.affairs.coalition_against(self.other.id)
        return leagued or self.affairs.claim(self.rival.id, self.other.id) is not None

    @property
    def fearful(self) -> bool:
        """Whether it is arming against the other."""
        return self.rival.fear is not None and self.rival.fear.of == self.other.id

    @property
    def lead(self) -> int:
        """How much more Field Power it has than the other."""
        return self.rival.field_power - armies.power_of(self.play, self.other)

    @property
    def insult(self) -> Slight | None:
        """What the other has done to offend it within the row's seasons."""
        slight = self.rival.slights.get(self.other.id)
        return slight if slight and self.play.date.seasons - slight.date.seasons < self.row.seasons else None

    @property
    def around(self) -> list["RivalTurn"]:
        """The same move toward each of its neighbours."""
        near = self.play.game.neighbours(self.rival)
        return [self.toward(key) for key in near if not self.aimed or key == self.other.id]

    @property
    def frontier(self) -> list[Province]:
        """The other's provinces that the rival borders."""
        own = set(self.rival.provinces)
        return [province for province in self.play.game.lands(self.other) if own.intersection(province.neighbours)]

    @property
    def can_ask(self) -> bool:
        """A realm has only so much room for decisions, and is asked one thing at a time by one rival."""
        if isinstance(self.other, Rival):
            return True
        realm = self.other.id
        asking = [one.scene.other for one in self.play.game.decisions.values() if one.realm == realm]
        return self.rival.id not in asking and decisions.has_room(self.play, self.other)

    def capital_of(self, polity: Anyone) -> str:
        return self.play.game.provinces[polity.capital].name

    def has_in_mind(self, opening: object) -> bool:
        """Whether this opening is at the place, or with the Aide, that its design is about."""
        design = self.rival.design
        if not design or not any(wanted := (design.province, design.officer)):
            return False
        parts = opening if isinstance(opening, tuple) else (opening,)
        return any(isinstance(part, Holder) and part.id in wanted for part in parts)

    def toward(self, other: str) -> "RivalTurn":
        return RivalTurn(self.play, self.rival, self.play.game.polity(other), self.move)

    def you_first(self, among: Iterable["RivalTurn"], fit: Callable[["RivalTurn"], object]) -> list["RivalTurn"]:
        """Of those that are fit, the one aimed at the other or, failing that, at whoever it likes least."""
        turns = list(among)
        you = [turn for turn in turns if turn.other is self.other and fit(turn)]
        rest = (turn for turn in turns if turn.other is not self.other)
        return you or first_found(rest, lambda turn: turn.feeling, lambda turn: [turn] if fit(turn) else [])

    def tell(self, deed: Fact, cause: str | None = None) -> str:
        story = self.story.story if self.story else None
        return self.play.tell(deed, EVERYONE, [self.rival.id, self.other.id], cause, story=story)

    def relate(self, by: int, reason: str, cause: str | None) -> None:
        ledger.relate(self.play, self.rival, self.other, by, reason, cause)

    def remember(self, did: Did, what: str, cause: str, province: Province | None = None) -> None:
        """What the rival has done to the other."""
        memory.remember(self.play, self.rival, self.other, did, what, cause, province=province.id if province else None)

    def remember_answer(self, did: Did, what: str, cause: str) -> None:
        """What the other has done to the rival."""
        memory.remember(self.play, self.other, self.rival, did, what, cause)

    def take(self, coin: int, reason: str, cause: str) -> None:
        """Receive coin from the other. A realm has paid already, as the price of its answer."""
        means.spend(self.play, self.rival, -coin, reason, cause)
        if isinstance(self.other, Rival):
            means.spend(self.play, self.other, coin, reason, cause)

    def suffer(self, outcome: Outcome, reason: str, cause: str) -> None:
        """What the other's answer brings on it. Of that, a rival feels only the change in relationship."""
        if isinstance(self.other, Realm):
            outcomes.apply(self.play, self.other, outcome, Scene(other=self.rival.id), reason, cause)
        else:
            self.relate(outcome.relationship, reason, cause)

    def inflict(self, reason: str, cause: str, scene: Scene, outcome: Outcome | None = None) -> list[str]:
        """Do to the other what the row says, and return any threads that this opens, which draw the rival back."""
        if isinstance(self.other, Rival):
            means.befall(self.play, self.other, self.row.on_rival, reason, cause)
            return []
        threads = self.play.game.threads
        before = set(threads)
        outcomes.apply(self.play, self.other, outcome or self.row.outcome, scene, reason, cause)
        opened = sorted(threads.keys() - before)
        self.rival.plots += opened
        return opened

    def letter(self, body: str, *, friendly: bool) -> str:
        return voices.letter(self.play, self.rival, self.other, body, friendly=friendly)

    def ask(
        self, title: str, text: str, options: list[Option], cause: str, scene: Scene, terms: MoveTerms, row: str = ""
    ) -> None:
        """Put a decision to the other, due at the next seasonal turn. The last option declines, and is the default."""
        decision = Decision(
            kind=decision_kind(self.row.does),
            row=row or f"moves.{terms.move}",
            realm=self.other.id,
            title=title,
            text=text,
            options=options,
            default=options[-1].key,
            due=self.play.date.next_turn(),
            scene=scene.altered(other=self.rival.id),
            terms=terms,
            cause=cause,
            revealed=any(option.stakes for option in options),
        )
        decisions.put(self.play, decision)


def decision_kind(does: Does) -> str:
    return f"rival-{does}"


def least(among: Iterable[T], measure: Callable[[T], int]) -> list[T]:
    """All that tie for the lowest."""
    lowest = 0
    found: list[T] = []
    for each in among:
        value = measure(each)
        if not found or value < lowest:
            lowest, found = value, [each]
        elif value == lowest:
            found.append(each)
    return found


def first_found(among: Iterable[T], measure: Callable[[T], int], search: Callable[[T], list[Found]]) -> list[Found]:
    """What a search finds in the lowest that have anything, and in all that tie with them. It looks no higher."""
    for _, tied in groupby(sorted(among, key=measure), measure):
        if found := [one for each in tied for one in search(each)]:
            return found
    return []
