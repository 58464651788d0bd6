import base64
import json
import random
import string
from urllib.parse import quote

import pytest

from pytest_jev.triage.grouping import grouped
from pytest_jev.triage.junit import FailedTest
from pytest_jev.triage.secrets import Secrets


def everything_kept(log, variables=(), test="test_it", show_values=False):
    failure = FailedTest(test, "", log, f"ERROR {log}")
    [group] = grouped([failure], Secrets(dict(variables).items()), show_values=show_values)
    return "\n".join([group.signature, *group.example, *group.tests])


@pytest.mark.parametrize(
    "log",
    [
        "cannot open postgres://admin:zebracrossing@db:5432/shop",
        "cannot open redis://:zebracrossing@cache",
        "cannot open amqp://me@example.com:ze@bra/zebracrossing@queue/",
        "cloning https://zebracrossing@example.com/repo.git",
        "cannot open mysql://iam:" + "a%2F" * 400 + "zebracrossing@db",
        "GET /v1?page=2&access_token=zebracrossing&sort=up",
        "GET /maps?key=zebracrossing",
        "{'password': 'two zebracrossing words'}",
        '{"client_secret":"zebracrossing"}',
        r'body="{\"apiKey\": \"zebracrossing\"}"',
        "headers=[(b'x-api-key', b'zebracrossing')]",
        "Authorization: Bearer zebracrossing",
        "Authorization: Token zebracrossing",
        "sent Bearer zebracrossing.77",
        "Cookie: theme=dark; sid=zebracrossing",
        "Server=db;UID=sa;PWD=zebracrossing;Encrypt=yes",
        "password=a&b<c,zebracrossing",
        "password: zebracrossing was refused",
        "the password is 'zebracrossing'",
        "login with token zebracrossing9 failed",
        "API key: zebracrossing",
        "password:  zebracrossing",
        "password\t: zebracrossing",
        "password    = zebracrossing",
        "password := zebracrossing",
        "DB_PASS: zebracrossing",
        "secret_key_base: zebracrossing",
        "Command '['deploy', '--token', 'zebracrossing']' failed",
        "mysql --password zebracrossing",
        "curl -u me:zebracrossing",
        "get(url, auth=('me', 'zebracrossing'))",
        "<password>zebracrossing</password>",
        "mysql -uroot -pzebracrossing shop",
        "Command '['docker', 'login', '-p', 'zebracrossing']' failed",
        "dial me:zebracrossing@tcp(db:3306)/shop",
        "jdbc:oracle:thin:scott/zebracrossing@db:1521",
        "CREATE USER me IDENTIFIED BY 'zebracrossing'",
        "Authorization: Negotiate zebracrossing",
        "{'token': {'value': 'zebracrossing'}}",
        "passwords=['horse', 'zebracrossing']",
        "password: str = 'zebracrossing'",
        "GET /login?next=%2Fa%3Ftoken%3Dzebracrossing",
        r'{"url": "https:\/\/me:zebracrossing@db"}',
        "&quot;password&quot;:&quot;zebracrossing&quot;",
        "'zebracr[30 chars]ossing' != 'x'",
        "Incorrect key sk-proj-zebracrossing",
        "pushed with ghp_zebracrossing",
        "got eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.zebracrossing",
        "posting to https://hooks.slack.com/services/T1/B2/zebracrossing",
        "-----BEGIN RSA PRIVATE KEY-----\nzebracrossing\n-----END RSA PRIVATE KEY-----",
        "-----BEGIN PRIVATE KEY-----\nzebracrossing",
        "pass\x1b[31mword=\x1b[0mzebracrossing",
        "assert 'postgres://a...ebracrossing@db' == 'x'",
        "x" * 290 + " token=zebracrossing" + " y" * 400,
        "x " * 400 + "token=zebracrossing " + "y" * 190,
    ],
    ids=lambda log: ascii(log[:30]),
)
def test_a_secret_is_known_by_its_looks(log):
    kept = everything_kept(f"ValueError: {log}", test=f"test_it[{log}]")
    assert "ValueError" in kept
    assert "zebr" not in kept
    assert "ossing" not in kept


