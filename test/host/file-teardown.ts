import { afterAll } from 'vitest'
import { stopAll } from './cleanup.ts'

afterAll(stopAll)
