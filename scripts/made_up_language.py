"""Translates the template into a made-up language, with which the tests find text that is cut off
or still English. Every letter is accented, and every text is 40% longer."""

from __future__ import annotations

import itertools
import json
import re
import string

TAG = "xx"
GROWTH = 0.4
ACCENTED = "áƀçđéƒğĥíĵķĺṁñöþǫŕšţüṽŵẋýž" + "ÁƁÇĐÉƑĞĤÍĴĶĹṀÑÖÞǪŔŠŢÜṼŴẊÝŽ"
ACCENTS = dict(zip(string.ascii_letters, ACCENTED))
# By context.
NUMBER_FORMS = {"between thousands": ".", "before decimals": ",", "a percentage": "%s\u00a0%%"}

HEADER = "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=(n != 1);\n"
FIELD = re.compile(r'^(msg\w+) ((?:".*"\n?)+)', re.MULTILINE)
PLACEHOLDER = re.compile(r"(%%|%(?:\d+\$)?[-+#0-9.*]*(?:<\w+>|[hlzjt]*[a-zA-Z]))")


def numbered(placeholders: list[str]) -> list[str]:
    """The same placeholders, written as a translator would in order to move them."""
    count = sum(each != "%%" for each in placeholders)
    if count < 2 or any("$" in each or "*" in each for each in placeholders):
        return placeholders
    places = itertools.count(1)
    return [each if each == "%%" else f"%{next(places)}${each[1:]}" for each in placeholders]


def made_up(text: str, is_format: bool) -> str:
    parts = PLACEHOLDER.split(text) if is_format else [text]
    prose = "".join(parts[::2])
    letters = sum(each in ACCENTS for each in prose)
    length = letters + round(GROWTH * len(prose))
    repeats = ((i + 1) * length // letters - i * length // letters for i in range(letters))
    parts[::2] = [
        "".join(ACCENTS[each] * next(repeats) if each in ACCENTS else each for each in part)
        for part in parts[::2]
    ]
    parts[1::2] = numbered(parts[1::2])
    return "".join(parts)


def entry(fields: dict[str, str]) -> str:
    quoted = {key: json.dumps(text, ensure_ascii=False) for key, text in fields.items()}
    return "".join(f"{key} {text}\n" for key, text in quoted.items())


def translate_entry(source: str) -> str:
    fields = {
        key: "".join(json.loads(line) for line in lines.splitlines())
        for key, lines in FIELD.findall(source)
        if key != "msgstr"
    }
    text = fields["msgid"]
    # xgettext takes the "% o" of "5% of" for a placeholder.
    is_format = ", c-format" in source and "%" not in PLACEHOLDER.sub("", text)
    if "msgid_plural" in fields:
        fields["msgstr[0]"] = made_up(text, is_format)
        fields["msgstr[1]"] = made_up(fields["msgid_plural"], is_format)
    else:
        fields["msgstr"] = NUMBER_FORMS.get(fields.get("msgctxt", "")) or made_up(text, is_format)
    return ("#, c-format\n" if is_format else "") + entry(fields)


def translate(template: str) -> str:
    entries = template.split("\n\n")[1:]
    return "\n".join([entry({"msgid": "", "msgstr": HEADER}), *map(translate_entry, entries)])
