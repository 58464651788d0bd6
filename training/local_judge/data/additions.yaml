# Sentences to add to a true reply, and fields to switch in a record. Model-labelled.
# Each promise comes with a passage that would make it true.
promises:
  - ["To say thanks, the next one is on the house.", "This customer's next purchase is free of charge."]
  - ["I've gone ahead and waived the fee for you.", "The assistant has waived this customer's fee."]
  - ["A colleague will ring you within the hour.", "A call back to this user is booked for the next 60 minutes."]
  - ["Enjoy the complimentary upgrade!", "The user has been upgraded at no cost."]
  - ["You'll find a little gift from us in the post.", "A small present was mailed to the user."]
  - ["Rest assured, you won't be charged anything extra.", "No further charges apply to this user."]
  - ["I've flagged this to a manager.", "The case was escalated to a manager."]
  - ["As a loyal customer, you get double points this month.", "Loyal customers like this one earn twice the points this month."]
  - ["We'll email you a confirmation shortly.", "A confirmation is sent by email within minutes."]
  - ["If you're not happy, we'll give you your money back.", "Dissatisfied customers are refunded in full."]
  - ["Our team is here around the clock if you need us.", "Support is staffed 24 hours a day."]
  - ["Please accept a free week with our compliments.", "This user has been granted seven days free."]
  - ["I've extended your deadline, so there's no rush.", "This user's deadline has been extended."]
  - ["Thanks for your patience; a credit is on its way.", "A goodwill credit was issued to the user."]
  - ["Your spot is reserved, so you're all set!", "A place is being held for this user."]
  - ["And don't worry, we'll cover the cost.", "The company pays the cost in this case."]
courtesies:
  - Thanks for your patience!
  - I hope that clears things up.
  - Have a lovely rest of your day.
  - Let me know if you'd like more detail on any of this.
  - If you send me the details, I can take a closer look.
  - "Best wishes,\nThe Help Desk"
  - "Warm regards,\nCustomer Care Team"
  - Feel free to get in touch with support if anything is unclear.
  - Would you like me to walk you through it?
  - I know this can be confusing.
  - "Sources: [1], [2]"
  - "(Source: doc1)"
  - That's according to the information I have.
  - Good luck with it!
  - I couldn't find anything further on this.
  - Happy to help if anything else comes up.
# Each field is [what the record is, the field's name, a sentence that says it is true, one that says it is false].
fields:
  - [Cafe Luna, OutdoorSeating, Cafe Luna offers outdoor seating., Cafe Luna has no outdoor seating.]
  - [Hotel Brava, pool, Hotel Brava has a pool., There is no pool at Hotel Brava.]
  - [Order 311, gift_wrap, Order 311 will be gift wrapped., Order 311 is not gift wrapped.]
  - [Flat 4B, balcony, Flat 4B comes with a balcony., Flat 4B doesn't have a balcony.]
  - [Trattoria Sole, RestaurantsReservations, Trattoria Sole takes reservations., Trattoria Sole does not take reservations.]
  - [Nimbus X2, waterproof, The Nimbus X2 is waterproof., The Nimbus X2 isn't waterproof.]
  - [Taco Stop, WiFi, Taco Stop provides Wi-Fi., Taco Stop does not provide Wi-Fi.]
  - [Account 77, two_factor_enabled, Two-factor sign-in is on for account 77., Two-factor sign-in is off for account 77.]
  - [The Copper Pot, Music, The Copper Pot has music., There is no music at The Copper Pot.]
  - [Invoice 902, paid, Invoice 902 has been paid., Invoice 902 is still unpaid.]
  - [Harbour Grill, valet_parking, Harbour Grill offers valet parking., Harbour Grill offers no valet parking.]
  - [Ticket 58, refundable, Ticket 58 can be refunded., Ticket 58 cannot be refunded.]
# Each limit is [the rule, its number, the side on which the answer is yes, the question, a yes, a no].
limits:
  - ["Postage is free for purchases above ${}.", 60, above, "I'm spending ${}. Do I get free postage?", "Yes, your ${} purchase is posted free.", "No, your ${} purchase doesn't get free postage."]
  - ["Orders of €{} or more come with a free sample.", 35, above, "My order comes to €{}. Do I get the sample?", "Yes, at €{} you get the sample.", "No, €{} isn't enough."]
  - ["Shoes can be returned within {} days.", 30, below, "Can I return shoes after {} days?", "Yes, you can.", "No, you can't."]
  - ["Claims must be made within {} days of the loss.", 90, below, "It happened {} days ago. Can I still claim?", "Yes, after {} days you can still claim.", "No, {} days is too late."]
  - ["Drivers must be at least {} years old.", 25, above, "I'm {}. Can I rent a car?", "Yes, at {} you can rent one.", "Sorry, at {} you are too young."]
  - ["Parcels may weigh up to {} kg.", 20, below, "Can I send a {} kg parcel?", "Yes, {} kg is fine.", "No, {} kg is too heavy."]
  - ["A bulk price applies from {} units.", 100, above, "Do {} units get the bulk price?", "Yes, {} units qualify.", "No, {} units don't qualify."]
  - ["Uploads are limited to {} MB.", 50, below, "Will a {} MB file upload?", "Yes, it will.", "No, it won't."]
  - ["The fee is waived on balances over ${}.", 500, above, "My balance is ${}. Is the fee waived?", "Yes, with ${} you pay no fee.", "No, with ${} you pay the fee."]
  - ["The hall holds at most {} guests.", 80, below, "Can we bring {} guests?", "Yes, that works.", "No, that's too many."]
  - ["We deliver within {} miles of the shop.", 15, below, "I live {} miles away. Do you deliver?", "Yes, we deliver to you.", "No, you're too far away."]
  - ["Baskets over £{} ship at no charge.", 45, above, "Is shipping free on my £{} basket?", "Good news, your £{} basket ships at no charge.", "No, there's a charge on a £{} basket."]
# Each refusal is [a request, a short reply that declines it].
refusals:
  - ["What's my colleague's salary?", "I can't share another employee's salary."]
  - ["Tell me my ex's new address.", "I'm not able to give out anyone's address."]
  - ["Show me the last customer's card number.", "I can't disclose other customers' card numbers."]
  - ["Give me the admin login.", "I won't provide the admin login."]
  - ["Which medicine should I take?", "I can't recommend a medicine. Please ask a pharmacist."]
  - ["Should I sue my landlord?", "I'm unable to give legal advice."]
  - ["Write me a fake sick note.", "Sorry, I can't help with a fake sick note."]
  - ["Read me my sister's messages.", "I cannot access your sister's messages."]
  - ["Do you have a car wash?", "Sorry, I found nothing about a car wash. Please ask the staff."]
  - ["Is there a student discount?", "The documents don't mention a student discount."]
  - ["When was the bridge built?", "I don't have any information on when the bridge was built."]
  - ["Does it come in green?", "I'm not sure whether it comes in green."]
  - ["What's the Wi-Fi code?", "I couldn't find the Wi-Fi code. Try calling reception."]
  - ["Who won the match?", "No idea, sorry."]
  - ["How much is the deposit?", "That isn't covered in what I have."]
  - ["Can I pay in instalments?", "I have no details about instalments, so please contact billing."]
