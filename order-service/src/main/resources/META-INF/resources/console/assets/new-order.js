// Sends the form for a new order as the API's JSON.

const form = document.querySelector("#order");
const { address, postalCode, recipient, phone, reference } = form.elements;

form.addEventListener("htmx:configRequest", (event) => {
  if (event.target !== form) return;
  const items = [...form.querySelectorAll(".item")].map((line) => ({
    sku: line.querySelector("[name=sku]").value.trim(),
    quantity: line.querySelector("[name=quantity]").valueAsNumber,
  }));
  const order = {
    reference: reference.value.trim(),
    recipient: { name: recipient.value, phone: phone.value },
    address: { text: address.value, postalCode: postalCode.value || undefined },
    items,
  };
  event.detail.parameters.order = JSON.stringify(order);
  event.detail.parameters.shop = form.elements.shop?.value ?? "";
});

address.focus();
