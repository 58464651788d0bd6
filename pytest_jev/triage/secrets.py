from pytest_jev.triage.hiding import Secrets as Secrets
