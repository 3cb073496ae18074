import type { Plugin } from 'vite';

/** The development server injects styles inline, which the page's content security policy would refuse. */
export function dropPolicyWhenServing(): Plugin {
  return {
    name: 'drop-content-security-policy',
    apply: 'serve',
    transformIndexHtml: (html) => html.replace(/<meta\s+http-equiv="Content-Security-Policy"[^>]*>/i, ''),
  };
}
