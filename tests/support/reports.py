"""Reading a report to its last page."""

import copy

from bot.chronicle.report.pages import LABELS
from tests.support.table import Reply


async def every_page(opening):
    """A reply with the text of the first screen and of each page that its buttons lead to."""
    whole, page = copy.copy(opening), opening
    for label in (label for label in LABELS.values() if label in opening.buttons):
        page = await page.press(label)
        whole.text, whole.markdown = f"{whole.text}\n{page.text}", f"{whole.markdown}\n{page.markdown}"
    return whole


async def whole_report(person, **options):
    return await every_page(await person("report", **options))


async def about(person, title, command="inbox"):
    """The card in their inbox that has these words, if there is one."""
    inbox = await person(command)
    cards = (Reply(person.table, person, [message]) for message in inbox.messages)
    return next((card for card in cards if title in card), None)
