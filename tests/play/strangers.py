"""For tables that are played from several servers."""

import re


def code_of(host):
    return re.search(r"Room (\S+)", host.hand.text)[1]


def stranger(club, name="Zoe"):
    return club.player(name, channel=club.other_server())
