"""What the bot says, as plain data. All its text is plain, but for the marks of `bot.text.markup`."""

from dataclasses import dataclass, field, replace
from typing import Literal, NewType, Self, TypeVar

from pydantic import ConfigDict, TypeAdapter, with_config

from bot.text.markup import lines, plain, split, width

# A route and its arguments, as they ride in a custom id. Controls are built by `bot.text.routing`.
Address = NewType("Address", str)
Style = Literal["primary", "secondary", "success", "danger"]
Tone = Literal["plain", "good", "warning", "bad"]
_T = TypeVar("_T")

# Discord's limits on one message with one embed.
_TITLE, _TEXT, _HEADING, _SECTION, _FOOTER, _WHOLE = 256, 4096, 256, 1024, 256, 6000
_SECTIONS, _FILES = 25, 8
ROWS, ROW_HOLDS, MENU_HOLDS = 5, 5, 25


@dataclass
class Button:
    label: str
    route: Address
    style: Style = "secondary"


@dataclass
class Choice:
    """A line of a menu or of an autocomplete. `value` is what the handler gets: the label, unless it is given."""

    label: str
    value: str = ""
    note: str = ""

    def __post_init__(self) -> None:
        self.value = self.value or plain(self.label)


@dataclass
class Menu:
    """It may have any number of choices: more than 25 become several menus, and none becomes no menu."""

    placeholder: str
    route: Address
    choices: list[Choice]

    def parts(self) -> list["Menu"]:
        batches = _batched(self.choices, MENU_HOLDS)
        numbers = [f" ({n} of {len(batches)})" if len(batches) > 1 else "" for n in range(1, len(batches) + 1)]
        return [Menu(self.placeholder + n, self.route, batch) for n, batch in zip(numbers, batches, strict=True)]


@dataclass
class Section:
    heading: str
    text: str
    inline: bool = False


@dataclass
class File:
    name: str
    data: bytes = field(repr=False)
    alt: str = ""


@with_config(ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))
@dataclass
class Card:
    """A reply or a post, of any length. Mentions and times show in the text and in sections, not in headings."""

    title: str = ""
    text: str = ""
    sections: list[Section] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    menus: list[Menu] = field(default_factory=list)
    picture: File | None = None
    files: list[File] = field(default_factory=list)
    footer: str = ""
    tone: Tone = "plain"
    colour: str | None = None  # a realm's own, in place of the tone's
    image: str = ""  # the key of an emblem or a portrait, which becomes the thumbnail as the card is sent
    thumbnail: File | None = None

    def add(self, heading: str, *text: str | None, inline: bool = False) -> Self:
        """Adds a section with one line for each of `text`, unless they are all empty."""
        if body := lines(*text):
            self.sections.append(Section(heading, body, inline))
        return self

    def noting(self, news: str) -> Self:
        """This card with a line above its text, to say what has just happened."""
        return replace(self, text=f"{news}\n\n{self.text}".strip())

    def to_json(self) -> str:
        return _JSON.dump_json(self, exclude_defaults=True).decode()

    @staticmethod
    def from_json(text: str | bytes) -> "Card":
        return _JSON.validate_json(text)

    def pages(self) -> list["Card"]:
        """The card as one or more cards that each fit in a message, with nothing cut. The controls come last."""
        pages = self._pages_of_text()
        pages[-1].picture = self.picture
        for n, files in enumerate(_batched(self.files, _FILES)):
            if n:
                pages.append(self._continued())
            pages[-1].files = files
        rows: list[Menu | list[Button]] = [part for menu in self.menus for part in menu.parts()]
        rows += _batched(self.buttons, ROW_HOLDS)
        for n, batch in enumerate(_batched(rows, ROWS)):
            if n:
                pages.append(self._continued())
            pages[-1].menus = [row for row in batch if isinstance(row, Menu)]
            pages[-1].buttons = [button for row in batch if isinstance(row, list) for button in row]
        pages[0].image, pages[0].thumbnail = self.image, self.thumbnail
        for page in pages:
            page.colour = self.colour
        return pages

    def _pages_of_text(self) -> list["Card"]:
        # A title, heading or footer that is too long for its place moves into the text beside it.
        title, text = _headed(self.title, self.text, _TITLE)
        sections = [part for section in self.sections for part in _section_parts(section)]
        footer = self.footer if width(self.footer) <= _FOOTER else ""
        if footer != self.footer:
            sections += _section_parts(Section("", self.footer))

        pages = [Card(text=part, tone=self.tone) for part in split(text, _TEXT) or [""]]
        pages[0].title = title
        room = _WHOLE - _TITLE - _FOOTER - width(pages[-1].text)
        for section in sections:
            size = max(1, width(section.heading)) + width(section.text)
            if size > room or len(pages[-1].sections) == _SECTIONS:
                pages.append(Card(tone=self.tone))
                room = _WHOLE - _TITLE - _FOOTER
            pages[-1].sections.append(section)
            room -= size
        pages[-1].footer = footer
        return pages

    def _continued(self) -> "Card":
        return Card(text="And more:", tone=self.tone)


_JSON = TypeAdapter(Card)


def _headed(heading: str, text: str, limit: int) -> tuple[str, str]:
    return (heading, text) if width(heading) <= limit else ("", lines(heading, text))


def _section_parts(section: Section) -> list[Section]:
    heading, text = _headed(section.heading, section.text, _HEADING)
    return [Section("" if n else heading, part, section.inline) for n, part in enumerate(split(text, _SECTION))]


def _batched(items: list[_T], size: int) -> list[list[_T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
