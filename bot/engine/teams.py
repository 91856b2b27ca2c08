"""Who plays with whom, and who plays for a partner who is out. Even seats play odd seats."""


def team_of(seat: int, seats: int) -> tuple[int, ...]:
    """The seat and its partners, in order."""
    return tuple(range(seat % 2, seats, 2))


def players_of(playing: tuple[int, ...], place: int) -> tuple[int, ...]:
    """The place's team, as far as it is still in, clockwise from the place. The first plays it."""
    team = [seat for seat in playing if seat % 2 == place % 2]
    return (*(s for s in team if s >= place), *(s for s in team if s < place))
