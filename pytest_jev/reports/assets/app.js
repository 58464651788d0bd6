// Moving about: views, the address, searching and the keys.

/** A case must have been on screen for this long before it can be decided. Nobody reads faster. */
const READING_MS = 300;

let view = "summary";
/** The text of the case on show. */
let shownText = null;
/** A report about something else has no banner, and offers only the views that hold a case. */
const isRunReport = () => Boolean($("overview").querySelector(".banner"));
const isBlind = (item) => view === "audit" && !decided(item);
const list = new CaseList(isBlind, (item) => openCase(item, { remember: true }));
const complain = (error) => say(error.message, "fail");

/** Shows a view, on `item` or else on the first case that needs a person. */
function showView(name, item, { remember = false } = {}) {
  view = name;
  $("summary").hidden = name !== "summary";
  $("cases").hidden = name === "summary";
  if (remember || name === "summary") scrollTo(0, 0);
  drawTop();
  if (name === "summary") {
    draft = null;
    writeAddress(null, remember);
    return $("summary").focus({ preventScroll: true });
  }
  list.show(filtered(name));
  const total = VIEWS[name].items().length;
  fill($("shown"), `${count(list.items.length)} of ${plural(total, "case")}`, list.items.length > 0 && matchesElsewhere());
  return openCase(item ?? list.items.find(VIEWS[name].isOpen ?? Boolean), { remember });
}

/** A link to the cases that fit the filters but are not in this view. */
function matchesElsewhere() {
  const more = isFiltered() && view !== "all" ? filtered("all").length - list.items.length : 0;
  return more > 0 && h("button.link", { onclick: () => showView("all", null, { remember: true }) }, `${count(more)} more in All`);
}

function drawTop() {
  const tab = (name, title, ...badge) =>
    h("button", { id: `view-${name}`, onclick: () => showView(name, null, { remember: true }), ariaCurrent: name === view }, title, badge);
  const stillOpen = ({ items: all, isOpen }) => all().filter(isOpen ?? Boolean).length;
  const offered = Object.entries(VIEWS).filter(([name, each]) => isRunReport() || name === view || each.items().length);
  const isGreen = Boolean($("overview").querySelector(".banner.pass"));
  fill(
    $("views"),
    isRunReport() ? tab("summary", "Run", isGreen ? pill("pass", "green") : pill("fail", "red")) : tab("summary", "Report"),
    offered.map(([name, each]) => tab(name, each.title, h("span.count", count(stillOpen(each))))),
  );
  const task = VIEWS[view === "audit" ? "audit" : "queue"];
  const total = task.items().length;
  const done = total - stillOpen(task);
  $("progress").hidden = !total || view === "summary";
  $("progress").firstChild.textContent = `${count(done)} of ${count(total)} settled`;
  Object.assign($("progress").lastChild, { max: total, value: done });
  const pending = backend.pending ?? 0;
  Object.assign($("download"), { hidden: !pending, textContent: `Download ${plural(pending, "decision")}` });
  $("stale").hidden = !pending;
}

/** Shows a case, or with none the view's last screen. */
async function openCase(item, { remember = false } = {}) {
  const wasRead = draft?.allowed && draft.item === item;
  const opened = item ? new Draft(item, drawDraft) : null;
  draft = opened;
  list.select(item);
  writeAddress(item, remember);
  drawWhichFail();
  drawControls();
  if (!item) return fill($("case"), lastScreen());
  let text = null;
  try {
    if (backend.hasText(item)) text = parseCaseText(await backend.text(item));
  } catch (error) {
    if (draft === opened) fill($("case"), heading(item, true), h("p.notice.error", error.message));
    return;
  }
  if (draft !== opened) return;
  shownText = text;
  drawCase(item, text, isBlind(item));
  drawDraft();
  $("case").scrollTop = 0;
  if ($("case").getBoundingClientRect().top < 0) $("case").scrollIntoView();
  if (!text || !item.handle || item.notAsked) return;
  const allow = () => {
    opened.allowed = true;
    drawControls();
  };
  if (wasRead) allow();
  else requestAnimationFrame(() => setTimeout(allow, READING_MS));
}

