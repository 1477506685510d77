// Making elements. A string only ever becomes a text node, so users' names stay text.

const byId = (id) => document.getElementById(id);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

const classes = (...names) => names.filter(Boolean).join(" ");

// Scroll one box alone. scrollIntoView would move the whole page on a phone.
function reveal(box, element) {
  const [outer, inner] = [box, element].map((each) => each.getBoundingClientRect());
  const offCentre = (start, end) =>
    inner[start] >= outer[start] && inner[end] <= outer[end]
      ? 0
      : (inner[start] + inner[end] - outer[start] - outer[end]) / 2;
  box.scrollBy(offCentre("left", "right"), offCentre("top", "bottom"));
}
