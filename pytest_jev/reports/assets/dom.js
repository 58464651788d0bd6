// Small helpers. Elements are built with `h`, so users' text only ever becomes text nodes.

const $ = (id) => document.getElementById(id);

/** h("p.muted", {title: "..."}, "text", child). Children that are null, false or "" are left out. */
function h(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  if (children[0]?.constructor === Object) {
    const { style, ...properties } = children.shift();
    Object.assign(element, properties);
    Object.assign(element.style, style);
  }
  return fill(element, children);
}

/** Replaces the children of an element. */
function fill(element, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) if (child) fragment.append(child);
  element.replaceChildren(fragment);
  return element;
}

function debounced(work, delay) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, delay);
  };
}

const count = (number) => number.toLocaleString("en");
const plural = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
/** Rounded down, as in the terminal, so that a value just under a threshold never seems to reach it. */
const percent = (share) => `${Math.floor(share * 100 + 1e-6)}%`;
const sameJson = (one, other) => JSON.stringify(one) === JSON.stringify(other);

const UNSEEN = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\u202a-\u202e\u2066-\u2069]/g;
/** Spells out the control characters, which could hide or reorder text. */
const visible = (text) => text.replace(UNSEEN, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);

const STATUS_NAMES = { pass: "pass", fail: "fail", review: "needs review", error: "no verdict", reported: "reported" };
const pill = (status, text = STATUS_NAMES[status]) => h(`span.pill.${status}`, text);

/** Says what came of the last action, above the buttons. */
function say(text, kind = "") {
  $("message").className = kind;
  fill($("message"), text);
}

/** A text must have been on screen for this long before it can be decided. Nobody reads faster. */
const READING_MS = 300;
const onceRead = (allow) => requestAnimationFrame(() => setTimeout(allow, READING_MS));
const sayTooSoon = () => say("That came before the text could be read, so it decided nothing. Press it again.", "review");

/** Shows a lasting problem at the top of every view, or with "" takes it away. */
function warn(text) {
  fill($("alert"), text).hidden = !text;
}

/** The browser's storage, which a sandbox may forbid and a quota may fill. */
const storage = {
  prefix: "pytest-jev:",
  get(name) {
    try {
      return JSON.parse(localStorage.getItem(this.prefix + name));
    } catch {
      return null;
    }
  },
  /** Stores a value, or with none removes it. Returns whether that worked. */
  set(name, value) {
    try {
      if (value) localStorage.setItem(this.prefix + name, JSON.stringify(value));
      else localStorage.removeItem(this.prefix + name);
      return true;
    } catch {
      return false;
    }
  },
  /** What follows `start` in each stored name that begins with it. */
  names(start) {
    try {
      const whole = this.prefix + start;
      return Object.keys(localStorage).filter((name) => name.startsWith(whole)).map((name) => name.slice(whole.length));
    } catch {
      return [];
    }
  },
};

function connectTheme() {
  const setTheme = (theme) => theme && (document.documentElement.dataset.theme = theme);
  setTheme(storage.get("theme"));
  $("theme").onclick = () => {
    const theme = getComputedStyle(document.documentElement).colorScheme === "dark" ? "light" : "dark";
    storage.set("theme", theme);
    setTheme(theme);
  };
}
