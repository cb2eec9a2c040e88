"""How other computers can reach this one."""

import socket

EVERY_INTERFACE = "0.0.0.0"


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
