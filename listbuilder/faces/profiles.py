"""A unit's profiles, sorted into stat bars, tables and rules."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from listbuilder.faces.face import BLANK, Bar, FaceRow, Table
from listbuilder.faces.gaps import NONE
from listbuilder.faces.keywords import split_keywords
from listbuilder.faces.markup import without_markup
from listbuilder.faces.phases import phase_of_timing
from listbuilder.faces.theme import Theme
from listbuilder.game.entries import ATTACKS, Profile, Rule, Stats
from listbuilder.game.names import name_key
from listbuilder.game.roles import LONGEST_LABEL, is_figure
from listbuilder.game.system import Look
from listbuilder.language import term, tr

_DASH = "–"
_NO_THEME = Theme()
_SHORT_ITEM = re.compile(r"\s*\n\s*[■▪•-]\s+(?=[^\n.]{1,60}$)", re.MULTILINE)
_SIGNS = {"⌖": "ranged", "⚔": "melee"}
"""Some data starts weapons' names with these. Few fonts have them, so they become icons."""


def as_rule(profile: Profile, theme: Theme = _NO_THEME) -> Rule:
    """An ability's profile as a rule. Its text is never blank: `missing` says what it lacks."""
    timing = without_markup(dict(profile.stats).get(theme.timing, "")).strip()
    said = ((label, value) for label, value in profile.stats if value.strip(" -"))
    filled = [(label, _run_in(value)) for label, value in said if label != theme.timing]
    rule = _worded(profile.name, filled)
    if not theme.timing:
        return rule
    stats = (("", timing), *rule.stats) if timing else rule.stats
    return replace(rule, stats=stats, mark=phase_of_timing(timing or profile.kind, theme))


def _run_in(text: str) -> str:
    """A list of short items, such as whom a leader may join, needs no line for each."""
    return _SHORT_ITEM.sub(" •\xa0", text.replace("\xa0", " ").strip())


def _worded(name: str, filled: list[tuple[str, str]]) -> Rule:
    if not filled:
        return Rule(name, NONE)
    if sum(_is_prose(value) for _, value in filled) > 1:
        return _in_steps(name, filled)
    longest = max(filled, key=lambda stat: len(stat[1]))
    others = tuple((label, without_markup(v)) for label, v in filled if (label, v) != longest)
    if is_figure(longest[1]) and (others or longest[1][0].isdigit()):
        return Rule(name, NONE, stats=tuple(filled))
    return Rule(name, longest[1], stats=others)


def _in_steps(name: str, stats: list[tuple[str, str]]) -> Rule:
    """Several paragraphs, such as a timing, a declaration and an effect, keep their order."""
    start = next(place for place, (_, value) in enumerate(stats) if _is_prose(value))
    steps = [f"**{label}:** {value.strip()}" for label, value in stats[start:]]
    # Among steps that have line breaks of their own, a label would trail the step before it.
    text = ("\n" if sum("\n" in step for step in steps) > 1 else " ").join(steps)
    return Rule(name, text, stats=tuple((label, without_markup(v)) for label, v in stats[:start]))


def bars(profiles: Iterable[Profile], look: Look) -> tuple[tuple[Bar, ...], Stats]:
    """One bar for each distinct line of stats, and the stats that a bar has no place for."""
    names: dict[tuple[Stats, str], dict[str, None]] = {}
    for profile in profiles:
        # Two models with the same blanks may well have different figures.
        apart = profile.name if BLANK in dict(profile.stats).values() else ""
        names.setdefault((profile.stats, apart), {})[profile.name] = None
    made: list[Bar] = []
    rest: list[tuple[str, str]] = []
    uses = Counter(label for stats, _ in names for label, _ in stats)
    for (stats, _), models in names.items():
        name = ", ".join(models)
        values = {label: without_markup(value) for label, value in stats if value}
        short = [label for label, value in values.items() if is_figure(value)]
        shown = [label for label in look.bar if label in values] if look.bar else short
        if len(shown) == 1 and not look.bar and any(len(s) > len(stats) for s, _ in names):
            shown = []  # A lone figure, such as a unit's size, is not worth a bar beside real ones.
        if shown:
            made.append(Bar(name, tuple((label, values[label]) for label in shown)))
        rest += [
            (f"{label} ({name})" if uses[label] > 1 else label, value)
            for label, value in values.items()
            if label not in (*shown, look.badge)
        ]
    return tuple(made if made[1:] else (replace(bar, name="") for bar in made)), tuple(rest)


