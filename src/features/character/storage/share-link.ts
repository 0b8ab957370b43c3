import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { UserError } from '../../../lib/user-error.ts';
import { refuseOversized } from './file.ts';

/** A shared character lives in the fragment, which a browser never sends to the server. */
export const SHARE_PREFIX = '#share=';
export const AWARD_PREFIX = '#award=';

/** The longest message that Discord takes. */
export const CHAT_LIMIT = 2000;

// Unlike raw deflate, this has a checksum, so a mangled link cannot pass for another character.
const COMPRESSION = 'deflate';

export async function shareFragment(text: string, prefix = SHARE_PREFIX): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream(COMPRESSION));
  return prefix + toBase64url(new Uint8Array(await new Response(packed).arrayBuffer()));
}

/** The text in a link's fragment. It stops inflating as soon as it passes the size limit. */
export async function sharedText(fragment: string): Promise<string> {
  refuseOversized(fragment.length);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  try {
    const packed = new Blob([fromBase64url(fragment.slice(fragment.indexOf('=') + 1))]);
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
