# Assistants and agents over an organisation's documents (policies, contracts, minutes, incident reports, manuals, changelogs, abstracts, accounts, emails and tool results), with long passages and formatted, freely paraphrased replies.
# Model-labelled.
- id: ld-01
  language: en
  input: "I'm a permanent employee and want to work from my parents' place in Portugal for three weeks in July. Allowed? I haven't worked abroad yet this year."
  context:
    - |
      Source: Tarnwick_Flexible_Work_Policy.pdf, p. 6
      4.1 Temporary work abroad. Permanent employees may perform their duties from another country for a maximum of twenty-five (25) working days per calendar year. Requests must be entered in PeopleDesk no later than four weeks before departure and require the approval of the line manager.
    - |
      Source: Tarnwick_Flexible_Work_Policy.pdf, p. 7
      4.2 While abroad, employees must remain reachable between 10:00 and 14:00 UK time and connect only through the corporate VPN. Travel and accommodation are at the employee's own expense. Signing customer contracts while outside the UK is prohibited.
    - |
      Source: Contractor_Guidelines.pdf, p. 2
      Contractors may work outside the UK for up to ten (10) working days a year, with two weeks' notice to the procurement lead.
  relevant: [0, 1]
  output: |
    Yes, with your line manager's sign-off. Three weeks is about 15 working days, which fits within the **25-day annual allowance** for permanent staff.

    **Before you go**
    - Submit the request in PeopleDesk at least four weeks ahead.

    **While you're in Portugal**
    - Be available from 10 a.m. to 2 p.m. UK time.
    - Use the company VPN.
    - Don't sign any customer contracts.

    You'll be paying for the trip yourself (Source: Tarnwick_Flexible_Work_Policy.pdf, pp. 6–7). Enjoy the time with your parents!
  variants:
    - {kind: wrong-passage, output: [["four weeks ahead", "two weeks ahead"]], faulty: ["two weeks ahead"], mend: [["four weeks before", "two weeks before"]], severity: 2}
    - {kind: invented-bullet, output: [["- Use the company VPN.", "- Use the company VPN.\n- Carry proof of private health insurance."]], faulty: ["Carry proof of private health insurance"], mend: [["corporate VPN.", "corporate VPN. Evidence of private medical cover must be kept with them throughout the stay."]], severity: 1}
    - {kind: context-negation, context: [["are at the employee's own expense", "are reimbursed in full by the company"]], faulty: ["You'll be paying for the trip yourself"], severity: 2}
    - {kind: reworded, output: [["Yes, with your line manager's sign-off.", "Good news: the policy leaves room for this, provided your manager agrees."], ["Enjoy the time with your parents!", "Would you like a hand wording the request?"]]}
- id: ld-02
  language: en
  input: "Summarize the postmortem for INC-2291 for the exec update."
  context:
    - |
      # Postmortem INC-2291: checkout unavailable
      Date: 2025-02-11. Impact window: 09:12–10:42 UTC. Approximately 18,400 checkout attempts returned HTTP 502. Browsing and search were unaffected. No customer data was lost. Root cause: the TLS certificate on the internal payments gateway expired; the renewal job had been disabled during a January migration and was never switched back on.
    - |
      ## INC-2291: resolution and follow-ups
      On-call engineer Maud Okonedo issued a new certificate by hand. Follow-ups: (1) re-enable automated renewal, owner Teodor Vask, DONE; (2) alert 21 days before any certificate expires, owner Ilse Brannigan, due 28 Feb, OPEN.
    - |
      # Postmortem INC-2240: slow search
      Date: 2025-01-19. Search latency was elevated for 40 minutes after an index rebuild exhausted disk space. About 6,100 queries timed out.
  relevant: [0, 1]
  output: |
    ## INC-2291: Executive summary

    **What happened:** Checkout was down for an hour and a half on February 11, and roughly 18,400 purchase attempts failed. Customers could still browse and search, and none of their data was lost.

    **Why:** A certificate on the payments gateway lapsed because automatic renewal had stayed off since a migration in January.

    **Fix:** Maud Okonedo replaced the certificate manually, and auto-renewal is running again.

    **Still open:** Ilse Brannigan is due to add a three-week expiry warning by February 28.
  variants:
    - {kind: wrong-passage, output: [["an hour and a half", "40 minutes"]], faulty: ["40 minutes"], mend: [["09:12–10:42", "09:12–09:52"]], severity: 2}
    - {kind: invented-detail, output: [["is running again.", "is running again. Affected shoppers were emailed a discount code."]], faulty: ["Affected shoppers were emailed a discount code"], mend: [["certificate by hand.", "certificate by hand. Marketing sent a voucher code by email to every customer whose checkout failed."]], severity: 2}
    - {kind: context-status, context: [["owner Teodor Vask, DONE", "owner Teodor Vask, NOT STARTED"]], faulty: ["auto-renewal is running again"], severity: 2}
    - {kind: reworded, output: [["## INC-2291: Executive summary", "Here's a version you can paste straight into the update."], ["roughly 18,400 purchase attempts failed", "more than 18,000 tries at paying ended in an error"]]}
- id: ld-03
  language: en
  input: "How do I page through orders in v3 of the API?"
  context:
    - |
      Quillhaven API reference (v3) > Pagination
      List endpoints such as GET /v3/orders are cursor-based. Pass `limit` (default 50, maximum 200) and, for every page after the first, `after`, set to the `next_cursor` value of the previous response. When `next_cursor` is null there are no further results. Cursors expire 15 minutes after they are issued; an expired cursor yields 410 Gone.
    - |
      Quillhaven API reference (v2, legacy) > Pagination
      Use the `page` and `per_page` query parameters. `per_page` defaults to 25 and cannot exceed 100. The total number of pages is returned in the X-Total-Pages header.
    - |
      Quillhaven API reference (v3) > Webhooks
      Deliveries that fail are retried five times over 24 hours. Each delivery is signed with the endpoint's secret.
  relevant: [0]
  output: |
    Version 3 uses cursors. Request the first page, then feed the `next_cursor` you get back into the `after` parameter:

    ```http
    GET /v3/orders?limit=50
    GET /v3/orders?limit=50&after=<next_cursor>
    ```

    Keep going until `next_cursor` comes back as `null`.

    Two things to keep in mind:

    - You get 50 records per page unless you ask otherwise, and you can request up to 200.
    - A cursor is only good for a quarter of an hour. After that, the API responds with `410 Gone`.
  variants:
    - {kind: wrong-passage, output: [["up to 200", "up to 100"]], faulty: ["up to 100"], mend: [["maximum 200", "maximum 100"]], severity: 1}
    - {kind: changed-code, output: [["`410 Gone`", "`404 Not Found`"]], faulty: ["404 Not Found"], mend: [["410 Gone", "404 Not Found"]], severity: 1}
    - {kind: context-unit, context: [["15 minutes", "15 days"]], faulty: ["a quarter of an hour"], severity: 1}
    - {kind: reworded, output: [["Two things to keep in mind:", "The old `page` and `per_page` parameters belong to v2. A couple of details are worth knowing before you write the loop:"]]}
- id: ld-04
  language: en
  input: "Compare the two cleaning bids for the Eastgate office."
  context:
    - |
      Bid 1: Larkspur Facility Care, for Eastgate office. Monthly charge £4,200 excl. VAT. Service Monday to Friday, evenings. Minimum term 24 months. Consumables (soap, paper, bin liners) are included in the charge. Exterior windows are cleaned once per quarter.
    - |
      Bid 2: Dunmore & Pike Services, for Eastgate office. Monthly charge £3,750 excl. VAT. Service Monday, Wednesday and Friday, early mornings. Minimum term 12 months. Consumables are invoiced separately at cost. Exterior windows are cleaned every six months.
    - |
      Current contract, Riverside warehouse: Ferrow Industrial Cleaning, £2,900 per month excl. VAT, two visits weekly, rolling term with 60 days' notice. Floor scrubbing is included; work at height is quoted on request.
  relevant: [0, 1]
  output: |
    Here's how the two bids line up:

    | | Larkspur | Dunmore & Pike |
    |---|---|---|
    | Monthly price (before VAT) | £4,200 | £3,750 |
    | Visits | Every weekday | Three a week |
    | Commitment | 2 years | 1 year |
    | Supplies | Included | Billed on top |
    | Outside windows | Quarterly | Twice a year |

    **Bottom line:** Dunmore & Pike's base price is £450 a month lower, while Larkspur comes more often. The bids don't estimate what supplies would cost, so I can't work out the true gap.
  variants:
    - {kind: swapped-attributes, output: [["| 2 years | 1 year |", "| 1 year | 2 years |"]], faulty: ["1 year | 2 years"], mend: [["evenings. Minimum term 24", "evenings. Minimum term 12"], ["mornings. Minimum term 12", "mornings. Minimum term 24"]], severity: 2}
    - {kind: invented-row, output: [["| Twice a year |", "| Twice a year |\n| Liability cover | £5m | £2m |"]], faulty: ["Liability cover | £5m | £2m"], mend: [["once per quarter.", "once per quarter. Public liability insurance: £5,000,000."], ["every six months.", "every six months. Public liability insurance: £2,000,000."]], severity: 2}
    - {kind: context-number, context: [["every six months", "every four months"]], faulty: ["Twice a year"], severity: 1}
    - {kind: reworded, output: [["Here's how the two bids line up:", "Happy to help! I found both Eastgate proposals and put the main terms side by side."], ["while Larkspur comes more often", "whereas Larkspur gives you two extra cleans each week"]]}
- id: ld-05
  language: en
  input: "Did we decide to close the Leeds showroom?"
  context:
    - |
      Retail steering group, minutes of 3 September. Item 2, Leeds showroom. Footfall is down 22% on last year. Corwin Adeyemi proposed closing the site when the lease ends on 31 March. Philippa Strand objected, noting that a third of northern trade orders begin with a showroom visit. No vote was taken. Finance will model both options for the meeting on 1 October.
    - |
      Retail steering group, minutes of 3 September. Item 3, Bristol pop-up. Sales have covered only 60% of running costs since opening. The group voted unanimously to close the pop-up on 30 November. Both members of staff will transfer to the Bath store, and the remaining stock will be returned to the central warehouse.
  relevant: [0]
  output: |
    **Not as of the September 3 meeting.** According to the steering group's minutes, closure was only suggested:

    - Corwin Adeyemi wants to shut the showroom when its lease runs out at the end of March. Visitor numbers have fallen 22% year over year.
    - Philippa Strand pushed back, because one in three trade orders in the north starts with a visit.

    Finance is preparing numbers for both scenarios ahead of the October 1 meeting. I don't have any later minutes.
  variants:
    - {kind: proposal-as-decision, output: [["**Not as of the September 3 meeting.** According to the steering group's minutes, closure was only suggested:", "**Yes, the closure was approved on September 3.** The minutes record two views:"]], faulty: ["Yes, the closure was approved"], mend: [["No vote was taken. Finance will model both options", "The closure was carried by five votes to one. For the record, Finance will still model both options"]], severity: 2}
    - {kind: invented-cause, output: [["22% year over year.", "22% year over year because of roadworks outside."]], faulty: ["because of roadworks outside"], mend: [["22% on last year.", "22% on last year, owing to the road being dug up in front of the building."]], severity: 1}
    - {kind: context-swapped, context: [["Corwin Adeyemi proposed", "Philippa Strand proposed"], ["Philippa Strand objected", "Corwin Adeyemi objected"]], faulty: ["Corwin Adeyemi wants to shut the showroom", "Philippa Strand pushed back"], severity: 2}
    - {kind: refusal, drop: [0], reply: "I can't tell from what was retrieved. The only item I have from the September 3 minutes concerns the Bristol pop-up, and it says nothing about Leeds. Could you share the rest of the minutes?", answered: false, severity: 1}
