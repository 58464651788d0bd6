// The keyboard.

function actionFor(key, shiftKey) {
  if (key === "?") return () => $("help").showModal();
  if (view === "summary") return null;
  const always = { c: () => $("note").focus(), r: toggleRaw };
  if (draft?.failing) {
    const result = covered(draft.item)[Number(key) - 1];
    if (result) return () => draft.tick(result.check);
    const answerFirst = () => say("Press Enter to fail the case, or Esc to go back.", "review");
    return { ...always, p: answerFirst, Enter: () => decide("fail", shiftKey), Escape: () => draft.cancel() }[key];
  }
  const moving = { n: () => move(1), j: () => move(1), k: () => move(-1), "/": () => $("search").focus() };
  return { ...always, ...moving, p: () => decide("pass"), f: askWhichFail, s: decideAsBefore, u: undo }[key];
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
  // Shift or Caps Lock must not make a key do nothing.
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const action = actionFor(key, event.shiftKey);
  if (!action) return;
  event.preventDefault();
  // A key that is held down must not decide cases that nobody has read.
  if (!event.repeat || "njk".includes(key)) action();
}

