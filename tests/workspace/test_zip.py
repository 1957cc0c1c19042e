import json
import os
import stat
import zipfile
from itertools import count
from pathlib import Path

import pytest

from tests import widgets
from tests.command import tree, war_kata
from tests.learner import Learner
from war_kata.coach.notebook.my_work import save_or_load
from war_kata.course.syllabus import KATAS
from war_kata.rules.catalogue import SOLUTIONS
from war_kata.workspace import saving, zip_format, zip_import
from war_kata.workspace.location import WorkspaceError
from war_kata.workspace.notes import read_notes
from war_kata.workspace.starters import solution, starter, starter_file

SAVED = Path(__file__).with_name("format-1.zip")


def contents(path=SAVED):
    with zipfile.ZipFile(path) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def zip_of(folder, files):
    with zipfile.ZipFile(folder / "work.zip", "w", zipfile.ZIP_DEFLATED) as made:
        for name, data in files.items():
            made.writestr(name, data)
    return folder / "work.zip"


def assert_restored(learner):
    assert learner.check("new_deck").status == "passed"
    assert "return [deck, deck]  # Zoë's first go" in learner.text("deal")
    assert read_notes(learner.workspace).hints == {"deal": 2}


@pytest.mark.parametrize("version", range(1, zip_format.FORMAT + 1))
def test_a_zip_of_each_format_loads(learner, version):
    path = SAVED.with_name(f"format-{version}.zip")
    assert json.loads(contents(path)["war-kata.json"])["format"] == version
    assert "Loaded deck.py, warmup.py" in war_kata("import", path)
    assert_restored(learner)
    assert "here already" in war_kata("import", path)


def test_there_and_back_byte_for_byte(learner, tmp_path):
    learner.solve("rank_of")
    learner.file("rank_of").write_bytes(learner.text("rank_of").encode("utf-16"))
    learner.file("deal").write_bytes("# café\r\ndef deal(:\r\n".encode("cp1252"))
    (learner.workspace.katas / "mes outils.py").write_text("ACE = 14\n")
    war_kata("export", tmp_path / "zoë")
    details = json.loads(contents(tmp_path / "zoë.zip")["war-kata.json"])
    assert (details["progress"]["rank_of"], details["progress"]["deal"]) == ("passed", "failed")

    other = Learner(tmp_path / "laptop")
    zip_import.load(other.workspace, "zoë.zip", tmp_path / "zoë.zip")
    here, there = (
        {p.name: d for p, d in tree(w.workspace.katas).items()} for w in (learner, other)
    )
    assert there == here


def test_export_asks_once_for_a_name_and_the_zip_carries_it(learner, tmp_path, monkeypatch):
    assert "add --name" in war_kata("export", tmp_path / "nobody.zip")
    replies = ["  Zoe\u0308 O'Neil/Lee "]
    monkeypatch.setattr("war_kata.cli.workspace._ask_name", replies.pop)
    war_kata("export", tmp_path / "first.zip")
    war_kata("export", tmp_path)
    [path] = tmp_path.glob("war-kata-Zoë-O-Neil-Lee-*.zip")
    assert json.loads(contents(path)["war-kata.json"])["name"] == "Zoë O'Neil/Lee"
    assert "up to 60 letters" in war_kata("export", "--name", "x" * 61, status=2)

    other = Learner(tmp_path / "laptop")
    zip_import.load(other.workspace, path.name, path)
    assert read_notes(other.workspace).name == "Zoë O'Neil/Lee"


@pytest.mark.parametrize("name", ["Deck.py", "deck (1).py", "DECK.PY", "deck.py.txt"])
@pytest.mark.parametrize("beside", [None, starter_file("deck.py")], ids=["alone", "starter"])
def test_a_renamed_kata_file_is_loaded_where_it_is_checked(learner, tmp_path, name, beside):
    files = contents()
    files[f"katas/{name}"] = files.pop("katas/deck.py")
    files |= {"katas/deck.py": beside} if beside else {}
    assert f"{name} is called deck.py here" in war_kata("import", zip_of(tmp_path, files))
    assert "Zoë's first go" in learner.text("deal")


