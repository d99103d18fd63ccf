"""Taking files in, resubmissions, the organiser's decisions, and keeping it all."""

import os
import zipfile

import pytest

from listbuilder.catalogue.installing import archives
from listbuilder.errors import Cancelled
from listbuilder.events import storage
from listbuilder.events.arrivals import from_files
from listbuilder.events.entries import changes
from listbuilder.events.event import Event
from listbuilder.events.reports import intake_in_words, message_for, replacements, table_csv
from listbuilder.library import backup
from listbuilder.library.folder import Library
from listbuilder.library.settings import Settings
from tests.events.club import (
    ALLIANCE,
    MARCHERS,
    RACK,
    entry_of,
    new_event,
    roster_text,
    send,
    statuses,
)

BANNED = roster_text(f"{MARCHERS}, Hunter")
TYPED = "Marcher Worlds\n2x Ranger Fire Team\nCoalition Weaver\nCombat Engineer\n"
OTHER_ARMY = roster_text(ALLIANCE, "Iron Star Alliance")


def folder_of(tmp_path, files):
    for age, (name, content) in enumerate(files.items()):
        file = tmp_path / "sent" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        os.utime(file, (1e9 + age, 1e9 + age))
    return tmp_path / "sent"


def reopened(event):
    return Event(event.referee, storage.EventFolder(event.folder.folder))


def test_a_folder_with_a_zip_is_taken_whole_and_only_once(catalogue, tmp_path):
    as_sent = roster_text(player="Zoë").replace("\n", "\r\n").encode("utf-16")
    files = {"Anna.roster": BANNED, "x.txt": as_sent, "Bo/list.txt": OTHER_ARMY, ".DS_Store": "x"}
    files |= {
        "Anna v2.roster": roster_text(),
        "photo.jpg": b"\xff\xd8\x00\x81",
        "Cup.event": "a: b",
    }
    folder = folder_of(tmp_path, files | {"bad.zip": b"PK\x03\x04"})
    with zipfile.ZipFile(folder / "late.zip", "w") as archive:
        archive.writestr("Cy_Young.roster", BANNED)
    event = new_event(catalogue, tmp_path)
    event.take(from_files([folder], event.referee))
    assert statuses(event) == [
        *(("bad", "unreadable"), ("photo", "unreadable"), ("Cy Young", "illegal")),
        *(("Anna", "legal"), ("Bo", "legal"), ("Zoë", "legal")),
    ]
    assert entry_of(event, "bad").problems() == ["This archive is damaged or incomplete."]
    assert event.folder.content(entry_of(event, "Zoë").latest) == as_sent
    assert event.take(from_files([folder], event.referee)) == ([], [], 7)
    assert reopened(event).entries() == event.entries()


@pytest.mark.parametrize(("name", "said"), [("../a.txt", "points outside"), ("a.txt", "too much")])
def test_a_zip_has_the_usual_limits(catalogue, tmp_path, monkeypatch, name, said):
    monkeypatch.setattr(archives, "MOST_FILE_BYTES", 10)
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.writestr(name, roster_text())
    (only,) = from_files([tmp_path / "all.zip"], new_event(catalogue).referee).arrivals
    assert said in only.refusal


def test_a_resubmission_keeps_the_first_and_does_not_inherit_its_acceptance(catalogue, tmp_path):
    event = new_event(catalogue, tmp_path)
    send(event, ("Anna", BANNED))
    assert "- Hunter is banned at this event." in message_for(entry_of(event, "Anna"), "Cup")
    event.accept(entry_of(event, "Anna"), "Proxy for a Warder")
    assert statuses(reopened(event)) == [("Anna", "accepted")]
    send(event, ("ANNA", roster_text(f"{MARCHERS}, {{name: Hunter, count: 2}}, Warder")))
    (entry,) = event.entries()
    assert (entry.player, entry.status, len(entry.versions)) == ("Anna", "illegal", 2)
    said = sorted(changes(*map(event.judged, entry.versions)))
    assert said == ["Added Warder", "Changed Hunter: 1 → 2"]
    event.remove([entry.latest])
    assert statuses(event) == [("Anna", "accepted")]


