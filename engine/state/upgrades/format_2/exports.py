"""An export's journal is no longer one stream, but pages beside each turn. `bot.files.exports` reads the stream."""

from engine.state.upgrades.step import Step

STEP = Step(covers=("export.journal: str",))