def test_a_second_copy_of_a_kata_file_is_said_not_to_count(learner, tmp_path):
    path = zip_of(tmp_path, contents() | {"katas/deck (1).py": "def deal(deck): ..."})
    assert "I do not check deck (1).py" in war_kata("import", path)
    assert "Zoë's first go" in learner.text("deal")


def test_export_never_destroys_a_file(learner, tmp_path):
    (tmp_path / "photos.zip").write_text("precious")
    assert "Choose another name" in war_kata("export", tmp_path / "photos.zip", status=2)
    assert (tmp_path / "photos.zip").read_text() == "precious"
    (tmp_path / "mine.zip").write_bytes(SAVED.read_bytes())
    war_kata("export", tmp_path / "mine.zip")
    assert (learner.workspace.state / "replaced/1-mine.zip").read_bytes() == SAVED.read_bytes()


def test_undo_brings_back_what_an_import_replaced(learner):
    learner.edit(
        "deal", "def odd(deck):\n    return deck[1::2]\n\n\ndef deal(deck):\n    odd(deck)"
    )
    before = learner.file("deal").read_bytes()
    assert "war-kata undo deal" in war_kata("import", SAVED)
    assert_restored(learner)
    assert (learner.workspace.state / "replaced/1-deck.py").read_bytes() == before
    war_kata("undo", "deal")
    assert "deck[1::2]" in learner.text("deal")
    assert "Zoë" not in learner.text("deal")
    assert learner.check("new_deck").status == "passed"


@pytest.mark.parametrize("file", sorted(zip_format.KATA_FILES))
def test_every_kind_of_kata_is_kept_or_can_be_undone(learner, file):
    def load(text):
        zip_import.load(learner.workspace, "a.zip", zip_format.pack({file: text.encode()}, {}))

    katas = [kata for kata in KATAS.values() if kata.file == file]
    theirs = (SOLUTIONS / file).read_text(encoding="utf-8")
    mine = theirs.replace('    """', '    """Mine. ').replace('    """Mine. \n', '    """\n')
    (learner.workspace.katas / file).write_text(mine, encoding="utf-8")
    load(f"{starter_file(file)}# nothing started\n")
    assert all("Mine." in saving.current_version(learner.workspace, kata) for kata in katas)
    load(theirs)
    assert (learner.workspace.katas / file).read_text(encoding="utf-8") == theirs
    for kata in katas:
        saving.undo(learner.workspace, kata)
        assert "Mine." in saving.current_version(learner.workspace, kata)


def test_a_starter_in_the_zip_never_replaces_work(learner):
    learner.solve("shuffled", "rank_of")
    assert "left as you had it: rank_of, shuffled." in war_kata("import", SAVED)
    assert_restored(learner)
    assert {learner.check(name).status for name in ("shuffled", "rank_of")} == {"passed"}


def test_a_zip_from_an_older_course_takes_no_kata_away(learner, tmp_path):
    files = {"war-kata.json": '{"format": 1}', "katas/cards.py": solution(KATAS["rank_of"])}
    war_kata("import", zip_of(tmp_path, files))
    assert learner.check("rank_of").status == "passed"
    assert starter(KATAS["beats"]) in learner.text("beats")


