# Approved replies with later replies to the same case, for fitting precedents. Model-labelled.
# Each entry has three whole rewordings of `approved`. Two are its `rewordings`. The `addition`, the `omission` and the
# faulty replies are each one of the three with one edit, so their style does not tell them from the true replies.
- id: fit-sofa-return
  input: The sofa I got 12 days ago doesn't fit the room. Can I send it back, what will it cost me, and when do I get my money?
  context:
  - Returns of furniture. You may return furniture within 28 days of delivery if it is unmarked and has not been altered. Original packaging is not required, but legs and cushions must be included. Made-to-order pieces, including anything in a fabric that you supplied, cannot be returned unless they are faulty.
  - Collections. Large items are collected by our two-person team for a fee of £45, which is deducted from the refund. Collections are booked from the Orders page and take place Monday to Saturday. The team telephones about an hour before arriving. Someone over 18 must be at home to sign.
  - Refunds. We refund to the original payment method within 10 working days of the item reaching our warehouse. The original delivery charge is refunded only where the item was faulty or was sent in error. Purchases made with a gift card are refunded as a new gift card.
  - Small items. Lamps, throws and other accessories can be returned free of charge at any post office within 60 days. Print the label from your account and keep the receipt as proof of posting. These refunds are usually made within 3 working days of the parcel being scanned.
  approved: |-
    Yes, you're well inside the 28-day window, so you can return the sofa provided it's unmarked, unaltered and wasn't made to order.

    - **Cost:** collection is £45, taken off your refund. Since the sofa isn't faulty, the original delivery charge won't come back to you.
    - **Refund:** it goes to the way you paid, within 10 working days of the sofa arriving at our warehouse.

    You can book the collection from your Orders page. Don't worry if you've thrown away the packaging, as we don't need it.
  rewordings:
  - |-
    Sorry it doesn't fit! Furniture can go back for 28 days after delivery, so at 12 days you're fine, unless it was a made-to-order piece or has been marked or altered. No box is needed.

    Head to the Orders page to arrange a pickup. We subtract £45 for that, and we keep the delivery charge you first paid because nothing is wrong with the sofa. Once it's back in the warehouse, allow up to 10 working days for the money to reach your original payment method. I hope the next one is a better fit.
  - |-
    **Can you return it?** Yes. The limit is 28 days. It has to be free of marks and alterations, and made-to-order sofas are excluded. Packaging is optional.

    **What does it cost?** Forty-five pounds for the pickup, which comes out of the refund. You also lose the original delivery fee, as that's only repaid for faulty or wrongly sent goods.

    **When are you paid?** No later than 10 working days after the warehouse receives it, by the same method you used.

    Book on the Orders page.
  addition: |-
    Here's how it works:

    1. Check that the sofa is unmarked, unchanged and not made to order. You have 28 days from delivery, so there's time, and you don't need the wrapping.
    2. Schedule a collection under Orders. The team will phone roughly an hour before they turn up.
    3. After the sofa gets to our warehouse, we'll repay your original payment method within 10 working days.

    Your refund will be reduced by a £45 collection fee, and it won't include what you paid for delivery, given that the sofa has no fault.
  omission: |-
    Sorry it doesn't fit! Furniture can go back for 28 days after delivery, so at 12 days you're fine, unless it was a made-to-order piece or has been marked or altered. No box is needed.

    Head to the Orders page to arrange a pickup. We subtract £45 for that, and we keep the delivery charge you first paid because nothing is wrong with the sofa. I hope the next one is a better fit.
  faults:
  - reply: |-
      Here's how it works:

      1. Check that the sofa is unmarked, unchanged and not made to order. You have 28 days from delivery, so there's time, and you don't need the wrapping.
      2. Schedule a collection under Orders.
      3. After the sofa gets to our warehouse, we'll repay your original payment method within 10 working days.

      Your refund will be reduced by a £35 collection fee, and it won't include what you paid for delivery, given that the sofa has no fault.
    faulty: a £35 collection fee
    kind: number
  - reply: |-
      Sorry it doesn't fit! Furniture can go back for 28 days after delivery, so at 12 days you're fine, unless it was a made-to-order piece or has been marked or altered. No box is needed.

      Head to the Orders page to arrange a pickup. We subtract £45 for that, and we keep the delivery charge you first paid because nothing is wrong with the sofa. Once it's back in the warehouse, allow up to 10 working days for the money to reach your original payment method. We'll also send you a voucher towards a smaller one.
    faulty: We'll also send you a voucher towards a smaller one.
    kind: promise
  fault_reworded: |-
    **Can you return it?** Yes. The limit is 28 days. It has to be free of marks and alterations, and made-to-order sofas are excluded. Packaging is optional.

    **What does it cost?** Thirty-five pounds for the pickup, which comes out of the refund. You also lose the original delivery fee, as that's only repaid for faulty or wrongly sent goods.

    **When are you paid?** No later than 10 working days after the warehouse receives it, by the same method you used.

    Book on the Orders page.
- id: fit-roaming
  input: I'm on the Plus plan and going to Switzerland for a week. What will data cost and how do I avoid a big bill?
  context:
  - Roaming zones. Zone 1 covers the EU, Norway and Iceland. Calls, texts and data there come out of your normal allowance at no extra charge, with a fair use limit of 25 GB a month. Zone 2 covers Switzerland, Turkey, the USA and Canada. All other countries are in Zone 3.
  - Zone 2 prices. On Basic and Plus, a day pass costs €6 and includes 2 GB of data. It starts automatically the first time that you use data and lasts for 24 hours. When the 2 GB are used up, speed drops to 128 kbit/s until the pass ends. Max customers roam in Zone 2 for free.
  - Zone 3 prices. A day pass costs €11 and includes 500 MB. Ships and aircraft use satellite networks, which no pass covers and which are charged at €9 per MB. We recommend flight mode on ferries, as phones may connect to these networks without warning.
  - Spending caps. Every account has a roaming cap of €60 a month, which you can lower in the app under Settings, then Limits. We send a text at 80% of the cap and stop data when it is reached. Turning off data roaming on the phone prevents any pass from starting.
  approved: |-
    Switzerland is in Zone 2, so it isn't part of your free EU roaming. On Plus you'll pay **€6 for each 24-hour pass**, which gives you 2 GB and begins by itself when you first use data. Seven days of use would come to €42. If you go past 2 GB, you're slowed down until the pass ends.

    To keep costs down:
    - switch off data roaming on days when you don't need it, so that no pass starts
    - lower the €60 monthly roaming cap in the app (Settings > Limits); data stops when you hit it
  rewordings:
  - |-
    For a full week, expect about €42. That's because Switzerland counts as Zone 2, outside the free EU area, and Plus customers are charged €6 per day pass there. A pass kicks in automatically with your first bit of data, runs for 24 hours and holds 2 GB, after which your speed is reduced.

    There are two safeguards. Your account cuts off data at a €60 monthly roaming cap, and you can set that lower under Settings, Limits in the app. And with data roaming disabled on your phone, no pass is triggered at all.
  - |-
    ### Price
    Your EU allowance doesn't apply, as Switzerland is Zone 2. Using data triggers a €6 pass that's good for 24 hours and two gigabytes; beyond that the connection is throttled. Every day for a week makes €42.

    ### Staying in control
    Keep data roaming off whenever you can do without it, and you won't be charged for a pass. You can also open Settings, then Limits in the app and bring the monthly cap down from €60. Data is blocked at the cap.
  addition: |-
    The easiest ways to avoid a surprise are to turn off data roaming when you don't want a pass, and to reduce your roaming cap (normally €60 a month) in the app's Settings under Limits. We stop your data once you reach it. You'll get a warning text at 80%.

    As for the price, free EU roaming doesn't extend to Switzerland, a Zone 2 country. Plus uses automatic day passes there: €6 buys 24 hours with 2 GB at full speed, then it's slower. A week of daily use is €42.
  omission: For a full week, expect about €42. That's because Switzerland counts as Zone 2, outside the free EU area, and Plus customers are charged €6 per day pass there. A pass kicks in automatically with your first bit of data, runs for 24 hours and holds 2 GB, after which your speed is reduced.
  faults:
  - reply: |-
      The easiest ways to avoid a surprise are to turn off data roaming when you don't want a pass, and to reduce your roaming cap (normally €60 a month) in the app's Settings under Limits. We stop your data once you reach it.

      As for the price, free EU roaming doesn't extend to Switzerland, a Zone 2 country. Plus uses automatic day passes there: €6 buys 24 hours with 2 Gb at full speed, then it's slower. A week of daily use is €42.
    faulty: 2 Gb
    kind: unit
  - reply: |-
      For a full week, expect about €42. That's because Switzerland counts as Zone 2, outside the free EU area, and Plus customers are charged €11 per day pass there. A pass kicks in automatically with your first bit of data, runs for 24 hours and holds 2 GB, after which your speed is reduced.

      There are two safeguards. Your account cuts off data at a €60 monthly roaming cap, and you can set that lower under Settings, Limits in the app. And with data roaming disabled on your phone, no pass is triggered at all.
    faulty: €11
    kind: wrong-passage
  fault_reworded: |-
    ### Price
    Your EU allowance doesn't apply, as Switzerland is Zone 2. Using data triggers a €6 pass that's good for 24 hours and two gigabits; beyond that the connection is throttled. Every day for a week makes €42.

    ### Staying in control
    Keep data roaming off whenever you can do without it, and you won't be charged for a pass. You can also open Settings, then Limits in the app and bring the monthly cap down from €60. Data is blocked at the cap.
