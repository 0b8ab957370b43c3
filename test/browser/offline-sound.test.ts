import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { addOffline } from '../../src/integrations/offline.ts';
import { playerIn } from './support/player.ts';

const RATE = 8000;

/** Two seconds of silence, as 8-bit mono WAV. */
function silence() {
  const file = Buffer.alloc(44 + 2 * RATE, 128);
  file.write('RIFF....WAVEfmt ', 0);
  file.write('data', 36);
  const fields = { 4: file.length - 8, 16: 16, 20: 0x1_0001, 24: RATE, 28: RATE, 32: 0x8_0001, 40: 2 * RATE };
  for (const [offset, value] of Object.entries(fields)) file.writeUInt32LE(value, Number(offset));
  return file;
}

let out: string;
beforeAll(async () => {
  out = mkdtempSync(join(tmpdir(), 'guidepost-'));
  cpSync(inject('siteFolder'), out, { recursive: true, filter: (path) => !path.endsWith('/cards') });
  writeFileSync(join(out, 'bell.wav'), silence());
  await addOffline(out);
  return () => rmSync(out, { recursive: true });
}, 120_000);

async function hear() {
  const part = await fetch('/bell.wav', { headers: { range: 'bytes=8-11' } });
  const sound = new Audio(`/bell.wav?${Math.random()}`);
  const seconds = await new Promise((done) => {
    sound.onloadedmetadata = () => done(sound.duration);
    sound.onerror = () => done('failed');
  });
  return [part.status, await part.text(), seconds];
}

describe('in WebKit', () => {
  const player = playerIn('WebKit', () => ({ out }));

  test('a sound file is given in the ranges asked for, before the site is stored, after, and offline', async () => {
    await player.open('/about/');
    await player.soon(() => sessionStorage.length).toBeGreaterThan(0);
    await player.open('/offline/');
    await player.soon(() => navigator.serviceWorker.controller?.state).toBe('activated');
    expect(await player.run(hear)).toEqual([206, 'WAVE', 2]);
    await player.press('Store the whole site');
    await player.text('.offline [role=status]').toContain('The whole site is stored');
    expect(await player.run(hear)).toEqual([206, 'WAVE', 2]);
    player.loseNetwork();
    expect(await player.run(hear)).toEqual([206, 'WAVE', 2]);
  });
});
