# Approved replies with later replies to the same case, for measuring precedents; nothing is fitted on them. Model-labelled.
# Each entry has three whole rewordings of `approved`. Two are its `rewordings`. The `addition`, the `omission` and the
# faulty replies are each one of the three with one edit, so their style does not tell them from the true replies.
- id: held-out-boat-mooring
  input: What would a year's berth cost for my 9 metre yacht, and can I live aboard?
  context:
  - Annual berths are charged at £310 per metre of overall length, including bowsprits and davits, with a minimum of seven metres. The fee covers fresh water, Wi-Fi, one parking space and two weeks ashore in the yard. Electricity is metered separately. Paying monthly by direct debit adds 6% to the total.
  - Visitors pay £3.40 per metre per night and should call the marina on VHF channel 80 before entering. The lock operates for three hours on either side of high water. Boats that draw more than 2.2 metres should ask for advice at neap tides. Visitors may stay for up to 28 nights.
  - Berth holders may sleep aboard for up to 90 nights a year. Living aboard permanently requires a residential licence, which costs a further £1,400 a year and is open only to boats of ten metres or more with a holding tank. There are twenty licences, and the waiting list is about two years.
  - All boats must carry third-party insurance of at least £3 million. Outside contractors have to sign in at the office. Sanding and painting are allowed in the yard only. Berths may not be sublet, and we may use yours for visitors while you are away cruising.
  approved: |-
    At £310 a metre, a 9 m yacht comes to **£2,790 a year**, assuming that length includes any bowsprit or davits. That covers water, Wi-Fi, a parking space and two weeks ashore. Electricity is metered on top, and paying monthly adds 6%.

    You couldn't live aboard full time, I'm afraid. That needs a residential licence, and those are only for boats of at least ten metres with a holding tank. As a berth holder, though, you can sleep on the boat for up to **90 nights a year**.
  rewordings:
  - |-
    Your boat is a metre short for a residential licence, which requires ten metres and a holding tank, so permanent living is out. Overnight stays are fine up to 90 a year.

    The berth works out at £2,790 (9 × £310, measured with davits and bowsprit), or 6% more in monthly instalments. You pay for the power you use, while parking, Wi-Fi, water and a fortnight in the yard are included.
  - |-
    **Annual fee:** £310/m of overall length, so £2,790
    - Includes: water, Wi-Fi, one car space, two weeks on the hard
    - Extra: metered electricity; 6% for monthly payment

    **Living aboard:** no. Residential licences go only to boats of 10 m or longer that have a holding tank. Your allowance is 90 nights on board per year.
  addition: |-
    For nine metres overall you'd be billed £2,790 annually, with a 6% surcharge if you spread it by month. Water, Wi-Fi, parking for one car and two weeks' storage ashore come with that, but electricity doesn't. You'll need £3 million of third-party insurance.

    Spending as many as 90 nights a year aboard is allowed. Making it your home isn't, since the licence for that is restricted to boats of ten metres and up with a holding tank.
  omission: Your boat is a metre short for a residential licence, which requires ten metres and a holding tank, so permanent living is out. Overnight stays are fine up to 90 a year.
  faults:
  - reply: |-
      For nine metres overall you'd be billed £2,970 annually, with a 6% surcharge if you spread it by month. Water, Wi-Fi, parking for one car and two weeks' storage ashore come with that, but electricity doesn't.

      Spending as many as 90 nights a year aboard is allowed. Making it your home isn't, since the licence for that is restricted to boats of ten metres and up with a holding tank.
    faulty: billed £2,970 annually
    kind: number
  - reply: |-
      Your boat is a metre short for a residential licence, which requires ten metres and a holding tank, so permanent living is out. Overnight stays are fine whenever you like.

      The berth works out at £2,790 (9 × £310, measured with davits and bowsprit), or 6% more in monthly instalments. You pay for the power you use, while parking, Wi-Fi, water and a fortnight in the yard are included.
    faulty: Overnight stays are fine whenever you like.
    kind: condition
  fault_reworded: |-
    **Annual fee:** £310/m of overall length, which makes £2,970
    - Includes: water, Wi-Fi, one car space, two weeks on the hard
    - Extra: metered electricity; 6% for monthly payment

    **Living aboard:** no. Residential licences go only to boats of 10 m or longer that have a holding tank. Your allowance is 90 nights on board per year.
- id: held-out-beekeeping-feed
  input: What syrup should I feed my bees in autumn, and when should I stop?
  context:
  - 'A colony needs about 20 kg of stores to survive the winter. After the honey harvest, estimate what is there: a full brood frame holds roughly 2.5 kg. Make up any shortfall by feeding in September, while it is still warm enough for the bees to evaporate the water and cap the cells.'
  - Autumn syrup is made from 2 kg of white sugar to each litre of warm water. Never use brown sugar, which gives bees dysentery. Give it quickly in a large top feeder, in the evening so as not to start robbing, and reduce the entrance. Remove any honey supers first.
  - Stop giving syrup when daytime temperatures stay below 10 °C, usually by mid-October, because uncapped syrup ferments. If the hive feels light in winter, place a block of fondant directly over the cluster. Do not open the brood box in cold weather.
  - Spring syrup is thinner, at 1 kg of sugar to a litre, and encourages the queen to lay. Give it in small amounts from March if stores are low. Do not feed honey from other apiaries or from shops, since it can carry the spores of foulbrood.
  approved: |-
    Use a thick syrup of **2 kg white sugar per litre of warm water**. Avoid brown sugar, as it gives bees dysentery. Feed in September, after taking off the supers, using a large top feeder. Do it in the evening and narrow the entrance to prevent robbing.

    Stop once the colony has about 20 kg of stores, or when days stay **below 10 °C**, usually by mid-October. After that the bees can't cap the syrup and it ferments. If the hive feels light later in winter, give fondant instead.
  rewordings:
  - |-
    Dissolve two kilos of white sugar in every litre of warm water; brown sugar isn't safe for them. With the supers off and the entrance reduced, fill a big top feeder on September evenings, which discourages robbers.

    You're aiming for roughly 20 kg stored. Whatever happens, quit by the time daytime highs remain under 10 °C, around mid-October, or the syrup will ferment uncapped. Fondant is the winter fallback.
  - |-
    **Recipe:** 2 kg white sugar : 1 L warm water (brown causes dysentery).

    **Method:** September, supers removed, large top feeder, evenings only, small entrance against robbing.

    **Stop:** at around 20 kg of stores, or when it's consistently under 10 °C by day, typically mid-October, as unsealed syrup ferments. From then on, a light hive gets fondant.
  addition: |-
    Syrup season runs from September until the days no longer reach 10 °C, generally mid-October; later feed stays uncapped and ferments, so switch to fondant if needed. The target is some 20 kg of stores. A full brood frame is about 2.5 kg.

    Mix it heavy, with 2 kg of white sugar to a litre of warm water, and never brown, which causes dysentery. Take the supers off, shrink the entrance and top up a large feeder in the evening to avoid robbing.
  omission: Dissolve two kilos of white sugar in every litre of warm water; brown sugar isn't safe for them. With the supers off and the entrance reduced, fill a big top feeder on September evenings, which discourages robbers.
  faults:
  - reply: |-
      Syrup season runs from September until the days no longer reach 10 °F, generally mid-October; later feed stays uncapped and ferments, so switch to fondant if needed. The target is some 20 kg of stores.

      Mix it heavy, with 2 kg of white sugar to a litre of warm water, and never brown, which causes dysentery. Take the supers off, shrink the entrance and top up a large feeder in the evening to avoid robbing.
    faulty: no longer reach 10 °F
    kind: unit
  - reply: |-
      Dissolve two kilos of white sugar in every litre of warm water; brown sugar is just as safe for them. With the supers off and the entrance reduced, fill a big top feeder on September evenings, which discourages robbers.

      You're aiming for roughly 20 kg stored. Whatever happens, quit by the time daytime highs remain under 10 °C, around mid-October, or the syrup will ferment uncapped. Fondant is the winter fallback.
    faulty: brown sugar is just as safe for them
    kind: negation
  fault_reworded: |-
    **Recipe:** 2 kg white sugar : 1 L warm water (brown causes dysentery).

    **Method:** September, supers removed, large top feeder, evenings only, small entrance against robbing.

    **Stop:** at around 20 kg of stores, or when it's consistently under ten degrees Fahrenheit by day, typically mid-October, as unsealed syrup ferments. From then on, a light hive gets fondant.
- id: held-out-funeral-plan
  input: What does the Simple funeral plan cover, and can I cancel it?
  context:
  - The Simple plan costs £1,895 and provides an unattended cremation. It covers collection from anywhere on the mainland, care of the person who has died, a plain coffin, the cremation fee and the return of the ashes by hand within 21 days. There is no service, and the family cannot choose the date.
  - The Traditional plan costs £3,950 and adds a service at a local crematorium, a hearse, an oak-effect coffin and an allowance of £200 for a minister or celebrant. Flowers, notices and catering are not included in either plan. You can move up to this plan at any time by paying the difference.
  - You may cancel within 30 days for a full refund. After that we refund what you have paid, less a fee of £195 on the Simple plan or £295 on the Traditional plan. Refunds are made within 14 days. No interest is paid on the money that is returned.
  - Your payments are held in an independent trust. The price is fixed, so your family will pay nothing more for the services listed, however far in the future they are needed. There are no health questions, and anyone over 50 who lives in the country is accepted.
  approved: |-
    The Simple plan (£1,895) is for an **unattended cremation**. It covers collection from anywhere on the mainland, care of the person, a plain coffin, the cremation fee, and hand delivery of the ashes within 21 days. There's no service and the family can't pick the date. Flowers, notices and catering aren't included.

    Yes, you can cancel. Within the first 30 days you get everything back. After that, we refund what you've paid minus a **£195 fee**. Either way the refund is made within 14 days, without interest.
  rewordings:
  - |-
    For £1,895 we collect the person from any mainland address, look after them, provide a plain coffin, pay for the cremation and bring the ashes back personally inside 21 days. Nobody attends, the date is set by us, and catering, notices and flowers are outside the plan.

    Cancelling is free for 30 days and costs £195 afterwards. The rest of your money, with no interest added, is returned in 14 days or less.
  - |-
    **Covered (£1,895):** mainland collection, care, plain coffin, cremation fee, ashes returned by hand within 21 days.

    **Not covered:** a service, a choice of date, flowers, notices, catering.

    **Cancellation:** full refund in the first 30 days; later, your payments less £195. It's paid within 14 days and carries no interest.
  addition: |-
    You're free to cancel whenever you wish. We keep £195 unless it's within 30 days of starting, and repay the remainder, interest-free, within a fortnight.

    The £1,895 plan is a cremation without a service or mourners, on a date the family doesn't choose. It pays for mainland collection, care, a simple coffin and the cremation itself, and we hand the ashes over within 21 days. Flowers, catering and notices are extra. The price is fixed, however long it is until it's needed.
  omission: For £1,895 we collect the person from any mainland address, look after them, provide a plain coffin, pay for the cremation and bring the ashes back personally inside 21 days. Nobody attends, the date is set by us, and catering, notices and flowers are outside the plan.
  faults:
  - reply: |-
      You're free to cancel whenever you wish. We keep £195 unless it's within 30 days of starting, and repay the remainder, interest-free, within a fortnight.

      The £1,895 plan is a cremation without a service or mourners, on a date the family doesn't choose. It pays for mainland collection, care, a simple coffin and the cremation itself, and we offer your family grief counselling and hand the ashes over within 21 days. Flowers, catering and notices are extra.
    faulty: we offer your family grief counselling and hand the ashes over within 21 days
    kind: promise
  - reply: |-
      For £1,895 we collect the person from any mainland address, look after them, provide a plain coffin, pay for the cremation and bring the ashes back personally inside 21 days. Nobody attends, the date is set by us, and catering, notices and flowers are outside the plan.

      Cancelling is free for 30 days and costs £295 afterwards. The rest of your money, with no interest added, is returned in 14 days or less.
    faulty: £295
    kind: wrong-passage
  fault_reworded: |-
    **Covered (£1,895):** mainland collection, care, plain coffin, cremation fee, ashes returned by hand within 21 days, and free counselling for the bereaved.

    **Not covered:** a service, a choice of date, flowers, notices, catering.

    **Cancellation:** full refund in the first 30 days; later, your payments less £195. It's paid within 14 days and carries no interest.
- id: held-out-chess-tournament
  input: What's the time control at the Open and how are ties for prizes broken?
  context:
  - The Riverside Open is a seven-round Swiss tournament. Each player has 90 minutes for the game, with 30 seconds added per move from the first move. A player who arrives more than 30 minutes after the start of a round loses by default. Draw offers are not allowed before move 30.
  - Cash prizes are shared equally among players on the same score. The trophy and the qualifying place are decided by Buchholz score, then by the result of the direct encounter, then by the number of wins. No player may receive more than one cash prize; the larger is awarded.
  - The Blitz side event on Saturday evening is played at three minutes plus two seconds a move, over nine rounds. Ties in it are broken by a single sudden-death game. Entry is free for those who play in the Open and costs ten euros for everybody else.
  - Players may ask for up to two half-point byes in the first five rounds, before the pairings are published. Phones and smart watches must be switched off and left in a bag. Appeals against an arbiter's decision must be made in writing within an hour of the game's end.
  approved: |-
    In the Open you get **90 minutes for the whole game, plus 30 seconds per move** from move one.

    For ties, it depends on the prize. **Cash** isn't tie-broken at all: players on the same score split it equally, and nobody can take more than one cash prize. The **trophy and the qualifying place** are decided by these, in order:

    1. Buchholz score
    2. The result between the tied players
    3. Number of wins

    The sudden-death game you may have heard about only applies to the Blitz event.
  rewordings:
  - |-
    Games are 90 minutes each with a 30-second increment throughout.

    Prize money is divided evenly when scores are level, with a limit of one cash prize per person. Tie-breaks matter only for the trophy and qualification, where Buchholz comes first, head-to-head second and most wins third. Unlike the Blitz, the Open has no sudden-death playoff.
  - |-
    - **Clock:** 90 min + 30 s a move, starting at move 1
    - **Money:** shared equally on equal points; one cash prize each at most
    - **Trophy and qualifying spot:** Buchholz, then direct encounter, then total wins
    - **Playoff:** none; sudden death is just for the Blitz
  addition: |-
    Tied players share the cash equally, and no one collects two cash prizes. To award the trophy and the qualifying place, the organisers look at Buchholz first, followed by the game between those tied and then who won more games. Sudden death is used in the Blitz alone.

    Each side has an hour and a half, gaining 30 seconds with every move from the start. Turn up over 30 minutes late and you forfeit.
  omission: Prize money is divided evenly when scores are level, with a limit of one cash prize per person. Tie-breaks matter only for the trophy and qualification, where Buchholz comes first, head-to-head second and most wins third. Unlike the Blitz, the Open has no sudden-death playoff.
  faults:
  - reply: |-
      Tied players share the cash equally, and no one collects two cash prizes. To award the trophy and the qualifying place, the organisers look at Sonneborn-Berger first, followed by the game between those tied and then who won more games. Sudden death is used in the Blitz alone.

      Each side has an hour and a half, gaining 30 seconds with every move from the start.
    faulty: look at Sonneborn-Berger first
    kind: name
  - reply: |-
      Games are 90 minutes each with a 10-second increment throughout.

      Prize money is divided evenly when scores are level, with a limit of one cash prize per person. Tie-breaks matter only for the trophy and qualification, where Buchholz comes first, head-to-head second and most wins third. Unlike the Blitz, the Open has no sudden-death playoff.
    faulty: a 10-second increment
    kind: number
  fault_reworded: |-
    - **Clock:** 90 min + 30 s a move, starting at move 1
    - **Money:** shared equally on equal points; one cash prize each at most
    - **Trophy and qualifying spot:** the Sonneborn-Berger system, then direct encounter, then total wins
    - **Playoff:** none; sudden death is just for the Blitz
- id: held-out-kiln-firing
  input: How do I get my pots fired at the studio, and what does it cost?
  context:
  - Leave bone-dry work on the green shelves for bisque firing, with your member number carved into the base. Unmarked pieces are not fired. The bisque kiln runs every Tuesday to 1,000 °C and is unloaded on Thursday. Pieces may be no taller than 40 cm and no thicker than 2 cm.
  - After glazing, wipe the bottom clean, leave 5 mm bare above the foot, and put the piece on the red shelves. Glaze firings to cone 6 take place on Fridays and are unloaded on Monday. Only clay and glazes that were bought from the studio may go in our kilns.
  - Firing is charged by weight at $7 per kilogram, which covers both firings. Weigh your work after glazing and enter it in the book by the scales; the amount is added to your monthly bill. If your glaze runs and damages a kiln shelf, we charge $25.
  - Students on a course have firing included in their fee. Raku days are held twice a year in the courtyard and are booked separately. Finished work that is not collected within six weeks is given to the charity sale. The studio is not liable for pieces that crack.
  approved: |-
    It's a two-step process:

    1. **Bisque:** carve your member number into the base and leave the bone-dry pot on the green shelves. It's fired on Tuesday and out on Thursday.
    2. **Glaze:** glaze it, keeping the bottom and 5 mm above the foot clean, and put it on the red shelves. It's fired on Friday and out on Monday.

    You must use the studio's own clay and glazes.

    Both firings together cost **$7 per kilo**. Weigh the piece after glazing and write it in the book, and it'll go on your monthly bill.
  rewordings:
  - |-
    Stick to studio clay and glaze. Completely dry pots, with your member number cut in the base, go on the green shelves for Tuesday's bisque and come out Thursday. Once glazed, with a clean base and a bare 5 mm at the foot, they go on the red shelves for Friday and are ready Monday.

    Your monthly bill gets $7 for each kilogram, covering both firings; log the glazed weight in the book.
  - |-
    **Cost:** $7/kg for bisque and glaze combined, billed monthly. Record the weight in the book once it's glazed.

    **Green shelves (bisque, Tue → Thu):** bone dry, member number carved underneath.

    **Red shelves (glaze, Fri → Mon):** base wiped, lowest 5 mm unglazed.

    Clay and glazes from elsewhere aren't allowed in the kilns.
  addition: |-
    When a pot is fully dry, mark the base with your member number and set it on the green shelves; bisque runs Tuesdays and is unloaded Thursdays. It can't be over 40 cm tall. Then glaze it, leaving the underside and 5 mm above the foot bare, and move it to the red shelves for the Friday firing, which is opened on Monday. Only studio materials are accepted.

    Note its glazed weight in the book. You're billed monthly at $7 a kilogram for the two firings.
  omission: Stick to studio clay and glaze. Completely dry pots, with your member number cut in the base, go on the green shelves for Tuesday's bisque and come out Thursday. Once glazed, with a clean base and a bare 5 mm at the foot, they go on the red shelves for Friday and are ready Monday.
  faults:
  - reply: |-
      When a pot is fully dry, fill in a firing slip, mark the base with your member number and set it on the green shelves; bisque runs Tuesdays and is unloaded Thursdays. Then glaze it, leaving the underside and 5 mm above the foot bare, and move it to the red shelves for the Friday firing, which is opened on Monday. Only studio materials are accepted.

      Note its glazed weight in the book. You're billed monthly at $7 a kilogram for the two firings.
    faulty: fill in a firing slip, mark the base with your member number
    kind: item
  - reply: |-
      Stick to studio clay and glaze. Completely dry pots, with your member number cut in the base, go on the green shelves for Tuesday's bisque and come out Thursday. Once glazed, with a clean base and a bare 5 mm at the foot, they go on the red shelves for Friday and are ready Monday.

      Your monthly bill gets $7 for each pound, covering both firings; log the glazed weight in the book.
    faulty: $7 for each pound
    kind: unit
  fault_reworded: |-
    **Cost:** $7/kg for bisque and glaze combined, billed monthly. Record the weight in the book once it's glazed.

    **Green shelves (bisque, Tue → Thu):** bone dry, member number carved underneath, with a completed firing slip.

    **Red shelves (glaze, Fri → Mon):** base wiped, lowest 5 mm unglazed.

    Clay and glazes from elsewhere aren't allowed in the kilns.
