// The whole record with its corrections. It is in the page, so saving it needs no server.

const [save, exportBuild] = [byId("save"), byId("export")];
const treated = new Map(); // Each corrected judgment's authorities, as the server last gave them.

function correctedRecords() {
  const records = JSON.parse(byId("records").textContent);
  for (const [sentence, role] of correctionsNow()) {
    const record = records[views.indexOf(viewOf(sentence))];
    if (role !== null) Object.assign(record.sentences[indexOf(sentence)], { role, confidence: null, corrected: true });
  }
  for (const [at, authorities] of treated) records[at].authorities = authorities;
  return new Blob([JSON.stringify(records.length === 1 ? records[0] : records)], { type: "application/json" });
}

function download(file, ending) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: save.dataset.stem + ending });
  link.click();
}

save.onclick = async () => {
  await serverWork; // A correction may change how an authority is treated.
  download(correctedRecords(), "-corrected.json");
  dispatchEvent(new Event("downloaded"));
};

exportBuild.onclick = () =>
  withServer("Nothing was exported", async () => download(await (await upload("/export", correctedRecords())).blob(), "-build.json"));
