"""Threads in words."""

from bot.text import people
from bot.text.card import Card
from bot.text.markup import bar, bold, lines, listed, small
from bot.text.outcomes import in_figures
from engine.base.calendar import Date
from engine.core.outcomes import kind_of
from engine.core.view import View
from engine.state.thread import THREAD_END, Thread
from engine.story.threads import WORK, consequences, worker


def threads_card(view: View) -> Card:
    pressing = [view.threads[choice.id] for choice in WORK.choices(view)]
    rule = "A thread grows by 1 each month unless an officer works on it, which takes their whole season."
    card = Card(f"Threads of {view.realm.name}", rule if pressing else "No threads are open.", footer=str(view.date))
    for thread in pressing:
        card.add(thread.name, _account(view, thread))
    return card


def ends_on(view: View, thread: Thread) -> Date:
    """The date on which it reaches 6 if it is left alone."""
    resting = thread.opened.months == view.date.next_month().months
    return view.date.next_month(max(1, THREAD_END - thread.stage + resting))


def _account(view: View, thread: Thread) -> str:
    row, order = kind_of(view.rules, thread), worker(view, thread)
    ends = (in_figures(view, each, thread.scene) for each in consequences(view, thread))
    officer = view.realm.officers.get(order.officer) if order and order.officer else None
    if order and officer:
        work = f"{officer.styled} is on it: {WORK.odds(view, order, officer).chance}% a month."
    else:
        work = f"Nobody is on it. Left alone, it ends on {ends_on(view, thread)}."
    return lines(
        f"{bar(thread.stage, THREAD_END, THREAD_END)} {bold(f'Stage {thread.stage}')} of {THREAD_END}",
        row.about,
        *people.leader_lines(view, thread),
        f"At {THREAD_END}: {'; or '.join(ends) or 'the GM says what happens'}.",
        work,
        small(f"Skills: {listed((view.rules.skills[skill].name for skill in row.skills), 'or')}"),
    )