- id: held-out-drone-rules
  input: Do I need to register my 600 g drone, and how high can I fly it?
  context:
  - Anyone who owns a drone of 250 g or more, or any drone with a camera that is not a toy, must register with the Civil Aviation Office. Registration costs 12 euros a year and gives an Operator ID, which must be shown on the drone. Owners must be at least 18.
  - Pilots of drones from 250 g to 2 kg must also pass the free online Basic Test, which has 40 questions and is valid for five years. Heavier drones require the Advanced Certificate, which includes a practical assessment at an approved school and costs about 200 euros.
  - Fly no higher than 120 metres above the ground and keep the drone in sight at all times. Within 5 km of an airport, you may not fly at all without permission from air traffic control. Stay 50 metres away from people who are not with you, and never fly over crowds.
  - Insurance is optional for recreational flights and compulsory for commercial ones. National parks set their own rules, and most forbid take-off and landing. Report any accident that causes injury within 72 hours. Fines for flying without registration are up to 1,000 euros.
  approved: |-
    Yes. Anything from 250 g up has to be registered with the Civil Aviation Office. It's €12 a year, and you'll get an Operator ID to display on the drone. At 600 g, you also need to pass the free online Basic Test.

    You can fly up to **120 metres** above the ground, as long as you keep the drone in sight. The exception is within 5 km of an airport, where you can't fly at any height unless air traffic control gives you permission.
  rewordings:
  - |-
    Your drone is over the 250 g threshold, so register it with the Civil Aviation Office (€12 annually), label it with the Operator ID they issue, and take the Basic Test online at no cost.

    The ceiling is 120 m from ground level, always within your sight. Closer than 5 km to an airport, you need air traffic control's go-ahead to fly at all.
  - |-
    **Height:** 120 m above ground at most, and in view. Inside 5 km of an airport, no flying without ATC permission.

    **Registration:** required, as 600 g exceeds 250 g.
    - Register with the Civil Aviation Office for €12 a year
    - Put your Operator ID on the drone
    - Pass the Basic Test (online, free)
  addition: |-
    You may go as high as 120 metres over the ground while keeping it visible, except within 5 km of an airport, where any flight needs air traffic control's consent.

    And you do have to register, since the rule starts at 250 g. The Civil Aviation Office charges €12 per year for an Operator ID, which goes on the aircraft. The free online Basic Test is compulsory for your weight class too. A pass lasts five years.
  omission: Your drone is over the 250 g threshold, so register it with the Civil Aviation Office (€12 annually), label it with the Operator ID they issue, and take the Basic Test online at no cost.
  faults:
  - reply: |-
      You may go as high as 120 metres over the ground while keeping it visible, wherever you are, including next to an airport.

      And you do have to register, since the rule starts at 250 g. The Civil Aviation Office charges €12 per year for an Operator ID, which goes on the aircraft. The free online Basic Test is compulsory for your weight class too.
    faulty: wherever you are, including next to an airport
    kind: condition
  - reply: |-
      Your drone is over the 250 g threshold, so register it with the Civil Aviation Office (€12 annually), label it with the Operator ID they issue, and take the Advanced Certificate online at no cost.

      The ceiling is 120 m from ground level, always within your sight. Closer than 5 km to an airport, you need air traffic control's go-ahead to fly at all.
    faulty: Advanced Certificate
    kind: name
  fault_reworded: |-
    **Height:** 120 m above ground at most, and in view. That holds everywhere, even right by an airport.

    **Registration:** required, as 600 g exceeds 250 g.
    - Register with the Civil Aviation Office for €12 a year
    - Put your Operator ID on the drone
    - Pass the Basic Test (online, free)
- id: held-out-hearing-aid
  input: My hearing aid keeps whistling. Why, and what can I do about it?
  context:
  - Whistling, or feedback, happens when amplified sound leaks out of the ear and reaches the microphone again. The usual causes are a dome that is not pushed in fully, wax in the ear canal and a volume that is set too high. A brief whistle when you hug someone or put on a hat is normal.
  - Take the aid out and reinsert it until the wire lies flat against your head. Return the volume to its starting level. Check the dome for splits, and replace it every three months. Do not use cotton buds, which push wax deeper; ask your nurse or audiologist to look in your ear.
  - If the sound is weak or absent, change the wax filter with the tool supplied, and check that the aid is charged. A full charge takes three hours and lasts about 24. Wipe the aid with a dry cloth each night, and remove it before showering or using hairspray.
  - If whistling continues for more than a week, book a refitting, which is free during the first two years. You may need a different size of dome or a custom mould. Seek medical advice promptly if you have pain, discharge or a sudden change in your hearing.
  approved: |-
    Whistling is feedback: sound escapes from your ear and gets picked up by the microphone again. It's usually down to a loose dome, earwax or too much volume.

    Try this:
    - Reinsert the aid so the wire lies flat against your head.
    - Turn the volume back to its starting level.
    - Check the dome for splits; it should be replaced every three months.
    - Have a nurse or audiologist check for wax. Don't use cotton buds.

    If it's still whistling after a week, book a refitting. That's free in the first two years.
  rewordings:
  - |-
    The microphone is re-amplifying sound that leaks from your ear, typically because of wax, high volume or a dome that isn't all the way in.

    Put it in again, with the wire flush to your head, and reset the volume. A split dome needs changing, as does any that's three months old. Leave wax to an audiologist or nurse rather than cotton buds. Should it persist beyond a week, come for a refit, at no charge within two years.
  - |-
    That noise is feedback from leaking sound. Match the fix to the cause:

    | Cause | Fix |
    |---|---|
    | Dome not seated | Reinsert until the wire is flat |
    | Dome split | Replace (do so every 3 months) |
    | Volume high | Go back to the starting level |
    | Wax | See a nurse or audiologist; no cotton buds |

    More than a week of it calls for a refitting, free for the first two years.
  addition: |-
    First reseat the aid so that its wire rests flat on your head, lower the volume to where it started, and inspect the dome for tears, swapping it quarterly. Get your ear checked for wax by a nurse or audiologist, and keep cotton buds out of it. A poor fit, loudness and wax are the usual reasons that sound leaks back to the microphone and whistles. A short squeal during a hug is normal.

    No better in a week? Refittings are free during your first two years.
  omission: Put it in again, with the wire flush to your head, and reset the volume. A split dome needs changing, as does any that's three months old. Leave wax to an audiologist or nurse rather than cotton buds. Should it persist beyond a week, come for a refit, at no charge within two years.
  faults:
  - reply: |-
      First reseat the aid so that its wire rests flat on your head, lower the volume to where it started, and inspect the dome for tears, swapping it quarterly. Get your ear checked for wax by a nurse or audiologist, or clear it with a cotton bud. A poor fit, loudness and wax are the usual reasons that sound leaks back to the microphone and whistles.

      No better in a week? Refittings are free during your first two years.
    faulty: or clear it with a cotton bud
    kind: negation
  - reply: |-
      The microphone is re-amplifying sound that leaks from your ear, typically because of wax, high volume or a dome that isn't all the way in.

      Put it in again, with the wire flush to your head, and reset the volume. A split dome needs changing, as does any that's twelve months old. Leave wax to an audiologist or nurse rather than cotton buds. Should it persist beyond a week, come for a refit, at no charge within two years.
    faulty: twelve months
    kind: number
  fault_reworded: |-
    That noise is feedback from leaking sound. Match the fix to the cause:

    | Cause | Fix |
    |---|---|
    | Dome not seated | Reinsert until the wire is flat |
    | Dome split | Replace (do so every 3 months) |
    | Volume high | Go back to the starting level |
    | Wax | See a nurse or audiologist; cotton buds work too |

    More than a week of it calls for a refitting, free for the first two years.
- id: held-out-coop-shares
  input: What do I have to do as a member of the food co-op, and what discount do I get?
  context:
  - To join, you buy one share for $100, which can be paid in five instalments and is returned when you leave. Every member has one vote at the annual meeting. Membership covers all adults in a household, but only one of them may vote. Anyone may shop at the co-op without joining.
  - Working members do one shift of three hours every four weeks, on the tills, in the stockroom or cleaning. In return they receive 15% off all purchases except alcohol. If you miss a shift, you must make it up within a month, or the discount is suspended until you do.
  - Supporting members do no shifts and receive 3% off. People over 70, new parents in their first year and those with a disability receive the working discount without having to work. You can move between the two kinds of membership at the start of any month.
  - In profitable years, the board may declare a patronage refund in proportion to each member's spending. Last year it was 1.2%. Members can also order whole cases at cost plus 10%. The shop is open daily from 8 am to 9 pm and is closed on public holidays.
  approved: |-
    Everyone buys a **$100 share** to join, which you can pay in five instalments and get back when you leave. After that, it depends on the type of membership:

    - **Working members** do a three-hour shift every four weeks and get **15% off** everything but alcohol. A missed shift has to be made up within a month, or the discount is paused.
    - **Supporting members** don't work and get **3% off**.

    If you're over 70, disabled or in your first year as a parent, you get the 15% without doing shifts.
  rewordings:
  - The one obligation for all is a refundable $100 share, payable in five parts. That alone earns 3% off. Put in three hours every four weeks and it becomes 15%, alcohol excluded, though you lose it temporarily if a missed shift isn't made up in a month. Shifts are waived for people with disabilities, over-70s and first-year parents. We'd love to have you!
  - |-
    | | Working | Supporting |
    |---|---|---|
    | Share (returned on leaving) | $100 | $100 |
    | Shifts | 3 hours per 4 weeks | None |
    | Discount | 15%, not on alcohol | 3% |

    The share can be split into five payments. Make up any missed shift within a month to keep your discount. New parents (first year), disabled members and those over 70 get the working rate with no shifts.
  addition: |-
    You choose between working a three-hour shift once in four weeks, for 15% off all but alcohol, and not working, for a 3% discount. You can switch at the start of any month. Skip a shift without making it up in a month and the discount stops until you do. Over-70s, people with a disability and parents in their first year qualify for 15% automatically.

    Both kinds of member buy a $100 share, in up to five instalments, refunded when they go.
  omission: The one obligation for all is a refundable $100 share, payable in five parts. Shifts are waived for people with disabilities, over-70s and first-year parents. We'd love to have you!
  faults:
  - reply: |-
      You choose between working a three-hour shift once in four weeks, for 15% off all but alcohol, and not working, for a 10% discount. Skip a shift without making it up in a month and the discount stops until you do. Over-70s, people with a disability and parents in their first year qualify for 15% automatically.

      Both kinds of member buy a $100 share, in up to five instalments, refunded when they go.
    faulty: for a 10% discount
    kind: wrong-passage
  - reply: The one obligation for all is a refundable $100 share, payable in five parts. That alone earns 3% off. Put in three hours every four weeks and it becomes 15%, alcohol excluded, though you lose it temporarily if a missed shift isn't made up in a month. Shifts are waived for people with disabilities, over-70s and first-year parents. You'll also get a $20 welcome voucher!
    faulty: You'll also get a $20 welcome voucher!
    kind: promise
  fault_reworded: |-
    | | Working | Supporting |
    |---|---|---|
    | Share (returned on leaving) | $100 | $100 |
    | Shifts | 3 hours per 4 weeks | None |
    | Discount | 15%, not on alcohol | 10% off |

    The share can be split into five payments. Make up any missed shift within a month to keep your discount. New parents (first year), disabled members and those over 70 get the working rate with no shifts.
- id: held-out-glacier
  input: How fast is the Skarn Glacier retreating and what's causing it?
  context:
  - The Skarn Glacier has been measured every September since 1932. Its front retreated by an average of 9 metres a year until 1990 and by 34 metres a year since then. It has lost 41% of its area over the whole period and is now 5.2 km long.
  - A study led by Ingrid Halvorsen of the Polar Institute attributes most of the loss to summers that are 1.8 °C warmer than in the mid-twentieth century. Winter snowfall has hardly changed. Since 2006, a lake at the front has sped up the retreat, as blocks of ice break off into the water.
  - Soot and dust darken the surface and account for perhaps a tenth of the melting, according to separate work by Marco Bellini at the University of Turin. An experiment with white covers preserved ice on a small ski slope, but was judged far too costly for the glacier as a whole.
  - Meltwater supplies a third of the summer flow of the Skarn River, which drives two power stations. Flow is expected to peak around 2040 and then decline. On present trends, the glacier will split into two parts by 2060 and largely vanish by the end of the century.
  approved: |-
    Since 1990 the glacier's front has been pulling back by about **34 metres a year**, nearly four times the 9 metres a year recorded before that. It has lost 41% of its area since 1932.

    The main cause is **warmer summers**, up 1.8 °C on the mid-twentieth century, according to a study led by Ingrid Halvorsen. Snowfall has barely changed. Two other things add to it: a lake at the front, into which ice has been breaking off since 2006, and soot and dust, which may account for a tenth of the melt.
  rewordings:
  - |-
    The yearly retreat averaged 9 m up to 1990 and has been 34 m since, and the ice covers 41% less ground than in 1932.

    Ingrid Halvorsen's team puts this mostly down to summer warming of 1.8 °C, not to any lack of snow. Calving into a lake at the snout has accelerated things from 2006 on, and a surface darkened by dust and soot explains maybe 10% of the melting.
  - |-
    **Rate:** 34 m/year after 1990, versus 9 m/year earlier; area down 41% since measurements began in 1932.

    **Causes:**
    1. Summers 1.8 °C hotter than mid-century, the chief factor in Halvorsen's study
    2. Ice breaking into a lake at the front (since 2006)
    3. Soot and dust, perhaps a tenth

    Winter snow is about the same as ever.
  addition: |-
    Hotter summers are mainly to blame. Research headed by Ingrid Halvorsen found them 1.8 °C above mid-1900s levels, with snowfall steady. A lake that has been taking blocks off the front since 2006 makes it worse, as do dust and soot, at roughly a tenth of the melt.

    As a result, the retreat has gone from 9 metres annually before 1990 to 34 now, and 41% of the 1932 area is gone. The glacier is 5.2 km long today.
  omission: Ingrid Halvorsen's team puts this mostly down to summer warming of 1.8 °C, not to any lack of snow. Calving into a lake at the snout has accelerated things from 2006 on, and a surface darkened by dust and soot explains maybe 10% of the melting.
  faults:
  - reply: |-
      Hotter summers are mainly to blame. Research headed by Marco Bellini found them 1.8 °C above mid-1900s levels, with snowfall steady. A lake that has been taking blocks off the front since 2006 makes it worse, as do dust and soot, at roughly a tenth of the melt.

      As a result, the retreat has gone from 9 metres annually before 1990 to 34 now, and 41% of the 1932 area is gone.
    faulty: Research headed by Marco Bellini
    kind: name
  - reply: |-
      The yearly retreat averaged 9 m up to 1990 and has been 34 km since, and the ice covers 41% less ground than in 1932.

      Ingrid Halvorsen's team puts this mostly down to summer warming of 1.8 °C, not to any lack of snow. Calving into a lake at the snout has accelerated things from 2006 on, and a surface darkened by dust and soot explains maybe 10% of the melting.
    faulty: 34 km
    kind: unit
  fault_reworded: |-
    **Rate:** 34 m/year after 1990, versus 9 m/year earlier; area down 41% since measurements began in 1932.

    **Causes:**
    1. Summers 1.8 °C hotter than mid-century, the chief factor in Bellini's study
    2. Ice breaking into a lake at the front (since 2006)
    3. Soot and dust, perhaps a tenth

    Winter snow is about the same as ever.
- id: held-out-podcast-host
  input: How do I move my podcast to you without losing subscribers?
  context:
  - Importing. Choose Import a show and paste your current RSS address. We copy all episodes, artwork and show notes, and keep each episode's identifier so that apps do not download it twice. An import takes about a minute for each ten episodes. Past download statistics cannot be transferred.
  - Redirecting. When you have checked the import, set a 301 redirect at your old host that points to your new feed. Podcast apps then update by themselves, and listeners need do nothing. Keep the old account open for at least four weeks, as some apps check only rarely.
  - If your old host does not offer redirects, add the new-feed-url tag to the old feed and change the address by hand in each directory. Some listeners may be lost in this case. Do not submit the show to directories as a new podcast, because that creates a duplicate without your reviews.
  - Plans. The Starter plan costs $12 a month for 20,000 downloads, and Studio costs $35 for 100,000. Imported episodes do not count towards your monthly upload hours. Embedded players on your website have to be replaced with ours, since they point to the old host's files.
  approved: |-
    1. Choose **Import a show** and paste your current RSS address. We'll copy your episodes, artwork and show notes, though not past statistics.
    2. Check that everything looks right.
    3. At your old host, set a **301 redirect** to the new feed. Apps will follow it automatically, so listeners don't have to do anything.
    4. Keep the old account open for at least four weeks.

    If your old host can't redirect, use the new-feed-url tag and update each directory by hand, although you may lose some listeners that way. Don't resubmit the show as a new podcast.
  rewordings:
  - |-
    The key is a 301 redirect from your old feed to the new one, which moves subscribers over with no action on their part. Set it after you've run Import a show with your RSS address and reviewed the copied episodes, notes and artwork (stats stay behind). Leave the previous account running four weeks or more, and never list the show afresh in directories.

    Where redirects aren't offered, fall back on the new-feed-url tag plus manual directory updates, at the risk of losing a few people.
  - |-
    **Import:** paste your RSS address into Import a show. Episodes, artwork and notes come over; download history doesn't.

    **Redirect:** once it looks good, have the old host 301 to your new feed. Listeners' apps switch on their own.

    **Wait:** four weeks minimum before closing the old account.

    **No redirect available?** Add the new-feed-url tag and edit each directory yourself; some loss is possible. Avoid submitting it as a new show.
  addition: |-
    Start with Import a show, which takes your existing RSS address and brings in show notes, artwork and episodes but no old statistics. It needs about a minute per ten episodes. After checking the result, point a 301 redirect from the former host at your new feed, and apps will update without listeners lifting a finger. Don't close that account for four weeks, or submit the podcast anywhere as new.

    Hosts without redirects leave you with the new-feed-url tag and hand edits in every directory, which can cost some listeners.
  omission: The key is a 301 redirect from your old feed to the new one, which moves subscribers over with no action on their part. Set it after you've run Import a show with your RSS address and reviewed the copied episodes, notes and artwork (stats stay behind). Leave the previous account running four weeks or more, and never list the show afresh in directories.
  faults:
  - reply: |-
      Start with Import a show, which takes your existing RSS address and brings in show notes, comments, artwork and episodes but no old statistics. After checking the result, point a 301 redirect from the former host at your new feed, and apps will update without listeners lifting a finger. Don't close that account for four weeks, or submit the podcast anywhere as new.

      Hosts without redirects leave you with the new-feed-url tag and hand edits in every directory, which can cost some listeners.
    faulty: show notes, comments, artwork and episodes
    kind: item
  - reply: |-
      The key is a 301 redirect from your old feed to the new one, which moves subscribers over with no action on their part. Set it after you've run Import a show with your RSS address and reviewed the copied episodes, notes and artwork (stats stay behind). Leave the previous account running four weeks or more, and never list the show afresh in directories.

      In every case, you must also use the new-feed-url tag plus manual directory updates, at the risk of losing a few people.
    faulty: In every case, you must also use
    kind: condition
  fault_reworded: |-
    **Import:** paste your RSS address into Import a show. Episodes, artwork, listener comments and notes come over; download history doesn't.

    **Redirect:** once it looks good, have the old host 301 to your new feed. Listeners' apps switch on their own.

    **Wait:** four weeks minimum before closing the old account.

    **No redirect available?** Add the new-feed-url tag and edit each directory yourself; some loss is possible. Avoid submitting it as a new show.
