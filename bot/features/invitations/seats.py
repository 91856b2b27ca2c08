"""Keeping a seat for someone who has been challenged."""

from dataclasses import replace

from bot.features.invitations.errors import InvitationRefusal
from bot.tables import hosting, seating
from bot.tables.errors import Refusal, Refused
from bot.tables.seat import Invitation, Person
from bot.tables.table import Table


def invite(table: Table, guest: Person, sender_id: int, now: float) -> Table:
    seating.require_between_games(table)
    seating.seat_of(table, sender_id)
    if table.was_removed(guest.id) and hosting.cooldown(table, guest.id, now):
        raise Refused(InvitationRefusal.NO_CHALLENGES)
    if guest.id in table.present:
        raise Refused(InvitationRefusal.ALREADY_HERE)
    others = [i for i in table.invited if i.user_id != guest.id and not i.declined]
    if seating.free_seats(replace(table, invited=tuple(others))) <= 0:
        raise Refused(Refusal.FULL)
    return replace(table, invited=(*others, Invitation(guest.id, guest.name, sender_id)))


def decline(table: Table, user_id: int) -> Table:
    invited = (replace(i, declined=True) if i.user_id == user_id else i for i in table.invited)
    return replace(table, invited=tuple(invited))
