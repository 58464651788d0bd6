from pytest_jev.triage.junit import Failure as Failure
