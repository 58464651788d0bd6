"""The pytest plugin. `hooks` is its entry point. PYTEST_DONT_REWRITE"""

from pytest_jev.plugin.compat import decline_assert_rewriting

decline_assert_rewriting()
