// Building elements. Strings become text nodes, never markup.

const byId = (id) => document.getElementById(id);

/** Returns an element. Attributes and children that are undefined are left out. */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) made.setAttribute(name, value);
  }
  made.append(...children.filter((child) => child !== undefined));
  return made;
}

function button(label, action) {
  const made = element("button", { type: "button" }, label);
  made.addEventListener("click", action);
  return made;
}

const clamp = (n, least, most) => Math.max(least, Math.min(n, most));
const grouped = (n) => n.toLocaleString("en");
