import { ABILITY_KEY } from '../../lib/query/shared.ts';
import { url } from '../../lib/url.ts';
import { workOut } from './answers.ts';
import { make } from './changes.ts';
import { inputText, pinOf } from './describe.ts';
import { type Pin, withQuery } from './pin.ts';

/** A pin as the site has it now. */
export interface Card {
  pin: Pin;
  /** An answer, the opening of the rule, or why there is neither. */
  line: string;
  kind: 'entry' | 'section' | 'calculation' | 'missing';
  /** A calculation's path with the inputs that give this answer without a character. */
  sentPath?: string;
  /** The stat block and the rule, which are shown only on paper. */
  body?: Element;
}

/** A calculator in the text shows its defaults and not the reader's inputs, so it stays off the card, as examples do. */
const LEFT_OUT = 'astro-island, script, style, .pin, .emblem, .fold, .example, .section > h2';

const missing = (pin: Pin, line: string): Card => ({ pin, line, kind: 'missing' });
const gone = (pin: Pin): Card => missing(pin, 'This is no longer on the site. It may have moved: try search.');

/** Only the main part is parsed, as the rest has styles that this page's security policy refuses. */
async function fetchMain(page: string): Promise<HTMLElement | null> {
  const response = await fetch(url(page));
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`${page} answered with status ${response.status}.`);
  const [main = ''] = /<main.*<\/main>/s.exec(await response.text()) ?? [];
  return new DOMParser().parseFromString(main, 'text/html').querySelector('main');
}

function bodyOf(parts: Iterable<Element>): Element {
  const body = make('div', { className: 'pin-body' }, ...parts);
  for (const part of body.querySelectorAll(LEFT_OUT)) part.remove();
  for (const part of body.querySelectorAll('[id]')) part.removeAttribute('id');
  return body;
}

/** States the skill levels and attributes that a calculation's link leaves at their defaults. */
function assumptionsOf({ form, value: query }: HTMLButtonElement): string {
  const given = new URLSearchParams(query);
  const assumed = [...(form?.querySelectorAll('input') ?? [])].flatMap(({ name, value, disabled }) =>
    form && ABILITY_KEY.test(name) && value && !disabled && !given.has(name) ? inputText(form, name, value) : [],
  );
  return assumed.length > 0 ? `Assumes ${assumed.join(', ')}.` : '';
}

function calculationCard(pin: Pin, page: string, button: HTMLButtonElement | null): Card {
  if (!button) return gone(pin);
  // The active character may have filled in more inputs, so they are read together with the answer.
  const { title, detail } = pinOf(button, page);
  const character = button.form?.querySelector('.character-note span')?.textContent?.replace(/\.?$/, '.');
  const line = [button.dataset.answer, assumptionsOf(button), character].filter(Boolean).join(' ');
  const sentPath = withQuery(pin.path, button.dataset.short ?? '');
  return { pin: { ...pin, title, detail }, line, sentPath, kind: 'calculation' };
}

/** A row of the price list. */
function priceCard(pin: Pin, page: string, row: HTMLTableRowElement): Card {
  const button = row.querySelector<HTMLButtonElement>('.pin');
  if (!button) return gone(pin);
  const price = `Price in copper pieces: ${row.querySelector('.figure')?.textContent?.trim()}.`;
  const note = row.querySelector('.list-note')?.textContent ?? '';
  return { pin: pinOf(button, page), line: `${price} ${note}`.trim(), kind: 'entry' };
}

async function fetchCard(pin: Pin): Promise<Card> {
  const [page = ''] = pin.path.split(/[?#]/);
  const [, id] = pin.path.split('#');
  const main = await fetchMain(page);
  if (pin.calculator) {
    // Only a page with such a calculator is opened, since a link to the character builder can save a character.
    if (!main?.querySelector('form .pin')) return gone(pin);
    return workOut(pin, (button) => calculationCard(pin, page, button));
  }
  const row = id ? main?.querySelector<HTMLTableRowElement>(`tr[id="${id}"]`) : undefined;
  if (row) return priceCard(pin, page, row);
  const section = id ? main?.querySelector(`.section:has(> [id="${id}"])`) : undefined;
  const button = (id ? section : main)?.querySelector<HTMLButtonElement>(
    id ? '.pin' : '.pin:not(form *, .section *, tr *)',
  );
  if (!main || !button) return gone(pin);
  const current = pinOf(button, page);
  const body = bodyOf(section ? [section] : main.querySelectorAll('.stat-block, .entry-text'));
  const line = body.querySelector(':is(.section, .entry-text) > p')?.textContent ?? '';
  return { pin: { ...current, path: pin.path }, line, kind: section ? 'section' : 'entry', body };
}

export function cardFor(pin: Pin): Promise<Card> {
  return fetchCard(pin).catch(() => missing(pin, 'This did not load. Check the connection, and reload.'));
}
