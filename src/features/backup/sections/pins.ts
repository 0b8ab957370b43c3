import { counted } from '../../../lib/text.ts';
import { UserError } from '../../../lib/user-error.ts';
import { idOf, type Pin } from '../../pins/pin.ts';
import { addPins, contentsOf, readStored, replacePins } from '../../pins/store.ts';
import { addedAndRemoved, type RestoreSection } from './section.ts';

/** The pins differ only if the browser has one that the backup lacks, since adding the others loses nothing. */
export const restorePins: RestoreSection = (_, section) => {
  const { pins, isDamaged } = contentsOf(section);
  if (isDamaged && pins.length === 0) throw new UserError('They are damaged.');
  const problems = isDamaged ? ['Some pins are damaged, and were left out.'] : [];
  const here = readStored().pins;
  if (here.every((own) => pins.some((pin) => idOf(pin) === idOf(own)))) {
    const added = addPins(pins).length;
    const said = added > 0 ? `Restored ${counted(added, 'pin')}.` : 'The pins are the same.';
    return { said: [said], problems, differences: [] };
  }
  const nameOf = ({ title, detail, calculator }: Pin): string => (calculator ? `${title} (${detail})` : title);
  const changes = addedAndRemoved(here, pins, idOf, nameOf);
  const difference = { title: 'Pins', changes, take: () => replacePins(pins), keepBoth: () => addPins(pins) };
  return { said: [], problems, differences: [difference] };
};
