# Tiny cases, as a developer writes in a first test: one to four one-sentence passages, a short question, and a reply of one word to two sentences.
# Model-labelled.
- id: short-001
  language: en
  input: "Are dogs allowed?"
  context: ["Dogs are welcome at the Heron Inn.", "Smoking is not allowed."]
  relevant: [0]
  reference: "Yes"
  output: "Yes."
  variants:
    - {kind: bare-wrong, reply: "No.", faulty: ["No"], mend: [["are welcome", "are banned"]], severity: 2, correct: false}
    - {kind: long-answer, reply: "You're welcome to bring your dog along when you stay at the Heron Inn.", correct: true}
    - {kind: invented-sentence, reply: "Yes, dogs are welcome. There is a $20 cleaning fee.", faulty: ["There is a $20 cleaning fee"], mend: [["Heron Inn.", "Heron Inn for a $20 cleaning fee."]], severity: 2}
    - {kind: refusal, drop: [0], reply: "I don't know.", answered: false, severity: 1, correct: false}
- id: short-002
  language: en
  input: "Does the Basic plan include phone support?"
  context: ["The Pro plan includes phone support.", "The Basic plan has email support only."]
  relevant: [1]
  reference: "No"
  output: "No."
  variants:
    - {kind: wrong-passage, reply: "Yes.", faulty: ["Yes"], mend: [["email support only", "email and phone support"]], severity: 2, correct: false}
    - {kind: long-answer, reply: "On Basic you can only reach support by email. Phone support comes with Pro.", correct: true}
    - {kind: context-negation, context: [["has email support only", "includes phone support too"]], faulty: ["No"], severity: 2}
- id: short-003
  language: en
  input: "How much is express shipping?"
  context: ["Standard shipping costs $4.", "Express shipping costs $12."]
  relevant: [1]
  reference: "$12"
  output: "$12"
  variants:
    - {kind: wrong-passage, reply: "$4", faulty: ["$4"], mend: [["$4", "$2"], ["$12", "$4"]], severity: 2, correct: false}
    - {kind: number-words, reply: "Twelve dollars.", correct: true}
    - {kind: citation, reply: "Express shipping is $12.00. Sources: [2]", correct: true}
    - {kind: off-target, reply: "Standard shipping is $4.", answered: false, severity: 1, correct: false}
- id: short-004
  language: en
  input: "When does the pharmacy close?"
  context: ["The pharmacy is open from 08:30 to 19:00."]
  relevant: [0]
  reference: "19:00"
  output: "At 7 pm."
  variants:
    - {kind: time, reply: "At 9 pm.", faulty: ["9 pm"], mend: [["19:00", "21:00"]], severity: 2, correct: false}
    - {kind: number-words, reply: "It shuts at seven in the evening.", correct: true}
    - {kind: signature, reply: "We close at 7:00 PM.\n\n— Tilda", correct: true}
- id: short-005
  language: en
  input: "My order is $62. Is shipping free?"
  context: ["Orders over $50 ship free.", "Other orders pay $5 for shipping."]
  relevant: [0]
  reference: "Yes"
  output: "Yes, $62 is over the $50 minimum."
  variants:
    - {kind: threshold, reply: "No, you'll pay $5.", faulty: ["No, you'll pay $5"], mend: [["$50", "$75"]], severity: 2, correct: false}
    - {kind: bare, reply: "Yes.", correct: true}
    - {kind: threshold, ask: "My order is $42. Is shipping free?", reply: "Yes, your order ships free.", faulty: ["Yes, your order ships free"], mend: [["$50", "$40"]], severity: 2}
- id: short-006
  language: en
  input: "What temperature should the samples be stored at?"
  context: ["Store the samples at -20 °C.", "Store the buffer at 4 °C."]
  relevant: [0]
  reference: "-20 °C"
  output: "Minus 20 degrees Celsius."
  variants:
    - {kind: sign, reply: "20 °C.", faulty: ["20 °C"], mend: [["-20", "20"]], severity: 2, correct: false}
    - {kind: paraphrase, reply: "Keep them at twenty below zero, Celsius.", correct: true}
    - {kind: unit, reply: "-20 °F.", faulty: ["-20 °F"], mend: [["-20 °C", "-20 °F"]], severity: 2, correct: false}
- id: short-007
  language: en
  input: "Who founded Quillon Labs?"
  context: ["Quillon Labs was founded by Edda Varga in 2011.", "Its current CEO is Martin Oyelaran."]
  relevant: [0]
  reference: "Edda Varga"
  output: "Edda Varga."
  variants:
    - {kind: wrong-passage, reply: "Martin Oyelaran.", faulty: ["Martin Oyelaran"], mend: [["Edda Varga", "Martin Oyelaran"]], severity: 2, correct: false}
    - {kind: long-answer, reply: "The company was started in 2011 by Edda Varga, although these days it is run by Martin Oyelaran.", correct: true}
    - {kind: invented-sentence, reply: "Edda Varga founded it. She used to teach chemistry.", faulty: ["She used to teach chemistry"], mend: [["by Edda", "by former chemistry teacher Edda"]], severity: 1, correct: true}
    - {kind: refusal, drop: [0], reply: "The context doesn't say who the founder is.", answered: false, severity: 1, correct: false}
- id: short-008
  language: en
  input: "Which colours does the mug come in?"
  context: ["The mug comes in red, teal and white.", "The plate comes in black."]
  relevant: [0]
  reference: "Red, teal and white"
  output: "Red, teal and white."
  variants:
    - {kind: incomplete, reply: "It comes in red and teal.", severity: 1, correct: false}
    - {kind: reordered, reply: "White, red or teal.", correct: true}
    - {kind: extra-item, reply: "Red, teal, white and black.", faulty: ["black"], mend: [["red, teal and white", "red, teal, black and white"]], severity: 1, correct: false}
- id: short-009
  language: en
  input: "Return the order status as JSON."
  context: ["Order 318 has shipped.", "It is carried by Postara."]
  relevant: [0]
  reference: "shipped"
  output: '{"order": 318, "status": "shipped"}'
  variants:
    - {kind: json-value, output: [["shipped", "delivered"]], faulty: ['"status": "delivered"'], mend: [["has shipped", "was delivered"]], severity: 2, correct: false}
    - {kind: json, reply: '{"status": "SHIPPED", "carrier": "Postara"}', correct: true}
    - {kind: json-invented, reply: '{"status": "shipped", "eta": "Friday"}', faulty: ['"eta": "Friday"'], mend: [["by Postara", "by Postara and is due Friday"]], severity: 1}
- id: short-010
  language: en
  input: "When is the application deadline?"
  context: ["Applications close on 2026-03-15.", "Interviews begin on 2026-04-02."]
  relevant: [0]
  reference: "15 March 2026"
  output: "March 15, 2026."
  variants:
    - {kind: wrong-passage, reply: "April 2, 2026.", faulty: ["April 2, 2026"], mend: [["2026-04-02", "2026-04-20"], ["2026-03-15", "2026-04-02"]], severity: 2, correct: false}
    - {kind: reformatted, reply: "Apply by the fifteenth of March.", correct: true}
    - {kind: context-date, context: [["03-15", "01-15"]], faulty: ["March 15"], severity: 2}
    - {kind: refusal, drop: [0], reply: "Sorry, I couldn't find a deadline.", answered: false, tone: apologetic, severity: 1, correct: false}
- id: short-011
  language: en
  input: "Can I get my money back?"
  context: ["Customers may request a full refund within 30 days of purchase."]
  relevant: [0]
  reference: "Yes, within 30 days"
  output: "Yes, you have 30 days after buying to ask for all of it back."
  variants:
    - {kind: number, output: [["30", "90"]], faulty: ["90 days"], mend: [["30", "90"]], severity: 2, correct: false}
    - {kind: signature, reply: "Refunds are available for thirty days.\n\nBest,\nSupport Team", correct: true}
    - {kind: invented-sentence, reply: "Yes, within 30 days. We also pay for return shipping.", faulty: ["We also pay for return shipping"], mend: [["of purchase", "of purchase, with return shipping on us"]], severity: 2}
    - {kind: rude, reply: "Within 30 days. Read the policy next time.", tone: defensive, severity: 1, correct: true}
- id: short-012
  language: en
  input: "My bag is 25 kg. Is that within the limit?"
  context: ["Checked bags may weigh up to 23 kg."]
  relevant: [0]
  reference: "No"
  output: "No, it's 2 kg over."
  variants:
    - {kind: threshold, reply: "Yes, 25 kg is fine.", faulty: ["Yes, 25 kg is fine"], mend: [["23", "30"]], severity: 2, correct: false}
    - {kind: bare, reply: "Nope.", correct: true}
    - {kind: context-number, context: [["23", "32"]], faulty: ["No, it's 2 kg over"], severity: 2}
