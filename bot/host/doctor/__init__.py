"""`seneschal doctor`: checks a host's set-up, and says how to mend each fault. It changes nothing."""

from datetime import UTC, datetime

from bot.host.doctor import application, backups, campaigns, connection, database, trial
from bot.host.doctor.client import Client
from bot.host.doctor.report import Report
from bot.settings import BadSettings, Settings, read_settings

_HOW_TO_TRY = "To try each kind of message in a channel, copy its link in Discord and run: seneschal doctor LINK"
_AFTER_A_TRIAL = "Only the running bot can show that commands are answered: start it, and type /help in that channel."


async def examine(channel_id: int | None = None, *, everything: bool = False) -> bool:
    """Prints what it finds, and returns whether there was no fault."""
    report, now = Report(), datetime.now(UTC)
    settings = _settings(report)
    stored = await database.check(report, settings)
    await backups.check(report, settings, stored, now, everything=everything)
    async with Client() as client:
        if await connection.check(report, client, settings):
            servers = await application.check(report, client, settings)
            async with report.on("Campaigns", patience=None) as topic:
                await campaigns.check(topic, client, settings, stored, servers, now, everything=everything)
            if channel_id:
                async with report.on("Trial", patience=None) as topic:
                    await trial.run(topic, client, channel_id)
        else:
            report.topic("Discord").skipped("The application, commands and channels wait until the bot can log in.")
    return report.conclude(hint=_AFTER_A_TRIAL if channel_id else _HOW_TO_TRY)


def _settings(report: Report) -> Settings:
    """If some are wrong, the others still stand, so that the rest of the checks mean something."""
    topic = report.topic("Settings")
    try:
        return read_settings()
    except BadSettings as error:
        topic.fault(str(error))
    always_valid = ("discord_token", "database_url", "backup_dir")
    defaults = {name: field.default for name, field in Settings.model_fields.items() if name not in always_valid}
    try:
        return Settings(**defaults)
    except (UnicodeDecodeError, PermissionError):
        topic.skipped("What follows is checked without the .env file.")
        return Settings(_env_file=None, **defaults)  # type: ignore[call-arg]