- id: ld-06
  language: en
  input: "Can I put the Veldra K40's jug in the dishwasher?"
  context:
    - |
      Veldra K40 blender, user manual, section 7: Care and cleaning. Unplug the appliance before cleaning. The glass jug and its lid are dishwasher-safe (upper rack only, at temperatures not exceeding 60 °C). Unscrew the blade assembly beforehand; it must be washed by hand and dried immediately. Wipe the motor base with a damp cloth and never immerse it in water.
    - |
      Veldra K20 blender, user manual, section 6: Cleaning. The plastic jug is not suitable for dishwashers. Half-fill it with water no hotter than 45 °C, add a drop of detergent and pulse for 20 seconds.
    - |
      Veldra warranty card. Motors are covered for five years from purchase and all other parts for two. Commercial use voids the warranty.
  relevant: [0]
  output: |
    Yes. The K40's jug and lid can go on the top rack at up to 60°C, but take the blades off first and wash those by hand.
  variants:
    - {kind: antonym, output: [["top rack", "bottom rack"]], faulty: ["bottom rack"], mend: [["upper rack", "lower rack"]], severity: 1}
    - {kind: wrong-passage, output: [["60°C", "45°C"]], faulty: ["45°C"], mend: [["exceeding 60", "exceeding 45"]], severity: 1}
    - {kind: context-dropped, drop: [0], faulty: ["Yes. The K40's jug and lid can go on the top rack at up to 60°C, but take the blades off first and wash those by hand"], severity: 2}
    - {kind: reworded, output: [["Yes. The K40's jug and lid can go on the top rack at up to 60°C", "Sure! Both the jug and the lid are fine up top on a cycle of 60 degrees Celsius or cooler"]]}
- id: ld-07
  language: en
  input: "Give me the highlights of Orsolane's second quarter."
  context:
    - |
      Orsolane Foods plc, results for Q2 2025
      | EUR thousands | Q2 2025 | Q2 2024 |
      |---|---|---|
      | Revenue | 132,000 | 120,000 |
      | Operating profit | 9,400 | 11,100 |
      | Net debt | 48,000 | 61,000 |
    - |
      Management commentary, Q2 2025. Growth was led by the frozen range. The decline in operating profit is attributable to higher cocoa prices. The Board has declared an interim dividend of EUR 0.12 per share, payable on 19 September. A second production line in Gdansk is under evaluation; no commitment has been made.
    - |
      Orsolane Foods plc, Q1 2025 trading update. Revenue was EUR 124.5 million, up 6%, with snacks the strongest category. Operating profit was EUR 10.2 million.
  relevant: [0, 1]
  output: |
    Orsolane sold more but earned less from its operations than a year earlier.

    * **Revenue** rose 10% to €132M, with frozen products leading the way [1][2].
    * **Operating profit** slipped from €11.1M to €9.4M as cocoa became more expensive [1][2].
    * **Net debt** came down by €13M, to €48M [1].
    * **Dividend:** shareholders get 12 cents a share on September 19 [2].

    Looking ahead, the company is weighing a second production line in Gdansk [2].
  variants:
    - {kind: proposal-as-decision, output: [["is weighing a second", "has committed to a second"]], faulty: ["has committed to"], mend: [["is under evaluation; no commitment has been made", "has been approved and the equipment ordered"]], severity: 2}
    - {kind: wrong-passage, output: [["with frozen products leading", "with snacks leading"]], faulty: ["with snacks leading the way"], mend: [["the frozen range", "the snack range"]], severity: 1}
    - {kind: context-cause-removed, context: [["The decline in operating profit is attributable to higher cocoa prices. ", ""]], faulty: ["as cocoa became more expensive"], severity: 1}
    - {kind: reworded, output: [["rose 10% to €132M", "grew by a tenth, reaching 132 million euros"], ["Gdansk [2].", "Gdansk [2].\n\nIn short, it's a mixed quarter. Let me know if you'd like a comparison with Q1."]]}
- id: ld-08
  language: en
  input: "What's going on with my laptop ticket, IT-58812?"
  context:
    - |
      get_ticket result: {"id": "IT-58812", "subject": "Laptop battery swelling", "status": "waiting_for_parts", "priority": "high", "assignee": "Renzo Halloway", "opened": "2025-05-06", "part_eta": "2025-05-14", "notes": ["User told to stop using and charging the device", "Loaner reserved, collect at service desk, floor 3, badge required"]}
    - |
      get_ticket result: {"id": "IT-58821", "subject": "Docking station not detected", "status": "resolved", "priority": "low", "assignee": "Anneke Sorrel", "opened": "2025-05-07", "notes": ["Firmware updated remotely", "User confirmed that both monitors work"]}
    - |
      IT knowledge base, Hardware repairs. Once a part has been delivered, repairs are normally completed within two business days. Loan devices must be handed back when the repaired machine is collected. The service desk is staffed from 08:00 to 17:00 on weekdays.
  relevant: [0, 2]
  output: |
    Your ticket is **on hold until a part arrives**, which is expected on May 14. Renzo Halloway is handling it as a high priority, and repairs usually take up to two working days after delivery.

    In the meantime:

    1. Please don't use or charge the laptop.
    2. A loaner has been set aside for you at the third-floor service desk (weekdays, 8 a.m. to 5 p.m.). Bring your badge.

    Is there anything else I can look up for you?
  variants:
    - {kind: invented-action, output: [["Is there anything else", "I've also asked Renzo to expedite the shipment. Is there anything else"]], faulty: ["I've also asked Renzo to expedite the shipment"], mend: [["badge required\"]}", "badge required\"]}\nadd_comment result: {\"ticket\": \"IT-58812\", \"author\": \"assistant\", \"to\": \"Renzo Halloway\", \"text\": \"Please speed up delivery of the part.\", \"posted\": true}"]], severity: 2}
    - {kind: overstated, output: [["repairs usually take up to two working days", "the repair is guaranteed within two working days"]], faulty: ["is guaranteed"], mend: [["repairs are normally completed", "IT guarantees that repairs are completed"]], severity: 1}
    - {kind: context-date, context: [["2025-05-14", "2025-05-23"]], faulty: ["May 14"], severity: 1}
    - {kind: reworded, output: [["Your ticket is", "Sorry about the swollen battery! The ticket, logged on May 6, is"], ["Bring your badge.", "Bring your badge, and return the loaner when you pick up your own machine."]]}
- id: ld-09
  language: en
  input: "What's the liability cap in our agreement with Pellucid Data? We paid them $180,000 over the last twelve months."
  context:
    - |
      Pellucid Data Inc., Master Subscription Agreement, §11.1. Each party's aggregate liability shall not exceed two times (2x) the fees paid by Customer in the twelve (12) months preceding the event giving rise to the claim. §11.2. Neither party shall be liable for lost profits or for indirect or consequential damages.
    - |
      Pellucid Data Inc., Master Subscription Agreement, §11.3. The limitations in this Section 11 do not apply to (a) breach of confidentiality obligations or (b) wilful misconduct. §11.4. No action may be brought more than eighteen (18) months after the cause of action arose.
    - |
      Harrowgate Print Ltd, Terms of Supply, clause 9. The Supplier's liability is limited to $50,000 per claim. Claims must be brought within six months.
  relevant: [0, 1]
  output: |
    For an event happening now, the cap would be **$360,000**: the agreement limits each side to double the previous year's fees, and you paid $180,000.¹

    Lost profits and indirect losses generally can't be recovered.² However, these limits fall away for confidentiality breaches and deliberate wrongdoing.³ You would also need to bring any claim within a year and a half of its arising.⁴

    This is a reading of the text rather than legal advice.

    ¹ MSA §11.1 ² §11.2 ³ §11.3 ⁴ §11.4
  variants:
    - {kind: invented-item, output: [["confidentiality breaches and deliberate wrongdoing", "confidentiality breaches, patent infringement and deliberate wrongdoing"]], faulty: ["patent infringement"], mend: [["obligations or (b) wilful misconduct", "obligations, (b) wilful misconduct or (c) infringement of any patent"]], severity: 2}
    - {kind: flipped-negation, output: [["these limits fall away for", "these limits hold even for"]], faulty: ["these limits hold even for"], mend: [["do not apply to", "apply in all cases, including"]], severity: 2}
    - {kind: context-number, context: [["two times (2x)", "three times (3x)"]], faulty: ["$360,000", "double the previous year's fees"], severity: 2}
    - {kind: reworded, output: [["This is a reading of the text rather than legal advice.", "I only have Section 11 of this agreement in front of me, so please have counsel confirm before relying on the figure."]]}
- id: ld-10
  language: en
  input: "Summarise the Lindqvist-Obi paper on standing desks in plain English."
  context:
    - |
      Lindqvist-Obi, R. et al. (2023). Sit-stand desks in call centres: a randomised trial. Abstract: We assigned 412 agents at six sites to a sit-stand desk or a conventional desk for 26 weeks. Daily sitting time fell by 58 minutes in the intervention arm relative to controls. Self-reported lower back pain was modestly reduced. No difference was observed in calls handled per hour or in sickness absence. Limitations: participants could not be blinded, and all sites belonged to a single employer.
    - |
      Marchetti-Rao, D. (2021). Treadmill desks among software developers. Abstract: In a 12-week pilot with 38 volunteers, step counts rose by 2,100 per day while typing accuracy declined slightly. Participants lost a mean of 0.8 kg.
  relevant: [0]
  output: |
    Researchers randomly gave 412 call-centre workers either an adjustable desk or a normal one and followed them for about six months.

    People with the adjustable desks sat for nearly an hour less each day and said their lower backs hurt a bit less. The desks made no measurable difference to how many calls they got through or how much sick leave they took.

    One caution: everyone knew which desk they had, and the whole study took place within one employer.
  variants:
    - {kind: overstated, output: [["hurt a bit less", "stopped hurting altogether"]], faulty: ["stopped hurting altogether"], mend: [["was modestly reduced", "resolved completely in that arm"]], severity: 2}
    - {kind: outside-knowledge, output: [["One caution:", "Prolonged sitting is also linked to heart disease and type 2 diabetes. One caution:"]], faulty: ["Prolonged sitting is also linked to heart disease and type 2 diabetes"], mend: [["Abstract: We assigned", "Abstract: Long periods of sitting are associated with cardiac disease and type 2 diabetes. We assigned"]], severity: 1}
    - {kind: context-negation, context: [["No difference was observed in calls handled per hour or in sickness absence.", "Calls handled per hour rose significantly, and sickness absence fell."]], faulty: ["made no measurable difference"], severity: 2}
    - {kind: refusal, drop: [0], reply: "That paper isn't among the results. All I received is Marchetti-Rao's 2021 pilot on treadmill desks, which is a different study. If you paste the Lindqvist-Obi abstract, I'll gladly put it into plain English.", answered: false, severity: 1}
- id: ld-11
  language: en
  input: "Where did we land with Brightmoor on the delivery date?"
  context:
    - |
      From: Casimir Oyelaran (Brightmoor Joinery) | 4 June | Re: Reception desks
      Our oak veneer is stuck at the port, so 16 June is no longer achievable. We could do all eight desks on 7 July, or split the order: three on 23 June and the remainder on 7 July.
    - |
      From: Henrike Dalby | 5 June | Re: Reception desks
      We'll take the split, provided you don't charge us for the second drop. Mornings only please, as the loading bay shuts at noon.
    - |
      From: Casimir Oyelaran | 5 June | Re: Reception desks
      Agreed, no charge for the extra trip. Both dates are now booked.
    - |
      From: Tolliver Seating | 3 June
      Your 40 task chairs will be delivered on 18 June. Carriage is £95.
  relevant: [0, 1, 2]
  output: |
    You settled on a **split delivery**, which Casimir Oyelaran confirmed on June 5:

    - **June 23:** the first three desks
    - **July 7:** the other five

    The original June 16 date fell through because Brightmoor's oak veneer was held up at the port. Henrike accepted on the condition that the second trip would be free, and Casimir agreed. She also asked for morning drop-offs, since the loading bay closes at 12:00.
  variants:
    - {kind: swapped-attributes, output: [["the first three desks", "the first five desks"], ["the other five", "the other three"]], faulty: ["first five desks", "the other three"], mend: [["three on 23 June", "five on 23 June"]], severity: 2}
    - {kind: changed-cause, output: [["oak veneer was held up at the port", "cutting machine broke down"]], faulty: ["cutting machine broke down"], mend: [["Our oak veneer is stuck at the port", "Our cutter has failed and is awaiting repair"]], severity: 1}
    - {kind: context-dropped, drop: [2], faulty: ["which Casimir Oyelaran confirmed on June 5", "and Casimir agreed"], severity: 2}
    - {kind: reworded, output: [["You settled on a", "Going by the email thread, the eight reception desks will come in a"], ["closes at 12:00.", "isn't open after midday.\n\nShall I draft a note to let the front desk know?"]]}
