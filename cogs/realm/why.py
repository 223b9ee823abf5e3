"""`/why`: how a figure is made up, and what last moved it."""

from bot.text.buttons import MY_REALM
from bot.text.card import Card
from bot.ui import Autocomplete, Caller, Cog, Wiring
from cogs.realm import why_cards as words

cog = Cog("Why")


def _subjects(caller: Caller) -> list[words.Subject]:
    return words.subjects(caller.view, Wiring.of(caller.bot).explanations)


def _names(caller: Caller) -> list[str]:
    return [subject.name for subject in _subjects(caller)]


@cog.command("why", what=Autocomplete("A figure, such as Wealth, or anything that your realm has", from_caller=_names))
async def explain(caller: Caller, what: str) -> Card:
    """Take a figure apart and see its latest changes, or see what something of yours does."""
    view, history = caller.view, caller.bot.games.history
    answers = []
    for subject in words.asked_about(_subjects(caller), what):
        kept = subject.kept
        changes = await history.changes(caller.campaign, kept.holder.id, kept.figure, view.reader) if kept else []
        answers.append(words.explain(subject, changes))
    return Card(text="\n\n".join(answers), buttons=[MY_REALM])
