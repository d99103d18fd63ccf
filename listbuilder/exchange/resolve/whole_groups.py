"""Phrases that ask for every option of a group, as `Full Command` does."""

from listbuilder.game.app_words import AppWords
from listbuilder.game.names import name_key
from listbuilder.game.offers import Offer


def meant(phrase: str, unit: Offer, words: AppWords) -> list[str]:
    """The names of those options, in the unit or its models. Any other phrase means itself."""
    said = name_key(phrase)
    wanted = {group for each, group in words.whole_groups.items() if name_key(each) == said}
    owners = (unit, *(each for each in unit.options if each.counts_as_model)) if wanted else ()
    groups = (child for owner in owners for child in owner.children if child.entry.name in wanted)
    options = (option.entry for group in groups for option in group.options)
    return [entry.name for entry in options if not entry.hidden] or [phrase]
