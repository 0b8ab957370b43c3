import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/kit/Button.tsx';
import { lazy } from '../../../ui/kit/lazy.tsx';
import { useMedia } from '../../../ui/kit/use-media.ts';
import { savedPlace, savePlace } from '../keep-place.ts';
import { Actions, Defences, Vitals } from './PlayTab.tsx';
import type { TabProps } from './rows.tsx';
import { Attributes, Skills } from './SkillsTab.tsx';

type Groups = ComponentType<TabProps>[];

// What is looked up and not rolled is fetched once the rest is on screen.
const Protection = lazy(async () => (await import('./GearTab.tsx')).Protection);
const Carried = lazy(async () => (await import('./GearTab.tsx')).Carried);
const Worn = lazy(async () => (await import('./GearTab.tsx')).Worn);
const MagicAndFaith = lazy(async () => (await import('./AboutTab.tsx')).MagicAndFaith);
const Background = lazy(async () => (await import('./AboutTab.tsx')).Background);

export const preloadPages = (): Promise<unknown> =>
  Promise.all([Protection, Carried, Worn, MagicAndFaith, Background].map(({ preload }) => preload()));

const TABS: Record<string, Groups> = {
  Play: [Actions, Defences, Vitals],
  Skills: [Skills, Attributes],
  Gear: [Protection, Carried, Worn],
  About: [MagicAndFaith, Background],
};

/** Two rows of three: first what is rolled in play, then what is looked up. Powers make the first column long. */
const columnsFor = (isCaster: boolean): Groups[] => [
  isCaster ? [Actions, Defences] : [Actions, Defences, Vitals],
  isCaster ? [Skills, Vitals] : [Skills],
  [Attributes, Protection],
  [Carried],
  [Background],
  [Worn, MagicAndFaith],
];

const drawn = (groups: Groups, props: TabProps): JSX.Element[] =>
  groups.map((Part, at) => <Part key={at} {...props} />);

function Tabs(props: TabProps): JSX.Element {
  const [asked, setAsked] = useState(savedPlace().sheet);
  const tabs = Object.entries(TABS);
  const shown = tabs.find(([name]) => name === asked)?.[0] ?? 'Play';
  function showTab(name: string): void {
    savePlace({ sheet: name });
    setAsked(name);
  }
  return (
    <>
      <nav class="tabs pages" aria-label="Sheets">
        {tabs.map(([name]) => (
          <Button label={name} key={name} aria-current={name === shown || undefined} onClick={() => showTab(name)} />
        ))}
      </nav>
      {/* Play is always rendered, because it holds the page's named outputs. */}
      {tabs.map(([name, groups]) => (
        <section key={name} class="calculator plain sheet-tab" aria-label={name} hidden={name !== shown}>
          {(name === shown || name === 'Play') && drawn(groups, props)}
        </section>
      ))}
    </>
  );
}

/** The sheet's groups: one tab at a time on a phone, and all on one page where there is room. */
export function Pages(props: TabProps): JSX.Element {
  if (!useMedia('(width >= 56rem)')) return <Tabs {...props} />;
  const isCaster = props.sheet.skills.lines.some(({ learnable }) => learnable.kind !== 'skills');
  return (
    <div class="calculator plain whole-sheet">
      {columnsFor(isCaster).map((groups, at) => (
        <div key={at}>{drawn(groups, props)}</div>
      ))}
    </div>
  );
}
