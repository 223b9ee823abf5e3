"""Discord refuses the whole command tree if any part breaks a limit, and neither library checks them all."""

import re


def nodes(node, path=""):
    path = f"{path} {node['name']}".strip()
    yield path, node
    for option in node.get("options", []):
        yield from nodes(option, path)


async def test_the_tree_is_within_discords_limits(server):
    tree = server.bot.tree
    roots = [command.to_dict(tree) for command in tree.get_commands()]
    assert 0 < len(roots) <= 100
    for root in roots:
        assert root["contexts"] == [0], f"/{root['name']} is not kept to servers"
        if root["type"] == 3:  # In a message's menu.
            assert len(root["name"]) <= 32
            continue
        size = 0
        for path, node in nodes(root):
            choices = node.get("choices", [])
            assert re.fullmatch(r"[a-z0-9_-]{1,32}", node["name"]), path
            assert 1 <= len(node["description"]) <= 100, f"/{path} needs a description of at most 100 characters"
            assert not node["description"].endswith("…"), f"/{path} has no description, or one that was cut"
            assert len(node.get("options", [])) <= 25 and len(choices) <= 25, path
            assert all(len(choice["name"]) <= 100 and len(str(choice["value"])) <= 100 for choice in choices), path
            size += len(node["name"] + node["description"]) + sum(len(f"{c['name']}{c['value']}") for c in choices)
        assert size <= 8000, root["name"]
