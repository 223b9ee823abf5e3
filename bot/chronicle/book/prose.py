"""The chronicle's text as HTML."""

import re
from collections.abc import Mapping
from functools import partial
from itertools import groupby

from markupsafe import Markup

from bot.text.markup import LINKS, bold, italic, link_target, plain

Links = Mapping[str, str]  # the id that each name leads to

_BULLET = "• "
_TAGS = {bold("x")[0]: "strong", italic("x")[0]: "em"}


def blocks(text: str, links: Links | None = None) -> Markup:
    """Paragraphs and lists. Every word is escaped: only the marks of `bot.text.markup`, and `links`, become tags."""
    marked = partial(_marked, links=links or {})
    html = []
    for paragraph in text.split("\n\n"):
        for is_list, lines in groupby(filter(None, paragraph.split("\n")), lambda line: line.startswith(_BULLET)):
            if is_list:
                items = (Markup("<li>{}</li>").format(marked(line.removeprefix(_BULLET))) for line in lines)
                html.append(Markup("<ul>{}</ul>").format(Markup().join(items)))
            else:
                html.append(Markup("<p>{}</p>").format(Markup("<br>").join(map(marked, lines))))
    return Markup("\n").join(html)


def linked(words: str, links: Links) -> Markup:
    found = sorted((name for name in links if name and name in words), key=len, reverse=True)
    pieces = re.split(rf"(?<!\w)({'|'.join(map(re.escape, found))})(?!\w)", words) if found else [words]
    link = Markup('<a href="#{}">{}</a>')
    return Markup().join(link.format(links[one], one) if number % 2 else one for number, one in enumerate(pieces))


def _marked(line: str, links: Links) -> Markup:
    mark = next((letter for letter in line if letter in _TAGS), None)
    if mark is None:
        anchor = Markup('<a href="{1}">{0}</a>')
        return Markup().join(
            anchor.format(*link_target(piece)) if number % 2 else linked(plain(piece), links)
            for number, piece in enumerate(LINKS.split(line))
        )
    pieces = enumerate(_marked(piece, links) for piece in line.split(mark))
    tagged = Markup("<{0}>{1}</{0}>")
    return Markup().join(tagged.format(_TAGS[mark], piece) if number % 2 else piece for number, piece in pieces)
