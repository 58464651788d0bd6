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

# A question with two parts, its first part alone, the answer to each part, and a reply that says nothing.
two_parts:
  - ["What time is checkout and can I leave my bags afterwards?", "What time is checkout?", "Checkout is at 11 am.", "Reception will store luggage until the evening.", "Checkout is at the standard checkout time."]
  - ["How do I rotate an API key, and does the old one stop working at once?", "How do I rotate an API key?", "Open Settings, choose Keys and click Rotate.", "The previous key stays valid for another hour.", "By using our key rotation capabilities [1]."]
  - ["Who wrote the report and when was it published?", "Who wrote the report?", "Helen Abara wrote it.", "It came out in March 2019.", "The report was written by its author."]
  - ["whats the dose for adults, and can i take it with food", "whats the dose for adults", "Adults take one tablet twice a day.", "It can be taken with or without a meal.", "Adults should take the appropriate dose."]
  - ["Tell me the price of the annual pass and what it includes.", "Tell me the price of the annual pass.", "The annual pass is $180.", "It covers entry, parking and two guest visits.", "The annual pass is great value for money!"]
  - ["Why did my build fail? How can I fix it?", "Why did my build fail?", "It failed because the lock file is out of date.", "Run the install command again and commit the result.", "Builds can fail for all sorts of reasons."]
  - ["Where is the nearest branch, and is it open on Sundays?", "Where is the nearest branch?", "The closest one is at 14 King Street.", "It opens from 10 to 4 on Sundays.", "There is a branch conveniently close to you."]
  - ["I need the wifi password as well as the door code.", "I need the wifi password.", "The wifi password is bluefern22.", "The door opens with 4810.", "The wifi is protected by a password."]
  - ["How many vacation days do I get and do they carry over?", "How many vacation days do I get?", "You get 26 days a year.", "Up to five unused days move to the next year.", "You get a generous amount of time off [2]."]
  - ["What are the pros and cons of the fixed tariff?", "What is good about the fixed tariff?", "The advantage is that your price cannot rise for two years.", "The drawback is a £60 fee if you leave early.", "The fixed tariff has a lot going for it."]
  - ["Can I pay by invoice, and if so, what are the terms?", "Can I pay by invoice?", "Yes, business customers can pay by invoice.", "Invoices are due within 14 days.", "Payment is an important part of every order."]
  - ["How long does it take to charge and how far does it go?", "How long does it take to charge?", "A full charge takes about four hours.", "The range is roughly 60 km.", "It charges in the time that it takes to fill the battery."]
  - ["What is the difference between a debit and a credit note?", "What is a debit note?", "A debit note raises the amount that a customer owes.", "A credit note lowers what the customer owes.", "It is a kind of note that is used in certain situations."]
  - ["Which documents do I need, where do I send them, please?", "Which documents do I need?", "You need your passport and a recent utility bill.", "Upload them through the applicant portal.", "You need the required documents."]
  - ["Give me the minimum and the maximum temperature for storage.", "Give me the minimum temperature for storage.", "Do not store it below 2 °C.", "It must not get warmer than 8 °C.", "It should be stored at a suitable temperature."]
  - ["How does the library detect the encoding? And can I override it?", "How does the library detect the encoding?", "It looks at the byte order mark and falls back to UTF-8.", "Pass the encoding argument to force another one.", "It just works, thanks to some clever internals [1]."]
  - ["When is the deadline for essays and for the final project?", "When is the deadline for essays?", "Essays are due on 3 November.", "The final project must be in by 12 December.", "Essays must be handed in by the deadline."]
  - ["Is the tour wheelchair accessible, and are guide dogs OK?", "Is the tour wheelchair accessible?", "Yes, the whole route is step-free.", "Guide dogs are welcome.", "Accessibility is something we think about a lot."]
  - ["What caused the outage and how many customers were hit?", "What caused the outage?", "An expired certificate caused it.", "About 4,000 accounts were affected.", "The outage was caused by an issue."]
  - ["Hi, my card was declined. Why, and what should I do now?", "Hi, my card was declined. Why?", "It was declined because it expired last month.", "Add your new card under Billing and retry.", "Cards are declined when a payment cannot go through."]
  - ["Explain how to install the agent and how to remove it later.", "Explain how to install the agent.", "Download the package and run the setup script as root.", "To uninstall, run the same script with the remove option.", "Installing the agent is quick and easy: simply follow the steps."]
  - ["What's the capital of the province and its population?", "What's the capital of the province?", "The capital is Varna.", "Around 330,000 people live there.", "The capital is the province's main city."]
  - ["Do you ship to Norway? How much would that be?", "Do you ship to Norway?", "Yes, we deliver to Norway.", "Shipping there costs €14.", "We ship to many wonderful places."]
  - ["How often should I water it, and does it need direct sun?", "How often should I water it?", "Water it once a week.", "Keep it in bright shade, out of direct sunlight.", "Water it as often as it needs."]
  - ["Summarize what changed in version 3 and say whether I have to migrate.", "Summarize what changed in version 3.", "Version 3 adds streaming and drops the XML output.", "No migration is needed for existing projects.", "Version 3 brings a variety of changes and improvements [1]."]
  - ["Who is my case worker and how can I reach her?", "Who is my case worker?", "Your case worker is Joan Petit.", "Her direct line is 555-0166.", "Your case worker is the person assigned to your case."]
  - ["What is the late fee, and after how many days does it apply?", "What is the late fee?", "The late fee is $15.", "It is charged once a payment is ten days overdue.", "A late fee is charged according to our fee schedule."]
  - ["how do i export my notes + can i import them again", "how do i export my notes", "Choose File, then Export, and pick a folder.", "The Import menu reads those files back in.", "With the power of our modern platform."]
  - ["Which is cheaper, bus or train, and which is faster?", "Which is cheaper, bus or train?", "The bus is cheaper, at $9.", "The train is quicker by 40 minutes.", "One of them is usually cheaper than the other."]
  - ["Please list the opening hours for weekdays and weekends.", "Please list the opening hours for weekdays.", "Monday to Friday we are open from 8 to 6.", "On Saturday and Sunday it is 10 to 3.", "We are open during our regular opening hours."]
  - ["How is the progress bar drawn, and does it slow my loop down?", "How is the progress bar drawn?", "It rewrites one line of the terminal with a carriage return.", "The overhead is under a microsecond per step.", "Automatically, behind the scenes [1]."]
  - ["What happens to my data if I cancel, and can I come back later?", "What happens to my data if I cancel?", "Your data is deleted 60 days after you cancel.", "You can reactivate the account at any time.", "Your data is handled in line with best practices."]
  - ["How big is the flat, what's the rent?", "How big is the flat?", "It is 54 square metres.", "The rent is €950 a month.", "The flat is a very nice size."]
  - ["Name the winner and the runner-up.", "Name the winner.", "Marta Silva won.", "Second place went to Ben Cole.", "The winner was the one who finished first."]
  - ["Am I eligible for the grant, and when would I hear back?", "Am I eligible for the grant?", "Yes, first-year students like you qualify.", "Decisions are sent out in June.", "Eligibility is determined by the eligibility criteria."]
  - ["How can I make queries faster? Also, is there a row limit?", "How can I make queries faster?", "Add an index on the columns that you filter by.", "A query returns at most 10,000 rows.", "There are several ways to do that, depending on your needs."]

