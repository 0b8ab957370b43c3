import { siteName } from '#settings';
import { BACKUPS_TAG, type BackupOptions, type Backups } from '../../lib/backup.ts';
import { saveFile } from '../../lib/files.ts';
import { LOCAL } from '../../lib/storage/index.ts';
import { NOT_LOADED_TEXT, UserError } from '../../lib/user-error.ts';
import { writeBackup } from './write.ts';

/** Makes and restores backups for the features of its page, and holds the panel that shows a restore. */
class BackupsElement extends HTMLElement implements Backups {
  backUp(options: BackupOptions = {}): string {
    return saveFile(`${siteName} ${options.only ?? 'backup'}`, writeBackup(LOCAL, new Date(), options));
  }

  async restore(text: string): Promise<void> {
    const panel = await import('./RestorePanel.tsx').catch(() => {
      throw new UserError(NOT_LOADED_TEXT);
    });
    await panel.showRestoring(this, text);
  }
}

customElements.define(BACKUPS_TAG, BackupsElement);
