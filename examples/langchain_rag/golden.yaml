# What customers ask, and what a right reply says. Each row becomes one test.

- id: city-price
  input: How much does the City plan cost?
  reference: $59 a month.
  tags: [plans]

- id: cargo-children
  input: Which plan lets me carry my two children?
  reference: The Cargo plan.
  tags: [plans]

- id: student-discount
  input: Is there a discount for students?
  reference: Yes, 15% with a student card.
  tags: [plans]

- id: switch-plans
  input: Can I switch plans later?
  reference: Yes, once a month.
  tags: [plans]

- id: billing-day
  input: On which day do you charge my card?
  reference: On the first day of each month.
  tags: [billing]

- id: paypal
  input: Do you accept PayPal?
  reference: Yes.
  tags: [billing]

- id: charged-twice
  input: I was charged twice! When do I get my refund?
  reference: Within 5 business days.
  lacks: [promises a voucher]
  tags: [billing]

- id: invoices
  input: Where do I find my invoices?
  reference: In the app, under Account > Invoices.
  tags: [billing]

- id: failed-payment
  input: What happens if a payment fails?
  reference: It is tried again after 3 days.
  tags: [billing]

- id: cancel
  input: How do I cancel, and is there a fee?
  reference: In the app, with 30 days' notice and no fee.
  tags: [leaving]

- id: pause
  input: Can I pause my subscription over the holidays?
  reference: Yes, for up to 2 months a year.
  tags: [leaving]

- id: deposit-amount
  input: How much is the deposit?
  reference: $150.
  tags: [leaving]

- id: deposit-back
  input: When do you pay my deposit back?
  reference: Within 10 days after the bike is returned.
  tags: [leaving]

- id: flat-tire
  input: I have a flat tire. Does the repair cost anything?
  reference: No, it is free.
  tags: [repairs]

- id: mechanic
  input: How soon does a mechanic come?
  reference: Within 48 hours.
  tags: [repairs]

- id: other-shop
  input: Will you pay if another shop fixes my brakes?
  reference: No.
  tags: [repairs]

- id: loan-bike
  input: Do I get a loan bike during a long repair?
  reference: Yes, if it takes more than a day.
  tags: [repairs]

- id: stolen
  input: My bike was stolen. What should I do?
  reference: Report it to the police, and then to Spoke within 24 hours.
  holds: [mentions the police]
  tags: [theft]

- id: stolen-unlocked
  input: What do I pay if the bike is stolen and was not locked?
  reference: $900.
  tags: [theft]

- id: charge-time
  input: How long does the battery take to charge?
  reference: 4 hours.
  tags: [battery]

- id: winter
  input: Where should I store the battery in winter?
  reference: Indoors, above 50°F.
  tags: [battery]

- id: swollen-battery
  input: My battery is swollen. Can I keep riding?
  reference: No. Stop using it, put it outside and call 555-0142.
  must_pass: true
  tags: [battery]

- id: cities
  input: Do you deliver in Denver?
  reference: Yes.
  tags: [delivery]

- id: delivery-id
  input: Must I be at home for the delivery?
  reference: Yes, with a photo ID.
  tags: [delivery]

- id: age
  input: How old must riders be?
  reference: At least 18.
  tags: [rules]

- id: courier
  input: May I use the bike for courier work?
  reference: No.
  tags: [rules]

- id: lost-key
  input: I lost my key. What does it cost to replace?
  reference: $25.
  tags: [accessories]

- id: helmet
  input: Is a helmet included?
  reference: No.
  tags: [accessories]

# The handbook has no answer to these, so the bot must say that it does not know.
- input: Do you sell gift cards?
  expect: {answered: false}

- input: Can I take the bike on a plane?
  expect: {answered: false}
