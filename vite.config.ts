import { defineConfig } from 'vite';
import { dropPolicyWhenServing } from './tools/build/dev-policy.ts';
import { contentPlugin } from './tools/content/vite-plugin.ts';
import { fromRoot, releaseSite, root } from './tools/paths.ts';

export default defineConfig(({ mode }) => {
  const development = mode === 'development';
  const engineDir = fromRoot('build', development ? 'web-dev' : 'web-release');
  return {
    root: fromRoot('web'),
    base: './',
    cacheDir: fromRoot('build/vite'),
    clearScreen: false,
    plugins: [contentPlugin(), dropPolicyWhenServing()],
    resolve: { alias: { '#engine': `${engineDir}/trouble_call.js` } },
    // The engine's files are written one by one, so the page reloads when its build ends, not when they change.
    server: { host: '127.0.0.1', fs: { allow: [root] }, watch: { ignored: [`${engineDir}/**`] } },
    build: {
      outDir: releaseSite,
      target: ['es2022', 'safari15'],
      minify: !development,
      // A strict content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
    },
  };
});