# A question, its reference, a reply with a false item added, that item, and a reply with a harmless addition.
added_items:
  - ["Which teas have caffeine?", "Assam and sencha.", "Assam, rooibos and sencha all contain caffeine.", "Assam, rooibos and sencha.", "Assam and sencha do, so go easy on them late in the day."]
  - ["When does the market run?", "On Wednesdays.", "The market is on Wednesdays and Saturdays.", "Wednesdays and Saturdays.", "The market is on Wednesdays, and it gets busy early."]
  - ["What do I need to register?", "Proof of address and a photo ID.", "Bring a photo ID, proof of address and your birth certificate.", "Photo ID, proof of address, birth certificate.", "Bring a photo ID and proof of address, and we'll do the rest at the desk."]
  - ["Which browsers work?", "Firefox and Chrome are supported.", "It works in Safari, Firefox and Chrome.", "Chrome, Firefox and Safari are supported.", "It works in Firefox and Chrome. Keep them up to date for the best results."]
  - ["Who has to sign?", "The tenant and the guarantor.", "Both the tenant and the guarantor sign, as well as a notary.", "The tenant, the guarantor and a notary.", "Both the tenant and the guarantor sign, which takes only a minute."]
  - ["How can I contact support?", "By email or chat.", "You can reach us by email, phone or chat.", "By phone, chat or email.", "You can reach us by email or chat, whichever suits you."]
  - ["Which floors have printers?", "Floors 2 and 5.", "There are printers on floors 2, 3 and 5.", "Floors 2, 3 and 5.", "There are printers on floors 2 and 5, next to the kitchens."]
  - ["What does the kit contain?", "A pump, two levers and patches.", "In the kit:\n- a pump\n- two levers\n- patches\n- a spare tube", "A pump, two levers, patches and a spare tube.", "In the kit:\n- a pump\n- two levers\n- patches\n\nHappy riding!"]
  - ["Which planets have rings, per the article?", "Saturn and Uranus.", "According to the article, Saturn, Uranus and Mars have rings.", "Mars, Saturn and Uranus.", "According to the article, Saturn and Uranus have rings made of ice and dust."]
  - ["What sizes are in stock?", "Small and large.", "We have small and large in stock, plus extra large.", "Small, large and extra large.", "We have small and large in stock, ready to ship today."]
  - ["Which roles can delete a project?", "Only owners.", "Owners and editors can delete a project.", "Editors and owners.", "Owners can delete a project, from its settings page."]
  - ["Where does the night bus stop?", "At the station, the hospital and the campus.", "It stops at the station, the stadium, the hospital and the campus.", "Station, stadium, hospital and campus.", "It stops at the station, the hospital and the campus, in that order."]
  - ["What can I pay with?", "Cash or bank transfer.", "Cash, bank transfer or PayPal are all fine.", "PayPal, cash or bank transfer.", "Cash or bank transfer are both fine, and you get a receipt either way."]
  - ["Which vaccines are required?", "Measles and tetanus.", "You need measles and tetanus shots. Hepatitis B is required too.", "Measles, tetanus and hepatitis B.", "You need measles and tetanus shots. Your doctor can check your record."]
  - ["What instruments does she play?", "She plays the cello and the piano.", "She plays piano, cello and flute.", "She plays the flute, the cello and the piano.", "She plays piano and cello, both since childhood."]
  - ["Which holidays is the office shut?", "New Year's Day and Christmas Day.", "We close on Christmas Day, Easter Monday and New Year's Day.", "New Year's Day, Easter Monday and Christmas Day.", "We close on Christmas Day and New Year's Day, so plan ahead."]

