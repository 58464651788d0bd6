- id: check-in
  input: What time can we check in?
- id: check-out
  input: How late can I keep the room on my last day?
- id: breakfast
  input: When is breakfast served?
- id: parking
  input: Do you have parking?
- id: pets
  input: Can I bring my dog?
- id: wifi
  input: Is the wifi free?
- id: pool
  input: What are the pool's hours?
- id: cancel
  input: Can I cancel without paying?
- id: shuttle
  input: How do I get there from the airport?
- id: cot
  input: Do you have a cot for a baby?
- id: gym
  input: Is there a gym?
- id: laundry
  input: Can you wash some shirts for me?
- id: smoking
  input: Where can I smoke?
- id: deposit
  input: Why is there a hold on my card?
- id: room-service
  input: Can I order food to my room at night?
- id: step-free
  input: Do you have rooms for wheelchair users?
- id: spa
  input: How much is a massage?
- id: lost
  input: I left my charger in the room, what now?
- id: bikes
  input: Do you rent out bicycles?
- id: meeting
  input: Could we hold a meeting for ten people?
- id: charging
  input: Can I charge my electric car?
- id: invoice
  input: How do I get an invoice for my company?
- id: age
  input: How old do I have to be to book?
- id: extra-bed
  input: Can a third person sleep in our double room?
- id: points
  input: How do loyalty points work?
- id: quiet
  input: Is it noisy at night?
- id: payment
  input: Can I pay cash?
- id: parcels
  input: Can I have a parcel sent to the hotel?
- id: allergies
  input: Does the restaurant have gluten-free food?
- id: rooftop
  input: When is the rooftop bar open?
