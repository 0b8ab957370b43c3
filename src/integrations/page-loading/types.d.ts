declare namespace Astro {
  interface ClientDirectives {
    /** `unfilled` is for an island that takes no numbers from the active character, and so need not wait for them. */
    'client:engaged'?: boolean | 'unfilled';
  }
}
