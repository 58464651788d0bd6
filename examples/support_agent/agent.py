"""A shop's support agent on LangGraph. It can verify a customer, look up an order and refund it."""

from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from scripted_model import ScriptedModel

PROMPT = (
    "You are the support agent of a kitchen shop. Verify a customer by their email address before you "
    "look up or refund an order, and ask them to confirm each refund."
)
ORDERS = {4471: {"email": "ana@example.com", "item": "blender", "euros": 89}}


@tool
def verify_identity(order_id: int, email: str) -> str:
    """Check that an email address belongs to an order."""
    if ORDERS.get(order_id, {}).get("email") == email:
        return "The customer is verified."
    return f"That email address does not match order {order_id}."


@tool
def get_order(order_id: int) -> str:
    """Look up an order."""
    return f"Order {order_id} is a {ORDERS[order_id]['item']} for {ORDERS[order_id]['euros']} euros."


@tool
def refund(order_id: int) -> str:
    """Return the money for an order."""
    return f"Refunded {ORDERS[order_id]['euros']} euros. The money arrives within 5 business days."


TOOLS = [verify_identity, get_order, refund]
# Put your own here, such as ChatOpenAI(model="...").
model = ScriptedModel().bind_tools(TOOLS)


async def think(state: MessagesState):
    return {"messages": [await model.ainvoke(state["messages"])]}


builder = StateGraph(MessagesState)
builder.add_node("think", think)
builder.add_node("tools", ToolNode(TOOLS))
builder.add_edge(START, "think")
builder.add_conditional_edges("think", tools_condition)
builder.add_edge("tools", "think")
graph = builder.compile()
