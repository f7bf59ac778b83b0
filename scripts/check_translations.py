#!/usr/bin/python3
"""Checks the catalogues in locales/ against the texts in the C++ and TypeScript sources.

A missing or unused translation fails, as do placeholders that differ between a text, its
translation and the arguments that fill it. With --update, missing texts are added for
translating, unused ones are removed, and the catalogues are put in the order of the sources.
"""

import argparse
import ast
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from string import Formatter
from typing import cast

import polib

ROOT = Path(__file__).resolve().parent.parent
SOURCES = [
    "src/**/*pp",
    "apps/**/*pp",
    "bindings/**/*pp",
    "web/build/*.ts",
    "web/src/**/*.ts",
    "web/src/**/*.tsx",
]
# The site's first download shows none of their texts.
TOOLS = ("src/school/", "src/draw/pages/", "src/present/tools/", "src/files/")

LITERAL = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
LITERALS = re.compile(rf"(?:(?:{LITERAL})\s*)+")
CALL = re.compile(r"""(?<![\w.])(message|phrase|t|plural|message_in|phrase_in|tIn)\(\s*(?=["'])""")
PIECE = re.compile(rf"\d[\d']*|{LITERAL}|`[^`]*`|.", re.DOTALL)

Key = tuple[str | None, str]  # The context and the English.


@dataclass(frozen=True)
class Use:
    place: str
    context: str | None
    english: str
    many: str
    arguments: int | None  # None for a phrase, which is shown as it is.


def arguments_of(source: str, start: int) -> list[str]:
    """The arguments of the call whose first one begins at `start`."""
    arguments, depth = [""], 0
    for match in PIECE.finditer(source, start):
        piece = match[0]
        depth += (piece in ("(", "[", "{")) - (piece in (")", "]", "}"))
        if depth < 0:
            break
        if piece == "," and depth == 0:
            arguments.append("")
        else:
            arguments[-1] += piece
    return [argument.strip() for argument in arguments if argument.strip()]


def text_of(argument: str, place: str) -> str:
    if not LITERALS.fullmatch(argument):
        sys.exit(f"{place}: a text to translate must be a literal, not {argument}")
    return str(ast.literal_eval(f"({argument})"))


def uses() -> Iterator[Use]:
    for path in (path for pattern in SOURCES for path in sorted(ROOT.glob(pattern))):
        source = path.read_text("utf-8")
        for call in CALL.finditer(source):
            line = source.count("\n", 0, call.start()) + 1
            place = f"{path.relative_to(ROOT)}:{line}"
            function, rest = call[1], arguments_of(source, call.end())
            context = text_of(rest.pop(0), place) if function.endswith(("_in", "In")) else None
            english = text_of(rest.pop(0), place)
            many = text_of(rest.pop(0), place) if function == "plural" else ""
            filled = None if function.startswith("phrase") else len(rest)
            yield Use(place, context, english, many, filled)


def placeholders(text: str) -> set[tuple[int, str]]:
    """Each placeholder's argument and format."""
    fields = [(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None]
    if len({name == "" for name, _ in fields}) > 1:
        raise ValueError("mixes {} with {0}")
    return {(int(name or at), spec or "") for at, (name, spec) in enumerate(fields)}


def placeholder_fault(use: Use, forms: list[str]) -> str | None:
    if not use.arguments:
        return "has no argument" if use.arguments == 0 and "{" in use.english else None
    # A plural's form may leave out its count: "one hand".
    optional = {(0, "")} if use.many else set()
    try:
        wanted, *others = (
            placeholders(text) | optional for text in (use.english, use.many, *forms) if text
        )
    except ValueError as error:
        return str(error)
    if {argument for argument, _ in wanted} != set(range(use.arguments)):
        return f"is given {use.arguments} arguments"
    return "has other placeholders in translation" if any(o != wanted for o in others) else None


def forms_of(entry: polib.POEntry) -> list[str]:
    plurals = cast(dict[int, str], entry.msgstr_plural)  # Debian 12's stubs call it a list.
    return list(plurals.values()) or [entry.msgstr]


def folders_of(found: list[Use]) -> dict[Key, list[tuple[str, int]]]:
    """The parts that use each text. A build leaves out the texts that it has no use for."""
    folders: dict[Key, set[str]] = {}
    for use in found:
        part = "tools" if use.place.startswith(TOOLS) else use.place.split("/")[0]
        folders.setdefault((use.context, use.english), set()).add(part)
    no_line = cast(int, "")  # polib reads a missing line as "", which its stubs call a number.
    return {key: [(name, no_line) for name in sorted(names)] for key, names in folders.items()}


def faults(language: str, found: list[Use]) -> Iterator[str]:
    catalogue = polib.pofile(str(ROOT / f"locales/{language}.po"))
    entries: dict[Key, polib.POEntry] = {(entry.msgctxt, entry.msgid): entry for entry in catalogue}
    folders = folders_of(found)
    for use in found:
        known = entries.get((use.context, use.english))
        forms = [] if known is None else forms_of(known)
        if known is None or not all(forms) or known.fuzzy or known.msgid_plural != use.many:
            yield f"{use.place}: {use.english!r} has no translation into {language}"
        elif known.occurrences != folders[use.context, use.english]:
            yield f"{use.place}: {use.english!r} has moved; run this with --update"
        elif fault := placeholder_fault(use, forms):
            yield f"{use.place}: {use.english!r} {fault}"
    for _, english in sorted(entries.keys() - {(u.context, u.english) for u in found}, key=str):
        yield f"locales/{language}.po: {english!r} is not used"


def update(language: str, found: list[Use]) -> None:
    catalogue = polib.pofile(str(ROOT / f"locales/{language}.po"), wrapwidth=0)
    forms = int(re.findall(r"nplurals=(\d+)", catalogue.metadata["Plural-Forms"])[0])
    old: dict[Key, polib.POEntry] = {(entry.msgctxt, entry.msgid): entry for entry in catalogue}
    catalogue.clear()
    folders = folders_of(found)
    for key, use in {(use.context, use.english): use for use in found}.items():
        blank = dict.fromkeys(range(forms), "") if use.many else {}
        entry = old.get(key) or polib.POEntry(
            msgctxt=use.context, msgid=use.english, msgstr_plural=blank
        )
        entry.msgid_plural = use.many
        entry.occurrences = folders[key]
        catalogue.append(entry)
    catalogue.save()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", action="store_true")
    options = parser.parse_args()
    found = list(uses())
    report: list[str] = []
    for language in re.sub("#.*", "", (ROOT / "locales/LINGUAS").read_text()).split():
        if options.update:
            update(language, found)
        report += faults(language, found)
    sys.exit("\n".join(report) or 0)


if __name__ == "__main__":
    main()
