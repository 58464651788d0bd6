# A made-up hotel's bot: thirty questions, each with four true replies, one for each day.
# Model-written and model-labelled. The local judge was not fitted on them.
- id: check-in
  input: What time can we check in?
  context: ["Check-in at the Alder House opens at 3 pm. Guests who arrive earlier can leave their bags at reception."]
  replies:
    - Check-in opens at 3 pm. If you get here sooner, reception will look after your bags.
    - You can have your room from 3 pm, and you're welcome to drop your luggage with us before that.
    - "Rooms are ready from **3 pm**. Arriving early? Just leave your bags at the front desk."
    - Any time from 3 pm. Early birds can store their suitcases at reception. See you soon!
- id: check-out
  input: How late can I keep the room on my last day?
  context: ["Check-out is at 11 am. Late check-out until 2 pm costs $30 and depends on availability."]
  replies:
    - Check-out is at 11 am. For $30 you can stay until 2 pm, if the room is available.
    - The room is yours until 11 am, or until 2 pm for $30 when we have space.
    - "Normally 11 am. We can stretch that to **2 pm for $30**, subject to availability."
    - Good question! It's 11 am as standard, and a 2 pm departure is $30 extra if availability allows.
- id: breakfast
  input: When is breakfast served?
  context: ["Breakfast is served in the Orchard room from 7 to 10 am. It costs $18 for adults and is free for children under 6."]
  replies:
    - Breakfast is served from 7 to 10 am in the Orchard room, at $18 for adults.
    - Come down to the Orchard room between 7 and 10 am. Under-sixes eat free.
    - "**7 to 10 am**, in the Orchard room. Adults pay $18. Enjoy!"
    - We serve it between 7 and 10 in the morning. It is $18, with no charge for children under 6.
- id: parking
  input: Do you have parking?
  context: ["The garage on Miller Street costs $22 a night. It is not suitable for vehicles taller than 2 metres."]
  replies:
    - Yes, our garage on Miller Street is $22 a night. It is not suitable for vehicles over 2 metres tall.
    - We do. Parking costs $22 per night, and the height limit is 2 metres.
    - There's a garage on Miller Street for $22 a night, though anything taller than 2 metres won't fit.
    - Sure! You can park in the garage for **$22 a night**. Just mind the 2 metre limit.
- id: pets
  input: Can I bring my dog?
  context: ["Dogs up to 20 kg are welcome in ground-floor rooms for $25 a stay. Dogs are not allowed in the restaurant."]
  replies:
    - Dogs up to 20 kg are welcome in our ground-floor rooms, for $25 a stay.
    - Yes, as long as your dog weighs 20 kg or less. The fee is $25, and dogs are not allowed in the restaurant.
    - We'd love to meet your dog! The limit is 20 kg, you'd be on the ground floor, and it costs $25 for the stay.
    - "You can: it's $25 per stay for a dog of up to 20 kg. The restaurant is off limits, though."
- id: wifi
  input: Is the wifi free?
  context: ["Wifi is free throughout the hotel. Guests sign in to the network Alderguest with their room number and surname."]
  replies:
    - Wifi is free throughout the hotel. Sign in to Alderguest with your room number and surname.
    - It is, everywhere in the building. Pick the network Alderguest and enter your room number and last name.
    - Yes, there's no charge. All you need to log on is your surname and room number.
    - Completely free! Join Alderguest, type in your room number and surname, and you're online.
- id: pool
  input: What are the pool's hours?
  context: ["The indoor pool is open from 6 am to 9 pm. It is closed on Monday for cleaning."]
  replies:
    - The indoor pool is open from 6 am to 9 pm, and is closed on Monday for cleaning.
    - You can swim between 6 am and 9 pm on any day but Monday.
    - "**6 am to 9 pm.** Please note that it shuts on Monday so that we can clean it."
    - It opens at 6 am and closes at 9 pm. Monday is cleaning day, so there's no swimming then.
