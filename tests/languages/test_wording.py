"""What is named in several places is translated in each, and alike."""

from msgspec.structs import replace

from listbuilder.cards.contents import faces_to_print
from listbuilder.cards.options import Options
from listbuilder.cards.sheets.list_layout import ListSheet
from listbuilder.cards.web_page import web_page
from listbuilder.catalogue.datasheets.adapters import adapter_files, read_adapter
from listbuilder.exchange.reading import open_list
from listbuilder.game.play import play_of
from listbuilder.language import term
from tests.cards.inspection import text_of
from tests.library.shelf import EXAMPLE


def test_the_summaries_of_community_factions_are_translated(foreign):
    summaries = {s for file in adapter_files() for s in read_adapter(file).summaries.values()}
    assert summaries
    assert {summary for summary in summaries if term(summary) == summary} == set()


def test_a_turns_steps_have_one_name_on_the_play_sheet_and_the_card(foreign, catalogue):
    system = catalogue.game("warcaster").system
    (card,) = (card for card in system.reference if card.name == "Turn Order")
    steps = enumerate(play_of(system, "").turn, 1)
    on_sheet = [f"{n}. {term(step.name, system.id)}" for n, step in steps]
    assert [term(rule.name) for rule in card.rules] == on_sheet


def test_an_unnamed_list_has_a_translated_title(foreign, catalogue, qapp):
    title = {"de": "Unbenannte Liste", "hu": "Névtelen lista"}[foreign]
    roster = replace(open_list(EXAMPLE, catalogue), name="")
    faces = faces_to_print(catalogue, roster, Options(list_sheet=True))
    (sheet,) = (face for face in faces if isinstance(face, ListSheet))
    assert title in text_of(*sheet.sides(560, 800))
    page = web_page(roster, catalogue)
    assert f"<title>{title}</title>" in page
    assert "Unnamed list" not in page