@pytest.mark.parametrize(
    ("terms", "status"),
    [
        ({"name": "Renamed"}, "accepted"),
        ({"banned": ("Hunter", "Combat Engineer")}, "illegal"),
        ({"limit": 4}, "illegal"),
        ({"banned": ()}, "legal"),
    ],
)
def test_an_acceptance_covers_no_problem_that_new_terms_bring(catalogue, tmp_path, terms, status):
    event = new_event(catalogue, tmp_path)
    send(event, ("Anna", BANNED))
    event.accept(entry_of(event, "Anna"), "Proxy")
    changed = Event(new_event(catalogue, **terms).referee, event.folder)
    assert statuses(changed) == [("Anna", status)]
    assert (b"Proxy" in table_csv(changed.entries())) == (status == "accepted")


def test_a_file_named_after_the_event_or_its_army_replaces_nobodys(catalogue, tmp_path):
    names = ("Marcher Worlds", "Marcher Worlds (1)", "Spring Pulse", "Spring Pulse (1)")
    names += ("Cy_spring_pulse_list", "Spring Pulse - Dee v2", "~$Anna")
    files = {f"{name}.roster": roster_text(name=f"No. {n}") for n, name in enumerate(names)}
    event = new_event(catalogue)
    event.take(from_files([folder_of(tmp_path, files)], event.referee))
    assert {entry.player for entry in event.entries()} == {*names[:4], "Cy", "Dee"}


@pytest.mark.parametrize(
    ("names", "players"),
    [
        (["New Roster", "New Roster (1)"], ["New Roster", "New Roster (1)"]),
        (["Unnamed list", "Unnamed list (1)"], ["Unnamed list", "Unnamed list (1)"]),
        (["Anna/2000pts", "Bo/2000pts"], ["Anna", "Bo"]),
        (["Anna/Marcher Worlds", "Bo/list 1"], ["Anna", "Bo"]),
        (["Anna/list", "Anna/list v2"], ["Anna"]),
        (["Jo Liste 1", "Ede lista_2"], ["Ede", "Jo"]),
        (["Late/army", "Late/list"], ["army", "list"]),
        (["list - Bo", "Cy.roster", "Dee - Marcher Worlds"], ["Bo", "Cy", "Dee"]),
        (["Anna - Storm", "Lista", "Newton", "Max"], ["Anna - Storm", "Lista", "Max", "Newton"]),
    ],
)
def test_only_a_persons_name_is_taken_for_the_players(catalogue, tmp_path, names, players):
    files = {f"{name}.txt": roster_text(name=f"No. {n}") for n, name in enumerate(names)}
    event = new_event(catalogue)
    event.take(from_files([folder_of(tmp_path, files)], event.referee))
    assert [entry.player for entry in event.entries()] == players


def test_each_players_folder_may_be_dropped_by_itself(catalogue, tmp_path):
    folder = folder_of(tmp_path, {"Anna/list.txt": BANNED, "Bo/list.txt": BANNED})
    event = new_event(catalogue)
    for name in ("Anna", "Bo"):
        event.take(from_files([folder / name], event.referee))
    assert statuses(event) == [("Anna", "illegal"), ("Bo", "illegal")]


@pytest.mark.parametrize("name", ["list.txt", "skirmish.txt", "Dust Runners.roster"])
@pytest.mark.parametrize("dropped", ["", "*", "*/*"])
@pytest.mark.parametrize("bobs", [BANNED, roster_text(f"{MARCHERS}, Hunter, Warder")])
def test_files_of_one_name_in_two_folders_are_two_players(catalogue, tmp_path, name, dropped, bobs):
    event = new_event(catalogue, tmp_path)
    for alices, status in ((BANNED, "illegal"), (roster_text(), "legal")):
        folder = folder_of(tmp_path, {f"alice/{name}": alices, f"bob/{name}": bobs})
        paths = list(folder.glob(dropped)) if dropped else [folder]
        event.take(from_files(paths, event.referee))
        assert sorted(statuses(event)) == [("alice", status), ("bob", "illegal")]


@pytest.mark.parametrize("name", ["skirmish.txt", "lists/skirmish.txt"])
def test_a_folder_that_comes_later_replaces_no_other_players_file(catalogue, tmp_path, name):
    event = new_event(catalogue, tmp_path)
    for player, text in (("alice", BANNED), ("bob", BANNED + "\n"), ("alice", roster_text())):
        folder = folder_of(tmp_path, {f"{player}/{name}": text})
        (event := reopened(event)).take(from_files([folder / player], event.referee))
    assert statuses(event) == [("bob", "illegal"), ("skirmish", "legal")]


