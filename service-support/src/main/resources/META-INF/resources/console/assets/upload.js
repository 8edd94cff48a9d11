// Sends dropped or chosen files with a progress bar, and keeps them so that they can be sent again.

import { refresh } from "./live.js";
import { clearMessages, complain, failureOf, texts } from "./messages.js";
import { goTo } from "./navigation.js";
import { brokeOff, showProgress } from "./progress.js";
import { pageHeaders } from "./requests.js";

const area = document.querySelector("[data-upload]");
let files = [];

// A browser does not send a file that has changed since it was chosen, and reports a network error.
function canReadFiles() {
  return Promise.all(files.map((file) => file.slice(0, 1).arrayBuffer())).then(() => true, () => false);
}

function send(address) {
  const status = area.querySelector(".progress");
  const [bar, words] = status.children;
  const result = area.querySelector("[data-result]");
  const name = files.map((file) => file.name).join(", ");
  const noAnswer = new URL(address, location).searchParams.has("dryRun") ? texts.offline : texts.unknown;
  if (!status.hidden) return;
  result.textContent = "";
  clearMessages();
  status.hidden = false;
  words.textContent = `${name} · ${words.dataset.sending}`;

  const request = new XMLHttpRequest();
  request.upload.onprogress = (event) => (bar.value = event.loaded / (event.total || 1));
  request.upload.onload = () => {
    bar.removeAttribute("value");
    words.textContent = `${name} · ${words.dataset.working}`;
  };
  request.onprogress = () => showProgress(request, bar);
  request.onloadend = async () => {
    status.hidden = true;
    const signIn = request.getResponseHeader("HX-Redirect");
    if (signIn) return goTo(signIn);
    refresh();
    if (request.status === 0 && !(await canReadFiles())) {
      files = [];
      return complain(area.querySelector(".drop").dataset.changed);
    }
    if (request.status !== 200) return complain(failureOf(request) ?? noAnswer);
    if (brokeOff(request)) return complain(noAnswer);
    result.innerHTML = request.responseText;
    result.querySelector("[data-file-name]").textContent = name;
    htmx.process(result);
    // In a [data-once] area, typing the next delivery's number must not book these files again.
    if ("once" in area.dataset && !result.querySelector("[role=alert]")) {
      files = [];
      area.querySelectorAll("[data-query] [name]").forEach((field) => (field.value = ""));
    }
    result.querySelector("[data-send]")?.focus();
  };
  request.open("POST", address);
  Object.entries(pageHeaders()).forEach((header) => request.setRequestHeader(...header));
  const form = new FormData();
  files.forEach((file) => form.append("file", file));
  request.send(form);
}

// The fields in [data-query], such as the shop, go along. The files wait until they are filled in.
function start() {
  if (!files.length || !area.querySelector(".progress").hidden) return;
  area.querySelector("[data-result]").textContent = "";
  const address = new URL(area.dataset.upload, location);
  for (const field of area.querySelectorAll("[data-query] [name]")) {
    if (!field.reportValidity()) return;
    address.searchParams.set(field.name, field.value);
  }
  send(address);
}

function take(chosen) {
  if (!chosen.length || !area.querySelector(".progress").hidden) return;
  files = [...chosen];
  start();
}

area?.addEventListener("change", ({ target }) => {
  if (target.closest("[data-query]")) start();
  if (target.type !== "file") return;
  take(target.files);
  // So that the same file, once mended, can be chosen again.
  target.value = "";
});
area?.addEventListener("send-again", start);
area?.addEventListener("click", ({ target }) => target.dataset.send && send(target.dataset.send));
area?.addEventListener("dragover", (event) => {
  event.preventDefault();
  area.classList.add("over");
});
area?.addEventListener("dragleave", () => area.classList.remove("over"));
area?.addEventListener("drop", (event) => {
  event.preventDefault();
  area.classList.remove("over");
  take(event.dataTransfer.files);
});
