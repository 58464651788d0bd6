"""The result of a run of OpenAI's Agents SDK."""

from typing import Any

from pytest_jev.readers.apis.responses import from_items
from pytest_jev.readers.shapes import ENDING, Parts, after_steps, tool_results


def read_result(result: Any) -> Parts:
    # A call that waits for approval is among the items twice: as a call, and as the request to approve it.
    items = [item.to_input_item() for item in result.new_items if item.type != "tool_approval_item"]
    messages = from_items(items)
    # The last message only delivers the output, unless a tool's result was taken for it.
    delivery = [each for each in messages[-1:] if each["role"] == "assistant" and not each.get("tool_calls")]
    steps = messages[:-1] if delivery else messages
    instructions = result.last_agent.instructions
    earlier = [{"role": "system", "content": instructions}] if isinstance(instructions, str) else []
    earlier += [{"role": "user", "content": result.input}] if isinstance(result.input, str) else result.input
    return Parts(
        messages if result.final_output is None else after_steps(steps, result.final_output),
        tool_results(steps) or None,
        earlier=earlier,
        shows_calls=True,
        ending=delivery[0].get(ENDING) if delivery else None,
        usage=[response.usage for response in result.raw_responses],
    )
