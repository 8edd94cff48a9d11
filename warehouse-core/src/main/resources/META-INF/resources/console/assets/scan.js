// A scanner is a fast keyboard that ends with Enter. Scans queue up, so none is lost to a slow answer.

const form = document.querySelector("#scan");
const step = document.querySelector("#step");
const { carrier, code } = form.elements;
const isStopped = () => step.querySelector(".stop");
const start = step.firstElementChild;
let audio;
let queue = Promise.resolve();

function sound(hertz, seconds) {
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { type: "square", frequency: hertz });
  tone.connect(new GainNode(audio, { gain: 0.15 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + seconds);
}

async function send(scanned) {
  const before = step.firstElementChild;
  // Only Escape or the button ends a stop: the next scan must not wipe it off the screen.
  if (!isStopped()) {
    const values = { code: scanned, carrier: carrier.value, shipment: before.dataset.shipment ?? "" };
    // A failure is on the screen already, and must not end the queue.
    await htmx.ajax("POST", "/console/scan", { source: step, target: step, values }).catch(() => {});
  }
  if (isStopped()) {
    sound(180, 0.9);
  } else if (step.firstElementChild === before) {
    // The lost scan may have been another slip, whose tracking number must not go to this one.
    step.replaceChildren(start);
    sound(180, 0.9);
  } else {
    sound(1200, 0.08);
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const scanned = code.value;
  code.value = "";
  code.focus();
  queue = queue.then(() => send(scanned));
});
// On a first visit the focus is here, and a slip that is scanned into it must not become the carrier.
function keepCarrier() {
  if (/\d{35}/.test(carrier.value)) {
    carrier.value = "";
    sound(180, 0.9);
  }
  localStorage.carrier = carrier.value;
}
carrier.addEventListener("change", keepCarrier);
carrier.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  keepCarrier();
  if (carrier.value) code.focus();
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape") step.querySelector("[data-escape]")?.click();
});

carrier.value = localStorage.carrier ?? "";
(carrier.value ? code : carrier).focus();
