"""One chain of upgrades for all that is saved. It works on plain JSON, so it stays true when the models change."""

from engine.state.upgrades import format_2
from engine.state.upgrades.chain import Chain
from engine.state.upgrades.format_2.renamed import RENAMED
from engine.state.upgrades.step import Upgrade

UPGRADES = [Upgrade(format_2.STEPS, RENAMED)]  # The first is from format 1.
FORMAT = len(UPGRADES) + 1


def chain_from(start: int, to: int = FORMAT) -> Chain:
    return Chain(UPGRADES[start - 1 : to - 1], start)