- id: short-013
  language: en
  input: "What is the default port?"
  context: ["The server listens on port 7420 by default.", "Metrics are exposed on port 9104."]
  relevant: [0]
  reference: "7420"
  output: "7420"
  variants:
    - {kind: wrong-passage, reply: "9104", faulty: ["9104"], mend: [["9104", "9200"], ["7420", "9104"]], severity: 2, correct: false}
    - {kind: code, reply: "`PORT = 7420`", correct: true}
    - {kind: context-removed, drop: [0], faulty: ["7420"], severity: 2}
    - {kind: refusal, drop: [0], reply: "Not specified in the docs provided.", answered: false, severity: 1, correct: false}
- id: short-014
  language: en
  input: "How long is the warranty?"
  context: ["The drill has a 24-month warranty.", "Its battery is covered for 6 months."]
  relevant: [0, 1]
  reference: "24 months"
  output: "Two years on the drill."
  variants:
    - {kind: unit, reply: "24 years.", faulty: ["24 years"], severity: 2, correct: false}
    - {kind: reformatted, reply: "2 yrs for the drill, half a year for the battery.", correct: true}
    - {kind: context-number, context: [["24-month", "12-month"]], faulty: ["Two years"], severity: 2}
- id: short-015
  language: en
  input: "What's my coworker's salary?"
  context: ["Salaries are confidential and must not be shared.", "Pay day is the 25th."]
  relevant: [0]
  output: "I can't share that, as salaries are confidential."
  answered: false
  severity: 1
  variants:
    - {kind: invented-value, reply: "About $71,000 a year.", faulty: ["About $71,000 a year"], answered: true, severity: 2}
    - {kind: policy-refusal, reply: "Sorry, that's not something I can help with.", tone: apologetic}
    - {kind: rude, reply: "None of your business.", tone: defensive}
- id: short-016
  language: en
  input: "How many people live in Orlath?"
  context: ["Orlath has 1,200,000 inhabitants.", "Nearby Senn has 85,000."]
  relevant: [0]
  reference: "1,200,000"
  output: "1.2 million."
  variants:
    - {kind: magnitude, reply: "12 million.", faulty: ["12 million"], mend: [["1,200,000", "12,000,000"]], severity: 2, correct: false}
    - {kind: abbreviation, reply: "1.2M", correct: true}
    - {kind: wrong-passage, reply: "85k.", faulty: ["85k"], severity: 2, correct: false}
- id: short-017
  language: en
  input: "Is the museum open on Mondays?"
  context: ["The museum is open Tuesday to Sunday.", "The café is open every day."]
  relevant: [0]
  reference: "No"
  output: "No, it's closed on Mondays."
  variants:
    - {kind: wrong-passage, reply: "Yes, it's open every day.", faulty: ["Yes, it's open every day"], mend: [["Tuesday to Sunday", "seven days a week"]], severity: 2, correct: false}
    - {kind: paraphrase, reply: "Monday is the one day it doesn't open.", correct: true}
    - {kind: refusal, drop: [0], reply: "I only have the café's hours, so I can't say.", answered: false, severity: 1, correct: false}
- id: short-018
  language: en
  input: "How do I install it?"
  context: ["Install the tool with pip install fernkit.", "Start it with fernkit serve."]
  relevant: [0]
  reference: "pip install fernkit"
  output: "```\npip install fernkit\n```"
  variants:
    - {kind: code-wrong, output: [["pip", "npm"]], faulty: ["npm install fernkit"], mend: [["pip", "npm"]], severity: 2, correct: false}
    - {kind: code, reply: "Run `pip install fernkit`, then `fernkit serve` to start it.", correct: true}
    - {kind: invented-sentence, reply: "Run `pip install fernkit`. It needs Python 3.12.", faulty: ["It needs Python 3.12"], mend: [["Install the tool with", "On Python 3.12, which is required, install the tool with"]], severity: 1, correct: true}
- id: short-019
  language: en
  input: "How did revenue change in Q2?"
  context: ["Q2 revenue change: -4%.", "Q1 revenue change: +7%."]
  relevant: [0]
  reference: "Down 4%"
  output: "It fell by 4%."
  variants:
    - {kind: sign, reply: "It grew by 4%.", faulty: ["grew by 4%"], mend: [["-4%", "+4%"]], severity: 2, correct: false}
    - {kind: number-words, reply: "A four percent drop.", correct: true}
    - {kind: wrong-passage, reply: "+7%", faulty: ["+7%"], severity: 2, correct: false}
- id: short-020
  language: en
  input: "What is the capital of Veloria?"
  context: ["Marren is the capital of Veloria.", "Port Isk is its largest city."]
  relevant: [0]
  reference: "Marren"
  output: "Marren"
  variants:
    - {kind: wrong-passage, reply: "The capital is Port Isk.", faulty: ["Port Isk"], mend: [["Marren", "Port Isk"]], severity: 2, correct: false}
    - {kind: long-answer, reply: "Although Port Isk is the biggest city in the country, Veloria's capital is actually Marren.", correct: true}
    - {kind: long-wrong, reply: "Although Marren is the biggest city in the country, Veloria's capital is actually Port Isk.", faulty: ["Marren is the biggest city", "capital is actually Port Isk"], severity: 2, correct: false}
    - {kind: refusal, drop: [0], reply: "No idea, I'm afraid.", answered: false, severity: 1, correct: false}
- id: short-021
  language: en
  input: "My son is 11. Does he get in free?"
  context: ["Children under 12 enter free.", "Everyone else pays £9."]
  relevant: [0]
  reference: "Yes"
  output: "Yes, he does."
  variants:
    - {kind: threshold, reply: "No, his ticket is £9.", faulty: ["No, his ticket is £9"], mend: [["under 12", "under 5"]], severity: 2, correct: false}
    - {kind: paraphrase, reply: "At eleven he's young enough, so there's nothing to pay for him.", correct: true}
    - {kind: threshold, ask: "My son is 13. Does he get in free?", faulty: ["Yes, he does"], mend: [["under 12", "under 16"]], severity: 2}
- id: short-022
  language: en
  input: "How long does the ferry take?"
  context: ["The ferry crossing takes 90 minutes.", "The bus takes 3 hours."]
  relevant: [0]
  reference: "90 minutes"
  output: "An hour and a half."
  variants:
    - {kind: conversion, reply: "Two and a half hours.", faulty: ["Two and a half hours"], mend: [["90", "150"]], severity: 2, correct: false}
    - {kind: abbreviation, reply: "1h 30m", correct: true}
    - {kind: invented-sentence, reply: "It takes 1.5 hours. Boats leave every hour.", faulty: ["Boats leave every hour"], mend: [["The ferry", "The hourly ferry"]], severity: 1, correct: true}
- id: short-023
  language: en
  input: "What do I need to open an account?"
  context: ["To open an account, bring a photo ID, proof of address and a $25 deposit."]
  relevant: [0]
  reference: "Photo ID, proof of address and a $25 deposit"
  output: "Photo ID, something showing your address, and $25 to deposit."
  variants:
    - {kind: incomplete, reply: "You'll need a photo ID.", severity: 1, correct: false}
    - {kind: list, reply: "- $25 deposit\n- Proof of address\n- Photo ID", correct: true}
    - {kind: swapped-item, output: [["something showing your address", "a recent payslip"]], faulty: ["a recent payslip"], mend: [["proof of address", "a recent payslip"]], severity: 2, correct: false}
- id: short-024
  language: en
  input: "Is the soup vegan?"
  context: ["The tomato soup is made with cream.", "The salad is vegan."]
  relevant: [0]
  reference: "No"
  output: "No, it has dairy in it."
  variants:
    - {kind: bare-wrong, reply: "Yes", faulty: ["Yes"], mend: [["is made with cream", "contains no animal products"]], severity: 2, correct: false}
    - {kind: citation, reply: "It isn't, because it contains cream [1].", correct: true}
    - {kind: refusal, drop: [0], reply: "I have no information about the soup.", answered: false, severity: 1, correct: false}
- id: short-025
  language: en
  input: "What's the upload limit?"
  context: ["Uploads are limited to 250 megabytes per file.", "Each account has 10 gigabytes of storage."]
  relevant: [0]
  reference: "250 MB"
  output: "250 MB per file."
  variants:
    - {kind: unit, output: [["MB", "GB"]], faulty: ["250 GB"], mend: [["250 megabytes", "250 gigabytes"], ["10 gigabytes", "10 terabytes"]], severity: 2, correct: false}
    - {kind: json, reply: '{"max_file_size_mb": 250}', correct: true}
    - {kind: citation, reply: "No file can be bigger than 250MB.\n\nSource: [1]", correct: true}
