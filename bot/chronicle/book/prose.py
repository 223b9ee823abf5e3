"""The chronicle's text as HTML."""

from itertools import groupby

from markupsafe import Markup

from bot.text.markup import bold, italic, plain

_BULLET = "• "
_TAGS = {bold("x")[0]: "strong", italic("x")[0]: "em"}


def blocks(text: str) -> Markup:
    """Paragraphs and lists. Every word is escaped: only the marks of `bot.text.markup` become tags."""
    html = []
    for paragraph in text.split("\n\n"):
        for is_list, lines in groupby(filter(None, paragraph.split("\n")), lambda line: line.startswith(_BULLET)):
            if is_list:
                items = (Markup("<li>{}</li>").format(_marked(line.removeprefix(_BULLET))) for line in lines)
                html.append(Markup("<ul>{}</ul>").format(Markup().join(items)))
            else:
                html.append(Markup("<p>{}</p>").format(Markup("<br>").join(map(_marked, lines))))
    return Markup("\n").join(html)


def _marked(line: str) -> Markup:
    mark = next((letter for letter in line if letter in _TAGS), None)
    if mark is None:
        return Markup.escape(plain(line))
    pieces = enumerate(map(_marked, line.split(mark)))
    tagged = Markup("<{0}>{1}</{0}>")
    return Markup().join(tagged.format(_TAGS[mark], piece) if number % 2 else piece for number, piece in pieces)
