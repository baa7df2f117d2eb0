// The 0.2.1rc2 wheel packs one module where its workspace controller cannot find it, which leaves the page with no
// workspaces. Loaded into the host before it starts, this points the import at the wheel's own copy.
const { registerHooks } = require('node:module')

const MISPLACED = '@deepseek-ai/dsh-host-directory-picker'
const PACKAGES = 'file:///snapshot/node/node_modules/@deepseek-ai/dsh/node_modules'
const url = `${PACKAGES}/${MISPLACED}-browse/node_modules/${MISPLACED}/lib/index.js`

registerHooks({
  resolve: (specifier, context, next) =>
    specifier === MISPLACED ? { url, format: 'module', shortCircuit: true } : next(specifier, context),
})

// The agent's own commands must not inherit this.
delete process.env.NODE_OPTIONS
