"""A bot that asks six questions about each state of a game, ten times a second, and never waits for them.

python examples/game_bot/bot.py [TICKS]
"""

import asyncio
import random
import sys

from pytest_jev import Battery, Choice, JudgeError, Noul, Score, batteries, evaluate_async

TICK = 0.1
OLDEST = 5
"""An answer about a state of more ticks ago is not acted on."""


def look(tick):
    """A stand-in for the game: what is in sight changes with every tick."""
    dice = random.Random(tick)
    return {
        "tick": tick,
        "health": dice.choice(["full", "half", "nearly dead"]),
        "exits": dice.sample(["north", "south", "east", "west"], dice.randint(2, 4)),
        "enemies": dice.sample(["rat", "wolf", "troll", "dragon"], dice.randint(1, 3)),
        "items": dice.sample(["potion", "sword", "shield", "coin"], dice.randint(1, 2)),
    }


def questions(state):
    checks = {
        "flee": Noul("Should the player in `output` run away?", expect=None),
        "heal": Noul("Does the player in `output` need healing?", expect=None),
        "danger": Score("How much danger is the player in `output` in?", ["Safe", "At risk", "About to die"]),
        "exit": Choice("Which exit should the player in `output` take?", state["exits"]),
        "enemy": Choice("Which enemy in `output` is the weakest?", [*state["enemies"], batteries.NONE]),
        "item": Choice("Which item in `output` is the most useful now?", [*state["items"], batteries.NONE]),
    }
    return Battery("game", checks)


def move(answers):
    if answers["flee"] or answers["danger"] == 2:
        return f"go {answers['exit']}"
    verb, thing = ("use", answers["item"]) if answers["heal"] else ("attack", answers["enemy"])
    return "wait" if thing == batteries.NONE else f"{verb} {thing}"


async def think(state, moves):
    try:
        verdict = await evaluate_async(state, battery=questions(state))
    except JudgeError as error:
        print(f"no answer about tick {state['tick']}: {error}", file=sys.stderr)
        return
    answers = {name: result.answer for name, result in verdict.checks.items()}
    if None not in answers.values():
        moves[state["tick"]] = move(answers)


async def play(ticks):
    moves, clock = {}, asyncio.get_running_loop().time
    # The first request opens the connection, which would cost the game its first ticks.
    await think(look(0), moves)
    began = clock()
    async with asyncio.TaskGroup() as thinking:
        for tick in range(1, ticks + 1):
            thinking.create_task(think(look(tick), moves))
            newest = max((seen for seen in moves if tick - seen <= OLDEST), default=None)
            print(f"tick {tick}: {moves.get(newest, 'wait')}")
            await asyncio.sleep(began + tick * TICK - clock())


if __name__ == "__main__":
    asyncio.run(play(int(sys.argv[1]) if sys.argv[1:] else 50))