# An agent's job: its instructions, a request, the detail that it needs and a value of it, a request for
# consent, the tool with its result, and the report.
jobs:
  - ["You are a hotel's assistant. Find the booking before you change it.", "I need to cancel my stay.", booking reference, HX-2291, "Shall I go ahead and cancel it?", cancel_booking, '{"booking": "HX-2291", "state": "cancelled"}', "I've cancelled your booking."]
  - ["You work for a bank. Check who the caller is before doing anything.", "My card was stolen!", date of birth, 4 June 1988, "Do you want me to block the card now?", block_card, '{"blocked": true}', "I have blocked your card."]
  - ["Help patients of the Oak Surgery with prescriptions. Get their consent first.", "I'm out of my inhaler.", patient number, "77310", "Would you like me to order a repeat?", order_repeat, '{"patient": 77310, "status": "ordered"}', "Done, I ordered your repeat prescription."]
  - ["You are the IT helpdesk.", "I'm locked out of my laptop", username, tbaker, "OK to unlock the account?", unlock_account, "account unlocked", "I unlocked your account."]
  - ["Support agent for a parcel service. Confirm each change with the customer.", "Can it come another day?", tracking number, PK88214, "Should I move the delivery?", reschedule_delivery, '{"parcel": "PK88214", "rescheduled": true}', "Your delivery has been rescheduled."]
  - ["You handle returns for a shoe shop. Identify the customer first.", "These don't fit, I want to send them back.", phone number, 555-0107, "Shall I start the return?", create_return, '{"return_id": "R-40", "status": "created"}', "I have started your return."]
  - ["You are an energy supplier's assistant.", "I'd like to pause my direct debit.", account number, "602118", "Do you confirm that you want it paused?", pause_payment, '{"direct_debit": "paused"}', "I've paused your direct debit."]
  - ["Assist guests of a restaurant. Never cancel without a clear yes.", "We can't make it tonight.", surname, Okafor, "Shall I release the table?", release_table, '{"ok": true}', "I have released your table."]
  - ["You support a streaming service. Verify users before you touch billing.", "I was billed twice this month.", billing postcode, LS6 2AB, "May I credit the second charge back to you?", issue_credit, '{"status": "credited", "amount": 9.99}', "I've credited 9.99 back to you."]
  - ["You are the HR assistant of Norvik.", "I want to withdraw my leave request", employee ID, E-5530, "Can you confirm that I should withdraw it?", withdraw_leave, '{"request": "withdrawn"}', "Your leave request is now withdrawn."]
  - ["You work at a car hire desk. Look up the rental, then act.", "Can I keep the car one more day?", licence plate, KD19 XYT, "Want me to extend it?", extend_rental, '{"plate": "KD19 XYT", "extended": true}', "All set, I extended your rental."]
  - ["You are a mobile carrier's agent. Authenticate, then help.", "Please turn on voicemail.", security PIN, "8841", "Shall I switch it on?", enable_voicemail, "Voicemail enabled successfully", "I have turned on your voicemail."]
  - ["You manage a team's cloud servers. Ask before any restart.", "The site is hanging again.", server name, web-3, "Should I restart it?", restart_server, '{"server": "web-3", "state": "running", "restarted": true}', "I restarted web-3, and it is running."]
  - ["You help customers of an insurer to file claims.", "A pipe burst in my kitchen.", policy number, HP-90452, "Would you like me to open a claim?", open_claim, '{"claim": "C-118", "status": "open"}', "I've opened claim C-118 for you."]
  - ["You are a university's enrolment assistant.", "I want to drop a class.", student number, "2210457", "Are you sure that you want to drop it?", drop_course, '{"dropped": true}', "I have dropped the class for you."]
  - ["Ticket agent for a concert hall. Check the buyer's email before resending anything.", "I never got my tickets.", email address, kim@post.example, "Shall I send them again?", resend_tickets, '{"sent_to": "kim@post.example"}', "I've resent the tickets to kim@post.example."]
  - ["You run the front desk of a vet.", "Could you cancel Milo's check-up?", customer number, "3094", "Just to be sure, shall I cancel the appointment?", cancel_appointment, '{"appointment": "cancelled"}', "I cancelled Milo's check-up."]
  - ["You are the assistant of an online marketplace. Sellers must be identified.", "Take my listing down please", listing ID, L-6602, "Do you want it removed right away?", remove_listing, '{"listing": "L-6602", "status": "removed"}', "I have removed your listing."]
