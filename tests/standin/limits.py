"""Discord's limits on payloads, as plain functions that list what is wrong."""

import re
from collections import Counter

ROW, BUTTON, STRING_SELECT, CHANNEL_SELECT = 1, 2, 3, 8
SECTION, TEXT, THUMBNAIL, GALLERY, FILE, SEPARATOR, CONTAINER = 9, 10, 11, 12, 13, 14, 17
SELECTS = {STRING_SELECT, 5, 6, 7, CHANNEL_SELECT}

_LINK = 5
_BLOCKS = {ROW, SECTION, TEXT, GALLERY, FILE, SEPARATOR}
_COMMAND_NAME = re.compile(r"[-_'\w]{1,32}")


def walk(components):
    """Every component, nested ones included, in reading order."""
    found = []
    for component in components:
        found.append(component)
        if "components" in component:
            found += walk(component["components"])
        if "accessory" in component:
            found.append(component["accessory"])
    return found


def problems(components):
    """Why Discord would refuse this V2 layout, such as `view.to_components()`; [] if it fits."""
    flat = walk(components)
    found = []
    if len(flat) > 40:
        found.append(f"{len(flat)} components, over 40")
    text = sum(len(c.get("content") or "") for c in flat if c["type"] == TEXT)
    if text > 4000:
        found.append(f"{text} characters of text, over 4000")
    for key in ("custom_id", "id"):
        found += _repeats(key, [c[key] for c in flat if c.get(key)])
    found += _children("a message", components, _BLOCKS | {CONTAINER}, 0, 40)
    for component in flat:
        if check := _CHECKS.get(component["type"]):
            found += check(component)
    return found


def _length(what, text, least, most):
    if not least <= len(text or "") <= most:
        yield f"{what} has {len(text or '')} characters, not {least} to {most}: {text!r:.60}"


def _count(what, items, least, most):
    if not least <= len(items) <= most:
        yield f"{len(items)} {what}, not {least} to {most}"


def _repeats(what, values):
    if len(set(values)) < len(values):
        yield from (f"{what} {v!r} is used twice" for v, n in Counter(values).items() if n > 1)


def _children(parent, children, allowed, least, most):
    yield from _count(f"components in {parent}", children, least, most)
    for child in children:
        if child["type"] not in allowed:
            yield f"{parent} cannot hold a component of type {child['type']}"


def _row(row):
    children = row.get("components", ())
    yield from _children("a row", children, SELECTS | {BUTTON}, 1, 5)
    if len(children) > 1 and any(child["type"] in SELECTS for child in children):
        yield "a select must be alone in its row"


def _button(button):
    yield from _length("a label", button.get("label"), 0 if button.get("emoji") else 1, 80)
    if button.get("style") == _LINK:
        yield from _length("a link", button.get("url"), 1, 512)
    else:
        yield from _length("a custom_id", button.get("custom_id"), 1, 100)


def _select(select):
    yield from _length("a custom_id", select.get("custom_id"), 1, 100)
    yield from _length("a placeholder", select.get("placeholder"), 0, 150)
    least, most = select.get("min_values", 1), select.get("max_values", 1)
    available, chosen = 25, len(select.get("default_values") or ())
    if select["type"] == STRING_SELECT:
        options = select.get("options", ())
        available, chosen = min(25, len(options)), sum(bool(o.get("default")) for o in options)
        yield from _count("options", options, 1, 25)
        yield from _repeats("option value", [option.get("value") for option in options])
        for option in options:
            yield from _length("an option label", option.get("label"), 1, 100)
            yield from _length("an option value", option.get("value"), 1, 100)
            yield from _length("an option description", option.get("description"), 0, 100)
    if not (0 <= least <= most and 1 <= most <= available):
        yield f"a select asks for {least} to {most} values of {available}"
    if least == 0 and select.get("required", True):
        yield "a select that takes no value must say `required: false`"
    if chosen > most:
        yield f"a select has {chosen} defaults and allows {most}"


def _section(section):
    yield from _children("a section", section.get("components", ()), {TEXT}, 1, 3)
    if section.get("accessory", {}).get("type") not in (BUTTON, THUMBNAIL):
        yield "a section needs a button or a thumbnail"


def _text(text):
    if not (text.get("content") or "").strip():
        yield "a text display is empty"


def _picture(picture):
    return _length("a picture's description", picture.get("description"), 0, 1024)


def _gallery(gallery):
    yield from _count("pictures in a gallery", gallery.get("items", ()), 1, 10)
    for item in gallery.get("items", ()):
        yield from _picture(item)


def _container(container):
    return _children("a container", container.get("components", ()), _BLOCKS, 1, 40)


_CHECKS = {
    ROW: _row,
    BUTTON: _button,
    SECTION: _section,
    TEXT: _text,
    THUMBNAIL: _picture,
    GALLERY: _gallery,
    CONTAINER: _container,
    **dict.fromkeys(SELECTS, _select),
}


def command_problems(commands):
    """Why Discord would refuse this list of slash commands; [] if it fits."""
    found = [*_count("commands", commands, 0, 100)]
    found += _repeats("command", [command["name"] for command in commands])
    for command in commands:
        found += _command(command)
        if (size := _size(command)) > 8000:
            found.append(f"/{command['name']} has {size} characters, over 8000")
    return found


def _wordings(node, key):
    return [node.get(key) or "", *(node.get(f"{key}_localizations") or {}).values()]


def _command(node):
    """Commands, subcommands and options all follow the same rules."""
    name, options, choices = node["name"], node.get("options") or (), node.get("choices") or ()
    for wording in _wordings(node, "name"):
        if not _COMMAND_NAME.fullmatch(wording) or wording != wording.lower():
            yield f"{wording!r} is not a valid command or option name"
    for wording in _wordings(node, "description"):
        yield from _length(f"the description of {name}", wording, 1, 100)
    yield from _count(f"options of {name}", options, 0, 25)
    yield from _count(f"choices of {name}", choices, 0, 25)
    yield from _repeats("option", [option["name"] for option in options])
    required = [bool(option.get("required")) for option in options]
    if required != sorted(required, reverse=True):
        yield f"{name} has a required option after an optional one"
    for choice in choices:
        yield from _length(f"a value of {name}", str(choice["value"]), 1, 100)
        for wording in _wordings(choice, "name"):
            yield from _length(f"a choice of {name}", wording, 1, 100)
    for option in options:
        yield from _command(option)


def _size(node):
    # Only the longest translation of each field counts.
    own = sum(max(map(len, _wordings(node, key))) for key in ("name", "description"))
    children = [*(node.get("options") or ()), *(node.get("choices") or ())]
    return own + len(str(node.get("value", ""))) + sum(map(_size, children))
