"""A scenario's `remove`, `add` and `set`, which are those `/gm` commands run on the finished world."""

from engine.core.play import Play
from engine.gm import additions, editing
from engine.scenario.draft import Draft
from engine.scenario.outline import Addition, Outline, Rewrite


def carry_out(draft: Draft, outline: Outline) -> None:
    for key, rule in (("remove", remove), ("add", add)):
        for number, addition in enumerate(getattr(outline, key), 1):
            with draft.at(f"{key}, number {number}"):
                rule(draft.play, addition)
    for number, rewrite in enumerate(outline.set, 1):
        with draft.at(f"set, number {number}"):
            put(draft.play, rewrite)


def add(play: Play, addition: Addition) -> None:
    additions.kind_named(play, addition.kind).add(play, addition.name, addition.target)


def remove(play: Play, addition: Addition) -> None:
    additions.kind_named(play, addition.kind).remove(play, addition.name, addition.target)


def put(play: Play, rewrite: Rewrite) -> None:
    editing.set_field(play, rewrite.target, rewrite.field, str(rewrite.value), rewrite.toward)
