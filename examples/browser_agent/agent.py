"""A browser agent's two decisions: which element to press, and whether the task is done.

python examples/browser_agent/agent.py
"""

from html.parser import HTMLParser
from pathlib import Path

from pytest_jev import batteries, evaluate

TASK = "Search the shop for books about lighthouses"
# What a browser would read after the click. The shop is made up.
NEXT_PAGE = '3 results for "lighthouse": To the Lighthouse; The Lighthouse Keeper; Lighthouses of Norway'


class Elements(HTMLParser):
    """Everything on a page that can be pressed or typed into, with the name that a person sees."""

    def __init__(self, page):
        super().__init__()
        self.found, self._unnamed = {}, None
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        if kind := {"a": "link", "button": "button", "input": "text field"}.get(tag):
            name, label = f"e{len(self.found) + 1}", dict(attrs).get("aria-label", "")
            self.found[name], self._unnamed = f"{kind}: {label}", None if label else name

    def handle_data(self, data):
        if self._unnamed:
            self.found[self._unnamed] += data
            self._unnamed = None


if __name__ == "__main__":
    elements = Elements(Path(__file__).with_name("shop.html").read_text()).found
    picked = evaluate("press Search", battery=batteries.pick(elements))
    name, reason = picked.checks["pick"].answer, picked.checks["pick"].reason
    if not picked:
        raise SystemExit(f"No clear pick, so ask a person: {reason or f'the likeliest is {name}'}")
    print(f"Among {len(elements)} elements, press {name} ({elements[name]})")
    done = evaluate(NEXT_PAGE, input=TASK, battery=batteries.DONE)
    print({"pass": "The task is done", "fail": "Keep going", "review": "Ask a person"}[done.status])