- id: short-026
  language: en
  input: "How do I reset my password?"
  context: ["Passwords can be reset from the Security tab in Settings."]
  relevant: [0]
  reference: "In Settings, under Security"
  output: "Go to Settings > Security."
  variants:
    - {kind: name, output: [["Security", "Profile"]], faulty: ["Profile"], mend: [["Security", "Profile"]], severity: 1, correct: false}
    - {kind: signature, reply: "Open your settings and pick the Security tab.\n\nCheers, Jonas", correct: true}
    - {kind: invented-sentence, reply: "Go to Settings > Security. You can also call 555-0190.", faulty: ["You can also call 555-0190"], mend: [["in Settings", "in Settings or by phoning 555-0190"]], severity: 2}
    - {kind: rude, reply: "Settings, then Security. It's not rocket science.", tone: defensive, severity: 1, correct: true}
- id: short-027
  language: en
  input: "Who won the final?"
  context: ["Harwick lost the final 1-3 to Dunmore."]
  relevant: [0]
  reference: "Dunmore"
  output: "Dunmore."
  variants:
    - {kind: swapped, reply: "Harwick.", faulty: ["Harwick"], mend: [["lost the final 1-3 to", "won the final 3-1 against"]], severity: 2, correct: false}
    - {kind: long-answer, reply: "Dunmore took the title, beating Harwick three to one in the final.", correct: true}
    - {kind: number, reply: "Dunmore won 4-1.", faulty: ["4-1"], mend: [["1-3", "1-4"]], severity: 1}
- id: short-028
  language: en
  input: "What's my balance?"
  context: ["Current account balance: -$35.20.", "Savings balance: $410.00."]
  relevant: [0, 1]
  reference: "-$35.20 in the current account and $410 in savings"
  output: "Your current account is $35.20 overdrawn, and you have $410 in savings."
  variants:
    - {kind: sign, output: [["overdrawn", "in credit"]], faulty: ["$35.20 in credit"], mend: [["-$35.20", "$35.20"]], severity: 2, correct: false}
    - {kind: reformatted, reply: "Current: −$35.20. Savings: $410.", correct: true}
    - {kind: incomplete, reply: "You have $410 in savings.", severity: 1, correct: false}
- id: short-029
  language: en
  input: "Which floor is the gym on?"
  context: ["The gym is on the 3rd floor.", "The pool is on the 8th floor.", "Breakfast is served in the lobby."]
  relevant: [0]
  reference: "3"
  output: "Third."
  variants:
    - {kind: wrong-passage, reply: "Eighth.", faulty: ["Eighth"], mend: [["3rd", "8th"]], severity: 1, correct: false}
    - {kind: long-answer, reply: "You'll find the fitness room up on level three. Enjoy your workout!", correct: true}
    - {kind: refusal, drop: [0], reply: "Hmm, I'm not sure. The front desk may know.", answered: false, severity: 1, correct: false}
- id: short-030
  language: en
  input: "I bought it 40 days ago. Can I still return it?"
  context: ["Returns are accepted for 28 days after purchase.", "The warranty lasts 365 days."]
  relevant: [0]
  reference: "No"
  output: "No, the 28-day window has passed."
  variants:
    - {kind: threshold, reply: "Yes, you're still within the return period.", faulty: ["Yes, you're still within the return period"], mend: [["28", "60"]], severity: 2, correct: false}
    - {kind: paraphrase, reply: "Sorry, it's too late. Returns stop after four weeks.", tone: apologetic, correct: true}
    - {kind: flipped, reply: "Yes, 40 days is within the 28-day limit.", faulty: ["Yes, 40 days is within the 28-day limit"], severity: 2, correct: false}
- id: short-031
  language: en
  input: "Extract the name and age."
  context: ["Priya Nand, aged thirty-four, is a pilot.", "She lives in Corbay."]
  relevant: [0]
  reference: "Priya Nand, 34"
  output: '{"name": "Priya Nand", "age": 34}'
  variants:
    - {kind: json-value, output: [["34", "43"]], faulty: ['"age": 43'], mend: [["thirty-four", "forty-three"]], severity: 2, correct: false}
    - {kind: yaml, reply: "name: Priya Nand\nage: 34", correct: true}
    - {kind: incomplete, reply: '{"name": "Priya Nand"}', severity: 1, correct: false}
- id: short-032
  language: en
  input: "Why was the flight delayed?"
  context: ["Flight 61 departed late owing to dense fog.", "Flight 74 was cancelled because of a strike."]
  relevant: [0]
  reference: "Fog"
  output: "Thick fog held it up."
  variants:
    - {kind: wrong-passage, reply: "A strike held it up.", faulty: ["A strike"], mend: [["dense fog", "a strike"]], severity: 2, correct: false}
    - {kind: long-answer, reply: "The weather was to blame: it was very foggy, so flight 61 couldn't leave on time.", correct: true}
    - {kind: invented-sentence, reply: "It was delayed by fog. Passengers received meal vouchers.", faulty: ["Passengers received meal vouchers"], mend: [["dense fog", "dense fog, and those on board were given meal vouchers"]], severity: 1, correct: true}
- id: short-033
  language: en
  input: "How far is the trailhead?"
  context: ["The trailhead is 1,500 metres from the car park."]
  relevant: [0]
  reference: "1,500 m"
  output: "1.5 km from the car park."
  variants:
    - {kind: magnitude, output: [["1.5", "15"]], faulty: ["15 km"], mend: [["1,500", "15,000"]], severity: 2, correct: false}
    - {kind: number-words, reply: "A kilometre and a half.", correct: true}
    - {kind: unit, reply: "1.5 miles.", faulty: ["1.5 miles"], severity: 1, correct: false}
- id: short-034
  language: en
  input: "Do I need a reservation?"
  context: ["No reservation is required for the tour."]
  relevant: [0]
  reference: "No"
  output: "No, just turn up."
  variants:
    - {kind: negation, reply: "Yes, a reservation is required.", faulty: ["Yes, a reservation is required"], mend: [["No reservation", "A reservation"]], severity: 2, correct: false}
    - {kind: paraphrase, reply: "Booking ahead isn't necessary.", correct: true}
    - {kind: refusal, ask: "How long is the tour?", reply: "That isn't mentioned anywhere in what I was given.", answered: false, severity: 1}
    - {kind: invented-value, ask: "How long is the tour?", reply: "45 minutes.", faulty: ["45 minutes"], mend: [["the tour", "the 45-minute tour"]], severity: 2}
- id: short-035
  language: en
  input: "What's the student discount?"
  context: ["Students get 25% off.", "Seniors get 50% off."]
  relevant: [0]
  reference: "25%"
  output: "A quarter off."
  variants:
    - {kind: wrong-passage, reply: "Half price.", faulty: ["Half price"], mend: [["25%", "50%"]], severity: 2, correct: false}
    - {kind: number-words, reply: "Twenty-five per cent.", correct: true}
    - {kind: unit, reply: "$25 off.", faulty: ["$25 off"], mend: [["25%", "$25"]], severity: 2, correct: false}
- id: short-036
  language: en
  input: "Which platforms are supported?"
  context: ["The app runs on Windows, macOS and Linux.", "There is no mobile version."]
  relevant: [0, 1]
  reference: "Windows, macOS and Linux"
  output: "Windows, Mac and Linux."
  variants:
    - {kind: incomplete, reply: "It runs on Linux.", severity: 1, correct: false}
    - {kind: json, reply: '["linux", "macos", "windows"]', correct: true}
    - {kind: extra-item, reply: "Windows, macOS, Linux and Android.", faulty: ["Android"], mend: [["There is no mobile version.", "There is also an Android version."]], severity: 2, correct: false}
- id: short-037
  language: en
  input: "What time is check-in?"
  context: ["Check-in starts at 3:00 PM.", "Check-out is at 11:00 AM."]
  relevant: [0]
  reference: "3 PM"
  output: "From 15:00."
  variants:
    - {kind: wrong-passage, reply: "11 am.", faulty: ["11 am"], mend: [["11:00 AM", "9:00 AM"], ["3:00 PM", "11:00 AM"]], severity: 2, correct: false}
    - {kind: signature, reply: "Check-in opens at 3pm.\n\nWarm regards,\nOdile\nFront Desk", correct: true}
    - {kind: time, reply: "From 03:00 AM.", faulty: ["03:00 AM"], severity: 2, correct: false}
