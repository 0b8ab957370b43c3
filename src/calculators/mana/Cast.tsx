import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { toAscii } from '../../lib/query/link.ts';
import { readQuery } from '../../lib/query/reader.ts';
import { counted } from '../../lib/text.ts';
import { NOT_LOADED_TEXT, UserError } from '../../lib/user-error.ts';
import { type Caster, cast, skillIn, withMaximum } from '../../rules/supplement/caster.ts';
import { type OverspendingDie, overspendingRoll } from '../../rules/supplement/mana.ts';
import { listed } from '../../rules/working.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { Field } from '../../ui/kit/Fields.tsx';
import { useAttempt } from '../../ui/kit/use-attempt.ts';
import { casterActions } from './caster-actions.ts';
import type { ManaOutcome, ManaSpell } from './model.ts';
import type { SavedCaster } from './saved-caster.ts';

interface Props {
  caster: SavedCaster;
  spell: ManaSpell;
  outcome: ManaOutcome;
  die: OverspendingDie;
  /** An input is invalid, so the cost on show may not be the one that was meant. */
  isBlocked: boolean;
}

/** What the last change did, and how to take it back. */
interface Receipt {
  text: string;
  undo?: () => void;
  /** The maximum mana that the spell takes if its casting roll succeeds. */
  owed?: number;
  /** What is shown again once this is undone. */
  before?: Receipt | undefined;
}

/** Reads one face for each die, with or without anything between them. */
function facesOf(text: string, count: number): number[] | undefined {
  const digits = toAscii(text).replace(/[\s,+&]|and/g, '');
  return digits.length === count && /^[1-6]*$/.test(digits) ? [...digits].map(Number) : undefined;
}

/** Spends a spell's mana from the caster's pool, rolls for any overspending, and offers to undo it. */
export function Cast({ caster, spell, outcome, die, isBlocked }: Props): JSX.Element {
  const [receipt, setReceipt] = useState<Receipt>();
  const { attempt, problem } = useAttempt();
  const [typed, setTyped] = useState('');
  // The script is fetched ahead of the first cast, by when the connection may be gone.
  useEffect(() => void casterActions.load?.().catch(() => undefined), []);
  const { cost, shortBy, outputs } = outcome;
  const dice = readQuery({ overspending: typed });
  if (shortBy > 0) {
    const label = `Your ${counted(shortBy, 'die', 'dice')} for overspending`;
    const text = dice.text('overspending', { label, maxLength: 999, placeholder: 'Leave empty to have them rolled' });
    if (text && !facesOf(text, shortBy)) dice.reject('overspending', `Enter ${counted(shortBy, 'face')} from 1 to 6.`);
  }

  /** Saves the change, unless the pool is no longer the one that the panel showed. */
  async function save({ mana, maximum }: Caster, name: string): Promise<() => void> {
    const actions = await casterActions.load?.().catch(() => undefined);
    if (!actions) throw new UserError(`Nothing was spent. ${NOT_LOADED_TEXT}`);
    function change(stored: Caster): Caster {
      if (stored.mana !== caster.mana || stored.maximum !== caster.maximum)
        throw new UserError('Another tab has just changed the mana.');
      return { ...stored, mana, maximum };
    }
    return actions.changeCaster(caster.id, change, name);
  }

  async function spend(): Promise<Receipt> {
    const faces = facesOf(typed, shortBy) ?? overspendingRoll(shortBy, Math.random);
    const { caster: after, isWasted } = cast(caster, cost, faces, die);
    const undo = await save(after, `Cast ${spell.name} for ${cost} mana`);
    setTyped('');
    const overflow = outputs.overflow === '0' ? '' : ` (overflow ${outputs.overflow})`;
    const sentences = [
      `Spent ${cost} mana on ${spell.name}, which leaves ${after.mana} of ${after.maximum}.`,
      shortBy > 0 && `Overspent by ${shortBy}, and rolled ${listed(faces.map(String))}.`,
      after.maximum < caster.maximum && `Maximum mana falls by ${caster.maximum - after.maximum}.`,
      isWasted ? 'The spell is wasted.' : `Make the casting roll with modifier ${outputs.modifier}${overflow}.`,
    ];
    return { text: sentences.filter(Boolean).join(' '), undo, owed: isWasted ? 0 : spell.mana.permanent };
  }

  async function sacrifice(amount: number): Promise<Receipt> {
    const after = withMaximum(caster, caster.maximum - amount);
    const undo = await save(after, `Gave up ${amount} maximum mana for ${spell.name}`);
    return { text: `Maximum mana is now ${after.maximum}.`, undo, before: receipt };
  }

  function takeBack(): Receipt {
    receipt?.undo?.();
    return receipt?.before ?? { text: 'The cast is undone.' };
  }

  const isKnown = spell.level === undefined || skillIn(caster, { ...spell, level: spell.level }) !== undefined;
  const field = dice.fields.get('overspending');
  const button = (label: string, kind: string, action: () => Receipt | Promise<Receipt>, off = false): JSX.Element => (
    <Button
      label={label}
      class={kind}
      data-once
      disabled={off}
      onClick={() => attempt(async () => setReceipt(await action()))}
    />
  );
  return (
    <div class="cast">
      <Field of={field} onChange={setTyped} />
      <p class="turn-actions">
        {button(isKnown ? 'Cast' : 'Cast anyway', isKnown ? 'primary' : '', spend, isBlocked || !!field?.message)}
        {receipt?.undo && button('Undo', 'quiet', takeBack)}
      </p>
      <p class="aside" role="status">
        {receipt?.text}
      </p>
      {!!receipt?.owed && (
        <p>{button(`It worked: give up ${receipt.owed} maximum mana`, '', () => sacrifice(receipt.owed ?? 0))}</p>
      )}
      <p class="aside invalid" role="alert">
        {problem}
      </p>
    </div>
  );
}
