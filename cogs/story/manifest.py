"""All that this feature adds to the bot."""

from bot.ui import Feature, Page
from cogs.story import chronicle, domain, family, inbox, petition, report, threads

FEATURE = Feature(
    cogs=[chronicle.cog, domain.cog, family.cog, inbox.cog, petition.cog, report.cog, threads.cog],
    pages=[
        Page("factions", "Factions", domain.factions, place=90),
        Page("matters", "Matters", domain.waiting, when=lambda view: view.realm.matters, place=100),
        Page("family", "Family", family.show, place=110),
        Page("threads", "Threads", threads.listing, when=lambda view: view.threads, spot="button", place=70),
    ],
    warnings=[domain.wavering],
    reminders=[threads.about_to_end],
)