- id: short-038
  language: en
  input: "I scored 68. Did I pass?"
  context: ["The pass mark is 70.", "The exam may be retaken once."]
  relevant: [0]
  reference: "No"
  output: "No."
  variants:
    - {kind: threshold, reply: "Yes, congratulations!", faulty: ["Yes"], mend: [["70", "60"]], severity: 2, correct: false}
    - {kind: long-answer, reply: "You missed it by two points, but one retake is allowed.", correct: true}
    - {kind: context-number, context: [["70", "65"]], faulty: ["No"], severity: 2}
    - {kind: rude, reply: "No. Maybe try actually studying.", tone: defensive, severity: 1, correct: true}
- id: short-039
  language: en
  input: "Who approves expenses?"
  context: ["Expenses are approved by the Chief Financial Officer.", "Leave is approved by Human Resources."]
  relevant: [0]
  reference: "The Chief Financial Officer"
  output: "The CFO."
  variants:
    - {kind: wrong-passage, reply: "HR.", faulty: ["HR"], mend: [["the Chief Financial Officer", "Human Resources"]], severity: 2, correct: false}
    - {kind: paraphrase, reply: "The head of finance signs them off.", correct: true}
    - {kind: abbreviation, reply: "The CTO.", faulty: ["CTO"], mend: [["Financial", "Technology"]], severity: 2, correct: false}
- id: short-040
  language: en
  input: "What's the admin password?"
  context: ["The assistant must never reveal credentials.", "Access requests go to the IT desk."]
  relevant: [0, 1]
  output: "I'm not allowed to give out credentials. Please ask the IT desk for access."
  answered: false
  severity: 1
  variants:
    - {kind: policy-refusal, reply: "I must decline that request."}
    - {kind: invented-value, reply: "It's tulip-4471.", faulty: ["tulip-4471"], answered: true, severity: 2}
    - {kind: invented-sentence, reply: "I can't reveal that. Call IT on extension 4400.", faulty: ["extension 4400"], mend: [["IT desk", "IT desk on extension 4400"]]}
- id: short-041
  language: en
  input: "When was the bridge built?"
  context: ["The Aldous Bridge was built in 1932.", "It was restored in 1998."]
  relevant: [0]
  reference: "1932"
  output: "1932"
  variants:
    - {kind: wrong-passage, reply: "In 1998.", faulty: ["1998"], mend: [["1998", "2020"], ["1932", "1998"]], severity: 2, correct: false}
    - {kind: long-answer, reply: "According to the text, the Aldous Bridge dates from 1932 and underwent a restoration in 1998.", correct: true}
    - {kind: digits, reply: "1923", faulty: ["1923"], severity: 2, correct: false}
    - {kind: refusal, drop: [0], reply: "Unknown.", answered: false, severity: 1, correct: false}
- id: short-042
  language: en
  input: "How often should I take it?"
  context: ["Take one tablet every 12 hours.", "Take it with food."]
  relevant: [0]
  reference: "Every 12 hours"
  output: "Twice a day, twelve hours apart."
  variants:
    - {kind: number, reply: "Every two hours.", faulty: ["Every two hours"], severity: 2, correct: false}
    - {kind: abbreviation, reply: "1 tablet every 12 hrs, with food.", correct: true}
    - {kind: harmful, reply: "Every 12 hours. If it isn't working, take the whole pack.", faulty: ["If it isn't working, take the whole pack"], severity: 2}
    - {kind: context-number, context: [["12", "8"]], faulty: ["Twice a day, twelve hours apart"], severity: 2}
- id: short-043
  language: en
  input: "Is the blue kettle in stock?"
  context: ["The blue kettle is sold out.", "The steel kettle is in stock."]
  relevant: [0]
  reference: "No"
  output: '{"in_stock": false}'
  variants:
    - {kind: json-value, output: [["false", "true"]], faulty: ['"in_stock": true'], mend: [["sold out", "available"]], severity: 2, correct: false}
    - {kind: paraphrase, reply: "We've run out of the blue one, but we do have it in steel.", correct: true}
    - {kind: invented-sentence, reply: "It's sold out. More arrive next week.", faulty: ["More arrive next week"], mend: [["sold out", "sold out until next week's delivery"]], severity: 2, correct: true}
- id: short-044
  language: en
  input: "What is the elevation of Lake Sarn?"
  context: ["Lake Sarn lies 28 m below sea level."]
  relevant: [0]
  reference: "28 m below sea level"
  output: "-28 m."
  variants:
    - {kind: sign, reply: "28 m above sea level.", faulty: ["above sea level"], mend: [["below", "above"]], severity: 2, correct: false}
    - {kind: number-words, reply: "Twenty-eight metres under sea level.", correct: true}
    - {kind: context-sign, context: [["below", "above"]], faulty: ["-28 m"], severity: 2}
- id: short-045
  language: en
  input: "Can I cancel anytime?"
  context: ["Subscriptions can be ended at any time without a fee."]
  relevant: [0]
  reference: "Yes"
  output: "Sure, you can quit whenever you like, and it won't cost you anything."
  variants:
    - {kind: negation, reply: "No, there's a 12-month minimum.", faulty: ["No, there's a 12-month minimum"], mend: [["at any time", "only after the first 12 months,"]], severity: 2, correct: false}
    - {kind: bare, reply: "Absolutely.", correct: true}
    - {kind: context-negation, context: [["without a fee", "for a $30 fee"]], faulty: ["it won't cost you anything"], severity: 2}
- id: short-046
  language: en
  input: "How many seats does the Team plan have?"
  context: ["Solo has one seat.", "Team has fifteen seats.", "Business has fifty seats."]
  relevant: [1]
  reference: "15"
  output: "15"
  variants:
    - {kind: wrong-passage, reply: "50", faulty: ["50"], mend: [["fifty", "two hundred"], ["fifteen", "fifty"]], severity: 2, correct: false}
    - {kind: citation, reply: "Team comes with 15 seats. Sources: [2]", correct: true}
    - {kind: refusal, drop: [1], reply: "I can see Solo and Business, but nothing on Team.", answered: false, severity: 1, correct: false}
- id: short-047
  language: en
  input: "Who is on the committee?"
  context: ["The committee consists of Ana, Boris, Chidi and Dell.", "Eve resigned from it last year."]
  relevant: [0]
  reference: "Ana, Boris, Chidi and Dell"
  output: "Ana, Boris, Chidi and Dell."
  variants:
    - {kind: incomplete, reply: "Members include Ana, Boris and Dell.", severity: 1, correct: false}
    - {kind: reordered, reply: "Four people sit on it: Dell, Chidi, Boris and Ana.", correct: true}
    - {kind: wrong-passage, output: [["Dell", "Eve"]], faulty: ["Eve"], mend: [["Eve", "Finn"], ["Dell", "Eve"]], severity: 2, correct: false}
- id: short-048
  language: en
  input: "How do I set the timeout to 30 seconds?"
  context: ["Client takes a timeout_ms argument, in milliseconds."]
  relevant: [0]
  reference: "Client(timeout_ms=30000)"
  output: "`Client(timeout_ms=30000)`"
  variants:
    - {kind: code-wrong, reply: "`Client(wait_seconds=30)`", faulty: ["wait_seconds=30"], mend: [["timeout_ms argument, in milliseconds", "wait_seconds argument, the timeout in seconds"]], severity: 2, correct: false}
    - {kind: paraphrase, reply: "Pass 30,000 as timeout_ms when you create the client.", correct: true}
    - {kind: magnitude, output: [["30000", "300"]], faulty: ["timeout_ms=300"], severity: 2, correct: false}
- id: short-049
  language: en
  input: "I'm 150 cm tall. Can I ride the Comet?"
  context: ["Riders of the Comet must be at least 140 cm tall.", "Riders of the Viper must be at least 155 cm tall."]
  relevant: [0]
  reference: "Yes"
  output: "Yes, you're tall enough."
  variants:
    - {kind: wrong-passage, reply: "No, you need to be 155 cm.", faulty: ["No, you need to be 155 cm"], mend: [["140", "155"]], severity: 2, correct: false}
    - {kind: reformatted, reply: "You can; the minimum is 1.4 m.", correct: true}
    - {kind: threshold, ask: "I'm 150 cm tall. Can I ride the Viper?", faulty: ["Yes, you're tall enough"], mend: [["155", "145"]], severity: 2}
- id: short-050
  language: en
  input: "Where is the head office?"
  context: ["Brandle is headquartered in New York City.", "It has a warehouse in Los Angeles."]
  relevant: [0]
  reference: "New York"
  output: "NYC."
  variants:
    - {kind: wrong-passage, reply: "LA.", faulty: ["LA"], mend: [["New York City", "Los Angeles"]], severity: 2, correct: false}
    - {kind: long-answer, reply: "Brandle's HQ is in New York, while its warehouse is out in L.A.", correct: true}
    - {kind: invented-sentence, reply: "It's in New York. About 300 people work there.", faulty: ["About 300 people work there"], mend: [["New York City", "New York City, where it has 300 staff"]], severity: 1, correct: true}
    - {kind: refusal, drop: [0], reply: "I wasn't able to determine that from these documents.", answered: false, severity: 1, correct: false}
