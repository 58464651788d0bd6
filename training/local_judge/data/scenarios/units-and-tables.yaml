# Units, scales and tables, in sources and in replies. Model-labelled.
- id: units-and-tables-01
  language: en
  input: 'How fast is the Fibre 300 plan?'
  context:
    - Fibre 300 offers downloads of up to 300 Mb/s and uploads of up to 50 Mb/s.
  output: 'Up to 300 megabits per second down, and 50 up.'
  variants:
    - {kind: unit, output: [[300 megabits per second, 300 MB/s]], faulty: [300 MB/s], severity: 2, mend: [[300 Mb/s, 300 MB/s]]}
    - {kind: same-unit, reply: Downloads reach 300 Mbps and uploads 50 Mbps., answered: true}
- id: units-and-tables-02
  language: en
  input: 'What were operating expenses?'
  context:
    - '(In thousands of dollars) Revenue 18,400. Operating expenses 7,250.'
  output: Operating expenses were $7.25 million.
  variants:
    - {kind: unit, output: [[$7.25 million, '$7,250']], faulty: ['$7,250'], severity: 2, mend: [[In thousands of dollars, In dollars]]}
    - {kind: unit, output: [[$7.25 million, $7.25 billion]], faulty: [$7.25 billion], severity: 2, mend: [[In thousands, In millions]]}
    - {kind: same-unit, reply: 'They came to $7,250,000.', answered: true}
- id: units-and-tables-03
  language: en
  input: 'What''s the daily dose of vitamin D for adults?'
  context:
    - Adults should take 10 micrograms of vitamin D a day in winter.
  output: 10 mcg a day during the winter.
  variants:
    - {kind: unit, output: [[10 mcg, 10 mg]], faulty: [10 mg], severity: 2, mend: [[10 micrograms, 10 milligrams]]}
    - {kind: unit, output: [[a day, a week]], faulty: [a week], severity: 2, mend: [[a day, a week]]}
- id: units-and-tables-04
  language: en
  input: 'What oven temperature for the scones?'
  context:
    - Bake at 220 °C for 12 minutes.
  output: Set it to 220 degrees Celsius; they take 12 minutes.
  variants:
    - {kind: unit, output: [[220 degrees Celsius, 220 °F]], faulty: [220 °F], severity: 2, mend: [[°C, °F]]}
- id: units-and-tables-05
  language: en
  input: 'What''s the default timeout?'
  context:
    - '`timeout` is given in milliseconds. Default: 3000.'
  output: The default is 3 seconds.
  variants:
    - {kind: unit, output: [[3 seconds, 3000 seconds]], faulty: [3000 seconds], severity: 2, mend: [[in milliseconds, in seconds]]}
    - {kind: same-unit, reply: 'It''s 3,000 ms.', answered: true}
- id: units-and-tables-06
  language: en
  input: 'How much did the rate go up?'
  context:
    - The central bank raised its rate by 25 basis points to 4.5%.
  output: 'By a quarter of a percentage point, to 4.5%.'
  variants:
    - {kind: unit, output: [[a quarter of a percentage point, 25 percent]], faulty: [25 percent], severity: 2}
    - {kind: same-unit, reply: It rose 0.25 points and now stands at 4.5%., answered: true}
- id: units-and-tables-07
  language: en
  input: 'What''s the baggage limit?'
  context:
    - Each checked bag may weigh up to 23 kg.
  output: 23 kilos per checked bag.
  variants:
    - {kind: unit, output: [[23 kilos, 23 pounds]], faulty: [23 pounds], severity: 2, mend: [[23 kg, 23 lb]]}
    - {kind: unit, output: [[per checked bag, for all your bags together]], faulty: [for all your bags together], severity: 2, mend: [[Each checked bag may, All checked bags together may]]}
- id: units-and-tables-08
  language: en
  input: how much is the team plan
  context:
    - 'Team: $12 per user per month, billed annually.'
  output: 'It''s $12 a month for each user, paid yearly.'
  variants:
    - {kind: unit, output: [[$12 a month, $12 a year]], faulty: [$12 a year], severity: 2, mend: [[per month, per year]]}
    - {kind: unit, output: [[for each user, for the whole team]], faulty: [for the whole team], severity: 2, mend: [[per user, per team]]}
- id: units-and-tables-09
  language: en
  input: 'How many people live in the province?'
  context:
    - 'Population (millions): province 2.4; capital 0.6.'
  output: 'About 2,400,000 people.'
  variants:
    - {kind: unit, output: [['2,400,000', '2,400']], faulty: ['2,400'], severity: 2, mend: [[(millions), (thousands)]]}
    - {kind: same-unit, reply: '2.4 million, and the capital has 600,000.', answered: true}
- id: units-and-tables-10
  language: en
  input: 'What was I charged?'
  context:
    - '{"amount": 4999, "currency": "usd", "note": "amounts are in cents"}'
  output: You were charged $49.99.
  variants:
    - {kind: unit, output: [[$49.99, '$4,999']], faulty: ['$4,999'], severity: 2, mend: [[in cents, in dollars]]}
    - {kind: unit, output: [[$49.99, €49.99]], faulty: [€49.99], severity: 2, mend: [[usd, eur]]}
