import { expect, it } from 'vitest';
import { adoptSaved } from '../../src/lib/storage/adopt.ts';
import { emptyBrowser } from '../features/character/browser-storage.ts';

function host() {
  const { store, items, state, used } = emptyBrowser();
  items.set('guidepost:character:a', 'Ilsa').set('guidepost:history:a', 'x'.repeat(500));
  const open = () => {
    adoptSaved(store.storage(), 'ours:');
    return [...items.keys()].filter((key) => key.startsWith('ours:') && !key.startsWith('ours:adopted'));
  };
  return { items, state, used, open };
}

it('copies characters once, and leaves the originals', () => {
  const { items, open } = host();
  expect(open()).toEqual(['ours:character:a', 'ours:history:a']);
  expect([items.get('ours:character:a'), items.get('guidepost:character:a')]).toEqual(['Ilsa', 'Ilsa']);
  items.delete('ours:character:a');
  expect(open()).toEqual(['ours:history:a']);
});

it('takes nothing once the site has had a character of its own', () => {
  const { items, open } = host();
  items.set('ours:character:b', 'Tam');
  expect(open()).toEqual(['ours:character:b']);
  items.delete('ours:character:b');
  expect(open()).toEqual([]);
});

it('tries again when storage was full, and does without a history that has no room', () => {
  const { state, used, open } = host();
  state.quota = used() + 20;
  expect(open()).toEqual([]);
  state.quota += 100;
  expect(open()).toEqual(['ours:character:a']);
});

it('copies the party and pins once, also to a site that has taken its characters before', () => {
  const { items, open } = host();
  items.set('ours:adopted', '1').set('guidepost:party', 'Wolves').set('guidepost:pins', 'Fire').set('ours:pins', 'Ice');
  open();
  expect([items.get('ours:party'), items.get('ours:pins')]).toEqual(['Wolves', 'Ice']);
  items.delete('ours:party');
  items.delete('ours:pins');
  expect(open()).toEqual([]);
});
