import { resolve } from 'node:path'
import { defineConfig, type Plugin } from 'vite'
import manifest from './package.json' with { type: 'json' }

/** `LIB_DIR` sends a build elsewhere, which is how tests leave the committed lib/ alone. */
const outDir = resolve(import.meta.dirname, process.env.LIB_DIR ?? 'lib')

// The host evaluates one classic script and hands it a `require` for the modules that it shares.
const hostModule = {
  postBanner:
    '/*! Licences of the bundled libraries: client.licenses.md */\n' +
    `window.__ModuleLoader__.load({id:"${manifest.name}",factory(require){"use strict";const module={exports:{}},exports=module.exports;`,
  postFooter: 'return module.exports}});',
}

/** Moves the style sheet that the CSS Modules make into the string in ui/styles.ts. */
const stylesInScript: Plugin = {
  name: 'styles-in-script',
  enforce: 'post',
  generateBundle(_, bundle) {
    const [script, sheet] = [bundle['client.js'], bundle['client.css']]
    if (script?.type !== 'chunk' || sheet?.type !== 'asset') return
    script.code = script.code.replace(/(["'`])\/\* bundled styles \*\/\1/, () =>
      JSON.stringify(String(sheet.source).trim()),
    )
    delete bundle['client.css']
  },
}

export default defineConfig(({ command }) => ({
  root: import.meta.dirname,
  publicDir: false,
  plugins: [stylesInScript],
  // Left to NODE_ENV, a build started by a test would call jsxDEV, which the host does not supply.
  oxc: { jsx: { runtime: 'automatic', development: false } },
  ...(command === 'build' && {
    builder: {
      async buildApp(builder) {
        for (const name of ['ssr', 'client']) await builder.build(builder.environments[name]!)
      },
    },
    environments: {
      ssr: {
        resolve: { noExternal: true },
        build: {
          outDir,
          emptyOutDir: process.env.LIB_DIR === undefined,
          target: 'node22',
          license: { fileName: 'index.licenses.md' },
          rolldownOptions: {
            input: { index: 'server/index.ts', judge: 'server/judge/index.ts' },
            // Keeps the judge's internals out of judge.js's exports: both entries import them from shared.js.
            preserveEntrySignatures: 'strict',
            // Region comments hold paths, which differ when node_modules is a link.
            experimental: { attachDebugInfo: 'none' },
            output: {
              entryFileNames: '[name].js',
              // The runtime's chunk is inlined in the end, but would first take the name.
              chunkFileNames: ({ name }) => (name === 'rolldown-runtime' ? 'runtime.js' : 'shared.js'),
              comments: { jsdoc: false, annotation: false },
            },
          },
        },
      },
      client: {
        define: { 'process.env.NODE_ENV': '"production"' },
        build: {
          outDir,
          emptyOutDir: false,
          license: { fileName: 'client.licenses.md' },
          lib: { entry: 'ui/index.tsx', formats: ['cjs'], fileName: () => 'client.js', cssFileName: 'client' },
          rolldownOptions: {
            external: ['react', 'react/jsx-runtime', 'react-dom', 'react-dom/client'],
            output: { codeSplitting: false, ...hostModule },
          },
        },
      },
    },
  }),
}))
