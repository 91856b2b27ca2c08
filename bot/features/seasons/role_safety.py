"""Which roles the bot may hand out."""

import discord

from bot.features.seasons.errors import SeasonRefusal

# What is harmless is listed, so that a permission that Discord adds later counts as a power.
_HARMLESS = discord.Permissions(
    add_reactions=True,
    attach_files=True,
    change_nickname=True,
    connect=True,
    create_instant_invite=True,
    create_private_threads=True,
    create_public_threads=True,
    embed_links=True,
    read_message_history=True,
    request_to_speak=True,
    send_messages=True,
    send_messages_in_threads=True,
    send_polls=True,
    send_tts_messages=True,
    send_voice_messages=True,
    set_voice_channel_status=True,
    speak=True,
    stream=True,
    use_application_commands=True,
    use_embedded_activities=True,
    use_external_apps=True,
    use_external_emojis=True,
    use_external_sounds=True,
    use_external_stickers=True,
    use_soundboard=True,
    use_voice_activation=True,
    view_channel=True,
).value


def objection(guild: discord.Guild | None, role_id: int) -> SeasonRefusal | None:
    """Why nobody should be given the role, whoever asks."""
    if guild is None or guild.me is None:
        return SeasonRefusal.ROLE_NEEDS_BOT
    if (role := guild.get_role(role_id)) is None:
        return SeasonRefusal.ROLE_GONE
    if role.is_default() or role.managed:
        return SeasonRefusal.ROLE_NOT_GIVEN_BY_HAND
    if _has_powers(role):
        return SeasonRefusal.ROLE_HAS_POWERS
    if not guild.me.guild_permissions.manage_roles:
        return SeasonRefusal.ROLE_NEEDS_PERMISSION
    return None if role < guild.me.top_role else SeasonRefusal.ROLE_ABOVE_BOT


def could_give(member: discord.Member, role_id: int) -> bool:
    # Not the interaction's permissions: in a channel, the same bit means Manage Permissions.
    role = member.guild.get_role(role_id)
    if role is None or not member.guild_permissions.manage_roles:
        return False
    return member.id == member.guild.owner_id or role < member.top_role


def _has_powers(role: discord.Role) -> bool:
    # Through Discord's API a new role starts as a copy of @everyone, which adds nothing.
    granted = role.permissions.value & ~role.guild.default_role.permissions.value
    for channel in role.guild.channels:
        allowed, _ = channel.overwrites_for(role).pair()
        granted |= allowed.value
    return bool(granted & ~_HARMLESS)
