from bot.host.cli import app

app(prog_name="seneschal")
