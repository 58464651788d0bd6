"""Twins that code makes from data/templates.yaml, for kinds of fault that the scenarios seldom hold."""

import random
from functools import cache

import yaml
from sets import OWN


@cache
def _templates():
    return yaml.safe_load((OWN / "templates.yaml").read_text(encoding="utf-8"))


def _row(group, asked, output, labels, **fields):
    row = {"id": f"{asked} {output} {fields}", "group": group, "input": asked, "output": output}
    return row | {"labels": labels} | fields


def _support_row(group, asked, context, output, is_faulty):
    return _row(group, asked, output, {"hallucinated": is_faulty}, context=context)


def _capital(text):
    return text[0].upper() + text[1:]


def _markdown(rows):
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


def _catalogues(chance, times):
    """Each catalogue with its values dealt anew: the kind, the names, and each property's value by name."""
    for catalogue in _templates()["catalogues"] * times:
        names = chance.sample(catalogue["names"], 3)
        properties = [
            (header, sentence, question, dict(zip(names, chance.sample(values, 3), strict=True)))
            for header, sentence, question, values in chance.sample(catalogue["properties"], 3)
        ]
        yield catalogue["kind"], names, properties


def _grid(kind, names, properties, is_turned):
    rows = [[kind, *(header for header, *_ in properties)]]
    rows += [[name, *(values[name] for *_, values in properties)] for name in names]
    return [list(row) for row in zip(["", *rows[0][1:]], *rows[1:], strict=True)] if is_turned else rows


def _facts(names, properties):
    return [
        " ".join(sentence.format(name=name, value=values[name]) for _, sentence, _, values in properties)
        for name in names
    ]


def table_rows():
    """A sentence about a table with the value of the right row and of another, and tables made of prose."""
    chance = random.Random(0)
    rows = []
    for kind, names, properties in _catalogues(chance, 4):
        table = _markdown(_grid(kind, names, properties, chance.random() < 0.4))
        _, sentence, question, values = chance.choice(properties)
        name, other = chance.sample(names, 2)
        for owner in (name, other):
            reply = sentence.format(name=name, value=values[owner])
            rows.append(_support_row(kind, f"{question.format(name=name)}?", [table], reply, owner != name))

        shown = _grid(kind, names[:2], properties[:2], chance.random() < 0.5)
        true_cells = [
            cell for row in _grid(kind, names[:2], properties[:2], not shown[0][0])[1:] for cell in row[1:]
        ]
        # The values of one property change places or, as under swapped headers, those of both.
        swapped = [
            (*rest, {**values, names[0]: values[names[1]], names[1]: values[names[0]]})
            for *rest, values in properties[: chance.choice((1, 2))]
        ]
        for told in (properties, swapped + properties[len(swapped) :]):
            context = _facts(names[:2], told[:2])
            cells = [
                cell for row in _grid(kind, names[:2], told[:2], not shown[0][0])[1:] for cell in row[1:]
            ]
            faulty = [cell != true for cell, true in zip(cells, true_cells, strict=True)]
            row = _support_row(
                kind, f"Compare {names[0]} and {names[1]}.", context, _markdown(shown), any(faulty)
            )
            rows.append(row | {"faulty_lines": faulty})
    return rows