@pytest.mark.parametrize(
    "log",
    [
        'shop/db.py:3: in open\n    connect("db", "app", "zebra!")\nE   OSError: refused',
        "shop/page.py:3: in log_in\n    field.send_keys('zebra crossing')\nE   OSError: refused",
        'shop/api.py:3: in get\n    get(url, params={"q": "zebra"},\nE   OSError: refused',
        'shop/db.py:3: in open\n    run("""zebra\nE   OSError: refused',
        'test_a.py:3: in test_a\n    assert word == "zebra"\nE   assert None == 1',
        "E   AssertionError: assert 'zebra' == 'other'",
        "OSError: GET https://shop.test/back?state=up&code=zebra failed",
        "OSError: GET https://shop.test/back#code=zebra",
        "OSError: no user zebra.x+1@example.com",
        "OSError: no user <ann@zebra.example>",
        "OSError: GET /users/zebra%40example.com",
        "OSError: can't find \"it's a zebra\" here",
        "OSError: Command '['!zebra']' failed",
        'OSError: got "one\nzebra\nthree" instead',
        'OSError: got "an open quote, zebra',
        "OSError: got `zebra`, \u201czebra\u201d and \u00abzebra\u00bb",
        "OSError: " + "x " * 140 + "'" + "zebra " * 5000 + "' is bad",
        "AssertionFailedError: expected: <zebra> but was: <a <zebra>>",
        "OSError: \u5bc6\u7801'zebra'\u9519\u8bef \u300czebra\u300d",
        "OSError: bad value N'zebra' or R\"zebra\"",
        "OSError: GET /find?tags[]=zebra",
        "OSError: to:{zebra@example.com;zebra@example.org}",
        "AssertionError: Lists differ\n- zebra\n+ zebras",
    ],
    ids=lambda log: ascii(log[-30:]),
)
def test_no_value_is_kept_whatever_its_name(log):
    assert "zebra" not in everything_kept(log)
    failure = FailedTest("test_it", "", log)
    [group] = grouped([failure], Secrets([]), show_values=True)
    assert "zebra" not in group.signature
    assert "zebra" in str(group.example)


def test_no_random_literal_is_sent():
    rng = random.Random(2)
    for _ in range(500):
        before, after = ("".join(rng.choices(string.punctuation + " ab", k=4)) for _ in range(2))
        value = f"{before}zebra{after}"
        shown = rng.choice([repr(value), json.dumps(value), repr([value]), json.dumps({"a": value})])
        assert "zebra" not in everything_kept(f"ValueError: can't use {shown} here"), shown


def test_what_is_no_value_is_still_sent():
    log = "E   AttributeError: 'Cart' object doesn't have 'total' (status=503, retry=None)"
    assert everything_kept(log).startswith(
        "AttributeError: '<value>' object doesn't have '<value>' (status=503, retry=None)\n"
    )


VALUE = "zebra <&> 'cr\u00f6ssing\" /+"


@pytest.mark.parametrize(
    "spelled",
    [
        VALUE,
        repr(VALUE),
        ascii(VALUE),
        str(VALUE.encode()),
        quote(VALUE),
        "zebra &lt;&amp;&gt; 'cr\u00f6ssing\" /+",
    ],
)
@pytest.mark.parametrize(
    "name",
    [
        "DB_PASS",
        "PGPASSWORD",
        "stripeApiKey",
        "NPM_TOKEN",
        "SIGNING_KEY",
        "MYSECRETVALUE",
        "SSHKEY",
        "APIKEY_PROD",
        "SLACK_TOKENS",
        "PASSWORD_TEST_USER",
    ],
)
def test_a_variable_is_removed_however_it_is_spelled(name, spelled):
    log = f"refused {spelled}"
    assert "zebra" in everything_kept(log, show_values=True)
    assert "zebra" not in everything_kept(log, {name: VALUE}, f"test_it[{spelled}]", show_values=True)


