"""The built-in judges in a process of their own, out of reach of a test's mocks."""
