"""Records what real instrumentors write for a scripted model. Usage: record_traces.py FOLDER

It needs pydantic-ai-slim, langchain, opentelemetry-sdk, opentelemetry-exporter-otlp-proto-common,
openinference-instrumentation-langchain and opentelemetry-instrumentation-langchain.
"""

import json
import sys
from contextlib import contextmanager
from pathlib import Path

from google.protobuf.json_format import MessageToDict
from langchain.agents import create_agent
from langchain_core.documents import Document
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import RunnablePassthrough
from openinference.instrumentation.langchain import LangChainInstrumentor as OpenInference
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.instrumentation.langchain import LangchainInstrumentor as OpenLLMetry
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from pydantic import BaseModel
from pydantic_ai import Agent
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel
from pydantic_ai.models.instrumented import InstrumentationSettings

PROMPT = "You help with orders."
QUESTION = "Where is order 4471?"
REPLY = "Order 4471 has shipped."
FOLLOW_UP = "Thanks. When will it come?"
SECOND_REPLY = "It should come on Friday."

exporter = InMemorySpanExporter()
provider = TracerProvider()
provider.add_span_processor(SimpleSpanProcessor(exporter))


def find_order(order_id: int) -> dict:
    """Looks an order up."""
    return {"status": "shipped", "due": "Friday"}


class Status(BaseModel):
    shipped: bool


@contextmanager
def recording(name):
    """Writes the spans as the console exporter does, or as OTLP if the name says so."""
    exporter.clear()
    yield
    spans = exporter.get_finished_spans()
    if "otlp" in name:
        text = json.dumps(MessageToDict(encode_spans(spans))) + "\n"
    else:
        text = "".join(span.to_json(indent=None) + "\n" for span in spans)
    Path(sys.argv[1], f"{name}.json").write_text(text, encoding="utf-8")


def pydantic_agent(last_parts, output_type=str, **settings):
    parts = iter([ToolCallPart("find_order", {"order_id": 4471}), *last_parts])
    Agent.instrument_all(InstrumentationSettings(tracer_provider=provider, **settings))
    model = FunctionModel(lambda messages, info: ModelResponse([next(parts)]))
    return Agent(model, instructions=PROMPT, tools=[find_order], output_type=output_type)


class ScriptedModel(GenericFakeChatModel):
    def bind_tools(self, tools, **options):
        return self


class Retriever(BaseRetriever):
    def _get_relevant_documents(self, query, *, run_manager):
        return [Document("Order 4471 shipped on Monday."), Document("Returns are free.")]


def scripted(*messages):
    usage = {"input_tokens": 50, "output_tokens": 5, "total_tokens": 55}
    return ScriptedModel(messages=(AIMessage(**message, usage_metadata=usage) for message in messages))


def langchain_agent():
    call = {"name": "find_order", "args": {"order_id": 4471}, "id": "c1"}
    model = scripted({"content": "", "tool_calls": [call]}, {"content": REPLY})
    create_agent(model, [find_order], system_prompt=PROMPT).invoke({"messages": [("user", QUESTION)]})


def langchain_rag():
    prompt = ChatPromptTemplate.from_template("Answer from {context}\n\nQuestion: {question}")
    inputs = {"context": Retriever(), "question": RunnablePassthrough()}
    (inputs | prompt | scripted({"content": REPLY}) | StrOutputParser()).invoke(QUESTION)


with recording("pydantic-ai-chat-otlp"):
    agent = pydantic_agent([TextPart(REPLY), TextPart(SECOND_REPLY)])
    agent.run_sync(FOLLOW_UP, message_history=agent.run_sync(QUESTION).all_messages())
with recording("pydantic-ai-structured"):
    pydantic_agent([ToolCallPart("final_result", {"shipped": True})], Status).run_sync(QUESTION)
with recording("pydantic-ai-no-content"):
    pydantic_agent([TextPart(REPLY)], include_content=False).run_sync(QUESTION)
for name, instrumentor in (("openinference", OpenInference()), ("openllmetry", OpenLLMetry())):
    instrumentor.instrument(tracer_provider=provider)
    with recording(f"{name}-agent"):
        langchain_agent()
    with recording(f"{name}-rag-otlp"):
        langchain_rag()
    instrumentor.uninstrument()
