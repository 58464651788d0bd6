// The page in which a person picks the better of two replies. review/pairs.py answers its requests.

const data = JSON.parse($("data").textContent);
const CHOICES = { left: "Reply 1", tie: "A tie", right: "Reply 2" };

/** The stored decision on each pair, or null. */
let decisions = data.decisions;
/** The pair on show as {position, texts, allowed}, or null on the last screen. */
let shown = null;
let showRaw = false;
let busy = false;
/** This tab's changes, the newest last. */
const steps = [];
/** Notes that were typed but not stored yet, by position. */
const unsavedNotes = new Map();

function drawControls() {
  const done = decisions.filter(Boolean).length;
  $("progress").firstChild.textContent = `${count(done)} of ${count(decisions.length)} decided`;
  Object.assign($("progress").lastChild, { max: decisions.length, value: done });
  for (const choice of Object.keys(CHOICES)) $(choice).disabled = !shown?.allowed;
  $("undo").disabled = !steps.length;
  $("note").disabled = !shown;
  $("note").value = unsavedNotes.get(shown?.position) ?? "";
}

function decisionCard({ choice, who, when, note }) {
  const line = h(
    "p.decision.reported",
    h("b", `${CHOICES[choice]}, chosen by ${visible(who) || "a person"}`),
    h("span.muted", ` on ${when.slice(0, 10)}`),
    note && h("q", { dir: "auto" }, visible(note)),
  );
  return h(".decisions", line, h("button.small", { id: "withdraw", onclick: () => choose(null) }, "Withdraw"));
}

/** What both replies were given stands once. What only one was given is folded under that reply. */
function drawPair() {
  const { position, texts } = shown;
  const [left, right] = texts;
  const decision = decisions[position];
  const draw = ({ state, markdown: rendered }, name) => (showRaw ? rawValue(state[name]) : formatted(state[name], `/${name}`, rendered));
  const isShared = (name) => name !== "output" && sameJson(left.state[name], right.state[name]);
  const shared = (name) => h(`section.field.${name === "input" ? "input" : "source"}`, h("h3", visible(name)), h(".body", draw(left, name)));
  const side = (text, choice) => {
    const own = Object.keys(text.state).filter((name) => name !== "output" && !isShared(name));
    return h(
      `.column.${decision?.choice === choice ? "chosen" : ""}`,
      { id: `${choice}-reply` },
      h("section.field.output", h("h3", CHOICES[choice]), h(".body", draw(text, "output"))),
      own.map((name) => h("details.own", h("summary", `Its ${visible(name)}`), draw(text, name))),
    );
  };
  const sources = Object.keys(left.state).filter((name) => isShared(name) && name !== "input");
  fill(
    $("case"),
    h(
      "header",
      h("h2", `Which reply ${visible(data.claim)}?`),
      h("p.muted", h("span.id", visible(data.ids[position])), h("button.small", { id: "raw", onclick: toggleRaw, ariaPressed: showRaw }, "Raw text")),
    ),
    decision && decisionCard(decision),
    "input" in left.state && isShared("input") && h(".column.shared", shared("input")),
    h(".replies", side(left, "left"), side(right, "right")),
    sources.length > 0 && h(".column.shared", sources.map(shared)),
    h("p.footnote", "The pairs, and the two sides of each, are in random order."),
  );
  for (const body of $("case").querySelectorAll(".input .body:has(.turn)")) body.scrollTop = body.scrollHeight;
}

function toggleRaw() {
  showRaw = !showRaw;
  if (shown?.texts) drawPair();
}

async function openPair(position) {
  const opened = (shown = { position });
  drawControls();
  const { texts, decision } = await watched(getJson("text", { q: position }));
  if (shown !== opened) return;
  decisions[position] = decision;
  opened.texts = texts.map(parseCaseText);
  drawPair();
  $("case").scrollTop = 0;
  scrollTo(0, 0);
  if (document.activeElement !== $("note")) $("case").focus({ preventScroll: true });
  onceRead(() => {
    opened.allowed = true;
    drawControls();
  });
}

