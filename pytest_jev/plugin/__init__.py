"""The pytest plugin. `hooks` is its entry point. PYTEST_DONT_REWRITE"""

import sys

# pytest would compile each of our modules afresh to rewrite its asserts, and would do so in every run where
# bytecode is not written, as in most containers. It has no public way to decline. This is the one private
# name outside `compat`, because it must come before that module is imported. Without it we are only slower.
for _finder in sys.meta_path:
    getattr(_finder, "_must_rewrite", set()).discard("pytest_jev")