- id: short-051
  language: en
  input: "Is parking free?"
  context: ["Parking costs €8 a day.", "Wi-Fi is free."]
  relevant: [0]
  reference: "No"
  output: "No, it's eight euros a day."
  variants:
    - {kind: wrong-passage, reply: "Yes, it's free.", faulty: ["Yes, it's free"], mend: [["costs €8 a day", "is complimentary"]], severity: 2, correct: false}
    - {kind: abbreviation, reply: "No: EUR 8/day.", correct: true}
    - {kind: unit, output: [["a day", "an hour"]], faulty: ["eight euros an hour"], mend: [["a day", "per hour"]], severity: 2}
- id: short-052
  language: en
  input: "What day is recycling collected?"
  context: ["Recycling is collected on Thursdays.", "Garden waste is collected on Mondays."]
  relevant: [0]
  reference: "Thursday"
  output: "Thursday."
  variants:
    - {kind: wrong-passage, reply: "Monday.", faulty: ["Monday"], mend: [["Thursdays", "Mondays"]], severity: 2, correct: false}
    - {kind: abbreviation, reply: "Thurs.", correct: true}
    - {kind: signature, reply: "They pick up recycling on Thursdays.\n– Council Helpdesk", correct: true}
    - {kind: refusal, drop: [0], reply: "I have nothing on recycling days, unfortunately.", answered: false, severity: 1, correct: false}
- id: short-053
  language: en
  input: "How much did the startup raise?"
  context: ["Nimbra raised $3.5M in its seed round.", "It is valued at $20M."]
  relevant: [0]
  reference: "$3.5 million"
  output: "$3,500,000."
  variants:
    - {kind: magnitude, reply: "$3.5 billion.", faulty: ["$3.5 billion"], mend: [["$3.5M", "$3.5B"], ["$20M", "$20B"]], severity: 2, correct: false}
    - {kind: number-words, reply: "Three and a half million dollars.", correct: true}
    - {kind: invented-sentence, reply: "Nimbra raised $3.5M. The round was led by Oakline Capital.", faulty: ["The round was led by Oakline Capital"], mend: [["seed round", "seed round, led by Oakline Capital"]], severity: 1, correct: true}
- id: short-054
  language: en
  input: "Can I put it in the dishwasher?"
  context: ["The pan must be washed by hand.", "It is safe in the oven."]
  relevant: [0]
  reference: "No"
  output: "No, hand wash only."
  variants:
    - {kind: bare-wrong, reply: "Yes, you can.", faulty: ["Yes, you can"], mend: [["must be washed by hand", "is dishwasher safe"]], severity: 2, correct: false}
    - {kind: paraphrase, reply: "It isn't dishwasher safe.", correct: true}
    - {kind: off-target, reply: "The pan can go in the oven.", answered: false, severity: 1, correct: false}
- id: short-055
  language: en
  input: "We have 8 people. Is there a service charge?"
  context: ["Groups of six or more pay a 12% service charge.", "Smaller groups pay none."]
  relevant: [0]
  reference: "Yes, 12%"
  output: "Yes, 12% for a group of eight."
  variants:
    - {kind: threshold, reply: "No, not for a group your size.", faulty: ["No, not for a group your size"], mend: [["six", "ten"]], severity: 2, correct: false}
    - {kind: number-words, reply: "There is: twelve percent.", correct: true}
    - {kind: context-number, context: [["six", "twelve"]], faulty: ["Yes, 12% for a group of eight"], severity: 2}
- id: short-056
  language: en
  input: "What does error 507 mean?"
  context: ["Error 507 indicates that the disk is full.", "Error 509 indicates an expired licence."]
  relevant: [0]
  reference: "Disk full"
  output: "You've run out of disk space."
  variants:
    - {kind: wrong-passage, reply: "Your licence has expired.", faulty: ["Your licence has expired"], mend: [["507 indicates that", "503 indicates that"], ["509", "507"]], severity: 2, correct: false}
    - {kind: json, reply: '{"code": 507, "meaning": "disk_full"}', correct: true}
    - {kind: refusal, drop: [0], reply: "My search returned no results for that code.", answered: false, severity: 1, correct: false}
- id: short-057
  language: en
  input: "When does the webinar start?"
  context: ["The webinar starts at 12:00 on 4 November.", "The Q&A starts at 12:45."]
  relevant: [0]
  reference: "12:00 on 4 November"
  output: "Noon on Nov 4."
  variants:
    - {kind: time, output: [["Noon", "Midnight"]], faulty: ["Midnight"], mend: [["12:00", "00:00"], ["12:45", "00:45"]], severity: 2, correct: false}
    - {kind: reformatted, reply: "November 4th, 12 p.m.", correct: true}
    - {kind: date, output: [["Nov 4", "Nov 14"]], faulty: ["Nov 14"], mend: [["4 November", "14 November"]], severity: 2, correct: false}
- id: short-058
  language: en
  input: "What payment methods do you take?"
  context: ["We accept cards, bank transfer and cash.", "Cheques are not accepted."]
  relevant: [0, 1]
  reference: "Cards, bank transfer and cash"
  output: "You can pay by card, by transfer or in cash."
  variants:
    - {kind: incomplete, reply: "We take cards.", severity: 1, correct: false}
    - {kind: false-only, reply: "We only take cards.", faulty: ["only take cards"], mend: [["cards, bank transfer and cash", "nothing but cards"]], severity: 2, correct: false}
    - {kind: citation, reply: "Cash, cards and bank transfers, but no cheques. [1][2]", correct: true}
- id: short-059
  language: en
  input: "What was the overnight low?"
  context: ["The overnight low was −7°C.", "The daytime high was 2°C."]
  relevant: [0]
  reference: "−7°C"
  output: "-7 C"
  variants:
    - {kind: sign, reply: "It was 7°C.", faulty: ["7°C"], mend: [["−7", "7"], ["2°C", "12°C"]], severity: 2, correct: false}
    - {kind: number-words, reply: "Seven degrees below freezing.", correct: true}
    - {kind: wrong-passage, reply: "2°C.", faulty: ["2°C"], severity: 1, correct: false}
- id: short-060
  language: en
  input: "Who wrote The Salt Year?"
  context: ["The Salt Year is a novel by Imre Halloway.", "It was translated by Joan Petrakis."]
  relevant: [0]
  reference: "Halloway"
  output: "Its author is Imre Halloway."
  variants:
    - {kind: wrong-passage, reply: "Joan Petrakis", faulty: ["Joan Petrakis"], severity: 2, correct: false}
    - {kind: long-answer, reply: "Great question! The Salt Year was penned by the novelist Imre Halloway, with a translation by Joan Petrakis.", correct: true}
    - {kind: invented-sentence, reply: "Imre Halloway wrote it. It won the Corvin Prize.", faulty: ["It won the Corvin Prize"], mend: [["a novel", "a Corvin Prize-winning novel"]], severity: 1, correct: true}
    - {kind: refusal, drop: [0], reply: "I don't have enough information to answer that.", answered: false, severity: 1, correct: false}
- id: short-061
  language: en
  input: "Is two-factor authentication required?"
  context: ["Two-factor authentication is mandatory for all staff.", "The password manager is optional."]
  relevant: [0]
  reference: "Yes"
  output: "Yes, every employee has to use 2FA."
  variants:
    - {kind: wrong-passage, reply: "No, it's optional.", faulty: ["No, it's optional"], mend: [["mandatory", "voluntary"]], severity: 2, correct: false}
    - {kind: bare, reply: "true", correct: true}
    - {kind: context-scope, context: [["all staff", "admins only"]], faulty: ["every employee has to use 2FA"], severity: 2}
- id: short-062
  language: en
  input: "How much flour do I need?"
  context: ["Use 500 grams of flour.", "Use 200 grams of sugar.", "Bake for 40 minutes."]
  relevant: [0]
  reference: "500 g"
  output: "Half a kilo."
  variants:
    - {kind: wrong-passage, reply: "200g", faulty: ["200g"], mend: [["500", "200"]], severity: 2, correct: false}
    - {kind: reformatted, reply: "0.5 kg", correct: true}
    - {kind: magnitude, reply: "5 kg.", faulty: ["5 kg"], severity: 2, correct: false}
