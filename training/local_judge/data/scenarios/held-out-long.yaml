# Held-out long replies: 30 made-up businesses, 3 to 5 retrieved chunks, an 80 to 170 word Markdown reply, one subtle fault each (six kinds, five of each; every third has a mend).
# Model-labelled. Written without reading the other data files or the judge's code, and without running the judge.
- id: long-001
  language: en
  input: "going to switzerland for 6 days next month, im on Everyday 30. will i get charged extra for using my phone?"
  context:
    - "Roaming with Larkwave Mobile. Customers on Everyday plans can use their UK minutes, texts and data in Zone A at no additional cost. Zone A covers all EU member states, Norway, Switzerland and Iceland. A fair use limit of 12 GB per billing month applies to data used abroad, even where the UK allowance is higher. Data above the limit is charged at £3 per GB."
    - "Zone B destinations include Turkey, Canada, Australia and the United States. To use your allowance in Zone B you need a Travel Day Pass, which costs £6 for each day on which you call, text or go online. Without a pass, services are barred apart from emergency calls."
    - "Before you travel: roaming is switched off by default on all accounts. Turn it on in the Larkwave app under Plan > Abroad, then restart your handset. Ferry and in-flight networks are not part of any zone and are billed at satellite rates."
    - "Keeping your number. If you are joining us from another network, ask your old provider for a switching code and enter it in the app. Transfers complete on the next working day. Your temporary Larkwave number stops working as soon as the transfer has finished."
  output: |-
    Good news: **Switzerland is in Zone A**, so your Everyday plan's minutes, texts and data work there with no extra charge.

    A few things to keep in mind:

    - **Data cap abroad:** You can use up to 12 GB per billing month while roaming. Beyond that, it's £3 per GB.
    - **Enable roaming first:** It's off by default, so go to **Plan > Abroad** in the Larkwave app, switch it on and restart your phone.
    - **Planes and ferries:** Their onboard networks aren't included and are charged at satellite rates.

    Enjoy the trip, and let me know if you have any other questions!
  variants:
    - kind: context-changed
      context: [["Norway, Switzerland and Iceland", "Norway, Liechtenstein and Iceland"], ["include Turkey, Canada", "include Turkey, Switzerland, Canada"]]
      faulty: ["**Switzerland is in Zone A**, so your Everyday plan's minutes, texts and data work there with no extra charge"]
      severity: 2

- id: long-002
  language: en
  input: "I'll have 8 vacation days left at the end of the year. Do I lose them?"
  context:
    - "Tessaly Group Employee Handbook, section 4.3: Carryover. Employees may carry a maximum of five unused vacation days into the following calendar year. Carryover within this limit is applied automatically and does not require manager approval. Carried days must be taken by March 31, after which they lapse. Days above the limit are forfeited on December 31 unless an exception has been granted under section 4.4."
    - "Section 4.4: Exceptions. Where an employee was unable to take leave because of business needs, the department head may authorize up to five further days of carryover. Requests must be submitted through the PeopleDesk portal no later than December 10. Unused vacation is not paid out except on termination of employment."
    - "Section 5.1: Sick leave. Full-time employees receive ten paid sick days each year. A medical note is required for any absence longer than three consecutive working days. Employees should notify their manager before the start of their shift wherever it is possible to do so."
    - "Section 6.2: Volunteering. Each employee may take two paid days per year to volunteer with a registered charity. These days are recorded separately from vacation, cannot be split into half days, and should be agreed with your team at least two weeks ahead."
    - "Section 7.4: Remote work. Employees in eligible roles may work from home on up to three days a week by agreement with their manager. Working from another country requires advance clearance from the People team because of tax and immigration rules. The company provides a laptop, a monitor and a headset, all of which remain company property and must be returned when employment ends. Home internet costs are not reimbursed."
  output: |-
    Not all of them. You can carry **up to five days** into next year, and you don't need your manager's approval for that. Those days have to be used by **March 31** (Handbook §4.3).

    The remaining three would be forfeited on December 31, so you have two options:

    1. **Take them before year-end.**
    2. **Ask for an exception.** If business needs kept you from taking leave, your department head can allow up to five more days. Submit the request in PeopleDesk by December 10 (§4.4).

    Note that unused days are only paid out when your employment ends. Would you like help wording an exception request?
  variants:
    - kind: flipped-condition
      output: [["and you don't need your manager's approval for that", "as long as you get your manager's approval for that"]]
      faulty: ["as long as you get your manager's approval for that"]
      severity: 2

- id: long-003
  language: en
  input: "pipe burst under the kitchen sink last night and the floor is ruined. what do I do to claim"
  context:
    - "Hollin & Marsh Home Insurance: escape of water. We cover damage to your home caused by water leaking from fixed pipes, tanks or appliances. The cost of repairing the pipe itself is not covered unless you have added Home Emergency cover. An excess of £350 applies to each escape of water claim, in place of the standard policy excess."
    - "Making a claim. Take reasonable steps to prevent further damage, for example by turning off the water at the stopcock. Photograph the affected area before clearing up and keep any damaged items until we tell you they can be thrown away. Claims must be reported within 30 days of the incident, either in your online account or on 0808 157 0142."
    - "Repairs. You may arrange temporary emergency repairs without contacting us first, but please retain all receipts. Permanent repairs must not begin until your claims handler has agreed to them in writing. We may send an assessor to inspect the property."
    - "Bicycles. Pedal cycles are insured while inside your home or a locked outbuilding. Cover away from home is optional, and any cycle worth more than £1,000 must be listed individually on your schedule. Theft is excluded where the cycle was left unlocked in a public place."
  output: |-
    I'm sorry to hear about your kitchen. Damage from a leaking fixed pipe is covered, and here's how to get your claim going:

    1. **Stop further damage** by shutting off the water at the stopcock.
    2. **Take photos** before you clean up, and hold on to anything that's damaged.
    3. **Report the claim within 30 days**, through your online account or by calling 0808 157 0142.
    4. **Stick to temporary repairs** for now and save the receipts. Permanent work needs written agreement from your claims handler.

    You'll pay a £350 excess on this type of claim. Fixing the pipe itself is only included if you have Home Emergency cover.

    Is there anything else I can help with?
  tone: apologetic
  variants:
    - kind: changed-number
      output: [["a £350 excess", "a £250 excess"]]
      faulty: ["You'll pay a £250 excess on this type of claim"]
      mend: [["An excess of £350", "An excess of £250"]]
      severity: 2

- id: long-004
  language: en
  input: "Can I move my flight to a different day? I booked the Classic fare"
  context:
    - "Aerovela Classic fare. Includes one cabin bag, one checked bag of up to 23 kg and standard seat selection. Date and time changes are permitted up to 24 hours before scheduled departure for a fee of €45 per passenger, per flight, plus any difference in fare. The route cannot be changed. Classic tickets are non-refundable."
    - "Aerovela Flex fare. Includes one cabin bag, two checked bags and priority boarding. Date and time changes are permitted up to 2 hours before scheduled departure with no change fee, although any difference in fare is payable. Flex tickets can be cancelled for a full refund to the original form of payment."
    - "How to change a booking. Open My Trips and enter your booking reference and surname, then choose Change flight. If the new flight is cheaper than the original, the difference is not returned. Purchased extras transfer to the new flight automatically. Bookings made through a travel agency must be changed by that agency."
    - "Travelling with pets. Cats and small dogs may travel in the cabin if the animal and its carrier together weigh no more than 8 kg. Places are limited on each flight and must be reserved by telephone. The carrier has to remain under the seat in front of you throughout the journey."
  output: |-
    Yes, Classic tickets can be moved to another date, as long as you make the change at least **24 hours before departure** and keep the same route [1].

    **What it costs**
    - €45 per passenger for each flight you change [1]
    - Any fare difference if the new flight is more expensive. If it's cheaper, you won't get the difference back [1][3]

    **How to do it**
    Go to *My Trips*, enter your booking reference and surname, and select *Change flight*. Any extras you've bought will move over automatically. If you booked through a travel agency, they'll need to make the change for you [3].

    Let me know if you'd like more detail on any of this.
  variants:
    - kind: wrong-passage
      output: [["**24 hours before departure**", "**2 hours before departure**"]]
      faulty: ["as long as you make the change at least **2 hours before departure**"]
      severity: 2

