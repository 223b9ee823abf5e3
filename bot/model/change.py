"""One change to a campaign, with all that is to be saved beside it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple, Self

from pydantic import BaseModel

from bot.model.assets import key_of
from bot.model.campaign import FORGOTTEN, NOBODY, Campaign, CampaignHeader
from bot.model.journal import Page
from bot.model.passage import Passage
from bot.text.card import Card
from bot.text.dialect import Dialect
from engine.base.calendar import Date
from engine.core.play import Play
from engine.core.record import Sitting
from engine.state.game import Game

PINGS_A_MESSAGE = 80  # Each takes up to 23 of a message's 2,000 characters.


@dataclass
class TurnRecord:
    """What happened up to and in one tick. The turn under way has not `ended`."""

    began: Date
    ended: Date | None
    pages: list[Page]
    passages: list[Passage]


def _pinged(users: Iterable[int]) -> list[int]:
    return sorted(set(users) - {NOBODY})


class Door(BaseModel):
    """Who is let into a private thread, and put out of it, before a post goes there."""

    admit: tuple[int, ...] = ()
    dismiss: tuple[int, ...] = ()


class Post(BaseModel):
    """One message."""

    card: str
    serial: int
    ping: tuple[int, ...] = ()
    door: Door | None = None

    def once_sent(self) -> Self:
        """What is kept of it, should its message have to be edited. The message itself keeps the files."""
        card = Card.from_json(self.card)
        for file in filter(None, (card.picture, *card.files)):
            file.data = b""
        return self.model_copy(update={"card": card.to_json()})

    def without(self, user: int) -> Self:
        """It neither names, pings nor admits them. If it is to put them out of a thread, it must still know whom."""
        card = re.sub(rf"(?<=[@|]){user}(?![0-9])", str(FORGOTTEN), self.card)  # In a mention, or in a route.
        door = self.door and Door(admit=tuple(one for one in self.door.admit if one != user), dismiss=self.door.dismiss)
        return self.model_copy(
            update={"card": card, "ping": tuple(one for one in self.ping if one != user), "door": door}
        )


@dataclass
class OutgoingPost:
    """A post on its way into the outbox."""

    post: Post
    realm: str | None
    news: bool

    @classmethod
    def notice(cls, header: CampaignHeader, card: Card, ping: Iterable[int] = ()) -> Self:
        """One message for the table, to be saved with the header alone."""
        post = Post(card=card.to_json(), serial=header.serial, ping=tuple(_pinged(ping)[:PINGS_A_MESSAGE]))
        return cls(post, None, news=False)


@dataclass
class Snapshot:
    """How things stood before a tick or an import."""

    turn: int
    revision: int
    first_turn: int
    game: str
    unseated: str | None = None  # Set only before an import.


class Shelf(Enum):
    """Where text is stored beside the game."""

    JOURNAL = auto()
    CHRONICLE = auto()
    SNAPSHOTS = auto()
    POSTS = auto()
    UNSEATED = auto()


class StoredText(NamedTuple):
    shelf: Shelf
    row: int
    turn: int
    data: bytes


class Change:
    """What a function passed to `Games.change` works on. All of it is saved together, or none of it."""

    def __init__(self, campaign: Campaign, now: datetime) -> None:
        self.campaign = campaign
        self.now = now
        self.play: Play = Sitting(campaign.game, campaign.rules)
        self.document = ""  # The game as it was stored, if it was.
        # The realm, if it only gives or cancels orders. Its game is then just as if it had been read, and can serve the
        # next change. Any other might leave one list or model in two places, which only a fresh reading parts.
        self.only_orders_of: str | None = None
        # Work toward the answer, done while the disk takes the save. It may go undone, so it only fills a cache.
        self.while_saving: Callable[[], object] | None = None
        self.logged: list[tuple[int, str]] = []
        self.turns: dict[int, TurnRecord] = {}
        self.assets: dict[str, bytes] = {}
        self.drops_assets = False  # Whether to delete those that nothing names any longer.
        self.rewritten: list[StoredText] = []
        self.writer: int | None = None  # Whose any new words and images are.
        self.authors: dict[str, int] = {}  # For a new campaign: who wrote the pieces that it inherits, by key.
        self.forgotten: int | None = None  # Whose id is to leave the posts, the log and the list of authors.
        self.snapshot: Snapshot | None = None
        self.breaks_the_seal = False  # Whether it may change a game that has ended.
        self.rewound_to: Snapshot | None = None
        self._cards: list[tuple[Card, str | None, list[int], bool, Door | None]] = []

    def post(self, card: Card, realm: str | None = None, ping: Iterable[int] = (), *, news: bool = True) -> None:
        """Post to the table's channel, or to `realm`'s council room. A realm without a room gets nothing.

        An undo marks `news` as withdrawn. Pass False for a notice that stays true, such as a new deadline.
        """
        if realm is None or realm in self.campaign.rooms:
            self._cards.append((card, realm, _pinged(ping), news, None))

    def post_to_thread(self, thread: int, card: Card, door: Door | None = None, ping: Iterable[int] = ()) -> None:
        """Post a notice to one of the bot's threads, in order with all else that goes there."""
        self._cards.append((card, f"#{thread}", _pinged(ping), False, door))

    def log(self, user_id: int, what: str) -> None:
        """Note in `/log` what kind of thing a GM did, as in "changed a figure". Everyone can read it."""
        self.logged.append((user_id, what))

    def keep(self, asset: bytes) -> str:
        """Save data beside the game, and return the key that the game is to name it by."""
        self.assets[key := key_of(asset)] = asset
        return key

    def keep_snapshot(self) -> Snapshot:
        """Let an undo come back to the game as it stands."""
        campaign = self.campaign
        self.snapshot = Snapshot(campaign.turn, campaign.revision + 1, campaign.first_turn, self.play.game.to_json())
        return self.snapshot

    def record(self, turn: TurnRecord) -> None:
        """Add to the history of the turn under way and, if it has ended, begin the next."""
        self.turns[self.campaign.turn] = turn
        if turn.ended:
            self.campaign.turn += 1

    def replace_game(self, game: Game) -> None:
        """Go on with another game. Every button made before this expires, and only those who are away are ready."""
        self.campaign.game = game
        self.campaign.serial += 1
        self.play = Sitting(game, self.campaign.rules)
        for seat in self.campaign.seats.values():
            seat.ready = seat.away

    @property
    def has_posts(self) -> bool:
        return bool(self._cards or self.rewritten)

    def outgoing(self) -> list[OutgoingPost]:
        """The posts, one to a message. The pings ride on a card's last page, beside its buttons."""
        posts, dialect = [], Dialect.of(self.play.game)
        for card, realm, ping, news, door in self._cards:
            pages = dialect.card(card).pages()
            batches = [ping[start : start + PINGS_A_MESSAGE] for start in range(0, len(ping), PINGS_A_MESSAGE)] or [[]]
            batches = [[]] * (len(pages) - 1) + batches
            pages += [Card(text="And these players.")] * (len(batches) - len(pages))
            for page, batch in zip(pages, batches, strict=True):
                post = Post(card=page.to_json(), serial=self.campaign.serial, ping=tuple(batch), door=door)
                posts.append(OutgoingPost(post.without(self.forgotten) if self.forgotten else post, realm, news))
        return posts