@pytest.mark.parametrize(
    ("variables", "log"),
    [
        ({"DATABASE_URL": "postgres://me:zebra%40crossing@db"}, "no login for zebra@crossing"),
        ({"API_KEYS": "horsecrossing,zebracrossing"}, "zebracrossing was revoked"),
        (
            {"CERT_SECRET": "first line of it\nzebra in the second"},
            "E   first line of it\nE   zebra in the second",
        ),
        ({"AUTH_HEADER": "Bearer zebracrossing"}, "zebracrossing has expired"),
        ({"CREDENTIALS": '{"user":"me","pw":"zebracrossing"}'}, "no login for zebracrossing"),
        ({"CONN": "Server=db;Password=zebracrossing;"}, "no login for zebracrossing"),
        ({"GIT_URL": "https://zebracrossing@example.com/repo"}, "zebracrossing has expired"),
        ({"MY_TOKEN": "ZebraCrossing"}, "no host zebracrossing.example.com"),
        ({"MY_TOKEN": "zebra/crossing"}, "no page zebra%2fcrossing"),
        ({"MY_TOKEN": "zebracrossing"}, "expected:<zebracross[ing]> but was:<x[y]>"),
        ({"MY_TOKEN": "zebracrossing"}, "cut off at zebracro..."),
        ({"MY_TOKEN": "zebra and a long tail"}, "assert 'zebra and a ...tail' == 'x'"),
    ],
)
def test_a_part_of_a_variable_is_removed(variables, log):
    assert "zebra" not in everything_kept(log, variables, show_values=True)


def test_nearly_every_nameless_random_token_is_removed():
    rng = random.Random(1)
    tokens = [
        *("".join(rng.choices(string.ascii_letters + string.digits, k=32)) for _ in range(300)),
        *(base64.b64encode(rng.randbytes(30)).decode() for _ in range(300)),
        *(rng.randbytes(20).hex() for _ in range(300)),
    ]
    secrets = Secrets([])
    assert sum(token[8:20] in secrets.hide_in_line(f"refused {token}.") for token in tokens) <= 9


@pytest.mark.parametrize(
    "line",
    [
        "KeyError: 'customer'",
        "duplicate key: 'email'",
        'FATAL: password authentication failed for user "shop"',
        "invalid token: expired at noon",
        "Unexpected token '<' in JSON",
        "max_tokens=100, token=None",
        "the reply has 4096 tokens",
        "GET /search?q=red%20boots&amp;page=2",
        "GET http://localhost:8000/users/a@example.com",
        "tests/test_auth.py::test_password_reset_sends_one_email",
        "com.example.Base64EncoderFactoryImplTest::parsesUtf8InputWithBom",
        "/home/me/shop/src/app.py: Basic authentication is off",
    ],
)
def test_what_is_no_secret_stays(line):
    variables = {
        "PWD": "/home/me/shop",
        "GIT_AUTHOR_NAME": "shop",
        "USE_AUTH": "None",
        "TOKEN_FILE": "app.py",
        "MAX_TOKENS": "4096",
    }
    secrets = Secrets(variables.items())
    assert secrets.hide_in_line(secrets.hide_known(line)) == line


@pytest.mark.parametrize(
    "unit",
    [
        "a",
        " ",
        "1",
        "://a:",
        "token=",
        "token: ",
        "'",
        "a...",
        "token=[",
        "login ",
        "a:",
        "expected:<[",
        "a.",
        "-",
        "/tmp",
        "<a>",
        "\n",
        " at (",
        "1,",
        "Ab1",
    ],
)
def test_a_long_run_of_one_thing_is_read_and_cut_down(unit):
    """A pattern that took quadratic time would not finish."""
    log = f"OSError: no\n{unit * (100_000 // len(unit))}@ ... x\n{unit * (990 // len(unit))}!"
    assert len(everything_kept(log, {"A_TOKEN": "zebracrossing"})) < 4000
