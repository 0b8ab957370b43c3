import { ABILITY_KEY } from '../../lib/query/shared.ts';
import { url } from '../../lib/url.ts';
import { copyParts } from '../../ui/copy-parts.ts';
import { pageAt } from '../../ui/other-pages.ts';
import { workOut } from './answers.ts';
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

/** The main part of a page, or null if the site no longer has that page. */
function fetchMain(page: string): Promise<HTMLElement | null> {
  return pageAt(url(page)).then(
    (found) => found.querySelector('main'),
    (error) => (error.cause === 404 ? null : Promise.reject(error)),
  );
}

function bodyOf(parts: Element[]): Element {
  const body = Object.assign(copyParts(parts), { className: 'pin-body' });
  for (const part of body.querySelectorAll(LEFT_OUT)) part.remove();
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
  const selector = id ? '.pin' : '.pin:not(form *, .section *, tr *)';
  const button = (id ? section : main)?.querySelector<HTMLButtonElement>(selector);
  if (!main || !button) return gone(pin);
  const current = pinOf(button, page);
  const body = bodyOf(section ? [section] : [...main.querySelectorAll('.stat-block, .entry-text')]);
  const line = body.querySelector(':is(.section, .entry-text) > p')?.textContent ?? '';
  return { pin: { ...current, path: pin.path }, line, kind: section ? 'section' : 'entry', body };
}

export async function cardFor(pin: Pin): Promise<Card> {
  return fetchCard(pin).catch(() => missing(pin, 'This did not load. Check the connection, and reload.'));
}
