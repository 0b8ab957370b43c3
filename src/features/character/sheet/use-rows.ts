import { useMemo } from 'preact/hooks';
import { loadPowerPanels } from '../../../calculators/character/panels.ts';
import type { PowerNote } from '../../../calculators/character/powers.ts';
import { type Check, checksOf } from '../../../rules/character/checks.ts';
import type { Sheet } from '../../../rules/character/sheet.ts';
import type { SkillLine } from '../../../rules/character/skill-line.ts';
import { useLater } from '../../../ui/kit/use-later.tsx';

export interface Rows {
  checks: Check[];
  /** By the id of a spell, invocation or talent. It is empty until their plans have arrived. */
  notes: Map<string, PowerNote>;
}

const isPower = ({ learnable, level }: SkillLine): boolean =>
  learnable.kind !== 'skills' && !!learnable.entry && level > 0;

/** Every row of a sheet. A power's row has what its own panel gives, so it has no number until its note has arrived. */
export function rowsOf(sheet: Sheet, notes: Rows['notes']): Check[] {
  return checksOf(sheet).map((check) => {
    if (!check.skill || !isPower(check.skill)) return check;
    const note = notes.get(check.id);
    return { ...check, target: note?.target ?? null, effects: note?.effects ?? check.effects };
  });
}

async function loadNotes(): Promise<{ of: (sheet: Sheet) => Rows['notes'] }> {
  const [{ powerNotes }, panels] = await Promise.all([
    import('../../../calculators/character/powers.ts'),
    loadPowerPanels(),
  ]);
  return { of: (sheet) => powerNotes(sheet, panels) };
}

/** The rows of a sheet. The plans and rules of powers are large, so the sheet is drawn before they are fetched. */
export function useRows(sheet: Sheet): Rows & { state: 'loading' | 'failed' | 'complete' } {
  const holdsPower = sheet.skills.lines.some(isPower);
  const loaded = useLater(holdsPower, loadNotes);
  return useMemo(() => {
    const notes = loaded?.of(sheet) ?? new Map();
    const state = loaded || !holdsPower ? 'complete' : loaded === null ? 'failed' : 'loading';
    return { notes, checks: rowsOf(sheet, notes), state };
  }, [sheet, loaded]);
}
