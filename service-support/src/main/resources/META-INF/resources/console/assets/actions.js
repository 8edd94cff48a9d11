// Sends forms through htmx, once each, and shows what became of them.

import { showConflict } from "./conflicts.js";
import { dropDraft, forgetAttempt, idempotencyKeyFor } from "./drafts.js";
import { clearFieldErrors, showFieldErrors } from "./field-errors.js";
import { isAction } from "./forms.js";
import { refresh } from "./live.js";
import { announce, announceOnNextPage, clearMessages, complain, failureOf, texts, withdraw } from "./messages.js";
import { goTo, here, isLeaving } from "./navigation.js";
import { csrfToken } from "./requests.js";

// What sent the last request that got no answer.
let unanswered;

// htmx would queue a second submit, and send it when the first is answered.
addEventListener("htmx:confirm", (event) => {
  const { elt } = event.detail;
  if (isAction(elt) && (isLeaving() || elt.hasAttribute("aria-busy"))) event.preventDefault();
});

addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-CSRF-Token"] = csrfToken();
  if (isAction(detail.elt)) {
    // The browser stores the content that a key stands for, and must not store a password.
    const isSecret = (name) => /password/i.test(name) || detail.elt.elements?.namedItem(name)?.type === "password";
    const fields = [...new URLSearchParams(detail.formData)].filter(([name]) => !isSecret(name));
    detail.headers["Idempotency-Key"] = idempotencyKeyFor(`${detail.path}?${new URLSearchParams(fields)}`);
  }
});

addEventListener("htmx:beforeRequest", ({ detail: { elt } }) => {
  clearFieldErrors(elt);
  if (!isAction(elt)) return;
  clearMessages();
  elt.setAttribute("aria-busy", "true");
});

addEventListener("htmx:beforeOnLoad", (event) => {
  const { elt, xhr } = event.detail;
  const next = xhr.getResponseHeader("HX-Redirect");
  const notice = decodeURIComponent(xhr.getResponseHeader("Sifang-Notice") ?? "");
  const succeeded = isAction(elt) && xhr.status < 300;
  if (elt === unanswered) {
    unanswered = undefined;
    withdraw(texts.offline);
  }
  if (succeeded) {
    forgetAttempt();
    dropDraft(elt);
  }
  if (next) {
    event.preventDefault();
    proceed(elt, next, notice);
    return;
  }
  elt.removeAttribute("aria-busy");
  if (succeeded) {
    announce(notice);
    // So that a second click finds nothing to send. htmx may have taken the form away by then.
    setTimeout(() => startAfresh(elt));
  }
});

function startAfresh(source) {
  if (source.matches("form")) source.reset();
  delete source.dataset.saved;
}

// Within a live part there is no need to load the page again, so not a keystroke is lost.
async function proceed(source, next, notice) {
  if (next === here() && source.closest("#live") && (await refresh())) {
    source.removeAttribute("aria-busy");
    source.closest("details")?.removeAttribute("open");
    announce(notice);
  } else {
    announceOnNextPage(notice);
    goTo(next);
  }
}

addEventListener("htmx:responseError", ({ detail: { elt, xhr } }) => {
  const type = xhr.getResponseHeader("Content-Type") ?? "";
  if (xhr.status === 412 && type.startsWith("text/html")) showConflict(elt, xhr.responseText);
  else if (xhr.status === 422 && type.includes("json")) showFieldErrors(elt, JSON.parse(xhr.responseText).errors);
  else if (failureOf(xhr)) complain(failureOf(xhr));
  else reportNoAnswerTo(elt);
});

for (const type of ["htmx:sendError", "htmx:timeout"]) {
  addEventListener(type, ({ detail: { elt } }) => {
    elt.removeAttribute("aria-busy");
    reportNoAnswerTo(elt);
  });
}

function reportNoAnswerTo(source) {
  unanswered = source;
  complain(isAction(source) ? texts.unknown : texts.offline);
}
