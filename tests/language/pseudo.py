#!/usr/bin/python3
"""pseudo.py FROM TO copies a folder of translations, and adds the made-up language `art_PL`.

Its words are longer than the English, and have letters beyond Latin-1. It has the three plural forms
of Polish, each marked with its number. Its file is saved as an editor on Windows would: wrapped,
with CRLF, and with a fuzzy and an obsolete entry.
"""

import re
import shutil
import sys
from pathlib import Path

import polib

CODE = "art_PL"
PLURALS = "nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;"
LETTERS = str.maketrans("aelszAELSZ", "ąęłšžĄĘŁŠŽ")


def lengthened(match):
    word = match[0]
    if not word.isalpha() or len(word) < 3:
        return word
    extra = len(word) if len(word) >= 9 else len(word) // 3
    return (word + word[:extra].lower()).translate(LETTERS)


def translated(english):
    """Placeholders, flags, numbers and the product's name stay as they are."""
    return re.sub(r"\{[^}]*\}|--[\w-]+|\w+", lengthened, english)


def main(source, target):
    shutil.copytree(source, target, dirs_exist_ok=True)
    catalogue = polib.pofile(str(source / "zh.po"), wrapwidth=40)
    catalogue.metadata |= {"Language": CODE, "Plural-Forms": PLURALS}
    for entry in catalogue:
        if entry.msgid_plural:
            forms = (entry.msgid, entry.msgid_plural, entry.msgid_plural)
            entry.msgstr_plural = {
                at: translated(form) + "⁰¹²"[at] for at, form in enumerate(forms)
            }
        else:
            entry.msgstr = translated(entry.msgid)
    catalogue.find("English", msgctxt="name of this language").msgstr = "Pšęudo"
    catalogue.find("No solution").flags.append("fuzzy")
    catalogue.append(polib.POEntry(msgid="Gone", msgstr="Gonę", obsolete=True))

    text = str(catalogue).replace("plural=n==1 ?", 'plu"\n"ral=n==1 "\n"?')
    (target / f"{CODE}.po").write_text(text, "utf-8", newline="\r\n")
    (target / "LINGUAS").write_text(f"{CODE}\n" + (source / "LINGUAS").read_text())


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
