"""Covert acts: the watch that may foil them, and the record of who was behind them."""

from engine.base.calendar import Date
from engine.base.optional import look_up
from engine.core import ledger, memory, outcomes
from engine.core.effects import Part, total
from engine.core.play import Play
from engine.rules.effects import Figure
from engine.state.covert import Secret, Subterfuge
from engine.state.events import EVERYONE, GM_ONLY, Fact
from engine.state.memory import Did
from engine.state.polity import Polity
from engine.state.realm import Realm

MOST_SECRETS_EACH = 24  # kept for one victim


class SecretKept(Fact):
    author: str
    victim: str
    deed: str


class SecretFoiled(Fact):
    """For the GM, and for the secret history."""

    author: str
    victim: str
    deed: str


class PlotFoiled(Fact):
    victim: str
    deed: str


class AgentsCaught(Fact, weight=5):
    author: str
    victim: str
    deed: str


class PlotUncovered(Fact, weight=6):
    author: str
    victim: str
    deed: str
    done: Date


def this_turn(play: Play) -> Subterfuge:
    """What Subterfuge has achieved in the seasonal turn that is running. It is blank on any other date."""
    covert = play.game.covert
    return covert.subterfuge if covert.subterfuge.date == play.date else Subterfuge()


def watch(play: Play, polity: Polity) -> int:
    """The DoS of its Counter-Spy this turn; 0 if it failed or ran none."""
    return this_turn(play).watches.get(polity.id, 0)


def has_spied(play: Play, spy: Polity, on: Polity) -> bool:
    return this_turn(play).spied.get(spy.id) == on.id


def reinforcements(play: Play, polity: Polity, province: str) -> int:
    """The Military that Incite Unrest has raised for a realm's battles in a province this Chapter."""
    return this_turn(play).incited.get(polity.id, {}).get(province, 0)


def hindrance(play: Play, victim: Polity) -> list[Part]:
    """What a realm does to those who plot against it. They feel it when they roll, and never learn its name."""
    amount = total(play.view(victim), Figure.ENEMY_TEST, ["subterfuge"]).value if isinstance(victim, Realm) else 0
    return [Part("Something unforeseen", amount)] if amount else []


def foiled(play: Play, author: Polity, victim: Polity, dos: int, deed: str) -> bool:
    """Whether the victim's Counter-Spy beats an attempt that made so many DoS. The defender takes ties."""
    guard = watch(play, victim)
    if not guard or dos > guard:
        return False
    if guard - dos < play.rules.plots.names_source:
        play.tell(PlotFoiled(victim=victim.name, deed=deed), play.privately(victim.id), [victim.id])
        play.tell(SecretFoiled(author=author.name, victim=victim.name, deed=deed), GM_ONLY, [author.id, victim.id])
        return True
    caught = AgentsCaught(author=author.name, victim=victim.name, deed=deed)
    event = play.tell(caught, EVERYONE, [victim.id, author.id])
    ledger.relate(play, victim, author, play.rules.plots.relationship, f"Agents of {author.name} caught", event)
    uncover(play, victim, author)
    memory.remember(play, author, victim, Did.PLOT, deed, event)
    known = Secret(author=author.id, victim=victim.id, deed=deed, date=play.date, event=event, uncovered=play.date)
    _record(play, known)
    return True


def keep_secret(play: Play, author: Polity, victim: Polity, deed: str, event: str, thread: str | None = None) -> None:
    """Link an effect that names no author to whoever was behind it. `deed` completes "Varn was behind …"."""
    play.tell(SecretKept(author=author.name, victim=victim.name, deed=deed), play.privately(author.id), cause=event)
    _record(play, Secret(author=author.id, victim=victim.id, deed=deed, date=play.date, event=event, thread=thread))


def uncover(play: Play, victim: Polity, author: Polity | None = None, cause: str | None = None) -> list[Secret]:
    """Bring to light all that one author has done to a victim or, with none named, the latest unsolved plot."""
    unsolved = [secret for secret in play.game.covert.secrets if secret.victim == victim.id and not secret.uncovered]
    found = [secret for secret in unsolved if secret.author == author.id] if author else unsolved[-1:]
    for secret in found:
        secret.uncovered = play.date
        plotter = play.game.polity(secret.author)
        told = PlotUncovered(author=plotter.name, victim=victim.name, deed=secret.deed, done=secret.date)
        event = play.tell(told, EVERYONE, [victim.id, plotter.id], secret.event or None)
        memory.remember(play, plotter, victim, Did.PLOT, secret.deed, event)
        if (thread := look_up(play.game.threads, secret.thread)) and thread.hidden:
            outcomes.reveal_thread(play, thread, event)
        if secret is found[-1]:
            ledger.relate(play, victim, plotter, play.rules.plots.relationship, "A plot uncovered", cause or event)
    return found


def last_uncovered(play: Play, author: Polity, victim: Polity) -> Date | None:
    by, to, secrets = author.id, victim.id, play.game.covert.secrets
    dates = [one.uncovered for one in secrets if one.author == by and one.victim == to and one.uncovered]
    return max(dates, default=None)


def forget(play: Play) -> None:
    """Drop the secrets whose trail has gone cold, and those of anyone who is no longer in the world."""
    covert, present = play.game.covert, {polity.id for polity in play.game.polities()}
    covert.secrets = [
        secret
        for secret in covert.secrets
        if play.date.seasons - (secret.uncovered or secret.date).seasons < play.rules.plots.seasons_kept
        and {secret.author, secret.victim} <= present
    ]


def _record(play: Play, secret: Secret) -> None:
    secrets = play.game.covert.secrets
    secrets.append(secret)
    for old in [each for each in secrets if each.victim == secret.victim][:-MOST_SECRETS_EACH]:
        secrets.remove(old)
