"""Puts a paragraph into words: its news in turn, inside whatever frame the table needs to follow it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chronicle import flow, framing
from bot.chronicle.framing import Framing
from bot.chronicle.paragraphs import Paragraph
from bot.chronicle.phrasebook import Phrasebook
from bot.chronicle.teller import Sentence, Teller
from bot.chronicle.telling import tellings
from bot.chronicle.worth import GRAVE, NOTABLE, at_odds, is_grave
from bot.model.passage import Instalment, Passage
from engine.core.view import View
from engine.state.events import Event, events_of
from engine.state.storyline import StoryKind
from engine.war.wars import WarDeclared

_WELL_KNOWN = 3  # posts


def tell(paragraph: Paragraph, view: View, teller: Teller, book: Phrasebook, earlier: Sequence[Passage]) -> None:
    story, today = paragraph.story, paragraph.events[-1].happened
    parts = [one for passage in earlier for one in passage.instalments if one.story == story.id]
    heard = {kind for one in parts if one.posted for kind in one.facts}
    paragraph.told = teller.in_turn(_worth_telling(paragraph, view), heard)
    frame = Framing(story, view, today, _text(paragraph.told), framing.heard_of(story, earlier), titled=True)
    sentences = _framed(paragraph, frame, parts, book) if paragraph.told else []
    # Whatever else is left out, each story that the paragraph takes in has its grounds and its end.
    for each in paragraph.stories(view):
        frame = Framing(each, view, today, _text(sentences), framing.heard_of(each, earlier), titled=each is story)
        if frame.grounds_untold:
            sentences = [frame.say("begins", book), *sentences]
        if frame.end_untold:
            sentences = [*sentences, frame.say("ends", book)]
    paragraph.sentences = flow.smoothed(sentences, view, story.parties)


def _framed(paragraph: Paragraph, frame: Framing, parts: list[Instalment], book: Phrasebook) -> list[Sentence]:
    story, told, names = paragraph.story, paragraph.told, flow.names_in(frame.view, *paragraph.story.people)
    new = story.began.seasons >= frame.today.seasons and not parts
    posts = sum(bool(one.posted) for one in parts)
    # The wrong that began a feud came seasons before its first news, and a war may have had no declaration.
    undeclared = story.kind is StoryKind.WAR and not posts and not events_of(WarDeclared, paragraph.events)
    if undeclared or (story.kind is StoryKind.FEUD and frame.grounds_untold):
        news = flow.after_beginning(story.cause, paragraph.events[0], told[0], names)
        return [frame.say("begins", book), news, *told[1:]]
    if story.kind is StoryKind.CHAIN and parts and not posts and not (story.aim or story.cause):
        missed, when = Sentence(parts[0].text, story.id), story.began.recalled(frame.today)
        return [missed.led_by(f"Back {when},") or replace(missed, text=f"{missed.text} That was {when}."), *told]
    if not new and (introduction := frame.say("introduction", book)).text:
        return [introduction, *told]
    if (new or story.kind is StoryKind.DESIGN) and (opening := frame.say("opening", book)).text:
        at = _place_of_opening(paragraph, new=new)
        return [*told[:at], opening, *told[at:]]
    # The end of a war or a feud needs no recap, since it says how long that took.
    if posts and not (story.kind in (StoryKind.WAR, StoryKind.FEUD) and frame.over):
        clause = frame.say("recap" if posts < _WELL_KNOWN else "reminder", book)
        return [flow.lead_into(clause, told[0], names), *told[1:]]
    return told


def _place_of_opening(paragraph: Paragraph, *, new: bool) -> int:
    """After the news that begins the story or declares its aim, and any remarks on that. Otherwise it comes first."""
    story, told = paragraph.story, paragraph.told
    declares = any(tellings()[event.kind].asks for event in paragraph.events)
    leads = (at for at, one in enumerate(told) if one.story == story.id and (new or story.aim in one.text))
    lead = next(leads, None) if new or declares else None
    if lead is None:
        return 0
    return next((at for at, one in enumerate(told) if at > lead and not one.remark), len(told))


def _worth_telling(paragraph: Paragraph, view: View) -> list[Event]:
    """Less what other words say: the story's `watch`, a scene that shows its own result, or a war's reckoning.

    A small kindness in the midst of a quarrel would only puzzle, and is left out too.
    """
    story, events = paragraph.story, paragraph.events
    watched = story.watch and events[-1].happened.seasons == view.date.seasons
    scenes = {event.id for event in events if tellings()[event.kind].complete}
    reckoned = story.kind is StoryKind.WAR and story.ended is not None

    def is_said(event: Event) -> bool:
        words = tellings()[event.kind]
        echo = event.cause in scenes and event.weight <= GRAVE and not (words.remark or words.quoted)
        jars = event.weight < NOTABLE and any(at_odds(event, one) and one.weight > event.weight for one in events)
        slight = story.kind is StoryKind.AMBITION and not is_grave(event, view)
        return echo or jars or slight or bool(watched and words.foretells) or (reckoned and words.verdict)

    return [event for event in events if not is_said(event)] or events


def _text(sentences: Sequence[Sentence]) -> str:
    return " ".join(one.text for one in sentences)
