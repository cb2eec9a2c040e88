"""How other computers can reach this one."""

import socket
from itertools import count
from urllib.parse import urlsplit

EVERY_INTERFACE = "0.0.0.0"
LOOPBACK = "127.0.0.1"


def local_addresses() -> list[str]:
    """This computer's addresses on its networks. Nothing is sent to find them."""
    import psutil

    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == socket.AF_INET
        if not entry.address.startswith(("127.", "169.254."))
    ]


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(1)
        return probe.connect_ex((LOOPBACK, port)) == 0


def first_free_port(start: int) -> int:
    return next(port for port in count(start) if not is_listening(port))


def for_others(url: str) -> list[str]:
    """An address of this app as other computers must spell it. Its port and path stay."""
    parts = urlsplit(url)
    if parts.hostname not in (LOOPBACK, "localhost", "::1"):
        return [url]
    port = f":{parts.port}" if parts.port else ""
    return [parts._replace(netloc=host + port).geturl() for host in local_addresses()]
