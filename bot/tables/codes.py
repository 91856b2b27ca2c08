"""Room codes: short enough to say aloud, too many to guess."""

import secrets

# Without 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B and U V.
ALPHABET = "ACDEFHJKMNPRTWXY3479"
LENGTH = 6

_CYRILLIC_TWINS = str.maketrans("АСЕНКМРТХУ", "ACEHKMPTXY")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str:
    """Forgives case, spaces, dashes, and a keyboard left on Russian."""
    return "".join(filter(str.isalnum, typed.upper())).translate(_CYRILLIC_TWINS)


def spell_code(code: str) -> str:
    return f"{code[:3]}-{code[3:]}"
