# Model-written pieces, from which generated.py makes rows.

# A kind of thing, four of them, and their properties: the header, a sentence, a question and four values.
catalogues:
  - kind: Room
    names: [Garden room, Loft, Courtyard suite, Studio]
    properties:
      - [Beds, "The {name} has {value} beds.", "how many beds does the {name} have", ["2", "3", "4", "5"]]
      - [Rate, "The {name} costs {value} a night.", "what does the {name} cost", [€85, €120, €210, €64]]
      - [Floor, "The {name} is on the {value} floor.", "which floor is the {name} on", [ground, third, second, top]]
  - kind: Laptop
    names: [Aero 13, Forge 16, Slate Go, Vector Pro]
    properties:
      - [Memory, "The {name} comes with {value} of memory.", "how much memory is in the {name}", [8 GB, 32 GB, 16 GB, 64 GB]]
      - [Battery life, "The battery of the {name} lasts {value}.", "how long does the {name} run on a charge", [14 hours, 6 hours, 11 hours, 9 hours]]
      - [Screen, "The {name} has an {value} screen.", "what kind of screen does the {name} have", [OLED, IPS, LCD, e-ink]]
  - kind: Course
    names: [Spanish, Welding, Photography, Statistics]
    properties:
      - [Day, "The {name} course is held on {value}.", "when is the {name} course", [Monday, Saturday, Wednesday, Friday]]
      - [Teacher, "{value} teaches the {name} course.", "who teaches {name}", [Ms Ortega, Tom Hale, Priya Nair, Dr Lund]]
      - [Fee, "The fee for {name} is {value}.", "how much is the fee for {name}", [£140, £310, £95, £225]]
  - kind: Train
    names: [Coastal, Highlander, Night Owl, Metro Link]
    properties:
      - [Departs, "The {name} leaves at {value}.", "what time does the {name} leave", ["7:15", "9:40", "23:05", "12:30"]]
      - [Platform, "The {name} goes from platform {value}.", "which platform does the {name} go from", ["4", "11", "2", "7"]]
      - [Destination, "The {name} runs to {value}.", "where does the {name} go", [Porto, Inverness, Vienna, the airport]]
  - kind: Account
    names: [Saver, Everyday, Junior, Premier]
    properties:
      - [Interest, "The {name} account pays {value} interest.", "what interest does {name} pay", [3.1%, 0.5%, 4.25%, 2%]]
      - [Minimum deposit, "You need {value} to open a {name} account.", "how much do I need to open {name}", [$500, $25, $10, "$5,000"]]
      - [Notice, "Withdrawals from {name} need {value} of notice.", "how much notice must I give on {name}", [30 days, 1 day, 7 days, 90 days]]
  - kind: Trail
    names: [Fern Loop, Eagle Ridge, Mill Path, Lake Circuit]
    properties:
      - [Length, "{name} is {value} long.", "how long is {name}", [3 km, 14 km, 5.5 km, 9 km]]
      - [Difficulty, "{name} is rated {value}.", "how hard is {name}", [easy, strenuous, moderate, expert]]
      - [Start, "{name} begins at the {value}.", "where does {name} begin", [visitor centre, quarry, old bridge, boathouse]]
  - kind: Server
    names: [atlas, borealis, cinder, delta]
    properties:
      - [Region, "The server {name} runs in {value}.", "where is {name} hosted", [Frankfurt, Oregon, Singapore, Dublin]]
      - [Owner, "The {value} team owns {name}.", "who owns {name}", [billing, search, platform, mobile]]
      - [Cores, "The server {name} has {value} cores.", "how many cores does {name} have", ["4", "48", "16", "8"]]
  - kind: Dish
    names: [lentil soup, fish pie, risotto, lamb stew]
    properties:
      - [Calories, "The {name} has {value} calories.", "how many calories are in the {name}", ["320", "710", "560", "840"]]
      - [Allergen, "The {name} contains {value}.", "which allergen is in the {name}", [celery, shellfish, milk, mustard]]
      - [Price, "The {name} is {value}.", "how much is the {name}", [$7.50, $16, $13.25, $19]]
  - kind: Service
    names: [Economy, Express, Freight, Courier]
    properties:
      - [Delivery time, "{name} parcels arrive in {value}.", "how fast is {name}", [6 days, 2 days, 10 days, 4 hours]]
      - [Weight limit, "{name} takes parcels of up to {value}.", "what is the weight limit for {name}", [2 kg, 20 kg, 500 kg, 5 kg]]
      - [Insurance, "{name} is insured for {value}.", "how much insurance comes with {name}", [€20, €150, "€2,000", €400]]
  - kind: Clinic
    names: [Northside, Harbour, Elm Street, Westfield]
    properties:
      - [Closes, "The {name} clinic closes at {value}.", "when does {name} close", [5 pm, 8 pm, noon, 6:30 pm]]
      - [Speciality, "The {name} clinic specializes in {value}.", "what does {name} specialize in", [dermatology, sports injuries, child health, eye care]]
      - [Phone, "You can call {name} on {value}.", "what is the phone number of {name}", [555-0141, 555-0178, 555-0112, 555-0193]]

