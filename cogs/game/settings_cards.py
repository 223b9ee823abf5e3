"""A campaign in words: its opening post and its settings."""

from bot.model.campaign import Campaign
from bot.text import markup, shared_routes
from bot.text.buttons import FOUND_A_REALM, MAP
from bot.text.card import Card
from bot.text.markup import bold, code, lines, listed
from engine.state.game import Wars

_WARS = {
    Wars.ASK: "the GM approves each one",
    Wars.RIVALS: "free against rivals; the GM approves those between players",
    Wars.OPEN: "free against anyone",
}


def welcome(campaign: Campaign) -> Card:
    game = campaign.game
    rivals = listed(bold(rival.name) for rival in game.rivals.values())
    text = lines(
        f"It is {game.date.season_name} ({game.date}), and there is land for whoever can hold it.",
        rivals and f"Already on the map: {rivals}.",
        f"To play, press {bold('Found a realm')} or use {code('/realm found')}.",
    )
    buttons = [FOUND_A_REALM, MAP, shared_routes.help_page().button("Help")]
    return Card(
        f"A new chronicle opens: {campaign.name}" if campaign.name else "A new chronicle opens", text, buttons=buttons
    )


def settings_card(title: str, campaign: Campaign) -> Card:
    settings, last = campaign.game.settings, campaign.game.ending.last_year
    text = lines(
        campaign.name and f"Name: {campaign.name}",
        f"Date: {campaign.game.date}",
        f"Last year: {campaign.game.setting.year(last) if last else 'none set'}",
        f"Channel: {markup.channel(campaign.channel)}",
        f"Head GM: {markup.mention(campaign.founder)}",
        f"GM role: {markup.role(campaign.gm_role) if campaign.gm_role else 'none'}",
        f"Joining: {campaign.joining}",
        f"Estates: {_on(settings.estates)} (a manor for each ruler to build up, with its own purse)",
        f"Houses: {_on(settings.houses)} (a noble House for each ruler, with an action each month)",
        f"Crises: {_on(settings.crises)} (a danger to every realm, about once in five years)",
        f"Wars: {settings.wars} ({_WARS[settings.wars]})",
        f"Schedule: {campaign.schedule or 'off'}",
    )
    return Card(title, text, tone="good")


def _on(switch: bool) -> str:
    return "on" if switch else "off"
