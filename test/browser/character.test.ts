import { describe, expect, it } from 'vitest';
import { violationsOn } from './support/axe.ts';
import { DESKTOP, outputOf, scriptsArrived, visit } from './support/browser.ts';
import { goTo, openBuilder, press, savedCharacters, stored, withIlsa } from './support/character.ts';
import { smallControls } from './support/controls.ts';

describe('building a character', () => {
  it('opens the book’s example with its numbers, and saves nothing', async () => {
    const page = await openBuilder('?example=argrass');
    for (const [name, value] of Object.entries({ mr: '25', edp: '23', bdp: '53', wdp: '24', feet: '30' })) {
      await outputOf(page, name).toBe(value);
    }
    expect(await stored(page)).toEqual({});
  });

  it('reaches a finished, legal sheet by taps alone, and has it after a reload', async () => {
    const page = await openBuilder();
    await press(page, 'New character');
    await page.getByLabel('Livelihood').selectOption('warrior');
    for (const shortcuts of [
      [],
      [],
      ['Share out the rest'],
      [],
      [],
      ['Fill as warrior', 'Spend the rest'],
      ['Buy a starting kit'],
    ]) {
      for (const name of ['Roll all', ...shortcuts]) await press(page, name);
      await goTo(page, /^Next/);
    }
    await press(page, 'Wear this');
    await goTo(page, /^Next/);
    await page.reload();
    await page.getByRole('button', { name: /^Dodge: roll/ }).waitFor();
    expect(await page.locator('.unfinished').count()).toBe(0);
    expect((await savedCharacters(page))[0].outfit.layers.length).toBeGreaterThan(0);
  });

  it('takes real dice in any order, refuses impossible ones, and keeps the points in view', async () => {
    const page = await openBuilder();
    await press(page, 'New character');
    await goTo(page, 'Bought skills');
    const die = page.getByRole('textbox', { name: 'Livelihood points' });
    await die.fill('37');
    await page.getByText('each digit from 1 to 6').waitFor();
    await outputOf(page, 'skills-left').toBe('–');
    await die.fill('23');
    await outputOf(page, 'skills-left').toBe('251');
    await die.blur();
    await die.focus();
    await die.pressSequentially('455');
    await outputOf(page, 'skills-left').toBe('251');
    expect(await page.getByRole('button', { name: 'Roll Livelihood points' }).count()).toBe(0);
    await goTo(page, 'Attributes');
    await page.getByRole('textbox', { name: 'Learning Ability' }).fill('10');
    await outputOf(page, 'skills-left').toBe('263');
    await page.getByRole('link', { name: /^Next/ }).scrollIntoViewIfNeeded();
    expect((await page.locator('.left-over').boundingBox()).y).toBe(0);
  });

  it('flags a broken rule with its link, until the gamemaster allows it', async () => {
    const page = await openBuilder('?example=argrass&step=skills');
    await press(page, 'Raise Tracking');
    const flag = page.locator('.broken', { hasText: 'Tracking' });
    expect(await flag.getByRole('link', { name: 'Rule', exact: true }).getAttribute('href')).toBe(
      '/guide/rules/character-generation/#assigning-skills',
    );
    await flag.getByLabel('The gamemaster allows it').check();
    expect((await savedCharacters(page))[0]).toMatchObject({
      allowed: expect.arrayContaining(['cap:tracking']),
      bought: { tracking: 48 },
    });
  });

  it('adds a spell, a custom skill, a weapon and a ware, and charges for each', async () => {
    const page = await openBuilder('?example=argrass&step=skills');
    await page.getByLabel('Add by name').fill('fire');
    await press(page, 'Add Fire 17 points');
    await page.getByText('A custom skill').click();
    await page.getByLabel('Name of the skill').fill('Falconry');
    await press(page, 'Add the skill');
    await press(page, 'Raise Falconry');
    await outputOf(page, 'skills-left').toBe('−19');

    await goTo(page, /^Gear/);
    await page.getByRole('textbox', { name: 'Starting money' }).fill('24');
    const before = Number(await page.locator('output[name=money-left]').textContent());
    await page.getByLabel('Add a weapon').selectOption('dagger');
    await page.getByLabel('Buy by name').fill('backpack');
    await press(page, /^Backpack/);
    await outputOf(page, 'money-left').toBe(String(before - 210));
    expect(await page.getByLabel('Add a weapon').inputValue()).toBe('none');
  });

  it('explains each choice before it is made, and what “Finish for me” chose, which one Undo takes back', async () => {
    const page = await openBuilder();
    await press(page, 'New character');
    await page.getByLabel('Livelihood').click();
    const list = page.getByRole('dialog', { name: 'Choices' });
    await list.getByText('A magic-user of counter-magic').waitFor();
    expect(await page.evaluate(smallControls)).toEqual([]);
    expect(await violationsOn(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await list.waitFor({ state: 'detached' });
    await page.getByLabel('Livelihood').press('Enter');
    await list.getByRole('button', { name: 'Sorcerer' }).press('Enter');
    await expect.poll(() => page.getByLabel('Livelihood').inputValue()).toBe('sorcerer');

    const [before] = await savedCharacters(page);
    await press(page, 'Finish for me');
    const note = page.getByRole('region', { name: 'What the builder chose' });
    await note.getByText('Your deity is').waitFor();
    expect(await page.locator('.unfinished').count()).toBe(0);
    await press(page, 'Undo');
    await note.waitFor({ state: 'detached' });
    expect(await savedCharacters(page)).toEqual([before]);
  });

  it('opens a ready-made character from Your First Game, and saves it only when it is kept', async () => {
    const page = await visit('/guide/rules/first-game/');
    await page.getByRole('link', { name: 'Pim, a halfling burglar' }).click();
    await page.getByRole('heading', { name: /^Pim/ }).waitFor();
    expect(await savedCharacters(page)).toEqual([]);
    await press(page, 'Keep');
    expect(await savedCharacters(page)).toMatchObject([{ name: 'Pim' }]);
  });

  it('offers a ready-made character on a livelihood’s page', async () => {
    const page = await visit('/guide/livelihoods/knight/');
    await page.getByRole('link', { name: 'A ready-made knight' }).click();
    await press(page, 'Skills');
    await page.getByRole('button', { name: /^Heraldry/ }).waitFor();
    expect(await page.locator('.who h2').textContent()).toContain('knight');
  });

  it('opens on three ways in, and “Finish for me” there gives a whole character of the chosen livelihood', async () => {
    const page = await openBuilder();
    expect(await page.locator('.ways-in h2').allTextContents()).toEqual(['Ready-made', 'Made for you', 'Step by step']);
    await goTo(page, 'Hildur cleric');
    await page.getByRole('heading', { name: /^Hildur/ }).waitFor();
    await page.goBack();
    await page.getByLabel('Play as').selectOption('sorcerer');
    await press(page, 'Finish for me');
    await page.getByRole('region', { name: 'What the builder chose' }).waitFor();
    await page.locator('.history summary').getByText('Finished by the builder').waitFor();
    expect(await page.locator('.unfinished').count()).toBe(0);
    expect(await savedCharacters(page)).toMatchObject([{ livelihood: 'sorcerer' }]);
  });

  it('makes a random character in one tap, and the same one again from its link', async () => {
    const page = await openBuilder();
    await page.getByText('A random character').click();
    await page.getByLabel('Livelihood').selectOption('cleric');
    await press(page, 'Random character');
    await page.locator('.page', { hasText: 'Piety' }).first().waitFor({ state: 'attached' });
    const sheet = await page.locator('.builder').textContent();
    expect(await page.locator('.unfinished').count()).toBe(0);
    await page.reload();
    await page.locator('.page').first().waitFor({ state: 'attached' });
    expect(await page.locator('.builder').textContent()).toBe(sheet);
  });
});

describe('the sheet', () => {
  it('tracks damage and money, and spends earned points', async () => {
    const page = await withIlsa();
    await press(page, /^Body/);
    const amount = page.getByRole('textbox', { name: 'Change Body by' });
    for (const text of ['2.5', '-5', '']) {
      await amount.fill(text);
      expect(await page.getByRole('button', { name: 'Lose' }).isDisabled()).toBe(true);
    }
    await amount.fill('17');
    await press(page, 'Lose');
    await press(page, /^Body/);
    await press(page, 'Gear');
    await press(page, /^Copper/);
    await press(page, 'Gain');
    expect(await page.locator('[data-pool=bdp] b, [data-pool=money] b').allTextContents()).toEqual(['64', '696']);
    await goTo(page, 'Improve');
    await press(page, 'Raise Quarterstaff');
    await outputOf(page, 'earned-left').toBe('0');
    expect((await savedCharacters(page))[0].play.improved).toEqual({ lightning: 8, quarterstaff: 4 });
  });

  it('says what each next level costs and buys, before what is new and who teaches it', async () => {
    const page = await openBuilder('?example=corvin&step=improve');
    const row = (name) => page.locator('.skill-row', { hasText: name }).locator('summary small');
    await expect.poll(() => row(/^Fire/).textContent()).toBe('23 points: roll unchanged, range 160 feet');
    expect(await row(/^Power Channelling/).textContent()).toBe('17 points: highest spell level 30');
    await page.getByLabel('Add by name').fill('disint');
    await press(page, /^Add Disintegration \d+ points, needs a guild master/);
    await page.locator('.history summary').getByText('Took up Disintegration').waitFor();
  });

  it('shows nothing that is zero or has nothing to do, and keeps its notice to one line that moves nothing', async () => {
    const page = await openBuilder('?example=brenna');
    const before = await page.locator('.pools').boundingBox();
    await press(page, 'Keep');
    const notice = page.getByRole('region', { name: 'Storage' });
    expect((await notice.boundingBox()).height).toBeLessThan(60);
    expect(await page.locator('.pools').boundingBox()).toEqual(before);
    expect(await page.locator('[data-pool=ritual], .history').count()).toBe(0);
    await goTo(page, 'Build');
    await page.getByLabel('Name').fill('Brennagarde Wolfenstanhope');
    await page.getByRole('button', { name: 'Undo', exact: true }).waitFor();
    expect(await page.getByRole('button', { name: 'Redo' }).count()).toBe(0);
    expect(await page.getByText('Rules broken').count()).toBe(0);
    const boxesOfLongWord = await page.locator('.who h2').evaluate(({ firstChild }) => {
      const range = new Range();
      range.setStart(firstChild, 'Brennagarde '.length);
      range.setEnd(firstChild, firstChild.length);
      return range.getClientRects().length;
    });
    expect(boxesOfLongWord).toBe(1);
  });

  it('is one page on a desktop, and a row’s panel opens with its entry’s sentence', async () => {
    const page = await openBuilder('?example=corvin', { viewport: { width: 1440, height: 900 } });
    for (const name of ['Attributes', 'Skills', 'Attacks', 'Spells', 'Armour'])
      expect((await page.getByRole('heading', { name, exact: true }).boundingBox()).y, name).toBeLessThan(800);
    await press(page, /^Fire: roll/);
    const leads = await (await page.request.get('/tools/character/leads.json')).json();
    await page.getByRole('dialog').getByText(leads['spells/fire']).waitFor();
  });

  it('rolls a weapon, and offers the points that a 2 earns', async () => {
    const page = await withIlsa();
    await page.evaluate(() => {
      Math.random = () => 0;
    });
    await press(page, /^Quarterstaff: roll/);
    await press(page, 'Roll');
    expect(await page.locator('.rolled').textContent()).toContain('2 Success 1 + 1, against 7');
    await press(page, 'Record skill points');
    await page.getByText('gained 1 skill point in Quarterstaff').waitFor();
    expect((await savedCharacters(page))[0].play.practised.quarterstaff).toBe(1);
  });

  it('leads with pools and rows in words, and offers Rest only when there is something to regain', async () => {
    const page = await openBuilder('?example=argrass');
    const foot = (await page.locator('.bar').boundingBox()).y;
    for (const name of [/^Endurance 23 of 23 EDP$/, /^Body 53/, /^Willpower 24/, /: roll \d+ or less/]) {
      const { y, height } = await page.getByRole('button', { name }).first().boundingBox();
      expect(y + height).toBeLessThan(foot);
    }
    const rest = page.getByRole('button', { name: 'Rest', exact: true });
    expect(await rest.count()).toBe(0);
    await press(page, /^Endurance/);
    await press(page, 'Lose');
    // The handbook gives no rate of healing.
    await page.getByRole('button', { name: /^Endurance 22/ }).waitFor();
    expect(await rest.count()).toBe(0);
    await page.goto('/tools/character/?example=corvin');
    await press(page, /^Power \d/);
    await press(page, 'Lose');
    await rest.waitFor();
  });

  it('draws its rows before the plans of its powers arrive, and says if they do not', async () => {
    const page = await openBuilder('', { expected: /ERR_FAILED/ });
    await page.route('**/panels.*.json', (route) => route.abort());
    await goTo(page, /^Corvin/);
    await page.getByRole('button', { name: /^Fire: … Skill level 5$/ }).waitFor();
    await page
      .getByRole('alert')
      .getByText(/connection/)
      .waitFor();
    await page.unroute('**/panels.*.json');
    await page.reload();
    await page.getByRole('button', { name: /^Fire: roll 9 or less .*range 150 feet/ }).waitFor();
  });

  it('buys a shield that can be used, and gives money back only for a sale or a return', async () => {
    const page = await openBuilder('?example=brenna');
    const pool = (id) => expect.poll(() => page.locator(`[data-pool=${id}] b`).textContent());
    await press(page, 'Gear');
    await press(page, 'Axe, Broad');
    await press(page, 'Sell Axe, Broad');
    await page.getByLabel('Agreed cp, in all').fill('449');
    await press(page, 'Sell for 449 cp');
    await pool('money').toBe('500');
    await press(page, 'Add gear');
    await page.getByLabel('What is it?').fill('shield round wood');
    await press(page, 'Buy: Shield, Round (wood)');
    await pool('shield').toBe('15');
    await pool('money').toBe('300');

    await press(page, 'Take off Shield, round (wood)');
    await press(page, 'Shield, round (wood) not worn');
    await press(page, 'Sell Shield, round (wood)');
    await pool('money').toBe('300');
    await press(page, 'Return for 200 cp');
    await pool('money').toBe('500');
    await page.locator('.history summary').getByText('Returned Shield, round (wood) for 200 cp').waitFor();
  });

  it('adds and removes gear, loot and conditions, each as one change in words', async () => {
    const page = await withIlsa();
    const before = await savedCharacters(page);
    const copper = page.locator('[data-pool=money] b');
    const changed = (words) => page.locator('.history summary').getByText(words, { exact: true }).waitFor();
    await press(page, 'Gear');
    await press(page, 'Add gear');
    for (const [text, button, words, money] of [
      ['dagger', 'Found: Dagger', 'Found Dagger', '695'],
      ['dagger', 'Buy: Dagger', 'Bought Dagger for 200 cp', '495'],
      ['garnet', 'Add as loot: garnet', 'Added Garnet', '495'],
      ['', 'Use 1 Torch', 'Used Torch', '495'],
      ['', 'Drop Garnet', 'Dropped 4 × Garnet', '495'],
      ['', 'Drop Quarterstaff (superior)', 'Dropped Quarterstaff (superior)', '495'],
      ['', 'Remove Poisoned', 'No longer “Poisoned”', '495'],
    ]) {
      await page.getByLabel('What is it?').fill(text);
      if (button.startsWith('Drop')) await page.locator('.belonging', { hasText: button.slice(5) }).click();
      await press(page, button);
      await changed(words);
      expect(await copper.textContent(), button).toBe(money);
    }
    await page.getByLabel('What is it?').fill('mace');
    await page.locator('.gear li', { hasText: 'Mace 1400 cp More than you have' }).waitFor();
    await page.getByLabel('What is it?').fill('');
    await press(page, 'Add a condition');
    await page.keyboard.type('Prone\n');
    await changed('Now “Prone”');
    for (let left = 8; left > 0; left--) await page.keyboard.press('Control+z');
    expect(await savedCharacters(page)).toEqual(before);
  });

  it('links to its spell cards, and Back returns to the same tab and place', async () => {
    const page = await withIlsa();
    await press(page, 'About');
    const cards = page.getByRole('link', { name: 'Spell cards' });
    expect(await cards.getAttribute('href')).toBe('/guide/spell-cards/?pick=fire,lightning');
    await page.evaluate(() => scrollTo(0, 120));
    const place = await page.evaluate(() => scrollY);
    expect(place).toBeGreaterThan(100);
    await cards.click();
    await page.waitForURL(/spell-cards/);
    await page.goBack();
    expect(await page.locator('.pages [aria-current]').textContent()).toBe('About');
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
  });

  it.each(['A4', 'Letter'])('prints as six sheets on %s', async (format) => {
    const page = await withIlsa();
    await page.locator('.page').first().waitFor({ state: 'attached' });
    const pdf = await page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(6);
    await page.emulateMedia({ media: 'print' });
    const titles = await page.locator('.page > h3:visible').allTextContents();
    expect(titles.map((title) => title.split(' ')[0])).toEqual([
      'Character',
      'Combat',
      'Equipment',
      'Spell',
      'Invocation',
      'Psionic',
    ]);
  });
});

describe.each([
  ['a 320 px phone in the dark', { viewport: { width: 320, height: 640 }, colorScheme: 'dark' }],
  ['a wide touch screen in the light', { viewport: DESKTOP, colorScheme: 'light', hasTouch: true }],
])('on %s', (_, options) => {
  it('every step and sheet fits, with large controls and no violations', { timeout: 240_000 }, async () => {
    const page = await withIlsa(options);
    async function check(where: string) {
      await scriptsArrived(page);
      await page.locator('main details').evaluateAll((folds) => folds.map((fold) => fold.setAttribute('open', '')));
      await scriptsArrived(page);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(options.viewport.width);
      expect.soft((await page.evaluate(smallControls)).slice(0, 3), where).toEqual([]);
      expect.soft(await violationsOn(page), where).toEqual([]);
    }
    await press(page, /^Endurance \d/);
    await check('first view');
    for (const tab of options.viewport === DESKTOP ? [] : ['Skills', 'About', 'Gear']) {
      await press(page, tab);
      await check(tab);
    }
    await press(page, 'Add gear');
    await page.getByLabel('What is it?').fill('ro');
    await press(page, 'Add a condition');
    await check('adding');
    const steps = ['Traits', 'Attributes', 'Faith', 'Rolled skills', 'Bought skills', 'Gear', 'Armour'];
    for (const step of ['Improve', 'Sheet', 'Build', ...steps, 'All characters']) {
      await goTo(page, new RegExp(`^${step}`));
      await check(step);
    }
  });
});
