// Sorts a pasted "name, phone, address" into its fields, and sends the form as the API's JSON.

const form = document.querySelector("#order");
const { address, postalCode, recipient, phone, reference } = form.elements;
const MOBILE = /(?<!\d)(?:\+?86[ -]?)?1[3-9]\d[ -]?\d{4}[ -]?\d{4}(?!\d)/;
const LABELS = /(?:收[件货]人|姓名|(?:联系)?电话|手机号?码?|所在地区|(?:收货|详细)?地址)\s*[:：]/g;
const NAME = /^\p{Script=Han}{2,4}(?<![省市区县镇乡村路街号楼室园厦])$/u;

address.addEventListener("paste", (event) => {
  const pasted = event.clipboardData.getData("text");
  const mobile = pasted.match(MOBILE);
  if (!mobile || address.value) return;
  event.preventDefault();
  const words = (text) => text.replace(LABELS, " ").split(/[\s,，;；]+/).filter(Boolean);
  const before = words(pasted.slice(0, mobile.index));
  const after = words(pasted.slice(mobile.index + mobile[0].length));
  // Only a word that stands alone on its side of the number is surely no part of the address.
  const name = [before, after].find((side) => side.length === 1 && NAME.test(side[0]));
  if (name) recipient.value = name.pop();
  phone.value = mobile[0];
  address.value = [...before, ...after].join(" ");
  address.dispatchEvent(new Event("input", { bubbles: true }));
});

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
