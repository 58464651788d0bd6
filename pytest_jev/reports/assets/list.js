// The list of cases. Only the rows in sight exist, however long it is.

const ROW_HEIGHT = 58;

class CaseList {
  items = [];
  current = null;

  /** `look(item)` gives the status to show, and `open(item)` is called on a click. */
  constructor(look, open) {
    Object.assign(this, { look, open });
    $("list").addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe($("list"));
  }

  show(list) {
    this.items = list;
    $("rows").style.height = `${list.length * ROW_HEIGHT}px`;
  }

  select(item) {
    this.current = item;
    const top = Math.max(0, this.items.indexOf(item)) * ROW_HEIGHT;
    const { scrollTop, clientHeight } = $("list");
    $("list").scrollTop = Math.min(top, Math.max(scrollTop, top + ROW_HEIGHT - clientHeight));
    this.draw();
  }

  draw() {
    const { scrollTop, clientHeight } = $("list");
    const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - 5);
    const inSight = this.items.slice(first, first + Math.ceil(clientHeight / ROW_HEIGHT) + 10);
    fill($("rows"), inSight.map((item, offset) => this.#row(item, first + offset)));
  }

  #row(item, position) {
    const shown = this.look(item);
    const symbol = { pass: "✓", fail: "✕", review: "?", error: "!", reported: "", hidden: "" }[shown];
    const style = { top: `${position * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` };
    return h(
      ".row",
      { role: "option", ariaSelected: item === this.current, title: item.id, style, onclick: () => this.open(item) },
      h(`span.dot.${shown}.${ruled(item) ? "ruled" : ""}`, { ariaLabel: WORDS[shown] ?? "not ruled" }, symbol),
      h("b", item.id.replace(/^[^[]*?\.py::/, "").replace(/#1$/, "")),
      h("span.preview", item.preview || item.error || "(blank)"),
    );
  }
}

/** The cases of a view that fit the filters. `keys` are those whose text holds the search words. */
function filtered(view, words, keys) {
  const [name, tag] = [$("by-check").value, $("by-tag").value];
  // In the queue and among failures, a check counts where it is the cause. An audit must not tell.
  const cause = { queue: "review", failed: "fail" }[view];
  const concerns = (item, result) =>
    result.check.name === name && (!cause || item.byRule || [result.judged, checkStatus(item, result)].includes(cause));
  const mentions = (item) =>
    keys.has(item.key) || item.key.startsWith(words) || [item.id, item.test, item.error].some((text) => text?.toLowerCase().includes(words));
  return VIEWS[view]
    .items()
    .filter((item) => !tag || item.tags.includes(tag))
    .filter((item) => !name || item.results.some((result) => concerns(item, result)))
    .filter((item) => !words || mentions(item));
}

function offerFilters() {
  const offer = (id, all, names) => {
    fill($(id), new Option(all, ""), [...new Set(names)].sort().map((name) => new Option(name, name)));
    $(id).hidden = !names.length;
  };
  offer("by-check", "All checks", data.shared.filter((each) => each?.definition).map((check) => check.name));
  offer("by-tag", "All tags", items.flatMap((item) => item.tags));
}
