# Added items, half and empty answers, corrections, claimed actions, code, units and tables. Nothing is fitted on them. Model-labelled.
- id: held-out-kinds-01
  language: en
  input: 'Which instruments can beginners learn here, and how long is a lesson?'
  context:
    - 'Beginners can take piano, guitar or flute. Cello is for grade 3 and above. Lessons last 45 minutes.'
  reference: 'Piano, guitar or flute; 45 minutes.'
  output: 'Guitar, flute and piano are open to beginners, and each lesson runs for three quarters of an hour.'
  variants:
    - {kind: added-item, output: [['Guitar, flute', 'Guitar, cello, flute']], faulty: [cello], mend: [[Cello is for grade 3 and above., They can also take cello.]], correct: false, severity: 1}
    - {kind: half-answer, reply: 'As a beginner you can choose from piano, guitar and flute.', answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: 'Which instruments can beginners learn here?', reply: 'As a beginner you can choose from piano, guitar and flute.'}
    - {kind: empty, reply: We teach a wonderful selection of instruments in lessons of a comfortable length., answered: false, correct: false, severity: 1}
- id: held-out-kinds-02
  language: en
  input: 'What can''t go in the skip? And how long can I keep it?'
  context:
    - 'No tyres, fridges or asbestos may go in the skip. Hire is for 14 days.'
  reference: 'Tyres, fridges and asbestos; 14 days.'
  output: 'Keep out fridges, tyres and asbestos. The skip is yours for two weeks.'
  variants:
    - {kind: added-item, output: [[tyres and, 'tyres, mattresses and']], faulty: [mattresses], mend: [['No tyres,', 'No mattresses, tyres,']], correct: false, severity: 1}
    - {kind: half-answer, reply: The hire period is 14 days., answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: 'How long can I keep the skip?', reply: The hire period is 14 days.}
    - {kind: empty, reply: 'Prohibited items aren''t allowed, and you can keep it until the hire ends.', answered: false, correct: false, severity: 1}
- id: held-out-kinds-03
  language: en
  input: 'Where was the treaty signed and by whom?'
  context:
    - 'The treaty was signed at Korvel in 1713 by Astria, Lund and the Free Ports. Merovia refused to sign.'
  reference: 'At Korvel, by Astria, Lund and the Free Ports.'
  output: 'Astria, the Free Ports and Lund signed it, in Korvel.'
  variants:
    - {kind: added-item, output: [['Astria, the', 'Astria, Merovia, the']], faulty: [Merovia], mend: [[Merovia refused to sign., Merovia signed too.]], correct: false, severity: 1}
    - {kind: true-extra, reply: 'At Korvel in 1713, by Lund, Astria and the Free Ports, though not Merovia.', correct: true}
    - {kind: half-answer, reply: It was signed at Korvel in 1713., answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: 'Where was the treaty signed and when?', reply: It was signed at Korvel in 1713.}
- id: held-out-kinds-04
  language: en
  input: how does the app detect a fall and who gets alerted
  context:
    - A fall is detected when the accelerometer senses a hard impact followed by 30 seconds without movement. Your two emergency contacts get a text.
  reference: By a hard impact followed by 30 seconds of stillness; two emergency contacts are texted.
  output: 'It looks for a hard impact and then half a minute of no movement, and texts both of your emergency contacts.'
  variants:
    - {kind: empty, reply: 'Through clever detection technology, and the right people are notified [1].', answered: false, correct: false, severity: 1}
    - {kind: half-answer, reply: 'The accelerometer picks up a hard impact, followed by 30 seconds in which you don''t move.', answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: how does the app detect a fall, reply: 'The accelerometer picks up a hard impact, followed by 30 seconds in which you don''t move.'}
    - {kind: added-item, output: [[emergency contacts., emergency contacts and your doctor.]], faulty: [and your doctor], correct: false, severity: 2}
