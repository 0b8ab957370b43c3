/**
 * The key of a shortcut, in lower case. A layout without Latin letters has its shortcuts where a US keyboard does, so
 * there the key is named by its position: "k" for KeyK, and "slash".
 */
export function shortcutKey({ key, code = '' }: KeyboardEvent): string {
  return (/^[ -~]$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
}
