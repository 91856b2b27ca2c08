import pytest

from tests.standin.limits import command_problems, problems


def row(*children):
    return {"type": 1, "components": list(children)}


def button(custom_id="a", label="A"):
    return {"type": 2, "style": 1, "custom_id": custom_id, "label": label}


def text(size=1):
    return {"type": 10, "content": "x" * size}


def select(options=1, placeholder="", **option):
    listed = [{"label": "A", "value": str(n), **option} for n in range(options)]
    return row({"type": 3, "custom_id": "s", "placeholder": placeholder, "options": listed})


@pytest.mark.parametrize(
    ("layout", "limit"),
    [
        (lambda n: [{"type": 17, "components": [text() for _ in range(n - 1)]}], 40),
        (lambda n: [row(*(button(str(i)) for i in range(n)))], 5),
        (lambda n: [row(button()) for _ in range(n)], 1),
        (lambda n: [row(button("x" * n))], 100),
        (lambda n: [row(button(label="x" * n))], 80),
        (lambda n: [select(n)], 25),
        (lambda n: [select(label="x" * n)], 100),
        (lambda n: [select(description="x" * n)], 100),
        (lambda n: [select(placeholder="x" * n)], 150),
        (lambda n: [text(2000), text(n - 2000)], 4000),
    ],
)
def test_each_limit_is_exact(layout, limit):
    assert problems(layout(limit)) == []
    assert len(problems(layout(limit + 1))) == 1


@pytest.mark.parametrize("component", [row(), button(), text(0), row(button(label=""))])
def test_malformed_layouts(component):
    assert problems([component])


def test_commands():
    good = {"name": "durak", "description": "x" * 100, "name_localizations": {"ru": "дурак"}}
    assert command_problems([good]) == []
    for change in (
        {"name": "Durak"},
        {"name_localizations": {"ru": "в дурака"}},
        {"description_localizations": {"ru": "x" * 101}},
        {"options": [{"name": "start", "description": ""}]},
    ):
        assert len(command_problems([good | change])) == 1
