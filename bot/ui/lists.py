"""Lists, as people type them in one option or one box of a form."""

import re


def entries(typed: str) -> list[str]:
    """The parts of a list, whether lines, commas or semicolons divide them."""
    return [entry for part in re.split(r"[\n\r,;]", typed) if (entry := part.strip())]
