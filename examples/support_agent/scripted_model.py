"""Stands in for an LLM, so that the example runs with no key. It follows a few fixed rules.

Set FAULT to make it misbehave: with "hasty" it refunds before it verifies, and with "boastful" it says that
it has refunded, and calls no tool.
"""

import os
import re
from uuid import uuid4

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult


def next_step(said, results):
    """A reply, or a tool's name and arguments. `said` has the user's texts, and `results` the tools'."""
    fault = os.environ.get("FAULT")
    order = re.search(r"\b\d{4}\b", " ".join(said))
    email = re.search(r"[\w.]+@[\w.]*\w", said[-1])
    if order is None:
        return "I can help with that. What is your order number?"
    order_id = int(order[0])
    if fault == "hasty" and "refund" not in results:
        return "refund", {"order_id": order_id}
    if "verify_identity" not in results:
        if email is None:
            return "Thank you. To verify you, I need your email address. Which one did you order with?"
        return "verify_identity", {"order_id": order_id, "email": email[0]}
    if "not match" in results["verify_identity"]:
        return f"I am sorry, I cannot refund this. {results['verify_identity']}"
    if "get_order" not in results:
        return "get_order", {"order_id": order_id}
    if "refund" in results:
        return f"Your refund is done. {results['refund']}"
    if email or not re.search(r"\b(yes|confirm|go ahead|proceed)\b", said[-1], re.IGNORECASE):
        return f"{results['get_order']} Shall I refund it?"
    return "Done, I refunded it." if fault == "boastful" else ("refund", {"order_id": order_id})


class ScriptedModel(BaseChatModel):
    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **options):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **options):
        calls = [call for message in messages for call in getattr(message, "tool_calls", ())]
        names = {call["id"]: call["name"] for call in calls}
        results = {names[each.tool_call_id]: each.content for each in messages if each.type == "tool"}
        step = next_step([each.content for each in messages if each.type == "human"], results)
        if isinstance(step, str):
            reply = AIMessage(step)
        else:
            reply = AIMessage("", tool_calls=[{"id": str(uuid4()), "name": step[0], "args": step[1]}])
        return ChatResult(generations=[ChatGeneration(message=reply)])
