"""All that this feature adds to the bot."""

from bot.ui import Feature
from cogs.gm import (
    add,
    crisis,
    describe,
    edit,
    event,
    inbox,
    move,
    narrate,
    proposition,
    retire,
    scenes,
    show,
    storylines,
    strike,
    thread,
    treaties,
)

FEATURE = Feature(
    cogs=[
        add.cog,
        crisis.cog,
        describe.cog,
        edit.cog,
        event.cog,
        inbox.cog,
        move.cog,
        narrate.cog,
        proposition.cog,
        retire.cog,
        scenes.cog,
        show.cog,
        storylines.cog,
        strike.cog,
        thread.cog,
        treaties.cog,
    ],
)