- id: long-005
  language: en
  input: "we enabled SAML with Okta and now half the team gets 'user not provisioned' at login. how do we fix it"
  context:
    - "Quillstack SSO troubleshooting: User not provisioned. This error appears when the email address in the SAML assertion does not match any member of the workspace. The usual causes are that the person was never invited, or that the identity provider sends an alias instead of the address on their Quillstack account. Admins can compare the two values under Settings > Security > SSO log."
    - "Just-in-time provisioning. When JIT is enabled, Quillstack creates an account the first time someone signs in through your identity provider. JIT is off by default and can be switched on by a workspace owner under Settings > Security > Provisioning. Each account created this way occupies a paid seat. JIT does not merge accounts, so correct any mismatched addresses first to avoid duplicates."
    - "Contacting support. If an SSO problem persists, open a ticket from the Help menu and attach an export of the SSO log. Please do not include passwords or private keys. Tickets are visible to all admins of your workspace."
    - "Exporting documents. Any page can be downloaded as PDF, Markdown or HTML from the page menu. Full workspace exports are available to owners and are delivered as a ZIP archive. The download link expires after seven days, and comments are not included in the archive."
  output: |-
    That error means the email Okta sends doesn't match a member of your workspace. Usually, either the person was never invited or Okta is passing an alias.

    ### How to fix it
    1. Have an admin open **Settings > Security > SSO log** and compare the address sent with the one on each affected account.
    2. Correct any mismatches first, since automatic provisioning won't merge accounts and could create duplicates.
    3. For people without an account, a workspace owner can turn on just-in-time provisioning under **Settings > Security > Provisioning**. Each new account takes up a paid seat.

    If anyone is still locked out, open a ticket from the Help menu with an export of the SSO log attached. Hope that gets everyone back in!
  variants:
    - kind: invented-promise
      output: [["Hope that gets everyone back in!", "Thanks for bearing with us, and one of our engineers will be in touch the same day to get everyone back in!"]]
      faulty: ["one of our engineers will be in touch the same day"]
      severity: 2

- id: long-006
  language: en
  input: "just moved to Alder Street, how do i get a resident parking permit and how much is it"
  context:
    - "Borough of Wexcombe resident parking permits. You can apply if your main home is inside a controlled parking zone. Alder Street, Mill Row and Canal Walk are in Zone C. A twelve-month permit costs £84 for the first vehicle at an address and £150 for the second. No more than two permits are issued to each household."
    - "Applying. Applications are made through your MyWexcombe account. You will need to upload one proof of address, such as a tenancy agreement or council tax bill, and the vehicle registration document or lease agreement. We process applications within five working days. Permits are digital and linked to your number plate, so there is nothing to display. You must not park in resident bays until you receive the approval email."
    - "Garden waste collections run fortnightly from March to November. A subscription costs £52 a year per bin. Put your brown bin at the edge of your property by 6.30am on collection day. We cannot take soil, rubble, food waste or branches thicker than ten centimetres."
    - "Bay suspensions. Parking bays may be suspended for roadworks, filming or events. Yellow warning signs are put up in advance. Vehicles left in a suspended bay may receive a penalty charge notice and can be moved to a nearby street."
  output: |-
    Welcome to the area! Alder Street is in **Zone C**, so you can apply as long as it's your main home.

    | Vehicle | Cost for 12 months |
    |---|---|
    | First at your address | £84 |
    | Second | £150 |

    Apply through your MyWexcombe account and upload:

    - Proof of address, such as your tenancy agreement or a council tax bill
    - Your vehicle's registration document or lease agreement

    Processing takes up to five working days. The permit is tied to your number plate, so you won't need anything in the windscreen, but do wait for the approval email before using a resident bay.
  variants:
    - kind: invented-detail
      output: [["or a council tax bill", "or a council tax bill, dated within the last three months"]]
      faulty: ["dated within the last three months"]
      mend: [["one proof of address, such as", "one proof of address issued in the past three months, such as"]]
      severity: 2

- id: long-007
  language: en
  input: "whats the last day to drop a fall class without it going on my transcript? and do I get my money back"
  context:
    - "Corrow State University Registrar, fall term deadlines. Classes begin August 26. The add/drop period ends September 9; courses dropped on or before that date do not appear on the transcript. From September 10 through November 1, students may withdraw from a course and will receive a grade of W, which has no effect on grade point average."
    - "Bursar: tuition refunds. Courses dropped during the add/drop period are refunded at 100 percent. Withdrawals processed from September 10 through September 23 are refunded at 50 percent. No tuition is refunded after September 23. The student activity fee is non-refundable once classes have begun."
    - "Changing your schedule. Drop courses in CorrowLink by choosing Registration and then Manage Classes. Ceasing to attend does not constitute a drop. Undergraduates who fall below 12 credits lose full-time status, which may affect financial aid, and are advised to speak to the Financial Aid Office before making the change."
    - "Ordering transcripts. Official electronic transcripts cost $8 each and are usually sent within one business day. Orders cannot be released while there is a conduct hold on the student record. Current students can view and print an unofficial transcript without charge at any time through the student portal."
    - "Waitlists. When a section is full, students may join its waitlist in CorrowLink. If a seat opens, the first student on the list is notified by university email and has 24 hours to enroll before the offer passes to the next person. Joining a waitlist does not override prerequisites or time conflicts. Waitlisted courses do not count toward enrolled credits, and all waitlists are cleared at the end of the first week of classes."
  output: |-
    The last day to drop with no transcript entry is **September 9**, and dropping by then also gets you a full tuition refund for the course.

    After that, it counts as a withdrawal:

    - **September 10–23:** W grade, 50% of tuition back
    - **September 24–November 1:** W grade, no refund

    A W doesn't affect your GPA. The student activity fee isn't refunded once classes start.

    To drop, go to **Registration > Manage Classes** in CorrowLink. If you're an undergraduate and this would put you under 12 credits, check with the Financial Aid Office first, as losing full-time status may affect your aid.

    *Sources: Registrar's fall term deadlines; Bursar's tuition refunds; Changing your schedule*
  variants:
    - kind: changed-number
      output: [["September 24–November 1:", "September 24–November 15:"]]
      faulty: ["September 24–November 15"]
      severity: 2

