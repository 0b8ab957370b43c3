declare namespace Astro {
  interface ClientDirectives {
    'client:engaged'?: boolean;
  }
}
