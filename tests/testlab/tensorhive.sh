#!/usr/bin/env bash
# tensorhive.sh PEER API_PORT WEB_PORT SSH_PORT LOGIN
# Runs the TensorHive that is installed in PEER on loopback, with its files in $HOME, until this script is ended.
# It watches two hosts of a TestLab with the key ~/key, and takes the time for its bookings from the file ~/now.
# For its tokens, which last a minute and a day as shipped, the time is in ~/token-time.
set -euo pipefail
peer=$1 api_port=$2 web_port=$3 ssh_port=$4 login=$5
cd "$HOME"

mkdir -p .config/TensorHive
cat >.config/TensorHive/main_config.ini <<INI
[ssh]
test_on_startup = off
timeout = 60
key_file = ~/key
[api]
url_hostname = 0.0.0.0
url_port = 1111
[api.server]
host = 127.0.0.1
port = $api_port
[web_app.server]
host = 127.0.0.1
port = $web_port
workers = 1
[monitoring_service]
update_interval = 5
[protection_service]
level = 0
notify_on_pty = no
[usage_logging_service]
enabled = no
[task_scheduling_service]
enabled = no
INI
for address in 127.0.0.11 127.0.0.12; do
    printf '[%s]\nuser = %s\nport = %s\n' "$address" "$login" "$ssh_port"
done >.config/TensorHive/hosts_config.ini

# It writes its address into its own package, so each server gets a copy, which Python finds first.
cp -Rs "$peer"/lib/python3.8/site-packages/tensorhive .
rm -f tensorhive/app/web/dist/static/config.json # The link would lead that into the installed package.

setsid "$peer/bin/python" - "$ssh_port" <<'PYTHON' &
import datetime, functools, pathlib, sys, types
import flask_jwt_extended.tokens, jwt.api_jwt, paramiko
from tensorhive import cli, database
from tensorhive.controllers import reservation
from tensorhive.models.Group import Group
from tensorhive.models.Resource import Resource
from tensorhive.models.Restriction import Restriction
from tensorhive.models.RestrictionSchedule import RestrictionSchedule
from tensorhive.models.Role import Role
from tensorhive.models.User import User


class Clock(datetime.datetime):
    file = "now"

    @classmethod
    def utcnow(cls):
        return cls.utcfromtimestamp(int(pathlib.Path(cls.file).read_text()))


class TokenClock(Clock):
    file = "token-time"


def user(name, *roles):
    roles = [Role(name=role) for role in ("user",) + roles]
    return User(username=name, email=name + "@example.org", password="tortoise-9-lamp", roles=roles).save()


reservation.datetime = Clock
jwt.api_jwt.datetime = TokenClock
flask_jwt_extended.tokens.datetime = types.SimpleNamespace(datetime=TokenClock, timedelta=datetime.timedelta)
# At a sign-up it would go to port 22, whatever its hosts file says.
paramiko.SSHClient.connect = functools.partialmethod(
    paramiko.SSHClient.connect, port=int(sys.argv[1]), look_for_keys=False, allow_agent=False)

database.ensure_db_with_current_schema()
since = datetime.datetime(2020, 1, 1)
staff = Group(name="staff").save()
for member in user("keeper", "admin"), user("member"), user("other"):
    staff.add_user(member)
Restriction(name="everything", starts_at=since, is_global=True).save().apply_to_group(staff)

nights = Restriction(name="nights", starts_at=since, is_global=False).save()
nights.apply_to_user(user("student"))
nights.apply_to_resource(Resource(id="GPU-00000000-0000-0000-0000-000000000021", name="T4", hostname="127.0.0.12").save())
nights.add_schedule(RestrictionSchedule(schedule_days="12345", hour_start=datetime.time(20), hour_end=datetime.time(6)).save())
database.db_session.remove()
cli.main([])
PYTHON
server=$!
trap 'kill -KILL -- "-$server"' EXIT
wait