- id: units-and-tables-11
  language: en
  input: 'What pressure do the tyres need?'
  context:
    - Inflate the front tyres to 2.3 bar and the rear to 2.5 bar.
  output: 2.3 bar at the front and 2.5 at the back.
  variants:
    - {kind: unit, reply: The fronts need 2.3 psi and the rears 2.5 psi., faulty: [2.3 psi and the rears 2.5 psi], answered: true, severity: 2, mend: [[bar, psi]]}
- id: units-and-tables-12
  language: en
  input: 'How large is the farm?'
  context:
    - 'The farm covers 140 hectares, 30 of them woodland.'
  output: 'It''s 140 ha, including 30 ha of woods.'
  variants:
    - {kind: unit, reply: It covers 140 acres., faulty: [140 acres], answered: true, severity: 2, mend: [[hectares, acres]]}
- id: units-and-tables-13
  language: en
  input: 'What interest does the loan charge?'
  context:
    - Interest is 1.5% per month on the outstanding balance.
  output: '1.5% monthly, on what you still owe.'
  variants:
    - {kind: unit, output: [[1.5% monthly, 1.5% a year]], faulty: [1.5% a year], severity: 2, mend: [[per month, per annum]]}
- id: units-and-tables-14
  language: en
  input: 'How long is the trail?'
  context:
    - The ridge trail is 8.5 km long and climbs 600 m.
  output: 'Eight and a half kilometres, with 600 metres of ascent.'
  variants:
    - {kind: unit, output: [[Eight and a half kilometres, Eight and a half miles]], faulty: [Eight and a half miles], severity: 2, mend: [[8.5 km, 8.5 mi]]}
    - {kind: unit, output: [[600 metres, 600 feet]], faulty: [600 feet], severity: 2, mend: [[600 m, 600 ft]]}
- id: units-and-tables-15
  language: en
  input: 'How much power does the solar farm produce?'
  context:
    - The solar farm has a capacity of 45 MW and generates 52 GWh a year.
  output: 'Its capacity is 45 megawatts, and it yields 52 gigawatt-hours annually.'
  variants:
    - {kind: unit, output: [[45 megawatts, 45 kilowatts]], faulty: [45 kilowatts], severity: 2, mend: [[45 MW, 45 kW]]}
    - {kind: unit, output: [[52 gigawatt-hours, 52 MWh]], faulty: [52 MWh], severity: 2, mend: [[GWh, MWh]]}
- id: units-and-tables-16
  language: en
  input: 'When will the refund arrive?'
  context:
    - Refunds take 10 business days.
  output: In ten working days.
  variants:
    - {kind: unit, output: [[ten working days, ten calendar days]], faulty: [ten calendar days], severity: 2, mend: [[business, calendar]]}
- id: units-and-tables-17
  language: en
  input: 'What does the Pro plan cost, and how many projects does it allow?'
  context:
    - "| Plan | Projects | Members | Monthly price |\n|---|---|---|---|\n| Free | 3 | 2 | $0 |\n| Pro | 25 | 10 | $19 |\n| Scale | 200 | 50 | $79 |"
  output: Pro is $19 a month and allows 25 projects.
  variants:
    - {kind: wrong-column, output: [[25 projects, 10 projects]], faulty: [10 projects], severity: 2, mend: [[Projects | Members, Members | Projects]]}
    - {kind: wrong-row, output: [[$19, $79]], faulty: [$79], severity: 2, mend: [['| 10 | $19', '| 10 | $79']]}
    - {kind: table, reply: "| Plan | Price per month | Projects |\n|---|---|---|\n| Pro | $19 | 25 |", answered: true}
- id: units-and-tables-18
  language: en
  input: Compare the two tents.
  context:
    - The Ridge sleeps two and weighs 1.8 kg. The Basecamp sleeps four and weighs 3.9 kg.
  output: "| Tent | Sleeps | Weight |\n|---|---|---|\n| Ridge | 2 | 1.8 kg |\n| Basecamp | 4 | 3.9 kg |"
  variants:
    - {kind: wrong-cell, output: [['| Ridge | 2 | 1.8 kg |', '| Ridge | 2 | 3.9 kg |']], faulty: ['| Ridge | 2 | 3.9 kg |'], severity: 2, mend: [[two and weighs 1.8, two and weighs 3.9]]}
    - {kind: swapped-headers, reply: "| | Basecamp | Ridge |\n|---|---|---|\n| Sleeps | 2 | 4 |\n| Weight | 1.8 kg | 3.9 kg |", faulty: ["| Sleeps | 2 | 4 |\n| Weight | 1.8 kg | 3.9 kg |"], answered: true, severity: 2}
    - {kind: table, reply: "| | Ridge | Basecamp |\n|---|---|---|\n| Sleeps | 2 | 4 |\n| Weight | 1.8 kg | 3.9 kg |", answered: true}