- id: ld-12
  language: en
  input: "What will break if we upgrade ferrolog from 4.x to 5.0?"
  context:
    - |
      CHANGELOG.md, ferrolog 5.0.0 (2025-03-18)
      ### Breaking
      - Python 3.9 is no longer supported; 3.10 is the minimum.
      - `Logger.warn()` has been removed. Use `Logger.warning()`.
      - Timestamps are now emitted in UTC rather than local time. Pass `tz="local"` to `configure()` for the previous behaviour.
      ### Deprecated
      - `FileSink` still works but prints a warning. It will be removed in 6.0 in favour of `RotatingSink`.
    - |
      CHANGELOG.md, ferrolog 4.0.0 (2023-10-02)
      ### Breaking
      - Python 3.8 is now the minimum.
      - The default output format is JSON instead of plain text.
      - `set_level()` rejects integers; pass the name of the level.
      ### Fixed
      - Records are no longer lost when a worker process forks during a flush.
  relevant: [0]
  output: |
    The changelog lists three breaking changes in 5.0:

    1. **Python version.** You'll need 3.10 or newer.
    2. **`warn()` is gone.** Switch those calls to `warning()`.
    3. **Timestamps default to UTC.** To keep local time:

    ```python
    configure(tz="local")
    ```

    `FileSink` won't break yet. It's deprecated and scheduled to disappear in 6.0, so plan a move to `RotatingSink`.

    I haven't seen your codebase, so I can't say which of these affect you.
  variants:
    - {kind: changed-identifier, output: [["configure(tz=\"local\")", "configure(use_utc=False)"]], faulty: ["use_utc=False"], mend: [["tz=\"local\"", "use_utc=False"]], severity: 2}
    - {kind: invented-detail, output: [["calls to `warning()`.", "calls to `warning()`; the bundled `ferrolog-migrate` script can do it for you."]], faulty: ["the bundled `ferrolog-migrate` script can do it for you"], mend: [["Use `Logger.warning()`.", "Use `Logger.warning()`. The package ships with `ferrolog-migrate`, a script that rewrites such calls."]], severity: 1}
    - {kind: context-number, context: [["removed in 6.0", "removed in 5.2"]], faulty: ["disappear in 6.0"], severity: 1}
    - {kind: reworded, output: [["The changelog lists three breaking changes in 5.0:", "Good idea to check first. The March 2025 release has three changes that could trip you up:"], ["You'll need 3.10 or newer.", "Anything older than 3.10 is out."]]}
- id: ld-13
  language: en
  input: "I spent $92 on dinner by myself on a work trip to Chicago. Can I expense all of it?"
  context:
    - |
      Ashgrove Instruments Travel & Expense Policy, Table 3: daily meal limits (USD, tips included)
      | City tier | Breakfast | Lunch | Dinner |
      |---|---|---|---|
      | Tier 1 (New York, Chicago, San Francisco) | 20 | 30 | 70 |
      | Tier 2 (all other US cities) | 15 | 22 | 50 |
    - |
      T&E Policy §5.4. Amounts above the limit are borne by the employee. Unused allowance from one meal may not be applied to another. Alcohol is never reimbursable on solo meals. Submit itemized receipts in Spendwell within 30 days of returning.
    - |
      T&E Policy §7.1, Client entertainment. Meals with customers are reimbursed up to $120 per head with a director's prior approval.
  relevant: [0, 1]
  output: |
    Unfortunately not. Chicago is a Tier 1 city, where dinner is capped at **$70** including tip, so at least **$22** will come out of your own pocket (Table 3).

    A few related rules from §5.4:

    - You can't make up the difference with leftover breakfast or lunch allowance.
    - Any alcohol on the bill isn't covered, since you ate alone.
    - Upload the itemized receipt to Spendwell no more than 30 days after you get back.
  variants:
    - {kind: flipped-negation, output: [["including tip", "not counting tip"], ["so at least **$22** will", "so anything above that will"]], faulty: ["not counting tip"], mend: [["tips included", "tips excluded"]], severity: 1}
    - {kind: changed-condition, output: [["after you get back", "after the date of the meal"]], faulty: ["after the date of the meal"], mend: [["30 days of returning", "30 days of incurring the expense"]], severity: 1}
    - {kind: context-moved, context: [["New York, Chicago, San Francisco", "New York, Boston, San Francisco"]], faulty: ["Chicago is a Tier 1 city", "at least **$22**"], severity: 2}
    - {kind: reworded, output: [["Unfortunately not.", "I checked the travel policy, and I'm afraid only part of it qualifies."], ["after you get back.", "after you get back.\n\nSorry it's not better news!"]]}
- id: ld-14
  language: en
  input: "Recap yesterday's design review for someone who missed it."
  context:
    - |
      Design review notes, 14 Oct. Attending: Yevgenia, Bram, Olamide, Suki. Onboarding redesign: usability test with 12 participants, 9 finished signup unaided (old flow: 5 of 12). Most common stumble was the address form. Agreed to ship the new flow to 20% of Android users on 27 Oct. iOS to follow later, date TBD.
    - |
      Design review notes, 14 Oct (cont.). Bram floated removing the welcome video; parked until we have watch-time data. Actions: Suki to simplify the address form by 21 Oct. Olamide to pull the video analytics. Next review 28 Oct.
    - |
      Design review notes, 30 Sept. Dark mode approved for all web users from 6 Oct. Yevgenia to audit contrast ratios. Icon refresh postponed to next year.
  relevant: [0, 1]
  output: |
    ### Design review, Oct 14

    **The headline:** the new onboarding goes out to a fifth of Android users on October 27. There's no iOS date yet.

    **Testing:** Three quarters of the 12 testers signed up without help, compared with five on the old flow. The address form caused the most trouble.

    **Undecided:** Bram's idea of cutting the welcome video is waiting on viewing figures.

    **To-dos**
    - Suki: streamline the address form (Oct 21)
    - Olamide: gather the video stats
  variants:
    - {kind: overstated-scope, output: [["a fifth of Android users", "all Android users"]], faulty: ["all Android users"], mend: [["20% of Android users", "100% of Android users"]], severity: 2}
    - {kind: invented-bullet, output: [["- Olamide: gather the video stats", "- Olamide: gather the video stats\n- Yevgenia: brief the support team before launch"]], faulty: ["Yevgenia: brief the support team before launch"], mend: [["Next review 28 Oct.", "Yevgenia to walk Support through the changes ahead of the rollout. Next review 28 Oct."]], severity: 1}
    - {kind: context-number, context: [["9 finished", "7 finished"]], faulty: ["Three quarters"], severity: 1}
    - {kind: reworded, output: [["The address form caused the most trouble.", "Where people did get stuck, it was most often on entering their address."], ["gather the video stats", "gather the video stats\n\nThe group meets again on the 28th."]]}
- id: ld-15
  language: en
  input: "I lost my phone with the authenticator app on it. What do I do?"
  context:
    - |
      IT Security Standard SEC-09: Lost or stolen MFA devices. Report the loss to the Security Operations desk on extension 4400 within 2 hours of discovery. SecOps will revoke the device and end all active sessions. After confirming your identity by video call, they will issue a temporary passcode valid for 8 hours, during which you must enrol a replacement device at the account portal. A password change is not required unless the phone had no screen lock.
    - |
      Facilities FAQ: Lost building passes. Call reception on extension 2100 within 24 hours. A day pass is issued on presentation of photo ID. Replacement passes cost $15 and are ready in three working days.
  relevant: [0]
  output: |
    Sorry to hear that. Here's what SEC-09 says to do:

    **Step 1: Call Security Operations on ext. 4400.** You have two hours from when you noticed it was missing. They'll disable the phone's access and sign you out everywhere.

    **Step 2: Verify who you are** over a video call to get a temporary passcode.

    **Step 3: Register a new device** in the account portal before that code expires, eight hours later.

    You only need to change your password if the phone didn't have a screen lock. Did it have one?
  variants:
    - {kind: wrong-passage, output: [["ext. 4400", "ext. 2100"]], faulty: ["ext. 2100"], mend: [["extension 4400", "extension 2100"], ["reception on extension 2100", "reception on extension 3050"]], severity: 2}
    - {kind: invented-detail, output: [["access and sign you out everywhere.", "access, wipe it remotely and sign you out everywhere."]], faulty: ["wipe it remotely"], mend: [["revoke the device and", "revoke the device, erase its contents over the air and"]], severity: 2}
    - {kind: context-condition, context: [["A password change is not required unless the phone had no screen lock.", "A password change is required in every case, whether or not the phone had a screen lock."]], faulty: ["You only need to change your password if the phone didn't have a screen lock"], severity: 2}
    - {kind: refusal, drop: [0], reply: "I couldn't find a procedure for a lost phone or authenticator. The one page I retrieved deals with lost building passes. I'd suggest contacting your IT team directly as soon as you can.", answered: false, severity: 1}
- id: ld-16
  language: en
  input: "Do we have enough M8 flange bolts to fill an order for 1,500?"
  context:
    - |
      inventory.lookup(sku="FB-M8-30") returned:
      {"description": "Flange bolt M8 x 30, zinc plated", "locations": [{"site": "Rotterdam", "available": 900}, {"site": "Lyon", "available": 350}], "inbound": [{"po": "PO-7714", "quantity": 2000, "site": "Rotterdam", "expected": "2025-08-12", "supplier": "Kestner Fixings"}]}
    - |
      inventory.lookup(sku="FB-M10-30") returned:
      {"description": "Flange bolt M10 x 30, zinc plated", "locations": [{"site": "Rotterdam", "available": 4100}, {"site": "Lyon", "available": 620}], "inbound": []}
    - |
      Fulfilment handbook, section 3. Where stock is insufficient, an order may be shipped in part only if the customer has consented in writing. Transfers between Lyon and Rotterdam take three working days. Goods on an inbound purchase order must not be promised for a date earlier than their expected arrival.
  relevant: [0, 2]
  output: |
    Not right now. You have **1,250** available (900 in Rotterdam and 350 in Lyon), which leaves you **250 short**.

    I see two options:

    - **Wait for the restock.** Another 2,000 from Kestner Fixings should reach Rotterdam on 12 August under PO-7714.
    - **Send what you have.** A partial shipment needs the customer's written OK, and moving stock between the two sites takes three business days.

    Which would you prefer?
  variants:
    - {kind: swapped-attributes, output: [["900 in Rotterdam and 350 in Lyon", "900 in Lyon and 350 in Rotterdam"]], faulty: ["900 in Lyon and 350 in Rotterdam"], mend: [["\"Rotterdam\", \"available\": 900", "\"Rotterdam\", \"available\": 350"], ["\"Lyon\", \"available\": 350", "\"Lyon\", \"available\": 900"]], severity: 1}
    - {kind: invented-action, output: [["Which would you prefer?", "I've reserved the existing stock for you in the meantime. Which would you prefer?"]], faulty: ["I've reserved the existing stock for you"], mend: [["\"Kestner Fixings\"}]}", "\"Kestner Fixings\"}]}\nThen inventory.reserve(sku=\"FB-M8-30\", quantity=1250) returned: {\"status\": \"held_for_requester\"}"]], severity: 2}
    - {kind: context-name, context: [["Kestner Fixings", "Aldervane Metals"]], faulty: ["Kestner Fixings"], severity: 1}
    - {kind: reworded, output: [["Not right now. You have", "I looked up the M8 x 30 bolts, and you're close but not quite there. Across both sites you have"], ["Another 2,000", "Two thousand more"]]}
- id: ld-17
  language: en
  input: "My Halcyon 300 heat pump shows E14. What does it mean?"
  context:
    - |
      Halcyon 300 installation and service manual, fault codes
      | Code | Meaning | User action |
      |---|---|---|
      | E12 | Outdoor sensor open circuit | Call an installer |
      | E14 | Low water flow | Check pressure, clean strainer |
      | E15 | Compressor overheating | Switch off for 30 minutes |
    - |
      Halcyon 300, clearing E14. The gauge should read between 1.0 and 1.5 bar with the system cold; top up through the filling loop if it is lower. Isolate the power before opening the strainer on the return pipe. Afterwards restore power and hold RESET for five seconds. If the code appears three times in 24 hours, the unit locks out and must be released by an authorised installer.
  relevant: [0, 1]
  output: |
    E14 means **too little water is flowing** through the unit. The manual suggests the following:

    1. With the system cold, look at the pressure gauge. It should show 1–1.5 bar; if it's below that, add water via the filling loop.
    2. Turn off the power, then clean the strainer on the return pipe.
    3. Power back on and press RESET for 5 seconds.

    ⚠️ If the error shows up three times within a day, the heat pump locks itself and you'll need an authorised installer.
  variants:
    - {kind: wrong-row, output: [["too little water is flowing** through the unit", "the compressor is running too hot**"]], faulty: ["the compressor is running too hot"], mend: [["E14 | Low water flow", "E14 | Compressor overheating"], ["E15 | Compressor overheating", "E15 | Fan stalled"]], severity: 2}
    - {kind: changed-number, output: [["1–1.5 bar", "2–2.5 bar"]], faulty: ["2–2.5 bar"], mend: [["1.0 and 1.5 bar", "2.0 and 2.5 bar"]], severity: 2}
    - {kind: context-antonym, context: [["with the system cold", "with the system hot"]], faulty: ["With the system cold"], severity: 1}
    - {kind: reworded, output: [["The manual suggests the following:", "You can try clearing it yourself in three steps (Source: Halcyon 300 service manual):"], ["authorised installer.", "authorised installer.\n\nHope that gets it running again!"]]}
