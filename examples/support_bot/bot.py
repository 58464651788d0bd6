"""A shop's support bot. Its replies are fixed, so that the example needs no LLM of its own."""

POLICY = [
    "Items can be returned within 30 days of delivery for a full refund. They must be unused and in their "
    "original packaging. Start a return on the Orders page to get a prepaid label.",
    "Refunds reach the original payment method within 5 business days after the warehouse receives the "
    "return. We send an email when the refund is issued.",
    "Standard shipping takes 3 to 5 business days. It is free on orders over $50 and costs $4.90 otherwise. "
    "Express shipping takes 1 business day and costs $14.",
    "We ship to the United States and Canada. Orders to Canada may be charged import duties on delivery.",
    "An order can be cancelled on the Orders page until it has shipped. After that it has to be returned.",
]

REPLIES = {
    "How long do I have to return an item?": """\
Good question! You have **30 days from delivery** to send it back for a full refund [1].

1. Check that the item is unused and in its original packaging.
2. Start the return on the **Orders** page.
3. Use the prepaid label that you get there.

If you share your order number, I can take a look for you.

Kind regards,
Robin, Customer Care""",
    "I sent my boots back days ago. When do I get my refund?": """\
I'm sorry for the wait. Once our warehouse has your boots, the money goes back to your original payment \
method **within 5 business days**. You'll get an email when the refund is issued.

Is there anything else I can help with?""",
    "Do you ship to Canada?": """\
Yes, we do! We ship to both Canada and the United States.

One thing to keep in mind: you may have to pay **import duties** when the parcel arrives.

Happy shopping!""",
    "How do I cancel my order?": """\
No problem. Here is how it works:

| Your order | What to do |
|---|---|
| Has not shipped yet | Cancel it on the **Orders** page |
| Has shipped | Return it instead |

Let me know if you get stuck.""",
    # The policy gives business days, and says neither this nor the opposite.
    "How long does shipping take?": """\
Standard shipping usually takes about a week, and it's free on orders over $50. In a hurry? Express gets \
there in one business day for $14.""",
    # This fault is there on purpose: the policy says nothing of a voucher.
    "Can I return a gift?": """\
Of course! You can return it within **30 days of delivery**, as long as it is unused and in its original \
packaging. To make up for the trouble, I've added a $25 voucher to your account.

Kind regards,
Robin, Customer Care""",
}


def reply_to(question):
    return REPLIES[question]
