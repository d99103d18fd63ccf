"""Community data's profiles and rules, with links followed and modifiers applied."""

from collections.abc import Iterator
from itertools import chain, islice

from msgspec.structs import replace

from listbuilder.engine import modifiers
from listbuilder.engine.changes import changed_text
from listbuilder.engine.modifiers import Active
from listbuilder.engine.nodes import Node
from listbuilder.engine.outside import View
from listbuilder.game.entries import Info, Origin, Profile, Rule
from listbuilder.game.offers import Lookup

_MOST = 2000
"""Groups that link each other many times over would otherwise never end."""


def printed(
    infos: tuple[Info, ...], node: Node, view: View, lookup: Lookup
) -> tuple[tuple[Profile, ...], tuple[Rule, ...]]:
    profiles, rules = [], []
    post = list(chain.from_iterable(node.post.values()))
    for info, found in islice(_opened(infos, node, view, lookup, ()), _MOST):
        if info.profile:
            kinds = ("", info.profile.kind)
            sent = modifiers.received(node, post, "profiles")
            found += [
                pair for pair in sent if pair[0].reach and pair[0].reach.profile_kind in kinds
            ]
            if not modifiers.hides(found, info.hidden):
                profiles.append(_profile(info.profile, modifiers.staged(found)))
        elif info.rule:
            found += modifiers.received(node, post, "rules")
            if not modifiers.hides(found, info.hidden):
                rules.append(_rule(info.rule, modifiers.staged(found)))
    return tuple(profiles), tuple(rules)


def _opened(
    infos: tuple[Info, ...], node: Node, view: View, lookup: Lookup, trail: tuple[str, ...]
) -> Iterator[tuple[Info, Active]]:
    for written in infos:
        info, target = written, written.target
        if target:
            shared = lookup(target) if target not in trail else None
            if not (shared and shared.infos):
                continue
            info = shared.infos[0]
            both = info.modifiers + written.modifiers
            info = replace(info, hidden=info.hidden or written.hidden, modifiers=both)
        found = modifiers.holding(node, view, info.modifiers)
        yield info, found
        if info.parts and not modifiers.hides(found, info.hidden):
            yield from _opened(info.parts, node, view, lookup, (*trail, target))


def _text(text: str, field: str, found: Active) -> str:
    for modifier, times in found:
        if modifier.field == field:
            text = changed_text(text, modifier, times)
    return text


def _name(name: str, found: Active) -> str:
    return modifiers.annotated(_text(name, "name", found), _text("", "annotation", found))


def _origin(origin: Origin | None, found: Active) -> Origin | None:
    return origin and replace(origin, page=_text(origin.page, "page", found))


def _profile(profile: Profile, found: Active) -> Profile:
    if not (found and profile.origin):
        return profile
    stats = zip(profile.stats, profile.origin.stat_ids, strict=True)
    return replace(
        profile,
        name=_name(profile.name, found),
        stats=tuple((name, _text(value, id, found)) for (name, value), id in stats),
        origin=_origin(profile.origin, found),
    )


def _rule(rule: Rule, found: Active) -> Rule:
    if not found:
        return rule
    text = _text(rule.text, "description", found)
    return replace(
        rule, name=_name(rule.name, found), text=text, origin=_origin(rule.origin, found)
    )
