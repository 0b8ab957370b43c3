import css from '@eslint/css';
import data from '@mdn/browser-compat-data' with { type: 'json' };
import { Linter } from 'eslint';
import { OLDEST_BROWSERS } from '../../../src/integrations/browser-targets.ts';

const OLDEST = { safari_ios: OLDEST_BROWSERS.ios, chrome: OLDEST_BROWSERS.chrome, firefox: OLDEST_BROWSERS.firefox };

/** Whether the oldest release of every supported browser has a feature of browser-compat-data, with no prefix or flag. */
export function isSupported(feature) {
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [feature.__compat.support[browser] ?? []].flat().some((statement) => {
      const { version_added: added, version_removed: removed, prefix, flags, alternative_name: alias } = statement;
      const first = Number.parseFloat(String(added).replace('≤', ''));
      return first <= Number(oldest) && !removed && !prefix && !flags && !alias;
    }),
  );
}

const partsOf = (feature) => Object.entries(feature).filter(([, part]) => part.__compat);
const interfaces = [...partsOf(data.api), ...partsOf(data.javascript.builtins)];
const members = interfaces.flatMap(([object, feature]) =>
  partsOf(feature).map(([name, member]) => ({
    object,
    property: name.replace(/_static$/, ''),
    isInOldInterface: isSupported(feature),
    isNew: !isSupported(member),
  })),
);
// The code that uses these first asks whether the browser has them: ours for the first three, and a library's for the rest.
const DETECTED = ['share', 'wakeLock', 'CloseWatcher', 'captureStackTrace', 'toBase64', 'fromBase64', 'dispose'];
// Libraries have methods of their own by these names.
const NAMESAKES = ['handle', 'when'];
const newMembers = members.filter(
  ({ property, isNew, isInOldInterface }) =>
    isNew && isInOldInterface && ![...DETECTED, ...NAMESAKES].includes(property),
);
const oldNames = new Set(members.filter(({ isNew }) => !isNew).map(({ property }) => property));

// Minified code has no types. So a member is known by its object where that is a global (`Map.groupBy`,
// `navigator.vibrate`), and otherwise by a method's name that no older interface has (`showPopover`).
const onGlobals = newMembers.flatMap(({ object, property }) =>
  [object, ...(/^(Document|Navigator|History|Performance|Window)$/.test(object) ? [object.toLowerCase()] : [])].map(
    (name) => `${name}.${property}`,
  ),
);
const methods = newMembers.map(({ property }) => property).filter((name) => /^\w+$/.test(name) && !oldNames.has(name));
const globals = [
  ...interfaces.filter(([name, feature]) => !isSupported(feature) && !DETECTED.includes(name)).map(([name]) => name),
  ...newMembers.filter(({ object }) => object === 'Window').map(({ property }) => property),
];

const SCRIPT_RULES = [
  {
    // Safari 16.4 has all of this year's syntax, and not the next one's.
    languageOptions: { ecmaVersion: 2023 },
    rules: {
      'no-restricted-globals': ['error', ...new Set(globals)],
      'no-restricted-properties': [
        'error',
        ...[...new Set(onGlobals)].map((path) => ({ object: path.split('.')[0], property: path.split('.')[1] })),
      ],
      'no-restricted-syntax': [
        'error',
        `CallExpression > .callee[property.type=Identifier][property.name=/^(${[...new Set(methods)].join('|')})$/]`,
      ],
    },
  },
];

const [{ properties: OPTIONS }] = css.rules['use-baseline'].meta.schema;

/** One of the rule's lists of allowed names: those that the data shows to be supported, and some others. */
function allow(option: string, groups, others: string[] = []) {
  const supported = groups.flatMap(partsOf).flatMap(([name, feature]) => (isSupported(feature) ? name : []));
  return { [option]: OPTIONS[option].items.enum.filter((name) => [...supported, ...others].includes(name)) };
}

// Safari 16.4 has everything in Baseline 2022. Anything later must be in the oldest browsers by the data, or be
// harmless where it is not understood.
const HARMLESS = {
  // The page only looks plainer, or is laid out a little later.
  looks: [
    'text-wrap',
    'scrollbar-width',
    'content-visibility',
    'field-sizing',
    'overscroll-behavior',
    'accent-color',
    'contain-intrinsic-height',
    'overflow-clip-margin',
    'resize',
  ],
  // It is only ever set to `none`, which is how a browser without it behaves.
  switchedOff: ['overflow-anchor'],
  // The build adds their prefixed forms.
  prefixed: ['user-select', 'text-size-adjust', 'print-color-adjust', 'hyphens'],
  // The browser's own margins are used on paper, and the page script opens the folds that print.
  print: ['page', 'break-after', 'details-content'],
  // Buttons that need a script show although none runs.
  media: ['scripting'],
};

const STYLE_RULES = [
  {
    files: ['**/*.css'],
    language: 'css/css',
    languageOptions: { tolerant: true },
    plugins: { css },
    rules: {
      'css/use-baseline': [
        'error',
        {
          available: 2022,
          ...allow('allowAtRules', [data.css['at-rules']], HARMLESS.print),
          ...allow('allowFunctions', [data.css.types, data.css.types.color]),
          ...allow('allowMediaConditions', [data.css['at-rules'].media], HARMLESS.media),
          ...allow(
            'allowProperties',
            [data.css.properties],
            [...HARMLESS.looks, ...HARMLESS.switchedOff, ...HARMLESS.prefixed, ...HARMLESS.print],
          ),
          ...allow('allowSelectors', [data.css.selectors], HARMLESS.print),
          ...allow('allowUnits', [data.css.types.length]),
        },
      ],
      // Alternative text after a slash makes the whole declaration invalid below Safari 17.4.
      'no-restricted-syntax': ['error', 'Declaration[property=content] Operator[value="/"]'],
    },
  },
];

const newFunctions = [data.css.types, data.css.types.color]
  .flatMap(partsOf)
  .flatMap(([name, feature]) => (isSupported(feature) ? [] : name));

const linter = new Linter();

function faultsIn(code: string, rules, filename: string) {
  const lines = code.split('\n');
  return linter
    .verify(code, rules, { filename, allowInlineConfig: false })
    .map(
      ({ line, column, endColumn, message }) =>
        `${lines[line - 1].slice(column - 1, Math.min(endColumn ?? column, column + 60) - 1).trim()}: ${message.slice(0, 90)}`,
    );
}

/** What a script uses that one of the oldest browsers lacks. */
export const tooNewInScript = (code: string) => faultsIn(code, SCRIPT_RULES, 'script.js');

/** What a style sheet uses that one of the oldest browsers lacks. */
export function tooNewInStyles(code: string) {
  // The rule reads no custom property's value, and that is where the site's colours stand.
  const calls = new Set(code.match(/[\w-]+(?=\()/g));
  return [...faultsIn(code, STYLE_RULES, 'styles.css'), ...newFunctions.filter((name) => calls.has(name))];
}

/** Whether the oldest browsers have an element, or an attribute of it. What the data does not list is ours, or ARIA's. */
export function isSupportedMarkup(element: string, attribute?: string) {
  const { elements, global_attributes: common } = data.html;
  const feature = attribute ? (elements[element]?.[attribute] ?? common[attribute]) : elements[element];
  return !feature || isSupported(feature);
}
