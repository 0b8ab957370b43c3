import { hash } from 'node:crypto';
import type { AstroGlobal } from 'astro';

/** Runs inline on the home page, and shows each row that will be filled before the page below it is painted. */
export const RESERVE_ROWS =
  '{let f=()=>{try{let k=""+Object.keys({...localStorage,...sessionStorage});' +
  'for(let r of document.querySelectorAll("[data-own]"))r.hidden=!k.includes(r.dataset.key)}catch{}};' +
  'f();onstorage=f;onpageshow=e=>e.persisted&&f()}';

/** Adds that script to the page's security policy. The page must call this, as its head is written before its body. */
export function allowOwnThings({ csp }: AstroGlobal): void {
  csp?.insertScriptHash(`sha256-${hash('sha256', RESERVE_ROWS, 'base64')}`);
}
