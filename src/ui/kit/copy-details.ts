// Makes the message of a panel's answer or roll. It is loaded at the first copy or roll.
import { chatMessage } from '../../lib/chat/message.ts';
import { formatQuery, type Reader } from '../../lib/query/reader.ts';
import { ABILITY_KEY, SHARED, shortQueryOf } from '../../lib/query/shared.ts';
import { url } from '../../lib/url.ts';
import type { PanelReader } from './model.ts';

const ENTRY_PATH = /^(guide|supplement)\/(?!rules\/)[^/]+\/[^/]+\/$/;
/** A copy waits this long for an entry's first sentence, and then goes without it. */
const LEAD_WAIT_MS = 1500;

/** In a long chapter, the link also leads to the section that the calculator stands in. */
function sectionOf(button: Element): string {
  const headings = location.pathname.includes('/rules/') ? [...document.querySelectorAll('h2[id]')] : [];
  const above = headings.findLast(
    (heading) => heading.compareDocumentPosition(button) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  return above ? `#${above.id}` : '';
}

/** The faults of fields that the model does not read, such as a quantity in the basket. */
function otherFaults(button: HTMLButtonElement, { fields }: Reader): string {
  const known = [...fields.values()].map(({ key }) => key);
  return [...(button.form?.querySelectorAll<HTMLInputElement>('[aria-invalid=true]') ?? [])]
    .filter(({ name }) => !known.includes(name))
    .map(({ labels, value }) => ` Warning: ${labels?.[0]?.textContent}: “${value}” is not valid, and is not used.`)
    .join('');
}

/** The sentence that states the skill and attributes behind an answer, or nothing if it has none. */
export function assumptionsOf({ fields }: Reader, who?: string): string {
  const stated = [...fields].flatMap(([key, { kind, label, value, disabled }]) =>
    ABILITY_KEY.test(key) && kind === 'whole' && value !== null && !disabled
      ? `${label.replace(/ \(.*\)$/, '')} ${value}`
      : [],
  );
  return stated.length > 0 ? `${who ? 'With' : 'Assumes'} ${stated.join(', ')}.` : '';
}

/** The first sentence of the entry at a path. Away from the entry's own page, as on a sheet, that page is fetched. */
async function leadAt(path: string): Promise<string | undefined> {
  const leadIn = (page: Document): string | undefined => page.querySelector<HTMLElement>('.share')?.dataset.lead;
  if (path === location.pathname) return leadIn(document);
  if (!ENTRY_PATH.test(path.slice(url('/').length))) return undefined;
  try {
    const response = await fetch(path, { signal: AbortSignal.timeout(LEAD_WAIT_MS) });
    // Only this tag is parsed, as the rest has styles that the security policy refuses.
    const [tag = ''] = /<p class="share"(?:[^>"]|"[^"]*")*>/.exec(await response.text()) ?? [];
    return leadIn(new DOMParser().parseFromString(tag, 'text/html'));
  } catch {
    return undefined;
  }
}

/** A panel's lines, then what its entry does, then the link. `entry` is the entry's path, if the link leads elsewhere. */
export async function panelMessage(lines: string[], link: string, entry?: string): Promise<string> {
  const address = new URL(link, location.origin);
  const lead = (await leadAt(entry ?? address.pathname)) ?? '';
  return chatMessage({ blocks: [...lines, lead].filter(Boolean), link: address.href });
}

/** The message for a panel's Copy button. Its link shows this answer to everyone. */
export function answerMessage(
  summary: string,
  button: HTMLButtonElement,
  read: PanelReader,
  entry: string | undefined,
): Promise<string> {
  const isFilled = [...read.fields.values()].some(({ fromCharacter }) => fromCharacter);
  const who = read.filledFor ?? (read.player ?? (isFilled ? read.activePlayer : undefined))?.name;
  const query = formatQuery({ ...shortQueryOf(read), ...SHARED });
  const link = read.linkTo?.(query) ?? location.pathname + query + sectionOf(button);
  const answer = `${who ? `${who}: ` : ''}${summary}${otherFaults(button, read)}`;
  return panelMessage([answer, assumptionsOf(read, who)], link, entry && url(entry));
}