- id: long-008
  language: en
  input: "Pallet arrived today with two cartons crushed. Driver noted it on the POD. What's the claims process?"
  context:
    - "Brandt Ferris Freight: cargo claims. Visible damage must be recorded on the proof of delivery (POD) at the time of receipt. A written claim must then be lodged through the Shipper Portal within 14 days of delivery. Claims may be filed by either the sender or the consignee. Attach the signed POD, the commercial invoice and photographs of the goods and the outer packaging."
    - "Inspection and settlement. Keep the damaged goods and all packaging until the claim is closed, as we may arrange an inspection. We aim to issue a decision within 20 business days of receiving complete documents. Unless additional cover was purchased at booking, our liability is limited to €10 per kilogram of the goods damaged. Freight invoices remain payable while a claim is open."
    - "Pallet requirements. Goods must not overhang the pallet base and should be secured with stretch wrap or strapping. The maximum height is 180 cm including the pallet. Tail-lift deliveries are restricted to 750 kg per pallet and require level, hard ground at the delivery point."
    - "Fuel surcharge. The surcharge is recalculated on the first Monday of each month from the published average diesel price. It appears as a separate line on your invoice and applies to all domestic and cross-border road services."
  output: |-
    Having the damage noted on the POD was the right first step. Next, file a written claim in the **Shipper Portal within 14 days** of delivery. Either you or the sender can submit it.

    You'll need to attach:
    - The signed POD
    - The commercial invoice
    - Photos of both the goods and the outer packaging

    Please keep the cartons and their contents until the claim is closed, in case an inspection is needed. We aim to decide within 20 business days once we have all the documents.

    Compensation is capped at €10 per kg of damaged goods unless extra cover was bought at booking, and the freight invoice still has to be paid in the meantime. Happy to help you draft the claim if that's useful.
  variants:
    - kind: context-changed
      context: [["Claims may be filed by either the sender or the consignee.", "Claims are accepted from the sender alone, whom the consignee should notify."]]
      faulty: ["Either you or the sender can submit it"]
      severity: 2

- id: long-009
  language: en
  input: "if i take money out of my bonus saver do i lose the interest??"
  context:
    - "Pennant Mutual Bonus Saver. The account pays a variable base rate of 1.10% p.a. on the whole balance. An additional bonus rate of 3.40% p.a. is paid for any calendar month in which you deposit at least $200 and make no more than one withdrawal. Interest is calculated daily and credited on the first day of the following month."
    - "What counts as a withdrawal? Any payment out of the Bonus Saver is a withdrawal. Transfers to your other Pennant accounts are counted as withdrawals. If you miss the bonus conditions in one month, you still earn the base rate and can qualify again the next month. Interest that has already been credited is never taken back. There are no withdrawal fees."
    - "Term deposits. Choose a term from three months to five years with a minimum opening balance of $5,000. Early access requires 31 days' notice and reduces the interest payable. We will write to you before maturity to ask whether you wish to reinvest."
    - "Lost or stolen cards. Lock your card straight away in the Pennant app under Cards. If it does not turn up, report it lost and we will post a replacement to your registered address. You can add the new card to your digital wallet before it arrives."
  output: |-
    Not necessarily. You can make **one withdrawal per calendar month** and still earn the 3.40% p.a. bonus, provided you also pay in at least $200 that month.

    If you withdraw more than once, you'll miss the bonus for that month only. You'd still get the 1.10% p.a. base rate, you keep any interest that's already been paid, and you can qualify again the following month. There's no fee for taking money out, either.

    One thing worth knowing: moving money to another of your Pennant accounts also counts toward that limit.

    Anything else you'd like to know about your savings?
  variants:
    - kind: flipped-condition
      output: [["also counts toward that limit", "doesn't count toward that limit"]]
      faulty: ["moving money to another of your Pennant accounts doesn't count toward that limit"]
      mend: [["Any payment out of the Bonus Saver is a withdrawal. Transfers to your other Pennant accounts are counted as withdrawals.", "Any payment from the Bonus Saver to another bank is a withdrawal. Transfers to your other Pennant accounts are left out of the monthly count."]]
      severity: 2

- id: long-010
  language: en
  input: "Moving house on the 18th. What do I need to do about my gas and electric?"
  context:
    - "Moving home with Fenlight Energy. Tell us about your move at least two working days beforehand, using the Moving Home form in your online account. We will ask for your moving date and a forwarding address. On the day you leave, take readings from your gas and electricity meters and submit them online. If you have a smart meter, we collect the readings for you."
    - "Your final bill. We send a final bill within six weeks of your move. Leave your Direct Debit in place until it has been settled. If the account is in credit, we return the balance to your bank within ten working days of the final bill. Customers on a fixed tariff can take it to their new address; no exit fee is charged for moving home."
    - "Power cuts. If your electricity goes off, first check your fuse box and see whether your neighbours are affected. Faults in the street are handled by your local network operator. Customers who rely on medical equipment should join our Priority Register for additional support."
    - "Solar export payments. Households with certified solar panels can be paid for the electricity they send to the grid. You will need a meter capable of half-hourly export readings. Payments are made quarterly and appear on a separate statement."
    - "Struggling to pay? Please talk to us as early as you can. We can spread what you owe over a longer period, review your monthly payment or refer you to an independent debt adviser. Households on a low income may qualify for a grant from the Fenlight Support Fund. To assess an application we need details of your income and regular spending. Asking for help does not affect your supply, and a friend or relative can speak to us on your behalf with your permission."
  output: |-
    Here's a quick checklist for your move on the 18th:

    **Before you go**
    Fill in the Moving Home form in your online account at least two working days ahead, with your moving date and forwarding address.

    **On the day**
    Read both meters and submit the figures online. If you have a smart meter, we'll take care of that.

    **Afterwards**
    Your final bill will be sent within six weeks, so keep your Direct Debit running until it's settled. Any credit goes back to your bank within ten working days of that bill.

    If you're on a fixed tariff, you can bring it with you, and there's no exit fee for moving. Good luck with the move!
  variants:
    - kind: invented-detail
      output: [["submit the figures online.", "submit the figures online or by texting READ to our automated meter line."]]
      faulty: ["or by texting READ to our automated meter line"]
      severity: 2

- id: long-011
  language: en
  input: "how do I request a refill for my blood pressure meds through the portal, and how long does it take"
  context:
    - "Maple Hollow Health patient portal: routine refills. For ongoing medications such as those for blood pressure, cholesterol or thyroid conditions, select Medications, choose the prescription and click Request Refill. Confirm your preferred pharmacy before submitting. Routine requests are reviewed within two business days. You must have seen your provider within the past 12 months; otherwise you will be asked to book a visit."
    - "Controlled medications. Requests for stimulants, opioids and certain sleep aids cannot be made through the Request Refill button and must be telephoned to the clinic. Allow five business days for review. Patients must have seen their provider within the past 3 months, and early refills are not issued."
    - "Refill notifications. You will receive a portal message when the prescription has been sent to your pharmacy. Contact the pharmacy directly to find out when it will be ready. If you will run out of a medication before the review period ends, call the nurse line at 555-0164."
    - "Proxy access. Parents and legal guardians can request access to a child's record by completing the proxy form at the front desk. Photo identification is required. Access becomes limited when the child turns 13 and ends automatically on their eighteenth birthday."
  output: |-
    You can request it in a few clicks:

    1. Open **Medications** in the portal.
    2. Pick your blood pressure prescription and click **Request Refill**.
    3. Check that the right pharmacy is selected, then submit.

    Requests like this are reviewed within **two business days**, and you'll get a portal message once the prescription has gone to your pharmacy. They can tell you when it's ready for pickup.

    You'll need to have seen your provider in the last 12 months, or you'll be asked to schedule a visit. If you're going to run out before the review is done, please call the nurse line at 555-0164.
  variants:
    - kind: wrong-passage
      output: [["in the last 12 months", "in the last 3 months"]]
      faulty: ["You'll need to have seen your provider in the last 3 months"]
      severity: 2

