import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Parser } from 'htmlparser2';
import { describe, expect, inject, test } from 'vitest';
import { isSupportedMarkup, tooNewInScript, tooNewInStyles } from './support/compatibility.ts';

const built = (pattern: string) =>
  globSync(pattern, { cwd: inject('siteFolder') }).map((file) =>
    readFileSync(join(inject('siteFolder'), file), 'utf8'),
  );

/** Every distinct inline script, inline style sheet, element and attribute of the built pages. */
function readPages() {
  const found = { script: new Set<string>(), style: new Set<string>(), markup: new Set<string>() };
  for (const html of built('**/*.html')) {
    let text = '';
    let isData = false;
    const parser = new Parser({
      onopentag(element, attributes) {
        text = '';
        isData = attributes.type === 'application/json';
        found.markup.add(element);
        for (const attribute in attributes) found.markup.add(`${element} ${attribute}`);
      },
      ontext(more) {
        text += more;
      },
      onclosetag: (element) => isData || found[element]?.add(text),
    });
    parser.end(html);
  }
  return found;
}

describe('the built site uses nothing that the oldest browsers lack', () => {
  const pages = readPages();

  test('in its scripts', () => {
    const scripts = [...built('**/*.js'), ...pages.script];
    expect(scripts.length).toBeGreaterThan(20);
    expect([...new Set(scripts.flatMap(tooNewInScript))]).toEqual([]);
  });

  test('in its styles', () => {
    const sheets = [...built('**/*.css'), ...pages.style];
    expect(sheets.length).toBeGreaterThan(2);
    expect([...new Set(sheets.flatMap(tooNewInStyles))]).toEqual([]);
  });

  test('in its markup', () => {
    // A browser that does not know these ignores them, and the page works as well.
    const harmless = /^(search|link blocking|details name|input (autocorrect|autocapitalize))$/;
    const tooNew = [...pages.markup].filter((use) => !harmless.test(use) && !isSupportedMarkup(...use.split(' ')));
    expect(tooNew).toEqual([]);
  });
});

test('the check knows what broke the site on older iPhones', () => {
  const scripts = [
    'Map.groupBy(a,b)',
    'Response.json(a)',
    'a.togglePopover()',
    'a.union(b)',
    'requestIdleCallback(a)',
    '/a/v',
  ];
  const styles = ['a{--ink:light-dark(red,blue)}', 'a{& b{top:0}}', 'a:popover-open{top:0}', 'a{content:"x"/""}'];
  expect(scripts.filter((code) => tooNewInScript(code).length === 0)).toEqual([]);
  expect(styles.filter((code) => tooNewInStyles(code).length === 0)).toEqual([]);
  // A class's private method is its own, whatever the minifier calls it.
  expect(tooNewInScript('class a{#union(){this.#union()}}')).toEqual([]);
  expect(isSupportedMarkup('nav', 'popover')).toBe(false);
});