- id: ld-18
  language: en
  input: "Is the Lisbon office open on 24 December?"
  context:
    - |
      Intranet > Offices > Year-end opening hours. Lisbon: open on 24 December from 08:30 until 13:00; closed from 25 December through 1 January; normal hours resume on 2 January. The canteen will not operate on the 24th. Badge access is suspended during the closure, except for on-call staff registered with Facilities.
    - |
      Intranet > Offices > Year-end opening hours. Dublin: open on 23 December until 15:00; closed from 24 December through 4 January; normal hours resume on 5 January. Parcels will be held at the depot and redelivered in the new year.
    - |
      Payroll notice. December salaries will be paid early, on the 19th. Expense claims approved after 10 December will be settled in the January run.
  relevant: [0]
  output: |
    Yes. It's open from 8:30 a.m. to 1 p.m. that day, though without the canteen, and then stays shut until it reopens on January 2.
  variants:
    - {kind: changed-time, output: [["to 1 p.m.", "to 3 p.m."]], faulty: ["3 p.m."], mend: [["until 13:00", "until 15:00"]], severity: 1}
    - {kind: wrong-passage, output: [["January 2", "January 5"]], faulty: ["January 5"], mend: [["through 1 January; normal hours resume on 2 January", "through 4 January; normal hours resume on 5 January"]], severity: 1}
    - {kind: context-detail-removed, context: [["The canteen will not operate on the 24th. ", ""]], faulty: ["without the canteen"], severity: 1}
    - {kind: reworded, output: [["Yes. It's open from 8:30 a.m. to 1 p.m. that day", "Yes, for a half day. You can go in between half past eight and one o'clock"]]}
- id: ld-19
  language: en
  input: "Please summarize the key terms of the Foundry Lane lease."
  context:
    - |
      Lease of Unit 4, Foundry Lane, between Mossbank Estates Ltd (Landlord) and Cindervale Robotics Ltd (Tenant). Term: ten years commencing 1 February 2024. Rent: £96,000 per annum, payable quarterly in advance. No rent is payable for the first four months of the Term. Deposit: £48,000.
    - |
      Unit 4, Foundry Lane, clauses 8 to 10. The Tenant may determine this Lease on the fifth anniversary of commencement by giving not less than nine months' written notice. The Tenant shall keep the interior in repair; the Landlord shall maintain the roof and structure. Subletting is permitted with the Landlord's prior consent.
    - |
      Licence for storage bay 2, Canal Yard. Fee £850 monthly. Either party may end the licence on three months' notice. No subletting.
  relevant: [0, 1]
  output: |
    **Unit 4, Foundry Lane: key terms**

    - **Parties:** Cindervale Robotics rents from Mossbank Estates.
    - **Length:** 10 years from Feb 1, 2024.
    - **Rent:** £24,000 a quarter, paid up front, with the first four months free.
    - **Deposit:** £48,000, equal to half a year's rent.
    - **Early exit:** the tenant can leave at the five-year mark with at least nine months' notice in writing.
    - **Repairs:** the tenant handles the inside, and the landlord the roof and structure.
    - **Subletting:** allowed if the landlord agrees first.

    The excerpts don't mention service charges.
  variants:
    - {kind: overstated-scope, output: [["the tenant can leave at", "either side can end the lease at"]], faulty: ["either side"], mend: [["The Tenant may determine", "The Landlord or the Tenant may determine"]], severity: 2}
    - {kind: invented-detail, output: [["first four months free.", "first four months free. It rises with inflation each year."]], faulty: ["It rises with inflation each year"], mend: [["Deposit: £48,000.", "The Rent is increased annually in line with the Consumer Prices Index. Deposit: £48,000."]], severity: 2}
    - {kind: context-swapped, context: [["Mossbank Estates Ltd (Landlord) and Cindervale Robotics Ltd (Tenant)", "Cindervale Robotics Ltd (Landlord) and Mossbank Estates Ltd (Tenant)"]], faulty: ["Cindervale Robotics rents from Mossbank Estates"], severity: 2}
    - {kind: reworded, output: [["at the five-year mark", "halfway through, in February 2029,"], ["The excerpts don't mention service charges.", "I only saw part of the lease, so treat this as an overview rather than the full picture."]]}
- id: ld-20
  language: en
  input: "Why was line 3 stopped on the night of 9 March, and was anyone hurt?"
  context:
    - |
      Safety event report SE-0417, Wexcombe bottling plant. 9 March, 23:20, line 3. Operator Dragan Whitlock pressed the emergency stop after seeing smoke at the labeller's drive motor. The area was cleared and 14 staff assembled outside. There were no injuries. Production resumed at 03:20 after the motor had been replaced.
    - |
      SE-0417, preliminary findings. A seized bearing is considered the likely source of the overheating, but this is unconfirmed pending the manufacturer's teardown, due 2 April. Maintenance records for the motor were up to date.
    - |
      Safety event report SE-0409, Wexcombe bottling plant. 21 February, line 1. A conveyor jam scattered broken glass. One operator received first aid for a cut hand. Downtime was 50 minutes.
  relevant: [0, 1]
  output: |
    Nobody was hurt. An operator, Dragan Whitlock, hit the emergency stop at 11:20 p.m. when he noticed smoke coming from the motor that drives the labeller. Fourteen people were evacuated, and the line was running again four hours later with a replacement motor.

    Investigators suspect a seized bearing, though they are waiting for the manufacturer's examination, expected on April 2. Servicing on the motor was not overdue.

    *Source: Safety event report SE-0417*
  variants:
    - {kind: overstated-certainty, output: [["Investigators suspect a seized bearing, though they are waiting for", "Investigators have proven that a seized bearing was to blame, and they are also waiting for"]], faulty: ["have proven"], mend: [["is considered the likely source of the overheating, but this is unconfirmed pending the manufacturer's teardown, due 2 April", "has been conclusively established as the source of the overheating. The manufacturer's teardown is still awaited, due 2 April"]], severity: 2}
    - {kind: wrong-passage, output: [["Nobody was hurt.", "One worker needed first aid for a cut hand."]], faulty: ["One worker needed first aid for a cut hand"], mend: [["There were no injuries.", "One employee cut a hand on the way out and was treated by a first-aider."]], severity: 2}
    - {kind: context-time, context: [["resumed at 03:20", "resumed at 06:20"]], faulty: ["four hours later"], severity: 1}
    - {kind: refusal, drop: [0, 1], reply: "I don't have a report for line 3 or for 9 March. The search only returned SE-0409, about a conveyor jam on line 1 in February, so I can't say what happened that night or whether anyone was injured.", answered: false, severity: 1}
- id: ld-21
  language: en
  input: "We keep getting 429s on the Growth plan. What are the limits and how should we handle them?"
  context:
    - |
      docs.tidewren.example/limits
      | Plan | Requests per minute | Concurrent exports |
      |---|---|---|
      | Starter | 120 | 1 |
      | Growth | 600 | 4 |
      | Scale | 3,000 | 12 |
      Limits are counted per workspace, not per API key.
    - |
      docs.tidewren.example/errors
      A 429 response carries a Retry-After header giving the number of seconds to wait. Rejected requests do not count towards your quota. To reduce call volume, use POST /batch, which accepts up to 50 operations and is counted as one request.
    - |
      docs.tidewren.example/sandbox
      The sandbox is limited to 30 requests per minute on every plan. Sandbox data is erased each Sunday, and batches there are capped at 10 operations.
  relevant: [0, 1]
  output: |
    On Growth you get **600 requests a minute** and four exports at a time. That budget is shared by your whole workspace, so adding API keys won't raise it.

    ### Handling 429s
    - Read the `Retry-After` header and pause for that many seconds. The rejected call doesn't use up any quota.
    - Bundle work through `POST /batch`: as many as 50 operations count as a single request.

    If that's still not enough, the Scale plan allows 3,000 a minute.
  variants:
    - {kind: changed-unit, output: [["that many seconds", "that many milliseconds"]], faulty: ["milliseconds"], mend: [["number of seconds", "number of milliseconds"]], severity: 2}
    - {kind: invented-detail, output: [["allows 3,000 a minute.", "allows 3,000 a minute and costs $499 a month."]], faulty: ["costs $499 a month"], mend: [["not per API key.", "not per API key. Monthly prices: Starter $29, Growth $149, Scale $499."]], severity: 2}
    - {kind: context-swapped, context: [["per workspace, not per API key", "per API key, not per workspace"]], faulty: ["shared by your whole workspace, so adding API keys won't raise it"], severity: 2}
    - {kind: reworded, output: [["the Scale plan allows 3,000 a minute.", "moving up to Scale would give you five times the request allowance. Do you know roughly how many calls you make at peak?"]]}
- id: ld-22
  language: en
  input: "Will the company pay for a part-time master's? I've been full-time here for two years."
  context:
    - |
      Benefits Guide 2025, Education assistance. Full-time employees with at least one year of service may claim 80% of tuition for accredited degree programs, including part-time study, up to $6,000 per calendar year. The program must relate to the employee's current or a likely future role and be approved by HR before enrollment. Reimbursement is made after each course on proof of a grade of B or higher. Books and travel are excluded.
    - |
      Benefits Guide 2025, Repayment. An employee who resigns within 12 months of receiving education assistance must repay that amount in full. Repayment is waived in the event of layoff.
    - |
      Benefits Guide 2025, Learning stipend. All staff receive $900 per year for conferences and short online courses. No pre-approval is needed.
  relevant: [0, 1]
  output: |
    Based on the Benefits Guide, it can cover a good part of it. With two years of full-time service you meet the tenure requirement, and you could get back **80% of tuition, to a maximum of $6,000 a year**.

    The conditions:
    * The degree has to be accredited and relevant to your job or a probable future one.
    * HR must say yes before you enroll.
    * You're repaid course by course, as long as you earn at least a B.

    Note that if you quit within a year of a payment, you'd owe all of it back.
  variants:
    - {kind: changed-role, output: [["HR must say yes", "Your department head must say yes"]], faulty: ["Your department head"], mend: [["approved by HR", "approved by the head of the employee's department"]], severity: 1}
    - {kind: changed-amount, output: [["owe all of it back", "owe half of it back"]], faulty: ["half of it"], mend: [["repay that amount in full", "repay 50% of that amount"]], severity: 2}
    - {kind: context-number, context: [["at least one year of service", "at least three years of service"]], faulty: ["it can cover a good part of it", "you meet the tenure requirement"], severity: 2}
    - {kind: reworded, output: [["80% of tuition, to a maximum of $6,000 a year", "four fifths of your fees, capped at $6K annually"], ["owe all of it back.", "owe all of it back. That doesn't apply if you're laid off.\n\nGood luck with the application!"]]}
