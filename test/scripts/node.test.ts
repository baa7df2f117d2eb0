import { expect, it } from 'vitest'
import { runsHost } from '../../scripts/setup/node.js'

it('takes the Node versions that the host runs on, and no others', () => {
  const versions = ['20.20.2', '22.9.0', '22.18.0', '22.19.0', '23.11.0', '24.0.0', '26.1.0']
  expect(versions.filter(runsHost)).toEqual(['22.19.0', '24.0.0', '26.1.0'])
})
