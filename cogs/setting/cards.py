"""The setting as it stands."""

from bot.text.card import Card
from bot.text.markup import bold, code, count, lines, listed, small
from bot.text.own_figures import workings
from engine.gm.setting import LISTS
from engine.rules import Rules, load_rules
from engine.rules.figures import LARGEST, OwnFigure
from engine.state.game import Game

_SEEN_BY = {"everyone": "public", "realm": "seen by its realm", "gm": "secret"}
_NAMES_SHOWN = 4


def setting_card(title: str, game: Game, rules: Rules) -> Card:
    """The group's words and the game's are both in code, which is never reworded."""
    setting, usual = game.setting, load_rules().names
    card = Card(title, lines(setting.title and bold(setting.title), f"It is {game.date}, in {game.date.season_name}."))
    card.add("Months", listed(map(code, setting.months))).add("Seasons", listed(map(code, setting.seasons)))
    card.add("Words", *(f"{code(theirs)} → {code(ours)}" for theirs, ours in setting.words.items()))
    own = {kind: words for kind, key in LISTS.items() if (words := getattr(rules.names, key)) != getattr(usual, key)}
    card.add("Names", *(f"{kind.title()}: {_some(words)}" for kind, words in own.items()))
    card.add("Figures and notes", *(summary(row, rules) for row in rules.figures.values()))
    card.footer = "/setting calendar, word, names, figure and file change these."
    return card


def summary(row: OwnFigure, rules: Rules) -> str:
    parts = [f"{'a note on' if row.note else 'of'} any {row.of}", _SEEN_BY[row.seen_by]]
    parts += [] if row.note else [f"from {row.least}" + (f" to {row.most}" if row.most < LARGEST else " up")]
    parts += [] if row.start is None else [f"all start at {row.start}"]
    return lines(f"{bold(row.name)}: {', '.join(parts)}.", small(" ".join(workings(row, rules))))


def _some(words: tuple[str, ...]) -> str:
    rest = len(words) - _NAMES_SHOWN
    return listed([*map(code, words[:_NAMES_SHOWN]), *([count(rest, "other")] if rest > 0 else [])])