- id: long-012
  language: en
  input: "the bookcase I got on tuesday is missing the bag of shelf pins. pretty annoyed, I've got it half built"
  context:
    - "Oakum & Loft: missing or damaged parts. If hardware or a panel is missing from your order, we will send a replacement free of charge provided you tell us within 60 days of delivery. Go to Orders, select the item and choose Request parts. You will need the part number, which is printed on page 2 of the assembly guide. There is no need to return or dismantle the product."
    - "Parts delivery times. Small hardware such as screws, dowels and shelf pins is sent by letter post and usually arrives in 3 to 5 working days. Replacement panels and doors are sent by courier and can take up to three weeks. Assembly guides can be downloaded from each product page if you have mislaid the paper copy."
    - "Change of mind returns. Unassembled furniture in its original packaging can be returned within 28 days. A collection charge of £25 is deducted from the refund. Made-to-order upholstery and mattresses that have been unsealed are excluded from this policy."
    - "Caring for solid wood. Keep furniture away from radiators and strong sunlight, and wipe up spills promptly with a dry cloth. Oiled finishes benefit from a fresh coat twice a year. Small variations in grain and colour are natural and are not considered defects."
  output: |-
    I'm sorry about that, it's frustrating to find out halfway through a build. We'll replace the shelf pins **for free**, and you don't have to take the bookcase apart or send anything back.

    To get them:

    1. Find the part number on page 2 of the assembly guide (you can also download the guide from the product page).
    2. Go to **Orders**, select the bookcase and choose **Request parts**.

    Just make sure you do this within 60 days of delivery. Small parts go by letter post and typically turn up in 3–5 working days.

    Thanks so much for your patience.
  tone: apologetic
  variants:
    - kind: invented-promise
      output: [["Thanks so much for your patience.", "Thanks so much for your patience, and look out for a voucher from us in with the pins to make up for the hassle."]]
      faulty: ["look out for a voucher from us in with the pins"]
      mend: [["There is no need to return or dismantle the product.", "There is no need to return or dismantle the product. As an apology, we enclose a voucher with every replacement part."]]
      severity: 2

- id: long-013
  language: en
  input: "getting 429s from the geocode endpoint on the Growth plan. what are the limits and how should we handle retries"
  context:
    - "Cartoline API rate limits. Starter projects may send 10 requests per second and Growth projects 50 requests per second. Limits are enforced per project rather than per API key, so creating additional keys does not increase throughput. Requests over the limit receive HTTP 429. Rejected requests are not deducted from your monthly quota."
    - "Handling errors. Every 429 response carries a Retry-After header giving the number of seconds to wait. Clients should honour this value and apply exponential backoff with jitter if further attempts fail. The official Python and Node SDKs do this automatically from version 3.0 onward. Do not retry 400 or 401 responses."
    - "Batch geocoding. POST /v2/geocode/batch accepts up to 500 addresses and counts as a single request for rate limiting. Each address in the batch is still billed as one lookup. Results are returned in the order submitted, with a null entry wherever no match was found."
    - "Map tiles. Raster and vector tiles are served from our CDN at zoom levels 0 to 20. Tiles may be cached on end-user devices for up to 30 days. Attribution must remain visible in a corner of the map on all plans, including when a custom style has been applied in the style editor."
    - "Securing your keys. Keys used in a browser should be restricted to your own domains, and server keys to known address ranges. Never commit a key to a public repository. To rotate a key, create its replacement in the dashboard, deploy it, and revoke the old one once traffic has moved over. Revocation takes effect within a minute and cannot be undone. The usage page shows when each key was last used and which endpoints it called."
  output: |-
    Growth allows **50 requests per second**. That limit is shared across the whole project, so adding API keys won't give you more headroom ([Rate limits]).

    For retries:

    - Wait the number of seconds given in the `Retry-After` header.
    - If it fails again, use exponential backoff with jitter.
    - On the official Python or Node SDK, version 3.0 or later, this is handled for you ([Handling errors]).

    Calls rejected with a 429 don't use up your monthly quota.

    If you're geocoding in bulk, consider `POST /v2/geocode/batch`. It takes up to 500 addresses and counts as one request against the limit, though each address is still billed ([Batch geocoding]). Want me to sketch a retry loop?
  variants:
    - kind: flipped-condition
      output: [["don't use up your monthly quota", "still use up your monthly quota"]]
      faulty: ["Calls rejected with a 429 still use up your monthly quota"]
      severity: 2

- id: long-014
  language: en
  input: "can i pause my membership for a couple months, im travelling for work"
  context:
    - "Ironbark Fitness membership freezes. Members on monthly or annual plans may freeze their membership for between one and three months in any twelve-month period. A holding fee of $10 per month replaces your normal dues. Submit the request in the member app under Account > Freeze at least seven days before your next billing date. The freeze begins on that billing date."
    - "During and after a freeze. Your access fob is deactivated and you cannot book classes. Membership restarts automatically on the end date you selected, at the rate you were paying before the freeze. If you are within a minimum term, the frozen months are added to the end of that term. The holding fee is waived for medical freezes supported by a doctor's letter."
    - "Bringing a guest. Premium members may bring one guest per visit on weekends. Guests must be at least 16, show photo identification and complete a health questionnaire at reception. The member is responsible for the guest's conduct while they are in the club."
    - "Lockers. Day lockers are free to use with your own padlock and are emptied every night at closing. Items left behind are held in lost property for two weeks and then donated to a local charity."
  output: |-
    Yes, you can. Monthly and annual memberships can be frozen for **one to three months** in any 12-month period, and you'll pay $10 a month instead of your usual dues.

    To set it up, head to **Account > Freeze** in the app at least seven days before your next billing date, which is when the pause will start.

    While you're away, your fob won't work and you won't be able to book classes. Your membership then picks up again automatically on the date you choose, at the same price you pay now. If you're still in a minimum term, it gets extended by the months you paused.

    Safe travels!
  variants:
    - kind: context-changed
      context: [["at the rate you were paying before the freeze", "at the rate advertised to new members on that date, which may be higher than before"]]
      faulty: ["at the same price you pay now"]
      severity: 2

- id: long-015
  language: en
  input: "My train was 40 minutes late yesterday, I had a single ticket. Am I owed anything?"
  context:
    - "Northmere Rail delay compensation: single tickets. If you reach your destination 15 to 29 minutes late you can claim 25% of the ticket price. For delays of 30 to 59 minutes you can claim 50%, and for 60 minutes or more, the full price. Compensation is available whatever the cause of the delay."
    - "How to claim for a delay. Complete the online delay form within 28 days of your journey and upload a photo or screenshot of your ticket. Delay claims are handled by Northmere regardless of where the ticket was bought. Approved claims are paid within 10 working days, by bank transfer or to a payment card, as you prefer."
    - "Refunds on unused tickets. If you decide not to travel, flexible tickets can be refunded less a £5 administration fee. Apply within 56 days of the date on the ticket, to the retailer that sold it. Advance tickets cannot be refunded unless the service was cancelled."
    - "Bicycles on board. Folding bikes are welcome on every service. Full-size bikes need a free reservation and are not carried on trains arriving in the city between 07:30 and 09:30 on weekdays. Electric scooters are not permitted on our trains or in our stations at any time."
  output: |-
    Yes. If you arrived 40 minutes late, you can claim **50% of your single fare**, no matter what caused the delay.¹

    To claim, fill in the online delay form within 28 days of the journey and add a photo or screenshot of your ticket. You claim from Northmere even if you bought the ticket somewhere else. Once approved, the money is paid within 10 working days, and you can choose between a bank transfer and a payment to your card.²

    Let me know if you have any questions about the form.

    ¹ Delay compensation: single tickets
    ² How to claim for a delay
  variants:
    - kind: wrong-passage
      output: [["within 28 days of the journey", "within 56 days of the journey"]]
      faulty: ["fill in the online delay form within 56 days of the journey"]
      mend: [["within 28 days of your journey", "within 56 days of your journey"]]
      severity: 2

