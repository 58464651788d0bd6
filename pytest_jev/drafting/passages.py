"""Reads a user's documents as passages, each short enough to ask about and with its file and heading."""

import json
import os
import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import east_asian_width

from markdown_it import MarkdownIt

from pytest_jev.casefiles.documents import column_name
from pytest_jev.casefiles.tables import bad_row, read_rows
from pytest_jev.config.settings import relative_path
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import one_line

MAX_BYTES = 50_000_000
_LONGEST_PASSAGE = 900
_LONGEST_CHUNK = 6000
# A longer listing leads to questions about its lines, which no user would ask.
_LONGEST_CODE = 500
_FEWEST_LETTERS = 30

_CONVERTIBLE = {".pdf", ".doc", ".docx", ".odt", ".rtf", ".pptx", ".xlsx", ".html", ".htm", ".epub", ".adoc"}
_CHUNK_FILES = {".jsonl", ".ndjson"}
_NOT_DOCUMENTS = {"node_modules", "site-packages", "_build"}
CONVERT = "Convert such files to Markdown first, as with `markitdown FILE -o FILE.md` or pandoc."

_TEXT_KEYS = ("text", "page_content", "content", "chunk", "passage")
_FILE_KEYS = ("source", "file", "file_name", "filename", "path", "url")
_HEADING_KEYS = ("heading", "section", "title")

# It starts with a key, unlike the text between two rules.
_FRONT_MATTER = re.compile(
    r"\A(?:---|\+\+\+)\n(?=(?:#.*\n)*\n*[\w\"'.-]+ *[:=])(?s:.*?)\n(?:---|\+\+\+|\.\.\.)\n"
)
_FRONT_TITLE = re.compile(r"^title *[:=] *[\"']?(.+?)[\"']?$", re.MULTILINE)
_CODE_OR_COMMENT = re.compile(r"(`[^`\n]+`)|<!--.*?(?:-->|\Z)", re.DOTALL)
_LINK = re.compile(r"!?\[([^\[\]\n]*)\]\([^()\s]*\)")
_RST_RULE = r"([=\-~^\"'`#*+])"
_RST_HEADING = re.compile(rf"^(?:{_RST_RULE}\1{{2,}}\n)?[ ]*(\S.*)\n{_RST_RULE}\3{{2,}}[ ]*$", re.MULTILINE)
# A label, a comment or a table of contents, with the indented lines that belong to it.
_RST_HIDDEN = re.compile(r"^\.\. (?:toctree::|image::|(?![\w:-]+::)).*\n(?:[ \t].*\n|\n)*", re.MULTILINE)
_RST_ROLE = re.compile(r":[\w:]{1,30}:`([^`<\n]+?)(?: <[^>\n]*>)?`")


class Passage(NamedTuple):
    file: str
    title: str
    """The document's first heading, which tells the writer what the passage is part of."""
    heading: str
    text: str

    @property
    def source(self) -> str:
        return f"{self.file} > {self.heading}" if self.heading else self.file

    @property
    def with_headings(self) -> str:
        headings = " > ".join(dict.fromkeys(filter(None, [self.title, self.heading])))
        return f"{headings}\n\n{self.text}".strip()


class Documents(NamedTuple):
    passages: list[Passage]
    left_out: list[str]
    """The files in the folders that are documents too, in a format that is not read."""


_Blocks = Iterator[tuple[str, str]]
"""The paragraphs, lists and tables of a document, each after its heading."""


def read_documents(paths: Sequence[Path]) -> Documents:
    """A file that is named must be readable. In a folder, files that are no documents are passed over."""
    files: dict[Path, Path] = {}
    left_out = []
    for path in paths:
        if not path.is_dir():
            files.setdefault(path.resolve(), path)
            continue
        for file in _files_under(path):
            if file.suffix.lower() in _READERS:
                files.setdefault(file.resolve(), file)
            elif file.suffix.lower() in _CONVERTIBLE | _CHUNK_FILES:
                left_out.append(_name(file))
    # A footer that every page repeats is asked about once.
    by_text: dict[str, Passage] = {}
    for passage in (each for file in files.values() for each in _read_file(file)):
        if _letters(passage.text) >= _FEWEST_LETTERS:
            by_text.setdefault(passage.text, passage)
    if not by_text:
        advice = f"It has {left_out[0]}. {CONVERT}" if left_out else "Name Markdown, .rst or .txt files."
        raise UsageError(f"There is no text to ask about in {', '.join(map(str, paths))}. {advice}")
    return Documents(list(by_text.values()), left_out)


def _letters(text: str) -> int:
    """A Chinese, Japanese or Korean character says about as much as three letters."""
    return sum(3 if east_asian_width(each) == "W" else 1 for each in text if each.isalpha())


def _files_under(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name[0] != "." and name not in _NOT_DOCUMENTS)
        yield from (Path(parent, name) for name in sorted(names) if name[0] != ".")


def _name(file: Path) -> str:
    return Path(relative_path(file)).as_posix()