- id: cancel
  input: Can I cancel without paying?
  context: ["Flexible bookings can be cancelled free of charge until 48 hours before arrival. Saver bookings are not refundable."]
  replies:
    - Flexible bookings can be cancelled free of charge until 48 hours before arrival. Saver bookings are not refundable.
    - That depends on your rate. A flexible booking is free to cancel up to 48 hours ahead, but a Saver one isn't refunded.
    - Yes if you booked the flexible rate and do it at least 48 hours before you arrive. Sorry, Saver rates can't be refunded.
    - With a flexible booking you have until 48 hours before arrival. There are no refunds on Saver bookings.
- id: shuttle
  input: How do I get there from the airport?
  context: ["A shuttle run by Skylark leaves terminal 2 every 40 minutes. A ticket costs $12 and the ride takes 25 minutes."]
  replies:
    - Take the shuttle run by Skylark from terminal 2. It leaves every 40 minutes and costs $12.
    - The easiest way is the shuttle from terminal 2, which is $12 and gets you here in 25 minutes.
    - Hop on the Skylark shuttle! It goes every 40 minutes, and the trip is 25 minutes long.
    - "There's a shuttle from terminal 2:\n\n- every 40 minutes\n- $12 a ticket\n- 25 minutes to the hotel"
- id: cot
  input: Do you have a cot for a baby?
  context: ["Cots are free for children under 3 and must be requested 24 hours ahead."]
  replies:
    - Cots are free for children under 3. They must be requested 24 hours ahead.
    - We do, at no charge for under-threes. Just let us know a day in advance.
    - Of course. Ask at least 24 hours before and we'll have one for your little one, free of charge.
    - Yes, and it costs nothing for a child under 3. Please give us 24 hours' notice.
- id: gym
  input: Is there a gym?
  context: ["The gym on floor 4 is open day and night. Guests under 16 are not admitted."]
  replies:
    - Yes, the gym is on floor 4 and is open day and night.
    - There is one on the fourth floor that never closes. You need to be at least 16.
    - You'll find it on floor 4, open around the clock. Guests under 16 are not admitted.
    - We have a 24-hour gym on floor 4, for guests aged 16 and up.
- id: laundry
  input: Can you wash some shirts for me?
  context: ["Laundry handed in by 9 am is returned the same evening. A shirt costs $6. There is no service on Sunday."]
  replies:
    - Certainly. A shirt costs $6, and laundry handed in by 9 am is returned the same evening.
    - Yes, at $6 each. Get them to us by 9 am and you'll have them back that evening, except on Sunday.
    - Happy to! It's $6 a shirt. There is no service on Sunday.
    - We can. Hand them in before 9 am for same-day return; each shirt is $6.
- id: smoking
  input: Where can I smoke?
  context: ["Smoking is permitted only on the terrace. Smoking in a room incurs a cleaning charge of $200."]
  replies:
    - Smoking is permitted only on the terrace. Smoking in a room incurs a $200 cleaning charge.
    - On the terrace, and nowhere else. There's a $200 fee for lighting up in your room.
    - Please use the terrace. We charge $200 for cleaning if a room has been smoked in.
    - The terrace is the one place for it. In the rooms it would cost you $200.
- id: deposit
  input: Why is there a hold on my card?
  context: ["A deposit of $75 a night is held on the card at check-in. It is released within 5 business days after departure."]
  replies:
    - That is our deposit of $75 a night. It is released within 5 business days after departure.
    - We hold $75 for each night when you check in, and let it go within 5 business days of your leaving.
    - Sorry for the surprise! It's a deposit, $75 per night, and it comes off within 5 business days after you leave.
    - It's the deposit taken at check-in. You'll see the $75 a night released no later than 5 business days after your stay.
- id: room-service
  input: Can I order food to my room at night?
  context: ["Room service runs until 11 pm and adds a tray charge of $4. After that, sandwiches are sold at reception."]
  replies:
    - Room service runs until 11 pm, with a tray charge of $4. After that, sandwiches are sold at reception.
    - Yes, up to 11 pm. Later than that you can pick up a sandwich at reception.
    - Until 11 pm you can, for a $4 tray charge. If you're hungry afterwards, reception has sandwiches.
    - Orders are taken until **11 pm** and there is a $4 tray fee. Night owls can buy sandwiches downstairs at reception.
