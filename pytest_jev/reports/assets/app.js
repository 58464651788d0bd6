// Moving about: views, the address and searching.

const POLL_MS = 2000;

let view = "summary";
/** The text of the case on show. */
let shownText = null;
/** Why the run's colour is not known at present, or null if it is. */
let colourUnknown = null;
/** A report about something else has no banner, and offers only the views that hold a case. */
const isRunReport = () => Boolean($("overview").querySelector(".banner"));
const isBlind = () => view === "audit";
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
    if (remember) refresh();
    return $("summary").focus({ preventScroll: true });
  }
  list.show(filtered(name));
  const total = rowsOf(VIEWS[name]).length;
  $("show-list").textContent = `${isFiltered() ? "Filtered: " : ""}${plural(list.items.length, "case")}`;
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
  const stillOpen = (each) => rowsOf(each, each.isOpen).length;
  const offered = Object.entries(VIEWS).filter(([name, each]) => (isRunReport() && !each.onlyIfAny) || name === view || each.items().length);
  const { tone, colour } = (!colourUnknown && $("overview").querySelector(".banner")?.dataset) || { tone: "reported", colour: "unknown" };
  fill(
    $("views"),
    isRunReport() ? tab("summary", "Run", pill(tone, colour)) : tab("summary", "Report"),
    offered.map(([name, each]) => tab(name, each.title, h(`span.count.${each.items().length ? "" : "none"}`, count(stillOpen(each))))),
  );
  const task = VIEWS[view]?.isOpen ? VIEWS[view] : VIEWS.queue;
  const total = rowsOf(task).length;
  const done = total - stillOpen(task);
  $("progress").hidden = !total || view === "summary";
  $("progress").firstChild.textContent = `${count(done)} of ${count(total)} ${view === "precedents" ? "checked" : "settled"}`;
  Object.assign($("progress").lastChild, { max: total, value: done });
  const pending = backend.pending ?? 0;
  Object.assign($("download"), { hidden: !pending, textContent: `Download ${plural(pending, "decision")}` });
  $("stale").hidden = !pending;
  $("overview").hidden = Boolean(colourUnknown);
  fill($("outdated"), colourUnknown && [colourUnknown, h("button.small", { onclick: () => location.reload() }, "Reload")]).hidden = !colourUnknown;
}

/** Shows a case, or with none the view's last screen. */
async function openCase(item, { remember = false } = {}) {
  const wasRead = draft?.allowed && draft.item === item;
  let opened = item ? new Draft(item, drawDraft) : null;
  draft = opened;
  list.select(item);
  writeAddress(item, remember);
  drawWhichFail();
  drawControls();
  if (!item) return fill($("case"), lastScreen());
  const statusBefore = status(item);
  let text = null;
  try {
    if (backend.hasText(item)) text = parseCaseText(await backend.text(item));
  } catch (error) {
    if (draft === opened) fill($("case"), heading(item, true), h("p.notice.error", error.message));
    return;
  }
  if (draft !== opened) return;
  if (!sameRulings(opened.seen, rulingsOf(item)) || status(item) !== statusBefore) {
    draft = opened = new Draft(item, drawDraft);
    drawTop();
    list.draw();
  }
  shownText = text;
  opened.earlier = isBlind() ? null : text?.earlier;
  drawCase(item, text, isBlind());
  drawDraft();
  scrollToJudgedTurn();
  $("case").scrollTop = 0;
  keepReplyInSight();
  if ($("case").getBoundingClientRect().top < 0) $("case").scrollIntoView();
  if (!text || !item.handle || item.notAsked) return;
  const allow = () => {
    opened.allowed = true;
    drawControls();
  };
  if (wasRead) allow();
  else onceRead(allow);
}

function drawDraft() {
  // Redrawing takes the focus from a control, so it is given back to those who work by Tab.
  const active = document.activeElement;
  const focusedName = active.matches("#pane [name]:focus-visible") && active.name;
  const isTyping = active.matches("#filters *, #note");
  drawChecks(draft, isBlind());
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
  drawCase(draft.item, shownText, isBlind());
  drawDraft();
  scrollToJudgedTurn();
  $("case").scrollTop = scrollTop;
}

