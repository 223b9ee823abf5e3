"""All that this feature adds to the bot."""

from bot.ui import Feature, Page
from cogs.court import acquire, advantage, build, downtime, officer, project, proposition, roll

FEATURE = Feature(
    cogs=[acquire.cog, advantage.cog, build.cog, downtime.cog, officer.cog, project.cog, proposition.cog, roll.cog],
    pages=[
        Page("armory", "Armory", acquire.acquire, place=50),
        Page(
            "advantages",
            "Advantages",
            advantage.advantage,
            when=lambda view: any(view.realm.advantages.values()),
            place=40,
        ),
        Page("constructions", "Constructions", build.works, place=10),
        Page("officers", "Officers", officer.officers, spot="button", place=30),
        Page(
            "propositions", "Propositions", proposition.proposition, when=lambda view: view.realm.propositions, place=30
        ),
    ],
    warnings=[build.standing_idle, build.overspending],
)
