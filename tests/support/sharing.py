"""Checks on the games that the bot keeps open between commands."""

from bot.service.reading import SharedGames
from engine.base.model import Model, members_of
from engine.rules.row import Fixed
from engine.state.game import Game


class Watch:
    """No game is altered while it is shared, and the one that was saved last is just what reading it would give."""

    def __init__(self, monkeypatch):
        self.shared, self.altered, self.miswritten, self.last_saved = {}, False, False, None
        keep, taken, saved = SharedGames._keep, SharedGames.taken, SharedGames.saved

        def watch_keep(games, campaign_id, kept, reader):
            self.shared[id(kept.game)] = kept
            keep(games, campaign_id, kept, reader)

        def watch_taken(games, header, document):
            campaign = taken(games, header, document)
            if kept := self.shared.pop(id(campaign.game), None):
                self.altered |= _is_altered(kept)
            return campaign

        def watch_saved(games, campaign, document, parts):
            self.miswritten |= document != campaign.game.to_json()
            self.last_saved = id(campaign.game)
            saved(games, campaign, document, parts)

        for name, watcher in (("_keep", watch_keep), ("taken", watch_taken), ("saved", watch_saved)):
            monkeypatch.setattr(SharedGames, name, watcher)

    def check(self):
        altered = self.altered or any(map(_is_altered, self.shared.values()))
        assert not altered, "a command altered the game that readers share"
        assert not self.miswritten, "an order changed a part of the game that was not written again"
        if kept := self.shared.get(self.last_saved):
            check_as_if_read(kept.game, kept.document)


def _is_altered(kept):
    now = kept.game.to_json()
    return now != kept.document and now != Game.from_json(kept.document).to_json()


def check_as_if_read(game, document):
    assert game == Game.from_json(document), "a change left the game as no reading of it would"
    _check_apart(game, {}, "game")


def _check_apart(part, seen, path):
    """A part that is in two places would be altered in both by the next change."""
    if isinstance(part, Fixed):
        return
    if not isinstance(part, tuple):
        assert seen.setdefault(id(part), path) == path, f"{path} is also {seen[id(part)]}"
    within = members_of(part) if isinstance(part, Model) else part
    for key, inner in within.items() if isinstance(within, dict) else enumerate(within):
        if isinstance(inner, dict | list | tuple | set | Model):
            _check_apart(inner, seen, f"{path}.{key}")
