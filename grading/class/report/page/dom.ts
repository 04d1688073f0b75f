/** Finds an element that the report is known to hold. */
export function $<E extends HTMLElement = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): E {
  return root.querySelector<E>(selector)!;
}

export function all<E extends HTMLElement = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): E[] {
  return [...root.querySelectorAll<E>(selector)];
}

/** A string among the children becomes a text node, so it is never read as markup. */
export function element(
  tag: string,
  className: string,
  ...children: (Node | string)[]
): HTMLElement {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function placeOf(student: string): string {
  return `#${new URLSearchParams({ student })}`;
}

export function keysOf(place = location.hash): URLSearchParams {
  return new URLSearchParams(place.slice(1));
}
