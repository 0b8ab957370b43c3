import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { rulebook } from '../../src/calculators/character/data.build.ts';
import { fingerprintOf } from '../../src/integrations/fingerprint.build.ts';

describe('the fingerprint of a build', () => {
  it('is the same for the same tables, and changes with one number', () => {
    const book = structuredClone(rulebook);
    expect(fingerprintOf(book)).toBe(fingerprintOf(rulebook));
    book.ranks[0].maxLevel += 1;
    expect(fingerprintOf(book)).not.toBe(fingerprintOf(rulebook));
  });

  it('changes with a source file in any folder', () => {
    const source = mkdtempSync(join(tmpdir(), 'fingerprint-'));
    onTestFinished(() => rmSync(source, { recursive: true }));
    mkdirSync(join(source, 'new'));
    const fingerprints = ['1', '2'].map((text) => {
      writeFileSync(join(source, 'new/outfit.tsx'), text);
      return fingerprintOf(rulebook, source);
    });
    expect(fingerprints[0]).not.toBe(fingerprints[1]);
  });
});
