"""What someone who reads only the posts can know, however little room they have."""

import pytest

from bot import chronicle
from bot.chronicle import post
from bot.host.simulation.playout import seasons_of
from bot.text.markup import plain
from engine.core.view import View
from engine.rules import load_rules


@pytest.fixture(scope="module")
def games():
    """As many as it takes to see both a war and a feud end."""
    played, ended = [], set()
    for seed in range(1, 10):
        played.append(list(seasons_of(seed, 4, 3)))
        ended |= {story.kind for game, _ in played[-1] for story in game.storylines.values() if story.ended}
        if ended >= {"war", "feud"}:
            break
    return played


def read(seasons):
    """Each public storyline as it last stood, the names of its parties, and the posts that had news of it."""
    passages, stories = [], {}
    for game, events in seasons:
        view = View(game, load_rules(), None)
        passages += chronicle.write(events, view, passages[-chronicle.SEASONS_REMEMBERED :])
        stories |= view.storylines
    for key, story in stories.items():
        posts = [plain(one.text).lower() for one in passages if any(part.story == key for part in one.instalments)]
        yield story, [view.polity(party).name.lower() for party in story.parties[:2]], posts


@pytest.mark.parametrize("words", [0, post._WORDS_FOR_THREE])
def test_every_war_and_feud_has_its_beginner_cause_and_end_told_and_every_known_aim(games, words, monkeypatch):
    monkeypatch.setattr(post, "_WORDS_FOR_THREE", words)
    ended = set()
    for story, names, posts in (one for seasons in games for one in read(seasons)):
        if story.kind == "feud":
            deed, reason = story.cause.lower().split(", because ")
            opening = next(line for line in posts[0].splitlines() if deed in line)
            assert all(words in opening for words in (story.name.lower(), *names, reason.split(" ", 3)[-1]))
        elif story.kind == "war":
            assert any("war" in line and all(name in line for name in names) for line in posts[0].splitlines())
            lead, _, reason = story.cause.lower().partition(" ")
            assert lead in ("over", "because") and reason.removeprefix(names[0]) in posts[0]
            assert any(line.startswith(story.name.lower()) for line in posts[0].splitlines())
        elif story.kind in ("ambition", "design") and story.aim and posts:
            lines = "\n".join(posts).splitlines()
            assert any(story.aim.lower() in line and names[0] in line for line in lines), story.name
        if story.kind in ("war", "feud") and story.ended:
            assert any(story.outcome.lower() in one for one in posts), story.name
            ended.add(story.kind)
    assert ended == {"war", "feud"}, "these games must hold some of each"
