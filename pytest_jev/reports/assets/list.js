// The list of cases and its filters. Only the rows in sight exist, however long the list is.

const ROW_HEIGHT = 58;
const SYMBOLS = { pass: "✓", fail: "✕", review: "?", error: "!" };

class CaseList {
  items = [];
  current = null;

  /** `isBlind()` says whether to hide what the judge said, and `onPick(item)` is called on a click. */
  constructor(isBlind, onPick) {
    Object.assign(this, { isBlind, onPick });
    $("list").addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe($("list"));
  }

  show(shown) {
    this.items = shown;
    $("rows").style.height = `${shown.length * ROW_HEIGHT}px`;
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
    const blind = this.isBlind();
    const shown = blind && !decided(item) ? "hidden" : shownStatus(item);
    const style = { top: `${position * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` };
    const preview = (!blind && item.doubted) || item.start || item.error || "(blank)";
    return h(
      ".row",
      { role: "option", ariaSelected: item === this.current, title: item.id, style, onclick: () => this.onPick(item) },
      h(`span.dot.${shown}.${decided(item) ? "decided" : ""}`, { ariaLabel: STATUS_NAMES[shown] ?? "not decided" }, SYMBOLS[shown]),
      shortName(item.id),
      h("span.preview", { dir: direction(preview) }, unsavedNotes.has(item.handle) && h("i", "✎ "), withoutMarkup(preview)),
    );
  }
}

/** A name that gives way at its start, since parameters and endings are what tell tests apart. */
function shortName(id) {
  const name = visible(id).replace(/^[^[]*?\.py::/, "").replace(/#1$/, "");
  const bracket = name.indexOf("[");
  const split = bracket > 0 ? bracket : Math.max(0, name.length - 16);
  return h("b", h("span.head", name.slice(0, split)), h("span.tail", h("bdi", name.slice(split))));
}

/** The search that applies now. `keys` are those of the cases whose text holds the words. */
let search = { words: "", keys: new Set() };

/** The keys of the cases that a report's section mentions with these words, as a triaged group lists its tests. */
function keysInSections(words) {
  const links = [...document.querySelectorAll(".section .entry a[href^='#case=']")];
  const matching = links.filter((link) => searchWords(link.closest(".entry").textContent).includes(words));
  return matching.map((link) => link.hash.slice("#case=".length));
}

const isFiltered = () => Boolean(search.words || $("by-check").value || $("by-tag").value);

/** What is searched beside a case's text. */
function labelsOf(item) {
  const notes = rulingsOf(item).flatMap(({ who, note, added }) => [who, note, added]);
  return [item.id, item.test, item.error, ...item.tags, ...notes];
}

/** The cases of a view that fit the filters. */
function filtered(viewName) {
  const { words, keys } = search;
  const checkName = $("by-check").value;
  const tag = $("by-tag").value;
  // Nearly every case has every check, so a check counts only where it did not pass. An audit must not tell.
  const causes = { queue: ["review"], failed: ["fail"] }[viewName] ?? ["review", "fail", "reported"];
  const isCause = (item, result) =>
    viewName === "audit" || causes.includes(item.byRule) || [result.judged, undecidedStatus(item, result), checkStatus(item, result)].some((each) => causes.includes(each));
  const hasCheck = (item) => item.results.some((result) => result.check.name === checkName && isCause(item, result));
  const mentions = (item) =>
    keys.has(item.key) || item.key.startsWith(words) || labelsOf(item).some((text) => text && searchWords(text).includes(words));
  return rowsOf(VIEWS[viewName], (item) => (!tag || item.tags.includes(tag)) && (!checkName || hasCheck(item)) && (!words || mentions(item)));
}

function offerFilters() {
  const offer = (id, all, label, names) => {
    const choices = [...new Set(names)].sort().map((name) => new Option(name, name));
    fill($(id), new Option(all, ""), h("optgroup", { label }, choices));
    $(id).hidden = !names.length;
  };
  offer("by-check", "All checks", "Did not pass", data.shared.filter((each) => each?.definition).map((check) => check.name));
  offer("by-tag", "All tags", "Tagged", items.flatMap((item) => item.tags));
}