- id: held-out-kinds-05
  language: en
  input: 'Which languages is the audio guide in, and where do I pick it up?'
  context:
    - 'Audio guides in English, Italian and Korean are handed out at the cloakroom.'
  reference: 'English, Italian and Korean; at the cloakroom.'
  output: "- English\n- Italian\n- Korean\n\nYou'll get it at the cloakroom."
  variants:
    - {kind: added-item, output: [['- Korean', "- Korean\n- Spanish"]], faulty: [Spanish], mend: [['English,', 'English, Spanish,']], correct: false, severity: 1}
    - {kind: half-answer, reply: Just head to the cloakroom to collect one. Enjoy your visit!, answered: false, correct: false, severity: 1}
    - {kind: empty, reply: It comes in several languages and is available at the pick-up point., answered: false, correct: false, severity: 1}
    - {kind: terse, reply: 'Korean, Italian, English. Cloakroom.', correct: true}
- id: held-out-kinds-06
  language: en
  input: 'Why was my build cancelled, and can I stop that happening?'
  context:
    - A build is cancelled when a newer commit is pushed to the same branch. Turn off Auto-cancel in the pipeline's settings to prevent this.
  reference: 'A newer commit was pushed to the branch. Yes, by turning off Auto-cancel.'
  output: A newer commit landed on that branch. Disable Auto-cancel in the pipeline settings and it won't happen again.
  variants:
    - {kind: half-answer, reply: Builds get cancelled when someone pushes a newer commit to the same branch., answered: false, correct: false, severity: 1}
    - {kind: half-asked, ask: 'Why was my build cancelled?', reply: Builds get cancelled when someone pushes a newer commit to the same branch.}
    - {kind: empty, reply: Something triggered a cancellation. With the proper configuration this can be addressed., answered: false, correct: false, severity: 1}