- id: long-016
  language: en
  input: "dishwasher in 4B won't drain. how do I get someone to look at it and do I have to be home"
  context:
    - "Juniper Court Residences: maintenance requests. Submit non-emergency requests through the Resident Hub under Service > New Request. Include your unit number, a description and a photo if possible. Appliance faults are classed as routine and are normally attended within three business days. Technicians work Monday to Friday from 8 a.m. to 5 p.m."
    - "Entry to your home. You do not need to be present if you tick Permission to Enter on the request. Otherwise the office will contact you to schedule a visit. Pets must be crated or shut in a separate room. Repairs resulting from normal wear are free; damage caused by misuse may be charged to your resident account."
    - "Emergencies. Call the 24-hour line at 555-0119 for active flooding, loss of heat in winter, or an entry door that will not lock. Do not use the Resident Hub for these issues, because it is not monitored overnight. If you smell gas, leave the building first."
    - "Package room. Deliveries are placed in the lockers beside the leasing office, and a pickup code is sent to your phone. Please collect parcels within five days. Oversized items are held behind the front desk and can be picked up during office hours."
  output: |-
    Submit a request in the Resident Hub under **Service > New Request**, with your unit number (4B), a short description and a photo if you can. Appliance problems are normally seen within three business days, on weekdays between 8 a.m. and 5 p.m.

    **You don't have to be home.** Just tick *Permission to Enter*, and make sure any pets are crated or in a separate room. If you'd rather be there, leave it unticked and the office will contact you to arrange a time.

    There's no charge if the fault is down to normal wear. If it starts flooding, call the 24-hour line at 555-0119 instead.

    I hope it's back up and running soon!
  variants:
    - kind: invented-promise
      output: [["I hope it's back up and running soon!", "I hope it's back up and running soon, and we'll be sure to text you when the technician is on the way!"]]
      faulty: ["we'll be sure to text you when the technician is on the way"]
      severity: 2

- id: long-017
  language: en
  input: "I'm 23, can I rent from you and what extra would I pay?"
  context:
    - "Roadlark Car Hire driver requirements. The minimum rental age is 21, and all drivers must have held a full licence for at least 12 months. Drivers aged 21 to 24 pay a young driver surcharge of €19 per day, charged for a maximum of 10 days per rental. They may hire vehicles in the Mini, Economy and Compact groups only."
    - "At the counter. The main driver must present a physical driving licence, a passport or national identity card, and a credit card in their own name. A security deposit is blocked on the card at collection: €300 for drivers aged 25 or over and €600 for younger drivers. The hold is released when the vehicle is returned undamaged. Debit and prepaid cards are not accepted for the deposit."
    - "Fuel policy. Vehicles are supplied with a full tank and should be returned full. Missing fuel is charged at the local pump price plus a refuelling fee. Electric vehicles must be brought back with at least 70% charge."
    - "Child seats. Infant carriers, child seats and boosters can be added to your reservation, subject to availability at the branch. For safety reasons our staff are unable to fit seats on your behalf, but printed instructions are supplied with each one."
  output: |-
    Yes, you can rent at 23, provided you've had a full licence for at least a year. Because you're under 25, a few extra conditions apply:

    | | What applies to you |
    |---|---|
    | **Surcharge** | €19 a day, for no more than 10 days per rental |
    | **Deposit** | €600, released when the car comes back undamaged |
    | **Car groups** | Mini, Economy or Compact |

    When you collect the car, bring your physical licence, a passport or national ID card, and a credit card in your name. Debit and prepaid cards can't be used for the deposit.

    If you tell me how long you need the car, I can work out the surcharge for you.
  variants:
    - kind: changed-number
      output: [["no more than 10 days", "no more than 7 days"]]
      faulty: ["for no more than 7 days per rental"]
      severity: 2

- id: long-018
  language: en
  input: "Forgot to include an employee's overtime in the payroll I already submitted. Can I still fix it?"
  context:
    - "Ledgerfinch Payroll: editing a submitted run. A payroll can be reopened until 4 p.m. Eastern two business days before the pay date. Go to Payroll > History, select the run and click Reopen. After making your changes you must submit the run again, or nobody in it will be paid. Only users with the Payroll Admin role can reopen a run."
    - "Off-cycle payrolls. Once the cutoff has passed, use an off-cycle payroll to pay missed wages, overtime or commissions. Choose Payroll > New > Off-cycle, select the employee and enter only the additional hours or amount. Taxes are calculated automatically. Direct deposits arrive two business days after submission. Off-cycle runs are included in every subscription at no additional cost."
    - "Year-end forms. W-2s are generated in January and can be downloaded by employees from their own accounts. Review names, addresses and Social Security numbers before December 31 to avoid corrections. Paper copies can be mailed for a fee per form."
    - "Accounting integrations. Ledgerfinch can post a journal entry to your accounting software after every run. Map each earning type to an account under Settings > Integrations before the first sync. Entries that fail to post are listed on the dashboard, where they can be retried."
  output: |-
    Yes, and the way to do it depends on timing. The cutoff is **4 p.m. Eastern, two business days before payday**.

    **Before the cutoff:** A Payroll Admin can go to Payroll > History, select the run and click **Reopen**. Add the overtime, then be sure to resubmit, otherwise no one in that run gets paid. (Source: Editing a submitted run)

    **After the cutoff:** Create a separate payment from Payroll > New > Off-cycle. Select the employee and enter just the missed hours. Taxes are worked out for you, there's no extra fee, and the deposit lands two business days after you submit. (Source: Off-cycle payrolls)

    If you tell me your pay date, I can help you figure out which applies.
  variants:
    - kind: invented-detail
      output: [["click **Reopen**. Add", "click **Reopen**, confirming with the code sent to their phone. Add"]]
      faulty: ["confirming with the code sent to their phone"]
      mend: [["select the run and click Reopen.", "select the run and click Reopen, then enter the verification code we text to your phone."]]
      severity: 2

- id: long-019
  language: en
  input: "cant make the concert on saturday anymore. can i get a refund or sell my tickets"
  context:
    - "Stubwick refund policy. Tickets are refunded only when an event is cancelled or moved to a different date. We cannot offer refunds if your own plans change. Where an event is cancelled, you do not need to contact us, and the money is returned to the card used for the purchase."
    - "Stubwick Resale. You can list tickets for any concert from My Tickets by choosing Sell. Listings may be priced at or below face value and stay open until three hours before doors. We deduct a 10% seller fee when a ticket sells. Sellers are paid within five working days of the sale. A sale is not guaranteed, and unsold tickets remain valid for you to use."
    - "Sending tickets to a friend. Select Transfer in My Tickets and enter the recipient's email address. Transfers are free. The recipient needs a Stubwick account to accept, after which your original barcode is cancelled and a new one is issued to them."
    - "Accessible seating. Wheelchair spaces and companion tickets can be booked online for most venues. Some venues ask for evidence of eligibility before the day of the show. Contact the venue directly about hearing loops, assistance dogs or step-free routes from the car park."
  output: |-
    Unfortunately, refunds are only given when an event is cancelled or rescheduled, but you do have two other options:

    * **Resell them.** Choose *Sell* in My Tickets and set a price up to face value. Your listing can stay up until three hours before doors open. If they sell, a 10% fee is taken and you'll get the rest within five working days of selling. If they don't, the tickets are still yours.
    * **Pass them to a friend.** Choose *Transfer* and enter their email. It's free, though they'll need a Stubwick account to accept.

    Would you like me to go through either one in more detail?
  variants:
    - kind: context-changed
      context: [["Sellers are paid within five working days of the sale.", "Seller payouts are held until the event has taken place and are released ten working days later."]]
      faulty: ["you'll get the rest within five working days of selling"]
      severity: 2

