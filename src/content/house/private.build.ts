// The one rule for what in a house is private. No reader sees such a file, whichever folder holds it.

const HIDDEN = /^(?:\.|(?:__MACOSX|\$RECYCLE\.BIN|thumbs\.db|ehthumbs\.db|desktop\.ini|Icon\r)$)/i;

/** Lock files, backups and unfinished downloads. */
const TEMPORARY = /^(?:~\$|#.*#$)|(?:~|\.(?:sw[nop]|te?mp|bak|orig|rej|save|wbk|asd|part|crdownload))$/i;

/** Hosts read these, so they are published although their names start with a dot. */
const FOR_HOSTS = /^public\/\.(?:nojekyll$|well-known(?:\/|$))|(?<=^public\/.*)(?<=\/)\.htaccess$/i;

/** Whether a path within the house, with forward slashes, is or lies in something hidden or temporary. */
export function isPrivate(path: string): boolean {
  const names = path.replace(FOR_HOSTS, '').split('/');
  return names.some((name) => HIDDEN.test(name) || TEMPORARY.test(name));
}