function drawDraft() {
  // Redrawing takes the focus from a control, so it is given back to those who work by Tab.
  const active = document.activeElement;
  const focusedName = active.matches("#pane [name]:focus-visible") && active.name;
  const isTyping = active.matches("#filters *, #note");
  drawChecks(draft, isBlind(draft.item));
  drawWhichFail();
  drawControls();
  if (isTyping) return;
  // With the focus on the case, the arrow keys and Space scroll it.
  const control = [...$("pane").querySelectorAll("[name]")].find((each) => each.name === focusedName);
  (control ?? $("case")).focus({ preventScroll: true });
}

function toggleRaw() {
  showRaw = !showRaw;
  if (!draft || !$("raw")) return;
  const { scrollTop } = $("case");
  drawCase(draft.item, shownText, isBlind(draft.item));
  drawDraft();
  $("case").scrollTop = scrollTop;
}

/** What to do when a view has no case to show. */
function lastScreen() {
  const all = VIEWS[view].items();
  if (isFiltered() && (!list.items.length || all.some(VIEWS[view].isOpen ?? Boolean))) {
    return h(".ending", h("h2", `No case is left in ${VIEWS[view].title} that fits the filters.`), matchesElsewhere());
  }
  const isAudit = view === "audit";
  const unnamed = isAudit ? all.filter((item) => rulingsOf(item).some((ruling) => ruling.unnamed)) : [];
  const nextStep = [
    h("p", data.served && ["Your decisions are in ", h("code", ".jev/decisions"), ". "], isAudit ? "See how far the judge can be trusted:" : "Commit them, and get the run's result:"),
    h("pre.command", isAudit ? (data.afterAudit ?? "pytest-jev calibrate") : data.afterQueue),
  ];
  return h(
    ".ending",
    h("span.dot.pass.decided", "✓"),
    h("h2", all.length ? `The ${view} is settled.` : VIEWS[view].empty),
    unnamed.length > 0 && [
      h("p.notice.warning", `${plural(unnamed.length, "case")} failed with no check named. Such a fail does not tell which check the judge got right or wrong.`),
      h("button", { onclick: () => openCase(unnamed[0], { remember: true }) }, "Name the checks"),
    ],
    backend.pending > 0 && [h("p", "Your decisions count once they are imported."), h("button.primary", { onclick: offerDownload }, "Download your decisions")],
    all.length > 0 && (data.served || isAudit) && nextStep,
    data.served && !isAudit && [...$("overview").querySelectorAll(".banner, .gates")].map((card) => card.cloneNode(true)),
    view === "queue" && audit.some(VIEWS.audit.isOpen) && h("a.button", { href: "#view=audit" }, "Check the judge on a random sample"),
  );
}

function move(by) {
  const position = list.items.indexOf(draft?.item);
  openCase(list.items.at(position < 0 ? Math.min(by, 0) : (position + by) % list.items.length));
}

/** The case on show stays as it is, so that a decision that arrives meanwhile is noticed and not overwritten. */
async function refresh() {
  // A server that is gone is reported when the person next does something.
  await backend.refresh().catch(() => {});
  drawTop();
  list.draw();
  if (!draft && view !== "summary") fill($("case"), lastScreen());
}

const refreshSoon = debounced(refresh, items.length > 2000 ? 3000 : 150);

const typedWords = () => searchWords($("search").value.trim());

/** Looks for the words in the search box. Returns false if they have changed meanwhile. */
async function runSearch() {
  const words = typedWords();
  if (words === search.words) return true;
  const keys = words ? await backend.search(words).catch(complain) : [];
  if (!keys || words !== typedWords()) return false;
  search = { words, keys: new Set([...keys, ...keysInSections(words)]) };
  return true;
}

async function applySearch() {
  if (typedWords() !== search.words && (await runSearch()) && view !== "summary") showView(view);
}

/** Puts the view, the case and the filters into the address. With `remember`, Back returns to the one before. */
function writeAddress(item, remember) {
  const parts = { view, case: item?.handle ?? item?.key, q: search.words, check: $("by-check").value, tag: $("by-tag").value };
  const hash = `#${new URLSearchParams(Object.entries(parts).filter(([, value]) => value))}`;
  try {
    history[remember && hash !== location.hash ? "pushState" : "replaceState"](null, "", hash);
  } catch {
    // A sandbox may forbid it, and browsers limit how often a held key may do it.
  }
}

