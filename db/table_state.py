"""A table as the JSON of its row. The fields are Table's own: there is no second list of them."""

import dataclasses
from dataclasses import MISSING, fields
from operator import attrgetter
from typing import Annotated, Any, get_type_hints

import pydantic
from pydantic import BaseModel, PlainSerializer, PlainValidator, TypeAdapter, create_model

from bot.tables.table import Mode, Table


def _default(field: dataclasses.Field[Any]) -> Any:
    if field.default_factory is not MISSING:
        return pydantic.Field(default_factory=field.default_factory)
    return ... if field.default is MISSING else field.default


class RowFormat:
    """Reads and writes every field of a table but those marked NOT_IN_ROW."""

    def __init__(self, table_type: type[Table] = Table) -> None:
        self._modes: dict[str, TypeAdapter[Mode]] = {}
        types = get_type_hints(table_type)
        types["mode"] = Annotated[
            Any, PlainValidator(self._read_mode), PlainSerializer(self._write_mode)
        ]
        stored: dict[str, Any] = {
            field.name: (types[field.name], _default(field))
            for field in fields(table_type)
            if field.metadata.get("in_row", True)
        }
        self._table_type, self._model = table_type, create_model("Row", **stored)
        self._values = attrgetter(*stored)

    def add_mode(self, mode: type[Mode]) -> None:
        self._modes[mode.kind] = TypeAdapter(mode)

    def same(self, one: Table, other: Table) -> bool:
        return bool(self._values(one) == self._values(other))

    def write(self, table: Table) -> str:
        values = zip(self._model.model_fields, self._values(table), strict=True)
        row: BaseModel = self._model.model_construct(None, **dict(values))
        return row.model_dump_json()

    def read(self, row: str) -> Table:
        """Raises ValueError."""
        return self._table_type(**dict(self._model.model_validate_json(row)))

    def _read_mode(self, stored: Any) -> Mode:
        if not isinstance(stored, dict) or stored.get("kind") not in self._modes:
            raise ValueError("no such mode")
        return self._modes[stored["kind"]].validate_python(stored)

    def _write_mode(self, mode: Mode) -> dict[str, Any]:
        return {"kind": mode.kind, **self._modes[mode.kind].dump_python(mode, mode="json")}
