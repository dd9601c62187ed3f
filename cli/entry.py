"""Where the program starts: Ctrl-C is seen to before anything slow is imported."""


def main() -> None:
    try:
        from ..common.interrupts import quiet_interrupts

        with quiet_interrupts():
            from .main import main as run

            run()
    except KeyboardInterrupt:
        raise SystemExit(130) from None
