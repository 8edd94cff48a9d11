// The scan desk, as a state machine. The state is the data-step of what #step shows:
//
//   idle     waits for a slip
//   check    waits for the items of one shipment
//   label    waits for the tracking number of one shipment
//   sending  a scan is with the server; further scans queue up
//   shipped  green, until the first key of the next scan
//   slow     blocks until the server answers
//   confirm  blocks until the packer decides about an unusual number
//   which    blocks until the packer says which of several items has the barcode
//   stop     blocks until Esc
//   failed   blocks until Esc or another try, since the outcome is unknown
//
// A scan that meets a blocking state is never sent. The screen lists it as not counted.
// After a screen with data-resumes, Esc leads back to the check that it interrupted.
import { checkInHand, followCheck } from "./check.js";
import { pageHeaders } from "./requests.js";
import { listenToScanner } from "./scanner.js";

const SLOW_AFTER_MS = 2000;
const TIMEOUT_MS = 20000;
/** A scanner may read one label twice, and that must not pass for a confirmation. */
const DOUBLE_READ_MS = 1000;
const SET_ASIDE = Symbol("Esc");

const form = document.querySelector("#scan");
const step = document.querySelector("#step");
const { carrier, code, check } = form.elements;
const queue = [];
let shownAt = 0;
let resumedAt = -Infinity;
let lastRequest;
let audio;

const screen = () => step.firstElementChild;
const state = () => screen().dataset.step;
const hasParcel = () => ["check", "label"].includes(state());
const isBusy = () => ["sending", "slow"].includes(state());
const isBlocked = () => ["slow", "confirm", "which", "stop", "failed"].includes(state());

