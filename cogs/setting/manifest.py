"""All that this feature adds to the bot."""

from bot.text.own_figures import HEADING, figure_lines
from bot.ui import Feature
from cogs.setting import figures, setting

FEATURE = Feature(cogs=[setting.cog, figures.cog], figures={HEADING: lambda view: figure_lines(view, view.realm.id)})
