"""What an undo will take away. A GM may also play, so this gives away no secret."""

from collections import Counter
from collections.abc import Iterator

from bot.model.campaign import Campaign
from bot.service.undo import A_RULING
from bot.text.markup import bold, count, listed
from cogs.game.homebrew_cards import differences
from engine.base.model import members_of
from engine.rules import load_rules
from engine.state.game import Game

_MOST_NAMED = 5


def losses(campaign: Campaign, earlier: Game, done_by_gms: list[str], *, reopen: bool) -> Iterator[str]:
    game = campaign.game
    for key, realm in game.realms.items():
        if key not in earlier.realms:
            players = len(campaign.players(key))
            yield f"The realm of {bold(realm.name)}" + (f", unseating {count(players, 'player')}." if players else ".")
    if changes := differences(load_rules(earlier.overrides), campaign.rules):
        named = "; ".join(change.heading for change in changes[:_MOST_NAMED])
        yield f"Homebrew, in {count(len(changes), 'row')} ({named}). Send its file again to have it back."
    if changed := [
        name for name, value in members_of(game.settings).items() if value != getattr(earlier.settings, name)
    ]:
        yield f"The new settings for {listed(changed)}."
    undone = Counter(what for what in done_by_gms if reopen or what != A_RULING)
    if done := [what + (f" ×{times}" if times > 1 else "") for what, times in undone.items()]:
        yield f"What the GMs did: {'; '.join(done)}."
    if reopen:
        yield "All that players ordered, answered and did since. Each realm is told what it has lost."
