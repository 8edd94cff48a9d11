// Keeps <div id="live" data-refresh="seconds"> up to date, and says so when it cannot.

import { restoreDrafts } from "./drafts.js";
import { complain } from "./messages.js";
import { goTo, here, isLeaving } from "./navigation.js";
import { patch } from "./patch.js";
import { pageHeaders } from "./requests.js";

const TIMEOUT_MILLIS = 8000;
const live = document.querySelector("#live[data-refresh]");
const banner = document.querySelector("#stale");
const clock = new Intl.DateTimeFormat("sv", { dateStyle: "short", timeStyle: "medium", timeZone: "Asia/Shanghai" });
let refreshedAt = new Date();
let started = 0;
let latest;

async function fetchLivePart() {
  const response = await fetch(here(), {
    headers: pageHeaders(),
    signal: AbortSignal.timeout(TIMEOUT_MILLIS),
  });
  const elsewhere = response.headers.get("HX-Redirect");
  if (elsewhere) goTo(elsewhere);
  return new DOMParser().parseFromString(await response.text(), "text/html").querySelector("#live");
}

// Resolves to whether the part is now up to date.
export function refresh() {
  latest = live && !isLeaving() ? update(++started) : Promise.resolve(false);
  return latest;
}

const alerts = () => [...live.querySelectorAll("[role=alert]")];

// On a scrolled page, a new alert would go unseen.
function repeatIfOutOfSight(alert) {
  const { top, bottom } = alert.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) complain(alert.innerText.replaceAll("\n", " · "));
}

async function update(turn) {
  const fresh = await fetchLivePart().catch(() => null);
  // An answer to an earlier request may show the state before a save.
  if (turn < started) return latest;
  if (fresh) {
    const focused = document.activeElement;
    const known = alerts().map((alert) => alert.textContent);
    refreshedAt = new Date();
    patch(live, fresh);
    htmx.process(live);
    restoreDrafts();
    if (!focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
    alerts().filter((alert) => !known.includes(alert.textContent)).forEach(repeatIfOutOfSight);
    document.body.dispatchEvent(new Event("refreshed"));
  }
  banner.hidden = Boolean(fresh);
  banner.querySelector("time").textContent = clock.format(refreshedAt);
  live.classList.toggle("stale", !fresh);
  return Boolean(fresh);
}

async function poll(seconds) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    if (!document.hidden) await refresh();
  }
}

addEventListener("refresh", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
if (live?.dataset.refresh > 0) poll(live.dataset.refresh);
