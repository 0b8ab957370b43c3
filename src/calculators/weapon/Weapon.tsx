import { Fragment, type JSX } from 'preact';
import { capitalised } from '../../lib/text.ts';
import { url } from '../../lib/url.ts';
import { formatMoney } from '../../rules/money.ts';
import { type Band, bandsOf } from '../../rules/weapons/range.ts';
import { damageTypeOf, type Missile } from '../../rules/weapons/weapon.ts';
import { Frame } from '../../ui/kit/Frame.tsx';
import { Inputs } from '../../ui/kit/Inputs.tsx';
import type { Outcome, PanelReader } from '../../ui/kit/model.ts';
import { Answer, Output, Phrase, Results, TARGET } from '../../ui/kit/Results.tsx';
import { Rolling } from '../../ui/kit/Rolling.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { type WeaponData, weapon as weaponModel } from './model.ts';

interface Props {
  missile: Missile;
  band: Band | null;
  outcome: Outcome;
}

function RangeBands({ missile, band, outcome }: Props): JSX.Element {
  return (
    <>
      <ol class="bands" aria-label="Range bands, in feet">
        {bandsOf(missile).map(({ name, from, to }) => (
          <li key={name} aria-current={name === band?.name || undefined}>
            <small>{name}</small> {from}–{to}
          </li>
        ))}
      </ol>
      <p class="field-note" aria-live="polite">
        <b>{'band' in outcome.outputs && <Phrase of={outcome} text="{band}. " />}</b>
        In feet. The book gives no modifiers for range.
      </p>
    </>
  );
}

const ROLLS = { sst: 'Skill save', parry: 'Parries on', break: 'Breaks on' };
const PRICE = { price: 'Price (cp)' };

export function WeaponPanel({ read, data }: { read: PanelReader; data: WeaponData }): JSX.Element {
  const another = data.weapons[1];
  const outcome = weaponModel(read, data);
  const { weapon, attacks, band, cp, outputs, attempt } = outcome;
  const { id, name, missile, skill, thrownWith } = weapon;
  const abilities = ['skill', 'throw-skill', 'STR', ...[skill, thrownWith].flatMap((each) => each?.attributes ?? [])];
  const parries = attempt?.mode === 'parry';
  const note = (
    <>
      {attempt && !parries && (
        <span class="to-hit">
          <Phrase of={outcome} text={`${TARGET}, to ${attempt.mode ?? 'hit'}`} />
        </span>
      )}
      {parries ? 'To parry' : `${capitalised(damageTypeOf(weapon))} damage`}
      {another && (
        <>
          : <a href={url(`/guide/weapons/${id}/`)}>{name}</a>
        </>
      )}
    </>
  );
  const notes = Object.fromEntries(
    Object.keys(ROLLS).map((roll) => [roll, <Phrase key={roll} of={outcome} text={`or less, {${roll}-chance}`} />]),
  );
  const damage = (
    <>
      {attacks.length === 0 && 'The book gives no damage value'}
      {attacks.map((attack) => (
        <Fragment key={attack}>
          <span class="attack">
            <small>{attack}</small> <Output of={outcome} name={`dv-${attack}`} />
          </span>{' '}
        </Fragment>
      ))}
    </>
  );
  return (
    <Frame label={`Wield: ${name}`} read={read} outcome={outcome}>
      {attempt ? (
        <Rolling read={read} outcome={{ ...outcome, attempt }} note={note}>
          {parries ? undefined : damage}
        </Rolling>
      ) : (
        <Answer note={note}>{damage}</Answer>
      )}
      <Results of={{ ...outcome, notes }} labels={ROLLS} unused={outputs.sst === outputs.target ? ['sst'] : []} />
      {missile && <RangeBands missile={missile} band={band} outcome={outcome} />}
      <Inputs
        of={read}
        keys={[
          ...(another ? ['weapon'] : []),
          'feet',
          'grip',
          'use',
          'modifier',
          ...abilities,
          'martial-arts',
          'open-hand',
        ]}
        more={[['quality', 'metal', 'silver']]}
        also={{ weapon: { grip: null } }}
      >
        {'price' in outputs && (
          <Results of={{ outputs, notes: { price: cp && formatMoney(cp, data.coins) } }} labels={PRICE} />
        )}
      </Inputs>
    </Frame>
  );
}

export function Weapon({ data }: { data: WeaponData }): JSX.Element {
  const [only, another] = data.weapons;
  return <WeaponPanel read={useQuery({ calculator: 'weapon', entry: another ? undefined : only?.id })} data={data} />;
}