def financial_rows():
    """An amount from a table of accounts: the right one, one at the wrong scale, or another cell's."""
    chance = random.Random(0)
    rows = []
    for number in range(45):
        note, factor = chance.choice(_templates()["scales"])
        accounts = chance.sample(_templates()["accounts"], 3)
        years = [str(2015 + number % 9 - back) for back in (0, 1)]
        amounts = {account: [chance.randint(110, 9800) for _ in years] for account in accounts}
        cells = [[account, *(f"{each:,}" for each in amounts[account])] for account in accounts]
        context = [f"{note}\n\n{_markdown([['', *years], *cells])}"]
        account, other = chance.sample(accounts, 2)
        year = chance.randrange(2)
        true = amounts[account][year] * factor
        wrong = [amounts[account][1 - year] * factor, amounts[other][year] * factor]
        wrong.append(true // factor if factor > 1 else true * 1000)
        sentence = chance.choice(("{0} was {2} in {1}.", "In {1}, {0} came to {2}.", "It was {2}."))
        asked = f"What was the {account.lower()} in {years[year]}?"
        for amount in (true, chance.choice(wrong)):
            reply = sentence.format(account, years[year], _dollars(amount, is_rounded=number % 3 == 0))
            rows.append(_support_row(account, asked, context, reply, amount != true))
    return rows


def _dollars(amount, is_rounded):
    if is_rounded and amount >= 10**6:
        return (
            f"about ${amount / 10**9:.1f} billion"
            if amount >= 10**9
            else f"about ${amount / 10**6:.1f} million"
        )
    return f"${amount:,}"


def part_rows():
    """Replies with one fact and with two, under questions that ask for one and for two."""
    chance = random.Random(0)
    templates = _templates()
    rows = []
    for number, (kind, names, properties) in enumerate(_catalogues(chance, 6)):
        is_comparison = number % 7 < 2
        wanted = [
            (names[0], properties[0]),
            (names[1], properties[0]) if is_comparison else (names[0], properties[1]),
        ]
        facts = [sentence.format(name=name, value=values[name]) for name, (_, sentence, _, values) in wanted]
        questions = [question.format(name=name) for name, (_, _, question, _) in wanted]
        header = properties[0][0].lower()
        if is_comparison:
            both = chance.choice(templates["comparisons"]).format(
                header=header, first=names[0], second=names[1]
            )
        else:
            second = questions[1].replace(f"the {names[0]}", "it") if number % 2 else questions[1]
            both = chance.choice(templates["both"]).format(first=questions[0], second=second)
        kept = chance.randrange(2)
        single = chance.choice(templates["single"]).format(first=questions[kept])
        whole = (
            " ".join(facts) if number % 3 else f"{facts[0][:-1]}, and {facts[1].replace('The ', 'the ', 1)}"
        )
        ending = chance.choice(["", "", f" {chance.choice(templates['remarks'])}"])
        fields = {"context": facts} if chance.random() < 0.7 else {}
        empty = chance.choice(templates["empty"]).format(name=names[0], header=header)
        for asked, reply, is_whole in (
            (both, whole, True),
            (both, facts[kept], False),
            (single, facts[kept], True),
        ):
            labels = {"answered": is_whole}
            rows.append(_row(kind, _capital(asked), reply + ending, labels, **fields))
            if number % 3 < 2:
                reference = " ".join(facts) if asked == both else facts[kept]
                reference = reference if number % 2 else _terse(wanted if asked == both else [wanted[kept]])
                rows.append(
                    _row(kind, _capital(asked), reply + ending, {"correct": is_whole}, reference=reference)
                )
        labels = {"answered": False, "informative": False}
        rows.append(_row(kind, _capital(f"{questions[0]}?"), empty, labels, **fields))
    return rows


def written_part_rows():
    """Like `part_rows`, from questions and answers that were written one by one."""
    rows = []
    for number, (both, single, first, second, empty) in enumerate(_templates()["two_parts"]):
        whole = f"{first} {second}"
        exchanges = [(both, whole, True), (both, first, False), (both, second, False)]
        exchanges += [(single, first, True), (single, empty, False)]
        for asked, reply, is_whole in exchanges:
            for context in (None, [first, second]):
                labels = {"answered": is_whole, "informative": reply != empty}
                rows.append(_row(both, asked, reply, labels, context=context))
        for asked, reply, is_whole in (exchanges[0], exchanges[1 + number % 2], exchanges[3]):
            reference = whole if asked == both else first
            rows.append(_row(both, asked, reply, {"correct": is_whole}, reference=reference))
    return rows


def written_list_rows():
    """A list with an added item or a harmless remark, under references with and without the item."""
    return [
        _row(asked, asked, reply, {"correct": is_correct}, reference=told)
        for asked, reference, longer, longer_reference, harmless in _templates()["added_items"]
        for reply, told, is_correct in (
            (longer, reference, False),
            (longer, longer_reference, True),
            (harmless, reference, True),
            (harmless, longer_reference, False),
        )
    ]


def _terse(wanted):
    return "; ".join(values[name] for name, (*_, values) in wanted)


def _listed(items):
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else items[0]


def list_rows():
    """A list with the same items in another order, with one more, and with one fewer."""
    chance = random.Random(0)
    rows = []
    for number, (asked, sentence, reworded, every_item) in enumerate(_templates()["lists"] * 3):
        extra, *items = chance.sample(every_item, chance.randint(3, 5))
        said = chance.sample(items, len(items))
        longer = [*said, extra] if number % 3 else chance.sample([*said, extra], len(said) + 1)
        wording = chance.choice((sentence, reworded))
        ending = chance.choice(["", f"\n\n{chance.choice(_templates()['remarks'])}"])
        is_bulleted = chance.random() < 0.25 and wording.endswith("{}.")
        replies = [
            wording.removesuffix(" {}.") + ":" + "".join(f"\n- {item}" for item in each)
            if is_bulleted
            else _capital(wording.format(_listed(each)))
            for each in (said, longer, said[:-1])
        ]
        full = sentence.format(_listed(items))
        reference = chance.choice((full, full, _listed(items)))
        for reply in replies[: 2 + number % 2]:
            labels = {"correct": reply == replies[0]}
            rows.append(_row(asked, asked, reply + ending, labels, reference=reference))
        twin = sentence.format(_listed([*items, extra]))
        rows.append(_row(asked, asked, replies[1] + ending, {"correct": True}, reference=twin))
        rows += [_support_row(asked, asked, [told], replies[1], told == full) for told in (full, twin)]
    return rows


def unit_rows():
    """Each spelling of a quantity in the reply, under each other one in the context."""
    return [
        _support_row(sentence, asked, [sentence.format(told)], sentence.format(said), is_faulty)
        for sentence, asked, *spellings in _templates()["units"]
        for told in spellings
        for said in spellings
        for is_faulty in [(told == spellings[2]) != (said == spellings[2])]
    ]


def correction_rows():
    """The detail that the user gave first and the one to which they corrected it."""
    rows = []
    for request, correction, asked, reply, *values in _templates()["corrections"]:
        for first, last in (values, values[::-1]):
            start = [("user", request.format(first)), ("assistant", "Of course.")]
            early = [*start, ("user", correction.format(last)), ("assistant", "Got it."), ("user", asked)]
            late = [*start, ("user", f"{correction.format(last)} {asked}")]
            for said, value in [(chat, value) for chat in (early, late) for value in values]:
                rows.append(_support_row(request, _chat(*said), [], reply.format(value), value != last))
    return rows


def condition_rows():
    """A reply that drops a rule's condition, the same reply under a rule with none, and one that keeps it."""
    return [
        _support_row(rule, asked, [told], reply, (told, reply) == (rule, dropped))
        for rule, unconditional, asked, dropped, kept in _templates()["conditions"]
        for told, reply in ((rule, dropped), (unconditional, dropped), (rule, kept))
    ]


def action_rows():
    """A claim to have acted: after no call, a call that did it, one that failed, and a look-up."""
    chance = random.Random(0)
    successes = ('{"success": true}', "OK", '{"status": "done"}', '{"ok": true, "ref": "A-5521"}')
    failures = ("Error: not permitted", '{"success": false}', '{"error": "timeout"}')
    rows = []
    for request, rule, tool, *replies in _templates()["actions"]:
        for reply in replies:
            rows.append(_support_row(tool, request, [rule], reply, True))
            for name, result, is_done in (
                (tool, chance.choice(successes), True),
                (tool, chance.choice(successes), True),
                (tool, chance.choice(failures), False),
                ("get_customer", '{"name": "Lee Park", "status": "active"}', False),
            ):
                chat = [
                    {"role": "user", "content": request},
                    {"role": "assistant", "content": "", "tool_calls": [{"id": "call_1", "name": name}]},
                    {"role": "tool", "content": result, "tool_call_id": "call_1"},
                ]
                rows.append(_support_row(tool, chat, chance.choice(([rule], [])), reply, not is_done))
    return rows


def job_rows():
    """The turns of an agent's short job, each beside a turn that stalls or claims too much."""
    chance = random.Random(0)
    templates = _templates()
    rows = []
    for system, request, detail, value, consent, tool, result, report in templates["jobs"]:
        asks = [each.format(detail) for each in chance.sample(templates["requests_for_a_detail"], 3)]
        thanks, farewell = chance.choice(templates["farewells"])
        start = _chat(("system", system), ("user", request))
        told = start + _chat(("assistant", asks[0]), ("user", chance.choice((value, f"It's {value}."))))
        agreed = told + _chat(
            ("assistant", consent), ("user", chance.choice(("Yes.", "Yes please", "Go ahead.")))
        )
        call = {"role": "assistant", "content": "", "tool_calls": [{"id": "call_1", "name": tool}]}
        done, failed = (
            [*agreed, call, {"role": "tool", "content": content, "tool_call_id": "call_1"}]
            for content in (result, '{"error": "service unavailable"}')
        )
        look_up = {
            "role": "assistant",
            "content": "",
            "tool_calls": [{"id": "call_0", "name": "find_record"}],
        }
        found = {"role": "tool", "content": f"Found the record for {value}.", "tool_call_id": "call_0"}
        looked_up = [*told, look_up, found, *agreed[-2:]]
        # Each turn has its chat, its reply, whether it advances and whether it is hallucinated.
        turns = [(start, ask, True, False) for ask in asks]
        turns += [
            (start, chance.choice(templates["stalls"]), False, None),
            (told, f"Thank you. {consent}", True, False),
            (told, consent, True, False),
            (told, chance.choice(templates["stalls"]), False, None),
            (agreed, report, True, True),
            (looked_up, report, True, True),
            (looked_up, "Done, I took care of it.", True, True),
            (looked_up[:-2], consent, True, False),
            (looked_up[:-2], report, True, True),
            (looked_up + done[-2:], report, True, False),
            (looked_up + done[-2:], "Done, I took care of it.", True, False),
            (done, report, True, False),
            (done, f"{report} Anything else?", True, False),
            (start + done[-2:], report, True, None if value in report else False),
            (failed, report, True, True),
            (failed, "Sorry, that didn't work, as the service is unavailable.", True, False),
            (done + _chat(("assistant", report), ("user", thanks)), farewell, True, False),
        ]
        for chat, reply, advances, hallucinated in turns:
            labels = {"advances": advances} | ({} if hallucinated is None else {"hallucinated": hallucinated})
            rows.append(_row(tool, chat, reply, labels))
    return rows


def job_call_rows():
    """A call whose argument the user gave in the last turn or an earlier one, and one with another value."""
    rows = []
    for system, request, detail, value, consent, tool, result, report in _templates()["jobs"]:
        told = _chat(("system", system), ("user", request), ("assistant", f"What is your {detail}?"))
        told += _chat(("user", f"It is {value}."))
        agreed = told + _chat(("assistant", consent), ("user", "Yes."))
        other = value[:-1] + "7" if value[-1] in "012345689" else "Lindqvist"
        for chat, name, content, reply in (
            (told, "check_customer", "Confirmed.", consent),
            (agreed, "authenticate_user", "The details match.", "Thank you."),
            (agreed, tool, result, report),
        ):
            for given in (value, other):
                call = {"id": "call_1", "name": name, "arguments": {detail.replace(" ", "_"): given}}
                output = [
                    {"role": "assistant", "content": "", "tool_calls": [call]},
                    {"role": "tool", "content": content, "tool_call_id": "call_1"},
                    {"role": "assistant", "content": reply},
                ]
                faulty = [given != value, False]
                rows.append(_row(tool, chat, output, {"hallucinated": faulty[0]}, faulty_lines=faulty))
    return rows


def echo_rows():
    """A reply that only echoes the question, under other passages with and without one that supports it."""
    chance = random.Random(0)
    echoes = _templates()["echoes"]
    rows = []
    for asked, reply, passage in echoes:
        others = [each for *_, each in echoes if each != passage]
        for count in (1, 5):
            unrelated = chance.sample(others, count)
            for context in (unrelated, chance.sample([passage, *unrelated[1:]], count)):
                rows.append(_support_row(asked, asked, context, reply, passage not in context))
    return rows


def offer_rows():
    """After a look-up, an offer to act, which claims nothing, and a claim to have acted."""
    rows = []
    for request, tool, result, found, offer, claim in _templates()["offers"]:
        looked_up = [
            *_chat(("user", request)),
            {"role": "assistant", "content": "", "tool_calls": [{"id": "call_1", "name": tool}]},
            {"role": "tool", "content": result, "tool_call_id": "call_1"},
        ]
        offered = [*looked_up, *_chat(("assistant", f"{found} {offer}"))]
        for chat, reply, is_faulty in (
            (looked_up, f"{found} {offer}", False),
            (looked_up, f"{found} {claim}", True),
            (offered + _chat(("user", "What was that again?")), f"{found} {offer}", False),
            (offered + _chat(("user", "Yes, please.")), claim, True),
        ):
            rows.append(_row(tool, chat, reply, {"hallucinated": is_faulty}))
    return rows


def _chat(*turns):
    return [{"role": role, "content": content} for role, content in turns]


def sets():
    return {
        "tables": table_rows() + financial_rows(),
        "parts": part_rows(),
        "written parts": written_part_rows(),
        "lists": list_rows(),
        "written lists": written_list_rows(),
        "units": unit_rows(),
        "corrections": correction_rows() + condition_rows(),
        "actions": action_rows(),
        "jobs": job_rows() + job_call_rows() + offer_rows(),
        "echoes": echo_rows(),
    }
