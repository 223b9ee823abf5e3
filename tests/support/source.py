"""Reading the project's own code, for rules that every module must keep."""

import ast
import pkgutil
from importlib import import_module
from pathlib import Path


def modules(package):
    found = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    return [import_module(each.name) for each in found]


def nodes(module):
    return ast.walk(ast.parse(Path(module.__file__).read_text("utf-8")))


def meant(node, module):
    """What a name such as `deals.send` stands for at the top of a module, or None."""
    if isinstance(node, ast.Attribute):
        return getattr(meant(node.value, module), node.attr, None)
    return vars(module).get(node.id) if isinstance(node, ast.Name) else None
