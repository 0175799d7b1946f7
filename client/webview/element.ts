/** Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function button(
  className: string,
  onClick: () => void,
  ...children: (Node | string)[]
): HTMLButtonElement {
  const made = element("button", className, ...children);
  made.addEventListener("click", onClick);
  return made;
}

/** A button for what a key also does, if it has one. */
export function action(label: string, key: string, onClick: () => void): HTMLElement {
  return button("fix", onClick, ...quoting(label), ...(key ? [element("kbd", "", key)] : []));
}

/** A message with its quoted words set apart, so that a right-to-left one reorders nothing else. */
export function quoting(message: string): (string | HTMLElement)[] {
  return message.split(/("[^"]*")/).map((part, at) => (at % 2 ? element("bdi", "", part) : part));
}