@pytest.mark.parametrize(
    "again",
    [
        lambda files: {f"work (1)/{name}": data for name, data in files.items()} | {"a/": ""},
        lambda files: {f"a/b/{name}".replace("/", "\\"): data for name, data in files.items()},
        lambda files: (
            {f"Zoe\u0308/{name}": data for name, data in files.items()}
            | {f"__MACOSX/Zoe\u0308/{name}": b"\0\5\26\7" for name in files}
            | {"Zoe\u0308/katas/._deck.py": b"\0\5\26\7", "Zoe\u0308/.DS_Store": b"\0"}
        ),
        lambda files: files | {"war-kata.json": files["war-kata.json"].decode().encode("utf-16")},
    ],
    ids=["Explorer", "PowerShell", "Finder", "Notepad"],
)
def test_a_zip_that_was_unpacked_and_zipped_again(learner, tmp_path, again):
    war_kata("import", zip_of(tmp_path, again(contents())))
    assert_restored(learner)
    assert not list(learner.workspace.katas.glob("._*"))


LINK = zipfile.ZipInfo("katas/link.py")
LINK.external_attr = (stat.S_IFLNK | 0o777) << 16


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        ({"../escape.py": ""}, "outside the workspace"),
        ({"katas\\..\\..\\escape.py": ""}, "outside the workspace"),
        ({"/escape.py": ""}, "outside the workspace"),
        ({"C:escape.py": ""}, "outside the workspace"),
        ({LINK: "../../escape.py"}, "a link"),
        ({"war-kata.json": '{"format": 99}'}, "newer War Kata, in format 99"),
        ({"war-kata.json": '{"format": "1"}'}, "war-kata.json is damaged"),
        ({"war-kata.json": "["}, "war-kata.json is damaged"),
        ({"katas/war.py": "#" * 1_000_001}, "war.py is over 1 MB"),
        ({"film.mov": bytes(33_000_000)}, "unzips to over 32 MB"),
        ({"old/katas/deck.py": ""}, "more than one set of katas"),
        ({"./katas/deck.py": ""}, "two files named"),
        ({f"katas/{'z' * 300}.py": ""}, "name cannot be used"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused_and_changes_nothing(learner, tmp_path, extra, words):
    path = zip_of(tmp_path, contents() | extra)
    before = tree(tmp_path)
    assert words in war_kata("import", path, status=2)
    assert tree(tmp_path) == before


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data.replace(b"katas/deck.py", b"katas/deck.pz", 1), "damaged"),
        (lambda data: data[:2000] + bytes(20) + data[2020:], "damaged"),
        (lambda data: b"", "not a zip"),
        (lambda data: data + bytes(8_000_000), "over 8 MB"),
    ],
)
def test_a_damaged_zip_is_refused_and_changes_nothing(learner, tmp_path, spoil, words):
    (tmp_path / "work.zip").write_bytes(spoil(SAVED.read_bytes()))
    before = tree(tmp_path)
    assert words in war_kata("import", tmp_path / "work.zip", status=2)
    assert tree(tmp_path) == before


def test_wherever_the_disk_fills_the_message_is_true(tmp_path, monkeypatch):
    whole, messages = os.fsync, []

    def fsync(file):
        if next(writes) >= room:
            raise OSError(28, "No space left on device")
        whole(file)

    monkeypatch.setattr(os, "fsync", fsync)
    for room in count():
        learner, writes = Learner(tmp_path / str(room)), count()
        learner.edit("deal", "return 'mine'")
        before = tree(learner.workspace.katas)
        try:
            zip_import.load(learner.workspace, "a.zip", SAVED)
        except WorkspaceError as error:
            messages.append(str(error))
            assert "No space left" in str(error)
            after = tree(learner.workspace.katas)
            changed = {path.name for path, _ in after.items() ^ before.items()}
            assert ("Your katas are as they were" in str(error)) == (not changed)
            assert all(name in str(error) for name in changed)
        else:
            break
    assert len(messages) > 3
    assert_restored(learner)


def test_the_warning_is_for_binder_alone(learner, monkeypatch):
    monkeypatch.setattr("os.environ", {})
    assert "Binder" not in widgets.text(save_or_load())
    monkeypatch.setattr("os.environ", {"BINDER_REQUEST": "v2/gh/owner/name/HEAD"})
    assert "Binder, which drops your files" in widgets.text(save_or_load())
