"""Where friends can find this server."""

from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

import ifaddr

# Containers, virtual machines and VPNs have private addresses that no phone in the room can reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "virtual", "vbox", "vmnet", "vmware", "tun", "tailscale", "wg")


def url_of(host: str, port: int) -> str:
    """
    >>> url_of("::1", 8155)
    'http://[::1]:8155/'
    """
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def lan_urls(bound_to: str, port: int) -> list[str]:
    """Return the addresses at which other devices can reach a listening socket, likeliest first."""
    address = ip_address(bound_to)
    if address.is_loopback:
        return []
    if not address.is_unspecified:
        return [url_of(bound_to, port)]
    return [url_of(host, port) for host in likeliest_first(_interfaces())]


def own_addresses() -> list[str]:
    """Return this computer's IPv4 addresses, with loopback."""
    return [host for _, host in _interfaces()]


def _interfaces() -> list[tuple[str, str]]:
    return [
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # An IPv6 address is a tuple.
    ]


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Order (interface, IPv4 address) pairs by how much they look like the room's own network."""
    ranked = []
    for name, host in interfaces:
        address = IPv4Address(host)
        if not (address.is_loopback or address.is_link_local):
            is_virtual = any(word in name.lower() for word in _VIRTUAL)
            ranked.append((is_virtual, not address.is_private, not host.startswith("192.168."), host))
    return [host for *_, host in sorted(ranked)]