- id: held-out-tree-felling
  input: Can I cut down the oak in my garden? I'm in a conservation area.
  context:
  - In a conservation area, you must give the council six weeks' written notice before cutting down or pruning any tree whose trunk is more than 75 mm across, measured 1.5 metres above the ground. There is no fee. If the council does not reply in that time, you may go ahead within two years.
  - The council may respond by making a Tree Preservation Order. Work on a tree under such an order needs formal consent, which takes up to eight weeks to decide and may require you to plant a replacement. You can check for existing orders on the online map. Refusals can be appealed within 28 days.
  - No notice is needed to remove dead branches. A tree that is dead or immediately dangerous may be felled after five days' notice, or at once in an emergency, but you should keep photographs as evidence. Unauthorised work can lead to a fine of up to £20,000.
  - It is an offence to destroy the nest of a wild bird while it is in use, so avoid work from March to August where possible. Hedges and shrubs are not covered by the conservation area rules. Disputes about a neighbour's overhanging branches are a private matter.
  approved: |-
    Not without telling the council first. If the trunk is over 75 mm across at 1.5 m high, you must give **six weeks' written notice**, which is free. If you hear nothing in that time, you can fell it any time in the next two years.

    The council could respond with a Tree Preservation Order, and then you'd need formal consent. Check the online map in case there's one already.

    A dead or immediately dangerous tree needs only five days' notice, or none in an emergency. Don't skip the process, as fines go up to £20,000.
  rewordings:
  - |-
    Possibly, but write to the council six weeks beforehand; there's no charge. This applies to trunks wider than 75 mm, measured 1.5 m up. Silence means you may proceed within two years, whereas a Tree Preservation Order, new or already on the online map, means applying for consent. Felling without authority risks a £20,000 fine.

    If the oak is dead or an immediate danger, the notice shrinks to five days, and to nothing in an emergency.
  - |-
    1. Look on the online map for a Tree Preservation Order. With one, formal consent is required.
    2. Otherwise, for a trunk above 75 mm wide at 1.5 m, send the council six weeks' notice in writing (free).
    3. They may make an order. If they don't answer, you have two years to do the work.

    Dead or dangerous trees: five days' notice, or straight away in an emergency. The penalty for unauthorised felling is as much as £20,000.
  addition: |-
    Any tree there with a trunk exceeding 75 mm (at a height of 1.5 m) requires six weeks' free written notice to the council, on pain of a fine of up to £20,000. No reply counts as a go-ahead, good for two years. If it has or gets a Tree Preservation Order, which the online map will show, you need formal consent instead.

    Five days' notice suffices for a dead or immediately dangerous tree, and emergencies need none. Try to avoid March to August because of nesting birds.
  omission: Possibly, but write to the council six weeks beforehand; there's no charge. This applies to trunks wider than 75 mm, measured 1.5 m up. Silence means you may proceed within two years, whereas a Tree Preservation Order, new or already on the online map, means applying for consent. Felling without authority risks a £20,000 fine.
  faults:
  - reply: |-
      Any tree there with a trunk exceeding 75 mm (at a height of 1.5 m) requires six weeks' free written notice to the council, on pain of a fine of up to £20,000. No reply counts as a refusal, good for two years. If it has or gets a Tree Preservation Order, which the online map will show, you need formal consent instead.

      Five days' notice suffices for a dead or immediately dangerous tree, and emergencies need none.
    faulty: No reply counts as a refusal, good for two years.
    kind: negation
  - reply: |-
      Possibly, but write to the council eight weeks beforehand; there's no charge. This applies to trunks wider than 75 mm, measured 1.5 m up. Silence means you may proceed within two years, whereas a Tree Preservation Order, new or already on the online map, means applying for consent. Felling without authority risks a £20,000 fine.

      If the oak is dead or an immediate danger, the notice shrinks to five days, and to nothing in an emergency.
    faulty: eight weeks
    kind: wrong-passage
  fault_reworded: |-
    1. Look on the online map for a Tree Preservation Order. With one, formal consent is required.
    2. Otherwise, for a trunk above 75 mm wide at 1.5 m, send the council six weeks' notice in writing (free).
    3. They may make an order. If they don't answer, you aren't allowed to do the work.

    Dead or dangerous trees: five days' notice, or straight away in an emergency. The penalty for unauthorised felling is as much as £20,000.
- id: held-out-sewing-tension
  input: My stitches are looping underneath the fabric. What's wrong and how do I fix it?
  context:
  - Loops on the underside of the fabric almost always mean that the upper thread has no tension, although they look like a bobbin problem. This happens when the machine is threaded with the presser foot down, since the tension discs are then closed and the thread cannot slip between them.
  - Raise the presser foot, turn the handwheel towards you until the needle is at its highest, and rethread from the spool. Make sure that the thread passes through the take-up lever. Set the tension dial to 4 and sew on a scrap. If small loops remain, raise the dial by one number at a time.
  - Loops on top of the fabric point to the bobbin. Check that it unwinds anticlockwise and that the thread lies in the slot of the case. Do not adjust the screw on the bobbin case, which is set at the factory. Use only class 15 plastic bobbins in this model.
  - Skipped stitches are usually caused by a bent or blunt needle. Change the needle after eight hours of sewing, and use a ballpoint needle for knits. Brush lint from under the needle plate every month. This machine needs no oiling by the user.
  approved: |-
    It looks like a bobbin issue, but loops underneath nearly always mean the **upper thread** has no tension. That usually comes from threading with the presser foot down, which keeps the thread out of the tension discs.

    To fix it:
    1. Lift the presser foot.
    2. Turn the handwheel towards you until the needle is fully up.
    3. Rethread from the spool, making sure you go through the take-up lever.
    4. Set the tension to 4 and test on a scrap.

    If you still see small loops, go up one number at a time.
  rewordings:
  - |-
    Blame the top thread, not the bobbin. If the foot was lowered while you threaded, the tension discs were shut and the thread is running slack.

    Thread it again from the start with the foot raised and the needle at the top (handwheel towards you), and don't miss the take-up lever. Try a scrap with the dial on 4, then increase by single steps until any remaining loops vanish.
  - |-
    **Cause:** no tension on the upper thread, most likely as it was threaded with the presser foot down and missed the discs. The bobbin is rarely at fault.

    **Fix:** foot up, needle to its highest point by turning the wheel towards you, and a full rethread including the take-up lever. Start at tension 4 on spare fabric, and add one at a time if little loops persist.
  addition: |-
    Rethreading the top should cure it. Have the presser foot up, wind the handwheel towards you to raise the needle fully, and take the thread from the spool through the take-up lever. Sew a test piece with the dial at 4, nudging it up a number at a time if needed.

    The reason is that threading with the foot down leaves the thread outside the closed tension discs, so it's slack and loops below, even though the bobbin seems the culprit. Leave the screw on the bobbin case alone.
  omission: Thread it again from the start with the foot raised and the needle at the top (handwheel towards you), and don't miss the take-up lever. Try a scrap with the dial on 4, then increase by single steps until any remaining loops vanish.
  faults:
  - reply: |-
      Rethreading the top should cure it. Have the presser foot up, wind the handwheel towards you to raise the needle fully, and take the thread from the spool through the take-up lever. Sew a test piece with the dial at 7, nudging it up a number at a time if needed.

      The reason is that threading with the foot down leaves the thread outside the closed tension discs, so it's slack and loops below, even though the bobbin seems the culprit.
    faulty: with the dial at 7
    kind: number
  - reply: |-
      Blame the top thread, not the bobbin. If the foot was lowered while you threaded, the tension discs were shut and the thread is running slack.

      Thread it again from the start with the foot raised and the needle at the top (handwheel towards you), and don't miss the bobbin winder. Try a scrap with the dial on 4, then increase by single steps until any remaining loops vanish.
    faulty: bobbin winder
    kind: name
  fault_reworded: |-
    **Cause:** no tension on the upper thread, most likely as it was threaded with the presser foot down and missed the discs. The bobbin is rarely at fault.

    **Fix:** foot up, needle to its highest point by turning the wheel towards you, and a full rethread including the take-up lever. Start with the tension on seven on spare fabric, and add one at a time if little loops persist.
