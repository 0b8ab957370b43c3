import { expect, test } from 'vitest';
import { matches } from '../../src/features/character/home/titles.ts';
import { matchesWords } from '../../src/lib/match-words.ts';

test.each([
  ['aelfwynn', 'Ælfwynn'],
  ['Ælf', 'Aelfwynn'],
  ['thordis', 'Þórdís'],
  ['bjorn', 'Bjørn'],
  ['lukasz', 'Łukasz'],
  ['strasse', 'Straße'],
  ['darcy', 'D’Arcy'],
])('“%s” finds %s in search and in the list of characters', (typed, name) => {
  expect([matchesWords(typed, name), matches(name, typed)]).toEqual([true, true]);
  expect([matchesWords(typed, 'Corvin'), matches('Corvin', typed)]).toEqual([false, false]);
});