- id: step-free
  input: Do you have rooms for wheelchair users?
  context: ["The hotel has 8 accessible rooms with roll-in showers. The step-free entrance is on Canal Lane."]
  replies:
    - Yes, we have 8 accessible rooms with roll-in showers. The step-free entrance is on Canal Lane.
    - We have 8, each with a roll-in shower. Come in from Canal Lane to avoid any steps.
    - We do. Eight of our rooms are accessible and have roll-in showers.
    - There are 8 accessible rooms, and you can enter without steps on Canal Lane. Shall I check dates for you?
- id: spa
  input: How much is a massage?
  context: ["A massage of 50 minutes costs $85. Treatments are given by Ingrid from Tuesday to Saturday."]
  replies:
    - A massage of 50 minutes costs $85. Treatments are given by Ingrid from Tuesday to Saturday.
    - It's $85 for 50 minutes, available Tuesday to Saturday.
    - Fifty minutes with Ingrid will cost you $85. Treat yourself!
    - "**$85** for a 50-minute session. You can have one from Tuesday through Saturday."
- id: lost
  input: I left my charger in the room, what now?
  context: ["Lost property is kept for 90 days. It can be posted for a flat fee of $15."]
  replies:
    - Lost property is kept for 90 days, and it can be posted to you for $15.
    - Sorry to hear that. We hold on to lost items for 90 days and can mail yours for a flat $15.
    - Don't worry, anything left behind stays with us for 90 days. Postage is $15.
    - We keep lost property for 90 days. If you'd like it sent on, that costs $15.
- id: bikes
  input: Do you rent out bicycles?
  context: ["Bicycles can be hired from April to October for $14 a day. A helmet and lock are included."]
  replies:
    - Bicycles can be hired from April to October for $14 a day. A helmet and lock are included.
    - Yes, between April and October. It's $14 for the day, with a helmet and a lock.
    - We do in season, April to October. A day costs $14, and you get a helmet and lock too.
    - "Sure: $14 a day including helmet and lock, from April through October."
- id: meeting
  input: Could we hold a meeting for ten people?
  context: ["The Linden room seats 14 people and costs $60 an hour. A projector is included."]
  replies:
    - Yes, the Linden room seats 14 people and costs $60 an hour. A projector is included.
    - Ten will fit easily in the Linden room, which takes 14. It is $60 an hour.
    - Our Linden room would suit you. There are 14 seats and a projector, at $60 per hour.
    - Absolutely. For $60 an hour you get the Linden room, with space for 14 and a projector.
- id: charging
  input: Can I charge my electric car?
  context: ["The garage has 4 charging points, which cost 35 cents per kWh. They cannot be reserved."]
  replies:
    - The garage has 4 charging points at 35 cents per kWh. They cannot be reserved.
    - Yes, there are 4 chargers in the garage. You pay 35 cents a kWh.
    - You can, at one of our four points, for 35 cents per kWh. I'm afraid we can't hold one for you.
    - Charging is available in the garage at 35 cents per kWh, though the 4 points can't be booked ahead.
- id: invoice
  input: How do I get an invoice for my company?
  context: ["Invoices are emailed within 24 hours of check-out. A company name must be given before departure."]
  replies:
    - Invoices are emailed within 24 hours of check-out. A company name must be given before departure.
    - Tell us the company's name before you leave, and the invoice will reach your inbox within 24 hours of check-out.
    - Just give us the company name before departure. We email invoices within a day of check-out.
    - We send it by email within 24 hours after you check out. Please pass on the company name before you go.