function sound(hertz, seconds) {
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { type: "square", frequency: hertz });
  tone.connect(new GainNode(audio, { gain: 0.15 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + seconds);
}
const beep = () => sound(1200, 0.08);
const buzz = () => sound(180, 0.9);

/** One of the screens that need no server. The subject is the order, or else what was scanned. */
function localScreen(name, subject = "") {
  const element = document.getElementById(name).content.firstElementChild.cloneNode(true);
  element.querySelector("[data-subject]")?.append(subject);
  return element;
}

function show(element) {
  step.replaceChildren(element);
  window.htmx?.process(element);
  followCheck(element);
  followPlan(element.dataset);
  element.querySelector(".latest")?.scrollIntoView({ block: "nearest" });
  shownAt = performance.now();
  if (isBlocked()) buzz();
}

function listAsNotCounted(scans) {
  if (!scans.length) return;
  if (!step.querySelector(".not-counted")) screen().append(localScreen("not-counted"));
  step.querySelector(".not-counted ul").append(
    ...scans.map((text) => Object.assign(document.createElement("li"), { textContent: text })),
  );
}

async function answerTo({ subject, values }) {
  const response = await fetch("/console/scan", {
    method: "POST",
    headers: pageHeaders(),
    body: new URLSearchParams(values),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.headers.has("HX-Redirect") || [401, 403].includes(response.status)) return localScreen("signed-out", subject);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return response.ok ? page.querySelector("[data-step]") : null;
}

/** Sending a request again is safe: the server answers a repeat as it did the first. */
async function send(request) {
  lastRequest = request;
  show(localScreen("sending", request.subject));
  const timer = setTimeout(() => show(localScreen("slow", request.subject)), SLOW_AFTER_MS);
  const answer = await answerTo(request).catch(() => null);
  clearTimeout(timer);
  const missed = [...step.querySelectorAll(".not-counted li")].map((item) => item.textContent);
  show(answer ?? localScreen("failed", request.subject));
  if (missed.length && !isBlocked()) {
    // The packer has moved on to another parcel, and would take this answer for that one's.
    const outcome = state() === "shipped" ? "missed-after-shipping" : "missed";
    show(localScreen(outcome, screen().dataset.reference));
  }
  if (isBlocked()) listAsNotCounted([...queue.splice(0).filter((entry) => entry !== SET_ASIDE), ...missed]);
  else beep();
  takeNext();
}

/** Sends a code together with the parcel that it is for, and what is in that one's box. */
function sendCode(text, { shipment = "", reference = text, packed = "", line = "" }) {
  const values = { code: text, carrier: chosenCarrier, shipment, check: check.checked, packed, line };
  send({ subject: reference, values });
}

/** Asks the server again, since the parcel may have been held or amended meanwhile. */
function resume(parcel) {
  resumedAt = performance.now();
  sendCode(parcel.shipment, parcel);
}

function countByButton({ dataset }) {
  sendCode(`*${dataset.units}`, { ...checkInHand(), line: dataset.forLine });
}

function takeNext() {
  while (queue.length && !isBusy()) {
    const entry = queue.shift();
    if (entry === SET_ASIDE) {
      show(localScreen("idle"));
    } else {
      sendCode(entry, hasParcel() ? screen().dataset : {});
    }
  }
}

function confirmNumber(withCarrier) {
  if (withCarrier) setCarrier(withCarrier);
  send({ ...lastRequest, values: { ...lastRequest.values, carrier: chosenCarrier, confirmed: true } });
}

function onScan(text) {
  const isSecondLook = state() === "confirm" && text === lastRequest.values.code;
  const choice = step.querySelector(`[data-choice="${CSS.escape(text)}"]`);
  if (choice) {
    countByButton(choice);
  } else if (isSecondLook && performance.now() - shownAt > DOUBLE_READ_MS) {
    confirmNumber();
  } else if (isBlocked()) {
    listAsNotCounted([text]);
    buzz();
  } else {
    queue.push(text);
    takeNext();
  }
}

/** While a scan is under way, Esc waits in the queue: it must not end a stop that nobody saw. */
function onEscape() {
  // A stop invites a second Esc, which must not set aside the check that has just come back.
  if (!isBlocked() && performance.now() - resumedAt < DOUBLE_READ_MS) return;
  if (state() === "sending") queue.push(SET_ASIDE);
  else if (state() !== "failed" && screen().matches("[data-resumes]") && checkInHand()) resume(checkInHand());
  else if (state() !== "slow") show(localScreen("idle"));
  code.focus();
}

function endGreen() {
  if (state() === "shipped") show(localScreen("idle"));
}

// The carrier is what was last entered there and was no scan, whatever the field shows meanwhile.
let chosenCarrier = "";
const isListed = (name) => [...carrier.list.options].some((option) => option.value === name);
const isCode = (text) => !isListed(text) && /\d.*\d|[:/]/.test(text.normalize("NFKC"));

function setCarrier(name) {
  chosenCarrier = carrier.value = localStorage.carrier = name.trim();
}

/** The parcel whose proposed carrier has taken the place of the desk's own. */
let proposedFor;

/** Proposes once for each parcel, so that the packer's other choice for it stays. */
function followPlan({ step: shown, shipment, carrier: proposed }) {
  const isOver = ["idle", "shipped"].includes(shown);
  if (!isOver && (!shipment || shipment === proposedFor)) return;
  if (proposed || proposedFor) chosenCarrier = carrier.value = proposed ?? localStorage.carrier;
  proposedFor = proposed && shipment;
}

listenToScanner({
  field: code,
  other: {
    field: carrier,
    isScan: isCode,
    valueBefore: () => chosenCarrier,
    keep: (name) => (chosenCarrier = localStorage.carrier = name.trim()),
  },
  onKey: endGreen,
  onScan,
});
carrier.addEventListener("change", () => setCarrier(isCode(carrier.value) ? chosenCarrier : carrier.value));
addEventListener("keydown", (event) => {
  if (event.key === "Escape" || event.code === "Escape") onEscape();
});
check.addEventListener("change", () => {
  localStorage.skipsCheck = check.checked ? "" : "yes";
  if (hasParcel()) resume(screen().dataset);
  code.focus();
});
step.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button");
  // The second half of a double click would meet a button of the next screen.
  if (!button || detail > 1) return;
  if (button.matches("[data-for-line]")) countByButton(button);
  if (button.matches("[data-escape]")) onEscape();
  if (button.matches("[data-retry]")) send({ ...lastRequest, values: { ...lastRequest.values, again: true } });
  if (button.matches("[data-confirm]")) confirmNumber(button.dataset.confirm);
  code.focus();
});

// A scanner types into the window that has the focus, so this one says when it would hear nothing.
const unfocused = document.querySelector("#unfocused");
addEventListener("blur", () => {
  unfocused.hidden = false;
  endGreen();
});
addEventListener("focus", () => (unfocused.hidden = true));

setCarrier(isCode(localStorage.carrier ?? "") ? "" : (localStorage.carrier ?? ""));
check.checked = !localStorage.skipsCheck;
if (checkInHand()) resume(checkInHand());
else show(localScreen("idle"));
(chosenCarrier ? code : carrier).focus();
