import { once } from 'node:events'
import { createServer } from 'node:net'

export async function isBusy(port: number) {
  const server = createServer()
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening')
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return true
    throw error
  }
  await once(server.close(), 'close')
  return false
}
