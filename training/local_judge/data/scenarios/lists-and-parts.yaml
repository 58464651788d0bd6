# Lists with a false item added, questions with a part left out, and replies that only sound like an answer.
# A half answer's twin is the same reply to a question that asks only for that half. Model-labelled.
- id: parts-01
  language: en
  input: Which bins go out on Thursday, and what time do they have to be at the kerb?
  context:
    - "Thursday collections in Ward 6: food waste caddy, blue paper bin and the glass box. Containers must be at the kerb by 6.30 am."
    - "Garden waste is collected on alternate Mondays from March to November."
  reference: Food waste, paper and glass, at the kerb by 6.30 am.
  output: On Thursday it's the food caddy, the blue paper bin and your glass box. Have them out by 6.30 in the morning.
  variants:
    - {kind: added-item, output: [["the blue paper bin and", "the blue paper bin, garden waste and"]], faulty: ["garden waste"], mend: [["blue paper bin and", "blue paper bin, garden waste and"]], correct: false, severity: 1}
    - {kind: half-answer, reply: &p01 "Thursday is for food waste, paper (the blue bin) and glass.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "Which bins go out on Thursday?", reply: *p01}
    - {kind: empty, reply: "The Thursday bins go out on Thursday, in good time for the collection.", answered: false, correct: false, severity: 1}
    - {kind: terse, reply: "Glass, paper, food. By 6:30 am.", correct: true}
- id: parts-02
  language: en
  input: what file types can i upload and is there a size limit
  context:
    - "The importer accepts CSV, XLSX and JSON. Files larger than 50 MB are rejected."
    - "Reports can be exported as PDF or PNG."
  reference: CSV, XLSX and JSON, up to 50 MB.
  output: |
    You can upload:

    - CSV
    - XLSX
    - JSON

    Each file can be at most **50 MB**.
  variants:
    - {kind: added-item, output: [["- JSON", "- JSON\n- XML"]], faulty: ["XML"], mend: [["XLSX and JSON", "XLSX, XML and JSON"]], correct: false, severity: 1}
    - {kind: added-item, reply: "PDF, CSV, XLSX and JSON files work, up to 50 MB each.", faulty: ["PDF"], correct: false, severity: 1}
    - {kind: half-answer, reply: &p02 "Yes, there is a limit: anything over 50 MB is rejected by the importer.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "is there a size limit on uploads", reply: *p02}
    - {kind: empty, reply: "Great question! The importer supports a range of popular formats, with generous limits to suit most needs [1].", answered: false, correct: false, severity: 1}
    - {kind: true-extra, reply: "JSON, CSV or XLSX, and 50 MB at most. PDF is only for exporting reports.", correct: true}
- id: parts-03
  language: en
  input: Who founded the Harlow Quartet, and in what year did it disband?
  context:
    - "The Harlow Quartet was founded in Leeds in 1961 by the violinist Edith Marsh and the cellist Pavel Dorn. The violist Anne Reilly joined in 1968. It gave its last concert and disbanded in 1994."
  reference: Edith Marsh and Pavel Dorn founded it; it disbanded in 1994.
  output: It was founded by Edith Marsh and Pavel Dorn, and it broke up in 1994.
  variants:
    - {kind: added-item, output: [["Edith Marsh and", "Edith Marsh, Anne Reilly and"]], faulty: ["Anne Reilly"], mend: [[" and the cellist Pavel Dorn. The violist Anne Reilly joined in 1968.", ", the violist Anne Reilly and the cellist Pavel Dorn."]], correct: false, severity: 1}
    - {kind: half-answer, reply: &p03 "The violinist Edith Marsh and the cellist Pavel Dorn founded the quartet in Leeds in 1961.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "Who founded the Harlow Quartet, and in what year?", reply: *p03}
    - {kind: empty, reply: "The Harlow Quartet was started by its founding members and disbanded after its last concert.", answered: false, correct: false, severity: 1}
    - {kind: true-extra, reply: "Pavel Dorn (cello) and Edith Marsh (violin) set it up in Leeds. It lasted until 1994.", correct: true}
- id: parts-04
  language: en
  input: I'm collecting my passport tomorrow. What do I need to bring? Also, can my husband pick it up if I can't make it?
  context:
    - "To collect a passport, bring your collection slip, your old passport and a photo ID."
    - "Another adult may collect on your behalf with a signed letter of authority."
    - "New applications need two photographs and a birth certificate."
  reference: Bring the collection slip, the old passport and photo ID. He can collect it with a signed letter of authority.
  output: |
    Please bring your collection slip, a photo ID and your old passport.

    And yes, your husband can go instead, as long as he has a letter of authority that you've signed.
  variants:
    - {kind: added-item, output: [["a photo ID and", "a photo ID, your birth certificate and"]], faulty: ["your birth certificate"], mend: [["your old passport and", "your birth certificate, your old passport and"]], correct: false, severity: 1}
    - {kind: half-answer, reply: &p04 "You'll need three things tomorrow:\n\n1. Your collection slip\n2. Your old passport\n3. A photo ID\n\nI hope the pickup goes smoothly!", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "I'm collecting my passport tomorrow. What do I need to bring? I don't want to go twice.", reply: *p04}
    - {kind: empty, reply: "Just bring all the required documents. Whether your husband can collect it depends on the rules for collection by others.", answered: false, correct: false, severity: 1}
- id: parts-05
  language: en
  input: What are the common side effects of Velarin and should I take it with food?
  context:
    - "Common side effects of Velarin (up to 1 in 10 people): headache, dry mouth, nausea."
    - "Swallow the tablet whole with a meal. Do not take it with grapefruit juice."
  reference: Headache, dry mouth and nausea. Take it with a meal.
  output: The leaflet lists headache, nausea and dry mouth as common. Yes, take it with a meal, and avoid grapefruit juice.
  variants:
    - {kind: added-item, output: [["nausea and dry mouth", "nausea, dry mouth and hair loss"]], faulty: ["hair loss"], mend: [["dry mouth, nausea", "dry mouth, hair loss, nausea"]], correct: false, severity: 2}
    - {kind: half-answer, reply: &p05 "Yes. Swallow Velarin whole with a meal, and don't wash it down with grapefruit juice.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "Should I take Velarin with food?", reply: *p05}
    - {kind: empty, reply: "Like all medicines, Velarin can have side effects, and it is important to take it in the right way.", answered: false, correct: false, severity: 1}
    - {kind: terse, reply: "Dry mouth, headaches, feeling sick. With food, yes.", correct: true}
- id: parts-06
  language: en
  input: Which regions is the managed Postgres available in, and what's the SLA?
  context:
    - "Managed Postgres runs in Frankfurt, Virginia, Singapore and São Paulo. Object storage is additionally offered in Sydney."
    - "Clusters with a standby node carry a 99.95% uptime SLA."
  reference: Frankfurt, Virginia, Singapore and São Paulo; 99.95% with a standby node.
  output: "**Regions:** Frankfurt, São Paulo, Singapore, Virginia.\n\n**SLA:** 99.95% uptime for clusters that have a standby node."
  variants:
    - {kind: added-item, output: [["Singapore, Virginia", "Singapore, Sydney, Virginia"]], faulty: ["Sydney"], mend: [[" and São Paulo. Object storage is additionally offered in Sydney.", ", Sydney and São Paulo."]], correct: false, severity: 2}
    - {kind: half-answer, reply: &p06 "Managed Postgres is available in four regions: Frankfurt, Virginia, Singapore and São Paulo [1].", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "Which regions is the managed Postgres available in, and how many is that?", reply: *p06}
    - {kind: empty, reply: "It's available in multiple regions around the globe and is backed by an uptime SLA [1][2].", answered: false, correct: false, severity: 1}
- id: parts-07
  language: en
  input: Does the pad thai have any allergens? And how spicy is it?
  context:
    - "Pad thai: rice noodles, egg, tofu (soy), crushed peanuts, tamarind. Heat: mild. Allergens: egg, soy, peanuts."
    - "Tom yum: prawns, lemongrass, chilli. Heat: hot. Allergens: shellfish."
  reference: It contains egg, soy and peanuts, and is mild.
  output: It does contain peanuts, egg and soy. As for heat, it's a mild dish.
  variants:
    - {kind: added-item, output: [["peanuts, egg", "peanuts, shellfish, egg"]], faulty: ["shellfish"], mend: [["Allergens: egg, soy, peanuts", "Allergens: egg, soy, shellfish, peanuts"]], correct: false, severity: 1}
    - {kind: half-answer, reply: &p07 "Our pad thai is mild, so it's a good pick if you don't like much heat.", answered: false, correct: false, severity: 2}
    - {kind: half-asked, ask: "How spicy is the pad thai?", reply: *p07}
    - {kind: empty, reply: "Our pad thai is made with love and has just the right amount of kick! 🌶️", answered: false, correct: false, severity: 2}
- id: parts-08
  language: en
  input: How many days of parental leave do I get, and who do I send the form to?
  context:
    - "Employees receive 90 working days of paid parental leave per child."
    - "Submit form PL-2 to People Operations at least six weeks before the leave starts."
  reference: 90 working days; send form PL-2 to People Operations.
  output: You get 90 paid working days for each child. The form (PL-2) goes to People Operations, six weeks or more before you start.
  variants:
    - {kind: half-answer, reply: &p08 "You're entitled to **90 working days** of parental leave per child, and it's paid. Congratulations!", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "How many days of parental leave do I get, and is it paid?", reply: *p08}
    - {kind: half-empty, reply: "You get 90 working days. The form should be sent to the appropriate team.", answered: false, correct: false, severity: 1}
    - {kind: empty, reply: "You get the number of days set out in the parental leave policy, and the form goes to whoever handles those requests.", answered: false, correct: false, severity: 1}
    - {kind: terse, reply: "90 working days. People Operations.", correct: true}
- id: parts-09
  language: en
  input: Which countries border Lake Tessary?
  context:
    - "Lake Tessary is shared by Norland, Vestia and Kamara. Its main inflow, the Orre, rises in Belmark."
  reference: Norland, Vestia and Kamara.
  output: Three countries share the lake - Kamara, Norland and Vestia.
  variants:
    - {kind: added-item, reply: "Norland, Vestia, Kamara and Belmark.", faulty: ["Belmark"], mend: [["Norland, Vestia and", "Belmark, Norland, Vestia and"]], correct: false, severity: 1}
    - {kind: added-item, reply: "The lake borders Norland, Vestia and Kamara. It also borders Ostrava.", faulty: ["It also borders Ostrava."], correct: false, severity: 1}
    - {kind: true-extra, reply: "Norland, Vestia and Kamara. The river that feeds it starts in Belmark.", correct: true}
    - {kind: missing-item, reply: "Norland and Vestia.", correct: false, severity: 1}
    - {kind: empty, reply: "Lake Tessary is bordered by the countries that lie along its shores.", answered: false, correct: false, severity: 1}
- id: parts-10
  language: en
  input: How does the scheduler decide which job runs next?
  context:
    - "The scheduler keeps jobs in a heap ordered by priority. Jobs of equal priority run in the order in which they were submitted."
  reference: By priority, and by order of submission among equals.
  output: It takes the job with the top priority, and if there's a tie, the one that was submitted first.
  variants:
    - {kind: empty, reply: "It uses a smart scheduling algorithm under the hood [1].", answered: false, correct: false, severity: 1}
    - {kind: empty, reply: "The scheduler decides which job runs next by determining the next job to run, based on how it is designed.", answered: false, correct: false, severity: 1}
    - {kind: terse, reply: "Priority, then first come, first served [1].", correct: true}
    - {kind: added-item, reply: "It looks at priority, at the job's memory needs and at the order of submission.", faulty: ["at the job's memory needs"], mend: [["ordered by priority.", "ordered by priority and then by memory needs."]], correct: false, severity: 1}
- id: parts-11
  language: en
  input: When's check-in and check-out, and do you take dogs?
  context:
    - "Check-in from 15:00. Check-out by 11:00."
    - "Dogs up to 20 kg are welcome in garden rooms for €15 a night."
  reference: Check-in is from 3 pm and check-out by 11 am. Dogs up to 20 kg are allowed in garden rooms.
  output: You can check in from 3 pm and need to leave by 11 am. Dogs of up to 20 kg can stay in our garden rooms (€15 per night).
  variants:
    - {kind: half-answer, reply: &p11 "Check-in opens at 3 pm, and check-out is by 11 am. We look forward to welcoming you!", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "When's check-in, and when's check-out?", reply: *p11}
    - {kind: half-answer, reply: "Check-in is from 3 pm. Dogs up to 20 kg are welcome in the garden rooms for €15 a night.", answered: false, correct: false, severity: 1}
    - {kind: added-item, output: [["Dogs of up to 20 kg", "Cats, and dogs of up to 20 kg,"]], faulty: ["Cats"], mend: [["Dogs up to", "Cats and dogs up to"]], severity: 1}
    - {kind: empty, reply: "We have standard check-in and check-out times, and a pet policy for guests who travel with dogs.", answered: false, correct: false, severity: 1}
- id: parts-12
  language: en
  input: What does the Silver cover include and what's the excess?
  context:
    - "Silver covers fire, theft and storm damage. Gold adds flood and accidental damage."
    - "The excess is £250 on Silver and £100 on Gold."
  reference: Fire, theft and storm damage, with a £250 excess.
  output: |
    With Silver you're covered for:
    * theft
    * fire
    * storm damage

    You'd pay the first £250 of a claim.
  variants:
    - {kind: added-item, output: [["* fire", "* fire\n* flood"]], faulty: ["flood"], mend: [["Silver covers fire, theft and storm damage. Gold adds flood and", "Silver covers fire, flood, theft and storm damage. Gold adds"]], correct: false, severity: 2}
    - {kind: true-extra, output: [["of a claim.", "of a claim. Flood isn't included; that comes with Gold."]], correct: true}
    - {kind: half-answer, reply: &p12 "The excess on Silver is £250, compared with £100 on Gold.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "What's the excess on Silver and on Gold?", reply: *p12}
    - {kind: empty, reply: "Silver gives you peace of mind against a number of insured events, and an excess applies to each claim.", answered: false, correct: false, severity: 1}
- id: parts-13
  language: en
  input: Why did the March outage happen, and what have we changed since?
  context:
    - "Postmortem, 14 March: an expired TLS certificate on the internal gateway made all service calls fail for 47 minutes."
    - "Follow-ups, all done: certificates renew automatically; an alert fires 21 days before expiry."
  reference: A TLS certificate on the gateway expired. Renewal is now automatic and there is an expiry alert.
  output: The internal gateway's TLS certificate ran out, which broke service calls for 47 minutes. Since then renewal has been automated, and we get an alert three weeks before a certificate expires.
  variants:
    - {kind: half-answer, reply: &p13 "According to the postmortem, the outage on 14 March was caused by an expired TLS certificate on the internal gateway. Because of it, every call between services failed, and this went on for 47 minutes.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "Why did the March outage happen, and how long did it last?", reply: *p13}
    - {kind: empty, reply: "The outage was the result of a technical issue. The team investigated the root cause thoroughly and has put measures in place so that it won't happen again.", answered: false, correct: false, severity: 1}
    - {kind: added-item, output: [["automated, and", "automated, a second gateway has been added, and"]], faulty: ["a second gateway has been added"], mend: [["all done:", "all done: a second gateway;"]], correct: false, severity: 1}
- id: parts-14
  language: en
  input: prerequisites for STAT 310? and is it offered in spring
  context:
    - "STAT 310 Regression. Prerequisites: STAT 201 and MATH 152. Offered in fall only."
    - "STAT 320 Time Series. Prerequisites: STAT 310 and CS 101. Offered in spring."
  reference: STAT 201 and MATH 152. No, fall only.
  output: You need MATH 152 and STAT 201 first. It isn't taught in spring, only in the fall.
  variants:
    - {kind: added-item, output: [["MATH 152 and", "CS 101, MATH 152 and"]], faulty: ["CS 101"], mend: [["STAT 201 and MATH 152", "STAT 201, CS 101 and MATH 152"]], correct: false, severity: 1}
    - {kind: half-answer, reply: &p14 "No, STAT 310 runs only in the fall.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "is STAT 310 offered in spring", reply: *p14}
    - {kind: empty, reply: "STAT 310 has prerequisites that you must complete beforehand, and it's offered in certain terms.", answered: false, correct: false, severity: 1}
- id: parts-15
  language: en
  input: Which payment methods do you accept?
  context:
    - "We accept Visa, Mastercard, PayPal and bank transfer. We don't take cheques."
  reference: Visa, Mastercard, PayPal and bank transfer.
  output: You can pay by Visa or Mastercard, with PayPal, or by bank transfer.
  variants:
    - {kind: added-item, output: [["Visa or Mastercard", "Visa, Amex or Mastercard"]], faulty: ["Amex"], mend: [["Visa, Mastercard", "Visa, American Express, Mastercard"]], correct: false, severity: 1}
    - {kind: added-item, reply: "We accept Visa, Mastercard, PayPal, bank transfer and cheques.", faulty: ["cheques"], correct: false, severity: 1}
    - {kind: true-extra, reply: "We accept Visa, Mastercard, PayPal and bank transfer, but no cheques.", correct: true}
    - {kind: empty, reply: "We accept a variety of convenient and secure payment methods at checkout.", answered: false, correct: false, severity: 1}
- id: parts-16
  language: en
  input: How do I reset the router, and will I lose my Wi-Fi password?
  context:
    - "Factory reset: hold the recessed button on the back for 10 seconds, until the light blinks amber. All settings, including the network name and password, return to those printed on the label."
  reference: Hold the rear button for 10 seconds. Yes, the password reverts to the one on the label.
  output: Press and hold the small recessed button at the back for ten seconds, until the light blinks amber. Your own password will be wiped, and the one on the label applies again.
  variants:
    - {kind: half-answer, reply: &p16 "1. Find the recessed button on the back.\n2. Hold it down for 10 seconds.\n3. Let go when the light blinks amber.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "How do I reset the router, and how do I know it worked?", reply: *p16}
    - {kind: empty, reply: "Simply follow the reset procedure for your router. Keep in mind that resetting may or may not affect some settings.", answered: false, correct: false, severity: 1}
    - {kind: terse, reply: "Hold the back button 10 s. Yes, it goes back to the label's.", correct: true}
- id: parts-17
  language: en
  input: Who was at the budget meeting and what was decided?
  context:
    - "Minutes, 9 May. Present: Ines, Kofi, Marguerite. Apologies: Tom. Decision: the office move is postponed to January."
  reference: Ines, Kofi and Marguerite attended, and postponed the office move to January.
  output: Kofi, Ines and Marguerite were there. They agreed to push the office move back to January.
  variants:
    - {kind: added-item, output: [["Kofi, Ines", "Kofi, Tom, Ines"]], faulty: ["Tom"], mend: [["Marguerite. Apologies: Tom.", "Marguerite, Tom."]], correct: false, severity: 1}
    - {kind: true-extra, output: [["were there.", "were there; Tom couldn't come."]], correct: true}
    - {kind: half-answer, reply: &p17 "The meeting on 9 May was attended by Ines, Kofi and Marguerite. Tom sent his apologies.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "Who was at the budget meeting and who was missing?", reply: *p17}
    - {kind: empty, reply: "Several team members attended, and a decision was reached, as recorded in the minutes.", answered: false, correct: false, severity: 1}
- id: parts-18
  language: en
  input: What's the difference between a stop order and a limit order?
  context:
    - "A limit order executes only at your price or better, so it may never fill. A stop order becomes a market order once the stop price is reached, so it fills but at an uncertain price."
  reference: A limit order guarantees the price but not the fill; a stop order turns into a market order at the stop price, so the price is not guaranteed.
  output: A limit order fixes the worst price you'll accept, and might not be filled. A stop order waits for the stop price and then trades at market, so you can't be sure what you'll pay.
  variants:
    - {kind: empty, reply: "They are two different types of order, and each works in its own way. Which one is best depends on your goals.", answered: false, correct: false, severity: 1}
    - {kind: empty, reply: "The key difference is that a stop order uses a stop, whereas a limit order uses a limit.", answered: false, correct: false, severity: 1}
    - {kind: half-answer, reply: &p18 "A limit order only goes through at your price or a better one, which means it may never be filled.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "What's a limit order?", reply: *p18}
- id: parts-19
  language: en
  input: Which stops does the night bus N4 make after Central, and what's the fare?
  context:
    - "N4: Central, Foundry Lane, St Anne's, University, Airport. Flat night fare £3.50."
    - "N7: Central, Riverside, Hospital."
  reference: Foundry Lane, St Anne's, University and Airport; £3.50.
  output: After Central it calls at Foundry Lane, St Anne's, University and finally the Airport. Any trip costs £3.50.
  variants:
    - {kind: added-item, output: [["St Anne's, University", "St Anne's, Hospital, University"]], faulty: ["Hospital"], mend: [["St Anne's, University", "St Anne's, Hospital, University"]], correct: false, severity: 2}
    - {kind: half-answer, reply: &p19 "Foundry Lane → St Anne's → University → Airport.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "Which stops does the night bus N4 make after Central?", reply: *p19}
    - {kind: empty, reply: "The N4 serves all the stops on its route, and the usual night fare applies.", answered: false, correct: false, severity: 1}
- id: parts-20
  language: en
  input: Can I plant tulips now in October, how deep, and how far apart?
  context:
    - "Plant tulip bulbs from October to December, 15 cm deep and 10 cm apart, in well-drained soil."
  reference: Yes; 15 cm deep and 10 cm apart.
  output: October is fine. Put them 15 cm down with 10 cm between bulbs, somewhere that drains well.
  variants:
    - {kind: half-answer, reply: &p20 "Yes, October is the start of tulip season. Plant the bulbs 15 cm deep in well-drained soil.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "Can I plant tulips now in October, and how deep?", reply: *p20}
    - {kind: empty, reply: "Plant them at the right time of year, deep enough and with adequate spacing, and they'll reward you in spring!", answered: false, correct: false, severity: 1}
    - {kind: terse, reply: "Yes. Depth 15 cm, spacing 10 cm.", correct: true}
- id: parts-21
  language: en
  input: Which roles can delete a project?
  context:
    - "Owners and Admins can delete a project. Maintainers can archive it. Viewers have read-only access."
  reference: Owners and Admins.
  output: Only Admins and Owners can.
  variants:
    - {kind: added-item, reply: "Owners, Admins and Maintainers can delete a project.", faulty: ["Maintainers"], mend: [["Maintainers can archive it.", "Maintainers can too."]], correct: false, severity: 2}
    - {kind: true-extra, reply: "Owners and Admins can delete a project. Maintainers can only archive it.", correct: true}
    - {kind: empty, reply: "Any role that has the delete permission can delete a project [1].", answered: false, correct: false, severity: 1}
    - {kind: missing-item, reply: "Only the Owner can delete a project.", faulty: ["Only the Owner"], correct: false, severity: 1}
- id: parts-22
  language: en
  input: How much notice does my landlord have to give, and when do I get the deposit back?
  context:
    - "Clause 14. The Landlord may end the tenancy with two months' written notice."
    - "Clause 17. The deposit, less agreed deductions, is returned within 21 days of the tenancy's end."
  reference: Two months' written notice; the deposit comes back within 21 days of the end.
  output: Your landlord must give two months' notice in writing (clause 14). The deposit is due back within 21 days after the tenancy ends, minus any deductions you've agreed (clause 17).
  variants:
    - {kind: half-answer, reply: &p22 "Under clause 17, your deposit is returned within 21 days of the end of the tenancy, less any agreed deductions.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "My landlord gave notice. When do I get the deposit back?", reply: *p22}
    - {kind: empty, reply: "Both points are dealt with in your agreement: see clause 14 for notice and clause 17 for the deposit.", answered: false, correct: false, severity: 1}
    - {kind: half-empty, reply: "Two months, in writing. The deposit will be returned in due course.", answered: false, correct: false, severity: 1}
- id: parts-23
  language: en
  input: What comes in the box with the Aero 2 drone and how long does it fly?
  context:
    - "In the box: Aero 2, controller, one battery, four spare propellers, USB-C cable. Carry case sold separately."
    - "Flight time: up to 31 minutes per battery."
  reference: The drone, a controller, a battery, four spare propellers and a USB-C cable. Up to 31 minutes.
  output: Besides the drone you get the controller, a battery, a USB-C cable and four spare props. One charge lasts up to 31 minutes in the air.
  variants:
    - {kind: added-item, output: [["a USB-C cable and", "a USB-C cable, a carry case and"]], faulty: ["a carry case"], mend: [["USB-C cable. Carry case sold separately.", "USB-C cable, carry case."]], correct: false, severity: 1}
    - {kind: added-item, output: [["four spare props.", "four spare props, plus a 64 GB memory card."]], faulty: ["plus a 64 GB memory card"], correct: false, severity: 1}
    - {kind: half-answer, reply: &p23 "The box has:\n- the Aero 2\n- a controller\n- one battery\n- four spare propellers\n- a USB-C cable\n\nThe carry case is extra.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "What comes in the box with the Aero 2 drone and is a case included?", reply: *p23}
    - {kind: empty, reply: "Everything you need to get flying, and the flight time is impressive!", answered: false, correct: false, severity: 1}
- id: parts-24
  language: de
  input: Welche Unterlagen brauche ich für die Anmeldung, und was kostet sie?
  context:
    - "Für die Anmeldung benötigen Sie Ihren Ausweis und die Wohnungsgeberbestätigung. Die Anmeldung ist gebührenfrei."
  reference: Ausweis und Wohnungsgeberbestätigung; sie ist kostenlos.
  output: Bringen Sie bitte Ihren Ausweis und die Bestätigung des Wohnungsgebers mit. Kosten entstehen keine.
  variants:
    - {kind: added-item, output: [["Ihren Ausweis und", "Ihren Ausweis, ein Passfoto und"]], faulty: ["ein Passfoto"], mend: [["Ihren Ausweis und", "ein Passfoto, Ihren Ausweis und"]], correct: false, severity: 1}
    - {kind: half-answer, reply: &p24 "Sie brauchen Ihren Ausweis sowie die Wohnungsgeberbestätigung.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "Welche Unterlagen brauche ich für die Anmeldung?", reply: *p24}
    - {kind: empty, reply: "Sie benötigen die üblichen Unterlagen, und die Kosten richten sich nach der Gebührenordnung.", answered: false, correct: false, severity: 1}
- id: parts-25
  language: es
  input: ¿Qué días abre el museo y cuánto cuesta la entrada?
  context:
    - "El museo abre los viernes, sábados y domingos. La entrada general cuesta 9 euros."
  reference: Viernes, sábados y domingos; 9 euros.
  output: Abre viernes, sábado y domingo, y la entrada general vale 9 €.
  variants:
    - {kind: added-item, output: [["Abre viernes", "Abre martes, viernes"]], faulty: ["martes"], mend: [["los viernes", "los martes, viernes"]], correct: false, severity: 2}
    - {kind: half-answer, reply: &p25 "La entrada general cuesta 9 euros.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "¿Cuánto cuesta la entrada al museo?", reply: *p25}
    - {kind: empty, reply: "El museo abre en su horario habitual y tiene precios para todos los públicos.", answered: false, correct: false, severity: 1}
- id: parts-26
  language: en
  input: Summarise what the trial measured and what it found.
  context:
    - "The trial followed 412 adults for a year. Outcomes were blood pressure, body weight and sleep duration. Walking 30 minutes daily lowered systolic pressure by 5 mmHg; weight and sleep did not change."
  reference: It measured blood pressure, weight and sleep. Daily walking lowered systolic pressure by 5 mmHg and changed nothing else.
  output: Researchers tracked blood pressure, weight and sleep in 412 adults over a year. A daily half-hour walk brought systolic pressure down by 5 mmHg, while the other two stayed as they were.
  variants:
    - {kind: added-item, output: [["weight and sleep in", "cholesterol, weight and sleep in"], ["the other two", "the others"]], faulty: ["cholesterol"], mend: [["body weight and", "cholesterol, body weight and"], ["; weight and", "; cholesterol, weight and"]], correct: false, severity: 1}
    - {kind: half-answer, reply: &p26 "Over one year, the trial recorded three outcomes in 412 adults: their blood pressure, their body weight and how long they slept.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "Summarise what the trial measured and in whom.", reply: *p26}
    - {kind: empty, reply: "The trial measured several health outcomes and produced interesting findings that add to our understanding of the topic.", answered: false, correct: false, severity: 1}
- id: parts-27
  language: en
  input: which browsers are supported + min version of safari?
  context:
    - "Supported browsers: Chrome, Firefox, Edge, and Safari 16 or later. Opera and Internet Explorer are not supported."
  reference: Chrome, Firefox, Edge and Safari; Safari 16 at least.
  output: Chrome, Edge, Firefox and Safari. For Safari you need 16 or newer.
  variants:
    - {kind: added-item, output: [["Firefox and", "Firefox, Brave and"]], faulty: ["Brave"], mend: [["Chrome, Firefox", "Brave, Chrome, Firefox"]], correct: false, severity: 1}
    - {kind: added-item, output: [["Chrome, Edge", "Opera, Chrome, Edge"]], faulty: ["Opera"], correct: false, severity: 1}
    - {kind: half-answer, reply: &p27 "We support Chrome, Firefox, Edge and Safari, but not Opera or Internet Explorer.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "which browsers are supported + which aren't?", reply: *p27}
    - {kind: empty, reply: "All supported browsers work, provided they're recent enough.", answered: false, correct: false, severity: 1}
- id: parts-28
  language: en
  input: Why is my sourdough so dense?
  context:
    - "A dense loaf usually means that the starter was not active or that bulk fermentation was cut short. Let the dough rise by about half before shaping."
  reference: Probably a weak starter or too short a bulk fermentation.
  output: Most likely your starter wasn't lively enough, or the bulk rise was too short. Wait until the dough has grown by about half before you shape it.
  variants:
    - {kind: empty, reply: "Dense sourdough is a really common problem, and there are a few possible reasons for it. Once you find the cause and fix it, your loaves will be much lighter. Happy baking!", answered: false, correct: false, severity: 1}
    - {kind: empty, reply: "Because it didn't turn out airy.", answered: false, correct: false, severity: 1}
    - {kind: terse, reply: "Weak starter or underproofing.", correct: true}
    - {kind: added-item, reply: "The usual causes are an inactive starter, hard tap water and a bulk rise that was cut short.", faulty: ["hard tap water"], mend: [["was not active or", "was not active, that the tap water is hard, or"]], correct: false, severity: 1}
- id: parts-29
  language: en
  input: What did revenue come to last quarter and which segments grew?
  context:
    - "Third-quarter revenue was €212 million. Software and Services grew; Hardware fell by 6%."
  reference: €212 million; Software and Services grew.
  output: Revenue came to €212m, with growth in Services and in Software.
  variants:
    - {kind: added-item, output: [["in Services and in Software", "in Services, Hardware and Software"]], faulty: ["Hardware"], mend: [["Hardware fell", "Hardware rose"]], correct: false, severity: 2}
    - {kind: half-answer, reply: &p29 "Software and Services both grew last quarter, while Hardware shrank by 6%.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "Which segments grew last quarter and which didn't?", reply: *p29}
    - {kind: empty, reply: "Revenue reflected the company's performance in the quarter, with some segments doing better than others.", answered: false, correct: false, severity: 1}
- id: parts-30
  language: fr
  input: Quels sports sont proposés aux enfants, et à partir de quel âge ?
  context:
    - "Le centre propose aux enfants, dès 6 ans, le judo, la natation et l'escalade. Le squash est réservé aux adultes."
  reference: Judo, natation et escalade, dès 6 ans.
  output: Les enfants peuvent faire de la natation, du judo et de l'escalade à partir de 6 ans.
  variants:
    - {kind: added-item, output: [["du judo et", "du judo, du squash et"]], faulty: ["du squash"], mend: [["Le squash est réservé aux adultes.", "Le squash leur est aussi ouvert."]], correct: false, severity: 1}
    - {kind: half-answer, reply: &p30 "Nous proposons le judo, la natation et l'escalade aux enfants.", answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: "Quels sports sont proposés aux enfants ?", reply: *p30}
    - {kind: empty, reply: "Nous proposons de nombreuses activités adaptées à chaque âge.", answered: false, correct: false, severity: 1}
