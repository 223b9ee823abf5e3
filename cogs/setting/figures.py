"""`/setting figure`: one more line on the sheets."""

from discord import app_commands

from bot.text.card import Card
from bot.text.markup import bold, code, lines, small
from bot.ui import Autocomplete, Caller, Cog
from cogs.setting.cards import summary
from cogs.setting.setting import alter
from engine.base import names
from engine.core.play import Play
from engine.gm import own_figures, setting
from engine.rules.figures import LARGEST, Bearer, SeenBy
from engine.rules.row import find

cog = Cog("The GM's figures")

Value = app_commands.Range[int, -LARGEST, LARGEST]


def _made(caller: Caller) -> list[str]:
    return [row.name for row in caller.campaign.rules.figures.values() if not caller.is_seated or row.seen_by != "gm"]


@cog.command(
    "setting figure",
    gm=True,
    name=Autocomplete("A new figure or note, such as Regency, or one to change", from_caller=_made),
    of="Whose sheets have it (default: realm, which includes rivals)",
    seen_by="Who may see it (default: realm, the one that it belongs to)",
    each_season="How much it moves each season",
    start="Its first value on every sheet; without this, a sheet has it once you set it",
    least="It goes no lower (default: 0)",
    most="It goes no higher",
    note="It holds words, and not a number",
    about="What /why says of it",
    remove="Take it off every sheet",
)
async def figure(
    caller: Caller,
    name: str,
    of: Bearer | None = None,
    seen_by: SeenBy | None = None,
    each_season: Value | None = None,
    start: Value | None = None,
    least: Value | None = None,
    most: Value | None = None,
    note: bool | None = None,
    about: str | None = None,
    remove: bool = False,
) -> Card:
    """Add a figure or a note of your own to realms, provinces or officers."""
    caller.go_behind_the_screen("looked at the setting's figures")
    called = names.new_name(name)
    given: dict[str, object] = {"of": of, "seen_by": seen_by, "each_season": each_season, "start": start}
    given |= {"least": least, "most": most, "note": note, "about": about}
    fields = {field: value for field, value in given.items() if value is not None}

    def write(play: Play) -> None:
        if remove:
            setting.change_rules(play, {"remove": [f"figures.{find(name, play.rules.figures, 'figure of yours')}"]})
        elif key := own_figures.key_of(play, name):
            setting.change_rules(play, {"figures": {key: fields}})
        else:
            setting.change_rules(play, {"figures": {own_figures.new_key(play, name): {"name": called, **fields}}})

    await alter(caller, write)
    play = caller.campaign.trial()
    if (key := own_figures.key_of(play, name)) is None:
        return Card(text=f"{bold(called)} is gone from every sheet.", tone="good")
    row = play.rules.figures[key]
    how = f"Give it with {code(f'/gm set field:{row.name}')}. In homebrew it is {code(f'figure:{key}')}."
    return Card(text=lines(summary(row, play.rules), small(how)), tone="good")
