"""Every figure changes here, so that it stays in range and the report and `/why` always add up."""

from engine.base import phrases
from engine.core.play import Play
from engine.core.view import View
from engine.state.events import GM_ONLY, Fact, only
from engine.state.holder import Holder, Tracked, figures_of
from engine.state.polity import Polity


class Changed(Fact, omit_defaults=True):
    """Most of a journal is these, so they are kept short."""

    leads_on = False

    holder: str
    holder_name: str
    figure: str  # the field, or `field:key` in a dict of figures
    label: str
    before: int
    after: int
    shown_before: str = ""  # where that is not the plain number
    shown_after: str = ""
    reason: str
    routine: bool = False  # bookkeeping, which a report keeps apart from the news

    @property
    def was(self) -> str:
        return self.shown_before or phrases.figure(self.before)

    @property
    def now(self) -> str:
        return self.shown_after or phrases.figure(self.after)


def change(
    play: Play,
    holder: Holder,
    field: str,
    by: int,
    reason: str,
    *,
    key: str | None = None,
    cause: str | None = None,
    routine: bool = False,
) -> int:
    """Move a figure as far as its range allows, and return how far that was.

    The holder's realm reads `reason`, so it must not name the author of a covert act.
    """
    if not by:
        return 0
    tracked = figures_of(type(holder))[field]
    before = value_of(holder, field, key)
    if (after := tracked.clamp(before + by)) == before:
        return 0
    if key is None:
        setattr(holder, field, after)
    else:
        getattr(holder, field)[key] = after
    named = tracked.label if key is None else label(play.onlooker(), tracked, key)
    changed = movement(holder, figure_name(field, key), named, tracked, before, after, reason, routine=routine)
    keeper = holder.keeper
    play.tell(changed, only(keeper) if keeper and keeper in play.game.realms else GM_ONLY, (), cause)
    return after - before


def movement(
    holder: Holder,
    figure: str,
    named: str,
    tracked: Tracked,
    before: int,
    after: int,
    reason: str,
    *,
    routine: bool = False,
) -> Changed:
    changed = Changed(
        holder=holder.id,
        holder_name=holder.name,
        figure=figure,
        label=named,
        before=before,
        after=after,
        reason=reason,
        routine=routine,
    )
    if tracked.words or tracked.halves or not tracked.low <= before <= tracked.high:
        changed.shown_before, changed.shown_after = tracked.show(tracked.clamp(before)), tracked.show(after)
    return changed


def put(
    play: Play,
    holder: Holder,
    field: str,
    value: int,
    reason: str,
    *,
    key: str | None = None,
    cause: str | None = None,
    routine: bool = False,
) -> int:
    """Set a figure to a value."""
    return change(
        play, holder, field, value - value_of(holder, field, key), reason, key=key, cause=cause, routine=routine
    )


def relate(
    play: Play, one: Polity, other: Polity, by: int, reason: str, cause: str | None = None, *, routine: bool = False
) -> None:
    """Move the relationship between two realms, which both of them keep."""
    change(play, one, "relations", by, reason, key=other.id, cause=cause, routine=routine)
    change(play, other, "relations", by, reason, key=one.id, cause=cause, routine=routine)


def value_of(holder: Holder, field: str, key: str | None = None) -> int:
    value: int = getattr(holder, field) if key is None else getattr(holder, field).get(key, 0)
    return value


def figure_name(field: str, key: str | None) -> str:
    return field if key is None else f"{field}:{key}"


def label(view: View, tracked: Tracked, key: str | None) -> str:
    if key is None or tracked.keys is None:
        return tracked.label.format(key)
    named = view.name_of(key) if tracked.keys == "realms" else getattr(view.rules, tracked.keys)[key].name
    return tracked.label.format(named)