def test_a_zip_is_a_folder_and_a_photo_in_it_is_no_second_list(catalogue, tmp_path):
    for player in ("alice", "bob"):
        with zipfile.ZipFile(tmp_path / f"{player}.zip", "w") as archive:
            archive.writestr("skirmish.txt", roster_text())
            archive.writestr("IMG_1.jpg", b"\xff\xd8\x00\x81")
    event = new_event(catalogue)
    event.take(from_files(list(tmp_path.glob("*.zip")), event.referee))
    assert statuses(event)[2:] == [("alice", "legal"), ("bob", "legal")]


def test_a_late_file_replaces_its_players_in_a_folder_of_many_and_says_so(catalogue, tmp_path):
    files = {"Anna.txt": BANNED, "Bo.txt": OTHER_ARMY, "Late/Anna.txt": roster_text()}
    event = new_event(catalogue)
    intake = event.take(from_files([folder_of(tmp_path, files)], event.referee))
    assert statuses(event) == [("Anna", "legal"), ("Bo", "legal")]
    assert list(replacements(event, intake)) == [
        "sent/Late/Anna.txt replaced sent/Anna.txt: check that it is the same player."
    ]


def test_a_folder_that_fills_up_is_no_players(catalogue, tmp_path):
    event, files = new_event(catalogue, tmp_path), {}
    for name, text in (("Anna", roster_text()), ("Bo", OTHER_ARMY), ("Late/Anna", BANNED)):
        files[f"{name}.txt"] = text
        (event := reopened(event)).take(from_files([folder_of(tmp_path, files)], event.referee))
    assert statuses(event) == [("Anna", "illegal"), ("Bo", "legal")]


def test_a_players_folder_is_still_theirs_with_a_spare_list_in_it(catalogue, tmp_path):
    event = new_event(catalogue, tmp_path)
    drops = ("Anna/skirmish", BANNED), ("Anna/spare", OTHER_ARMY), ("Bo/skirmish", roster_text())
    for name, text in drops:
        folder = folder_of(tmp_path, {f"{name}.txt": text})
        event.take(from_files([(folder / name).parent], event.referee))
    assert {("skirmish", "illegal"), ("Bo", "legal")} <= {*statuses(event)}


def test_the_organiser_is_told_when_folders_name_the_players(catalogue, tmp_path):
    files = {"Monday/Anna.txt": roster_text(), "Tuesday/Anna.txt": BANNED}
    event = new_event(catalogue)
    intake = event.take(from_files([folder_of(tmp_path, files)], event.referee))
    assert intake_in_words(event, intake)[1] == (
        "Several folders hold a list called “Anna”, so each folder counts as a player: "
        "Monday, Tuesday. If these are not players, rename them."
    )


def test_a_change_of_faction_is_marked_across_an_unreadable_file(catalogue):
    event = new_event(catalogue)
    for text in (roster_text(), "game: [", OTHER_ARMY):
        send(event, ("Anna", text))
    assert entry_of(event, "Anna").former_faction == "Marcher Worlds"


