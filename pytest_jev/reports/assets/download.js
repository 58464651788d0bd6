// Downloading the decisions that were made in a report file.

/** The file's name, and the function that gives its text for a reviewer's name. */
let offered = null;

function offerDownload(makeText = (who) => backend.download(who)) {
  const moment = new Date().toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  offered = { name: `jev-decisions-${moment}.jsonl`, makeText };
  $("import-command").textContent = `pytest-jev decide ${offered.name}`;
  fill($("save-notes"), unsavedNotesNotice());
  $("save").showModal();
}

function saveFile() {
  if (!$("who").reportValidity()) return;
  const who = $("who").value.trim();
  storage.set("who", who);
  const href = URL.createObjectURL(new Blob([offered.makeText(who)], { type: "application/x-ndjson" }));
  h("a", { href, download: offered.name }).click();
  $("save").close();
}

/** Decisions of a report that this file has replaced do not apply here, but they are not lost either. */
function drawLeftBehind() {
  const records = backend.leftBehind();
  $("left-behind").hidden = !records.size;
  const describe = ({ id, rulings }) => h("li", visible(`${id}: ${[...new Set(Object.values(rulings).map((each) => each.status))].join(", ")}`));
  const discard = () => {
    if (!confirm("Remove these decisions from this browser? If you have not downloaded them, they are lost.")) return;
    for (const name of records.keys()) storage.set(name, null);
    drawLeftBehind();
  };
  fill(
    $("left-behind"),
    h(
      "details",
      h("summary", `An earlier report at this address has ${plural(records.size, "decision")} that you did not download there.`),
      h("ul", [...records.values()].map(describe)),
    ),
    h("button.small", { id: "download-left-behind", onclick: () => offerDownload((who) => backend.downloadLeftBehind(who)) }, "Download"),
    h("button.small", { id: "discard", onclick: discard }, "Discard"),
  );
}

function connectDownload() {
  $("who").value = storage.get("who") ?? "";
  $("who").onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    saveFile();
  };
  $("download").onclick = () => offerDownload();
  $("save-file").onclick = saveFile;
  drawLeftBehind();
}