def tables(counts: Mapping[Profile, int], theme: Theme, scope: str = "") -> tuple[Table, ...]:
    """A table for each kind. `scope` says whom the counts are for, where that is in doubt."""
    groups: dict[str, list[tuple[Profile, int]]] = {}
    for profile in sorted(counts, key=_ranged_first):
        groups.setdefault(profile.kind, []).append((profile, counts[profile]))
    if all(kind in groups for kind in ATTACKS):
        first, second = (set(_labels(groups[kind])) for kind in ATTACKS)
        if first <= second or second <= first:
            groups["ranged"] += groups.pop("melee")
    made = []
    for kind, members in groups.items():
        # `Ranged Weapons · Each model` would not fit beside the columns.
        reach = re.sub(r" weapons?$", "", kind.lower())
        title = {"ranged": tr("Ranged"), "melee": tr("Melee")}.get(reach, kind)
        if kind in ATTACKS and not all(attack in groups for attack in ATTACKS):
            title = tr("Weapons")
        made.append(_table(" · ".join(filter(None, (title, scope))), members, theme))
    return tuple(made)


def _is_prose(value: str) -> bool:
    return len(value) > LONGEST_LABEL or (" " in value and value.rstrip().endswith("."))


def _ranged_first(profile: Profile) -> int:
    return (*ATTACKS, "").index(_reach(profile))


def _reach(profile: Profile) -> str:
    return profile.reach or _SIGNS.get(profile.name[:1], "")


def _labels(members: list[tuple[Profile, int]]) -> list[str]:
    fullest_first = sorted((profile.stats for profile, _ in members), key=len, reverse=True)
    return list(dict.fromkeys(label for stats in fullest_first for label, _ in stats))


def _is_keywords(label: str, theme: Theme) -> bool:
    return label in theme.keyword_columns or name_key(label) == "keywords"


def lists_keywords(weapon: Profile, theme: Theme) -> bool:
    return any(_is_keywords(label, theme) for label, _ in weapon.stats)


def keywords_of(weapon: Profile, theme: Theme) -> list[str]:
    listed = (without_markup(v) for label, v in weapon.stats if _is_keywords(label, theme))
    return [word for each in listed for word in split_keywords(each)]


def trait_name(trait: str) -> str:
    """Translated from lower case, since a rule of the same name, such as Fire, is not."""
    said = term(trait.lower())
    return trait if said == trait.lower() else said


def _table(title: str, members: list[tuple[Profile, int]], theme: Theme) -> Table:
    labels = [label for label in _labels(members) if not _is_keywords(label, theme)]
    wordy = {label for p, _ in members for label, value in p.stats if not is_figure(value)}
    wordy &= {*labels}
    filled = {label for p, _ in members for label, value in p.stats if value.strip(" -–")}
    # A column of figures may be all dashes, such as AP. One for notes is then left out.
    unused = {label for label in labels if name_key(label) == "notes"} - filled
    columns = [label for label in labels if label not in wordy | unused]
    rows = []
    for profile, count in members:
        stats = {label: without_markup(value) for label, value in profile.stats}
        said = [(label, v) for label, v in profile.stats if label in wordy and v.strip(" -–")]
        words = [
            stats[label] if len(wordy) == 1 else f"{label}: {stats[label]}"
            for label, value in said
            if not _is_prose(value)
        ]
        notes = (Rule(label, value) for label, value in said if _is_prose(value))
        rows.append(
            FaceRow(
                name=profile.name.lstrip("➤\ufe0f " + "".join(_SIGNS)),
                values=tuple(stats.get(label) or _DASH for label in columns),
                count=count,
                icon=_reach(profile),
                detail=" · ".join(dict.fromkeys((*words, *map(trait_name, profile.traits)))),
                chips=tuple(keywords_of(profile, theme)),
                rules=(*profile.rules, *notes),
            )
        )
    return Table(title, tuple(columns), tuple(rows))