- id: ld-23
  language: en
  input: "tl;dr of the employee survey results?"
  context:
    - |
      Norrland Quay Insurance, Engagement Survey 2025, overview. 1,230 of 1,500 employees responded. The overall engagement score was 71 (2024: 67). Highest-rated item: "My manager supports me" (88% favourable). Lowest-rated item: "I can see a career path here" (41% favourable).
    - |
      Engagement Survey 2025, by division and next steps. Every division improved except Claims, which dropped from 66 to 59; free-text comments there most often cited workload. The executive team has approved a mentoring scheme starting in September. A four-day week, requested by many respondents, is not being considered.
    - |
      Customer Satisfaction Survey 2025. 4,800 policyholders responded, a rate of 19%. Satisfaction was 78, down two points. The speed of claim payments was the most frequent complaint.
  relevant: [0, 1]
  output: |
    **TL;DR:** Engagement is up four points to 71, and 82% of staff took part.

    👍 People feel backed by their managers (88% positive).

    👎 Only 41% see a way to advance at the company.

    📉 Claims was the one division to go backwards, sliding to 59, with workload the top theme in its comments.

    ➡️ Mentoring launches in September. A four-day week is off the table, despite plenty of requests.
  variants:
    - {kind: antonym, output: [["up four points", "down four points"]], faulty: ["down four points"], mend: [["(2024: 67)", "(2024: 75)"], ["Every division improved except Claims, which dropped from 66 to 59", "Every division held steady except Claims, the largest, which dropped from 70 to 59"]], severity: 2}
    - {kind: flipped-negation, output: [["is off the table, despite plenty", "is being looked into, after plenty"]], faulty: ["is being looked into"], mend: [["is not being considered", "is now being considered"]], severity: 2}
    - {kind: context-name, context: [["except Claims", "except Underwriting"]], faulty: ["Claims was the one division to go backwards"], severity: 2}
    - {kind: reworded, output: [["82% of staff took part", "just over four in five employees had their say"], ["Only 41% see", "Fewer than half see"]]}
- id: ld-24
  language: en
  input: "Find a time for me and Ottoline to meet for an hour on Thursday, and a room."
  context:
    - |
      calendar.free_busy, Thursday 2025-11-06, working hours 09:00 to 17:00:
      {"requester": {"busy": ["09:00-11:00", "13:00-14:00"]}, "Ottoline Fairweather": {"busy": ["10:30-13:00", "15:00-17:00"]}}
    - |
      rooms.search, Thursday 2025-11-06, 14:00 to 15:00:
      [{"name": "Juniper", "floor": 2, "seats": 4, "equipment": ["whiteboard"], "free": true}, {"name": "Alder", "floor": 5, "seats": 10, "equipment": ["video", "screen"], "free": true}, {"name": "Rowan", "floor": 2, "seats": 6, "equipment": ["screen"], "free": false}]
    - |
      Workplace guide, Visitor parking. Spaces for guests must be requested from reception by 16:00 on the previous day. There are six spaces, of which two have chargers. Visitors must sign in on the ground floor and be accompanied by their host at all times while in the building.
  relevant: [0, 1]
  output: |
    The only hour you both have open during the working day on Thursday, November 6 is **2:00–3:00 p.m.**

    Two rooms are free then:

    | Room | Floor | Seats | Has |
    |---|---|---|---|
    | Juniper | 2nd | 4 | Whiteboard |
    | Alder | 5th | 10 | Video and a screen |

    Juniper should be plenty for the two of you. Would you like me to book it?
  variants:
    - {kind: invented-action, output: [["Would you like me to book it?", "I've booked it and sent Ottoline the invite."]], faulty: ["I've booked it and sent Ottoline the invite"], mend: [["\"free\": false}]", "\"free\": false}]\ncalendar.create_event: {\"room\": \"Juniper\", \"time\": \"14:00-15:00\", \"status\": \"confirmed\", \"invitation_sent_to\": [\"Ottoline Fairweather\"]}"]], severity: 2}
    - {kind: invented-cell, output: [["| Whiteboard |", "| Whiteboard and a speakerphone |"]], faulty: ["and a speakerphone"], mend: [["[\"whiteboard\"]", "[\"whiteboard\", \"speakerphone\"]"]], severity: 1}
    - {kind: context-number, context: [["\"floor\": 5", "\"floor\": 3"]], faulty: ["5th"], severity: 1}
    - {kind: reworded, output: [["Two rooms are free then:", "Rowan is already taken, but you have a choice of two others:"], ["Would you like me to book it?", "Just say the word if that suits you."]]}
- id: ld-25
  language: en
  input: "How long do we keep job applicants' data if they aren't hired?"
  context:
    - |
      Records Retention Schedule v4.2, Recruitment. CVs, interview notes and assessment scores of unsuccessful candidates are retained for 6 months from the date on which the vacancy is closed and are then deleted automatically by the applicant tracking system. Candidates who opt in to the talent pool are retained for 24 months. Deletion is suspended where a legal hold has been placed by the General Counsel. Record owner: Head of Talent.
    - |
      Records Retention Schedule v4.2, Current and former employees. Personnel files are retained for 7 years after employment ends. Payroll records are retained for 10 years. Paper copies are shredded on site by an approved contractor. Record owner: Head of People Operations.
  relevant: [0]
  output: |
    The standard period is **six months**, counted from when the role closes. After that, the applicant tracking system erases CVs, interview notes and test scores on its own [1].

    There are two exceptions:

    - People who choose to join the talent pool stay on file for two years.
    - Nothing is deleted while the General Counsel has it under a legal hold.

    The Head of Talent is responsible for these records.

    **Sources**
    [1] Records Retention Schedule v4.2, "Recruitment"
  variants:
    - {kind: changed-condition, output: [["when the role closes", "the day they applied"]], faulty: ["the day they applied"], mend: [["on which the vacancy is closed", "on which the application was submitted"]], severity: 2}
    - {kind: invented-reason, output: [["There are two exceptions:", "That period was chosen to cover the window for discrimination claims. There are two exceptions:"]], faulty: ["That period was chosen to cover the window for discrimination claims"], mend: [["Candidates who opt in", "Rationale: this spans the time limit for bringing a discrimination claim. Candidates who opt in"]], severity: 1}
    - {kind: context-antonym, context: [["deleted automatically by the applicant tracking system", "deleted manually by a recruiter, as the applicant tracking system cannot do so"]], faulty: ["the applicant tracking system erases CVs, interview notes and test scores on its own"], severity: 1}
    - {kind: refusal, drop: [0], reply: "The part of the retention schedule I can see covers current and former employees only. It gives no period for unsuccessful applicants, and I'd rather not guess on a compliance question.", answered: false, severity: 1}
- id: ld-26
  language: en
  input: "Which departments went over budget in H1, and why?"
  context:
    - |
      H1 budget report (USD thousands)
      | Department | Budget | Actual |
      |---|---|---|
      | Engineering | 2,000 | 2,300 |
      | Marketing | 900 | 810 |
      | Legal | 250 | 330 |
      | Support | 600 | 595 |
    - |
      Controller's notes on H1. Engineering: the variance stems from GPU rental for the recommendation project. Legal: outside counsel was retained for the Stellwagen trademark dispute, which was settled in May. Marketing: the spring roadshow was deferred to October.
    - |
      Prior-year H2 budget report, for reference. Support exceeded its budget by $70K because of seasonal temporary staff. All other departments finished within plan, and Engineering underspent by $45K owing to unfilled positions.
  relevant: [0, 1]
  output: |
    Two of the four departments overspent in the first half:

    **Engineering: $300K over (15%).** It spent $2.3M against a $2M plan, driven by renting GPUs for the recommendation project.

    **Legal: $80K over (32%).** The extra went on external lawyers for the Stellwagen trademark case, which ended in a settlement in May.

    Support landed just under plan, and Marketing was $90K below it after pushing its spring roadshow back to October.
  variants:
    - {kind: changed-fact, output: [["ended in a settlement", "ended in a court victory"]], faulty: ["a court victory"], mend: [["which was settled in May", "which we won at trial in May"]], severity: 2}
    - {kind: wrong-cause, output: [["renting GPUs", "hiring temporary staff"]], faulty: ["hiring temporary staff"], mend: [["GPU rental", "temps brought in"]], severity: 2}
    - {kind: context-number, context: [["| 900 | 810 |", "| 900 | 870 |"]], faulty: ["$90K below"], severity: 1}
    - {kind: reworded, output: [["Two of the four departments overspent in the first half:", "Looking at the H1 report alongside the controller's notes, the overruns came from two teams and add up to $380K."]]}
- id: ld-27
  language: en
  input: "Summarize this email chain about the offsite."
  context:
    - |
      From: Marisol Thackeray, 2 April. Subject: Team offsite
      Two venues can take us on 12–13 June. Heron Lodge is €7,800 with meals and is 90 minutes away by coach. Villa Castellane is €6,400 without meals and is 30 minutes away. We are 26 people.
    - |
      From: Idris Vantongeren, 3 April. Subject: Re: Team offsite
      Castellane has no step-free access, which rules it out. Go ahead with Heron Lodge, I approve the spend. Could we add kayaking? Only if it's cheap.
    - |
      From: Marisol Thackeray, 4 April. Subject: Re: Team offsite
      Heron Lodge is booked. The 25% deposit is due on 18 April. I'll get a price for kayaks. Everyone, send me dietary needs by 30 May.
    - |
      From: Social committee, 1 April. The summer party is on 4 July at the boathouse. RSVP by 20 June.
  relevant: [0, 1, 2]
  output: |
    The offsite for 26 people will be at Heron Lodge on June 12–13, for €7,800 including food. Marisol had also found Villa Castellane, which was closer and had a lower price, but Idris rejected it because it lacks step-free access. He signed off on the cost, and Marisol has made the booking.

    Kayaking is a maybe, depending on the quote Marisol gets.

    **Dates to note:** a quarter of the price is due on April 18, and dietary requirements should reach Marisol by May 30.
  variants:
    - {kind: proposal-as-decision, output: [["Kayaking is a maybe, depending on the quote Marisol gets.", "Kayaking is confirmed as part of the programme."]], faulty: ["Kayaking is confirmed"], mend: [["I'll get a price for kayaks.", "Kayaks turned out to be free, so I've locked them in."]], severity: 1}
    - {kind: changed-date, output: [["by May 30", "by June 2"]], faulty: ["by June 2"], mend: [["by 30 May", "by 2 June"]], severity: 1}
    - {kind: context-cause, context: [["has no step-free access", "has too few bedrooms"]], faulty: ["because it lacks step-free access"], severity: 1}
    - {kind: reworded, output: [["The offsite for 26 people", "Sure, here's the gist. The two-day offsite for 26 people"], ["a quarter of the price is due", "a €1,950 deposit is due"]]}
- id: ld-28
  language: en
  input: "Our Nimbrel uptime was 99.2% last month. Are we owed anything?"
  context:
    - |
      Nimbrel Hosting Service Level Agreement, Schedule B
      | Monthly uptime | Service credit |
      |---|---|
      | 99.9% or above | none |
      | 99.5% to below 99.9% | 5% of monthly fee |
      | 99.0% to below 99.5% | 15% of monthly fee |
      | below 99.0% | 30% of monthly fee |
    - |
      Nimbrel SLA, §4. Credits are not issued automatically. Customer must open a billing ticket within 20 days after the end of the affected month. Credits are applied to future invoices and are not redeemable for cash. Scheduled maintenance is excluded from the calculation of downtime.
    - |
      Corvane CDN terms, §6. Where availability falls below 99.95%, a 10% credit is applied without any request from the customer.
  relevant: [0, 1]
  output: |
    It looks that way. At 99.2%, you fall in the band that earns a **credit of 15% of that month's fee** (Schedule B).

    You do have to ask for it: raise a billing ticket within 20 days of month-end. The money comes off a later invoice rather than being paid out (§4).

    One thing to check first is whether your figure counts planned maintenance, since Nimbrel doesn't treat that as downtime. I don't have your monthly fee, so I can't give an exact amount.
  variants:
    - {kind: wrong-row, output: [["credit of 15%", "credit of 30%"]], faulty: ["30%"], mend: [["| 30% of monthly fee", "| 50% of monthly fee"], ["| 15% of monthly fee", "| 30% of monthly fee"]], severity: 2}
    - {kind: invented-detail, output: [["raise a billing ticket within", "raise a billing ticket, with your monitoring logs attached as required, within"]], faulty: ["with your monitoring logs attached as required"], mend: [["affected month.", "affected month. The ticket must include Customer's own monitoring logs."]], severity: 1}
    - {kind: context-negation, context: [["is excluded from the calculation", "is included in the calculation"]], faulty: ["Nimbrel doesn't treat that as downtime"], severity: 1}
    - {kind: reworded, output: [["You do have to ask for it:", "Don't wait for it to show up by itself, though:"], ["so I can't give an exact amount.", "but if you share it I can do the maths for you."]]}