@pytest.mark.parametrize("lists", [1, 2])
def test_an_unreadable_file_stands_beside_a_good_list_until_the_next(catalogue, tmp_path, lists):
    event, good = new_event(catalogue, tmp_path, lists=lists), [("Anna", "legal")] * lists
    send(event, *[("Anna", OTHER_ARMY), ("Anna", roster_text())][-lists:])
    for broken in ("game: [", "game: [["):
        said = intake_in_words(event, send(event, ("Anna", broken)))
        assert "Anna’s new file cannot be read, so the earlier list still counts." in said
        assert statuses(reopened(event)) == [("Anna", "unreadable"), *good]
    if lists == 2:
        send(event, ("Anna", f"{OTHER_ARMY}name: Mended\n"))
        assert statuses(reopened(event)) == [("Anna", "unreadable"), *good]
    send(event, ("Anna", BANNED))
    assert statuses(reopened(event)) == [("Anna", "illegal"), *good[1:]]
    assert len(entry_of(event, "Anna").versions) == 4


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        ("1.txt 2.txt 2.txt! 1.txt", [(3, "2.txt!"), (1, "1.txt"), (2, "2.txt")]),
        ("1.txt 2.txt 2.txt! 1.txt 2.txt", [(1, "1.txt"), (2, "2.txt")]),
        ("1.txt 2.txt 2.pdf! 2.txt", [(1, "1.txt"), (2, "2.txt")]),
        ("1.txt 1.txt! 2.txt", [(3, "1.txt!"), (1, "1.txt"), (2, "2.txt")]),
        ("1.txt 1.txt! 2.txt 3.txt", [(1, "3.txt"), (2, "2.txt")]),
        ("1.txt 1.txt! 1.txt", [(1, "1.txt")]),
        ("1.txt 2.txt! 2.txt", [(1, "1.txt"), (2, "2.txt")]),
        ("1.txt 2.txt 2_fixed.txt! 1_v2.txt 2_v3.txt", [(1, "1_v2.txt"), (2, "2_v3.txt")]),
        ("1.txt 1_v2.roster 2.txt", [(1, "1_v2.roster"), (2, "2.txt")]),
        ("1.txt 2.txt 2.txt! 1.txt! 1.txt", [(3, "2.txt!"), (1, "1.txt"), (2, "2.txt")]),
    ],
)
def test_an_unreadable_correction_waits_for_the_list_of_its_name(
    catalogue, tmp_path, sent, expected
):
    """The files come one by one, and those with "!" are damaged."""
    event = new_event(catalogue, lists=2)
    for turn, name in enumerate(sent.split()):
        text = f"game: [{turn}" if "!" in name else roster_text(name=f"Try {turn}")
        file = tmp_path / f"Anna list {name.rstrip('!')}"
        file.write_text(text)
        event.take(from_files([file], event.referee))
    marks = {"legal": "", "unreadable": "!"}
    found = [(e.number, e.latest.source.split()[-1] + marks[e.status]) for e in event.entries()]
    assert found == expected


@pytest.mark.parametrize("broken", ["game: [", "See you on Saturday!", b"\xff\xd8\x00\x81"])
@pytest.mark.parametrize(
    ("good", "newer"),
    [
        ("Anna.txt", "Anna.txt"),
        ("Anna.txt", "Anna v2.txt"),
        ("Anna.txt", "Anna.pdf"),
        ("Anna/list.txt", "Anna/list.txt"),
    ],
)
def test_a_newer_unreadable_file_replaces_no_readable_one(catalogue, tmp_path, good, newer, broken):
    folder, event = folder_of(tmp_path, {good: roster_text()}), new_event(catalogue, tmp_path)
    event.take(from_files([folder], event.referee))
    later = (folder / good).stat().st_mtime + 60
    (folder / newer).write_bytes(broken if isinstance(broken, bytes) else broken.encode())
    os.utime(folder / newer, (later, later))
    event.take(from_files([folder], event.referee))
    assert statuses(reopened(event)) == [("Anna", "unreadable"), ("Anna", "legal")]


def test_an_old_file_that_comes_again_in_a_zip_replaces_no_newer_list(catalogue, tmp_path):
    folder, event = folder_of(tmp_path, {"Anna.txt": BANNED}), new_event(catalogue)
    event.take(from_files([folder], event.referee))
    send(event, ("Anna", roster_text()))
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.write(folder / "Anna.txt", "Anna.txt")
    assert event.take(from_files([tmp_path / "all.zip"], event.referee)).known == 1
    assert statuses(event) == [("Anna", "legal")]


def test_a_renamed_event_still_knows_its_files(catalogue, tmp_path):
    folder = folder_of(tmp_path, {"Anna - Spring Pulse.txt": BANNED})
    event = new_event(catalogue, tmp_path)
    event.take(from_files([folder], event.referee))
    renamed = Event(new_event(catalogue, name="Cup").referee, event.folder)
    assert renamed.take(from_files([folder], renamed.referee)) == ([], [], 1)


@pytest.mark.parametrize("label", ["", "Rack: ", "Cyphers: ", "Rack:\n"])
def test_a_typed_rack_may_stand_on_one_line(catalogue, label):
    typed = TYPED + label + RACK
    event = new_event(catalogue)
    send(event, ("Anna", typed), ("Bo", f"{typed}, Cryo Lock"), ("Cy", f"{typed}, Mind Trick"))
    assert statuses(event) == [("Bo", "illegal"), ("Cy", "illegal"), ("Anna", "legal")]
    assert entry_of(event, "Bo").problems() == ["Cryo Lock is banned at this event."]


