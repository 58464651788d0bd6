// Views, rulings and keys.

let view = "summary";
let draft = null;
let busy = false;
let search = { words: "", keys: new Set() };
/** This tab's rulings, the newest last. */
const steps = [];

const isBlind = (item) => view === "audit" && !ruled(item);
const list = new CaseList((item) => (isBlind(item) ? "hidden" : status(item)), open);

function say(text, kind = "") {
  $("message").className = kind;
  fill($("message"), text);
}

const complain = (error) => say(error.message, "fail");

function show(name, item) {
  view = name;
  history.replaceState(null, "", `#${name}`);
  $("summary").hidden = name !== "summary";
  $("cases").hidden = name === "summary";
  drawTop();
  if (name === "summary") return;
  list.show(filtered(name, search.words, search.keys));
  $("shown").textContent = `${count(list.items.length)} of ${plural(VIEWS[name].items().length, "case")}`;
  return open(item ?? list.items.find(VIEWS[name].open ?? Boolean));
}

function drawTop() {
  const tab = (name, title, number) =>
    h("button", { id: `view-${name}`, onclick: () => show(name), ariaCurrent: name === view }, title, number && h("span", number));
  const left = ({ items: all, open: waiting }) => all().filter(waiting ?? Boolean).length;
  fill($("views"), tab("summary", "Summary"), Object.entries(VIEWS).map(([name, each]) => tab(name, each.title, count(left(each)))));
  const task = VIEWS[view === "audit" ? "audit" : "queue"];
  const total = task.items().length;
  const done = total - left(task);
  $("progress").hidden = !total;
  $("progress").firstChild.textContent = `${count(done)} of ${count(total)} settled`;
  Object.assign($("progress").lastChild, { max: total, value: done });
  if (!data.served) {
    Object.assign($("download"), { hidden: !backend.pending, textContent: `Download ${plural(backend.pending, "decision")}` });
    $("stale").hidden = !backend.pending;
  }
}

async function open(item) {
  list.select(item);
  const mine = (draft = item ? new Draft(item, drawDraft) : null);
  $("note").value = draft?.note ?? "";
  drawButtons();
  if (!item) return fill($("case"), ending());
  const blind = isBlind(item);
  const text = await textOf(item, blind).catch((error) => h("p.notice.error", error.message));
  if (draft !== mine) return;
  draft.allowed = text.matches(".fields") && Boolean(item.handle) && !item.blank;
  fill($("case"), heading(item, blind), notices(item, blind, open), text, h("div", { id: "checks" }));
  drawDraft();
  $("case").scrollTop = 0;
  if ($("case").getBoundingClientRect().top < 0) $("case").scrollIntoView();
  // In a conversation, the last turn is the one that is judged.
  for (const body of $("case").querySelectorAll(".body:has(.turn)")) body.scrollTop = body.scrollHeight;
  const mark = $("case").querySelector("mark");
  if (mark) mark.closest(".body").scrollTop = mark.offsetTop - 80;
}

function drawDraft() {
  // Focus that a redraw takes away is given back, for those who work by Tab.
  const controls = () => [...$("checks").querySelectorAll("input, button")];
  const focused = document.activeElement.matches("#checks :focus-visible") && document.activeElement.name;
  if (draft.item.handle) fill($("checks"), checks(draft.item, draft, isBlind(draft.item)));
  controls().find((control) => control.name === focused)?.focus();
  drawButtons();
}

