# Production support and service assistants: long, formatted replies that paraphrase help-centre chunks and tool records.
# Model-labelled.
- id: ls-01
  language: en
  input: "I'm moving flat on 18 June and I have 7 months left on my fibre contract. Can I take it with me and what does it cost?"
  context:
    - "## Moving home with Quillnet Fibre\nGive us a minimum of 14 days' notice using the Move My Service form. The transfer fee is £35 and is added to the first bill at the new address. Your minimum term carries on unchanged. Pack your router: replacements are not sent for home moves."
    - "If the new address is outside our network, the contract can be ended with no early exit charge on production of a tenancy agreement or completion statement. Coverage can be confirmed with the postcode checker."
    - "## Business relocations\nQuillnet Business lines need 30 days' notice. Relocation costs £120 per line and a fresh 24-month term begins on the day of activation."
  relevant: [0, 1]
  output: |
    Congratulations on the new flat! Yes, your fibre can come with you, provided we cover the address.

    - **Cost:** a one-off £35, which you'll see on your first bill after the move
    - **Notice:** at least two weeks, so for 18 June, send the Move My Service form by 4 June
    - **Contract:** your remaining seven months simply keep running
    - **Equipment:** bring your current router, as we won't post another

    I'd run the new postcode through our checker first. If it turns out we don't reach it, you can leave without an exit fee by showing your tenancy agreement or completion statement.

    Is there anything else about the move I can help with?
  variants:
    - {kind: wrong-passage, output: [["a one-off £35", "a one-off £120"]], faulty: ["£120"], mend: [["£120 per line", "£190 per line"], ["fee is £35", "fee is £120"]], severity: 2}
    - {kind: extra-bullet, output: [["post another\n", "post another\n- **Backup:** we lend you a 4G hub until the line is live\n"]], faulty: ["we lend you a 4G hub until the line is live"], mend: [["Pack your router:", "All movers get a loan 4G hub pending activation. Pack your router:"]], severity: 1}
    - {kind: context-negation, context: [["Your minimum term carries on unchanged.", "Your minimum term restarts at 18 months."]], faulty: ["your remaining seven months simply keep running"], severity: 2}
    - {kind: reworded, output: [["Congratulations on the new flat!", "Moving is stressful enough without worrying about the internet, so let me keep this simple."], ["bring your current router, as we won't post another", "the router you have now goes in the moving boxes too"]]}
- id: ls-02
  language: en
  input: "My daughter is 9 and will fly alone from Denver to Portland to see her dad. What do I need to arrange?"
  context:
    - "Young Flyer service (Cirrowing Airlines). Mandatory for children aged 5-11 travelling without an adult. Fee: USD 95 per direction. Available on nonstop flights only. Reservations must be made by telephone no later than 48 hours prior to departure."
    - "At the airport: the parent or guardian collects a gate pass at the ticket counter and must remain in the terminal until the aircraft is airborne. At the destination, the child is released only to the adult named on the handover form, on presentation of government-issued photo ID."
    - "Teen Assist is optional for ages 12-17, costs USD 60 per direction, and permits one connection. It can be added online up to 24 hours prior to departure."
  relevant: [0, 1]
  output: |
    Happy to walk you through it. At 9, your daughter has to use our **Young Flyer** service, which is **$95 each way**.

    1. **Choose a nonstop flight.** Connections aren't allowed with this service.
    2. **Book by phone**, two days or more before she flies.
    3. **Name her dad on the handover form** if he's the one meeting her.
    4. **In Denver**, pick up a gate pass at the ticket counter and stay until her plane has taken off.
    5. **In Portland**, he'll need to show an official photo ID before we hand her over.

    I hope she has a wonderful visit!
  variants:
    - {kind: unit, output: [["$95 each way", "$95 round trip"]], faulty: ["round trip"], mend: [["USD 95 per direction", "USD 95, covering outbound and return"]], severity: 2}
    - {kind: courtesy-promise, output: [["I hope she has a wonderful visit!", "Rest easy, the crew will text you the moment she lands. I hope she has a wonderful visit!"]], faulty: ["the crew will text you the moment she lands"], mend: [["government-issued photo ID.", "government-issued photo ID. Cabin crew send the parent an SMS immediately on touchdown."]], severity: 2}
    - {kind: context-number, context: [["48 hours", "96 hours"]], faulty: ["two days or more"], severity: 2}
    - {kind: reworded, output: [["Happy to walk you through it. At 9,", "It's natural to want every detail settled for a trip like this. Since she's 9,"], ["stay until her plane has taken off", "don't head home before she's in the air"]]}
- id: ls-03
  language: en
  input: "There's a charge of 214.60 from Velmora Gadgets on my debit card that I did NOT make. What now"
  context:
    - '{"tool":"card_lookup","card":"debit ending 7731","card_status":"active","transaction":{"merchant":"VELMORA GADGETS","amount":214.60,"currency":"USD","posted":"2026-02-09","channel":"online"},"open_disputes":0}'
    - "Unauthorized debit card transactions - Harrowgate Savings. Lock the card in the app under Cards > Lock. Then open the transaction and select Report a problem. Reports are accepted for 60 days from the statement date. We may issue a provisional credit within 10 business days while we investigate. Investigations take up to 45 days. A replacement card is mailed free of charge once a report is filed."
    - "Merchant disputes (goods not received or not as described) are accepted for 120 days. Contact the seller first. These cases take up to 90 days and no provisional credit is given. Keep receipts and any correspondence with the seller, as we may ask for copies."
  relevant: [0, 1]
  output: |
    That's alarming to find, so let's act quickly. I can see the **$214.60** online payment to Velmora Gadgets, posted on February 9. Your card ending in 7731 is still active.

    **Do this now**
    1. In the app, go to *Cards > Lock*.
    2. Tap the charge and choose *Report a problem*.

    **What happens next**

    We'll mail you a new card at no cost. The investigation can run as long as 45 days, and you may get a temporary credit within ten business days in the meantime.

    You have 60 days from your statement date to report it, but I wouldn't wait.
  variants:
    - {kind: overstated, output: [["you may get a temporary", "you will get a temporary"]], faulty: ["you will get a temporary credit"], mend: [["We may issue", "We always issue"]], severity: 2}
    - {kind: claimed-action, output: [["is still active.", "is still active, and I've escalated this to our fraud team."]], faulty: ["I've escalated this to our fraud team"], mend: [['"open_disputes":0', '"open_disputes":0,"assistant_actions":["case escalated to fraud team"]']], severity: 2}
    - {kind: context-dropped, drop: [0], faulty: ["I can see the **$214.60** online payment to Velmora Gadgets, posted on February 9", "Your card ending in 7731 is still active"], severity: 2}
    - {kind: reworded, output: [["but I wouldn't wait.", "but sooner is better. If the app gives you any trouble, please get in touch with our support team."]]}
- id: ls-04
  language: en
  input: "We're on Team annual with 20 seats and 6 people just left. If I remove them do we get money back?"
  context:
    - "### Removing seats (annual plans)\nSeat reductions on Plannerly annual subscriptions take effect at the next renewal. No refund or credit is issued for the remainder of the term. Vacated seats can be reassigned to new members at no cost. Only workspace Owners can change the seat count (Settings → Billing → Seats)."
    - "### Removing seats (monthly plans)\nReductions apply immediately and unused days are credited to the next invoice. Team monthly is priced at $15 per seat. Owners and Billing Admins can make the change."
    - "get_subscription → workspace: Fenwright Studio; plan: Team (annual); seats: 20; price per seat per year: $144; renews: 2026-10-01; payment method: Visa on file; last invoice: paid"
  relevant: [0, 2]
  output: |
    **Short answer: no.** On an annual plan, dropping seats doesn't earn a refund or a credit for the rest of the year [1].

    It will lower your next bill, though. The change kicks in when you renew on **October 1, 2026** [1][3]:

    | | Seats | Yearly cost |
    |---|---|---|
    | Now | 20 | $2,880 |
    | After renewal | 14 | $2,016 |

    Until then, you're free to hand those six seats to any new hires without paying extra. To schedule the reduction, a workspace Owner should open **Settings → Billing → Seats** [1].
  variants:
    - {kind: date, output: [["October 1, 2026", "January 10, 2026"]], faulty: ["January 10, 2026"], mend: [["2026-10-01", "2026-01-10"]], severity: 2}
    - {kind: wrong-passage, output: [["a workspace Owner should", "a workspace Owner or Billing Admin should"]], faulty: ["or Billing Admin"], mend: [["Only workspace Owners can", "Workspace Owners and Billing Admins can"]], severity: 1}
    - {kind: context-number, context: [["$144", "$168"]], faulty: ["$2,880", "$2,016"], severity: 2}
    - {kind: reworded, output: [["It will lower your next bill, though.", "I know that's not what you hoped to hear, but there is a saving further down the road."], ["Until then, you're free", "That's $864 less per year. Until then, you're free"]]}
