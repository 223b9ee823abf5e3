"""Formatting that players' text cannot forge.

All text is plain until it is rendered. `bold()` and its kin wrap text in control characters, which are stripped from
everything that users type, so an ordinary f-string is safe: `f"{bold(realm.name)} has {count(3, 'province')}"`.
`markdown()` escapes the text and turns the marks into Discord's markup, once, on the way out.
"""

import re
from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from typing import Literal

from engine.base import own_words
from engine.base.phrases import count as count
from engine.base.phrases import figure as figure
from engine.base.phrases import listed as listed
from engine.base.phrases import signed as signed

_BOLD, _ITALIC, _CODE, _TAG = _MARKS = ("\x01", "\x02", "\x03", "\x04")
STYLE_MARKS = _BOLD + _ITALIC
VERBATIM = rf"{_CODE}[^{_CODE}\n]*{_CODE}|{_TAG}[^{_TAG}]*{_TAG}"  # a pattern for what must not be reworded
_ANY_MARK = re.compile(f"[{''.join((*_MARKS, *own_words.MARKS))}]")

_TOKENS = re.compile(
    rf"""
      {_CODE}(?P<code>[^{_CODE}\n]*){_CODE}
    | {_TAG}(?P<tag>t:-?\d+:\w|@&?\d+|\#\d+|https://discord\.com/oauth2/[\w?=&+.]+){_TAG}
    | {_TAG}channels(?P<link>(?:/\d+)+){_TAG}
    | (?P<lead>^[ ]*)(?P<block>\#(?=\#*[ ])|>|[-+](?=\#?[ ]))   # heading, quote, list, subtext
    | (?P<number>^[ ]*\d+)\.(?=[ ])                             # numbered list
    | (?P<live>
          [\\*_~|`]
        | \[(?=[^\[]*\]\()|(?<=\])\(                            # masked link
        | <(?=[^\s<][^<\n]*>)                                   # mention, custom emoji, timestamp
        | @(?=everyone|here)
        | :(?=//|[\w+-]+:)                                      # bare link, emoji code
        | (?<=discord)\.(?=gg/|com/)
      )
    | (?P<mark>[{"".join(_MARKS)}])
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
LINKS = re.compile(rf"{_TAG}channels((?:/[0-9]{{1,20}}){{2,3}}){_TAG}")
MENTION = re.compile(rf"{_TAG}@(\d+){_TAG}")
_WIDEST_NAME = "_" * 32
_MARKUP = {_BOLD: "**", _ITALIC: "*"}
_PHONE_WIDTH = 36  # characters in a line of a card


def _wrap(mark: str, text: object) -> str:
    # Line by line, so that a page may end after any line; and Discord ignores a mark with a space inside it.
    return re.sub(r"\S(?:[^\n]*\S)?", lambda words: mark + words[0] + mark, str(text).replace(mark, ""))


def bold(text: object) -> str:
    return _wrap(_BOLD, text)


def italic(text: object) -> str:
    return _wrap(_ITALIC, text)


def code(text: object) -> str:
    """Something to type, such as a command."""
    return _wrap(_CODE, plain(str(text)))


def small(text: str) -> str:
    """An aside. Discord does not promise its small print inside an embed, so this is set in italics."""
    return italic(text)


def when(moment: datetime, style: Literal["t", "d", "D", "f", "F", "R"] = "f") -> str:
    """A real time, in each reader's own zone. Style `R` reads "in 3 hours"."""
    return f"{_TAG}t:{int(moment.timestamp())}:{style}{_TAG}"


def mention(user_id: int) -> str:
    """Stands for a user's name, which is put in as the card is sent. It pings nobody."""
    return f"{_TAG}@{user_id}{_TAG}"


def role(role_id: int) -> str:
    return f"{_TAG}@&{role_id}{_TAG}"


def channel(channel_id: int) -> str:
    return f"{_TAG}#{channel_id}{_TAG}"


def invite_link(url: str) -> str:
    """The link that adds the bot to a server."""
    return f"{_TAG}{url}{_TAG}"


def address(guild_id: int, *within: int) -> str:
    """Where a thread or a message is, in the form that `link` takes."""
    return "/".join(map(str, (guild_id, *within)))


def link(to: str) -> str:
    """To an `address`. It can lead nowhere but into Discord, and anything else makes no link."""
    return f"{_TAG}channels/{to}{_TAG}" if LINKS.fullmatch(f"{_TAG}channels/{to}{_TAG}") else ""


def link_target(path: str) -> tuple[str, str]:
    """The words and the URL for what `LINKS` has found."""
    return "The scene" if path.count("/") == 2 else "The message", f"https://discord.com/channels{path}"


def lines(*parts: str | None) -> str:
    """One part to a line, leaving out those that are empty."""
    return "\n".join(part for part in parts if part)


def bullets(items: Iterable[str]) -> str:
    return lines(*(f"• {item}" for item in items))


def bar(number: int, of: int, cells: int = 10) -> str:
    """A progress bar, full only when the work is done."""
    filled = cells if number >= of else max(0, number) * cells // max(1, of)
    return "▰" * filled + "▱" * (cells - filled)


def countdown(left: int, of: int) -> str:
    """The bar of a clock that has `left` of its months still to run."""
    return bar(of - left, max(1, of), max(1, min(of, 12)))


def plain(text: str) -> str:
    """The text without its formatting, for terminals, labels and pictures."""
    return _ANY_MARK.sub("", text)


@lru_cache(maxsize=256)  # A card's text is measured several times before it is sent.
def markdown(text: str) -> str:
    """The text as Discord's markup: shown exactly as written, but for its marks."""
    return _TOKENS.sub(_markup, own_words.bare(text))


def _markup(token: re.Match[str]) -> str:
    match token.lastgroup:
        case "code":
            return "`" + plain(token["code"]).replace("`", "'") + "`"
        case "tag":
            return f"<{token['tag']}>"
        case "link":
            return "[{}]({})".format(*link_target(token["link"]))
        case "block":
            return f"{token['lead']}\\{token['block']}"
        case "number":
            return f"{token['number']}\\."
        case "live":
            return f"\\{token[0]}"
    return _MARKUP.get(token[0], "")


def width(text: str) -> int:
    """How much of one of Discord's limits the text takes up. An emoji may count as two."""
    return len(markdown(MENTION.sub(_WIDEST_NAME, text)).encode("utf-16-le", "replace")) // 2


def split(text: str, limit: int) -> list[str]:
    """Parts of at most `limit` in width, broken between paragraphs if that is enough, then lines, then words."""
    return [part for part in _split(text, limit, ("\n\n", "\n")) if part.strip()]


def _split(text: str, limit: int, breaks: tuple[str, ...]) -> list[str]:
    if width(text) <= limit:
        return [text]
    if not breaks:
        return _split_line(text, limit)
    parts: list[str] = []
    for block in text.split(breaks[0]):
        first, *rest = _split(block, limit, breaks[1:])
        if parts and width(parts[-1] + breaks[0] + first) <= limit:
            parts[-1] += breaks[0] + first
        else:
            parts.append(first)
        parts += rest
    return parts


def _split_line(line: str, limit: int) -> list[str]:
    """Breaks one line, closing the formatting that is open at each break and opening it again after."""
    parts, part, opened = [], "", ""
    for word in re.findall(rf"{_TAG}[^{_TAG}]{{1,80}}{_TAG}|[^\s{_TAG}]{{1,40}}|\s", line):
        still_open = opened
        for mark in re.findall(f"[{_BOLD}{_ITALIC}{_CODE}]", word):
            still_open = still_open.replace(mark, "") if mark in still_open else still_open + mark
        if not word.isspace() and width(part + word + still_open[::-1]) > limit:
            parts.append(part.rstrip() + opened[::-1])
            part = opened
        part, opened = part + word, still_open
    return [*parts, part.rstrip()]


def packed(*figures: str) -> str:
    """As many figures to a line as a phone shows, so that no label is parted from its number."""
    rows: list[str] = []
    for one in figures:
        if rows and len(joined := f"{rows[-1]} · {one}") <= _PHONE_WIDTH:
            rows[-1] = joined
        else:
            rows.append(one)
    return lines(*rows)
