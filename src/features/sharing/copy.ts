import type { Block } from '../../lib/chat/markdown.ts';
import { chatMessage, type Message } from '../../lib/chat/message.ts';
import { make } from '../../ui/dom.ts';
import { showNotice } from '../../ui/notice.ts';

const textOf = (node: Node | null | undefined): string => node?.textContent?.replace(/\s+/g, ' ').trim() ?? '';

function blocksOf(element: Element): Block[] {
  if (element instanceof HTMLTableElement) {
    const title = textOf(element.closest('figure')?.querySelector('figcaption'));
    return [{ type: 'table', title, rows: [...element.rows].map(({ cells }) => [...cells].map(textOf)) }];
  }
  if (element.matches('ul, ol')) {
    return [...element.children].map((item, index) => {
      return { type: 'item', marker: element.matches('ol') ? `${index + 1}.` : '-', text: textOf(item) };
    });
  }
  if (element.matches('h2, h3, h4, p.label')) return [{ type: 'heading', text: textOf(element) }];
  if (element.matches('p, pre')) return [{ type: 'paragraph', text: textOf(element) }];
  return element.matches('form, .example') ? [] : [...element.children].flatMap(blocksOf);
}

/** Reads an entry off its own page, so that nothing is downloaded. It leaves out calculators and examples. */
export function readEntry(page: ParentNode, link: string): Message {
  const all = (selector: string): Element[] => [...page.querySelectorAll(selector)];
  return {
    entry: {
      name: textOf(page.querySelector('main h1')),
      label: textOf(page.querySelector('main .entry-label')),
      book: page.querySelector<HTMLElement>('main .share')?.dataset.book ?? '',
      stats: all('main .stat-block dt').map((term) => ({ label: textOf(term), text: textOf(term.nextElementSibling) })),
    },
    blocks: all('main .entry-text').flatMap(blocksOf),
    link,
  };
}

export function messageFor(link: string): string {
  return chatMessage(readEntry(document, link));
}

/** Says that the text was copied, or where the browser refused, shows it to copy by hand. */
export function reportCopy(text: string, copied: boolean): void {
  if (copied) {
    showNotice('Copied.');
    return;
  }
  const box = make('textarea', { value: text, readOnly: true, rows: 6, ariaLabel: 'Text to copy' });
  showNotice('The browser would not copy. Copy this instead:', box);
  box.select();
}
