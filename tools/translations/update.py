"""Bring every catalogue in line with the source: `python -m tools.translations [new language]`."""

import argparse
import io
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from tools.translations.extract import CORE, ROOT, templates

_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class _PlainCatalog(Catalog):
    """Without the people, addresses and dates that Babel makes up for a header."""

    @property
    def mime_headers(self):
        return [header for header in super().mime_headers if header[0] in _HEADERS]


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(template: Catalog, old: list[Catalog], language: str) -> bytes:
    comment = (
        f"# {Locale.parse(language).english_name} for the Durak bot.\n"
        "# After changing a text in the source, run `python -m tools.translations`."
    )
    new = _PlainCatalog(language, header_comment=comment, fuzzy=False)
    for wanted in filter(lambda message: message.id, template):
        message = new.add(wanted.id, context=wanted.context)
        # From any catalogue, so that a text keeps its translation when it moves.
        known = (each.get(wanted.id, wanted.context) for each in old)
        if kept := next((m for m in known if m and any(forms(m.string))), None):
            message.user_comments = kept.user_comments
            if kept.pluralizable == wanted.pluralizable:
                message.string = kept.string
                # A plural is found by its singular alone, so its other form may have changed.
                if kept.fuzzy or kept.id != wanted.id:
                    message.flags.add("fuzzy")
    file = io.BytesIO()
    write_po(file, new, width=100, sort_output=True)
    return file.getvalue().rstrip() + b"\n"


def main(arguments: list[str] | None = None, root: Path = ROOT) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.translations", description=__doc__)
    parser.add_argument("language", nargs="?", help="a code such as `pl`, to start its catalogue")
    languages = {path.stem for path in (root / CORE).glob("*.po")}
    if language := parser.parse_args(arguments).language:
        try:
            Locale.parse(language)
        except (ValueError, UnknownLocaleError):
            parser.error(f"{language!r} is not a language code")
        if language not in languages:
            print(f"Add {language!r} to LANGUAGES in bot/i18n/__init__.py.")
        languages.add(language)
    for language in sorted(languages):
        paths = {folder: root / folder / f"{language}.po" for folder in templates()}
        old = {folder: read(path) for folder, path in paths.items() if path.exists()}
        for folder, path in paths.items():
            own_first = [old[each] for each in sorted(old, key=lambda each: each != folder)]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(updated(templates()[folder], own_first, language))
            if waiting := sum(m.fuzzy or not all(forms(m.string)) for m in read(path) if m.id):
                print(f"{path.relative_to(root)}: {waiting} texts to translate")


def forms(text: str | tuple[str, ...]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)
