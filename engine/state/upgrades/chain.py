"""Runs upgrades over each kind of document, in place."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from functools import lru_cache, partial

from engine.state.upgrades.paths import Json, each
from engine.state.upgrades.renaming import Renamed
from engine.state.upgrades.step import Upgrade


class Malformed(ValueError):
    """A document is not as its format wrote it. It may be left half upgraded."""


class Chain:
    """Upgrades for one game and what was saved beside it. Give it the game first, for the other steps to look at."""

    def __init__(self, upgrades: Sequence[Upgrade], start: int) -> None:
        self._upgrades, self._start = upgrades, start
        self._games: list[Json] = [{} for _ in upgrades]
        self._figure = lru_cache(maxsize=4096)(lambda link, *named: upgrades[link].renamed.figure(*named))

    def game(self, game: Json) -> None:
        with blaming_the_document():
            for link, upgrade in enumerate(self._upgrades):
                self._games[link] = deepcopy(game)
                _run(upgrade.renamed, "game", game, (step.game for step in upgrade.steps))
                _rules(upgrade, game.get("overrides", {}))
                game["version"] = self._start + link + 1

    def rules_file(self, written: Json) -> None:
        with blaming_the_document():
            for upgrade in self._upgrades:
                _rules_file(upgrade, written)

    def scenario(self, written: Json) -> None:
        with blaming_the_document():
            for upgrade in self._upgrades:
                for key in [key for key in written if key.lower() == "rules" and isinstance(written[key], dict)]:
                    _rules_file(upgrade, written[key])
                _run(upgrade.renamed, "scenario", written, (step.scenario for step in upgrade.steps))

    def event(self, event: Json) -> None:
        with blaming_the_document():
            for link, (upgrade, game) in enumerate(zip(self._upgrades, self._games, strict=True)):
                renamed = upgrade.renamed
                renamed.rename_rows({"fact": {event["kind"]: event["facts"]}})
                for step in upgrade.steps:
                    step.event(event, game)
                kind, facts = event["kind"], event["facts"]
                if kind == "changed":
                    facts["figure"] = self._figure(link, facts["holder"], facts["figure"])
                event["kind"] = renamed.kind(kind)
                renamed.rename_fields({"fact": {kind: facts}, "event": event})

    def passage(self, passage: Json) -> None:
        with blaming_the_document():
            for upgrade, game in zip(self._upgrades, self._games, strict=True):
                steps = [partial(_beside, game, step.passage) for step in upgrade.steps]
                _run(upgrade.renamed, "passage", passage, [*steps, partial(_kinds_in_passage, upgrade.renamed)])

    def post(self, post: Json) -> None:
        with blaming_the_document():
            post["card"] = json.loads(post["card"])
            for upgrade, game in zip(self._upgrades, self._games, strict=True):
                _run(upgrade.renamed, "post", post, (partial(_beside, game, step.post) for step in upgrade.steps))
            post["card"] = json.dumps(post["card"])

    def campaign(self, campaign: Json) -> None:
        with blaming_the_document():
            for upgrade, game in zip(self._upgrades, self._games, strict=True):
                steps = (partial(_beside, game, step.campaign) for step in upgrade.steps)
                _run(upgrade.renamed, "campaign", campaign, steps)


@contextmanager
def blaming_the_document() -> Iterator[None]:
    try:
        yield
    except KeyError as error:
        raise Malformed(f"It lacks “{error.args[0]}”") from error
    except Exception as error:
        raise Malformed("One of its values is of the wrong kind") from error


def _run(renamed: Renamed, kind: str, document: Json, steps: Iterable[Callable[[Json], None]]) -> None:
    renamed.rename_rows({kind: document})
    for step in steps:
        step(document)
    renamed.rename_fields({kind: document})


def _beside(game: Json, step: Callable[[Json, Json], None], document: Json) -> None:
    step(document, game)


def _rules(upgrade: Upgrade, rules: Json) -> None:
    _run(upgrade.renamed, "rules", rules, (step.rules for step in upgrade.steps))


def _rules_file(upgrade: Upgrade, written: Json) -> None:
    def respelt(path: object) -> object:
        return upgrade.renamed.path(f"rules.{path}").removeprefix("rules.") if isinstance(path, str) else path

    _rules(upgrade, written)
    for word in written.keys() & {"reset", "remove"}:
        paths = written[word]
        written[word] = list(map(respelt, paths)) if isinstance(paths, list) else respelt(paths)


def _kinds_in_passage(renamed: Renamed, passage: Json) -> None:
    for headline in each(passage, "headlines.*"):
        headline[1] = renamed.kind(headline[1])
    for number, phrasing in enumerate(each(passage, "phrasings.*")):
        kind, dot, which = phrasing.partition(".")
        passage["phrasings"][number] = renamed.kind(kind) + dot + which
