// Requests to `pytest-jev review`.

const PATIENCE_MS = 2000;

/** The request may or may not have reached the server. */
class NoAnswer extends Error {
  message = "The server does not answer. Start `pytest-jev review` again, and open the address that it prints.";
}

async function fetchJson(address, options) {
  let response, reply;
  try {
    response = await fetch(address, options);
    reply = await response.json();
  } catch {
    throw new NoAnswer();
  }
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

const getJson = (route, query) => fetchJson(`${route}?${new URLSearchParams(query)}`);

/** Asks for a change. The server stores a step once, so a request whose reply was lost is safely sent again. */
function postStep(route, body) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const send = () => fetchJson(route, options);
  return watched(send().catch((error) => (error instanceof NoAnswer ? send() : Promise.reject(error))));
}

/** Keeps waiting for a slow request, and says so. */
function watched(request) {
  const timer = setTimeout(warn, PATIENCE_MS, "Still waiting for the server. Is `pytest-jev review` suspended in its terminal?");
  return request.finally(() => {
    clearTimeout(timer);
    warn("");
  });
}

function sayNotStored(error) {
  say(`${error instanceof NoAnswer ? "It is not known whether that was stored." : "Nothing was stored."} ${error.message}`, "fail");
}