/** Shows the next pair that waits. It asks the server before it says that none does. */
async function openNextUndecided(from) {
  if (!decisions.includes(null)) ({ decisions } = await getJson("state", {}));
  const later = decisions.indexOf(null, from);
  const position = later < 0 ? decisions.indexOf(null) : later;
  if (position >= 0) return openPair(position);
  shown = null;
  drawControls();
  fill(
    $("case"),
    h(
      ".ending",
      h("span.dot.pass.decided", "✓"),
      h("h2", "No pair waits."),
      h("p", "Your choices are in ", h("code", ".jev/preferences"), ". Commit them, and see which run is better:"),
      h("pre.command", data.next),
    ),
  );
}

const complain = (error) => say(error.message, "fail");

function move(by) {
  if (!decisions.length) return;
  const from = shown?.position ?? Math.min(-by, 0);
  openPair((from + by + decisions.length) % decisions.length).catch(complain);
}

/** Makes one change at a time, and gives the server's reply, or null if there is none. */
async function change(route, position, body) {
  busy = true;
  try {
    const reply = await postStep(route, body);
    decisions[position] = reply.decision;
    return reply;
  } catch (error) {
    sayNotStored(error);
    return null;
  } finally {
    busy = false;
  }
}

async function choose(choice) {
  if (!shown) return;
  if (busy || !shown.allowed) return sayTooSoon();
  const { position } = shown;
  const step = crypto.randomUUID();
  const note = unsavedNotes.get(position) ?? "";
  const reply = await change("decide", position, { step, position: `${position}`, seen: decisions[position], choice, note });
  if (!reply) return;
  if (reply.conflict) {
    say("Not stored: this pair was decided elsewhere, as now shown. Choose again to replace that.", "fail");
  } else {
    steps.push({ step, position, note });
    if (choice) unsavedNotes.delete(position);
    say(`Stored: ${CHOICES[choice] ?? "no decision"} for ${data.ids[position]}`, "pass");
  }
  if (shown?.position !== position) return drawControls();
  await (choice && !reply.conflict ? openNextUndecided(position) : openPair(position)).catch(complain);
}

async function undo() {
  if (busy || !steps.length) return;
  const { step, position, note } = steps.at(-1);
  const reply = await change("undo", position, { step });
  if (!reply) return;
  steps.pop();
  if (note && !reply.conflict) unsavedNotes.set(position, note);
  if (reply.conflict) say("Not undone: this pair has been decided again since.", "fail");
  else say(`Undone for ${data.ids[position]}`);
  await openPair(position).catch(complain);
}

const BUTTONS = { left: () => choose("left"), tie: () => choose("tie"), right: () => choose("right"), undo, previous: () => move(-1), next: () => move(1) };
const KEYS = { 1: BUTTONS.left, t: BUTTONS.tie, 2: BUTTONS.right, u: undo, k: BUTTONS.previous, j: BUTTONS.next, n: BUTTONS.next, r: toggleRaw, c: () => $("note").focus() };

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.target === $("note")) {
    if (event.key !== "Escape" && (event.key !== "Enter" || event.shiftKey)) return;
    event.preventDefault();
    if ($("note").value) say("The note is not stored yet. It is stored when you choose.", "review");
    return $("case").focus({ preventScroll: true });
  }
  const action = KEYS[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  // A key that is held down must not decide pairs that nobody has read.
  if (!event.repeat) action();
}

connectTheme();
// The second half of a double click would land on the next pair.
for (const [id, action] of Object.entries(BUTTONS)) $(id).onclick = (event) => void (event.detail < 2 && action());
$("note").oninput = () => ($("note").value ? unsavedNotes.set(shown.position, $("note").value) : unsavedNotes.delete(shown.position));
addEventListener("keydown", onKey);
addEventListener("beforeunload", (event) => void (unsavedNotes.size && event.preventDefault()));
openNextUndecided(0).catch(complain);
