/** What an element may hold. A string is always text, never markup. */
export type Child = Node | string | false | undefined;

/** Makes an element with these classes and children. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  fill(made, children);
  return made;
}

/** Replaces what an element holds. */
export function fill(parent: Element, children: Iterable<Child>): void {
  parent.replaceChildren();
  for (const child of children) if (child) parent.append(child);
}

/** Makes a button that submits no form. */
export function button(label: string, className: string, onclick: (event: MouseEvent) => void): HTMLButtonElement {
  return Object.assign(element("button", className, label), { type: "button", onclick });
}

/** Makes one entry of a `dl`. */
export function labelled(label: Child, ...content: Child[]): HTMLElement {
  return element("div", "", element("dt", "", label), element("dd", "", ...content));
}

/** An element of index.html. */
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${kind.name} with the id "${id}".`);
}

/** Sets an element's text only if it differs, since a write ends a selection and is read out again. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** Makes these views' elements the children of `parent`. Those that are in place stay untouched, and so keep the focus. */
export function arrange(parent: Element, views: Iterable<{ element: Element }>): void {
  const wanted = new Set(Array.from(views, (view) => view.element));
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** Tells a screen reader something. */
export function announce(text: string): void {
  byId("announcer", HTMLElement).textContent = text;
}