/** What to do when a view has no case to show. */
function lastScreen() {
  const all = rowsOf(VIEWS[view]);
  if (isFiltered() && (!list.items.length || all.some(VIEWS[view].isOpen ?? Boolean))) {
    return h(".ending", h("h2", `No case is left in ${VIEWS[view].title} that fits the filters.`), matchesElsewhere());
  }
  const stillOpen = VIEWS[view].isOpen && all.find(VIEWS[view].isOpen);
  if (stillOpen) {
    const reopen = h("button.primary", { onclick: () => showView(view, stillOpen) }, "Show it");
    return h(".ending", h("h2", "A case waits again, because its decision was withdrawn elsewhere."), reopen);
  }
  const isAudit = view === "audit";
  const done = colourUnknown ? "Nothing waits on this page." : VIEWS[view].done;
  const unnamed = isAudit ? all.filter((item) => rulingsOf(item).some((ruling) => ruling.unnamed)) : [];
  const nextStep = [
    h("p", data.served && ["Your decisions are in ", h("code", ".jev/decisions"), ". "], isAudit ? "See how far the judge can be trusted:" : "Commit them, and get the run's result:"),
    h("pre.command", isAudit ? (data.afterAudit ?? "pytest-jev calibrate") : data.afterQueue),
  ];
  return h(
    ".ending",
    !colourUnknown && h("span.dot.pass.decided", "✓"),
    h("h2", all.length ? done : VIEWS[view].empty),
    unsavedNotesNotice(),
    unnamed.length > 0 && [
      h("p.notice.warning", `${plural(unnamed.length, "case")} failed with no check named. Such a fail does not tell which check the judge got right or wrong.`),
      h("button", { onclick: () => openCase(unnamed[0], { remember: true }) }, "Name the checks"),
    ],
    backend.pending > 0 && [h("p", "Your decisions count once they are imported."), h("button.primary", { onclick: () => offerDownload() }, "Download your decisions")],
    all.length > 0 && (data.served || isAudit) && nextStep,
    data.served && !isAudit && !colourUnknown && [...$("overview").querySelectorAll(".banner, .gates")].map((card) => card.cloneNode(true)),
    view === "queue" && VIEWS.precedents.items().some(VIEWS.precedents.isOpen) && h("a.button", { href: "#view=precedents" }, "Check what precedents settled"),
    view === "queue" && audit.some(VIEWS.audit.isOpen) && h("a.button", { href: "#view=audit" }, "Check the judge on a random sample"),
  );
}

function move(by) {
  const position = list.items.indexOf(draft?.item);
  openCase(list.items.at(position < 0 ? Math.min(by, 0) : (position + by) % list.items.length));
}

/** Takes in the stored decisions and the run's result. A result that may be out of date is not shown. */
async function refreshBackend() {
  try {
    const isOutdated = data.served && (await backend.progress()).outdated;
    colourUnknown = isOutdated ? "There is a newer run. This page still shows the cases of the earlier one." : null;
    await backend.refresh();
  } catch (error) {
    colourUnknown ??= error.message;
  }
}

async function refresh() {
  await refreshBackend();
  drawTop();
  list.draw();
  if (view === "summary" || busy) return;
  if (!draft) return fill($("case"), lastScreen());
  if (!draft.allowed || sameRulings(draft.seen, rulingsOf(draft.item))) return;
  // The case must be read anew, so that a key which is already on its way does not replace that decision.
  draft.allowed = false;
  say("This case was decided elsewhere, as now shown.", "review");
  await openCase(draft.item);
}

/** pytest may run while this tab has the focus, so the tab keeps asking. */
async function watchForNewRun(last = { outdated: false, started: data.started }) {
  const now = document.hidden ? last : await backend.progress().catch(() => null);
  if (!sameJson(now, last)) await refresh();
  setTimeout(watchForNewRun, POLL_MS, now);
}

const refreshSoon = debounced(refresh, items.length > 2000 ? 3000 : 150);

const typedWords = () => searchWords($("search").value);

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

function connectFilters() {
  offerFilters();
  // On a phone the list is folded, so that the reply is on the first screen.
  const fold = (folded) => ($("show-list").ariaExpanded = !folded);
  $("show-list").onclick = () => fold($("show-list").ariaExpanded === "true");
  $("rows").addEventListener("click", () => fold(true));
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
  if (data.served) setTimeout(watchForNewRun, POLL_MS);
  else connectDownload();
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
