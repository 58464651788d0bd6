import os
import signal

import httpx
import pytest

PASS = {"decision": "pass", "check": ["helpful"], "covered": [], "label": {}, "note": ""}


@pytest.fixture
def served(bench, serve):
    key = bench.judge({"a": "DOUBT secret"})["a"]
    url = serve()
    handle = httpx.get(url).text.partition('"handle":"')[2][:39]
    return url, key, {"step": "first", "handle": handle, "seen": [], "edits": [PASS], "chosen": "queue"}


def test_only_our_own_page_reads_or_writes(bench, served):
    url, key, body = served
    base = url.rsplit("/", 2)[0]
    assert base.startswith("http://127.0.0.1:")
    strangers = [
        (f"{base}/", {}),
        (f"{base}/wrong/", {}),
        (url, {"Host": "site.invalid"}),
        (url, {"Origin": "http://127.0.0.1:1"}),
        (url, {"Origin": "null"}),
    ]
    with httpx.Client() as client:
        for address, headers in strangers:
            replies = [
                client.get(address + route, headers=headers) for route in ("", "state", f"text?q={key}")
            ]
            replies.append(client.post(f"{address}decide", headers=headers, json=body))
            assert [reply.status_code for reply in replies] == [403] * 4
        assert not bench.files()
        page = client.get(url)
        assert "frame-ancestors 'none'" in page.headers["content-security-policy"]
        assert "unsafe" not in page.headers["content-security-policy"]
        assert "access-control-allow-origin" not in page.headers
        assert client.post(f"{url}decide", headers={"Origin": base}, json=body).status_code == 200
    assert bench.statuses() == {"a": "pass"}


def test_a_malformed_request_is_refused_and_stores_nothing(bench, served):
    url, _, body = served
    faults = [{"decision": "maybe"}, {"check": ["x"]}, {"label": {"tone": "x"}}]
    changes = [{"handle": "x"}, *({"edits": [PASS | fault]} for fault in faults)]
    with httpx.Client(base_url=url) as client:
        replies = [client.post("decide", json=body | change) for change in changes]
        replies += [client.post("decide", data=body), client.post("undo", json={"step": "none"})]
    assert [reply.status_code for reply in replies] == [400] * 6
    assert not bench.files()


def test_a_busy_port_is_named(bench, served):
    port = httpx.URL(served[0]).port
    assert f"Cannot listen on port {port}" in bench.refused("review", "--no-browser", "--port", port)


@pytest.mark.skipif(os.name == "nt", reason="It sends a signal.")
def test_ctrl_c_ends_with_the_next_command(served, serve_process):
    _, _, body = served
    httpx.post(f"{serve_process()}decide", json=body)
    serve_process.process.send_signal(signal.SIGINT)
    assert serve_process.process.stdout.read().endswith("Nothing waits for review.\nNext: pytest-jev gate\n")
    assert serve_process.process.wait() == 0