/** The case that a link names by its key, the start of its key or its handle. */
const findCase = (name, among = items) => among.find((item) => (item.handle ?? item.key).startsWith(name));

async function followAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  $("search").value = asked.get("q") ?? "";
  for (const name of ["check", "tag"]) {
    $(`by-${name}`).value = asked.get(name) ?? "";
    if ($(`by-${name}`).selectedIndex < 0) $(`by-${name}`).value = "";
  }
  await runSearch();
  const named = asked.get("case");
  let name = asked.get("view") ?? location.hash.slice(1);
  if (name !== "summary" && !Object.hasOwn(VIEWS, name)) name = data.served ? "queue" : "summary";
  const inView = named && asked.has("view") && name !== "summary" && findCase(named, VIEWS[name].items());
  const anywhere = named && findCase(named);
  showView(!inView && anywhere ? "all" : name, inView || anywhere || null);
}

/** A section may name a case of another run, which this page cannot show. */
function removeDeadLinks() {
  const starts = new Set(items.map((item) => item.key.slice(0, 8)));
  for (const link of document.querySelectorAll("a[href^='#case=']")) {
    if (!starts.has(link.hash.slice("#case=".length).slice(0, 8))) link.replaceWith(...link.childNodes);
  }
}

function actionFor({ key, shiftKey }) {
  if (key === "?") return () => $("help").showModal();
  if (view === "summary") return null;
  const always = { c: () => $("note").focus(), r: toggleRaw };
  if (draft?.failing) {
    const result = covered(draft.item)[Number(key) - 1];
    if (result) return () => draft.tick(result.check);
    return { ...always, Enter: () => decide("fail", shiftKey), Escape: () => draft.cancel() }[key];
  }
  const moving = { n: () => move(1), j: () => move(1), k: () => move(-1), "/": () => $("search").focus() };
  return { ...always, ...moving, p: () => decide("pass"), f: askWhichFail, u: undo }[key];
}

function onKeyInField(event) {
  const isDone = event.key === "Enter" && !event.shiftKey && !event.target.matches("select");
  if (event.key !== "Escape" && !isDone) return;
  event.preventDefault();
  if (event.target === $("search")) {
    if (!isDone) $("search").value = "";
    applySearch();
  }
  if (event.target === $("note") && isDone) saveNote();
  $("case").focus({ preventScroll: true });
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.target.closest("dialog")) return;
  if (document.querySelector("dialog[open]")) return;
  if (event.target.matches("select, textarea, input:not([type=checkbox])")) return onKeyInField(event);
  // Enter on a button or a link presses that, and does nothing else.
  if (event.key === "Enter" && event.target.matches("button, a, summary")) return;
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  // While a search is under way, the case on screen is about to change.
  if (typedWords() !== search.words && "pf".includes(event.key)) return;
  // A key that is held down must not decide cases that nobody has read.
  if (!event.repeat || "njk".includes(event.key)) action();
}

function connectTheme() {
  const setTheme = (theme) => theme && (document.documentElement.dataset.theme = theme);
  setTheme(storage.get("theme"));
  $("theme").onclick = () => {
    const theme = getComputedStyle(document.documentElement).colorScheme === "dark" ? "light" : "dark";
    storage.set("theme", theme);
    setTheme(theme);
  };
}

function connectFilters() {
  offerFilters();
  $("search").oninput = debounced(applySearch, 200);
  for (const filter of [$("by-check"), $("by-tag")]) {
    let byPointer = false;
    filter.onpointerdown = filter.onkeydown = (event) => void (byPointer = event.type === "pointerdown");
    filter.onchange = () => {
      // While a filter has the focus, letters pick an option and decide nothing.
      if (byPointer) filter.blur();
      showView(view);
    };
  }
}

function start() {
  connectTheme();
  connectFilters();
  connectControls();
  removeDeadLinks();
  $("keys").onclick = () => $("help").showModal();
  for (const button of document.querySelectorAll("[data-close]")) button.onclick = () => button.closest("dialog").close();
  addEventListener("keydown", onKey);
  addEventListener("focus", refresh);
  addEventListener("hashchange", followAddress);
  $("tools").hidden = false;
  $("keys").hidden = !items.length;
  followAddress();
}

start();
