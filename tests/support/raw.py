"""HTTP that no client library would send, and servers with a limit turned down."""

import http.client
import socket
import sys

UVICORN = "import uvicorn; uvicorn.main(['ligretto_site.asgi:application', '--port', '{port}'])"
SERVE = "import sys; sys.argv[1:] = ['serve', '--port', '{port}', *sys.argv[1:]]; cli.main()"


def tuned(module, start=SERVE, **constants):
    """A server's command, with these constants of the module changed."""
    changes = "".join(f"m.{name} = {value!r}; " for name, value in constants.items())
    script = f"from ligretto_site import cli; import {module} as m; {changes}{start}"
    return [sys.executable, "-c", script]


def send(server, data):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=20)
    connection.sendall(data)
    return connection


def answer(connection):
    response = http.client.HTTPResponse(connection)
    response.begin()
    response.body = response.read()
    return response


def ask(server, line, *headers):
    with send(server, b"\r\n".join([line + b" HTTP/1.1", *headers, b"", b""])) as connection:
        return answer(connection)
