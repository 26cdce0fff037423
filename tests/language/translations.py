#!/usr/bin/env python3
"""Keeps assets/languages/*.po in step with the messages of the sources and the assets.

missing [PATH...]  list the messages, of these files or folders, that some language lacks
add FILE           add or replace translations; FILE (- is standard input) holds blocks with blank lines between:
                   the message or its #id, then a line for each language in the order of their codes, with
                   plural forms parted by " || " and a line break written as \\n
tidy               drop unused translations, list missing ones as empty, and sort
check              fail on a missing or unused translation, or on mismatched arguments
made-up FILE       write a language for tests, whose messages have no ASCII letter
"""

from __future__ import annotations

import hashlib
import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ERRORS = ROOT / "assets/languages/errors.txt"
JSON_KEYS = {"title", "text", "task", "task_by_touch", "then", "topic", "question", "why"}
STRING = r'"(?:[^"\\\n]|\\.)*"'
C_TOKEN = re.compile(rf"//[^\n]*|/\*.*?\*/|#define (?:TRN?|MSG)\b|{STRING}|'(?:[^'\\]|\\.)*'|\w+|\S", re.DOTALL)
CONTEXT = re.compile(r"([a-z]+)\|(.*)", re.DOTALL)


@dataclass(frozen=True)
class Message:
    key: str  # with its context
    path: Path
    plural: str | None = None
    argument_count: int | None = None  # at the call, where that is known

    @property
    def id(self) -> str:
        return "#" + hashlib.sha256(self.key.encode()).hexdigest()[:6]


@dataclass
class Entry:
    plural: str | None = None
    forms: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)

    @property
    def is_done(self) -> bool:
        return all(self.forms) and not any(re.match(r"#,.*fuzzy", line) for line in self.comments)


Catalogue = dict[str, Entry]


def unquoted(literal: str) -> str:
    return str(json.loads(literal.replace("\\'", "'"), strict=False))


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def arguments_in(text: str) -> set[int]:
    return {int(digit) for digit in re.findall(r"\{([1-9])\}", text)}


def calls_in(path: Path, names: set[str]) -> Iterator[tuple[str, list[str | None]]]:
    """Each call's name and arguments: the text of those that are string literals, and None for the rest."""
    tokens = [token for token in C_TOKEN.findall(path.read_text("utf-8")) if token[:2] not in ("//", "/*")]
    for start, name in enumerate(tokens):
        if name not in names or tokens[start + 1] != "(":
            continue
        arguments: list[list[str]] = [[]]
        depth = 0
        for token in tokens[start + 2 :]:
            depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
            if depth < 0:
                break
            if depth == 0 and token == ",":
                arguments.append([])
            else:
                arguments[-1].append(token)
        yield name, ["".join(map(unquoted, a)) if all(t[0] == '"' for t in a) else None for a in arguments]


def messages_in_source(path: Path) -> Iterator[Message]:
    for name, arguments in calls_in(path, {"TR", "TRN", "MSG"}):
        key = arguments[name == "TRN"]
        if key is None:
            sys.exit(f"{path}: {name} needs a plain string literal")
        if name == "TRN":
            yield Message(key, path, arguments[2], len(arguments) - 2)
        else:
            yield Message(key, path, None, len(arguments) - 1 if name == "TR" else None)


def strings_under(value: object, keys: set[str]) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from strings_under(item, keys)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in keys and isinstance(item, str):
                yield item
            yield from strings_under(item, keys)


def library_errors() -> list[str]:
    return [line for line in ERRORS.read_text("utf-8").splitlines() if not line.startswith("#")]


def reworded_errors() -> Iterator[str]:
    sources = (path for layer in ("core", "document", "formats", "os") for path in ROOT.glob(f"src/{layer}/**/*.c"))
    text = "".join(path.read_text("utf-8") for path in sources)
    wordings = re.sub(r"%[sd]", "{}", re.sub(r'"\s*\n\s*"', "", text))
    for error in library_errors():
        if not error[0].isupper() and quoted(re.sub(r"\{\d\}", "{}", error)) not in wordings:
            yield f"{ERRORS.name}: the library no longer says {quoted(error)}"


