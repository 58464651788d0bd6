import sys

from pytest_jev.cli.main import main

sys.exit(main())