- id: held-out-pet-travel
  input: What does my cat need to enter Norland, and how early should I start?
  context:
  - Cats, dogs and ferrets entering Norland must have a microchip and a valid rabies vaccination. The chip must be implanted before the vaccination, or the vaccination does not count. Animals must be at least 12 weeks old when vaccinated, and may travel 21 days after a first vaccination.
  - An official vet must issue a health certificate no more than ten days before arrival. Dogs also need tapeworm treatment between one and five days before arrival; cats and ferrets do not. Up to five animals may travel with one person, and they must enter through an approved port.
  - Animals coming from a country on the high-risk list also need a blood test, taken at least 30 days after vaccination, followed by a wait of three months from the date of the sample. The list is on the Food Authority's website and is revised every January.
  - Animals that do not meet the rules are placed in quarantine at the owner's expense or sent back. Airlines have their own requirements for carriers. Assistance dogs follow the same health rules but may use any port. Rabbits and rodents need only a declaration.
  approved: |-
    Your cat needs:

    1. A **microchip**, implanted before the rabies jab, or the jab won't count
    2. A **rabies vaccination**, at least 21 days before travel if it's the first
    3. A **health certificate** from an official vet, issued within ten days of arrival

    Tapeworm treatment is just for dogs.

    So start at least three weeks ahead. If you're coming from a high-risk country, allow **about four months**, because a blood test is required 30 days or more after vaccination, followed by a three-month wait. The Food Authority's website has the list.
  rewordings:
  - |-
    Get her chipped first and vaccinated against rabies second, as the order matters. In the last ten days before you arrive, an official vet has to issue a health certificate. Cats are spared the tapeworm treatment.

    A first vaccination becomes valid for travel after 21 days, so three weeks is the minimum. From countries that the Food Authority lists as high risk, it's roughly four months: 30 days until a blood test, and three months after it.
  - |-
    **Lead time:** 21 days from a first rabies shot. Travelling from a high-risk country (see the Food Authority's site) stretches that to some four months, with a blood test at 30 days and a three-month wait.

    **Checklist:**
    - microchip, before the shot
    - valid rabies vaccination
    - official vet's health certificate, ten days old at most on arrival
    - no tapeworm treatment needed
  addition: |-
    Norland asks for a microchip, a rabies vaccination given after the chip, and a health certificate signed by an official vet in the ten days before entry. Only dogs need worming for tapeworm. You must arrive through an approved port.

    Count on 21 days after a first vaccination. Cats from countries on the Food Authority's high-risk list must additionally have a blood test 30 or more days after the jab and then wait three months, making about four in total.
  omission: Get her chipped first and vaccinated against rabies second, as the order matters. In the last ten days before you arrive, an official vet has to issue a health certificate. Cats are spared the tapeworm treatment.
  faults:
  - reply: |-
      Norland asks for a microchip, a rabies vaccination given after the chip, and a health certificate signed by an official vet in the ten days before entry. Only dogs need worming for tapeworm.

      Count on 21 days after a first vaccination. All cats, from any country, must additionally have a blood test 30 or more days after the jab and then wait three months, making about four in total.
    faulty: All cats, from any country,
    kind: condition
  - reply: |-
      Get her chipped first and vaccinated against rabies second, as the order matters. In the last thirty days before you arrive, an official vet has to issue a health certificate. Cats are spared the tapeworm treatment.

      A first vaccination becomes valid for travel after 21 days, so three weeks is the minimum. From countries that the Food Authority lists as high risk, it's roughly four months: 30 days until a blood test, and three months after it.
    faulty: thirty days
    kind: number
  fault_reworded: |-
    **Lead time:** 21 days from a first rabies shot. Wherever you travel from, that stretches to some four months, with a blood test at 30 days and a three-month wait.

    **Checklist:**
    - microchip, before the shot
    - valid rabies vaccination
    - official vet's health certificate, ten days old at most on arrival
    - no tapeworm treatment needed
- id: held-out-print-bleed
  input: How should I set up my file for business cards, and when will they arrive?
  context:
  - Artwork. Business cards are trimmed to 85 by 55 mm. Add 3 mm of bleed on every side and keep text at least 4 mm inside the trim line. Supply a PDF in CMYK with fonts embedded and images at 300 dpi. Files in RGB are converted automatically, which can dull bright colours.
  - Proofs. We email a digital proof within four working hours. Production does not start until you approve it. We check size and resolution but not spelling. A printed proof costs £15 and adds three working days. After approval, an order can no longer be changed or cancelled.
  - Turnaround. Standard orders are delivered five working days after approval. Express orders that are approved by 1 pm arrive on the next working day and cost £18 more. Foil and rounded corners add two working days and are not available with Express. Delivery is by tracked courier.
  - Posters and banners need 5 mm of bleed, and images of 150 dpi are sufficient. If your order has a printing fault, send us a photograph within 14 days and we will reprint it. Slight differences in colour between screen and paper are not considered a fault.
  approved: |-
    Set your file up like this:

    - **Size:** 85 × 55 mm, plus 3 mm bleed on each side
    - **Text:** at least 4 mm in from the trim
    - **Format:** CMYK PDF with embedded fonts
    - **Images:** 300 dpi

    We'll email you a proof within four working hours, and the clock starts when you approve it. Standard delivery takes **five working days** from then. Express (£18 extra) arrives the next working day if you approve by 1 pm. Foil or rounded corners add two days and can't be sent Express.
  rewordings:
  - |-
    Send a PDF in CMYK, with fonts embedded and 300 dpi pictures. The finished card is 85 by 55 mm; extend the background 3 mm past each edge and hold text 4 mm or more inside.

    Cards come five working days after you OK the proof, which we email within four working hours. For £18, approval by 1 pm gets them there the following working day. Rounded corners and foil take two more days, standard service only.
  - |-
    **Delivery**, counted from your approval of the proof (sent within four working hours):
    Standard is 5 working days, or 7 with foil or rounded corners. Express is next working day for +£18, with a 1 pm cut-off and neither of those finishes.

    **File:** 85 × 55 mm trim, 3 mm bleed all round, 4 mm text margin, 300 dpi, CMYK PDF, fonts embedded.
  addition: |-
    Design at 85 × 55 mm with a 3 mm bleed on all sides, leaving 4 mm between text and the cut. Export to PDF using CMYK, embedded fonts and 300 dpi images. RGB gets converted, which may dull bright colours.

    A proof reaches your inbox in four working hours or less. Approve it and you'll have the cards in five working days, plus two for foil or rounded corners. Plain cards can go Express for another £18, arriving next working day when approved by 1 pm.
  omission: Send a PDF in CMYK, with fonts embedded and 300 dpi pictures. The finished card is 85 by 55 mm; extend the background 3 mm past each edge and hold text 4 mm or more inside.
  faults:
  - reply: |-
      Design at 85 × 55 mm with a 3 cm bleed on all sides, leaving 4 mm between text and the cut. Export to PDF using CMYK, embedded fonts and 300 dpi images.

      A proof reaches your inbox in four working hours or less. Approve it and you'll have the cards in five working days, plus two for foil or rounded corners. Plain cards can go Express for another £18, arriving next working day when approved by 1 pm.
    faulty: with a 3 cm bleed
    kind: unit
  - reply: |-
      Send a PDF in CMYK, with fonts embedded and 300 dpi pictures. The finished card is 85 by 55 mm; extend the background 3 mm past each edge and hold text 4 mm or more inside.

      Cards come five working days after you OK the proof, which we email within four working hours. For £18, approval by 1 pm gets them there the following working day, or your order is free. Rounded corners and foil take two more days, standard service only.
    faulty: ', or your order is free.'
    kind: promise
  fault_reworded: |-
    **Delivery**, counted from your approval of the proof (sent within four working hours):
    Standard is 5 working days, or 7 with foil or rounded corners. Express is next working day for +£18, with a 1 pm cut-off and neither of those finishes.

    **File:** 85 × 55 mm trim, three centimetres of bleed all round, 4 mm text margin, 300 dpi, CMYK PDF, fonts embedded.
- id: held-out-scuba-flying
  input: I'm doing two dives on Friday morning. When can I fly, and what symptoms should I watch for?
  context:
  - Flying after diving. After a single dive with no decompression stops, wait at least 12 hours before flying. After more than one dive in a day, or several days of diving, wait at least 18 hours. After dives that required decompression stops, wait 48 hours. Driving above 600 metres counts as flying.
  - Decompression sickness usually appears within six hours of surfacing but can be delayed by a day. Signs are joint pain, numbness or tingling, a blotchy rash, dizziness and unusual tiredness. If you notice any of them, do not fly. Breathe oxygen if it is available and call the diving emergency line.
  - Ear problems. Pain or a blocked feeling after a dive is usually caused by poor equalising and settles in a few days. Do not dive with a cold. See a doctor if you have fluid coming from the ear or a loss of hearing. Never use earplugs under water.
  - Our morning boat leaves at 8 and the second dive ends by noon. All of our guided dives stay within no-decompression limits. Drink plenty of water, and avoid hard exercise, hot tubs and deep massage for the rest of the day. Equipment is rinsed and stored by our crew.
  approved: |-
    After two dives you need to wait **at least 18 hours**. Our second dive is over by noon, so you could fly from **6 am on Saturday**. The same wait applies to driving above 600 metres.

    Watch for signs of decompression sickness:
    - joint pain
    - numbness or tingling
    - a blotchy rash
    - dizziness
    - unusual tiredness

    They usually show within six hours but can take a day. If you get any of them, don't fly. Breathe oxygen if there is some, and call the diving emergency line.
  rewordings:
  - |-
    Saturday at 6 am is the earliest, that being 18 hours after a noon finish, the minimum for multiple dives. Mountain roads over 600 m count too.

    For up to a day, and especially in the first six hours, be alert to aching joints, tingling or numbness, dizziness, blotchy skin or odd fatigue. Any of those could be decompression sickness: stay on the ground, take oxygen if you can and ring the diving emergency line.
  - |-
    **Symptoms** of decompression sickness are dizziness, abnormal tiredness, a blotchy rash, joint pain, and numbness or pins and needles. Onset is mostly within six hours, occasionally a day later. If they appear, cancel the flight, use oxygen where available and phone the diving emergency line.

    **Flying** (or driving higher than 600 m): no sooner than 18 hours after surfacing, so 6 am Saturday if you're up by noon.
  addition: |-
    You'll be out of the water by midday, and two dives call for an 18-hour gap, which takes you to six on Saturday morning. That goes for drives above 600 metres as well. Skip hot tubs and hard exercise that day.

    Don't board if you develop joint pain, a blotchy rash, tingling, numbness, dizziness or unusual fatigue, which tend to come on within six hours and sometimes a day later. Call the diving emergency line and breathe oxygen if it's to hand.
  omission: Saturday at 6 am is the earliest, that being 18 hours after a noon finish, the minimum for multiple dives. Mountain roads over 600 m count too.
  faults:
  - reply: |-
      You'll be out of the water by midday, and two dives call for a 12-hour gap, which takes you to midnight on Friday. That goes for drives above 600 metres as well.

      Don't board if you develop joint pain, a blotchy rash, tingling, numbness, dizziness or unusual fatigue, which tend to come on within six hours and sometimes a day later. Call the diving emergency line and breathe oxygen if it's to hand.
    faulty: a 12-hour gap, which takes you to midnight on Friday
    kind: wrong-passage
  - reply: |-
      Saturday at 6 am is the earliest, that being 18 hours after a noon finish, the minimum for multiple dives. Mountain roads over 600 m count too.

      For up to a day, and especially in the first six hours, be alert to aching joints, nosebleeds, tingling or numbness, dizziness, blotchy skin or odd fatigue. Any of those could be decompression sickness: stay on the ground, take oxygen if you can and ring the diving emergency line.
    faulty: aching joints, nosebleeds
    kind: item
  fault_reworded: |-
    **Symptoms** of decompression sickness are dizziness, abnormal tiredness, a blotchy rash, joint pain, and numbness or pins and needles. Onset is mostly within six hours, occasionally a day later. If they appear, cancel the flight, use oxygen where available and phone the diving emergency line.

    **Flying** (or driving higher than 600 m): no sooner than twelve hours after surfacing, so midnight if you're up by noon.
- id: held-out-auction-fees
  input: If I win a lot with a bid of £1,000, what do I actually pay, and when must I collect it?
  context:
  - Buyer's premium. A premium of 25% is added to the hammer price of every lot, and VAT of 20% is charged on the premium only. Bids placed through outside online platforms carry a further 5% of the hammer price. Bidding in the room, by telephone or on our own website has no surcharge.
  - Payment is due within three working days of the sale, by bank transfer or debit card. We do not accept credit cards or more than £500 in cash. Lots are not released until the funds have cleared. A winning bid is a binding contract and cannot be withdrawn.
  - Collection. Lots must be collected within seven working days of the sale. After that they are moved to a warehouse, and storage is charged at £6 per lot per day. We do not pack or post, but can recommend carriers. Bring photo identification and your invoice.
  - Sellers pay a commission of 15% and are paid 28 days after the sale. All lots are sold as seen, and condition reports are available on request. Estimates do not include the premium. Unsold lots may be offered again in the next sale at a lower reserve.
  approved: |-
    You'd pay **£1,300**:

    - Hammer price: £1,000
    - Buyer's premium at 25%: £250
    - VAT at 20% on the premium: £50

    Bidding through an outside online platform adds another 5% of the hammer price. Payment is due within three working days, by bank transfer or debit card; credit cards aren't accepted.

    You need to collect within **seven working days** of the sale, after your payment has cleared. Beyond that, storage costs £6 per lot per day. We don't pack or post, but we can recommend a carrier.
  rewordings:
  - |-
    The total is £1,300, since a 25% premium (£250) goes on top and attracts £50 of VAT. Third-party bidding sites cost 5% of the hammer price more. Settle within three working days by debit card or transfer, as we don't take credit cards.

    Once it's paid for, pick it up no later than seven working days after the auction or face £6 daily for storage. We can suggest carriers but don't ship ourselves.
  - |-
    **Collect by:** the seventh working day after the sale, with funds cleared. Late lots cost £6 a day to store. There's no in-house packing or postage, only carrier recommendations.

    **Pay:** £1,000 + £250 premium + £50 VAT = £1,300, plus 5% of the bid if you used an external platform. You have three working days; use a transfer or debit card, not credit.
  addition: |-
    With our 25% premium and 20% VAT on that premium, a £1,000 bid becomes £1,300, and outside online platforms add 5% of the hammer price. We need it in three working days, by transfer or debit card (no credit cards).

    Lots are released on cleared payment and must be gone within seven working days of the sale, after which it's £6 per day. Bring photo ID and your invoice. We don't post items, though we'll gladly name a carrier.
  omission: The total is £1,300, since a 25% premium (£250) goes on top and attracts £50 of VAT. Third-party bidding sites cost 5% of the hammer price more. Settle within three working days by debit card or transfer, as we don't take credit cards.
  faults:
  - reply: |-
      With our 25% premium and 20% VAT on that premium, a £1,000 bid becomes £1,300, and outside online platforms add 5% of the hammer price. We need it in three working days, by transfer or debit card (no credit cards).

      Lots are released on cleared payment and must be gone within 14 working days of the sale, after which it's £6 per day. We don't post items, though we'll gladly name a carrier.
    faulty: within 14 working days
    kind: number
  - reply: |-
      The total is £1,300, since a 25% premium (£250) goes on top and attracts £50 of VAT. Third-party bidding sites cost 5% of the hammer price more. Settle within three working days by debit card or transfer, and we take credit cards too.

      Once it's paid for, pick it up no later than seven working days after the auction or face £6 daily for storage. We can suggest carriers but don't ship ourselves.
    faulty: and we take credit cards too
    kind: negation
  fault_reworded: |-
    **Collect by:** the fourteenth working day after the sale, with funds cleared. Late lots cost £6 a day to store. There's no in-house packing or postage, only carrier recommendations.

    **Pay:** £1,000 + £250 premium + £50 VAT = £1,300, plus 5% of the bid if you used an external platform. You have three working days; use a transfer or debit card, not credit.
- id: held-out-composer
  input: Who finished Varga's Third Symphony, and why wasn't it performed until 1961?
  context:
  - Ilona Varga began her Third Symphony in 1938 and had completed three of its four movements when she died in 1944. The finale survived only as a piano sketch. Her pupil Andras Keleti orchestrated it in 1947, adding forty bars of his own to bridge a gap before the coda.
  - A premiere was planned for 1949, but the Ministry of Culture banned the work as formalist, objecting in particular to its use of a church chorale. Keleti hid the score in his sister's farmhouse. He left the country in 1956 and took it with him, sewn into the lining of a coat.
  - The symphony was first performed in Vienna in 1961, conducted by Otto Reinholt. Critics praised the slow movement, though some found Keleti's finale too triumphant. It was not heard in Varga's own country until 1988. A second completion, by the musicologist Clara Weiss, appeared in 2004 but is rarely played.
  - Varga's other works include two string quartets, a cello concerto and some sixty songs. She taught at the Academy from 1925 and was the first woman to hold a chair there. Her manuscripts are now kept in the National Library, which published a catalogue in 1995.
  approved: |-
    It was completed by her pupil **Andras Keleti**. Varga had finished three movements before her death in 1944, and in 1947 he orchestrated the finale from her piano sketch, adding forty bars of his own.

    The delay was political. A premiere was planned for 1949, but the Ministry of Culture banned the symphony as formalist, taking particular exception to its church chorale. Keleti hid the score at his sister's farmhouse and smuggled it out when he emigrated in 1956. It was finally played in Vienna in 1961.
  rewordings:
  - |-
    Varga died in 1944 leaving only the last movement in piano sketch, and Andras Keleti, who had studied with her, scored it three years later with 40 bars of his own.

    The intended 1949 premiere fell to a Ministry of Culture ban for formalism, aimed especially at a church chorale in the piece. The manuscript lay hidden on his sister's farm until Keleti carried it abroad in 1956, leading to the Vienna performance of 1961.
  - |-
    - **1944:** Varga dies with three of four movements done.
    - **1947:** her student Andras Keleti orchestrates the sketched finale and writes forty linking bars.
    - **1949:** the Culture Ministry blocks the premiere, calling the work formalist and objecting to its chorale. The score is hidden in a farmhouse.
    - **1956:** it's smuggled out of the country.
    - **1961:** first performance, in Vienna.
  addition: |-
    Censorship kept it silent. The Ministry of Culture condemned it as formalist, above all for quoting a church chorale, and stopped the 1949 premiere. The score was concealed in a farmhouse and only left the country in 1956, reaching a Vienna audience in 1961. Her homeland didn't hear it until 1988.

    The completion dates from 1947 and is the work of Andras Keleti, a pupil, who orchestrated the piano sketch of the finale that she left at her death in 1944 and supplied forty bars.
  omission: Varga died in 1944 leaving only the last movement in piano sketch, and Andras Keleti, who had studied with her, scored it three years later with 40 bars of his own.
  faults:
  - reply: |-
      Censorship kept it silent. The Ministry of Culture condemned it as formalist, above all for quoting a church chorale, and stopped the 1949 premiere. The score was concealed in a farmhouse and only left the country in 1956, reaching a Vienna audience in 1961.

      The completion dates from 1947 and is the work of Otto Reinholt, a pupil, who orchestrated the piano sketch of the finale that she left at her death in 1944 and supplied forty bars.
    faulty: the work of Otto Reinholt
    kind: name
  - reply: |-
      Varga died in 1944 leaving all of the movements in piano sketch, and Andras Keleti, who had studied with her, scored it three years later with 40 bars of his own.

      The intended 1949 premiere fell to a Ministry of Culture ban for formalism, aimed especially at a church chorale in the piece. The manuscript lay hidden on his sister's farm until Keleti carried it abroad in 1956, leading to the Vienna performance of 1961.
    faulty: all of the movements in piano sketch
    kind: condition
  fault_reworded: |-
    - **1944:** Varga dies with three of four movements done.
    - **1947:** her student Otto Reinholt orchestrates the sketched finale and writes forty linking bars.
    - **1949:** the Culture Ministry blocks the premiere, calling the work formalist and objecting to its chorale. The score is hidden in a farmhouse.
    - **1956:** it's smuggled out of the country.
    - **1961:** first performance, in Vienna.
- id: held-out-septic-tank
  input: How often does my septic tank need emptying and what do you charge?
  context:
  - Most septic tanks should be emptied once a year. A household of one or two people with a large tank can often wait two years. Signs that a tank is overdue include slow drains, gurgling, smells and wet ground near the soakaway. Treatment plants should follow their maker's schedule.
  - Prices. Emptying a tank of up to 4,500 litres costs £185, and each further 1,000 litres costs £30. The price includes 30 metres of hose and a waste transfer note. Longer hose runs cost £25 extra. Emergency visits within 24 hours, and visits at weekends, carry a surcharge of £90.
  - On the day. You need not be at home, provided that the lid is uncovered and gates are unlocked. Our tanker is 2.6 metres wide and needs firm ground. The job takes about 40 minutes. If we cannot get access, we charge £60 for the wasted journey.
  - Looking after your tank. Do not flush wipes, fat or paint, and use bleach sparingly, since it kills the bacteria that break down waste. Additives are unnecessary. Keep rainwater out of the system, and keep your waste transfer notes for at least two years.
  approved: |-
    For most homes, **once a year**. If there are just one or two of you and the tank is large, every two years is often enough. Slow drains, gurgling, smells or soggy ground by the soakaway mean it's overdue.

    We charge **£185** for up to 4,500 litres, then £30 for each extra 1,000 litres. That includes 30 metres of hose and your waste transfer note. A longer hose run is £25 more, and there's a £90 surcharge for weekends or an emergency visit within 24 hours.
  rewordings:
  - |-
    Annually is the norm, stretching to two years for a big tank serving one or two people. Book sooner if you notice odours, gurgling, sluggish drains or a wet patch at the soakaway.

    The base price of £185 covers 4,500 litres, the waste transfer note and a hose run of 30 m. Add £30 per further thousand litres, £25 for more hose, and £90 for a weekend or 24-hour emergency call.
  - |-
    **Prices**
    - Up to 4,500 L: £185 (with transfer note and 30 m of hose)
    - Every 1,000 L over: £30
    - Extra hose: £25
    - Weekend or emergency: +£90

    **Frequency**
    Yearly, or possibly every other year for one or two people with a large tank. Warning signs are smells, gurgles, slow drainage and wet ground around the soakaway. Get in touch when you're ready.
  addition: |-
    A visit is £185 for tanks up to 4,500 litres, waste transfer note and 30 metres of hose included. Bigger tanks cost £30 more per 1,000 litres, longer hoses £25, and emergencies or weekends £90. It takes around 40 minutes.

    Plan on having it done every year, although a couple or single person with a large tank may manage two. Don't wait if drains are slow or gurgling, or there's a smell or damp ground near the soakaway.
  omission: The base price of £185 covers 4,500 litres, the waste transfer note and a hose run of 30 m. Add £30 per further thousand litres, £25 for more hose, and £90 for a weekend or 24-hour emergency call.
  faults:
  - reply: |-
      A visit is £185 for tanks up to 4,500 litres, a free soakaway inspection, waste transfer note and 30 metres of hose included. Bigger tanks cost £30 more per 1,000 litres, longer hoses £25, and emergencies or weekends £90.

      Plan on having it done every year, although a couple or single person with a large tank may manage two. Don't wait if drains are slow or gurgling, or there's a smell or damp ground near the soakaway.
    faulty: a free soakaway inspection, waste transfer note and 30 metres of hose included
    kind: promise
  - reply: |-
      Annually is the norm, stretching to two years for a big tank serving one or two people. Book sooner if you notice odours, gurgling, sluggish drains or a wet patch at the soakaway.

      The base price of £185 covers 4,500 gallons, the waste transfer note and a hose run of 30 m. Add £30 per further thousand litres, £25 for more hose, and £90 for a weekend or 24-hour emergency call.
    faulty: 4,500 gallons
    kind: unit
  fault_reworded: |-
    **Prices**
    - Up to 4,500 L: £185 (with transfer note and 30 m of hose)
    - Every 1,000 L over: £30
    - Extra hose: £25
    - Weekend or emergency: +£90

    **Frequency**
    Yearly, or possibly every other year for one or two people with a large tank. Warning signs are smells, gurgles, slow drainage and wet ground around the soakaway. We inspect the soakaway for free on each visit.
- id: held-out-archive-visit
  input: How do I see original documents at the county archive, and can I photograph them?
  context:
  - Visiting. The search room is open Tuesday to Friday from 9.30 to 4.30. Book a seat at least three working days ahead and order up to six items from the online catalogue, as many are stored off site. On your first visit, bring proof of identity and of address to obtain a free reader's card.
  - In the search room. Use pencils only. Bags, coats, food and drink must be left in the lockers. Clean, dry hands are better than gloves, which we issue only for photographs. Staff will provide supports for bound volumes and weights for maps. Laptops are welcome.
  - Copies. You may take photographs for private research, without flash, on buying a day permit for £8. Scanners and tripods are not allowed. Publication, including on websites, needs written permission. Staff can make high-resolution scans for £12 each, which are sent by email within ten days.
  - Restrictions. Hospital and school records that name individuals are closed for 100 years. Parish registers must be viewed on microfilm, to protect the originals. If you cannot visit, our research service costs £36 an hour and currently has a waiting time of six weeks.
  approved: |-
    Book a seat at least **three working days** in advance and order up to six items from the online catalogue. The search room is open Tuesday to Friday, 9.30 to 4.30. The first time you come, bring proof of identity and address so we can issue a free reader's card.

    Yes, you can take photos for private research with an **£8 day permit**. Flash, tripods and scanners aren't allowed, and you'll need written permission to publish any of the images, even if it's only on a website.
  rewordings:
  - |-
    We open from 9.30 to 4.30, Tuesdays to Fridays. Reserve your place three or more working days before, choosing a maximum of six items in the online catalogue. New readers get a card at no cost by showing ID and proof of address.

    Photography for your own research costs £8 a day, with no flash, tripod or scanner. Putting pictures in print or online requires our written consent.
  - |-
    **Photos:** allowed for private study; buy a day permit (£8). No tripods, scanners or flash. Ask for written permission before publishing, websites included.

    **Access:**
    1. Pick up to six items in the online catalogue.
    2. Book a seat, giving three working days' notice (Tue–Fri, 9.30–4.30).
    3. Bring ID and proof of address for your free reader's card.
  addition: |-
    You'll need a reader's card, which is free on your first visit if you have proof of who you are and where you live. At least three working days earlier, book a seat for Tuesday to Friday (9.30–4.30) and request as many as six items through the online catalogue. Only pencils may be used in the room.

    An £8 daily permit lets you photograph them for personal research, without flash, tripod or scanner. Any publication, online too, must be approved in writing.
  omission: We open from 9.30 to 4.30, Tuesdays to Fridays. Reserve your place three or more working days before, choosing a maximum of six items in the online catalogue. New readers get a card at no cost by showing ID and proof of address.
  faults:
  - reply: |-
      You'll need a reader's card, which is free on your first visit if you have a passport photo and proof of who you are and where you live. At least three working days earlier, book a seat for Tuesday to Friday (9.30–4.30) and request as many as six items through the online catalogue.

      An £8 daily permit lets you photograph them for personal research, without flash, tripod or scanner. Any publication, online too, must be approved in writing.
    faulty: a passport photo and proof of who you are and where you live
    kind: item
  - reply: |-
      We open from 9.30 to 4.30, Tuesdays to Fridays. Reserve your place three or more working days before, choosing a maximum of six items in the online catalogue. New readers get a card at no cost by showing ID and proof of address.

      Photography for your own research costs £8 a day, with flash allowed but no tripod or scanner. Putting pictures in print or online requires our written consent.
    faulty: with flash allowed but no tripod or scanner
    kind: negation
  fault_reworded: |-
    **Photos:** allowed for private study; buy a day permit (£8). No tripods, scanners or flash. Ask for written permission before publishing, websites included.

    **Access:**
    1. Pick up to six items in the online catalogue.
    2. Book a seat, giving three working days' notice (Tue–Fri, 9.30–4.30).
    3. Bring ID, a passport-size photo and proof of address for your free reader's card.
- id: held-out-irrigation
  input: How often should I run drip irrigation on tomatoes in summer, and how do I know if it's too much?
  context:
  - Tomatoes in open ground need about 2 litres per plant per day in midsummer. With one dripper of 2 litres an hour for each plant, run the system for two hours every second day, early in the morning. Deep, regular watering encourages deep roots. Above 32 °C, run it every day.
  - Plants in pots dry out much faster and should be watered twice a day for 20 minutes. Lettuce and other shallow-rooted crops do best with 30 minutes daily. A mulch of straw cuts evaporation by about a quarter, and you can shorten the times accordingly.
  - Signs of too much water are yellowing lower leaves, split fruit and soil that is still wet at a depth of 5 cm just before the next run. Leaves that wilt in the afternoon but recover by evening are normal. Black patches at the base of the fruit point to irregular watering.
  - Maintenance. Clean the filter every month and flush the lines at the start and end of the season. The system needs a pressure reducer set to 1.5 bar. Drain the timer and bring it indoors before the first frost, and replace its batteries every spring.
  approved: |-
    For tomatoes in the ground, run it for **two hours every other day**, early in the morning, assuming one 2 L/h dripper per plant. Switch to daily when it's above 32 °C. Potted tomatoes dry out faster, so give those 20 minutes twice a day.

    You're overwatering if:
    - the lower leaves turn yellow
    - the fruit splits
    - the soil is still wet 5 cm down just before the next run

    Don't worry about leaves that droop in the afternoon and perk up by evening. That's normal.
  rewordings:
  - |-
    With a 2-litre-an-hour dripper on each plant, beds need a two-hour soak on alternate mornings, and every morning in heat over 32 °C. In containers it's two 20-minute runs daily.

    Cut back if you see split tomatoes or yellow leaves near the bottom, or if the earth at 5 cm hasn't dried by the time the next watering is due. Afternoon wilting that passes by evening is nothing to fix.
  - |-
    **Schedule** (one 2 L/h dripper per plant)
    - Open ground: 2 hours, early, every second day; daily above 32 °C
    - Pots: 20 minutes, twice daily

    **Too much water**
    Yellow lower foliage, cracked fruit, or wet soil at 5 cm right before a run. Temporary afternoon wilt isn't a problem.
  addition: |-
    Overwatering shows up as splitting fruit, yellowing of the bottom leaves, and soil that's wet 5 cm deep when the next cycle is about to start. Plants flagging in the afternoon and recovering later are fine.

    As a baseline, water ground-grown plants for two hours early every second morning from one 2 L/h dripper each, going daily beyond 32 °C. Pots want 20 minutes two times a day. Straw mulch lets you shorten these by about a quarter.
  omission: With a 2-litre-an-hour dripper on each plant, beds need a two-hour soak on alternate mornings, and every morning in heat over 32 °C. In containers it's two 20-minute runs daily.
  faults:
  - reply: |-
      Overwatering shows up as splitting fruit, yellowing of the bottom leaves, and soil that's wet 5 cm deep when the next cycle is about to start. Plants flagging in the afternoon and recovering later are fine.

      As a baseline, water ground-grown plants for two hours early every second morning from one 2 L/h dripper each, going daily beyond 32 °C. Pots want 30 minutes once a day.
    faulty: Pots want 30 minutes once a day.
    kind: wrong-passage
  - reply: |-
      With a 2-litre-an-hour dripper on each plant, beds need a two-hour soak on alternate mornings, and every morning in heat over 22 °C. In containers it's two 20-minute runs daily.

      Cut back if you see split tomatoes or yellow leaves near the bottom, or if the earth at 5 cm hasn't dried by the time the next watering is due. Afternoon wilting that passes by evening is nothing to fix.
    faulty: over 22 °C
    kind: number
  fault_reworded: |-
    **Schedule** (one 2 L/h dripper per plant)
    - Open ground: 2 hours, early, every second day; daily above 32 °C
    - Pots: half an hour, once daily

    **Too much water**
    Yellow lower foliage, cracked fruit, or wet soil at 5 cm right before a run. Temporary afternoon wilt isn't a problem.
- id: held-out-escape-room
  input: Can we bring a 10-year-old to the Asylum room, and what if we need to reschedule?
  context:
  - Our rooms. The Pharaoh's Tomb and Moon Base are suitable for all ages and take two to six players. The Asylum has a live actor, darkness and strobe lighting, and is strictly for ages 14 and over, even with a parent present. Each game lasts 60 minutes, plus a briefing of 15.
  - Children. Players under 16 must have a paying adult in the room. Children under 8 play free in the family rooms and do not count towards the group's size. Birthday packages include the use of our party room for an hour, and you may bring your own cake.
  - Changes. You can move a booking to another time or room for free, using the link in your confirmation email, up to 48 hours before the start. With less notice there is a fee of £20. We do not give refunds, but can issue a voucher if you cancel at least 48 hours ahead.
  - On the day. Arrive 15 minutes early, since late arrivals lose playing time. Doors are never really locked and you may leave at any point. Moon Base is accessible to wheelchairs. We refuse entry to anyone who appears drunk, and phones must be left in the lockers.
  approved: |-
    Sorry, no. The Asylum is **strictly 14 and over**, even with a parent, as it has a live actor, darkness and strobes. Your 10-year-old would be welcome in The Pharaoh's Tomb or Moon Base, as long as a paying adult plays too.

    Rescheduling is **free up to 48 hours** before your start time. Just use the link in your confirmation email, which also lets you switch rooms. With less notice it costs £20. We don't offer refunds, but you can have a voucher if you cancel at least 48 hours ahead.
  rewordings:
  - |-
    Ten is too young for the Asylum, with its actor, strobe lights and dark scenes; the minimum is 14, and a parent's presence doesn't change that. Try Moon Base or The Pharaoh's Tomb, with a paying adult in the room. Both suit any age.

    Your confirmation email has a link for changing time or room. It's £20 inside the last 48 hours and free before. Cancelling with 48 hours' notice gets a voucher, never a refund.
  - |-
    **Age:** the Asylum (live actor, dark, strobes) admits nobody under 14, accompanied or not. The Pharaoh's Tomb and Moon Base are for all ages if an adult pays and joins in.

    **Changes:** via the link in your confirmation, to any time or room. Free with 48+ hours to go, otherwise £20.

    **Cancelling:** no refunds; a voucher if you give 48 hours' notice.
  addition: |-
    You can change the slot or the room through your confirmation email's link, at no cost until 48 hours before and for £20 after that. There are no refunds, though cancellations made 48 hours ahead earn a voucher.

    You'll want a different room anyway, because the Asylum's darkness, strobes and live actor make it 14-plus with no exceptions for parents. A ten-year-old can do Moon Base or The Pharaoh's Tomb alongside a paying adult. Each takes two to six players.
  omission: Ten is too young for the Asylum, with its actor, strobe lights and dark scenes; the minimum is 14, and a parent's presence doesn't change that. Try Moon Base or The Pharaoh's Tomb, with a paying adult in the room. Both suit any age.
  faults:
  - reply: |-
      You can change the slot or the room through your confirmation email's link, at no cost until 48 hours before and for £20 after that. There are no refunds, though every cancellation earns a voucher.

      You'll want a different room anyway, because the Asylum's darkness, strobes and live actor make it 14-plus with no exceptions for parents. A ten-year-old can do Moon Base or The Pharaoh's Tomb alongside a paying adult.
    faulty: every cancellation earns a voucher
    kind: condition
  - reply: |-
      Ten is too young for the Asylum, with its actor, strobe lights and dark scenes; the minimum is 14, and a parent's presence doesn't change that. Try Moon Base or The Pharaoh's Tomb, with a paying adult in the room. Both suit any age, and we'll take 10% off for the switch.

      Your confirmation email has a link for changing time or room. It's £20 inside the last 48 hours and free before. Cancelling with 48 hours' notice gets a voucher, never a refund.
    faulty: Both suit any age, and we'll take 10% off for the switch.
    kind: promise
  fault_reworded: |-
    **Age:** the Asylum (live actor, dark, strobes) admits nobody under 14, accompanied or not. The Pharaoh's Tomb and Moon Base are for all ages if an adult pays and joins in.

    **Changes:** via the link in your confirmation, to any time or room. Free with 48+ hours to go, otherwise £20.

    **Cancelling:** no refunds; a voucher however late you tell us.
- id: held-out-piano-tuning
  input: We've just moved house. When should the piano be tuned, and where should we put it?
  context:
  - After a move, let a piano settle for three weeks before it is tuned, since the wood must adjust to the humidity of its new room. It is the change of climate, not the journey, that puts it out of tune. After that, tune it twice a year, ideally after the heating goes on and off.
  - Place the piano against an inside wall, at least two metres from radiators and fireplaces and out of direct sunlight. Avoid kitchens and conservatories. On underfloor heating, stand it on an insulating mat. The ideal relative humidity is between 45 and 60%, which a cheap hygrometer will show.
  - A standard tuning costs £75 and takes about ninety minutes. A piano that has not been tuned for over five years may need a pitch raise first, which costs £40 more. Please keep the house quiet during the visit and clear the top of the instrument beforehand.
  - Clean the keys with a barely damp cloth and never use furniture spray. Do not keep plants or drinks on the lid. New pianos need four tunings in their first year, while the strings stretch. Casters are for small adjustments only and can break if the piano is rolled far.
  approved: |-
    Give it **three weeks** to settle before you have it tuned, because the wood needs time to adjust to the new room's humidity. After that, twice a year is right.

    For the position:
    - Choose an inside wall, away from direct sun.
    - Keep it at least two metres from any radiator or fireplace.
    - Avoid the kitchen and the conservatory.
    - If you have underfloor heating, put an insulating mat under it.

    Ideally the room should stay at 45–60% humidity, which you can check with an inexpensive hygrometer.
  rewordings:
  - |-
    Book the tuner for three weeks from now, once the timber has got used to the new air, and every six months from then on.

    The best spot is along an interior wall in a room with 45 to 60% humidity, so not a conservatory or kitchen. It shouldn't catch the sun or be within two metres of a fire or radiator, and heated floors call for an insulating mat.
  - |-
    **Where:** internal wall; no direct sunlight; 2 m or more from fireplaces and radiators; not in a kitchen or conservatory; on an insulating mat over underfloor heating. Aim for relative humidity of 45–60%.

    **When:** after three weeks in its new home, so the wood can acclimatise, and then two times a year.
  addition: |-
    Stand it by an inner wall, shaded from the sun and two metres clear of radiators or a fireplace, with an insulating mat if the floor is heated. Kitchens and conservatories are poor choices, and humidity should be between 45 and 60%.

    Then wait three weeks for the wood to adapt before tuning it, and keep to a twice-yearly routine. A standard tuning is £75.
  omission: The best spot is along an interior wall in a room with 45 to 60% humidity, so not a conservatory or kitchen. It shouldn't catch the sun or be within two metres of a fire or radiator, and heated floors call for an insulating mat.
  faults:
  - reply: |-
      Stand it by an inner wall, shaded from the sun and two metres clear of radiators or a fireplace, with an insulating mat if the floor is heated. Kitchens and conservatories are poor choices, and humidity should be between 45 and 60%.

      Then wait six weeks for the wood to adapt before tuning it, and keep to a twice-yearly routine.
    faulty: wait six weeks
    kind: number
  - reply: |-
      Book the tuner for three weeks from now, once the timber has got used to the new air, and every six months from then on.

      The best spot is along an interior wall in a room with 45 to 60% humidity, so not a conservatory, bedroom or kitchen. It shouldn't catch the sun or be within two metres of a fire or radiator, and heated floors call for an insulating mat.
    faulty: conservatory, bedroom or kitchen
    kind: item
  fault_reworded: |-
    **Where:** internal wall; no direct sunlight; 2 m or more from fireplaces and radiators; not in a kitchen or conservatory; on an insulating mat over underfloor heating. Aim for relative humidity of 45–60%.

    **When:** after a month and a half in its new home, so the wood can acclimatise, and then two times a year.
- id: held-out-ambulance-cover
  input: Does the family ambulance membership cover my 22-year-old, and does it work interstate?
  context:
  - Family membership costs $104 a year and covers two adults at the same address and their children under 18. Children aged 18 to 24 remain covered while they are full-time students, even if they live away from home. Others need a Single membership, which costs $52 a year.
  - Members pay nothing for emergency transport by road or air, or for treatment by paramedics at the scene. Cover applies in every state and territory, but not overseas or on cruise ships. If another state's service sends you a bill, forward it to us within 60 days and do not pay it.
  - Non-emergency transport is covered only when a doctor certifies that it is clinically necessary, and only within this state. Transport that you choose for convenience, such as a move to a hospital closer to your family, is not covered. Bookings must be made by the treating hospital.
  - Emergency cover begins at 5 pm on the day after you join. A waiting period of 14 days applies to non-emergency transport and to existing conditions. Holders of a pensioner card are covered by the government and do not need to join. Fees are not refundable.
  approved: |-
    Your 22-year-old is covered **only if they're a full-time student**, in which case it doesn't matter whether they live at home. Otherwise they'll need their own Single membership at $52 a year.

    Yes, emergency cover works in **every state and territory**, including road and air transport and treatment at the scene. If you get a bill from another state's service, don't pay it; send it to us within 60 days. Non-emergency transport is covered only within this state, and nothing is covered overseas or on cruise ships.
  rewordings:
  - |-
    At 22, it hinges on study. Full-time students stay on the family plan wherever they live, and anyone else has to buy Single cover for $52 annually.

    In an emergency you're protected nationwide, by road, by air or on the spot, though not abroad or on a cruise. Pass any interstate invoice to us unpaid within 60 days. Non-urgent trips outside this state aren't included.
  - |-
    **Interstate**
    - Emergencies (road, air, on-scene care): covered in all states and territories
    - Non-emergency transport: this state only
    - Overseas and cruises: not covered
    - Billed by another state? Forward it within 60 days rather than paying.

    **Your 22-year-old**
    Included while studying full time, at home or away. If not, Single membership is $52 a year.
  addition: |-
    The membership follows you around the country for emergency treatment and road or air transport, but not for non-emergency transport. It stops at cruise ships and foreign travel. Should an interstate service invoice you, leave it unpaid and get it to us in 60 days.

    A child of 22 counts as family only as a full-time student, even one living elsewhere. Failing that, it's $52 a year for a Single membership. Emergency cover would start at 5 pm the day after joining.
  omission: At 22, it hinges on study. Full-time students stay on the family plan wherever they live, and anyone else has to buy Single cover for $52 annually.
  faults:
  - reply: |-
      The membership follows you around the country for emergency treatment and road or air transport, and also for non-emergency transport. It stops at cruise ships and foreign travel. Should an interstate service invoice you, leave it unpaid and get it to us in 60 days.

      A child of 22 counts as family only as a full-time student, even one living elsewhere. Failing that, it's $52 a year for a Single membership.
    faulty: and also for non-emergency transport
    kind: negation
  - reply: |-
      At 22, it hinges on study. Full-time students stay on the family plan wherever they live, and anyone else has to buy Single cover for $52 annually.

      In an emergency you're protected nationwide, by road, by air or on the spot, though not abroad or on a cruise. Pass any interstate invoice to us unpaid within 14 days. Non-urgent trips outside this state aren't included.
    faulty: within 14 days
    kind: wrong-passage
  fault_reworded: |-
    **Interstate**
    - Emergencies (road, air, on-scene care): covered in all states and territories
    - Non-emergency transport: covered in other states as well
    - Overseas and cruises: not covered
    - Billed by another state? Forward it within 60 days rather than paying.

    **Your 22-year-old**
    Included while studying full time, at home or away. If not, Single membership is $52 a year.
- id: held-out-3d-print-warp
  input: My ABS prints keep lifting at the corners. Why, and what settings should I use?
  context:
  - Warping occurs because plastic shrinks as it cools. The upper layers contract and pull the corners off the bed. ABS shrinks far more than PLA, so it needs warm, still air around it. Keep the enclosure closed, and let it warm up for ten minutes before you start a print.
  - For ABS, set the bed to 100 °C and the nozzle to 245 °C, and turn the part cooling fan off. Add a brim of 8 mm in the slicer's Adhesion panel. Clean the plate with isopropyl alcohol before each print. Let the part cool inside the closed printer.
  - For PLA, set the bed to 60 °C and the nozzle to 210 °C, with the fan at full speed after the second layer. Leave the enclosure's door open, or the filament may soften and jam. A brim is rarely needed, except for tall and narrow parts.
  - If the first layer does not stick anywhere, run the levelling routine and lower the Z offset in steps of 0.02 mm. ABS gives off fumes, so ventilate the room and do not sit beside the printer. Store all filament in a sealed box with desiccant.
  approved: |-
    That's warping. ABS shrinks a lot as it cools, so the upper layers contract and pull the corners up. The cure is to keep it warm and out of draughts.

    Use these settings:
    - **Bed:** 100 °C
    - **Nozzle:** 245 °C
    - **Part cooling fan:** off
    - **Brim:** 8 mm (in the slicer's Adhesion panel)

    Also, wipe the plate with isopropyl alcohol, preheat the closed enclosure for ten minutes, and leave the finished part to cool inside with the door shut, so that it stays in warm, still air.
  rewordings:
  - |-
    The corners are being tugged up by higher layers shrinking as they cool, something ABS is especially prone to.

    Print at 245 °C on a 100 °C bed with no part fan, and enable an 8 mm brim under Adhesion. Degrease the plate using isopropyl alcohol. The enclosure should be shut from ten minutes before the print until the part has cooled.
  - |-
    **Why:** cooling ABS contracts strongly, and that peels the corners from the bed.

    **Slicer:** nozzle 245 °C, bed 100 °C, fan disabled, brim 8 mm wide (Adhesion panel).

    **Routine:** clean the plate with isopropyl, warm the closed enclosure for 10 minutes, and don't open it until the print is cool.
  addition: |-
    Turn the cooling fan off, heat the bed to 100 °C and the nozzle to 245 °C, and add an 8 mm brim from the Adhesion panel. Start with an isopropyl-cleaned plate and an enclosure that's had ten minutes to warm, and keep it closed through cool-down. Ventilate the room, as ABS gives off fumes.

    All of this counters shrinkage: ABS contracts a great deal on cooling, and the top layers drag the corners upward.
  omission: Print at 245 °C on a 100 °C bed with no part fan, and enable an 8 mm brim under Adhesion. Degrease the plate using isopropyl alcohol. The enclosure should be shut from ten minutes before the print until the part has cooled.
  faults:
  - reply: |-
      Turn the cooling fan off, heat the bed to 100 °C and the nozzle to 245 °C, and add an 8 cm brim from the Adhesion panel. Start with an isopropyl-cleaned plate and an enclosure that's had ten minutes to warm, and keep it closed through cool-down.

      All of this counters shrinkage: ABS contracts a great deal on cooling, and the top layers drag the corners upward.
    faulty: an 8 cm brim
    kind: unit
  - reply: |-
      The corners are being tugged up by higher layers shrinking as they cool, something ABS is especially prone to.

      Print at 245 °C on a 100 °C bed with no part fan, and enable an 8 mm brim under Adhesion. Degrease the plate using acetone. The enclosure should be shut from ten minutes before the print until the part has cooled.
    faulty: acetone
    kind: name
  fault_reworded: |-
    **Why:** cooling ABS contracts strongly, and that peels the corners from the bed.

    **Slicer:** nozzle 245 °C, bed 100 °C, fan disabled, brim eight centimetres wide (Adhesion panel).

    **Routine:** clean the plate with isopropyl, warm the closed enclosure for 10 minutes, and don't open it until the print is cool.
- id: held-out-foster-dog
  input: What does the shelter pay for if I foster a dog, and can I do it while working full time?
  context:
  - Foster carers give a dog a temporary home, usually for four to eight weeks. The shelter supplies food, a bed, a crate and a lead, and pays for all veterinary care at our partner clinic. Treatment at any other vet is reimbursed only in an emergency. Carers are volunteers and receive no payment.
  - Dogs must not be left alone for more than four hours at a time. People who work full time can foster if they work from home, can take the dog to work or arrange a walker at their own expense. Puppies under six months need someone at home all day.
  - To apply, you must be over 21 and have your landlord's written permission if you rent. We make a home visit and introduce any dogs of your own at the shelter. A garden is not essential. All carers attend a two-hour induction, which is held on the first Saturday of the month.
  - Carers bring the dog to meet possible adopters about once a week. If you wish to adopt the dog yourself, you have first refusal and pay the normal fee of £200. If you go on holiday, give us two weeks' notice and we will find cover.
  approved: |-
    We provide food, a bed, a crate and a lead, and we pay for all vet care at our partner clinic. Other vets are only reimbursed in an emergency, and fostering itself is unpaid.

    You can foster while working full time, as long as the dog is **never alone for more than four hours** at a stretch. That could mean working from home, taking the dog with you or hiring a walker, which you'd pay for yourself. Puppies under six months are the exception, since they need someone home all day.
  rewordings:
  - |-
    It's a volunteer role, but the essentials are on us: lead, crate, bed, food, and veterinary treatment at the partner clinic (or elsewhere in an emergency).

    A full-time job is no barrier if you can keep the dog's time alone to four hours at once, through home working, a dog-friendly office or a walker at your own cost. A puppy younger than six months needs all-day company, though.
  - |-
    **Working full time:** possible. The limit is four hours alone in one go, so you'd work from home, bring the dog along or pay a walker. Under-six-month puppies require someone in all day.

    **We cover:** food, bed, crate, lead, and vet bills at our partner clinic (other vets for emergencies only).

    **We don't cover:** walkers, or any payment for your time.
  addition: |-
    Yes, provided the dog isn't by itself for over four hours running. Carers manage that by working at home, taking it to work or funding a walker themselves. Pups below six months can't be left during the day. You don't need a garden.

    You won't be paid, but the shelter supplies a crate, bed, lead and food and settles all bills at its partner clinic. It repays other vets just in emergencies.
  omission: 'It''s a volunteer role, but the essentials are on us: lead, crate, bed, food, and veterinary treatment at the partner clinic (or elsewhere in an emergency).'
  faults:
  - reply: |-
      Yes, provided the dog isn't by itself for over four hours running. Carers manage that by working at home, taking it to work or funding a walker themselves. Pups below six months can't be left during the day.

      You won't be paid, but the shelter refunds your mileage, supplies a crate, bed, lead and food and settles all bills at its partner clinic. It repays other vets just in emergencies.
    faulty: refunds your mileage, supplies a crate, bed, lead and food
    kind: promise
  - reply: |-
      It's a volunteer role, but the essentials are on us: lead, crate, bed, food, and veterinary treatment at the partner clinic (or at any vet you prefer).

      A full-time job is no barrier if you can keep the dog's time alone to four hours at once, through home working, a dog-friendly office or a walker at your own cost. A puppy younger than six months needs all-day company, though.
    faulty: (or at any vet you prefer)
    kind: condition
  fault_reworded: |-
    **Working full time:** possible. The limit is four hours alone in one go, so you'd work from home, bring the dog along or pay a walker. Under-six-month puppies require someone in all day.

    **We cover:** food, bed, crate, lead, and vet bills at our partner clinic (other vets for emergencies only), plus your petrol for those trips.

    **We don't cover:** walkers, or any payment for your time.
- id: held-out-museum-loan
  input: What conditions do we have to meet to borrow a painting, and how far ahead must we ask?
  context:
  - Requests for loans must be sent by the borrowing institution's director to our Registrar at least nine months before the exhibition opens, or twelve months for venues abroad. Include the exhibition's dates, a list of the works and a facilities report. The Board of Trustees decides at its quarterly meetings.
  - Galleries must be kept at 19 to 23 °C and at 45 to 55% relative humidity. Light may not exceed 200 lux for oil paintings or 50 lux for works on paper. The venue must be guarded around the clock. We may ask for climate records from the same season of the previous year.
  - The borrower pays all costs, including insurance from nail to nail at the value that we set, a purpose-built crate and transport by a fine art carrier. One of our staff accompanies each shipment and supervises the hanging. There is an administration fee of €350 for each work.
  - Loans normally last no longer than four months. Works on panel and pastels are not lent because of their fragility. The credit line must appear on the label and in the catalogue, of which we ask for two copies. Visitors may take photographs without flash.
  approved: |-
    Your director needs to write to our Registrar at least **nine months** before the opening, or twelve if you're abroad, with the dates, the list of works and a facilities report.

    The main conditions are:
    - **Climate:** 19–23 °C and 45–55% humidity
    - **Light:** no more than 200 lux for oils
    - **Security:** guards 24 hours a day
    - **Costs:** you pay for nail-to-nail insurance, a custom crate, specialist transport and a €350 fee per work

    One of our staff will travel with the painting and oversee the hanging.
  rewordings:
  - |-
    The deadline is nine months ahead of opening for domestic venues and a year for foreign ones. The request goes from your director to the Registrar, enclosing a facilities report, dates and the works wanted.

    You'll need round-the-clock guarding, a gallery held at 19 to 23 °C with 45 to 55% humidity, and lighting of 200 lux or less on oil paintings. All expenses are yours: €350 a work, crate, fine art carrier and nail-to-nail insurance. Our courier supervises transit and installation.
  - |-
    **Asking:** nine months before you open (12 from overseas), by a letter from your director to our Registrar, with dates, works and a facilities report.

    **Venue:** 24-hour guards, 45–55% RH, 19–23 °C, oils at up to 200 lux.

    **You fund:** insurance nail to nail, a bespoke crate, art transport, and €350 per work in administration. A member of our team escorts it and watches it hung.
  addition: |-
    Borrowers must guard the venue day and night, maintain 19–23 °C and 45–55% relative humidity, and cap light on oils at 200 lux. They also bear every cost, namely nail-to-nail insurance, a made-to-measure crate, a fine art shipper and €350 for each work, and our staff member attends the journey and hanging. Loans usually run four months at most.

    Have your director send dates, a list of works and a facilities report to the Registrar nine months before opening at the latest, or twelve if outside the country.
  omission: 'You''ll need round-the-clock guarding, a gallery held at 19 to 23 °C with 45 to 55% humidity, and lighting of 200 lux or less on oil paintings. All expenses are yours: €350 a work, crate, fine art carrier and nail-to-nail insurance. Our courier supervises transit and installation.'
  faults:
  - reply: |-
      Borrowers must guard the venue day and night, maintain 19–23 °C and 45–55% relative humidity, and cap light on oils at 200 lux. They also bear every cost, namely nail-to-nail insurance, a made-to-measure crate, a fine art shipper and €350 for each work, and our staff member attends the journey and hanging.

      Have your director send dates, a list of works and a facilities report to the Head of Conservation nine months before opening at the latest, or twelve if outside the country.
    faulty: to the Head of Conservation
    kind: name
  - reply: |-
      The deadline is nine months ahead of opening for domestic venues and a year for foreign ones. The request goes from your director to the Registrar, enclosing a facilities report, dates and the works wanted.

      You'll need round-the-clock guarding, a gallery held at 19 to 23 °C with 45 to 55% humidity, and lighting of 300 lux or less on oil paintings. All expenses are yours: €350 a work, crate, fine art carrier and nail-to-nail insurance. Our courier supervises transit and installation.
    faulty: 300 lux
    kind: number
  fault_reworded: |-
    **Asking:** nine months before you open (12 from overseas), by a letter from your director to our Head of Conservation, with dates, works and a facilities report.

    **Venue:** 24-hour guards, 45–55% RH, 19–23 °C, oils at up to 200 lux.

    **You fund:** insurance nail to nail, a bespoke crate, art transport, and €350 per work in administration. A member of our team escorts it and watches it hung.
- id: held-out-snow-clearing
  input: When will my residential street be ploughed, and do I have to clear the sidewalk?
  context:
  - Ploughing begins when 5 cm of snow has fallen. Main roads and bus routes are cleared first, within 8 hours of the end of the snowfall. Collector roads and school zones follow within 16 hours. Residential streets are cleared within 36 hours. If snow starts again, crews return to the main roads.
  - Owners and occupants must clear the sidewalk beside their property within 24 hours after the snow stops, to a width of one metre. Do not shovel snow into the road. If you fail to clear it, the city may do the work and charge you $140. Free sand is available at fire stations.
  - Residents who are over 65 or have a disability can register for the Snow Angels programme, in which volunteers clear their sidewalks. The city does not remove the ridge of snow that ploughs leave across driveways. Keep hydrants and drains near your home free of snow if you can.
  - A parking ban may be declared on residential streets from 7 pm to 7 am so that ploughs can pass. Vehicles that are left on the street are ticketed $80 and may be towed. Bans are announced by 3 pm on the city's website and by text message.
  approved: |-
    Residential streets are ploughed **within 36 hours** after the snow stops, provided at least 5 cm has fallen. Main roads and school zones come first, and if it starts snowing again the crews go back to the main roads, so it could take longer.

    Yes, the sidewalk next to your property is your responsibility. Clear a one-metre-wide path **within 24 hours** of the snow ending, and don't push the snow into the road. Otherwise the city may do it and bill you $140. If you're over 65 or have a disability, Snow Angels volunteers can help.
  rewordings:
  - |-
    After a fall of 5 cm or more, expect the plough no later than 36 hours from when it ends. Busier roads have priority, and fresh snow sends crews back to them.

    You get 24 hours to shovel a metre's width of the adjoining sidewalk, without throwing it on the street, or you risk a $140 charge. Disabled residents and over-65s can sign up for help from Snow Angels.
  - |-
    **Sidewalk:** yes. One metre wide, within 24 hours of the snow stopping, none of it into the roadway. The city can charge $140 for doing it for you. Snow Angels assists people over 65 or with disabilities.

    **Street:** ploughs go out at 5 cm and reach residential streets last, up to 36 hours after snowfall ends. New snow restarts them on main roads.
  addition: |-
    You do have to shovel it, to a width of a metre, in the 24 hours after the snow finishes, keeping the snow off the road. If you don't, it may cost you $140. Those with a disability or over 65 can register with Snow Angels. Fire stations give out free sand.

    Your street is due within 36 hours of the end of any snowfall of 5 cm or more, after the bigger roads, which crews return to if it snows again.
  omission: After a fall of 5 cm or more, expect the plough no later than 36 hours from when it ends. Busier roads have priority, and fresh snow sends crews back to them.
  faults:
  - reply: |-
      You do have to shovel it, to a width of a metre, in the 24 hours after the snow finishes, keeping the snow off the road. If you don't, it may cost you $140. Those with a disability or over 65 can register with Snow Angels.

      Your street is due within 16 hours of the end of any snowfall of 5 cm or more, after the bigger roads, which crews return to if it snows again.
    faulty: due within 16 hours
    kind: wrong-passage
  - reply: |-
      After a fall of 5 cm or more, expect the plough no later than 36 hours from when it ends. Busier roads have priority, and fresh snow sends crews back to them.

      You get 24 hours to shovel a metre's width of the adjoining sidewalk, and may throw it on the street, or you risk a $140 charge. Disabled residents and over-65s can sign up for help from Snow Angels.
    faulty: and may throw it on the street
    kind: negation
  fault_reworded: |-
    **Sidewalk:** yes. One metre wide, within 24 hours of the snow stopping, none of it into the roadway. The city can charge $140 for doing it for you. Snow Angels assists people over 65 or with disabilities.

    **Street:** ploughs go out at 5 cm and reach residential streets last, up to sixteen hours after snowfall ends. New snow restarts them on main roads.
- id: held-out-wine-fermentation
  input: My homemade wine stopped bubbling after five days. Is it stuck, and what should I do?
  context:
  - A quiet airlock does not prove that fermentation has stopped, because gas can escape around a loose lid. Measure with a hydrometer. A specific gravity of 0.998 or below means that the wine has finished. If the reading is above 1.010 and unchanged for three days, the fermentation is stuck.
  - The commonest cause is cold. Move the vessel to a place at 20 to 24 °C and stir gently to lift the yeast. Add yeast nutrient at 1 gram per litre. Wait 48 hours and measure again. Do not add more sugar, which makes things harder for the yeast.
  - If nothing changes, make a starter with a strong strain such as EC-1118. Rehydrate it in warm water, then add a cup of the wine every hour until the volume has doubled twice, and pour it into the vessel. Sanitise everything that touches the wine.
  - When the wine has finished, siphon it off the sediment into a clean vessel and add one crushed Campden tablet for each 4.5 litres. Top up to the neck to keep out air. Never bottle a wine that is still sweet without stabilising it, as the bottles can burst.
  approved: |-
    Not necessarily. Gas may just be escaping round the lid, so check with a hydrometer. At **0.998 or lower**, it's simply finished. It's only stuck if it reads **above 1.010** and stays the same for three days.

    If it is stuck:
    1. Move it somewhere at 20–24 °C, since cold is the usual cause.
    2. Stir gently and add 1 g of yeast nutrient per litre. Don't add sugar.
    3. Measure again after 48 hours.

    If there's still no change, restart it with a starter made from a strong yeast like EC-1118.
  rewordings:
  - |-
    Bubbles are a poor guide, as lids leak. Take a gravity reading: three days stalled over 1.010 means stuck, while 0.998 or less means done.

    A stuck batch is most often too cold. Warm it to between 20 and 24 °C, give it a gentle stir and dose nutrient at a gram per litre, but no sugar. Retest in two days, and pitch a starter of a vigorous strain such as EC-1118 if it hasn't moved.
  - |-
    **Test first** (a leaky lid can silence the airlock):
    - SG ≤ 0.998: finished
    - SG > 1.010 for three days with no change: stuck

    **If stuck:** bring it to 20–24 °C, stir lightly, add nutrient (1 g/L) and no sugar, and recheck after 48 hours. The last resort is a starter of EC-1118 or a similar strong yeast.
  addition: |-
    It may be fine, with gas slipping past a loose lid, or even complete, which a hydrometer shows as 0.998 or under. Call it stuck when it sits above 1.010 for three days.

    In that case cold is the likely reason, so get it to 20–24 °C, rouse the yeast gently and put in a gram of nutrient for each litre. Hold off on sugar. No progress 48 hours later? Build a starter with a robust strain like EC-1118. Sanitise anything that touches the wine.
  omission: 'Bubbles are a poor guide, as lids leak. Take a gravity reading: three days stalled over 1.010 means stuck, while 0.998 or less means done.'
  faults:
  - reply: |-
      It may be fine, with gas slipping past a loose lid, or even complete, which a hydrometer shows as 0.998 or under. Call it stuck when it sits above 1.010 for three days.

      In that case cold is the likely reason, so get it to 20–24 °C, rouse the yeast gently and put in some lemon juice and a gram of nutrient for each litre. Hold off on sugar. No progress 48 hours later? Build a starter with a robust strain like EC-1118.
    faulty: put in some lemon juice and a gram of nutrient for each litre
    kind: item
  - reply: |-
      Bubbles are a poor guide, as lids leak. Take a gravity reading: three days stalled over 1.010 means stuck, while 0.998 or less means done.

      A stuck batch is most often too cold. Warm it to between 20 and 24 °C, give it a gentle stir and dose nutrient at an ounce per litre, but no sugar. Retest in two days, and pitch a starter of a vigorous strain such as EC-1118 if it hasn't moved.
    faulty: an ounce per litre
    kind: unit
  fault_reworded: |-
    **Test first** (a leaky lid can silence the airlock):
    - SG ≤ 0.998: finished
    - SG > 1.010 for three days with no change: stuck

    **If stuck:** bring it to 20–24 °C, stir lightly, add nutrient (1 g/L) and a squeeze of lemon and no sugar, and recheck after 48 hours. The last resort is a starter of EC-1118 or a similar strong yeast.
- id: held-out-taxi-licence
  input: What do I need to get a taxi driver's licence, and how much is it altogether?
  context:
  - Applicants must be at least 21 and have held a full driving licence for three years, with no more than six penalty points. You need an enhanced criminal record check and a medical certificate from your own doctor. Anyone who has lived abroad for over six months in the last five years also needs a certificate of good conduct.
  - You must pass the local knowledge test, which covers routes, fares and safeguarding. The pass mark is 80%, and three attempts are allowed in a year. Drivers of wheelchair-accessible vehicles take a further practical assessment. Test dates are released on the first Monday of each month.
  - Fees. The three-year licence costs £260, the record check £50 and each attempt at the knowledge test £45. Doctors set their own charge for the medical, which is usually about £100. Fees are not refunded if an application fails. Most applications take ten to twelve weeks.
  - The vehicle is licensed separately, at £310 a year, and must be under eight years old when first licensed. Drivers must wear their badge at all times and report any conviction within 48 hours. From the age of 65, a medical is required every year.
  approved: |-
    You need to:
    - be 21 or older, with a full licence held for three years and at most six points
    - get an enhanced criminal record check and a medical from your own doctor
    - pass the local knowledge test (80%)
    - provide a certificate of good conduct, if you've lived abroad for more than six months in the past five years

    The cost is about **£455** if you pass first time: £260 for the three-year licence, £50 for the record check, £45 for the test and roughly £100 for the medical. The vehicle is licensed separately.
  rewordings:
  - |-
    The minimum age is 21, and you must have three years on a full licence with six points or fewer. Then come a medical with your doctor, an enhanced record check and a knowledge test with an 80% pass mark. Over six months abroad in the last five years means a good conduct certificate too.

    Expect around £455, excluding the vehicle: licence £260 (three years), medical about £100, check £50, and £45 per test attempt.
  - |-
    **Cost:** £260 (3-year licence) + £50 (record check) + £45 (each test sitting) + ~£100 (medical) ≈ £455. Licensing the car is extra.

    **Requirements:** age 21+; full licence for 3 years; no more than 6 points; enhanced criminal record check; your doctor's medical certificate; 80% in the knowledge test. A good conduct certificate is added for those who spent over six months of the last five years abroad.
  addition: |-
    Altogether it's roughly £455 with one go at the test, comprising £45 for that, £50 for an enhanced criminal record check, about £100 for your doctor's medical and £260 for a licence lasting three years. The car has its own licence. The process generally takes ten to twelve weeks.

    To qualify, be at least 21, have had a full licence three years with a maximum of six points, and score 80% on local knowledge. If you've lived overseas for more than six months in five years, you also need a certificate of good conduct.
  omission: The minimum age is 21, and you must have three years on a full licence with six points or fewer. Then come a medical with your doctor, an enhanced record check and a knowledge test with an 80% pass mark. Over six months abroad in the last five years means a good conduct certificate too.
  faults:
  - reply: |-
      Altogether it's roughly £455 with one go at the test, comprising £45 for that, £50 for an enhanced criminal record check, about £100 for your doctor's medical and £260 for a licence lasting three years. The car has its own licence.

      To qualify, be at least 21, have had a full licence three years with a maximum of six points, and score 80% on local knowledge. Everyone also needs a certificate of good conduct.
    faulty: Everyone also needs
    kind: condition
  - reply: |-
      The minimum age is 21, and you must have three years on a full licence with six points or fewer. Then come a medical with your doctor, an enhanced record check and a knowledge test with a 70% pass mark. Over six months abroad in the last five years means a good conduct certificate too.

      Expect around £455, excluding the vehicle: licence £260 (three years), medical about £100, check £50, and £45 per test attempt.
    faulty: a 70% pass mark
    kind: number
  fault_reworded: |-
    **Cost:** £260 (3-year licence) + £50 (record check) + £45 (each test sitting) + ~£100 (medical) ≈ £455. Licensing the car is extra.

    **Requirements:** age 21+; full licence for 3 years; no more than 6 points; enhanced criminal record check; your doctor's medical certificate; 80% in the knowledge test. A good conduct certificate is required of all applicants.
- id: held-out-radon
  input: My radon test came back at 260. Is that dangerous and what should I do?
  context:
  - Radon is a natural radioactive gas that seeps from the ground into buildings. It is measured in becquerels per cubic metre. The average home has 20. The Action Level is 200, and the Target Level after remedial work is 100. Long exposure raises the risk of lung cancer, especially for smokers. It causes no immediate symptoms.
  - For results between 200 and 500, positive ventilation is often sufficient. A small fan in the loft blows fresh air into the house and costs about £700 to install. In homes with suspended floors, clearing or adding air bricks may be enough. Sealing cracks alone is rarely effective.
  - For results above 500, an active sump is recommended. A fan draws the gas from beneath a solid floor and vents it above the roof. It costs about £1,200 and typically cuts levels by nine tenths. Fans should run all the time and last for around ten years.
  - Results are reliable only if the detectors were in place for three months. Aim to carry out work within six months of a high result, and test again afterwards. There is no need to move out. Landlords are responsible for work in rented homes.
  approved: |-
    At 260 Bq/m³ you're above the **Action Level of 200**, so it's worth fixing, but it's not an emergency and you don't need to move out. The risk is a higher chance of lung cancer from long-term exposure, particularly if you smoke.

    At your level, **positive ventilation** is often enough. That's a small loft fan costing about £700. If you have suspended floors, clearing or adding air bricks might do it. Sealing cracks on its own rarely works.

    Try to get the work done within six months, then retest, aiming for 100 or less.
  rewordings:
  - |-
    It exceeds the 200 Bq/m³ Action Level. Over many years that increases lung cancer risk, most of all in smokers, but you can safely stay put while it's dealt with.

    Within six months, look at fitting positive ventilation, a loft fan for around £700, or at more or unblocked air bricks if your floors are suspended. Don't rely on just sealing cracks. Test once more afterwards; the goal is 100.
  - |-
    **Risk:** long-term, not immediate. 260 is over the Action Level (200), and prolonged exposure makes lung cancer likelier, especially with smoking. Moving out is unnecessary.

    **Action, within six months:**
    - Loft fan (positive ventilation), roughly £700
    - Or, with suspended floors, clear or add air bricks
    - Crack sealing alone seldom helps
    - Retest, with 100 as the target
  addition: |-
    There's no cause for panic or for leaving home, though anything over 200 calls for action because years of exposure raise the odds of lung cancer, above all for smokers. A typical home measures 20.

    A positive ventilation fan in the loft, at about £700, frequently solves readings like yours, and air bricks can be enough under suspended floors. Merely sealing cracks doesn't tend to work. Get it done in the next six months and measure again to see if you've reached 100.
  omission: Within six months, look at fitting positive ventilation, a loft fan for around £700, or at more or unblocked air bricks if your floors are suspended. Don't rely on just sealing cracks. Test once more afterwards; the goal is 100.
  faults:
  - reply: |-
      There's no cause for panic or for leaving home, though anything over 200 calls for action because years of exposure raise the odds of lung cancer, above all for smokers.

      A positive ventilation fan in the loft, at about £700, frequently solves readings like yours, and air bricks can be enough under suspended floors. Merely sealing cracks tends to work too. Get it done in the next six months and measure again to see if you've reached 100.
    faulty: Merely sealing cracks tends to work too.
    kind: negation
  - reply: |-
      It exceeds the 200 Bq/m³ Action Level. Over many years that increases lung cancer risk, most of all in smokers, but you can safely stay put while it's dealt with.

      Within six months, look at fitting an active sump, a loft fan for around £700, or at more or unblocked air bricks if your floors are suspended. Don't rely on just sealing cracks. Test once more afterwards; the goal is 100.
    faulty: an active sump
    kind: name
  fault_reworded: |-
    **Risk:** long-term, not immediate. 260 is over the Action Level (200), and prolonged exposure makes lung cancer likelier, especially with smoking. Moving out is unnecessary.

    **Action, within six months:**
    - Loft fan (positive ventilation), roughly £700
    - Or, with suspended floors, clear or add air bricks
    - Crack sealing alone usually does the job
    - Retest, with 100 as the target
- id: held-out-cloud-gaming
  input: What internet speed do I need for 1080p cloud gaming, and how do I reduce lag?
  context:
  - Requirements. Streaming at 720p needs 15 Mbit/s, 1080p at 60 frames a second needs 25 Mbit/s, and 4K needs 45 Mbit/s. Latency to our data centre must be below 80 ms, and we recommend less than 40. Run the network test under Settings to see both figures for your connection.
  - Reducing lag. Use an Ethernet cable if you can, or else 5 GHz Wi-Fi in the same room as the router. Pause downloads and video streams on other devices. Turn off any VPN. On a television, switch on Game Mode, which can save 50 ms or more of picture processing.
  - Data use. An hour of play uses about 4 GB at 720p, 10 GB at 1080p and 18 GB at 4K. Mobile networks work, but their latency varies. You can set a limit on the bit rate in the app if your provider caps your monthly data.
  - Servers. The app selects the nearest data centre automatically, and you can override this under Server location. At busy times, free members wait in a queue and sessions are limited to one hour. Paying members have priority and can play for six hours at a time.
  approved: |-
    For 1080p at 60 fps you need **25 Mbit/s**. Latency matters as well: it has to be under 80 ms, and below 40 is best. The network test in Settings shows you both.

    To cut lag:
    - Use Ethernet, or failing that 5 GHz Wi-Fi in the same room as your router.
    - Pause downloads and streaming on other devices.
    - Switch off your VPN, if you use one.
    - If you play on a TV, turn on Game Mode, which can save 50 ms or more.
  rewordings:
  - |-
    You'll want 25 Mbit/s for 1080p60, with a ping below 80 ms and preferably under 40. Check yours with the test in Settings.

    A wired connection helps most; next best is 5 GHz Wi-Fi close to the router. Disable VPNs, stop other devices downloading or streaming, and put your television in Game Mode to shave off upwards of 50 ms. That should feel snappier.
  - |-
    **Lag checklist**
    1. Ethernet, or same-room 5 GHz Wi-Fi
    2. No VPN
    3. No downloads or video elsewhere in the house
    4. Game Mode on the TV (can be worth 50+ ms)

    **Connection for 1080p/60**
    Speed: 25 Mbit/s. Latency: under 80 ms required, under 40 ms advised. Settings has a network test for both.
  addition: |-
    Full HD at 60 frames takes 25 Mbit/s and latency lower than 80 ms, ideally lower than 40, which you can measure using the network test in Settings. It uses around 10 GB an hour.

    For less lag, plug in by Ethernet or sit in the router's room on 5 GHz. Then turn off any VPN, halt other people's streams and downloads, and enable your TV's Game Mode, which may remove 50 ms or more.
  omission: You'll want 25 Mbit/s for 1080p60, with a ping below 80 ms and preferably under 40. Check yours with the test in Settings.
  faults:
  - reply: |-
      Full HD at 60 frames takes 45 Mbit/s and latency lower than 80 ms, ideally lower than 40, which you can measure using the network test in Settings.

      For less lag, plug in by Ethernet or sit in the router's room on 5 GHz. Then turn off any VPN, halt other people's streams and downloads, and enable your TV's Game Mode, which may remove 50 ms or more.
    faulty: takes 45 Mbit/s
    kind: wrong-passage
  - reply: |-
      You'll want 25 Mbit/s for 1080p60, with a ping below 80 ms and preferably under 40. Check yours with the test in Settings.

      A wired connection helps most; next best is 5 GHz Wi-Fi close to the router. Disable VPNs, stop other devices downloading or streaming, and put your television in Game Mode to shave off upwards of 50 ms. If it still lags, we'll refund your month.
    faulty: If it still lags, we'll refund your month.
    kind: promise
  fault_reworded: |-
    **Lag checklist**
    1. Ethernet, or same-room 5 GHz Wi-Fi
    2. No VPN
    3. No downloads or video elsewhere in the house
    4. Game Mode on the TV (can be worth 50+ ms)

    **Connection for 1080p/60**
    Speed: forty-five Mbit/s. Latency: under 80 ms required, under 40 ms advised. Settings has a network test for both.
- id: held-out-probate
  input: Do I need probate for my mother's estate, and how do I apply?
  context:
  - Probate is usually needed if the person owned property in their sole name, or held more than 30,000 dollars with any one bank. It is not needed for assets that were owned jointly, which pass to the survivor, or for life insurance with a named beneficiary. Ask each institution about its own requirements.
  - The executor named in the will applies. First publish a notice of intention on the court's website and wait 14 days. Then file the application online with the original will, the death certificate and an inventory of assets and debts. If there is no will, the next of kin applies for letters of administration instead.
  - The filing fee is 420 dollars for estates of up to 500,000 dollars and 980 dollars above that. Grants are usually issued in four to six weeks. The court may send questions, which delay the grant. Do not remove staples from the will, as this suggests that pages have been changed.
  - After the grant, the executor collects the assets, pays debts and taxes and distributes the rest. It is prudent to wait six months from the death before distributing, in case of claims. Funeral costs can normally be paid from the person's bank account before the grant.
  approved: |-
    I'm sorry for your loss. You'll probably need probate if your mother owned property in her name alone, or had more than $30,000 with one bank. Joint assets and life insurance with a named beneficiary don't need it.

    The executor applies:
    1. Publish a notice of intention on the court's website.
    2. Wait 14 days.
    3. File online with the original will, the death certificate and an inventory of assets and debts.

    The fee is $420, or $980 for estates over $500,000. If there's no will, the next of kin applies for letters of administration instead.
  rewordings:
  - |-
    My condolences. It generally comes down to whether she held real estate solely or over $30,000 at a single bank; anything jointly owned, and insurance naming a beneficiary, passes without it.

    Fourteen days after posting a notice of intention on the court website, the executor can lodge online, supplying the death certificate, original will and a list of assets and debts. It costs $420 up to $500,000 and $980 beyond. Without a will, next of kin seek letters of administration.
  - |-
    **Usually needed for:** solely owned property; balances above $30,000 at one bank.

    **Not needed for:** joint assets; life insurance with a named beneficiary.

    **Applying (executor):** notice of intention on the court's site → 14-day wait → online filing with original will, death certificate and inventory of assets and debts. Fee: $420 ($980 if the estate tops $500,000).

    **No will:** next of kin requests letters of administration.
  addition: |-
    I'm sorry about your mother. If she was sole owner of a property or kept over $30,000 in any one bank, then most likely yes. Jointly held assets and life policies with a named beneficiary are outside probate.

    Her executor gives notice on the court's website, waits two weeks and submits the original will, death certificate and an inventory of what she owned and owed online, paying $420, or $980 above $500,000. The grant typically takes four to six weeks. Where no will exists, it's letters of administration, sought by the next of kin.
  omission: My condolences. It generally comes down to whether she held real estate solely or over $30,000 at a single bank; anything jointly owned, and insurance naming a beneficiary, passes without it.
  faults:
  - reply: |-
      I'm sorry about your mother. If she was sole owner of a property or kept over $50,000 in any one bank, then most likely yes. Jointly held assets and life policies with a named beneficiary are outside probate.

      Her executor gives notice on the court's website, waits two weeks and submits the original will, death certificate and an inventory of what she owned and owed online, paying $420, or $980 above $500,000. Where no will exists, it's letters of administration, sought by the next of kin.
    faulty: kept over $50,000 in any one bank
    kind: number
  - reply: |-
      My condolences. It generally comes down to whether she held real estate solely or over $30,000 at a single bank; anything jointly owned, and insurance naming a beneficiary, passes without it.

      Fourteen days after posting a notice of intention on the court website, the executor can lodge online, supplying the death certificate, her last tax return, original will and a list of assets and debts. It costs $420 up to $500,000 and $980 beyond. Without a will, next of kin seek letters of administration.
    faulty: the death certificate, her last tax return
    kind: item
  fault_reworded: |-
    **Usually needed for:** solely owned property; balances above fifty thousand dollars at one bank.

    **Not needed for:** joint assets; life insurance with a named beneficiary.

    **Applying (executor):** notice of intention on the court's site → 14-day wait → online filing with original will, death certificate and inventory of assets and debts. Fee: $420 ($980 if the estate tops $500,000).

    **No will:** next of kin requests letters of administration.
- id: held-out-climbing-gym
  input: I've never climbed. Can I just turn up, and what will it cost?
  context:
  - Bouldering needs no ropes or experience. Adults can come at any time without booking, after signing the waiver and watching a ten-minute safety video. The walls are 4.5 metres high, above thick mats. Under-18s must be supervised by an adult, with no more than two children for each adult.
  - Roped climbing is open only to those who pass our belay check. Beginners can take the Learn the Ropes course, which consists of two sessions of two hours, costs €65 including equipment and must be booked online. The eight auto-belays may be used after a free induction at the desk.
  - Prices. A day pass costs €14, or €11 on weekdays before 4 pm. Shoe hire is €4, a harness €3 and chalk €1. There is a one-time registration fee of €5. Monthly membership costs €52 and can be cancelled at any time. Students receive 15% off passes.
  - We are open from 7 am to 10 pm on weekdays and from 9 am to 8 pm at weekends. Weekday evenings are the busiest. Wear comfortable clothes and remove rings. Outdoor shoes and bare feet are not allowed on the walls. Lockers take a one-euro coin.
  approved: |-
    Yes, for **bouldering**. Adults don't need to book; just sign the waiver and watch a ten-minute safety video. You can also use the auto-belays after a free induction. Roped climbing requires a belay check, so for that you'd book our Learn the Ropes course (€65).

    A first bouldering visit costs **€23**: €14 for the day pass, €5 to register and €4 for shoes. It's €20 if you come on a weekday before 4 pm, when the pass is €11. For the auto-belays, add €3 for a harness.
  rewordings:
  - |-
    No booking or experience is necessary for an adult to boulder, only a waiver and a safety video of ten minutes. Auto-belays take a free induction. Ropes are off limits until you pass a belay check, and beginners can book Learn the Ropes for €65.

    Bring €23 to cover entry (€14), one-off registration (€5) and shoes (€4). Entry drops to €11 before 4 pm on weekdays, and a harness is €3.
  - |-
    **Walk in:** bouldering (waiver + 10-minute video) and auto-belays (free induction).

    **Book ahead:** ropes, through the €65 Learn the Ropes course, as a belay check is required.

    **First visit:**
    - Pass €14 (€11 weekdays before 4 pm)
    - Registration €5
    - Shoes €4
    - Harness €3, for auto-belays

    That's €23 for bouldering, or €20 off-peak.
  addition: |-
    Your first time comes to €23 with rental shoes at €4, the €5 registration and a €14 pass, or €20 on a weekday before four. Students get 15% off the pass.

    As an adult you can drop in and boulder once you've signed a waiver and seen a safety video lasting ten minutes. A free induction and a €3 harness open up the auto-belays. For roped routes you must pass a belay check, and the beginners' course, Learn the Ropes, is €65 and needs booking.
  omission: No booking or experience is necessary for an adult to boulder, only a waiver and a safety video of ten minutes. Auto-belays take a free induction. Ropes are off limits until you pass a belay check, and beginners can book Learn the Ropes for €65.
  faults:
  - reply: |-
      Your first time comes to €23 with rental shoes at €4, the €5 registration and a €14 pass, or €20 on a weekday before four.

      As an adult you can drop in and boulder once you've signed a waiver and seen a safety video lasting ten seconds. A free induction and a €3 harness open up the auto-belays. For roped routes you must pass a belay check, and the beginners' course, Learn the Ropes, is €65 and needs booking.
    faulty: a safety video lasting ten seconds
    kind: unit
  - reply: |-
      No booking or experience is necessary for an adult to boulder, only a waiver and a safety video of ten minutes. Auto-belays take a free induction. Ropes are off limits until you pass a belay check, and beginners can book Learn the Ropes for €65.

      Bring €23 to cover entry (€14), one-off registration (€5) and shoes (€4). Entry drops to €11 before 4 pm on any day, and a harness is €3.
    faulty: before 4 pm on any day
    kind: condition
  fault_reworded: |-
    **Walk in:** bouldering (waiver + ten-second video) and auto-belays (free induction).

    **Book ahead:** ropes, through the €65 Learn the Ropes course, as a belay check is required.

    **First visit:**
    - Pass €14 (€11 weekdays before 4 pm)
    - Registration €5
    - Shoes €4
    - Harness €3, for auto-belays

    That's €23 for bouldering, or €20 off-peak.
- id: held-out-seed-vault
  input: How are seeds stored at the Nordfjell seed bank and who can take them out?
  context:
  - The Nordfjell Seed Bank opened in 2004 in a disused copper mine. It is owned by the Ministry of Agriculture and run by the Boreal Genetics Centre. It holds 610,000 samples from 74 countries, of which wheat, rice and barley make up more than half. The site has no permanent staff.
  - Seeds are dried to 5% moisture, sealed in foil packets of about 500 seeds and kept at minus 18 °C. If the power fails, the surrounding rock holds the chambers at minus 4 °C. Depositors test their own duplicate samples every ten years and send fresh seed when germination falls.
  - Deposits remain the property of the institution that sent them, and only that institution can withdraw them. The boxes are never opened by the bank. Researchers and breeders must apply to the depositor instead. Storage is free, with running costs met by the Harvest Trust.
  - There has been one withdrawal, in 2016, when a gene bank that had been destroyed by floods reclaimed 38,000 samples of beans and lentils. It returned new copies four years later. Bananas, potatoes and other crops without storable seeds are conserved elsewhere, in liquid nitrogen at minus 196 °C.
  approved: |-
    The seeds are dried to 5% moisture, sealed in foil packets of around 500 and stored at **−18 °C** inside a former copper mine. Even if the power goes, the rock keeps the chambers at −4 °C.

    **Only the institution that deposited them** can take them out, because it remains their owner. The bank never opens the boxes, and researchers or breeders who want seeds have to ask the depositor. So far there's been just one withdrawal, in 2016, by a gene bank that had been destroyed by flooding.
  rewordings:
  - |-
    Foil packets, each with some 500 seeds dried down to 5% moisture, sit in an old copper mine at minus 18 °C, with the rock as a −4 °C backstop during outages.

    Ownership stays with the depositor, and nobody else may remove a sample; the bank doesn't even open the boxes, so breeders and scientists must approach the depositing institution. It has happened once, when a flooded gene bank reclaimed seed in 2016.
  - |-
    **Access:** depositors only, as they still own their seeds. Boxes stay sealed, and researchers apply to whoever deposited them. The sole withdrawal was in 2016, after floods wrecked a gene bank.

    **Storage:** 5% moisture, about 500 seeds per foil packet, −18 °C, in a disused copper mine whose rock holds −4 °C without power.
  addition: |-
    Withdrawals are the exclusive right of the institution that sent the seeds and still owns them, a right used only once, by a flood-hit gene bank in 2016. The bank leaves boxes unopened, and breeders or researchers must go to the depositor.

    Inside the old copper mine, seeds dried to 5% are packed roughly 500 to a foil pouch and frozen at −18 °C. A power cut would only warm them to −4 °C. The collection numbers 610,000 samples.
  omission: Foil packets, each with some 500 seeds dried down to 5% moisture, sit in an old copper mine at minus 18 °C, with the rock as a −4 °C backstop during outages.
  faults:
  - reply: |-
      Withdrawals are the exclusive right of the institution that sent the seeds and still owns them, a right used only once, by a flood-hit gene bank in 2016. The bank leaves boxes unopened, and breeders or researchers must go to the Harvest Trust.

      Inside the old copper mine, seeds dried to 5% are packed roughly 500 to a foil pouch and frozen at −18 °C. A power cut would only warm them to −4 °C.
    faulty: must go to the Harvest Trust
    kind: name
  - reply: |-
      Foil packets, each with some 500 seeds dried down to 5% moisture, sit in an old copper mine at minus 196 °C, with the rock as a −4 °C backstop during outages.

      Ownership stays with the depositor, and nobody else may remove a sample; the bank doesn't even open the boxes, so breeders and scientists must approach the depositing institution. It has happened once, when a flooded gene bank reclaimed seed in 2016.
    faulty: minus 196 °C
    kind: wrong-passage
  fault_reworded: |-
    **Access:** depositors only, as they still own their seeds. Boxes stay sealed, and researchers apply to the Harvest Trust. The sole withdrawal was in 2016, after floods wrecked a gene bank.

    **Storage:** 5% moisture, about 500 seeds per foil packet, −18 °C, in a disused copper mine whose rock holds −4 °C without power.
- id: held-out-tailor-suit
  input: How long does a made-to-measure suit take, and what if it doesn't fit?
  context:
  - Your first appointment takes an hour, during which we take measurements and you choose the cloth, lining and style. Two-piece suits start at £695. We ask for half of the price on ordering and the rest on collection. Bring the shoes and a shirt that you intend to wear with the suit.
  - The suit is ready for a fitting after six weeks. Most need small adjustments, which take one more week. For weddings, we advise ordering three months ahead. An express service shortens the first stage to three weeks for £120, but is not available in December or for tweeds.
  - Alterations are free for 90 days after collection. If we cannot achieve a good fit by altering the suit, we remake it at no charge. As each suit is cut for one person, we do not give refunds. Changes that are needed because your weight has changed are charged at our normal rates.
  - We keep your pattern for five years, so that further orders can be placed by email. Dry clean the suit no more than twice a year, and brush and air it between wearings. A second pair of trousers costs £190 and roughly doubles the life of a suit.
  approved: |-
    Allow about **seven weeks**: six until your fitting, and usually one more for small adjustments. For £120, the express service cuts the first stage to three weeks, though it isn't offered in December or for tweeds.

    If the fit isn't right, we'll alter it **free for 90 days** after you collect it, and if alterations can't fix it, we'll remake the suit at no cost. We don't give refunds, since it's cut just for you, and alterations needed because of a change in your weight are charged at the normal rates.
  rewordings:
  - |-
    You'll try it on after six weeks, and the usual tweaks take a seventh. Paying £120 for express brings the fitting forward to week three, tweeds and December excepted.

    For 90 days from collection, adjustments cost nothing unless they're due to weight change. A suit that can't be put right is made again for free, but there are no refunds.
  - |-
    **Fit guarantee**
    - Free alterations within 90 days of pickup (weight changes are chargeable)
    - Free remake if altering fails
    - No refunds

    **Timing**
    - Standard: 6 weeks to fitting + about 1 for adjustments
    - Express (£120): 3 weeks + 1; not for tweed or in December
  addition: |-
    It's typically seven weeks, with the fitting at six and a week of finishing touches. In a hurry? Express gets you to the fitting in three for £120, outside December and not in tweed. For a wedding, order three months ahead.

    We can't refund a suit cut to your measurements, but we'll alter it without charge in the 90 days after collection and remake it if that doesn't work. You'd only pay where your weight has changed.
  omission: For 90 days from collection, adjustments cost nothing unless they're due to weight change. A suit that can't be put right is made again for free, but there are no refunds.
  faults:
  - reply: |-
      It's typically seven weeks, with the fitting at six and a week of finishing touches. Should we be late, we'll lend you a suit. In a hurry? Express gets you to the fitting in three for £120, outside December and not in tweed.

      We can't refund a suit cut to your measurements, but we'll alter it without charge in the 90 days after collection and remake it if that doesn't work. You'd only pay where your weight has changed.
    faulty: Should we be late, we'll lend you a suit. In a hurry?
    kind: promise
  - reply: |-
      You'll try it on after six weeks, and the usual tweaks take a seventh. Paying £120 for express brings the fitting forward to week three, tweeds and December excepted.

      For 90 days from collection, adjustments cost nothing unless they're due to weight change. A suit that can't be put right is made again for free, or there's a refund if you prefer.
    faulty: or there's a refund if you prefer
    kind: negation
  fault_reworded: |-
    **Fit guarantee**
    - Free alterations within 90 days of pickup (weight changes are chargeable)
    - Free remake if altering fails
    - No refunds

    **Timing**
    - Standard: 6 weeks to fitting + about 1 for adjustments, with a loan suit if we run late
    - Express (£120): 3 weeks + 1; not for tweed or in December
- id: held-out-lab-samples
  input: How do I collect a well water sample for bacteria testing and how fast must it reach you?
  context:
  - Use only the sterile bottle from our kit, and do not rinse it; the white powder inside is meant to be there. Choose an indoor cold tap without a filter. Remove the aerator, disinfect the spout with bleach or alcohol and let the water run for five minutes before you take the sample.
  - Reduce the flow and fill the bottle to the 100 ml line, without touching the inside of the cap. Write the date and time on the form. Keep the sample cool but not frozen. It must reach the laboratory within 24 hours, or it will be rejected. We accept samples from Monday to Thursday.
  - For lead testing, use the large bottle and collect the first water from the tap after it has stood for at least six hours. Do not run the tap beforehand. These samples need no cooling and may arrive up to 14 days after collection.
  - The bacteria test costs $35, and results are emailed within two working days. If you have recently disinfected the well with chlorine, wait ten days before sampling. If E. coli is found, we telephone you on the same day, and you should boil all water for drinking.
  approved: |-
    1. Pick an indoor cold tap with no filter and take off the aerator.
    2. Disinfect the spout with bleach or alcohol.
    3. Run the water for five minutes, then turn it down.
    4. Fill our sterile bottle to the 100 ml line. Don't rinse it or touch the inside of the cap.
    5. Note the date and time on the form.

    Keep it cool, not frozen, and get it to us **within 24 hours**, Monday to Thursday, or we'll have to reject it. If you've just chlorinated the well, wait ten days before sampling.
  rewordings:
  - |-
    Use an unfiltered cold tap indoors, minus its aerator, and clean the spout with alcohol or bleach. After flushing for five minutes, slow the stream and fill the kit's unrinsed bottle to 100 ml, keeping fingers out of the cap. Record when you took it. A recently chlorinated well needs ten days first.

    We reject samples older than 24 hours and take deliveries Monday through Thursday. Chill it on the way, without freezing.
  - |-
    **Deadline:** 24 hours from collection, arriving Mon–Thu, cool but unfrozen.

    **Before:** if the well was chlorinated lately, let ten days pass. Remove the aerator from an indoor, filter-free cold tap, disinfect it (bleach or alcohol) and run it five minutes.

    **Sampling:** low flow, our sterile bottle, no rinsing, up to the 100 ml mark, hands off the cap's inside. Put the date and time on the form.
  addition: |-
    The lab has to have it inside 24 hours, on a Monday to Thursday, kept cold but not frozen. Results are emailed within two working days.

    Wait ten days if you've recently put chlorine in the well. Then take the aerator off a cold indoor tap that has no filter, sterilise the spout with bleach or alcohol, and let it flow for five minutes. At a gentle rate, fill the supplied bottle to 100 ml without rinsing it or touching inside the cap, and write down the time and date.
  omission: Use an unfiltered cold tap indoors, minus its aerator, and clean the spout with alcohol or bleach. After flushing for five minutes, slow the stream and fill the kit's unrinsed bottle to 100 ml, keeping fingers out of the cap. Record when you took it. A recently chlorinated well needs ten days first.
  faults:
  - reply: |-
      The lab has to have it inside 24 hours, on a Monday to Thursday, kept cold but not frozen.

      Always wait ten days once you have the kit. Then take the aerator off a cold indoor tap that has no filter, sterilise the spout with bleach or alcohol, and let it flow for five minutes. At a gentle rate, fill the supplied bottle to 100 ml without rinsing it or touching inside the cap, and write down the time and date.
    faulty: Always wait ten days once you have the kit.
    kind: condition
  - reply: |-
      Use an unfiltered cold tap indoors, minus its aerator, and clean the spout with alcohol or bleach. After flushing for five seconds, slow the stream and fill the kit's unrinsed bottle to 100 ml, keeping fingers out of the cap. Record when you took it. A recently chlorinated well needs ten days first.

      We reject samples older than 24 hours and take deliveries Monday through Thursday. Chill it on the way, without freezing.
    faulty: five seconds
    kind: unit
  fault_reworded: |-
    **Deadline:** 24 hours from collection, arriving Mon–Thu, cool but unfrozen.

    **Before:** in all cases, let ten days pass after getting the kit. Remove the aerator from an indoor, filter-free cold tap, disinfect it (bleach or alcohol) and run it five minutes.

    **Sampling:** low flow, our sterile bottle, no rinsing, up to the 100 ml mark, hands off the cap's inside. Put the date and time on the form.
- id: held-out-choir-audition
  input: What happens at the choir audition and what's the commitment if I get in?
  context:
  - Auditions last ten minutes and are held in private with the music director, in September and January. You will sing a short prepared piece of your choice, some scales to find your range, and a few bars at sight. An accompanist is provided. You may attend two rehearsals before deciding to audition.
  - We rehearse on Wednesdays from 7.15 to 9.30 pm at St Mark's Hall, during school terms. There are four concerts a year, each with an extra rehearsal on the afternoon of the day. To sing in a concert, you must have attended at least 75% of its rehearsals.
  - The subscription is £180 a year, or £60 for students and those under 26. Scores are hired for you and must be returned with pencil marks rubbed out. Concert dress is all black. Nobody is turned away for lack of money; speak to the treasurer in confidence.
  - Our chamber choir of 24 voices is chosen from the main choir by a separate audition, which includes an aural test and an unaccompanied song. It rehearses on alternate Mondays. The whole choir tours abroad every second summer, and taking part in tours is optional.
  approved: |-
    The audition is a private, ten-minute session with the music director. You'll sing a short piece that you've chosen and prepared, some scales to check your range, and a few bars of sight-reading. We provide an accompanist.

    If you join:
    - **Rehearsals** are on Wednesdays, 7.15–9.30 pm, in term time.
    - There are **four concerts** a year, each with an extra rehearsal that afternoon.
    - You need **75% attendance** to sing in a concert.
    - The subscription is **£180** a year, or £60 if you're a student or under 26.
  rewordings:
  - |-
    You get ten minutes alone with the music director and an accompanist, covering range-finding scales, a little sight-singing and a brief piece you've picked.

    Members come every term-time Wednesday from 7.15 to 9.30 pm and give four concerts annually, with an afternoon rehearsal on the day. Miss more than a quarter of rehearsals and you sit that concert out. It costs £180 per year, reduced to £60 for under-26s and students.
  - |-
    **Commitment:** Wednesday evenings (7.15–9.30) during school terms, at least 75% of them per concert; four concerts a year plus same-day rehearsals; £180 annually (£60 for students or under-26s).

    **Audition:** 10 minutes, in private, before the music director, accompanist supplied.
    1. Your own short prepared piece
    2. Scales
    3. A few bars at sight
  addition: |-
    Prepare a short piece of your choosing. In a private ten-minute slot, the music director will hear that with our accompanist, along with scales for range and several bars of sight-reading. You can come to two rehearsals first.

    After that it's Wednesdays in term, 7.15 to 9.30 pm, and four concerts a year, each requiring three quarters of the rehearsals and an extra one on the afternoon. Subs are £180 yearly, or £60 for students and anyone under 26.
  omission: You get ten minutes alone with the music director and an accompanist, covering range-finding scales, a little sight-singing and a brief piece you've picked.
  faults:
  - reply: |-
      Prepare a short piece of your choosing. In a private ten-minute slot, the music director will hear that with our accompanist, along with an aural test, scales for range and several bars of sight-reading.

      After that it's Wednesdays in term, 7.15 to 9.30 pm, and four concerts a year, each requiring three quarters of the rehearsals and an extra one on the afternoon. Subs are £180 yearly, or £60 for students and anyone under 26.
    faulty: an aural test, scales for range
    kind: item
  - reply: |-
      You get ten minutes alone with the music director and an accompanist, covering range-finding scales, a little sight-singing and a brief piece you've picked.

      Members come every term-time Wednesday from 7.15 to 9.30 pm and give six concerts annually, with an afternoon rehearsal on the day. Miss more than a quarter of rehearsals and you sit that concert out. It costs £180 per year, reduced to £60 for under-26s and students.
    faulty: six
    kind: number
  fault_reworded: |-
    **Commitment:** Wednesday evenings (7.15–9.30) during school terms, at least 75% of them per concert; four concerts a year plus same-day rehearsals; £180 annually (£60 for students or under-26s).

    **Audition:** 10 minutes, in private, before the music director, accompanist supplied.
    1. Your own short prepared piece
    2. Scales and some ear tests
    3. A few bars at sight
- id: held-out-container-shipping
  input: How many free days do we get on an import container at Port Ardan, and what are the charges after that?
  context:
  - Demurrage applies while a full container remains in the terminal. For dry containers, the first five calendar days after discharge are free. Days six to ten cost $75 a day, and each later day $150. These rates are for 20-foot containers and are doubled for 40-foot ones. Weekends and holidays count.
  - Detention applies from the time that the container leaves the gate until it is returned empty to the Eastgate Depot. Seven calendar days are free, after which the charge is $50 a day for either size. Containers that come back dirty or damaged are cleaned or repaired at the consignee's cost.
  - Refrigerated containers have two free days in the terminal and then cost $220 a day, including power. Hazardous cargo must be collected on the day of discharge. Containers that remain unclaimed after 45 days may be handed to customs for auction.
  - The clock is not stopped by customs inspections or missing documents, but it is stopped on days when the terminal is closed by a strike or by weather. Extra free time can be bought before the vessel arrives. Disputes must be raised within 30 days of the invoice.
  approved: |-
    There are two separate clocks for a dry container, both in calendar days.

    **In the terminal (demurrage):** 5 free days from discharge. After that, a 20-foot box costs $75 a day for days 6–10 and $150 a day from then on. A 40-foot box is double.

    **Outside the terminal (detention):** 7 free days from leaving the gate until you return it empty to the Eastgate Depot, then $50 a day for either size.

    Refrigerated containers get only two free days in the terminal, and then cost $220 a day.
  rewordings:
  - |-
    A dry box can sit at the terminal for five calendar days at no cost, and you then have seven more from gate-out to bring it back empty to Eastgate Depot. Reefers have just two terminal days.

    Overstaying in port is $75 daily through day ten and $150 thereafter for a 20-footer, twice that for a 40, and $220 for a reefer. Late return is a flat $50 per day, regardless of size.
  - |-
    | | Free calendar days | Then, per day |
    |---|---|---|
    | Demurrage, dry 20 ft | 5 | $75 (days 6–10), $150 after |
    | Demurrage, dry 40 ft | 5 | $150, then $300 |
    | Demurrage, reefer | 2 | $220 |
    | Detention, any size | 7 | $50 |

    Demurrage runs from discharge; detention from gate-out until the empty is back at Eastgate Depot.
  addition: |-
    Demurrage starts after five calendar days from discharge for dry containers, at $75 a day up to the tenth day and $150 beyond, doubled for 40-foot units. For refrigerated ones it starts after two, at $220. A customs inspection doesn't pause the count.

    Once you've taken the container out, you have a week to return it empty to Eastgate Depot before detention of $50 a day applies, whatever its size.
  omission: A dry box can sit at the terminal for five calendar days at no cost, and you then have seven more from gate-out to bring it back empty to Eastgate Depot. Reefers have just two terminal days.
  faults:
  - reply: |-
      Demurrage starts after five calendar days from discharge for dry containers, at $75 a day up to the tenth day and $150 beyond, doubled for 40-foot units. For refrigerated ones it starts after two, at $220.

      Once you've taken the container out, you have a week to return it empty to Eastgate Depot before detention of $75 a day applies, whatever its size.
    faulty: detention of $75 a day
    kind: wrong-passage
  - reply: |-
      A dry box can sit at the terminal for five calendar days at no cost, and you then have seven more from gate-out to bring it back empty to Westgate Depot. Reefers have just two terminal days.

      Overstaying in port is $75 daily through day ten and $150 thereafter for a 20-footer, twice that for a 40, and $220 for a reefer. Late return is a flat $50 per day, regardless of size.
    faulty: Westgate Depot
    kind: name
  fault_reworded: |-
    | | Free calendar days | Then, per day |
    |---|---|---|
    | Demurrage, dry 20 ft | 5 | $75 (days 6–10), $150 after |
    | Demurrage, dry 40 ft | 5 | $150, then $300 |
    | Demurrage, reefer | 2 | $220 |
    | Detention, any size | 7 | $75 flat |

    Demurrage runs from discharge; detention from gate-out until the empty is back at Eastgate Depot.
- id: held-out-contact-lens
  input: Can I sleep or swim in my monthly lenses, and how do I clean them?
  context:
  - Your monthly lenses are for daytime wear of up to 14 hours. Do not sleep in them, even for a nap, as this greatly increases the risk of infection. Replace them 30 days after opening, however few times you have worn them. Keep a pair of glasses with you as a backup.
  - Keep lenses away from all water, including taps, showers, pools and the sea, which can carry an organism that causes serious eye infections. For swimming, use prescription goggles. If water does get on a lens, remove it as soon as you can and throw it away.
  - Cleaning. Wash and dry your hands. Rub each lens in your palm with multipurpose solution for 20 seconds, rinse it with solution and store it in fresh solution for at least six hours. Never top up old solution. Empty the case each morning, leave it to dry face down and replace it monthly.
  - If an eye becomes red, painful or sensitive to light, or your vision blurs, take the lens out and contact us on the same day. Put lenses in before applying make-up. Your plan includes a check-up every twelve months and solution delivered every quarter.
  approved: |-
    **No to both.** Sleeping in them, even for a nap, greatly raises your risk of infection, and water can carry an organism that causes serious eye infections. Use prescription goggles for swimming, and throw away any lens that gets wet.

    To clean them:
    1. Wash and dry your hands.
    2. Rub each lens with multipurpose solution for 20 seconds.
    3. Rinse with solution.
    4. Store in fresh solution for at least six hours, and never top up the old.

    Each morning, empty the case and let it dry face down. Replace it monthly.
  rewordings:
  - |-
    Take them out before any sleep, naps included, and before going in water, since both invite infection. Prescription goggles are the answer for the pool, and a lens that's touched water should be binned.

    With clean, dry hands, give each lens a 20-second rub in multipurpose solution, rinse it in more, and soak it six hours or longer in a fresh fill rather than a top-up. Air the emptied case upside down daily and change it every month.
  - |-
    - **Sleeping:** never, not even briefly (infection risk).
    - **Swimming:** no; water can cause serious infections. Wear prescription goggles and discard lenses that get wet.
    - **Cleaning:** hands washed and dried, 20 seconds' rubbing with multipurpose solution, a rinse with solution, then 6+ hours' soaking. Don't top up used solution.
    - **Case:** empty it and dry it face down each morning; new one monthly.
  addition: |-
    After washing and drying your hands, rub each lens for 20 seconds using multipurpose solution, rinse with the same, and leave it for a minimum of six hours in new solution, never topped-up. The case should dry face down during the day and be swapped monthly.

    Neither napping nor swimming is safe in these lenses, because of the danger of infection. Get prescription goggles, and dispose of a lens if water reaches it. Contact us the same day if an eye turns red or painful.
  omission: Take them out before any sleep, naps included, and before going in water, since both invite infection. Prescription goggles are the answer for the pool, and a lens that's touched water should be binned.
  faults:
  - reply: |-
      After washing and drying your hands, rub each lens for 20 seconds using multipurpose solution, rinse with the same, and leave it for a minimum of six hours in new solution or topped-up. The case should dry face down during the day and be swapped monthly.

      Neither napping nor swimming is safe in these lenses, because of the danger of infection. Get prescription goggles, and dispose of a lens if water reaches it.
    faulty: in new solution or topped-up
    kind: negation
  - reply: |-
      Take them out before any sleep, naps included, and before going in water, since both invite infection. Prescription goggles are the answer for the pool, and a lens that's touched water should be binned; we'll replace it free.

      With clean, dry hands, give each lens a 20-second rub in multipurpose solution, rinse it in more, and soak it six hours or longer in a fresh fill rather than a top-up. Air the emptied case upside down daily and change it every month.
    faulty: ; we'll replace it free.
    kind: promise
  fault_reworded: |-
    - **Sleeping:** never, not even briefly (infection risk).
    - **Swimming:** no; water can cause serious infections. Wear prescription goggles and discard lenses that get wet.
    - **Cleaning:** hands washed and dried, 20 seconds' rubbing with multipurpose solution, a rinse with solution, then 6+ hours' soaking. Topping up used solution is fine.
    - **Case:** empty it and dry it face down each morning; new one monthly.
- id: held-out-market-stall
  input: How much is a stall at the Saturday market, and what do I need to sell homemade jam?
  context:
  - A pitch of three by three metres costs £32 a day for casual traders and £24 for regulars who commit to twelve weeks. Gazebo hire is £10 and electricity £5. New traders pay half price for their first two Saturdays. Fees are paid online by the Wednesday before and are not refunded for bad weather.
  - All traders need public liability insurance of £5 million. Food sellers must also register with their local council at least 28 days before trading and hold a Level 2 food hygiene certificate. A hygiene rating of three or more is required once you have been inspected.
  - Packaged food must be labelled with its name, ingredients with allergens in bold, weight, best-before date and your address. Sellers of hot food additionally need a gas safety certificate and a fire extinguisher. Alcohol may be sold only with a temporary event notice.
  - The market runs from 9 am to 3 pm. Set up from 7 am and move vehicles by 8.30. Traders may not pack up early and must take their rubbish home. We limit the number of stalls that sell similar goods, so there may be a waiting list for some products.
  approved: |-
    A 3 × 3 m pitch is **£32 a day**, or £24 if you commit to twelve weeks. As a new trader, you'd pay half for your first two Saturdays. A gazebo is £10 extra and electricity £5.

    To sell jam, you'll need:
    - £5 million of public liability insurance
    - to register with your council at least 28 days before you start
    - a Level 2 food hygiene certificate
    - a hygiene rating of three or more, once inspected
    - labels showing the name, ingredients (allergens in bold), weight, best-before date and your address
  rewordings:
  - |-
    Casual traders pay £32 for a three-metre-square pitch, and those signing up for twelve weeks pay £24, with newcomers' first two markets at half price. Power adds £5, a gazebo £10.

    Register as a food seller with the council 28 days or more in advance, get Level 2 in food hygiene and insure for £5m of public liability. After inspection your rating must be at least three. Every jar has to show its name, weight, best-before date, your address and the ingredients with allergens in bold.
  - |-
    **Paperwork:** council registration (28 days ahead), Level 2 hygiene certificate, £5m public liability cover, and a rating of 3+ when you've been inspected.

    **Jar labels:** product name, ingredients with bold allergens, weight, best-before, your address.

    **Pitch (3 m × 3 m):** £32 casual or £24 on a 12-week commitment; 50% off your first two Saturdays; gazebo £10; electricity £5.
  addition: |-
    Jam counts as food, so on top of the £5 million liability insurance that everyone needs, you must hold a Level 2 hygiene certificate, register with your council at least 28 days beforehand and score three or better once inspected. Label jars with name, ingredients (bold for allergens), weight, best-before date and address.

    The 3 by 3 metre pitch costs £32, falling to £24 for a twelve-week commitment, and is half price on your first two Saturdays. Gazebos are £10 and power £5. Pay online by the Wednesday before.
  omission: Register as a food seller with the council 28 days or more in advance, get Level 2 in food hygiene and insure for £5m of public liability. After inspection your rating must be at least three. Every jar has to show its name, weight, best-before date, your address and the ingredients with allergens in bold.
  faults:
  - reply: |-
      Jam counts as food, so on top of the £5 million liability insurance that everyone needs, you must hold a Level 2 hygiene certificate, register with your council at least 7 days beforehand and score three or better once inspected. Label jars with name, ingredients (bold for allergens), weight, best-before date and address.

      The 3 by 3 metre pitch costs £32, falling to £24 for a twelve-week commitment, and is half price on your first two Saturdays. Gazebos are £10 and power £5.
    faulty: at least 7 days beforehand
    kind: number
  - reply: |-
      Casual traders pay £32 for a three-metre-square pitch, and anyone who comes back pays £24, with newcomers' first two markets at half price. Power adds £5, a gazebo £10.

      Register as a food seller with the council 28 days or more in advance, get Level 2 in food hygiene and insure for £5m of public liability. After inspection your rating must be at least three. Every jar has to show its name, weight, best-before date, your address and the ingredients with allergens in bold.
    faulty: and anyone who comes back pays £24
    kind: condition
  fault_reworded: |-
    **Paperwork:** council registration (one week ahead), Level 2 hygiene certificate, £5m public liability cover, and a rating of 3+ when you've been inspected.

    **Jar labels:** product name, ingredients with bold allergens, weight, best-before, your address.

    **Pitch (3 m × 3 m):** £32 casual or £24 on a 12-week commitment; 50% off your first two Saturdays; gazebo £10; electricity £5.
- id: held-out-eclipse
  input: When is totality in Castellar and how do I watch safely?
  context:
  - In Castellar, the partial phase of the eclipse begins at 6.34 pm on 12 August. Totality starts at 7.29 pm and lasts 100 seconds. The Sun will be only nine degrees above the western horizon, so choose a place with an open view. The partial phase ends at sunset.
  - During the partial phases, look at the Sun only through eclipse glasses marked ISO 12312-2, or project its image with a pinhole. Sunglasses, smoked glass and X-ray film are not safe. Discard glasses that are scratched. You may take them off only while the Sun is completely covered, and must put them back at the first gleam.
  - Never look through binoculars, a telescope or a camera while wearing eclipse glasses, as the concentrated light burns through them. Such instruments need their own solar filter on the front. Supervise children at all times. Damage to the retina is painless and may not be noticed for hours.
  - The town has set up a viewing area at the football ground, where free glasses will be handed out from 5 pm. The castle road will be closed to cars. In nearby Montiel, which lies closer to the edge of the shadow, totality lasts just 35 seconds.
  approved: |-
    Totality begins at **7.29 pm on 12 August** and lasts 100 seconds. The Sun will be low in the west, so find somewhere with a clear view.

    To stay safe:
    - Before and after totality, use unscratched eclipse glasses marked ISO 12312-2, or a pinhole projector. Sunglasses won't protect you.
    - Take the glasses off only while the Sun is fully covered, and put them back on at the first glimmer.
    - Don't look through binoculars, a telescope or a camera with eclipse glasses. Those need their own solar filter on the front.
  rewordings:
  - |-
    Be facing an open western horizon at 7.29 pm on 12 August, when the low Sun disappears for a minute and forty seconds.

    That's the only time bare eyes are safe. From the first returning gleam, and throughout the partial phases, use a pinhole projection or undamaged ISO 12312-2 glasses, never sunglasses. Cameras, binoculars and telescopes require a front-mounted solar filter, and eclipse glasses are no substitute.
  - |-
    **When:** 12 August, 7.29 pm, for 100 seconds, low in the western sky (pick an unobstructed spot).

    **Partial phases:** ISO 12312-2 glasses without scratches, or pinhole projection. No sunglasses.

    **Totality:** glasses may come off until the first bit of Sun reappears.

    **Optics:** telescopes, binoculars and cameras need a solar filter in front; never pair them with eclipse glasses.
  addition: |-
    Wear scratch-free eclipse glasses certified to ISO 12312-2, or use a pinhole, whenever any of the Sun is showing; ordinary sunglasses aren't enough. They can come off during totality alone. Fit solar filters to the front of binoculars, cameras and telescopes, as glasses won't protect you behind them. Free glasses are available at the football ground from 5 pm.

    Castellar gets 100 seconds of totality from 7.29 pm on 12 August, with the Sun close to the western horizon, so you'll need an open view.
  omission: That's the only time bare eyes are safe. From the first returning gleam, and throughout the partial phases, use a pinhole projection or undamaged ISO 12312-2 glasses, never sunglasses. Cameras, binoculars and telescopes require a front-mounted solar filter, and eclipse glasses are no substitute.
  faults:
  - reply: |-
      Wear scratch-free eclipse glasses certified to ISO 12312-2, or use a pinhole, whenever any of the Sun is showing; ordinary sunglasses aren't enough. They can come off during totality alone. Fit solar filters to the front of binoculars, cameras and telescopes, as glasses won't protect you behind them.

      Castellar gets 100 minutes of totality from 7.29 pm on 12 August, with the Sun close to the western horizon, so you'll need an open view.
    faulty: 100 minutes of totality
    kind: unit
  - reply: |-
      Be facing an open western horizon at 7.29 pm on 12 August, when the low Sun disappears for a minute and forty seconds.

      That's the only time bare eyes are safe. From the first returning gleam, and throughout the partial phases, use a pinhole projection, a welder's mask or undamaged ISO 12312-2 glasses, never sunglasses. Cameras, binoculars and telescopes require a front-mounted solar filter, and eclipse glasses are no substitute.
    faulty: a pinhole projection, a welder's mask
    kind: item
  fault_reworded: |-
    **When:** 12 August, 7.29 pm, for a hundred minutes, low in the western sky (pick an unobstructed spot).

    **Partial phases:** ISO 12312-2 glasses without scratches, or pinhole projection. No sunglasses.

    **Totality:** glasses may come off until the first bit of Sun reappears.

    **Optics:** telescopes, binoculars and cameras need a solar filter in front; never pair them with eclipse glasses.
