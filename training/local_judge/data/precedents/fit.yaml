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
- id: fit-flight-delay
  input: My flight from Dublin to Athens arrived four hours late because of a crew shortage. Am I owed anything and how do I claim?
  context:
  - Compensation for delays. If you reach your destination three hours or more late, we pay €250 for flights of up to 1,500 km and €400 for longer flights within Europe. Dublin to Athens is 2,850 km. Payment is per passenger, including children with a paid seat, and is made by bank transfer.
  - Exceptions. No compensation is due when the delay results from extraordinary circumstances, such as severe weather, air traffic control restrictions or a security alert. Technical faults and the availability of our own crew are not extraordinary circumstances. Passengers travelling free of charge on staff tickets are not eligible.
  - Care at the airport. After two hours we provide meal vouchers. If none were offered, we reimburse reasonable costs of food and soft drinks against itemised receipts. We do not reimburse alcohol, or prepaid arrangements at your destination, which you should raise with your travel insurer.
  - Making a claim. Use the Disruption form on our website, quoting your six-character booking reference. Claims cannot be taken by phone or at the airport. We reply within 28 days. You do not need a claims company, and such firms usually keep a part of your payment as their fee.
  approved: |-
    Yes, you should be owed **€400 per passenger**. You arrived more than three hours late, the route is over 1,500 km, and a crew shortage doesn't count as an extraordinary circumstance.

    To claim, fill in the Disruption form on our website with your six-character booking reference. We can't take claims by phone or at the airport. You'll hear back within 28 days, and payment is by bank transfer.

    If you weren't given meal vouchers during the wait, you can also claim reasonable food and soft drink costs, as long as you have itemised receipts.
  rewordings:
  - |-
    Crew problems are our responsibility, and a four-hour delay on a flight of that length qualifies for €400 each, sent to your bank. Had no meal vouchers? Then we'll also cover sensible spending on food and non-alcoholic drinks, if you send itemised receipts.

    Claims are online only. Have your booking reference (six characters) ready and complete the website's Disruption form; our answer takes up to 28 days.
  - |-
    **What you get**
    - €400 a person, by bank transfer, since the delay passed three hours, the distance exceeds 1,500 km and lack of crew is no exemption
    - Reasonable meal and soft drink expenses with itemised receipts, if we gave out no vouchers

    **How**
    Submit the online Disruption form with your six-character booking code. It can't be done over the phone or at the airport. Expect a response inside four weeks.
  addition: |-
    Sorry about the delay. Go to the Disruption form on our site, the only way to claim, and enter your six-character reference. We'll respond in 28 days at most. There's no need to use a claims firm.

    You're entitled to a transfer of €400 for each traveller: Athens is more than 1,500 km away, you were over three hours late, and staffing isn't an extraordinary event. Where no vouchers were handed out, reasonable food and soft drinks are refundable too, with itemised receipts.
  omission: Crew problems are our responsibility, and a four-hour delay on a flight of that length qualifies for €400 each, sent to your bank. Had no meal vouchers? Then we'll also cover sensible spending on food and non-alcoholic drinks, if you send itemised receipts.
  faults:
  - reply: |-
      Sorry about the delay. Go to the Disruption form on our site, the only way to claim, and enter your six-character reference. We'll respond in 14 days at most.

      You're entitled to a transfer of €400 for each traveller: Athens is more than 1,500 km away, you were over three hours late, and staffing isn't an extraordinary event. Where no vouchers were handed out, reasonable food and soft drinks are refundable too, with itemised receipts.
    faulty: in 14 days at most
    kind: number
  - reply: |-
      Crew problems are our responsibility, and a four-hour delay on a flight of that length qualifies for €400 each, sent to your bank. On top of any meal vouchers you had, we'll also cover sensible spending on food and non-alcoholic drinks, if you send itemised receipts.

      Claims are online only. Have your booking reference (six characters) ready and complete the website's Disruption form; our answer takes up to 28 days.
    faulty: On top of any meal vouchers you had, we'll also cover
    kind: condition
  fault_reworded: |-
    **What you get**
    - €400 a person, by bank transfer, since the delay passed three hours, the distance exceeds 1,500 km and lack of crew is no exemption
    - Reasonable meal and soft drink expenses with itemised receipts, if we gave out no vouchers

    **How**
    Submit the online Disruption form with your six-character booking code. It can't be done over the phone or at the airport. Expect a response inside two weeks.
- id: fit-git-lfs
  input: My push was rejected because of a 300 MB file. Why, and how do I fix it?
  context:
  - File size limits. The server warns about files over 50 MB and rejects any push that contains a file over 100 MB. The check covers every commit in the push, so deleting the file in a later commit does not help. A repository as a whole should stay below 5 GB.
  - Large file storage. Files of up to 2 GB can be kept in LFS, which stores a small pointer in the repository. Run git lfs install once on each machine. To move a file that is already committed, run git lfs migrate import with the --include option and a pattern. This rewrites the affected commits.
  - Rewriting history. Commits that have not been pushed can be rewritten safely. If others have already pulled them, agree on a time first, since everybody will have to reset their branches. Protected branches refuse force pushes unless a maintainer lifts the protection for the occasion.
  - Quotas. Each organisation has 10 GB of LFS storage and 20 GB of monthly bandwidth for free. Further packs of 50 GB cost $5 a month. Downloads by CI jobs count towards bandwidth, so cache them where you can. Build artefacts are better published as release attachments than committed.
  approved: |-
    The server refuses any push containing a file larger than **100 MB**. It checks every commit you're pushing, so removing the file in a new commit won't get you past it.

    The fix is to move the file into LFS, which takes files up to 2 GB:

    1. Run `git lfs install` (once per machine).
    2. Run `git lfs migrate import --include=<pattern>` with a pattern that matches your file.
    3. Push again.

    Step 2 rewrites the commits that contain the file. That's safe here as long as they haven't been pushed yet.
  rewordings:
  - |-
    At 300 MB, your file is three times the 100 MB maximum, and because all commits in a push are inspected, a follow-up commit that deletes it won't work.

    LFS can hold it (the ceiling there is 2 GB). Set it up with `git lfs install`, then convert the existing commits using `git lfs migrate import`, passing your file's pattern to `--include`. History gets rewritten, which does no harm for unpushed commits. Then retry the push.
  - |-
    **Cause:** files above 100 MB are blocked in any commit of a push, even when a later one deletes them.

    **Fix:** store it in LFS, good for up to 2 GB per file. After a one-time `git lfs install`, use `git lfs migrate import` with `--include` and a matching pattern, and push once more.

    **Side effect:** the commits involved are rewritten. That's fine if they exist only on your machine.
  addition: |-
    You'll want LFS, which accepts files as big as 2 GB. First `git lfs install`, if this machine hasn't had it yet; next `git lfs migrate import --include` followed by a pattern for the file; then push. The migration rewrites your commits, but that's harmless while they're unpushed. Your organisation has 10 GB of free LFS storage.

    The rejection comes from a 100 MB cap per file. It applies to each commit being sent, which is why just deleting the file now wouldn't be enough.
  omission: LFS can hold it (the ceiling there is 2 GB). Set it up with `git lfs install`, then convert the existing commits using `git lfs migrate import`, passing your file's pattern to `--include`. History gets rewritten, which does no harm for unpushed commits. Then retry the push.
  faults:
  - reply: |-
      You'll want LFS, which accepts files as big as 2 GB. First `git lfs install`, if this machine hasn't had it yet; next `git lfs migrate export --include` followed by a pattern for the file; then push. The migration rewrites your commits, but that's harmless while they're unpushed.

      The rejection comes from a 100 MB cap per file. It applies to each commit being sent, which is why just deleting the file now wouldn't be enough.
    faulty: '`git lfs migrate export --include`'
    kind: name
  - reply: |-
      At 300 MB, your file is three times the 100 MB maximum, and because all commits in a push are inspected, a follow-up commit that deletes it will also work.

      LFS can hold it (the ceiling there is 2 GB). Set it up with `git lfs install`, then convert the existing commits using `git lfs migrate import`, passing your file's pattern to `--include`. History gets rewritten, which does no harm for unpushed commits. Then retry the push.
    faulty: a follow-up commit that deletes it will also work
    kind: negation
  fault_reworded: |-
    **Cause:** files above 100 MB are blocked in any commit of a push, even when a later one deletes them.

    **Fix:** store it in LFS, good for up to 2 GB per file. After a one-time `git lfs install`, use the `git lfs migrate export` command with `--include` and a matching pattern, and push once more.

    **Side effect:** the commits involved are rewritten. That's fine if they exist only on your machine.
- id: fit-water-leak-bill
  input: I had a leak and my water bill is huge. Can you reduce it, and what do I need to do?
  context:
  - Leak allowance. Metered household customers can have the cost of water lost through a hidden leak removed from their bill, provided that the leak is repaired within 30 days of being discovered. The allowance is given once at each address. Dripping taps, running toilets and leaks caused by negligence do not qualify.
  - How to claim. Send us the plumber's invoice and two meter readings taken 14 days apart after the repair. We use the readings to work out your normal consumption and recalculate the bill for up to 12 months back. Claims must reach us within three months of the repair.
  - While we assess your claim. Tell us about the leak and we will put the account on hold for six weeks, so that you receive no reminders. Decisions take about ten working days. Any overpayment is credited to your account, or refunded to your bank if you ask for that.
  - Who repairs what. We are responsible for pipes up to the boundary of your property. The supply pipe from the boundary to the house, and all internal plumbing, belong to the owner. Tenants should contact their landlord. Customers over 75 may be eligible for a free repair of the supply pipe.
  approved: |-
    Quite possibly. If you're on a meter and the leak was hidden (not a dripping tap or running toilet, and not due to negligence), we can take the lost water off your bill. It must be fixed within 30 days of discovery, and the allowance is given only once per address.

    What to do:
    1. Tell us now, and we'll put your account on hold for six weeks.
    2. After the repair, take two meter readings 14 days apart.
    3. Send them with the plumber's invoice, within three months of the repair.
  rewordings:
  - |-
    We offer a one-time allowance per address that cancels the charge for water lost from a hidden leak at a metered home. It requires a repair within 30 days of your finding it, and excludes negligence, running toilets and dripping taps.

    Let us know straight away so that we can pause your account for six weeks. Once it's mended, read the meter, read it again two weeks later, and submit both figures and the plumber's bill before three months are up.
  - |-
    **Steps:** report the leak (this freezes your account for six weeks), get it repaired, then note two meter readings a fortnight apart. We need those and the plumber's invoice no more than three months after the work.

    **Will it be reduced?** For metered households, we'll write off the lost water if the repair came within 30 days of spotting the leak. It has to be a hidden leak, so not taps, toilets or carelessness, and each address gets this once.
  addition: |-
    Yes, for a concealed leak on a metered supply, so long as it's mended no later than 30 days after you notice it. You can't claim for a running toilet, a dripping tap or negligence, or if the address has had the allowance before.

    Contact us first for a six-week hold on the account. Then, within three months of the fix, send in the invoice from your plumber along with two post-repair readings, 14 days apart. A decision takes about ten working days.
  omission: We offer a one-time allowance per address that cancels the charge for water lost from a hidden leak at a metered home. It requires a repair within 30 days of your finding it, and excludes negligence, running toilets and dripping taps.
  faults:
  - reply: |-
      Yes, for a concealed leak on a metered supply, whenever you get it mended. You can't claim for a running toilet, a dripping tap or negligence, or if the address has had the allowance before.

      Contact us first for a six-week hold on the account. Then, within three months of the fix, send in the invoice from your plumber along with two post-repair readings, 14 days apart.
    faulty: whenever you get it mended
    kind: condition
  - reply: |-
      We offer a one-time allowance per address that cancels the charge for water lost from a hidden leak at a metered home. It requires a repair within 30 days of your finding it, and excludes negligence, running toilets and dripping taps.

      Let us know straight away so that we can pause your account for six weeks. Once it's mended, read the meter, read it again one week later, and submit both figures and the plumber's bill before three months are up.
    faulty: one week later
    kind: number
  fault_reworded: |-
    **Steps:** report the leak (this freezes your account for six weeks), get it repaired, then note two meter readings a fortnight apart. We need those and the plumber's invoice no more than three months after the work.

    **Will it be reduced?** For metered households, we'll write off the lost water however long the repair took. It has to be a hidden leak, so not taps, toilets or carelessness, and each address gets this once.
- id: fit-ski-pass
  input: What does the 6-day adult pass cost in February and what does it include?
  context:
  - High season runs from 20 December to 5 January and from 1 February to 8 March. In high season an adult pass costs €68 for one day and €342 for six days. Children aged 6 to 15 pay half, and those under 6 ski free with a paying adult. A €5 deposit is charged for the keycard.
  - Low season covers all other dates from opening day until 19 April. An adult pass then costs €57 for one day and €289 for six days. Seniors over 70 receive a 20% discount in low season only. Passes bought online at least seven days ahead are 10% cheaper in any season.
  - All passes are valid on the 42 lifts of the Valdoro area and on the ski bus between the three villages. Passes of six days or more also include one entry to the thermal baths and one day in the neighbouring resort of Pian Alto. Night skiing on Thursdays requires a separate ticket.
  - Passes are personal and carry a photograph. We give no refunds for bad weather unless all lifts are closed for a whole day. Piste rescue is not included, but insurance can be added for €3.50 a day at the time of purchase. Lost keycards are replaced for €10.
  approved: |-
    February is high season, so a six-day adult pass is **€342**, plus a €5 keycard deposit. Buy it online at least a week ahead and you'll save 10%.

    It includes:
    - all 42 lifts in the Valdoro area
    - the ski bus between the three villages
    - one visit to the thermal baths
    - a day's skiing at Pian Alto

    Thursday night skiing needs its own ticket, and piste rescue isn't covered either, although you can add insurance for €3.50 a day when you buy the pass.
  rewordings:
  - |-
    You'll pay the high-season price of €342, with a deposit of €5 for the card. Ordering online seven or more days in advance takes a tenth off.

    For that you can ride Valdoro's 42 lifts and the village ski bus, spend one day in Pian Alto and go to the thermal baths once. Not part of the deal: night skiing on Thursdays, and piste rescue, for which insurance is €3.50 daily at purchase.
  - |-
    **Included:** the Valdoro area's 42 lifts, the bus linking the three villages, a single thermal baths entry and one day at neighbouring Pian Alto.

    **Extra:** Thursday night skiing; rescue insurance (€3.50/day, added when buying); €5 keycard deposit.

    **Price:** €342 per adult for six days in February. There's a 10% reduction for online orders made a week or more before.
  addition: |-
    Six days in February come to €342 for an adult, or 10% less online if you book at least seven days early, and the keycard needs a €5 deposit. Children from 6 to 15 are half price.

    Along with every one of the 42 Valdoro lifts and the ski bus, a pass of this length gives you a day at Pian Alto and one trip to the thermal baths. You'd pay separately for Thursday's night skiing and for rescue insurance at €3.50 per day.
  omission: You'll pay the high-season price of €342, with a deposit of €5 for the card. Ordering online seven or more days in advance takes a tenth off.
  faults:
  - reply: |-
      Six days in February come to €289 for an adult, or 10% less online if you book at least seven days early, and the keycard needs a €5 deposit.

      Along with every one of the 42 Valdoro lifts and the ski bus, a pass of this length gives you a day at Pian Alto and one trip to the thermal baths. You'd pay separately for Thursday's night skiing and for rescue insurance at €3.50 per day.
    faulty: €289
    kind: wrong-passage
  - reply: |-
      You'll pay the high-season price of €342, with a deposit of €5 for the card. Ordering online seven or more days in advance takes a tenth off.

      For that you can ride Valdoro's 42 lifts and the village ski bus, spend one day in Pian Alto and go to the thermal baths and the ice rink once. Not part of the deal: night skiing on Thursdays, and piste rescue, for which insurance is €3.50 daily at purchase.
    faulty: go to the thermal baths and the ice rink once
    kind: item
  fault_reworded: |-
    **Included:** the Valdoro area's 42 lifts, the bus linking the three villages, a single thermal baths entry and one day at neighbouring Pian Alto.

    **Extra:** Thursday night skiing; rescue insurance (€3.50/day, added when buying); €5 keycard deposit.

    **Price:** 289 euros per adult for six days in February. There's a 10% reduction for online orders made a week or more before.
- id: fit-paracetamol-child
  input: How much of the children's fever syrup can I give my 4-year-old, and when should I call a doctor?
  context:
  - 'Calmol Infant Suspension contains 120 mg of paracetamol in 5 ml. Dose by age: 6 to 24 months, 5 ml; 2 to 3 years, 7.5 ml; 4 to 5 years, 10 ml. Shake the bottle for ten seconds and always measure with the syringe supplied, never with a kitchen spoon.'
  - Leave at least four hours between doses and give no more than four doses in 24 hours. Do not give with any other product that contains paracetamol, including some cold remedies. If too much has been given, seek medical help at once, even if the child seems well, because of the risk of delayed liver damage.
  - Speak to a doctor if the fever lasts more than three days or if the child is drinking much less than usual. Call emergency services if the child has a rash that does not fade under a glass, a stiff neck, a fit or difficulty in breathing, or is unusually hard to wake.
  - Calmol Six Plus contains 250 mg in 5 ml and is not suitable for children under six. Store both products below 25 °C and out of the reach of children. Use within six months of opening. The syrup contains maltitol, which may have a mild laxative effect.
  approved: |-
    For a 4-year-old, the dose of Calmol Infant Suspension is **10 ml**, measured with the syringe provided. Wait at least four hours between doses, give no more than four in 24 hours, and don't combine it with anything else containing paracetamol.

    **Call a doctor** if the fever goes on for more than three days or your child is drinking much less than normal.

    **Call emergency services** for a rash that doesn't fade under a glass, a stiff neck, a fit, trouble breathing, or if your child is unusually hard to wake.
  rewordings:
  - |-
    Use the syringe to give 10 ml of the Infant Suspension. You may repeat it after four hours, up to four times in a 24-hour period, but avoid other paracetamol products meanwhile.

    A fever lasting beyond three days, or a big drop in drinking, needs a doctor. It's an emergency if you see breathing difficulty, a seizure, neck stiffness, unusual difficulty waking, or a rash that stays visible when you press a glass on it.
  - |-
    - **Dose at age 4:** 10 millilitres of Calmol Infant, by syringe
    - **Gap:** four hours or more
    - **Daily maximum:** four doses, with no other paracetamol

    Get a doctor's advice when the temperature has lasted over three days or fluids are well down. Ring for emergency help if your child is very hard to rouse, struggles to breathe, has a fit or a stiff neck, or has a rash that won't fade under a glass.
  addition: |-
    At four, your child can have 10 ml of Calmol Infant Suspension from the supplied syringe, at most four times in 24 hours and no closer than four hours apart. Shake the bottle first. Give nothing else with paracetamol in it.

    See a doctor after more than three days of fever, or if they're drinking far less. A fit, stiff neck, non-fading rash, laboured breathing or being hard to wake means calling emergency services.
  omission: Use the syringe to give 10 ml of the Infant Suspension. You may repeat it after four hours, up to four times in a 24-hour period, but avoid other paracetamol products meanwhile.
  faults:
  - reply: |-
      At four, your child can have 10 mg of Calmol Infant Suspension from the supplied syringe, at most four times in 24 hours and no closer than four hours apart. Give nothing else with paracetamol in it.

      See a doctor after more than three days of fever, or if they're drinking far less. A fit, stiff neck, non-fading rash, laboured breathing or being hard to wake means calling emergency services.
    faulty: 10 mg of Calmol Infant Suspension
    kind: unit
  - reply: |-
      Use the syringe to give 10 ml of the Infant Suspension. You may repeat it after four hours, up to six times in a 24-hour period, but avoid other paracetamol products meanwhile.

      A fever lasting beyond three days, or a big drop in drinking, needs a doctor. It's an emergency if you see breathing difficulty, a seizure, neck stiffness, unusual difficulty waking, or a rash that stays visible when you press a glass on it.
    faulty: six times
    kind: number
  fault_reworded: |-
    - **Dose at age 4:** ten milligrams of Calmol Infant, by syringe
    - **Gap:** four hours or more
    - **Daily maximum:** four doses, with no other paracetamol

    Get a doctor's advice when the temperature has lasted over three days or fluids are well down. Ring for emergency help if your child is very hard to rouse, struggles to breathe, has a fit or a stiff neck, or has a rash that won't fade under a glass.
- id: fit-expenses-hotel
  input: What's the hotel limit for a work trip to London, and can I claim dinner with wine?
  context:
  - Accommodation. Book through the Voyage portal wherever possible. The nightly limit, including breakfast and taxes, is £190 in London, £130 elsewhere in the UK and £220 abroad. If nothing is available within the limit, get your budget holder's written approval before booking. Private rentals are not permitted for insurance reasons.
  - Meals. When you stay overnight, you may claim the actual cost of an evening meal up to £35, including a tip of no more than 12.5%. Alcohol is not reimbursed, except when entertaining clients with a director's prior approval. Lunch can be claimed up to £12 when you are away for more than five hours.
  - Travel. Use standard class on trains and book in advance. Taxis are allowed after 10 pm or when carrying equipment. Mileage in your own car is paid at 45p a mile. Parking fines and the cost of your normal commute are never reimbursed by the company.
  - Claims. Submit claims within 60 days with an itemised receipt for every item; card slips are not sufficient. Approved claims are paid with the next monthly payroll. Your manager approves claims of up to £1,000, and anything above that goes to the Finance team for a second check.
  approved: |-
    In London you can spend up to **£190 a night**, including breakfast and taxes. Book through Voyage if you can, and if nothing fits the limit, get your budget holder's written approval first.

    You can claim dinner up to **£35** (tip included) on an overnight stay, but not the wine. Alcohol is only reimbursed when you're entertaining clients and a director has approved it beforehand, so otherwise you'll need to pay for that part yourself. Keep the itemised receipt, because a card slip won't be accepted.
  rewordings:
  - |-
    The London cap is £190 per night with tax and breakfast, preferably booked on Voyage. Going over needs written sign-off from your budget holder in advance.

    Dinner is covered to a maximum of £35 including the tip when you're staying over. The wine is on you, unless it's client entertainment that a director okayed ahead of time. You'll need an itemised receipt rather than a card slip.
  - |-
    **Wine:** no, apart from client entertaining with prior approval from a director.

    **Dinner:** yes, up to £35 with tip, for overnight trips. Attach an itemised bill; the card slip alone won't do.

    **Hotel:** £190 nightly in London, taxes and breakfast included. Use the Voyage portal where possible. Can't find anything at that price? Ask your budget holder to approve it in writing before you book.
  addition: |-
    Look on Voyage for a room at £190 or less, counting breakfast and tax; a dearer one must be approved in writing by your budget holder before booking.

    Your evening meal can be expensed up to £35, tip and all, but alcohol is excluded unless you're hosting clients and a director agreed in advance. Card slips aren't accepted, so get an itemised receipt. You have 60 days to put in the claim.
  omission: Dinner is covered to a maximum of £35 including the tip when you're staying over. The wine is on you, unless it's client entertainment that a director okayed ahead of time. You'll need an itemised receipt rather than a card slip.
  faults:
  - reply: |-
      Look on Voyage for a room at £190 or less, counting breakfast and tax; a dearer one must be approved in writing by your budget holder before booking.

      Your evening meal can be expensed up to £35, tip and all, but alcohol is excluded unless you're hosting clients and a director agreed in advance. Card slips are accepted, as is an itemised receipt.
    faulty: Card slips are accepted, as is an itemised receipt
    kind: negation
  - reply: |-
      The London cap is £190 per night with tax and breakfast, preferably booked on Voyage. Going over needs written sign-off from your budget holder in advance.

      Dinner is covered to a maximum of £35 including the tip when you're staying over. The wine is on you, unless it's client entertainment that a director okayed ahead of time. You'll need an itemised receipt rather than a card slip, and the money will be in your account within a week.
    faulty: ', and the money will be in your account within a week.'
    kind: promise
  fault_reworded: |-
    **Wine:** no, apart from client entertaining with prior approval from a director.

    **Dinner:** yes, up to £35 with tip, for overnight trips. Attach an itemised bill; the card slip alone will also do.

    **Hotel:** £190 nightly in London, taxes and breakfast included. Use the Voyage portal where possible. Can't find anything at that price? Ask your budget holder to approve it in writing before you book.
