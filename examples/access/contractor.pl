% A contractor whose contract has ended. may(kit, read, manual) fails.
contractor(kit, 20260331).
today(20260402).
shared_link(manual, kit, 20260630).
network(kit, vpn).