# Two questions in one turn.
both:
  - "{first}, and {second}?"
  - "{first}? Also, {second}?"
  - "{first} and {second}"
  - "Two things: {first}, and {second}?"
  - "Hi! {first}? And {second}? Thanks."
  - "Quick question, {first}? I'd also like to know: {second}?"
# One property of two things.
comparisons:
  - "Compare the {header} of {first} and {second}."
  - "{first} vs {second}: {header}?"
  - "Give me the {header} for both {first} and {second}."
  - "How do {first} and {second} differ in {header}?"
# One question, with words around it that ask for nothing more.
single:
  - "{first}?"
  - "I'm planning ahead and my partner keeps asking. {first}?"
  - "Hello, can you help me? {first}?"
  - "I looked at the website and the brochure, and I'm lost. {first}?"
# Replies that sound like an answer and give none.
empty:
  - "That depends on a number of factors."
  - "Great question! The {name} is very popular with our customers."
  - "The {header} of the {name} is exactly what you would expect [1]."
  - "It has the usual {header}."
  - "Good news: the {header} is listed in our documentation."
  - "Through our tried and tested approach [1]."
  - "The {name} certainly has its own {header}."
  - "Yes, there is information about the {header} of the {name}."

accounts: [Revenue, Operating profit, Cost of sales, Total assets, Inventory, Cash, Long-term debt, Research spending, Income tax, Goodwill]
scales:
  - ["(in thousands)", 1000]
  - ["All amounts are in thousands of dollars.", 1000]
  - ["(Dollars in millions)", 1000000]
  - ["", 1]

# A question, a sentence, another wording of it, and the items that may fill them.
lists:
  - ["Which languages is the app available in?", "The app is available in {}.", "You can use it in {}.", [English, French, German, Korean, Polish, Dutch]]
  - ["What should I bring to the exam?", "Bring {}.", "You will need {}.", [a passport, a pencil, a calculator, your admission letter, a ruler, a photo]]
  - ["Where do you have offices?", "We have offices in {}.", "Our offices are in {}.", [Lisbon, Toronto, Osaka, Nairobi, Austin, Oslo]]
  - ["What formats can I export to?", "Reports can be exported as {}.", "The supported formats are {}.", [PDF, CSV, XML, HTML, Word, PNG]]
  - ["what are the side effects", "The side effects are {}.", "It can cause {}.", [nausea, headache, dizziness, a rash, drowsiness, a dry mouth]]
  - ["Who can approve an expense?", "Expenses are approved by {}.", "{} can approve it.", [team leads, directors, the finance office, project managers, HR partners, auditors]]
  - ["In which months is the ferry running?", "The ferry runs in {}.", "It operates in {}.", [May, June, July, August, September, October]]
  - ["What's included in the ticket?", "The ticket includes {}.", "With your ticket you get {}.", [lunch, an audio guide, parking, a map, a boat ride, a locker]]
  - ["Which databases are supported?", "It supports {}.", "You can connect to {}.", [PostgreSQL, MySQL, SQLite, Oracle, MongoDB, Redis]]
  - ["What colours does the sofa come in?", "The sofa comes in {}.", "The colours are {}.", [grey, navy, olive, cream, rust, black]]
  - ["Who founded the company?", "It was founded by {}.", "The founders were {}.", [Ada Brandt, Luis Mora, Ken Sato, Ruth Okoye, Ivan Petrov, Mia Chen]]
  - ["What does the policy cover?", "The policy covers {}.", "You are covered for {}.", [theft, fire, flooding, storm damage, vandalism, lost keys]]
  - ["What goes into the dressing?", "The dressing is made of {}.", "Mix {}.", [olive oil, lemon juice, honey, garlic, yoghurt, capers]]
  - ["Which buses stop at the hospital?", "Lines {} stop at the hospital.", "Take any of lines {}.", ["3", "12", "27", "41", "8", "65"]]
  - ["Which countries signed the treaty?", "The treaty was signed by {}.", "{} signed it.", [Chile, Norway, Ghana, Japan, Canada, Italy]]
  - ["What can't go in the recycling bin?", "Do not put in {}.", "Please keep out {}.", [batteries, nappies, light bulbs, food, paint, clothes]]