@pytest.mark.parametrize("label", ["Hunter: ", "Huntr: ", "plus my Hunter and these: "])
def test_no_unit_hides_before_a_line_of_cards(catalogue, label):
    event = new_event(catalogue)
    send(event, ("Anna", f"{TYPED}{label}{RACK}"))
    assert statuses(event) == [("Anna", "illegal")]


def test_a_player_may_go_back_to_an_earlier_list(catalogue):
    event = new_event(catalogue)
    for text in (roster_text(), BANNED, roster_text(), roster_text()):
        send(event, ("Anna", text))
    assert [(e.status, len(e.versions)) for e in event.entries()] == [("legal", 3)]


def test_a_renamed_player_is_still_known_by_the_old_name(catalogue):
    event = new_event(catalogue)
    send(event, ("xX_bob", BANNED))
    event.rename(entry_of(event, "xX_bob"), "Robert")
    send(event, ("xX_bob", roster_text()))
    assert statuses(event) == [("Robert", "legal")]


def test_two_players_of_one_name_are_told_apart(catalogue):
    event = new_event(catalogue)
    intake = send(event, ("Alex", BANNED), ("Alex", OTHER_ARMY))
    assert "check that it is the same player" in next(replacements(event, intake))
    entry = entry_of(event, "Alex")
    assert entry.former_faction == "Marcher Worlds"
    event.separate(entry, entry.latest)
    send(event, ("Alex", roster_text(f"{ALLIANCE}, Paladin Weaver", "Iron Star Alliance")))
    assert [(e.player, len(e.versions)) for e in event.entries()] == [("Alex", 1), ("Alex (2)", 2)]
    event.merge(entry_of(event, "Alex (2)"), entry_of(event, "Alex"))
    assert [len(entry.versions) for entry in event.entries()] == [3]


def test_with_two_lists_each_a_third_replaces_the_one_like_it(catalogue):
    event = new_event(catalogue, lists=2)
    send(event, ("Anna", roster_text(f"{MARCHERS}, Hunter", name="Fast")))
    assert entry_of(event, "Anna").missing == 1
    send(event, ("Anna", roster_text(name="Slow")))
    send(event, ("Anna", roster_text(f"{MARCHERS}, Warder", name="Fast")))
    found = [
        (e.number, e.judged.name, len(e.versions), e.status, e.missing) for e in event.entries()
    ]
    assert found == [(1, "Fast", 2, "legal", 0), (2, "Slow", 1, "legal", 0)]


@pytest.mark.parametrize(
    "posts",
    [
        [["Fast", "broken"], ["Slow"]],
        [["Fast", "broken", "Slow"]],
        [["broken"], ["Fast"], ["Slow"]],
        [["old Fast", "Slow"], ["older Fast", "Fast"]],
        [["old Fast", "Fast", "Slow"]],
    ],
)
def test_with_two_lists_each_the_right_two_count(catalogue, posts):
    texts = {
        "Fast": roster_text(name="Fast"),
        "Slow": roster_text(name="Slow"),
        "old Fast": roster_text("Hunter", name="Fast"),
        "older Fast": roster_text(f"{MARCHERS}, Hunter", name="Fast"),
        "broken": "game: [",
    }
    event = new_event(catalogue, lists=2)
    for post in posts:
        send(event, *(("Anna", texts[each]) for each in post))
    found = sorted((entry.judged.name, entry.status) for entry in event.entries())
    assert found == [("Fast", "legal"), ("Slow", "legal")]


def test_a_file_replaces_the_one_of_its_name_however_like_the_other(catalogue, tmp_path):
    event = new_event(catalogue, lists=2)
    files = {"Anna list 1.txt": roster_text(), "Anna list 2.txt": OTHER_ARMY}
    for changed in ({}, {"Anna list 2.txt": BANNED}):
        event.take(from_files([folder_of(tmp_path, files | changed)], event.referee))
    assert [(each.number, each.status) for each in event.entries()] == [
        (2, "illegal"),
        (1, "legal"),
    ]


