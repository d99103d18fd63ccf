"""Ways to prove that a laid-out card lost nothing."""

import re
from collections import Counter

from msgspec.structs import replace
from PySide6.QtGui import QFontMetricsF

from listbuilder.cards.glossary import in_full
from listbuilder.cards.marks import Box, Figure, Text
from listbuilder.cards.pages import sides_of_all
from listbuilder.cards.typeset import FINE, font
from listbuilder.engine import actions
from listbuilder.faces.face import BLANK
from listbuilder.faces.markup import without_markup
from listbuilder.language import term
from listbuilder.roster import edits

SAFE_EDGE = 5


def marks(side, kind):
    return [(x, y, m) for x, y, strip in side.strips for m in strip.marks if isinstance(m, kind)]


def text_of(*sides):
    return " ".join(mark.text for side in sides for _, _, mark in marks(side, Text))


def letters(text):
    return Counter(re.findall(r"\w", text.casefold()))


def words(text):
    return Counter(re.findall(r"\w+", text.casefold()))


def said_by(face):
    said = [face.name, face.nickname, face.subtitle, *(face.badge or ()), *face.chips]
    said += [face.small_print, without_markup(face.text), *dict(face.counters)]
    said += [track.name for track in face.tracks]
    for leader in face.leaders:
        said += [leader.title, *leader.chips, *(part for each in leader.remarks for part in each)]
    said += {label for bar in face.bars for label, _ in bar.stats}
    for bar in face.bars:
        said += [bar.name, *(value for _, value in bar.stats)]
    said += [part for fact in face.facts + face.remarks for part in fact]
    for table in face.tables:
        said += [table.title, *table.columns]
        said += [part for row in table.rows for part in (row.name, row.detail, *row.values)]
        said += [chip for row in table.rows for chip in row.chips]
    signs = [phase.name for phase in face.phases if phase.icon_only]
    for rule in replace(face, general=()).every_rule():
        mark = "" if rule.mark in signs else term(rule.mark, face.game)
        said += [mark, rule.name, without_markup(rule.text)]
        said += [part for stat in rule.stats for part in stat]
    said += [blank.label for blank in face.blanks]
    return " ".join(said).replace(BLANK, "")


def outlines(side):
    """The ink of each text, as Qt itself measures it, and of all that text must keep clear of."""
    for x, y, mark in marks(side, Text):
        style = mark.style
        assert style.size >= 6.5, mark
        metrics = QFontMetricsF(font(style.size, style.weight, style.italic))
        left, base = x + mark.x, y + mark.y
        right = left + metrics.horizontalAdvance(mark.text.rstrip()) / FINE
        descends = re.search("[gjpqy,()]", mark.text)
        yield (
            base - 0.72 * style.size,
            base + (0.2 * style.size if descends else 0),
            left,
            right,
            mark,
        )
    for x, y, mark in marks(side, Figure):
        yield y + mark.y, y + mark.y + mark.size, x + mark.x, x + mark.x + mark.size, mark
    for x, y, mark in marks(side, Box):
        # A box with a fill may have a label on it.
        if not mark.fill:
            yield y + mark.y, y + mark.y + mark.height, x + mark.x, x + mark.x + mark.width, mark


def assert_sound(face, sides, frame, count=words):
    for side in sides:
        assert side.height <= frame.height + 0.01
        boxes = sorted(outlines(side), key=lambda box: box[0])
        for index, (top, bottom, left, right, mark) in enumerate(boxes):
            inside = left >= SAFE_EDGE and right <= side.width - SAFE_EDGE
            assert inside and top >= SAFE_EDGE and bottom <= side.height - SAFE_EDGE, (
                face.name,
                mark,
            )
            for other_top, _, other_left, other_right, other in boxes[index + 1 :]:
                if other_top >= bottom:
                    break
                apart = other_left >= right - 0.35 or other_right <= left + 0.35
                assert apart, (face.name, mark, other)
    missing = count(said_by(face)) - count(text_of(*sides))
    assert not missing, (face.name, missing)
    boxes = sum(mark.edge == "text" for side in sides for _, _, mark in marks(side, Box))
    assert boxes == sum(track.models * boxes_of(track.health) for track in face.tracks), face.name


def boxes_of(health):
    in_grid = sum(len(column.replace(" ", "")) for column in health.grid)
    return health.boxes + in_grid + sum(sum(branches) for _, branches in health.spiral)


def fullest(judge, roster, path):
    """Fills every slot with its wordiest options and takes every extra, whatever they cost."""
    for index in range(len(judge.choices(roster, path))):
        choice = judge.choices(roster, path)[index]
        options = sorted(choice.options(), key=lambda each: len(repr(each.offer.entry)))
        if not choice.offer.is_group:
            roster = actions.set_number(judge, roster, path, choice, choice.max or 1)
        elif options:
            roster = edits.remove(roster, *choice.paths)
            for option in options[-(choice.max or len(options)) :]:
                roster, _ = actions.add(judge, roster, option.offer, path)
    for index in range(len(edits.at(roster, path).picks)):
        roster = fullest(judge, roster, (*path, index))
    return roster


def body_size(sides):
    """The size of the plain type of rules."""
    styles = [mark.style for side in sides for _, _, mark in marks(side, Text)]
    return max((s.size for s in styles if (s.weight, s.ink) == (400, "text")), default=7)


def assert_all_is_said(unit, faces):
    """Each text of the unit's data is on its cards or their keyword cards, sentences whole."""
    everything = " ".join(said_by(in_full(face)) for face in faces)
    said, in_order = words(everything), _run(everything)
    in_bar = [value for face in faces for bar in face.bars for _, value in bar.stats]
    for part, _ in unit.everything():
        rules = [*part.rules, *(rule for profile in part.profiles for rule in profile.rules)]
        cited = [each for rule in rules for each in rule.see if each.text]
        wanted = [text for rule in rules + cited for text in (rule.name, rule.text)]
        for profile in part.profiles:
            values = [value for _, value in profile.stats]
            wanted += [profile.name, *profile.traits] if profile.role == "weapon" else []
            is_save = re.match("invulnerable save|feel no pain", profile.name, re.IGNORECASE)
            if not (is_save and set(re.findall(r"\d\+", "".join(values))) <= set(in_bar)):
                wanted += values
        play = (part.entry.play.target, part.entry.play.lasts) if part.entry.play else ()
        for written in (part.entry.text, *play, *wanted):
            text = without_markup(term(written))
            # In another language a name stays English, and a trait is translated in lower case.
            forms = [text] if text.endswith(".") else [text, written, term(written.lower())]
            assert any(words(form).keys() <= said.keys() for form in forms), (unit.name, text)
            assert not text.endswith(".") or _run(text) in in_order, (unit.name, text)


def _run(text):
    return " ".join(re.findall(r"\w+", text.casefold()))


def sides_of(face, frame):
    return sides_of_all([face], [frame])[0]
