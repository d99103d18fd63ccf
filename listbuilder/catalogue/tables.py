"""The cache's tables, and writing them. Importing this is slow, so a warm start never does."""

import sqlite3
from itertools import islice
from pathlib import Path

import msgspec
from sqlalchemy import NullPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import Field, Session, SQLModel, create_engine, insert

from listbuilder.catalogue.compiled import Compiled, name_index
from listbuilder.catalogue.store import checksum


class Row(SQLModel):
    id: str = Field(primary_key=True)
    json_text: bytes
    checksum: int


class EntryRow(Row, table=True):
    __tablename__ = "entries"


class OverviewRow(Row, table=True):
    """What concerns the whole game: `system`, `ids`, `names` and `search/<faction>`."""

    __tablename__ = "overviews"


def write_tables(file: Path, compiled: Compiled) -> None:
    """Fills an empty file, in one transaction. Raises `sqlite3.Error`."""
    entries = {entry.id: entry for entry in compiled.entries}
    overviews: dict[str, object] = {
        "system": compiled.system,
        "ids": list(entries),
        "names": name_index(entries.values()),
    }
    for faction in compiled.system.factions:
        overviews[f"search/{faction.id}"] = compiled.search_texts.get(faction.id, {})
    engine = create_engine("sqlite://", creator=lambda: _connect(file), poolclass=NullPool)
    try:
        with Session(engine) as session, session.begin():
            SQLModel.metadata.create_all(session.connection())
            for table, values in ((EntryRow, entries), (OverviewRow, overviews)):
                # A few at a time, since a large game's rows are several times its size in memory.
                rows = (_row(id, value) for id, value in values.items())
                while some := list(islice(rows, 200 if table is EntryRow else 1)):
                    session.connection().execute(insert(table), some)
    except DBAPIError as error:
        raise sqlite3.Error(error.orig) from error


def _connect(file: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(file)
    # The file is a draft until it is renamed, so it needs no journal of its own on disk.
    connection.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")
    return connection


def _row(id: str, value: object) -> dict[str, object]:
    text = msgspec.json.encode(value)
    return {"id": id, "json_text": text, "checksum": checksum(id, text)}
