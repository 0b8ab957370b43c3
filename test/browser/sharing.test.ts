import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { describe, expect, inject, it } from 'vitest';
import { TOOLS } from '../../src/calculators/registry.build.ts';
import { chapters } from '../../src/content/catalog/chapters.build.ts';
import { entries } from '../../src/content/catalog/kinds.build.ts';
import { BOOK_NAMES } from '../../src/schema/book-names.ts';
import { visit } from './support/browser.ts';
import { headTagsOf } from './support/head.ts';

const paged = entries.filter(({ kind }) => !kind.onePage);
const fileAt = (path: string) => readFileSync(join(inject('siteFolder'), path));
const tagsAt = (path: string) => headTagsOf(fileAt(`${path}index.html`).toString());
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

describe('link previews', () => {
  it('gives every entry, chapter and tool early tags that name its book, and a card of its own', () => {
    const pages = [
      ...paged.map(({ path, kind }) => ({ path, book: kind.book })),
      ...chapters,
      ...TOOLS.map((tool) => ({ path: tool.path, book: tool.book })),
    ];
    const images = pages.map(({ path, book }) => {
      const tags = tagsAt(path);
      expect(tags['og:title'], path).toContain(BOOK_NAMES[book].title);
      expect(Buffer.byteLength(tags['og:title']), path).toBeLessThanOrEqual(70);
      expect(Buffer.byteLength(tags['og:description']), path).toBeLessThanOrEqual(350);
      expect(tags['theme-color'], path).toMatch(/^#[\da-f]{6}$/);
      expect(tags['twitter:card'], path).toBe('summary_large_image');
      const png = fileAt(tags['og:image']);
      expect([png.readUInt32BE(16), png.readUInt32BE(20)], path).toEqual([1200, 630]);
      expect(png.length, path).toBeLessThan(300_000);
      return tags['og:image'];
    });
    expect(new Set(images).size).toBe(pages.length);
  });

  it.each(['Lore', 'Mind'])('names the sphere in the description of the %s spell Hide', (sphere) => {
    expect(tagsAt(`/supplement/spells/hide-${sphere.toLowerCase()}/`)['og:description']).toContain(sphere);
  });

  it('opens every entry’s description with its key numbers, within the 80 characters that WhatsApp shows', () => {
    const faults = paged.filter(({ path, brief }) => !tagsAt(path)['og:description'].slice(0, 80).startsWith(brief));
    expect(faults.map(({ brief }) => brief)).toEqual([]);
  });
});

describe('an entry’s buttons', () => {
  async function copied(path: string, name: string) {
    const page = await visit(path, CLIPBOARD);
    await page.getByRole('button', { name }).click();
    await page.getByText('Copied.').waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  }

  it('copies the entry’s plain address', async () => {
    expect(await copied('/guide/spells/fire/?level=3#cast-it', 'Copy link')).toBe(
      `${inject('origin')}/guide/spells/fire/`,
    );
  });

  it('stand between the title and the stat block, on a phone’s first screen', async () => {
    const page = await visit('/guide/spells/sleep/');
    expect(await page.locator('.share button:visible').allTextContents()).toEqual(['Copy link', 'Copy the rule']);
    const [buttons, stats] = await Promise.all(
      ['.share', '.stat-block'].map((part) => page.locator(part).boundingBox()),
    );
    expect(buttons.y).toBeLessThan(Math.min(stats.y, 250));
  });

  it('copies the stat block, the rule and its table for chat', async () => {
    const message = await copied('/guide/spells/speculum/', 'Copy the rule');
    expect(message).toMatch(/^\*\*Speculum\*\* · \w+ spell · \*The Guide to Adventure\*\n> \*\*Level:\*\* /);
    expect(message).toMatch(/```\nSpell level +Deflects on\n.*\n10 +3\n/);
    expect(message.endsWith(`\n${inject('origin')}/guide/spells/speculum/`)).toBe(true);
  });

  it('shows the text when the browser will not copy', async () => {
    const page = await visit('/guide/spells/fire/');
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await page.getByRole('button', { name: 'Copy link' }).click();
    expect(await page.getByLabel('Text to copy').inputValue()).toBe(page.url());
  });

  it('opens the share sheet within the tap, on a device that has one', async () => {
    const page = await visit('/guide/spells/fire/?level=3');
    const button = page.getByRole('button', { name: 'Share', exact: true });
    await page.addInitScript(() => {
      navigator.share = async (data) => Object.assign(window, { shared: { ...data, during: window.event?.type } });
    });
    await page.reload();
    await button.click();
    expect(await page.evaluate('shared')).toEqual({
      title: await page.title(),
      url: page.url().split('?')[0],
      during: 'click',
    });
  });

  it('makes a message of every entry that fits, and loses no word without saying so', async () => {
    const contents = `export * from './copy.ts'; export * from '../../lib/chat/message.ts';`;
    const stdin = { contents, resolveDir: 'src/features/sharing' };
    const loader = { '.css': 'text' };
    const { outputFiles } = await build({ stdin, loader, bundle: true, write: false, globalName: 'globalThis.chat' });
    const page = await visit('/about/', { bypassCSP: true });
    await page.addScriptTag({ content: outputFiles[0].text });
    const faults = await page.evaluate(
      async (paths) => {
        const found = [];
        for (const path of paths) {
          const entry = new DOMParser().parseFromString(await (await fetch(path)).text(), 'text/html');
          const message = chat.chatMessage(chat.readEntry(entry, location.origin + path));
          for (const example of entry.querySelectorAll('.example')) example.remove();
          if (message.includes('**Example**')) found.push(`${path} has its example`);
          const text = document.createTreeWalker(entry.querySelector('.entry-text'), NodeFilter.SHOW_TEXT);
          const words = [];
          while (text.nextNode()) words.push(...(text.currentNode.data.match(/[a-z\d]+/gi) ?? []));
          const lost = /at the link/.test(message) ? [] : words.filter((word) => !message.includes(word));
          if (message.length > 2000 || words.length === 0 || lost.length > 0) found.push(`${path} ${lost}`);
        }
        return found;
      },
      paged.map(({ path }) => path),
    );
    expect(faults).toEqual([]);
  });
});
