#!/bin/sh
# make-databases.sh PYTHON FOLDER: has the TensorHive that PYTHON imports make one history in three releases' schemas,
# as FOLDER/NAME.sqlite and FOLDER/NAME.sql. The .sql files beside this script come from TensorHive 1.1.0.
set -eu
mkdir -p "$2"
HOME=$(cd "$2" && pwd) PYTHONDONTWRITEBYTECODE=1 "$1" - <<'PYTHON'
import sqlite3
from datetime import datetime
from pathlib import Path

from alembic import command
from alembic.config import Config
from tensorhive import database
from tensorhive.config import CONFIG_FILES

database.ensure_db_with_current_schema()
from tensorhive.models.Reservation import Reservation
from tensorhive.models.Resource import Resource
from tensorhive.models.Role import Role
from tensorhive.models.User import User


def uuid(letter):
    return f"GPU-{letter * 8}-0000-0000-0000-000000000000"


def reserve(user, title, card, start, end):
    row = Reservation(user_id=user.id, title=title, description="", resource_id=uuid(card), start=start, end=end)
    row.save()
    return row


def keep(name):
    path = (CONFIG_FILES.config_dir / "database.sqlite").rename(Path.home() / f"{name}.sqlite")
    path.with_suffix(".sql").write_text("\n".join(sqlite3.connect(path).iterdump()) + "\n", encoding="utf-8")


def keep_as_of(revision, name):
    config = Config(CONFIG_FILES.ALEMBIC_CONFIG_PATH)
    config.set_main_option("script_location", CONFIG_FILES.MIGRATIONS_CONFIG_PATH)
    command.upgrade(config, revision)
    old = sqlite3.connect(CONFIG_FILES.config_dir / "database.sqlite", isolation_level=None)
    old.execute("ATTACH ? AS new", [str(Path.home() / "current.sqlite")])
    old.execute("INSERT INTO users (id, username, _hashed_password) SELECT id, username, '' FROM new.users")
    old.execute("INSERT INTO reservations (id, user_id, title, protected_resource_id, _starts_at, _ends_at)"
                " SELECT id, user_id, title, resource_id, _start, _end FROM new.reservations"
                " WHERE is_cancelled IS NULL")
    if old.execute("SELECT 1 FROM sqlite_master WHERE name = 'resources'").fetchone():
        old.execute("INSERT INTO resources SELECT id, name FROM new.resources")
    old.close()
    keep(name)


anna, bob = (User(username=name, email=f"{name}@example.org", password="not a secret", roles=[Role(name="user")])
             for name in ("anna", "bob"))
anna.save()
bob.save()
for card, model, host in ("a", "NVIDIA A100", "gpu1"), ("b", "Tesla T4", "gpu1"), ("c", "Tesla T4", "gpu2"):
    Resource(id=uuid(card), name=model, hostname=f"{host}.example.org").save()

cancelled = reserve(bob, "Cancelled", "a", datetime(2021, 3, 28, 9), datetime(2021, 3, 28, 12))
cancelled.is_cancelled = True
cancelled.save()
for card in "abc":
    reserve(anna, "Training", card, datetime(2021, 3, 27, 22), datetime(2021, 4, 4, 22))
reserve(bob, "Zażółć <b>", "b", datetime(2077, 1, 11, 9, 0, 0, 500000), datetime(2077, 1, 11, 12))
reserve(bob, "On a card that is gone", "d", datetime(2020, 6, 1, 8), datetime(2020, 6, 1, 9))
database.db_session.remove()

keep("current")
keep_as_of("06ce06e9bb85", "no-hostnames")
keep_as_of("ce624ab2c458", "oldest")
PYTHON
