"""A real SMTP server on loopback. It adds each message, as Python's own parser reads it, to FOLDER/received.

Usage: smtp_server.py FOLDER PORT starttls|smtps|plain. It prints its port, which it chooses itself for 0.
"""

import asyncio
import email
import email.policy
import json
import ssl
import sys
from pathlib import Path
from typing import Any

from aiosmtpd.smtp import SMTP, AuthResult, Envelope, Session

folder, port, security = Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3]


class Mailbox:
    async def handle_RCPT(self, _server: SMTP, _session: Session, envelope: Envelope, address: str, _: Any) -> str:
        refusal = folder / "refusals" / address
        if refusal.exists():
            return refusal.read_text()
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _server: SMTP, _session: Session, envelope: Envelope) -> str:
        raw = envelope.original_content or b""
        message = email.message_from_bytes(raw, policy=email.policy.strict)
        record = {
            "recipients": envelope.rcpt_tos,
            "headers": [[name, str(value)] for name, value in message.items()],
            "body": message.get_payload(decode=True).decode(),
            "raw": raw.decode("ascii"),
        }
        with (folder / "received").open("a") as received:
            print(json.dumps(record), file=received)
        return "250 OK"


def authenticate(_server: SMTP, _session: Session, _envelope: Envelope, _mechanism: str, login: Any) -> AuthResult:
    (folder / "login-tried").touch()
    return AuthResult(success=(login.login, login.password.decode()) == (b"lab", "tajne hasło"), handled=False)


async def serve() -> None:
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(folder / "certificate.pem", folder / "key.pem")
    server = await asyncio.get_running_loop().create_server(
        lambda: SMTP(
            Mailbox(),
            hostname="localhost",
            tls_context=tls if security == "starttls" else None,
            authenticator=authenticate,
            auth_required=security == "starttls",
            auth_require_tls=False,  # A client that would log in too early must be able to.
        ),
        "127.0.0.1",
        port,
        ssl=tls if security == "smtps" else None,
    )
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


asyncio.run(serve())