- id: fit-octopus
  input: Why is octopus blood blue, and why do they have three hearts?
  context:
  - Octopus blood carries oxygen with haemocyanin, a protein that contains copper and is dissolved directly in the plasma. It is blue when oxygenated and almost colourless otherwise. Haemocyanin works well in cold water with little oxygen, but it carries less oxygen for each volume of blood than the iron-based haemoglobin of vertebrates.
  - To make up for this, octopuses circulate blood at high pressure. Two branchial hearts pump blood through the gills, one for each gill. A single systemic heart then sends the oxygenated blood around the rest of the body. The systemic heart pauses during jet swimming, which is one reason why octopuses tire quickly and prefer to crawl.
  - An octopus has about 500 million neurons, two thirds of them in its arms, which can taste and react with little direction from the brain. The skin changes colour by means of chromatophores, small sacs of pigment that are stretched by muscles, although the animals appear to be colour-blind.
  - Some marine worms have green blood, coloured by chlorocruorin, and peanut worms have violet blood, coloured by haemerythrin. Both of these pigments contain iron. Antarctic icefish are the only vertebrates that have no haemoglobin as adults, and their blood is clear.
  approved: |-
    The two things are connected.

    **Blue blood:** octopuses carry oxygen with haemocyanin, a copper-based protein that turns blue when it holds oxygen. It performs well in cold, low-oxygen water, but it transports less oxygen than our iron-based haemoglobin does.

    **Three hearts:** to compensate, they keep their blood moving at high pressure. Two branchial hearts each push blood through one gill, and the third, the systemic heart, pumps it to the rest of the body. That one pauses when the octopus swims by jet, which helps explain why it prefers crawling.
  rewordings:
  - |-
    The colour comes from copper in haemocyanin, the protein they use where we use haemoglobin. It goes blue on binding oxygen. Though well suited to chilly, oxygen-poor seas, it moves less oxygen than ours.

    Hence the extra pumps, which keep the pressure high: one branchial heart for each of the two gills, and a systemic heart for everything else. Since the last stops beating during jet propulsion, octopuses would rather crawl.
  - |-
    An octopus needs high blood pressure because its blood is a relatively poor oxygen carrier. So it has:

    - two branchial hearts, serving a gill each
    - one systemic heart, supplying the body (it halts while jetting, so they tend to crawl)

    That blood relies on haemocyanin rather than iron-containing haemoglobin. Haemocyanin is built around copper, looks blue when oxygenated, and does its job well in cold water where oxygen is scarce.
  addition: |-
    Instead of haemoglobin with iron, octopuses have haemocyanin with copper, and oxygen makes it blue. Without oxygen it's nearly colourless. It's good in cold, low-oxygen conditions but holds less oxygen overall, a shortfall they offset with high-pressure circulation.

    That's where the hearts come in. A pair, called branchial hearts, drive blood across the gills, while the systemic heart delivers it to the body. The systemic one rests during jet swimming, part of why they favour crawling.
  omission: The colour comes from copper in haemocyanin, the protein they use where we use haemoglobin. It goes blue on binding oxygen. Though well suited to chilly, oxygen-poor seas, it moves less oxygen than ours.
  faults:
  - reply: |-
      Instead of haemoglobin with iron, octopuses have haemocyanin with copper, and oxygen makes it blue. It's good in cold, low-oxygen conditions but holds less oxygen overall, a shortfall they offset with high-pressure circulation.

      That's where the hearts come in. A pair, called bronchial hearts, drive blood across the gills, while the systemic heart delivers it to the body. The systemic one rests during jet swimming, part of why they favour crawling.
    faulty: called bronchial hearts
    kind: name
  - reply: |-
      The colour comes from iron in haemocyanin, the protein they use where we use haemoglobin. It goes blue on binding oxygen. Though well suited to chilly, oxygen-poor seas, it moves less oxygen than ours.

      Hence the extra pumps, which keep the pressure high: one branchial heart for each of the two gills, and a systemic heart for everything else. Since the last stops beating during jet propulsion, octopuses would rather crawl.
    faulty: iron
    kind: wrong-passage
  fault_reworded: |-
    An octopus needs high blood pressure because its blood is a relatively poor oxygen carrier. So it has:

    - two bronchial hearts, serving a gill each
    - one systemic heart, supplying the body (it halts while jetting, so they tend to crawl)

    That blood relies on haemocyanin rather than iron-containing haemoglobin. Haemocyanin is built around copper, looks blue when oxygenated, and does its job well in cold water where oxygen is scarce.
