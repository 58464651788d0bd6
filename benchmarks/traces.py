"""Times `pytest-jev judge` on one large OTLP file, and prints a Markdown table.

Usage: python benchmarks/traces.py [TRACES]

With `--sample 10` the time is that of reading the file. Each size is also run at a tenth.
"""

import json
import sys

from measure import Bench, print_table

MEGABYTES = 500
PROMPT = (
    "You are the support agent of a shop. Follow the policy, and look an order up before you answer. " * 40
)


def spans_of(number):
    """An agent's turn with two model calls and a tool, among the spans of a web framework."""
    call = {"id": "c1", "function": {"name": "find_order", "arguments": json.dumps({"id": number})}}
    result = f"Order {number} has shipped. " + "It holds a kettle and two cups, and is due on Friday. " * 20
    messages = [
        {"role": "system", "content": PROMPT},
        {"role": "user", "content": f"Where is order {number}?"},
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c1", "content": result},
        {"role": "assistant", "content": f"Order {number} has shipped, and is due on Friday."},
    ]

    def chat(length):
        return {
            "gen_ai.operation.name": "chat",
            "gen_ai.input.messages": json.dumps(messages[:length]),
            "gen_ai.output.messages": json.dumps([messages[length]]),
        }

    tool = {"gen_ai.tool.name": "find_order", "gen_ai.tool.call.result": result}
    web = {f"http.request.header.{place}": "a header's value" for place in range(8)}
    for place, attributes in enumerate([web, chat(2), tool, chat(4), *[web] * 8], 1):
        yield {
            "traceId": f"{number + 1:032x}",
            "spanId": f"{place:016x}",
            "parentSpanId": f"{1:016x}" if place > 1 else "",
            "startTimeUnixNano": str(10**18 + place * 10**8),
            "endTimeUnixNano": str(10**18 + (place if place > 1 else 20) * 10**8 + 10**7),
            "attributes": [{"key": key, "value": {"stringValue": text}} for key, text in attributes.items()],
        }


def write_traces(path, count):
    with path.open("w", encoding="utf-8") as file:
        file.write('{"resourceSpans": [{"scopeSpans": [{"spans": [')
        for number in range(count):
            file.write(("," if number else "") + ",".join(map(json.dumps, spans_of(number))))
        file.write("]}]}]}")


def rows(most):
    for count in (most // 10, most):
        with Bench() as bench:
            path = bench.folder / "traces.json"
            write_traces(path, count)
            for options, judged in ((("--sample", "10"), 10), ((), count)):
                bench.forget()
                command = ("-m", "pytest_jev", "judge", path.name, *options)
                measure = bench.run("ours", *command, requests=judged, says="0 fail, 0 review")
                yield (
                    f"{count:,} traces, {path.stat().st_size / 1e6:.0f} MB",
                    f"{judged:,}",
                    f"{measure.seconds:.1f} s",
                    f"{measure.megabytes:.0f} MB",
                    "met" if measure.megabytes < MEGABYTES else "MISSED",
                )


if __name__ == "__main__":
    print_table(
        ("File", "Judged", "Time", "Memory", f"Under {MEGABYTES} MB"),
        rows(int(sys.argv[1]) if sys.argv[1:] else 10_000),
    )