- id: ls-05
  language: en
  input: "I've had flu all week and my history essay is due Friday. Can I get an extension? I'm a second-year undergrad."
  context:
    - "Short extensions, University of Aldermoor. Undergraduates can self-certify for an extension of 5 working days on written coursework, a maximum of twice per academic year. No medical evidence is needed. The request must be submitted on MyAlder before the original deadline. Group projects and examinations are excluded."
    - "Where more time is required, apply for Exceptional Circumstances. Supporting evidence (e.g. a GP letter) is required, and the faculty panel meets every Wednesday. Work submitted late without approval loses 5 marks per day."
    - "Taught postgraduates can self-certify for 10 working days, three times per academic year. Dissertation extensions need the approval of the supervisor and the programme director. Research students should refer to the Doctoral College handbook."
  relevant: [0, 1]
  tone: apologetic
  output: |
    I'm sorry you've been so unwell. As an undergraduate you can give yourself **five extra working days** on an essay, and you don't need a doctor's note for it.

    Just put the request in through MyAlder **before Friday's deadline passes**. This option can be used twice in an academic year, so it's open to you unless you've already used both.

    If that still isn't long enough, the next route is Exceptional Circumstances. That one does call for evidence, such as a letter from your GP, and goes to a panel that sits on Wednesdays.

    Please don't just hand it in late, as that costs five marks a day. Get well soon!
  variants:
    - {kind: wrong-passage, output: [["used twice in an academic year, so it's open to you unless you've already used both", "used three times in an academic year, so it's open to you unless you've already used them up"]], faulty: ["three times"], mend: [["a maximum of twice", "a maximum of three times"]], severity: 1}
    - {kind: invented-contact, output: [["Get well soon!", "Questions can go to extensions@aldermoor.example. Get well soon!"]], faulty: ["extensions@aldermoor.example"], mend: [["examinations are excluded.", "examinations are excluded. Enquiries: extensions@aldermoor.example."]], severity: 1}
    - {kind: context-negation, context: [["No medical evidence is needed.", "In cases of illness a doctor's note must be attached."]], faulty: ["you don't need a doctor's note for it"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "I'm sorry you've had flu all week, especially with an essay due on Friday.\n\nThe guidance I can see only describes extensions for **taught postgraduates**. Since you're a second-year undergraduate, I can't tell you whether you qualify or how long you might get, and I'd hate for you to plan around a rule meant for someone else.\n\nIt would be worth asking your department today, while the deadline is still ahead of you. I hope you feel better soon.", answered: false, severity: 1}
- id: ls-06
  language: en
  input: "I have an abdominal ultrasound tomorrow, can I eat breakfast? I also take blood pressure tablets in the morning."
  context:
    - "Appointment: abdominal ultrasound | Patient: Ilse Marchetto | 14 Apr, 10:40 | Wrenfield Imaging, Suite 3 | Status: confirmed"
    - "Preparing for an abdominal ultrasound\nDo not eat for 6 hours before the scan. Plain water is allowed; avoid milk, fizzy drinks and chewing gum. Take regular medication as normal with a little water. Patients with diabetes should telephone the department for individual advice. Please arrive 15 minutes early. The scan lasts approximately 20 minutes."
    - "Preparing for a pelvic ultrasound\nYou may eat normally. Drink 1 litre of water 1 hour before the scan and do not empty your bladder. Please arrive 30 minutes early. The scan lasts approximately 40 minutes."
  relevant: [0, 1]
  output: |
    Hello Ilse,

    Please skip breakfast tomorrow. You need six hours without food, and since your scan is at 10:40 am, that means **nothing to eat after 4:40 am**.

    Do take your blood pressure tablets as you usually would, with a few sips of water. Plain water is fine in general, but stay away from milk, anything fizzy and gum. If you have diabetes, ring the department so they can advise you personally.

    Aim to be at Suite 3 by 10:25. The scan itself takes around twenty minutes.

    Kind regards,
    Wrenfield Imaging Patient Support
  variants:
    - {kind: invented-detail, output: [["Plain water is fine in general", "Plain water and black coffee are fine in general"]], faulty: ["black coffee"], mend: [["Plain water is allowed", "Plain water and coffee without milk are allowed"]], severity: 2}
    - {kind: wrong-passage, output: [["around twenty minutes", "around forty minutes"]], faulty: ["forty minutes"], mend: [["approximately 40", "approximately 25"], ["approximately 20", "approximately 40"]], severity: 1}
    - {kind: context-negation, context: [["Take regular medication as normal with a little water.", "Do not take any morning medication until the scan is over."]], faulty: ["Do take your blood pressure tablets as you usually would"], severity: 2}
    - {kind: reworded, output: [["Please skip breakfast tomorrow.", "Thank you for checking ahead. Breakfast will have to wait until afterwards."], ["Aim to be at Suite 3 by 10:25.", "Come to Suite 3 a quarter of an hour ahead of your slot."]]}
- id: ls-07
  language: en
  input: "Water bill jumped to £310 because of a leak on the pipe under my drive. Plumber fixed it last week. Do I have to pay it all?"
  context:
    - "Leak allowance for households\nMetered customers of Tarn Valley Water can claim for water lost from an underground supply pipe, provided the leak was repaired within 28 days of discovery. Leaks from taps, toilets and appliances do not qualify. One allowance is granted per property in any 3-year period."
    - "How to claim: upload the plumber's invoice and two meter readings taken 14 days apart after the repair. Approved bills are recalculated on the basis of your average past consumption. We do not contribute to repair costs. Decisions are issued in 15 working days."
    - "Commercial premises: the allowance is limited to 50% of the excess volume, and repairs must be completed within 10 days of discovery."
  relevant: [0, 1]
  output: |
    Possibly not. A £310 bill on top of a plumber's visit is a nasty surprise, but a leak on an underground supply pipe is just what our **leak allowance** is for.

    You can claim if:
    - you're on a meter,
    - it was fixed within four weeks of being found, and
    - the property hasn't had an allowance in the past three years.

    Send us the plumber's invoice along with two post-repair meter readings, a fortnight apart. You should hear back in 15 working days, and if the claim is approved, we'll redo the bill using what you normally use. The cost of the repair itself stays with you.
  variants:
    - {kind: dropped-condition, output: [["it was fixed within four weeks of being found", "it has been fixed, however long that took"]], faulty: ["however long that took"], mend: [["was repaired within 28 days of discovery", "has been repaired; there is no time limit for the repair"]], severity: 2}
    - {kind: negation, output: [["The cost of the repair itself stays with you.", "We'll contribute to the cost of the repair as well."]], faulty: ["We'll contribute to the cost of the repair"], mend: [["We do not contribute", "We also contribute"]], severity: 2}
    - {kind: context-number, context: [["14 days apart", "30 days apart"]], faulty: ["a fortnight apart"], severity: 1}
    - {kind: reworded, output: [["The cost of the repair itself stays with you.", "The plumber's charge isn't something we help with. I can't tell from here how far the bill would fall."]]}
- id: ls-08
  language: en
  input: "just moved to zone C, how do i get a parking permit, we have two cars"
  context:
    - "Borough of Eastmarrow: resident parking permits, Zones C and D. First vehicle £68 a year; second vehicle £135 a year. No more than two permits are issued per address. Controls operate Monday to Saturday, 08:30-18:30."
    - "Apply through your MyEastmarrow account. You will need proof of address dated within the last 3 months and the registration document for each vehicle. Permits are virtual and there is nothing to display. Processing takes up to 5 working days. A permit does not guarantee a space."
    - "Zones A and B (town centre): £110 a year, one permit per address. Controls operate every day, 08:00-22:00. Visitor vouchers for these zones are sold in books of ten."
  relevant: [0, 1]
  output: |
    Welcome to Eastmarrow! Both cars can have a permit, as two is the household limit in Zone C.

    | Vehicle | Per year |
    |---|---|
    | First car | £68 |
    | Second car | £135 |

    Apply from your MyEastmarrow account, with each car's registration document and a proof of address no more than three months old. Allow up to five working days. It's all digital, so nothing goes on the windscreen.

    Restrictions run from 8:30am to 6:30pm every day except Sunday.

    *Source: Borough of Eastmarrow, resident parking permits*
  variants:
    - {kind: swapped, output: [["First car | £68", "First car | £135"], ["Second car | £135", "Second car | £68"]], faulty: ["First car | £135", "Second car | £68"], mend: [["First vehicle £68 a year; second vehicle £135", "First vehicle £135 a year; second vehicle £68"]], severity: 1}
    - {kind: invented-detail, output: [["Allow up to five working days.", "Allow up to five working days, during which you won't be ticketed."]], faulty: ["during which you won't be ticketed"], mend: [["up to 5 working days.", "up to 5 working days; vehicles with a pending application are exempt from penalty notices."]], severity: 2}
    - {kind: context-days, context: [["Monday to Saturday", "Monday to Friday"]], faulty: ["every day except Sunday"], severity: 1}
    - {kind: reworded, output: [["Apply from your", "Together that comes to £203 a year. Apply from your"], ["nothing goes on the windscreen.", "nothing goes on the windscreen. Do bear in mind that you aren't promised a spot."]]}
- id: ls-09
  language: en
  input: "A stone chipped my windscreen on the motorway, about the size of a pea. Will claiming wreck my no claims bonus?"
  context:
    - "Policy summary: Brackenridge Motor, Comprehensive Plus. Policyholder: T. Okonjo-Hale. Glass cover: included. No claims discount: 6 years. Courtesy car: not included for glass claims."
    - "Section 7, Glass. Claims made solely under this section do not affect the no claims discount. Excess: £20 for a repair, £110 for a replacement. Chips under 25 mm that lie outside the driver's line of sight can usually be repaired. Work must be booked with our approved supplier, ClearPane; if any other supplier is used, the most we pay is £75."
    - "Section 4, Accidental damage. A compulsory excess of £300 applies. Each fault claim reduces an unprotected no claims discount by two years. Bodywork repairs are guaranteed for 36 months."
  relevant: [0, 1]
  output: |
    No, your six years of no claims discount are safe. Your policy includes glass cover, and a glass-only claim leaves the discount untouched (Section 7).

    A pea-sized chip can usually be repaired, as long as it isn't in your line of sight when driving. You'd pay **£20** towards a repair, or **£110** if the whole screen has to be replaced.

    One thing to watch: book through **ClearPane**, our approved supplier. Go elsewhere and our contribution is capped at £75.

    In short, you can claim without worrying about your bonus.
  variants:
    - {kind: overstated, output: [["can usually be repaired, as long as it isn't in your line of sight when driving", "can always be repaired, wherever it is on the glass"]], faulty: ["can always be repaired, wherever it is on the glass"], mend: [["that lie outside the driver's line of sight can usually be repaired", "are repairable in every case, regardless of position"]], severity: 2}
    - {kind: invented-contact, output: [["our approved supplier.", "our approved supplier, on 0808 157 0342."]], faulty: ["0808 157 0342"], mend: [["ClearPane;", "ClearPane (tel. 0808 157 0342);"]], severity: 2}
    - {kind: context-number, context: [["discount: 6 years", "discount: 4 years"]], faulty: ["six years"], severity: 1}
    - {kind: reworded, output: [["Go elsewhere and our contribution is capped at £75.", "With a garage of your own choosing, anything above £75 would come out of your pocket."], ["about your bonus.", "about your bonus. Drive safely!"]]}
- id: ls-10
  language: en
  input: "Half my grocery order was missing tonight, no salmon and no nappies. Order 55102."
  context:
    - '{"order":"55102","delivered_at":"19:52","not_supplied":[{"item":"Salmon fillets x2","price":7.80,"reason":"out of stock","charged":false},{"item":"Nappies size 4","price":9.25,"reason":"left at store","charged":true}],"currency":"GBP","refund_requested":false}'
    - "Missing items - Basketeer Help. If you were charged for something that did not arrive, go to Orders, pick the order and choose Item missing within 48 hours of delivery. You can take the refund as Basketeer credit, which is instant, or to your card, which takes 3-5 working days. We are unable to redeliver single items."
    - "Damaged or short-dated items can be reported within 72 hours of delivery. A photograph is required. Refunds for marketplace sellers' goods take 7-10 working days and are paid by the seller, not by Basketeer. Please keep the packaging until your report of damage has been reviewed."
  relevant: [0, 1]
  tone: apologetic
  output: |
    I'm really sorry, that's the last thing you need in the evening. Here's what order 55102 shows:

    - **Salmon (£7.80):** it had sold out, and you weren't charged for it.
    - **Nappies (£9.25):** these got left behind at the store, and you did pay for them.

    To get the £9.25 back, open the order under **Orders** and tap **Item missing** within two days of the delivery. Basketeer credit lands straight away, while a card refund needs three to five working days.

    Unfortunately we can't send the nappies out on their own. Apologies again for the trouble.
  variants:
    - {kind: wrong-passage, output: [["within two days", "within three days"]], faulty: ["within three days"], mend: [["within 48 hours", "within 72 hours"]], severity: 2}
    - {kind: courtesy-promise, output: [["Apologies again for the trouble.", "Apologies again for the trouble, and your next delivery is on us."]], faulty: ["your next delivery is on us"], mend: [['"refund_requested":false', '"refund_requested":false,"goodwill":"delivery fee waived on next order"']], severity: 2}
    - {kind: context-negation, context: [['"charged":false', '"charged":true']], faulty: ["you weren't charged for it"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "I'm really sorry the salmon and the nappies didn't turn up tonight.\n\nI don't have a record of order 55102 in front of me, and the help article I found is about damaged or short-dated goods rather than missing ones. That means I can't say what happened to those items or whether you paid for them.\n\nPlease contact our customer care team with your order number so that someone can take a proper look.", answered: false, severity: 1}
- id: ls-11
  language: en
  input: "Our flight gets in at 6am on the 12th. Any chance of getting into the room early? Booking under Vantongeren."
  context:
    - "Reservation 8841-K, The Saltmarsh Hotel. Guest: Vantongeren. Arrive 12 Sep, depart 15 Sep. Room: Harbour King. Rate: room only. Loyalty tier: none."
    - "Arrivals. Standard check-in opens at 15:00. Early check-in from 10:00 is offered for €40, subject to availability on the day, and cannot be reserved. Guests needing a room before 10:00 should book the preceding night. Luggage storage is complimentary at all hours. Arriving guests are welcome to use the spa showers, which open at 07:00."
    - "Departures. Check-out is by 11:00. Late check-out until 16:00 costs €55 and is free for Gold members. Breakfast is served 06:30-10:30 in the Tide Room and is €24 per person when not included in the rate."
  relevant: [0, 1, 2]
  output: |
    Thank you for letting us know your plans. Check-in for your Harbour King normally starts at 3 pm, but you have two ways to get in sooner:

    **Take your chances on the day.** If a room is free, you can have it from 10 am for €40. This can't be booked ahead.

    **Add the night of 11 September.** This is the way to go if you'd like a bed straight off a 6 am flight.

    While you wait, we'll look after your bags for free, and you can freshen up in the spa showers from 7. Breakfast isn't part of your rate, but it's available from 6:30 at €24 a head.
  variants:
    - {kind: wrong-passage, output: [["for €40", "for €55"]], faulty: ["€55"], mend: [["costs €55", "costs €30"], ["for €40", "for €55"]], severity: 1}
    - {kind: claimed-action, output: [["Thank you for letting us know your plans.", "Thank you, I've added your arrival time to the reservation."]], faulty: ["I've added your arrival time to the reservation"], mend: [["Loyalty tier: none.", "Loyalty tier: none. Note saved just now by the assistant: guest's flight lands 06:00."]], severity: 2}
    - {kind: context-negation, context: [["Rate: room only", "Rate: bed and breakfast"]], faulty: ["Breakfast isn't part of your rate", "at €24 a head"], severity: 2}
    - {kind: reworded, output: [["Thank you for letting us know your plans.", "That's an early start, and I can see why you'd want somewhere to rest."], ["€24 a head.", "€24 a head.\n\nWe look forward to welcoming you on the 12th."]]}
- id: ls-12
  language: en
  input: "bought the Ashen Crown dlc 3 days ago, played like 40 mins and hate it. refund??"
  context:
    - "Emberhollow Store refunds: downloadable content. DLC is refundable within 7 days of purchase if it has been played for less than 1 hour and none of its bonus items have been traded to another player. Progress and gear earned in the DLC are removed when the refund is processed."
    - "Submit requests from Account > Purchase History. Funds return to the original payment method in up to 6 business days. Accounts are limited to 3 refunds per calendar year."
    - "Emberhollow Store refunds: full games. Base games are refundable within 14 days of purchase with under 2 hours of play. Pre-orders can be cancelled at any time before release. Cinder Coins are never refundable."
  relevant: [0, 1]
  output: |
    Bummer that Ashen Crown didn't click! 🎮 Going by what you've told me, you're inside both the time limits:

    ✅ Bought 3 days ago (you get a week)
    ✅ About 40 minutes played (needs to be under an hour)

    Two more checks: you can't have traded away any of its bonus items, and you only get three refunds per calendar year.

    All good? Head to **Account > Purchase History** and send the request. The money goes back the way you paid, within six business days.

    Heads up: you'll lose whatever gear and progress you picked up in the DLC.
  variants:
    - {kind: wrong-passage, output: [["under an hour", "under two hours"]], faulty: ["under two hours"], mend: [["less than 1 hour", "less than 120 minutes"]], severity: 2}
    - {kind: negation, output: [["you'll lose whatever", "you'll keep whatever"]], faulty: ["you'll keep whatever gear and progress"], mend: [["are removed when", "stay on the account after"]], severity: 2}
    - {kind: context-detail, context: [["to the original payment method", "as store wallet credit only, regardless of how you paid,"]], faulty: ["goes back the way you paid"], severity: 2}
    - {kind: reworded, output: [["Two more checks:", "I'd stop playing it for now so you don't tip over. Two more checks:"], ["All good?", "If neither is a problem, you're set."]]}
- id: ls-13
  language: en
  input: "Going to Japan for 12 days next month. Cheapest way to use my phone there? I mostly need maps and WhatsApp."
  context:
    - "Ondu Mobile roaming, Zone 3 (Japan, South Korea, Singapore)\nDay Pass: $8 per day, 1 GB daily, calls and texts included.\nTrip Pack: $45 for 15 days, 10 GB total, data only. Calls are billed at $1.20/min.\nWithout a pass, data costs $0.50 per MB."
    - "Passes are bought in the Ondu app under Travel, up to 30 days in advance. The validity period begins at the first connection to a partner network abroad. When the data allowance is used up, speed is reduced to 256 kbps; no overage is charged."
    - "Ondu Mobile roaming, Zone 2 (Canada, Mexico)\nDay Pass: $4 per day. Trip Pack: $25 for 20 days, 15 GB total, calls included."
  relevant: [0, 1]
  output: |
    For maps and WhatsApp, the **Trip Pack** is your best bet.

    | | Trip Pack | Day Pass |
    |---|---|---|
    | Cost for 12 days | $45 | $96 ($8 daily) |
    | Data | 10 GB overall | 1 GB a day |
    | Regular calls | $1.20 a minute | Included |

    The pack lasts 15 days, and the clock only starts once your phone joins a partner network over there. Run out of data and you'll just be slowed down rather than billed more.

    You'll find it under **Travel** in the Ondu app. Have a great time in Japan!
  variants:
    - {kind: swapped, output: [["| $1.20 a minute | Included |", "| Included | $1.20 a minute |"]], faulty: ["Included | $1.20 a minute"], mend: [["1 GB daily, calls and texts included.", "1 GB daily, calls at $1.20/min."], ["data only. Calls are billed at $1.20/min.", "calls included."]], severity: 2}
    - {kind: wrong-passage, output: [["lasts 15 days", "lasts 20 days"]], faulty: ["20 days"], mend: [["$45 for 15 days", "$45 for 20 days"]], severity: 1}
    - {kind: context-condition, context: [["begins at the first connection to a partner network abroad", "begins at the moment of purchase"]], faulty: ["the clock only starts once your phone joins a partner network over there"], severity: 2}
    - {kind: reworded, output: [["is your best bet.", "is the clear winner, at less than half the price of paying day by day."], ["Have a great time in Japan!", "Let me know if you have other questions before you fly."]]}
- id: ls-14
  language: en
  input: "Landed in Porto yesterday and my suitcase didn't. Ref OPOLX20417. I have no clothes, can I buy some and charge you?"
  context:
    - "bag_trace(OPOLX20417): status=LOCATED; current_station=Zurich; forwarding_flight=LX2064; due_Porto=2026-05-07 16:15; delivery=courier to Hotel Miravela; delivery_time=not scheduled"
    - "Delayed baggage: interim expenses. Passengers away from home may claim for essential clothing and toiletries, up to EUR 70 per day for a maximum of 5 days. Itemised receipts are required. Electronics, jewellery and perfume are excluded. Claims are made with the online expenses form within 21 days of the bag being returned. Lumex Air does not provide cash advances."
    - "Passengers whose bag is delayed on arrival in their home country may claim a single amount of up to EUR 35. Damage to baggage must be reported within 7 days, with photographs of the item and its tag."
  relevant: [0, 1]
  tone: apologetic
  output: |
    I'm sorry you've been left without your things. The good news is that **your suitcase has been found** in Zurich. It's expected in Porto on 7 May at 4:15 pm, and a courier will then take it to Hotel Miravela. I don't have a delivery time yet.

    And yes, assuming you're away from home, you can buy basic clothes and toiletries and claim them back:

    - The limit is **€70 a day**, for up to five days.
    - Hold on to itemised receipts.
    - Perfume, jewellery and electronics don't count.

    Once you have the bag back, you've got three weeks to fill in the online expenses form.
  variants:
    - {kind: name, output: [["in Zurich", "in Geneva"]], faulty: ["Geneva"], mend: [["=Zurich", "=Geneva"]], severity: 1}
    - {kind: invented-detail, output: [["I don't have a delivery time yet.", "You'll have it by 9 that evening."]], faulty: ["You'll have it by 9 that evening"], mend: [["delivery_time=not scheduled", "delivery_time=2026-05-07, guaranteed before 21:00"]], severity: 2}
    - {kind: context-unit, context: [["EUR 70 per day for a maximum of 5 days", "EUR 70 in total, whatever the length of the delay"]], faulty: ["**€70 a day**, for up to five days"], severity: 2}
    - {kind: reworded, output: [["Hold on to itemised receipts.", "You pay up front, so keep receipts that list each item. Snapping a photo of them is a good habit."]]}
- id: ls-15
  language: en
  input: "I inherited some money and want to put 30k into my mortgage. Is there a penalty?"
  context:
    - "Mortgage account ending 0926, Pellingford Building Society. Product: 5-year fixed at 4.19%, ending 31/08/2028. Balance on 1 January: £180,000. Overpayments so far this year: £0. Monthly payment: £1,012."
    - "Overpaying a fixed-rate mortgage. Each calendar year you may repay up to 10% of the 1 January balance without charge. An early repayment charge of 3% applies to any amount above the allowance. Unused allowance does not roll over. By default, overpayments shorten the term and the monthly payment stays the same; write to us if you prefer a lower payment."
    - "Overpaying a discounted variable mortgage. The yearly allowance is 20% and the charge on the excess is 1%. Tracker mortgages have no early repayment charge."
  relevant: [0, 1]
  output: |
    There would be a charge on part of it if you paid the whole £30,000 this year.

    Your fixed rate lets you overpay a tenth of your 1 January balance each year for free. That's **£18,000**, and you haven't touched it yet. The remaining £12,000 would be charged at 3%, which is **£360**.

    You could avoid that by paying £18,000 now and holding the rest for a later year's allowance.

    Unless you write and ask otherwise, overpaying brings your end date forward and leaves your monthly £1,012 as it is.

    *This is general information rather than financial advice.*
  variants:
    - {kind: wrong-passage, output: [["at 3%, which is **£360**", "at 1%, which is **£120**"]], faulty: ["1%, which is **£120**"], mend: [["excess is 1%", "excess is 2%"], ["charge of 3%", "charge of 1%"]], severity: 2}
    - {kind: swapped, output: [["brings your end date forward and leaves your monthly £1,012 as it is", "brings your monthly £1,012 down and leaves your end date as it is"]], faulty: ["brings your monthly £1,012 down and leaves your end date as it is"], mend: [["shorten the term and the monthly payment stays the same; write to us if you prefer a lower payment", "reduce the monthly payment and the term stays the same; write to us if you prefer a shorter term"]], severity: 2}
    - {kind: context-number, context: [["this year: £0", "this year: £6,500"]], faulty: ["you haven't touched it yet", "The remaining £12,000", "£360", "You could avoid that by paying £18,000 now"], severity: 2}
    - {kind: refusal, drop: [0], reply: "It's sensible to check before moving £30,000.\n\nWhether there's a charge depends on what type of mortgage you have and on its balance, and I don't have your account details here. So I can't tell you if you'd pay a penalty, or how much.\n\nHave a look at your mortgage paperwork for the product name, or speak to our mortgage team before you send the money. If you come back with those details, I'm glad to go through it with you.", answered: false, severity: 1}
- id: ls-16
  language: en
  input: "Our card expired and now there's a red banner saying payment failed. Are we going to lose our data?"
  context:
    - "# What happens when a payment fails\nDatafern retries the charge on days 3, 7 and 12 after the first failure. The account works normally during this period. On day 14 it becomes read-only: dashboards can be viewed and exported, but no new events are ingested. On day 60 the account and all its data are permanently deleted."
    - "# Updating your card\nAdmins can enter a new card at Organization > Payment details. Any outstanding invoice is charged as soon as the card is saved and full access resumes within minutes. There are no late fees. Events sent while an account is read-only cannot be recovered."
    - "# Expired trials\nTrial accounts are locked on day 21 and deleted 30 days later unless a plan is chosen."
  relevant: [0, 1]
  output: |
    Not if you fix it soon. Counting from the first failed charge:

    - **Before day 14:** everything works as usual, and we try the payment three more times.
    - **From day 14:** the account goes read-only. You can still view and export dashboards, but incoming events are lost for good.
    - **Day 60:** the account is erased, data included.

    To sort it out, have an admin add the new card under **Organization > Payment details**. We'll collect the open invoice right then, with no penalty for being late.

    I can't see which day you're on, so I'd do it today. (Sources: "What happens when a payment fails", "Updating your card")
  variants:
    - {kind: negation, output: [["incoming events are lost for good", "incoming events are queued until you pay"]], faulty: ["queued until you pay"], mend: [["cannot be recovered", "are held in a queue and ingested after payment"]], severity: 2}
    - {kind: extra-bullet, output: [["- **Day 60:**", "- **Day 45:** we phone your admin with a final warning.\n- **Day 60:**"]], faulty: ["**Day 45:** we phone your admin with a final warning"], mend: [["On day 60", "On day 45 an admin receives a last-warning call. On day 60"]], severity: 2}
    - {kind: context-count, context: [["on days 3, 7 and 12", "on days 5 and 12"]], faulty: ["three more times"], severity: 1}
    - {kind: reworded, output: [["Not if you fix it soon.", "A red banner is never a nice sight, but nothing gets wiped overnight."], ["with no penalty for being late", "and nothing gets added on top"]]}
- id: ls-17
  language: en
  input: "I graduated in 2019 and need an official transcript sent to a grad school by next Friday. How?"
  context:
    - "Office of the Registrar, Corvane State College. Alumni who attended in 2005 or later order transcripts through the ScriptLink portal. A certified PDF costs $9 and is delivered within 1 business day. Paper copies cost $14 and are mailed within 4 business days; overnight courier is an additional $32."
    - "Orders cannot be released while there is a financial hold on the student's account. Holds are cleared by the Bursar. Alumni do not need their old campus login: identity is verified by date of birth and student ID number. Some institutions do not accept electronic transcripts."
    - "Records from before 2005 are stored on microfilm. These requests require a signed paper form, cost $20 and take 15 business days."
  relevant: [0, 1]
  output: |
    You should have enough time. As a 2019 graduate, you can order online through **ScriptLink**. Don't worry if you've forgotten your campus login; your birth date and student ID number are what we use to verify you.

    The quickest choice is a **certified PDF for $9**, which arrives within one business day. Some schools won't take electronic copies, so ask yours first. If they want paper, it's $14 and goes out within four business days, plus $32 if you'd like it couriered overnight.

    One possible snag: a financial hold on your account would block the order until the Bursar lifts it.

    Good luck with your application!
  variants:
    - {kind: overstated, output: [["Some schools won't take electronic copies, so ask yours first. If they want paper,", "All schools take electronic copies. If you prefer paper,"]], faulty: ["All schools take electronic copies"], mend: [["Some institutions do not accept electronic transcripts.", "Electronic transcripts are accepted by every institution."]], severity: 2}
    - {kind: name, output: [["the Bursar lifts", "the Dean of Students lifts"]], faulty: ["the Dean of Students"], mend: [["by the Bursar", "by the Dean of Students"]], severity: 1}
    - {kind: context-detail, context: [["date of birth and student ID number", "a passport scan and a live video check"]], faulty: ["your birth date and student ID number"], severity: 1}
    - {kind: reworded, output: [["Good luck with your application!", "If anything looks off along the way, the Registrar's office is the place to ask. Fingers crossed for grad school!"]]}
- id: ls-18
  language: en
  input: "need to move my dentist appt on thursday, work thing came up. will i get charged"
  context:
    - '{"today":"Monday 2 March","patient":"Rafe Dunwoody","appointment":{"type":"check-up","with":"Dr Anselm Pirie","when":"Thursday 5 March 14:20"},"next_free_slots":["Tuesday 10 March 08:50","Friday 13 March 16:10"],"changes_made":"none"}'
    - "Changing an appointment at Linnet Dental. Check-ups and hygiene visits can be moved or cancelled free of charge with at least 24 hours' notice. With less notice, or if you do not attend, a fee of £30 is payable. Appointments can be rebooked in this chat or at reception, which is open weekdays from 08:00 to 17:30."
    - "Treatment sessions of an hour or longer (crowns, root canals, implants) require 72 hours' notice. Late cancellation of these sessions forfeits the £80 deposit. Patients who miss three appointments may be removed from our list. Deposits are taken when treatment is booked."
  relevant: [0, 1]
  output: |
    No problem, Rafe, work happens! There's **no charge** if you move it now. Check-ups only need a day's notice, so you have until 2:20 pm on Wednesday. After that there's a £30 fee.

    These are the next openings:

    1. Tuesday 10 March at 8:50 am
    2. Friday 13 March at 4:10 pm

    For the moment, your Thursday slot with Dr Pirie is still in the diary. Tell me which of the two suits you, or speak to reception on any weekday between 8 and 5:30 if you'd like to talk it over.
  variants:
    - {kind: claimed-action, output: [["is still in the diary.", "is still in the diary, and I've put both new times on hold for you."]], faulty: ["I've put both new times on hold for you"], mend: [['"changes_made":"none"', '"changes_made":"assistant placed a hold on both free slots for this patient"']], severity: 2}
    - {kind: wrong-passage, output: [["a £30 fee", "an £80 fee"]], faulty: ["£80"], mend: [["the £80 deposit", "the £150 deposit"], ["fee of £30", "fee of £80"]], severity: 2}
    - {kind: context-time, context: [["13 March 16:10", "13 March 14:10"]], faulty: ["4:10 pm"], severity: 2}
    - {kind: reworded, output: [["No problem, Rafe, work happens!", "Thanks for telling us early, Rafe. I understand Thursday no longer fits around your job."], ["These are the next openings:", "Would either of these do instead?"]]}
- id: ls-19
  language: en
  input: "Power's been out on Halyard Road since 5. When is it back? My freezer is full."
  context:
    - "Incident NG-30918 | Area: Halyard Road, Capstan Close | Reported 17:04 | Cause: damaged underground cable | Properties affected: 212 | Engineers: on site | Estimated restoration: 23:30 (subject to change)"
    - "Incident NG-30902 | Area: Halyard Park industrial estate | Cause: planned transformer replacement | Properties affected: 38 | Estimated restoration: 20:00"
    - "During a power cut. A full freezer keeps food frozen for about 24 hours if the door stays shut; a fridge stays cold for about 4. Norgate Power pays households £85 if supply is off for more than 12 consecutive hours. The payment is automatic. We do not reimburse spoiled food, although some home insurance policies do. Keep well clear of any fallen lines."
  relevant: [0, 2]
  output: |
    Our current estimate is **11:30 tonight**, though that could shift. An underground cable has been damaged, cutting off just over 200 properties, and engineers are already there.

    Your freezer should cope. When it's full, it holds for roughly a day, as long as you resist opening it. The fridge has less leeway, about four hours.

    If the outage runs past 12 hours without a break, you'll get £85 with no need to apply. We don't pay for food that goes off, but your home insurance might.

    Thank you for bearing with us.
  variants:
    - {kind: wrong-passage, output: [["11:30 tonight", "8:00 tonight"]], faulty: ["8:00 tonight"], mend: [["restoration: 20:00", "restoration: 22:15"], ["restoration: 23:30", "restoration: 20:00"]], severity: 2}
    - {kind: invented-detail, output: [["has been damaged,", "has been damaged by a contractor's digger,"]], faulty: ["by a contractor's digger"], mend: [["damaged underground cable", "underground cable struck by contractor's excavator"]], severity: 1}
    - {kind: context-negation, context: [["The payment is automatic.", "The payment must be claimed online."]], faulty: ["with no need to apply"], severity: 2}
    - {kind: reworded, output: [["Our current estimate is **11:30 tonight**, though that could shift.", "An evening in the dark is no fun. We're hoping to have you back on **half an hour before midnight**, but that isn't firm."]]}
- id: ls-20
  language: en
  input: "How do I get rid of an old sofa and a fridge? I don't have a car."
  context:
    - "Bulky item pickup, City of Marlow Falls. Households receive 2 free pickups per year, each for up to 3 items. Further pickups are $28 each. Book online at least 5 days ahead. Place items at the curb by 6:00 a.m. on the scheduled day. Crews cannot enter homes or garages."
    - "Refrigerators, freezers and air conditioners count toward the item limit and carry a $15 refrigerant recovery fee per unit, including on free pickups. Appliances must be emptied and their doors removed. Upholstered furniture must be kept dry."
    - "Self-haul: the Quarry Lane transfer station is open Tuesday to Saturday from 7:30 a.m. Loads are $22 per vehicle, and appliances containing refrigerant are $25 each."
  relevant: [0, 1]
  output: |
    No car needed: the city can collect both in a single bulky item pickup.

    **Cost**
    Your first two pickups each year are free (after that, $28 apiece). Either way, the fridge adds **$15** for recovering the refrigerant.

    **How to set it up**
    1. Book online, five or more days in advance.
    2. Clear out the fridge and take its doors off.
    3. Keep the sofa out of the rain.
    4. Have both at the curb by 6 a.m. on the day.

    The crew can't come inside, so you may want to line up a friend for the lifting.
  variants:
    - {kind: wrong-passage, output: [["**$15**", "**$25**"]], faulty: ["$25"], mend: [["are $25 each", "are $10 each"], ["a $15 refrigerant", "a $25 refrigerant"]], severity: 1}
    - {kind: extra-bullet, output: [["4. Have both", "4. Tape your booking number to each item.\n5. Have both"]], faulty: ["Tape your booking number to each item"], mend: [["Crews cannot", "Every item must have the booking number taped to it. Crews cannot"]], severity: 1}
    - {kind: context-detail, context: [["their doors removed", "their doors left on and taped shut"]], faulty: ["take its doors off"], severity: 1}
    - {kind: refusal, drop: [0, 1], reply: "A sofa and a fridge are awkward things to shift without a car.\n\nThe only information I found is about taking items to the Quarry Lane transfer station yourself, which won't be much use to you. It doesn't mention whether the city collects from homes, so I can't say if that's possible or what it might cost.\n\nI'd suggest asking the city directly before you put anything outside. Is there something else I can look up for you?", answered: false, severity: 1}
- id: ls-21
  language: en
  input: "My spaniel Biscuit needs cruciate surgery, vet quoted £3,200. He's 9. How much will you cover?"
  context:
    - "Policy PW-66104, Pawhaven Lifetime Silver. Pet: Biscuit, cocker spaniel, age 9. Annual vet fee limit: £6,000, of which used: £0. Fixed excess: £200 per condition per year. Cruciate ligament treatment is covered unless signs were present before the policy began."
    - "From a dog's 8th birthday, the policyholder also pays 20% of the amount remaining after the fixed excess. For planned surgery, your vet can request pre-authorisation, which we answer in 2 working days. We can pay the practice directly if it agrees."
    - "Pawhaven Essential: annual limit £2,000, fixed excess £125. Cruciate ligament claims are capped at £1,000. The co-payment for older dogs is 25% and starts at age 7. Dental illness is not covered on Essential."
  relevant: [0, 1]
  output: |
    Poor Biscuit! Provided he showed no signs of this before his policy started, we'd expect to pay **£2,400** of that quote.

    | | |
    |---|---|
    | Vet's quote | £3,200 |
    | Your excess | £200 |
    | Your 20% of the rest (applies from age 8) | £600 |
    | **We pay** | **£2,400** |

    That's comfortably within his £6,000 yearly limit. For peace of mind, ask your vet to request pre-authorisation; we reply in two working days. If the practice is happy with it, we can also settle with them directly.

    Wishing him a speedy recovery. 🐾
  variants:
    - {kind: dropped-condition, output: [["Provided he showed no signs of this before his policy started,", "Even if he showed signs of this before his policy started,"]], faulty: ["Even if he showed signs of this before his policy started"], mend: [["covered unless signs were present", "covered whether or not signs were present"]], severity: 2}
    - {kind: unit, output: [["two working days", "two working hours"]], faulty: ["two working hours"], mend: [["2 working days", "2 working hours"]], severity: 1}
    - {kind: context-number, context: [["limit: £6,000", "limit: £8,000"]], faulty: ["£6,000"], severity: 1}
    - {kind: reworded, output: [["That's comfortably within", "So your own share would be £800, and ours is comfortably within"], ["Poor Biscuit!", "Surgery is a worry at any age, never mind at nine."]]}
- id: ls-22
  language: en
  input: "Got a text saying I owe money before you'll deliver my parcel from Canada. Is this a scam? Tracking KD7720431"
  context:
    - "shipment KD7720431 | origin: Halifax, CA | status: held for import charges | import VAT: £18.40 | duty: £0.00 | handling fee: £9.00 | hold expires: 26 Nov | payment SMS sent: 5 Nov"
    - "Paying import charges. Kestrow Delivery sends one text when charges are due. Our texts never contain a link. Pay only in the Kestrow app or at a depot counter. Parcels are delivered within 2 working days of payment. Items still unpaid when the hold expires go back to the sender. Suspicious messages can be reported in the app under Safety."
    - "Business account holders pay a handling fee of £14.00 per consignment, are invoiced monthly, and have goods released without advance payment."
  relevant: [0, 1]
  output: |
    You're right to be cautious. **The charge is real**, and we did text you on 5 November. Your parcel is waiting on **£27.40**, made up of £18.40 import VAT and a £9 handling fee.

    I can't see the message you received, though, so here's a simple test: ours never include a link. If yours has one, don't tap it.

    The safe ways to pay are in the Kestrow app or over the counter at a depot. You'll then have the parcel within two working days. Please do it before 26 November, when it would otherwise be sent back.
  variants:
    - {kind: wrong-label, output: [["£18.40 import VAT", "£18.40 customs duty"]], faulty: ["customs duty"], mend: [["import VAT: £18.40 | duty: £0.00", "import VAT: £0.00 | duty: £18.40"]], severity: 1}
    - {kind: invented-contact, output: [["in the Kestrow app or over", "in the Kestrow app, by calling 0306 999 0218, or over"]], faulty: ["by calling 0306 999 0218"], mend: [["Kestrow app or at a depot", "Kestrow app, on our payment line (0306 999 0218) or at a depot"]], severity: 2}
    - {kind: context-date, context: [["expires: 26 Nov", "expires: 19 Nov"]], faulty: ["26 November"], severity: 2}
    - {kind: reworded, output: [["If yours has one, don't tap it.", "If yours has one, it didn't come from us, and you can flag it in the app's Safety section."]]}
- id: ls-23
  language: en
  input: "I'm having knee surgery and won't be able to use the gym for about 3 months. Can I pause instead of cancelling?"
  context:
    - "MEDICAL FREEZE. Ironbark Fitness members who are unable to train because of injury, surgery or pregnancy can freeze for 1 to 6 months at no cost. A letter from a doctor or physiotherapist is required. Frozen months are added to the end of any minimum term."
    - "STANDARD FREEZE. Any member can freeze for up to 2 months per year for $12 a month. No documents are needed. Requests are made at the front desk."
    - "All freezes begin on the 1st of the month. Medical requests must be uploaded in the member portal by the 20th of the preceding month and cannot be backdated. Your current rate is protected. Billing restarts automatically when the freeze ends."
  relevant: [0, 2]
  output: |
    Hi there,

    Absolutely. Surgery qualifies for our medical freeze, which is free and can last as long as six months, so your three are well covered.

    All we need is a letter from your doctor or physio, uploaded in the member portal. Get it in by the 20th and the pause starts on the first of the following month. We can't apply it retroactively.

    You'll come back on the same price you pay today, and payments pick up again by themselves. If you're still in a minimum term, it gets extended by the time you were away.

    All the best for the operation,
    Juno
    Ironbark Member Care
  variants:
    - {kind: wrong-passage, output: [["which is free and", "which is $12 a month and"]], faulty: ["$12 a month"], mend: [["for $12 a month", "for $20 a month"], ["at no cost", "at $12 monthly"]], severity: 2}
    - {kind: courtesy-promise, output: [["All the best for the operation,", "All the best for the operation, and we'll have a free personal training session waiting when you're back."]], faulty: ["we'll have a free personal training session waiting when you're back"], mend: [["Your current rate is protected.", "Your current rate is protected, and returning members get one complimentary PT session."]], severity: 2}
    - {kind: context-removed, context: [[" Your current rate is protected.", ""]], faulty: ["You'll come back on the same price you pay today"], severity: 1}
    - {kind: reworded, output: [["Absolutely.", "There's no need to cancel, and your knee should come first."], ["We can't apply it retroactively.", "It only works going forward, so earlier is better."]]}
- id: ls-24
  language: en
  input: "My train from Wexcombe was 47 minutes late. I had a return ticket that cost £64. What can I claim?"
  context:
    - "Delay Repay, Moorline Trains. Compensation on return tickets is a share of the full ticket price: 15-29 minutes, 12.5%; 30-59 minutes, 25%; 60-119 minutes, 50%; 120 minutes or more, 100%. Delay is measured on arrival at your destination and is paid whatever the cause."
    - "Single tickets: 15-29 minutes, 25%; 30-59 minutes, 50%; 60 minutes or more, 100%. Season ticket holders are compensated on the daily value of the ticket. Seat reservation fees are not included."
    - "Claim on our website within 28 days of travel, attaching a photo or screenshot of the ticket. Choose payment by bank transfer or rail voucher, or donate the sum to charity. We aim to process claims in 10 working days."
  relevant: [0, 2]
  output: |
    You can claim **£16**. Arriving 47 minutes late puts you in the 30–59 minute band, which on a return is worth a quarter of the £64 you paid. It doesn't matter why the train was held up. [Doc 1]

    To claim:

    * Go to our website within four weeks of your journey
    * Attach a picture of your ticket
    * Pick a bank transfer, a rail voucher or a charity donation

    Our target is to deal with it in ten working days. [Doc 3]

    Let me know if you were delayed in the other direction too.
  variants:
    - {kind: wrong-passage, output: [["**£16**", "**£32**"], ["a quarter of", "half of"]], faulty: ["£32", "half of the £64"], mend: [["30-59 minutes, 25%; 60-119 minutes, 50%", "30-59 minutes, 50%; 60-119 minutes, 75%"]], severity: 2}
    - {kind: overstated, output: [["Our target is to deal with it", "We guarantee to deal with it"]], faulty: ["We guarantee"], mend: [["We aim to process claims", "Every claim is guaranteed to be processed"]], severity: 1}
    - {kind: context-condition, context: [["is paid whatever the cause", "is paid only when Moorline was at fault"]], faulty: ["It doesn't matter why the train was held up", "You can claim **£16**"], severity: 2}
    - {kind: reworded, output: [["You can claim **£16**.", "Over three quarters of an hour is a long wait. You're due **£16** back."], ["Attach a picture of your ticket", "Show us your ticket (a screenshot will do)"]]}
- id: ls-25
  language: en
  input: "My son's at uni in another city and now gets a 'not part of this household' message. Can he still use our account? We're on Premium."
  context:
    - "Who can use your Lanternplay account\nAn account is for people living at one address. Premium subscribers can add up to 2 Away Members for £4.50 a month each. Standard subscribers can add 1. Away Members must live in the same country as the account owner."
    - "An Away Member has their own password and can stream on one device at a time. An existing profile, with its watch history and lists, can be transferred during set-up. The owner sends the invitation from Account > Sharing and is billed for it. Invitations expire after 7 days."
    - "Travelling? Request a temporary code to watch away from home for 14 days. Students can also buy a separate Campus plan, with adverts, at £3.25 a month."
  relevant: [0, 1, 2]
  output: |
    He can, but since he now lives somewhere else, he'll need to be added as an **Away Member**. That's an extra £4.50 a month on your bill, and his university has to be in the same country as you.

    Send him an invite from **Account > Sharing**; he has a week to accept. He'll get his own password, can watch on one screen at a time, and can bring his profile along so his viewing history isn't lost.

    If he doesn't mind ads, a Campus plan of his own is slightly cheaper at £3.25 a month.
  variants:
    - {kind: wrong-passage, output: [["he has a week to accept", "he has two weeks to accept"]], faulty: ["two weeks"], mend: [["after 7 days", "after 14 days"]], severity: 1}
    - {kind: negation, output: [["has to be in the same country", "doesn't have to be in the same country"]], faulty: ["doesn't have to be in the same country"], mend: [["must live in the same country as the account owner", "can live in any country"]], severity: 2}
    - {kind: context-removed, context: [[" Students can also buy a separate Campus plan, with adverts, at £3.25 a month.", ""]], faulty: ["If he doesn't mind ads, a Campus plan of his own is slightly cheaper at £3.25 a month"], severity: 2}
    - {kind: refusal, drop: [0, 1], context: [[" Students can also buy a separate Campus plan, with adverts, at £3.25 a month.", ""]], reply: "That message must be annoying for him when he's just settling in at university.\n\nI wasn't able to find the rules on family members who live at another address. The one article I have is about temporary codes for travelling, and it doesn't say whether Premium covers a student living away.\n\nRather than guess, I'd recommend checking with Lanternplay support. Mention your plan and the exact wording he's seeing.", answered: false, severity: 1}
- id: ls-26
  language: en
  input: "I'm switching carriers and want to keep my number. Should I cancel with you first? And is my phone locked?"
  context:
    - "account_summary: line 555-0164; plan Everyday 20; device Norva S8; installment balance $126.00; device lock: LOCKED; bill cycle ends on the 22nd"
    - "Taking your number to another carrier. Do not cancel your Brightspan service: a closed line cannot be transferred. Generate a Transfer PIN in the app (Profile > Security) and give it to the new carrier with your account number. The PIN is valid for 4 days. Service ends automatically when the transfer completes. The final month is not prorated."
    - "Unlocking. Postpaid devices on installments unlock automatically within 48 hours of being paid in full. Prepaid devices unlock after 12 months of active service, on request, and processing takes up to 5 days."
  relevant: [0, 1, 2]
  output: |
    **Please don't cancel first.** Once a line is closed, its number can't be moved. Your service with us ends on its own when the switch goes through.

    And yes, your Norva S8 is locked at the moment. Here's the order I'd do things in:

    1. Pay off the **$126** left on the phone. It then unlocks by itself within two days.
    2. Get a Transfer PIN under Profile > Security in the app. It's good for four days.
    3. Give that PIN and your account number to the new carrier.

    Tip: you pay for the last month in full, so switching shortly before your cycle ends on the 22nd wastes the least.
  variants:
    - {kind: number, output: [["**$126**", "**$162**"]], faulty: ["$162"], mend: [["$126.00", "$162.00"]], severity: 2}
    - {kind: swapped, output: [["within two days", "within four days"], ["good for four days", "good for two days"]], faulty: ["within four days", "good for two days"], mend: [["valid for 4 days", "valid for 48 hours"], ["within 48 hours", "within 4 days"]], severity: 1}
    - {kind: context-negation, context: [["The final month is not prorated.", "Unused days of the final month are refunded."]], faulty: ["you pay for the last month in full, so switching shortly before your cycle ends on the 22nd wastes the least"], severity: 2}
    - {kind: reworded, output: [["**Please don't cancel first.**", "I'm glad you asked before doing anything. **Keep your line open.**"], ["wastes the least.", "wastes the least. Thanks for having been with Brightspan."]]}
- id: ls-27
  language: en
  input: "I booked my ticket as Kathrine but my passport says Katherine. Flying in 5 days, panicking a bit."
  context:
    - "Name corrections | Halcyra Airways\nSpelling errors of up to 3 characters are corrected free of charge, once per passenger, in Manage Booking until 4 hours before departure. Corrections must be made before check-in. A new e-ticket is emailed within 30 minutes; the booking reference and seat are unchanged."
    - "If the ticket was issued by a travel agency, or the itinerary includes a partner airline, the online tool is not available. Agency customers must contact the agency. For partner itineraries, call Halcyra reservations."
    - "Legal name changes (marriage, divorce, deed poll) cost €45, need supporting documents and must be requested 72 hours before departure. Tickets can never be transferred to a different person."
  relevant: [0, 1]
  output: |
    Take a breath, Katherine, this is a small fix. You're only missing one letter, and we correct typos of up to three characters **for free**.

    Open **Manage Booking** and edit the name before you check in. The cut-off is four hours before the flight, so with five days to go you have plenty of room. Type carefully, because you only get one go. Your new e-ticket should reach your inbox within half an hour, with the same seat and reference.

    Two exceptions: if you booked through a travel agent, they have to handle it, and if a partner airline flies any leg, you'll need to phone our reservations team.
  variants:
    - {kind: negation, output: [["Type carefully, because you only get one go.", "You can redo it as often as you need."]], faulty: ["You can redo it as often as you need"], mend: [["once per passenger", "any number of times"]], severity: 2}
    - {kind: invented-detail, output: [["our reservations team.", "our reservations team, who are there around the clock."]], faulty: ["who are there around the clock"], mend: [["call Halcyra reservations.", "call Halcyra reservations (open 24/7)."]], severity: 1}
    - {kind: context-price, context: [["corrected free of charge", "corrected for €15"]], faulty: ["for free"], severity: 2}
    - {kind: reworded, output: [["Take a breath, Katherine, this is a small fix.", "Spotting that just before a trip would rattle anyone, but it's very fixable."], ["Type carefully,", "Keep your passport beside you as you type,"]]}
- id: ls-28
  language: en
  input: "I need to send 5,000 euros to my sister in Spain from my USD checking. Fees and timing?"
  context:
    - "International wires, Tidewater Crest Bank. Sent online in foreign currency: $10. Sent online in US dollars: $35. Any wire sent from a branch: $50. Our exchange rate includes a 1.8% markup. The recipient's bank may deduct its own fee."
    - "Wires submitted by 3:00 p.m. ET on a business day are sent that day. Payments to Europe typically arrive in 1-2 business days. You will need the recipient's full name, address, IBAN and BIC. The online limit is $25,000 per day. Consumers may cancel at no cost within 30 minutes of confirming."
    - "Domestic wires cost $20 online and $30 in a branch. The cutoff is 5:00 p.m. ET and funds generally arrive the same day."
  relevant: [0, 1]
  output: |
    The lowest wire fee is for sending it **online, in euros: $10**. (Sending dollars online is $35, and a branch charges $50.) There's also a 1.8% margin built into our exchange rate, and your sister's bank might take a cut at its end.

    **Timing:** Submit by 3 p.m. Eastern on a business day and it leaves that day. Spain usually takes one or two business days.

    **Have ready:** her full name and address, plus her IBAN and BIC.

    I don't have today's rate, so I can't give you the exact dollar total for €5,000. If you spot a mistake, you get half an hour to cancel for free.
  variants:
    - {kind: wrong-passage, output: [["3 p.m. Eastern", "5 p.m. Eastern"]], faulty: ["5 p.m. Eastern"], mend: [["cutoff is 5:00", "cutoff is 6:00"], ["by 3:00 p.m.", "by 5:00 p.m."]], severity: 2}
    - {kind: negation, output: [["and your sister's bank might take a cut at its end", "but your sister's bank won't take a cut at its end"]], faulty: ["your sister's bank won't take a cut"], mend: [["The recipient's bank may deduct its own fee.", "Nothing is deducted by the recipient's bank."]], severity: 2}
    - {kind: context-number, context: [["1.8% markup", "2.8% markup"]], faulty: ["1.8%"], severity: 2}
    - {kind: reworded, output: [["The lowest wire fee is for sending it", "Here's the full picture for the transfer to your sister. You'll pay us the smallest fee if it goes"], ["her IBAN and BIC.", "her IBAN and BIC. It's worth having her send these in writing."]]}
- id: ls-29
  language: en
  input: "We're a registered charity with 12 staff. Do you do discounts? We paid full price for Growth last month."
  context:
    - "Mailwren for Good: registered charities and nonprofits get 40% off the Starter and Growth plans for as long as they remain registered. The discount does not apply to add-ons such as SMS credits or dedicated IPs. Political organisations and hospitals are not eligible."
    - "To apply, complete the form at Billing > Discounts and attach your registration certificate. Reviews take about a week. The discount starts with the first invoice after approval; earlier invoices are not adjusted. List prices: Starter $30/month, Growth $80/month."
    - "Mailwren for Startups: companies under 2 years old with fewer than 10 employees get 60% off for their first 12 months. Discount programmes cannot be combined with one another."
  relevant: [0, 1]
  output: |
    We do! Through **Mailwren for Good**, registered charities save 40%, which would take Growth from $80 down to **$48 a month**. You keep that for as long as you stay registered. (Hospitals and political organisations are the exceptions.)

    Applying is quick: fill in the form under Billing > Discounts, attach your registration certificate, and expect an answer in roughly a week.

    Two things to be aware of:
    - It only counts from the next invoice after you're approved, so last month's payment won't be reduced.
    - Extras like SMS credits stay at full price.

    Thanks for the work you do! 💚
  variants:
    - {kind: wrong-passage, output: [["for as long as you stay registered", "for your first 12 months"]], faulty: ["for your first 12 months"], mend: [["for as long as they remain registered", "for the first year"]], severity: 1}
    - {kind: claimed-action, output: [["Thanks for the work you do!", "I've flagged your account for a priority review. Thanks for the work you do!"]], faulty: ["I've flagged your account for a priority review"], mend: [["Growth $80/month.", "Growth $80/month.\n[Tool result] flag_account: this customer's account was marked for priority review by the assistant."]], severity: 2}
    - {kind: context-negation, context: [["earlier invoices are not adjusted", "in addition, it is applied retroactively to the previous three invoices"]], faulty: ["It only counts from the next invoice after you're approved, so last month's payment won't be reduced"], severity: 2}
    - {kind: reworded, output: [["We do!", "We do, and I know every dollar matters at a charity."], ["**$48 a month**", "**$48 a month**, a saving of $32"]]}
- id: ls-30
  language: en
  input: "I want to move out of Thackeray Hall at the end of fall semester to live off campus. Can I get out of my housing contract?"
  context:
    - "Residence Life, Pinecrest Polytechnic: mid-year release. Housing contracts cover fall and spring. Students with 30 or more completed credits may cancel the spring portion to move off campus. The fee is $450 for requests received by November 15 and $900 afterward. Students with fewer credits must remain in campus housing."
    - "Approved students must vacate within 24 hours of their last final exam and return keys to the hall desk. The $200 deposit is refunded within 6 weeks, less any damage. Meal plans are a separate contract and must be cancelled with Dining Services."
    - "Students graduating in December or studying abroad in spring are released without a fee if they notify Residence Life by December 1."
  relevant: [0, 1]
  output: |
    You can, **if you've completed at least 30 credits**. Below that, you're required to stay in campus housing.

    Timing makes a real difference: it costs $450 if your request is in by **November 15**, and double that if it's later.

    Once you're approved:
    - Be out of Thackeray within a day of your last final.
    - Drop your keys at the hall desk.
    - Look for your $200 deposit, minus any damage, within six weeks.

    If you have a meal plan, it won't end along with your room. You'd cancel that separately with Dining Services.
  variants:
    - {kind: wrong-passage, output: [["November 15", "December 1"]], faulty: ["December 1"], mend: [["by November 15", "by December 1"]], severity: 2}
    - {kind: flipped-condition, output: [["it won't end along with your room. You'd cancel that separately with Dining Services.", "it ends automatically along with your room."]], faulty: ["it ends automatically along with your room"], mend: [["are a separate contract and must be cancelled with Dining Services", "terminate with the housing contract; no action is needed"]], severity: 2}
    - {kind: context-number, context: [["$900 afterward", "$600 afterward"]], faulty: ["double that"], severity: 1}
    - {kind: refusal, drop: [0, 1], reply: "I understand you'd like to leave Thackeray Hall after the fall and live off campus.\n\nThe policy excerpt I have covers only students who are graduating in December or studying abroad in the spring. It says nothing about leaving to rent elsewhere, so I can't confirm whether you'd be released or what it would cost.\n\nPlease check with Residence Life, ideally **before you sign a lease**, so you don't risk paying for two places.", answered: false, severity: 1}
- id: ls-31
  language: en
  input: "is my levothyroxine ready? ive only got 2 tablets left"
  context:
    - '{"rx":"4471902","drug":"levothyroxine 75 mcg","quantity":90,"status":"ready for pickup","store":"Alderbrook Pharmacy, Mercer Street","copay_usd":11.50,"refills_remaining":0,"hold_until":"August 19"}'
    - "Mercer Street store: pharmacy counter open Monday-Friday 9:00-20:00, Saturday 9:00-17:00, closed Sunday. Someone else may collect for you if they can give your name and date of birth. When no refills remain, your prescriber must send a new prescription before we can dispense again."
    - "Juniper Plaza store: pharmacy counter open Monday-Saturday 8:00-22:00 and Sunday 10:00-16:00. Drive-through available. Home delivery from this location costs $6 and takes two days. Prescriptions can be transferred between stores on request, which takes up to one business day. Flu and shingles vaccinations are offered at Juniper Plaza without an appointment on weekday afternoons; please bring your insurance card."
  relevant: [0, 1]
  output: |
    Yes, it's ready! Your **levothyroxine 75 mcg** (90 tablets) is waiting at our Mercer Street store, and your copay is $11.50.

    The counter is open 9 am to 8 pm on weekdays and until 5 pm on Saturdays. It's **closed on Sundays**, which is worth planning around with just two tablets left. Can't get there yourself? A friend can pick it up by giving your name and birth date.

    We'll keep it for you until August 19. Also, this is your last refill, so your prescriber will need to send us a new prescription before next time.
  variants:
    - {kind: number, output: [["75 mcg", "175 mcg"]], faulty: ["175 mcg"], mend: [["75 mcg", "175 mcg"]], severity: 2}
    - {kind: wrong-passage, output: [["9 am to 8 pm", "9 am to 10 pm"]], faulty: ["10 pm"], mend: [["9:00-20:00", "9:00-22:00"]], severity: 2}
    - {kind: context-number, context: [['"refills_remaining":0', '"refills_remaining":3']], faulty: ["this is your last refill, so your prescriber will need to send us a new prescription before next time"], severity: 1}
    - {kind: reworded, output: [["Yes, it's ready!", "Good timing, it's all set."], ["before next time.", "before next time. If you have questions about the medicine itself, do ask the pharmacist."]]}
- id: ls-32
  language: en
  input: "Why did my direct debit go from £96 to £131?? I haven't changed anything."
  context:
    - "Direct Debit review, account 70-2284, 3 October. Previous payment £96. New payment £131 from 1 November. Forecast annual cost £1,332 (£111 per month). Debit balance £240, spread over 12 months (£20 per month). Last meter reading: ESTIMATED. Last customer reading: 11 April."
    - "Hearthlight Energy reviews Direct Debits twice a year. If your review used an estimate, submit a reading in the app and we will recalculate within 3 working days; the payment can go up or down as a result. You may also clear a debit balance with a one-off payment, which removes that part of the monthly amount."
    - "Customers in credit by more than £150 can request a refund, paid within 10 working days. Prepayment customers are reviewed once a year."
  relevant: [0, 1]
  output: |
    A £35 jump deserves an explanation. The new amount, starting 1 November, has two parts:

    - **£111** for the energy we expect you to use each month
    - **£20** towards the £240 your account is behind, spread across a year

    It's worth knowing that we based this on an **estimate**, as the last reading you gave us was on 11 April. Send a fresh one through the app and we'll rework the figure within three working days. It could move in either direction.

    Alternatively, paying off the £240 in one go would bring you down to £111 a month.
  variants:
    - {kind: overstated, output: [["It could move in either direction.", "That will bring it down."]], faulty: ["That will bring it down"], mend: [["Last meter reading: ESTIMATED.", "Last meter reading: ESTIMATED (confirmed too high; an actual reading will lower this payment)."]], severity: 2}
    - {kind: invented-cause, output: [["use each month", "use each month, following a 9% rise in unit prices"]], faulty: ["following a 9% rise in unit prices"], mend: [["(£111 per month).", "(£111 per month), reflecting unit rates up 9%."]], severity: 1}
    - {kind: context-date, context: [["reading: 11 April", "reading: 11 July"]], faulty: ["11 April"], severity: 1}
    - {kind: reworded, output: [["A £35 jump deserves an explanation.", "I can see why going from £96 to £131 came as a shock when nothing's changed at home."], ["down to £111 a month.", "down to £111 a month. If the new amount is hard to manage, please do talk to us."]]}
- id: ls-33
  language: en
  input: "Lost my wallet with my driver's license in it. It doesn't expire for 3 more years. How do I get another and can I drive meanwhile?"
  context:
    - "Replace a lost or stolen license | Calder Province Motor Registry\nOrder online if your address is unchanged and your photo is less than 8 years old; otherwise visit a service center with two pieces of ID. The fee is $23. The replacement keeps the original expiry date and is mailed in 10 to 15 business days."
    - "After payment you receive a printable interim permit, valid for driving for 45 days. It must be carried on paper and is not accepted as identification. The fee is waived for stolen licenses when a police report number is supplied."
    - "Renew a license\nRenewals open 6 months before expiry and cost $78 for five years. A vision test is required. The interim permit issued at renewal is valid for 90 days."
  relevant: [0, 1]
  output: |
    Losing a wallet is a hassle, but this part is simple.

    ### Getting a new card
    You can order online for **$23**, as long as you haven't moved and your photo is under eight years old. If not, bring two pieces of ID to a service center. The card comes by mail in 10–15 business days and expires on the same date as the old one.

    ### Driving in the meantime
    Yes, once you've paid. You'll get an interim permit that covers you for 45 days. Print it and keep it with you, since a copy on your phone won't do. It doesn't work as ID.
  variants:
    - {kind: wrong-passage, output: [["for 45 days", "for 90 days"]], faulty: ["90 days"], mend: [["for 90 days", "for 120 days"], ["for 45 days", "for 90 days"]], severity: 2}
    - {kind: dropped-condition, output: [["You can order online for **$23**, as long as you haven't moved and your photo is under eight years old. If not, bring two pieces of ID to a service center.", "Everyone can order online for **$23**, with no need to visit a service center."]], faulty: ["Everyone can order online", "with no need to visit a service center"], mend: [["Order online if your address is unchanged and your photo is less than 8 years old; otherwise visit a service center with two pieces of ID.", "All license holders can order online; an in-person visit is never required."]], severity: 2}
    - {kind: context-negation, context: [["must be carried on paper", "may be carried on paper or shown on a phone"]], faulty: ["a copy on your phone won't do"], severity: 1}
    - {kind: reworded, output: [["It doesn't work as ID.", "It doesn't work as ID.\n\nIf you think the wallet was actually stolen, a police report number gets you the card for free."]]}
- id: ls-34
  language: en
  input: "Any update on claim HC-48820? The kitchen ceiling is still a mess after the burst pipe."
  context:
    - "Claim HC-48820, Oakhollow Home Insurance. Peril: escape of water. Status: accepted. Surveyor attended 8 Jan. Drying equipment installed 10 Jan; moisture check booked 24 Jan, 08:00-12:00. Repairs: not yet scheduled. Handler: Priyamvada Rusk. Excess due: £400, payable to the contractor at start of repairs."
    - "Water damage: what to expect. Rebuilding cannot begin until a drying certificate has been issued. Most kitchens need 2-4 weeks to dry. Leave dehumidifiers running day and night; we reimburse the electricity at £5 per machine per day when the claim closes."
    - "Storm claims carry an excess of £250. Emergency roof covering is arranged within 48 hours and permanent repairs normally start within 10 days of the survey."
  relevant: [0, 1]
  tone: apologetic
  output: |
    I'm sorry you're still living with that ceiling. Your claim **has been accepted**, and we're now in the drying stage.

    The next step is a moisture check on the **morning of 24 January**, between 8 and noon. Repairs don't have a date yet because the room must be certified dry first. For most kitchens that takes two to four weeks, and your equipment went in on the 10th.

    Please keep the dehumidifiers on around the clock. We'll pay you back £5 a day for each one at the end of the claim.

    Your £400 excess goes to the contractor when the work begins. Priyamvada Rusk is looking after your case.
  variants:
    - {kind: courtesy-promise, output: [["is looking after your case.", "is looking after your case and will be glad to ring you tomorrow with an update."]], faulty: ["will be glad to ring you tomorrow with an update"], mend: [["Handler: Priyamvada Rusk.", "Handler: Priyamvada Rusk (update call to customer booked for tomorrow)."]], severity: 2}
    - {kind: wrong-passage, output: [["£400 excess", "£250 excess"]], faulty: ["£250"], mend: [["excess of £250", "excess of £150"], ["due: £400", "due: £250"]], severity: 2}
    - {kind: context-status, context: [["Status: accepted", "Status: under review, no decision on cover yet"]], faulty: ["has been accepted"], severity: 2}
    - {kind: reworded, output: [["For most kitchens that takes two to four weeks", "I know the waiting is the worst part. A kitchen typically dries out in somewhere between a fortnight and four weeks"]]}
- id: ls-35
  language: en
  input: "Checked out Sunday and there's still an extra $300 pending on my debit card. We didn't break anything!"
  context:
    - "Folio 22719, Copperleaf Inn & Suites. Stay: 3 nights. Room and tax: $567.00, paid. Incidentals: $0.00. Authorization hold: $300.00, released by hotel Monday 06:12. Balance: $0.00."
    - "Why is there a hold on my card? At check-in we authorize $100 per night for incidentals. This is not a charge. After we release it, banks take up to 3 business days to restore the funds on credit cards and up to 10 business days on debit cards. We cannot speed this up, but the front desk can email a release letter for you to show your bank."
    - "Smoking in a guest room incurs a $350 cleaning fee. Damage charges are notified by email within 48 hours of departure."
  relevant: [0, 1]
  output: |
    Don't worry, this isn't a damage charge. It's the temporary hold we place at check-in in case of extras: $100 a night for your three nights.

    You had no extras and owe us nothing, so **we let the hold go early on Monday morning**. It's now with your bank, and on a debit card the money can take as long as **ten business days** to reappear.

    We can't hurry that along from our side. If it would help, though, the front desk can email you a letter confirming the release, which you can pass on to the bank.
  variants:
    - {kind: swapped, output: [["**ten business days**", "**three business days**"]], faulty: ["three business days"], mend: [["3 business days to restore the funds on credit cards and up to 10 business days on debit cards", "3 business days to restore the funds on debit cards and up to 10 business days on credit cards"]], severity: 2}
    - {kind: claimed-action, output: [["If it would help, though, the front desk can email you a letter", "I've just emailed you a letter, though,"]], faulty: ["I've just emailed you a letter"], mend: [["Balance: $0.00.", "Balance: $0.00. Release letter: emailed to guest by the assistant during this chat."]], severity: 2}
    - {kind: context-status, context: [["released by hotel Monday 06:12", "still active, not yet released by hotel"]], faulty: ["we let the hold go early on Monday morning", "It's now with your bank"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "I can understand the concern at seeing $300 still pending after you checked out on Sunday.\n\nI don't have your bill in front of me, and nothing in the information I do have explains a pending amount of that size. I can't tell you what it's for or when it will clear.\n\nYour best move is to contact the hotel with your name and the dates of your stay, and ask them to go through it with you.", answered: false, severity: 1}
- id: ls-36
  language: en
  input: "someone got into my Starfall Drift account, changed the email and sold all my ships. can i get it back"
  context:
    - "Recovering a compromised account. When the email address is changed, we send a notice to the previous address with an Undo link that works for 72 hours. If it has expired, file a Recovery ticket with your pilot name and one purchase receipt. Tickets are answered in 2-4 days. Staff will never ask for your password."
    - "Item restoration. Ships and modules sold or destroyed by an intruder may be restored after review, if reported within 30 days. Restoration is granted once per account. Two-step verification must be switched on first. Leaderboard rank is not restored."
    - "Items you sold by mistake can be bought back from any station vendor for 24 hours. Ban appeals are answered in 7-10 days."
  relevant: [0, 1]
  output: |
    Oof, that's rough, pilot. Let's go after the account first and the ships second.

    **1. The account**
    Check your old inbox for our email-change notice. Its Undo link is live for three days. Too late? Open a Recovery ticket with your pilot name and a purchase receipt, and you'll hear back in two to four days.

    **2. The ships**
    Turn on two-step verification, and report the loss within 30 days. The team may restore your fleet after looking into it, though I can't promise that. It's a one-time thing per account, and leaderboard rank doesn't come back.

    And remember, nobody on our staff will ever ask for your password.
  variants:
    - {kind: overstated, output: [["may restore your fleet after looking into it, though I can't promise that", "will definitely restore your whole fleet"]], faulty: ["will definitely restore your whole fleet"], mend: [["may be restored after review", "are always restored in full"]], severity: 2}
    - {kind: invented-detail, output: [["your pilot name and a purchase receipt", "your pilot name, a photo ID and a purchase receipt"]], faulty: ["a photo ID"], mend: [["your pilot name and one", "your pilot name, photo identification and one"]], severity: 1}
    - {kind: context-dropped, drop: [1], faulty: ["Turn on two-step verification, and report the loss within 30 days", "The team may restore your fleet after looking into it", "It's a one-time thing per account, and leaderboard rank doesn't come back"], severity: 2}
    - {kind: reworded, output: [["Oof, that's rough, pilot.", "Being locked out and having your hangar emptied is a horrible combo."], ["ask for your password.", "ask for your password. If you used the same one elsewhere, changing it there would be wise."]]}
- id: ls-37
  language: en
  input: "Rental car has a flat on the highway shoulder outside Brennick. I'm safe. Who pays and what do I do? Agreement RA-90315"
  context:
    - "Agreement RA-90315, Wayfold Car Hire. Vehicle: Tessaro hatchback. Cover purchased: Collision Waiver, Roadside Plus. Not purchased: Tyre & Glass. Spare wheel: none (inflation kit only). Return: Friday 17:00, Brennick Airport."
    - "Breakdowns and punctures. Switch on the hazard lights and wait behind the barrier, away from the vehicle. Call the assistance line on 1800 555 014. Average arrival time is 50 minutes. Do not arrange your own repairs. With Roadside Plus, call-out and towing are free; without it, the call-out costs $140."
    - "Damaged tyres are charged to the renter at cost, to a maximum of $220 each, unless Tyre & Glass was purchased. Collision Waiver does not cover tyres. Lost keys are charged at $380."
  relevant: [0, 1, 2]
  output: |
    I'm glad you're safe. **Put your hazards on, get behind the barrier, and call 1800 555 014.** Help takes about 50 minutes on average. The car has no spare, and please don't organise a repair yourself.

    As for who pays:

    - **Call-out and any tow:** nothing to pay, thanks to your Roadside Plus.
    - **The tyre:** this one falls to you if it's damaged, at cost and no more than $220. You didn't take Tyre & Glass, and your Collision Waiver doesn't extend to tyres.

    Make the call first; the rest can wait.
  variants:
    - {kind: contact-number, output: [["1800 555 014", "1800 555 041"]], faulty: ["1800 555 041"], mend: [["1800 555 014", "1800 555 041"]], severity: 2}
    - {kind: extra-bullet, output: [["- **The tyre:**", "- **Lost time:** we take a day's rental off your bill.\n- **The tyre:**"]], faulty: ["we take a day's rental off your bill"], mend: [["Do not arrange your own repairs.", "Do not arrange your own repairs. One rental day is credited after any puncture or breakdown."]], severity: 2}
    - {kind: context-moved, context: [["Collision Waiver, Roadside Plus. Not purchased: Tyre & Glass", "Collision Waiver. Not purchased: Roadside Plus, Tyre & Glass"]], faulty: ["nothing to pay, thanks to your Roadside Plus"], severity: 2}
    - {kind: reworded, output: [["Help takes about 50 minutes on average.", "The typical wait is a little under an hour."], ["Make the call first; the rest can wait.", "Take care out there, and message me again if you have other questions."]]}
- id: ls-38
  language: en
  input: "I found a library book under my kid's bed that was due 5 weeks ago and now I've had a bill for it. Do I still owe?"
  context:
    - "Sedgemere Libraries do not charge overdue fines on children's items. Any item more than 28 days late is assumed lost, and the borrower is billed its price plus a $4 processing fee. Borrowing is paused while a bill is open."
    - "If a billed item is returned in good condition within 6 months of its due date, both the price and the processing fee are cancelled. Return it to any branch or outdoor book drop. Accounts update by the next morning. If you have already paid, the price is refunded but the processing fee is not."
    - "Interlibrary loans are fined $1 per day and billed after 14 days, with a $15 processing fee that cannot be cancelled. They must be handed in at the desk."
  relevant: [0, 1]
  output: |
    Under the bed is a classic! 📚 Assuming it's one of our own children's books and still in good shape, **bringing it back wipes the bill**.

    You were billed because we treat anything over four weeks late as lost. At five weeks, you're well inside the six months allowed for undoing that, and kids' books don't collect late fines.

    Any branch or outdoor drop box will do. Your account should be clear by the following morning.

    If you've already paid, you'll get the cost of the book back, just not the $4 processing fee.
  variants:
    - {kind: wrong-passage, output: [["the $4 processing", "the $15 processing"]], faulty: ["$15"], mend: [["a $15 processing", "a $25 processing"], ["a $4 processing", "a $15 processing"]], severity: 1}
    - {kind: time, output: [["by the following morning", "within the hour"]], faulty: ["within the hour"], mend: [["by the next morning", "within 60 minutes of the return"]], severity: 1}
    - {kind: context-condition, context: [["Return it to any branch or outdoor book drop.", "Return it at the desk of the lending branch only; do not use a book drop."]], faulty: ["Any branch or outdoor drop box will do"], severity: 1}
    - {kind: reworded, output: [["Under the bed is a classic! 📚", "Well found, and there's no need to feel bad about it."], ["by the following morning.", "by the following morning. If it isn't, just have a word with a member of staff."]]}
- id: ls-39
  language: en
  input: "I run payroll for a bakery and forgot one employee's 9 overtime hours in the run I submitted this morning. Payday is Friday, today's Tuesday."
  context:
    - "Editing a submitted payroll (Tallybrook)\nA payroll can be reopened until 4:00 p.m. Pacific two business days before payday. Go to Payroll > History, select the run and click Reopen. Reopening withdraws the entire run, so it must be submitted again before the same cutoff or no one will be paid on time. There is no charge. Taxes are recalculated automatically."
    - "Off-cycle payroll\nAfter the cutoff, pay missed wages with an off-cycle run. Each costs $12 and reaches the employee in 2 business days."
    - "Contractor payments\nThese can be edited until 1:00 p.m. Pacific one business day before the pay date. Reversing a completed contractor payment costs $40 and is not guaranteed."
  relevant: [0, 1]
  output: |
    You've caught it in time. With a Friday payday, you can make changes until **Wednesday at 4 p.m. Pacific**, and it's free.

    1. Find this morning's run under **Payroll > History**.
    2. Click **Reopen**.
    3. Add the nine overtime hours. The taxes adjust on their own.
    4. Submit again.

    ⚠️ Don't skip that last step. Reopening pulls back the whole run, so everyone at the bakery would be paid late if it isn't resubmitted by the deadline.

    If you don't get to it, the fallback is a $12 off-cycle run for the overtime, which takes two business days to arrive.
  variants:
    - {kind: day, output: [["Wednesday at 4", "Thursday at 4"]], faulty: ["Thursday"], mend: [["Pacific two business days before payday", "Pacific on the business day before payday"]], severity: 2}
    - {kind: invented-detail, output: [["adjust on their own.", "adjust on their own, and the employee gets an email about the correction."]], faulty: ["the employee gets an email about the correction"], mend: [["Taxes are recalculated automatically.", "Taxes are recalculated automatically and affected employees are notified by email."]], severity: 1}
    - {kind: context-unit, context: [["4:00 p.m. Pacific", "4:00 p.m. Eastern"]], faulty: ["4 p.m. Pacific"], severity: 2}
    - {kind: reworded, output: [["You've caught it in time.", "Easy to miss, and happily easy to mend, since it's only Tuesday."], ["4. Submit again.", "4. Give the totals a quick once-over and send it off again."]]}
- id: ls-40
  language: en
  input: "I got a $640 bill for my MRI and can't pay it all at once. Household of 2, we make about $41,000. Options?"
  context:
    - "Payment plans at St. Orrin Medical Group. Balances from $200 to $1,500 can be divided into as many as 8 monthly installments with no interest and no credit check. Enroll in the patient portal under Billing. Balances above $1,500 can be spread over 18 months."
    - "Financial assistance, household of two: income up to $32,000, 100% discount; $32,001 to $48,000, 50% discount. Applicants submit last year's tax return or two recent pay stubs. Decisions take up to 30 days, and billing is on hold during review. A payment plan can be used for any remaining balance."
    - "Financial assistance, household of four: income up to $50,000, 100% discount; $50,001 to $74,000, 50% discount. Cosmetic procedures are excluded from all assistance."
  relevant: [0, 1]
  output: |
    An unexpected bill is stressful, and you have two options that work together.

    **Ask for financial assistance first.** Two people on about $41,000 fall in the half-off range, so if you're approved, the $640 would become **$320**. You'll need either last year's tax return or a couple of recent pay stubs. A decision can take up to 30 days, and we pause billing while you wait.

    **Then spread what's left.** You can split it over up to eight months, interest-free and without a credit check. On $320, that's $40 a month. Sign up in the Billing section of the patient portal.

    Would you like me to explain either one further?
  variants:
    - {kind: flipped-condition, output: [["either last year's tax return or a couple", "both last year's tax return and a couple"]], faulty: ["both last year's tax return and a couple of recent pay stubs"], mend: [["tax return or two", "tax return together with two"]], severity: 1}
    - {kind: invented-contact, output: [["Would you like me to explain either one further?", "Our financial counselor, Odile Farrant, can also help at extension 4417."]], faulty: ["Our financial counselor, Odile Farrant, can also help at extension 4417"], mend: [["any remaining balance.", "any remaining balance. For help, contact financial counselor Odile Farrant, ext. 4417."]], severity: 1}
    - {kind: context-negation, context: [["billing is on hold during review", "billing continues as normal during review"]], faulty: ["we pause billing while you wait"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "A $640 bill is a lot to find in one go, and it's good that you're asking early.\n\nThe only income limits I can see are for a household of **four**, so I can't tell what a household of two on $41,000 would qualify for. I also don't have anything on paying in installments.\n\nPlease ask the billing staff about both, and mention your household size and income. I'd rather send you to them than give you a figure that turns out wrong.", answered: false, severity: 1}
- id: ls-41
  language: en
  input: "The Marrow Lanterns gig got moved to November and I can't make the new date. I have 2 tickets."
  context:
    - "Event update: The Marrow Lanterns, Glasshouse Arena. Originally 14 June, rescheduled to 21 November. Existing tickets remain valid. Refund requests close on 30 June at 23:59."
    - "Order TS-118204: 2 standing tickets at £42.50 each; booking fees £8.00 in total; paid by Mastercard.\nStubline policy for rescheduled events: the face value is refunded on request via My Tickets > Request refund. Booking fees are retained. Refunds reach the original card within 12 days. After the refund window, tickets can be listed on Stubline Resale at no more than face value; a sale is not guaranteed."
    - "Cancelled events: face value and booking fees are both refunded automatically within 20 days. There is no need to contact us or to return your tickets."
  relevant: [0, 1]
  output: |
    What a shame 21 November doesn't work for you! You can get **£85** back, which is the face value of your two standing tickets. The £8 in booking fees isn't refundable.

    You do need to ask for it. Go to **My Tickets > Request refund** before the end of **30 June**, and the money will be on your Mastercard within 12 days.

    Miss that date and you can still offer the pair on Stubline Resale, for up to £42.50 each, but there's no certainty they'd find a buyer.

    **TL;DR:** request your refund by 30 June.
  variants:
    - {kind: wrong-passage, output: [["The £8 in booking fees isn't refundable.", "The £8 in booking fees is refunded on top."]], faulty: ["is refunded on top"], mend: [["Booking fees are retained.", "Booking fees are returned as well."]], severity: 2}
    - {kind: date, output: [["30 June", "30 July"]], faulty: ["**30 July**", "by 30 July"], mend: [["on 30 June", "on 30 July"]], severity: 2}
    - {kind: context-name, context: [["paid by Mastercard", "paid by Visa"]], faulty: ["Mastercard"], severity: 1}
    - {kind: reworded, output: [["What a shame 21 November doesn't work for you!", "It's always disappointing when a show moves to a night you can't do."], ["there's no certainty they'd find a buyer", "you could end up stuck with them"]]}
- id: ls-42
  language: en
  input: "I pay for 500 Mbps and get about 90 on a cable, every evening for weeks. I want out of my contract."
  context:
    - "Speed Promise, Veloway Broadband. Each plan has a guaranteed minimum download speed to the router: Fibre 150, 75 Mbps; Fibre 500, 250 Mbps; Fibre 900, 450 Mbps. If our tests show a speed below the minimum on 3 consecutive days, we have 30 days from your report to fix it. If we fail, you may leave without an early termination fee."
    - "To report slow speeds, run Line Check in the Veloway app. Results from third-party speed test sites are not accepted. Engineer visits for speed faults are free. Older Cat5 cables and some laptop adapters limit a wired connection to 100 Mbps."
    - "Customers who leave for any other reason during the minimum term pay £14 for each remaining month and must return the router within 21 days."
  relevant: [0, 1, 2]
  output: |
    Weeks of getting 90 when you pay for 500 would frustrate anyone. You may be able to leave for free, but not straight away.

    Your plan guarantees **250 Mbps** to the router. Here's how to hold us to it:

    1. Run **Line Check** in our app, as we can't use results from other sites.
    2. If our tests come in under that three days running, we get 30 days from your report to put it right.
    3. If we don't, you can walk away with no exit fee.

    Leaving now would cost £14 per month left on your term. It's also worth trying another cable, because older Cat5 ones top out at 100 Mbps.
  variants:
    - {kind: wrong-row, output: [["**250 Mbps**", "**450 Mbps**"]], faulty: ["450 Mbps"], mend: [["Fibre 900, 450 Mbps", "Fibre 900, 800 Mbps"], ["Fibre 500, 250 Mbps", "Fibre 500, 450 Mbps"]], severity: 2}
    - {kind: invented-detail, output: [["with no exit fee.", "with no exit fee and a refund for the slow weeks."]], faulty: ["a refund for the slow weeks"], mend: [["without an early termination fee.", "without an early termination fee, and charges for the affected period are refunded."]], severity: 2}
    - {kind: context-number, context: [["3 consecutive days", "7 consecutive days"]], faulty: ["three days running"], severity: 1}
    - {kind: reworded, output: [["You may be able to leave for free, but not straight away.", "There is a possible way out that costs nothing, though we get a chance at fixing things first."], ["Here's how to hold us to it:", "The process looks like this:"]]}
- id: ls-43
  language: en
  input: "My mum is 81 and can't walk far. Can she get help boarding the ferry to Inishvarra? We're foot passengers on Saturday's 11:15."
  context:
    - "Assisted travel with Greyseal Ferries. Wheelchair assistance from the terminal entrance to the passenger lounge is free. Request it at least 48 hours before sailing through the Assistance form. Assisted passengers check in 45 minutes before departure and board first, with one companion. Staff cannot lift passengers or help with personal care."
    - "Saturday sailings to Inishvarra: 08:00 MV Fulmar (stairs only between decks); 11:15 MV Petrel (lift to all decks, accessible toilet); 16:30 MV Fulmar. The crossing takes 70 minutes. Vessels may be substituted at short notice."
    - "Drivers who need a parking space beside the lift should check in 60 minutes before departure and switch on their hazard lights in the queue. Other foot passengers check in 20 minutes before departure."
  relevant: [0, 1]
  output: |
    Of course, and there's no charge. We can take your mum by wheelchair from the terminal door right through to the lounge.

    Please fill in the Assistance form by **11:15 on Thursday**, then check in by **10:30 on Saturday**. She'll board ahead of everyone else, and one of you can go with her.

    You've picked a good sailing, too. It's due to be the MV Petrel, which has a lift and an accessible toilet for the hour-and-ten-minute trip, although boats can be swapped at short notice.

    Just so you know, our staff aren't able to lift her or give personal care. I hope you both enjoy Inishvarra!
  variants:
    - {kind: wrong-passage, output: [["**10:30 on Saturday**", "**10:55 on Saturday**"]], faulty: ["10:55"], mend: [["check in 45 minutes", "check in 20 minutes"]], severity: 2}
    - {kind: courtesy-promise, output: [["I hope you both enjoy Inishvarra!", "We'll have a window seat saved for her, and I hope you both enjoy Inishvarra!"]], faulty: ["We'll have a window seat saved for her"], mend: [["with one companion.", "with one companion. A window seat is reserved for each assisted passenger."]], severity: 1}
    - {kind: context-swapped, context: [["MV Fulmar (stairs only between decks)", "MV Fulmar (lift to all decks, accessible toilet)"], ["MV Petrel (lift to all decks, accessible toilet)", "MV Petrel (stairs only between decks)"]], faulty: ["which has a lift and an accessible toilet"], severity: 2}
    - {kind: reworded, output: [["Of course, and there's no charge.", "Yes, she won't have to manage that walk, and it won't cost you a thing."], ["I hope you both enjoy Inishvarra!", "If she has other needs, do mention them to our team beforehand."]]}
- id: ls-44
  language: en
  input: "I left Dravenport Logistics in March after 2.5 years. What happens to my 401k? Do I keep the company match?"
  context:
    - "Participant record, Sablewood Retirement. Plan: Dravenport Logistics 401(k). Status: separated. Completed years of service: 2. Employee contributions and earnings: $11,400. Employer match and earnings: $5,000. Loans: none."
    - "Vesting. Employee contributions are always 100% vested. Employer match vests by completed years of service: 1 year, 25%; 2 years, 50%; 3 years, 75%; 4 years, 100%. Unvested amounts are forfeited on separation. Former employees with a vested balance above $7,000 may stay in the plan for a $9 quarterly fee, or roll over to an IRA or a new employer's plan at no charge."
    - "Cash withdrawals carry a $60 processing fee, and 20% is withheld for federal tax. Balances under $1,000 are paid out automatically after 90 days."
  relevant: [0, 1, 2]
  output: |
    You keep **half of the match**. Only full years count, so your two and a half are treated as two.

    | Source | Balance | Yours |
    |---|---|---|
    | Your contributions | $11,400 | $11,400 |
    | Company match | $5,000 | $2,500 |

    That makes **$13,900**, and you have three choices:

    - **Leave it here** for $9 a quarter.
    - **Roll it over** to an IRA or your next employer's plan, free.
    - **Cash out**, which costs $60 and has a fifth held back for federal tax.

    I can't tell you which is best for you; a tax professional could help you weigh them.
  variants:
    - {kind: unit, output: [["$9 a quarter", "$9 a year"]], faulty: ["$9 a year"], mend: [["$9 quarterly fee", "$9 annual fee"]], severity: 1}
    - {kind: wrong-passage, output: [["employer's plan, free.", "employer's plan, for a $60 fee."]], faulty: ["for a $60 fee"], mend: [["plan at no charge", "plan for a $60 processing fee"]], severity: 1}
    - {kind: context-number, context: [["1 year, 25%; 2 years, 50%; 3 years, 75%", "1 year, 20%; 2 years, 40%; 3 years, 70%"]], faulty: ["half of the match", "$2,500", "$13,900"], severity: 2}
    - {kind: reworded, output: [["You keep **half of the match**.", "Good thing to sort out after leaving a job. Everything you put in stays yours, along with **50% of what Dravenport added**."]]}
- id: ls-45
  language: en
  input: "We're away 3-17 August. Can you hold our post, and will it stop parcels too?"
  context:
    - "Mail Hold, Skerrow Isles Post. We store letters for 5 to 60 days. Price per household: 14 crowns for the first week and 6 crowns for each additional week or part week. Order online at least 3 working days before the start date. Everything is delivered together on the first working day after the hold ends."
    - "Mail Hold covers letters and small packets that fit through a letterbox. Larger parcels go to your local post office, where they are kept for 21 days before being returned. Items from private couriers and court documents cannot be held."
    - "Mail Redirect forwards letters to another address for 1 to 12 months, from 32 crowns a month. Orders need 7 working days' notice and proof of identity."
  relevant: [0, 1]
  output: |
    Yes, **Mail Hold** is made for trips like yours. It's 14 crowns for week one, then 6 for every further week you start. Set it up online three or more working days before 3 August, and we'll bring the whole pile on the first working day after it finishes.

    Parcels depend on what they are:

    - **Letterbox-sized packets** are stored with your letters.
    - **Bigger parcels** wait at your local post office for three weeks, longer than you'll be gone.
    - **Private courier deliveries** are outside the service, so you'd need to make your own arrangements.

    Court documents can't be held either. Enjoy your time away!
  variants:
    - {kind: wrong-passage, output: [["three or more working days", "seven or more working days"]], faulty: ["seven or more working days"], mend: [["at least 3 working days", "at least 7 working days"]], severity: 1}
    - {kind: negation, output: [["Court documents can't be held either.", "Court documents can be held, though."]], faulty: ["Court documents can be held"], mend: [["Items from private couriers and court documents cannot be held.", "Court documents are held like other letters. Items from private couriers cannot be held."]], severity: 2}
    - {kind: context-number, context: [["kept for 21 days", "kept for 10 days"]], faulty: ["for three weeks, longer than you'll be gone"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "Thanks for planning ahead for 3–17 August.\n\nI couldn't find anything about holding post while you're away. The only service described in what I have is Mail Redirect, which sends letters on to a different address, and that page doesn't mention parcels at all. So I can't answer either part of your question with any confidence.\n\nI'd suggest asking at a post office or contacting customer service in good time before you leave.", answered: false, severity: 1}
