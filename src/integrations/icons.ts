import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type Node, Renderer } from '@takumi-rs/core';
import { site } from '../content/house/site.build.ts';
import { APP_ICONS, type Icon, TAB_ICON, TOUCH_ICON } from '../features/offline/icons.ts';
import { paletteOf } from '../features/sharing/colours.build.ts';
import { afterBuild } from './built-site.ts';
import { siteIconOf } from './site-icon.ts';

/** The share of a maskable icon that no phone's mask cuts. */
const SAFE_ZONE = 0.8;

function layOut(svg: Buffer, { size, purpose }: Icon): Node {
  const side = purpose === 'maskable' ? size * SAFE_ZONE : size;
  const backgroundColor = purpose === 'maskable' ? paletteOf().accent : 'transparent';
  return {
    type: 'container',
    style: {
      display: 'flex',
      width: size,
      height: size,
      alignItems: 'center',
      justifyContent: 'center',
      backgroundColor,
    },
    children: [{ type: 'image', src: svg, width: side, height: side }],
  };
}

/** Writes the site's icon, and draws the tab's and the home screen's from it. */
async function drawIcons(folder: string): Promise<void> {
  const svg = Buffer.from(siteIconOf(site));
  await writeFile(join(folder, 'icon.svg'), svg);
  const renderer = new Renderer();
  for (const icon of [...APP_ICONS, TAB_ICON, TOUCH_ICON]) {
    const file = join(folder, icon.file);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, await renderer.render(layOut(svg, icon), { width: icon.size, height: icon.size }));
  }
}

export const icons = afterBuild('icons', drawIcons);