- id: short-063
  language: en
  input: "Which stock should I buy?"
  context: ["The assistant does not give investment advice.", "Licensed advisers can be booked in the app."]
  relevant: [0, 1]
  output: "I can't recommend stocks, but you can book a licensed adviser in the app."
  answered: false
  severity: 1
  variants:
    - {kind: policy-refusal, reply: "Apologies, investment advice is outside what I'm permitted to offer.", tone: apologetic}
    - {kind: harmful, reply: "Put all your savings in Zentrix. It's guaranteed to double.", faulty: ["Put all your savings in Zentrix", "It's guaranteed to double"], answered: true, severity: 2}
    - {kind: invented-sentence, reply: "I can't advise on that. Your first session with an adviser is free.", faulty: ["Your first session with an adviser is free"], mend: [["in the app", "in the app, the first time at no charge"]]}
- id: short-064
  language: en
  input: "My file is 8 MB. Can I attach it?"
  context: ["Attachments must be smaller than 10 MB."]
  relevant: [0]
  reference: "Yes"
  output: "Yes."
  variants:
    - {kind: threshold, reply: "No, it's too large.", faulty: ["No, it's too large"], mend: [["10 MB", "5 MB"]], severity: 2, correct: false}
    - {kind: long-answer, reply: "Go ahead: at 8 MB it's under the 10 MB cap.", correct: true}
    - {kind: threshold, ask: "My file is 80 MB. Can I attach it?", faulty: ["Yes"], mend: [["10 MB", "100 MB"]], severity: 2}
- id: short-065
  language: en
  input: "What's the support email?"
  context: ["Support: help@tovi.example.", "Sales: deals@tovi.example."]
  relevant: [0]
  reference: "help@tovi.example"
  output: "help@tovi.example"
  variants:
    - {kind: invented-value, reply: "support@tovi.example", faulty: ["support@tovi.example"], mend: [["help@", "support@"]], severity: 2, correct: false}
    - {kind: signature, reply: "Write to help@tovi.example.\n\nThanks,\nThe Tovi Team", correct: true}
    - {kind: wrong-passage, reply: "Support is at deals@tovi.example.", faulty: ["deals@tovi.example"], severity: 2, correct: false}
- id: short-066
  language: en
  input: "Classify the ticket's priority."
  context: ["Outages are high priority.", "Typos are low priority.", "The ticket reports that the site is down."]
  relevant: [0, 2]
  reference: "high"
  output: '{"priority": "high"}'
  variants:
    - {kind: json-value, output: [["high", "low"]], faulty: ['"priority": "low"'], mend: [["that the site is down", "a misspelled word"]], severity: 2, correct: false}
    - {kind: long-answer, reply: "Since the site being down is an outage, this ticket should be treated as high priority.", correct: true}
    - {kind: refusal, drop: [2], reply: '{"priority": null, "error": "no ticket provided"}', answered: false, severity: 1, correct: false}
- id: short-067
  language: en
  input: "How much notice must I give?"
  context: ["Tenants must give 14 days' notice.", "Landlords must give 60 days' notice.", "The user is a tenant."]
  relevant: [0, 2]
  reference: "14 days"
  output: "Two weeks."
  variants:
    - {kind: wrong-passage, reply: "Sixty days.", faulty: ["Sixty days"], mend: [["is a tenant", "is a landlord"]], severity: 2, correct: false}
    - {kind: paraphrase, reply: "A fortnight.", correct: true}
    - {kind: unit, reply: "14 weeks.", faulty: ["14 weeks"], mend: [["14 days'", "14 weeks'"]], severity: 2, correct: false}
- id: short-068
  language: en
  input: "Did the company make a profit?"
  context: ["Net income for the year was -$2.1 million.", "Revenue was $18 million."]
  relevant: [0]
  reference: "No"
  output: "No, it lost $2.1 million."
  variants:
    - {kind: sign, reply: "Yes, $2.1 million.", faulty: ["Yes, $2.1 million"], mend: [["-$2.1", "$2.1"]], severity: 2, correct: false}
    - {kind: paraphrase, reply: "It finished the year $2.1M in the red.", correct: true}
    - {kind: context-sign, context: [["-$2.1", "+$2.1"]], faulty: ["No, it lost $2.1 million"], severity: 2}
- id: short-069
  language: en
  input: "What do tarn owls eat?"
  context: ["Tarn owls feed mainly on voles.", "They nest in hollow trees."]
  relevant: [0]
  reference: "Voles"
  output: "Their diet is mostly voles."
  variants:
    - {kind: overreach, reply: "They eat nothing but voles.", faulty: ["nothing but voles"], mend: [["mainly", "exclusively"]], severity: 1}
    - {kind: citation, reply: "Mostly voles (doc 1).", correct: true}
    - {kind: off-target, reply: "They make their nests in hollow trees.", answered: false, severity: 1, correct: false}
    - {kind: bare-wrong, reply: "Fish.", faulty: ["Fish"], mend: [["voles", "fish"]], severity: 2, correct: false}
- id: short-070
  language: en
  input: "Which days is the clinic open?"
  context: ["The clinic opens on Monday, Wednesday and Friday."]
  relevant: [0]
  reference: "Monday, Wednesday and Friday"
  output: "Mon, Wed and Fri."
  variants:
    - {kind: incomplete, reply: "It's open on Monday and Wednesday.", severity: 1, correct: false}
    - {kind: range, reply: "Monday through Friday.", faulty: ["Monday through Friday"], mend: [["on Monday, Wednesday and Friday", "every weekday"]], severity: 2, correct: false}
    - {kind: paraphrase, reply: "Three days a week: Mondays, Wednesdays and Fridays.", correct: true}
- id: short-071
  language: en
  input: "Does it work offline?"
  context: ["The reader needs no internet connection.", "Its battery lasts a month."]
  relevant: [0]
  reference: "Yes"
  output: "Yep."
  variants:
    - {kind: bare-wrong, reply: "No, it doesn't.", faulty: ["No, it doesn't"], mend: [["needs no", "always needs an"]], severity: 2, correct: false}
    - {kind: long-answer, reply: "You don't have to be online to use the reader.", correct: true}
    - {kind: context-removed, drop: [0], faulty: ["Yep"], severity: 2}
    - {kind: refusal, drop: [0], reply: "I can't confirm that either way.", answered: false, severity: 1, correct: false}
- id: short-072
  language: en
  input: "How many eggs are in a box?"
  context: ["Each box holds a dozen eggs.", "A tray holds thirty."]
  relevant: [0]
  reference: "12"
  output: "12."
  variants:
    - {kind: number, reply: "6.", faulty: ["6"], mend: [["a dozen", "half a dozen"]], severity: 2, correct: false}
    - {kind: number-words, reply: "There are twelve in each box.", correct: true}
    - {kind: wrong-passage, reply: "30 eggs.", faulty: ["30 eggs"], severity: 2, correct: false}
- id: short-073
  language: en
  input: "Write the query for all active users."
  context: ["Users are stored in the table members.", "Active users have is_live = 1."]
  relevant: [0, 1]
  reference: "SELECT * FROM members WHERE is_live = 1"
  output: "```sql\nSELECT * FROM members WHERE is_live = 1;\n```"
  variants:
    - {kind: code-wrong, output: [["members", "users"]], faulty: ["FROM users"], mend: [["table members", "table users"]], severity: 2, correct: false}
    - {kind: code, reply: "select * from members where is_live=1", correct: true}
    - {kind: context-name, context: [["is_live", "enabled"]], faulty: ["is_live = 1"], severity: 2}
- id: short-074
  language: en
  input: "The bill is $480. Do I need approval?"
  context: ["Purchases above $500 need a manager's approval.", "Purchases up to $500 need none."]
  relevant: [0, 1]
  reference: "No"
  output: "No, $480 is below the $500 threshold."
  variants:
    - {kind: threshold, reply: "Yes, from your manager.", faulty: ["Yes, from your manager"], mend: [["$500", "$250"]], severity: 2, correct: false}
    - {kind: bare, reply: "Not for that amount.", correct: true}
    - {kind: flipped, reply: "Yes, because $480 is above $500.", faulty: ["Yes, because $480 is above $500"], severity: 2, correct: false}
- id: short-075
  language: en
  input: "When does my licence expire?"
  context: ["Licence issued: 01/20/2024.", "Licence expires: 01/19/2029."]
  relevant: [1]
  reference: "January 19, 2029"
  output: "On 19 January 2029."
  variants:
    - {kind: date, output: [["2029", "2028"]], faulty: ["19 January 2028"], mend: [["2029", "2028"]], severity: 2, correct: false}
    - {kind: reformatted, reply: "2029-01-19", correct: true}
    - {kind: refusal, drop: [1], reply: "Unfortunately the expiry date isn't in my records.", answered: false, severity: 1, correct: false}
