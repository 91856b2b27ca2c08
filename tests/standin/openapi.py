"""Holds requests to Discord's own OpenAPI description, which is kept outside the project."""

import functools
import os
import re
from pathlib import Path

import orjson

_BESIDE_THE_PROJECT = Path(__file__).parents[3] / "shared" / "discord-openapi" / "openapi.json"
PATH = Path(os.environ.get("OPENAPI_SPEC") or _BESIDE_THE_PROJECT).absolute()

_IDS = re.compile(r"(?:\w+_)?id|users|roles")


@functools.cache
def load():
    """None without the file, unless OPENAPI_SPEC names it: a misspelt path must not pass."""
    if not PATH.exists() and not os.environ.get("OPENAPI_SPEC"):
        return None
    return Spec(orjson.loads(PATH.read_bytes()))


class Spec:
    def __init__(self, document):
        self._document = document
        # `@original` and `@me` come before the templates that would match them too.
        templates = sorted(document["paths"], key=lambda template: template.count("{"))
        self._paths = [(re.compile(re.sub(r"{\w+}", "[^/]+", t)), t) for t in templates]
        self._validators = {}

    def problems(self, method, path, query, body):
        """What the description does not allow in this request; `body` is None without one."""
        template = next((t for pattern, t in self._paths if pattern.fullmatch(path)), None)
        operation = self._document["paths"].get(template, {}).get(method.lower())
        if not operation:
            return [f"no operation {method} {template or path}"]
        known = {parameter["name"] for parameter in operation.get("parameters", ())}
        found = [f"no parameter {name}" for name in query if name not in known]
        if body is None:
            found += ["no body"] * operation.get("requestBody", {}).get("required", False)
        elif "requestBody" not in operation:
            found.append("takes no body")
        else:
            errors = self._validator(operation).iter_errors(_with_string_ids(body))
            found += [f"at {error.instance_path}: {error.message[:2000]}" for error in errors]
        return [f"{method} {template}: {problem}" for problem in found]

    def _validator(self, operation):
        import jsonschema_rs

        name = operation["operationId"]
        if name not in self._validators:
            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            whole = schema | {"components": self._document["components"]}
            self._validators[name] = jsonschema_rs.Draft202012Validator(whole)
        return self._validators[name]


def _with_string_ids(node, key=""):
    """discord.py sends snowflakes as integers, which Discord takes and its description does not."""
    if isinstance(node, dict):
        # A component's id is a true integer.
        own = {"id"} if isinstance(node.get("type"), int) and "name" not in node else ()
        return {k: v if k in own else _with_string_ids(v, k) for k, v in node.items()}
    if isinstance(node, list):
        return [_with_string_ids(item, key) for item in node]
    if key == "permissions" and isinstance(node, str):  # The reverse: documented as a string.
        return int(node)
    return str(node) if type(node) is int and _IDS.fullmatch(key) else node
