"""What other features show of seats."""

from bot.model.campaign import Campaign
from bot.service import joining
from bot.text.card import Choice
from bot.text.markup import count


def free_choices(campaign: Campaign, *, by_id: bool = False) -> list[Choice]:
    """Only what any court knows of each."""
    choices = []
    for one in joining.free(campaign):
        kind = "rival" if one.id in campaign.game.rivals else "empty seat"
        notes = [kind, campaign.rules.ranks[one.rank].name, count(len(one.provinces), "province")]
        notes += ["at war"] if campaign.game.affairs.wars_of(one.id) else []
        choices.append(Choice(one.name, one.id if by_id else "", " · ".join(notes)))
    return choices
