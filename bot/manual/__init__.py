"""The pages of the docs that are made from the code. From the project's root, `python -m bot.manual` writes them."""
