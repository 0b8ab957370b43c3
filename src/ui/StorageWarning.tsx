import type { ComponentChildren, JSX } from 'preact';

interface Props {
  open?: boolean;
  summary?: string;
  /** What can be done about it, after the explanation. */
  children?: ComponentChildren;
}

/** Explains when a browser erases what the site has saved. Every page that saves something shows it. */
export function StorageWarning({ open, summary = 'Safari, and installing the site', children }: Props): JSX.Element {
  return (
    <details class="storage-warning screen-only" open={open}>
      <summary>{summary}</summary>
      <p>
        Safari erases what a site has saved after seven days of browsing without a tap or click on that site:
        characters, the party, pins and the offline copy. Other browsers may do so when the device is short of space.
      </p>
      <p>
        A copy added to an iPhone’s or iPad’s Home Screen is spared the seven days, but it starts empty. To carry your
        things over, back up here, open the installed copy, and choose Restore a backup.
      </p>
      {children}
    </details>
  );
}
