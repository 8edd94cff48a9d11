// Paints provinces with the chosen warehouse, and has each change simulated.

const editor = document.querySelector("#zones");
const form = document.querySelector("#simulate");
const tiles = [...editor.querySelectorAll(".tile")];
const saved = new Map(tiles.map((tile) => [tile, tile.dataset.region]));

// The last simulation goes at once, and with it the button that would save outdated zones.
function outdate() {
  htmx.trigger(form, "htmx:abort");
  document.querySelector("#simulation").textContent = "";
}

function paint(tile) {
  const brush = editor.querySelector("[name=brush]:checked");
  tile.dataset.region = brush.value;
  tile.dataset.tone = brush.parentElement.dataset.tone;
  tile.querySelector("small").textContent = brush.value ? brush.parentElement.textContent : "–";
  tile.classList.toggle("changed", brush.value !== saved.get(tile));
}

function zones() {
  const provinces = tiles
    .filter((tile) => tile.dataset.region)
    .map((tile) => ({ division: tile.dataset.province, region: tile.dataset.region }));
  const finer = [...editor.querySelectorAll(".rule")].map((rule) => {
    const zone = { region: rule.querySelector("select").value };
    for (const { name, value } of rule.querySelectorAll("input")) {
      if (value.trim()) zone[name] = value.trim().toUpperCase();
    }
    return zone;
  });
  // The listed ones come first, so that an error's number is that of its line.
  return [...finer, ...provinces];
}

editor.addEventListener("click", ({ target }) => {
  const tile = target.closest(".tile");
  if (tile) paint(tile);
  if (tile || target.matches("[data-remove]")) {
    outdate();
    htmx.trigger(form, "edited");
  }
});
editor.addEventListener("input", ({ target }) => target.closest(".rule") && outdate());
editor.addEventListener("change", ({ target }) => target.closest(".rule, #simulate") && htmx.trigger(form, "edited"));
form.addEventListener("htmx:configRequest", (event) => {
  event.detail.parameters.zones = JSON.stringify({ zones: zones() });
});
