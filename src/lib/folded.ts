/** Letters that Unicode does not split into a plain letter and an accent, as they are typed without their key. */
const SPELLINGS: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  þ: 'th',
  ð: 'd',
  đ: 'd',
  ø: 'o',
  ł: 'l',
  ı: 'i',
};

/** The form in which names are matched: in lower case, without accents or apostrophes, and with Æ as "ae". */
export function folded(text: string): string {
  return text
    .replace(/\p{L}+/gu, (letters) => letters.normalize('NFKD'))
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^ -~]/g, (letter) => SPELLINGS[letter] ?? letter);
}