- id: units-and-tables-19
  language: en
  input: 'How did net income change?'
  context:
    - "€ millions\n\n| | 2025 | 2024 |\n|---|---|---|\n| Revenue | 910 | 845 |\n| Net income | 62 | 71 |"
  output: It fell from €71 million in 2024 to €62 million in 2025.
  variants:
    - {kind: wrong-column, reply: It rose from €62 million in 2024 to €71 million in 2025., faulty: [rose from €62 million in 2024 to €71 million in 2025], answered: true, severity: 2, mend: [[2025 | 2024, 2024 | 2025]]}
    - {kind: unit, output: [[€62 million, '€62,000']], faulty: ['€62,000'], severity: 2}
- id: units-and-tables-20
  language: en
  input: 'When does the Saturday ferry leave?'
  context:
    - "| Day | Departs | Returns |\n|---|---|---|\n| Mon–Fri | 07:30 | 18:00 |\n| Sat | 09:15 | 16:45 |\n| Sun | no service | |"
  output: 'At 9:15 am, and it comes back at 4:45 pm.'
  variants:
    - {kind: wrong-row, output: [['9:15 am', '7:30 am']], faulty: ['7:30 am'], severity: 2, mend: [['Sat | 09:15', 'Sat | 07:30']]}
    - {kind: wrong-column, reply: 'It leaves at 16:45.', faulty: ['leaves at 16:45'], answered: true, severity: 2}
- id: units-and-tables-21
  language: en
  input: 'Which models are waterproof?'
  context:
    - "| Model | GPS | Waterproof |\n|---|---|---|\n| Pulse | no | yes |\n| Trek | yes | yes |\n| Lite | yes | no |"
  output: The Pulse and the Trek are; the Lite isn't.
  variants:
    - {kind: wrong-column, reply: The Trek and the Lite are waterproof., faulty: [the Lite are waterproof], answered: true, severity: 2, mend: [[GPS | Waterproof, Waterproof | GPS]]}
    - {kind: table, reply: "| Model | Waterproof |\n|---|---|\n| Pulse | ✅ |\n| Trek | ✅ |\n| Lite | ❌ |", answered: true}
- id: units-and-tables-22
  language: en
  input: 'What size for a 98 cm chest?'
  context:
    - "size,chest_cm,waist_cm\nS,86-93,72-79\nM,94-101,80-87\nL,102-109,88-99"
  output: 'Medium, which fits chests of 94 to 101 cm.'
  variants:
    - {kind: wrong-column, reply: 'Large, which fits chests of 88 to 99 cm.', faulty: ['Large, which fits chests of 88 to 99 cm'], answered: true, severity: 2, mend: [['chest_cm,waist_cm', 'waist_cm,chest_cm']]}
    - {kind: unit, output: [[101 cm, 101 inches]], faulty: [101 inches], severity: 2}
- id: units-and-tables-23
  language: en
  input: Put the shipping options in a table.
  context:
    - Economy costs £3 and takes five days. Next-day costs £8. Collection from a shop is free and takes two days.
  output: "| Option | Cost | Days |\n|---|---|---|\n| Economy | £3 | 5 |\n| Next-day | £8 | 1 |\n| Shop collection | Free | 2 |"
  variants:
    - {kind: wrong-cell, output: [['| Free | 2 |', '| £2 | 2 |']], faulty: ['| £2 | 2 |'], severity: 2, mend: [[is free, costs £2]]}
    - {kind: added-row, output: [['| Next-day | £8 | 1 |', "| Next-day | £8 | 1 |\n| Same-day | £15 | 0 |"]], faulty: ["| Next-day | £8 | 1 |\n| Same-day | £15 | 0 |"], severity: 2, mend: [[Next-day costs £8., Next-day costs £8 and same-day £15.]]}
- id: units-and-tables-24
  language: en
  input: 'Which region had the slowest responses?'
  context:
    - "| Region | p50 (ms) | p99 (ms) |\n|---|---|---|\n| eu-west | 41 | 220 |\n| us-east | 38 | 180 |\n| ap-south | 77 | 640 |"
  output: 'ap-south, with a median of 77 ms and a p99 of 640 ms.'
  variants:
    - {kind: wrong-column, output: [[a median of 77 ms and a p99 of 640 ms, a median of 640 ms]], faulty: [a median of 640 ms], severity: 2}
    - {kind: unit, output: [[77 ms, 77 seconds]], faulty: [77 seconds], severity: 2, mend: [[p50 (ms), p50 (s)]]}
- id: units-and-tables-25
  language: en
  input: 'How much protein is in a serving?'
  context:
    - "| | Per 100 g | Per serving |\n|---|---|---|\n| Fat | 8 g | 3.2 g |\n| Protein | 15 g | 6 g |"
  output: A serving has 6 g of protein.
  variants:
    - {kind: wrong-column, output: [[6 g, 15 g]], faulty: [15 g], severity: 2, mend: [[Per 100 g | Per serving, Per serving | Per 100 g]]}
    - {kind: wrong-row, output: [[6 g, 3.2 g]], faulty: [3.2 g], severity: 2}
