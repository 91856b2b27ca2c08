import sys
from pathlib import Path

if not __package__:
    # Started as a file, as hosting panels do: Python looks in bot/, not in the project's folder.
    _here = Path(__file__).resolve().parent
    sys.path[:] = [str(_here.parent), *(p for p in sys.path if Path(p).resolve() != _here)]


def main() -> int:
    # Not at the top: each worker imports this file again, and would load the settings for nothing.
    from bot.process import cli

    return cli.main()


if __name__ == "__main__":
    raise SystemExit(main())
