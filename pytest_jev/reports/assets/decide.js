// Deciding: the buttons, storing and undoing.

/** The draft of the case on show, or null if there is none. */
let draft = null;
/** Whether a change is on its way to the backend. */
let busy = false;
/** This tab's changes, the newest last. */
const steps = [];

function drawControls() {
  const asking = Boolean(draft?.failing);
  const ticked = draft?.failing?.size > 0;
  const set = (id, shown, enabled) => Object.assign($(id), { hidden: !shown, disabled: !enabled });
  set("save-note", !asking && draft?.noteIsEdited && draft.seen.length, draft?.allowed);
  set("undo", !asking, steps.length);
  set("next", !asking, list.items.length);
  const canRepeat = draft?.againEdits().length > 0;
  set("same", !asking && canRepeat, draft?.allowed);
  if (canRepeat) $("same").firstChild.textContent = failedBefore(draft.earlier) ? "Fail as before" : "Pass as before";
  set("fail", !asking, draft?.mayFail);
  set("pass", !asking, draft?.mayPass);
  set("cancel", asking, true);
  set("fail-and-pass", asking, ticked);
  set("confirm", asking, true);
  $("pass").firstChild.textContent = draft && onlyLabelled(draft.item) ? "Save" : "Pass";
  $("confirm").firstChild.textContent = ticked ? "Fail these" : "Fail, naming none";
  $("note").disabled = !draft?.item.handle || Boolean(draft.item.notAsked);
  if ($("note").value !== (draft?.note ?? "")) $("note").value = draft?.note ?? "";
}

function drawWhichFail() {
  $("which").hidden = !draft?.failing;
  if (!draft?.failing) return;
  const box = ({ check }, position) =>
    h(
      "label",
      { title: check.question },
      h("input", { type: "checkbox", name: check.name, checked: draft.failing.has(check.name), onchange: () => draft.tick(check) }),
      visible(check.name),
      position < 9 && h("kbd", `${position + 1}`),
    );
  const hint = !draft.failing.size && h("span.muted", "A fail that names no check cannot help to measure the judge.");
  fill($("which"), h("b", "Which checks fail?"), covered(draft.item).map(box), hint);
}

/** Whether the case on show can be decided at this moment. If it cannot, this says why. */
function isReady() {
  if (!draft) return false;
  const { item, allowed } = draft;
  // While a search is under way, the case on screen is about to change.
  if (allowed && !busy && typedWords() === search.words) return true;
  const canBeDecided = item.handle && !item.notAsked && backend.hasText(item);
  if (canBeDecided) sayTooSoon();
  else say("This case cannot be decided here.", "review");
  return false;
}

function askWhichFail() {
  if (!isReady()) return;
  if (draft.mayFail) draft.ask();
  else say("This case is not passed or failed. Pick the true answers, then save.", "review");
}

/** Makes one change at a time. Nothing shows as stored before the backend says so. */
async function changing(work) {
  if (busy) return;
  busy = true;
  try {
    await work();
  } catch (error) {
    return sayNotStored(error);
  } finally {
    busy = false;
    drawTop();
    drawControls();
  }
  refreshSoon();
}

/** Stores the edits that `makeEdits` gives for the case on show. `what` names them in the message. */
function store(what, makeEdits, { advance = false } = {}) {
  const { item, seen } = draft;
  const from = view;
  let chosen = item.queued ? "queue" : "manual";
  if (view === "audit") chosen = "audit";
  changing(async () => {
    const edits = makeEdits();
    const note = unsavedNotes.get(item.handle);
    // Even with no edit we ask, because the decision that is on show may have changed elsewhere.
    const { step, conflict } = await backend.decide(item, edits, seen, chosen);
    if (conflict) {
      await openCase(item);
      return say("Not stored: this case was decided elsewhere, as now shown. Decide again to replace that.", "fail");
    }
    if (edits.length) steps.push({ item, step, from, note });
    if (!edits.length) say(`Nothing changed: ${item.id} was decided so already.`);
    else if (backend.atRisk) say(`Kept only until you leave this page: ${what} for ${item.id}. Download it now.`, "fail");
    else say(`${backend.saved}: ${what} for ${item.id}`, "pass");
    // A note that was typed while the request was under way, or that no edit holds, is still to be stored.
    const noteIsStored = !edits.length || edits.some((edit) => edit.decision !== "withdraw");
    if (noteIsStored && unsavedNotes.get(item.handle) === note) unsavedNotes.delete(item.handle);
    if (draft?.item !== item) return list.draw();
    const next = advance ? nextOpenCase(item) : item;
    // The last screen shows the gates, so they must be up to date.
    if (!next) await refreshBackend();
    await openCase(next, { remember: next !== item });
  });
}

