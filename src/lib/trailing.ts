/** Removes the punctuation that a link picks up from the sentence, brackets or emphasis around it. */
export const withoutTrailing = (text: string): string => text.replace(/(?<=.)[\s.,;:!?)\]}>"'”’»。、*~|`]+$/, '');
