// Sends the form for a new order as the API's JSON, and gives its preview what routing goes by.

const form = document.querySelector("#order");
const { address, postalCode, recipient, phone, reference } = form.elements;
const { buyerNote, sellerNote, notBefore, shipBy, deliverBy, urgent } = form.elements;

const chinaTime = ({ value }) => (value ? `${value}+08:00` : undefined);

form.addEventListener("htmx:configRequest", (event) => {
  const items = [...form.querySelectorAll(".item")].map((line) => ({
    sku: line.querySelector("[name=sku]").value.trim(),
    quantity: line.querySelector("[name=quantity]").valueAsNumber,
  }));
  event.detail.parameters.shop = form.elements.shop?.value ?? "";
  if (event.target !== form) {
    event.detail.parameters.line = items.map(({ sku, quantity }) => `${quantity} ${sku}`);
    event.detail.parameters.deliverBy = chinaTime(deliverBy) ?? "";
    event.detail.parameters.urgent = urgent.checked;
    return;
  }
  const order = {
    reference: reference.value.trim(),
    recipient: { name: recipient.value, phone: phone.value },
    address: { text: address.value, postalCode: postalCode.value || undefined },
    items,
    buyerNote: buyerNote.value || undefined,
    sellerNote: sellerNote.value || undefined,
    notBefore: chinaTime(notBefore),
    shipBy: chinaTime(shipBy),
    deliverBy: chinaTime(deliverBy),
    priority: urgent.checked ? "URGENT" : undefined,
  };
  event.detail.parameters.order = JSON.stringify(order);
});

// A removed line changes the preview too. The row is gone once the click has been handled.
form.addEventListener("click", ({ target }) => {
  if (target.matches("[data-remove]")) setTimeout(() => form.dispatchEvent(new Event("input")));
});

address.focus();
