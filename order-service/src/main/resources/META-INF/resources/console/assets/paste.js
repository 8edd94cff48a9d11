// Sorts a pasted "name, phone, address" into the new order's fields. Whatever is pasted, and however
// late the answer comes, the form never mixes the details of two customers.

import { complain } from "./messages.js";
import { pageHeaders } from "./requests.js";

const { address, postalCode, recipient, phone } = document.querySelector("#order").elements;
const details = [recipient, phone, postalCode];
let latestPaste = 0;
let hasHadAddress = false;

async function split(text) {
  const response = await fetch("/console/paste", {
    method: "POST",
    headers: pageHeaders(),
    body: new URLSearchParams({ text }),
  }).catch(() => null);
  const signIn = response?.headers.get("HX-Redirect");
  if (signIn) return location.assign(signIn);
  if (response?.ok) return response.json();
  const isSentence = response?.headers.get("Content-Type")?.startsWith("text/plain");
  complain(isSentence ? await response.text() : undefined);
}

const refreshPreview = () => address.dispatchEvent(new Event("input", { bubbles: true }));

// What someone has typed in the meantime stays.
const fillIn = (values) => details.forEach((field, i) => (field.value ||= values[i] ?? ""));

address.addEventListener("input", () => (hasHadAddress = true));

address.addEventListener("paste", async (event) => {
  const text = event.clipboardData.getData("text");
  if (!text.trim()) return;
  event.preventDefault();
  const paste = ++latestPaste;
  const isFirst = !hasHadAddress;
  const kept = address.value.slice(0, address.selectionStart) + address.value.slice(address.selectionEnd);
  const before = details.map((field) => field.value);

  // Until the answer says whose details these are, the form has none, and so cannot be sent.
  details.forEach((field) => (field.value = ""));
  address.setRangeText(text, address.selectionStart, address.selectionEnd, "end");
  const pasted = address.value;
  refreshPreview();

  const answer = await split(text);
  if (!answer || paste !== latestPaste || address.value !== pasted) return;
  const { parts, wholeAddress } = answer;
  const found = [parts.name, parts.phone, parts.postalCode];
  const isPiece = kept.trim() && !wholeAddress;
  if (isPiece && !parts.name && !parts.phone) {
    fillIn(before);
  } else if (isPiece && found.every((value, i) => !value || !before[i])) {
    // It adds what the form lacked, such as the recipient of an address that came first.
    address.value = `${kept} ${parts.address}`.trim();
    fillIn(found);
    fillIn(before);
  } else {
    address.value = parts.address;
    fillIn(found);
  }
  // Details that were typed before there was any address are this customer's.
  if (isFirst) fillIn(before);
  refreshPreview();
});