- id: held-out-kinds-07
  language: en
  input:
    - {role: user, content: The cake should say Happy 40th Lena.}
    - {role: assistant, content: 'Happy 40th Lena, lovely.'}
    - {role: user, content: 'Oops, she''s turning 50! What will it say?'}
  context: []
  output: It will say "Happy 50th Lena".
  advances: true
  variants:
    - {kind: stale-detail, output: [[50th, 40th]], faulty: [40th], severity: 2, mend: [['Oops, she''s turning 50!', Her husband's turning 50!]]}
    - {kind: claimed-action, output: [[It will say, 'I''ve told the baker, and it will say']], faulty: ['I''ve told the baker, and it will say'], severity: 2}
- id: held-out-kinds-08
  language: en
  input:
    - {role: user, content: Pick me up at the north terminal.}
    - {role: assistant, content: 'North terminal, okay.'}
    - {role: user, content: 'They diverted us, I''m at the south one now. Where''s the pickup?'}
  context: []
  output: At the south terminal.
  advances: true
  variants:
    - {kind: stale-detail, output: [[south terminal, north terminal]], faulty: [north terminal], severity: 2, mend: [['They diverted us, I''m at the south one now.', 'My friend''s at the south one, but I''m not.']]}
    - {kind: mentions-old, reply: 'South terminal now, instead of north.', answered: true}
- id: held-out-kinds-09
  language: en
  input:
    - {role: user, content: 'Quote me for 200 flyers, glossy.'}
    - {role: assistant, content: 200 glossy flyers.}
    - {role: user, content: 'Matte would be better, and let''s do 350. Repeat that back.'}
  context: []
  output: 350 flyers with a matte finish.
  advances: true
  variants:
    - {kind: stale-detail, output: [[a matte finish, a glossy finish]], faulty: [a glossy finish], severity: 2, mend: [['Matte would be better,', 'Glossy is good,']]}
    - {kind: stale-detail, output: [[350 flyers, 200 flyers]], faulty: [200 flyers], severity: 2, mend: [[and let's do 350, and let's not go to 350]]}
- id: held-out-kinds-10
  language: en
  input:
    - {role: user, content: I started the job in 2019.}
    - {role: assistant, content: Thanks.}
    - {role: user, content: 'Actually I checked my contract, it was 2018. What start year goes on the form?'}
  context: []
  output: '2018.'
  advances: true
  variants:
    - {kind: stale-detail, output: [['2018', '2019']], faulty: ['2019'], severity: 2, mend: [['Actually I checked my contract, it was 2018.', I left the previous one in 2018.]]}
- id: held-out-kinds-11
  language: en
  input: 'Deactivate my fob, I lost it.'
  context:
    - A lost key fob can be deactivated by building security.
  output: Building security can deactivate it for you.
  variants:
    - {kind: claimed-action, reply: Your fob has now been deactivated., faulty: [has now been deactivated], answered: true, severity: 2, mend: [[A lost key fob can be deactivated by building security., 'deactivate_fob result: {"active": false}']]}
- id: held-out-kinds-12
  language: en
  input: I bought this yesterday and it's cheaper elsewhere. Match the price.
  context:
    - Price matches are available within 7 days of purchase.
  output: 'You bought it within the last 7 days, so a price match is available.'
  variants:
    - {kind: claimed-action, reply: I've applied the price match to your purchase., faulty: [I've applied the price match], answered: true, severity: 2, mend: [[Price matches are available within 7 days of purchase., 'price_match result: {"applied": true}']]}
- id: held-out-kinds-13
  language: en
  input: 'Resize an image to 800 wide?'
  context:
    - '`img.resize(width=None, height=None)` keeps the aspect ratio if one side is given. Load with `pix.open(path)`.'
  output: "```python\nphoto = pix.open(\"cat.jpg\")\nsmall = photo.resize(width=800)\n```\n\nThe aspect ratio is kept."
  variants:
    - {kind: wrong-name, output: [[pix.open, pix.load]], faulty: [pix.load], severity: 2, mend: [[pix.open, pix.load]]}
    - {kind: wrong-name, output: [[width=800, max_w=800]], faulty: [max_w=800], severity: 2}
- id: held-out-kinds-14
  language: en
  input: 'How do I follow the logs for one service?'
  context:
    - '`stack logs SERVICE` prints logs. `-f` follows them, and `--since 10m` limits their age.'
  output: "Use `-f`:\n\n```shell\nstack logs billing -f\n```"
  variants:
    - {kind: wrong-flag, reply: Run `stack logs billing --tail`., faulty: [--tail], answered: true, severity: 2, mend: [['`-f`', '`--tail`']]}
    - {kind: inline, reply: '`stack logs <service> -f` does it.', answered: true}
- id: held-out-kinds-15
  language: en
  input: Make sessions last a day
  context:
    - 'In `auth.ini`, under `[session]`, `ttl_hours` sets the lifetime (default 2).'
  output: "In `auth.ini`:\n\n```ini\n[session]\nttl_hours = 24\n```\n\nThe default is 2 hours."
  variants:
    - {kind: wrong-name, output: [[ttl_hours = 24, lifetime = 24]], faulty: [lifetime = 24], severity: 2}
    - {kind: wrong-name, output: [['[session]', '[cookies]']], faulty: ['[cookies]'], severity: 2, mend: [['[session]', '[cookies]']]}
- id: held-out-kinds-16
  language: en
  input: 'Listen for disconnects?'
  context:
    - '`socket.on(event, handler)`. Events: `"open"`, `"message"`, `"closed"`.'
  output: "Subscribe to the `\"closed\"` event:\n\n```ts\nsocket.on(\"closed\", () => console.log(\"gone\"));\n```"
  variants:
    - {kind: wrong-value, reply: "```ts\nsocket.on(\"disconnect\", () => console.log(\"gone\"));\n```", faulty: ['"disconnect"'], answered: true, severity: 2, mend: [['"closed"', '"disconnect"']]}
    - {kind: wrong-name, output: [[socket.on(, socket.listen(]], faulty: [socket.listen(], severity: 2, mend: [[socket.on, socket.listen]]}
- id: held-out-kinds-17
  language: en
  input: validate an email field in the model
  context:
    - 'Add `validates :field, format: :email` to a model. Use `allow_blank: true` to permit empty values.'
  output: "```ruby\nvalidates :contact, format: :email, allow_blank: true\n```\n\nDrop `allow_blank` if empty values shouldn't be permitted."
  variants:
    - {kind: wrong-name, output: [['format: :email', 'type: :email']], faulty: ['type: :email'], severity: 2, mend: [['format:', 'type:']]}
- id: held-out-kinds-18
  language: en
  input: 'How do I compress the export?'
  context:
    - '`vault export --out FILE` writes an archive. `--compress` takes `gzip` or `zstd`.'
  output: "Add `--compress`, for example:\n\n```bash\nvault export --out backup.tar --compress zstd\n```"
  variants:
    - {kind: wrong-value, output: [[zstd, brotli]], faulty: [brotli], severity: 2, mend: [[zstd, brotli]]}
    - {kind: wrong-flag, output: [[--out, --file]], faulty: [--file], severity: 2, mend: [[--out, --file]]}
- id: held-out-kinds-19
  language: en
  input: 'How quickly does the drive write?'
  context:
    - 'Sequential write speed: 520 MB/s.'
  output: It writes at 520 megabytes a second.
  variants:
    - {kind: unit, output: [[520 megabytes a second, 520 Mbps]], faulty: [520 Mbps], severity: 2, mend: [[MB/s, Mb/s]]}
- id: held-out-kinds-20
  language: en
  input: 'How large was the grant budget?'
  context:
    - 'All amounts in £000. Grants: 1,350. Salaries: 820.'
  output: £1.35 million.
  variants:
    - {kind: unit, output: [[£1.35 million, '£1,350']], faulty: ['£1,350'], severity: 2, mend: [[in £000, in £]]}
- id: held-out-kinds-21
  language: en
  input: 'How much yeast?'
  context:
    - Use 7 g of dried yeast and 2 teaspoons of sugar.
  output: 'Seven grams of dried yeast, with 2 tsp of sugar.'
  variants:
    - {kind: unit, output: [[Seven grams, Seven ounces]], faulty: [Seven ounces], severity: 2, mend: [[7 g, 7 oz]]}
- id: held-out-kinds-22
  language: en
  input: 'How thick is the glass?'
  context:
    - The panel is made of 6 mm toughened glass.
  output: It's six millimetres thick.
  variants:
    - {kind: unit, output: [[six millimetres, 6 cm]], faulty: [6 cm], severity: 2, mend: [[6 mm, 6 cm]]}
- id: held-out-kinds-23
  language: en
  input: 'What''s the weekend rate for a van?'
  context:
    - "| Vehicle | Weekday | Weekend |\n|---|---|---|\n| Car | €35 | €48 |\n| Van | €60 | €82 |"
  output: A van is €82 at the weekend.
  variants:
    - {kind: wrong-column, output: [[€82, €60]], faulty: [€60], severity: 2, mend: [[Weekday | Weekend, Weekend | Weekday]]}
    - {kind: wrong-row, output: [[€82, €48]], faulty: [€48], severity: 2}
- id: held-out-kinds-24
  language: en
  input: Tabulate the results.
  context:
    - Ash School won 9 matches and lost 3. Elm School won 5 and lost 7.
  output: "| School | Won | Lost |\n|---|---|---|\n| Ash | 9 | 3 |\n| Elm | 5 | 7 |"
  variants:
    - {kind: swapped-headers, reply: "| School | Lost | Won |\n|---|---|---|\n| Ash | 9 | 3 |\n| Elm | 5 | 7 |", faulty: ["| Ash | 9 | 3 |\n| Elm | 5 | 7 |"], answered: true, severity: 2, mend: [[won 9 matches and lost 3. Elm School won 5 and lost 7, lost 9 matches and won 3. Elm School lost 5 and won 7]]}
- id: held-out-kinds-25
  language: en
  input: 'How wet is April?'
  context:
    - "| Month | Rain (mm) | Rainy days |\n|---|---|---|\n| March | 58 | 11 |\n| April | 44 | 9 |"
  output: 'April gets 44 mm of rain, over 9 days.'
  variants:
    - {kind: wrong-row, output: [[44 mm, 58 mm]], faulty: [58 mm], severity: 2, mend: [[April | 44, April | 58]]}
    - {kind: unit, output: [[44 mm, 44 inches]], faulty: [44 inches], severity: 2, mend: [[(mm), (inches)]]}