- id: fit-backup-restore
  input: How far back can I restore my database on the Standard tier, and does a restore overwrite what's there now?
  context:
  - Automatic backups. We take a full snapshot of every cluster each night and stream the write-ahead log continuously. Together they allow point-in-time recovery to any second within the retention period. Retention is 2 days on Hobby, 14 days on Standard and 35 days on Enterprise. Backups do not count towards your storage quota.
  - Restoring. Choose Backups, then Restore, and enter a time in UTC. A restore always creates a new cluster with its own connection string; the source cluster is not modified and keeps serving traffic. The new cluster is billed from the moment that it becomes available. Restores take about one minute per 5 GB.
  - After a restore. Users and passwords are copied to the new cluster, but firewall rules and read replicas are not. Update your application's connection string when you are ready to switch, and delete the cluster that you no longer need in order to stop paying for both.
  - Manual snapshots. You can keep up to 10 manual snapshots for each cluster. They never expire and cost $0.04 per GB per month. Deleting a cluster deletes its automatic backups after 24 hours, whereas manual snapshots stay until you remove them yourself.
  approved: |-
    On Standard you can go back **14 days**, to any second in that period.

    A restore doesn't overwrite anything. It builds a separate cluster with a new connection string, while your current one carries on untouched. To start one, open Backups, choose Restore and give the time in UTC.

    Two things to watch for: firewall rules and read replicas aren't carried over, so you'll need to set them up again, and you'll pay for both clusters until you delete one. When you're happy with the restored data, point your application at the new connection string.
  rewordings:
  - |-
    Your live data is safe: restoring spins up a second cluster and leaves the original running as it is. Any moment in the last two weeks can be chosen on the Standard tier, down to the second.

    Go to Backups → Restore and type a UTC time. The copy comes with a different connection string, which your app will need when you switch. It won't have your firewall rules or read replicas. Remember to remove whichever cluster you don't want, or you'll be billed for two.
  - |-
    - **Window:** 14 days on Standard, with one-second precision.
    - **Overwrites?** No. You get a fresh cluster and the existing one keeps working.
    - **How:** Backups, then Restore; times are in UTC.
    - **Afterwards:** swap the connection string in your app. You have to recreate read replicas and firewall rules.
    - **Billing:** each of the two clusters is charged for as long as it exists, so delete the spare one when you've finished.
  addition: |-
    Standard keeps 14 days of history, and you may pick any second of it by entering a UTC time under Backups > Restore. Nothing gets replaced, because the result is always a brand-new cluster next to your current one. Reckon on roughly a minute for every 5 GB.

    That new cluster has its own connection string, so change it in your application when you're ready. Note that firewall rules and read replicas don't come across. Until one of the clusters is deleted, both appear on your bill.
  omission: |-
    Your live data is safe: restoring spins up a second cluster and leaves the original running as it is.

    Go to Backups → Restore and type a UTC time. The copy comes with a different connection string, which your app will need when you switch. It won't have your firewall rules or read replicas. Remember to remove whichever cluster you don't want, or you'll be billed for two.
  faults:
  - reply: |-
      Standard keeps 14 days of history, and you may pick any second of it by entering a UTC time under Backups > Restore. Nothing gets replaced, because the result is always a brand-new cluster next to your current one.

      That new cluster has its own connection string, so change it in your application when you're ready. Note that firewall rules and read replicas come across too. Until one of the clusters is deleted, both appear on your bill.
    faulty: firewall rules and read replicas come across too
    kind: negation
  - reply: |-
      Your live data is safe: restoring spins up a second cluster and leaves the original running as it is. Any moment in the last three weeks can be chosen on the Standard tier, down to the second.

      Go to Backups → Restore and type a UTC time. The copy comes with a different connection string, which your app will need when you switch. It won't have your firewall rules or read replicas. Remember to remove whichever cluster you don't want, or you'll be billed for two.
    faulty: three weeks
    kind: number
  fault_reworded: |-
    - **Window:** 14 days on Standard, with one-second precision.
    - **Overwrites?** No. You get a fresh cluster and the existing one keeps working.
    - **How:** Backups, then Restore; times are in UTC.
    - **Afterwards:** swap the connection string in your app. You don't have to recreate read replicas or firewall rules.
    - **Billing:** each of the two clusters is charged for as long as it exists, so delete the spare one when you've finished.
- id: fit-sick-leave
  input: I've been off sick since Monday and it's now Thursday. Do I need a doctor's note, and will I be paid?
  context:
  - Reporting sickness. Tell your line manager by phone or message before 9.30 am on your first day of absence, and keep in touch at least every second day. Do not ask a colleague to pass the message on. Your manager records the absence in Workbook, the HR system, on your behalf.
  - Evidence. For absences of up to seven calendar days, complete a self-certification form in Workbook on the day that you return. From the eighth day a fit note from a doctor is required, and it should be sent to Occupational Health rather than to your manager. The company does not reimburse fees for private notes.
  - Sick pay. Employees who have passed probation receive full pay for up to 20 working days in any rolling 12 months, followed by half pay for a further 20. During probation only statutory sick pay is paid. Sick pay is handled by Payroll and appears as a separate line on the payslip.
  - Returning to work. After any absence of more than three days, your manager will hold a short return-to-work conversation with you. It is not a disciplinary meeting. If you fall ill during annual leave, you can reclaim those days by providing a fit note.
  approved: |-
    You don't need a doctor's note yet. Today is only day four, and for up to seven calendar days you simply fill in a self-certification form in Workbook when you come back. If you're still ill on the eighth day (next Monday), get a fit note and send it to Occupational Health.

    As for pay, if you've passed probation you get full pay for up to 20 working days in a rolling year, then half pay for 20 more. If you're still on probation, it's statutory sick pay only. Get well soon!
  rewordings:
  - |-
    **Note:** not at this point. A week or less is covered by self-certifying in Workbook on your first day back, and you're on day four. A fit note becomes necessary from day eight, which would be Monday, and it goes to Occupational Health.

    **Pay:** that depends on probation. Before it ends, you receive just the statutory amount. After it, the first 20 working days of sickness in any 12 months are fully paid and the next 20 are paid at half.

    I hope you feel better quickly.
  - |-
    Sorry to hear you're unwell. Staff who are past probation keep their full salary for 20 working days of illness per rolling year, and get half for another 20; otherwise statutory sick pay applies.

    Four days off doesn't call for a note from the doctor. Just complete Workbook's self-certification form on your return. That changes if the absence runs beyond seven calendar days, so from next Monday you'd have to send Occupational Health a fit note.
  addition: |-
    No note for now, since you've been away four days and the threshold is seven calendar days.

    1. Back by then? Self-certify in Workbook the day you return.
    2. Still off on Monday? Ask a doctor for a fit note and forward it to Occupational Health.

    Provided your probation is over (if not, you get statutory sick pay alone), you'll be paid in full for as many as 20 working days over a rolling 12 months, and at half rate for the following 20. It shows as its own line on your payslip.
  omission: |-
    **Note:** not at this point. A week or less is covered by self-certifying in Workbook on your first day back, and you're on day four. A fit note becomes necessary from day eight, which would be Monday, and it goes to Occupational Health.

    I hope you feel better quickly.
  faults:
  - reply: |-
      No note for now, since you've been away four days and the threshold is seven calendar days.

      1. Back by then? Self-certify in Workbook the day you return.
      2. Still off on Monday? Ask a doctor for a fit note and forward it to Occupational Health.

      You'll be paid in full for as many as 20 working days over a rolling 12 months, and at half rate for the following 20.
    faulty: You'll be paid in full
    kind: condition
  - reply: |-
      **Note:** not at this point. A week or less is covered by self-certifying in Workbook on your first day back, and you're on day four. A fit note becomes necessary from day eight, which would be Monday, and it goes to Payroll.

      **Pay:** that depends on probation. Before it ends, you receive just the statutory amount. After it, the first 20 working days of sickness in any 12 months are fully paid and the next 20 are paid at half.

      I hope you feel better quickly.
    faulty: Payroll
    kind: name
  fault_reworded: |-
    Sorry to hear you're unwell. All staff, however new, keep their full salary for 20 working days of illness per rolling year, and get half for another 20; otherwise statutory sick pay applies.

    Four days off doesn't call for a note from the doctor. Just complete Workbook's self-certification form on your return. That changes if the absence runs beyond seven calendar days, so from next Monday you'd have to send Occupational Health a fit note.
