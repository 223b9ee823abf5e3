"""The rules for Renown, great deeds and ambitions."""

from typing import Annotated

from pydantic import Field

from engine.rules.outcomes import Line
from engine.rules.row import Fixed, Row


class Sphere(Row):
    """A walk of life in which Renown is won."""

    known_for: Line  # it completes "known for …"


class AmbitionRules(Fixed):
    spheres: Annotated[dict[str, Sphere], Field(title="Spheres of Renown")]
