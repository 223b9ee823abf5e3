"""Guards what is saved: a change to it is seen in review, and one that would break an old game needs an upgrade."""

from dataclasses import replace

import pytest

from engine.state.upgrades import FORMAT, UPGRADES
from engine.state.upgrades.step import Step, Upgrade
from tests.support.saved_list import LIST, released, today, unaccounted
from tests.support.shapes import expanded

REGENERATE = "python -m tests.support.saved_list"
NOTHING_RENAMED = replace(UPGRADES[0].renamed, rows={}, facts={}, fields={})
FOLDER = f"engine/state/upgrades/format_{FORMAT}"
ADVICE = f"""\
Each entry above is gone, or is newly `required`. Writing the list again does not mend that: write an upgrade.
- A renamed row, kind of fact or field: add a line to ROWS, FACTS or FIELDS in {FOLDER}/renamed.py.
- A row whose id another table has too: also a `Step`, for the orders, decisions' terms and effects' tags that name it.
- A new field: give it a default, and it needs no upgrade.
- Anything else: add a module with a `Step` to {FOLDER}/, put it in STEPS, and name these entries in its `covers`.
Then run `{REGENERATE}`, and the tests in tests/test_saved.py."""
OWN_ADVICE = f"""\
If format {FORMAT} is not yet released, run `python -m tests.support.keeping` to write its kept saves again.
If it is, leave them alone, and begin format {FORMAT + 1} with an upgrade."""


def some(lines, most=40):
    return "".join(f"  {line}\n" for line in lines[:most]) + f"  and {len(lines) - most} more\n" * (len(lines) > most)


def test_all_that_the_last_release_saved_is_still_there_or_is_upgraded():
    if entries := unaccounted(released(FORMAT - 1), today(), UPGRADES[-1]):
        pytest.fail(f"What format {FORMAT - 1} saved would no longer open:\n{some(entries)}{ADVICE}", pytrace=False)


def test_all_that_this_formats_kept_saves_could_hold_is_still_there():
    if entries := unaccounted(released(FORMAT), today(), Upgrade([], NOTHING_RENAMED)):
        pytest.fail(f"What format {FORMAT} saved would no longer open:\n{some(entries)}{OWN_ADVICE}", pytrace=False)


def test_the_list_is_up_to_date():
    listed, found = LIST.read_text("utf-8").splitlines(), today()
    if listed != found:
        changes = [f"{'+' if line in found else '-'} {line}" for line in sorted(set(listed) ^ set(found))]
        pytest.fail(
            f"What is saved has changed:\n{some(changes)}Run `{REGENERATE}`, and commit tests/saved/list.txt. "
            "That is all, unless another test here asks for an upgrade.",
            pytrace=False,
        )


def test_an_old_name_is_not_used_again():
    was, now = ({path for path, _ in expanded(lines)} for lines in (released(FORMAT - 1), today()))
    taken = sorted(path for path in was & now if UPGRADES[-1].renamed.path(path) != path)
    assert not taken, f"{FOLDER}/renamed.py renames these, but they are still saved under their old names"


OLDER = ["game: object", "game.a: object", "game.a.coin: int", "game.a.coin: required", "game.b: same as game.a"]


@pytest.mark.parametrize(
    ("without", "added", "expected"),
    [
        ("", ["game.a.grain: int", "game.a.coin: null", "game.c: object", "game.c.id: required"], []),
        ("game.a.coin: required", [], []),
        ("game.b: same as game.a", ["game.b: object", "game.b.coin: int"], []),
        ("game.a.coin: int", ["game.a.coin: str"], ["game.a.coin: int", "game.b.coin: int"]),
        ("", ["game.a.grain: required"], ["game.a.grain: required", "game.b.grain: required"]),
    ],
    ids=["added", "no longer required", "split from a shared model", "retyped", "newly required"],
)
def test_only_a_change_that_breaks_an_old_document_needs_an_upgrade(without, added, expected):
    newer = [line for line in OLDER if line != without] + added
    assert unaccounted(OLDER, newer, Upgrade([], NOTHING_RENAMED)) == expected
    assert not unaccounted(OLDER, newer, Upgrade([Step(covers=("game.*.coin: *", "*.grain: *"))], NOTHING_RENAMED))


def test_a_shared_model_must_be_renamed_wherever_it_is_kept():
    newer = [line.replace("coin", "gold") for line in OLDER]
    in_one, in_both = (Upgrade([], replace(NOTHING_RENAMED, fields={at: "gold"})) for at in ("game.a.coin", "**.coin"))
    assert unaccounted(OLDER, newer, in_one) == ["game.b.coin: int", "game.b.gold: required"]
    assert not unaccounted(OLDER, newer, in_both)


def test_a_renamed_row_is_accounted_for_unless_another_table_has_its_id_too():
    older = released(1)
    newer = [
        line.replace(".grand-palace: ", ".palace: ").replace(".holdings.port: ", ".holdings.quay: ") for line in older
    ]
    renamed = replace(NOTHING_RENAMED, rows={"constructions.grand-palace": "palace", "holdings.port": "quay"})
    assert unaccounted(older, newer, Upgrade([], renamed)) == [
        "rules.holdings.port: row, whose id another table has too"
    ]


def test_a_renamed_row_is_followed_to_every_field_that_names_its_table_and_to_no_other():
    entries = expanded(released(1))
    marked = {path: what.removeprefix("ids of ") for path, what in entries if what.startswith("ids of ")}
    tables = {path.split(".")[1] for path, what in entries if what == "row"}
    renamed = replace(NOTHING_RENAMED, rows={f"{table}.old": table for table in tables})
    renamed = replace(renamed, places=replace(renamed.places, any_row=[]))
    assert {path: renamed.path(f"{path}.old").rpartition(".")[2] for path in marked} == marked