def all_messages() -> list[Message]:
    messages = [message for path in sorted(ROOT.glob("src/**/*.[ch]")) for message in messages_in_source(path)]
    for path in [*sorted(ROOT.glob("assets/lessons/*.json")), ROOT / "assets/quiz.json"]:
        messages += [Message(text, path) for text in strings_under(json.loads(path.read_bytes()), JSON_KEYS)]
    messages += [Message(f"error|{error}", ERRORS) for error in library_errors()]
    presets = ROOT / "src/document/presets.c"
    names = re.findall(r'(?:\] = \{|UNIT\(|terrain_make\()"(\w+)"', presets.read_text("utf-8"))
    messages += [Message(f"name|{name}", presets) for name in names]
    for path in sorted(ROOT.glob("assets/maps/*.frontier")):
        document = json.loads(path.read_bytes())
        named = [document.get("terrain"), document.get("unit_types")]
        messages += [Message(f"name|{name}", path) for name in strings_under(named, {"name"})]
        messages.append(Message(f"demo|{path.stem}", path))
    return [message for message in messages if re.search("[A-Za-z]", message.key)]


def read_catalogue(path: Path) -> Catalogue:
    catalogue: Catalogue = {}
    for block in re.split(r"\n\s*\n", path.read_text("utf-8")):
        parts = {
            keyword: "".join(map(unquoted, re.findall(STRING, strings)))
            for keyword, strings in re.findall(rf"^(msg\S+)((?:\s+{STRING})+)", block, re.MULTILINE)
        }
        if "msgid" in parts:
            key = f"{parts['msgctxt']}|{parts['msgid']}" if "msgctxt" in parts else parts["msgid"]
            forms = [text for keyword, text in parts.items() if keyword.startswith("msgstr")]
            catalogue[key] = Entry(parts.get("msgid_plural"), forms, re.findall(r"^#[ ,].*", block, re.MULTILINE))
    return catalogue


def write_catalogue(path: Path, catalogue: Catalogue) -> None:
    blocks = []
    for key, entry in sorted(catalogue.items()):
        lines = list(entry.comments)
        context = CONTEXT.fullmatch(key)
        if context:
            lines.append(f"msgctxt {quoted(context[1])}")
        lines.append(f"msgid {quoted(context[2] if context else key)}")
        if not key:
            lines += ['msgstr ""', *map(quoted, entry.forms[0].splitlines(keepends=True))]
        elif entry.plural is None:
            lines.append(f"msgstr {quoted(entry.forms[0])}")
        else:
            lines.append(f"msgid_plural {quoted(entry.plural)}")
            lines += [f"msgstr[{index}] {quoted(form)}" for index, form in enumerate(entry.forms)]
        blocks.append("\n".join(lines) + "\n")
    path.write_bytes("\n".join(blocks).encode())


def all_catalogues() -> dict[Path, Catalogue]:
    return {path: read_catalogue(path) for path in sorted(ROOT.glob("assets/languages/*.po"))}


def form_count(catalogue: Catalogue, message: Message) -> int:
    return 1 if message.plural is None else int(re.findall(r"nplurals=(\d+)", catalogue[""].forms[0])[0])


def fault_in(catalogue: Catalogue, message: Message) -> str | None:
    entry = catalogue.get(message.key)
    if not entry or not entry.is_done:
        return "no translation"
    if entry.plural != message.plural or len(entry.forms) != form_count(catalogue, message):
        return "wrong plural forms"
    # A form may spell its count out, or leave it unsaid.
    optional = set() if message.plural is None else {1}
    wanted = arguments_in(message.plural or message.key) | optional
    return "mismatched arguments" if any(arguments_in(form) | optional != wanted for form in entry.forms) else None