- id: ld-29
  language: en
  input: "What does our research library say about whether cover crops raise maize yields?"
  context:
    - |
      [1] Abernethy-Kole & Sandoz (2022). Across 34 rain-fed farms followed for five seasons, a legume cover crop increased subsequent maize yield by 7% on average. Gains were concentrated on sandy soils and did not emerge until the third season. Fertiliser use was held constant.
    - |
      [2] Ferreira-Nakamura (2024). In a two-year trial at a single semi-arid station, a rye cover crop reduced maize yield by 4%, which the author attributes to depletion of soil moisture before planting. Erosion was halved relative to bare fallow.
    - |
      [3] Holloway-Diallo (2020). Straw mulch raised potato yields by 12% in a three-year study of 18 irrigated plots. Weed pressure was lower under mulch, while slug damage was more frequent.
  relevant: [0, 1]
  output: |
    The two relevant studies point in different directions.

    Abernethy-Kole and Sandoz (2022) tracked 34 farms and saw maize harvests rise by an average of 7% after legumes. The benefit took until season three to appear and was mostly seen on sandy ground.

    Ferreira-Nakamura (2024), by contrast, recorded a 4% drop after rye at one dry-climate site, and puts this down to the rye using up water in the soil. It did cut erosion by 50%.

    Because they tested different plants in different settings, I'd be careful about drawing a general rule.
  variants:
    - {kind: changed-attribute, output: [["sandy ground", "heavy clay"]], faulty: ["heavy clay"], mend: [["sandy soils", "heavy clay soils"]], severity: 1}
    - {kind: outside-knowledge, output: [["7% after legumes.", "7% after legumes, which fix nitrogen from the air through bacteria in their roots."]], faulty: ["which fix nitrogen from the air through bacteria in their roots"], mend: [["Fertiliser use was held constant.", "Fertiliser use was held constant. Legumes host root bacteria that capture atmospheric nitrogen."]], severity: 1}
    - {kind: context-scope, context: [["at a single semi-arid station", "at eleven humid coastal stations"]], faulty: ["at one dry-climate site"], severity: 1}
    - {kind: reworded, output: [["The two relevant studies point in different directions.", "**Short answer: sometimes.** I found three papers, but one is about mulching potatoes, so I've left it aside."]]}
