"""Every form that is read, and how to tell which one a file or a paste is in.

To add a form of text, write a module in `text` whose `read` gives drafts, and list it in `_forms`.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from listbuilder.errors import Refusal
from listbuilder.exchange import size_limits
from listbuilder.exchange.draft import AnyDraft
from listbuilder.exchange.formats import listfile, pdf, share_code
from listbuilder.files import decoded
from listbuilder.language import tr

MOST_LISTS = 100
_MOST_LINES = 5 * size_limits.MOST_ITEMS
_ZIP = b"PK\x03\x04"
_ROSTER_FILE = re.compile(r'\s*(<\?xml|<roster|\{\s*"(roster|catalogue|gameSystem)"\s*:)')
_SAVED = re.compile(rf"^{listfile.VERSION_KEY}:", re.M)
_FENCE = re.compile(r"^```(?:ya?ml|te?xt|md|markdown|json|ini|css|diff|fix)?[ \t]*$", re.M)
_FORUM_TAG = re.compile(r"^\[/?(?:quote|code|spoiler)(?:=[^\]\n]*)?\][ \t]*$", re.M | re.I)
_QUOTE = re.compile(r"^ *> ?")
_UNQUOTED = re.compile(r"\s*game ?:|## ", re.I)
"""A line of our text or Markdown that shows that its `>` lines are notes."""


class TextForm(NamedTuple):
    title: str
    recognises: Callable[[str], bool]
    read: Callable[[str], Iterable[AnyDraft]]
    mended: Callable[[str], str] = str
    """The text as the other two take it."""
    is_distinct: bool = True
    """Whether it can be told from other text without a game's data."""
    kind: str = "text"
    """The kind of file, as `form_of` gives it."""


def _forms() -> Iterator[TextForm]:
    """The first that recognises a text reads it."""
    yield TextForm(tr("List file"), listfile.is_certain, listfile.read)
    # Loaded only now, as a launch and most checks read nothing else.
    from listbuilder.exchange.formats.markdown import reading as markdown
    from listbuilder.exchange.formats.text import old_world, sigmar, typed, warhammer, warmachine
    from listbuilder.exchange.formats.text.copying import as_exported
    from listbuilder.exchange.formats.text.plain import reading as plain

    yield from (
        TextForm("Markdown", markdown.recognises, markdown.read, kind="markdown"),
        TextForm(tr("Plain text"), plain.recognises, plain.read),
        TextForm(tr("Text from an Age of Sigmar app"), sigmar.recognises, sigmar.read, as_exported),
        TextForm(
            tr("Text from Old World Builder"), old_world.recognises, old_world.read, as_exported
        ),
        TextForm(tr("Text from the publisher’s app"), warmachine.recognises, warmachine.read),
        TextForm(tr("List file"), listfile.recognises, listfile.read),
        TextForm(tr("Share code"), share_code.recognises, share_code.read),
        TextForm(
            tr("Text from the Warhammer app or New Recruit"),
            warhammer.recognises,
            warhammer.read,
            as_exported,
        ),
        TextForm(tr("Typed list"), typed.recognises, typed.read, as_exported, is_distinct=False),
        TextForm(tr("List file"), listfile.resembles, listfile.read),
    )


def drafts_in(content: bytes) -> tuple[str, tuple[AnyDraft, ...]]:
    """The title of its form and at least one draft, or a `Refusal`."""
    if pdf.recognises(content):
        content = pdf.attached_list(content)
    content = share_code.without_scripts(content)
    text = "" if content.startswith(_ZIP) else _text(content)
    if content.startswith(_ZIP) or _ROSTER_FILE.match(text):
        from listbuilder.exchange.formats.rosz.reading import read

        return tr("BattleScribe or New Recruit roster"), (read(content),)
    return _from_text(readable(text, content))


def form_of(content: bytes, suffix: str) -> str:
    """`roster`, `rosz`, `pdf`, `html`, `markdown` or `text`; empty if it holds no list."""
    if pdf.recognises(content):
        return "pdf" if pdf.attached_list(content) else ""
    if suffix in (".ros", ".rosz") or (content.startswith(_ZIP) and b".ros" in content):
        return "rosz" if content else ""
    if suffix == listfile.SUFFIX:
        return "roster" if content.strip() else ""
    text = _text(share_code.without_scripts(content)[: size_limits.MOST_TEXT_BYTES])
    if _ROSTER_FILE.match(text) and "roster" in text[:500]:
        return "rosz"
    if listfile.is_certain(text):
        return "roster"
    for form in _forms():
        if form.is_distinct and form.recognises(form.mended(text)):
            return "html" if text.startswith(share_code.WEB_PAGE) else form.kind
    return ""


def _from_text(text: str) -> tuple[str, tuple[AnyDraft, ...]]:
    for form in _forms():
        if form.recognises(own := form.mended(text)):
            lists = tuple(islice(form.read(own), MOST_LISTS + 1))
            if len(lists) > MOST_LISTS:
                raise Refusal(tr("This holds more than {most} lists.", most=MOST_LISTS))
            return form.title, lists
    if not text.strip():
        raise Refusal(tr("This is empty, so there is no list to read."))
    raise Refusal(tr("This is not a list file, a share code or list text that Listbuilder reads."))


def _text(content: bytes) -> str:
    size_limits.check_length(content, size_limits.MOST_ROSTER_BYTES)
    try:
        return decoded(content)
    except UnicodeDecodeError as error:
        raise Refusal(tr("This is not a list: it does not hold text.")) from error


def readable(text: str, content: bytes) -> str:
    """The text without a mail's, chat's or forum's quoting, or a `Refusal` if it is too large."""
    is_saved = _SAVED.search(text)
    size_limits.check_length(
        content, size_limits.MOST_SAVED_BYTES if is_saved else size_limits.MOST_TEXT_BYTES
    )
    lines = re.split(r"\r\n?|\n", text)
    if len(lines) > _MOST_LINES:
        raise Refusal(tr("This has more than {most} lines.", most=_MOST_LINES))
    written = [line for line in lines if line.strip()]
    quoted = sum(line.lstrip().startswith(">") for line in written)
    if quoted * 2 > len(written) and not any(map(_UNQUOTED.match, written)):
        lines = [_QUOTE.sub("", line, 1) for line in lines]
    return _FORUM_TAG.sub("", _FENCE.sub("", "\n".join(lines)))