function nextOpenCase(item) {
  const { isOpen } = VIEWS[view];
  if (!isOpen) return item;
  const position = list.items.indexOf(item) + 1;
  return [...list.items.slice(position), ...list.items.slice(0, position)].find(isOpen);
}

function decide(decision, othersPass = false) {
  if (!isReady() || (othersPass && !draft.failing.size)) return;
  if (decision === "pass" && !draft.mayPass) return say(`Pick the ${draft.item.toPick} first.`, "review");
  const what = onlyLabelled(draft.item) ? "answers" : decision;
  store(what, () => draft.decisionEdits(decision, othersPass), { advance: true });
}

function decideAsBefore() {
  if (!isReady()) return;
  if (!draft.againEdits().length) return say("There is no earlier decision that would settle this case.", "review");
  store(failedBefore(draft.earlier) ? "fail" : "pass", () => draft.againEdits(), { advance: true });
}

function saveNote() {
  if (!draft?.noteIsEdited || draft.failing) return;
  if (!draft.seen.length) say("The note is not stored yet. It is stored when you decide this case.", "review");
  else if (isReady()) store("the note", () => draft.noteEdits());
}

/** Names the cases whose note waits for a decision. Such a note is gone when the page is closed. */
function unsavedNotesNotice() {
  const link = (handle) => h("a", { href: `#case=${handle}`, onclick: () => $("save").close() }, visible(findCase(handle).id));
  const links = [...unsavedNotes.keys()].map((handle, position) => [position > 0 && ", ", link(handle)]);
  return links.length > 0 && h("p.notice.warning.unsaved", "A note is stored only with a decision. These notes are not stored yet: ", links);
}

function withdraw() {
  if (isReady()) store("no decision", () => draft.withdrawalEdits());
}

function undo() {
  if (!steps.length) return;
  changing(async () => {
    const { item, step, from, note } = steps.at(-1);
    const { conflict, messages = [] } = await backend.undo(item, step);
    steps.pop();
    // The note comes back to the box, so that it need not be typed again.
    if (note && !conflict && !unsavedNotes.has(item.handle)) unsavedNotes.set(item.handle, note);
    await showView(from, item);
    if (conflict) say("Not undone: this case has been decided again since.", "fail");
    else say([`Undone for ${item.id}`, ...messages].join(". "));
  });
}

function connectControls() {
  const actions = {
    "save-note": saveNote,
    undo,
    same: decideAsBefore,
    fail: askWhichFail,
    pass: () => decide("pass"),
    cancel: () => draft.cancel(),
    "fail-and-pass": () => decide("fail", true),
    confirm: () => decide("fail"),
  };
  // The second half of a double click would land on the next case, or on the button that took this one's place.
  for (const [id, action] of Object.entries(actions)) $(id).onclick = (event) => void (event.detail < 2 && action());
  // A disabled button lets its clicks through to here, so that one which comes too soon is not dropped in silence.
  $("buttons").onclick = (event) => void (event.target === $("buttons") && event.detail < 2 && isReady());
  $("next").onclick = () => move(1);
  $("note").oninput = () => {
    draft.note = $("note").value;
    drawControls();
  };
  addEventListener("beforeunload", (event) => {
    if (backend.atRisk || unsavedNotes.size) event.preventDefault();
  });
}