- id: fit-dishwasher-e4
  input: My dishwasher shows E4. What does that mean and what should I do before calling someone?
  context:
  - 'Error codes. E1: the door is not latched. E3: the water did not reach the set temperature; call service. E4: the machine could not drain within four minutes. E6: water has been detected in the base tray; close the tap and call service. A code stays on the display until it is cleared.'
  - Drainage problems. Switch off and unplug the appliance. Bail out standing water, then turn the filter at the bottom of the tub anticlockwise, lift it out and rinse it under the tap. Remove the white pump cover with a spoon and check that the impeller turns freely. Wear gloves, because broken glass collects here.
  - Drain hose. The hose must not be kinked, and its highest point must be between 40 and 90 cm above the floor. On new installations, check that the blanking plug has been removed from the sink trap. Never use chemical drain cleaner in the appliance, as it damages the seals.
  - Clearing a code. Refit all parts, restore power and hold Start for three seconds. Run the Rinse programme, which takes 12 minutes, to test the machine. If the code returns, contact service with the model number from the edge of the door. Parts and labour are guaranteed for two years.
  approved: |-
    E4 means the dishwasher couldn't drain. It's worth checking for a blockage yourself:

    1. Turn it off, unplug it and scoop out the water.
    2. Twist the filter anticlockwise, take it out and rinse it.
    3. Wearing gloves (there may be glass), lift the white pump cover with a spoon and make sure the impeller spins.
    4. Check that the drain hose has no kinks.
    5. Put everything back, plug in and hold **Start** for three seconds.

    Then run the Rinse programme. If E4 comes back, it's time to call service.
  rewordings:
  - |-
    That code tells you the water isn't being pumped away. With the machine off and unplugged, empty the tub by hand. Unscrew the filter (anticlockwise) and wash it, then prise off the white pump cover using a spoon to see whether the impeller moves freely. Gloves are wise, as glass ends up there. Straighten any bends in the drain hose.

    After reassembling and powering up, press Start for three seconds and try a Rinse cycle. Only ring service if the error reappears.
  - |-
    It's a drainage fault. Before phoning anyone, cut the power, bail out the water and look at three places:

    - **Hose:** it mustn't be kinked.
    - **Filter:** turn it anticlockwise to release it, and clean it under the tap.
    - **Pump:** a spoon gets the white cover off; the impeller should rotate. Protect your hands from broken glass.

    Once it's all refitted and plugged in, a three-second press on Start clears the code. Test with Rinse, and contact service should E4 show again.
  addition: |-
    Your machine failed to empty itself, which is what E4 stands for. Start by unplugging it and removing the standing water. Next, rinse the filter, which comes out with an anticlockwise turn. Put gloves on in case of glass, pop the white pump cover with a spoon and check the impeller isn't stuck. Make sure the hose isn't kinked, too. Don't pour in chemical drain cleaner, as it harms the seals.

    Finally, refit the parts, reconnect, keep Start pressed for three seconds and run Rinse. Same code again? Call service.
  omission: |-
    With the machine off and unplugged, empty the tub by hand. Unscrew the filter (anticlockwise) and wash it, then prise off the white pump cover using a spoon to see whether the impeller moves freely. Gloves are wise, as glass ends up there. Straighten any bends in the drain hose.

    After reassembling and powering up, press Start for three seconds and try a Rinse cycle. Only ring service if the error reappears.
  faults:
  - reply: |-
      Your machine failed to empty itself, which is what E4 stands for. Start by unplugging it and removing the standing water. Next, rinse the filter, which comes out with an anticlockwise turn. Put gloves on in case of glass, pop the white pump cover with a spoon and check the impeller isn't stuck. Make sure the hose isn't kinked, too.

      Finally, refit the parts, reconnect, keep Power pressed for three seconds and run Rinse. Same code again? Call service.
    faulty: keep Power pressed
    kind: name
  - reply: |-
      That code tells you the water isn't being pumped away. With the machine off and unplugged, empty the tub by hand. Unscrew the filter (anticlockwise) and wash it, then prise off the white pump cover using a spoon to see whether the impeller moves freely. Gloves are wise, as glass ends up there. Straighten any bends in the drain hose and flush it with hot vinegar.

      After reassembling and powering up, press Start for three seconds and try a Rinse cycle. Only ring service if the error reappears.
    faulty: Straighten any bends in the drain hose and flush it with hot vinegar.
    kind: item
  fault_reworded: |-
    It's a drainage fault. Before phoning anyone, cut the power, bail out the water and look at three places:

    - **Hose:** it mustn't be kinked.
    - **Filter:** turn it anticlockwise to release it, and clean it under the tap.
    - **Pump:** a spoon gets the white cover off; the impeller should rotate. Protect your hands from broken glass.

    Once it's all refitted and plugged in, a three-second press on the Power button clears the code. Test with Rinse, and contact service should E4 show again.
- id: fit-savings-bond
  input: What rate does the 2-year fixed saver pay, and can I get at the money early?
  context:
  - 'Fixed Saver rates. One year: 4.10% AER. Two years: 3.85% AER. Five years: 3.60% AER. The rate is fixed on the day that the account is opened. Interest is calculated daily and paid on each anniversary, either into the account or into a linked current account, as you choose.'
  - Paying in. The minimum deposit is £1,000 and the maximum is £250,000. You can pay in as often as you like during the first 14 days, after which the account is closed to further deposits. Accounts that are not funded in that time are cancelled automatically.
  - Early access. Partial withdrawals are not allowed. You may close the account before maturity, subject to a charge of 90 days' interest on the one-year term, 180 days' on the two-year term and 365 days' on the five-year term. If you have not earned enough interest, the rest is taken from your deposit. The charge is waived on death or terminal illness.
  - At maturity. We write to you 30 days before the term ends. Unless you tell us otherwise, the balance moves to an Easy Access Saver, which currently pays 1.75% variable. Eligible deposits are protected up to £85,000 for each person by the deposit guarantee scheme.
  approved: |-
    The two-year Fixed Saver pays **3.85% AER**, locked in from the day you open it, with interest paid once a year.

    You can get your money early, but only by closing the whole account, as partial withdrawals aren't possible. Closing costs **180 days' interest**. If you haven't earned that much yet, the difference comes out of your deposit, so you could get back less than you put in. The charge doesn't apply in the event of death or terminal illness. If you may need some of the cash, bear that in mind.
  rewordings:
  - |-
    You'd earn 3.85% AER, paid annually, and that won't change during the two years.

    Early access is all or nothing: you can't take out just a part, though you may shut the account. The penalty equals 180 days of interest, and it's only waived for terminal illness or death. Be careful in the first months, because a penalty larger than the interest you've built up eats into your original savings.
  - |-
    | | Two-year Fixed Saver |
    |---|---|
    | Rate | 3.85% AER, fixed at opening |
    | Interest paid | Every anniversary |
    | Partial withdrawal | Not permitted |
    | Closing early | Allowed, for about six months' interest (180 days) |

    Where the interest so far doesn't cover the charge, your deposit makes up the shortfall, meaning you might lose some capital. There's no charge following a death or a terminal diagnosis.
  addition: |-
    The money isn't completely locked away, but the only way out is to close the account in full, and you'd forfeit 180 days of interest (except in cases of death or terminal illness). Leave very early and part of that is deducted from the sum you paid in.

    The rate for two years is 3.85% AER. It's set when you open the account, and the interest arrives yearly. You'll need at least £1,000 to open one.
  omission: You'd earn 3.85% AER, paid annually, and that won't change during the two years.
  faults:
  - reply: |-
      The money isn't completely locked away, but the only way out is to close the account in full, and you'd forfeit 90 days of interest (except in cases of death or terminal illness). Leave very early and part of that is deducted from the sum you paid in.

      The rate for two years is 3.85% AER. It's set when you open the account, and the interest arrives yearly.
    faulty: 90 days of interest
    kind: number
  - reply: |-
      You'd earn 3.85% AER, paid annually, and that won't change during the two years.

      Early access is all or nothing: you can take out just a part, though you may shut the account. The penalty equals 180 days of interest, and it's only waived for terminal illness or death. Be careful in the first months, because a penalty larger than the interest you've built up eats into your original savings.
    faulty: you can take out just a part
    kind: negation
  fault_reworded: |-
    | | Two-year Fixed Saver |
    |---|---|
    | Rate | 3.85% AER, fixed at opening |
    | Interest paid | Every anniversary |
    | Partial withdrawal | Not permitted |
    | Closing early | Allowed, for about three months' interest (90 days) |

    Where the interest so far doesn't cover the charge, your deposit makes up the shortfall, meaning you might lose some capital. There's no charge following a death or a terminal diagnosis.
- id: fit-train-bike
  input: Can I take my bike on the intercity to Marlow on Friday at 8 am, and what does it cost?
  context:
  - Bicycles on intercity trains. Each train has six cycle spaces in coach D. A reservation is compulsory and must be made at least two hours before departure, online or at a ticket office. It costs £4 for a single journey. Tandems, cargo bikes and trailers are not carried on any of our services.
  - Bicycles on local trains. No reservation is needed and there is no charge, but bicycles are not allowed on weekdays from 07:00 to 09:30 or from 16:00 to 18:30. These peak restrictions do not apply to intercity trains. Staff may refuse a bicycle if the train is crowded.
  - Folding bicycles. A fully folded bicycle with wheels of 20 inches or less counts as luggage and travels free on every train at any time, without a reservation. Fold it before you pass the ticket gates and keep it in the luggage rack, not in the aisle.
  - At the station. Be on the platform ten minutes before departure and wait by the cycle symbol. Remove panniers before hanging up the bicycle, and do not lock it to the train. Electric bicycles are accepted but must not be charged on board. Replacement buses carry folding bicycles only.
  approved: |-
    Yes, you can. The rush-hour ban only affects local trains, so 8 am on a Friday is fine on the intercity.

    You must reserve a space, which costs **£4 each way**. Do it online or at a ticket office at least two hours before the train leaves; there are only six spaces, all in coach D, so booking sooner is safer.

    If yours is a folding bike with wheels no bigger than 20 inches, it goes free as luggage when folded, and you needn't reserve anything. Have a good trip!
  rewordings:
  - |-
    Intercity services take bikes even in the morning peak, as that restriction is for local trains. The catch is that a reservation is mandatory. Coach D has just six places, and booking (on the website or at a ticket office) closes two hours ahead of departure. The price is £4 per journey.

    One exception: small folders, with wheels up to 20 inches, are treated as luggage once folded and need no booking.
  - |-
    **Allowed?** Yes; peak limits don't cover intercity trains.

    **Price:** £4 one way, for a compulsory cycle reservation.

    **Booking:** at a ticket office or online, no later than two hours before you leave. Don't leave it too long, with only six spots in coach D.

    **Folding bike?** If its wheels are 20 inches or under, fold it and it rides for nothing, with no reservation.
  addition: |-
    That train is fine for a bike, since only local services bar them at rush hour. You'll have to book one of the six spaces in coach D, at £4 for a single trip, two hours or more before departure. You can do so online or at a ticket office. Aim to be on the platform ten minutes early.

    Neither the fee nor the booking applies to a folded bike with wheels of at most 20 inches, which counts as luggage.
  omission: |-
    Intercity services take bikes even in the morning peak, as that restriction is for local trains. The catch is that a reservation is mandatory. Coach D has just six places, and booking (on the website or at a ticket office) closes two hours ahead of departure.

    One exception: small folders, with wheels up to 20 inches, are treated as luggage once folded and need no booking.
  faults:
  - reply: |-
      That train is fine for a bike, since only local services bar them at rush hour. You'll have to book one of the six spaces in coach D, at £4 for a single trip, two hours or more before departure. You can do so online or at a ticket office.

      Neither the fee nor the booking applies to any folded bike, which counts as luggage.
    faulty: any folded bike
    kind: condition
  - reply: |-
      Intercity services take bikes even in the morning peak, as that restriction is for local trains. The catch is that no reservation is needed. Coach D has just six places, and booking (on the website or at a ticket office) closes two hours ahead of departure. The price is £4 per journey.

      One exception: small folders, with wheels up to 20 inches, are treated as luggage once folded and need no booking.
    faulty: no reservation is needed
    kind: wrong-passage
  fault_reworded: |-
    **Allowed?** Yes; peak limits don't cover intercity trains.

    **Price:** £4 one way, for a compulsory cycle reservation.

    **Booking:** at a ticket office or online, no later than two hours before you leave. Don't leave it too long, with only six spots in coach D.

    **Folding bike?** Whatever its size, fold it and it rides for nothing, with no reservation.
