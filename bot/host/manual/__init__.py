"""The pages of the docs that are made from the code. Write them with `python -m bot.host.manual`, from the root."""