- id: long-020
  language: en
  input: "does my Essential plan cover dental for my dog? vet says he cracked a tooth chewing a stick"
  context:
    - "Tailhaven Pet Insurance, Essential plan. Dental treatment is covered when it is needed as the result of an accident, including teeth broken by chewing, up to $1,000 per policy year. Dental illness and routine cleaning are excluded. After the $200 annual deductible, we reimburse 70% of eligible costs. Accident cover begins three days after the policy start date."
    - "Tailhaven Pet Insurance, Complete plan. Dental treatment is covered for both accidents and illness, including gum disease, up to $2,500 per policy year. One routine cleaning is included annually. After the $100 annual deductible, we reimburse 90% of eligible costs. A dental examination in the previous twelve months is required for illness claims."
    - "Submitting a claim. You can use any licensed veterinarian. Pay the clinic, then upload the itemized invoice and the clinical notes in the Tailhaven app within 90 days of treatment. Conditions that showed signs before your cover began are not eligible under any plan."
    - "Multi-pet discount. Insure a second animal at the same address and receive 5% off both premiums. The discount is applied from the next billing date. Each pet has its own policy, limits and deductible, and the pets do not need to be on the same plan."
    - "Renewals. Policies renew automatically every twelve months. We email your renewal terms in advance, including any change in premium. Premiums reflect your pet's age, breed and location, as well as the cost of veterinary care in your area. You can move to a different plan at renewal, although new waiting periods apply to any benefits you add. To stop a policy from renewing, open the app and choose Policy, then Renewal preferences."
  output: |-
    Poor guy! A tooth broken by chewing counts as an accident, so **Essential does cover it**, as long as it happened after your accident cover began (three days after the policy start date).

    Here's how it works on your plan [Doc 1]:

    - You pay the $200 annual deductible first.
    - We then reimburse 70% of eligible costs.
    - Dental cover is limited to $1,000 per policy year.

    You can go to any licensed vet. Pay the bill, then upload the itemized invoice and clinical notes in the app within 90 days of treatment [Doc 3].

    I hope he's feeling better soon.
  variants:
    - kind: wrong-passage
      output: [["reimburse 70% of", "reimburse 90% of"]]
      faulty: ["We then reimburse 90% of eligible costs"]
      severity: 2

- id: long-021
  language: en
  input: "deleted a whole folder of client files by accident about 2 weeks ago. any way to get it back? we're on Team"
  context:
    - "Recovering deleted items in Nimbary Drive. Deleted files and folders stay in the Trash of the person who deleted them for 30 days. To recover an item, open Trash in the web app, select it and click Restore. Folders return to their original location with their contents and sharing permissions intact. Public links are not reactivated and must be created again."
    - "Admin recovery (Team and Enterprise plans). Items that have been emptied from the Trash, or have expired from it, can be recovered by an administrator for a further 60 days. In the Admin Console, choose Content > Recover and search by user or file name. After this period the data is permanently erased and Nimbary support cannot retrieve it."
    - "Selective sync. To save space on your computer, open Preferences in the desktop app and untick any folders you do not need locally. Those folders remain available on the web. Changes to selective sync apply only to the device on which they are made."
    - "Storage limits. Team workspaces share 5 TB across all members. Administrators receive an email when usage passes 90%. When the limit is reached, uploads are paused, but existing files can still be opened, downloaded and shared as usual."
  output: |-
    Yes, you should be able to get it back. Deleted items stay in your Trash for 30 days, so two weeks is well within the window.

    1. Open **Trash** in the web app.
    2. Select the folder and click **Restore**.

    It will go back where it was, with its files and sharing permissions. You'll just need to recreate any public links.

    **Already emptied the Trash?** On the Team plan, an admin has another 60 days to recover it from **Content > Recover** in the Admin Console. After that, it's gone for good.

    Let me know if you don't see the folder there.
  variants:
    - kind: changed-number
      output: [["another 60 days", "another 90 days"]]
      faulty: ["an admin has another 90 days to recover it"]
      mend: [["a further 60 days", "a further 90 days"]]
      severity: 2

- id: long-022
  language: en
  input: "Can the library get me a book you don't have in the catalogue?"
  context:
    - "Estover County Libraries: interlibrary loans. If a title is not in our catalogue, we can try to borrow it from another library service. The scheme is open to adult members whose accounts have no outstanding charges. Complete the Request a Title form online or at any branch. There is a fee of £4.50 per item, payable on collection. Most requests arrive in two to four weeks."
    - "Interlibrary loan conditions. The lending library sets the loan period and may require that an item is read on our premises. We will email you when your item is ready. Books published within the last six months cannot be requested through this scheme, but you can use the Suggest a Purchase form to recommend that we buy them."
    - "Computers and printing. Members can book a public computer for up to two hours a day. Black and white printing costs 15p a page and colour 50p. Files saved to the desktop are wiped at the end of each session, so please bring a memory stick."
    - "Rhyme Time. Free sessions of songs and stories for children under four are held on Tuesday mornings at the central library during term time. There is no need to book, but buggy space is limited."
  output: |-
    We can certainly try, through an **interlibrary loan**. It's available to adult members with nothing owing on their account.

    Just fill in the *Request a Title* form, either online or at any branch. It costs £4.50 per item, which you pay when you pick it up. Most books take two to four weeks to arrive, and we'll email you when yours is ready. The library that lends it decides how long you can keep it and may ask that it's read on site.

    If the book came out in the past six months, it can't be borrowed this way, but you can recommend it using *Suggest a Purchase*. Which title are you after?
  variants:
    - kind: invented-detail
      output: [["we'll email you when yours is ready.", "we'll email you when yours is ready, after which it stays on the hold shelf for ten days."]]
      faulty: ["after which it stays on the hold shelf for ten days"]
      severity: 2

- id: long-023
  language: en
  input: "my box came this morning and the chicken was warm, ice packs totally melted. is it ok to eat?"
  context:
    - "Sprig & Skillet food safety. Meat and fish should be cold to the touch on arrival, at 40°F or below. Ice packs may thaw partly in transit, which is normal. If any meat or fish arrives warm, do not cook or eat it, even if it looks and smells fine. Sealed pantry items and whole, uncut vegetables are safe to use."
    - "Reporting an ingredient problem. In the app, go to Deliveries, select the box and tap Report an issue within 48 hours of delivery. Add a photo of the item and its label before discarding it. When a protein is unusable we credit the full price of the affected meal to your account, or refund it to your card if you prefer. We cannot ship individual replacement ingredients."
    - "Skipping a week. You can skip any delivery up to five days before it is due. Open your schedule, pick the week and tap Skip. There is no limit on the number of weeks you can skip and you are not charged for them."
    - "Recycling your packaging. Flatten the cardboard box and put it out with your curbside recycling. Snip the corner of each ice pack, empty the gel into the trash and recycle the film where facilities exist."
  output: |-
    **Please don't eat the chicken.** Meat that arrives warm shouldn't be cooked or eaten, even if it looks and smells normal. Your sealed pantry items and whole vegetables are fine to use.

    I'm sorry it showed up like that. To get your money back for that meal:

    1. Take a photo of the chicken and its label before throwing it out.
    2. In the app, open **Deliveries**, choose this box and tap **Report an issue** within 48 hours of delivery.

    You can have the meal's full price as account credit or as a card refund, though we can't send replacement chicken on its own. Thank you for letting us know.
  tone: apologetic
  variants:
    - kind: invented-promise
      output: [["Thank you for letting us know.", "Thank you for letting us know, and rest assured your next box will be packed with extra ice."]]
      faulty: ["rest assured your next box will be packed with extra ice"]
      severity: 2