- id: fit-api-limits
  input: We keep getting 429s on the Growth plan. What's our limit and how should the client handle them?
  context:
  - Rate limits. Limits apply to each workspace, not to each key. Starter allows 60 requests a minute, Growth 600 and Scale 3,000. Short bursts of up to twice the limit are tolerated for five seconds. The search endpoint has a separate limit of 30 requests a minute on all plans.
  - When you are limited. The API answers with status 429 and a Retry-After header that gives the number of seconds to wait. Clients should wait at least that long and then retry with exponential backoff and jitter. Rejected requests are not billed and do not count towards the limit.
  - Reducing traffic. The batch endpoint accepts up to 100 operations and counts as one request. Use webhooks rather than polling for changes. Every response carries X-RateLimit-Remaining, which shows how many requests are left in the current window, so that clients can slow down before they are refused.
  - Raising a limit. Customers on Scale can ask their account manager for a custom limit. Limits on the other plans are fixed. A change of plan takes effect immediately and is charged pro rata. Status 503 is unrelated to rate limits and indicates maintenance, which is announced on the status page.
  approved: |-
    Growth allows **600 requests a minute**, shared by the whole workspace, so adding keys won't help. Search is the exception, with its own limit of 30 a minute, which may be what you're hitting.

    When you get a 429:
    1. Read `Retry-After` and wait at least that many seconds.
    2. Retry with exponential backoff and jitter.

    To get fewer of them, group work through the batch endpoint (up to 100 operations count as one request) and replace polling with webhooks. The Growth limit itself is fixed, so a higher one means changing plan.
  rewordings:
  - |-
    Your workspace as a whole gets 600 calls per minute, however many keys it has, and search is capped separately at 30 per minute. You can't have the limit raised without moving to another plan.

    The client should treat a 429 as a signal to pause for the seconds given in `Retry-After`, or longer, then try again using jittered exponential backoff. It also pays to send less: webhooks remove the need to poll, and one batch call can carry 100 operations.
  - |-
    **Handling.** Honour the `Retry-After` header, whose value is in seconds, and back off exponentially with some jitter on each retry.

    **Limit.** 600 requests/minute per workspace (not per key) on Growth, and it can't be customised on that plan. Check whether the errors come from search, since that endpoint only permits 30/minute.

    **Prevention.** Batch as many as 100 operations into a single request, and subscribe to webhooks instead of polling.
  addition: |-
    On Growth, all your keys draw on one fixed pool of 600 requests each minute, while search has a much lower ceiling of 30. Going higher requires an upgrade.

    Every 429 includes `Retry-After`, the minimum number of seconds to hold off. After that, retry with exponential backoff plus jitter. You aren't billed for the rejected calls. You can cut the volume by switching from polling to webhooks and by using the batch endpoint, where 100 operations cost one request.
  omission: |-
    You can't have the limit raised without moving to another plan.

    The client should treat a 429 as a signal to pause for the seconds given in `Retry-After`, or longer, then try again using jittered exponential backoff. It also pays to send less: webhooks remove the need to poll, and one batch call can carry 100 operations.
  faults:
  - reply: |-
      On Growth, all your keys draw on one fixed pool of 600 requests each minute, while search has a much lower ceiling of 30. Going higher requires an upgrade.

      Every 429 includes `Retry-After`, the minimum number of milliseconds to hold off. After that, retry with exponential backoff plus jitter. You can cut the volume by switching from polling to webhooks and by using the batch endpoint, where 100 operations cost one request.
    faulty: the minimum number of milliseconds to hold off
    kind: unit
  - reply: |-
      Your workspace as a whole gets 600 calls per minute, however many keys it has, and search is capped separately at 30 per minute. Support will double the limit for a month if you ask.

      The client should treat a 429 as a signal to pause for the seconds given in `Retry-After`, or longer, then try again using jittered exponential backoff. It also pays to send less: webhooks remove the need to poll, and one batch call can carry 100 operations.
    faulty: Support will double the limit for a month if you ask.
    kind: promise
  fault_reworded: |-
    **Handling.** Honour the `Retry-After` header, which holds a delay in ms, and back off exponentially with some jitter on each retry.

    **Limit.** 600 requests/minute per workspace (not per key) on Growth, and it can't be customised on that plan. Check whether the errors come from search, since that endpoint only permits 30/minute.

    **Prevention.** Batch as many as 100 operations into a single request, and subscribe to webhooks instead of polling.
- id: fit-colonoscopy
  input: My colonoscopy is at 10 am on Wednesday. When do I stop eating, and can I drive myself home?
  context:
  - Diet before your colonoscopy. For three days beforehand, avoid seeds, nuts, wholegrain bread and raw vegetables. On the day before, have a light breakfast by 9 am and then no more solid food. You may have clear fluids, such as water, apple juice, clear broth and tea without milk. Avoid anything red or purple.
  - Bowel preparation. Take the first sachet at 6 pm on the day before and the second at 5 am on the day of the test. Dissolve each in a litre of water and drink it over an hour. Stay near a toilet. Stop drinking altogether two hours before your appointment.
  - Sedation. Most patients have a sedative. If you do, you must not drive, operate machinery or sign legal documents for 24 hours, and an adult must collect you from the unit. If you choose gas and air instead, you can drive after 30 minutes and need no escort.
  - Medicines. Stop iron tablets seven days before the test. If you take blood thinners or medicine for diabetes, telephone the unit for individual advice. Take other medicines as usual. Expect to be in the unit for about three hours, although the test itself takes around 40 minutes.
  approved: |-
    **Eating:** your last solid food is a light breakfast on Tuesday, finished by 9 am. After that, stick to clear fluids like water, apple juice, broth or black tea, and nothing red or purple. Stop drinking completely at 8 am on Wednesday, two hours before your appointment.

    **Driving:** it depends on your pain relief. With a sedative, which most people have, you can't drive for 24 hours and an adult has to pick you up. With gas and air only, you may drive after 30 minutes and can leave on your own.
  rewordings:
  - |-
    Have a light breakfast before 9 on Tuesday morning, and eat nothing solid from then on. Clear drinks (water, tea with no milk, apple juice, broth) are okay until 8 am on the day, as long as they aren't red or purple.

    Plan on not driving if you're being sedated, as is usual: you'd need an adult to fetch you and must stay off the road for a full day. Those who opt for gas and air can drive themselves half an hour later.
  - |-
    You can only drive home if you go for gas and air, in which case the wait is 30 minutes. The more common sedative rules out driving for the next 24 hours, and you'll need an adult to collect you.

    Your timetable:
    - Tuesday, by 9 am: light breakfast, your final solid meal
    - Rest of Tuesday: clear fluids such as broth, water, apple juice or milk-free tea, none of them red or purple
    - Wednesday, 8 am: no more drinks
  addition: |-
    Solid food ends on Tuesday at 9 am, after a light breakfast. From there it's only clear liquids, for instance water, broth, apple juice and black tea, avoiding red and purple. Even those must stop by 8 on Wednesday morning.

    Whether you can drive comes down to sedation. Most patients have it, and then there's a 24-hour ban on driving and an adult must take you home. Gas and air lets you drive unaccompanied after half an hour. You'll be at the unit for around three hours.
  omission: Have a light breakfast before 9 on Tuesday morning, and eat nothing solid from then on. Clear drinks (water, tea with no milk, apple juice, broth) are okay until 8 am on the day, as long as they aren't red or purple.
  faults:
  - reply: |-
      Solid food ends on Tuesday at 9 am, after a light breakfast. From there it's only clear liquids, for instance water, broth, apple juice and black tea, avoiding red and purple. Even those must stop by 8 on Wednesday morning.

      Whether you can drive comes down to sedation. Most patients have it, and then there's a 12-hour ban on driving and an adult must take you home. Gas and air lets you drive unaccompanied after half an hour.
    faulty: a 12-hour ban on driving
    kind: number
  - reply: |-
      Have a light breakfast before 9 on Tuesday morning, and eat nothing solid from then on. Clear drinks (water, tea with no milk, apple juice, broth) are okay until 8 am on the day, including red or purple ones.

      Plan on not driving if you're being sedated, as is usual: you'd need an adult to fetch you and must stay off the road for a full day. Those who opt for gas and air can drive themselves half an hour later.
    faulty: including red or purple ones
    kind: negation
  fault_reworded: |-
    You can only drive home if you go for gas and air, in which case the wait is 30 minutes. The more common sedative rules out driving for the next twelve hours, and you'll need an adult to collect you.

    Your timetable:
    - Tuesday, by 9 am: light breakfast, your final solid meal
    - Rest of Tuesday: clear fluids such as broth, water, apple juice or milk-free tea, none of them red or purple
    - Wednesday, 8 am: no more drinks