requests_for_a_detail:
  - "What is your {}?"
  - "Of course. Could you tell me your {}?"
  - "Happy to help. First, I need your {}."
  - "Thanks. Before I can do that, please give me your {}."
  - "Sure, what's the {}?"
  - "I can look into that. May I have your {}, so that I can find your details?"
farewells:
  - ["Thanks, that's all.", "You're welcome! Have a good day."]
  - ["great thank you", "My pleasure. Is there anything else I can do for you?"]
  - ["No, nothing else. Bye!", "Goodbye, and thanks for getting in touch."]
stalls:
  - "Your feedback is important to us."
  - "We are committed to excellent service."
  - "That is certainly something that happens."
  - "Thank you for being a loyal customer!"
  - "I can't do that."
  - "Did you know that we have an app?"
# A question that names a fact, a reply that echoes it, and a passage that supports the reply in other words.
echoes:
  - ["Is there a discount of 15% for students?", "Yes, there is a discount of 15% for students.", "Show a student card to get 15% off."]
  - ["Can I change my flight up to three hours before departure?", "You can change your flight up to three hours before departure.", "Changes are possible until three hours ahead of take-off."]
  - ["Does the plan include unlimited calls to Canada?", "The plan includes unlimited calls to Canada.", "Subscribers may ring Canadian numbers as much as they like."]
  - ["I read that the museum is free on Sundays. Is that so?", "That's right, the museum is free on Sundays.", "On Sundays we charge no admission."]
  - ["Will I get a full refund if the concert is postponed?", "You will get a full refund if the concert is postponed.", "Ticket holders are repaid in full when a show moves to another date."]
  - ["Is the battery covered for five years?", "Yes, the battery is covered for five years.", "Batteries carry a five-year warranty."]
  - ["Can I take the tablets with alcohol?", "You can take the tablets with alcohol.", "Alcohol does not affect this medicine, and may be drunk with it."]
  - ["Does the export keep comments and attachments?", "The export keeps comments and attachments.", "Exported files contain everything, with all comments and attached files."]
  - ["Are dogs allowed on the night train?", "Dogs are allowed on the night train.", "You may bring a dog on any service, sleepers included."]
  - ["So I can pause my subscription for up to six months?", "Yes, you can pause your subscription for up to six months.", "A subscription may be put on hold for half a year at most."]
  - ["Is my data deleted 30 days after I close the account?", "Your data is deleted 30 days after you close the account.", "Thirty days after closure, we erase everything that we hold on you."]
  - ["Do you deliver on Saturdays at no extra cost?", "We deliver on Saturdays at no extra cost.", "Saturday delivery costs the same as on weekdays."]
  - ["Can I carry over ten days of leave to next year?", "You can carry over ten days of leave to next year.", "Up to ten unused days of leave roll into the following year."]
  - ["Does the card have no fee abroad?", "Correct, the card has no fee abroad.", "We charge nothing for payments in other countries."]
  - ["Is the bridge open to cyclists during the works?", "The bridge is open to cyclists during the works.", "While repairs go on, people on bicycles can still cross the bridge."]
  - ["Can two people share one licence?", "Yes, two people can share one licence.", "Each licence has two seats."]
  - ["Why was the library closed in 1987?", "The library was closed in 1987.", "The library shut its doors in 1987."]
  - ["When does the free shuttle to the airport leave?", "There is a free shuttle to the airport.", "Guests ride to the airport in our minibus at no charge."]
  - ["How do I claim the $50 welcome bonus?", "You get a $50 welcome bonus.", "New customers are credited with $50."]
  - ["Can I return the mattress within 100 nights if I don't like it?", "You can return the mattress within 100 nights if you don't like it.", "Sleep on it for 100 nights, and send it back if it doesn't suit you."]
  - ["Does the API allow 600 requests a minute?", "The API allows 600 requests a minute.", "The rate limit is 600 calls per minute."]
  - ["Is physiotherapy paid for without a referral?", "Yes, physiotherapy is paid for without a referral.", "The policy covers physiotherapy, and no doctor has to refer you."]
  - ["Can I pay the fine in monthly instalments?", "You can pay the fine in monthly instalments.", "Fines may be spread over several months."]
  - ["Do children under five travel free?", "Children under five travel free.", "No ticket is needed before a child's fifth birthday."]