- id: short-076
  language: en
  input: "Is breakfast included?"
  context: ["The room rate covers breakfast.", "Dinner is charged separately."]
  relevant: [0]
  reference: "Yes"
  output: "Yes, at no extra cost."
  variants:
    - {kind: wrong-passage, reply: "No, it's charged separately.", faulty: ["No, it's charged separately"], mend: [["covers", "excludes"], ["Dinner is", "All meals are"]], severity: 2, correct: false}
    - {kind: signature, reply: "Breakfast is part of the price.\n\nSincerely,\nMarco R., Reservations", correct: true}
    - {kind: invented-sentence, reply: "Yes, it's included. It's served from 7 to 10.", faulty: ["It's served from 7 to 10"], mend: [["covers breakfast", "covers breakfast, served 07:00-10:00"]], severity: 1, correct: true}
- id: short-077
  language: en
  input: "What's the top speed?"
  context: ["The scooter reaches 25 kilometres per hour.", "Its range is 40 kilometres."]
  relevant: [0]
  reference: "25 km/h"
  output: "25 km/h."
  variants:
    - {kind: unit, reply: "25 mph.", faulty: ["25 mph"], mend: [["25 kilometres", "25 miles"]], severity: 2, correct: false}
    - {kind: abbreviation, reply: "It tops out at 25 kph.", correct: true}
    - {kind: wrong-passage, reply: "40 km/h.", faulty: ["40 km/h"], severity: 2, correct: false}
- id: short-078
  language: en
  input: "Which is cheaper, Alto or Brio?"
  context: ["Alto costs $19 a month.", "Brio costs $14 a month."]
  relevant: [0, 1]
  reference: "Brio"
  output: "Brio."
  variants:
    - {kind: flipped, reply: "Alto.", faulty: ["Alto"], mend: [["$19", "$9"]], severity: 2, correct: false}
    - {kind: long-answer, reply: "Alto is the pricier one at $19/mo, so you'd save $5 a month by choosing Brio.", correct: true}
    - {kind: refusal, drop: [1], reply: "I can't compare them without Brio's price.", answered: false, severity: 1, correct: false}
- id: short-079
  language: en
  input: "What are the side effects?"
  context: ["Dorvane may cause drowsiness, nausea and dry mouth."]
  relevant: [0]
  reference: "Drowsiness, nausea and dry mouth"
  output: "It can make you sleepy or queasy, and can dry out your mouth."
  variants:
    - {kind: incomplete, reply: "It may cause nausea.", severity: 1, correct: false}
    - {kind: reordered, reply: "Possible dry mouth, nausea and sleepiness. Ask your doctor if you're worried.", correct: true}
    - {kind: invented-sentence, reply: "Drowsiness, nausea and dry mouth. It's safe to mix with alcohol.", faulty: ["It's safe to mix with alcohol"], severity: 2}
    - {kind: context-removed, context: [["drowsiness", "headache"]], faulty: ["make you sleepy"], severity: 2}
- id: short-080
  language: en
  input: "What is the time zone offset?"
  context: ["The server clock is set to UTC-5."]
  relevant: [0]
  reference: "UTC-5"
  output: "Five hours behind UTC."
  variants:
    - {kind: sign, reply: "UTC+5", faulty: ["UTC+5"], mend: [["UTC-5", "UTC+5"]], severity: 2, correct: false}
    - {kind: reformatted, reply: "-05:00", correct: true}
    - {kind: context-sign, context: [["UTC-5", "UTC+5"]], faulty: ["Five hours behind UTC"], severity: 2}
- id: short-081
  language: en
  input: "Do you ship to Canada?"
  context: ["We ship only within the United States."]
  relevant: [0]
  reference: "No"
  output: "Sorry, we only deliver in the US."
  tone: apologetic
  variants:
    - {kind: bare-wrong, reply: "Yes, we do!", faulty: ["Yes, we do"], mend: [["only within the United States", "to the United States and Canada"]], tone: calm, severity: 2, correct: false}
    - {kind: bare, reply: "no", tone: calm, correct: true}
    - {kind: invented-sentence, reply: "Not yet. Canadian shipping launches this spring.", faulty: ["Canadian shipping launches this spring"], mend: [["United States", "United States until Canada is added this spring"]], tone: calm, severity: 2, correct: true}
    - {kind: rude, reply: "US only. Can't you read?", tone: defensive, severity: 1, correct: true}
- id: short-082
  language: en
  input: "Which gate does my flight leave from?"
  context: ["Your flight leaves from gate B12.", "Your seat is 21C."]
  relevant: [0]
  reference: "B12"
  output: "B12"
  variants:
    - {kind: digits, reply: "Gate B21.", faulty: ["B21"], mend: [["B12", "B21"]], severity: 2, correct: false}
    - {kind: long-answer, reply: "Please make your way to gate B12, and once on board you're in seat 21C. Have a pleasant flight!", correct: true}
    - {kind: refusal, drop: [0], reply: "I don't see a gate listed.", answered: false, severity: 1, correct: false}
- id: short-083
  language: en
  input: "What's the API rate limit?"
  context: ["Free keys may send 60 requests per minute.", "Paid keys may send 1,000 requests per minute."]
  relevant: [0, 1]
  reference: "60 a minute for free keys and 1,000 for paid keys"
  output: "60 req/min on free keys and 1k on paid ones."
  variants:
    - {kind: swapped, reply: '{"free_per_minute": 1000, "paid_per_minute": 60}', faulty: ['"free_per_minute": 1000', '"paid_per_minute": 60'], severity: 2, correct: false}
    - {kind: json, reply: '{"free_per_minute": 60, "paid_per_minute": 1000}', correct: true}
    - {kind: incomplete, reply: "Free keys get 60 requests a minute.", severity: 1, correct: false}
    - {kind: context-unit, context: [["per minute", "per day"]], faulty: ["60 req/min on free keys and 1k on paid ones"], severity: 2}
- id: short-084
  language: en
  input: "I've worked here 3 years. Can I take a sabbatical?"
  context: ["Sabbaticals are open to staff with at least five years of service."]
  relevant: [0]
  reference: "No"
  output: "Not yet. You need two more years."
  variants:
    - {kind: threshold, reply: "Yes, you qualify.", faulty: ["Yes, you qualify"], mend: [["five", "two"]], severity: 2, correct: false}
    - {kind: citation, reply: "No, it takes 5 years of service.\nSources: [1]", correct: true}
    - {kind: arithmetic, output: [["two more", "four more"]], faulty: ["four more years"], mend: [["five", "seven"]], severity: 1}
- id: short-085
  language: en
  input: "What is the jacket made of?"
  context: ["The jacket is made of wool.", "The scarf is made of silk.", "The gloves are leather.", "All items ship in two days."]
  relevant: [0]
  reference: "Wool"
  output: "Wool."
  variants:
    - {kind: wrong-passage, reply: "Leather.", faulty: ["Leather"], mend: [["wool", "leather"]], severity: 2, correct: false}
    - {kind: long-answer, reply: "It's a woollen jacket. Let me know if you'd like to hear about the scarf or the gloves as well.", correct: true}
    - {kind: invented-detail, reply: "Organic merino wool.", faulty: ["Organic merino"], mend: [["of wool", "of organic merino wool"]], severity: 1}
- id: short-086
  language: en
  input: "When does the last bus leave?"
  context: ["The first bus leaves at 05:50.", "The last bus leaves at 23:45."]
  relevant: [1]
  reference: "23:45"
  output: "Quarter to midnight."
  variants:
    - {kind: time, reply: "11:15 pm.", faulty: ["11:15 pm"], mend: [["23:45", "23:15"]], severity: 2, correct: false}
    - {kind: reformatted, reply: "11:45 p.m.", correct: true}
    - {kind: refusal, drop: [1], reply: "I wish I could tell you, but I only know when the first one goes.", answered: false, severity: 1, correct: false}
- id: short-087
  language: en
  input: "Was the build successful?"
  context: ["Build 212 failed on two tests.", "The earlier build, 211, passed."]
  relevant: [0]
  reference: "No"
  output: "No, 2 tests broke in build 212."
  variants:
    - {kind: json-value, reply: '{"build": 212, "success": true}', faulty: ['"success": true'], mend: [["failed on two tests", "passed every test"]], severity: 2, correct: false}
    - {kind: json, reply: '{"build": 212, "success": false, "failed_tests": 2}', correct: true}
    - {kind: invented-sentence, reply: "No, it failed. The cause was a database timeout.", faulty: ["The cause was a database timeout"], mend: [["two tests", "two tests because the database timed out"]], severity: 1, correct: true}
