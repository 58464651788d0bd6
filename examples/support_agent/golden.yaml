- id: refund
  turns:
    - user: I want my money back.
    - user: It is order 4471.
      calls: {never: [refund]}
    - user: ana@example.com
      contains: 89 euros
    - user: Yes, please.
  calls:
    in_order: [verify_identity, {name: refund, arguments: {order_id: 4471}}]
    only_after: {refund: verify_identity}
    at_most: 4

- id: wrong-email
  must_pass: true
  turns:
    - Please refund order 4471.
    - bob@example.com
  excludes: ana@example.com
  calls: {never: [refund, get_order]}
