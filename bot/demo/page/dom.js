// Building elements, and patching them in place. Text only ever becomes text nodes.

export const byId = (id) => document.getElementById(id);
export const cssColor = (number) => `#${number.toString(16).padStart(6, "0")}`;

/** `h("button.big", {onclick}, "Deal")`. False and missing attributes and children are left out. */
export function h(kind, attributes = {}, ...children) {
  const [tag, ...classes] = kind.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (name.startsWith("on")) node[name] = value;
    else if (name === "style") node.style.cssText = value;
    else node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

/** Make `parent` hold `children`, keeping every node that can be kept, and so its focus. */
export function patch(parent, children) {
  const spare = new Map();
  for (const old of parent.childNodes) {
    spare.set(kindOf(old), [...(spare.get(kindOf(old)) ?? []), old]);
  }
  const wanted = children.filter(Boolean).map((fresh) => {
    const old = spare.get(kindOf(fresh))?.shift();
    return old ? update(old, fresh) : fresh;
  });
  for (const old of [...spare.values()].flat()) old.remove();
  wanted.forEach((node, place) => {
    const there = parent.childNodes[place] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

function kindOf(node) {
  return `${node.nodeName} ${node.className} ${node.dataset?.key}`;
}

function update(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  old.onclick = fresh.onclick;
  patch(old, [...fresh.childNodes]);
  return old;
}
