/** Formats a number with a plus or a typographic minus, even when it is 0. */
export function alwaysSigned(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** Formats a modifier with its sign. Zero has no sign. */
export function signed(value: number): string {
  return value === 0 ? '0' : alwaysSigned(value);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Formats a number with a typographic minus if it is negative, and no sign otherwise. */
export function formatNumber(value: number): string {
  return value < 0 ? signed(value) : String(value);
}