def call_faults(messages: list[Message]) -> Iterator[str]:
    for message in messages:
        used = arguments_in(message.key) | (set() if message.plural is None else arguments_in(message.plural) | {1})
        if message.argument_count is not None and used != set(range(1, message.argument_count + 1)):
            yield f"{message.path.relative_to(ROOT)}: the call's arguments do not match {quoted(message.key)}"


def report(faults: list[str]) -> int:
    for fault in dict.fromkeys(faults):
        print(fault, file=sys.stderr)
    return 1 if faults else 0


def list_missing(names: list[str]) -> int:
    places = [Path(name).resolve() for name in names] or [ROOT]
    messages = [message for message in all_messages() if any(map(message.path.is_relative_to, places))]
    catalogues = all_catalogues().values()
    missing = {m.key: m for m in messages if any(fault_in(catalogue, m) for catalogue in catalogues)}
    for message in missing.values():
        print(message.id, " || ".join(filter(None, [message.key, message.plural])).replace("\n", "\\n"))
    return report(list(call_faults(messages)))


def add(text: str) -> int:
    messages = {name: message for message in all_messages() for name in (message.key, message.id)}
    catalogues = all_catalogues()
    faults = []
    for block in filter(None, re.split(r"\n\s*\n", text.strip())):
        name, *lines = (line.replace("\\n", "\n") for line in block.split("\n"))
        message = messages.get(name.split(" || ")[0]) or messages.get(name.split()[0] if name[0] == "#" else "")
        if not message or len(lines) != len(catalogues):
            faults.append(f"{quoted(name)}: " + (f"needs {len(catalogues)} lines" if message else "no such message"))
            continue
        for line, (path, catalogue) in zip(lines, catalogues.items()):
            entry = Entry(message.plural, line.split(" || "))
            if fault := fault_in({"": catalogue[""], message.key: entry}, message):
                faults.append(f"{path.name}: {fault}: {quoted(message.key)}")
            else:
                catalogue[message.key] = entry
    for path, catalogue in catalogues.items():
        write_catalogue(path, catalogue)
    return report(faults)


def tidy() -> int:
    messages = all_messages()
    for path, catalogue in all_catalogues().items():
        used = {m.key: catalogue.get(m.key, Entry(m.plural, [""] * form_count(catalogue, m))) for m in messages}
        write_catalogue(path, {"": catalogue[""], **used})
    return 0


def check() -> int:
    messages = all_messages()
    faults = [*call_faults(messages), *reworded_errors()]
    for path, catalogue in all_catalogues().items():
        faults += [f"{path.name}: {fault}: {quoted(m.key)}" for m in messages if (fault := fault_in(catalogue, m))]
        unused = catalogue.keys() - {"", *(message.key for message in messages)}
        faults += [f"{path.name}: unused: {quoted(key)}" for key in sorted(unused)]
    return report(faults)


def write_made_up(path: Path) -> int:
    latin = "abcdefghijklmnopqrstuvwxyz"
    cyrillic = "абцдефгчийклмнопярстувшхыз"
    letters = str.maketrans(latin + latin.upper(), cyrillic + cyrillic.upper())
    header = "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=(n != 1);\n"
    catalogue = {"": Entry(None, [header + "X-Language-Name: Made up\n"])}
    for message in all_messages():
        forms = [re.sub(r"^[a-z]+\|", "", form).translate(letters) for form in (message.key, message.plural) if form]
        catalogue[message.key] = Entry(message.plural, forms)
    write_catalogue(path, catalogue)
    return 0


def main(command: str = "", *names: str) -> int:
    if command == "missing":
        return list_missing(list(names))
    if command == "add" and len(names) == 1:
        return add(sys.stdin.read() if names[0] == "-" else Path(names[0]).read_text("utf-8"))
    if command == "made-up" and len(names) == 1:
        return write_made_up(Path(names[0]))
    if command in ("tidy", "check") and not names:
        return tidy() if command == "tidy" else check()
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