def _read_file(file: Path) -> Iterator[Passage]:
    suffix = file.suffix.lower()
    if not file.exists():
        raise UsageError(f"There is no file or folder {file}.")
    if suffix in _CHUNK_FILES:
        yield from _read_chunks(file)
        return
    if suffix not in _READERS:
        raise UsageError(f"{file} is not Markdown, reStructuredText, text or JSON Lines. {CONVERT}")
    title = None
    for heading, blocks in groupby(_READERS[suffix](_read_text(file)), key=lambda block: block[0]):
        title = title or heading
        for text in _packed(text for _, text in blocks):
            yield Passage(_name(file), title or file.stem, heading, text)


def _read_text(file: Path) -> str:
    try:
        if file.stat().st_size > MAX_BYTES:
            raise UsageError(f"{file} is larger than the limit of {MAX_BYTES:,} bytes. Split it.")
        with file.open("rb") as binary:
            encoding = json.detect_encoding(binary.read(4))
        # Space that nobody sees must not hide a heading, a table or the end of a paragraph.
        return "\n".join(line.rstrip() for line in file.read_text(encoding).split("\n")).lstrip("\n")
    except OSError as error:
        raise UsageError(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeError:
        raise UsageError(f"{file} is not UTF-8 text. Save it as UTF-8.") from None


def _packed(blocks: Iterable[str]) -> Iterator[str]:
    """The blocks of one section, joined into as few passages as fit."""
    passage = ""
    for piece in (piece for block in blocks for piece in _pieces(block.strip(), _LONGEST_PASSAGE)):
        # A line that ends in a colon introduces the next block, so the two stay together.
        may_grow = passage.endswith(":") and len(passage) <= _LONGEST_PASSAGE
        if passage and len(passage) + len(piece) > _LONGEST_PASSAGE and not may_grow:
            yield passage
            passage = ""
        passage = f"{passage}\n\n{piece}".strip()
    if passage:
        yield passage


def _pieces(block: str, longest: int) -> Iterator[str]:
    """A long block, cut at the ends of lines or sentences. Each piece of a table repeats its header."""
    header = re.match(r"[^|\n]*\|.*\n[-:| ]+\n", block)
    start = header[0] if header else ""
    ends = r"(?<=\n)" if header else r"(?<=[.!?] )|(?<=[\n\u3002])"
    piece = ""
    for part in re.split(ends, block[len(start) :]):
        for each in [part] if len(part) <= longest else textwrap.wrap(part, longest, drop_whitespace=False):
            if piece and len(piece) + len(each) > longest:
                yield (start + piece).strip()
                piece = ""
            piece += each
    if piece.strip():
        yield (start + piece).strip()


def _markdown_blocks(text: str) -> _Blocks:
    front = _FRONT_MATTER.match(text)
    title = _FRONT_TITLE.search(front[0]) if front else None
    heading = title[1] if title else ""
    text = text[front.end() if front else 0 :]
    lines = text.split("\n")
    tokens = MarkdownIt().enable("table").disable("inline").parse(text)
    for place, token in enumerate(tokens):
        if token.level or token.map is None or token.type == "hr":
            continue
        if token.type == "heading_open":
            heading = _visible(tokens[place + 1].content).strip()
            yield heading, ""
            continue
        block = "\n".join(lines[slice(*token.map)])
        if token.type not in ("fence", "code_block"):
            yield heading, _visible(block)
        elif len(block) <= _LONGEST_CODE:
            yield heading, block


def _visible(block: str) -> str:
    """Comments are taken out block by block, so that a "<!--" in code cannot hide the rest of a document."""
    return _LINK.sub(r"\1", _CODE_OR_COMMENT.sub(r"\1", block))


def _rst_blocks(text: str) -> _Blocks:
    text = _RST_ROLE.sub(r"\1", _RST_HIDDEN.sub("", text + "\n"))
    heading = ""
    start = 0
    for found in _RST_HEADING.finditer(text):
        yield from _paragraphs(text[start : found.start()], heading)
        heading, start = found[2].strip(), found.end()
    yield from _paragraphs(text[start:], heading)


def _paragraphs(text: str, heading: str = "") -> _Blocks:
    return ((heading, paragraph) for paragraph in re.split(r"\n[ \t]*\n", text))


_READERS: dict[str, Callable[[str], _Blocks]] = {
    **dict.fromkeys((".md", ".markdown", ".mdx"), _markdown_blocks),
    ".rst": _rst_blocks,
    ".txt": _paragraphs,
}


def _read_chunks(file: Path) -> Iterator[Passage]:
    """The user's own chunks stay whole, since they are what the app retrieves."""
    for line, values, _ in read_rows(file, wanted=_TEXT_KEYS):
        metadata = values.get("metadata")
        described = metadata.items() if isinstance(metadata, dict) else ()
        fields = {column_name(name): value for name, value in described} | values
        text = _first_text(values, _TEXT_KEYS)
        if not text and not any(isinstance(values.get(key), str) for key in _TEXT_KEYS):
            raise bad_row(
                file, line, f"A chunk needs its text under one of the keys {', '.join(_TEXT_KEYS)}."
            )
        name = one_line(_first_text(fields, _FILE_KEYS)) or _name(file)
        heading = one_line(_first_text(fields, _HEADING_KEYS))
        yield from (Passage(name, "", heading, piece) for piece in _pieces(text, _LONGEST_CHUNK))


def _first_text(fields: dict[str, Any], keys: Sequence[str]) -> str:
    return next(filter(None, (fields[key].strip() for key in keys if isinstance(fields.get(key), str))), "")
