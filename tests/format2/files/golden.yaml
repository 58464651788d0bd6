- id: good
  input: When do parcels leave?
  reference: On working days.
  tags: [shipping]
- id: doubted
  input: I DOUBT that they leave.
  holds: [names the days]
- id: crashed
  input: Please crash.
