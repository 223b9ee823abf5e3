"""Whatever the GM is allowed to do, the game must still save, hang together and play on."""

from contextlib import suppress
from random import Random

import pytest

from bot.files.integrity import loose_ends
from engine.base.refusal import Refusal
from engine.gm import additions, editing, targets
from engine.gm.entries import Number
from tests.support.worlds import world


def meddle(play, chance):
    everything = targets.targets(play.game)
    kind_first = chance.choice(sorted({target.kind for target in everything}))
    holder = chance.choice([target.holder for target in everything if target.kind == kind_first])
    entry = chance.choice(
        [entry for entry in editing.sheet(play, holder) if not entry.is_blank or chance.random() < 0.1]
    )
    ends = [entry.tracked.low, min(entry.tracked.high, 10_000)] if isinstance(entry, Number) else []
    with suppress(Refusal):
        entry.put(chance.choice(entry.choices or [entry.tracked.show(end) for end in ends] or [f"N{chance.random()}"]))

    kind = chance.choice(list(additions.kinds(play).values()))
    fitting = [target.label for target in targets.targets(play.game) if isinstance(target.holder, kind.targets)]
    target = chance.choice(fitting[:6] or [None])
    offered, change = chance.choice([(kind.addable, kind.add), (kind.removable, kind.remove)])
    before = play.game.copied()
    try:
        change(play, chance.choice(offered(play, target) or [f"N{chance.random()}"]), target)
    except Refusal:
        play.game = before


@pytest.mark.parametrize("seed", range(2))
def test_a_game_survives_any_edits(seed):
    play, chance = world(realms=2, estates=True, houses=True), Random(seed)
    for _ in range(5):
        for _ in range(20):
            meddle(play, chance)
        assert list(loose_ends(play.game.copied(), play.rules)) == []
        play.tick()
