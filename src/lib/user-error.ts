/** An error whose message tells the reader why a file, a link or the storage cannot be used. */
export class UserError extends Error {}

/** Returns the message of a `UserError`. Any other error is a bug, and is rethrown. */
export function messageOf(error: unknown): string {
  if (error instanceof UserError) return error.message;
  throw error;
}

export const NOT_LOADED_TEXT = 'This did not load. Check the connection, and reload the page.';