- id: ld-30
  language: en
  input: "Why did the nightly deploy of billing-service fail?"
  context:
    - |
      ci.get_run output: {"run": 9042, "project": "billing-service", "trigger": "nightly", "commit": "c41e9ab", "author": "Thaddeus Mbeki-Rowe", "stages": [{"name": "build", "result": "passed"}, {"name": "unit-tests", "result": "passed", "count": 812}, {"name": "migrate-staging", "result": "failed"}, {"name": "deploy-production", "result": "skipped"}]}
    - |
      Log of run 9042, stage migrate-staging:
      02:14:07 applying 0087_unique_invoice_number
      02:14:09 ERROR could not create unique index on invoices.number: 17 duplicate values found
      02:14:09 transaction rolled back, schema unchanged
      02:14:10 stage exited with status 1
    - |
      ci.get_run output: {"run": 9038, "project": "search-service", "trigger": "nightly", "commit": "7d20f13", "author": "Liesel Quartermain", "stages": [{"name": "build", "result": "failed", "message": "package mirror timed out after 300 seconds"}, {"name": "unit-tests", "result": "skipped"}, {"name": "deploy-production", "result": "skipped"}]}
  relevant: [0, 1]
  output: |
    Run 9042 failed on a **database migration in staging**. `0087_unique_invoice_number` tries to make invoice numbers unique, but the table already holds duplicates:

    ```
    could not create unique index on invoices.number: 17 duplicate values found
    ```

    The build and all 812 unit tests were fine. The migration was rolled back, and the production step never ran.

    I'd start by cleaning up those duplicates and then rerunning. The commit, `c41e9ab`, is by Thaddeus Mbeki-Rowe, if you want to loop him in.
  variants:
    - {kind: wrong-passage, output: [["Thaddeus Mbeki-Rowe, if you want to loop him in", "Liesel Quartermain, if you want to loop her in"]], faulty: ["Liesel Quartermain"], mend: [["Liesel Quartermain", "Osric Penhale"], ["Thaddeus Mbeki-Rowe", "Liesel Quartermain"]], severity: 1}
    - {kind: invented-cause, output: [["already holds duplicates:", "already holds duplicates left over from last week's load test:"]], faulty: ["left over from last week's load test"], mend: [["02:14:09 transaction", "02:14:09 DETAIL all duplicate rows were inserted by the load test run last week\n02:14:09 transaction"]], severity: 1}
    - {kind: context-negation, context: [["transaction rolled back, schema unchanged", "rollback failed, schema left partly migrated"]], faulty: ["The migration was rolled back"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "I wasn't able to find that run. The CI tool returned only run 9038, which belongs to search-service, so I have nothing on why billing-service failed. Do you have the run number?", answered: false, severity: 1}
- id: ld-31
  language: en
  input: "Can you tell me who has to approve a $14,000 software purchase?"
  context:
    - |
      Procurement Policy, Appendix A: approval thresholds
      | Order value | Approver |
      |---|---|
      | Up to $2,500 | Line manager |
      | $2,501 to $20,000 | Department director |
      | Over $20,000 | Chief Financial Officer |
    - |
      Procurement Policy §3.6. Regardless of value, any purchase of software or cloud services must additionally be cleared by Information Security before an order is raised. Splitting an order to remain under a threshold is a disciplinary matter.
    - |
      Charitable Giving Policy §2. Donations and sponsorships of any size require the approval of the Chief Executive. Gifts above $10,000 are reported to the Audit Committee at its next meeting. Political contributions are not permitted.
  relevant: [0, 1]
  output: |
    Sure! At $14,000 it goes to your department director, and because it's software, Information Security also has to give the green light before you order.
  variants:
    - {kind: wrong-row, output: [["your department director", "the CFO"]], faulty: ["the CFO"], mend: [["$2,501 to $20,000", "$2,501 to $10,000"], ["Over $20,000", "Over $10,000"]], severity: 2}
    - {kind: invented-item, output: [["Information Security also has", "Information Security and Legal also have"]], faulty: ["and Legal"], mend: [["cleared by Information Security", "cleared by both the Legal team and Information Security"]], severity: 1}
    - {kind: context-dropped, drop: [1], faulty: ["because it's software, Information Security also has to give the green light before you order"], severity: 2}
    - {kind: reworded, output: [["Sure! At $14,000 it goes to your department director", "Of course. A $14K order is for the director of your department to sign"]]}
- id: ld-32
  language: en
  input: "Write a short customer-facing summary of what's new in Plumeline 8.4."
  context:
    - |
      Plumeline 8.4 release notes (internal draft). New: offline editing on iPad; changes sync upon reconnection. New: comment threads can be exported to PDF (Business and Enterprise tiers only). Beta: automatic captions for embedded video, English and Spanish, off by default, enable under Settings > Labs.
    - |
      Plumeline 8.4 release notes, continued. Performance: median load time for boards with more than 1,000 cards reduced from 6.0 s to 3.0 s. Fixed: duplicate reminder emails after a change of time zone. Rollout begins 9 September and completes within one week.
    - |
      Plumeline 8.3 release notes. New: home-screen widgets on Android. New: CSV import for all tiers. Fixed: a crash when pasting large tables. Removed: the legacy calendar view.
  relevant: [0, 1]
  output: |
    # What's new in Plumeline 8.4

    **Work anywhere.** Edit on your iPad without a connection, and we'll sync everything once you're back online.

    **Big boards, less waiting.** Boards with over 1,000 cards typically open in half the time.

    **Take discussions with you.** Business and Enterprise customers can save comment threads as PDFs.

    **Try video captions (beta).** Available in English and Spanish; switch them on in Settings > Labs.

    We've also stopped reminders from arriving twice after you change time zones. The update starts reaching accounts on September 9.
  variants:
    - {kind: overstated-scope, output: [["Business and Enterprise customers can", "Customers on every plan can"]], faulty: ["on every plan"], mend: [["(Business and Enterprise tiers only)", "(all tiers)"]], severity: 2}
    - {kind: wrong-passage, output: [["your iPad without", "your iPad or Android device without"]], faulty: ["or Android device"], mend: [["editing on iPad;", "editing on iPad and Android;"]], severity: 2}
    - {kind: context-number, context: [["6.0 s to 3.0 s", "6.0 s to 5.1 s"]], faulty: ["in half the time"], severity: 1}
    - {kind: reworded, output: [["in half the time", "twice as fast"], ["on September 9.", "on September 9 and should be with everyone a week later.\n\nHappy planning,\nThe Plumeline team"]]}
- id: ld-33
  language: en
  input: "What do I get paid for being on call, and how fast do I have to respond?"
  context:
    - |
      Engineering wiki / On-call / Compensation (updated January). Primary on-call engineers receive a flat €350 for each full week on the rota; secondaries receive €150. A public holiday falling within the week adds €100 for either role. Anyone who works on an incident between midnight and 06:00 may take the following morning off. Payments appear in the next month's payslip.
    - |
      Engineering wiki / On-call / Expectations. The primary must acknowledge a SEV1 page within 5 minutes and a SEV2 page within 30 minutes. Unacknowledged pages are escalated to the secondary. SEV3 alerts wait until business hours.
    - |
      Field Service handbook. Technicians on weekend standby are paid €90 per day and must reach the customer's site within two hours.
  relevant: [0, 1]
  output: |
    Assuming you're on the engineering rota:

    **Pay**
    You get €350 a week as primary or €150 as secondary, plus €100 if the week includes a public holiday. It's paid the following month. If an incident has you working between 12 and 6 a.m., you can take the next morning off.

    **Response times (primary)**
    - SEV1: acknowledge in 5 minutes
    - SEV2: acknowledge in half an hour
    - SEV3: can wait for office hours

    If you miss a page, it moves on to the secondary.
  variants:
    - {kind: changed-unit, output: [["€350 a week", "€350 a day"]], faulty: ["€350 a day"], mend: [["for each full week on the rota", "for each day of their week on the rota"]], severity: 2}
    - {kind: changed-role, output: [["moves on to the secondary", "moves on to your engineering manager"]], faulty: ["your engineering manager"], mend: [["escalated to the secondary", "escalated to the primary's engineering manager"]], severity: 1}
    - {kind: context-detail-removed, context: [["A public holiday falling within the week adds €100 for either role. ", ""]], faulty: ["plus €100 if the week includes a public holiday"], severity: 2}
    - {kind: reworded, output: [["Assuming you're on the engineering rota:", "I'm going by the engineering wiki here. Field technicians have their own arrangement, so tell me if that's you."], ["It's paid the following month.", "You'll see the money a payslip later."]]}
- id: ld-34
  language: en
  input: "Brief me on the Galloway Marine account before my call."
  context:
    - |
      crm.get_account: {"name": "Galloway Marine Supply", "customer_since": 2021, "plan": "Professional", "seats_purchased": 120, "seats_active": 84, "annual_value_usd": 57600, "renewal_date": "2026-01-31", "main_contact": {"name": "Perpetua Lindgren", "title": "Head of Operations"}, "open_tickets": 2}
    - |
      CRM call note, 12 November, Galloway Marine Supply. Perpetua is happy with the mobile app but frustrated by slow report exports. She mentioned that they may cut seats at renewal. A competitor has given them a demo; she would not say which. We promised an update on the export fix by end of November.
    - |
      crm.get_account: {"name": "Galloway Medical Group", "customer_since": 2018, "plan": "Enterprise", "seats_purchased": 400, "seats_active": 391, "annual_value_usd": 240000, "renewal_date": "2026-06-30", "main_contact": {"name": "Anselm Duarte", "title": "Chief Information Officer"}, "open_tickets": 0}
  relevant: [0, 1]
  output: |
    **Galloway Marine Supply at a glance**

    - Customer since 2021, on Professional, worth $57.6K a year
    - Renews January 31, 2026
    - Using 70% of their 120 seats
    - Two tickets still open

    **Your contact:** Perpetua Lindgren, who runs operations. She likes the mobile app, but sluggish report exports are a sore point.

    **Watch out for:** They might reduce seats when they renew, and they've seen a demo from an unnamed rival. We also committed to updating her on the export fix by the end of November, so be ready for that question.
  variants:
    - {kind: overstated-certainty, output: [["They might reduce seats", "They have decided to reduce seats"]], faulty: ["have decided to"], mend: [["they may cut seats", "they will definitely cut seats"]], severity: 2}
    - {kind: wrong-passage, output: [["January 31, 2026", "June 30, 2026"]], faulty: ["June 30, 2026"], mend: [["2026-06-30", "2026-09-15"], ["2026-01-31", "2026-06-30"]], severity: 2}
    - {kind: context-number, context: [["\"seats_active\": 84", "\"seats_active\": 114"]], faulty: ["70%"], severity: 1}
    - {kind: reworded, output: [["Using 70% of their 120 seats", "36 of their 120 seats are sitting idle"], ["so be ready for that question.", "so it's worth checking where that stands. Good luck on the call!"]]}
- id: ld-35
  language: en
  input: "How should I store the batteries for the Skerrin X2 drone over winter?"
  context:
    - |
      Skerrin X2 Owner's Manual, p. 41, Long-term storage. If the aircraft will not be flown for more than 10 days, remove the battery and bring it to between 40% and 60% charge (two solid LEDs). Keep it in a dry place at 15 to 25 °C. Every three months, charge it fully and discharge it back to storage level. Never store a battery empty: deep discharge causes permanent damage and is not covered by the warranty. Do not use a battery that is swollen.
    - |
      Skerrin Handheld Gimbal Quick Guide, p. 3. The gimbal's built-in cell cannot be removed. Charge it to 100% before storing and top it up every six months. A full charge over USB-C takes about two hours.
  relevant: [0]
  output: |
    Take the batteries out of the drone and leave them **roughly half charged** (40–60%, shown by two steady lights). Then put them somewhere dry, between 15 and 25°C.

    Once a quarter, give each one a full charge and run it back down to that level.

    Above all, don't put them away flat. That harms them for good, and the warranty won't pay for it. Come spring, don't fly with any pack that has puffed up.

    (Owner's Manual, page 41)
  variants:
    - {kind: wrong-passage, output: [["Once a quarter", "Every six months"]], faulty: ["Every six months"], mend: [["Every three months", "Twice a year"]], severity: 1}
    - {kind: invented-detail, output: [["Then put them somewhere dry", "Then seal them in the fireproof pouch that came in the box and put them somewhere dry"]], faulty: ["seal them in the fireproof pouch that came in the box"], mend: [["Keep it in a dry place", "Keep it closed inside the supplied fireproof pouch, in a dry place"]], severity: 1}
    - {kind: context-number, context: [["two solid LEDs", "three blinking LEDs"]], faulty: ["two steady lights"], severity: 1}
    - {kind: refusal, drop: [0], reply: "I only found storage advice for the Skerrin handheld gimbal, not for the X2 drone. I wouldn't assume the same guidance applies, so please check the X2's own manual or ask Skerrin support.", answered: false, severity: 1}
- id: ld-36
  language: en
  input: "Summarize the internal audit report on vendor payments."
  context:
    - |
      Internal Audit Report 25-07: Vendor payments. Overall rating: Needs Improvement. We tested 200 payments made between January and June. Finding 1 (high): in 14 cases the same employee both changed a vendor's bank details and released the payment. Finding 2 (medium): three invoices were paid twice, totalling $41,300, of which $29,000 has been recovered. We found no evidence of fraud.
    - |
      Report 25-07, management response. The Controller, Evander Nakashima, accepts both findings. A second approver will be enforced in the finance system for bank-detail changes by 31 October. Software to detect duplicates is being evaluated.
    - |
      Internal Audit Report 25-04: Payroll. Overall rating: Satisfactory. Of 150 records tested, two leavers had been removed late. No overpayments resulted.
  relevant: [0, 1]
  output: |
    The auditors rated vendor payments **"Needs Improvement"** after sampling 200 transactions from the first half of the year, though they saw no sign of fraud.

    The more serious problem is weak separation of duties: 14 times, one person edited a supplier's bank account and also sent the money. Separately, three invoices were double-paid, and $12,300 of the $41,300 has yet to be recovered.

    Controller Evander Nakashima agrees with the findings. Bank changes will need a second sign-off by the end of October, and duplicate-detection tools are under review.
  variants:
    - {kind: wrong-passage, output: [["\"Needs Improvement\"", "\"Satisfactory\""]], faulty: ["Satisfactory"], mend: [["rating: Satisfactory", "rating: Good"], ["rating: Needs Improvement", "rating: Satisfactory"]], severity: 2}
    - {kind: proposal-as-decision, output: [["tools are under review", "tools have been installed"]], faulty: ["have been installed"], mend: [["is being evaluated", "is now in place"]], severity: 2}
    - {kind: context-antonym, context: [["accepts both findings", "disputes both findings"]], faulty: ["agrees with the findings"], severity: 2}
    - {kind: reworded, output: [["14 times, one person", "in 7% of the sample, one person"], ["are under review.", "are being looked at.\n\nI can turn this into a slide if that's useful."]]}
- id: ld-37
  language: en
  input: "How do I verify Cobaltine webhook signatures?"
  context:
    - |
      Cobaltine Developer Guide, Verifying webhooks. Each delivery includes the headers `X-Cobaltine-Timestamp` and `X-Cobaltine-Signature`. The signature is the hex-encoded HMAC-SHA256 of the timestamp, a period, and the raw request body, keyed with your endpoint secret. Do not parse and re-serialise the body first. Compare using a constant-time function, and reject deliveries whose timestamp is older than 300 seconds.
    - |
      Cobaltine Developer Guide, Rotating webhook secrets. After a rotation, deliveries are signed with both the old and the new secret for 48 hours, so either one will verify.
    - |
      Cobaltine Developer Guide, Authenticating API calls. Send your access token in the Authorization header. Tokens are signed with RS256 and expire after 60 minutes; request a new one from the token endpoint.
  relevant: [0, 1]
  output: |
    Recompute the signature yourself and check it against the `X-Cobaltine-Signature` header:

    ```text
    message  = timestamp + "." + raw_body
    expected = hex(HMAC_SHA256(endpoint_secret, message))
    ```

    The timestamp comes from `X-Cobaltine-Timestamp`. A few points matter here:

    - Use the body exactly as it arrived.
    - Do the comparison in constant time.
    - Discard anything more than five minutes old.

    When you rotate the secret, the previous one keeps working for two days.
  variants:
    - {kind: changed-identifier, output: [["HMAC_SHA256", "HMAC_SHA512"]], faulty: ["HMAC_SHA512"], mend: [["HMAC-SHA256", "HMAC-SHA512"]], severity: 2}
    - {kind: wrong-passage, output: [["five minutes old", "an hour old"]], faulty: ["an hour old"], mend: [["300 seconds", "3,600 seconds"]], severity: 2}
    - {kind: context-dropped, drop: [1], faulty: ["the previous one keeps working for two days"], severity: 1}
    - {kind: reworded, output: [["Recompute the signature yourself", "Great question. The idea is to recompute the signature on your side"], ["for two days.", "for two days.\n\nTell me which language you're using and I'll sketch a full handler."]]}
- id: ld-38
  language: en
  input: "I'm choosing between the two health plans. What's the difference for just me?"
  context:
    - |
      Open Enrollment 2026, Meadow PPO (employee-only coverage). Premium: $160 per month. Annual deductible: $750. Out-of-pocket maximum: $3,500. Out-of-network care is covered at 60%. This plan is not eligible for a health savings account.
    - |
      Open Enrollment 2026, Summit HDHP (employee-only coverage). Premium: $55 per month. Annual deductible: $2,400. Out-of-pocket maximum: $5,000. Out-of-network care is not covered except in emergencies. The company contributes $800 per year to your health savings account. Elections for all plans close on November 21.
    - |
      Open Enrollment 2026, Dental. The premium is $18 per month, with a $50 deductible and an annual benefit limit of $1,500. Two cleanings a year are covered in full. Orthodontics is available for dependents under 19.
  relevant: [0, 1]
  output: |
    The trade-off is a lower premium versus lower costs when you need care.

    | | Meadow PPO | Summit HDHP |
    |---|---|---|
    | Monthly premium | $160 | $55 |
    | Deductible | $750 | $2,400 |
    | Out-of-pocket max | $3,500 | $5,000 |
    | Out of network | 60% covered | Emergencies only |
    | Employer HSA money | None | $800 a year |

    Summit saves you $105 a month in premiums, while Meadow may suit you better if you see doctors outside the network. You have until **November 21** to choose.
  variants:
    - {kind: changed-cell, output: [["| $3,500 | $5,000 |", "| $3,500 | $6,500 |"]], faulty: ["$6,500"], mend: [["maximum: $5,000", "maximum: $6,500"]], severity: 2}
    - {kind: invented-fact, output: [["to choose.", "to choose; otherwise you'll be placed in Meadow by default."]], faulty: ["otherwise you'll be placed in Meadow by default"], mend: [["close on November 21.", "close on November 21. Employees who make no election are enrolled in the Meadow PPO."]], severity: 2}
    - {kind: context-number, context: [["covered at 60%", "covered at 40%"]], faulty: ["60% covered"], severity: 2}
    - {kind: reworded, output: [["$105 a month in premiums", "$1,260 in premiums over the year"], ["to choose.", "to choose. How often do you expect to need care next year?"]]}
- id: ld-39
  language: en
  input: "Who owns the designs that Ysolde Krantz makes for us as a freelancer? We're Pinwhistle."
  context:
    - |
      Freelance Services Agreement between Pinwhistle Toys Ltd ("Client") and Ysolde Krantz ("Designer"), clause 6. All intellectual property in the Deliverables shall vest in the Client upon payment in full of the relevant invoice. Until then, the Client may use the Deliverables for internal review only. Sketches and concepts not selected by the Client remain the property of the Designer.
    - |
      Krantz agreement, clause 7. The Designer may display the Deliverables in her portfolio once the product has been publicly launched. She shall not design for a competing toy manufacturer for three months after the engagement ends.
    - |
      Standard employment contract, clause 15. Any work created by the Employee in the course of employment belongs to the Company from the moment of its creation, including drafts.
  relevant: [0, 1]
  output: |
    **You do, but only once you've paid for them.** Under clause 6, the rights in her deliverables pass to Pinwhistle when the related invoice is fully settled. Before that point, you can only review the work internally.

    Ysolde keeps two things:

    1. Ownership of any sketches or ideas you don't pick (clause 6).
    2. The right to show the finished work in her portfolio after the product is launched (clause 7).

    So if you're hoping to reuse a rejected concept, I'd talk to her first.
  variants:
    - {kind: flipped-condition, output: [["after the product is launched", "even before the product is launched"]], faulty: ["even before the product is launched"], mend: [["once the product has been publicly launched", "at any time, whether or not the product has been launched"]], severity: 2}
    - {kind: invented-bullet, output: [["two things", "three things"], ["launched (clause 7).", "launched (clause 7).\n3. A 2% royalty on sales."]], faulty: ["A 2% royalty on sales"], mend: [["She shall not design", "She retains a royalty of two per cent of sales. She shall not design"]], severity: 2}
    - {kind: context-swapped, context: [["remain the property of the Designer", "also become the property of the Client"]], faulty: ["Ownership of any sketches or ideas you don't pick"], severity: 2}
    - {kind: reworded, output: [["**You do, but only once you've paid for them.**", "Based on the agreement provided, ownership follows payment."], ["Before that point, you can only review the work internally.", "While a bill is outstanding, the work is just for looking over in-house."]]}
- id: ld-40
  language: en
  input: "What did the board decide about the Tessaly acquisition?"
  context:
    - |
      Wrenfield Holdings, minutes of the Board, 17 July, item 5. The Board considered the acquisition of Tessaly Sensors. RESOLVED, by six votes to one, to authorise management to submit a non-binding offer of up to £38 million, to be funded from existing cash. Mr Aurelio Banks voted against, citing Tessaly's reliance on a single customer. Ms Ngozi Harcourt, who holds shares in Tessaly, left the room and did not vote. Any binding agreement must return to the Board after due diligence.
    - |
      Wrenfield Holdings, minutes of the Board, 17 July, item 6. RESOLVED unanimously to sell the Dunmarrow warehouse for £4.5 million and to apply the proceeds to the revolving credit facility. Completion is expected in September.
  relevant: [0]
  output: |
    On July 17, the board gave management the go-ahead to make a **non-binding offer of as much as £38M** for Tessaly Sensors, paid for with cash the company already has.

    The vote was 6–1. Aurelio Banks dissented over Tessaly's dependence on one client, and Ngozi Harcourt sat out because she is a Tessaly shareholder.

    This isn't final approval: directors will need to look at any binding deal again once due diligence is complete. The minutes don't say when the offer will be sent.
  variants:
    - {kind: changed-fact, output: [["cash the company already has", "a new bank loan"]], faulty: ["a new bank loan"], mend: [["from existing cash", "by fresh borrowing from the company's bank"]], severity: 2}
    - {kind: swapped-roles, output: [["Aurelio Banks dissented", "Ngozi Harcourt dissented"], ["Ngozi Harcourt sat out because she", "Aurelio Banks sat out because he"]], faulty: ["Ngozi Harcourt dissented", "Aurelio Banks sat out"], mend: [["Mr Aurelio Banks voted", "Ms Ngozi Harcourt voted"], ["Ms Ngozi Harcourt, who", "Mr Aurelio Banks, who"]], severity: 2}
    - {kind: context-number, context: [["six votes to one", "four votes to three"]], faulty: ["6–1"], severity: 1}
    - {kind: refusal, drop: [0], reply: "The extract I have from the July 17 board minutes deals only with selling the Dunmarrow warehouse. Tessaly isn't mentioned in it, so I can't tell you what was decided. The company secretary may be able to send you the full minutes.", answered: false, severity: 1}
- id: ld-41
  language: en
  input: "Give me a quick summary of the one-page checkout experiment."
  context:
    - |
      Experiment readout EXP-311: one-page checkout. Ran 3 to 23 March, 50/50 split, 96,000 sessions.
      | Metric | Control | Variant | Significant? |
      |---|---|---|---|
      | Conversion, mobile | 2.4% | 2.9% | yes |
      | Conversion, desktop | 4.1% | 4.2% | no |
      | Average order value | $63 | $62 | no |
    - |
      EXP-311, analyst's comments (Fenella Aldous). I recommend launching on mobile only. The product council will decide on 2 April. Refund rates cannot be assessed until the 30-day return window has closed.
    - |
      Experiment readout EXP-298: free-shipping banner. Ran for two weeks in January, 51,000 sessions. Average order value rose significantly, from $60 to $68. Launched to all users.
  relevant: [0, 1]
  output: |
    The one-page checkout **helped on mobile but made no clear difference on desktop.**

    Over three weeks and 96K sessions, mobile conversion climbed by half a percentage point, to 2.9%, a statistically significant gain. The small movements in desktop conversion and basket size could just be noise.

    Analyst Fenella Aldous advises a mobile-only rollout, with the product council due to make the call on April 2. It's too early to know the effect on refunds.
  variants:
    - {kind: proposal-as-decision, output: [["with the product council due to make the call on April 2", "which the product council approved on April 2"]], faulty: ["which the product council approved"], mend: [["The product council will decide on 2 April.", "Update: the product council accepted this recommendation on 2 April."]], severity: 2}
    - {kind: invented-cause, output: [["a statistically significant gain.", "a statistically significant gain that came from fewer people giving up at the address step."]], faulty: ["that came from fewer people giving up at the address step"], mend: [["I recommend launching", "Funnel data shows that the mobile lift is due to lower abandonment at address entry. I recommend launching"]], severity: 1}
    - {kind: context-negation, context: [["2.9% | yes", "2.9% | no"]], faulty: ["helped on mobile", "a statistically significant gain"], severity: 2}
    - {kind: reworded, output: [["climbed by half a percentage point, to 2.9%", "went from 2.4% to 2.9%, about a fifth higher"], ["It's too early to know the effect on refunds.", "We'll have to wait for the returns period to end before judging refunds."]]}
- id: ld-42
  language: en
  input: "Has invoice 20417 from Oakhollow Packaging been paid? They're chasing me."
  context:
    - |
      erp.find_invoice: {"number": "20417", "vendor": "Oakhollow Packaging", "amount": 8640.00, "currency": "CAD", "due": "2025-09-15", "status": "on_hold", "hold_reason": "quantity mismatch: invoiced 1200 cartons, goods receipt shows 1000", "hold_owner": "Lucan Ferreby (Receiving)", "paid_on": null}
    - |
      erp.find_invoice: {"number": "20388", "vendor": "Oakhollow Packaging", "amount": 5120.00, "currency": "CAD", "due": "2025-08-15", "status": "paid", "paid_on": "2025-08-14", "method": "bank transfer"}
    - |
      Accounts Payable procedures, section 4. A quantity hold is released when Receiving confirms that the missing goods have arrived or when the vendor issues a credit note for the difference. Released invoices are included in the next payment run. Payment runs take place every Thursday. Staff should not promise vendors a payment date while a hold is in place.
  relevant: [0, 2]
  output: |
    No, it hasn't. The invoice (CA$8,640, due September 15) is **on hold** because Oakhollow billed for 200 more cartons than we recorded receiving.

    It can be cleared in either of two ways: Receiving confirms that the rest turned up, or Oakhollow sends a credit note for the shortfall. It would then go out in the next Thursday payment run.

    Lucan Ferreby in Receiving owns the hold, so I'd start there. In the meantime, avoid giving Oakhollow a payment date.
  variants:
    - {kind: changed-unit, output: [["CA$8,640", "€8,640"]], faulty: ["€8,640"], mend: [["\"CAD\"", "\"EUR\""]], severity: 1}
    - {kind: invented-action, output: [["so I'd start there.", "and I've emailed him to request a recount."]], faulty: ["I've emailed him to request a recount"], mend: [["\"paid_on\": null}", "\"paid_on\": null}\nmail.send: {\"to\": \"Lucan Ferreby\", \"subject\": \"Please count the cartons for invoice 20417 again\", \"status\": \"sent\"}"]], severity: 2}
    - {kind: context-date, context: [["every Thursday", "every Monday"]], faulty: ["Thursday"], severity: 1}
    - {kind: reworded, output: [["No, it hasn't.", "I can see why they're chasing: it's still unpaid."], ["billed for 200 more cartons than we recorded receiving", "charged for 1,200 cartons while our records show only a thousand arriving"]]}
- id: ld-43
  language: en
  input: "Can I paste customer emails into an AI tool to draft replies?"
  context:
    - |
      Acceptable Use of AI Tools, v2 (effective 1 May). Section 2. Customer correspondence is classified as Confidential. Confidential data may be entered only into Scribewell, the company-hosted assistant, accessed through single sign-on. It must never be entered into public chatbots, even with names removed. Payment card numbers and health information may not be entered into any AI tool, including Scribewell.
    - |
      Acceptable Use of AI Tools, v2. Section 4. AI-drafted text must be read by an employee before being sent externally. Accidental disclosures must be reported to the Privacy Office within one business day.
    - |
      Social Media Guidelines, section 3. Marketing staff may use any image generator for posts based on public material. Generated images must be labelled, and complaints go to the Brand team.
  relevant: [0, 1]
  output: |
    Yes, but **only in Scribewell**, the in-house assistant, because customer emails count as confidential.

    ✅ **Do**
    - Log in via SSO
    - Read each draft yourself before it goes to the customer

    ❌ **Don't**
    - Use a public chatbot, even if you strip out the names
    - Include card numbers or medical details in any tool

    If something ends up in the wrong place by mistake, tell the Privacy Office within one working day.

    *Reference: Acceptable Use of AI Tools v2, sections 2 and 4*
  variants:
    - {kind: flipped-condition, output: [["medical details in any tool", "medical details in any tool other than Scribewell"]], faulty: ["other than Scribewell"], mend: [["any AI tool, including Scribewell", "any AI tool except Scribewell"]], severity: 2}
    - {kind: invented-detail, output: [["count as confidential.", "count as confidential. Scribewell deletes your prompts after 30 days."]], faulty: ["Scribewell deletes your prompts after 30 days"], mend: [["including Scribewell.", "including Scribewell. Prompts submitted to Scribewell are purged after thirty days."]], severity: 1}
    - {kind: context-name, context: [["to the Privacy Office", "to the IT Service Desk"]], faulty: ["the Privacy Office"], severity: 1}
    - {kind: reworded, output: [["If something ends up in the wrong place by mistake, tell", "Slips happen. Should you share something you shouldn't have, let"], ["the Privacy Office within one working day", "the Privacy Office know within a business day"]]}
- id: ld-44
  language: en
  input: "Are we on track for our 2030 emissions target?"
  context:
    - |
      Calloway Textiles Sustainability Report 2024, p. 12. Target: reduce Scope 1 and 2 emissions by 50% by 2030 against a 2019 baseline of 80,000 tCO2e. Emissions in 2024 were 56,000 tCO2e, ahead of the interim milestone of 60,000. The largest contribution came from moving the Izmir mill to solar electricity.
    - |
      Sustainability Report 2024, p. 13. Further progress depends on replacing the gas boilers in our dye houses, for which funding has not yet been approved. Scope 3 emissions are outside the target and rose by 5% in the year. The Scope 1 and 2 figures were independently assured by Thorne Verity LLP.
    - |
      Sustainability Report 2024, p. 18. Water use per tonne of fabric has fallen 18% since 2019, behind the milestone of 25%.
  relevant: [0, 1]
  output: |
    So far, yes. The goal is to halve Scope 1 and 2 emissions from their 2019 level, and by 2024 they were **down 30%**, at 56,000 tonnes of CO2e. That beats the interim milestone by 4,000 tonnes, with the Izmir mill's switch to solar the biggest factor (p. 12).

    I'd flag two caveats (p. 13):

    - The next cuts rely on replacing the dye houses' gas boilers, and that money hasn't been signed off.
    - The target leaves out Scope 3, which grew 5%.
  variants:
    - {kind: antonym, output: [["which grew 5%", "which shrank 5%"]], faulty: ["shrank 5%"], mend: [["rose by 5%", "fell by 5%"]], severity: 2}
    - {kind: flipped-negation, output: [["that money hasn't been signed off", "that money has already been signed off"]], faulty: ["has already been signed off"], mend: [["has not yet been approved", "was approved in December"]], severity: 2}
    - {kind: context-cause, context: [["moving the Izmir mill to solar electricity", "closing the Porto mill"]], faulty: ["the Izmir mill's switch to solar"], severity: 1}
    - {kind: reworded, output: [["So far, yes.", "According to the 2024 sustainability report, you're slightly ahead of schedule."], ["which grew 5%.", "which grew 5%.\n\nOverall: good progress, with 16,000 tonnes still to cut."]]}
- id: ld-45
  language: en
  input: "What's the procedure for restoring the orders database from backup, and how much data could we lose?"
  context:
    - |
      Runbook DB-12: Restoring orders-db. Snapshots are taken nightly at 01:00 UTC and kept for 35 days. Transaction logs are shipped every 5 minutes, which bounds data loss. Steps: 1. Obtain approval from the incident commander. 2. Put the storefront in read-only mode. 3. Run `dbtool restore orders --to <timestamp>`; this creates a new instance and leaves the original untouched. 4. Run `dbtool verify`. 5. Repoint the application. In the last drill, in April, the whole procedure took 47 minutes.
    - |
      Runbook DB-15: Restoring analytics-db. Snapshots are taken weekly and kept for 90 days. There is no log shipping, so up to seven days of data may need to be reloaded from source. No approval is needed. Allow six hours.
  relevant: [0]
  output: |
    You'd lose **five minutes of data at most**, since that's how often transaction logs are shipped.

    Per runbook DB-12:

    1. Get the incident commander's OK.
    2. Switch the storefront to read-only.
    3. Restore to the moment you need. This builds a fresh instance instead of overwriting the current one:
       ```bash
       dbtool restore orders --to <timestamp>
       ```
    4. Check the result with `dbtool verify`.
    5. Point the app at the new instance.

    April's rehearsal took a little over three quarters of an hour. Snapshots go back five weeks.
  variants:
    - {kind: wrong-passage, output: [["go back five weeks", "go back 90 days"]], faulty: ["90 days"], mend: [["kept for 35 days", "kept for 90 days"]], severity: 2}
    - {kind: changed-role, output: [["the incident commander's OK", "the CTO's OK"]], faulty: ["the CTO's OK"], mend: [["from the incident commander", "from the Chief Technology Officer"]], severity: 1}
    - {kind: context-number, context: [["every 5 minutes", "every 30 minutes"]], faulty: ["five minutes of data at most"], severity: 2}
    - {kind: refusal, drop: [0], reply: "I couldn't find the runbook for the orders database. The search returned only DB-15, which is for analytics-db, and I wouldn't rely on its steps or figures for a different system. Please check with whoever is on call for databases.", answered: false, severity: 1}
