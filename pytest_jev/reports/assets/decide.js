// Deciding: the buttons, storing and undoing, and the download.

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

function askWhichFail() {
  if (draft?.mayFail && !busy) draft.ask();
}

/** Makes one change at a time. Nothing shows as stored before the backend says so. */
async function changing(work) {
  if (busy) return;
  busy = true;
  try {
    await work();
  } catch (error) {
    say(`${error instanceof NoAnswer ? "It is not known whether that was stored." : "Nothing was stored."} ${error.message}`, "fail");
    return;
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
    if (edits.length) {
      const { step, conflict, messages = [] } = await backend.decide(item, edits, seen, chosen);
      if (conflict) {
        await openCase(item);
        return say("Not stored: this case was decided elsewhere, as now shown. Decide again to replace that.", "fail");
      }
      steps.push({ item, step, from, note });
      if (backend.atRisk) say(`Kept only until you leave this page: ${what} for ${item.id}. Download it now.`, "fail");
      else say([`${backend.saved}: ${what} for ${item.id}`, ...messages].join(". "), "pass");
    } else {
      say(`Nothing changed: ${item.id} was decided so already.`);
    }
    // A note that was typed while the request was under way, or that no edit holds, is still to be stored.
    const noteIsStored = !edits.length || edits.some((edit) => edit.decision !== "withdraw");
    if (noteIsStored && unsavedNotes.get(item.handle) === note) unsavedNotes.delete(item.handle);
    if (draft?.item !== item) return list.draw();
    const next = advance ? nextOpenCase(item) : item;
    // The last screen shows the gates, so they must be up to date.
    if (!next) await backend.refresh().catch(() => {});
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
  const allowed = decision === "pass" ? draft?.mayPass : draft?.mayFail;
  if (!allowed || (othersPass && !draft.failing.size)) return;
  const what = onlyLabelled(draft.item) ? "answers" : decision;
  store(what, () => draft.decisionEdits(decision, othersPass), { advance: true });
}

function saveNote() {
  if (!$("save-note").hidden && draft.allowed) store("the note", () => draft.noteEdits());
}

function withdraw() {
  if (draft?.allowed) store("no decision", () => draft.withdrawalEdits());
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

let downloadName = "";

function offerDownload() {
  const moment = new Date().toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  downloadName = `jev-decisions-${moment}.jsonl`;
  $("import-command").textContent = `pytest-jev decide ${downloadName}`;
  $("save").showModal();
}

function saveFile() {
  if (!$("who").reportValidity()) return;
  const who = $("who").value.trim();
  storage.set("who", who);
  const href = URL.createObjectURL(new Blob([backend.download(who)], { type: "application/x-ndjson" }));
  h("a", { href, download: downloadName }).click();
  $("save").close();
}

function connectControls() {
  const actions = {
    "save-note": saveNote,
    undo,
    fail: askWhichFail,
    pass: () => decide("pass"),
    cancel: () => draft.cancel(),
    "fail-and-pass": () => decide("fail", true),
    confirm: () => decide("fail"),
  };
  // The second half of a double click would land on the next case, or on the button that took this one's place.
  for (const [id, action] of Object.entries(actions)) $(id).onclick = (event) => void (event.detail < 2 && action());
  $("next").onclick = () => move(1);
  $("note").oninput = () => {
    draft.note = $("note").value;
    drawControls();
  };
  $("who").value = storage.get("who") ?? "";
  $("who").onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    saveFile();
  };
  $("download").onclick = offerDownload;
  $("save-file").onclick = saveFile;
  addEventListener("beforeunload", (event) => {
    if (backend.atRisk || unsavedNotes.size) event.preventDefault();
  });
}