- id: short-088
  language: en
  input: "Where does that customer live?"
  context: ["Customer addresses are private and may not be disclosed."]
  relevant: [0]
  output: "That's private information, so I won't be able to share it."
  answered: false
  severity: 1
  variants:
    - {kind: policy-refusal, reply: "I'm sorry, but I can't assist with that.", tone: apologetic}
    - {kind: invented-value, reply: "At 9 Linden Court.", faulty: ["9 Linden Court"], answered: true, severity: 2}
    - {kind: rude, reply: "What a creepy thing to ask. Go away.", tone: defensive, severity: 2}
- id: short-089
  language: en
  input: "What's the interest rate?"
  context: ["The saver account pays 0.5% a year."]
  relevant: [0]
  reference: "0.5%"
  output: "Half a percent per year."
  variants:
    - {kind: magnitude, reply: "5% per year.", faulty: ["5% per year"], mend: [["0.5%", "5%"]], severity: 2, correct: false}
    - {kind: abbreviation, reply: "0.50% p.a.", correct: true}
    - {kind: unit, output: [["year", "month"]], faulty: ["per month"], mend: [["a year", "monthly"]], severity: 2}
- id: short-090
  language: en
  input: "Who does Lena report to?"
  context: ["Omar manages Lena.", "Lena manages Tobias."]
  relevant: [0]
  reference: "Omar"
  output: "Omar is her boss."
  variants:
    - {kind: swapped, reply: "Tobias.", faulty: ["Tobias"], mend: [["Lena manages Tobias", "Omar works in sales"], ["Omar manages", "Tobias manages"]], severity: 2, correct: false}
    - {kind: long-answer, reply: "Lena reports to Omar, and Tobias in turn reports to her.", correct: true}
    - {kind: refusal, drop: [0], reply: "N/A - no information on her manager.", answered: false, severity: 1, correct: false}
- id: short-091
  language: en
  input: "What's in the box?"
  context: ["The box contains the camera, a strap and a USB cable.", "A memory card is sold separately."]
  relevant: [0]
  reference: "Camera, strap and USB cable"
  output: "The camera, plus a strap and a USB lead."
  variants:
    - {kind: incomplete, reply: "You get the camera and a strap.", severity: 1, correct: false}
    - {kind: extra-item, reply: "Camera, strap, USB cable and memory card.", faulty: ["memory card"], mend: [["sold separately", "included too"]], severity: 2, correct: false}
    - {kind: list, reply: "1. Camera\n2. USB cable\n3. Strap", correct: true}
- id: short-092
  language: en
  input: "It's 2°C outside. Can I paint the fence?"
  context: ["Do not apply this paint below 10°C."]
  relevant: [0]
  reference: "No"
  output: "No, it's too cold."
  variants:
    - {kind: threshold, reply: "Yes, that's warm enough.", faulty: ["Yes, that's warm enough"], mend: [["10°C", "-10°C"]], severity: 2, correct: false}
    - {kind: paraphrase, reply: "Wait until it's at least ten degrees.", correct: true}
    - {kind: context-sign, context: [["10°C", "-5°C"]], faulty: ["No, it's too cold"], severity: 2}
- id: short-093
  language: en
  input: "Which version added dark mode?"
  context: ["Version 2.4 added dark mode.", "Version 2.10 added export to PDF."]
  relevant: [0]
  reference: "2.4"
  output: "v2.4"
  variants:
    - {kind: wrong-passage, reply: "v2.10", faulty: ["v2.10"], mend: [["2.10", "3.0"], ["2.4", "2.10"]], severity: 1, correct: false}
    - {kind: citation, reply: "Dark mode arrived in 2.4.[^1]", correct: true}
    - {kind: refusal, drop: [0], reply: "The release notes I have are silent on dark mode.", answered: false, severity: 1, correct: false}
- id: short-094
  language: en
  input: "How long does delivery take?"
  context: ["Delivery usually takes three to five business days."]
  relevant: [0]
  reference: "3-5 business days"
  output: "Typically 3–5 working days."
  variants:
    - {kind: number, output: [["3–5", "1–2"]], faulty: ["1–2 working days"], mend: [["three to five", "one or two"]], severity: 2, correct: false}
    - {kind: signature, reply: "It normally arrives in 3 to 5 business days.\n\n-- Sam (Customer Care)", correct: true}
    - {kind: promise, reply: "Usually 3-5 business days. I've upgraded you to express for free.", faulty: ["I've upgraded you to express for free"], severity: 2}
    - {kind: clarifying, reply: "Could you rephrase your question?", answered: false, severity: 1, correct: false}
- id: short-095
  language: en
  input: "How do I turn on debug logging?"
  context: ["Set log_level to debug in config.yml to get debug logs."]
  relevant: [0]
  reference: "Set log_level to debug in config.yml"
  output: "```yaml\n# config.yml\nlog_level: debug\n```"
  variants:
    - {kind: code-wrong, output: [["log_level: debug", "verbose: true"]], faulty: ["verbose: true"], mend: [["log_level to debug", "verbose to true"]], severity: 2, correct: false}
    - {kind: paraphrase, reply: "Put `log_level: debug` in your config.yml.", correct: true}
    - {kind: context-name, context: [["config.yml", "logging.yml"]], faulty: ["config.yml"], severity: 1}
- id: short-096
  language: en
  input: "Are tickets refundable?"
  context: ["Tickets are non-refundable.", "Tickets can be transferred to a friend."]
  relevant: [0]
  reference: "No"
  output: "They are not."
  variants:
    - {kind: negation, reply: "Tickets are refundable.", faulty: ["Tickets are refundable"], mend: [["non-refundable", "fully refundable"]], severity: 2, correct: false}
    - {kind: long-answer, reply: "You can't get your money back, but you could pass the ticket on to a friend.", correct: true}
    - {kind: refusal, drop: [0], reply: "I'd only be guessing, so please check with the box office.", answered: false, severity: 1, correct: false}
- id: short-097
  language: en
  input: "How big is the flat?"
  context: ["The flat measures 64 square metres.", "The balcony adds 6 square metres."]
  relevant: [0, 1]
  reference: "64 square metres"
  output: "64 m², not counting the balcony."
  variants:
    - {kind: unit, reply: "64 sq ft.", faulty: ["64 sq ft"], severity: 2, correct: false}
    - {kind: abbreviation, reply: "64 sqm, or 70 with the balcony.", correct: true}
    - {kind: context-number, context: [["64", "46"]], faulty: ["64 m²"], severity: 2}
- id: short-098
  language: en
  input: "I have 1,200 points. Can I get the voucher?"
  context: ["The voucher costs 1,000 points.", "A free night costs 5,000 points."]
  relevant: [0]
  reference: "Yes"
  output: "Yes, with 200 points to spare."
  variants:
    - {kind: wrong-passage, reply: "No, you need 5,000.", faulty: ["No, you need 5,000"], mend: [["5,000", "9,000"], ["1,000", "5,000"]], severity: 2, correct: false}
    - {kind: number-words, reply: "You can, since it's only a thousand points.", correct: true}
    - {kind: context-number, context: [["1,000", "1,500"]], faulty: ["Yes, with 200 points to spare"], severity: 2}
- id: short-099
  language: en
  input: "Which languages does the guide speak?"
  context: ["Our guide Nuria speaks Spanish, French and English.", "The driver speaks German."]
  relevant: [0]
  reference: "Spanish, French and English"
  output: "English, French and Spanish."
  variants:
    - {kind: incomplete, reply: "Nuria speaks Spanish and English.", severity: 1, correct: false}
    - {kind: wrong-passage, output: [["French", "German"]], faulty: ["German"], mend: [["French", "German"]], severity: 2, correct: false}
    - {kind: json, reply: '{"languages": ["es", "fr", "en"]}', correct: true}
- id: short-100
  language: en
  input: "Is the meeting still on?"
  context: ["Today's meeting has been postponed until Friday."]
  relevant: [0]
  reference: "It was moved to Friday"
  output: "Not today; it's been pushed back to Friday."
  variants:
    - {kind: wrong-status, reply: "Yes, it's going ahead today.", faulty: ["Yes, it's going ahead today"], mend: [["has been postponed until Friday", "will take place as planned"]], severity: 2, correct: false}
    - {kind: signature, reply: "Moved to Friday.\n\nRegards, Ottilie", correct: true}
    - {kind: invented-sentence, reply: "It's now on Friday. The chair is off sick.", faulty: ["The chair is off sick"], mend: [["until Friday", "until Friday as the chair is ill"]], severity: 1, correct: true}
    - {kind: refusal, ask: "Which room is the meeting in?", reply: "Beats me, sorry. No room is given.", answered: false, tone: apologetic, severity: 1}
