"""The group's own words. All else is written in the game's, and is reworded here, once, on its way out.

Left alone are names, whatever is in quotation marks or is to be typed, and words that are guarded. What a player types
is guarded as it comes in, and so is a passage of the chronicle as it is read back.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from bot.text.card import Card, Choice, File, Menu, Section
from bot.text.forms import Form
from bot.text.markup import STYLE_MARKS, VERBATIM
from engine.base import names, own_words, phrases
from engine.base.calendar import Date, Season
from engine.state.game import Game
from engine.state.setting import Setting

_START, _END = rf"(?<![\w{names.GUARD}])", rf"(?![\w{names.GUARD}])"
# A quotation, a command, and the path of a row in a file.
_AS_WRITTEN = rf"{VERBATIM}|{own_words.WHOLE.pattern}|“[^“”]*”|(?<!\w)/[a-z]+(?: [a-z]+)?|{_START}[a-z_]+\.[a-z][\w.-]*"
_DATE = r"(?P<year>\d{1,5})-(?P<month>0[1-9]|1[0-2])-(?P<week>[1-4])"
_SEASON = rf"(?P<season>(?i:{'|'.join(Season)}))(?P<of>(?: of)? \d{{1,5}}(?:–\d\d)?)?"
_YEAR = r"(?<=[Tt]he )(?P<lone>year \d{1,5})"
_WATER = r"(?i:(?:a|a dry|the hot) spring|the spring at)"  # not the season
_ARTICLE = rf"(?:(?P<article>(?i:an?|the|that|each|every)) (?P<marks>[{STYLE_MARKS}]*))?"
_OPENS_A_SENTENCE = re.compile(rf"(?:^|[.!?:•] |\n)[{STYLE_MARKS}]*$")
_USUAL = Setting()


class Dialect:
    def __init__(self, setting: Setting | None = None, own_names: Iterable[str] = ()) -> None:
        self.setting = setting = setting or _USUAL
        self._swaps = _inflected(setting.words.items())
        self._dated = bool(setting.era or setting.months or setting.seasons)
        self._own_names = own_names

    @classmethod
    def of(cls, game: Game) -> "Dialect":
        return cls(game.setting, _names_in(game))

    def __bool__(self) -> bool:
        """Whether it differs at all from the game's own words."""
        return self._dated or bool(self._swaps)

    def say(self, text: str) -> str:
        return names.unguarded(self._pattern.sub(self._said, text)) if self else text

    def guard(self, text: str) -> str:
        """The text, such that `say` gives it back word for word."""
        return self._pattern.sub(self._guarded, text) if self else text

    def hear(self, typed: str) -> str:
        """What was typed, in the game's words."""
        pairs = (*self._swaps.items(), *zip(Season, self.setting.seasons, strict=False))
        meant = {form: str(theirs) for theirs, ours in pairs for form in (ours.lower(), names.fold(ours))}
        ours = re.compile(rf"{_START}(?:{_any_of(meant)}){_END}", re.IGNORECASE)
        return ours.sub(lambda found: meant.get(found[0].lower(), found[0]), typed)

    def card(self, card: Card) -> Card:
        return _reworded(card, self.say) if self else card

    def choice(self, choice: Choice) -> Choice:
        return _choice(choice, self.say)

    def form(self, form: Form) -> Form:
        fields = {
            name: replace(
                field, label=self.say(field.label), hint=self.say(field.hint), shown=[*map(self.say, field.choices)]
            )
            for name, field in form.fields.items()
        }
        return replace(form, title=self.say(form.title), fields=fields)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        word = f"(?P<word>(?i:{_any_of(self._swaps)}))"
        dates = f"{_DATE}|{_SEASON}|{_YEAR}" if self._dated else "(?!)"
        changed = re.compile(f"{_START}(?:{word}|{dates}){_END}")
        kept = _any_of({name for name in (self.setting.title, *self._own_names) if changed.search(name)})
        return re.compile(  # Before a year, Summer is the season and not somebody of that name.
            rf"(?P<kept>{_AS_WRITTEN}|{_START}(?:(?:(?i:an?|the) )?(?:{kept})(?! \d)|{_WATER}){_END})"
            rf"|{_START}{_ARTICLE}(?:{word}|{dates}){_END}"
        )

    def _guarded(self, found: re.Match[str]) -> str:
        return found[0] if found["kept"] else re.sub(r"\b[A-Za-z0-9](?=\w)", rf"\g<0>{names.GUARD}", found[0])

    def _said(self, found: re.Match[str]) -> str:
        if found["kept"]:
            return found[0]
        said = self._word(found) if found["word"] else self._date(found)
        if not (article := found["article"]):
            return said
        said = re.sub("^[Tt]he ", "", said)
        if article.lower() in ("a", "an"):
            article = article[0] + phrases.article(said)[1:]
        return f"{article} {found['marks']}{said}"

    def _date(self, found: re.Match[str]) -> str:
        setting = self.setting
        if found["week"]:
            return setting.date(Date(int(found["year"]), int(found["month"]), int(found["week"])))
        if found["lone"]:
            return setting.year(found["lone"])
        season = setting.season(Season(found["season"].lower())) if setting.seasons else found["season"]
        season = phrases.capitalised(season) if found["season"][0].isupper() else season
        return setting.year(season + found["of"]) if found["of"] else season

    def _word(self, found: re.Match[str]) -> str:
        theirs, text = found["word"], found.string
        ours = self._swaps.get(theirs.lower(), theirs)
        if not theirs[0].isupper():
            return ours
        if theirs.isupper() and len(theirs) > len("XP"):
            return ours.upper()
        before, after = text[max(0, found.start("word") - 6) : found.start("word")], text[found.end() : found.end() + 2]
        in_prose = _OPENS_A_SENTENCE.search(before) and after[:1] == " " and after.islower()
        return (
            phrases.capitalised(ours)
            if in_prose
            else re.sub(r"(?<!\S)(?!(?:of|the|and) )\S", lambda m: m[0].upper(), ours)
        )


