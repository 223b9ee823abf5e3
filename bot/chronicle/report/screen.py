"""Fitting more than there is room for on one screen: the weightiest stays whole, and the rest is counted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from bot.text.card import Card
from bot.text.markup import lines, packed, small, width

SCREEN = 1200  # characters, with their markup


@dataclass
class Item:
    """Something to say. `fuller` replaces `words` where there is room, and has a weight of its own."""

    words: str
    weight: float
    fuller: str = ""
    fuller_weight: float = 0


@dataclass
class Block:
    heading: str
    items: list[Item]
    rest: str  # the button that leads to what is left out
    figures: bool = False  # several go to a line
    shown: dict[int, str] = field(default_factory=dict)

    def text(self, shown: dict[int, str]) -> str:
        said, left = [words for _, words in sorted(shown.items())], len(self.items) - len(shown)
        counted = small(f"{left} {'more ' if said else ''}in {self.rest}") if left else None
        return lines((packed if self.figures else lines)(*said), counted)


def fit(title: str, blocks: Sequence[Block], say: Callable[[str], str] = str, lead: str = "") -> Card:
    """Items keep their order, and none is cut. They are measured as `say` will reword them on their way out."""

    def size(block: Block, shown: dict[int, str]) -> int:
        return width(say(f"\n{block.heading}\n{block.text(shown)}")) if block.items else 0

    sizes = [size(block, {}) for block in blocks]
    room = SCREEN - width(say(title + lead)) - sum(sizes)
    offers = [
        (weight, place, number, words)
        for place, block in enumerate(blocks)
        for number, item in enumerate(block.items)
        for weight, words in ((item.weight, item.words), (min(item.weight, item.fuller_weight), item.fuller))
        if words
    ]
    for _, place, number, words in sorted(offers, key=lambda offer: -offer[0]):
        block = blocks[place]
        shown = block.shown | {number: words}
        if (more := size(block, shown) - sizes[place]) <= room:
            block.shown, sizes[place], room = shown, sizes[place] + more, room - more
    card = Card(title, lead)
    for block in blocks:
        card.add(block.heading, block.text(block.shown))
    return card
