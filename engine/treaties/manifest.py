"""What treaties add to the game."""

from engine.core.feature import Feature
from engine.treaties import drafting, keeping, signing

FEATURE = Feature(
    decisions={signing.TREATY: signing.answer},
    answers={signing.TREATY: signing.suppose_answer},
    deeds=(
        drafting.add,
        drafting.discard,
        drafting.remove,
        drafting.set_secret,
        drafting.turn_round,
        drafting.word,
        keeping.renounce,
        signing.send,
        signing.take_back,
    ),
    on_takeover=signing.on_takeover,
    on_retirement=signing.on_retirement,
    facts=(keeping, signing),
)
