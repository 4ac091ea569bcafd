"""`serve --lan`: the addresses at which phones in the same home can reach this machine."""

from ipaddress import IPv4Address, ip_network

import ifaddr

# Likeliest first. Home routers use the first, VPNs often the second, and Docker the third.
HOME_NETWORKS = [ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# How the adapters of containers, virtual machines and VPNs are named.
VIRTUAL = ("br-", "bridge", "docker", "podman", "tun", "utun", "vbox", "virbr", "vmnet", "wg")


def addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be its Wi-Fi or cable first."""
    found = [
        (adapter.name.startswith(VIRTUAL), [address not in each for each in HOME_NETWORKS], address)
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4)
        if not (address.is_loopback or address.is_link_local)
    ]
    return [str(address) for *_, address in sorted(found)]