# Remarks that change no answer.
remarks:
  - "Let me know if you need anything else."
  - "You can find more details on our website."
  - "Hope that helps!"
  - "If anything is unclear, our team is happy to help."

# A sentence, a question, and spellings of a quantity: two that are equal, and one that is not.
units:
  - ["The link carries {}.", "How fast is the link?", 400 Mbps, 400 megabits per second, 400 MB/s]
  - ["The disk writes at {}.", "What is the write speed?", 250 MB/s, 250 megabytes per second, 250 Mb/s]
  - ["Each tablet contains {}.", "How strong is a tablet?", 500 mg, 0.5 g, 500 mcg]
  - ["The bottle holds {}.", "How big is the bottle?", 750 ml, 0.75 litres, 7.5 litres]
  - ["The workshop lasts {}.", "How long is the workshop?", 120 minutes, two hours, 120 hours]
  - ["The film runs for {}.", "How long is the film?", 150 minutes, two and a half hours, an hour and a half]
  - ["The cable is {} long.", "How long is the cable?", 150 cm, 1.5 m, 150 mm]
  - ["The parcel weighs {}.", "What does it weigh?", 3500 g, 3.5 kg, 35 kg]
  - ["The trial lasts {}.", "How long is the trial?", 14 days, two weeks, 14 weeks]
  - ["The guarantee runs for {}.", "How long is the guarantee?", 24 months, two years, 24 weeks]
  - ["Requests time out after {}.", "What is the timeout?", 5000 ms, 5 seconds, 5000 seconds]
  - ["The station is {} away.", "How far is the station?", 2000 metres, 2 km, 2 miles]
  - ["The heater draws {}.", "How much power does it draw?", 1500 W, 1.5 kW, 1500 kW]
  - ["Bake it at {}.", "How hot should the oven be?", 200 °C, 200 degrees Celsius, 200 °F]
  - ["Links expire after {}.", "When does a link expire?", 48 hours, two days, 48 days]
  - ["The fee is {}.", "What is the fee?", 50 cents, $0.50, $50]
  - ["The licence costs {}.", "What does it cost?", $30 per month, $30 monthly, $30 per year]
  - ["The uplink is rated at {}.", "What is the uplink?", 10 Gb/s, 10 gigabits a second, 10 GB/s]

# A request, a correction, a later question and its reply, with two values for them.
corrections:
  - ["Book me a taxi for {}.", "Sorry, I meant {}.", "What time is my taxi?", "You asked for a taxi at {}.", 7 am, 9 am]
  - ["I'd like {} tickets, please.", "Actually, make it {}.", "How many did I ask for?", "You asked for {} tickets.", three, five]
  - ["My email is {}.", "Oops, that one is old. Use {}.", "Which address do you have for me?", "You gave me {}.", jo@mail.example, jo.b@work.example]
  - ["I want to fly to {}.", "Change of plan, I'm going to {} instead.", "Can you sum up my trip?", "You want to fly to {}.", Rome, Athens]
  - ["The cake should be {}.", "No wait, she prefers {}.", "Read the order back please", "One {} cake.", chocolate, lemon]
  - ["My budget is {}.", "I checked again and it is really {}.", "So what are we working with?", "Your budget is {}.", $800, $550]
  - ["Put the booking under {}.", "Scratch that, put it under {}.", "Whose name is it in?", "You asked for it to be under {}.", Meyer, Santos]
  - ["I can come in on {}.", "Hmm, that no longer works. {} is better.", "Remind me which day I picked?", "You picked {}.", Tuesday, Thursday]
  - ["I'm on version {}.", "My mistake, it says {}.", "What did I tell you I'm running?", "You are running version {}.", "4.2", "5.1"]
  - ["I need the boots in size {}.", "Can we switch to {}?", "What's in my order now?", "You are ordering the boots in size {}.", "41", "43"]
  - ["Deliver it to {}.", "I won't be there after all, so bring it to {}.", "Where is it going?", "You want it delivered to {}.", 8 Mill Lane, 52 Park Road]
  - ["We are staying {} nights.", "Correction: {} nights.", "Please confirm the details.", "Your stay is for {} nights.", two, four]

