import { afterAll } from 'vitest'
import { stopAll } from '../../scripts/host/cleanup.ts'

afterAll(stopAll)