/** What to do when a view has no case to show. */
function ending() {
  const all = VIEWS[view].items();
  if (all.length && all.some(VIEWS[view].open ?? Boolean)) return h(".ending", h("h2", "No case is left that fits the filters."));
  const download = h("button.primary", { onclick: () => $("save").showModal() }, "Download your decisions");
  return h(
    ".ending",
    h("span.dot.pass.ruled", "✓"),
    h("h2", all.length ? `The ${view} is settled.` : VIEWS[view].empty),
    !data.served && backend.pending > 0 && [h("p", "Your rulings count once they are imported."), download],
    data.served && all.length > 0 && [
      h("p", "Your rulings are in ", h("code", ".jev/decisions"), ". Commit them, and see what the run comes to:"),
      h("pre.command", data.then),
      [...$("overview").querySelectorAll(".gates, .problems")].map((card) => card.cloneNode(true)),
    ],
    view === "queue" && audit.some(VIEWS.audit.open) && h("button", { onclick: () => show("audit") }, "Audit the judge on a random sample"),
  );
}

function drawButtons() {
  const button = (id, text, key, action, enabled) => {
    // The second half of a double click would land on the next case.
    const onclick = (event) => (event.detail < 2 || id === "next") && action();
    return h("button", { id, onclick, disabled: !enabled }, text, h("kbd", key));
  };
  const ticked = draft?.failing?.size;
  $("note").disabled = !draft?.allowed;
  $("buttons").className = draft?.failing ? "asking" : "";
  fill(
    $("buttons"),
    draft?.failing
      ? [
          h("b", "Which checks fail?"),
          button("cancel", "Cancel", "Esc", () => draft.cancel(), true),
          button("fail-and-pass", "Fail these, pass the others", "⇧↵", () => rule("fail", true), ticked),
          button("confirm", ticked ? "Fail these" : "Fail, naming none", "↵", () => rule("fail"), true),
        ]
      : [
          button("undo", "Undo", "u", undo, steps.length),
          button("next", "Next", "n", () => move(1), list.items.length),
          button("fail", "Fail", "f", askWhichFail, draft?.mayFail),
          button("pass", draft && onlyLabelled(draft.item) ? "Save" : "Pass", "p", () => rule("pass"), draft?.mayPass),
        ],
  );
}

function askWhichFail() {
  if (!draft?.mayFail || busy) return;
  draft.ask();
  $("checks").scrollIntoView({ block: "nearest" });
}

function move(by) {
  const position = list.items.indexOf(draft?.item);
  open(list.items.at(position < 0 ? Math.min(by, 0) : (position + by) % list.items.length));
}

/** One change at a time, and nothing shows as stored before the backend says so. */
async function changing(work) {
  if (busy) return;
  busy = true;
  await work().catch((error) => say(`Nothing was stored. ${error.message}`, "fail"));
  busy = false;
  drawTop();
  refreshSoon();
}

function rule(decision, othersPass = false) {
  if (!(decision === "pass" ? draft?.mayPass : draft?.mayFail) || (othersPass && !draft.failing.size)) return;
  const { item, seen } = draft;
  const chosen = view === "audit" ? "audit" : item.queued ? "queue" : "manual";
  const said = { ...draft.said(decision, othersPass), chosen };
  const from = view;
  changing(async () => {
    const { step, conflict } = await backend.rule(item, said, seen);
    if (conflict) return overtaken(item, said.note);
    steps.push({ item, step, from });
    say(`${backend.saved}: ${onlyLabelled(item) ? "answers" : decision} for ${item.id}`, "pass");
    if (draft?.item !== item) return list.draw();
    const waiting = VIEWS[view]?.open;
    const position = list.items.indexOf(item) + 1;
    const next = waiting ? [...list.items.slice(position), ...list.items.slice(0, position)].find(waiting) : item;
    // The ending shows the gates, so they must be up to date.
    if (!next) await backend.refresh().catch(complain);
    await open(next);
  });
}

function undo() {
  if (!steps.length) return;
  changing(async () => {
    const { item, step, from } = steps.at(-1);
    const { conflict } = await backend.undo(item, step);
    steps.pop();
    await show(from, item);
    if (conflict) say("Not undone: another ruling has been made on this case since.", "fail");
    else say(`Undone for ${item.id}`);
  });
}