def _inflected(words: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Each swap in the singular and the plural, whichever was given. A form that was given is kept."""
    given: dict[str, str] = {}
    derived: dict[str, str] = {}
    for theirs, ours in words:
        if theirs[0].isupper() and ours.istitle():  # Both were typed as headings, so neither is a proper name.
            ours = ours.lower()
        given[theirs := theirs.lower()] = ours
        other = phrases.plural if phrases.singular(theirs) == theirs else phrases.singular
        derived[other(theirs)] = other(ours)
    return derived | given


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"


def _names_in(game: Game) -> Iterator[str]:
    for place in (*game.polities(), *game.provinces.values()):
        yield from (place.name, place.culture, place.religion)
    yield from (rival.ruler for rival in game.rivals.values())
    for realm in game.realms.values():
        yield from (officer.name for officer in realm.officers.values())
        yield from (child.name for child in realm.children)
        yield from (marriage.spouse for marriage in realm.marriages)
        yield from [realm.house.name] if realm.house else []


def _choice(choice: Choice, say: Callable[[str], str]) -> Choice:
    return Choice(say(choice.label), choice.value, say(choice.note))


def _reworded(card: Card, say: Callable[[str], str]) -> Card:
    def file(one: File) -> File:
        return replace(one, alt=say(one.alt))

    return replace(
        card,
        title=say(card.title),
        text=say(card.text),
        sections=[Section(say(one.heading), say(one.text), one.inline) for one in card.sections],
        buttons=[replace(button, label=say(button.label)) for button in card.buttons],
        menus=[
            Menu(say(menu.placeholder), menu.route, [_choice(choice, say) for choice in menu.choices])
            for menu in card.menus
        ],
        picture=card.picture and file(card.picture),
        files=list(map(file, card.files)),
        footer=say(card.footer),
    )
