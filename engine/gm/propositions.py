"""A job of the GM's own, or one from the table with changes."""

from collections import Counter
from collections.abc import Sequence

from engine.base import names
from engine.base.refusal import Refusal
from engine.rules import Rules
from engine.rules.court import PropositionRow
from engine.rules.row import find


def job(
    rules: Rules,
    name: str,
    *,
    text: str | None,
    skills: Sequence[str] | None,
    reward: Sequence[str] | None,
    dos: int | None,
    xp: int | None,
    risk: int | None,
) -> PropositionRow:
    """Names are as typed. What is None stays as the table has it."""
    given = {
        "about": names.free_text(text) if text else None,
        **({} if skills is None else _tests(rules, skills)),
        "advantages": None if reward is None else Counter(find(one, rules.advantages, "Advantage") for one in reward),
        "dos": dos,
        "xp": xp,
        "risk": risk,
    }
    changes = {field: value for field, value in given.items() if value is not None}
    return PropositionRow.from_data(_pattern(rules, name, own=skills is not None) | changes)


def _pattern(rules: Rules, name: str, *, own: bool) -> dict[str, object]:
    try:
        return rules.propositions[find(name, rules.propositions, "Proposition")].to_data()
    except Refusal as refusal:
        if own:
            return {"name": names.new_name(name), "dos": rules.offers.usual_dos}
        raise Refusal(f"{refusal} For a job of your own, give its skills too.") from None


def _tests(rules: Rules, typed: Sequence[str]) -> dict[str, list[str]]:
    named = dict.fromkeys(find(one, {**rules.skills, **rules.characteristics}, "skill") for one in typed)
    if not named:
        raise Refusal("Name at least one skill or characteristic.")
    return {table: [key for key in named if key in getattr(rules, table)] for table in ("skills", "characteristics")}
