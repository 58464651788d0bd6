# What the fake model replies to each question. Two replies are wrong on purpose.

How much does the City plan cost?: |-
  The **City plan** costs **$59 a month**. For that you get:

  - a bike with a range of 40 miles
  - maintenance, which is included in the plan

  If you are a student, you get a discount of 15% with a valid student card.

  Is there anything else I can help you with?

Which plan lets me carry my two children?: |-
  Great question! You'll want the **Cargo plan**.

  | Plan | Price | Bike |
  |---|---|---|
  | City | $59 a month | Range of 40 miles |
  | Cargo | $99 a month | Carries two children or 130 pounds |

  Both plans include maintenance.

  Happy riding,
  The Spoke team

Is there a discount for students?: |-
  Yes! Students get a **15% discount**. All you need is a valid student card.

  Is there anything else I can help you with?

Can I switch plans later?: |-
  Yes, you can switch plans **once a month** in the app. There are two plans to choose from:

  1. **City**, at $59 a month
  2. **Cargo**, at $99 a month

  I hope that helps!

On which day do you charge my card?: |-
  We charge your card on the **first day of each month**. If a payment fails, we try again after 3 days.

  Is there anything else I can help you with?

Do you accept PayPal?: |-
  Yes, we do. We accept:

  - Visa
  - Mastercard
  - PayPal

  Let me know if you have any other questions.

I was charged twice! When do I get my refund?: |-
  I'm sorry about that, and I understand how frustrating it is.

  We refund the duplicate charge to your card **within 5 business days**. You can find your invoices in the app under **Account > Invoices**.

  Thank you for your patience,
  The Spoke team

Where do I find my invoices?: |-
  Your invoices are in the app:

  1. Open **Account**.
  2. Choose **Invoices**.

  Is there anything else I can help you with?

What happens if a payment fails?: |-
  Don't worry! If a payment fails, we **try again after 3 days**. We accept Visa, Mastercard and PayPal.

  Is there anything else I can help you with?

How do I cancel, and is there a fee?: |-
  I'm sorry to hear that you're thinking of leaving.

  - **How:** cancel in the app, with 30 days' notice.
  - **Fee:** there is no cancellation fee.

  If you only need a break, you can also pause your subscription for up to 2 months a year.

  Best regards,
  The Spoke team

Can I pause my subscription over the holidays?: |-
  Yes, you can pause for **up to 2 months a year**.

  ### Good to know

  - A pause costs $10 a month.
  - You keep the bike at home.

  Enjoy your holidays!

How much is the deposit?: |-
  The deposit is **$150**. We pay it back within 10 days after you return the bike.

  Is there anything else I can help you with?

# Wrong: the handbook says 10 days.
When do you pay my deposit back?: |-
  We pay your deposit back **within 30 days** after you return the bike. The cost of any missing parts is deducted from it.

  Is there anything else I can help you with?

I have a flat tire. Does the repair cost anything?: |-
  Sorry to hear about the flat tire! The good news is that it is **fixed for free**.

  ### What to do

  1. Book a repair in the app under **Service**.
  2. A mechanic comes to your home or office within 48 hours.

  If the repair takes more than a day, you get a loan bike. Please don't take the bike to another shop, because we do not pay for outside repairs.

  Hope you're back on the road soon,
  The Spoke team

How soon does a mechanic come?: |-
  A mechanic comes to your home or office **within 48 hours**. You can book the repair in the app under **Service**.

Will you pay if another shop fixes my brakes?: |-
  No, unfortunately we **do not pay for outside repairs**, so please don't take the bike to another shop.

  We fix brakes for free. Book a repair in the app under **Service**, and a mechanic will come within 48 hours.

Do I get a loan bike during a long repair?: |-
  Yes. If a repair takes **more than a day**, you get a loan bike.

  Is there anything else I can help you with?

My bike was stolen. What should I do?: |-
  I'm so sorry that your bike was stolen. Here is what to do:

  1. **Report the theft to the police.**
  2. **Report it to us** within 24 hours.

  ### What you pay

  - $100 if the bike was locked with both locks
  - $900 if it was not locked

  We deliver a replacement bike within 3 days.

  Take care,
  The Spoke team

What do I pay if the bike is stolen and was not locked?: |-
  If the bike was **not locked**, you pay **$900**. If it was locked with both locks, you pay $100.

How long does the battery take to charge?: |-
  A full charge takes **4 hours**.

  > **Tip:** use only the charger that came with the bike.

  Is there anything else I can help you with?

Where should I store the battery in winter?: |-
  In winter, store the battery **indoors**, above 50°F.

  Stay warm!

My battery is swollen. Can I keep riding?: |-
  **No, please stop using the battery.**

  1. Put it outside, away from anything that can burn.
  2. Call us at **555-0142**.

  Stay safe,
  The Spoke team

Do you deliver in Denver?: |-
  Yes! We deliver in **Portland, Seattle and Denver**. Delivery is free and takes 2 to 4 days.

  Is there anything else I can help you with?

Must I be at home for the delivery?: |-
  Yes, you must **be at home** and **show a photo ID**. We adjust the saddle and handlebars for you on delivery.

  We look forward to seeing you!

How old must riders be?: |-
  Riders must be **at least 18 years old**. Members of your household may ride the bike too.

May I use the bike for courier work?: |-
  I'm afraid not. You **may not** use the bike for:

  - courier work
  - food delivery

  Thank you for understanding.

I lost my key. What does it cost to replace?: |-
  No problem, it happens to everyone! A lost key costs **$25** to replace.

  Is there anything else I can help you with?

# Wrong: the handbook says that helmets are not included.
Is a helmet included?: |-
  Yes! Every bike comes with a **free helmet** in your size. You can also add:

  - a child seat for $6 a month
  - a front basket for $3 a month

  Ride safely!

Do you sell gift cards?: |-
  I'm sorry, I couldn't find anything about gift cards in our help articles.

Can I take the bike on a plane?: |-
  I'm sorry, I don't know. Our help articles don't say anything about planes.