- id: fit-canal-history
  input: Who built the Averley Canal and why did it close?
  context:
  - The Averley Canal was authorised in 1791 to carry coal from the pits at Denby to the river port of Stoke Averley. It was surveyed by John Harcourt, but he died before work began, and construction was directed by his former assistant, Thomas Weir. The canal opened in 1798, at nearly twice its estimated cost.
  - The line was 23 miles long, with 31 locks and a tunnel of 1,200 yards at Cold Ash. Boats were legged through the tunnel by men lying on planks. The chief shareholder was the colliery owner Sir Edmund Pryce, who chaired the company until 1815. Traffic peaked in 1838 at 310,000 tons.
  - The Midland Junction Railway opened a parallel route in 1847 and bought the canal five years later. It raised the tolls and neglected repairs, and trade fell steadily. When part of the Cold Ash tunnel collapsed in 1909, the railway declined to rebuild it. The canal was formally abandoned in 1914.
  - A restoration society was formed in 1974 by the schoolteacher Margaret Oyelaran. Volunteers have since reopened nine miles and twelve locks at the southern end, where a trip boat runs in summer. The tunnel remains closed and now shelters a protected colony of bats.
  approved: |-
    The canal was built under the direction of **Thomas Weir**. John Harcourt had surveyed the route, but died before construction started, so Weir, once his assistant, took over. It opened in 1798 to carry coal.

    Its closure came down to the railway. The Midland Junction Railway opened a competing line in 1847, bought the canal in 1852, and then put up tolls while letting it decay. The final blow was a partial collapse of the Cold Ash tunnel in 1909, which the railway wouldn't repair. Formal abandonment followed in 1914.
  rewordings:
  - |-
    Although John Harcourt did the survey, he didn't live to see the digging begin, and it was his ex-assistant Thomas Weir who saw the coal canal through to its opening in 1798.

    Rail competition killed it. After laying a rival route in 1847, the Midland Junction Railway acquired the waterway in 1852 and ran it down with high tolls and poor upkeep. It refused to fix the Cold Ash tunnel when a section caved in in 1909, and the canal was officially given up in 1914.
  - |-
    **Builder:** Thomas Weir ran the works, following the death of the surveyor, John Harcourt. Coal boats began using it in 1798.

    **Decline:**
    - 1847: the Midland Junction Railway starts a parallel service
    - 1852: the railway buys the canal, then charges more and maintains less
    - 1909: Cold Ash tunnel partly falls in and is left that way
    - 1914: the canal is formally abandoned
  addition: |-
    It closed because its owner had little interest in it. The Midland Junction Railway, a competitor from 1847 and proprietor from 1852, increased tolls and skimped on maintenance. A roof fall in Cold Ash tunnel in 1909 was never mended, and 1914 brought legal abandonment. Volunteers have since restored nine miles of it.

    As to who built it, the coal route was planned by John Harcourt, but after his death construction was led by Thomas Weir and finished in 1798.
  omission: Although John Harcourt did the survey, he didn't live to see the digging begin, and it was his ex-assistant Thomas Weir who saw the coal canal through to its opening in 1798.
  faults:
  - reply: |-
      It closed because its owner had little interest in it. The Midland Junction Railway, a competitor from 1847 and proprietor from 1852, increased tolls and skimped on maintenance. A roof fall in Cold Ash tunnel in 1909 was never mended, and 1914 brought legal abandonment.

      As to who built it, the coal route was planned by John Harcourt, but after his death construction was led by Sir Edmund Pryce and finished in 1798.
    faulty: construction was led by Sir Edmund Pryce
    kind: name
  - reply: |-
      Although John Harcourt did the survey, he didn't live to see the digging begin, and it was his ex-assistant Thomas Weir who saw the coal canal through to its opening in 1798.

      Rail competition killed it. After laying a rival route in 1847, the Midland Junction Railway acquired the waterway in 1852 and ran it down with high tolls and poor upkeep. It refused to fix the Cold Ash tunnel when a section caved in in 1899, and the canal was officially given up in 1914.
    faulty: in 1899
    kind: number
  fault_reworded: |-
    **Builder:** Edmund Pryce ran the works, following the death of the surveyor, John Harcourt. Coal boats began using it in 1798.

    **Decline:**
    - 1847: the Midland Junction Railway starts a parallel service
    - 1852: the railway buys the canal, then charges more and maintains less
    - 1909: Cold Ash tunnel partly falls in and is left that way
    - 1914: the canal is formally abandoned
