"""ns-3's own AODV and OLSR, on its IPv4 stack."""

import math
from typing import Any

from lanelink.ns3_scripts.bindings import create, native, ns3

_ARP_SETTINGS = {
    # ns-3 keeps three packets while it asks for an address, and shuns a silent neighbour for 100 s.
    "PendingQueueSize": "64",
    "WaitReplyTimeout": "100ms",
    "DeadTimeout": "1s",
}
_WIFI_INTERFACE = 1
_TABLES_EXPIRE_WITHIN_NS = 60_000_000_000


class IpRouting:
    def __init__(self, protocol: str, events: Any) -> None:
        for name, value in _ARP_SETTINGS.items():
            ns3.Config.SetDefault(f"ns3::ArpCache::{name}", ns3.StringValue(value))
        # OLSR's timers outlive Dispose and would then crash, so its nodes stay, switched off.
        self.disposable_after_ns = math.inf if protocol == "olsr" else _TABLES_EXPIRE_WITHIN_NS
        self.transport = native.IpTransport(events)
        self._stack = ns3.InternetStackHelper()
        self._stack.SetIpv6StackInstall(False)
        self._stack.SetRoutingHelper(ns3.AodvHelper() if protocol == "aodv" else ns3.OlsrHelper())
        self._nodes: dict[int, Any] = {}

    def switch_on(self, serial: int, device: Any, radio: Any) -> None:
        """A stack cannot be taken off a node again, so this node is not from the pool."""
        node = self._nodes[serial] = create(ns3.Node, "Node")
        node.AddDevice(device)
        radio.arrivals.node_id = node.GetId()  # the stack checks that events name their node
        self._stack.Install(node)
        ip = node.GetObject[ns3.Ipv4]()
        ip.AddInterface(device)
        address = native.IpTransport.ip_of(serial)
        ip.AddAddress(_WIFI_INTERFACE, ns3.Ipv4InterfaceAddress(address, ns3.Ipv4Mask("255.0.0.0")))
        ip.SetUp(_WIFI_INTERFACE)
        self.transport.attach(serial, node)

    def switch_off(self, serial: int) -> None:
        self.transport.detach(serial)
        self._nodes[serial].GetObject[ns3.Ipv4]().SetDown(_WIFI_INTERFACE)

    def dispose(self, serial: int) -> None:
        self._nodes.pop(serial).Dispose()
