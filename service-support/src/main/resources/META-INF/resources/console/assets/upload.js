// Sends a dropped or chosen file as a request's whole body, which htmx cannot do.

const area = document.querySelector("[data-upload]");
const trouble = document.querySelector("#trouble");
let file;

function send(address) {
  const status = area.querySelector(".progress");
  const [bar, words] = status.children;
  const result = area.querySelector("[data-result]");
  if (!status.hidden) return;
  result.textContent = trouble.textContent = "";
  status.hidden = false;
  words.textContent = `${file.name} · ${words.dataset.sending}`;

  const request = new XMLHttpRequest();
  request.upload.onprogress = (event) => (bar.value = event.loaded / (event.total || 1));
  request.upload.onload = () => {
    bar.removeAttribute("value");
    words.textContent = `${file.name} · ${words.dataset.working}`;
  };
  request.onprogress = () => {
    const percent = request.responseText.match(/^(?:<!--(\d+)-->)+/);
    if (percent) bar.value = percent[1] / 100;
  };
  request.onloadend = () => {
    status.hidden = true;
    const signIn = request.getResponseHeader("HX-Redirect");
    if (signIn) return location.assign(signIn);
    if (request.status !== 200) {
      const isProblem = request.getResponseHeader("Content-Type")?.includes("json");
      const sentence = isProblem ? JSON.parse(request.responseText).detail : request.responseText;
      trouble.textContent = sentence || trouble.dataset.offline;
      return;
    }
    result.innerHTML = request.responseText;
    result.querySelector("[data-file-name]").textContent = file.name;
    result.querySelector("[data-send]")?.focus();
  };
  request.open("POST", address);
  request.setRequestHeader("Content-Type", "application/octet-stream");
  request.setRequestHeader("HX-Request", "true");
  request.setRequestHeader("X-CSRF-Token", document.querySelector("[name=csrf-token]").content);
  request.send(file);
}

function take(files) {
  if (!files.length || !area.querySelector(".progress").hidden) return;
  file = files[0];
  send(area.dataset.upload);
}

area?.addEventListener("change", ({ target }) => {
  take(target.files);
  // So that the same file, once mended, can be chosen again.
  target.value = "";
});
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
