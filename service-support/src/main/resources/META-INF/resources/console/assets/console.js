// What every page does: requests, messages, live parts and keys.

const notice = document.querySelector("#notice");
const trouble = document.querySelector("#trouble");
const isTyping = (element) => element.matches("input, textarea, select");
const isPoll = (event) => event.detail.elt.id === "live";
let troubleIsFromPoll = false;

function complain(event, sentence) {
  trouble.textContent = sentence || trouble.dataset.offline;
  troubleIsFromPoll = isPoll(event);
}

// A refresh must not take away what someone is typing, reading or copying.
function isInUse(part) {
  const typing = part.contains(document.activeElement) && isTyping(document.activeElement);
  return typing || part.querySelector("details[open], .htmx-request") || !getSelection().isCollapsed;
}

addEventListener("htmx:configRequest", (event) => {
  event.detail.headers["X-CSRF-Token"] = document.querySelector("[name=csrf-token]").content;
});
addEventListener("htmx:beforeRequest", (event) => {
  if (!isPoll(event)) trouble.textContent = "";
  else if (document.hidden || isInUse(event.detail.elt)) event.preventDefault();
});
addEventListener("htmx:beforeSwap", (event) => {
  if (!isPoll(event) || event.detail.isError) return;
  if (troubleIsFromPoll) trouble.textContent = "";
  if (isInUse(event.detail.elt)) event.preventDefault();
});
addEventListener("htmx:beforeOnLoad", (event) => {
  const sentence = event.detail.xhr.getResponseHeader("Sifang-Notice");
  if (sentence) sessionStorage.notice = decodeURIComponent(sentence);
});
addEventListener("htmx:responseError", (event) => {
  const { xhr } = event.detail;
  complain(event, xhr.getResponseHeader("Content-Type")?.startsWith("text/plain") && xhr.responseText);
});
addEventListener("htmx:sendError", complain);

addEventListener("click", ({ target }) => {
  if (target.matches("#notice, #trouble")) target.textContent = "";
  if (target.matches("[data-print]")) print();
  if (target.matches("[data-remove]")) target.closest("li").remove();
  if (target.dataset.add) {
    const template = document.getElementById(target.dataset.add);
    template.before(template.content.cloneNode(true));
    template.previousElementSibling.querySelector("input, select").focus();
  }
  if (target.dataset.language) {
    document.cookie = `sifang_language=${target.dataset.language}; path=/console; max-age=31536000; samesite=lax`;
    location.assign(location.pathname + location.search);
  }
});

addEventListener("keydown", (event) => {
  const withModifier = event.ctrlKey || event.metaKey || event.altKey;
  if (event.key === "Escape") trouble.textContent = "";
  if (event.key === "Enter" && withModifier) event.target.form?.requestSubmit();
  if (withModifier || event.repeat || isTyping(event.target)) return;
  const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`);
  if (!control) return;
  event.preventDefault();
  if (isTyping(control)) control.focus();
  else control.click();
});

notice.textContent = sessionStorage.notice ?? "";
sessionStorage.removeItem("notice");
setTimeout(() => (notice.textContent = ""), 6000);
document.querySelector("nav [aria-current=page]")?.scrollIntoView({ block: "nearest", inline: "center" });
