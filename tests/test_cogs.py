"""The families of commands share one class and one router, so their names must not clash."""

import ast
from collections import Counter
from itertools import combinations

from cogs.base import Commands
from cogs.durak import Durak
from tools.translations.extract import sources


def own_names(family):
    return {name for name in vars(family) if not name.startswith("__")} - {"cog_load"}


def test_no_family_hides_a_method_of_an_unrelated_one():
    families = [base for base in Durak.__mro__ if issubclass(base, Commands)]
    assert len(families) > 5
    for one, other in combinations(families, 2):
        if not issubclass(one, other):
            assert own_names(one) & own_names(other) == set(), (one, other)


def test_no_verb_is_routed_twice():
    calls = (node for tree in sources().values() for node in ast.walk(tree))
    verbs = Counter(
        keyword.arg
        for node in calls
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "route"
        for keyword in node.keywords
    )
    assert "join" in verbs
    assert [verb for verb, times in verbs.items() if times > 1] == []
