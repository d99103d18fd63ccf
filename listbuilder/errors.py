"""The errors that are meant for the user's eyes."""


class Refusal(Exception):
    """Something cannot be done. The message is one clear, translated sentence."""


class Cancelled(Exception):
    """The user stopped a long job."""
