"""One card for a unit and those who lead it."""

from collections.abc import Sequence

from msgspec.structs import replace

from listbuilder.engine.wording import figure
from listbuilder.excerpts import excerpt
from listbuilder.faces.face import BLANK, Face, FaceRow, RuleSection, Table

_LONGEST_LABEL = 50


def united(unit: Face, leaders: Sequence[Face]) -> Face:
    """The leaders' stats, weapons and wounds come first. Their rules keep a section each."""
    members = [*leaders, unit]
    named = (
        replace(b, label=f"{b.label} ({_label(each)})") for each in leaders for b in each.blanks
    )
    return replace(
        unit,
        badge=_total(members),
        bars=tuple(replace(b, name=b.name or _label(each)) for each in members for b in each.bars),
        tables=_tables(members),
        text="\n".join(filter(None, (each.text for each in members))),
        leaders=tuple(map(_section, leaders)),
        general=tuple(dict.fromkeys(rule for each in members for rule in each.general)),
        tracks=tuple(
            replace(t, name=t.name or _label(each)) for each in members for t in each.tracks
        ),
        blanks=(*named, *unit.blanks),
        picture=next((each.picture for each in reversed(members) if each.picture), ""),
    )


def _label(member: Face) -> str:
    """Its title, short enough for the header and for a place beside figures."""
    return excerpt(member.title, _LONGEST_LABEL)


def _section(leader: Face) -> RuleSection:
    """Its remarks have whichever of the leader's names its title does not give."""
    title = _label(leader)
    names = tuple((name, "") for name in (leader.nickname, leader.name) if name not in ("", title))
    return RuleSection(title, leader.chips, leader.rules, (*names, *leader.facts, *leader.remarks))


def _total(members: list[Face]) -> tuple[str, str] | None:
    badges = [each.badge for each in members if each.badge]
    if not badges:
        return None
    label, values = badges[-1][0], [value for _, value in badges]
    try:
        return label, figure(sum(map(float, values)))
    except ValueError:
        return label, BLANK if BLANK in values else " + ".join(values)


def _tables(members: list[Face]) -> tuple[Table, ...]:
    """Tables of one kind become one, in which a leader's rows bear its name."""
    merged: dict[tuple[str, tuple[str, ...]], Table] = {}
    for member in members:
        for table in member.tables:
            key = table.title.partition(" · ")[0], table.columns
            rows = (
                table.rows if member is members[-1] else tuple(_of(member, r) for r in table.rows)
            )
            merged[key] = replace(table, rows=(merged[key].rows if key in merged else ()) + rows)
    ranged_first = sorted(merged.values(), key=lambda table: table.rows[0].icon != "ranged")
    return tuple(ranged_first)


def _of(leader: Face, row: FaceRow) -> FaceRow:
    return replace(row, detail=" · ".join(filter(None, (_label(leader), row.detail))))
