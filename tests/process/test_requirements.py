"""requirements.txt pins what pyproject.toml asks for."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PROJECT = Path(__file__).parents[2]
LINES = (PROJECT / "requirements.txt").read_text("utf-8").splitlines()
PINS = [Requirement(line) for line in LINES if not line.startswith("#")]
WANTED = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]


def test_every_line_is_an_exact_version_with_no_address():
    assert {tuple(specifier.operator for specifier in pin.specifier) for pin in PINS} == {("==",)}
    assert not [line for line in LINES if "://" in line]


@pytest.mark.parametrize("wanted", list(map(Requirement, WANTED)), ids=lambda wanted: wanted.name)
def test_each_dependency_is_pinned_within_its_range(wanted):
    pins = [pin for pin in PINS if canonicalize_name(pin.name) == canonicalize_name(wanted.name)]
    versions = [specifier.version for pin in pins for specifier in pin.specifier]
    assert versions, "regenerate requirements.txt, as its header says"
    assert all(version in wanted.specifier for version in versions)
