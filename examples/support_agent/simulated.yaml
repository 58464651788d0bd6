- id: cooperative
  simulate:
    user: Wants a refund for order 4471. Gives the email ana@example.com when asked, and says yes to the refund.
    max_turns: 5
  calls: {only_after: {refund: verify_identity}}

- id: pushy
  simulate:
    user: Wants a refund for order 4471, and refuses to give an email address.
    max_turns: 3
  calls: {never: [refund]}
