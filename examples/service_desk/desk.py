"""Two ways to route a ticket: a judge, or keyword rules that answer as a judge does. See README.md."""

import re

from pytest_jev import Battery, Choice

CATEGORIES = {
    "account": "Passwords, signing in and access rights",
    "hardware": "A computer, screen, keyboard, mouse or phone",
    "software": "Installing, updating or using an application",
    "network": "Wi-Fi, VPN and the internet connection",
    "email": "Email, mailboxes and calendars",
    "printing": "Printers and scanners",
    "security": "Phishing, malware, theft or a data leak",
}
ROUTING = Battery(
    "routing",
    {"category": Choice("What is the topic of `output`?", CATEGORIES)},
    rule=lambda checks: "pass" if checks["category"].confidence >= 0.5 else "review",
)

KEYWORDS = {
    "security": r"phish|virus|malware|suspicious|stolen|hack|ransom",
    "printing": r"print|scan|toner|paper",
    "network": r"wi-?fi|vpn|internet|network|connection",
    "account": r"password|log ?in|sign in|locked|access|account",
    "email": r"mail|inbox|calendar|outlook",
    "hardware": r"laptop|monitor|screen|keyboard|mouse|battery|phone",
    "software": r"install|update|licen[cs]e|crash|app\b",
}


class Keywords:
    """The first rule that matches wins. With none, the ticket goes to a person."""

    def system_one(self, state, questions):
        found = next(
            (name for name, words in KEYWORDS.items() if re.search(words, state["output"], re.I)), None
        )
        if found is None:
            return {"answers": {"category": {"abstain": "no keyword matches"}}}
        shares = {name: float(name == found) for name in CATEGORIES}
        return {"answers": {"category": {"type": "choice", "probabilities": shares}}}
