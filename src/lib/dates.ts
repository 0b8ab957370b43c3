/** Made on first use, because that takes a slow phone 40 ms. */
let format: Intl.DateTimeFormat | undefined;

/** "1 Jan 2027, 21:30", in the reader's time zone. */
export function dateAndTime(time: number): string {
  format ??= new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return format.format(time);
}
