// A host's store in a process of its own. It saves each request that its parent sends, and answers when it has.
import fs from 'node:fs'

const [home, trouble] = process.argv.slice(2)
const { rename } = fs
const scannerErrors = trouble === 'scanner' ? ['EPERM', 'EBUSY', 'EPERM'] : []

fs.rename = (from, to, done) => {
  if (trouble === 'crash') process.kill(process.pid, 'SIGKILL')
  const code = scannerErrors.pop()
  return code ? done(Object.assign(new Error(code), { code })) : rename(from, to, done)
}

const { createFaults } = await import('../../../server/faults.ts')
const { openStore } = await import('../../../server/store/index.ts')
const { preferences } = openStore({ config: {}, faults: createFaults(), isOpen: () => true, home })

process.on('message', (request: object) =>
  preferences.saveSettings(request).then(
    () => process.send({ errorsLeft: scannerErrors.length }),
    (error) => process.send({ error: String(error) }),
  ),
)
process.send({ signalListeners: ['SIGINT', 'SIGTERM', 'SIGHUP'].flatMap((name) => process.listeners(name)).length })