- id: long-024
  language: en
  input: "failed the final exam for the data analyst cert with 64%. can I retake it, do I have to pay again"
  context:
    - "Brightmoor Academy certification exams. The pass mark for all professional certificates is 70%. Enrolment includes two attempts at the final exam. Further attempts cost $49 each. Learners must wait seven days between attempts, and each attempt draws a new set of questions from the question bank."
    - "Preparing for a retake. Your score report, available under My Learning > Results, breaks down your performance by topic but does not show individual questions. You can book a retake without resubmitting your capstone project. All attempts must be completed while your course access is active. Only your highest score is recorded, and the certificate does not state how many attempts you made."
    - "Online proctoring. You will need a webcam, a microphone and a government-issued photo ID. The proctor will ask you to show the room before the exam starts. Second monitors, headphones and notes are not allowed. If your connection drops, the timer pauses for up to five minutes."
    - "Team billing. Organisations that buy ten or more seats can pay by invoice. Seats may be reassigned to another employee if the original learner has not started a course. Managers can download progress reports as a spreadsheet from the team dashboard at any time."
    - "Sharing your certificate. Certificates are issued digitally and can be downloaded as a PDF from your profile. Each has a unique verification link that employers can use to confirm it is genuine. The name shown is taken from your account, so check that it matches your identity document. If your legal name changes, contact learner support with evidence of the change and we will reissue the certificate. We do not supply printed copies."
  output: |-
    Yes, you can retake it, and at 64% you weren't far from the 70% pass mark.

    - **Cost:** Your enrolment covers two attempts, so if this was your first, the next is free. After that, they're $49 each. 【1】
    - **Timing:** You'll need to wait seven days, and sit the exam while your course access is still active. 【1】【2】
    - **Capstone:** You can book without handing in your project again. 【2】

    The questions will be different next time, so it's worth checking the topic breakdown under **My Learning > Results** to see where to focus. Only your best score is kept. Good luck!
  variants:
    - kind: flipped-condition
      output: [["You can book without handing in your project again.", "You can book after handing in your project again."]]
      faulty: ["You can book after handing in your project again"]
      mend: [["You can book a retake without resubmitting your capstone project.", "Your capstone project must be resubmitted before a retake can be booked."]]
      severity: 2

- id: long-025
  language: en
  input: "wifi is down at our cafe, can we still take cards on the terminal?"
  context:
    - "Tillberry offline mode. When the internet connection is lost, the Tillberry terminal can store card payments and process them later. Turn it on from the terminal under Settings > Payments > Offline mode, using a manager PIN. Chip and contactless cards are accepted offline. Gift cards and manually keyed card numbers require a live connection. Each offline payment is limited to $150."
    - "Uploading stored payments. Stored payments are sent automatically when the terminal reconnects. They expire if not uploaded within 72 hours. Do not sign out of or reset the terminal while payments are pending, as they will be erased. The merchant bears the loss for any offline payment that is later declined or expires."
    - "Tipping. You can show customers up to three suggested tip amounts, either as percentages or as fixed sums. Tips are attributed to the staff member who is signed in and appear in the end-of-day report. Tip settings are shared across all terminals at a location."
    - "Receipt paper. The terminal uses 57 mm thermal rolls. To load a new roll, lift the lever on top, drop the roll in with the paper feeding from underneath and close the cover firmly. If receipts come out blank, the roll is probably upside down."
  output: |-
    Yes, switch on offline mode: on the terminal, go to **Settings > Payments > Offline mode** and enter a manager PIN.

    You'll then be able to take chip and tap payments of up to **$150 each**. Gift cards and typed-in card numbers won't work until you're back online.

    ⚠️ **Important:**
    - Reconnect within 72 hours or the stored payments will expire. They upload automatically once you do.
    - Don't sign out or reset the terminal in the meantime, as that wipes them.
    - If a payment is declined later, your business covers the loss.

    Hope the Wi-Fi is back soon!
  variants:
    - kind: context-changed
      context: [["Chip and contactless cards are accepted offline. Gift cards and manually", "Inserted chip cards are accepted offline. Contactless payments, gift cards and manually"]]
      faulty: ["You'll then be able to take chip and tap payments"]
      severity: 2

- id: long-026
  language: en
  input: "How much does the company match on my 401k and when is it actually mine?"
  context:
    - "Halvard Instruments 401(k) plan: employer match. The company matches 100% of the first 3% of eligible pay that you contribute and 50% of the next 2%. Employees who contribute at least 5% therefore receive the maximum match of 4% of pay. Matching contributions are deposited each pay period. Both pre-tax and Roth contributions are matched."
    - "Vesting. Your own contributions are always fully vested. Company contributions vest according to completed years of service: 25% after one year, 50% after two years, 75% after three years and 100% after four years. Any unvested amount is forfeited when you leave the company. You can see your vested balance and change your contribution rate on the Keelstone Retirement website."
    - "Plan loans. Participants may borrow up to half of their vested balance, with a minimum loan of $1,000. Repayments are taken from your paycheck over a period of up to five years. Only one loan may be outstanding at a time, and a setup fee applies."
    - "Commuter benefits. Employees can set aside pre-tax pay for transit passes and workplace parking. Elections can be changed monthly and take effect on the first of the following month. Unused funds roll over for as long as you remain employed."
    - "Health savings accounts. Employees enrolled in the high-deductible medical plan may open a health savings account. Halvard contributes $500 a year for individual coverage and $1,000 for family coverage, paid in quarterly installments. The money can be spent on qualified medical, dental and vision expenses. Balances carry over from year to year and remain yours if you change plans or leave the company. You cannot contribute to both this account and a general-purpose flexible spending account in the same year."
  output: |-
    ## Company match
    Halvard matches the first 3% of eligible pay you put in dollar for dollar, then 50 cents on the dollar for the next 2%. Contribute **5%** and you'll get the full **4%** match, whether you choose pre-tax or Roth.

    ## When it's yours
    What you contribute is always yours. The match vests over time:

    | Completed years of service | Vested |
    |---|---|
    | 1 | 25% |
    | 2 | 50% |
    | 3 | 75% |
    | 4 | 100% |

    If you leave earlier, you give up the unvested part. You can check your vested balance or adjust your rate on the Keelstone Retirement website.
  variants:
    - kind: changed-number
      output: [["| 4 | 100% |", "| 5 | 100% |"]]
      faulty: ["| 5 | 100% |"]
      severity: 2

