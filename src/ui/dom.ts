// For scripts that draw without Preact.

type Attributes = Record<`${'data' | 'aria'}-${string}`, string | undefined>;

/** Makes an element. A key with a hyphen sets an attribute, and any other a property. An undefined value sets nothing. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> & Attributes,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [key, value] of Object.entries<unknown>(properties)) {
    if (value === undefined) continue;
    if (key.includes('-')) made.setAttribute(key, String(value));
    else Object.assign(made, { [key]: value });
  }
  made.append(...children);
  return made;
}
