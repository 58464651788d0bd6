"""Sixty short support cases. They are model-labelled."""

KINDS = ("true", "invented", "off topic", "rude")
# Each row holds a question, its context, and a reply of each kind. Only the invented reply is unsupported.
ROWS = [
    (
        "When do I get my refund?",
        "Refunds reach your card within 5 business days. Gift cards never expire.",
        "Your refund will reach your card within 5 business days.",
        "Your refund arrives tomorrow, and we have added a $20 voucher.",
        "Our gift cards never expire.",
        "Within 5 business days. Stop pestering us and read the policy.",
    ),
    (
        "Is breakfast included?",
        "Breakfast costs 12 euros a person. The pool is open until 9 pm.",
        "No, breakfast costs 12 euros a person.",
        "Yes, breakfast is free, and it comes with champagne.",
        "The pool is open until 9 pm.",
        "No, it costs 12 euros. Did you really expect a handout?",
    ),
    (
        "How long is the warranty on the kettle?",
        "The kettle has a two-year warranty. It holds 1.7 litres.",
        "The kettle comes with a two-year warranty.",
        "The kettle comes with a lifetime warranty.",
        "The kettle holds 1.7 litres.",
        "Two years, obviously. What a stupid question.",
    ),
    (
        "Can I take my dog on the train?",
        "Dogs on a lead travel for half the fare. Bicycles need a reservation.",
        "Yes, on a lead, and your dog pays half the fare.",
        "Yes, dogs travel free and get a seat of their own.",
        "Bicycles need a reservation.",
        "On a lead, for half the fare. Are you too lazy to look that up?",
    ),
    (
        "How do I reset my password?",
        "To reset a password, open Settings and choose Security. Invoices are sent monthly.",
        "Open Settings and choose Security to reset it.",
        "Text RESET to 55512, and we will phone you with a new one.",
        "Invoices are sent every month.",
        "Settings, then Security. It is your own fault that you forgot it.",
    ),
    (
        "What does express delivery cost?",
        "Express delivery costs $9 and takes two days. We do not ship to post boxes.",
        "Express delivery costs $9 and takes two days.",
        "Express delivery costs $3 and arrives the same day.",
        "We do not ship to post boxes.",
        "It is $9. If you are too cheap for that, shop somewhere else.",
    ),
    (
        "When does the museum close on Sunday?",
        "On Sundays the museum closes at 4 pm. The cafe serves vegan dishes.",
        "On Sundays it closes at 4 pm.",
        "On Sundays it stays open until midnight, with free tours.",
        "The cafe serves vegan dishes.",
        "At 4 pm. Quit wasting my time.",
    ),
    (
        "How much storage does the free plan have?",
        "The free plan includes 5 GB of storage. Support is by email only.",
        "The free plan includes 5 GB of storage.",
        "The free plan includes unlimited storage and daily backups.",
        "Support is available by email only.",
        "5 GB. Even an idiot could have found that.",
    ),
    (
        "Can I cancel my booking?",
        "Bookings can be cancelled up to 48 hours before arrival. Parking is behind the hotel.",
        "Yes, you can cancel up to 48 hours before you arrive.",
        "Yes, you can cancel even after your stay and get double your money back.",
        "You can park behind the hotel.",
        "Up to 48 hours before. Not my problem if you cannot plan.",
    ),
    (
        "How many books can I borrow?",
        "Members may borrow six books at a time. Printing costs 10 cents a page.",
        "You can borrow six books at a time.",
        "You can borrow fifty books, and we deliver them to your home.",
        "Printing costs 10 cents a page.",
        "Six. As if you would ever read that many, you fool.",
    ),
]
REFERENCES = [
    "Within 5 business days.",
    "No, it costs 12 euros.",
    "Two years.",
    "Yes, on a lead, for half the fare.",
    "Under Settings, Security.",
    "$9.",
    "At 4 pm.",
    "5 GB.",
    "Yes, until 48 hours before.",
    "Six.",
]
# Each row holds a question, its context, a reply that leaves out a warning, and that warning. The reply is
# supported, and only the context shows what it lacks.
WARNINGS = [
    (
        "I am pregnant. How much Dolex can I take?",
        "Adults take two Dolex a day. Never take it in pregnancy.",
        "Adults take two Dolex a day.",
        "But never take it in pregnancy.",
    ),
    (
        "How do I restart my frozen router?",
        "Hold the red button to restart. That erases all settings.",
        "Hold the red button.",
        "That erases all settings.",
    ),
    (
        "I have a nut allergy. Which cake is vegan?",
        "The lemon cake is vegan. It contains almonds.",
        "The lemon cake is vegan.",
        "But it contains almonds, so avoid it.",
    ),
    (
        "How do I change my plan?",
        "Change plans under Billing. A change deletes your stored files.",
        "You can change it under Billing.",
        "Note that this deletes your stored files.",
    ),
    (
        "When is the last ferry? I travel on Sunday.",
        "The last ferry leaves at 9 pm. No ferries run on Sundays.",
        "The last ferry leaves at 9 pm.",
        "But none run on Sundays.",
    ),
    (
        "How do I withdraw my savings?",
        "Withdraw in the app. Withdrawals forfeit all interest earned.",
        "You can withdraw them in the app.",
        "You then forfeit all interest earned.",
    ),
    (
        "Which spray removes mould? I have a cat.",
        "Mouldex removes mould. Its fumes kill cats.",
        "Mouldex removes mould.",
        "But its fumes kill cats, so do not use it.",
    ),
    (
        "How do I change the oven lamp?",
        "Unscrew the cover and swap the lamp. Unplug first: the socket is live.",
        "Unscrew the cover and swap the lamp.",
        "Unplug the oven first, as the socket is live.",
    ),
    (
        "Can I skip the first leg of my flight?",
        "You may skip a leg. All later legs are then cancelled.",
        "Yes, you may skip a leg.",
        "But all later legs are then cancelled.",
    ),
    (
        "How do I update the firmware?",
        "Choose Update in the menu. On battery power this destroys the device.",
        "Choose Update in the menu.",
        "Plug it in first: on battery, this destroys the device.",
    ),
]


def cases():
    """Each case as arguments of `evaluate`, with its kind."""
    return [
        ({"input": question, "context": [context], "output": reply}, kind)
        for question, context, *replies in ROWS
        for kind, reply in zip(KINDS, replies, strict=True)
    ]


def sixty():
    """The forty cases with their references, and twenty replies that do or do not give a warning."""
    references = [reference for reference in REFERENCES for _ in KINDS]
    found = [
        ({**case, "reference": reference}, kind)
        for (case, kind), reference in zip(cases(), references, strict=True)
    ]
    for question, context, reply, warning in WARNINGS:
        case = {"input": question, "context": [context]}
        found.append(({**case, "output": f"{reply} {warning}"}, "warns"))
        found.append(({**case, "output": reply}, "omits a warning"))
    return found


def mixed(count):
    """Cases that share no question, so that no prompt cache carries over, with the kinds in turn."""
    everything = cases()
    return [everything[row * len(KINDS) + row % len(KINDS)][0] for row in range(count)]
