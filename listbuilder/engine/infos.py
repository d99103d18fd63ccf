"""A pick's profiles and rules, with modifiers applied."""

from itertools import chain

from msgspec.structs import replace

from listbuilder.engine import modifiers
from listbuilder.engine.modifier_changes import Active, changed_text, hides
from listbuilder.engine.nodes import Node
from listbuilder.engine.views import View
from listbuilder.game.entries import Info, Origin, Profile, Rule
from listbuilder.game.infos import walk
from listbuilder.game.offers import Lookup


def printed(
    infos: tuple[Info, ...], node: Node, view: View, lookup: Lookup
) -> tuple[tuple[Profile, ...], tuple[Rule, ...]]:
    if not infos:
        return (), ()

    def opens(group: Info) -> bool:
        return not hides(modifiers.holding(node, view, group.modifiers), group.hidden)

    profiles, rules = [], []
    inbox = list(chain.from_iterable(node.inbox.values()))
    for_profiles = modifiers.received(node, inbox, "profiles")
    for_rules = modifiers.received(node, inbox, "rules")
    for info in walk(infos, lookup, opens):
        found = modifiers.holding(node, view, info.modifiers) if info.modifiers else []
        if info.profile:
            kinds = ("", info.profile.kind)
            found += [(m, n) for m, n in for_profiles if m.reach and m.reach.profile_kind in kinds]
            if not hides(found, info.hidden):
                profiles.append(_profile(info.profile, found))
        elif info.rule:
            found += for_rules
            if not hides(found, info.hidden):
                rules.append(_rule(info.rule, found))
    return tuple(profiles), tuple(rules)


def _text(text: str, field: str, found: Active) -> str:
    for modifier, times in modifiers.staged(found):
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
