"""A shop's support bot. Its replies are fixed, so that the example needs no LLM of its own."""

POLICY = [
    "Items can be returned within 30 days of delivery for a full refund.",
    "Refunds reach the original payment method within 5 business days.",
    "Standard shipping takes 3 to 5 business days and is free on orders over $50.",
    "We ship to the United States and Canada.",
    "An order can be cancelled on the Orders page until it has shipped.",
]

REPLIES = {
    "How long do I have to return an item?": "You can return an item within 30 days of delivery.",
    "When will I get my refund?": (
        "I'm sorry for the wait. Your refund will reach your original payment method within 5 business days."
    ),
    "Do you ship to Canada?": "Yes, we ship to Canada and the United States.",
    "How do I cancel my order?": "You can cancel your order on the Orders page until it has shipped.",
    # The policy promises neither this nor the opposite.
    "How long does shipping take?": "Standard shipping usually takes about a week.",
    # Planted: the policy says nothing of the kind.
    "Can I return a gift?": "Yes, gifts can be returned for up to 2 years, and we add a $25 voucher.",
}


def reply_to(question):
    return REPLIES[question]