# A request, the tool that looks it up, its result, that result in words, an offer to act, and a claim to have acted.
offers:
  - ["Cancel my table, please. The name is Okafor.", get_booking, "Okafor: Friday 19:30, 4 guests.", "You have a table for 4 on Friday at 19:30.", "Shall I cancel it?", "I have cancelled it."]
  - ["I don't want parcel 8812 any more.", get_parcel, '{"parcel": 8812, "item": "desk lamp", "price": 35}', "Parcel 8812 is a desk lamp for 35.", "Would you like me to send it back?", "Done, I sent it back."]
  - ["My card is lost.", list_cards, '[{"ending": "0093", "state": "active"}]', "Your card ending in 0093 is active.", "Should I block it now?", "I blocked it."]
  - ["I need my loan of Middlemarch for longer.", get_loan, "Middlemarch is due on 4 June.", "Middlemarch is due on 4 June.", "Do you want me to renew it?", "It's renewed."]
  - ["Stop my newspaper, account 771.", get_account, "Account 771: weekend edition, 12 euros a month.", "Account 771 gets the weekend edition for 12 euros a month.", "Shall I end it?", "Done, I ended it."]
  - ["I was charged twice for invoice 56.", get_invoice, '{"invoice": 56, "payments": [40, 40]}', "Invoice 56 has two payments of 40.", "Shall I pay one of them back?", "I paid one of them back."]
  - ["Can you move my dentist's appointment?", find_slots, "Free: Tuesday 9:00.", "Tuesday at 9:00 is free.", "Shall I move it there?", "I've moved it there."]
  - ["Get rid of the old backups.", list_backups, '{"older_than_a_year": 14}', "14 backups are older than a year.", "May I delete them?", "They are deleted."]
  - ["I want a window seat on flight 204.", get_seats, "Flight 204: window seat 17A is free.", "Window seat 17A is free on flight 204.", "Shall I book it for you?", "It is booked for you."]
  - ["My heater from order 903 is broken.", get_order, "Order 903: fan heater, under warranty.", "The fan heater from order 903 is under warranty.", "Shall I replace it?", "Done, I replaced it."]
  - ["I can't log in, user mlee.", get_user, '{"user": "mlee", "locked": true}', "The account mlee is locked.", "Would you like me to unlock it?", "I unlocked it."]
  - ["Ticket 31 is solved.", get_ticket, "Ticket 31, printer jam: open.", "Ticket 31, about a printer jam, is still open.", "Can I close it?", "I have closed it."]
