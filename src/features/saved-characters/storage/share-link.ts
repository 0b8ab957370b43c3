import * as z from 'zod/mini';
import { UserError } from '../../../lib/user-error.ts';
import { refuseOversized } from './format.ts';

/** A shared character lives in the fragment, which a browser never sends to the server. */
export const SHARE_PREFIX = '#share=';
export const AWARD_PREFIX = '#award=';

/** What to do on an iPhone when a link finds no character. */
export const INSTALLED_COPY_NOTE =
  'An iPhone opens links in Safari, and a copy of this site on its home screen keeps its own characters. If yours is there, paste the link into that copy’s search box.';

// Unlike raw deflate, this has a checksum, so a mangled link cannot pass for another character.
const COMPRESSION = 'deflate';

export async function shareFragment(text: string, prefix = SHARE_PREFIX): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream(COMPRESSION));
  return prefix + z.util.uint8ArrayToBase64url(new Uint8Array(await new Response(packed).arrayBuffer()));
}

/** The text in a link's fragment. It stops inflating as soon as it passes the size limit. */
export async function sharedText(fragment: string): Promise<string> {
  refuseOversized(fragment.length);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  try {
    // A chat app may take the punctuation after a link for part of it.
    const [, data = ''] = /=([\w-]*)/.exec(fragment) ?? [];
    const packed = new Blob([z.util.base64urlToUint8Array(data)]);
    const reader = packed.stream().pipeThrough(new DecompressionStream(COMPRESSION)).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes += part.value.length;
      refuseOversized(bytes);
      chunks.push(part.value);
    }
  } catch (error) {
    throw error instanceof UserError
      ? error
      : new UserError('The link is cut short or damaged. Ask for it again, whole.');
  }
  return new Blob(chunks).text();
}
