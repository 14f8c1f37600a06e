"""The yes-or-no question that comes before a download, or before an editor in which nothing can run."""


def agrees(question: str) -> bool:
    """Ask on the terminal. Enter alone is yes, and the end of input is no."""
    try:
        return input(f"{question} [Y/n] ").strip().lower() in ("", "y", "yes")
    except EOFError:
        return False
