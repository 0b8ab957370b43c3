import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/kit/Button.tsx';
import { useMedia } from '../../../ui/kit/use-media.ts';
import { savedPlace, savePlace } from '../keep-place.ts';
import { Carried, Protection, Worn } from './GearTab.tsx';
import { Actions, Defences, Vitals } from './PlayTab.tsx';
import { hasPowers, Magic, Powers } from './PowersTab.tsx';
import { Attributes, Background, Faith, Notes, Skills } from './record-tabs.tsx';
import type { TabProps } from './rows.tsx';

type Groups = ComponentType<TabProps>[];

const TABS: Record<string, Groups> = {
  Play: [Actions, Defences, Vitals],
  Skills: [Skills, Attributes],
  Powers: [Powers, Magic],
  Gear: [Protection, Carried, Worn],
  About: [Background, Faith, Notes],
};

/** Two rows of three: first what is rolled in play, then what is looked up. Powers make the first column long. */
const columnsFor = (isCaster: boolean): Groups[] => [
  isCaster ? [Actions, Defences] : [Actions, Defences, Vitals],
  isCaster ? [Skills, Vitals] : [Skills],
  [Attributes, Protection],
  [Carried],
  [Background, Notes],
  [Worn, Magic, Faith],
];

const drawn = (groups: Groups, props: TabProps): JSX.Element[] =>
  groups.map((Part, at) => <Part key={at} {...props} />);

function Tabs(props: TabProps): JSX.Element {
  const [asked, setAsked] = useState(savedPlace().sheet);
  const tabs = Object.entries(TABS).filter(([name]) => name !== 'Powers' || hasPowers(props));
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
  return (
    <div class="calculator plain whole-sheet">
      {columnsFor(hasPowers(props)).map((groups, at) => (
        <div key={at}>{drawn(groups, props)}</div>
      ))}
    </div>
  );
}
