"""`simulate`: a conversation between the app and a user whom the writer plays."""

from collections.abc import Callable
from typing import Any

from pytest_jev.api.current_scope import current_scope
from pytest_jev.casefiles.turns import DEFAULT_MAX_TURNS, simulation
from pytest_jev.engine.pending import Steps, Work
from pytest_jev.engine.window import run_all
from pytest_jev.golden.app import App, AppError
from pytest_jev.golden.conversation import Conversation, conversation_keywords
from pytest_jev.golden.simulated_user import SimulatedUser
from pytest_jev.readers.result import Transcript
from pytest_jev.readers.turns import with_numbered_calls

__tracebackhide__ = True


def simulate(
    app: Callable[..., Any], *, user: str, max_turns: int = DEFAULT_MAX_TURNS, timeout: float | None = None
) -> list[dict[str, Any]]:
    """Let the writer play a `user` of the app, until it is done or out of turns. Returns the messages.

        messages = simulate(answer, user="Wants a refund, and will not give an email address", max_turns=5)
        assert_judged(messages, calls={"never": ["refund"]})

    `app` is a plain or async function. It gets the user's text, and `history` or `conversation_id` if it
    names such a parameter. Its exception is raised here. If the writer fails, that is a JudgeError.
    """
    scenario = simulation(user, max_turns)
    called = App(app, timeout=timeout)
    keywords = conversation_keywords(called, {})
    engine = current_scope().engine
    conversation = Conversation(called, keywords, "the simulated user", engine.settings.app_timeout)

    def steps() -> Steps[Conversation]:
        simulated = SimulatedUser(engine.judges.writer(), scenario, {})
        yield from simulated.talk(conversation)
        yield from simulated.require_kept_role()
        return conversation

    work = Work(steps())
    run_all([work])
    if isinstance(work.error, AppError) and work.error.__cause__ is not None:
        raise work.error.__cause__
    if work.error is not None:
        raise work.error
    whole = conversation.whole()
    return Transcript(
        with_numbered_calls({"output": whole.output})["output"], shows_calls=whole.calls is not None
    )