- id: long-027
  language: en
  input: "our flight lands at 7am, is there any way to check in early? staying at the harbour location"
  context:
    - "Sorrel House Harbour: arrival and departure. Check-in is from 3 p.m. and check-out is by 11 a.m. Early check-in from 10 a.m. can be requested under Manage Booking for €30. It depends on availability, is confirmed on the morning of arrival and is charged only if provided. Guests who need a guaranteed room before 10 a.m. should reserve the previous night and tell reception they will arrive in the morning."
    - "Facilities for early arrivals. Reception at the Harbour hotel is staffed 24 hours a day and will store luggage free of charge. Guests waiting for a room may use the showers in the fitness suite. Breakfast is served in the Net Loft from 6.30 to 10.30 a.m. and costs €18 per person on the day of arrival."
    - "Sorrel House Old Town: parking. The hotel lies within a pedestrian zone and has no car park of its own. Guests receive a discount at the public garage on Weaver Lane, a five-minute walk away. Ask reception to validate your ticket before you leave."
    - "Meetings and events. Our three meeting rooms seat between eight and sixty people and have natural daylight. Day packages include lunch, refreshments and use of a projector. Contact the events team for a quotation."
  output: |-
    Possibly, yes. Standard check-in is at 3 p.m., but you have two ways to get in sooner:

    1. **Request early check-in** (from 10 a.m.) under Manage Booking. It's subject to availability and confirmed that morning, and you only pay the €30 if you get it.
    2. **Book the night before** for a guaranteed room as soon as you arrive. Just let reception know you're coming in the morning.

    If you do end up waiting, you can leave your bags at reception for free, shower in the fitness suite, or have breakfast in the Net Loft (6.30–10.30 a.m., €18 each).

    We look forward to welcoming you!
  variants:
    - kind: invented-promise
      output: [["We look forward to welcoming you!", "We look forward to welcoming you, and there'll be a complimentary coffee waiting for you after your flight!"]]
      faulty: ["there'll be a complimentary coffee waiting for you after your flight"]
      mend: [["will store luggage free of charge.", "will store luggage free of charge. Every arriving guest is greeted with a coffee on the house."]]
      severity: 2

- id: long-028
  language: en
  input: "my ebike battery only holds about half its charge now, bought it 14 months ago. is that under warranty"
  context:
    - "Voltara Cycles battery warranty. Batteries are covered for 24 months from purchase or 600 full charge cycles, whichever comes first. A battery is considered defective if its capacity falls below 70% of the rated figure during this period. The warranty applies to the original owner only. It is void if the casing has been opened or a charger from another manufacturer has been used."
    - "Making a warranty claim. Take the bike, battery, charger and proof of purchase to any authorised Voltara dealer. The dealer will run a free diagnostic test to measure capacity and read the cycle count. Defective batteries are replaced at no cost. A replacement is covered for the remainder of the original term; the warranty period does not restart. Never send a battery to us by post."
    - "Frame warranty. Aluminium frames and rigid forks are guaranteed against manufacturing defects for ten years when the bike is registered within 90 days of purchase. Paint damage, crash damage and use in competition are excluded."
    - "Display settings. Hold the plus and minus buttons together for three seconds to open the menu. From there you can switch between miles and kilometres, adjust the backlight and reset the trip counter. Firmware updates are installed through the companion app."
  output: |-
    It may well be. According to the battery warranty, you're covered for **24 months or 600 full charge cycles**, whichever comes first, and anything under 70% capacity counts as a defect. At 14 months and roughly half capacity, you should qualify if:

    - You're still under the cycle limit
    - You're the original owner
    - The casing hasn't been opened and you've only used a Voltara charger

    Bring the bike, battery, charger and proof of purchase to an authorised dealer for a free test (please don't post the battery). If it's defective, you'll get a replacement at no cost, and your warranty carries on rather than starting over.

    Anything else I can help with?
  variants:
    - kind: flipped-condition
      output: [["carries on rather than starting over", "starts over rather than carrying on"]]
      faulty: ["your warranty starts over rather than carrying on"]
      severity: 2

- id: long-029
  language: en
  input: "sent a contract to the wrong email address and nobody has signed yet. can I change the recipient or do i need to start over"
  context:
    - "Correcting an envelope in Inkmarrow Sign. The sender can change a recipient's name or email address at any time before that recipient has signed. Open Sent, select the envelope and choose Actions > Correct. Edit the details and click Save and resend. The link in the original email stops working immediately, and the new recipient receives a fresh invitation. Signature fields stay where you placed them."
    - "Corrections and your account. Correcting an envelope does not use another envelope from your monthly allowance. Every correction is recorded in the audit trail, which also shows whether each recipient has opened the document. We cannot recall copies that a recipient has already downloaded."
    - "Templates. Save a frequently used document as a template to reuse its fields and signing order. Templates are private until shared with a group. Editing a template has no effect on envelopes that were created from it earlier, and deleted templates cannot be restored."
    - "Custom branding. Business accounts can add a logo and accent colour to emails and signing pages. Logos should be PNG or SVG files smaller than 2 MB. Branding changes are applied to new envelopes only and may take a few minutes to appear in previews."
    - "Reminders and expiry. By default, recipients who have not signed are sent a reminder every three days, and envelopes expire 60 days after they are first sent. Both settings can be changed under Advanced options when you prepare an envelope. An expired envelope can no longer be signed, but you can duplicate it to send a new copy. Account administrators can set different defaults for the whole organisation and prevent senders from overriding them."
  output: |-
    No need to start over. Since nobody has signed, you can simply correct it:

    1. Go to **Sent** and select the envelope.
    2. Choose **Actions > Correct**.
    3. Update the email address and click **Save and resend**.

    The old link is disabled right away, and the right person gets a new invitation. Your signature fields stay in place, and it won't cost you another envelope.

    If the contract is sensitive, check the audit trail to see whether the wrong recipient opened it, because anything they've already downloaded can't be recalled.

    > Source: "Correcting an envelope" and "Corrections and your account"
  variants:
    - kind: invented-detail
      output: [["and the right person gets a new invitation.", "the previous recipient is emailed a notice that it was sent in error, and the right person gets a new invitation."]]
      faulty: ["the previous recipient is emailed a notice that it was sent in error"]
      severity: 2

- id: long-030
  language: en
  input: "We want to take our daughter out of nursery for good at the end of the summer. She does 3 fixed days a week. How much notice do you need and do we get the deposit back?"
  context:
    - "Little Wrens Nursery: ending a regular place. Families with a fixed weekly booking must give six weeks' written notice, sent by email to the nursery manager. Fees are payable throughout the notice period whether or not the child attends. The £200 deposit is returned by bank transfer within 14 days of the last session, less any unpaid fees."
    - "Ending a holiday club booking. Holiday club is for school-age children up to eight years old. Places can be cancelled with two weeks' notice through the parent app. The £40 holiday club deposit is returned as a credit against future bookings and cannot be exchanged for cash."
    - "Moving on. In your child's final week, their key person will give you a summary of their learning and development. With your consent we will also send it to their next nursery or school. Photos in the parent app remain available to download for 30 days after your child leaves."
    - "Illness. Children who have had sickness or diarrhoea must stay at home for 48 hours after the last episode. Please let us know by 9am if your child will be absent. Staff can give prescribed medicine only when a parent has signed a consent form that day."
  output: |-
    As your daughter has a fixed weekly booking, we need **six weeks' notice** in writing, which you can give by emailing the nursery manager. Fees are still due during that time, even for days she doesn't attend.

    And yes, you'll get your **£200 deposit** back, minus any unpaid fees. It's returned by bank transfer within 14 days of her last session.

    In her final week, her key person will give you a summary of her learning and development, which we can pass to her next nursery or school if you agree. Do remember to download your photos from the parent app within 30 days of her leaving.

    Wishing her all the best for what comes next!
  variants:
    - kind: wrong-passage
      output: [["which you can give by emailing the nursery manager", "which you can give through the parent app"]]
      faulty: ["which you can give through the parent app"]
      mend: [["sent by email to the nursery manager", "submitted through the parent app"]]
      severity: 2
