// Turns keys into scans. A scanner is a fast keyboard that ends with Enter.
//
// A Chinese input method takes letters into a composition and digits as choices among its
// candidates, so the field's text is useless. The physical keys still arrive, and are read instead.

const SIGNS = { Minus: "-", Period: ".", Slash: "/", Semicolon: ":", Space: " ", NumpadMultiply: "*" };

/** No scanner pauses so long within one scan. */
const PAUSE_MS = 400;

const isForInputMethod = (event) => event.isComposing || event.keyCode === 229 || event.key === "Process";
/** NFKC on the whole text would also make the SKU M² an M2. */
const toHalfWidth = (text) => text.replace(/[\u3000\uFF00-\uFFEF]+/g, (run) => run.normalize("NFKC"));
const isEnter = (event) => event.key === "Enter" || event.code.endsWith("Enter");

/** What a key types, or nothing. A phone's keyboard gives no codes, so its text is used as it is. */
function characterOf(event) {
  if (!isForInputMethod(event)) return event.key?.length === 1 ? event.key : "";
  return event.code.match(/^(?:Key|Digit|Numpad)(.)$/)?.[1] ?? SIGNS[event.code] ?? "";
}

/**
 * Reports each scan, wherever the focus is. Keys go to `field`, unless the focus is in
 * `other.field`; there, an entry for which `other.isScan` holds is taken out again.
 */
export function listenToScanner({ field, other, onKey, onScan }) {
  let keys = "";
  let usedInputMethod = false;
  let lastKeyAt = 0;
  /** Undoes what an input method writes into a field after the Enter that ended the scan. */
  let undoLateInput;

  function forgetKeys() {
    keys = "";
    usedInputMethod = false;
  }

  function finish(typed, reset) {
    const text = toHalfWidth(usedInputMethod ? keys : typed).trim();
    forgetKeys();
    reset();
    field.focus();
    if (text) onScan(text);
  }

  function onEnter(event) {
    const reset = () => {
      field.value = "";
      other.field.value = other.valueBefore();
    };
    if (event.target === other.field && other.isScan(other.field.value)) {
      // A scan may have been added to a name that stood there, so only its own keys count.
      finish(keys || other.field.value, reset);
    } else if (event.target === other.field) {
      if (isForInputMethod(event)) return;
      finish("", () => field.focus());
    } else if (event.target === field) {
      finish(field.value, reset);
    } else {
      return;
    }
    event.preventDefault();
    if (isForInputMethod(event)) undoLateInput = reset;
  }

  function onKeyDown(event) {
    undoLateInput = undefined;
    if (event.code === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isEnter(event)) return onEnter(event);
    if (event.code === "Backspace") keys = keys.slice(0, -1);
    const character = characterOf(event);
    const isInAField = event.target === field || event.target === other.field;
    // A space presses the button that has the focus.
    if (!character || (character === " " && !isInAField)) return;
    if (!isInAField) field.focus();
    // A name that was typed without Enter must not become the start of the scan that follows it.
    const isAfterAPause = event.timeStamp - lastKeyAt > PAUSE_MS && !event.isComposing;
    if (event.target === other.field && isAfterAPause && !/\d/.test(other.field.value)) {
      other.keep(other.field.value);
      forgetKeys();
    }
    lastKeyAt = event.timeStamp;
    keys += character;
    usedInputMethod ||= isForInputMethod(event);
    onKey();
  }

  addEventListener("keydown", onKeyDown, { capture: true });
  for (const input of [field, other.field]) {
    for (const type of ["focus", "pointerdown", "paste"]) input.addEventListener(type, forgetKeys);
    input.addEventListener("paste", () => (undoLateInput = undefined));
    input.addEventListener("input", () => {
      undoLateInput?.();
      if (!input.value) forgetKeys();
    });
  }
  field.form.addEventListener("submit", (event) => {
    event.preventDefault();
    finish(field.value, () => (field.value = ""));
  });
}
