import { ACTIVE_KEY } from '../characters/active/key.ts';
import { THEME_KEY } from '../client/theme.ts';
import { mayDiffer, preloadScripts, SCRIPTS_TAG } from '../islands/kit/preload.ts';

/** Runs inline in the head, so that a chosen theme is in place, and an active character noted, before anything is drawn. */
export const BEFORE_PAINT = `try{let d=document.documentElement.dataset;d.theme=localStorage.getItem("${THEME_KEY}")??"";if(localStorage.getItem("${ACTIVE_KEY}"))d.character=""}catch{}`;

/** Runs inline after that, so that a linked calculator loads while the page is read. */
export const PRELOAD = `if((${mayDiffer})())(${preloadScripts})("${SCRIPTS_TAG}")`.replace(/\n\s*/g, '');