async function overtaken(item, note) {
  await open(item);
  if (note) $("note").value = draft.note = note;
  say("Not stored: this case was ruled on elsewhere, as now shown. Rule again to replace that.", "fail");
}

/** The case on show stays as it is, so a ruling that arrives meanwhile is noticed and not overwritten. */
async function refresh() {
  await backend.refresh().catch(complain);
  drawTop();
  list.draw();
  if (!draft && view !== "summary") fill($("case"), ending());
}

function debounced(work, delay) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, delay);
  };
}

const refreshSoon = debounced(refresh, items.length > 2000 ? 3000 : 150);

async function find() {
  const words = $("search").value.trim().toLowerCase();
  const keys = words ? await backend.search(words).catch(complain) : new Set();
  if (!keys || words !== $("search").value.trim().toLowerCase()) return;
  search = { words, keys };
  show(view);
}

function saveFile() {
  const who = $("who").value.trim();
  storage.set("who", who);
  const href = URL.createObjectURL(new Blob([backend.file(who)], { type: "application/x-ndjson" }));
  h("a", { href, download: "jev-decisions.jsonl" }).click();
  $("save").close();
}

function actionFor({ key, shiftKey }) {
  if (key === "?") return () => $("help").showModal();
  if (view === "summary") return null;
  if (draft?.failing) {
    const result = covered(draft.item)[Number(key) - 1];
    if (result) return () => draft.tick(result.check.name);
    return { Enter: () => rule("fail", shiftKey), Escape: () => draft.cancel(), c: () => $("note").focus() }[key];
  }
  const [next, previous] = [() => move(1), () => move(-1)];
  const focus = (id) => () => $(id).focus();
  return { p: () => rule("pass"), f: askWhichFail, u: undo, n: next, j: next, k: previous, c: focus("note"), "/": focus("search") }[key];
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || document.querySelector("dialog[open]")) return;
  if (event.target.matches("select, input:not([type=checkbox])")) {
    if (event.key === "Escape" || (event.key === "Enter" && event.target.matches("input"))) event.target.blur();
    return;
  }
  // Enter on a focused button presses that button.
  if (event.key === "Enter" && event.target.matches("#buttons button, .option")) return;
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  // A key that is held down must not rule on cases that nobody has read.
  if (!event.repeat || "njk".includes(event.key)) action();
}

function setTheme(theme) {
  if (theme) document.documentElement.dataset.theme = theme;
}

function start() {
  setTheme(storage.get("theme"));
  $("theme").onclick = () => {
    const theme = getComputedStyle(document.documentElement).colorScheme === "dark" ? "light" : "dark";
    storage.set("theme", theme);
    setTheme(theme);
  };
  $("keys").onclick = () => $("help").showModal();
  for (const button of document.querySelectorAll("[data-close]")) button.onclick = () => button.closest("dialog").close();
  $("note").oninput = () => (draft.note = $("note").value);
  $("search").oninput = debounced(find, 200);
  for (const filter of [$("by-check"), $("by-tag")]) {
    let byPointer = false;
    filter.onpointerdown = filter.onkeydown = (event) => void (byPointer = event.type === "pointerdown");
    filter.onchange = () => {
      // While it has the focus, letters pick an option and do not rule.
      if (byPointer) filter.blur();
      show(view);
    };
  }
  if (!data.served) {
    $("who").value = storage.get("who") ?? "";
    $("download").onclick = () => $("save").showModal();
    $("save-file").onclick = saveFile;
    addEventListener("beforeunload", (event) => backend.atRisk && backend.pending && event.preventDefault());
  }
  addEventListener("keydown", onKey);
  addEventListener("focus", refresh);
  offerFilters();
  $("tools").hidden = false;
  const asked = location.hash.slice(1);
  const usual = data.served || (items.some(waits) && !document.querySelector(".section")) ? "queue" : "summary";
  show(asked === "summary" || Object.hasOwn(VIEWS, asked) ? asked : usual);
}

start();