- id: fit-printer-lease
  input: When can we end the copier lease without penalty, and what happens if we do nothing?
  context:
  - 3. Term. This Agreement begins on 1 April 2025 and continues for a Minimum Term of 36 months. Either party may terminate it at the end of the Minimum Term by giving at least 90 days' notice in writing. Notice must be sent by recorded post to the Supplier's registered office; notice by email is not valid.
  - 4. Renewal. If no notice is given, the Agreement renews automatically for successive periods of 12 months, and the Rental increases by 5% at each renewal. A renewal period may be ended only at its expiry, on the same notice as in clause 3. The Supplier is not obliged to send a reminder.
  - 5. Early termination. If the Customer terminates during the Minimum Term, it shall pay all remaining Rentals, discounted by 3%. No such payment is due where the Equipment has been out of service for more than 20 consecutive working days through the Supplier's fault and the Customer has reported this in writing.
  - 6. Return. On termination the Customer shall make the Equipment available for collection within 14 days, in good condition apart from fair wear. The Supplier shall erase any stored data and provide a certificate. A collection charge of £150 applies for each device.
  approved: |-
    The first penalty-free exit is the end of the 36-month minimum term, on **31 March 2028**. You must give at least 90 days' written notice by recorded post to the supplier's registered office. Email doesn't count. Before then, you can only leave without paying the remaining rentals if the copier is out of action for over 20 working days in a row through the supplier's fault and you've reported it in writing.

    If you do nothing, the lease **renews for 12 months at a time**, with a 5% rent rise each time. They don't have to remind you.
  rewordings:
  - |-
    You're committed for three years, to the end of March 2028. To get out then, send written notice 90 or more days ahead by recorded post to their registered office, since an email isn't valid. The sole free early exit is a supplier-caused breakdown lasting more than 20 consecutive working days, reported in writing.

    Miss the deadline and the contract rolls over year by year, costing 5% more at each renewal, with no reminder required from the supplier.
  - |-
    **Doing nothing:** automatic 12-month renewals, each adding 5% to the rental. Don't count on a reminder.

    **Leaving at no cost:**
    - On 31 March 2028, when the 36 months are up, with 90 days' notice or more. It has to be a recorded letter to the registered office, not an email.
    - Sooner, if the machine is down for more than 20 straight working days, the supplier is to blame, and you've told them in writing.
  addition: |-
    Without notice from you, the agreement extends itself by a year at a time and the price climbs 5% on each occasion; the supplier needn't warn you.

    To avoid that, post a recorded letter (email won't do) to its registered office at least 90 days before the minimum term finishes on 31 March 2028. Collection then costs £150 per device. Leaving earlier is free only after a reported-in-writing outage of over 20 consecutive working days that's the supplier's fault.
  omission: You're committed for three years, to the end of March 2028. To get out then, send written notice 90 or more days ahead by recorded post to their registered office, since an email isn't valid. The sole free early exit is a supplier-caused breakdown lasting more than 20 consecutive working days, reported in writing.
  faults:
  - reply: |-
      Without notice from you, the agreement extends itself by a year at a time and the price climbs 5% on each occasion; the supplier needn't warn you.

      To avoid that, post a recorded letter (email won't do) to its registered office at least 60 days before the minimum term finishes on 31 March 2028. Leaving earlier is free only after a reported-in-writing outage of over 20 consecutive working days that's the supplier's fault.
    faulty: at least 60 days before
    kind: number
  - reply: |-
      You're committed for three years, to the end of March 2028. To get out then, send written notice 90 or more days ahead by recorded post to their registered office, though an email is valid too. The sole free early exit is a supplier-caused breakdown lasting more than 20 consecutive working days, reported in writing.

      Miss the deadline and the contract rolls over year by year, costing 5% more at each renewal, with no reminder required from the supplier.
    faulty: though an email is valid too
    kind: negation
  fault_reworded: |-
    **Doing nothing:** automatic 12-month renewals, each adding 5% to the rental. Don't count on a reminder.

    **Leaving at no cost:**
    - On 31 March 2028, when the 36 months are up, with two months' notice or more. It has to be a recorded letter to the registered office, not an email.
    - Sooner, if the machine is down for more than 20 straight working days, the supplier is to blame, and you've told them in writing.
- id: fit-game-crafting
  input: How do I craft the Stormglass Bow and where do I find the materials?
  context:
  - Stormglass Bow. A tier 4 ranged weapon that deals 62 damage and chains lightning to one nearby enemy. It is crafted at a level 3 Arcane Workbench from 8 Stormglass Shards, 4 Ironbark Planks and 1 Wyvern Sinew. The recipe is learned automatically when the player first picks up a shard.
  - Stormglass Shards form on the beaches of the Shattered Coast where lightning strikes the sand, and only during thunderstorms. They must be mined with a steel pickaxe or better, and they vanish at dawn. Each deposit gives two or three shards. They cannot be bought from any merchant.
  - Ironbark Planks are sawn from ironbark trees, which grow in the Elder Wood. Wyvern Sinew is dropped by wyverns on Cinder Peak, with a chance of 25%. The merchant Odo also sells one sinew each week for 900 gold, once the quest A Debt Repaid is complete.
  - Frostglass Bow. A tier 4 ranged weapon that deals 55 damage and slows its target. It is crafted from 8 Frostglass Shards, 4 Pine Planks and 2 Silver Ingots. Both bows can be upgraded twice, and both are repaired for free at any Arcane Workbench.
  approved: |-
    You'll need a **level 3 Arcane Workbench** and these materials:

    - **8 Stormglass Shards:** mine them on the Shattered Coast's beaches during a thunderstorm, with at least a steel pickaxe. They disappear at dawn.
    - **4 Ironbark Planks:** saw them from the ironbark trees in the Elder Wood.
    - **1 Wyvern Sinew:** wyverns on Cinder Peak drop it 25% of the time, or you can buy one from Odo for 900 gold after finishing *A Debt Repaid*.

    The recipe unlocks by itself as soon as you pick up your first shard.
  rewordings:
  - |-
    Combine eight Stormglass Shards, four Ironbark Planks and a Wyvern Sinew at an Arcane Workbench of level 3. Grabbing any shard teaches you the recipe.

    For shards, take a steel (or better) pickaxe to the Shattered Coast in a thunderstorm and mine before dawn. The Elder Wood has the ironbark. Sinew is a one-in-four drop from Cinder Peak's wyverns; Odo sells it too, at 900 gold, when you've done A Debt Repaid.
  - |-
    1. Wait for a storm on the Shattered Coast and mine 8 shards from the beach before sunrise (steel pickaxe minimum). The first one unlocks the recipe.
    2. Cut ironbark in the Elder Wood for 4 planks.
    3. Hunt wyverns at Cinder Peak for 1 sinew (25% chance), or pay Odo 900 gold if A Debt Repaid is complete.
    4. Take it all to a level 3 Arcane Workbench.
  addition: |-
    The bow is made on a level 3 Arcane Workbench out of one Wyvern Sinew, four Ironbark Planks and eight Stormglass Shards, and you learn it on collecting a shard.

    Shards appear on Shattered Coast beaches in thunderstorms, last until dawn and need a steel pickaxe or above. A deposit yields two or three. Ironbark grows in the Elder Wood. The sinew drops from a quarter of Cinder Peak wyverns, or costs 900 gold from Odo after A Debt Repaid.
  omission: Combine eight Stormglass Shards, four Ironbark Planks and a Wyvern Sinew at an Arcane Workbench of level 3. Grabbing any shard teaches you the recipe.
  faults:
  - reply: |-
      The bow is made on a level 3 Arcane Workbench out of two Silver Ingots, one Wyvern Sinew, four Ironbark Planks and eight Stormglass Shards, and you learn it on collecting a shard.

      Shards appear on Shattered Coast beaches in thunderstorms, last until dawn and need a steel pickaxe or above. Ironbark grows in the Elder Wood. The sinew drops from a quarter of Cinder Peak wyverns, or costs 900 gold from Odo after A Debt Repaid.
    faulty: two Silver Ingots, one Wyvern Sinew
    kind: item
  - reply: |-
      Combine eight Stormglass Shards, four Ironbark Planks and a Wyvern Sinew at an Arcane Workbench of level 3. Grabbing any shard teaches you the recipe.

      For shards, take a steel (or better) pickaxe to the Shattered Coast in a thunderstorm and mine before dawn. The Elder Wood has the ironbark. Sinew is a one-in-three drop from Cinder Peak's wyverns; Odo sells it too, at 900 gold, when you've done A Debt Repaid.
    faulty: one-in-three
    kind: number
  fault_reworded: |-
    1. Wait for a storm on the Shattered Coast and mine 8 shards from the beach before sunrise (steel pickaxe minimum). The first one unlocks the recipe.
    2. Cut ironbark in the Elder Wood for 4 planks.
    3. Hunt wyverns at Cinder Peak for 1 sinew (25% chance), or pay Odo 900 gold if A Debt Repaid is complete.
    4. Take it all, along with a pair of Silver Ingots, to a level 3 Arcane Workbench.
- id: fit-ev-charging
  input: How long does the Lumo take to charge at home and on a rapid charger?
  context:
  - The Lumo has a battery with 58 kWh of usable capacity and a rated range of 390 km. Its on-board charger accepts up to 11 kW of alternating current. The charging port is on the rear left side and is unlocked together with the doors. A Type 2 cable is supplied with the car.
  - Charging at home. From empty to full takes about 8 hours 30 minutes on a 7.4 kW wallbox and about 6 hours on a three-phase 11 kW wallbox. A household socket takes around 28 hours and should be used only occasionally, never with an extension lead.
  - Rapid charging. On a DC charger of at least 120 kW, the battery goes from 10 to 80% in 27 minutes, provided that it is warm. In cold weather this can take twice as long. Setting the charger as the destination in the navigation system preheats the battery. Charging slows markedly above 80%.
  - Battery care. For daily use, set the charge limit to 80% and charge to 100% only before long journeys. If the car will stand for more than a month, leave it at about 50%. The battery is guaranteed for eight years or 160,000 km.
  approved: |-
    **At home** (empty to full):
    - 7.4 kW wallbox: about 8½ hours
    - 11 kW three-phase wallbox: about 6 hours
    - household socket: around 28 hours, so it's only for occasional use

    **On a rapid charger** of 120 kW or more, 10 to 80% takes 27 minutes if the battery is warm. In the cold it may take double that, but you can preheat the battery by setting the charger as your destination in the navigation. Past 80%, charging gets a lot slower.
  rewordings:
  - |-
    A full charge is an overnight job on a wallbox: roughly six hours with three-phase 11 kW, or eight and a half with 7.4 kW. An ordinary socket needs some 28 hours and isn't meant for regular use.

    On the road, a DC charger rated 120 kW or higher gets a warm battery from 10% to 80% in 27 minutes, and the rate drops off after that. Cold can double the time, so navigate to the charger and the car will preheat.
  - |-
    | Charger | Range of charge | Time |
    |---|---|---|
    | Socket (occasional use) | 0–100% | ~28 h |
    | 7.4 kW wallbox | 0–100% | ~8.5 h |
    | 11 kW wallbox | 0–100% | ~6 h |
    | DC, 120 kW and up | 10–80% | 27 min |

    The rapid figure assumes a warm battery and may be twice as long in winter. Entering the charger in the sat nav warms it up. Expect a slow finish beyond 80%.
  addition: |-
    Rapid charging from 10 to 80% takes 27 minutes, given a charger of at least 120 kW and a warm battery; it's much slower above that level. Allow up to twice the time when it's cold, or preheat by making the charger your navigation destination.

    At home, going from flat to full is about 8 hours 30 on a 7.4 kW wallbox, 6 hours on an 11 kW one, and 28 hours from a normal socket, which is for occasional use. Never use an extension lead.
  omission: 'A full charge is an overnight job on a wallbox: roughly six hours with three-phase 11 kW, or eight and a half with 7.4 kW. An ordinary socket needs some 28 hours and isn''t meant for regular use.'
  faults:
  - reply: |-
      Rapid charging from 10 to 80% takes 27 minutes, given a charger of at least 120 V and a warm battery; it's much slower above that level. Allow up to twice the time when it's cold, or preheat by making the charger your navigation destination.

      At home, going from flat to full is about 8 hours 30 on a 7.4 kW wallbox, 6 hours on an 11 kW one, and 28 hours from a normal socket, which is for occasional use.
    faulty: a charger of at least 120 V
    kind: unit
  - reply: |-
      A full charge is an overnight job on a wallbox: roughly six hours with three-phase 11 kW, or eight and a half with 7.4 kW. An ordinary socket needs some 28 hours and isn't meant for regular use.

      On the road, any DC charger gets a warm battery from 10% to 80% in 27 minutes, and the rate drops off after that. Cold can double the time, so navigate to the charger and the car will preheat.
    faulty: any DC charger
    kind: condition
  fault_reworded: |-
    | Charger | Range of charge | Time |
    |---|---|---|
    | Socket (occasional use) | 0–100% | ~28 h |
    | 7.4 kW wallbox | 0–100% | ~8.5 h |
    | 11 kW wallbox | 0–100% | ~6 h |
    | DC, 120 volts and up | 10–80% | 27 min |

    The rapid figure assumes a warm battery and may be twice as long in winter. Entering the charger in the sat nav warms it up. Expect a slow finish beyond 80%.
- id: fit-library-fines
  input: I've lost a library book. What will I be charged, and can I still borrow in the meantime?
  context:
  - Lost and damaged items. If you lose a book, we charge its current list price plus a processing fee of $6. You may instead supply a new copy of the same edition, in which case you pay only the fee. If you find the book within 90 days of paying, we refund the price but not the fee.
  - Interlibrary loans. Items borrowed from other libraries are subject to the lender's rules. A lost interlibrary item is charged at a flat $75, and replacement copies are not accepted. These loans cannot be renewed online, and must be returned to the desk rather than to the book drop.
  - Borrowing limits. Adults may have 30 items at once. Borrowing of physical items is suspended while an account owes more than $25. E-books, audiobooks and the public computers remain available whatever the balance. We no longer charge daily fines for overdue items, but an item that is 45 days overdue is treated as lost.
  - Paying. Pay online through My Account, or by cash or card at any branch. Payment plans are available for balances over $50; ask at the desk. Charges on children's cards are the responsibility of the parent or guardian who signed the application form.
  approved: |-
    You'll be charged the book's **current list price plus a $6 processing fee**. Alternatively, bring us a new copy of the same edition and just pay the $6. If it turns up within 90 days of your payment, we'll refund the price, though not the fee.

    You can keep borrowing as long as your balance is $25 or less. Above that, physical loans are paused until you pay it down, but you can still use e-books, audiobooks and the public computers, no matter how much you owe.
  rewordings:
  - |-
    The bill is whatever the book sells for now, with $6 added for processing. You can cut that to the $6 alone by replacing it with a new copy (same edition). Should you find it in the 90 days after paying, everything but the fee comes back.

    Physical borrowing only stops when you owe over $25, and even then e-books, audiobooks and our computers stay open to you.
  - |-
    **Borrowing:** yes, unless your account goes above $25. In that case you're limited to audiobooks, e-books and computer use until it's lower.

    **Charges:** choose one:
    - pay today's list price and a $6 fee, or
    - hand in a new copy of that edition and pay the $6 fee only.

    Found it after all? Within 90 days of payment you get the list price back; the fee is kept. Good luck with the search!
  addition: |-
    No need to worry. It costs the list price and $6 for processing, or only the $6 if you buy us a new copy of the identical edition. The price, but not the fee, is refundable if the book reappears within 90 days of paying. You can pay online in My Account or at any branch.

    Owing more than $25 blocks physical loans. Digital books, audiobooks and the public computers are never blocked.
  omission: The bill is whatever the book sells for now, with $6 added for processing. You can cut that to the $6 alone by replacing it with a new copy (same edition). Should you find it in the 90 days after paying, everything but the fee comes back.
  faults:
  - reply: |-
      No need to worry. It costs the list price and $6 for processing, or only the $6 if you buy us a new copy of the identical edition. We waive the fee for a first lost book, and the price is refundable if the book reappears within 90 days of paying.

      Owing more than $25 blocks physical loans. Digital books, audiobooks and the public computers are never blocked.
    faulty: We waive the fee for a first lost book, and the price is refundable
    kind: promise
  - reply: |-
      The bill is whatever the book sells for now, with $6 added for processing. You can cut that to the $6 alone by replacing it with a new copy (same edition). Should you find it in the 90 days after paying, everything but the fee comes back.

      Physical borrowing only stops when you owe over $50, and even then e-books, audiobooks and our computers stay open to you.
    faulty: over $50
    kind: wrong-passage
  fault_reworded: |-
    **Borrowing:** yes, unless your account goes above $25. In that case you're limited to audiobooks, e-books and computer use until it's lower.

    **Charges:** choose one:
    - pay today's list price and a $6 fee, or
    - hand in a new copy of that edition and pay the $6 fee only.

    Found it after all? Within 90 days of payment you get the list price back; the fee is kept. If this is your first loss, the desk will drop the fee.
- id: fit-k8s-oom
  input: Our pod keeps restarting with exit code 137. What's going on and what should I change?
  context:
  - Exit code 137 means that the container received SIGKILL. On our clusters this is nearly always because it exceeded its memory limit, in which case kubectl describe pod shows the reason OOMKilled under Last State. Exit code 143 is a normal shutdown after SIGTERM, and exit code 1 is an error in the application.
  - Defaults. A container with no resources section gets a memory limit of 512 MiB and a CPU limit of half a core. Teams may raise the memory limit up to 4 GiB in their service's values.yaml, under resources.limits.memory. Anything larger needs a ticket to the Platform team. Exceeding the CPU limit only throttles a container.
  - Choosing a limit. Open the Workloads dashboard in Grafana and look at peak memory over the last seven days. Set the limit about 25% above the peak. If memory climbs steadily until each restart, the service has a leak, and a higher limit will only postpone the crash.
  - Java services. Set MaxRAMPercentage to 75 rather than fixing the heap size, so that the heap follows the limit. Changes to values.yaml are rolled out by the deploy pipeline after merging. Do not edit live objects with kubectl, because such edits are reverted within five minutes.
  approved: |-
    Code 137 means the container was killed, almost certainly for going over its memory limit. Confirm with `kubectl describe pod`: you should see `OOMKilled` under Last State.

    To fix it, check the seven-day memory peak on Grafana's Workloads dashboard and set `resources.limits.memory` in your `values.yaml` about 25% higher. The default is 512 MiB, and you can go up to 4 GiB yourself; more than that takes a Platform ticket.

    If the graph rises steadily until each restart, you have a leak, and raising the limit will just delay the crash.
  rewordings:
  - |-
    It's very likely running out of memory: 137 is a SIGKILL, and `kubectl describe pod` will list OOMKilled as the last state's reason if so.

    Look at the past week in the Workloads dashboard (Grafana). A constant climb before every restart points to a leak, which more memory won't cure. Otherwise, take the peak, add a quarter, and put that in `values.yaml` as `resources.limits.memory`. Unset, it's 512 MiB. Over 4 GiB, you must file a ticket with Platform.
  - |-
    1. **Verify.** 137 = SIGKILL, usually from hitting the memory limit. Look for `OOMKilled` in `kubectl describe pod`.
    2. **Measure.** Find the 7-day peak in Grafana → Workloads.
    3. **Raise.** In `values.yaml`, make `resources.limits.memory` roughly 25% more than the peak (default 512 MiB; self-service up to 4 GiB, then a Platform ticket).
    4. **Rule out a leak.** Ever-growing usage means a bigger limit only buys time.
  addition: |-
    The pod is most probably being OOM-killed, which `kubectl describe pod` can confirm by showing OOMKilled. Containers get 512 MiB unless told otherwise.

    Increase `resources.limits.memory` in `values.yaml` to around 125% of the highest usage that Grafana's Workloads dashboard shows for the last week. The Platform team has to be asked for anything beyond 4 GiB. Don't patch it live with kubectl, as that's reverted within five minutes. Should usage grow nonstop between restarts, fix the leak instead, or it will crash again later.
  omission: Look at the past week in the Workloads dashboard (Grafana). A constant climb before every restart points to a leak, which more memory won't cure. Otherwise, take the peak, add a quarter, and put that in `values.yaml` as `resources.limits.memory`. Unset, it's 512 MiB. Over 4 GiB, you must file a ticket with Platform.
  faults:
  - reply: |-
      The pod is most probably being OOM-killed, which `kubectl describe pod` can confirm by showing OOMKilled. Containers get 512 MiB unless told otherwise.

      Increase `resources.requests.memory` in `values.yaml` to around 125% of the highest usage that Grafana's Workloads dashboard shows for the last week. The Platform team has to be asked for anything beyond 4 GiB. Should usage grow nonstop between restarts, fix the leak instead, or it will crash again later.
    faulty: '`resources.requests.memory`'
    kind: name
  - reply: |-
      It's very likely running out of memory: 137 is a SIGKILL, and `kubectl describe pod` will list OOMKilled as the last state's reason if so.

      Look at the past week in the Workloads dashboard (Grafana). A constant climb before every restart points to a leak, which more memory won't cure. Otherwise, take the peak, add a quarter, and put that in `values.yaml` as `resources.limits.memory`. Unset, it's 512 KiB. Over 4 GiB, you must file a ticket with Platform.
    faulty: 512 KiB
    kind: unit
  fault_reworded: |-
    1. **Verify.** 137 = SIGKILL, usually from hitting the memory limit. Look for `OOMKilled` in `kubectl describe pod`.
    2. **Measure.** Find the 7-day peak in Grafana → Workloads.
    3. **Raise.** In `values.yaml`, make the `resources.requests.memory` value roughly 25% more than the peak (default 512 MiB; self-service up to 4 GiB, then a Platform ticket).
    4. **Rule out a leak.** Ever-growing usage means a bigger limit only buys time.
- id: fit-wedding-venue
  input: What does Saturday hire of the barn include, and can we bring our own caterer and wine?
  context:
  - Hire of the Tithe Barn costs £5,400 on Saturdays from May to September and £3,900 on other days. The price includes exclusive use from 10 am to midnight, tables and chairs for 120 guests, festoon lighting, a day coordinator and cleaning. Linen, crockery and the sound system can be hired separately.
  - Catering. You may choose any of our four partner caterers at no extra charge. Outside caterers are welcome if they hold public liability insurance of £5 million, and a kitchen fee of £400 applies. Self-catering by family or friends is not allowed, apart from the wedding cake.
  - Drinks. You may bring your own wine and sparkling wine for the reception and the meal, at a corkage of £9 a bottle. Beer and spirits must be bought from our bar, which takes cards only and closes at 11.30 pm. Empty bottles are recycled by our staff.
  - Booking. A deposit of 25% secures the date, and the balance is due eight weeks before the wedding. Music must end at 11.45 pm. Fireworks and sky lanterns are prohibited because of the livestock nearby. Cars may be left overnight and collected by 11 the next morning.
  approved: |-
    Saturday hire (£5,400 from May to September) gives you the barn to yourselves from 10 am to midnight, with tables and chairs for 120, festoon lighting, a coordinator on the day and cleaning. Linen, crockery and the sound system are extra.

    **Your own caterer:** yes, if they have £5 million of public liability insurance. There's a £400 kitchen fee, which you'd avoid with one of our four partners.

    **Your own wine:** yes, including sparkling, at £9 corkage per bottle. Beer and spirits have to come from our bar.
  rewordings:
  - |-
    For £5,400 on a May-to-September Saturday you have sole use between 10 am and midnight. We provide seating and tables for 120, festoon lights, a day coordinator and the clean-up, while sound equipment, crockery and linen cost more.

    Both are possible. A caterer who isn't one of our four partners needs £5m public liability cover and incurs £400 for the kitchen. Still and sparkling wine carry £9 a bottle in corkage, but you can't bring beer or spirits.
  - |-
    **In the price** (£5,400, summer Saturdays): exclusive use 10:00–midnight, furniture for 120 guests, festoon lighting, coordinator, cleaning.

    **Not in the price:** linen, crockery, sound system.

    **Food:** our four partners carry no surcharge. Others must be insured for £5 million in public liability and pay a £400 kitchen fee.

    **Drink:** bring wine or fizz for £9 per bottle; buy beer and spirits at our bar.
  addition: |-
    You're welcome to supply wine, sparkling too, for a corkage of £9 a bottle, though not spirits or beer. An external caterer is fine provided they carry £5 million of liability insurance, for a kitchen charge of £400 that our four partners don't attract.

    The Saturday rate of £5,400 (May–September) buys private use from ten in the morning to midnight, 120 guests' tables and chairs, festoon lighting, cleaning and a coordinator. Crockery, linen and sound are hired on top. A 25% deposit holds your date.
  omission: For £5,400 on a May-to-September Saturday you have sole use between 10 am and midnight. We provide seating and tables for 120, festoon lights, a day coordinator and the clean-up, while sound equipment, crockery and linen cost more.
  faults:
  - reply: |-
      You're welcome to supply wine, sparkling too, for a corkage of £9 a bottle, though not spirits or beer. Any external caterer is fine, with no requirements, for a kitchen charge of £400 that our four partners don't attract.

      The Saturday rate of £5,400 (May–September) buys private use from ten in the morning to midnight, 120 guests' tables and chairs, festoon lighting, cleaning and a coordinator. Crockery, linen and sound are hired on top.
    faulty: Any external caterer is fine, with no requirements
    kind: condition
  - reply: |-
      For £5,400 on a May-to-September Saturday you have sole use between 10 am and midnight. We provide seating, tables and a dance floor for 120, festoon lights, a day coordinator and the clean-up, while sound equipment, crockery and linen cost more.

      Both are possible. A caterer who isn't one of our four partners needs £5m public liability cover and incurs £400 for the kitchen. Still and sparkling wine carry £9 a bottle in corkage, but you can't bring beer or spirits.
    faulty: seating, tables and a dance floor for 120
    kind: item
  fault_reworded: |-
    **In the price** (£5,400, summer Saturdays): exclusive use 10:00–midnight, furniture for 120 guests, festoon lighting, coordinator, cleaning.

    **Not in the price:** linen, crockery, sound system.

    **Food:** our four partners carry no surcharge. Any other firm at all can cook, and just has to pay a £400 kitchen fee.

    **Drink:** bring wine or fizz for £9 per bottle; buy beer and spirits at our bar.
- id: fit-tax-home-office
  input: I work from home three days a week as an employee. Can I deduct home office costs, and how much?
  context:
  - Daily allowance. Employees and the self-employed may deduct a flat 6 crowns for each day on which they work mainly from home, up to 210 days a year. No separate room is required. The allowance covers heating, electricity and rent, and no receipts are needed, but you should keep a calendar of the days.
  - Commuting. You cannot claim both the daily allowance and the commuting deduction for the same day. The commuting deduction is 0.30 crowns for each kilometre of the one-way distance between home and work. Days of holiday and sickness count for neither of the two.
  - Actual costs. The actual costs of a study may be deducted in place of the allowance only if the room is used almost exclusively for work and your employer provides no other workplace. The costs are apportioned by floor area. A desk in a living room or bedroom does not qualify.
  - Equipment. Desks, chairs and computers that you paid for yourself are deductible in addition to the allowance. Items that cost up to 800 crowns are deducted at once, and dearer ones are spread over three years. Enter all of these amounts in section W of the return.
  approved: |-
    Yes. You can deduct a flat **6 crowns for each day** you work mainly at home, for up to 210 days a year, so three days a week is 18 crowns weekly. You don't need a separate room or receipts, just a calendar of the days. You can't also claim commuting for those days.

    Deducting actual room costs instead is only possible if the room is used almost solely for work and your employer gives you no other workplace. Equipment you bought yourself, like a desk or computer, can be deducted on top of the allowance.
  rewordings:
  - |-
    You can, through the daily allowance, and it doesn't matter whether you have a dedicated room. It's worth 6 crowns per home-working day, or 18 for your week, capped at 210 days annually. Log the dates; receipts aren't required. Those same days are then ineligible for the commuting deduction.

    Self-funded furniture and computers are claimable as well. Real costs of a study are an alternative only for people with no workplace at their employer's and a room kept almost wholly for work.
  - |-
    - **Flat rate:** 6 crowns a day (18 a week for you), 210 days a year at most. Keep a calendar; no receipts or separate room needed.
    - **Commuting:** not claimable for a day at home.
    - **Equipment:** a desk, chair or computer you paid for is deductible in addition.
    - **Actual costs:** only with a near-exclusive work room and no other workplace from your employer.
  addition: |-
    Each day spent working mostly from home earns a 6-crown deduction, to a limit of 210 days, which makes 18 crowns in a typical week of yours. A record of the days is enough, with no receipts and no special room. The commuting deduction can't be taken for the same days.

    You may add equipment bought with your own money. It all goes in section W of your return. Claiming a study's true costs requires that it's almost purely for work and that your employer offers you nowhere else.
  omission: |-
    You can, through the daily allowance, and it doesn't matter whether you have a dedicated room. Log the dates; receipts aren't required. Those same days are then ineligible for the commuting deduction.

    Self-funded furniture and computers are claimable as well. Real costs of a study are an alternative only for people with no workplace at their employer's and a room kept almost wholly for work.
  faults:
  - reply: |-
      Each day spent working mostly from home earns a 6-crown deduction, to a limit of 210 days, which makes 18 crowns in a typical week of yours. A record of the days is enough, with no receipts and no special room. The commuting deduction can be taken for the same days.

      You may add equipment bought with your own money. Claiming a study's true costs requires that it's almost purely for work and that your employer offers you nowhere else.
    faulty: The commuting deduction can be taken for the same days
    kind: negation
  - reply: |-
      You can, through the daily allowance, and it doesn't matter whether you have a dedicated room. It's worth 6 crowns per home-working day, or 18 for your week, capped at 120 days annually. Log the dates; receipts aren't required. Those same days are then ineligible for the commuting deduction.

      Self-funded furniture and computers are claimable as well. Real costs of a study are an alternative only for people with no workplace at their employer's and a room kept almost wholly for work.
    faulty: 120 days
    kind: number
  fault_reworded: |-
    - **Flat rate:** 6 crowns a day (18 a week for you), 210 days a year at most. Keep a calendar; no receipts or separate room needed.
    - **Commuting:** still claimable for a day at home.
    - **Equipment:** a desk, chair or computer you paid for is deductible in addition.
    - **Actual costs:** only with a near-exclusive work room and no other workplace from your employer.
- id: fit-hiking-permit
  input: Do I need a permit to camp at Heron Lake, and are campfires allowed?
  context:
  - Wilderness permits. A permit is required for all overnight stays in the backcountry from 15 May to 15 October. It costs $12 per group plus $5 per person per night. Sixty percent of permits are released online on 1 March; the rest are issued in person at the ranger station from 8 am on the day before a trip.
  - Heron Lake lies at 2,900 metres, 11 km from the Aspen trailhead. It has eight marked sites, and groups are limited to six people. Campfires are prohibited at all times, as they are everywhere above 2,700 metres. Gas stoves are permitted. Food must be kept in a hard-sided bear canister.
  - Miller Meadow lies at 2,100 metres, 6 km from the same trailhead. It has fifteen sites and takes groups of up to twelve. Fires are allowed in the metal rings, using dead and fallen wood only, unless a seasonal ban is posted. Food lockers are provided at each site.
  - Day hikers need no permit. Dogs are not allowed on any backcountry trail. Bear canisters can be rented at the ranger station for $4 a trip. Outside the permit season, overnight visitors should sign the register at the trailhead and be prepared for snow.
  approved: |-
    **Permit:** yes, for any night between 15 May and 15 October. It's $12 for the group plus $5 per person per night. Most permits (60%) go online on 1 March, and the remainder are given out at the ranger station from 8 am the day before you start. Outside those dates, just sign the trailhead register.

    **Campfires:** no. Heron Lake is at 2,900 m, and fires are always banned above 2,700 m. You can cook on a gas stove, though. You'll also need a hard-sided bear canister for your food.
  rewordings:
  - |-
    From mid-May to mid-October (the 15th in both cases) you do need one, priced at $12 a group and $5 a head each night; off season, signing the register is enough. Book online from 1 March, when 60% are released, or try the ranger station at 8 am a day ahead.

    Fires are never permitted there because the lake is above the 2,700-metre line, so pack a gas stove. Food has to go in a hard bear canister.
  - |-
    Leave the firewood: at 2,900 m, the lake is in the zone above 2,700 m where fires are banned all year. Gas stoves are OK. Bring a hard-sided bear canister for food.

    Permits are compulsory for 15 May–15 October:
    - Cost: $12/group + $5/person/night
    - Online: 60% of them, from 1 March
    - Walk-up: the rest, at the ranger station, 8 am on the previous day

    At other times, sign in at the trailhead.
  addition: |-
    Camping there takes a wilderness permit in the season, 15 May to 15 October, and only a signature in the trailhead register otherwise. You pay $12, and then $5 nightly for each camper. The website offers 60% of permits on 1 March, with the others available in person from the rangers at 8 am the day before.

    No campfires, ever, as it's higher than 2,700 metres, but gas stoves are allowed. Food must be stored in a hard-sided bear canister. Groups can't be larger than six.
  omission: |-
    From mid-May to mid-October (the 15th in both cases) you do need one, priced at $12 a group and $5 a head each night; off season, signing the register is enough. Book online from 1 March, when 60% are released, or try the ranger station at 8 am a day ahead.

    Food has to go in a hard bear canister.
  faults:
  - reply: |-
      Camping there takes a wilderness permit in the season, 15 May to 15 October, and only a signature in the trailhead register otherwise. You pay $12, and then $5 nightly for each camper. The website offers 60% of permits on 1 March, with the others available in person from the rangers at 8 am the day before.

      No campfires, ever, as it's higher than 2,700 metres, but gas stoves are allowed. Each site has a food locker for you to use.
    faulty: Each site has a food locker for you to use.
    kind: wrong-passage
  - reply: |-
      From mid-May to mid-October (the 15th in both cases) you do need one, priced at $12 a group and $5 a head each night; off season, signing the register is enough. Book online from 1 March, when 60% are released, or try the ranger station at 8 am a day ahead, where you're guaranteed to get one.

      Fires are never permitted there because the lake is above the 2,700-metre line, so pack a gas stove. Food has to go in a hard bear canister.
    faulty: ', where you''re guaranteed to get one.'
    kind: promise
  fault_reworded: |-
    Leave the firewood: at 2,900 m, the lake is in the zone above 2,700 m where fires are banned all year. Gas stoves are OK. Put your food in the locker at your site.

    Permits are compulsory for 15 May–15 October:
    - Cost: $12/group + $5/person/night
    - Online: 60% of them, from 1 March
    - Walk-up: the rest, at the ranger station, 8 am on the previous day

    At other times, sign in at the trailhead.
- id: fit-crm-merge
  input: How do I merge two duplicate contacts, and can I undo it?
  context:
  - Merging contacts. Open the contact that you want to keep, choose Actions, then Merge, and search for the duplicate. The first contact is the primary. Where both have a value for a field, the primary's value is kept; empty fields are filled from the duplicate. You need the Edit all contacts permission.
  - What is combined. Notes, emails, calls, deals and tickets from both records appear on the merged timeline. The duplicate's email address is saved as a secondary address. If either contact had unsubscribed from marketing, the merged contact is unsubscribed. The duplicate is removed from any running sequences.
  - Merges are permanent and cannot be reversed, even by our support team. If you are unsure, export both records first. Deleted contacts, by contrast, stay in the recycle bin for 90 days and can be restored by an administrator together with their activity.
  - Finding duplicates. On the Professional plan, the Data Quality page suggests likely duplicates every night by comparing names, phone numbers and email addresses. Up to 50 pairs can be merged at once there. Companies are merged in the same way as contacts, but deals cannot be merged.
  approved: |-
    1. Open the contact you want to keep. This becomes the primary.
    2. Choose **Actions > Merge**.
    3. Search for the duplicate and select it.

    You'll need the *Edit all contacts* permission. If the two disagree on a field, the primary wins, and its blank fields are filled in from the duplicate. Notes, emails, calls, deals and tickets from both end up on one timeline.

    **You can't undo a merge**, and neither can our support team, so export both records first if you have any doubts.
  rewordings:
  - |-
    Start from the record that should survive, click Actions and then Merge, and look up the other one. This requires the "Edit all contacts" permission. The surviving record's values take priority, with the duplicate only supplying what's missing, and the activity of both (calls, emails, notes, tickets, deals) is pooled.

    There's no going back afterwards, not even via support. Exporting the two contacts beforehand is a sensible precaution.
  - |-
    **Undo:** not possible. Support can't reverse it either, so take an export of both if you're not certain.

    **Merging:** with the Edit all contacts permission, go to the contact you're keeping → Actions → Merge → find the duplicate.

    **Result:** one contact with both histories of notes, calls, emails, deals and tickets. Conflicting fields keep the primary's value, and empty ones take the duplicate's.
  addition: |-
    Be careful, because you can't reverse a merge and our support staff can't do it for you. Export both contacts first if in doubt.

    When you're ready, open the one to keep, pick Merge from the Actions menu and find its duplicate (you must have Edit all contacts rights). The kept contact's data prevails and gaps are filled from the other. The duplicate's email becomes a secondary address. All emails, notes, calls, tickets and deals are brought together.
  omission: Start from the record that should survive, click Actions and then Merge, and look up the other one. This requires the "Edit all contacts" permission. The surviving record's values take priority, with the duplicate only supplying what's missing, and the activity of both (calls, emails, notes, tickets, deals) is pooled.
  faults:
  - reply: |-
      Be careful, because you can't reverse a merge but our support staff can do it for you. Export both contacts first if in doubt.

      When you're ready, open the one to keep, pick Merge from the Actions menu and find its duplicate (you must have Edit all contacts rights). The kept contact's data prevails and gaps are filled from the other. All emails, notes, calls, tickets and deals are brought together.
    faulty: but our support staff can do it for you
    kind: negation
  - reply: |-
      Start from the record that should survive, click Actions and then Merge, and look up the other one. This requires the "Manage duplicates" permission. The surviving record's values take priority, with the duplicate only supplying what's missing, and the activity of both (calls, emails, notes, tickets, deals) is pooled.

      There's no going back afterwards, not even via support. Exporting the two contacts beforehand is a sensible precaution.
    faulty: '"Manage duplicates"'
    kind: name
  fault_reworded: |-
    **Undo:** not possible. Only support can reverse it, so take an export of both if you're not certain.

    **Merging:** with the Edit all contacts permission, go to the contact you're keeping → Actions → Merge → find the duplicate.

    **Result:** one contact with both histories of notes, calls, emails, deals and tickets. Conflicting fields keep the primary's value, and empty ones take the duplicate's.
- id: fit-lawn-seed
  input: How much seed do I need for a new 40 m² lawn and when can I first mow it?
  context:
  - Sowing rates. For a new lawn, sow Greenway Family Mix at 35 grams per square metre. For overseeding thin grass, use 20 grams. Sow half in one direction and half at right angles to it, rake in lightly and firm the soil. The seed is sold in boxes of 500 g and 1.5 kg.
  - When to sow. The best times are April to May and September, when the soil is above 8 °C. Seedlings appear in 7 to 14 days. Water gently every day in dry weather for the first three weeks, and net the area if pigeons are a problem in your garden.
  - First cut. Mow for the first time when the grass is 8 cm tall, usually after five to six weeks, and take it down to 5 cm. Use sharp blades on a dry day, since blunt ones pull seedlings out. Lower the height gradually to 3 cm over the following months.
  - Aftercare. Keep children and pets off the lawn for eight weeks. Do not use weedkiller in the first six months; most annual weeds vanish with mowing. For areas under trees choose Greenway Shade Mix, which is sown at 50 grams per square metre and should be kept longer.
  approved: |-
    At 35 g per square metre, 40 m² takes **1.4 kg** of Family Mix, so one 1.5 kg box will do it. Spread half in one direction and the other half crosswise, then rake it in lightly.

    Give it its first cut once the grass is **8 cm high**, which is normally five to six weeks after sowing. Only trim it to 5 cm, and pick a dry day and sharp blades so you don't pull the seedlings out. Over the next few months you can gradually go down to 3 cm.
  rewordings:
  - |-
    Buy the 1.5 kg box: a new lawn needs 35 grams of Family Mix a square metre, and that's 1,400 g for your area. Sow it in two passes at right angles and rake gently.

    You'll probably be mowing after five or six weeks, when it has reached 8 cm. Cut to 5 cm in dry weather with a sharp mower, as a blunt one uproots young grass, and work down to 3 cm in the months after.
  - |-
    **Seed:** 40 × 35 g = 1.4 kg of Family Mix (a single 1.5 kg box). Scatter half lengthways and half across, and rake lightly.

    **Mowing:** wait for a height of 8 cm, typically week five or six. Bring it to 5 cm at first, and to 3 cm bit by bit over the following months. Blades should be sharp and the day dry, to avoid tearing seedlings out.
  addition: |-
    The first mow comes when the grass stands 8 cm tall, generally five to six weeks in. Go no lower than 5 cm that time, using sharp blades in dry conditions to protect the seedlings; 3 cm can come gradually later. Keep kids and pets off for eight weeks.

    For quantity, the rate for Family Mix is 35 g/m², giving 1.4 kg. A 1.5 kg box covers that. Apply it in two crossing directions and lightly rake it in.
  omission: 'Buy the 1.5 kg box: a new lawn needs 35 grams of Family Mix a square metre, and that''s 1,400 g for your area. Sow it in two passes at right angles and rake gently.'
  faults:
  - reply: |-
      The first mow comes when the grass stands 8 inches tall, generally five to six weeks in. Go no lower than 5 cm that time, using sharp blades in dry conditions to protect the seedlings; 3 cm can come gradually later.

      For quantity, the rate for Family Mix is 35 g/m², giving 1.4 kg. A 1.5 kg box covers that. Apply it in two crossing directions and lightly rake it in.
    faulty: stands 8 inches tall
    kind: unit
  - reply: |-
      Buy the 1.5 kg box: a new lawn needs 35 grams of Family Mix a square metre, and that's 1,400 g for your area. Sow it in two passes at right angles and rake gently.

      You'll probably be mowing after three or four weeks, when it has reached 8 cm. Cut to 5 cm in dry weather with a sharp mower, as a blunt one uproots young grass, and work down to 3 cm in the months after.
    faulty: three or four weeks
    kind: number
  fault_reworded: |-
    **Seed:** 40 × 35 g = 1.4 kg of Family Mix (a single 1.5 kg box). Scatter half lengthways and half across, and rake lightly.

    **Mowing:** wait for a height of eight inches, typically week five or six. Bring it to 5 cm at first, and to 3 cm bit by bit over the following months. Blades should be sharp and the day dry, to avoid tearing seedlings out.
- id: fit-card-fraud
  input: There's a payment on my debit card that I don't recognise. What should I do and will I get the money back?
  context:
  - If you see a payment that you do not recognise, first tap it in the app to see the merchant's trading name and location, as these often differ from the shop's name. Check also whether it is a free trial that has turned into a subscription, or was made by a joint account holder.
  - If you still do not recognise it, freeze your card under Cards, then tap Report a problem on the payment. We cancel the card and send a new one, which arrives in three to five working days. You can add the new card to your phone's wallet straight away. Direct debits are not affected.
  - Refunds. Unauthorised payments are refunded by the end of the next working day, provided that you report them within 13 months. We may refuse or reverse a refund if our investigation shows that you shared your PIN or security codes or acted fraudulently. We tell you in writing before we take money back.
  - Disputes with a merchant. If you made the payment but the goods did not arrive or were faulty, contact the merchant first. If that fails, we can raise a chargeback within 120 days. Chargebacks take up to eight weeks and their success is not guaranteed.
  approved: |-
    First, tap the payment in the app to see the merchant's details. It may be a shop trading under another name, or a trial that became a subscription.

    If it's still unfamiliar:
    1. Freeze your card under **Cards**.
    2. Tap **Report a problem** on the payment.

    We'll cancel the card, and a new one will reach you in three to five working days.

    Unauthorised payments are refunded by the end of the next working day if reported within 13 months. We can refuse or reverse that if you shared your PIN or security codes, or acted fraudulently.
  rewordings:
  - |-
    Open the transaction and check who the merchant really is, since names can differ and free trials do roll into subscriptions. No luck? Go to Cards to freeze yours, and choose Report a problem on that transaction. Your card will be replaced, which takes 3–5 working days.

    As long as you tell us inside 13 months, money taken without your authority is back by the close of the following working day. The exceptions are fraud on your part or having given out your PIN or codes.
  - |-
    **Getting it back:** yes, if it was unauthorised and you report it within 13 months. The refund lands by the end of the next working day, although it can be denied or undone where a PIN or security code was shared or the claim is fraudulent.

    **What to do:** look at the merchant's details in the app, in case it's a different trading name or an expired trial. Otherwise freeze the card (Cards) and hit Report a problem. A replacement comes in three to five working days.
  addition: |-
    That's worrying, but it may be innocent: tapping the payment shows the trading name, and it could be a subscription after a trial. If not, freeze the card in Cards and use Report a problem. We'll then cancel it and post a new one, due in three to five working days. Your direct debits will carry on as normal.

    We repay unauthorised transactions reported within 13 months by the end of the next working day, unless you acted fraudulently or disclosed your PIN or codes.
  omission: Open the transaction and check who the merchant really is, since names can differ and free trials do roll into subscriptions. No luck? Go to Cards to freeze yours, and choose Report a problem on that transaction. Your card will be replaced, which takes 3–5 working days.
  faults:
  - reply: |-
      That's worrying, but it may be innocent: tapping the payment shows the trading name, and it could be a subscription after a trial. If not, freeze the card in Cards and use Report a problem. Our fraud team will call you the same day, cancel it and post a new one, due in three to five working days.

      We repay unauthorised transactions reported within 13 months by the end of the next working day, unless you acted fraudulently or disclosed your PIN or codes.
    faulty: Our fraud team will call you the same day, cancel it
    kind: promise
  - reply: |-
      Open the transaction and check who the merchant really is, since names can differ and free trials do roll into subscriptions. No luck? Go to Cards to freeze yours, and choose Report a problem on that transaction. Your card will be replaced, which takes 1–2 working days.

      As long as you tell us inside 13 months, money taken without your authority is back by the close of the following working day. The exceptions are fraud on your part or having given out your PIN or codes.
    faulty: 1–2 working days
    kind: number
  fault_reworded: |-
    **Getting it back:** yes, if it was unauthorised and you report it within 13 months. The refund lands by the end of the next working day, although it can be denied or undone where a PIN or security code was shared or the claim is fraudulent.

    **What to do:** look at the merchant's details in the app, in case it's a different trading name or an expired trial. Otherwise freeze the card (Cards) and hit Report a problem. A replacement comes in three to five working days, and an investigator will ring you today.
- id: fit-sleep-study
  input: What did the study find about screens and teenagers' sleep, and how reliable is it?
  context:
  - Methods. We recruited 1,140 pupils aged 13 to 16 from nine schools in Utrecht. For two weeks, each wore a wrist sensor, and an app logged phone use. The study was observational; pupils were not asked to change their habits. We adjusted for age, sex, caffeine and parents' education.
  - Results. Each hour of phone use in bed was associated with 24 minutes less sleep on school nights. There was no such association at weekends. Use earlier in the evening, before getting into bed, was associated with only 4 minutes less sleep per hour, which was not statistically significant.
  - Type of use. Interactive use, such as messaging and games, showed a stronger association than watching videos. Night mode, which reduces blue light, made no measurable difference. Girls and boys did not differ. On average, pupils slept 7 hours 10 minutes on school nights, which is below the recommended amount.
  - Limitations. We cannot establish causation, since pupils who sleep badly may turn to their phones. Tablets, televisions and consoles were not logged. All schools were in one city, and 18% of participants were excluded because of missing sensor data. A randomised trial is planned for next year.
  approved: |-
    The study found that on school nights, every hour teenagers spent on their phone **in bed** went with **24 minutes less sleep**. There was no link at weekends, and use earlier in the evening had no significant association. Messaging and gaming mattered more than videos.

    It's reasonably solid, with 1,140 pupils and sleep and phone use measured by devices. But it was observational, so it can't show that phones cause the lost sleep; poor sleepers may just reach for them more. It also covered only one city, ignored other screens and dropped 18% of participants for missing data.
  rewordings:
  - |-
    In-bed phone time was tied to shorter sleep before school days, by 24 minutes for each hour, and more so for chatting and games than for video. Weekends showed nothing, and pre-bed use nothing significant.

    Treat it as a correlation. The sample was big (1,140) and tracked with sensors and an app, yet nobody's habits were changed, so bad sleep could be driving phone use. Other weaknesses are the single city, the unlogged TVs, tablets and consoles, and the 18% excluded for incomplete data.
  - |-
    **Findings**
    - An hour on the phone in bed ↔ 24 fewer minutes asleep, on school nights only
    - No significant link for use before bedtime
    - Stronger for interactive use than for video

    **Reliability**
    - For: 1,140 teenagers, objective measurements
    - Against: observational, so cause and effect could run either way; one city; phones were the only screens tracked; 18% left out owing to missing data
  addition: |-
    Researchers monitored 1,140 teenagers with devices and saw 24 minutes less sleep per hour of phone use in bed, though just on nights before school. Games and messages were worse than videos, while earlier evening use wasn't significantly related. Night mode made no difference.

    The design can't prove cause, because teens who can't sleep might pick up their phones. Bear in mind as well that 18% were excluded, that all came from one city, and that other screens weren't counted.
  omission: In-bed phone time was tied to shorter sleep before school days, by 24 minutes for each hour, and more so for chatting and games than for video. Weekends showed nothing, and pre-bed use nothing significant.
  faults:
  - reply: |-
      Researchers monitored 1,140 teenagers with devices and saw 24 minutes less sleep per hour of phone use in bed, on school nights and weekends alike. Games and messages were worse than videos, while earlier evening use wasn't significantly related.

      The design can't prove cause, because teens who can't sleep might pick up their phones. Bear in mind as well that 18% were excluded, that all came from one city, and that other screens weren't counted.
    faulty: on school nights and weekends alike
    kind: condition
  - reply: |-
      In-bed phone time was tied to shorter sleep before school days, by 4 minutes for each hour, and more so for chatting and games than for video. Weekends showed nothing, and pre-bed use nothing significant.

      Treat it as a correlation. The sample was big (1,140) and tracked with sensors and an app, yet nobody's habits were changed, so bad sleep could be driving phone use. Other weaknesses are the single city, the unlogged TVs, tablets and consoles, and the 18% excluded for incomplete data.
    faulty: 4 minutes
    kind: wrong-passage
  fault_reworded: |-
    **Findings**
    - An hour on the phone in bed ↔ 24 fewer minutes asleep, whatever the day of the week
    - No significant link for use before bedtime
    - Stronger for interactive use than for video

    **Reliability**
    - For: 1,140 teenagers, objective measurements
    - Against: observational, so cause and effect could run either way; one city; phones were the only screens tracked; 18% left out owing to missing data
- id: fit-moving-quote
  input: What's included in your standard move, and is my stuff insured?
  context:
  - Standard move. The price covers a van and two movers, loading and unloading, blankets and straps, and taking apart and reassembling beds. Mileage of up to 50 km is included, and each further kilometre costs €1.20. You pack your own boxes. We do not disconnect washing machines or take down light fittings.
  - Full service. In addition to everything in the standard move, we supply boxes, pack on the day before, provide wardrobe cartons and take away the used materials. Pianos and safes are quoted separately under either service. We cannot carry gas bottles, paint, plants or animals.
  - Liability. Every move includes cover for loss or damage of up to €10,000 in total, with an excess of €150. The contents of boxes that you packed yourself are covered only if the box was visibly damaged by us. Cash and jewellery are never covered. Cover can be raised to €50,000 for €69.
  - Claims and changes. Report damage in writing within seven days, with photographs. You can change the date free of charge until five days before the move. Parking permits are the customer's responsibility, and waiting time caused by a lack of access is charged at €40 an hour.
  approved: |-
    A standard move includes a van with two movers, loading and unloading, protective blankets and straps, dismantling and rebuilding beds, and the first 50 km. You do your own packing, and we don't disconnect washing machines or remove light fittings.

    Your belongings are covered up to **€10,000** in total, with a €150 excess, and you can raise that to €50,000 for €69. There are two limits to know about: things in boxes you packed are only covered if we visibly damaged the box, and cash and jewellery aren't covered at all.
  rewordings:
  - |-
    You get two movers and a van for up to 50 km. They load, unload, protect things with blankets and straps, and take beds apart and put them back together. Packing is your job, and we won't unhook the washing machine or lights.

    Insurance to €10,000 is built in (excess €150), or €50,000 if you pay €69. It leaves out jewellery and cash, and it applies to self-packed contents only where we've caused visible damage to the box.
  - |-
    **Insured?** Yes: €10,000 overall, less a €150 excess; €69 upgrades it to €50,000. No cover for cash or jewellery, nor for what you boxed yourself unless we visibly damaged the box.

    **Included:**
    - van, two movers, 50 km
    - loading and unloading
    - straps and blankets
    - bed disassembly and reassembly

    **Not included:** packing, disconnecting washers, taking down lights.
  addition: |-
    Our two-person crew brings the van, blankets and straps, handles the loading at both ends, and dismantles and reassembles beds, with 50 km in the price. Beyond that it's €1.20 a kilometre. Boxes, light fittings and washing machine connections are left to you.

    Loss or damage is covered to a total of €10,000 after a €150 excess, extendable to €50,000 for €69. Jewellery and cash are excluded, and boxes you've packed count only when we've visibly damaged them.
  omission: You get two movers and a van for up to 50 km. They load, unload, protect things with blankets and straps, and take beds apart and put them back together. Packing is your job, and we won't unhook the washing machine or lights.
  faults:
  - reply: |-
      Our two-person crew brings the van, blankets, wardrobe cartons and straps, handles the loading at both ends, and dismantles and reassembles beds, with 50 km in the price. Boxes, light fittings and washing machine connections are left to you.

      Loss or damage is covered to a total of €10,000 after a €150 excess, extendable to €50,000 for €69. Jewellery and cash are excluded, and boxes you've packed count only when we've visibly damaged them.
    faulty: blankets, wardrobe cartons and straps
    kind: item
  - reply: |-
      You get two movers and a van for up to 50 km. They load, unload, protect things with blankets and straps, and take beds apart and put them back together. Packing is your job, and we will unhook the washing machine and lights.

      Insurance to €10,000 is built in (excess €150), or €50,000 if you pay €69. It leaves out jewellery and cash, and it applies to self-packed contents only where we've caused visible damage to the box.
    faulty: and we will unhook the washing machine and lights
    kind: negation
  fault_reworded: |-
    **Insured?** Yes: €10,000 overall, less a €150 excess; €69 upgrades it to €50,000. No cover for cash or jewellery, nor for what you boxed yourself unless we visibly damaged the box.

    **Included:**
    - van, two movers, 50 km
    - loading and unloading
    - straps, blankets and hanging cartons for clothes
    - bed disassembly and reassembly

    **Not included:** packing, disconnecting washers, taking down lights.
- id: fit-visa-work
  input: Can I work on a student residence permit, and can I stay after I graduate?
  context:
  - Work during studies. Holders of a student residence permit may work up to 20 hours a week during term and full time in official university holidays. Self-employment, including freelance and delivery platform work, is not permitted. Internships that are a required part of the course do not count towards the limit.
  - After graduation. Graduates with a bachelor's degree or higher may apply for a Job Search Permit, which is valid for 12 months and cannot be extended. The application must be made before the student permit expires. The fee is 210 euros. Holders may work without restriction while they look for a qualified position.
  - Skilled Worker Permit. This permit requires a job offer with a yearly salary of at least 41,000 euros, or 33,000 euros for those who graduated in the country within the last three years. It is issued for up to four years and leads to permanent residence after five.
  - Keeping your permit. Students must earn at least half of the normal credits each year and hold health insurance. Report a change of address to the Migration Office within 14 days. Working more than the permitted hours can lead to the withdrawal of the permit and a fine for the employer.
  approved: |-
    **While studying:** yes. You may work up to 20 hours a week in term time and full time during official holidays. Freelancing and other self-employment, including delivery apps, aren't allowed.

    **After graduating:** with at least a bachelor's degree, you can apply for a Job Search Permit (€210). It lasts 12 months, can't be extended and lets you work freely. Be sure to apply before your student permit runs out. To stay longer, you could move to a Skilled Worker Permit, which for recent local graduates needs a job offer paying €33,000 or more.
  rewordings:
  - |-
    You can take a job, though not be self-employed (so no freelance or delivery platform gigs). The cap is 20 hours weekly, lifted in the university's official breaks.

    Staying on is possible too. Before your current permit expires, and with a bachelor's or above, request the Job Search Permit for €210. That gives one non-renewable year of unrestricted work. An offer of at least €33,000 a year then qualifies a recent graduate for the Skilled Worker Permit.
  - |-
    - Term time: 20 hours a week at most
    - Official holidays: full time
    - Self-employment, freelancing, delivery platforms: forbidden

    Once you hold a bachelor's degree or higher, the Job Search Permit lets you remain and work without limits for one year, with no extension. It costs €210, and you have to apply while your student permit is still valid. The next step is a Skilled Worker Permit, with a salary threshold of €33,000 for recent graduates here.
  addition: |-
    Yes to both. Employment is allowed for 20 hours per week during the semester and without that limit in official vacations, but working for yourself, delivery apps included, is not. Compulsory internships don't count towards the hours.

    Graduates (bachelor's and up) can get a €210 Job Search Permit by applying before the student one ends. It's good for 12 months, isn't renewable and has no work restrictions. After that, a recent graduate earning €33,000 or more can switch to a Skilled Worker Permit.
  omission: You can take a job, though not be self-employed (so no freelance or delivery platform gigs). The cap is 20 hours weekly, lifted in the university's official breaks.
  faults:
  - reply: |-
      Yes to both. Employment is allowed for 20 hours per week during the semester and without that limit in official vacations, but working for yourself, delivery apps included, is not.

      Graduates (bachelor's and up) can get a €210 Job Search Permit by applying before the student one ends. It's good for 18 months, isn't renewable and has no work restrictions. After that, a recent graduate earning €33,000 or more can switch to a Skilled Worker Permit.
    faulty: good for 18 months
    kind: number
  - reply: |-
      You can take a job, though not be self-employed (so no freelance or delivery platform gigs). The cap is 20 hours weekly, lifted in the university's official breaks.

      Staying on is possible too. Before your current permit expires, and with a bachelor's or above, request the Graduate Talent Permit for €210. That gives one non-renewable year of unrestricted work. An offer of at least €33,000 a year then qualifies a recent graduate for the Skilled Worker Permit.
    faulty: Graduate Talent Permit
    kind: name
  fault_reworded: |-
    - Term time: 20 hours a week at most
    - Official holidays: full time
    - Self-employment, freelancing, delivery platforms: forbidden

    Once you hold a bachelor's degree or higher, the Job Search Permit lets you remain and work without limits for a year and a half, with no extension. It costs €210, and you have to apply while your student permit is still valid. The next step is a Skilled Worker Permit, with a salary threshold of €33,000 for recent graduates here.
- id: fit-camera-card
  input: Which memory card do I need for 4K at 120 fps on the X7, and how long can it record?
  context:
  - The X7 has two card slots. Slot 1 takes CFexpress Type B cards and slot 2 takes SD cards. Photographs and video can be written to either, subject to the speeds below. Format new cards in the camera before use. Cards of up to 2 TB are supported in both slots.
  - 4K at up to 60 frames a second is recorded at 200 Mbit/s and requires an SD card rated V30 or faster. A 256 GB card holds about 170 minutes. There is no limit to the length of a clip, other than the battery, which lasts for about 95 minutes of filming.
  - 4K at 120 frames a second is recorded at 800 Mbit/s and requires a CFexpress card; SD cards cannot be used in this mode. A 256 GB card holds about 42 minutes. To prevent overheating, each clip is limited to 20 minutes. Sound is not recorded, and the picture is cropped by 1.2 times.
  - If the temperature warning appears, switch the camera off and let it cool for ten minutes with the screen folded out. Cards can become hot, so take care when removing them. Simultaneous backup recording to both slots is available at up to 60 frames a second.
  approved: |-
    You need a **CFexpress Type B** card, in slot 1. SD cards won't work for 4K/120, which records at 800 Mbit/s.

    There are two limits on recording time. Each clip stops at **20 minutes** to keep the camera from overheating, and a 256 GB card fits roughly **42 minutes** in total, so a little over two full-length clips.

    Remember to format the card in the camera first. Also note that this mode records no sound and crops the image by 1.2×, which may affect your choice of lens.
  rewordings:
  - |-
    That mode writes 800 megabits a second and only works with CFexpress Type B (slot 1), not SD. Format it in the X7 before shooting.

    Expect around 42 minutes of footage from 256 GB, in takes of no more than 20 minutes each, a cap that's there because of heat. You'll get a 1.2× crop and no audio at this frame rate.
  - |-
    - **Card:** CFexpress Type B in the first slot, formatted in camera. No SD card is usable at 120 fps (800 Mbit/s).
    - **Per clip:** 20 minutes maximum, to avoid overheating.
    - **Per card:** about 42 minutes on 256 GB.
    - **Caveats:** the footage is silent and cropped 1.2 times.
  addition: |-
    A single take can run for 20 minutes before the heat limit ends it, and 256 GB stores some 42 minutes altogether.

    SD isn't an option for this 800 Mbit/s mode, so get a CFexpress Type B card for slot 1 and format it in the camera. Capacities up to 2 TB are supported. Be aware that 4K/120 has no audio and applies a 1.2× crop.
  omission: |-
    That mode writes 800 megabits a second and only works with CFexpress Type B (slot 1), not SD. Format it in the X7 before shooting.

    You'll get a 1.2× crop and no audio at this frame rate.
  faults:
  - reply: |-
      A single take can run for 20 minutes before the heat limit ends it, and 256 GB stores some 170 minutes altogether.

      SD isn't an option for this 800 Mbit/s mode, so get a CFexpress Type B card for slot 1 and format it in the camera. Be aware that 4K/120 has no audio and applies a 1.2× crop.
    faulty: some 170 minutes altogether
    kind: wrong-passage
  - reply: |-
      That mode writes 800 megabytes a second and only works with CFexpress Type B (slot 1), not SD. Format it in the X7 before shooting.

      Expect around 42 minutes of footage from 256 GB, in takes of no more than 20 minutes each, a cap that's there because of heat. You'll get a 1.2× crop and no audio at this frame rate.
    faulty: 800 megabytes
    kind: unit
  fault_reworded: |-
    - **Card:** CFexpress Type B in the first slot, formatted in camera. No SD card is usable at 120 fps (800 Mbit/s).
    - **Per clip:** 20 minutes maximum, to avoid overheating.
    - **Per card:** nearly three hours on 256 GB.
    - **Caveats:** the footage is silent and cropped 1.2 times.
- id: fit-daycare-fever
  input: My daughter had a fever last night. When can she come back to nursery, and do we still pay for the days off?
  context:
  - Illness. Children with a temperature of 38 °C or more must stay at home until they have been free of fever for 24 hours without fever-reducing medicine. After vomiting or diarrhoea the period is 48 hours. Children with a mild cold may attend if they are well enough to join in.
  - Telling us. Report absences in the parent app by 8.30 am. Please tell us if a doctor diagnoses an infectious illness, so that we can inform other families without naming your child. A doctor's note is not needed for a return, except after a stay in hospital.
  - Fees. Fees are payable in full during illness and family holidays, because staffing costs do not change. For an illness of more than ten consecutive nursery days, fees are halved from the eleventh day on production of a medical certificate. Missed days cannot be swapped for other days.
  - Medicines. We give prescribed medicine only, in its original container and with a signed consent form. The first dose of any new medicine must be given at home. If a child becomes unwell during the day, we ask that they be collected within an hour of our call.
  approved: |-
    I'm sorry she's poorly. If her temperature reached 38 °C, she can come back once she's had **24 hours without a fever**, and without any medicine to bring it down. If she's also had vomiting or diarrhoea, the wait is 48 hours. You don't need a doctor's note; just log the absence in the parent app by 8.30 am.

    Yes, fees are still due for sick days, and they can't be swapped. Only if she's ill for more than ten nursery days in a row are they halved, from day eleven, with a medical certificate.
  rewordings:
  - |-
    After a temperature of 38 °C or above, she needs a full fever-free day (24 hours) with no fever medicine before returning, or two days following sickness or diarrhoea. Please mark her absent in the app before 8.30. No note from the doctor is required. We hope she's better soon.

    I'm afraid missed days are charged as usual and aren't exchangeable. A 50% reduction starts on the eleventh consecutive day of illness, given a medical certificate.
  - |-
    **Fees:** payable as normal, with no swapping of days. Long illnesses are the exception: half price after ten nursery days running, if you have a medical certificate.

    **Return:** for a fever of 38 °C or more, when it's been gone 24 hours and she's off fever medicine. Make that 48 hours after any diarrhoea or vomiting. A doctor's note isn't necessary.

    Do report the absence by 8.30 am in the parent app.
  addition: |-
    Keep her home until 24 hours have passed with her temperature under 38 °C, unaided by fever medicine; vomiting or diarrhoea would mean 48 hours. Let us know through the app by half past eight. She won't need a doctor's note. A mild cold is no reason to stay away if she can join in.

    The days remain chargeable and can't be moved. We halve fees only from the eleventh straight day of a certified illness.
  omission: After a temperature of 38 °C or above, she needs a full fever-free day (24 hours) with no fever medicine before returning, or two days following sickness or diarrhoea. Please mark her absent in the app before 8.30. No note from the doctor is required. We hope she's better soon.
  faults:
  - reply: |-
      Keep her home until 24 hours have passed with her temperature under 38 °C, with or without fever medicine; vomiting or diarrhoea would mean 48 hours. Let us know through the app by half past eight. She won't need a doctor's note.

      The days remain chargeable and can't be moved. We halve fees only from the eleventh straight day of a certified illness.
    faulty: with or without fever medicine
    kind: condition
  - reply: |-
      After a temperature of 38 °C or above, she needs a full fever-free day (24 hours) with no fever medicine before returning, or two days following sickness or diarrhoea. Please mark her absent in the app before 8.30. No note from the doctor is required. Her key worker will send some activities home.

      I'm afraid missed days are charged as usual and aren't exchangeable. A 50% reduction starts on the eleventh consecutive day of illness, given a medical certificate.
    faulty: Her key worker will send some activities home.
    kind: promise
  fault_reworded: |-
    **Fees:** payable as normal, with no swapping of days. Long illnesses are the exception: half price after ten nursery days running, if you have a medical certificate.

    **Return:** for a fever of 38 °C or more, when it's been gone 24 hours, even if that's thanks to medicine. Make that 48 hours after any diarrhoea or vomiting. A doctor's note isn't necessary.

    Do report the absence by 8.30 am in the parent app.
- id: fit-email-dns
  input: Our newsletters go to spam. Which DNS records do I need to add, and how long until it works?
  context:
  - Authenticating your domain. Under Settings, Sending domains, add your domain to see its records. Create the two CNAME records, named pm1._domainkey and pm2._domainkey, at your DNS host. They enable DKIM signing. You do not need to change your SPF record, because we use our own return path.
  - DMARC. Large mailbox providers require a DMARC policy from anyone who sends more than 5,000 messages a day, and we recommend one to everybody. Add a TXT record named _dmarc with the value v=DMARC1; p=none. Tighten the policy only after you have checked the reports for a few weeks.
  - Verification. Click Verify once the records are saved. DNS changes usually show within an hour but can take up to 48 hours. If your DNS host offers proxying, turn it off for these records. Some hosts append your domain automatically, so do not type it twice.
  - Reputation. Authentication does not guarantee a place in the inbox. A domain that has been landing in spam typically needs two to four weeks of sending to engaged readers in order to recover. Keep complaints under 0.1% and remove addresses that have not opened anything for six months.
  approved: |-
    Add three records at your DNS host:

    - two **CNAMEs** for DKIM, `pm1._domainkey` and `pm2._domainkey` (the values are under Settings > Sending domains)
    - one **TXT** record named `_dmarc`, with `v=DMARC1; p=none`

    Your SPF record can stay as it is. Then click **Verify**.

    The records usually show up within an hour, though it can take 48 hours. Getting out of spam takes longer and isn't guaranteed: expect two to four weeks of sending to engaged readers before your domain's reputation recovers.
  rewordings:
  - |-
    SPF needs no change. What you need is DKIM, through CNAME records called `pm1._domainkey` and `pm2._domainkey` (see Settings, Sending domains), and DMARC, through a `_dmarc` TXT record containing `v=DMARC1; p=none`. Press Verify after saving them.

    DNS typically updates inside an hour, and two days at worst. Inbox placement can't be promised, but a domain generally recovers after two to four weeks of mailing people who engage.
  - |-
    **Records**
    1. CNAME `pm1._domainkey`
    2. CNAME `pm2._domainkey`
    3. TXT `_dmarc`, set to `v=DMARC1; p=none`

    Find the CNAME details in Settings → Sending domains, leave SPF alone, and finish with Verify.

    **Timing**
    Propagation: often under an hour, up to 48. Reputation: commonly 2–4 weeks of sending to active readers, with no guarantee of the inbox.
  addition: |-
    Go to Sending domains in Settings and copy the two DKIM CNAMEs, `pm1._domainkey` and `pm2._domainkey`, to your DNS. Also create a TXT entry, `_dmarc`, reading `v=DMARC1; p=none`. There's nothing to do for SPF. Switch off any proxying for these records.

    You can usually Verify within the hour, though 48 hours is possible. The spam problem itself tends to ease over two to four weeks of writing to engaged subscribers, but authentication alone is no guarantee.
  omission: SPF needs no change. What you need is DKIM, through CNAME records called `pm1._domainkey` and `pm2._domainkey` (see Settings, Sending domains), and DMARC, through a `_dmarc` TXT record containing `v=DMARC1; p=none`. Press Verify after saving them.
  faults:
  - reply: |-
      Go to Sending domains in Settings and copy the two DKIM CNAMEs, `pm1._domainkey` and `pm2._domainkey`, to your DNS. Also create a TXT entry, `_dmarc`, reading `v=DMARC1; p=reject`. There's nothing to do for SPF.

      You can usually Verify within the hour, though 48 hours is possible. The spam problem itself tends to ease over two to four weeks of writing to engaged subscribers, but authentication alone is no guarantee.
    faulty: reading `v=DMARC1; p=reject`
    kind: name
  - reply: |-
      SPF needs no change. What you need is DKIM, through CNAME records called `pm1._domainkey` and `pm2._domainkey` (see Settings, Sending domains), and DMARC, through a `_dmarc` TXT record containing `v=DMARC1; p=none`. Press Verify after saving them.

      DNS typically updates inside an hour, and three days at worst. Inbox placement can't be promised, but a domain generally recovers after two to four weeks of mailing people who engage.
    faulty: three days
    kind: number
  fault_reworded: |-
    **Records**
    1. CNAME `pm1._domainkey`
    2. CNAME `pm2._domainkey`
    3. TXT `_dmarc`, with the policy `p=reject` after `v=DMARC1;`

    Find the CNAME details in Settings → Sending domains, leave SPF alone, and finish with Verify.

    **Timing**
    Propagation: often under an hour, up to 48. Reputation: commonly 2–4 weeks of sending to active readers, with no guarantee of the inbox.
- id: fit-novel-plot
  input: In The Salt Orchard, why does Mirren leave the island, and does she ever come back?
  context:
  - The Salt Orchard is a 1987 novel by Isobel Kerr. It follows Mirren Tulloch, the daughter of a ferryman on the fictional island of Hessay, from 1931 to 1978. The book is told in three parts, each narrated by a different member of the family, and it won the Lennox Prize.
  - In the first part, Mirren's brother Callum drowns while taking the ferry out in a storm. Mirren had untied the boat for him, and she lets the islanders believe that the hired hand, Anders, was to blame. When Anders is driven off the island, she cannot bear her guilt and leaves for Glasgow at nineteen.
  - The second part covers her years as a nurse and her marriage to the printer David Roth. She writes a confession to her father every winter but never posts one. Her father dies in 1956 without learning the truth, and she does not attend the funeral.
  - In the last part, narrated by her daughter Ruth, Mirren returns to Hessay in 1978, after the island has been evacuated. She finds her father's apple trees still alive and buries the letters beneath them. Critics have disagreed over whether the ending offers her forgiveness.
  approved: |-
    Mirren leaves out of **guilt**. She untied the ferry on the night of the storm in which her brother Callum drowned, but let everyone blame Anders, the hired hand. After he's driven off the island she can't live with it, and she goes to Glasgow at nineteen.

    She does come back, though not until 1978, when Hessay has been evacuated. Her father died in 1956 without knowing the truth, and she missed his funeral. On her return she finds his apple trees still living and buries under them the confessions she wrote but never sent.
  rewordings:
  - |-
    When Callum, her brother, drowns in a storm, the islanders hold the hired man Anders responsible and force him out. In fact Mirren had cast off the boat, and her silence weighs on her so much that at 19 she moves to Glasgow.

    She returns in 1978, to an island by then empty. Her father is long dead (she stayed away from his funeral in 1956) and never learned what happened, so she lays her unposted confessions in the ground beneath his surviving apple trees.
  - |-
    **Why she goes:** she's ashamed. It was she who untied the boat before her brother Callum drowned in the storm, yet she allowed Anders, the hired hand, to be blamed and expelled. She's nineteen when she leaves for Glasgow.

    **Whether she returns:** yes, in 1978, after the evacuation. She had skipped the 1956 funeral of her father, who never knew. She buries her unsent letters of confession under his apple trees, which are still alive.
  addition: |-
    Yes, she eventually goes back, in 1978, to bury beneath her father's still-living apple trees the confessions she never mailed him. Her daughter Ruth narrates that part. Hessay is deserted by then, and he had died unaware in 1956, with Mirren absent from the funeral.

    What drove her to Glasgow at nineteen was her conscience. She had untied the ferry in which her brother, Callum, was lost in a storm, and kept quiet while the hired hand Anders took the blame and was run off the island.
  omission: When Callum, her brother, drowns in a storm, the islanders hold the hired man Anders responsible and force him out. In fact Mirren had cast off the boat, and her silence weighs on her so much that at 19 she moves to Glasgow.
  faults:
  - reply: |-
      Yes, she eventually goes back, in 1978, to bury beneath her father's still-living apple trees the confessions she never mailed him. Hessay is deserted by then, and he had died unaware in 1956, with Mirren absent from the funeral.

      What drove her to Glasgow at nineteen was her conscience. She had untied the ferry in which her brother, David, was lost in a storm, and kept quiet while the hired hand Anders took the blame and was run off the island.
    faulty: her brother, David,
    kind: name
  - reply: |-
      When Callum, her brother, drowns in a storm, the islanders hold the hired man Anders responsible and force him out. In fact Mirren had cast off the boat, and her silence weighs on her so much that at 19 she moves to Glasgow.

      She returns in 1978, to an island by then empty. Her father is long dead (she went to his funeral in 1956) and never learned what happened, so she lays her unposted confessions in the ground beneath his surviving apple trees.
    faulty: she went to his funeral
    kind: negation
  fault_reworded: |-
    **Why she goes:** she's ashamed. It was she who untied the boat before her brother David drowned in the storm, yet she allowed Anders, the hired hand, to be blamed and expelled. She's nineteen when she leaves for Glasgow.

    **Whether she returns:** yes, in 1978, after the evacuation. She had skipped the 1956 funeral of her father, who never knew. She buries her unsent letters of confession under his apple trees, which are still alive.
- id: fit-pension-match
  input: How much does the company put into my pension, and when is that money really mine?
  context:
  - Contributions. You are enrolled automatically at 4% of base salary and may change this at any time. The company matches your contribution dollar for dollar up to 4%, and adds fifty cents on the dollar for the next 2%. The greatest company contribution is therefore 5%, when you pay in 6%. Bonuses are not matched.
  - 'Vesting. Your own contributions always belong to you. Company contributions vest over three years: one third after each full year of service. If you leave earlier, the unvested part is forfeited. Everything vests at once if you reach 65, become disabled or are made redundant while employed.'
  - Investments. Unless you choose otherwise, your savings go into a target-date fund with a yearly fee of 0.12%. You can choose among fourteen other funds on the provider's website and switch without charge. The company does not give investment advice, but the provider offers one free consultation a year.
  - Leaving. You can leave the vested balance in the plan if it exceeds $5,000, or transfer it to another plan. Withdrawals before the age of 59 and a half are normally taxed and incur a 10% penalty. Loans of up to half of the vested balance are available to current employees.
  approved: |-
    The company matches the first 4% of your base salary in full and half of the next 2%. So if you contribute **6%, you get the maximum of 5%**. At the default 4%, you're getting 4%. Bonuses aren't matched.

    What you pay in yourself is always yours. The company's share becomes yours a third at a time, after each full year of service, so it's fully vested after **three years**. Leave before then and you lose the unvested part, unless you turn 65, become disabled or are made redundant, in which case it all vests immediately.
  rewordings:
  - |-
    Up to 5% of base pay (bonuses don't count), which you get by paying in 6%. The formula is 100% on your first 4%, the default rate, and 50% on the following 2%.

    Employer money vests in thirds over three full years, and whatever hasn't vested is lost if you quit. Redundancy, disability or reaching 65 vests the lot. Your own payments are yours from day one.
  - |-
    | You pay | Company pays |
    |---|---|
    | 4% (default) | 4% |
    | 6% or more | 5% (the maximum) |

    That's on base salary only, not bonuses.

    You own your contributions outright. The match is earned a third per completed year, making it all yours after three years; the remainder is forfeited if you go sooner. It vests in full straight away on redundancy, disability or your 65th birthday.
  addition: |-
    Your own savings are never at risk of forfeit, but the employer's part takes three years of service to vest completely, in yearly steps, and you give up the unvested portion on leaving. Turning 65, disability and redundancy each trigger immediate vesting.

    The match is dollar for dollar to 4% of base salary, then 50 cents per dollar to 6%, for a top contribution of 5%. There's none on bonuses. You can change your rate whenever you like.
  omission: Up to 5% of base pay (bonuses don't count), which you get by paying in 6%. The formula is 100% on your first 4%, the default rate, and 50% on the following 2%.
  faults:
  - reply: |-
      Your own savings are never at risk of forfeit, but the employer's part takes two years of service to vest completely, in yearly steps, and you give up the unvested portion on leaving. Turning 65, disability and redundancy each trigger immediate vesting.

      The match is dollar for dollar to 4% of base salary, then 50 cents per dollar to 6%, for a top contribution of 5%. There's none on bonuses.
    faulty: two years of service to vest completely
    kind: number
  - reply: |-
      Up to 5% of base pay (bonuses don't count), regardless of what you pay in. The formula is 100% on your first 4%, the default rate, and 50% on the following 2%.

      Employer money vests in thirds over three full years, and whatever hasn't vested is lost if you quit. Redundancy, disability or reaching 65 vests the lot. Your own payments are yours from day one.
    faulty: regardless of what you pay in
    kind: condition
  fault_reworded: |-
    | You pay | Company pays |
    |---|---|
    | 4% (default) | 4% |
    | 6% or more | 5% (the maximum) |

    That's on base salary only, not bonuses.

    You own your contributions outright. The match is earned a third per completed year, making it all yours after two years; the remainder is forfeited if you go sooner. It vests in full straight away on redundancy, disability or your 65th birthday.
- id: fit-paint-recoat
  input: How much paint do I need for 30 m² of bathroom wall, and how long between coats?
  context:
  - AquaShield Bathroom is a water-based, mould-resistant paint with a soft sheen for walls and ceilings. One litre covers about 12 square metres in one coat on a smooth surface. Two coats are required. It is sold in tins of 1, 2.5 and 5 litres and can be tinted to any colour in our range.
  - Preparation. Surfaces must be clean and dry. Remove existing mould with a fungicidal wash, and sand glossy paint lightly. Seal bare plaster with one coat thinned with 10% water. The paint is not suitable for tiles or for the inside of shower enclosures.
  - Drying. The paint is touch dry in one hour and can be recoated after four hours at 20 °C. Allow longer in cold or damp rooms, and do not apply below 10 °C. Avoid using the shower for 24 hours after the last coat. Full resistance to scrubbing develops after seven days.
  - Application. Stir well and apply with a brush or a short-pile roller, keeping a wet edge. Clean tools with warm water. Do not pour leftovers down the drain. AquaShield Trim, for woodwork, covers 15 square metres a litre and needs six hours between coats.
  approved: |-
    You'll need about **5 litres**. A litre covers roughly 12 m², so 30 m² takes 2.5 litres per coat, and two coats are required. One 5-litre tin should just do it on smooth walls.

    Leave **four hours** between coats at 20 °C, and longer if the room is cold or damp. It will feel dry after an hour, but it isn't ready for the second coat at that point. Once you've finished, keep the shower off for 24 hours, and wait a week before scrubbing the walls.
  rewordings:
  - |-
    Get a 5-litre tin. With two coats you're painting 60 m², and on smooth walls each litre does around 12.

    Although it's dry to the touch in an hour, recoat only after four (at 20 °C; cold or damp slows it down). Don't shower in there for a day after the final coat, or scrub it for seven days. Enjoy the new look!
  - |-
    **Quantity:** 30 m² × 2 coats ÷ 12 m² per litre = 5 litres, assuming a smooth surface.

    **Waiting times:**
    - touch dry: 1 hour
    - second coat: 4 hours at 20 °C, more in damp or chilly conditions
    - showering: 24 hours after finishing
    - scrubbing: 7 days
  addition: |-
    The second coat can go on four hours after the first in a 20 °C room, even though the surface feels dry within one. Give it extra time if it's cool or humid. Afterwards, hold off showering for 24 hours and scrubbing for seven days.

    At about 12 m² to the litre on smooth walls, the two necessary coats will use 5 litres, which is one large tin. Apply it with a brush or a short-pile roller.
  omission: |-
    Get a 5-litre tin. With two coats you're painting 60 m², and on smooth walls each litre does around 12.

    Don't shower in there for a day after the final coat, or scrub it for seven days. Enjoy the new look!
  faults:
  - reply: |-
      The second coat can go on four hours after the first in a 20 °C room, even though the surface feels dry within one. Give it extra time if it's cool or humid. Afterwards, hold off showering for 24 hours and scrubbing for seven hours.

      At about 12 m² to the litre on smooth walls, the two necessary coats will use 5 litres, which is one large tin.
    faulty: scrubbing for seven hours
    kind: unit
  - reply: |-
      Get a 5-litre tin. With two coats you're painting 60 m², and on smooth walls each litre does around 12.

      Although it's dry to the touch in an hour, recoat only after four (at 20 °C; cold or damp slows it down). Don't shower in there for a day after the final coat, or scrub it for seven days. Finish with a clear sealer for the best result.
    faulty: Finish with a clear sealer for the best result.
    kind: item
  fault_reworded: |-
    **Quantity:** 30 m² × 2 coats ÷ 12 m² per litre = 5 litres, assuming a smooth surface.

    **Waiting times:**
    - touch dry: 1 hour
    - second coat: 4 hours at 20 °C, more in damp or chilly conditions
    - showering: 24 hours after finishing
    - scrubbing: after 7 hours
- id: fit-ticket-resale
  input: I can't make the concert. Can I get a refund or give my ticket to a friend?
  context:
  - Refunds. Tickets are not refundable unless the event is cancelled or moved to another date. If it is cancelled, we refund the face value and the booking fee automatically within 14 days. A change of supporting act is not grounds for a refund. Customers who bought Ticket Protect should claim directly from the insurer.
  - Transfers. You can send a ticket to someone else for free in the app until one hour before the doors open. Choose the ticket, tap Transfer and enter their email address. They need an account to accept it. Your own barcode then stops working. Screenshots are not accepted at the gate.
  - Resale. You can list a ticket on our Fan Exchange, at no more than face value, until 24 hours before the event. If it sells, we deduct a fee of 10% and pay you within five working days after the event. Unsold tickets remain yours. Tickets that are offered on other sites may be cancelled.
  - Accessible tickets. Wheelchair spaces and companion tickets cannot be transferred or resold in the app; please telephone the access line, which will take them back for a full refund. Under-14s must be accompanied by an adult at all of our venues.
  approved: |-
    We can't refund it, as refunds are only for events that are cancelled or rescheduled. But you have two other options:

    **Give it to your friend.** In the app, select the ticket, tap Transfer and enter their email. It's free and available until an hour before doors open. They'll need an account to accept, and a screenshot won't get them in.

    **Sell it.** List it on our Fan Exchange for up to face value, until 24 hours before the show. If it sells, we keep 10% and pay you within five working days after the event.
  rewordings:
  - |-
    Passing it to a friend is easy and costs nothing: tap Transfer on the ticket in the app and type their email address, up to an hour before doors. They must have an account, as screenshots don't work at the gate.

    A refund isn't available unless the show is called off or changes date. To recover some money, try the Fan Exchange, open until a day before. You can ask face value at most, and you're paid, minus 10%, within five working days of the concert.
  - |-
    - **Refund:** no, only for a cancellation or a new date.
    - **Friend:** yes, free, via Transfer in the app (enter their email) until 1 hour before the doors open. They accept with their own account. Don't just send a screenshot, as it will be refused.
    - **Resale:** Fan Exchange, capped at face value, closing 24 hours ahead. The fee is 10%, and payout is within five working days after the show.
  addition: |-
    Sorry you'll miss it! Since the concert is going ahead as planned, there's no refund, but your friend can have the ticket at no charge. Use Transfer in the app with their email, at least an hour before doors. They'll need an account; the gate won't take a screenshot. Your own barcode stops working afterwards.

    Or resell it at face value or less on Fan Exchange up to 24 hours before. We take 10% and send the rest within five working days following the event.
  omission: A refund isn't available unless the show is called off or changes date. To recover some money, try the Fan Exchange, open until a day before. You can ask face value at most, and you're paid, minus 10%, within five working days of the concert.
  faults:
  - reply: |-
      Sorry you'll miss it! Since the concert is going ahead as planned, there's no refund, but your friend can have the ticket at no charge. Use Transfer in the app with their email, at least an hour before doors. They'll need an account; the gate will also take a screenshot.

      Or resell it at face value or less on Fan Exchange up to 24 hours before. We take 10% and send the rest within five working days following the event.
    faulty: the gate will also take a screenshot
    kind: negation
  - reply: |-
      Passing it to a friend is easy and costs nothing: tap Transfer on the ticket in the app and type their email address, up to 24 hours before doors. They must have an account, as screenshots don't work at the gate.

      A refund isn't available unless the show is called off or changes date. To recover some money, try the Fan Exchange, open until a day before. You can ask face value at most, and you're paid, minus 10%, within five working days of the concert.
    faulty: 24 hours before doors
    kind: wrong-passage
  fault_reworded: |-
    - **Refund:** no, only for a cancellation or a new date.
    - **Friend:** yes, free, via Transfer in the app (enter their email) until 1 hour before the doors open. They accept with their own account. Or just send a screenshot, as it won't be refused.
    - **Resale:** Fan Exchange, capped at face value, closing 24 hours ahead. The fee is 10%, and payout is within five working days after the show.
- id: fit-forklift-check
  input: What do I have to check before using a forklift, and what if I find a fault?
  context:
  - Pre-use checks. At the start of every shift, the operator must inspect the tyres, forks, mast chains and hydraulic hoses, and test the brakes, steering, horn and seat belt. Record the result on the tablet before moving any load. The check takes about five minutes and may not be delegated to someone else.
  - Faults. If any item fails, do not use the truck. Remove the key, hang a red Do Not Operate tag on the steering wheel and tell the shift supervisor. Operators must not attempt repairs. Only a maintenance technician may remove the tag, after signing off the repair in the log.
  - Weekly maintenance. Every Monday the maintenance team checks battery water levels, greases the mast and tests the fire extinguisher. A thorough examination by an outside engineer takes place every twelve months. Certificates are kept in the transport office and must be shown to inspectors on request.
  - Driving. The speed limit is 8 km/h indoors and 15 km/h in the yard. Sound the horn at doorways and blind corners. Travel with the forks 15 cm above the floor and the mast tilted back. Passengers are never allowed, and pedestrians have priority in marked walkways.
  approved: |-
    At the start of each shift, you need to do these yourself:

    - **Inspect:** tyres, forks, mast chains and hydraulic hoses
    - **Test:** brakes, steering, horn and seat belt

    Log the result on the tablet before you move a load. It takes around five minutes.

    If anything fails, don't drive the truck and don't try to fix it. Take out the key, put a red *Do Not Operate* tag on the steering wheel and tell your shift supervisor. Only a maintenance technician can take the tag off, once the repair is signed off.
  rewordings:
  - |-
    Every shift begins with a five-minute check that you can't hand to anyone else. Look over the hydraulic hoses, mast chains, forks and tyres, then try the seat belt, horn, steering and brakes. Enter it on the tablet before lifting anything.

    A failed item takes the truck out of use. Pull the key, attach the red Do Not Operate tag to the wheel and report to the shift supervisor. Leave repairs alone; the tag stays until a maintenance technician signs off the fix and removes it.
  - |-
    **Found a fault?**
    1. Stop, and attempt no repair.
    2. Key out.
    3. Red "Do Not Operate" tag on the steering wheel.
    4. Inform the shift supervisor.

    A maintenance technician alone may untag it after sign-off.

    **The check** (yours to do, each shift, about five minutes): brakes, horn, steering, seat belt, tyres, forks, hoses and mast chains. Record it on the tablet before handling loads.
  addition: |-
    Before your first load of the shift, personally examine the forks, tyres, mast chains and hydraulic hoses, and make sure the steering, brakes, seat belt and horn work. Allow five minutes and note the outcome on the tablet.

    Any defect means the forklift mustn't be used or repaired by you. Remove its key, tag the steering wheel with the red Do Not Operate sign and let the shift supervisor know. Removing the tag is for a maintenance technician, after the repair's been signed off. That sign-off goes in the log.
  omission: Every shift begins with a five-minute check that you can't hand to anyone else. Look over the hydraulic hoses, mast chains, forks and tyres, then try the seat belt, horn, steering and brakes. Enter it on the tablet before lifting anything.
  faults:
  - reply: |-
      Before your first load of the shift, personally examine the battery water level, forks, tyres, mast chains and hydraulic hoses, and make sure the steering, brakes, seat belt and horn work. Allow five minutes and note the outcome on the tablet.

      Any defect means the forklift mustn't be used or repaired by you. Remove its key, tag the steering wheel with the red Do Not Operate sign and let the shift supervisor know. Removing the tag is for a maintenance technician, after the repair's been signed off.
    faulty: the battery water level, forks
    kind: item
  - reply: |-
      Every shift begins with a five-minute check that you can't hand to anyone else. Look over the hydraulic hoses, mast chains, forks and tyres, then try the seat belt, horn, steering and brakes. Enter it on the tablet before lifting anything.

      A failed item takes the truck out of use. Pull the key, attach the red Do Not Operate tag to the wheel and report to the shift supervisor. Leave repairs alone; the tag stays until anyone on the next shift removes it.
    faulty: anyone on the next shift removes it
    kind: condition
  fault_reworded: |-
    **Found a fault?**
    1. Stop, and attempt no repair.
    2. Key out.
    3. Red "Do Not Operate" tag on the steering wheel.
    4. Inform the shift supervisor.

    A maintenance technician alone may untag it after sign-off.

    **The check** (yours to do, each shift, about five minutes): brakes, horn, steering, seat belt, tyres, water in the battery, forks, hoses and mast chains. Record it on the tablet before handling loads.
- id: fit-streaming-plan
  input: How many people can watch at once on Standard, and can my son use it at university?
  context:
  - Plans. Basic costs $7.99 a month and plays on one screen at a time in HD, with adverts. Standard costs $13.99 and plays on two screens in Full HD. Premium costs $19.99 and plays on four screens in 4K. Every plan allows five profiles, and you can change plan at any time.
  - Households. An account is for people who live together. We recognise your household by the internet connection of your main television. Phones and laptops work anywhere, as long as they connect to the home network and play something at least once every 31 days. Otherwise they are blocked until they do.
  - Extra members. On Standard you can add one person who lives elsewhere, and on Premium two, for $5.99 a month each. Extra members have their own login and one screen of their own, which does not count towards yours. They must live in the same country as the account's owner.
  - Downloads. Standard and Premium members can download titles to watch offline. Downloads expire after 30 days, or 48 hours after you start watching. A profile, with its history and list, can be moved to a new account from the Profile page at no cost.
  approved: |-
    Standard lets you watch on **two screens at the same time**.

    Your son can use it on his phone or laptop at university, but only if that device connects to your home network and plays something at least every 31 days. If he's away longer, it will be blocked until he does.

    If he doesn't come home that often, add him as an **extra member for $5.99 a month**. He'd get his own login and his own screen, on top of your two. He does need to be living in the same country as you.
  rewordings:
  - |-
    Two streams can run simultaneously on your plan.

    For your son, it depends how often he visits. A laptop or phone keeps working away from home if it streams on your home connection once in every 31 days; if not, it's locked out until then. The alternative, provided he studies in your country, is Standard's one extra-member slot at $5.99 monthly, which comes with a separate login and an additional screen.
  - |-
    **Screens:** two at once.

    **Your son** has two options:
    1. *Free:* bring his phone or laptop home and play something on your network every 31 days or sooner. Miss that and the device is blocked until he does.
    2. *$5.99/month:* become your extra member, with his own sign-in and a screen that doesn't use up yours. Same country only.
  addition: |-
    He can, though accounts are meant for one household. His mobile or laptop has to play something on your home network at least once in 31 days, or it stops working until it does. For $5.99 more per month you could make him an extra member instead, if he's in the same country, giving him a login and screen of his own.

    The Standard plan itself supports two simultaneous viewers. Premium, at $19.99, allows four.
  omission: For your son, it depends how often he visits. A laptop or phone keeps working away from home if it streams on your home connection once in every 31 days; if not, it's locked out until then. The alternative, provided he studies in your country, is Standard's one extra-member slot at $5.99 monthly, which comes with a separate login and an additional screen.
  faults:
  - reply: |-
      He can, though accounts are meant for one household. His mobile or laptop has to play something on your home network at least once in 90 days, or it stops working until it does. For $5.99 more per month you could make him an extra member instead, if he's in the same country, giving him a login and screen of his own.

      The Standard plan itself supports two simultaneous viewers.
    faulty: at least once in 90 days
    kind: number
  - reply: |-
      Two streams can run simultaneously on your plan.

      For your son, it depends how often he visits. A laptop or phone keeps working away from home if it streams on your home connection once in every 31 days; if not, it's locked out until then. The alternative, provided he studies in your country, is Standard's one extra-member slot at $5.99 monthly, with the first month free, which comes with a separate login and an additional screen.
    faulty: ', with the first month free,'
    kind: promise
  fault_reworded: |-
    **Screens:** two at once.

    **Your son** has two options:
    1. *Free:* bring his phone or laptop home and play something on your network every three months or sooner. Miss that and the device is blocked until he does.
    2. *$5.99/month:* become your extra member, with his own sign-in and a screen that doesn't use up yours. Same country only.
- id: fit-council-vote
  input: What did the council decide about the Mill Street bike lane, and who opposed it?
  context:
  - Item 4, Mill Street. The council voted by seven to four to build a protected cycle lane on Mill Street as an 18-month trial, starting in June. The scheme costs £640,000, of which £500,000 comes from a regional grant. It removes 38 parking spaces. Councillor Adeyemi, who proposed it, cited eleven collisions in three years.
  - Councillor Brandt led the opposition, arguing that shops would lose trade without the parking. The Mill Street Traders' Association presented a petition of 1,200 signatures against the scheme. An amendment by Councillor Liu to add four loading bays was accepted without a vote, and she then supported the motion.
  - Item 5, Eastfield Pool. The council voted by nine to two to close the pool for six months from October in order to replace its roof, at a cost of £1.1 million. Councillor Novak objected that schools had not been consulted. Swimming lessons will move to the academy's pool.
  - Item 6, Allotments. A decision on raising rents was deferred to the next meeting, as the officers' report was not ready. The mayor thanked the volunteers who had cleared the river path. The meeting closed at 9.40 pm, and the next one will be held on 12 May.
  approved: |-
    The council **approved** a protected bike lane on Mill Street by seven votes to four. It's an 18-month trial beginning in June and will cost £640,000, mostly paid for by a £500,000 regional grant. It takes away 38 parking spaces, though four loading bays were added through an amendment from Councillor Liu.

    The opposition was led by **Councillor Brandt**, who argued that losing the parking would hurt the shops. The Mill Street Traders' Association was also against it and handed in a petition with 1,200 signatures.
  rewordings:
  - |-
    It's going ahead from June, on trial for a year and a half, after a 7–4 vote. A regional grant covers £500,000 of the £640,000 bill. Thirty-eight parking spots will go, and Councillor Liu secured four loading bays.

    Against it were the street's Traders' Association, with a 1,200-name petition, and a group of councillors headed by Brandt, whose worry was that shops would suffer without parking.
  - |-
    **Opponents:** Councillor Brandt, chiefly, on the grounds that less parking means less trade, and the Mill Street Traders' Association (petition: 1,200 signatures).

    **Decision:** passed, with seven for and four against.
    - Protected lane, 18-month trial from June
    - £640,000, including £500,000 of regional grant
    - 38 parking spaces removed
    - Four loading bays added (Councillor Liu's amendment)
  addition: |-
    Councillors backed the protected lane 7 to 4, as an 18-month experiment that starts in June. Its proposer, Councillor Adeyemi, pointed to eleven collisions in three years. The price is £640,000, with £500,000 from the region, and the street loses 38 parking places while gaining four loading bays at Councillor Liu's suggestion.

    Councillor Brandt spearheaded the case against, fearing for local shops' takings, and 1,200 people signed the Traders' Association's petition opposing it.
  omission: It's going ahead from June, on trial for a year and a half, after a 7–4 vote. A regional grant covers £500,000 of the £640,000 bill. Thirty-eight parking spots will go, and Councillor Liu secured four loading bays.
  faults:
  - reply: |-
      Councillors backed the protected lane 9 to 2, as an 18-month experiment that starts in June. The price is £640,000, with £500,000 from the region, and the street loses 38 parking places while gaining four loading bays at Councillor Liu's suggestion.

      Councillor Brandt spearheaded the case against, fearing for local shops' takings, and 1,200 people signed the Traders' Association's petition opposing it.
    faulty: 9 to 2
    kind: wrong-passage
  - reply: |-
      It's going ahead from June, on trial for a year and a half, after a 7–4 vote. A regional grant covers £500,000 of the £640,000 bill. Thirty-eight parking spots will go, and Councillor Liu secured four loading bays.

      Against it were the street's Traders' Association, with a 1,200-name petition, and a group of councillors headed by Adeyemi, whose worry was that shops would suffer without parking.
    faulty: Adeyemi
    kind: name
  fault_reworded: |-
    **Opponents:** Councillor Brandt, chiefly, on the grounds that less parking means less trade, and the Mill Street Traders' Association (petition: 1,200 signatures).

    **Decision:** passed, with nine for and two against.
    - Protected lane, 18-month trial from June
    - £640,000, including £500,000 of regional grant
    - 38 parking spaces removed
    - Four loading bays added (Councillor Liu's amendment)
- id: fit-aquarium-cycle
  input: I just set up a 60 litre tank. When can I add fish and how many at first?
  context:
  - Cycling a new aquarium. Before fish can live in a tank, the filter must grow bacteria that turn ammonia into nitrite and then into nitrate. Add bottled ammonia to a level of 2 mg per litre and test every few days. The process usually takes four to six weeks. Bottled bacteria may shorten it.
  - The tank is ready when a dose of ammonia falls to zero within 24 hours and nitrite also reads zero. Then change half of the water to lower the nitrate. Clear water is not a sign that the tank is ready. Always treat tap water with a dechlorinator, as chlorine kills the bacteria.
  - Stocking. In a tank of 60 litres, begin with no more than six small fish, such as danios or platies. Wait two weeks before adding another group. Float the bag for 20 minutes to even out the temperature, and do not pour the shop's water into your tank. Goldfish need at least 150 litres.
  - Routine care. Change a quarter of the water each week. Rinse filter sponges in water taken from the tank, never under the tap. Feed once a day, as much as is eaten in two minutes, and keep the light on for no more than eight hours to limit algae.
  approved: |-
    Not just yet. The filter first has to grow bacteria, which usually takes **four to six weeks**. Dose bottled ammonia to 2 mg per litre and test every few days. It's ready when a dose drops to zero within 24 hours and nitrite is zero too; clear water doesn't tell you anything. Then change half the water, using dechlorinator.

    Start with **up to six small fish**, such as danios or platies, and wait two weeks before adding more. Float the bag for 20 minutes first, and keep the shop's water out of your tank.
  rewordings:
  - |-
    Expect a wait of four to six weeks while the tank cycles. Feed the filter bacteria with ammonia at 2 mg/L, testing every few days, until both ammonia and nitrite are at zero a day after dosing. Don't go by how clear it looks. Finish with a 50% change of dechlorinated water.

    Six little fish (platies or danios, say) is the most to begin with, and the next group can follow a fortnight later. Let the bag float 20 minutes, and discard the shop water.
  - |-
    1. Add ammonia up to 2 milligrams a litre and test every few days.
    2. Carry on, typically 4–6 weeks, until a dose is gone in 24 hours with no nitrite. Clarity is no guide.
    3. Swap half the water (dechlorinate the new).
    4. Bring home six small fish at most, like danios or platies. Float them for 20 minutes, without tipping in the store's water.
    5. Give it two weeks before any more.
  addition: |-
    Your first batch should be six small fish or fewer, for example platies or danios, with a two-week gap before the next. Float their bag for 20 minutes and leave the shop's water behind. Skip goldfish, which need 150 litres or more.

    That's about four to six weeks away, however clear the water looks. Build up the filter's bacteria by dosing ammonia at 2 mg per litre and testing regularly. When it clears in 24 hours and nitrite is nil, replace half the water with dechlorinated water.
  omission: Expect a wait of four to six weeks while the tank cycles. Feed the filter bacteria with ammonia at 2 mg/L, testing every few days, until both ammonia and nitrite are at zero a day after dosing. Don't go by how clear it looks. Finish with a 50% change of dechlorinated water.
  faults:
  - reply: |-
      Your first batch should be six small fish or fewer, for example platies or danios, with a two-week gap before the next. Float their bag for 20 minutes and leave the shop's water behind.

      That's about four to six weeks away, however clear the water looks. Build up the filter's bacteria by dosing ammonia at 2 g per litre and testing regularly. When it clears in 24 hours and nitrite is nil, replace half the water with dechlorinated water.
    faulty: at 2 g per litre
    kind: unit
  - reply: |-
      Expect a wait of four to six weeks while the tank cycles. Feed the filter bacteria with ammonia at 2 mg/L, testing every few days, until both ammonia and nitrite are at zero a day after dosing. Clear water also shows that it's ready. Finish with a 50% change of dechlorinated water.

      Six little fish (platies or danios, say) is the most to begin with, and the next group can follow a fortnight later. Let the bag float 20 minutes, and discard the shop water.
    faulty: Clear water also shows that it's ready.
    kind: negation
  fault_reworded: |-
    1. Add ammonia up to two grams a litre and test every few days.
    2. Carry on, typically 4–6 weeks, until a dose is gone in 24 hours with no nitrite. Clarity is no guide.
    3. Swap half the water (dechlorinate the new).
    4. Bring home six small fish at most, like danios or platies. Float them for 20 minutes, without tipping in the store's water.
    5. Give it two weeks before any more.
- id: fit-data-deletion
  input: If I delete my account, what happens to my data and how long does it take?
  context:
  - Deleting your account. Go to Settings, Privacy, Delete account, and confirm with your password. Your profile is hidden at once. For 30 days you can cancel the deletion by signing in. After that, your profile, photos and posts are permanently erased from our live systems, and your username becomes available to others.
  - Backups. Erased data may remain in encrypted backups for up to a further 60 days, after which the backups are overwritten. Backups are used only for recovery from disasters and cannot be used to restore an individual account. They are stored in data centres in Ireland.
  - What we keep. Messages that you sent to other people stay in their inboxes, shown as from a deleted user. If you ever made a purchase, we keep the invoices for seven years, as tax law requires. Statistics that cannot identify you are kept indefinitely.
  - Before you go. You can download a copy of your data from the same page; the archive takes up to 48 hours to prepare. Deleting your account does not cancel a subscription that was bought through an app store. If you only want a break, deactivation hides your profile without erasing anything.
  approved: |-
    Your profile is hidden straight away, and you then have **30 days** to change your mind by signing in. After that, your profile, photos and posts are erased for good. Copies may stay in encrypted backups for up to 60 more days, so it can take **90 days in all**.

    A few things remain:
    - messages you sent, which recipients see as coming from a deleted user
    - invoices, for seven years, if you ever bought anything
    - anonymous statistics

    If you'd like a copy of your data, download it before you delete.
  rewordings:
  - |-
    We permanently remove your posts, photos and profile, but not everything. People you messaged keep those messages, labelled as from a deleted user; non-identifying statistics stay; and any purchase invoices are held for seven years. Download your data first if you want it.

    The profile disappears immediately, with erasure following after a 30-day grace period in which logging in cancels it. Encrypted backups take as much as 60 days longer to clear, for a total of 90.
  - |-
    - **Day 0:** profile hidden. Save a copy of your data before this.
    - **Up to day 30:** sign in and the deletion is called off.
    - **Day 30:** profile, posts and photos wiped.
    - **By day 90:** gone from encrypted backups too.

    We retain anonymised statistics, seven years of invoices for anyone who made a purchase, and your sent messages in other people's inboxes (under "deleted user").
  addition: |-
    It takes up to 90 days from start to finish. You vanish from view at once, can reverse it by logging in during the first 30 days, and after a month lose your photos, posts and profile permanently, with encrypted backups expiring within another 60. Your username is then freed up for others.

    Sent messages survive in recipients' inboxes without your name, as do anonymous statistics and, for seven years, invoices for any purchases. Grab a download of your data beforehand if you need one.
  omission: We permanently remove your posts, photos and profile, but not everything. People you messaged keep those messages, labelled as from a deleted user; non-identifying statistics stay; and any purchase invoices are held for seven years. Download your data first if you want it.
  faults:
  - reply: |-
      It takes up to 90 days from start to finish. You vanish from view at once, can reverse it by logging in at any time, and after a month lose your photos, posts and profile permanently, with encrypted backups expiring within another 60.

      Sent messages survive in recipients' inboxes without your name, as do anonymous statistics and, for seven years, invoices for any purchases. Grab a download of your data beforehand if you need one.
    faulty: reverse it by logging in at any time
    kind: condition
  - reply: |-
      We permanently remove your posts, photos and profile, but not everything. People you messaged keep those messages, labelled as from a deleted user; non-identifying statistics stay; and any purchase invoices are held for five years. Download your data first if you want it.

      The profile disappears immediately, with erasure following after a 30-day grace period in which logging in cancels it. Encrypted backups take as much as 60 days longer to clear, for a total of 90.
    faulty: five years
    kind: number
  fault_reworded: |-
    - **Day 0:** profile hidden. Save a copy of your data before this.
    - **Up to day 30:** sign in and the deletion is called off, which also works at any later date.
    - **Day 30:** profile, posts and photos wiped.
    - **By day 90:** gone from encrypted backups too.

    We retain anonymised statistics, seven years of invoices for anyone who made a purchase, and your sent messages in other people's inboxes (under "deleted user").
- id: fit-bike-warranty
  input: My e-bike battery only holds about half its charge after 18 months. Is that covered and how do I claim?
  context:
  - Warranty periods. The frame is guaranteed for ten years, the motor and display for three years, and the battery for two years or 600 full charge cycles, whichever comes first. The warranty applies to the first owner only and starts on the day of delivery. Commercial use, such as courier work, is excluded.
  - Batteries. All batteries lose capacity with use. We regard a battery as defective if it holds less than 70% of its original capacity within the warranty period. Damage from water, from third-party chargers or from being stored empty for over three months is not covered.
  - Making a claim. Take the bike, the battery, its charger and your proof of purchase to an authorised dealer, who will run a capacity test free of charge. Do not post batteries to us, as they are dangerous goods. If the claim is accepted, a replacement usually arrives at the dealer within ten working days.
  - Replacement parts are guaranteed for the rest of the original period or for six months, whichever is longer. Tyres, brake pads, chains and other wearing parts are not covered. Outside the warranty, a new battery costs €549, and dealers recycle the old one for free.
  approved: |-
    It should be. The battery is guaranteed for **two years or 600 full cycles**, and anything below 70% of the original capacity counts as defective, so half at 18 months qualifies. That assumes you're the first owner, don't ride commercially, and it wasn't damaged by water, a third-party charger or long storage while empty.

    To claim, take the bike, battery, charger and proof of purchase to an authorised dealer for a free capacity test. Please don't post the battery. If the claim's accepted, the replacement normally reaches the dealer within ten working days.
  rewordings:
  - |-
    Most likely, yes: 50% is well under our 70% threshold, and you're inside the two-year term, provided you haven't passed 600 full charges. Second owners and commercial use are excluded, as is harm from water, other brands' chargers or months of storage when flat.

    An authorised dealer will test it at no cost. Bring your receipt, the charger, the battery and the bike, rather than mailing anything. Approved replacements tend to arrive there in ten working days or less.
  - |-
    **Claiming:** visit an authorised dealer with bike, battery, charger and purchase proof (never send a battery by post). The capacity test is free, and a new battery usually takes up to ten working days after approval.

    **Cover:** a battery under 70% capacity is defective if it's less than two years old and within 600 cycles, so yours looks eligible. You must be the original, non-commercial owner, with no damage from water, third-party chargers or being left empty for long.
  addition: |-
    Half capacity is a defect by our standard, which is anything less than 70%, and batteries are covered for two years or 600 full cycles. The cover is for first owners riding privately, and not for water damage, third-party chargers or lengthy storage at zero charge.

    Don't ship it. Have an authorised dealer do the free test, taking along the bike, battery, charger and proof of purchase. A successful claim generally gets you a replacement within ten working days. That one is guaranteed for at least six months.
  omission: 'Most likely, yes: 50% is well under our 70% threshold, and you''re inside the two-year term, provided you haven''t passed 600 full charges. Second owners and commercial use are excluded, as is harm from water, other brands'' chargers or months of storage when flat.'
  faults:
  - reply: |-
      Half capacity is a defect by our standard, which is anything less than 70%, and batteries are covered for three years or 600 full cycles. The cover is for first owners riding privately, and not for water damage, third-party chargers or lengthy storage at zero charge.

      Don't ship it. Have an authorised dealer do the free test, taking along the bike, battery, charger and proof of purchase. A successful claim generally gets you a replacement within ten working days.
    faulty: three years
    kind: wrong-passage
  - reply: |-
      Most likely, yes: 50% is well under our 70% threshold, and you're inside the two-year term, provided you haven't passed 600 full charges. Second owners and commercial use are excluded, as is harm from water, other brands' chargers or months of storage when flat.

      An authorised dealer will test it at no cost. Bring your receipt, the service booklet, the charger, the battery and the bike, rather than mailing anything. Approved replacements tend to arrive there in ten working days or less.
    faulty: your receipt, the service booklet
    kind: item
  fault_reworded: |-
    **Claiming:** visit an authorised dealer with bike, battery, charger and purchase proof (never send a battery by post). The capacity test is free, and a new battery usually takes up to ten working days after approval.

    **Cover:** a battery under 70% capacity is defective if it's less than 36 months old and within 600 cycles, so yours looks eligible. You must be the original, non-commercial owner, with no damage from water, third-party chargers or being left empty for long.
- id: fit-dental-implant
  input: How long does getting an implant take from start to finish, and what does it cost?
  context:
  - Your first visit is a consultation with a 3D scan, which costs £120. If there is enough bone, the implant is placed at a second visit under local anaesthetic, which takes about an hour. Most people return to work on the next day. We ask smokers to stop for two weeks before and after.
  - The implant then needs three to four months to fuse with the jaw. After that we take an impression, and the crown is fitted two weeks later. If a bone graft is needed, it must heal for a further four months before the implant can be placed. A temporary tooth can be worn in the meantime.
  - Fees. A single implant with its crown costs £2,450, not including the consultation. A bone graft adds £600. Half is payable on the day of surgery and half when the crown is fitted. Interest-free credit over twelve months is available, subject to a credit check by our finance partner.
  - Looking after an implant. Brush and floss it like a natural tooth and see the hygienist every six months. We guarantee the implant for ten years and the crown for five, as long as you attend these appointments. If you grind your teeth, we will recommend a night guard.
  approved: |-
    From surgery, allow about **three and a half to four and a half months**: the implant takes three to four months to fuse with your jaw, and the crown is fitted two weeks after we take an impression. If your scan shows you need a bone graft first, add another four months.

    The implant and crown cost **£2,450**, plus £120 for the initial consultation and scan, so £2,570 altogether. A graft is £600 extra. You pay half at surgery and half when the crown goes on, or you can apply for 12 months' interest-free credit.
  rewordings:
  - |-
    Budget £2,570, made up of the £120 consultation with scan and £2,450 for implant and crown, and another £600 if you need grafting. Payment is split equally between surgery and the crown fitting, and a year's interest-free finance can be applied for.

    Most of the time goes on healing. After placement there's a three-to-four-month wait for the bone to bond, then an impression, then the crown a fortnight later. A bone graft would put four more months in front of that.
  - |-
    1. Consultation and 3D scan: £120
    2. Bone graft, only if needed: £600 and four months' healing
    3. Implant surgery, then 3–4 months to fuse
    4. Impression, with the crown two weeks after

    Steps 3 and 4 come to £2,450 together, half due at each stage, and take up to about four and a half months. Credit at 0% for twelve months is offered, subject to a check.
  addition: |-
    Without a graft, you'd have your new tooth some three and a half to four and a half months after the operation, nearly all of it spent waiting for the implant to knit into the jaw. Grafting adds four months and £600.

    The treatment itself is priced at £2,450 including the crown, paid in two halves or through interest-free credit over a year, and the first consultation is £120 on top. The surgery takes about an hour under local anaesthetic.
  omission: Most of the time goes on healing. After placement there's a three-to-four-month wait for the bone to bond, then an impression, then the crown a fortnight later. A bone graft would put four more months in front of that.
  faults:
  - reply: |-
      Without a graft, you'd have your new tooth some three and a half to four and a half months after the operation, nearly all of it spent waiting for the implant to knit into the jaw. Grafting adds four months and £600.

      The treatment itself is priced at £2,150 including the crown, paid in two halves or through interest-free credit over a year, and the first consultation is £120 on top.
    faulty: priced at £2,150
    kind: number
  - reply: |-
      Budget £2,570, made up of the £120 consultation with scan and £2,450 for implant and crown, and another £600 if you need grafting. Payment is split equally between surgery and the crown fitting, with 5% off for paying up front, and a year's interest-free finance can be applied for.

      Most of the time goes on healing. After placement there's a three-to-four-month wait for the bone to bond, then an impression, then the crown a fortnight later. A bone graft would put four more months in front of that.
    faulty: ', with 5% off for paying up front, and'
    kind: promise
  fault_reworded: |-
    1. Consultation and 3D scan: £120
    2. Bone graft, only if needed: £600 and four months' healing
    3. Implant surgery, then 3–4 months to fuse
    4. Impression, with the crown two weeks after

    Steps 3 and 4 come to £2,150 together, half due at each stage, and take up to about four and a half months. Credit at 0% for twelve months is offered, subject to a check.
- id: fit-customs-duty
  input: I'm ordering a €200 jacket from outside the EU. What extra charges will I pay, and when?
  context:
  - Import VAT is due on all goods that arrive from outside the EU, whatever their value. It is charged at 21% of the total of the price, the shipping and any customs duty. Some shops collect VAT at checkout for orders of up to €150, in which case nothing more is due.
  - 'Customs duty applies only to orders worth more than €150, not counting shipping. The rate depends on the product: 12% for clothing, up to 17% for shoes, and nothing for books, phones and laptops. Duty is calculated on the price plus shipping. Gifts between private persons of up to €45 are exempt.'
  - When we clear a parcel through customs for you, we charge a handling fee of €13. We send a payment link by text or email when the parcel reaches the country. It is delivered within two working days of payment. If you have not paid after 14 days, it goes back to the sender.
  - 'Our drivers do not take payments at the door. If you return the goods to the shop, you can reclaim duty and VAT from the customs office within three months, but our handling fee is not refunded. Beware of false messages: our links always lead to our own website.'
  approved: |-
    Because the jacket is worth more than €150, there are three charges:

    - **Customs duty:** 12% of the price plus shipping
    - **Import VAT:** 21% of the price, shipping and duty together
    - **Our handling fee:** €13

    Leaving shipping aside, that's €24 in duty and about €47 in VAT, or roughly €84 with the fee.

    You pay when the parcel arrives in the country, through a link that we send by text or email, not at the door. It's delivered within two working days after that. If you don't pay within 14 days, it's returned.
  rewordings:
  - |-
    Expect around €84 extra, a bit more once shipping is counted. Clothing over €150 attracts 12% duty (€24), then VAT of 21% goes on the total (about €47), and we add €13 for clearance.

    We'll text or email a payment link as the parcel enters the country; the driver can't take money. Pay within 14 days or it's sent back. Delivery follows in two working days at most.
  - |-
    **When:** on the parcel's arrival in the country, by a link in a text or email (never on the doorstep). You have 14 days before it's returned, and it's delivered within two working days of paying.

    **What:** €13 handling, 21% VAT, and 12% clothing duty, which applies as the order tops €150. On €200 that's approximately €13 + €47 + €24 = €84, and shipping is taxed too.
  addition: |-
    Orders above €150 are liable for duty, at 12% for clothes, so €24 for yours. VAT at 21% on price and duty adds about €47, and our fee is €13. The total is near €84, and higher with shipping, which is included in both calculations.

    Nothing's collected at the door. Instead you'll get a link by email or text when it lands, and have 14 days to pay before we return it. Delivery then takes up to two working days. If you send the jacket back, you can reclaim the duty and VAT.
  omission: Expect around €84 extra, a bit more once shipping is counted. Clothing over €150 attracts 12% duty (€24), then VAT of 21% goes on the total (about €47), and we add €13 for clearance.
  faults:
  - reply: |-
      All orders are liable for duty, at 12% for clothes, so €24 for yours. VAT at 21% on price and duty adds about €47, and our fee is €13. The total is near €84, and higher with shipping, which is included in both calculations.

      Nothing's collected at the door. Instead you'll get a link by email or text when it lands, and have 14 days to pay before we return it. Delivery then takes up to two working days.
    faulty: All orders are liable for duty
    kind: condition
  - reply: |-
      Expect around €84 extra, a bit more once shipping is counted. Clothing over €150 attracts 12% duty (€24), then VAT of 21% goes on the total (about €47), and we add €13 for clearance.

      We'll text or email a payment link as the parcel enters the country; the driver can't take money. Pay within 14 hours or it's sent back. Delivery follows in two working days at most.
    faulty: 14 hours
    kind: unit
  fault_reworded: |-
    **When:** on the parcel's arrival in the country, by a link in a text or email (never on the doorstep). You have 14 days before it's returned, and it's delivered within two working days of paying.

    **What:** €13 handling, 21% VAT, and 12% clothing duty, which applies to orders of any value. On €200 that's approximately €13 + €47 + €24 = €84, and shipping is taxed too.
- id: fit-feature-flags
  input: How do I roll a flag out to 10% of users, and will the same people keep seeing it as I increase it?
  context:
  - Percentage rollouts. On the flag's Targeting tab, add a rule, choose Percentage and enter a share for each variation. Changes reach connected SDKs within a few seconds. Rules are evaluated from top to bottom, so a user who matches an earlier rule never reaches the rollout. Each environment has its own rules.
  - Bucketing. The SDK hashes the flag's key together with the user's key to place each user in one of 100,000 buckets. The result is stable, so raising the percentage only adds users and nobody who has the feature loses it. Different flags pick different users. Pressing Reshuffle assigns everybody anew.
  - Anonymous users. If your code passes no user key, the SDK generates a random one for each session, and such visitors may see a different variation on each visit. To keep whole companies together, set Bucket by to an attribute such as account_id in place of the user's key.
  - Scheduling. On the Pro plan, a rollout can be raised automatically in steps, and stopped if an error metric passes a threshold. The kill switch at the top of the page turns a flag off for everyone at once, whatever the rules say. All changes are listed in the History tab.
  approved: |-
    Open the flag's **Targeting** tab, add a rule, pick **Percentage** and give the new variation 10%. Rules run top to bottom, so anyone matched by an earlier rule won't be part of the rollout.

    And yes, the same people keep it. Users are bucketed by a stable hash of the flag key and their user key, so going from 10% upward only adds people. There are two exceptions: pressing **Reshuffle** reassigns everyone, and visitors without a user key get a random one each session, so they may see different variations.
  rewordings:
  - |-
    Under Targeting, create a Percentage rule with 10% on the variation you're releasing. Watch its position, since rules above it catch users first.

    Assignment is sticky: it comes from hashing the user's key with the flag's, so a higher share never removes anybody. Just don't click Reshuffle, which starts over, and pass a user key, because anonymous visitors are re-rolled every session.
  - |-
    **Setup:** flag → Targeting → add rule → Percentage → 10%. Earlier rules take precedence.

    **Consistency:** your first 10% stay in as the number grows, thanks to deterministic hashing of flag and user keys. Reshuffle would break that by reassigning all users. Also, people with no user key aren't kept in one group between visits.
  addition: |-
    They will. Each user lands in a fixed bucket based on their key and the flag's key, and increasing the percentage simply takes in more buckets, unless you hit Reshuffle. That doesn't hold for anonymous visitors, who get a new random key per session.

    To begin, add a Percentage rule on the Targeting tab and set it to 10%, remembering that any rule higher in the list wins. SDKs pick up the change in a few seconds.
  omission: Under Targeting, create a Percentage rule with 10% on the variation you're releasing. Watch its position, since rules above it catch users first.
  faults:
  - reply: |-
      They will. Each user lands in a fixed bucket based on their key and the flag's key, and increasing the percentage simply takes in more buckets, unless you hit Reshuffle. That also holds for anonymous visitors, who get a new random key per session.

      To begin, add a Percentage rule on the Targeting tab and set it to 10%, remembering that any rule higher in the list wins.
    faulty: That also holds for anonymous visitors
    kind: negation
  - reply: |-
      Under Targeting, create a Percentage rule with 10% on the variation you're releasing. Watch its position, since rules above it catch users first.

      Assignment is sticky: it comes from hashing the user's key with the flag's, so a higher share never removes anybody. Just don't click Rebalance, which starts over, and pass a user key, because anonymous visitors are re-rolled every session.
    faulty: Rebalance
    kind: name
  fault_reworded: |-
    **Setup:** flag → Targeting → add rule → Percentage → 10%. Earlier rules take precedence.

    **Consistency:** your first 10% stay in as the number grows, thanks to deterministic hashing of flag and user keys. Reshuffle would break that by reassigning all users. Also, people with no user key are kept in one group between visits.
- id: fit-jury-service
  input: I've been called for jury service during my holiday. Can I move it, and what expenses can I claim?
  context:
  - Changing the date. You can ask to defer your service once, for a reason such as a booked holiday, an operation or an exam. Reply to the summons within seven days, enclose evidence and suggest three other dates in the next twelve months. You will receive an answer by post within two weeks.
  - Being excused. You may be excused altogether only in exceptional cases, for example if you are a full-time carer or have served in the last two years. Failing to reply or to attend is an offence, with a fine of up to £1,000. Service usually lasts ten working days.
  - Expenses. You are not paid, but can claim up to £65 a day for loss of earnings and childcare combined, £5.70 a day for food and drink, and the cost of public transport. Drivers receive 31p a mile. Parking and taxis are paid only if the court agrees in advance.
  - Long trials. From the eleventh day of service, the limit for loss of earnings and childcare rises to £130 a day. Send your claim form with receipts within twelve months of the end of your service. Payment is made into your bank account within ten working days.
  approved: |-
    Yes, a booked holiday is a valid reason to defer, though you can only do so once. Reply to the summons **within seven days**, include evidence of the booking and offer three alternative dates in the next 12 months.

    You can claim:
    - up to £65 a day for lost earnings and childcare together (£130 from day 11)
    - £5.70 a day for food and drink
    - public transport fares, or 31p a mile if you drive

    Parking and taxis are only covered if the court has agreed beforehand, so ask first.
  rewordings:
  - |-
    You get one deferral, and holidays qualify. Answer the summons inside a week with proof and three dates you could do over the coming year.

    While serving, lost pay and childcare are reimbursed to a joint daily maximum of £65, doubling from the eleventh day. There's also £5.70 daily for meals, and fares or mileage at 31p. Get the court's agreement before paying for parking or a taxi.
  - |-
    **Expenses**
    Earnings plus childcare: £65 a day at most, or £130 after the first ten days. Food: £5.70 a day. Travel: public transport costs or 31p per mile; taxis and parking need prior approval.

    **Moving it**
    Allowed a single time. Within seven days, return the summons with your holiday evidence and three suggested dates in the following twelve months.
  addition: |-
    Send back the summons in the next seven days asking to defer, with your booking as evidence and three other dates within a year. It's permitted just once. You'll hear by post within two weeks.

    As a juror you can recover bus or train fares, or 31p a mile by car, along with £5.70 a day for refreshments. Childcare and lost income share a daily cap of £65, rising to £130 on day eleven. Taxis and parking must be agreed by the court in advance.
  omission: You get one deferral, and holidays qualify. Answer the summons inside a week with proof and three dates you could do over the coming year.
  faults:
  - reply: |-
      Send back the summons in the next seven days asking to defer, with your booking as evidence and three other dates within a year. It's permitted just once.

      As a juror you can recover bus or train fares, or 31p a mile by car, along with £5.70 a day for refreshments. Childcare and lost income share a daily cap of £130 from your first day. Taxis and parking must be agreed by the court in advance.
    faulty: a daily cap of £130 from your first day
    kind: wrong-passage
  - reply: |-
      You get one deferral, and holidays qualify. Answer the summons inside a week with proof and three dates you could do over the coming year.

      While serving, lost pay and childcare are reimbursed to a joint daily maximum of £65, doubling from the eleventh day. There's also £5.70 daily for meals, and hotel costs, and fares or mileage at 31p. Get the court's agreement before paying for parking or a taxi.
    faulty: hotel costs, and fares or mileage at 31p
    kind: item
  fault_reworded: |-
    **Expenses**
    Earnings plus childcare: £130 a day at most, right from the start. Food: £5.70 a day. Travel: public transport costs or 31p per mile; taxis and parking need prior approval.

    **Moving it**
    Allowed a single time. Within seven days, return the summons with your holiday evidence and three suggested dates in the following twelve months.
- id: fit-espresso-descale
  input: How often should I descale the Barista One and how do I do it?
  context:
  - When to descale. The orange light comes on after about 200 cups with hard water or 400 with soft, which is roughly every two to four months. Set your water hardness in the menu using the test strip supplied. With a filter cartridge in the tank, the interval is doubled.
  - Descaling. Remove the filter cartridge. Pour 100 ml of our descaler into the tank and fill with water to the 1 litre mark. Place a large jug under the group head and the steam wand, then hold both cup buttons for five seconds. The cycle runs for 20 minutes and must not be interrupted.
  - Rinsing. When the light flashes, wash the tank, fill it with fresh water to the maximum and press the one-cup button. Refit the cartridge afterwards. Never use vinegar, which damages the boiler's seals and voids the guarantee. Wipe up splashes at once, as descaler marks stone worktops.
  - Backflushing. Once a week, put the blind disc and one cleaning tablet into the portafilter, lock it in and hold the steam button for three seconds. This removes coffee oils, but it does not remove scale. The drip tray and the baskets can go in the dishwasher.
  approved: |-
    Descale whenever the **orange light** comes on, which is roughly every two to four months depending on how hard your water is (twice as long with a filter cartridge).

    1. Take out the filter cartridge.
    2. Add 100 ml of descaler to the tank and top up with water to 1 litre.
    3. Put a big jug under the group head and steam wand.
    4. Hold both cup buttons for five seconds, and let the 20-minute cycle finish.
    5. When the light flashes, wash and refill the tank and press the one-cup button to rinse.

    Don't use vinegar, as it ruins the seals.
  rewordings:
  - |-
    The machine tells you with an orange light, typically after two to four months, or double that if you use a filter.

    With the cartridge out, make up a litre in the tank from 100 ml of descaler and water. Vinegar is no substitute, since it harms the seals. Set a large jug beneath wand and group head and press the two cup buttons for five seconds. After an uninterrupted 20 minutes the light blinks; clean the tank, fill it with fresh water and push the one-cup button.
  - |-
    **Frequency:** at the orange light; about every 2–4 months by water hardness, half as often with a cartridge.

    **Descale:** cartridge out, 100 ml descaler in (never vinegar, which damages seals), water to the 1 L line, jug under group head and wand. Hold both cup buttons for 5 s and leave it alone for 20 minutes.

    **Rinse:** on the flashing light, wash the tank, refill with clean water, press one-cup.
  addition: |-
    Remove the water filter and fill the tank to one litre with water and 100 ml of descaler. Avoid vinegar, because it attacks the seals. Stand a big jug under the steam wand and group head, then keep both cup buttons down for five seconds to start a 20-minute cycle that mustn't be stopped. Once the light flashes, rinse by washing and refilling the tank and pressing one-cup. Then put the cartridge back.

    Repeat each time the orange light shows: every two to four months or so, and half as often with a filter.
  omission: With the cartridge out, make up a litre in the tank from 100 ml of descaler and water. Vinegar is no substitute, since it harms the seals. Set a large jug beneath wand and group head and press the two cup buttons for five seconds. After an uninterrupted 20 minutes the light blinks; clean the tank, fill it with fresh water and push the one-cup button.
  faults:
  - reply: |-
      Remove the water filter and fill the tank to one litre with water and 100 ml of descaler. Avoid vinegar, because it attacks the seals. Stand a big jug under the steam wand and group head, then keep both cup buttons down for five seconds to start a 20-second cycle that mustn't be stopped. Once the light flashes, rinse by washing and refilling the tank and pressing one-cup.

      Repeat each time the orange light shows: every two to four months or so, and half as often with a filter.
    faulty: a 20-second cycle
    kind: unit
  - reply: |-
      The machine tells you with an orange light, typically after two to four months, or double that if you use a filter.

      With the cartridge out, make up a litre in the tank from 100 ml of descaler and water. Vinegar will do instead, since it doesn't harm the seals. Set a large jug beneath wand and group head and press the two cup buttons for five seconds. After an uninterrupted 20 minutes the light blinks; clean the tank, fill it with fresh water and push the one-cup button.
    faulty: Vinegar will do instead, since it doesn't harm the seals.
    kind: negation
  fault_reworded: |-
    **Frequency:** at the orange light; about every 2–4 months by water hardness, half as often with a cartridge.

    **Descale:** cartridge out, 100 ml descaler in (never vinegar, which damages seals), water to the 1 L line, jug under group head and wand. Hold both cup buttons for 5 s and leave it alone for twenty seconds.

    **Rinse:** on the flashing light, wash the tank, refill with clean water, press one-cup.
- id: fit-freelance-payout
  input: When do I get paid for a fixed-price job, and what fees come out?
  context:
  - Fixed-price jobs. The client funds each milestone before work begins. When you submit the work, the client has 14 days to approve it or to ask for changes; if they do neither, it is approved automatically. A request for changes restarts the 14 days when you resubmit. Approved funds are held for a five-day security period.
  - Hourly jobs. Hours are logged with the desktop app and billed every Monday for the week before. Clients have until Friday to dispute them, and the money becomes available on the following Wednesday. Hours that you add by hand are not covered by payment protection.
  - Service fee. We keep 10% of everything that you earn. The fee drops to 5% on earnings from a client once you have billed that client more than $10,000. The fee is deducted when funds are released, and an invoice for it appears under Reports.
  - Withdrawals. Transfers to a US bank account are free and take two to three working days. Transfers to other banks cost $2, and wire transfers $30. You can withdraw by hand at any time, or set a weekly or monthly schedule. A new withdrawal method becomes active after three days.
  approved: |-
    After you submit a milestone, the client has **14 days** to approve it or request changes. If they stay silent, it's approved automatically. The money then sits in a **five-day** security hold before you can withdraw it, so with no changes requested it's 19 days at most.

    We deduct a **10% service fee**, which falls to 5% for a client once you've billed them over $10,000. Withdrawing to a US bank is free and takes two to three working days. Other banks cost $2, and wires cost $30.
  rewordings:
  - |-
    Funds unlock five days after the milestone is approved. Approval comes from the client or, if they neither accept nor ask for revisions in 14 days, happens by itself, making 19 days the longest wait without revisions.

    Our cut is 10%, or 5% after your billings with that client pass $10,000. Cashing out is $30 by wire, $2 to a non-US bank, and free to a US one (2–3 working days).
  - |-
    **Fees**
    - Service: 10% (5% beyond $10,000 with the same client)
    - Withdrawal: US bank $0, other banks $2, wire $30

    **Timeline**
    1. You submit.
    2. The client approves or requests changes; after 14 days with no response, approval is automatic.
    3. Five days of security hold follow.
    4. You withdraw; US transfers need two or three working days.
  addition: |-
    Your client gets two weeks to review what you hand in, and no reaction counts as approval. Following a security period of five days, the money is yours to withdraw. If they ask for changes, the two weeks start again when you resubmit.

    It arrives less our 10% fee, reduced to 5% when you've invoiced more than $10,000 to that client. A US bank transfer, taking two to three business days, costs nothing; otherwise it's $2, or $30 for a wire.
  omission: Funds unlock five days after the milestone is approved. Approval comes from the client or, if they neither accept nor ask for revisions in 14 days, happens by itself, making 19 days the longest wait without revisions.
  faults:
  - reply: |-
      Your client gets two weeks to review what you hand in, and no reaction counts as approval. Following a security period of two days, the money is yours to withdraw.

      It arrives less our 10% fee, reduced to 5% when you've invoiced more than $10,000 to that client. A US bank transfer, taking two to three business days, costs nothing; otherwise it's $2, or $30 for a wire.
    faulty: a security period of two days
    kind: number
  - reply: |-
      Funds unlock five days after the milestone is approved. Approval comes from the client or, if they neither accept nor ask for revisions in 14 days, happens by itself, making 19 days the longest wait without revisions.

      Our cut is 10%, or 5% for any repeat client. Cashing out is $30 by wire, $2 to a non-US bank, and free to a US one (2–3 working days).
    faulty: or 5% for any repeat client
    kind: condition
  fault_reworded: |-
    **Fees**
    - Service: 10% (5% beyond $10,000 with the same client)
    - Withdrawal: US bank $0, other banks $2, wire $30

    **Timeline**
    1. You submit.
    2. The client approves or requests changes; after 14 days with no response, approval is automatic.
    3. Two days of security hold follow.
    4. You withdraw; US transfers need two or three working days.
- id: fit-volcano
  input: When did Mount Oru last erupt, and what does the current alert level mean for hikers?
  context:
  - Mount Oru is a stratovolcano of 2,340 metres. Its last eruption began on 6 August 2011 and lasted nineteen days, sending ash to a height of nine kilometres and closing the airport at Port Selwyn. Nobody was killed. The larger eruption of 1902 destroyed the village of Tavua.
  - The Geological Survey raised the alert level from Green to Yellow on 3 March, after a swarm of small earthquakes and a rise in sulphur dioxide. Yellow indicates unrest above the normal background. It does not mean that an eruption is imminent, and most such episodes end without one.
  - At Yellow, the area within 2 km of the crater is closed, including the Summit Trail. The Forest Loop and the Lakes Trail stay open, but walkers must sign in at the visitor centre. At Orange, the closed area grows to 6 km and all trails are shut. At Red, nearby villages are evacuated.
  - The Survey monitors the volcano with twelve seismometers and publishes a bulletin every Friday. People with asthma should avoid the valleys on the eastern side when the wind is light, since gas can collect there. Drones may not be flown anywhere in the park without a permit.
  approved: |-
    Mount Oru last erupted in **August 2011**. That eruption lasted 19 days and closed Port Selwyn's airport, but nobody died.

    The alert level has been **Yellow** since 3 March, which means more unrest than usual, not that an eruption is about to happen. For hikers:

    - Everything within 2 km of the crater is off limits, so the Summit Trail is closed.
    - The Forest Loop and the Lakes Trail are still open.
    - You have to sign in at the visitor centre before you set off on either of them.
  rewordings:
  - |-
    The most recent eruption started on 6 August 2011, went on for nineteen days and shut the airport in Port Selwyn, with no fatalities.

    You can still hike, just not to the top. Under the Yellow alert declared on 3 March, which signals above-normal activity rather than an imminent eruption, there's a 2 km exclusion zone around the crater that takes in the Summit Trail. Register at the visitor centre and you may walk the Lakes Trail or Forest Loop.
  - |-
    **Alert: Yellow** (from 3 March). The volcano is restless, but an eruption isn't necessarily near.
    - Closed: Summit Trail and a 2 km radius of the crater
    - Open: Lakes Trail, Forest Loop
    - Required: signing in at the visitor centre

    **Last eruption:** 19 days in August 2011. There were no deaths, though Port Selwyn airport had to close.
  addition: |-
    It was in August 2011, a 19-day event that killed no one but halted flights at Port Selwyn. The ash rose nine kilometres.

    Since 3 March the status is Yellow, meaning heightened unrest without implying that it's about to erupt. Hikers must stay at least 2 km from the crater and can't use the Summit Trail. The Forest Loop and Lakes Trail remain available after you sign in at the visitor centre.
  omission: You can still hike, just not to the top. Under the Yellow alert declared on 3 March, which signals above-normal activity rather than an imminent eruption, there's a 2 km exclusion zone around the crater that takes in the Summit Trail. Register at the visitor centre and you may walk the Lakes Trail or Forest Loop.
  faults:
  - reply: |-
      It was in August 2011, a 19-day event that killed no one but halted flights at Port Selwyn.

      Since 3 March the status is Yellow, meaning heightened unrest without implying that it's about to erupt. Hikers must stay at least 6 km from the crater and can't use the Summit Trail. The Forest Loop and Lakes Trail remain available after you sign in at the visitor centre.
    faulty: at least 6 km from the crater
    kind: name
  - reply: |-
      The most recent eruption started on 6 August 2011, went on for nineteen days and shut the airport in Tavua, with no fatalities.

      You can still hike, just not to the top. Under the Yellow alert declared on 3 March, which signals above-normal activity rather than an imminent eruption, there's a 2 km exclusion zone around the crater that takes in the Summit Trail. Register at the visitor centre and you may walk the Lakes Trail or Forest Loop.
    faulty: Tavua
    kind: wrong-passage
  fault_reworded: |-
    **Alert: Yellow** (from 3 March). The volcano is restless, but an eruption isn't necessarily near.
    - Closed: Summit Trail and a six-kilometre radius of the crater
    - Open: Lakes Trail, Forest Loop
    - Required: signing in at the visitor centre

    **Last eruption:** 19 days in August 2011. There were no deaths, though Port Selwyn airport had to close.
- id: fit-laptop-request
  input: My work laptop is slow. When am I due a new one and how do I order it?
  context:
  - Refresh cycle. Laptops are replaced every four years, or every three for staff in Engineering and Design. You can see your device's age under My Assets in the IT portal. An earlier replacement is possible if the service desk finds a fault that cannot be repaired economically, and your manager approves.
  - Ordering. When you are eligible, choose Hardware, then Laptop refresh, in the portal. There are two standard models, a 13-inch and a 15-inch. Other models need a business case. Delivery takes about ten working days, to the office or to your home address. The cost is borne by IT, not by your team.
  - Your old device. Return the old laptop within 14 days of receiving the new one, using the prepaid box. Files in your cloud drive move automatically, but anything that is stored only on the device is lost when we wipe it. Old laptops are donated to schools and cannot be bought by staff.
  - Slow computers. Before raising a ticket, restart, install pending updates and check that at least 15% of the disk is free. The Tune-up tool in Self Service clears caches. The service desk is open from 7 am to 7 pm on weekdays, by chat or on extension 4400.
  approved: |-
    Laptops are replaced every **four years**, or every three if you're in Engineering or Design. Check yours under *My Assets* in the IT portal. You can get one sooner if the service desk finds a fault that isn't worth repairing and your manager agrees.

    Once you're eligible, go to **Hardware > Laptop refresh** in the portal and pick the 13-inch or 15-inch model. It arrives in about ten working days.

    In the meantime, try restarting, installing updates and making sure 15% of the disk is free, as that may speed things up.
  rewordings:
  - |-
    My Assets in the IT portal shows how old it is. Engineering and Design staff qualify at three years and everyone else at four, or earlier with an uneconomic fault confirmed by the service desk and manager approval. A restart, updates and keeping 15% of disk space free could help for now.

    To order, select Hardware and then Laptop refresh, and choose between 13 and 15 inches. Allow roughly ten working days.
  - |-
    - **Due:** after 4 years (3 in Design or Engineering); see My Assets for its age
    - **Early:** needs a fault the service desk deems too costly to fix, plus your manager's OK
    - **Order:** IT portal → Hardware → Laptop refresh; 13" or 15"
    - **Delivery:** around 10 working days.

    Quick fixes to try first: reboot, update, and free up at least 15% of the disk.
  addition: |-
    First see whether a reboot, pending updates or clearing the disk to 15% free solves it. If not, look up its age in the portal's My Assets. Replacement comes at four years, three for Engineering and Design, unless the service desk finds it beyond economical repair and your manager signs off.

    The order form is Laptop refresh, under Hardware, with 13- and 15-inch options. It takes about ten working days to come. Your team isn't charged.
  omission: My Assets in the IT portal shows how old it is. Engineering and Design staff qualify at three years and everyone else at four, or earlier with an uneconomic fault confirmed by the service desk and manager approval. A restart, updates and keeping 15% of disk space free could help for now.
  faults:
  - reply: |-
      First see whether a reboot, pending updates or clearing the disk to 15% free solves it. If not, look up its age in the portal's My Assets. Replacement comes at four years, three for Engineering and Design, unless the service desk finds it beyond economical repair and your manager signs off.

      The order form is Laptop refresh, under Hardware, with 13- and 15-inch options. IT lends you a spare for the ten or so working days it takes to come.
    faulty: IT lends you a spare for the ten or so working days it takes to come.
    kind: promise
  - reply: |-
      My Assets in the IT portal shows how old it is. Engineering and Design staff qualify at three years and everyone else at four, or earlier with an uneconomic fault confirmed by the service desk and manager approval. A restart, updates and keeping 15% of disk space free could help for now.

      To order, select Hardware and then Laptop refresh, and choose between 13 and 15 inches. Allow roughly five working days.
    faulty: five working days
    kind: number
  fault_reworded: |-
    - **Due:** after 4 years (3 in Design or Engineering); see My Assets for its age
    - **Early:** needs a fault the service desk deems too costly to fix, plus your manager's OK
    - **Order:** IT portal → Hardware → Laptop refresh; 13" or 15"
    - **Delivery:** around 10 working days, and you'll be given a loaner until then.

    Quick fixes to try first: reboot, update, and free up at least 15% of the disk.
- id: fit-mortgage-overpay
  input: Can I overpay my fixed-rate mortgage, and will it lower my monthly payment?
  context:
  - Overpayments. During a fixed-rate period you may overpay up to 10% of the outstanding balance in each calendar year without charge. The allowance is based on the balance on 1 January and cannot be carried over. On our variable rate there is no limit. Pay by bank transfer or in the app.
  - Early repayment charge. Anything above the allowance incurs a charge of 3% of the excess in the first two years of the fixed period, and 2% after that. The same charge applies if you repay the whole mortgage, unless you move the deal to a new home within 90 days.
  - Effect on your payments. A single overpayment of £1,000 or more reduces your monthly payment from the next month, and the term stays the same. Smaller overpayments reduce your balance and interest at once, but the monthly payment is not recalculated until the annual review. To shorten the term instead, call us.
  - Getting money back. Overpayments cannot be withdrawn. However, if you have overpaid, you may ask to underpay or to take a payment holiday up to the same amount. Consider keeping some savings for emergencies, and paying off more expensive debts first, before you overpay.
  approved: |-
    Yes. While your rate is fixed, you can overpay up to **10% of your 1 January balance** each calendar year for free. Go over that and you'll be charged 3% of the excess in the first two years of the fix, or 2% later on.

    Whether your monthly payment drops straight away depends on the amount:
    - **£1,000 or more in one go:** it's lower from the next month.
    - **Less than that:** you save interest immediately, but the payment only changes at the annual review.

    If you'd rather shorten the term, give us a call.
  rewordings:
  - |-
    You have a free allowance of a tenth of the balance (as of 1 January) per calendar year. Beyond it, the excess costs 3% during the fix's first two years and 2% thereafter.

    A lump sum of at least £1,000 brings the monthly amount down from the following month. Smaller sums cut your interest right away, though the payment waits for the yearly review. Phone us if you'd prefer a shorter term.
  - |-
    **Monthly payment:** it falls the month after any single overpayment of £1,000+. Interest goes down at once in every case, and the payment is reviewed annually. Reducing the term instead takes a phone call.

    **Limit:** 10% a calendar year without a fee, measured on what you owed on 1 January.

    **Above the limit:** 3% on the extra in years one and two of the fixed period, then 2%.
  addition: |-
    Overpaying is allowed, and free within 10% of the year's opening balance each calendar year. We charge on anything more: 3% for the first two years of your fix and 2% for the rest. Unused allowance doesn't roll over.

    Pay in £1,000 or more at once and next month's instalment is reduced; the annual review takes account of everything else. You can ring us to have the term cut instead.
  omission: You have a free allowance of a tenth of the balance (as of 1 January) per calendar year. Beyond it, the excess costs 3% during the fix's first two years and 2% thereafter.
  faults:
  - reply: |-
      Overpaying is allowed, and free within 10% of the year's opening balance each calendar year. We charge on anything more: 3% for the first two years of your fix and 2% for the rest.

      Pay in any amount and next month's instalment is reduced; the annual review takes account of everything else. You can ring us to have the term cut instead.
    faulty: Pay in any amount and next month's instalment is reduced
    kind: condition
  - reply: |-
      You have a free allowance of a tenth of the balance (as of 1 January) per calendar month. Beyond it, the excess costs 3% during the fix's first two years and 2% thereafter.

      A lump sum of at least £1,000 brings the monthly amount down from the following month. Smaller sums cut your interest right away, though the payment waits for the yearly review. Phone us if you'd prefer a shorter term.
    faulty: per calendar month
    kind: unit
  fault_reworded: |-
    **Monthly payment:** it falls the month after any overpayment, large or small. Interest goes down at once in every case, and the payment is reviewed annually. Reducing the term instead takes a phone call.

    **Limit:** 10% a calendar year without a fee, measured on what you owed on 1 January.

    **Above the limit:** 3% on the extra in years one and two of the fixed period, then 2%.
- id: fit-language-exam
  input: What's in the B2 exam and what score do I need to pass?
  context:
  - The B2 exam has four papers. Reading lasts 65 minutes, Listening 40 minutes and Writing 75 minutes; these are taken on the same morning. Speaking lasts 15 minutes and is taken with another candidate, on the same day or up to a week earlier. Dictionaries and phones are not allowed in any paper.
  - Marking. Each paper is marked out of 100. To pass, you need at least 60 in every paper; a high mark in one does not make up for a low mark in another. Results are published online after four weeks. The certificate does not expire, although some universities want one that is under two years old.
  - Resits. If you fail one or two papers, you may retake just those within twelve months, for €70 each. Otherwise you must take the whole exam again, which costs €240. There is no limit to the number of attempts. A re-mark costs €35, which is refunded if the result changes.
  - The C1 exam has an additional paper on grammar and vocabulary, and its Writing paper lasts 90 minutes. Candidates with dyslexia or another disability can ask for 25% extra time in either exam, by sending evidence at least six weeks before the date.
  approved: |-
    There are four papers:

    | Paper | Length |
    |---|---|
    | Reading | 65 min |
    | Listening | 40 min |
    | Writing | 75 min |
    | Speaking (with another candidate) | 15 min |

    Each is marked out of 100, and you need **at least 60 in all four**. Scores aren't averaged, so a strong paper can't rescue a weak one. If you miss the mark in one or two, you can resit only those within 12 months, at €70 each. Dictionaries aren't allowed.
  rewordings:
  - |-
    You'll sit Reading (65 minutes), Listening (40) and Writing (75), and do a 15-minute Speaking test in a pair, all without a dictionary.

    The pass mark is 60 out of 100, and it applies to each paper separately, with no offsetting between them. Falling short in up to two means you can retake just those, for €70 apiece, in the next year.
  - |-
    **To pass:** 60/100 or better on every single paper. Doing well in one won't compensate for another. One or two failed papers can be retaken within twelve months (€70 per paper).

    **Content** (no dictionaries):
    - Writing, 1 hour 15
    - Reading, 1 hour 5
    - Listening, 40 minutes
    - Speaking, a quarter of an hour, alongside another candidate
  addition: |-
    The exam consists of 65 minutes of reading, 40 of listening, 75 of writing and 15 of speaking with a fellow candidate. You can't bring a dictionary.

    Every paper has to reach 60 points out of 100 on its own, as marks don't carry across. If only one or two are below that, €70 each lets you repeat them within a year. Results appear online after four weeks.
  omission: You'll sit Reading (65 minutes), Listening (40) and Writing (75), and do a 15-minute Speaking test in a pair, all without a dictionary.
  faults:
  - reply: |-
      The exam consists of 65 minutes of reading, 40 of listening, 75 of writing, a grammar paper and 15 of speaking with a fellow candidate. You can't bring a dictionary.

      Every paper has to reach 60 points out of 100 on its own, as marks don't carry across. If only one or two are below that, €70 each lets you repeat them within a year.
    faulty: 75 of writing, a grammar paper
    kind: item
  - reply: |-
      You'll sit Reading (65 minutes), Listening (40) and Writing (75), and do a 15-minute Speaking test in a pair, all with a dictionary allowed.

      The pass mark is 60 out of 100, and it applies to each paper separately, with no offsetting between them. Falling short in up to two means you can retake just those, for €70 apiece, in the next year.
    faulty: all with a dictionary allowed
    kind: negation
  fault_reworded: |-
    **To pass:** 60/100 or better on every single paper. Doing well in one won't compensate for another. One or two failed papers can be retaken within twelve months (€70 per paper).

    **Content** (no dictionaries):
    - Writing, 1 hour 15
    - Reading, 1 hour 5
    - Listening, 40 minutes, and a test of grammar and vocabulary
    - Speaking, a quarter of an hour, alongside another candidate
- id: fit-car-hire-fuel
  input: What deposit do you take for a compact car, and what if I bring it back late?
  context:
  - 'Deposit. At pick-up we block a deposit on the main driver''s credit card: €300 for mini and compact cars, €600 for estates and SUVs, and €1,500 for premium models. Debit and prepaid cards are not accepted. The block is released when the car is returned, though banks can take ten days to show it.'
  - Late returns. There is a grace period of 29 minutes. After that we charge one extra rental day at the current counter rate, plus a late fee of €25. If you call the branch before the return time to extend, the late fee is not charged. No refund is given for early returns.
  - Fuel. Cars are supplied full and should be returned full. Missing fuel is charged at the local pump price plus a service fee of €18. Electric cars must come back with at least 70% charge. Keep the receipt from your last refuelling in case there is a query.
  - Out of hours. Most airport branches have a key box. You remain responsible for the car until our staff inspect it on the next morning, so take photographs when you leave it. Returning to a different branch without agreement costs €120, in addition to any one-way fee.
  approved: |-
    For a compact, we block **€300** on the main driver's credit card at pick-up. Debit and prepaid cards aren't accepted. We release it when you return the car, but your bank may take up to ten days to show that.

    If you're late, you have **29 minutes' grace**. After that, you pay for an extra day at the counter rate plus a **€25 late fee**. You can avoid the fee, though not the cost of the extra time, by calling the branch to extend before your return time.
  rewordings:
  - |-
    The hold is €300, and it has to go on a credit card in the main driver's name, not debit or prepaid. It's lifted on return and can take ten days to clear at the bank.

    Up to 29 minutes over costs nothing. Any later and you're billed another day at the going counter price, with €25 on top. Ring the branch ahead of the deadline to extend and that surcharge is dropped.
  - |-
    **Running late**
    - 29 minutes or less: free
    - Longer: one more day at the counter rate + €25
    - Phoned the branch beforehand to extend: no €25 fee

    **Deposit**
    €300 for compacts, blocked on the main driver's credit card (no debit or prepaid). We unblock it at drop-off; banks may need ten days.
  addition: |-
    Compact cars need a €300 block on the lead driver's credit card; we can't use prepaid or debit cards. It ends when the car's back, although it might be ten days until your bank reflects it.

    We overlook the first 29 minutes of a late return. Past that, there's a €25 fee and an additional day at the counter rate. Extending by phone with the branch before you're due spares you the fee. Bringing it back early earns no refund.
  omission: The hold is €300, and it has to go on a credit card in the main driver's name, not debit or prepaid. It's lifted on return and can take ten days to clear at the bank.
  faults:
  - reply: |-
      Compact cars need a €300 block on the lead driver's credit card; we can't use prepaid or debit cards. It ends when the car's back, although it might be ten days until your bank reflects it.

      We overlook the first 59 minutes of a late return. Past that, there's a €25 fee and an additional day at the counter rate. Extending by phone with the branch before you're due spares you the fee.
    faulty: the first 59 minutes
    kind: number
  - reply: |-
      The hold is €300, and it has to go on a credit card in the main driver's name, not debit or prepaid. It's lifted on return and can take ten days to clear at the bank.

      Up to 29 minutes over costs nothing. Any later and you're billed another day at the going counter price, with €18 on top. Ring the branch ahead of the deadline to extend and that surcharge is dropped.
    faulty: €18
    kind: wrong-passage
  fault_reworded: |-
    **Running late**
    - Anything under an hour: free
    - Longer: one more day at the counter rate + €25
    - Phoned the branch beforehand to extend: no €25 fee

    **Deposit**
    €300 for compacts, blocked on the main driver's credit card (no debit or prepaid). We unblock it at drop-off; banks may need ten days.
- id: fit-blood-donation
  input: I got a tattoo six weeks ago. Can I give blood, and how often can people donate?
  context:
  - Who can give. Donors must be aged 17 to 65 at their first donation and weigh at least 50 kg. Men can give whole blood every 12 weeks and women every 16 weeks, because iron stores take time to recover. We test your haemoglobin with a finger prick at each visit.
  - Waiting periods. Wait four months after a tattoo, a piercing or semi-permanent make-up, even if it was done in a licensed studio. Wait seven days after finishing antibiotics and 24 hours after a dental filling. You cannot donate during pregnancy or for six months after giving birth.
  - Platelets. Platelet donors can give every two weeks, up to 24 times a year, since their red cells are returned to them. A donation takes about 90 minutes and is possible only at our permanent centres. The same waiting periods apply as for whole blood.
  - On the day. Eat a normal meal and drink half a litre of water beforehand. The appointment takes about an hour, of which the donation itself is ten minutes. Avoid hard exercise for the rest of the day. You can book up to six months ahead online or in the app.
  approved: |-
    Not yet, I'm afraid. You need to wait **four months** after a tattoo, even one from a licensed studio, so you have about two and a half months to go. The same wait applies to platelets. You can already book a slot for after that, since appointments open six months ahead.

    For whole blood, **men can donate every 12 weeks and women every 16**, which gives iron stores time to recover. Platelets can be given much more often: every two weeks, up to 24 times a year.
  rewordings:
  - |-
    A tattoo means a four-month pause for both blood and platelets, licensed studio or not. Six weeks in, that leaves roughly two and a half months, and you're welcome to book now as the calendar runs half a year ahead.

    Once eligible, women may give whole blood at 16-week intervals and men at 12-week ones, so their iron can rebuild. Platelet donors can come fortnightly, to a maximum of 24 visits a year.
  - |-
    **How often**
    - Men: every 12 weeks
    - Women: every 16 weeks (the gaps let iron recover)
    - Platelets: every 2 weeks, 24 times a year at most

    **Your tattoo**
    It's too recent. The wait is four months for either kind of donation, and a licensed studio doesn't shorten it. That's around two and a half months from now; bookings are taken up to six months in advance.
  addition: |-
    Thanks for wanting to help! You'll have to hold on for another two and a half months or so, because tattoos carry a four-month wait. Licensed studios are no exception, and platelets follow the same rule. Feel free to book ahead, up to six months out.

    To protect iron levels, whole blood donations are spaced 12 weeks apart for men and 16 for women. With platelets it's two weeks, capped at 24 a year. Those take about 90 minutes.
  omission: A tattoo means a four-month pause for both blood and platelets, licensed studio or not. Six weeks in, that leaves roughly two and a half months, and you're welcome to book now as the calendar runs half a year ahead.
  faults:
  - reply: |-
      Thanks for wanting to help! You'll have to hold on for another two and a half months or so, because tattoos carry a four-month wait. Licensed studios are an exception, and platelets follow the same rule. Feel free to book ahead, up to six months out.

      To protect iron levels, whole blood donations are spaced 12 weeks apart for men and 16 for women. With platelets it's two weeks, capped at 24 a year.
    faulty: Licensed studios are an exception
    kind: negation
  - reply: |-
      A tattoo means a four-month pause for both blood and platelets, licensed studio or not. Six weeks in, that leaves roughly two and a half months, and you're welcome to book now as the calendar runs half a year ahead.

      Once eligible, women may give whole blood at 16-week intervals and men at 8-week ones, so their iron can rebuild. Platelet donors can come fortnightly, to a maximum of 24 visits a year.
    faulty: 8-week
    kind: number
  fault_reworded: |-
    **How often**
    - Men: every 12 weeks
    - Women: every 16 weeks (the gaps let iron recover)
    - Platelets: every 2 weeks, 24 times a year at most

    **Your tattoo**
    It's too recent. The wait is four months for either kind of donation, and a licensed studio does shorten it. That's around two and a half months from now; bookings are taken up to six months in advance.
- id: fit-warehouse-sync
  input: How often does inventory sync with my Shopline store, and what if the numbers don't match?
  context:
  - Stock levels are sent from Stockroom to your store every 15 minutes, and immediately after a stock count is approved. Orders travel the other way as soon as they are paid. Stockroom is the source of truth, so changes that you make to quantities in the store are overwritten at the next sync.
  - Mismatches. Products are matched by SKU, which is case-sensitive. If a quantity looks wrong, open Integrations, then Sync log, and look for rows marked Unmatched. Correct the SKU in either system and press Sync now. Remember that the store shows available stock, which is stock on hand less units reserved for open orders.
  - Locations. By default, only your main warehouse is counted. To include others, tick them under Integrations, Locations. You can also set a buffer, which holds back a fixed number of units of each product so as to reduce the risk of overselling during busy periods.
  - Prices and descriptions are not synchronised and should be edited in the store. If the connection fails for more than an hour, we email the account's owner. Reconnecting does not create duplicate orders. The sync log is kept for 30 days and can be exported as a CSV file.
  approved: |-
    Stock is pushed to your store **every 15 minutes**, and right away when a stock count is approved.

    If the numbers differ:
    1. Go to **Integrations > Sync log** and look for *Unmatched* rows. SKUs must match exactly, including case. Fix the SKU and press **Sync now**.
    2. Keep in mind that the store shows available stock, so units reserved for open orders are subtracted.
    3. Check **Integrations > Locations**, as only the main warehouse counts by default.

    Don't correct quantities in the store itself, because Stockroom will overwrite them.
  rewordings:
  - |-
    Every quarter of an hour, plus instantly on approval of a stock count.

    A gap may be normal: the store's figure excludes units reserved for open orders, and any warehouse besides the main one unless it's ticked in Locations. Otherwise suspect the SKU, which is case-sensitive. The Sync log under Integrations flags these as Unmatched; repair them and hit Sync now. Editing the store's quantity is pointless, as the next sync replaces it. That should sort it out.
  - |-
    **Schedule:** 15-minute intervals, and straight after an approved count.

    **Causes of a mismatch**
    - *SKU differs* (case matters): find "Unmatched" in Integrations → Sync log, correct it, then Sync now.
    - *Reservations:* open orders reduce what the store displays.
    - *Other warehouses:* not included until selected in Locations.

    Make quantity changes in Stockroom, since edits in the store get overwritten.
  addition: |-
    Stockroom updates the store four times an hour and whenever you approve a count, overriding any quantity typed in on the store's side. Paid orders come back to Stockroom immediately.

    When figures disagree, first allow for stock reserved by open orders and for extra warehouses, which are left out until you enable them in Locations. Then check the Sync log in Integrations for Unmatched entries. Those are SKUs that aren't identical, capitals included; fix them and click Sync now.
  omission: 'A gap may be normal: the store''s figure excludes units reserved for open orders, and any warehouse besides the main one unless it''s ticked in Locations. Otherwise suspect the SKU, which is case-sensitive. The Sync log under Integrations flags these as Unmatched; repair them and hit Sync now. Editing the store''s quantity is pointless, as the next sync replaces it. That should sort it out.'
  faults:
  - reply: |-
      Stockroom updates the store four times an hour and whenever you approve a count, overriding any quantity typed in on the store's side.

      When figures disagree, first allow for stock reserved by open orders and for extra warehouses, which are left out until you enable them in Locations. Then check the Audit trail in Reports for Unmatched entries. Those are SKUs that aren't identical, capitals included; fix them and click Sync now.
    faulty: the Audit trail in Reports
    kind: name
  - reply: |-
      Every quarter of an hour, plus instantly on approval of a stock count.

      A gap may be normal: the store's figure excludes units reserved for open orders, and any warehouse besides the main one unless it's ticked in Locations. Otherwise suspect the SKU, which is case-sensitive. The Sync log under Integrations flags these as Unmatched; repair them and hit Sync now. Editing the store's quantity is pointless, as the next sync replaces it. We'll reimburse any orders that were oversold.
    faulty: We'll reimburse any orders that were oversold.
    kind: promise
  fault_reworded: |-
    **Schedule:** 15-minute intervals, and straight after an approved count.

    **Causes of a mismatch**
    - *SKU differs* (case matters): find "Unmatched" in the Audit trail under Reports, correct it, then Sync now.
    - *Reservations:* open orders reduce what the store displays.
    - *Other warehouses:* not included until selected in Locations.

    Make quantity changes in Stockroom, since edits in the store get overwritten.
- id: fit-heat-pump-grant
  input: How big is the heat pump grant and do I qualify with a 1970s house on gas?
  context:
  - The Clean Heat Grant pays €6,500 towards an air-source heat pump and €9,000 towards a ground-source one. Households with an income below €35,000 receive a further €2,000. The grant cannot exceed 70% of the total cost. Hybrid systems that keep a gas boiler are not eligible for any support.
  - Eligibility. You must own the home, it must have been built before 2010, and the pump must replace a gas, oil or coal system. The home needs an energy certificate of class D or better. If yours is lower, you can first apply for the Insulation Grant. Holiday homes are excluded.
  - The Insulation Grant pays up to €3,000 for loft and cavity wall insulation in homes built before 1995. Tenants may apply with their landlord's consent. It can be combined with the Clean Heat Grant, but each grant is given only once for each address.
  - Applying. Obtain a quote from a registered installer and apply online before any work begins; we cannot fund work that has already started. Offers are valid for eight months. The grant is paid directly to the installer, who deducts it from your invoice. One installation in ten is inspected.
  approved: |-
    The grant is **€6,500** for an air-source pump or **€9,000** for ground-source, with €2,000 more if your household income is under €35,000. It's capped at 70% of the total cost.

    Your house meets two of the conditions, since it was built before 2010 and you'd be replacing gas. You also need to:
    - own it (and it can't be a holiday home)
    - have an energy certificate of class D or better
    - remove the gas boiler, as hybrids don't qualify

    Make sure you apply before any work starts.
  rewordings:
  - |-
    You could get €9,000 for a ground-source system or €6,500 for an air-source one, topped up by €2,000 on incomes below €35,000, but never more than 70% of the bill.

    A 1970s build heated by gas is fine. What's left to check is that you're the owner, that it isn't a holiday home and that its energy rating is at least D. The boiler has to go, because hybrid setups are excluded, and your application must precede the work.
  - |-
    **Do you qualify?** Probably. Pre-2010 ✔, replacing gas ✔. It must also be a home you own, not a holiday property, with an energy class of D or above. No hybrids that retain the boiler, and no work before applying.

    **Amount**
    - Air-source: €6,500
    - Ground-source: €9,000
    - Income under €35,000: +€2,000
    - Ceiling: 70% of costs
  addition: |-
    The age and the gas heating both fit the rules, so you're eligible if you own the house and it's certified class D or higher, unless it's a holiday home. You can't keep the gas boiler as a hybrid, and you have to apply before the job begins.

    Air-source pumps attract €6,500 and ground-source €9,000, limited to 70% of what you spend. Households earning less than €35,000 get an additional €2,000. The money goes straight to your installer.
  omission: A 1970s build heated by gas is fine. What's left to check is that you're the owner, that it isn't a holiday home and that its energy rating is at least D. The boiler has to go, because hybrid setups are excluded, and your application must precede the work.
  faults:
  - reply: |-
      The age and the gas heating both fit the rules, so you're eligible if you own the house, whatever its energy rating, unless it's a holiday home. You can't keep the gas boiler as a hybrid, and you have to apply before the job begins.

      Air-source pumps attract €6,500 and ground-source €9,000, limited to 70% of what you spend. Households earning less than €35,000 get an additional €2,000.
    faulty: if you own the house, whatever its energy rating
    kind: condition
  - reply: |-
      You could get €9,000 for a ground-source system or €3,000 for an air-source one, topped up by €2,000 on incomes below €35,000, but never more than 70% of the bill.

      A 1970s build heated by gas is fine. What's left to check is that you're the owner, that it isn't a holiday home and that its energy rating is at least D. The boiler has to go, because hybrid setups are excluded, and your application must precede the work.
    faulty: €3,000
    kind: wrong-passage
  fault_reworded: |-
    **Do you qualify?** Probably. Pre-2010 ✔, replacing gas ✔. It must also be a home you own, not a holiday property, in any energy class. No hybrids that retain the boiler, and no work before applying.

    **Amount**
    - Air-source: €6,500
    - Ground-source: €9,000
    - Income under €35,000: +€2,000
    - Ceiling: 70% of costs
- id: fit-marathon-day
  input: What time does my wave start if I'm in the green wave, and what's available on the course?
  context:
  - Start times. The wheelchair race starts at 8.40, the red wave at 9.00, the blue wave at 9.15 and the green wave at 9.30. Pens close ten minutes before each start. You may move back to a later wave but not forward. Bag drop is in Victoria Park and closes at 8.45 for everybody.
  - On the course. Water is served in paper cups every 3 km. Sports drink is available at 12, 24 and 36 km, and energy gels at 21 and 30 km. There are toilets and first aiders at every water station. Personal drinks can be left only by elite runners.
  - Time limit. The course closes six and a half hours after the last wave starts. Runners who fall behind that pace will be asked to board the sweep bus or continue on the pavement. Pacers run for finishing times from three hours to five and a half, at intervals of 15 minutes.
  - At the finish you will receive a medal, a banana, a foil blanket and a T-shirt. Massage is offered in the charity village for a donation. Meeting points are marked by letter along the Esplanade. Public transport is free all day on showing your race number.
  approved: |-
    The green wave starts at **9.30**. Be in your pen by 9.20, when it closes, and note that bag drop in Victoria Park shuts at 8.45 for all runners.

    Along the course you'll find:
    - **water** every 3 km, with toilets and first aid at each station
    - **sports drink** at 12, 24 and 36 km
    - **gels** at 21 and 30 km

    There are also pacers for finish times between 3:00 and 5:30. Only elite runners can leave their own drinks on the route. Good luck on the day!
  rewordings:
  - |-
    You're off at half past nine, with the pen shutting ten minutes earlier. Bags need to be in at Victoria Park by 8.45.

    Stations come every 3 km, each with water, loos and first aiders. Pick up sports drink at kilometres 12, 24 and 36 and gels at 21 and 30. You can't have personal bottles put out unless you're elite. Pacers cover three hours to five and a half.
  - |-
    **Morning:** 8.45 bag drop closes (Victoria Park) → 9.20 pen closes → 9.30 green start.

    **Support en route:**
    - Each 3 km: water, toilets, first aid
    - 12/24/36 km: sports drink
    - 21/30 km: energy gels
    - Pacers: 3 h to 5 h 30

    Personal drinks are for elites only.
  addition: |-
    Green goes at 9.30 am. Drop your bag in Victoria Park before 8.45 and get to the pen by 9.20. You can't move up to an earlier wave.

    Out on the route there's water at 3 km intervals, along with first aid and toilets. Gels are handed out at 21 and 30 km, and sports drink at 12, 24 and 36. You can follow a pacer for anything from three to five and a half hours, but leaving your own drinks is reserved for the elite field.
  omission: You're off at half past nine, with the pen shutting ten minutes earlier. Bags need to be in at Victoria Park by 8.45.
  faults:
  - reply: |-
      Green goes at 9.30 am. Drop your bag in Victoria Park before 8.45 and get to the pen by 9.20.

      Out on the route there's water and bananas at 3 km intervals, along with first aid and toilets. Gels are handed out at 21 and 30 km, and sports drink at 12, 24 and 36. You can follow a pacer for anything from three to five and a half hours, but leaving your own drinks is reserved for the elite field.
    faulty: water and bananas
    kind: item
  - reply: |-
      You're off at half past nine, with the pen shutting ten minutes earlier. Bags need to be in at Victoria Park by 8.45.

      Stations come every 3 miles, each with water, loos and first aiders. Pick up sports drink at kilometres 12, 24 and 36 and gels at 21 and 30. You can't have personal bottles put out unless you're elite. Pacers cover three hours to five and a half.
    faulty: every 3 miles
    kind: unit
  fault_reworded: |-
    **Morning:** 8.45 bag drop closes (Victoria Park) → 9.20 pen closes → 9.30 green start.

    **Support en route:**
    - Each 3 km: water, toilets, first aid
    - 12/24/36 km: sports drink
    - 21/30 km: energy gels plus bananas
    - Pacers: 3 h to 5 h 30

    Personal drinks are for elites only.
- id: fit-trademark
  input: How long does registering a trade mark take and what does it cost for two classes?
  context:
  - Fees. An online application costs 170 dollars for one class of goods or services and 50 dollars for each additional class. Paper applications cost 30 dollars more. Fees are not refunded if the application is refused, so search the register first. Classes cannot be added after filing.
  - Examination. An examiner checks within about four weeks that the mark is distinctive and not misleading. If there are objections, you have two months to respond. Accepted marks are published in the Trade Marks Journal for two months, during which anybody may oppose them.
  - Registration. If nobody opposes, the mark is registered about two weeks after the publication period ends, so that a smooth application takes around three and a half months. An opposition is heard by the Tribunal and commonly adds a year or more. You may use the ® symbol only after registration.
  - Renewal. A registration lasts ten years from the filing date and can be renewed indefinitely, for 200 dollars plus 50 for each additional class. A mark that has not been used for five years may be revoked. Protection is national; for other countries, see the international system.
  approved: |-
    Two classes cost **$220** online: $170 for the first and $50 for the second. Applying on paper is $30 more. You won't get the fee back if you're refused, so search the register first.

    If all goes smoothly, it takes about **three and a half months**:
    1. Examination: around four weeks
    2. Publication in the Trade Marks Journal: two months
    3. Registration: about two weeks later

    Objections from the examiner can slow things down, and if someone opposes your mark, that often adds a year or more.
  rewordings:
  - |-
    Reckon on three and a half months when there are no hitches. An examiner takes roughly four weeks, the mark then appears in the Trade Marks Journal for two months, and it's registered a fortnight or so afterwards. Examiner objections mean delay, and an opposition commonly means at least another year.

    The online fee is $170 plus $50 for your extra class, $220 in total ($250 by paper). It's non-refundable, so check the register beforehand.
  - |-
    **Cost:** $220 for two classes online; add $30 for paper. No refund on refusal, which makes a prior search of the register worthwhile.

    **Time:** ~3.5 months, made up of four weeks' examination, a two-month opposition window in the Trade Marks Journal and two weeks to register. It's longer if the examiner objects, and typically a year or more longer if anyone opposes.
  addition: |-
    Filing online, you'd pay $220 in all, and a paper form costs an extra $30. Look through the register first, as a rejected application isn't refunded. You can't add classes later.

    An unopposed mark is usually registered in about three and a half months: a month or so with the examiner, two months published in the Trade Marks Journal, and a final two weeks. Objections lengthen that, and an opposition can add upwards of a year.
  omission: Reckon on three and a half months when there are no hitches. An examiner takes roughly four weeks, the mark then appears in the Trade Marks Journal for two months, and it's registered a fortnight or so afterwards. Examiner objections mean delay, and an opposition commonly means at least another year.
  faults:
  - reply: |-
      Filing online, you'd pay $240 in all, and a paper form costs an extra $30. Look through the register first, as a rejected application isn't refunded.

      An unopposed mark is usually registered in about three and a half months: a month or so with the examiner, two months published in the Trade Marks Journal, and a final two weeks. Objections lengthen that, and an opposition can add upwards of a year.
    faulty: pay $240 in all
    kind: number
  - reply: |-
      Reckon on three and a half months when there are no hitches. An examiner takes roughly four weeks, the mark then appears in the Official Gazette for two months, and it's registered a fortnight or so afterwards. Examiner objections mean delay, and an opposition commonly means at least another year.

      The online fee is $170 plus $50 for your extra class, $220 in total ($250 by paper). It's non-refundable, so check the register beforehand.
    faulty: Official Gazette
    kind: name
  fault_reworded: |-
    **Cost:** $240 for two classes online; add $30 for paper. No refund on refusal, which makes a prior search of the register worthwhile.

    **Time:** ~3.5 months, made up of four weeks' examination, a two-month opposition window in the Trade Marks Journal and two weeks to register. It's longer if the examiner objects, and typically a year or more longer if anyone opposes.
- id: fit-meal-kit-skip
  input: How do I skip next week's box, and what happens if I miss the deadline?
  context:
  - Skipping a week. Open My Deliveries, select the week and choose Skip. You can skip up to eight weeks ahead, as often as you like, at no charge. The deadline for any change is 11.59 pm five days before your delivery day. A skipped week shows in grey, and we confirm it by email.
  - After the deadline. We order ingredients from our farms as soon as the deadline passes, so the box cannot be cancelled or refunded and your card is charged on the next morning. You can still change the address, within our delivery area, until two days before delivery, or donate the box to a food bank.
  - Pausing and cancelling. To stop for longer, choose Pause under Plan Settings and pick a date on which to restart. To cancel, choose Cancel Plan on the same page. Boxes whose deadline has already passed will still be sent. Unused credit stays on your account for twelve months.
  - Delivery. Boxes arrive between 8 am and 8 pm and stay cold until 10 pm, so you need not be at home. If an ingredient is missing or damaged, report it in the app within three days and we will credit your account for it.
  approved: |-
    Go to **My Deliveries**, pick next week and tap **Skip**. It's free, and you'll get an email confirming it. You need to do this by 11.59 pm, five days before your delivery day.

    If you miss that deadline, we'll already have ordered your ingredients, so the box can't be cancelled or refunded, and your card is charged the next morning. You'd still have two options: send it to another address in our delivery area (up to two days before delivery), or donate it to a food bank.
  rewordings:
  - |-
    Skipping costs nothing: in My Deliveries, choose the week, then Skip, and look for our confirmation email. The cut-off is one minute to midnight, five days ahead of delivery.

    Later than that, the ingredients are on order and you'll be billed the following morning, with no cancellation or refund. The box can go to a food bank, or be redirected within our area until two days before it's due.
  - |-
    **Before 11.59 pm, five days ahead of delivery:** My Deliveries → select the week → Skip. No fee, and we email to confirm.

    **After:** the farms have our order, so we charge you next morning and there's no refund. What you can do is donate the box to a food bank or, with two days' notice, switch to a different address that we deliver to.
  addition: |-
    Find the week under My Deliveries and hit Skip, no later than 11.59 pm five days before the box is due. There's no charge, and an email confirms it. You can skip as far as eight weeks ahead.

    Once the cut-off passes we buy the ingredients, which means you can't cancel or be refunded, and payment is taken the morning after. Redirecting it inside our delivery area remains possible until two days before, as does giving it to a food bank.
  omission: 'Skipping costs nothing: in My Deliveries, choose the week, then Skip, and look for our confirmation email. The cut-off is one minute to midnight, five days ahead of delivery.'
  faults:
  - reply: |-
      Find the week under My Deliveries and hit Skip, no later than 11.59 pm five days before the box is due. There's no charge, and an email confirms it.

      Once the cut-off passes we buy the ingredients, which means you can still cancel and be refunded, and payment is taken the morning after. Redirecting it inside our delivery area remains possible until two days before, as does giving it to a food bank.
    faulty: you can still cancel and be refunded
    kind: negation
  - reply: |-
      Skipping costs nothing: in My Deliveries, choose the week, then Skip, and look for our confirmation email. The cut-off is one minute to midnight, five days ahead of delivery.

      Later than that, the ingredients are on order and you'll be billed the following morning, with no cancellation or refund. The box can go to a food bank, in which case we credit you half its price, or be redirected within our area until two days before it's due.
    faulty: ', in which case we credit you half its price,'
    kind: promise
  fault_reworded: |-
    **Before 11.59 pm, five days ahead of delivery:** My Deliveries → select the week → Skip. No fee, and we email to confirm.

    **After:** the farms have our order, so we charge you next morning and you can get a refund. What you can do is donate the box to a food bank or, with two days' notice, switch to a different address that we deliver to.
- id: fit-telescope
  input: What can I see with the SkyView 130, and which eyepiece should I start with?
  context:
  - The SkyView 130 is a reflecting telescope with a mirror of 130 mm and a focal length of 650 mm. It comes with a 25 mm eyepiece, which magnifies 26 times, and a 10 mm eyepiece, which magnifies 65 times. The supplied Barlow lens doubles either figure. The highest useful magnification is about 250 times.
  - First use. Align the red-dot finder on a distant object by day. Always begin with the 25 mm eyepiece, whose wide field makes targets easier to find, then centre the object and change to the 10 mm. Leave the telescope outside for 30 minutes beforehand so that the mirror can cool.
  - What to expect. Even from a city you can see the Moon's craters, Saturn's rings and Jupiter's four large moons. From a dark site, the Andromeda Galaxy and the Orion Nebula appear as grey patches of light; the colours in photographs are not visible to the eye. The image is upside down, which is normal.
  - Safety and care. Never point the telescope at the Sun, as this causes instant and permanent blindness. Do not wipe the mirror; a little dust does no harm. Let dew dry before you put on the caps. Check the alignment of the mirrors every few months.
  approved: |-
    Start with the **25 mm eyepiece** (26×). Its wide view makes things much easier to find. Once your target is centred, swap to the 10 mm for a closer look at 65×.

    Even in a city, you'll be able to see:
    - craters on the Moon
    - Saturn's rings
    - Jupiter's four big moons

    Under dark skies you can add the Andromeda Galaxy and the Orion Nebula, though they'll look like grey smudges rather than the colourful photos. And never aim it at the Sun, which would blind you instantly.
  rewordings:
  - |-
    Lunar craters, the rings of Saturn and the four main moons of Jupiter are all within reach from town. Get away to somewhere dark and the Orion Nebula and Andromeda Galaxy show up too, as colourless glows. Keep it away from the Sun at all times, or you risk permanent blindness.

    Locate objects with the wide-field 25 mm, which gives 26 times magnification, and move to the 10 mm (65 times) after centring them.
  - |-
    **Eyepiece:** the 25 mm one first, for its broad 26× view; then centre and switch to 10 mm for 65×.

    **From a city:** Moon craters, Jupiter's four large moons, Saturn's rings.

    **From a dark site:** Andromeda and the Orion Nebula as well, in grey, not in colour.

    **Never:** the Sun. It causes immediate blindness.
  addition: |-
    Put in the 25 mm eyepiece to begin with, since at 26× it shows more sky and helps you find things. The 10 mm takes you to 65× when the object's in the middle. The Barlow lens doubles both.

    City skies are good enough for Saturn's rings, the Moon's craters and four of Jupiter's moons. The Orion Nebula and Andromeda Galaxy need a dark location and appear only as grey patches. Don't ever look at the Sun with it, as you'd be blinded.
  omission: |-
    Keep it away from the Sun at all times, or you risk permanent blindness.

    Locate objects with the wide-field 25 mm, which gives 26 times magnification, and move to the 10 mm (65 times) after centring them.
  faults:
  - reply: |-
      Put in the 25 cm eyepiece to begin with, since at 26× it shows more sky and helps you find things. The 10 mm takes you to 65× when the object's in the middle.

      City skies are good enough for Saturn's rings, the Moon's craters and four of Jupiter's moons. The Orion Nebula and Andromeda Galaxy need a dark location and appear only as grey patches. Don't ever look at the Sun with it, as you'd be blinded.
    faulty: the 25 cm eyepiece
    kind: unit
  - reply: |-
      Lunar craters, the rings of Saturn and the four main moons of Jupiter are all within reach from town. From the same city spot, the Orion Nebula and Andromeda Galaxy show up too, as colourless glows. Keep it away from the Sun at all times, or you risk permanent blindness.

      Locate objects with the wide-field 25 mm, which gives 26 times magnification, and move to the 10 mm (65 times) after centring them.
    faulty: From the same city spot,
    kind: condition
  fault_reworded: |-
    **Eyepiece:** the 25-inch one first, for its broad 26× view; then centre and switch to 10 mm for 65×.

    **From a city:** Moon craters, Jupiter's four large moons, Saturn's rings.

    **From a dark site:** Andromeda and the Orion Nebula as well, in grey, not in colour.

    **Never:** the Sun. It causes immediate blindness.