@pytest.mark.parametrize("order", [("1", "1 v2", "2"), ("1", "2", "1 v2"), ("2", "1", "1 v2")])
@pytest.mark.parametrize("together", [True, False])
def test_a_revised_file_replaces_its_own_list_however_like_the_other(
    catalogue, tmp_path, order, together
):
    texts = {"1": OTHER_ARMY, "2": BANNED, "1 v2": roster_text(name="New")}
    event, files = new_event(catalogue, lists=2), {}
    for name in order:
        files[f"Cleo list {name}.txt"] = texts[name]
        if not together or len(files) == len(order):
            event.take(from_files([folder_of(tmp_path, files)], event.referee))
    found = [(each.latest.source.split(" list ")[1], each.status) for each in event.entries()]
    assert found == [("2.txt", "illegal"), ("1 v2.txt", "legal")]


def test_of_two_files_that_differ_only_in_their_ending_the_exact_name_decides(catalogue, tmp_path):
    event, files = new_event(catalogue, lists=2), {}
    both = {"Anna.txt": roster_text(), "Anna.roster": OTHER_ARMY}
    for changed in (both, {"Anna.roster": "game: ["}, {"Anna.txt": BANNED}):
        files |= changed
        event.take(from_files([folder_of(tmp_path, files)], event.referee))
    found = [(each.status, len(each.versions)) for each in event.entries()]
    assert found == [("unreadable", 1), ("illegal", 2), ("legal", 1)]


@pytest.mark.parametrize(
    ("lists", "sent", "expected"),
    [
        (2, "Jo Jo! Joe", [("legal", 1), ("legal", 2)]),
        (2, "Jo Joe", [("legal", 1), ("legal", 1)]),
        (1, "Jo Joe", [("legal", 2)]),
        (1, "Jo Joe!", [("unreadable", 1), ("legal", 1)]),
        (1, "Joe! Jo", [("legal", 2)]),
        (1, "Joe Jo!", [("unreadable", 1), ("legal", 1)]),
    ],
)
def test_an_entry_given_to_a_player_displaces_no_list_that_still_counts(
    catalogue, lists, sent, expected
):
    event = new_event(catalogue, lists=lists)
    for turn, name in enumerate(sent.split()):
        text = "game: [" if "!" in name else roster_text(name=f"Try {turn}")
        send(event, (name.rstrip("!"), text))
    event.give_to(entry_of(event, "Joe"), "Jo")
    assert [(each.status, len(each.versions)) for each in event.entries()] == expected
    assert {each.player for each in event.entries()} == {"Jo"}


def test_a_list_past_a_players_number_is_an_error(catalogue, tmp_path):
    event = new_event(catalogue, tmp_path, lists=2)
    send(event, ("Anna", roster_text()), ("Anna", OTHER_ARMY))
    stricter = Event(new_event(catalogue).referee, event.folder)
    assert statuses(stricter) == [("Anna", "illegal"), ("Anna", "legal")]


def test_cancelling_keeps_nothing(catalogue, tmp_path):
    def stop(done, _):
        if done:
            raise Cancelled

    event = new_event(catalogue, tmp_path)
    post = from_files([folder_of(tmp_path, {"A.txt": BANNED, "B.txt": OTHER_ARMY})], event.referee)
    with pytest.raises(Cancelled):
        event.take(post, stop)
    assert event.entries() == reopened(event).entries() == []


@pytest.mark.parametrize("writes", range(4))
def test_a_kill_between_any_two_writes_leaves_whole_entries(
    catalogue, tmp_path, monkeypatch, writes
):
    event, write, left = new_event(catalogue, tmp_path), storage.write_inside, iter(range(writes))

    def until_killed(file, content):
        if next(left, None) is None:
            raise SystemExit
        write(file, content)

    monkeypatch.setattr(storage, "write_inside", until_killed)
    with pytest.raises(SystemExit):
        send(event, ("Anna", roster_text()), ("Bo", OTHER_ARMY))
    assert statuses(reopened(event)) == [("Anna", "legal")][: writes // 2]


def test_a_backup_restores_an_event_and_adds_to_one_that_is_there(catalogue, tmp_path):
    here, there = (Library(tmp_path / name, Settings(tmp_path / name)) for name in "ab")
    event = new_event(catalogue, here.home)
    for number, sent in enumerate((("Anna", BANNED), ("Bo", OTHER_ARMY))):
        send(event, sent)
        backup.back_up(here, tmp_path / f"{number}.zip")
        backup.restore(there, catalogue, tmp_path / f"{number}.zip")
    (folder,) = storage.stored_events(there.home)
    assert statuses(Event(event.referee, folder)) == [("Anna", "illegal"), ("Bo", "legal")]
    assert not here.files()
    assert not there.files()
