"""The keys under which apps and chains return the parts of a result."""

REPLY_KEYS = ("output", "answer", "result", "output_text", "generation", "response")
"""What chains call their reply."""
OWN_REPLY_KEYS = (*REPLY_KEYS, "reply", "actual_output", "completion", "prediction", "generated_answer")
SOURCE_KEYS = (
    "context",
    "source_documents",
    "documents",
    "docs",
    "contexts",
    "passages",
    "retrieval_context",
    "retrieved_context",
    "retrieved_contexts",
)
OWN_SOURCE_KEYS = (
    *SOURCE_KEYS,
    "chunks",
    "retrieved_chunks",
    "retrieved_docs",
    "retrieved_documents",
    "retrieved_passages",
)
CALL_KEYS = ("tool_calls", "tools_called")
ENDING_KEYS = ("finish_reason", "stop_reason")
