"""Requests on sockets of their own, for more at one moment than a client's threads can send."""

import json
import socket
from http.client import HTTPResponse


def send(server, path, body, api_key, key):
    """Returns the connection without waiting for the answer."""
    content = json.dumps(body)
    head = f"X-API-Key: {api_key}\r\nIdempotency-Key: {key}\r\nContent-Length: {len(content)}"
    connection = socket.create_connection(("127.0.0.1", server.settings["port"]))
    connection.sendall(f"POST {path} HTTP/1.1\r\nHost: hub\r\n{head}\r\n\r\n{content}".encode())
    return connection


def receive(connection):
    """The status, the body and the headers."""
    with connection, HTTPResponse(connection) as response:
        response.begin()
        return response.status, json.load(response), response.headers