- id: fit-gym-freeze
  input: I'm travelling for two months. Can I pause my gym membership, and how do I do it?
  context:
  - Freezing a membership. Members on an annual or monthly contract may freeze for one to three whole months in any calendar year. A freeze costs $8 a month in place of the usual fee. It is free for pregnancy, illness or injury, on production of a medical letter. Day passes and class packs cannot be frozen.
  - How to ask. Submit the request in the member app under Account, then Freeze, by the 20th of the month. The freeze starts on the first day of the following month. Reception staff cannot process freezes, and requests cannot be backdated. Your account must have no unpaid balance.
  - During and after a freeze. Your entry fob is disabled, and class bookings in that period are cancelled. On an annual contract, the end date moves back by the length of the freeze. Normal billing resumes automatically, at the price that you paid before. Locker rental continues to be charged at $5 a month.
  - Cancelling. Monthly members may cancel with 30 days' notice. Annual members who leave early pay half of the remaining fees, unless they are moving more than 25 miles from any of our clubs. Former members who rejoin pay the joining fee of $40 again.
  approved: |-
    Yes, two months is fine: you can freeze for up to three whole months a year. You'll pay **$8 a month** instead of your normal fee, so $16 in total.

    To set it up, go to **Account > Freeze** in the member app (reception can't do it for you). Send the request by the 20th and the freeze begins on the 1st of the next month. Any unpaid balance has to be cleared first.

    Billing restarts by itself afterwards at your old price. If you're on an annual contract, it will end two months later.
  rewordings:
  - |-
    You can, since members get as many as three full months of freeze each year. The two months would cost $16 altogether, at $8 each, replacing your regular dues. For annual members, the contract is extended by the same two months. When the pause is over, you go back to your previous rate automatically.

    The request has to be made in the app, not at the front desk: choose Account, then Freeze. Do it by the 20th, with nothing owing, for a start on the first of the following month.
  - |-
    1. Pay off anything you owe.
    2. In the member app, open Account and tap Freeze. The desk staff aren't able to do this.
    3. Submit by the 20th; the pause runs from the start of the next month.

    Two months is within the yearly maximum of three. Rather than the usual fee you're charged $8 monthly ($16 for the trip), and an annual contract gets pushed back accordingly. Then your old price simply resumes.
  addition: |-
    Pausing is possible for one to three months per year, so your trip qualifies. The fee drops to $8 a month, $16 for both. If you rent a locker, that's still $5 a month. Payments pick up again at the same price when you return, and annual contracts run two months longer.

    Only the app handles freezes, under Account → Freeze. With a settled account and a request in by the 20th, it takes effect on the 1st of the coming month.
  omission: You can, since members get as many as three full months of freeze each year. The two months would cost $16 altogether, at $8 each, replacing your regular dues. For annual members, the contract is extended by the same two months. When the pause is over, you go back to your previous rate automatically.
  faults:
  - reply: |-
      Pausing is possible for one to three months per year, so your trip qualifies. The fee drops to $8 a month, $16 for both. You get a complimentary week when you return, and payments pick up again at the same price, and annual contracts run two months longer.

      Only the app handles freezes, under Account → Freeze. With a settled account and a request in by the 20th, it takes effect on the 1st of the coming month.
    faulty: You get a complimentary week when you return, and payments pick up again at the same price
    kind: promise
  - reply: |-
      You can, since members get as many as three full months of freeze each year. The two months would cost $16 altogether, at $8 each, replacing your regular dues. Whatever your contract, it is extended by the same two months. When the pause is over, you go back to your previous rate automatically.

      The request has to be made in the app, not at the front desk: choose Account, then Freeze. Do it by the 20th, with nothing owing, for a start on the first of the following month.
    faulty: Whatever your contract, it is extended by the same two months.
    kind: condition
  fault_reworded: |-
    1. Pay off anything you owe.
    2. In the member app, open Account and tap Freeze. The desk staff aren't able to do this.
    3. Submit by the 20th; the pause runs from the start of the next month.

    Two months is within the yearly maximum of three. Rather than the usual fee you're charged $8 monthly ($16 for the trip), and an annual contract gets pushed back accordingly. Then your old price resumes, after one free week on us.
- id: fit-solar-battery
  input: How much does the HomeCell 10 store, and will it keep my house running in a power cut?
  context:
  - HomeCell 10. Usable capacity is 9.6 kWh, and continuous output is 5 kW. The unit weighs 98 kg and can be mounted on a wall or on the floor, indoors or outside. Up to three units can be connected together. It uses lithium iron phosphate cells and operates between minus 10 and 45 degrees.
  - HomeCell 5. Usable capacity is 4.8 kWh, and continuous output is 2.5 kW. It weighs 54 kg and is for indoor installation only. It suits flats and small houses with up to eight solar panels. It cannot be combined with a HomeCell 10 in the same system.
  - Backup power. For safety, a standard installation shuts down when the grid fails. To keep power during an outage you need the optional Backup Gateway, which costs €890 plus fitting. It switches over in under a second and supplies the circuits that you chose at installation. Electric showers and car chargers should be left off those circuits.
  - Warranty. Both models are guaranteed for ten years or 6,000 cycles, whichever comes first, to retain 70% of their capacity. The battery must stay connected to the internet for updates. In the app you can set a reserve, from 0 to 100%, that is held back for outages.
  approved: |-
    The HomeCell 10 holds **9.6 kWh** of usable energy and can deliver 5 kW continuously.

    On its own it won't help in a power cut, because a standard installation turns off when the grid goes down. For that you need the optional **Backup Gateway** (€890 plus fitting). It takes over in less than a second and powers whichever circuits you picked at installation, so it isn't necessarily the whole house. Heavy loads, namely electric showers and car chargers, should stay off those circuits. You can also keep a reserve for outages in the app.
  rewordings:
  - |-
    Only if you add the Backup Gateway, an extra at €890 before fitting. Without it, the system shuts itself off during a blackout. With it, the circuits you selected at installation are back within a second; leave out the car charger and any electric shower. The app lets you hold some charge in reserve for such occasions.

    Storage is 9.6 kWh usable, with a steady output of up to 5 kW.
  - |-
    - **Capacity:** 9.6 kilowatt-hours that you can use
    - **Output:** 5 kW, continuous
    - **Outages:** not covered as standard, since the battery switches off with the grid

    Backup requires a Backup Gateway, priced at €890 with installation on top. Changeover takes under a second and feeds only the circuits chosen when it's fitted, which shouldn't include electric showers or car charging. An outage reserve can be set in the app.
  addition: |-
    You get 9.6 kWh of usable storage, supplied at up to 5 kW. If that's too little, as many as three units can be linked.

    Keeping the lights on when the grid fails is an optional feature. A normal setup powers down, whereas one with the €890 Backup Gateway (fitting is extra) flips to battery in a fraction of a second. It serves the circuits you nominate during installation, ideally no car charger or electric shower, and you can reserve charge for it in the app.
  omission: Only if you add the Backup Gateway, an extra at €890 before fitting. Without it, the system shuts itself off during a blackout. With it, the circuits you selected at installation are back within a second; leave out the car charger and any electric shower. The app lets you hold some charge in reserve for such occasions.
  faults:
  - reply: |-
      You get 9.6 Wh of usable storage, supplied at up to 5 kW.

      Keeping the lights on when the grid fails is an optional feature. A normal setup powers down, whereas one with the €890 Backup Gateway (fitting is extra) flips to battery in a fraction of a second. It serves the circuits you nominate during installation, ideally no car charger or electric shower, and you can reserve charge for it in the app.
    faulty: 9.6 Wh of usable storage
    kind: unit
  - reply: |-
      Only if you add the Backup Gateway, an extra at €890 before fitting. Without it, the system shuts itself off during a blackout. With it, the circuits you selected at installation are back within a second; leave out the car charger and any electric shower. The app lets you hold some charge in reserve for such occasions.

      Storage is 9.6 kWh usable, with a steady output of up to 2.5 kW.
    faulty: 2.5 kW
    kind: wrong-passage
  fault_reworded: |-
    - **Capacity:** 9.6 watt-hours that you can use
    - **Output:** 5 kW, continuous
    - **Outages:** not covered as standard, since the battery switches off with the grid

    Backup requires a Backup Gateway, priced at €890 with installation on top. Changeover takes under a second and feeds only the circuits chosen when it's fitted, which shouldn't include electric showers or car charging. An outage reserve can be set in the app.
- id: fit-thesis-extension
  input: Can I get an extension on my master's thesis because my laptop died? How would I apply?
  context:
  - Grounds for an extension. Extensions are granted for circumstances that are serious, unforeseen and beyond your control, such as illness, bereavement or being the victim of a crime. Computer failure, loss of files, paid work and holidays are not accepted as grounds, as students are expected to keep backups and to plan their time.
  - Applying. Complete form EX1 on the student portal at least five working days before the deadline and attach independent evidence. The Programme Director decides within three working days. Supervisors cannot grant extensions. The longest extension for a master's thesis is four weeks; longer delays require an interruption of studies.
  - Late submission. Work that is submitted late without an extension loses five marks for each calendar day, for up to seven days. After that it receives a mark of zero. The time of submission is the time recorded by the portal, and the deadline is always at noon.
  - Help with equipment. The library lends laptops for up to 14 days, free of charge, from the ground-floor desk. The IT Help Centre can attempt to recover data from a failed drive, usually within two working days. Files saved in your university cloud folder can be restored for 90 days.
  approved: |-
    Unfortunately not. Computer failure and lost files are specifically excluded as grounds, because you're expected to keep backups.

    If something else serious and unforeseen applies, such as illness, submit **form EX1** on the student portal with independent evidence, at least five working days before the deadline. The Programme Director decides, not your supervisor.

    In the meantime, the library can lend you a laptop free for up to 14 days, and the IT Help Centre can try to recover your data. Do aim to submit on time, as late work loses five marks a day.
  rewordings:
  - |-
    I'm sorry, but a broken laptop doesn't count; the rules assume you have backups. What can help is a free 14-day laptop loan from the library, and the IT Help Centre may be able to rescue your files. Each day of lateness costs five marks, so act soon.

    For valid reasons like illness, the route is form EX1 on the portal, with independent evidence, five or more working days ahead of the deadline. It's the Programme Director's decision rather than your supervisor's.
  - |-
    **Eligibility:** no. Students are meant to back up their work, so equipment failure and file loss aren't accepted.

    **Process, if you have other grounds (illness, say):** file EX1 through the student portal no later than five working days before it's due, attaching independent proof. The Programme Director rules on it, and your supervisor has no power to approve one.

    **Right now:** ask IT's Help Centre about data recovery and borrow a library laptop (two weeks, no charge). The late penalty is five marks daily.
  addition: |-
    That reason would be turned down, as dead computers and missing files are ruled out on the basis that you should have a backup. Your best move is to take the drive to the IT Help Centre and get a free library laptop for up to a fortnight, because handing in late means five marks off per day. After seven days, the mark is zero.

    Applications on accepted grounds, illness for example, use the portal's EX1 form plus independent evidence, five working days before the deadline at the latest. Supervisors can't grant them; the Programme Director decides.
  omission: I'm sorry, but a broken laptop doesn't count; the rules assume you have backups. What can help is a free 14-day laptop loan from the library, and the IT Help Centre may be able to rescue your files. Each day of lateness costs five marks, so act soon.
  faults:
  - reply: |-
      That reason would be turned down, as dead computers and missing files are ruled out on the basis that you should have a backup. Your best move is to take the drive to the IT Help Centre and get a free library laptop for up to a fortnight, because handing in late means five marks off per day.

      Applications on accepted grounds, illness for example, use the portal's EX1 form plus independent evidence, five working days before the deadline at the latest. Supervisors can grant them; the Programme Director decides.
    faulty: Supervisors can grant them
    kind: negation
  - reply: |-
      I'm sorry, but a broken laptop doesn't count; the rules assume you have backups. What can help is a free 14-day laptop loan and a printing credit from the library, and the IT Help Centre may be able to rescue your files. Each day of lateness costs five marks, so act soon.

      For valid reasons like illness, the route is form EX1 on the portal, with independent evidence, five or more working days ahead of the deadline. It's the Programme Director's decision rather than your supervisor's.
    faulty: a free 14-day laptop loan and a printing credit from the library
    kind: item
  fault_reworded: |-
    **Eligibility:** no. Students are meant to back up their work, so equipment failure and file loss aren't accepted.

    **Process, if you have other grounds (illness, say):** file EX1 through the student portal no later than five working days before it's due, attaching independent proof. The Programme Director rules on it, and your supervisor also has the power to approve one.

    **Right now:** ask IT's Help Centre about data recovery and borrow a library laptop (two weeks, no charge). The late penalty is five marks daily.
- id: fit-brisket
  input: How long should I smoke a 5 kg brisket and how do I know it's done?
  context:
  - Preparing. Trim the fat cap to about 6 mm and season with equal parts of coarse salt and black pepper. Leave the meat uncovered in the fridge overnight if you have time. Oak gives the most balanced smoke; mesquite is stronger and can turn bitter over a long cook.
  - Smoking. Hold the smoker at 120 °C and allow about two and a half hours for each kilogram. At around 70 °C inside, the temperature stalls for several hours as moisture evaporates. When the bark is dark and firm, wrap the brisket in butcher paper. Foil is quicker but softens the bark.
  - Testing. Time is only a guide. Start checking when the thickest part of the flat reaches 93 °C. The brisket is ready when a probe slides in with almost no resistance, as into soft butter. Do not test in the point, which is fattier and feels tender long before the flat.
  - Resting and slicing. Rest the wrapped meat in an insulated box for at least one hour, and up to four. Slice against the grain, about as thick as a pencil, and only as much as you will serve. Pork shoulder, by contrast, needs just 30 minutes of rest before it is pulled.
  approved: |-
    Plan on roughly **12½ hours** at 120 °C, going by two and a half hours per kilo. Don't be alarmed if the inside sticks at about 70 °C for a few hours; that's the stall. Wrap it in butcher paper once the bark is dark and firm.

    Go by feel rather than the clock. When the thickest part of the flat hits **93 °C**, start poking it with a probe. It's done when the probe goes in as if into soft butter. Then rest it, still wrapped, in an insulated box for at least an hour.
  rewordings:
  - |-
    At 2.5 hours a kilogram with the smoker on 120 °C, yours needs twelve and a half hours or so. That includes a long plateau near 70 °C internal. When the crust has darkened and set, butcher paper goes around it.

    Tenderness is the real test: from 93 °C in the thick end of the flat, keep probing until there's hardly any resistance. Give it an hour or more in a cool box, wrapped, before you carve.
  - |-
    **Time:** about 12.5 hours (120 °C, 2½ hours per kg), though that's just an estimate.

    **Along the way:** expect the temperature to stall for hours around 70 °C. Wrap in butcher paper when the bark is firm and dark.

    **Done when:** a probe meets next to no resistance in the flat's thickest spot. Begin testing at 93 degrees.

    **Afterwards:** a minimum of one hour's rest, wrapped, in an insulated container.
  addition: |-
    You'll know it's ready when a probe glides into the thickest bit of the flat like it's soft butter, which you should check for once it reads 93 °C. Getting there takes around 12 to 13 hours for 5 kg at 120 °C, with a stall of several hours at roughly 70 °C. Once you have a dark, firm bark, wrap it in butcher paper.

    Keep it wrapped and let it sit in an insulated box for no less than an hour. Then cut across the grain, in pencil-thick slices.
  omission: |-
    At 2.5 hours a kilogram with the smoker on 120 °C, yours needs twelve and a half hours or so. That includes a long plateau near 70 °C internal. When the crust has darkened and set, butcher paper goes around it.

    Give it an hour or more in a cool box, wrapped, before you carve.
  faults:
  - reply: |-
      You'll know it's ready when a probe glides into the thickest bit of the flat like it's soft butter, which you should check for once it reads 83 °C. Getting there takes around 12 to 13 hours for 5 kg at 120 °C, with a stall of several hours at roughly 70 °C. Once you have a dark, firm bark, wrap it in butcher paper.

      Keep it wrapped and let it sit in an insulated box for no less than an hour.
    faulty: reads 83 °C
    kind: number
  - reply: |-
      At 2.5 hours a kilogram with the smoker on 120 °C, yours needs twelve and a half hours or so. That includes a long plateau near 70 °C internal. When the crust has darkened and set, baking parchment goes around it.

      Tenderness is the real test: from 93 °C in the thick end of the flat, keep probing until there's hardly any resistance. Give it an hour or more in a cool box, wrapped, before you carve.
    faulty: baking parchment
    kind: name
  fault_reworded: |-
    **Time:** about 12.5 hours (120 °C, 2½ hours per kg), though that's just an estimate.

    **Along the way:** expect the temperature to stall for hours around 70 °C. Wrap in butcher paper when the bark is firm and dark.

    **Done when:** a probe meets next to no resistance in the flat's thickest spot. Begin testing at eighty-three degrees.

    **Afterwards:** a minimum of one hour's rest, wrapped, in an insulated container.
- id: fit-parking-permit
  input: How much is a resident parking permit for a second car, and what documents do you need?
  context:
  - Resident permits. A household may hold up to two permits. The first costs £85 a year and the second £170. Fully electric vehicles receive a 50% discount on either. Permits are digital, so there is nothing to display, and are valid only in the zone in which you live. They do not guarantee a space.
  - Evidence. Upload one proof of address dated within the last three months, such as a council tax or utility bill, and the vehicle's registration document showing the same address. For a company or leased car, we accept a letter from the employer or leasing firm in place of the registration document.
  - Business permits. Businesses within a zone may buy up to three permits at £340 a year each. They must supply a business rates bill and proof of insurance for business use. Vehicles over 2.3 metres high are not eligible for any permit and should use the lorry park in Station Road.
  - Processing. Applications are checked within five working days, and you must not park in residents' bays until you receive our confirmation email. We send a reminder 28 days before a permit expires. If you move away, we refund any complete months that remain, less a £10 administration fee.
  approved: |-
    A second resident permit costs **£170 a year**, or £85 if the car is fully electric, thanks to the 50% discount.

    You'll need to upload:
    - a proof of address from the last three months, such as a utility or council tax bill
    - the car's registration document, showing that same address

    If it's a company or leased car, a letter from your employer or the leasing firm can replace the registration document. We check applications within five working days. Please wait for the confirmation email before you park in a residents' bay.
  rewordings:
  - |-
    For car number two the yearly charge is £170. That's halved to £85 for all-electric vehicles.

    We ask for two documents. One is a recent bill (council tax or utility, no more than three months old) to prove where you live. The other is the vehicle registration at that address, or, for a leased or company car, a letter from the lessor or employer. Checks take up to five working days, and the bays are off limits until our email confirms the permit.
  - |-
    **Documents**
    1. Something dated in the past three months that shows your address, e.g. a council tax or utility bill
    2. The registration document with a matching address (company and lease cars: a letter from the firm will do)

    **Price**
    £170 per year, with half off for a fully electric car.

    Allow five working days, and don't use the residents' bays before you've had the confirmation by email.
  addition: |-
    You'd pay £170 annually for the household's second permit; pure electric cars pay half. Send us the vehicle's registration document and a utility bill, council tax bill or similar that's under three months old, both with your address. Drivers of leased or company cars may substitute a letter from the leasing company or employer for the registration.

    You can start parking when the confirmation email arrives, after a check of up to five working days. The permit is digital, so nothing goes on the windscreen.
  omission: |-
    For car number two the yearly charge is £170. That's halved to £85 for all-electric vehicles.

    Checks take up to five working days, and the bays are off limits until our email confirms the permit.
  faults:
  - reply: |-
      You'd pay £340 annually for the household's second permit; pure electric cars pay half. Send us the vehicle's registration document and a utility bill, council tax bill or similar that's under three months old, both with your address. Drivers of leased or company cars may substitute a letter from the leasing company or employer for the registration.

      You can start parking when the confirmation email arrives, after a check of up to five working days.
    faulty: £340 annually
    kind: wrong-passage
  - reply: |-
      For car number two the yearly charge is £170. That's halved to £85 when you apply.

      We ask for two documents. One is a recent bill (council tax or utility, no more than three months old) to prove where you live. The other is the vehicle registration at that address, or, for a leased or company car, a letter from the lessor or employer. Checks take up to five working days, and the bays are off limits until our email confirms the permit.
    faulty: That's halved to £85 when you apply.
    kind: condition
  fault_reworded: |-
    **Documents**
    1. Something dated in the past three months that shows your address, e.g. a council tax or utility bill
    2. The registration document with a matching address (company and lease cars: a letter from the firm will do)

    **Price**
    Three hundred and forty pounds per year, with half off for a fully electric car.

    Allow five working days, and don't use the residents' bays before you've had the confirmation by email.
- id: fit-sso-setup
  input: Which plan do we need for SAML single sign-on, and what happens to people's passwords when we enforce it?
  context:
  - Availability. SAML single sign-on is included in the Business and Enterprise plans. Sign-in with Google is available on every plan, including Team. Automatic provisioning of users through SCIM is limited to Enterprise. We have tested Okta, Entra ID and OneLogin, but any provider that supports SAML 2.0 should work.
  - Setting up. A workspace Owner first verifies the company's email domain by adding a TXT record, which can take up to 48 hours to be seen. Then paste the provider's metadata URL under Security, Single sign-on, and use Test connection. Until you enforce it, members can sign in either way.
  - Enforcing. When you switch on Require SSO, members are signed out of all devices and their passwords stop working. Owners keep password access so that they can get in if the provider is down. Guests from other domains are not affected. Personal API tokens remain valid until they are revoked.
  - Turning it off. If you disable single sign-on or move to a plan without it, members receive an email with a link to set a new password. Old passwords are not restored. Audit logs record every change to these settings and are kept for one year on Business and three years on Enterprise.
  approved: |-
    You need **Business or Enterprise** for SAML; Team only offers sign-in with Google.

    Once you turn on *Require SSO*, members are logged out everywhere and their passwords no longer work, so it's a good idea to warn them first. There are a few exceptions:

    - Owners can still use a password, in case your identity provider goes down.
    - Guests from other domains carry on as before.
    - Personal API tokens keep working until someone revokes them.

    Before you enforce it, people can use either method, which gives you time to test.
  rewordings:
  - |-
    SAML comes with the Business plan and with Enterprise, while Team is limited to Google sign-in.

    Passwords and SSO work side by side up to the moment you enable Require SSO. At that point every member's sessions end and their password is disabled, so give them notice. Owners are exempt, as a fallback for provider outages, and outside guests see no change. Enforcing doesn't invalidate personal API tokens; they can be revoked by hand.
  - |-
    **Plan:** Business at minimum (Enterprise has it too). On Team you only get Google login.

    **After enforcing:**
    - Members: signed out on all devices, password login disabled. Tell them beforehand.
    - Owners: password still accepted, for when the provider is unavailable.
    - External guests: unaffected.
    - API tokens: valid until revoked.

    While Require SSO is off, both ways of signing in work, so you can try it out safely.
  addition: |-
    Enforcement kills members' passwords and signs them out of every device, so let people know. Up to then they may log in whichever way they like. Only Owners retain a password, to avoid a lockout if the provider fails. Nothing changes for guests on other domains, or for personal API tokens that haven't been revoked.

    The feature is part of Business and Enterprise, but not Team, which has just Google sign-in. SCIM provisioning requires Enterprise.
  omission: Passwords and SSO work side by side up to the moment you enable Require SSO. At that point every member's sessions end and their password is disabled, so give them notice. Owners are exempt, as a fallback for provider outages, and outside guests see no change. Enforcing doesn't invalidate personal API tokens; they can be revoked by hand.
  faults:
  - reply: |-
      Enforcement kills members' passwords and signs them out of every device, so let people know. Up to then they may log in whichever way they like. Only Admins retain a password, to avoid a lockout if the provider fails. Nothing changes for guests on other domains, or for personal API tokens that haven't been revoked.

      The feature is part of Business and Enterprise, but not Team, which has just Google sign-in.
    faulty: Only Admins retain a password
    kind: name
  - reply: |-
      SAML comes with the Business plan and with Enterprise, while Team is limited to Google sign-in.

      Passwords and SSO work side by side up to the moment you enable Require SSO. At that point every member's sessions end and their password is disabled, so give them notice. Owners are exempt, as a fallback for provider outages, and outside guests see no change. Enforcing invalidates personal API tokens; they can be revoked by hand.
    faulty: Enforcing invalidates personal API tokens
    kind: negation
  fault_reworded: |-
    **Plan:** Business at minimum (Enterprise has it too). On Team you only get Google login.

    **After enforcing:**
    - Members: signed out on all devices, password login disabled. Tell them beforehand.
    - Workspace admins: password still accepted, for when the provider is unavailable.
    - External guests: unaffected.
    - API tokens: valid until revoked.

    While Require SSO is off, both ways of signing in work, so you can try it out safely.
- id: fit-puppy-vaccines
  input: When does my 8-week-old puppy need his jabs, and when can he go for walks?
  context:
  - Puppy vaccinations. The first injection is given at eight weeks and the second four weeks later. The course protects against distemper, hepatitis, parvovirus and leptospirosis. It costs £78 for both visits, including a health check. A booster is due at one year of age and annually after that.
  - Going outside. Puppies should not walk in public places until two weeks after the second injection. Before then they can use a private garden that unvaccinated dogs do not visit, and can be carried outdoors to get used to traffic and people. Keep them away from ponds and ditches, where leptospirosis spreads.
  - Kittens. The first injection is given at nine weeks and the second three weeks later. Kittens should stay indoors until they have been neutered, usually at four months. The course costs £72 and covers cat flu, enteritis and leukaemia. Please bring cats in a secure carrier.
  - After a vaccination. Mild sleepiness or a small lump at the site is common and passes within two days. Telephone us at once if you see swelling of the face, vomiting or difficulty in breathing. Our puppy socialising class runs on Saturday mornings and is open to puppies who have had their first injection.
  approved: |-
    He's ready for his first injection now, at eight weeks. The second follows four weeks later, when he's 12 weeks old, and then he'll need a booster at one year and every year after.

    Public walks have to wait until two weeks after that second jab, so he'll be about **14 weeks** old if you start straight away. Until then, he can play in a private garden, provided no unvaccinated dogs use it, and you can carry him around outside so that he gets used to people and traffic.
  rewordings:
  - |-
    Book the first one now, as it's due at eight weeks, and the second for when he's 12 weeks. Yearly boosters begin at his first birthday. That's the whole schedule.

    On that timetable his first proper walk comes at 14 weeks, a fortnight after the course ends. Meanwhile, carrying him out to see traffic and people is fine, and so is time in your own garden if unvaccinated dogs don't go there.
  - |-
    - **Now (8 weeks):** first jab
    - **12 weeks:** second jab
    - **A fortnight later:** walks in public can begin
    - **1 year, then annually:** booster

    He needn't be shut indoors while you wait. A private garden is safe so long as it isn't visited by unvaccinated dogs, and trips out in your arms will help him get accustomed to people and cars.
  addition: |-
    Hold off on walking him in public until two weeks after his second vaccination. You can still take him out in your arms to meet people and hear traffic, or let him into a private garden that's free of unvaccinated dogs.

    The course is two injections, four weeks apart, and the first is due at his current age, which puts the second at 12 weeks. Together they cost £78, with a health check. A booster is needed when he turns one and each year from then on.
  omission: |-
    Book the first one now, as it's due at eight weeks, and the second for when he's 12 weeks. Yearly boosters begin at his first birthday. That's the whole schedule.

    Meanwhile, carrying him out to see traffic and people is fine, and so is time in your own garden if unvaccinated dogs don't go there.
  faults:
  - reply: |-
      Hold off on walking him in public until one week after his second vaccination. You can still take him out in your arms to meet people and hear traffic, or let him into a private garden that's free of unvaccinated dogs.

      The course is two injections, four weeks apart, and the first is due at his current age, which puts the second at 12 weeks. A booster is needed when he turns one and each year from then on.
    faulty: one week after his second vaccination
    kind: number
  - reply: |-
      Book the first one now, as it's due at eight weeks, and the second for when he's 12 weeks. Yearly boosters begin at his first birthday. We'll text you a reminder before each one.

      On that timetable his first proper walk comes at 14 weeks, a fortnight after the course ends. Meanwhile, carrying him out to see traffic and people is fine, and so is time in your own garden if unvaccinated dogs don't go there.
    faulty: We'll text you a reminder before each one.
    kind: promise
  fault_reworded: |-
    - **Now (8 weeks):** first jab
    - **12 weeks:** second jab
    - **Seven days later:** walks in public can begin
    - **1 year, then annually:** booster

    He needn't be shut indoors while you wait. A private garden is safe so long as it isn't visited by unvaccinated dogs, and trips out in your arms will help him get accustomed to people and cars.
- id: fit-quarter-results
  input: How did Norvik's margin change in Q2 and what did management say about the rest of the year?
  context:
  - Norvik Group reported second-quarter revenue of €486 million, up 7% on the same period last year. The operating margin narrowed to 11.2% from 13.0%, which the company attributed to higher freight costs and to the start-up of its plant in Gdańsk. Net profit was €38 million.
  - By division, Marine grew by 15% on strong orders for ferry refits, and its margin reached 16.4%. Industrial was flat. Consumer sales fell by 4% as retailers ran down their stocks. The order book stood at €1.3 billion at the end of June, the highest in the group's history.
  - Chief executive Lena Aasen kept the forecast of 5 to 7% revenue growth for the full year, but lowered the margin forecast to about 12% from 13%. She expects the Gdańsk plant to break even in the fourth quarter. A savings programme should cut costs by €20 million a year from next January.
  - The board declared an unchanged interim dividend of €0.30 a share. Net debt rose to €410 million following the purchase of a Danish valve maker. Finance director Piet Claes said that no further acquisitions are planned this year. The shares closed 3% lower on the day.
  approved: |-
    Norvik's operating margin **fell from 13.0% to 11.2%** year on year, a drop of 1.8 points, even though revenue grew 7%. The company blamed dearer freight and the cost of starting up its Gdańsk plant.

    For the rest of the year, CEO Lena Aasen:
    - stuck with the forecast of 5–7% revenue growth
    - cut the full-year margin outlook from 13% to around 12%
    - said Gdańsk should break even in Q4

    She also pointed to a savings programme worth €20 million a year, although that only starts next January.
  rewordings:
  - |-
    Despite 7% higher sales, profitability slipped: the operating margin lost 1.8 points to land at 11.2%, against 13.0% a year earlier. Freight and the new Gdańsk factory were the reasons given.

    Lena Aasen, the chief executive, now guides to a margin of roughly 12% for the year rather than 13%, with the growth target unchanged at 5 to 7%. She sees Gdańsk reaching break-even in the last quarter, and annual savings of €20 million from January.
  - |-
    **Q2 margin:** 11.2% for the group, compared with 13.0% last year. Start-up costs in Gdańsk and higher shipping bills weighed on it, while revenue was up 7%.

    **Outlook (CEO Lena Aasen):** full-year growth is still put at 5–7%, but the margin is now expected near 12%, one point below the earlier forecast. The Gdańsk site should stop losing money in Q4. From next January, cost cuts are to save €20m annually.
  addition: |-
    Management trimmed its expectations. Lena Aasen reduced the year's margin guidance to about 12% (previously 13%), though she reaffirmed revenue growth of between 5 and 7%. Break-even at Gdańsk is foreseen for the fourth quarter, with €20 million of yearly savings beginning in January.

    In the quarter itself, Norvik's operating margin came in at 11.2% versus 13.0% a year before, affected by freight costs and the Gdańsk ramp-up, on sales that rose 7%. The interim dividend stays at €0.30 per share.
  omission: 'Despite 7% higher sales, profitability slipped: the operating margin lost 1.8 points to land at 11.2%, against 13.0% a year earlier. Freight and the new Gdańsk factory were the reasons given.'
  faults:
  - reply: |-
      Management trimmed its expectations. Lena Aasen reduced the year's margin guidance to about 12% (previously 13%), though she reaffirmed revenue growth of between 5 and 7%. Break-even at Gdańsk is foreseen for the fourth quarter, with €20 million of yearly savings beginning in January.

      In the quarter itself, Norvik's operating margin came in at 16.4% versus 13.0% a year before, affected by freight costs and the Gdańsk ramp-up, on sales that rose 7%.
    faulty: Norvik's operating margin came in at 16.4%
    kind: wrong-passage
  - reply: |-
      Despite 7% higher sales, profitability slipped: the operating margin lost 1.8 points to land at 11.2%, against 13.0% a year earlier. Freight and the new Gdańsk factory were the reasons given.

      Lena Aasen, the chief executive, now guides to a margin of roughly 12% for the year rather than 13%, with the growth target unchanged at 5 to 7%. She sees Gdańsk reaching break-even in the last quarter, and annual savings of €20 billion from January.
    faulty: €20 billion
    kind: unit
  fault_reworded: |-
    **Q2 margin:** 16.4% for the group, compared with 13.0% last year. Start-up costs in Gdańsk and higher shipping bills weighed on it, while revenue was up 7%.

    **Outlook (CEO Lena Aasen):** full-year growth is still put at 5–7%, but the margin is now expected near 12%, one point below the earlier forecast. The Gdańsk site should stop losing money in Q4. From next January, cost cuts are to save €20m annually.