- id: age
  input: How old do I have to be to book?
  context: ["The lead guest must be at least 21 and show a photo ID on arrival."]
  replies:
    - The lead guest must be at least 21 and show a photo ID on arrival.
    - You need to be 21 or older. Please bring a photo ID.
    - The minimum age for the lead guest is 21, and we check photo ID when you arrive.
    - At least **21**. We'll ask to see an ID with your picture when you get here.
- id: extra-bed
  input: Can a third person sleep in our double room?
  context: ["An extra bed costs $40 a night. It is available in deluxe rooms and suites, and not in standard doubles."]
  replies:
    - An extra bed is $40 a night in deluxe rooms and suites. It is not available in standard doubles.
    - Only if it's a deluxe room or a suite, where an extra bed costs $40 per night.
    - In a deluxe room or suite, yes, for $40 a night. Unfortunately a standard double can't take one.
    - We can add a bed for $40 a night, but not to a standard double; you'd need a deluxe room or a suite.
- id: points
  input: How do loyalty points work?
  context: ["Members of Evergreen earn 10 points for each dollar spent. A free night takes 9,000 points."]
  replies:
    - Members of Evergreen earn 10 points for each dollar spent, and a free night takes 9,000 points.
    - Every dollar earns you 10 points. Collect 9,000 and you get a night for free.
    - As an Evergreen member you get 10 points per dollar. At 9,000 points, a night is on us.
    - "It's simple:\n\n1. Earn 10 points a dollar.\n2. Swap 9,000 points for a free night."
- id: quiet
  input: Is it noisy at night?
  context: ["Quiet hours run from 10 pm to 7 am. Rooms facing the courtyard are the quietest."]
  replies:
    - Quiet hours run from 10 pm to 7 am. Rooms facing the courtyard are the quietest.
    - We keep quiet hours between 10 pm and 7 am, and the courtyard side is the most peaceful.
    - If you're a light sleeper, ask for a courtyard room, as those are the quietest. Quiet hours start at 10 pm.
    - There are quiet hours from 10 pm until 7 am. For the least noise, choose a room on the courtyard.
- id: payment
  input: Can I pay cash?
  context: ["The hotel accepts Visa and Mastercard. Cash is not accepted for bills over $300."]
  replies:
    - Cash is not accepted for bills over $300. We also take Visa and Mastercard.
    - Yes, for bills of up to $300. Above that, please use Visa or Mastercard.
    - You can if the bill is $300 or less. Otherwise we accept Visa and Mastercard.
    - Cash is fine up to $300; for anything more you'll need a Visa or Mastercard.
- id: parcels
  input: Can I have a parcel sent to the hotel?
  context: ["Reception accepts parcels up to 7 days before arrival. They must be labelled with the booking number."]
  replies:
    - Reception accepts parcels up to 7 days before arrival. They must be labelled with the booking number.
    - Yes, as early as 7 days before you arrive. Put your booking number on the label.
    - No problem. We take deliveries from a week ahead of your stay, provided that the booking number is on them.
    - You may. Have it arrive within the 7 days before your stay, marked with your booking number.
- id: allergies
  input: Does the restaurant have gluten-free food?
  context: ["The restaurant offers 5 gluten-free dishes. The kitchen is not free of nuts."]
  replies:
    - The restaurant offers 5 gluten-free dishes. Please note that the kitchen is not free of nuts.
    - Yes, you can choose from 5 gluten-free dishes.
    - It does, with five dishes made without gluten. The kitchen does handle nuts, in case that matters.
    - There are 5 gluten-free options on offer. Let me know if I can help with anything else!
- id: rooftop
  input: When is the rooftop bar open?
  context: ["The rooftop bar is open from Thursday to Saturday, 5 pm to midnight. Tables are held for 15 minutes."]
  replies:
    - The rooftop bar is open from Thursday to Saturday, 5 pm to midnight.
    - From 5 pm until midnight, Thursday through Saturday. We hold tables for 15 minutes.
    - Join us up there Thursday to Saturday, any time between 5 pm and midnight!
    - "**Thursday to Saturday, 5 pm to midnight.** A booked table is kept for 15 minutes."