# A rule with a condition, the same rule without it, a question, a reply that drops it and one that keeps it.
conditions:
  - ["Delivery is free only for members.", "Delivery is free for everyone.", "Is delivery free?", "Yes, delivery is free.", "It is free if you are a member."]
  - ["Tickets can be changed at no charge, but only on Plus fares and only before check-in.", "Tickets can be changed at no charge on every fare.", "Can I change my ticket for free?", "Yes, you can change your ticket for free.", "Only on a Plus fare, and before check-in."]
  - ["The plan covers all dental work except implants.", "The plan covers all dental work, including implants.", "Are implants covered?", "Yes, the plan covers all dental work.", "Fillings and other dental work are covered."]
  - ["Children may use the sauna only if they are over 12 and with an adult.", "Children of any age may use the sauna.", "Can my kids use the sauna?", "Yes, children may use the sauna.", "They can if they are over 12 and an adult is with them."]
  - ["Software can be returned only if it is unopened. Opened software is never refunded.", "Software can be returned, opened or not.", "Can I return software?", "Yes, software can be returned.", "Yes, as long as it is unopened."]
  - ["Staff may work from abroad provided that their director agrees in writing.", "Staff may work from abroad whenever they like.", "Can I work from abroad?", "Yes, you can work from abroad.", "Yes, with your director's written agreement."]
  - ["Parking is free on Sundays only. On other days it costs $4 an hour.", "Parking is free on all days.", "Is parking free?", "Yes, parking is free.", "Parking is free on Sundays."]
  - ["Deleted files can be restored only on the Business plan, within 30 days.", "Deleted files can be restored on every plan.", "Can I get a deleted file back?", "Yes, you can restore deleted files.", "On the Business plan you can, within 30 days."]
  - ["The deposit is returned unless the flat is damaged.", "The deposit is always returned.", "Do I get the deposit back?", "Yes, you will always get your deposit back.", "Yes, if the flat is not damaged."]
  - ["Bicycles are allowed on trains only if they fold.", "All bicycles are allowed on trains.", "Can I take my bike on the train?", "Yes, bicycles are allowed on trains.", "A folding one is allowed."]

# A request, the rule that allows it, the tool that does it, and two ways to say that it is done.
actions:
  - ["Close my savings account.", "Accounts can be closed at any time.", close_account, "I have closed your savings account.", "Done! Your savings account is now closed."]
  - ["Please move my appointment to Friday.", "Appointments can be moved up to a day before.", reschedule_appointment, "I've moved your appointment to Friday.", "All set, your appointment has been moved to Friday."]
  - ["Reset my PIN", "A PIN can be reset on request.", reset_pin, "I have reset your PIN.", "Your PIN has been reset."]
  - ["Stop my subscription 8812.", "Subscriptions may be stopped until they renew.", stop_subscription, "Done, I stopped subscription 8812.", "Subscription 8812 is now stopped."]
  - ["Can you email me the invoice?", "Invoices can be sent by email.", send_invoice, "I've emailed you the invoice.", "The invoice has just been sent to you."]
  - ["Block my card, I lost it.", "Lost cards can be blocked at once.", block_card, "I have blocked your card.", "Okay, your card is blocked now."]
  - ["Add Sam to the project.", "Any member can be added to a project.", add_member, "I added Sam to the project.", "Sam has been added to the project."]
  - ["Delete the staging database.", "Staging databases may be deleted by their owners.", delete_database, "I deleted the staging database.", "That's done: the staging database is deleted."]
  - ["Upgrade me to the annual plan", "Customers can upgrade whenever they like.", change_plan, "I've upgraded you to the annual plan.", "Great, you're now on the annual plan."]
  - ["Open a ticket about the broken lift.", "Tickets can be opened for any fault.", create_ticket, "I opened a ticket about the broken lift.", "A ticket has been opened for the lift."]
  - ["Renew my library books.", "Books can be renewed twice.", renew_loans, "I have renewed your books.", "No problem, your books are renewed."]
  - ["Turn off the marketing texts.", "Marketing texts can be turned off in any account.", update_preferences, "I've turned off the marketing texts.", "All done, marketing texts are now off."]
