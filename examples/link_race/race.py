"""One move of a link race: which of 600 links leads to the target? More than 255 options are asked in stages.

python examples/link_race/race.py [TARGET]
"""

import sys

from pytest_jev import batteries, evaluate

TOPICS = """History Geography Economy Politics Cuisine Music Literature Cinema Architecture Wildlife Languages
    Religions Sports Railways Universities"""
COUNTRIES = """Argentina Australia Austria Brazil Canada Chile China Colombia Cuba Denmark Egypt Ethiopia
    Finland France Germany Ghana Greece Hungary Iceland India Indonesia Iran Ireland Italy Japan Kenya Mexico
    Morocco Nepal Nigeria Norway Peru Poland Portugal Spain Sweden Thailand Turkey Ukraine Vietnam"""
LINKS = [f"{topic} of {country}" for country in COUNTRIES.split() for topic in TOPICS.split()]

if __name__ == "__main__":
    target = " ".join(sys.argv[1:]) or "Sushi"
    verdict = evaluate(
        f"Follow the link that leads soonest to the article {target}", battery=batteries.pick(LINKS)
    )
    result = verdict.checks["pick"]
    if verdict:
        print(f"Among {len(LINKS)} links, follow: {result.answer}")
    else:
        best = sorted(result.probabilities, key=result.probabilities.get, reverse=True)[:3]
        print(f"No clear pick among {len(LINKS)} links: {result.reason or ', '.join(best)}")
