// The decision on an earlier reply to the same id, and what has changed since. reports/earlier.py finds it.

const CHANGES_SHOWN = { output: 4, source: 2 };
const CHANGE_NAMES = { changed: "Changed", new: "New", gone: "Gone", moved: "Moved", reworded: "Reworded" };

const failedBefore = (earlier) => earlier.rulings.some((ruling) => ruling.status === "fail");

/** One side of a change: pieces of text, of which some are marked "del" or "ins". */
function markedText([pieces, isCode], kind) {
  const drawn = pieces.map(([words, mark]) => (mark ? h(mark, visible(words)) : visible(words)));
  return pieces.length > 0 && h(`${isCode ? "pre" : "p"}.${kind}`, { dir: isCode ? "ltr" : direction(pieces.map(([words]) => words).join("")) }, drawn);
}

function changeRow([kind, before, now]) {
  const hasBoth = before[0].length > 0 && now[0].length > 0;
  return h(`.change.${kind}`, h("b", CHANGE_NAMES[kind]), markedText(before, "before"), hasBoth && h("span.arrow", { ariaLabel: "became" }), markedText(now, "now"));
}

/** What is changed, new or gone stands in the open. Rewordings are folded, unless there is nothing else. */
function changeList(changes, limit) {
  if (!changes.length) return h("p.muted", "Only the spacing or formatting differs.");
  const telling = changes.filter(([kind]) => kind !== "reworded");
  const open = (telling.length ? telling : changes.slice(0, 2)).slice(0, limit);
  const folded = changes.slice(open.length);
  const reworded = folded.filter(([kind]) => kind === "reworded").length;
  const counts = [folded.length > reworded && plural(folded.length - reworded, "more change"), reworded && `${plural(reworded, "reworded sentence")}, which may differ in meaning`];
  return [open.map(changeRow), folded.length > 0 && h("details", h("summary", counts.filter(Boolean).join(", ")), folded.map(changeRow))];
}

function earlierCard(earlier) {
  const { rulings, state, markdown: rendered, changes, changedSources, rewordedChecks, others } = earlier;
  const field = (name) => {
    const title = name === "output" ? "reply" : visible(name);
    const whole = name in state && (showRaw ? rawValue(state[name]) : formatted(state[name], `/${name}`, rendered));
    return h(
      ".changes-in",
      name !== "output" && h("h4", `The ${title} has changed, so that decision is no precedent`),
      changes && changeList(changes[name], CHANGES_SHOWN[name] ?? CHANGES_SHOWN.source),
      whole && h("details.whole", { open: !changes }, h("summary", `The earlier ${title} in full`), h(".old", whole)),
    );
  };
  const [passed, failed] = others;
  return h(
    `section.${failedBefore(earlier) ? "fail" : "pass"}`,
    { id: "earlier" },
    h(".lead", h("h3", "output" in state ? "An earlier reply" : "The same reply, earlier"), h("div", decisionLines(rulings))),
    rewordedChecks.length > 0 && h("h4", `These checks have changed since: ${visible(rewordedChecks.join(", "))}`),
    [...("output" in state ? ["output"] : []), ...changedSources].map(field),
    passed + failed > 0 && h("p.footnote", `Other replies to this case: ${count(passed)} passed, ${count(failed)} failed.`),
  );
}
